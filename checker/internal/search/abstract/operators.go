package abstract

import (
	"math"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/lang/walk"
)

// The functions in this file return nil where they know nothing, or the operator has no value.

func setOf(members []value.Value) value.Value {
	s := &set{sure: value.EmptySet, maybe: value.EmptySet, size: between(int64(min(1, len(members))), int64(len(members)))}
	for _, member := range members {
		if isExact(member) {
			s.insist(member)
		} else {
			s.allow(member)
		}
	}
	return s.value()
}

// combine is Union, Minus or Intersect.
func combine(op term.Op, a, b value.Value) value.Value {
	switch exact := isExact(a) && isExact(b); {
	case exact && op == term.Union:
		return value.Union(a, b)
	case exact && op == term.Minus:
		return value.Minus(a, b)
	case exact:
		return value.Intersect(a, b)
	}
	s, t := asSet(a), asSet(b)
	if op == term.Union {
		if s.candidates() < t.candidates() {
			s, t = t, s
		}
		s.size = between(max(s.size.lo, t.size.lo), add(s.size.hi, t.size.hi))
		t.each(func(member value.Value, sure bool) {
			if sure {
				s.insist(member)
			} else {
				s.allow(member)
			}
		})
		return s.value()
	}
	if op == term.Minus && len(t.vague) == 0 {
		s.size = between(max(0, subtract(s.size.lo, t.size.hi)), s.size.hi)
		t.each(func(member value.Value, sure bool) {
			had := value.Has(s.sure, member)
			if s.sure = value.Remove(s.sure, member); sure {
				s.maybe = value.Remove(s.maybe, member)
			} else if had {
				s.allow(member)
			}
		})
		return s.value()
	}
	result := &set{sure: value.EmptySet, maybe: value.EmptySet, size: between(0, s.size.hi)}
	if op == term.Minus {
		result.size.lo = max(0, subtract(s.size.lo, t.size.hi))
	}
	s.each(func(member value.Value, sure bool) {
		kept := t.has(member)
		if op == term.Minus {
			kept = kept.not()
		}
		if sure && kept == yes {
			result.insist(member)
		} else if kept != no {
			result.allow(member)
		}
	})
	return result.value()
}

// keysFor lists exact keys among which is every key of f that an abstract one stands for, if they are few.
func (f *function) keysFor(key value.Value) (keys []value.Value, ok bool) {
	if isExact(key) {
		return []value.Value{key}, true
	}
	if keys = asScalars(key); keys != nil || !f.closed || f.size.hi > maxEntries {
		return keys, keys != nil
	}
	return slices.DeleteFunc(slices.Clone(value.Elements(value.Domain(f.base))), func(k value.Value) bool { return meet(k, key) == nil }), true
}

func apply(to, key value.Value) (result value.Value) {
	if isExact(to) && isExact(key) {
		return value.Apply(to, key)
	}
	f := asFunction(to)
	if f == nil {
		return nil
	}
	keys, _ := f.keysFor(key)
	for _, candidate := range keys {
		result = join(result, f.at(candidate))
	}
	return result
}

func domain(of value.Value) value.Value {
	if isExact(of) {
		return value.Domain(of)
	}
	switch f := asFunction(of); {
	case f == nil:
		return nil
	case f.closed:
		return value.Domain(f.base)
	default:
		return openSet(f.size).value()
	}
}

// native applies a built-in operator.
func (in *Interpreter) native(e walk.Located, known *fact) value.Value {
	if e.Operator.Effect != stdlib.Pure {
		return nil
	}
	var args []value.Value
	var operators []stdlib.Callback
	for i, arg := range e.Args {
		if arg.Op == term.Lambda {
			operators = append(operators, in.lambda(e.Arg(i), known))
		} else {
			args = append(args, in.value(e.Arg(i), known))
		}
	}
	if allExact(args) {
		return e.Operator.Call(environment{in}, args, operators)
	}
	if rule := rules[[2]string{e.Operator.Module, e.Operator.Name}]; rule != nil {
		return rule(args[0], args[len(args)-1])
	}
	return nil
}

// lambda returns an operator argument, which fails where its value is not exact.
func (in *Interpreter) lambda(e walk.Located, known *fact) stdlib.Callback {
	return func(args ...value.Value) value.Value {
		scope := e.Scope
		for i, slot := range e.Binds {
			scope = scope.Bind(slot, args[i], nil)
		}
		result := in.value(scope.Locate(e.Args[0]), known)
		if !isExact(result) {
			value.Fail("this value is not known")
		}
		return result
	}
}

// An environment is what an operator without side effects sees.
type environment struct{ in *Interpreter }

func (e environment) Host() *stdlib.Host   { return e.in.model.Host }
func (e environment) Order() *value.Order  { return e.in.model.Order }
func (environment) Worker() *stdlib.Worker { return nil }
func (environment) Level() int             { return 0 }

