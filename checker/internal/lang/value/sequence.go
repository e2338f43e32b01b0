package value

import (
	"slices"
	"unicode/utf8"
)

// tuple is a sequence of at most flatLimit items.
type tuple struct {
	hash, sum Hash
	items     []Value
}

func (*tuple) Kind() Kind   { return FunctionKind }
func (t *tuple) Hash() Hash { return t.hash }

// EmptyTuple is the function with no keys.
var EmptyTuple Value = &tuple{hash: sealFunction(Hash{}, false)}

// NewTuple returns the sequence of items, and takes ownership of the slice.
func NewTuple(items []Value) Value {
	switch {
	case len(items) == 0:
		return EmptyTuple
	case len(items) > flatLimit:
		return new(vector).overwrite(0, items)
	}
	return new(tuple).holding(items)
}

// TupleOf is NewTuple, but copies the slice.
func TupleOf(items []Value) Value {
	if len(items) == 0 || len(items) > flatLimit {
		return NewTuple(items) // which keeps neither
	}
	t, room := withRoom[tuple](len(items))
	copy(room, items)
	return t.holding(room)
}

func (t *tuple) holding(items []Value) *tuple {
	var sum Hash
	vague := false
	for i, item := range items {
		h := item.Hash()
		sum = sum.plus(powers[0][i+1].times(h))
		vague = vague || h.vague()
	}
	t.hash, t.sum, t.items = sealFunction(sum, vague), sum, items
	return t
}

// with sets the item at index i, counted from 0, which may be one past the last.
func (t *tuple) with(i int, v Value) Value {
	next, items := withRoom[tuple](max(len(t.items), i+1))
	copy(items, t.items)
	items[i] = v
	h := v.Hash()
	if len(items) > flatLimit || h.vague() || t.hash.vague() {
		return NewTuple(items)
	}
	if i < len(t.items) {
		h = h.minus(t.items[i].Hash())
	}
	sum := t.sum.plus(powers[0][i+1].times(h))
	next.hash, next.sum, next.items = seal(sum, functionTag), sum, items
	return next
}

// IsSequence reports whether v is a function on 1..n.
func IsSequence(v Value) bool {
	switch v := v.(type) {
	case *tuple, *vector:
		return true
	case *table:
		return v.root != nil && v.domain.isOneToN()
	case *lazyFunction:
		return Listable(v.domain) && IsSequence(v.tabulated())
	}
	return false
}

// asSequence returns s as a *tuple or a *vector.
func asSequence(s Value) Value {
	switch s.(type) {
	case *tuple, *vector:
		return s
	}
	items := make([]Value, 0, sequenceLength(s))
	EachPair(s, func(_, item Value) bool {
		items = append(items, item)
		return true
	})
	return NewTuple(items)
}

func sequenceLength(s Value) int {
	if !IsSequence(s) {
		failKind("a sequence", s)
	}
	return Size(s)
}

// Len returns the length of a sequence, or the number of characters in a string.
func Len(s Value) int {
	switch s := s.(type) {
	case *tuple:
		return len(s.items)
	case *vector:
		return s.len()
	case *String:
		return utf8.RuneCountInString(s.Text)
	}
	return sequenceLength(s)
}

// At returns the item of a sequence at an index counted from 1.
func At(s Value, i int) Value {
	switch s := s.(type) {
	case *tuple:
		if uint(i-1) < uint(len(s.items)) {
			return s.items[i-1]
		}
	case *vector:
		if uint(i-1) < uint(s.len()) {
			return s.at(i - 1)
		}
	default:
		sequenceLength(s)
	}
	return Apply(s, NewInt(int64(i)))
}

// Items returns the items of a sequence, which the caller must not change. A long sequence is copied.
func Items(s Value) []Value {
	s = asSequence(s)
	if t, ok := s.(*tuple); ok {
		return slices.Clip(t.items)
	}
	v := s.(*vector)
	return v.items(v.lo, v.hi)
}

// Append returns the sequence s followed by v.
func Append(s, v Value) Value {
	s = asSequence(s)
	if t, ok := s.(*tuple); ok {
		return t.with(len(t.items), v)
	}
	return s.(*vector).push(v)
}

// Concat joins two sequences, at the cost of the shorter, or two strings.
func Concat(a, b Value) Value {
	if x, ok := a.(*String); ok {
		y := AsString(b)
		if len(x.Text)+len(y) > MaxText {
			failTooLarge("a string is longer than %d bytes", MaxText)
		}
		return NewString(x.Text + y)
	}
	m, n := sequenceLength(a), sequenceLength(b)
	switch {
	case m == 0:
		return b
	case n == 0:
		return a
	case n == 1:
		return Append(a, At(b, 1))
	case max(m, n) <= flatLimit:
		return NewTuple(slices.Concat(Items(a), Items(b)))
	case min(m, n) > MaxListed:
		failTooLarge("cannot join two sequences that both have more than %d items", MaxListed)
	case m >= n:
		v := asSequence(a).(*vector)
		return v.overwrite(v.hi, Items(b))
	}
	v := asSequence(b).(*vector)
	return v.overwrite(v.lo-int64(m), Items(a))
}

// SubSeq returns the items or characters from one index to another, both included and counted from 1.
// It is empty if from > to, whatever the length of s.
func SubSeq(s Value, from, to int) Value {
	n := Len(s)
	if from > to {
		from, to = 1, 0
	} else if from < 1 || to > n {
		Fail("cannot take %d..%d of %s, whose length is %d", from, to, Describe(s), n)
	}
	if to-from+1 == n {
		return s
	}
	if text, ok := s.(*String); ok {
		if n == len(text.Text) {
			return NewString(text.Text[from-1 : to])
		}
		return NewString(string([]rune(text.Text)[from-1 : to]))
	}
	s = asSequence(s)
	if t, ok := s.(*tuple); ok {
		return NewTuple(t.items[from-1 : to])
	}
	v := s.(*vector)
	lo, hi := v.lo+int64(from-1), v.lo+int64(to)
	if hi-lo <= flatLimit {
		return NewTuple(v.items(lo, hi))
	}
	return new(v.window(lo, hi))
}

// EqualsSubSeq is Equal(x, SubSeq(s, from, to)). Where they are equal and long, it builds nothing.
func EqualsSubSeq(x, s Value, from, to int) bool {
	if v, ok := s.(*vector); ok && 1 <= from && from <= to && to <= v.len() && to-from >= flatLimit {
		if other, ok := x.(*vector); ok && v.window(v.lo+int64(from-1), v.lo+int64(to)).hash == other.hash {
			return true
		}
	}
	return Equal(x, SubSeq(s, from, to))
}
