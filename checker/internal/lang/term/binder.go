package term

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

var binderOps = map[resolve.BinderKind]Op{
	resolve.ForAll: ForAll, resolve.Exists: Exists, resolve.Choose: Choose,
	resolve.Filter: Filter, resolve.Image: Image, resolve.Function: Function,
}

// binder lowers a construct that binds variables to terms that bind one slot each.
func (l *Lowerer) binder(e *resolve.Binder, in *scope, body func(*scope) *Term) *Term {
	op, evaluable := binderOps[e.Kind]
	if !evaluable {
		return New(OtherTemporal, e.At)
	}
	var ranges []boundRange
	for _, bound := range e.Bounds {
		if bound.Set == nil {
			return fail(e.At, "cannot evaluate this: %s ranges over no set (write `%[1]s \\in S`, or give "+
				"the definition a model value in the .cfg)", bound.Vars[0].Name)
		}
		set := l.lower(bound.Set, in)
		factors := set.Bare()
		if quantifier := op == ForAll || op == Exists; quantifier && bound.IsTuple &&
			factors.Op == Product && len(factors.Args) == len(bound.Vars) {
			// One quantifier for each factor, so that each can be solved for.
			for i := range bound.Vars {
				ranges = append(ranges, boundRange{bound.Vars[i : i+1], false, factors.Args[i]})
			}
			continue
		}
		if bound.IsTuple {
			ranges = append(ranges, boundRange{bound.Vars, true, set})
			continue
		}
		for i := range bound.Vars {
			ranges = append(ranges, boundRange{bound.Vars[i : i+1], false, set})
		}
	}
	if len(ranges) > 1 && (op == Image || op == Function) {
		return l.overProduct(op, e.At, ranges, in, body)
	}
	return l.nest(op, e.At, ranges, in, body)
}

// A boundRange is `x \in set` or `<<x, y>> \in set`.
type boundRange struct {
	names   []*resolve.Decl
	isTuple bool
	set     *Term
}

// bind makes the range's names stand for member, or for its items.
func (r boundRange) bind(in *scope, member *Term) *scope {
	for i, name := range r.names {
		meaning := &argument{slot: member}
		if r.isTuple {
			meaning.item, meaning.width = i+1, len(r.names)
		}
		in = in.bind(name, meaning)
	}
	return in
}

func (r boundRange) label() string {
	if r.isTuple {
		return tupleLabel(r.names)
	}
	return r.names[0].Name
}

func tupleLabel(names []*resolve.Decl) string {
	label := "<<" + names[0].Name
	for _, name := range names[1:] {
		label += ", " + name.Name
	}
	return label + ">>"
}

func (l *Lowerer) nest(op Op, at source.Span, ranges []boundRange, in *scope, body func(*scope) *Term) *Term {
	if len(ranges) == 0 {
		return body(in)
	}
	member := l.slot(Slot, at)
	l.loops[member.Index] = in.loop
	inner := l.nest(op, at, ranges[1:], ranges[0].bind(in, member), body)
	return (&Term{Op: op, At: at, Name: ranges[0].label(), Binds: Set{member.Index}, Args: []*Term{ranges[0].set, inner}}).summarise()
}

func (l *Lowerer) overProduct(op Op, at source.Span, ranges []boundRange, in *scope, body func(*scope) *Term) *Term {
	member := l.slot(Slot, at)
	l.loops[member.Index] = in.loop
	var sets []*Term
	var names []*resolve.Decl
	for i, r := range ranges {
		sets, names = append(sets, r.set), slices.Concat(names, r.names)
		in = r.bind(in, (&Term{Op: Item, At: at, Args: []*Term{member}, Index: i + 1, Width: len(ranges)}).summarise())
	}
	args := []*Term{New(Product, at, sets...), body(in)}
	return (&Term{Op: op, At: at, Name: tupleLabel(names), Binds: Set{member.Index}, Args: args}).summarise()
}
