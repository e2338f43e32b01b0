package value

import "sync/atomic"

// A type invariant asks at every step whether all of a large value lies in some set. Each node of a
// trie or a vector remembers the last set that it passed for, so only new nodes are looked at.

// passed holds the fingerprint of a set that everything under a node is in.
type passed struct{ atomic.Pointer[Hash] }

// inclusion is one run of such a test.
type inclusion struct {
	set         Value
	fingerprint *Hash
}

func newInclusion(s Value) inclusion {
	h := fingerprint(s)
	return inclusion{s, &h}
}

func (in inclusion) known(mark *passed) bool {
	h := mark.Load()
	return h != nil && *h == *in.fingerprint
}

func allIn(values []Value, s Value) bool {
	for _, v := range values {
		if !Has(s, v) {
			return false
		}
	}
	return true
}

// allValuesIn reports whether a function maps every key into s.
func allValuesIn(f, s Value) bool {
	switch f := f.(type) {
	case *table:
		if f.root != nil {
			return newInclusion(s).ofTrie(f.root, true)
		}
	case *vector:
		return allIn(f.run(f.tailStart(), f.hi), s) &&
			newInclusion(s).ofBranch(f.root, address(f.lo), address(f.tailStart()-1))
	}
	return allIn(valuesOf(f), s)
}

// ofTrie tests either the members or the values.
func (in inclusion) ofTrie(t *trie, values bool) bool {
	mark, own := &t.membersPassed, t.members
	if values {
		mark, own = &t.valuesPassed, t.values
	}
	if in.known(mark) {
		return true
	}
	if !allIn(own, in.set) {
		return false
	}
	if t.kids != nil {
		for _, kid := range t.kids {
			if kid != nil && !in.ofTrie(kid, values) {
				return false
			}
		}
	}
	mark.Store(in.fingerprint)
	return true
}

// ofBranch tests the items at the addresses from..to, which end with a block.
func (in inclusion) ofBranch(b *branch, from, to uint64) bool {
	if in.known(&b.passed) {
		return true
	}
	end := b.start + (fanOut<<b.shift - 1)
	for digit := max(from, b.start) >> b.shift & slotMask; digit <= min(to, end)>>b.shift&slotMask; digit++ {
		var ok bool
		switch kid := b.kids[digit].(type) {
		case *branch:
			ok = in.ofBranch(kid, from, to)
		case *block:
			start := b.start + digit*fanOut
			ok = in.ofBlock(kid, max(from, start)-start)
		}
		if !ok {
			return false
		}
	}
	if from <= b.start && end <= to {
		b.passed.Store(in.fingerprint)
	}
	return true
}

func (in inclusion) ofBlock(b *block, fromSlot uint64) bool {
	if in.known(&b.passed) {
		return true
	}
	ok := allIn(b.items[fromSlot:], in.set)
	if ok && fromSlot == 0 {
		b.passed.Store(in.fingerprint)
	}
	return ok
}
