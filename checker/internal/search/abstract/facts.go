package abstract

import (
	"math"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/lang/walk"
)

// A fact is what the guards on a way have shown of a variable or a slot. After `at = Len(book) + 1` with at = 7, for
// one, book has 6 items. Facts form a list, the latest first; nil is the empty one.
type fact struct {
	of      *value.Value // where the state or the binding holds it
	is      value.Value
	earlier *fact
}

func (f *fact) about(holder *value.Value) value.Value {
	if holder == nil {
		return anything
	}
	for ; f != nil; f = f.earlier {
		if f.of == holder {
			return f.is
		}
	}
	return *holder
}

// holder returns where the value of a Var, a Slot or a Param is held, or nil.
func holder(e walk.Located) *value.Value {
	if e.Op == term.Var {
		return &e.State[e.Index]
	}
	if link := e.Binding(e.Index); link != nil {
		return &link.Value
	}
	return nil
}

// assume adds to the facts what follows if a formula holds, or does not, and reports whether that is possible.
func (in *Interpreter) assume(e walk.Located, holds bool, known *fact) (more *fact, possible bool) {
	switch e.Term = e.Bare(); {
	case e.Op == term.Not:
		return in.assume(e.Arg(0), !holds, known)
	case e.Op == term.And && holds, (e.Op == term.Or || e.Op == term.Implies) && !holds:
		possible = true
		for i := 0; i < len(e.Args) && possible; i++ {
			known, possible = in.assume(e.Arg(i), !isNegated(e.Op, i), known)
		}
		return known, possible
	}
	if is := in.truth(e, known); is != perhaps {
		return known, is == truthOf(holds)
	}
	if value.Try(func() { more, possible = in.learn(e, holds, known) }) != nil {
		return known, true
	}
	return more, possible
}

// learn is assume for a comparison that may go either way.
func (in *Interpreter) learn(e walk.Located, holds bool, known *fact) (*fact, bool) {
	isOrder := func(name string) bool { return e.IsNative("Naturals", name) }
	switch {
	case e.Op == term.Logged && holds && in.args != nil:
		return in.narrow(e.Arg(0), known, func(v value.Value) value.Value { return matching(in.args[e.Index], v) })
	case e.Op == term.Equal && holds:
		return in.narrowBoth(e.Arg(0), e.Arg(1), known, in.value(e.Arg(1), known), in.value(e.Arg(0), known))
	case isOrder("<") && holds, isOrder(`\geq`) && !holds:
		return in.narrowBelow(e.Arg(0), e.Arg(1), 1, known)
	case isOrder(">") && holds, isOrder(`\leq`) && !holds:
		return in.narrowBelow(e.Arg(1), e.Arg(0), 1, known)
	case isOrder(`\leq`), isOrder(">"):
		return in.narrowBelow(e.Arg(0), e.Arg(1), 0, known)
	case isOrder(`\geq`), isOrder("<"):
		return in.narrowBelow(e.Arg(1), e.Arg(0), 0, known)
	}
	return known, true
}

// narrowBelow assumes that low + gap <= high.
func (in *Interpreter) narrowBelow(low, high walk.Located, gap int64, known *fact) (*fact, bool) {
	x, y := asSpan(in.value(low, known)), asSpan(in.value(high, known))
	return in.narrowBoth(low, high, known, between(math.MinInt64, subtract(y.hi, gap)), between(add(x.lo, gap), math.MaxInt64))
}

func (in *Interpreter) narrowBoth(a, b walk.Located, known *fact, toA, toB value.Value) (*fact, bool) {
	known, possible := in.narrow(a, known, within(toA))
	if !possible {
		return nil, false
	}
	return in.narrow(b, known, within(toB))
}

func within(bound value.Value) func(value.Value) value.Value {
	return func(v value.Value) value.Value { return meet(v, bound) }
}

// narrow assumes that the value of e is among what to makes of it, which is nil for none.
func (in *Interpreter) narrow(e walk.Located, known *fact, to func(value.Value) value.Value) (*fact, bool) {
	e.Term = e.Bare()
	old := in.value(e, known)
	v := to(old)
	if v == nil || v == old || isExact(old) {
		return known, v != nil
	}
	switch {
	case e.Op == term.Var, e.Op == term.Slot, e.Op == term.Param:
		return &fact{holder(e), v, known}, true
	case e.Op == term.Apply:
		if key := in.value(e.Arg(1), known); isExact(key) {
			return in.narrow(e.Arg(0), known, func(whole value.Value) value.Value { return withPart(whole, key, v) })
		}
	case e.IsNative("Sequences", "Len"), e.IsNative("FiniteSets", "Cardinality"):
		return in.narrow(e.Arg(0), known, func(whole value.Value) value.Value { return withSize(whole, asSpan(v)) })
	case e.IsNative("Naturals", "+"):
		x, y := asSpan(in.value(e.Arg(0), known)), asSpan(in.value(e.Arg(1), known))
		return in.narrowBoth(e.Arg(0), e.Arg(1), known, asSpan(v).minus(y).value(), asSpan(v).minus(x).value())
	case e.IsNative("Naturals", "-"):
		x, y := asSpan(in.value(e.Arg(0), known)), asSpan(in.value(e.Arg(1), known))
		return in.narrowBoth(e.Arg(0), e.Arg(1), known, asSpan(v).plus(y).value(), x.minus(asSpan(v)).value())
	}
	return known, true
}

func withPart(whole, key, part value.Value) value.Value {
	f := asFunction(whole)
	if f == nil || f.at(key) == nil {
		return whole
	}
	f.put(key, part)
	return f.value()
}

func withSize(whole value.Value, size span) value.Value {
	if isSet(whole) {
		s := asSet(whole)
		s.size = s.size.meet(size)
		return s.value()
	}
	f := asFunction(whole)
	if f == nil {
		return whole
	}
	f.size = f.size.meet(size)
	return unless(f.size.isEmpty(), f.value())
}
