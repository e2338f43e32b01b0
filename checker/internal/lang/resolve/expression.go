package resolve

import (
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// MaxDepth bounds the height of an expression's tree, which grows with each operator of `a + b + c`.
// Chains of conjuncts or disjuncts do not count.
const MaxDepth = 100_000

func (r resolver) expression(tree syntax.Expr) Expr {
	if r.loader.depth++; r.loader.depth > MaxDepth {
		source.Fail(tree.Span(), "this expression chains more operators than the limit of %d", MaxDepth)
	}
	r.nested = true
	e := r.construct(tree)
	r.loader.depth--
	return e
}

func (r *resolver) construct(tree syntax.Expr) Expr {
	switch t := tree.(type) {
	case *syntax.Number:
		return number(t)
	case *syntax.String:
		return &String{Node{t.Span()}, t.Value}
	case *syntax.Reference:
		return r.reference(t.Span(), t.Path, 0)
	case *syntax.Operation:
		return r.operation(t)
	case *syntax.Form:
		return r.form(t)
	case *syntax.Record:
		return r.record(t)
	case *syntax.Binder:
		return r.binder(t)
	case *syntax.Except:
		return r.except(t)
	case *syntax.Let:
		return r.let(t)
	case *syntax.Label:
		return r.label(t)
	}
	return r.sequent(tree.(*syntax.Sequent))
}

func (r resolver) expressions(trees []syntax.Expr) []Expr {
	resolved := make([]Expr, len(trees))
	for i, tree := range trees {
		resolved[i] = r.expression(tree)
	}
	return resolved
}

func number(tree *syntax.Number) Expr {
	if n, ok := syntax.Integer(tree.Text); ok {
		return &Number{Node{tree.Span()}, n}
	}
	if strings.Contains(tree.Text, ".") {
		return &Unevaluable{Node{tree.Span()}, "a decimal fraction: only integers are supported"}
	}
	return &Unevaluable{Node{tree.Span()}, "an integer that does not fit in 64 bits"}
}

func (r resolver) operation(tree *syntax.Operation) Expr {
	p, ok := primitives[tree.Operator.Text]
	if !ok {
		return r.reference(tree.Span(), []syntax.Selector{{Name: tree.Operator, Args: tree.Args}}, 0)
	}
	args := tree.Args
	if (p.op == And || p.op == Or) && !tree.IsList {
		args = chained(tree)
	}
	return &Builtin{Node{tree.Span()}, p.op, r.expressions(args)}
}

// chained lists the operands of `a /\ b /\ c`, whose tree leans to the left.
func chained(tree *syntax.Operation) []syntax.Expr {
	var operands []syntax.Expr
	for {
		operands = append(operands, tree.Args[1])
		left, ok := tree.Args[0].(*syntax.Operation)
		if !ok || left.IsList || left.Operator.Text != tree.Operator.Text {
			operands = append(operands, tree.Args[0])
			slices.Reverse(operands)
			return operands
		}
		tree = left
	}
}

var formOps = [...]Op{
	syntax.SetOf: SetOf, syntax.Tuple: Tuple, syntax.FunctionSet: FunctionSet, syntax.If: If, syntax.Case: Case,
	syntax.OrStutter: OrStutter, syntax.AndChange: AndChange, syntax.WeakFair: WeakFair, syntax.StrongFair: StrongFair,
}

func (r resolver) form(tree *syntax.Form) Expr {
	switch tree.Kind {
	case syntax.Parentheses:
		return r.expression(tree.Args[0])
	case syntax.Apply:
		function := r.expression(tree.Args[0])
		checkApplication(function, len(tree.Args)-1)
		return &Builtin{Node{tree.Span()}, Apply, []Expr{function, r.key(tree.Args[1:])}}
	}
	return &Builtin{Node{tree.Span()}, formOps[tree.Kind], r.expressions(tree.Args)}
}

// checkApplication refuses `f[a, b]` after `f[x, y, z \in S] == ...`. One argument may always be a tuple.
func checkApplication(function Expr, given int) {
	call, ok := function.(*Call)
	if !ok || given == 1 {
		return
	}
	if d, ok := call.Target.(*Definition); ok && d.Function && d.Body != nil {
		if takes := len(d.Body.(*Binder).Bounds); takes > 1 && takes != given {
			source.Fail(call.At, "the function %s takes %d arguments, but is given %d", d.Name, takes, given)
		}
	}
}

// key makes one argument of those between a function's brackets.
func (r resolver) key(args []syntax.Expr) Expr {
	if len(args) == 1 {
		return r.expression(args[0])
	}
	at := args[0].Span()
	at.End = args[len(args)-1].Span().End
	return &Builtin{Node{at}, Tuple, r.expressions(args)}
}

func (r resolver) record(tree *syntax.Record) Expr {
	record := &Record{Node: Node{tree.Span()}, IsSet: tree.IsSet}
	seen := map[string]bool{}
	for i, name := range tree.Names {
		if seen[name.Text] {
			source.Fail(name.At, "the field %s is given twice", name.Text)
		}
		seen[name.Text] = true
		record.Names = append(record.Names, name.Text)
		record.Values = append(record.Values, r.expression(tree.Values[i]))
	}
	return record
}

var binderKinds = [...]BinderKind{
	syntax.ForAll: ForAll, syntax.Exists: Exists, syntax.Choose: Choose, syntax.Filter: Filter, syntax.Image: Image,
	syntax.Function: Function, syntax.TemporalForAll: TemporalForAll, syntax.TemporalExists: TemporalExists,
}

func (r resolver) binder(tree *syntax.Binder) Expr {
	if tree.Kind == syntax.Lambda {
		source.Fail(tree.Span(), "a LAMBDA may stand only where an operator is expected, and here a value is")
	}
	binder := &Binder{Node: Node{tree.Span()}, Kind: binderKinds[tree.Kind]}
	inside := r.enter(tree.Span())
	for _, bound := range tree.Bounds {
		var set Expr
		if bound.Set != nil {
			set = r.expression(bound.Set) // sees none of the bound names
		}
		var vars []*Decl
		for _, name := range bound.Names {
			vars = append(vars, inside.declare(name, BoundVariable, 0))
		}
		if bound.IsTuple {
			binder.Bounds = append(binder.Bounds, Bound{Vars: vars, IsTuple: true, Set: set})
			continue
		}
		for _, v := range vars {
			binder.Bounds = append(binder.Bounds, Bound{Vars: []*Decl{v}, Set: set})
		}
	}
	inside.labels = r.labels.within(tree)
	binder.Body = inside.expression(tree.Body)
	return binder
}

func (r resolver) except(tree *syntax.Except) Expr {
	except := &Except{Node: Node{tree.Span()}, Base: r.expression(tree.Base)}
	for _, u := range tree.Updates {
		update := Update{Old: &Decl{Name: "@", At: u.Value.Span(), Kind: BoundVariable}}
		for _, key := range u.Path {
			update.Path = append(update.Path, r.key(key))
		}
		inside := r
		inside.old, inside.labels = update.Old, nil
		update.Value = inside.expression(u.Value)
		except.Updates = append(except.Updates, update)
	}
	return except
}

// sequent checks the names of an ASSUME/PROVE, which has no value.
func (r resolver) sequent(tree *syntax.Sequent) Expr {
	r = r.enter(tree.Span())
	for _, hypothesis := range tree.Hypotheses {
		if hypothesis.Expr != nil {
			r.expression(hypothesis.Expr)
		}
		if hypothesis.New != nil {
			r.declare(hypothesis.New.Name, BoundVariable, hypothesis.New.Arity)
		}
	}
	r.expression(tree.Goal)
	return &Unevaluable{Node{tree.Span()}, "ASSUME/PROVE"}
}
