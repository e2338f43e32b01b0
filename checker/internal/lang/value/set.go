package value

import (
	"math"
	"slices"
	"sync/atomic"
)

// set is a listed set. None of its members is vague.
type set struct {
	hash, sum Hash
	members   []Value // in the order of keyOf, if there are at most flatLimit
	root      *trie   // otherwise
	directory directory
	sorted    atomic.Pointer[sortedMembers]
}

func (*set) Kind() Kind   { return SetKind }
func (s *set) Hash() Hash { return s.hash }

var emptySet = &set{hash: seal(Hash{}, setTag)}

// The constant sets that are listed.
var (
	EmptySet Value = emptySet
	Booleans Value = setOfSorted([]Value{False, True})
)

// NewSet returns the set of the members, which may repeat, and takes ownership of the slice.
func NewSet(members []Value) Value {
	if slices.ContainsFunc(members, mustStaySymbolic) {
		return newSymbolic(literal(members))
	}
	return setOfUnsorted(members)
}

func setOfUnsorted(members []Value) *set { return setOfSorted(members[:sortMembers(members, nil)]) }

// SetOf is NewSet, but copies the slice.
func SetOf(members []Value) Value {
	if len(members) == 0 {
		return emptySet
	}
	s, room := withRoom[set](len(members))
	if copy(room, members); slices.ContainsFunc(room, mustStaySymbolic) {
		return newSymbolic(literal(room))
	}
	room = room[:sortMembers(room, nil)]
	return s.holding(sumOfMembers(room), room)
}

func mustStaySymbolic(member Value) bool { return isUnlisted(member) || IsVague(member) }

func setOfSorted(members []Value) *set { return setOfSum(sumOfMembers(members), members) }

func sumOfMembers(members []Value) (sum Hash) {
	for _, member := range members {
		sum = sum.plus(memberTerm(member))
	}
	return sum
}

func setOfSum(sum Hash, members []Value) *set {
	if len(members) == 0 {
		return emptySet
	}
	return new(set).holding(sum, members)
}

// holding completes a new set of one or more sorted members.
func (s *set) holding(sum Hash, members []Value) *set {
	if len(members) > flatLimit {
		s.root, members = buildTrie(members, nil), nil
	}
	s.hash, s.sum, s.members = seal(sum, setTag), sum, members
	return s
}

func setOfTrie(sum Hash, root *trie) *set {
	if root.size <= flatLimit {
		return setOfSum(sum, root.members)
	}
	return &set{hash: seal(sum, setTag), sum: sum, root: root}
}

func (s *set) len() int { return len(s.members) + s.root.len() }

func (s *set) elements() []Value {
	if s.root == nil {
		return slices.Clip(s.members)
	}
	members, _ := s.root.flatten(false)
	return members
}

func (s *set) asTrie() *trie {
	if s.root == nil {
		return newLeaf(s.members, nil)
	}
	return s.root
}

func (s *set) isOneToN() bool {
	first := s.members
	if s.root != nil {
		first = s.root.firstLeaf(0).members
	}
	if len(first) == 0 {
		return true
	}
	n, _ := first[0].(Int)
	return n == 1 && s.sum == intervalSum(1, int64(s.len()))
}

// hasExact looks for a value that is not vague.
func (s *set) hasExact(v Value) bool {
	if s.root == nil {
		return indexOf(s.members, v) >= 0
	}
	leaf, _ := s.root.find(keyOf(v))
	return leaf != nil
}

func (s *set) has(v Value) bool { return s.hasExact(v) || IsVague(v) && s.equalMember(v) != nil }

// equalMember returns the member that equals a vague value, or nil.
func (s *set) equalMember(v Value) Value {
	for _, member := range s.elements() {
		if Same(member, v) {
			return member
		}
	}
	return nil
}

func (s *set) add(v Value) *set {
	key := keyOf(v)
	if s.root != nil {
		if leaf, _ := s.root.find(key); leaf != nil {
			return s
		}
		return setOfTrie(s.sum.plus(memberTerm(v)), s.root.put(key, v, nil))
	}
	i, found := search(s.members, key)
	if found {
		return s
	}
	next, room := withRoom[set](len(s.members) + 1)
	return next.holding(s.sum.plus(memberTerm(v)), insertInto(room, s.members, i, v))
}

func (s *set) remove(v Value) *set {
	if s.root != nil {
		if !s.hasExact(v) {
			return s
		}
		return setOfTrie(s.sum.minus(memberTerm(v)), s.root.remove(keyOf(v), false))
	}
	i := indexOf(s.members, v)
	if i < 0 {
		return s
	}
	if len(s.members) == 1 {
		return emptySet
	}
	next, room := withRoom[set](len(s.members) - 1)
	return next.holding(s.sum.minus(memberTerm(v)), removeInto(room, s.members, i))
}

// filter returns the members whose presence in another set is as wanted.
func (s *set) filter(other Value, wanted bool) *set {
	var few [flatLimit]Value
	kept := few[:0]
	for _, member := range s.elements() {
		if Has(other, member) == wanted {
			kept = append(kept, member)
		}
	}
	if len(kept) == s.len() {
		return s
	}
	if len(kept) == 0 {
		return emptySet
	}
	next, room := withRoom[set](len(kept))
	copy(room, kept)
	return next.holding(sumOfMembers(room), room)
}

// interval is lo..hi, with lo <= hi.
type interval struct{ lo, hi int64 }

func (*interval) Kind() Kind   { return SetKind }
func (r *interval) Hash() Hash { return seal(intervalSum(r.lo, r.hi), setTag) }

// tupleDomains holds 1..n at index n-1.
var tupleDomains = func() (table [flatLimit]interval) {
	for i := range table {
		table[i] = interval{1, int64(i + 1)}
	}
	return table
}()

// Interval returns lo..hi.
func Interval(lo, hi int64) Value {
	switch {
	case lo > hi:
		return EmptySet
	case lo == 1 && hi <= flatLimit:
		return &tupleDomains[hi-1]
	case uint64(hi-lo) >= math.MaxInt64:
		failTooLarge("%d..%d has more than %d members", lo, hi, int64(math.MaxInt64))
	}
	return &interval{lo, hi}
}

// Bounds returns the ends of a set that Interval made, unless it is empty.
func Bounds(s Value) (lo, hi int64, ok bool) {
	if r, ok := s.(*interval); ok {
		return r.lo, r.hi, true
	}
	return 0, 0, false
}

func (r *interval) len() int64 { return r.hi - r.lo + 1 }

func (r *interval) elements() []Value {
	if r.lo >= lowestSmallInt && r.hi < int64(len(smallInts))+lowestSmallInt {
		return slices.Clip(smallInts[r.lo-lowestSmallInt : r.hi-lowestSmallInt+1])
	}
	if r.len() > MaxListed {
		failUnlistable(r, MaxListed)
	}
	members := make([]Value, r.len())
	for i := range members {
		members[i] = NewInt(r.lo + int64(i))
	}
	return members
}

func (r *interval) listed() *set { return setOfSum(intervalSum(r.lo, r.hi), r.elements()) }
