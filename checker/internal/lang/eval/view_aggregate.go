package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// An aggregate makes a loop's result from what its body gave for each member.
type aggregate interface {
	// put replaces what a member gave; nil is for one that is not in the source. A member comes at most once
	// between two results.
	put(m *Machine, member, gave value.Value)
	result(m *Machine, source value.Value) value.Value
}

// A ledger holds what each member last gave.
type ledger map[value.Hash]value.Value

// swap returns what the member gave before.
func (l ledger) swap(member, gave value.Value) (before value.Value) {
	hash := member.Hash()
	if before = l[hash]; gave != nil {
		l[hash] = gave
	} else if before != nil {
		delete(l, hash)
	}
	return before
}

// A count is of the members that gave one truth value: the counterexamples of \A, or the witnesses of \E.
type count struct {
	of      bool
	members ledger
	finish  func(n int) value.Value
}

func counting(of bool, finish func(n int) value.Value) func() aggregate {
	return func() aggregate { return &count{of, ledger{}, finish} }
}

func (a *count) put(_ *Machine, member, gave value.Value) {
	if gave != nil && value.AsBool(gave) == a.of {
		a.members.swap(member, gave)
	} else if len(a.members) > 0 {
		a.members.swap(member, nil)
	}
}

func (a *count) result(*Machine, value.Value) value.Value { return a.finish(len(a.members)) }

// A subset holds the members that gave TRUE. It adds them in bulk, which is far cheaper when there are many.
type subset struct {
	set   value.Value
	added []value.Value // none is removed before the next result
}

func newSubset() aggregate { return &subset{set: value.EmptySet} }

func (a *subset) put(_ *Machine, member, gave value.Value) {
	if gave != nil && value.AsBool(gave) {
		a.added = append(a.added, member)
	} else {
		a.set = value.Remove(a.set, member)
	}
}

func (a *subset) result(*Machine, value.Value) value.Value {
	if len(a.added) == 1 {
		a.set, a.added = value.Add(a.set, a.added[0]), a.added[:0]
	} else if len(a.added) > 1 {
		a.set, a.added = value.Union(a.set, value.NewSet(a.added)), nil
	}
	return a.set
}

// An image is the set of what the members gave or, flattened, its union.
type image struct {
	subset
	flattened bool
	gave      ledger
	counts    map[value.Hash]int // how many members give each value of the set
}

func imaging(flattened bool) func() aggregate {
	return func() aggregate {
		return &image{subset{set: value.EmptySet}, flattened, ledger{}, map[value.Hash]int{}}
	}
}

func (a *image) put(m *Machine, member, gave value.Value) {
	if gave != nil && (!value.IsStored(gave) || a.flattened && (gave.Kind() != value.SetKind || !value.Listable(gave))) {
		value.Fail("a view cannot hold this")
	}
	before := a.gave.swap(member, gave)
	if !a.flattened {
		a.replace(m, before, gave)
		return
	}
	value.Diff(orEmpty(before), orEmpty(gave), func(_, before, after value.Value) {
		m.work++
		a.replace(m, before, after)
	})
}

func orEmpty(set value.Value) value.Value {
	if set == nil {
		return value.EmptySet
	}
	return set
}

func (a *image) replace(m *Machine, before, after value.Value) {
	if after != nil {
		hash := after.Hash()
		if a.counts[hash]++; a.counts[hash] == 1 {
			a.subset.put(m, after, value.True)
		}
	}
	if before != nil {
		hash := before.Hash()
		if a.counts[hash]--; a.counts[hash] == 0 {
			delete(a.counts, hash)
			a.subset.put(m, before, nil)
		}
	}
}

// An injection says whether no two members gave the same.
type injection struct{ *image }

func newInjection() aggregate { return injection{imaging(false)().(*image)} }

func (a injection) result(*Machine, value.Value) value.Value {
	a.added = a.added[:0]
	return value.NewBool(len(a.counts) == len(a.gave))
}

// A mapping is the function from each member to what it gave.
type mapping struct {
	function     value.Value // nil until the first result, which is built in bulk
	keys, values []value.Value
}

