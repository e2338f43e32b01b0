package abstract

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// A truth is what a formula is in all the states that an abstract state stands for. And is min, and or is max.
type truth int8

const (
	no truth = iota
	perhaps
	yes
)

func truthOf(holds bool) truth {
	if holds {
		return yes
	}
	return no
}

func (t truth) not() truth { return yes - t }

func (t truth) value() value.Value {
	if t == perhaps {
		return anything
	}
	return value.NewBool(t == yes)
}

func asTruth(v value.Value) truth {
	if holds, ok := v.(value.Bool); ok {
		return truthOf(bool(holds))
	}
	return perhaps
}

func equal(a, b value.Value) truth {
	if isExact(a) && isExact(b) {
		return truthOf(value.Same(a, b))
	}
	return min(perhaps, truthOf(meet(a, b) != nil))
}

// meet returns a value that stands for all that both a and b stand for, or nil if there is no such value.
func meet(a, b value.Value) value.Value {
	if isExact(b) {
		a, b = b, a
	}
	if _, few := a.(*oneOf); few {
		a, b = b, a
	}
	switch few, isFew := b.(*oneOf); {
	case a == anything:
		return b
	case b == anything:
		return a
	case isExact(b):
		return unless(!value.Same(a, b), a)
	case isFew:
		return among(few.scalars, a)
	case isInteger(a) && isInteger(b):
		both := asSpan(a).meet(asSpan(b))
		return unless(both.isEmpty(), both.value())
	case isInteger(a) || isInteger(b):
		return nil
	case isSet(a) && isSet(b):
		return unless(setsDiffer(asSet(a), asSet(b)), a)
	}
	if f, g := asCollection(a), asCollection(b); f != nil && g != nil {
		return unless(functionsDiffer(f, g) || isSet(a) && !g.loose || isSet(b) && !f.loose, a)
	}
	f, isFunction := b.(*function)
	mayBeString := isFunction && f.loose
	return unless(asScalars(a) != nil && (!mayBeString || a.Kind() != value.StringKind), a)
}

func unless(impossible bool, v value.Value) value.Value {
	if impossible {
		return nil
	}
	return v
}

// among joins those of some exact values that v may be.
func among(values []value.Value, v value.Value) (possible value.Value) {
	for _, candidate := range values {
		if meet(candidate, v) != nil {
			possible = join(possible, candidate)
		}
	}
	return possible
}

func setsDiffer(s, t *set) bool {
	differ := s.size.meet(t.size).isEmpty()
	value.Diff(s.sure, t.sure, func(member, inS, _ value.Value) {
		other := s
		if inS != nil {
			other = t
		}
		differ = differ || other.has(member) == no
	})
	return differ
}

func functionsDiffer(f, g *function) bool {
	differ := f.size.meet(g.size).isEmpty()
	if differ || !f.closed && !g.closed { // then both may lack any key
		return differ
	}
	eachDifference(f, g, func(key value.Value) {
		if x, y := f.at(key), g.at(key); x != nil && y != nil {
			differ = differ || meet(x, y) == nil
		} else {
			differ = differ || f.closed && g.closed
		}
	})
	return differ
}

// maxCompared is the most members with which an inexact value is compared one by one.
const maxCompared = 64

func (s *set) has(v value.Value) truth {
	possible := func(member value.Value) bool { return meet(member, v) != nil }
	switch {
	case isExact(v) && value.Has(s.sure, v):
		return yes
	case isExact(v):
		return min(perhaps, truthOf(value.Has(s.maybe, v) || slices.ContainsFunc(s.vague, possible)))
	case s.candidates() > maxCompared:
		return perhaps
	}
	return min(perhaps, truthOf(slices.ContainsFunc(slices.Concat(value.Elements(s.sure), value.Elements(s.maybe), s.vague), possible)))
}

func member(v, of value.Value) truth {
	if isExact(v) && isExact(of) {
		return truthOf(value.Has(of, v))
	}
	return asSet(of).has(v)
}

// matching returns a value that stands for all that v stands for and p matches, or nil if there is no such value.
func matching(p *pattern.Pattern, v value.Value) value.Value {
	switch {
	case p == nil || v == nil:
		return v
	case isExact(v):
		return unless(!p.Match(v), v)
	case p.Kind == pattern.Scalar:
		return among(p.Values, v)
	case p.Kind == pattern.All:
		for _, part := range p.Elements {
			v = matching(part, v)
		}
		return v
	case isSet(v):
		return matchingSet(p, asSet(v))
	}
	if f := asFunction(v); f != nil {
		return matchingFunction(p, f)
	}
	return nil // no other pattern matches a scalar
}

// sizeOf returns the sizes of what p matches.
func sizeOf(p *pattern.Pattern) span {
	switch p.Kind {
	case pattern.Len:
		return asSpan(p.Values[0])
	case pattern.Array, pattern.Tuple, pattern.Set, pattern.Map:
		return exactly(len(p.Elements))
	}
	return anySize
}

func matchingSet(p *pattern.Pattern, s *set) value.Value {
	if s.size = s.size.meet(sizeOf(p)); p.Kind != pattern.Has && p.Kind != pattern.Array && p.Kind != pattern.Set {
		return s.value()
	}
	for _, element := range p.Elements {
		has := pattern.Pattern{Kind: pattern.Has, Elements: []*pattern.Pattern{element}}
		if !slices.ContainsFunc(s.vague, func(v value.Value) bool { return matching(element, v) != nil }) && !has.Match(s.sure) && !has.Match(s.maybe) {
			return nil
		}
	}
	if p.Kind != pattern.Has && !s.size.isEmpty() && s.value() != nil {
		for _, member := range value.Elements(s.sure) {
			if !slices.ContainsFunc(p.Elements, func(element *pattern.Pattern) bool { return element.Match(member) }) {
				return nil
			}
		}
	}
	return s.value()
}

func matchingFunction(p *pattern.Pattern, f *function) value.Value {
	if f.size = f.size.meet(sizeOf(p)); f.size.isEmpty() {
		return nil
	}
	// narrow reports whether f may have a key with a value that matches.
	narrow := func(key value.Value, part *pattern.Pattern) bool {
		old := f.at(key)
		v := matching(part, old)
		if v != nil && v != old {
			f.put(key, v)
		}
		return v != nil
	}
	for i, part := range p.Elements {
		possible := true
		switch p.Kind {
		case pattern.Array, pattern.Tuple:
			possible = narrow(value.NewInt(int64(i+1)), part) || f.loose && p.Kind == pattern.Array
		case pattern.Record, pattern.Map:
			// A map's key in one of its readings says nothing of the others.
			if key := p.Keys[i]; p.Kind == pattern.Record || key != nil && key.Kind == pattern.Scalar && len(key.Values) == 1 {
				f.loose, possible = false, false
				for _, reading := range key.Values {
					possible = narrow(reading, part) || possible
				}
			}
		}
		if !possible {
			return nil
		}
	}
	if p.Kind == pattern.Set && f.loose {
		return matchingSet(p, asSet(f))
	}
	return f.value()
}
