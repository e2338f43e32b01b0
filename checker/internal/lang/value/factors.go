package value

import (
	"math/bits"
	"slices"
)

// Sieve returns those of a set of functions, records or tuples whose value at a key passes keep. It returns any other
// set as it is, and so one that has no such key, or too many values there. The result is only to be gone through.
func Sieve(s, key Value, keep func(Value) bool) Value {
	f, ok := formOf(s).(*functions)
	if !ok || !Listable(f.domain) || !IsStored(key) {
		return s
	}
	keys, _ := keysOf(f.domain)
	at := indexOf(keys, key)
	if at < 0 || !Listable(f.factor(at)) {
		return s
	}
	factors := make([]Value, len(keys))
	for i := range factors {
		factors[i] = f.factor(i)
	}
	factors[at] = NewSet(slices.DeleteFunc(slices.Clone(Elements(factors[at])), func(v Value) bool { return !keep(v) }))
	return newSymbolic(&functions{domain: f.domain, factors: factors})
}

// hashOfSubsets returns the hash that a large SUBSET S would have if it were listed, and nil for any other set.
func (s *symbolicSet) hashOfSubsets() *Hash {
	f, ok := s.form.(powerSet)
	if h := s.hash.Load(); h != nil || !ok || s.size().atMost(keptListingLimit) || !s.listable() || exactlyListed(f.of) == nil {
		return h
	}
	var terms []Hash
	for _, member := range Elements(f.of) {
		terms = append(terms, memberTerm(member))
	}
	// In the order of a Gray code, each subset differs from the one before in one member.
	subset, sum := Hash{}, emptySet.hash
	for i := uint(1); i < 1<<len(terms); i++ {
		if flipped := bits.TrailingZeros(i); (i^i>>1)>>flipped&1 == 1 {
			subset = subset.plus(terms[flipped])
		} else {
			subset = subset.minus(terms[flipped])
		}
		sum = sum.plus(seal(subset, setTag))
	}
	s.hash.Store(new(seal(sum, setTag)))
	return s.hash.Load()
}
