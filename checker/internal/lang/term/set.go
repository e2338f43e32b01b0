package term

import "slices"

// A Set holds numbers of slots or of variables, in rising order. It is never changed in place.
type Set []int

// Has reports whether n is in s.
func (s Set) Has(n int) bool { return slices.Contains(s, n) }

// Within reports whether all of s is in other.
func (s Set) Within(other Set) bool {
	return !slices.ContainsFunc(s, func(n int) bool { return !other.Has(n) })
}

// Meets reports whether s and other have a number in common.
func (s Set) Meets(other Set) bool { return slices.ContainsFunc(s, other.Has) }

// Last returns the highest number, or -1. Of a term's free slots, that is the innermost.
func (s Set) Last() int {
	if len(s) == 0 {
		return -1
	}
	return s[len(s)-1]
}

// Union returns the numbers that are in either.
func (s Set) Union(other Set) Set {
	switch {
	case other.Within(s):
		return s
	case s.Within(other):
		return other
	}
	both := slices.Concat(s, other)
	slices.Sort(both)
	return slices.Compact(both)
}

// Minus returns the numbers of s that other lacks.
func (s Set) Minus(other Set) Set {
	if !s.Meets(other) {
		return s
	}
	return slices.DeleteFunc(slices.Clone(s), other.Has)
}

func (s Set) intersect(other Set) Set { return s.Minus(s.Minus(other)) }
