package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// This file rewords the loops that a view could not keep as they are written, as a database plans a query. Where a
// loop has a value, its rewording has the same or fails.

var (
	leastOperator = ownOperator("least", func(args []value.Value) value.Value {
		least, _ := extremes(args[0])
		return value.NewInt(least)
	})
	greatestOperator = ownOperator("greatest", func(args []value.Value) value.Value {
		_, greatest := extremes(args[0])
		return value.NewInt(greatest)
	})
	// spansOperator fails unless a set is an interval, and reaches to within one of each further operand.
	spansOperator = ownOperator("spans", func(args []value.Value) value.Value {
		low, high, isInterval := value.Bounds(args[0])
		isBeyond := func(n value.Value) bool { return value.AsInt(n) < low-1 || value.AsInt(n) > high+1 }
		if args[0] != value.EmptySet && (!isInterval || slices.ContainsFunc(args[1:], isBeyond)) {
			value.Fail("neighbours do not decide this")
		}
		return value.True
	})
	// itemsOperator makes a sequence of the values of a function on integers.
	itemsOperator = ownOperator("items", func(args []value.Value) value.Value {
		var items []value.Value
		value.EachPair(args[0], func(_, item value.Value) bool {
			items = append(items, item)
			return true
		})
		return value.NewTuple(items)
	})
)

func extremes(set value.Value) (least, greatest int64) {
	least, greatest, ok := value.Extremes(set)
	if !ok {
		value.Fail("only a set of integers has extremes")
	}
	return least, greatest
}

// loopSource returns what a loop that may have a rewording goes through, and nil for any other term.
func loopSource(t *term.Term) *term.Term {
	if binderAggregates[t.Op] != nil || t.Op == term.Choose || t.IsNative("Sequences", "SelectSeq") || t.IsNative("Bags", "SetToBag") {
		return t.Args[0].Bare()
	}
	if t.IsNative("Functions", "Restrict") {
		return t.Args[1].Bare()
	}
	if f, ok := foldFormOf(t); ok {
		return f.source(t)
	}
	return nil
}

// reworded compiles t, to evaluate its rewording in its place when that is a long loop.
func (c *compiler) reworded(t *term.Term) expr {
	source := loopSource(t)
	if t.Flags&term.Recursive != 0 && c.mayView(t) && c.expansion(t) != nil {
		source = c.courseOf(t).members
	}
	if source == nil || !c.mayView(t) || c.expansion(t) == nil {
		return c.valueByOp(t)
	}
	factors := []*term.Term{source}
	if source.Op == term.Product {
		factors = source.Args
	}
	c.countUses(c.expansion(t))
	var sources []expr
	for _, factor := range factors {
		sources = append(sources, c.value(factor, within(t)))
	}
	plain, other, small := c.valueByOp(t), c.value(c.expansion(t), within(t)), c.smallLoop()
	return func(m *Machine) (result value.Value) {
		m.speculate(func() {
			if !m.sorted && slices.ContainsFunc(sources, func(source expr) bool { return value.Breadth(source(m)) > small }) {
				result = other(m)
			}
		})
		if result == nil {
			return plain(m)
		}
		return result
	}
}

// reword returns the rewording of a loop, or nil.
func (c *compiler) reword(t *term.Term) *term.Term {
	fold, isFold := foldFormOf(t)
	switch source := loopSource(t); {
	case source.IsConstant():
	case isFold:
		return c.foldByMembers(t, fold)
	case t.IsNative("Bags", "SetToBag"):
		return c.binder(term.Function, source, func(*term.Term) *term.Term { return term.Constant(t.At, value.NewInt(1)) })
	case t.IsNative("Functions", "Restrict"):
		return c.binder(term.Function, source, func(key *term.Term) *term.Term { return term.New(term.Apply, t.At, t.Args[0], key) })
	case t.Op == term.Native:
		return c.selectionByIndex(t)
	case t.Op == term.Choose:
		return c.choiceOfExtreme(t)
	case source.Op == term.Product && t.Op != term.Function:
		return c.byFactors(t, source.Args, nil)
	case t.Op == term.ForAll || t.Op == term.Exists:
		for _, way := range []func(*term.Term) *term.Term{c.byNeighbours, c.byExtreme, c.byConjuncts} {
			if other := way(t); other != nil {
				return other
			}
		}
	}
	return nil
}

