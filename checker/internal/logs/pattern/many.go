package pattern

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// stopIfHalted ends a match that may take long. It fails as for a value past a limit, which no search takes for a no.
func (p *Pattern) stopIfHalted() {
	if p.halt != nil && p.halt.Load() {
		panic(&value.Error{Message: "the check was stopped while a pattern was matched", TooLarge: true})
	}
}

// firstLacking returns the first of some patterns that matches none of the members, or -1.
func firstLacking(patterns []*Pattern, members []value.Value) int {
	m := pairing{patterns: patterns, members: members, prospects: prospects(patterns, members)}
	for i := range patterns {
		k := 0
		for m.prospect(i, k) >= 0 && !m.fits(i, m.prospect(i, k)) {
			k++
		}
		if m.prospect(i, k) < 0 {
			return i
		}
	}
	return -1
}

// firstNotIn returns the first pattern that matches no member of a set, or -1.
func firstNotIn(patterns []*Pattern, set value.Value) int {
	needsScan := func(p *Pattern) bool { return p != nil && p.Kind != Scalar }
	if len(patterns) > few && value.Listable(set) && slices.ContainsFunc(patterns, needsScan) {
		return firstLacking(patterns, value.Elements(set))
	}
	for i, p := range patterns {
		if !p.isIn(set) {
			return i
		}
	}
	return -1
}

// firstNoValueOf returns the first pattern that matches no value of a function, or -1.
func firstNoValueOf(patterns []*Pattern, f value.Value) int {
	if len(patterns) > few {
		var values []value.Value
		value.EachPair(f, func(_, v value.Value) bool {
			values = append(values, v)
			return true
		})
		return firstLacking(patterns, values)
	}
	for i, p := range patterns {
		if !p.isValueOf(f) {
			return i
		}
	}
	return -1
}

// firstUnmatched returns the first member that none of some patterns matches, or nil.
func firstUnmatched(patterns []*Pattern, members []value.Value) value.Value {
	m, matched := pairing{patterns: patterns, members: members, prospects: prospects(patterns, members)}, make([]bool, len(members))
	for i := range patterns {
		for k := 0; m.prospect(i, k) >= 0; k++ {
			j := m.prospect(i, k)
			matched[j] = matched[j] || m.fits(i, j)
		}
	}
	if j := slices.Index(matched, false); j >= 0 {
		return members[j]
	}
	return nil
}