func newMapping() aggregate { return new(mapping) }

func (a *mapping) put(_ *Machine, member, gave value.Value) {
	switch {
	case a.function == nil:
		a.keys, a.values = append(a.keys, member), append(a.values, gave)
	case gave == nil:
		a.function = value.Delete(a.function, member)
	default:
		a.function = value.Put(a.function, member, gave)
	}
}

func (a *mapping) result(*Machine, value.Value) value.Value {
	if a.function == nil {
		*a = mapping{function: value.NewFunction(a.keys, a.values)}
	}
	return a.function
}

// A selection is the sequence of the items that gave TRUE. A change at its end costs little, and another its length.
type selection struct {
	indices  []int
	sequence value.Value
	valid    int // how many items of sequence are still right
}

func newSelection() aggregate { return &selection{sequence: value.EmptyTuple} }

func (a *selection) put(_ *Machine, member, gave value.Value) {
	key, _ := member.(value.Int) // no index is 0
	index := int(key)
	at, was := slices.BinarySearch(a.indices, index)
	switch is := gave != nil && value.AsBool(gave); {
	case is && !was:
		a.indices = slices.Insert(a.indices, at, index)
	case was && !is:
		a.indices = slices.Delete(a.indices, at, at+1)
	case !is:
		return
	}
	a.valid = min(a.valid, at)
}

func (a *selection) result(m *Machine, source value.Value) value.Value {
	if !value.IsSequence(source) {
		value.Fail("only a sequence has a selection")
	}
	items := make([]value.Value, 0, len(a.indices)-a.valid)
	for _, index := range a.indices[a.valid:] {
		items = append(items, value.At(source, index))
	}
	m.work += uint64(len(items))
	a.sequence, a.valid = value.Concat(value.SubSeq(a.sequence, 1, a.valid), value.NewTuple(items)), len(a.indices)
	return a.sequence
}

// A sum is of what the members gave.
type sum struct {
	total int64
	gave  ledger
}

func newSum() aggregate { return &sum{gave: ledger{}} }

func (a *sum) put(_ *Machine, member, gave value.Value) {
	if before := a.gave.swap(member, gave); before != nil {
		a.total = stdlib.Subtract(a.total, value.AsInt(before))
	}
	if gave != nil {
		a.total = stdlib.Add(a.total, value.AsInt(gave))
	}
}

func (a *sum) result(*Machine, value.Value) value.Value { return value.NewInt(a.total) }

// A grouping is the index of a join: the function from each bucket to the members that gave it. A member
// that gave FALSE is in none. The index always has anyBucket.
type grouping struct {
	gave  ledger
	index value.Value                   // nil until the first result, which is built in bulk
	first map[value.Value][]value.Value // by bucket, until then
}

func newGrouping() aggregate {
	return &grouping{gave: ledger{}, first: map[value.Value][]value.Value{anyBucket: nil}}
}

func (a *grouping) put(_ *Machine, member, bucket value.Value) {
	if bucket == value.False {
		bucket = nil
	}
	before := a.gave.swap(member, bucket)
	switch {
	case before == bucket:
		return
	case a.index == nil:
		a.first[bucket] = append(a.first[bucket], member)
		return
	}
	if before != nil {
		if rest := value.Remove(value.Apply(a.index, before), member); value.Breadth(rest) > 0 || before == anyBucket {
			a.index = value.Put(a.index, before, rest)
		} else {
			a.index = value.Delete(a.index, before)
		}
	}
	if bucket != nil {
		members, _ := value.Lookup(a.index, bucket)
		a.index = value.Put(a.index, bucket, value.Add(orEmpty(members), member))
	}
}

func (a *grouping) result(*Machine, value.Value) value.Value {
	if a.index == nil {
		var buckets, sets []value.Value
		for bucket, members := range a.first {
			buckets, sets = append(buckets, bucket), append(sets, value.NewSet(members))
		}
		a.index, a.first = value.NewFunction(buckets, sets), nil
	}
	return a.index
}