// witnessConditions returns what holds of exactly the members that end a quantifier: the witnesses of \E, and the
// counterexamples of \A.
func witnessConditions(t *term.Term) []condition {
	var all []condition
	var add func(t *term.Term, want bool)
	add = func(t *term.Term, want bool) {
		switch t = t.Bare(); {
		case len(all) > maxConditions:
			all = append(all, condition{t, want})
		case t.Op == term.Not:
			add(t.Args[0], !want)
		case t.Op == term.And && want, t.Op == term.Or && !want:
			for _, part := range t.Args {
				add(part, want)
			}
		case t.Op == term.Implies && !want:
			add(t.Args[0], true)
			add(t.Args[1], false)
		default:
			all = append(all, condition{t, want})
		}
	}
	add(t.Args[1], t.Op == term.Exists)
	return all
}

// A comparison is a condition that orders two integers, of which only own reads a certain slot.
type comparison struct {
	condition
	own, other *term.Term
}

func (c condition) comparing(slot int) (_ comparison, ok bool) {
	for side := 0; side < 2 && orderOf(c.Term) != nil; side++ {
		if own, other := c.Args[side], c.Args[1-side]; own.Free.Has(slot) && !other.Free.Has(slot) {
			return comparison{c, own, other}, true
		}
	}
	return comparison{}, false
}

// holdsIf reports whether the condition holds when own exceeds other by that much.
func (c comparison) holdsIf(excess int64) bool {
	if c.own == c.Args[0] {
		return orderOf(c.Term)(excess, 0) == c.want
	}
	return orderOf(c.Term)(0, excess) == c.want
}

// byExtreme rewords `\A y \in S : G(y) => f(y) <= x`, for an x that is bound around it, as a comparison of x with the
// greatest of `{f(y) : y \in {y \in S : G(y)}}`, which is the same for every x.
func (c *compiler) byExtreme(t *term.Term) *term.Term {
	slot, needs := t.Binds[0], witnessConditions(t)
	var order comparison
	var guards, others []*term.Term
	for _, need := range needs {
		if found, ok := need.comparing(slot); ok && order.own == nil && len(found.other.Free) > 0 {
			order = found
		} else if need.Free.Has(slot) {
			guards = append(guards, need.asTerm())
		} else {
			others = append(others, need.asTerm())
		}
	}
	if order.own == nil {
		return nil
	}
	members := t.Args[0]
	if guards != nil {
		members = rebinding(term.Filter, t, members, term.New(term.And, t.At, guards...))
	}
	values, operator := rebinding(term.Image, t, members, order.own), leastOperator
	if values.Free.Meets(order.other.Free) {
		return nil
	}
	if order.holdsIf(1) {
		operator = greatestOperator
	}
	operands := slices.Clone(order.Args)
	operands[slices.Index(operands, order.own)] = call(operator, values)
	some := condition{term.New(term.Equal, t.At, values, term.Constant(t.At, value.EmptySet)), false}
	all := slices.Concat([]*term.Term{some.asTerm()}, others, []*term.Term{condition{order.With(operands...), order.want}.asTerm()})
	return condition{term.New(term.And, t.At, all...), t.Op == term.Exists}.asTerm()
}

// choiceOfExtreme rewords `CHOOSE x \in S : \A y \in S : y <= x` as a choice from a filter, which a view can keep.
func (c *compiler) choiceOfExtreme(t *term.Term) *term.Term {
	comparesWithAll := func(need condition) bool {
		return (need.Op == term.ForAll && need.want || need.Op == term.Exists && !need.want) && c.byExtreme(need.Term) != nil
	}
	if !slices.ContainsFunc(witnessConditions(rebinding(term.Exists, t, t.Args[0], t.Args[1])), comparesWithAll) {
		return nil
	}
	return t.With(rebinding(term.Filter, t, t.Args[0], t.Args[1]), term.Constant(t.At, value.True))
}

