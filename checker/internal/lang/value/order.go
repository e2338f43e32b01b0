package value

import (
	"cmp"
	"slices"
	"strings"
)

// Order is TLC's order of values, which decides CHOOSE and how values are printed. Sets and functions
// go by size first. A nil *Order has seen no names.
type Order struct{ ranks map[uint64]int } // by half of the hash of a string or a model value

// NewOrder takes strings and names of model values in the order in which TLC would first see them.
// All others come after those, by their text.
func NewOrder(seen []string) *Order {
	o := &Order{make(map[uint64]int, 2*len(seen))}
	for i, text := range slices.Backward(seen) {
		o.ranks[hashText(text, stringTag).Lo], o.ranks[hashText(text, modelTag).Lo] = i-len(seen), i-len(seen)
	}
	return o
}

// sortedMembers is a set's memory of the last order that it was sorted in.
type sortedMembers struct {
	order   *Order
	members []Value
	places  []uint8 // where each of members is stored; nil until the set is the domain of a function that is compared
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
		if listed.len() <= 1 || listed.root == nil && areIntegers(listed.members) {
			return listed.elements()
		}
		if known := listed.sorted.Load(); known != nil && known.order == o {
			return known.members
		}
	}
	members := Elements(s)
	compare := func(a, b Value) int { return o.compare(a, b, depth+1) }
	if next := o.generator(s); next != nil {
		members = make([]Value, len(members))
		for i := range members {
			members[i] = next()
		}
	} else if !slices.IsSortedFunc(members, compare) {
		members = slices.Clip(slices.Clone(members))
		slices.SortFunc(members, compare)
	}
	if listed != nil {
		listed.sorted.Store(&sortedMembers{order: o, members: members})
	}
	return members
}

func areIntegers(values []Value) bool {
	for _, v := range values {
		if _, ok := v.(Int); !ok {
			return false
		}
	}
	return true
}

// Least returns the first of Sorted, for a set that has a member.
func (o *Order) Least(s Value) Value {
	if listed, ok := s.(*set); ok && listed.root == nil {
		return slices.MinFunc(listed.members, o.Compare)
	}
	members := o.Iterate(s)
	least, _ := members.Next()
	return least
}

// places returns the indices of the members of a flat set, in order.
func (o *Order) places(s *set, depth int) []uint8 {
	if known := s.sorted.Load(); known != nil && known.order == o && known.places != nil {
		return known.places
	}
	found := &sortedMembers{order: o, members: o.sorted(s, depth)}
	for _, member := range found.members {
		found.places = append(found.places, uint8(indexOf(s.members, member)))
	}
	s.sorted.Store(found)
	return found.places
}

func (o *Order) compare(a, b Value, depth int) int {
	if a == b {
		return 0
	}
	checkDepth(depth)
	switch x := a.(type) {
	case Int:
		if y, ok := b.(Int); ok {
			return cmp.Compare(x, y)
		}
	case *tuple:
		if y, ok := b.(*tuple); ok {
			c := cmp.Compare(len(x.items), len(y.items))
			for i := 0; c == 0 && i < len(x.items) && x.hash != y.hash; i++ {
				c = o.compare(x.items[i], y.items[i], depth+1)
			}
			return c
		}
	case *table:
		if y, ok := b.(*table); ok && x.root == nil && x.hash != y.hash && x.domain.hash == y.domain.hash {
			for _, i := range o.places(x.domain, depth) {
				if c := o.compare(x.values[i], y.values[i], depth+1); c != 0 {
					return c
				}
			}
			return 0
		}
	}
	return o.compareByKind(a, b, depth)
}

func (o *Order) compareByKind(a, b Value, depth int) int {
	if a.Kind() != b.Kind() || a.Kind() < FunctionKind {
		return o.compareAtoms(a, b)
	}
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
		return o.compareText(x.Text, b.(*String).Text, x.hash, b.(*String).hash)
	case *ModelValue:
		return o.compareText(x.Name, b.(*ModelValue).Name, x.hash, b.(*ModelValue).hash)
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

func (o *Order) compareText(a, b string, ofA, ofB Hash) int {
	if o != nil && ofA != ofB {
		// Ranks are negative, so a text that has none comes after.
		if c := cmp.Compare(o.ranks[ofA.Lo], o.ranks[ofB.Lo]); c != 0 {
			return c
		}
	}
	return strings.Compare(a, b)
}
