package abstract

import (
	"math"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// An abstract value stands for a set of values. It is an exact value.Value, which stands for itself, or one of the
// types in this file. Each of those is a value.Value only so that it can sit in a state or a slot.
type inexact struct{}

func (inexact) isInexact() {}

func (inexact) Kind() value.Kind {
	value.Fail("this value is not known")
	return 0
}

func (inexact) Hash() value.Hash {
	value.Fail("this value is not known")
	return value.Hash{}
}

// anything stands for every value.
var anything value.Value = inexact{}

func isExact(v value.Value) bool {
	_, is := v.(interface{ isInexact() })
	return !is
}

func allExact(values []value.Value) bool {
	return !slices.ContainsFunc(values, func(v value.Value) bool { return !isExact(v) })
}

// A span is an integer from lo to hi.
type span struct {
	inexact
	lo, hi int64
}

var anyInteger, anySize = between(math.MinInt64, math.MaxInt64), between(0, math.MaxInt64)

func between(lo, hi int64) span { return span{lo: lo, hi: hi} }
func exactly(n int) span        { return between(int64(n), int64(n)) }

func (s span) isEmpty() bool        { return s.lo > s.hi }
func (s span) meet(t span) span     { return between(max(s.lo, t.lo), min(s.hi, t.hi)) }
func (s span) hull(t span) span     { return between(min(s.lo, t.lo), max(s.hi, t.hi)) }
func (s span) plus(t span) span     { return between(add(s.lo, t.lo), add(s.hi, t.hi)) }
func (s span) minus(t span) span    { return between(subtract(s.lo, t.hi), subtract(s.hi, t.lo)) }
func (s span) atLeast(n int64) span { return between(max(s.lo, n), max(s.hi, n)) }

// add and subtract stop at the ends of int64, past which the evaluator has no integers.
func add(a, b int64) int64 {
	switch sum := a + b; {
	case b > 0 && sum < a:
		return math.MaxInt64
	case b < 0 && sum > a:
		return math.MinInt64
	default:
		return sum
	}
}

func subtract(a, b int64) int64 {
	if b == math.MinInt64 {
		return add(add(a, math.MaxInt64), 1)
	}
	return add(a, -b)
}

func (s span) value() value.Value {
	if s.lo == s.hi {
		return value.NewInt(s.lo)
	}
	return s
}

// asSpan returns the integers among what v stands for, or more.
func asSpan(v value.Value) span {
	switch v := v.(type) {
	case span:
		return v
	case value.Int:
		return between(int64(v), int64(v))
	}
	return anyInteger
}

func isInteger(v value.Value) bool {
	switch v.(type) {
	case span, value.Int:
		return true
	}
	return false
}

// A oneOf is one of a few exact scalars.
type oneOf struct {
	inexact
	scalars []value.Value
}

const maxScalars = 16

// asScalars lists what v stands for, or returns nil if that is not a few scalars.
func asScalars(v value.Value) []value.Value {
	if few, ok := v.(*oneOf); ok {
		return few.scalars
	}
	if isExact(v) && v.Kind() != value.SetKind && v.Kind() != value.FunctionKind {
		return []value.Value{v}
	}
	return nil
}

// A function says what a function has at some keys, if it has them. Its entries override the base.
type function struct {
	inexact
	base    value.Value // exact
	entries []entry     // whose values are inexact
	closed  bool        // its domain is that of base
	loose   bool        // it may instead be a set or a string, of which only the size speaks
	size    span
}

type entry struct{ key, value value.Value }

const maxEntries = 64

// asFunction returns the functions among what v stands for, or nil if it cannot say. The caller may change the fields.
func asFunction(v value.Value) *function {
	switch v := v.(type) {
	case *function:
		f := *v
		return &f
	case inexact:
		return &function{base: value.EmptyTuple, loose: true, size: anySize}
	}
	if !isExact(v) || v.Kind() != value.FunctionKind {
		return nil
	}
	if value.IsSequence(v) {
		return &function{base: v, closed: true, size: exactly(value.Len(v))}
	}
	if domain := value.Domain(v); value.Listable(domain) {
		return &function{base: v, closed: true, size: exactly(value.Cardinality(domain))}
	}
	return nil
}

func (f *function) entryAt(key value.Value) int {
	return slices.IndexFunc(f.entries, func(e entry) bool { return value.Same(e.key, key) })
}

// at returns what f has at an exact key if it has the key, or nil if it surely has not.
func (f *function) at(key value.Value) value.Value {
	if i := f.entryAt(key); i >= 0 {
		return f.entries[i].value
	}
	if v, ok := value.Lookup(f.base, key); ok || f.closed {
		return v
	}
	return anything
}

// put changes what f has at an exact key, which a closed f must have.
func (f *function) put(key, v value.Value) {
	if i := f.entryAt(key); i >= 0 {
		f.entries = slices.Delete(slices.Clone(f.entries), i, i+1)
	}
	switch {
	case isExact(v):
		f.base = value.Put(f.base, key, v)
	case len(f.entries) == maxEntries || v == anything && !f.closed:
		f.base, f.closed = value.Delete(f.base, key), false
	default:
		f.entries = append(slices.Clip(f.entries), entry{key, v})
	}
}

func (f *function) value() value.Value {
	switch {
	case f.closed && len(f.entries) == 0:
		return f.base
	case f.size.hi == 0 && !f.loose:
		return value.EmptyTuple
	}
	return f
}

// newFunction returns the function with these exact keys.
func newFunction(keys, values []value.Value) value.Value {
	f := &function{base: value.NewFunction(slices.Clone(keys), slices.Repeat([]value.Value{value.False}, len(keys))), closed: true, size: exactly(len(keys))}
	for i, key := range keys {
		f.put(key, values[i])
	}
	return f.value()
}

// eachDifference visits every key at which two functions may say different things. A key may come twice.
func eachDifference(f, g *function, visit func(key value.Value)) {
	value.Diff(f.base, g.base, func(key, _, _ value.Value) { visit(key) })
	for _, e := range f.entries {
		visit(e.key)
	}
	for _, e := range g.entries {
		if f.entryAt(e.key) < 0 {
			visit(e.key)
		}
	}
}

// A set has all of sure. Any other member is in maybe, or is one that some of vague stands for.
type set struct {
	inexact
	sure, maybe value.Value   // exact, listable and disjoint
	vague       []value.Value // inexact; if anything is among them, it is alone
	size        span
}

const maxVague = 16

func openSet(size span) *set {
	return &set{sure: value.EmptySet, maybe: value.EmptySet, vague: []value.Value{anything}, size: size}
}

// asSet returns the sets among what v stands for, or more. The caller may change the fields.
func asSet(v value.Value) *set {
	switch v := v.(type) {
	case *set:
		s := *v
		return &s
	case *function:
		return openSet(v.size)
	}
	if isListed(v) {
		return &set{sure: v, maybe: value.EmptySet, size: exactly(value.Cardinality(v))}
	}
	return openSet(anySize)
}

func isListed(v value.Value) bool {
	return isExact(v) && v.Kind() == value.SetKind && value.Listable(v)
}

func isSet(v value.Value) bool {
	_, is := v.(*set)
	return is || isListed(v)
}

func (s *set) isOpen() bool { return len(s.vague) > 0 && s.vague[0] == anything }

// allow lets s have a member, without a change to its size.
func (s *set) allow(member value.Value) {
	switch {
	case s.isOpen():
	case isExact(member):
		if !value.Has(s.sure, member) {
			s.maybe = value.Add(s.maybe, member)
		}
	case member == anything || len(s.vague) == maxVague:
		s.maybe, s.vague = value.EmptySet, []value.Value{anything}
	case !slices.ContainsFunc(s.vague, func(v value.Value) bool { return covers(v, member) }):
		s.vague = append(slices.Clip(s.vague), member)
	}
}

// insist gives s an exact member, without a change to its size.
func (s *set) insist(member value.Value) {
	s.sure, s.maybe = value.Add(s.sure, member), value.Remove(s.maybe, member)
}

// candidates counts what each visits.
func (s *set) candidates() int {
	return value.Cardinality(s.sure) + value.Cardinality(s.maybe) + len(s.vague)
}

// each visits all that s may have.
func (s *set) each(visit func(member value.Value, sure bool)) {
	for _, member := range value.Elements(s.sure) {
		visit(member, true)
	}
	for _, member := range slices.Concat(value.Elements(s.maybe), s.vague) {
		visit(member, false)
	}
}

// value lets the members and the size of s tighten each other. It returns nil if they contradict each other.
func (s *set) value() value.Value {
	sure := int64(value.Cardinality(s.sure))
	if s.size.lo = max(s.size.lo, sure); len(s.vague) == 0 {
		s.size.hi = min(s.size.hi, sure+int64(value.Cardinality(s.maybe)))
	}
	switch {
	case s.size.isEmpty():
		return nil
	case s.size.hi == sure:
		return s.sure
	case len(s.vague) == 0 && s.size.lo == sure+int64(value.Cardinality(s.maybe)):
		return value.Union(s.sure, s.maybe)
	}
	return s
}
