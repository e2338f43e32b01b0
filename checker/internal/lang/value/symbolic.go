package value

import (
	"math/rand/v2"
	"slices"
	"sync/atomic"
)

// form is the rule that defines a symbolic set.
type form interface {
	has(v Value) bool
	measure() size
	// generate is called only if the set is finite and not known to be empty.
	generate() generator
	// structure returns a hash for the rule, and the values that it is applied to.
	structure() (Hash, []Value)
	print(p *printer)
}

// symbolicSet is a set given by a rule. What has been worked out about it is cached; goroutines that
// race to do so store equal results.
type symbolicSet struct {
	form        form
	depth       int
	measured    atomic.Pointer[measurement]
	listing     atomic.Pointer[listing]
	fingerprint atomic.Pointer[Hash]
	hash        atomic.Pointer[Hash] // of a large SUBSET S, which is hashed without a listing
	generated   atomic.Int64         // how many of its members Order.Iterate has made
}

type measurement struct {
	size      size
	byListing bool
}

// listing holds the distinct members of a symbolic set: in exact, unless one of them is vague.
type listing struct {
	exact *set
	vague []Value
}

// settleDepth is the nesting past which a symbolic set is listed if it can be, so that a set built up
// step by step does not become a long chain.
const settleDepth = 64

func newSymbolic(f form) Value {
	s := &symbolicSet{form: f, depth: 1}
	_, operands := f.structure()
	for _, operand := range operands {
		if inner, ok := operand.(*symbolicSet); ok {
			s.depth = max(s.depth, inner.depth+1)
		}
	}
	if s.depth > settleDepth && s.listable() && s.list().exact != nil {
		return s.ifListed()
	}
	checkDepth(s.depth)
	return s
}

func (*symbolicSet) Kind() Kind { return SetKind }

func (s *symbolicSet) Hash() Hash {
	if h := s.hashOfSubsets(); h != nil {
		return *h
	}
	if s.listable() {
		if exact := s.list().exact; exact != nil {
			return exact.hash
		}
	}
	return fingerprint(s)
}

// fingerprint identifies how a value is defined, without listing it. Equal fingerprints mean equal values.
func fingerprint(v Value) Hash {
	s, ok := v.(*symbolicSet)
	if !ok {
		return v.Hash()
	}
	if h := s.fingerprint.Load(); h != nil {
		return *h
	}
	h, operands := s.form.structure()
	for _, operand := range operands {
		h = h.Mix(fingerprint(operand))
	}
	h = seal(h, symbolicTag).markedVague()
	s.fingerprint.Store(&h)
	return h
}

// Rules, for form.structure.
const (
	builtinRule = iota + 1
	powerSetRule
	sequencesRule
	functionsRule
	productRule
	literalRule
	unionRule
	intersectionRule
	differenceRule
)

// newIdentity stands for a Go function in a hash.
func newIdentity() Hash { return Hash{rand.Uint64(), rand.Uint64()} }

// formOf returns nil unless s is symbolic.
func formOf(s Value) form {
	if s, ok := s.(*symbolicSet); ok {
		return s.form
	}
	return nil
}

// isUnlisted reports whether v is a symbolic set that hashing would have to list.
func isUnlisted(v Value) bool {
	s, ok := v.(*symbolicSet)
	return ok && s.ifListed() == nil
}

func (s *symbolicSet) ifListed() *set {
	if l := s.listing.Load(); l != nil {
		return l.exact
	}
	return nil
}

func (s *symbolicSet) size() size {
	if m := s.measured.Load(); m != nil {
		return m.size
	}
	m := &measurement{size: s.form.measure()}
	if m.size.class == toList {
		l := s.gather()
		s.listing.Store(l)
		m.size, m.byListing = countOf(int64(l.len())), true
	}
	s.measured.Store(m)
	return m.size
}

func (s *symbolicSet) listedToCount() bool {
	s.size()
	return s.measured.Load().byListing
}

func (s *symbolicSet) listable() bool { return s.size().atMost(MaxListed) || s.listedToCount() }

func (s *symbolicSet) generator() generator {
	if n := s.size(); n.class != finite && !n.atMost(MaxGenerated) {
		failUnlistable(s, MaxGenerated)
	}
	return s.form.generate()
}

func (s *symbolicSet) list() *listing {
	n := s.size()
	l := s.listing.Load()
	switch {
	case l != nil:
		return l
	case n.isEmpty():
		l = &listing{exact: emptySet}
	case n.class == finite || n.atMost(MaxListed):
		l = s.gather()
	default:
		failUnlistable(s, MaxListed)
	}
	s.listing.Store(l)
	return l
}

func (s *symbolicSet) gather() *listing {
	switch f := s.form.(type) {
	case literal:
		return newListing(slices.Clone(f))
	case *union:
		if f.measure().class == toList {
			return f.gather()
		}
	}
	var members []Value
	next := s.form.generate()
	for v := next(); v != nil; v = next() {
		if members = append(members, v); len(members) > MaxListed {
			failTooLarge("cannot list %s, which has more than %d members", brief(s), MaxListed)
		}
	}
	if slices.ContainsFunc(members, IsVague) {
		return &listing{vague: slices.Clip(members)}
	}
	return newListing(members)
}

// newListing takes ownership of members, which may repeat.
func newListing(members []Value) *listing {
	if !slices.ContainsFunc(members, IsVague) {
		return &listing{exact: setOfUnsorted(members)}
	}
	var distinct []Value
	for _, v := range members {
		if !literal(distinct).has(v) {
			distinct = append(distinct, v)
		}
	}
	return &listing{vague: slices.Clip(distinct)}
}

func (l *listing) len() int {
	if l.exact == nil {
		return len(l.vague)
	}
	return l.exact.len()
}

// sampleOfKind returns a value of the one kind that the members of an interval or a symbolic set have,
// or nil if there may be several.
func sampleOfKind(s Value) Value {
	if _, ok := s.(*interval); ok {
		return Int(0)
	}
	switch f := formOf(s).(type) {
	case builtin:
		if f == allStrings {
			return emptyString
		}
		return Int(0)
	case powerSet:
		return EmptySet
	case sequences, *functions:
		return EmptyTuple
	case *filtered:
		return sampleOfKind(f.from)
	case difference:
		return sampleOfKind(f.from)
	}
	return nil
}

var emptyString = NewString("")
