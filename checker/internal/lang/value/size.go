package value

import (
	"math"
	"math/bits"
)

// size is what is known of the number of members of a set.
type size struct {
	class sizeClass
	count int64 // 0 unless the class is counted
}

type sizeClass uint8

const (
	counted sizeClass = iota
	vast              // finite, and past the largest integer
	finite            // and perhaps empty
	infinite
	unknown
	toList // only from a form: list the set to count it
)

func countOf(n int64) size { return size{counted, n} }

func (s size) isEmpty() bool { return s == size{} }

func (s size) isFinite() bool { return s.class <= finite }

func (s size) isInhabited() bool { return s.count > 0 || s.class == vast || s.class == infinite }

func (s size) atMost(n int64) bool { return s.class == counted && s.count <= n }

// exceeds reports whether s is certainly the larger.
func (s size) exceeds(o size) bool {
	switch s.class {
	case counted:
		return o.class == counted && s.count > o.count
	case vast:
		return o.class == counted
	}
	return s.class == infinite && o.isFinite()
}

// times is the size of a product.
func (s size) times(o size) size {
	switch {
	case s.isEmpty() || o.isEmpty():
		return size{}
	case s.class == counted && o.class == counted:
		if hi, lo := bits.Mul64(uint64(s.count), uint64(o.count)); hi == 0 && lo <= math.MaxInt64 {
			return countOf(int64(lo))
		}
		return size{class: vast}
	case s.isFinite() && o.isFinite(), s.isInhabited() && o.isInhabited():
		return size{class: max(s.class, o.class)}
	}
	return size{class: unknown}
}

// toThe is the size of the set of functions from a set of size exponent to one of size s.
func (s size) toThe(exponent size) size {
	atLeastTwo := s.exceeds(countOf(1))
	switch {
	case exponent.isEmpty():
		return countOf(1)
	case s.isEmpty() && exponent.isInhabited():
		return size{}
	case s == countOf(1) && !exponent.atMost(MaxListed):
		return size{class: finite} // its one member cannot be listed
	case exponent.class == counted:
		result := countOf(1)
		for range min(exponent.count, 64) {
			result = result.times(s)
		}
		return result
	case atLeastTwo && exponent.isInhabited():
		return size{class: max(s.class, exponent.class)}
	case s.isFinite() && exponent.isFinite():
		return size{class: finite}
	}
	return size{class: unknown}
}

func sizeOf(s Value) size {
	switch s := s.(type) {
	case *set:
		return countOf(int64(s.len()))
	case *interval:
		return countOf(s.len())
	case *symbolicSet:
		return s.size()
	}
	failKind("a set", s)
	return size{}
}

// Cardinality returns the number of members of a finite set.
func Cardinality(s Value) int {
	n := sizeOf(s)
	switch n.class {
	case counted:
	case finite:
		members := Iterate(s)
		for _, ok := members.Next(); ok; _, ok = members.Next() {
			n.count++
		}
	case vast:
		failTooLarge("%s has more than %d members", brief(s), int64(math.MaxInt64))
	case infinite:
		failTooLarge("cannot count %s, which is infinite", brief(s))
	default:
		failTooLarge("cannot count %s, which may be infinite", brief(s))
	}
	return int(n.count)
}

// IsFinite reports whether a set is finite, and fails if that cannot be decided.
func IsFinite(s Value) bool {
	n := sizeOf(s)
	if n.class == unknown {
		failTooLarge("cannot decide whether %s is finite", brief(s))
	}
	return n.isFinite()
}

// Listable reports whether a set is listed already, or is known to have at most MaxListed members.
func Listable(s Value) bool {
	switch s := s.(type) {
	case *set:
		return true
	case *symbolicSet:
		return s.listable()
	}
	return sizeOf(s).atMost(MaxListed)
}

func failUnlistable(s Value, limit int) {
	switch sizeOf(s).class {
	case infinite:
		failTooLarge("cannot list %s, which is infinite", brief(s))
	case unknown:
		failTooLarge("cannot list %s, which may be infinite", brief(s))
	}
	failTooLarge("cannot list %s, which has more than %d members", brief(s), limit)
}
