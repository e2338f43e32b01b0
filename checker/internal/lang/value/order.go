package value

import (
	"cmp"
	"slices"
	"strings"
)

// Order is TLC's order of values, which decides CHOOSE and how values are printed. Sets and functions
// go by size first. A nil *Order has seen no names.
type Order struct{ ranks map[string]int }

// NewOrder takes strings and names of model values in the order in which TLC would first see them.
// All others come after those, by their text.
func NewOrder(seen []string) *Order {
	o := &Order{make(map[string]int, len(seen))}
	for i, text := range slices.Backward(seen) {
		o.ranks[text] = i - len(seen)
	}
	return o
}

// sortedMembers is a set's memory of the last order that it was sorted in.
type sortedMembers struct {
	order   *Order
	members []Value
}

// Compare returns a negative number, zero or a positive one as a is before, equal to or after b.
// Model values come before all other kinds.
func (o *Order) Compare(a, b Value) int { return o.compare(a, b, 0) }

// Sorted returns the members of a set in order. The caller must not change them.
func (o *Order) Sorted(s Value) []Value { return o.sorted(s, 0) }

func (o *Order) sorted(s Value, depth int) []Value {
	if r, ok := s.(*interval); ok {
		return r.elements()
	}
	listed := exactlyListed(s)
	if listed != nil {
		if listed.len() <= 1 {
			return listed.elements()
		}
		if known := listed.sorted.Load(); known != nil && known.order == o {
			return known.members
		}
	}
	members := Elements(s)
	compare := func(a, b Value) int { return o.compare(a, b, depth+1) }
	if !slices.IsSortedFunc(members, compare) {
		members = slices.Clip(slices.Clone(members))
		slices.SortFunc(members, compare)
	}
	if listed != nil {
		listed.sorted.Store(&sortedMembers{o, members})
	}
	return members
}

func (o *Order) compare(a, b Value, depth int) int {
	if a.Kind() != b.Kind() || a.Kind() < FunctionKind {
		return o.compareAtoms(a, b)
	}
	checkDepth(depth)
	if a.Hash() == b.Hash() {
		return 0
	}
	if a.Kind() == SetKind {
		return o.compareSets(a, b, depth)
	}
	if c := o.compare(Domain(a), Domain(b), depth+1); c != 0 {
		return c
	}
	if IsSequence(a) {
		for i, n := firstDifference(a, b), Len(a); i <= n; i++ {
			if c := o.compare(At(a, i), At(b, i), depth+1); c != 0 {
				return c
			}
		}
		return 0
	}
	for _, key := range o.sorted(Domain(a), depth) {
		if c := o.compare(Apply(a, key), Apply(b, key), depth+1); c != 0 {
			return c
		}
	}
	return 0
}

// firstDifference returns an index before which two sequences of one length agree.
func firstDifference(a, b Value) int {
	agreed, n := 0, Len(a)
	for n-agreed > 2*flatLimit && !isTable(a) && !isTable(b) {
		if middle := (agreed + n) / 2; differ(SubSeq(a, 1, middle), SubSeq(b, 1, middle)) {
			n = middle
		} else {
			agreed = middle
		}
	}
	return agreed + 1
}

func (o *Order) compareSets(a, b Value, depth int) int {
	if sizeOf(a).class == infinite && sizeOf(b).class == infinite {
		return strings.Compare(brief(a), brief(b)) // Int before Nat
	}
	if c := cmp.Compare(Cardinality(a), Cardinality(b)); c != 0 {
		return c
	}
	x, _, aIsInterval := Bounds(a)
	if y, _, ok := Bounds(b); ok && aIsInterval {
		return cmp.Compare(x, y)
	}
	return slices.CompareFunc(o.sorted(a, depth), o.sorted(b, depth), func(x, y Value) int {
		return o.compare(x, y, depth+1)
	})
}

// compareAtoms orders values by kind, and then atoms among themselves.
func (o *Order) compareAtoms(a, b Value) int {
	if a.Kind() != b.Kind() {
		return cmp.Compare(kindRank(a), kindRank(b))
	}
	switch x := a.(type) {
	case Int:
		return cmp.Compare(x, b.(Int))
	case *String:
		return o.compareText(x.Text, b.(*String).Text)
	case *ModelValue:
		return o.compareText(x.Name, b.(*ModelValue).Name)
	case Bool:
		return cmp.Compare(x.Hash().Hi, b.Hash().Hi)
	}
	return 0
}

func kindRank(v Value) int {
	if v.Kind() == ModelKind {
		return -1
	}
	return int(v.Kind())
}

func (o *Order) compareText(a, b string) int {
	if o != nil && a != b {
		// Ranks are negative, so a text that has none comes after.
		if c := cmp.Compare(o.ranks[a], o.ranks[b]); c != 0 {
			return c
		}
	}
	return strings.Compare(a, b)
}
