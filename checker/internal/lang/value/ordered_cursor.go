package value

import "slices"

// Iterate returns a cursor over the members of Sorted. A large set of subsets or functions is generated in order until
// that has cost as much as listing it, since a search often ends at one of its first members, or never comes back.
func (o *Order) Iterate(s Value) Cursor {
	switch s := s.(type) {
	case *interval:
		return Iterate(s)
	case *symbolicSet:
		if s.ifListed() != nil || s.generated.Load() >= s.size().count {
			break
		}
		if next := o.generator(s); next != nil {
			return Cursor{generate: func() Value {
				s.generated.Add(1)
				return next()
			}}
		}
	}
	return Cursor{ready: o.Sorted(s)}
}

// generator returns nil for any set but a large one of subsets or functions.
func (o *Order) generator(s Value) generator {
	if symbolic, ok := s.(*symbolicSet); !ok || symbolic.size().atMost(keptListingLimit) || !symbolic.listable() {
		return nil
	}
	switch f := formOf(s).(type) {
	case powerSet:
		return subsetsInOrder(o.Sorted(f.of))
	case *functions:
		return f.generateIn(o)
	}
	return nil
}

// subsetsInOrder goes by size, and then by the first member that differs.
func subsetsInOrder(members []Value) generator {
	var chosen []int
	return func() Value {
		if len(chosen) > len(members) {
			return nil
		}
		subset := make([]Value, len(chosen))
		for i, index := range chosen {
			subset[i] = members[index]
		}
		i := len(chosen) - 1
		for i >= 0 && chosen[i] == len(members)-len(chosen)+i {
			i--
		}
		if i < 0 {
			chosen, i = append(chosen, 0), 0
			chosen[0] = -1
		}
		for chosen[i]++; i+1 < len(chosen); i++ {
			chosen[i+1] = chosen[i] + 1
		}
		return NewSet(subset)
	}
}

// generateIn is for a set that is Listable.
func (f *functions) generateIn(o *Order) generator {
	keys, build := functionsOn(f.domain)
	choices, places := make([][]Value, len(keys)), make([]int, len(keys))
	for i := range keys {
		choices[i], places[i] = o.Sorted(f.factor(i)), i
	}
	slices.SortFunc(places, func(i, j int) int { return o.Compare(keys[j], keys[i]) }) // the last key changes fastest
	next, total := 0, int(f.measure().count)
	return func() Value {
		if next == total {
			return nil
		}
		values, rest := make([]Value, len(keys)), next
		for _, i := range places {
			values[i], rest = choices[i][rest%len(choices[i])], rest/len(choices[i])
		}
		next++
		return build(values)
	}
}