// byNeighbours rewords `\A i, j \in 1..n : i < j => f(i) <= f(j)` to compare only each i with i + 1, since an order is
// transitive. The inner set may also be `i + 1..n` or `1..i - 1`.
func (c *compiler) byNeighbours(t *term.Term) *term.Term {
	inner := t.Args[1].Bare()
	if inner.Op != t.Op {
		return nil
	}
	if parts := conjunctsOf(inner.Args[1], maxSplitDepth); t.Op == term.ForAll && len(parts) > 1 {
		for i, part := range parts {
			if parts[i] = c.byNeighbours(t.With(t.Args[0], inner.With(inner.Args[0], part))); parts[i] == nil {
				return nil
			}
		}
		return term.New(term.And, t.At, parts...)
	}
	i, j, needs := leaf(term.Slot, t.Binds[0]), leaf(term.Slot, inner.Binds[0]), witnessConditions(inner)
	if last, ok := needs[len(needs)-1].comparing(j.Index); ok && last.own.Key == j.Key {
		slices.Reverse(needs) // as in `f(i) < f(j) => i < j`
	}
	order, isOrder := needs[len(needs)-1].comparing(j.Index)
	if !isOrder || order.own.Free.Has(i.Index) {
		return nil
	}
	if atI := c.substituted(order.own, j, i); atI == nil || atI.Key != order.other.Key {
		return nil
	}
	pairs, ok := pairsOf(t.Args[0], inner.Args[0], needs[:len(needs)-1], i, j)
	if !ok || pairs.withItself && order.holdsIf(0) {
		return nil
	}
	neighbour := shifted(i, pairs.direction)
	fails := c.substituted(order.asTerm(), j, neighbour)
	if fails == nil {
		return nil
	}
	witness := term.New(term.And, t.At, call(hasOperator, neighbour, inner.Args[0]), fails)
	chain := t.With(t.Args[0], condition{witness, t.Op == term.Exists}.asTerm())
	return term.New(term.And, t.At, call(spansOperator, append(t.Args[:1:1], pairs.farthest...)...), chain)
}

// pairs are those of an i and every j on one side of it.
type pairs struct {
	direction  int64        // 1 if j is above i, and -1 if it is below
	withItself bool         // j may be i
	farthest   []*term.Term // the last j, unless j and i are of one set
}

func pairsOf(outer, inner *term.Term, needs []condition, i, j *term.Term) (p pairs, ok bool) {
	if inner = inner.Bare(); len(needs) == 1 && inner.Key == outer.Key {
		order, ok := needs[0].comparing(j.Index)
		if !ok || order.own.Key != j.Key || order.other.Key != i.Key {
			return p, false
		}
		if p = (pairs{direction: -1, withItself: order.holdsIf(0)}); order.holdsIf(1) {
			p.direction = 1
		}
		return p, true
	}
	for side := 0; side < 2 && len(needs) == 0 && inner.IsNative("Naturals", ".."); side++ {
		near, far := inner.Args[side].Bare(), inner.Args[1-side]
		p = pairs{direction: int64(1 - 2*side), withItself: near.Key == i.Key, farthest: []*term.Term{far}}
		isNext := near.IsNative("Naturals", []string{"+", "-"}[side]) && near.Args[0].Key == i.Key && near.Args[1].Bare().Value == value.Int(1)
		if (p.withItself || isNext) && !far.Free.Has(i.Index) {
			return p, true
		}
	}
	return p, false
}

// byConjuncts rewords `\A x : P /\ Q` as two quantifiers, if that lets one have a join. `P <=> Q` is two implications.
func (c *compiler) byConjuncts(t *term.Term) *term.Term {
	if t.Op != term.ForAll {
		return nil
	}
	var loops []*term.Term
	for _, part := range conjunctsOf(t.Args[1], maxSplitDepth) {
		loops = append(loops, t.With(t.Args[0], part))
	}
	if len(loops) < 2 || len(t.Free) == 0 || c.joinOf(t) != nil || !slices.ContainsFunc(loops, func(loop *term.Term) bool { return c.joinOf(loop) != nil }) {
		return nil
	}
	return term.New(term.And, t.At, loops...)
}

