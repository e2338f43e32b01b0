package resolve

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// origin is the text of a definition and its place, from which a part of it can be resolved afresh.
type origin struct {
	tree  *syntax.Definition
	place resolver
	parts map[string]*Definition // by name
}

// selection is a part of a definition, with all that it needs to stand alone.
type selection struct {
	expr   syntax.Expr
	params []syntax.Signature // the definition's own, and the names bound on the way down
	lets   []*syntax.Let      // on the way down, outermost first
}

// selectPart makes a definition of the subexpression that `Op(a)!2!label(b)` names.
// It returns that, and a selector that holds the arguments of the whole path.
func selectPart(symbol Symbol, path []syntax.Selector) (*Definition, syntax.Selector) {
	whole, ok := symbol.(*Definition)
	if !ok || whole.origin == nil {
		source.Fail(path[1].At, "%s is neither an instance nor a finished definition, so `!` cannot follow it", display(path[0].Text))
	}
	from := whole.origin
	s := selection{expr: from.tree.Body, params: slices.Clip(from.tree.Params)}
	joined := syntax.Selector{Name: path[0].Name, Args: slices.Clip(path[0].Args)}
	for _, selector := range path[1:] {
		s.descend(selector)
		joined.Text += "!" + cmp.Or(selector.Text, "@")
		joined.Args = append(joined.Args, selector.Args...)
	}
	if from.parts[joined.Text] == nil {
		place := from.place
		place.again = true
		part := place.newDefinition(joined.Text)
		part.Nested = whole.Nested
		place.define(part, s.definition())
		if from.parts == nil {
			from.parts = map[string]*Definition{}
		}
		from.parts[joined.Text] = part
	}
	return from.parts[joined.Text], joined
}

func (s *selection) definition() *syntax.Definition {
	body := s.expr
	for _, let := range slices.Backward(s.lets) {
		around := *let
		around.Body = body
		body = &around
	}
	return &syntax.Definition{At: s.expr.Span(), Params: s.params, Body: body}
}

func (s *selection) descend(selector syntax.Selector) {
	if _, isSequent := s.expr.(*syntax.Sequent); isSequent || selector.Text == ":" {
		return // no part of ASSUME/PROVE has a value either
	}
	position, err := strconv.Atoi(selector.Text)
	switch {
	case selector.Text == "" || selector.Text == "@":
		binder, ok := bare(s.expr).(*syntax.Binder)
		if !ok {
			source.Fail(selector.At, "`!%s` selects the body of a construct that binds names, and this is none", selector.At.Text())
		}
		s.bind(boundNames(binder))
		s.expr = binder.Body
	case selector.Text == "<<":
		s.operand(selector, 1)
	case selector.Text == ">>":
		s.operand(selector, 2)
	case err == nil:
		s.operand(selector, position)
	case !s.label(s.expr, selector.Text) && !s.letDefinition(selector.Text):
		source.Fail(selector.At, "there is no label or LET definition %s here", display(selector.Text))
	}
}

func (s *selection) bind(names []syntax.Name) {
	for _, name := range names {
		s.params = append(s.params, syntax.Signature{Name: name})
	}
}

func (s *selection) operand(selector syntax.Selector, position int) {
	e := bare(s.expr)
	parts := operands(e)
	if _, isExcept := e.(*syntax.Except); isExcept && position > 1 {
		source.Fail(selector.At, "the new values of an EXCEPT cannot be selected")
	}
	if position < 1 || position > len(parts) {
		source.Fail(selector.At, "`!%s` selects nothing: the expression on line %d has %s", selector.Text, e.Span().Line(), count(len(parts), "operand"))
	}
	if let, ok := e.(*syntax.Let); ok {
		s.lets = append(s.lets, let)
	}
	s.expr = parts[position-1]
}

// label looks for a label in e, but not inside another.
func (s *selection) label(e syntax.Expr, name string) bool {
	parts, lets := operands(e), len(s.lets)
	switch e := e.(type) {
	case *syntax.Label:
		if e.Name.Text == name {
			s.bind(e.Params)
			s.expr = e.Body
		}
		return e.Name.Text == name
	case *syntax.Binder:
		parts = append(parts, e.Body)
	case *syntax.Let:
		s.lets = append(s.lets, e)
	}
	if slices.ContainsFunc(parts, func(part syntax.Expr) bool { return s.label(part, name) }) {
		return true
	}
	s.lets = s.lets[:lets]
	return false
}

func (s *selection) letDefinition(name string) bool {
	let, ok := bare(s.expr).(*syntax.Let)
	if !ok {
		return false
	}
	needed, recursive := *let, false
	for i, unit := range let.Units {
		_, announces := unit.(*syntax.Declaration)
		recursive = recursive || announces
		if d, ok := unit.(*syntax.Definition); ok && d.Name.Text == name {
			if !recursive { // a later definition could have the name of a parameter
				needed.Units = let.Units[:i+1]
			}
			s.expr, s.params, s.lets = d.Body, append(s.params, d.Params...), append(s.lets, &needed)
			return true
		}
	}
	return false
}

// bare strips parentheses and labels, which have no position.
func bare(e syntax.Expr) syntax.Expr {
	for {
		if label, ok := e.(*syntax.Label); ok {
			e = label.Body
		} else if form, ok := e.(*syntax.Form); ok && form.Kind == syntax.Parentheses {
			e = form.Args[0]
		} else {
			return e
		}
	}
}

// operands lists the parts of an expression that `!1`, `!2` and so on select.
func operands(e syntax.Expr) []syntax.Expr {
	var parts []syntax.Expr
	switch e := e.(type) {
	case *syntax.Operation:
		return e.Args
	case *syntax.Form:
		return e.Operands()
	case *syntax.Record:
		return e.Values
	case *syntax.Except:
		return []syntax.Expr{e.Base}
	case *syntax.Let:
		return []syntax.Expr{e.Body}
	case *syntax.Reference:
		for _, selector := range e.Path {
			parts = append(parts, selector.Args...)
		}
	case *syntax.Binder:
		for _, bound := range e.Bounds {
			if bound.Set != nil {
				parts = append(parts, bound.Set)
			}
		}
	}
	return parts
}
