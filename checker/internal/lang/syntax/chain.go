package syntax

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	g "github.com/tracecheck/tracecheck/checker/internal/lang/syntax/grammar"
)

// chain builds a tree from a flat sequence of operators and operands. It keeps its own stack,
// so a chain may be of any length.
type chain struct {
	builder
	waiting []pending
	operand Expr // the last one, which the top of waiting has not taken yet
}

// pending is a construct that lacks only its last operand.
type pending struct {
	op   *operator // nil for a form that reaches as far as it can
	expr Expr
}

func (b builder) expression(ctx g.IExpressionContext) Expr {
	c := chain{builder: b}
	for _, child := range ctx.GetChildren() {
		switch part := child.(type) {
		case *g.PrimaryContext:
			c.operand = b.primary(part)
		case *g.InfixContext:
			c.infix(part)
		case *g.SuffixContext:
			c.suffix(part)
		case g.IPrefixContext:
			c.waiting = append(c.waiting, b.prefix(part))
		}
	}
	for len(c.waiting) > 0 {
		c.reduce()
	}
	return c.operand
}

func (c *chain) suffix(ctx g.ISuffixContext) {
	if key := ctx.Key(); key != nil {
		args := append([]Expr{c.operand}, c.key(key)...)
		c.operand = &Form{node: join(c.operand.Span(), c.span(ctx)), Kind: Apply, Args: args}
		return
	}
	name := c.name(ctx.GetStart())
	c.reduceBefore(name)
	c.operand = &Operation{node: join(c.operand.Span(), name.At), Operator: name, Args: []Expr{c.operand}}
}

func (c *chain) infix(ctx *g.InfixContext) {
	name := c.name(ctx.GetOperator())
	if name.Text == "[]" {
		c.arm(ctx, name)
		return
	}
	c.reduceBefore(name)
	operation, ok := c.operand.(*Operation)
	if !ok || name.Text != `\X` || operation.Operator.Text != `\X` {
		operation = &Operation{node: node{c.operand.Span()}, Operator: name, Args: []Expr{c.operand}}
	}
	c.waiting = append(c.waiting, pending{operators[name.Text], operation})
}

// arm adds `[] guard ->` to the innermost CASE that has no OTHER yet.
func (c *chain) arm(ctx *g.InfixContext, box Name) {
	for ; len(c.waiting) > 0; c.reduce() {
		form, ok := c.waiting[len(c.waiting)-1].expr.(*Form)
		if ok && form.Kind == Case && len(form.Args)%2 == 1 {
			form.Args = append(form.Args, c.operand)
			if guard := ctx.Expression(); guard != nil {
				form.Args = append(form.Args, c.expression(guard))
			}
			return
		}
	}
	source.Fail(box.At, "this arm belongs to no CASE: OTHER must come last, and inside a list each arm must stand to the right of the bullet")
}

// reduceBefore gives the last operand to each waiting operator that binds more tightly than the next one.
func (c *chain) reduceBefore(next Name) {
	right := operators[next.Text]
	for len(c.waiting) > 0 {
		top := c.waiting[len(c.waiting)-1]
		switch left := top.op; {
		case left == nil:
			c.checkLabel(next)
			return
		case left.high < right.low:
			return
		case left.low > right.high || left == right && left.associative:
			c.reduce()
		default:
			source.Fail(next.At, "`%s` and `%s` have no order of precedence: add parentheses",
				top.expr.(*Operation).Operator.At.Text(), next.At.Text())
		}
	}
}

// checkLabel refuses `a * label :: b + c`, which would be grouped otherwise without its label.
func (c *chain) checkLabel(next Name) {
	top := len(c.waiting) - 1
	label, ok := c.waiting[top].expr.(*Label)
	if ok && top > 0 && c.waiting[top-1].op != nil && c.waiting[top-1].op.high >= operators[next.Text].low {
		source.Fail(label.Name.At, "the label %s changes how the operators around it group: add parentheses", label.Name.Text)
	}
}

func (c *chain) reduce() {
	top := c.waiting[len(c.waiting)-1].expr
	c.waiting = c.waiting[:len(c.waiting)-1]
	whole := join(top.Span(), c.operand.Span())
	switch e := top.(type) {
	case *Operation:
		e.node, e.Args = whole, append(e.Args, c.operand)
	case *Form:
		e.node, e.Args = whole, append(e.Args, c.operand)
	case *Binder:
		e.node, e.Body = whole, c.operand
	case *Let:
		e.node, e.Body = whole, c.operand
	case *Label:
		e.node, e.Body = whole, c.operand
	}
	c.operand = top
}

func join(first, last source.Span) node {
	first.End = last.End
	return node{first}
}
