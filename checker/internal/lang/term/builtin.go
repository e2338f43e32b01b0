package term

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// directOps are the operators whose term has just their operands.
var directOps = map[resolve.Op]Op{
	resolve.Booleans: Booleans, resolve.Strings: Strings,
	resolve.And: And, resolve.Or: Or, resolve.Not: Not, resolve.Implies: Implies, resolve.Equivalent: Equivalent,
	resolve.Equal: Equal, resolve.In: In, resolve.SubsetEq: SubsetEq, resolve.If: If, resolve.Case: Case,
	resolve.Union: Union, resolve.Intersect: Intersect, resolve.Minus: Minus, resolve.PowerSet: PowerSet,
	resolve.BigUnion: BigUnion, resolve.Domain: Domain, resolve.Product: Product, resolve.SetOf: SetOf,
	resolve.Tuple: Tuple, resolve.FunctionSet: FunctionSet, resolve.Apply: Apply,
	resolve.Always: Always, resolve.Eventually: Eventually, resolve.LeadsTo: LeadsTo, resolve.Guarantees: OtherTemporal,
}

func (l *Lowerer) builtin(e *resolve.Builtin, in *scope) *Term {
	if op, direct := directOps[e.Op]; direct {
		return New(op, e.At, l.lowerAll(e.Args, in)...)
	}
	switch e.Op {
	case resolve.True, resolve.False:
		return Constant(e.At, value.NewBool(e.Op == resolve.True))
	case resolve.NotEqual:
		return New(Not, e.At, New(Equal, e.At, l.lowerAll(e.Args, in)...))
	case resolve.NotIn:
		return New(Not, e.At, New(In, e.At, l.lowerAll(e.Args, in)...))
	}
	l.primes++
	switch e.Op {
	case resolve.Enabled:
		return l.enabled(e.At, in, func() *Term { return l.lower(e.Args[0], in) })
	case resolve.Prime:
		// The wrapper keeps the prime in the text that a diagnosis quotes.
		return New(Argument, e.At, l.Prime(l.lower(e.Args[0], in)))
	case resolve.Unchanged:
		return l.unchanged(e.At, e.Args[0], in)
	case resolve.Compose:
		return l.compose(e, in)
	case resolve.OrStutter:
		t := New(Or, e.At, l.lower(e.Args[0], in), l.unchanged(e.At, e.Args[1], in))
		t.Boxed = true
		return t
	case resolve.AndChange:
		return l.changing(e.At, e.Args[0], e.Args[1], in)
	case resolve.WeakFair:
		return l.fairness(WeakFair, e, in)
	case resolve.StrongFair:
		return l.fairness(StrongFair, e, in)
	}
	return fail(e.At, "cannot evaluate this operator")
}

// changing lowers <<action>>_subscript.
func (l *Lowerer) changing(at source.Span, action, subscript resolve.Expr, in *scope) *Term {
	return New(And, at, l.lower(action, in), New(Not, at, l.unchanged(at, subscript, in)))
}

func (l *Lowerer) fairness(op Op, e *resolve.Builtin, in *scope) *Term {
	subscript, action := e.Args[0], e.Args[1]
	enabled := l.enabled(e.At, in, func() *Term { return l.changing(e.At, action, subscript, in) })
	return New(op, e.At, l.lower(action, in), l.unchanged(e.At, subscript, in), enabled)
}

// unchanged unfolds tuples to the variables in them, which it may give their next values, and to
// other expressions, which it compares.
func (l *Lowerer) unchanged(at source.Span, e resolve.Expr, in *scope) *Term {
	var kept Set
	var compared []*Term
	var unfold func(*Term)
	unfold = func(t *Term) {
		switch bare := t.Bare(); bare.Op {
		case Var:
			kept = kept.Union(Set{bare.Index})
		case Tuple:
			for _, item := range bare.Args {
				unfold(item)
			}
		default:
			compared = append(compared, New(Equal, at, l.Prime(t), t))
		}
	}
	unfold(l.lower(e, in))
	keep := (&Term{Op: Keep, At: at, Summary: Summary{Reads: kept}}).summarise()
	if len(compared) == 0 {
		return keep
	}
	return New(And, at, append([]*Term{keep}, compared...)...)
}