// rules holds, by module and name, what is known of an operator's value from its first and last arguments.
var rules = map[[2]string]func(a, b value.Value) value.Value{
	{"Naturals", "+"}:    func(a, b value.Value) value.Value { return asSpan(a).plus(asSpan(b)).value() },
	{"Naturals", "-"}:    func(a, b value.Value) value.Value { return asSpan(a).minus(asSpan(b)).value() },
	{"Naturals", "<"}:    func(a, b value.Value) value.Value { return less(a, b).value() },
	{"Naturals", ">"}:    func(a, b value.Value) value.Value { return less(b, a).value() },
	{"Naturals", `\leq`}: func(a, b value.Value) value.Value { return less(b, a).not().value() },
	{"Naturals", `\geq`}: func(a, b value.Value) value.Value { return less(a, b).not().value() },
	{"Naturals", ".."}:   interval,

	{"FiniteSets", "Cardinality"}: func(s, _ value.Value) value.Value { return asSet(s).size.value() },
	{"FiniteSetsExt", "Max"}:      func(s, _ value.Value) value.Value { return extreme(s, true) },
	{"FiniteSetsExt", "Min"}:      func(s, _ value.Value) value.Value { return extreme(s, false) },

	{"Sequences", "Len"}:    func(s, _ value.Value) value.Value { return length(s).value() },
	{"Sequences", "Head"}:   func(s, _ value.Value) value.Value { return apply(s, value.NewInt(1)) },
	{"Sequences", "Append"}: appended,
	{"Sequences", "Tail"}:   func(s, _ value.Value) value.Value { return ofLength(length(s).minus(exactly(1)).atLeast(0)) },
	{"Sequences", `\o`}:     func(s, t value.Value) value.Value { return ofLength(length(s).plus(length(t))) },

	{"TLC", ":>"}: func(key, v value.Value) value.Value {
		if !isExact(key) {
			return nil
		}
		return newFunction([]value.Value{key}, []value.Value{v})
	},
	{"TLC", "@@"}: merged,
}

func less(a, b value.Value) truth {
	x, y := asSpan(a), asSpan(b)
	return min(max(truthOf(x.hi < y.lo), perhaps), truthOf(x.lo < y.hi))
}

func interval(from, to value.Value) value.Value {
	lo, hi := asSpan(from), asSpan(to)
	if lo.lo > hi.hi {
		return value.EmptySet
	}
	s := &set{sure: value.EmptySet, maybe: value.EmptySet, size: hi.minus(lo).plus(exactly(1)).atLeast(0)}
	s.allow(between(lo.lo, hi.hi).value())
	return s.value()
}

// extreme is the greatest or the least member of a set of integers.
func extreme(of value.Value, greatest bool) value.Value {
	s, all := asSet(of), between(math.MaxInt64, math.MinInt64)
	bound := anyInteger
	s.each(func(member value.Value, sure bool) {
		n := asSpan(member)
		if all = all.hull(n); sure && greatest {
			bound.lo = max(bound.lo, n.lo)
		} else if sure {
			bound.hi = min(bound.hi, n.hi)
		}
	})
	return unless(all.isEmpty(), all.meet(bound).value())
}

func length(s value.Value) span {
	if f := asFunction(s); f != nil {
		return f.size
	}
	return anySize
}

// ofLength is a sequence or a string.
func ofLength(size span) value.Value {
	return &function{base: value.EmptyTuple, loose: true, size: size}
}

func appended(s, item value.Value) value.Value {
	f := asFunction(s)
	if f == nil {
		return nil
	}
	// The item lands just past one of the lengths that s may have.
	last := f.size.plus(exactly(1))
	switch f.size = last; {
	case f.closed:
		f.base = value.Append(f.base, value.False)
		fallthrough
	case last.lo == last.hi:
		f.put(value.NewInt(last.lo), item)
	case last.hi-last.lo < maxScalars:
		for i := range last.hi - last.lo + 1 {
			f.put(value.NewInt(last.lo+i), join(f.at(value.NewInt(last.lo+i)), item))
		}
	default:
		f.base, f.entries = value.EmptyTuple, nil
	}
	return f.value()
}

func merged(first, second value.Value) value.Value {
	f, g := asFunction(first), asFunction(second)
	if f == nil || g == nil || !f.closed || f.size.hi > maxEntries {
		return nil
	}
	g.loose, g.size = false, between(max(f.size.lo, g.size.lo), add(f.size.hi, g.size.hi))
	value.EachPair(f.base, func(key, _ value.Value) bool {
		g.base = value.Put(g.base, key, value.False)
		g.put(key, f.at(key))
		return true
	})
	if g.closed {
		g.size = exactly(value.Size(g.base))
	}
	return g.value()
}
