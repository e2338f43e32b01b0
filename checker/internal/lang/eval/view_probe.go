package eval

import (
	"math"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// probe compiles a test that asks less of a place than its value, and returns nil for any other term.
func (w *watcher) probe(t *term.Term) test {
	switch {
	case t.Op == term.In || t.Operator == hasOperator:
		in := value.Has
		if t.Op == term.In {
			in = value.Contains
		}
		member, contains := w.value(t.Args[0]), w.membership(t.Args[1], in)
		return func(m *Machine) bool { return contains(m, member(m)) }
	case t.Op != term.Equal && orderOf(t) == nil:
		return nil
	}
	// Of two places, the one that more members share is probed, and the other is read whole.
	side := 1
	if w.place(t.Args[1]) == nil || w.isShared(t.Args[0]) && w.place(t.Args[0]) != nil {
		side = 0
	}
	if w.place(t.Args[side]) == nil {
		return nil
	}
	p, place, other := w.plan, w.place(t.Args[side]), w.locate(t.Args[1-side])
	operands := func(m *Machine) (x value.Value, at *node, y value.Value, swapped bool) {
		x, at = place(m)
		y, otherAt := other(m)
		if at == nil {
			return y, otherAt, x, side == 0
		}
		p.currentView(m).noteAll(otherAt)
		return x, at, y, side == 1
	}
	if t.Op == term.Equal {
		return func(m *Machine) bool {
			x, at, y, _ := operands(m)
			p.currentView(m).noteEquality(at, y)
			return value.Equal(x, y)
		}
	}
	order := orderOf(t)
	return func(m *Machine) bool {
		x, at, y, swapped := operands(m)
		a, isInt := x.(value.Int)
		b, otherIsInt := y.(value.Int)
		if !isInt || !otherIsInt {
			p.currentView(m).noteAll(at)
			value.Fail("only integers are ordered")
		}
		holds := func(a int64) bool {
			if swapped {
				return order(int64(b), a)
			}
			return order(a, int64(b))
		}
		p.currentView(m).noteThreshold(at, int64(a), int64(b), holds)
		return holds(int64(a))
	}
}

// noteThreshold notes a comparison of a place that holds x. Its outcome changes at pivot, or just after.
func (v *view) noteThreshold(at *node, x, pivot int64, holds func(x int64) bool) {
	switch {
	case at == nil:
	case pivot == math.MaxInt64:
		v.noteAll(at)
	case holds(pivot) == holds(pivot+1):
		v.noteOrder(at, x, pivot)
	default:
		v.noteOrder(at, x, pivot+1)
	}
}

// membership compiles the test that a value is in set, asking as little of the set as it can.
func (w *watcher) membership(set *term.Term, in func(set, member value.Value) bool) membership {
	p, t := w.plan, set.Bare()
	switch {
	case w.isFixed(t):
		return w.c.membership(t, t, within(t), in)
	case t.Op == term.Filter:
		base, slot, keep := w.membership(t.Args[0], value.Has), t.Binds[0], w.test(t.Args[1])
		return func(m *Machine, member value.Value) bool {
			if !base(m, member) {
				return false
			}
			m.bind(slot, member)
			return keep(m)
		}
	case t.Op == term.Minus || t.Op == term.Intersect:
		left, right, inBoth := w.membership(t.Args[0], value.Has), w.membership(t.Args[1], value.Has), t.Op == term.Intersect
		return func(m *Machine, member value.Value) bool { return left(m, member) && right(m, member) == inBoth }
	case t.IsNative("Naturals", ".."):
		return w.between(w.locate(t.Args[0]), w.locate(t.Args[1]), in)
	}
	locate := w.locate(t)
	return func(m *Machine, member value.Value) bool {
		s, at := locate(m)
		if at = p.regular(m, s, at, isSet); at != nil {
			v := p.currentView(m)
			v.noteAll(v.part(at, member))
		}
		return in(s, member)
	}
}

func (w *watcher) between(low, high locator, in func(set, member value.Value) bool) membership {
	p := w.plan
	return func(m *Machine, member value.Value) bool {
		v := p.currentView(m)
		lo, loAt := low(m)
		hi, hiAt := high(m)
		n, isInt := member.(value.Int)
		if !isInt || lo.Kind() != value.IntKind || hi.Kind() != value.IntKind || n == math.MaxInt64 {
			v.noteAll(loAt)
			v.noteAll(hiAt)
			return in(value.Interval(value.AsInt(lo), value.AsInt(hi)), member)
		}
		v.noteOrder(loAt, value.AsInt(lo), int64(n)+1)
		v.noteOrder(hiAt, value.AsInt(hi), int64(n))
		return value.AsInt(lo) <= int64(n) && int64(n) <= value.AsInt(hi)
	}
}

// interval compiles lo..hi. An empty one stays so while lo does not fall and hi does not reach it.
func (w *watcher) interval(t *term.Term) expr {
	p, low, high := w.plan, w.locate(t.Args[0]), w.locate(t.Args[1])
	return func(m *Machine) value.Value {
		v := p.currentView(m)
		lo, loAt := low(m)
		hi, hiAt := high(m)
		first, firstIsInt := lo.(value.Int)
		last, lastIsInt := hi.(value.Int)
		if !firstIsInt || !lastIsInt || first <= last {
			v.noteAll(loAt)
			v.noteAll(hiAt)
			return value.Interval(value.AsInt(lo), value.AsInt(hi))
		}
		v.noteOrder(loAt, int64(first), int64(first))
		v.noteOrder(hiAt, int64(last), int64(first))
		return value.EmptySet
	}
}

// subSeq compiles SubSeq of a place, which what is appended later does not change.
func (w *watcher) subSeq(t *term.Term) expr {
	p, locate, from, to := w.plan, w.place(t.Args[0]), w.value(t.Args[1]), w.value(t.Args[2])
	return func(m *Machine) value.Value {
		s, at := locate(m)
		first, last := value.AsInt(from(m)), value.AsInt(to(m))
		p.currentView(m).notePrefix(p.regular(m, s, at, value.IsSequence), last)
		return value.SubSeq(s, int(first), int(last))
	}
}