const maxSplitDepth = 3

func conjunctsOf(t *term.Term, depth int) (all []*term.Term) {
	implies := func(a, b *term.Term) *term.Term { return term.New(term.Implies, t.At, a, b) }
	switch t = t.Bare(); {
	case depth == 0:
	case t.Op == term.And:
		for _, part := range t.Args {
			all = append(all, conjunctsOf(part, depth-1)...)
		}
		return all
	case t.Op == term.Implies:
		for _, part := range conjunctsOf(t.Args[1], depth-1) {
			all = append(all, implies(t.Args[0], part))
		}
		return all
	case t.Op == term.Equivalent, t.Op == term.Equal && t.Args[0].Bare().Op == term.Equal && t.Args[1].Bare().Op == term.Equal:
		return []*term.Term{implies(t.Args[0], t.Args[1]), implies(t.Args[1], t.Args[0])}
	}
	return []*term.Term{t}
}

// byFactors rewords a loop over a product as a loop for each factor. items are those that are bound already.
func (c *compiler) byFactors(t *term.Term, factors, items []*term.Term) *term.Term {
	tuple := func(last *term.Term) *term.Term {
		return term.New(term.Tuple, t.At, append(slices.Clip(items), last)...)
	}
	op, isLast := t.Op, len(factors) == 1
	if !isLast && op == term.Filter {
		op = term.Image
	}
	loop := c.binder(op, factors[0], func(item *term.Term) *term.Term {
		if isLast {
			return c.substituted(t.Args[1], leaf(term.Slot, t.Binds[0]), tuple(item))
		}
		return c.byFactors(t, factors[1:], tuple(item).Args)
	})
	switch {
	case loop == nil, op == term.Filter && c.joinOf(loop) == nil: // the filter of a large product is better left lazy
		return nil
	case op == term.Filter:
		return c.binder(term.Image, loop, tuple)
	case op == term.Image && !isLast:
		return term.New(term.BigUnion, t.At, loop)
	}
	return loop
}

// selectionByIndex rewords SelectSeq as a filter of the indices, if that has a join.
func (c *compiler) selectionByIndex(t *term.Term) *term.Term {
	sequence, test := t.Args[0], t.Args[1]
	if test.Op != term.Lambda || len(test.Free) == 0 {
		return nil
	}
	item := func(i *term.Term) *term.Term { return term.New(term.Apply, t.At, sequence, i) }
	kept := c.binder(term.Filter, term.New(term.Domain, t.At, sequence), func(i *term.Term) *term.Term {
		return c.substituted(test.Args[0], leaf(term.Slot, test.Binds[0]), item(i))
	})
	if kept == nil || c.joinOf(kept) == nil {
		return nil
	}
	// If sequence is none, the plain loop has no value.
	return call(itemsOperator, c.binder(term.Function, kept, item))
}

// memberByIndex rewords `x \in {e : y \in S}`, where each x has a set of its own, as `\E y \in S : e = x` if that has a join.
func (c *compiler) memberByIndex(x, image *term.Term) *term.Term {
	if !image.Free.Meets(x.Free) {
		return nil
	}
	exists := c.binder(term.Exists, image.Args[0], func(y *term.Term) *term.Term {
		if e := c.substituted(image.Args[1], leaf(term.Slot, image.Binds[0]), y); e != nil {
			return term.New(term.Equal, x.At, e, x)
		}
		return nil
	})
	if exists == nil || c.joinOf(exists) == nil {
		return nil
	}
	return exists
}

// rebinding makes a term that binds the slot of another.
func rebinding(op term.Op, other, set, body *term.Term) *term.Term {
	return (&term.Term{Op: op, At: other.At, Binds: other.Binds}).With(set, body)
}
