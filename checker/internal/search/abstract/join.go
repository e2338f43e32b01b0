package abstract

import (
	"math"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A joiner makes one abstract value that stands for all that two do.
type joiner struct {
	// widening makes whatever has to grow go as far as it can, so that a loop of joins soon ends.
	widening bool
	depth    int
}

// maxDepth bounds how deep the inexact parts of a joined value lie.
const maxDepth = 8

func join(a, b value.Value) value.Value { return joiner{}.join(a, b) }

// covers reports whether a is known to stand for all that b does.
func covers(a, b value.Value) bool { return join(a, b) == a }

// join returns a itself if it adds nothing to a. A nil stands for no value.
func (j joiner) join(a, b value.Value) value.Value {
	switch {
	case b == nil, a == b, a == anything:
		return a
	case a == nil:
		return b
	case isExact(a) && isExact(b) && value.Same(a, b):
		return a
	case b == anything, j.depth == maxDepth:
		return anything
	case isInteger(a) && isInteger(b):
		return j.spans(asSpan(a), asSpan(b))
	case isSet(a) && isSet(b):
		return j.sets(a, asSet(b))
	}
	if x, y := asScalars(a), asScalars(b); x != nil && y != nil {
		return joinScalars(a, x, y)
	}
	if f, g := asCollection(a), asCollection(b); f != nil && g != nil {
		return j.functions(a, f, g)
	}
	return anything
}

func (j joiner) spans(a, b span) span {
	hull := a.hull(b)
	if j.widening && hull.lo < a.lo {
		hull.lo = math.MinInt64
	}
	if j.widening && hull.hi > a.hi {
		hull.hi = math.MaxInt64
	}
	return hull
}

func (j joiner) sizes(a, b span) span { return j.spans(a, b).meet(anySize) }

func joinScalars(a value.Value, x, y []value.Value) value.Value {
	all := slices.Clip(x)
	for _, scalar := range y {
		if !slices.ContainsFunc(x, func(v value.Value) bool { return value.Same(v, scalar) }) {
			all = append(all, scalar)
		}
	}
	switch {
	case len(all) == len(x):
		return a
	case len(all) > maxScalars:
		return anything
	}
	return &oneOf{scalars: all}
}

// asCollection is asFunction, but takes a set too, for its size.
func asCollection(v value.Value) *function {
	if isSet(v) {
		return &function{base: value.EmptyTuple, loose: true, size: asSet(v).size}
	}
	return asFunction(v)
}

func (j joiner) functions(a value.Value, f, g *function) value.Value {
	joined, grown := *f, false
	joined.size, joined.loose, joined.closed = j.sizes(f.size, g.size), f.loose || g.loose, f.closed && g.closed
	inner := joiner{j.widening, j.depth + 1}
	eachDifference(f, g, func(key value.Value) {
		x, y := f.at(key), g.at(key)
		if x == nil || y == nil {
			joined.closed = false
		}
		if v := inner.join(x, y); v != x {
			joined.put(key, v)
			grown = true
		}
	})
	if !grown && !isSet(a) && joined.size == f.size && joined.loose == f.loose && joined.closed == f.closed {
		return a
	}
	return joined.value()
}

func (j joiner) sets(a value.Value, t *set) value.Value {
	s, joined := asSet(a), asSet(a)
	joined.size = j.sizes(s.size, t.size)
	value.Diff(s.sure, t.sure, func(member, inS, _ value.Value) {
		if inS != nil {
			joined.sure = value.Remove(joined.sure, member)
		}
		joined.allow(member)
	})
	joined.allowAllOf(s, t)
	switch grown := joined.candidates() != s.candidates() || joined.isOpen() != s.isOpen(); {
	case grown && j.widening:
		joined.allow(anything)
	case !grown && joined.size == s.size && value.Cardinality(joined.sure) == value.Cardinality(s.sure):
		return a
	}
	return joined.value()
}

// allowAllOf lets s, which allows all that `like` may have, have what t is not sure of.
func (s *set) allowAllOf(like, t *set) {
	for _, member := range t.vague {
		s.allow(member)
	}
	if !s.isOpen() {
		value.Diff(like.maybe, t.maybe, func(member, _, inT value.Value) {
			if inT != nil {
				s.allow(member)
			}
		})
	}
}
