package value

import (
	"math/bits"
	"slices"
	"sort"
)

// trie holds the members of a set, or the pairs of a function, in the order of keyOf. It branches on
// the digits of a key's Hi, highest first, and skips those that all its keys share. Its shape depends
// only on its keys. A set ignores values, so a function's trie also serves as its domain.
type trie struct {
	members, values []Value        // of a leaf
	kids            *[fanOut]*trie // of a fork, which has two or more, and more than flatLimit members
	size            int
	start           uint64 // of a fork: the lowest Hi that it covers
	shift           uint8  // of a fork: where its digit lies

	membersPassed, valuesPassed passed
}

func newLeaf(members, values []Value) *trie {
	return &trie{members: members, values: values, size: len(members)}
}

func newFork(start uint64, shift uint8, size int) *trie {
	both := &struct {
		trie
		slots [fanOut]*trie
	}{trie: trie{size: size, start: start, shift: shift}}
	both.kids = &both.slots
	return &both.trie
}

// forkBetween returns an empty fork at the highest digit in which a and b differ.
func forkBetween(a, b uint64, size int) *trie {
	shift := uint8(bits.Len64(a^b)-1) &^ (digitBits - 1)
	return newFork(alignedStart(a, shift), shift, size)
}

func (t *trie) digit(at uint64) uint64 { return at >> t.shift & slotMask }

func (t *trie) covers(at uint64) bool { return alignedStart(at, t.shift) == t.start }

// buildTrie takes sorted members, and their values or nil.
func buildTrie(members, values []Value) *trie {
	n := len(members)
	if n <= flatLimit || keyOf(members[0]).Hi == keyOf(members[n-1]).Hi {
		// Copied, or one surviving leaf would keep the whole list alive.
		return newLeaf(slices.Clone(members), slices.Clone(values))
	}
	t := forkBetween(keyOf(members[0]).Hi, keyOf(members[n-1]).Hi, n)
	for len(members) > 0 {
		digit := t.digit(keyOf(members[0]).Hi)
		end := sort.Search(len(members), func(i int) bool { return t.digit(keyOf(members[i]).Hi) > digit })
		var kidValues []Value
		if values != nil {
			kidValues, values = values[:end], values[end:]
		}
		t.kids[digit], members = buildTrie(members[:end], kidValues), members[end:]
	}
	return t
}

// find returns the leaf and index of a key, or nil.
func (t *trie) find(key Hash) (*trie, int) {
	for t.kids != nil {
		if t = t.kids[t.digit(key.Hi)]; t == nil {
			return nil, 0
		}
	}
	if i, ok := search(t.members, key); ok {
		return t, i
	}
	return nil, 0
}

func (t *trie) withKid(digit uint64, kid *trie) *trie {
	next := newFork(t.start, t.shift, t.size-t.kids[digit].len()+kid.len())
	*next.kids = *t.kids
	next.kids[digit] = kid
	return next
}

func (t *trie) len() int {
	if t == nil {
		return 0
	}
	return t.size
}

// put adds a member or replaces its value. For a set, v is nil and the member is new.
func (t *trie) put(key Hash, member, v Value) *trie {
	switch {
	case t == nil && v == nil:
		return newLeaf([]Value{member}, nil)
	case t == nil:
		return newLeaf([]Value{member}, []Value{v})
	case t.kids == nil:
		return t.putInLeaf(key, member, v)
	case t.covers(key.Hi):
		digit := t.digit(key.Hi)
		return t.withKid(digit, t.kids[digit].put(key, member, v))
	}
	above := forkBetween(t.start, key.Hi, t.size+1)
	above.kids[above.digit(t.start)] = t
	above.kids[above.digit(key.Hi)] = (*trie)(nil).put(key, member, v)
	return above
}

func (t *trie) putInLeaf(key Hash, member, v Value) *trie {
	i, found := search(t.members, key)
	if found {
		leaf, values := withRoom[trie](t.size)
		copy(values, t.values)
		leaf.members, leaf.values, leaf.size, values[i] = t.members, values, t.size, v
		return leaf
	}
	leaf, members := withRoom[trie](t.size + 1)
	leaf.members, leaf.size = insertInto(members, t.members, i, member), len(members)
	if v != nil {
		leaf.values = insertInto(make([]Value, leaf.size), t.values, i, v)
	}
	if leaf.size > flatLimit {
		return buildTrie(leaf.members, leaf.values)
	}
	return leaf
}

// remove takes out a key that is there, and returns nil if it was the last.
func (t *trie) remove(key Hash, withValues bool) *trie {
	if t.size == 1 {
		return nil
	}
	if t.kids == nil || t.size == flatLimit+1 {
		members, values := t.flatten(withValues)
		i, _ := search(members, key)
		if withValues {
			values = removeInto(make([]Value, t.size-1), values, i)
		}
		return newLeaf(removeInto(make([]Value, t.size-1), members, i), values)
	}
	digit := t.digit(key.Hi)
	kid := t.kids[digit].remove(key, withValues)
	if kid == nil {
		for _, other := range t.kids {
			if other.len() == t.size-1 {
				return other
			}
		}
	}
	return t.withKid(digit, kid)
}

// eachLeaf visits the leaves in order until visit returns false.
func (t *trie) eachLeaf(visit func(leaf *trie) bool) bool {
	if t.kids == nil {
		return visit(t)
	}
	for _, kid := range t.kids {
		if kid != nil && !kid.eachLeaf(visit) {
			return false
		}
	}
	return true
}

// flatten returns the members in order, and their values if asked. The caller must not change them.
func (t *trie) flatten(withValues bool) (members, values []Value) {
	switch {
	case t == nil:
		return nil, nil
	case t.kids == nil && withValues:
		return t.members, t.values
	case t.kids == nil:
		return t.members, nil
	case withValues:
		values = make([]Value, 0, t.size)
	}
	members = make([]Value, 0, t.size)
	t.eachLeaf(func(leaf *trie) bool {
		members = append(members, leaf.members...)
		if withValues {
			values = append(values, leaf.values...)
		}
		return true
	})
	return members, values
}

// firstLeaf returns the first leaf under the kids from a digit on, or nil.
func (t *trie) firstLeaf(from uint64) *trie {
	if t.kids == nil {
		return t
	}
	for _, kid := range t.kids[from:] {
		if kid != nil {
			return kid.firstLeaf(0)
		}
	}
	return nil
}

// leafAfter returns the leaf that follows the one holding a key whose Hi is at, or nil.
func (t *trie) leafAfter(at uint64) *trie {
	if t.kids == nil {
		return nil
	}
	digit := t.digit(at)
	if leaf := t.kids[digit].leafAfter(at); leaf != nil {
		return leaf
	}
	return t.firstLeaf(digit + 1)
}

func (t *trie) lastMember() Value {
	for digit := slotMask; t.kids != nil; digit-- {
		if kid := t.kids[digit]; kid != nil {
			return kid.lastMember()
		}
	}
	return t.members[len(t.members)-1]
}
