package value

import "slices"

// keyOf gives the order in which sets and functions are stored: integers ascend, and the rest go by hash.
func keyOf(v Value) Hash {
	if n, ok := v.(Int); ok {
		return Hash{intTag, uint64(n) ^ 1<<63}
	}
	return v.Hash()
}

// search returns where a key is among sorted members, or where it belongs.
func search(members []Value, key Hash) (int, bool) {
	lo, hi := 0, len(members)
	for lo < hi {
		mid := int(uint(lo+hi) >> 1)
		switch k := keyOf(members[mid]); {
		case k == key:
			return mid, true
		case k.less(key):
			lo = mid + 1
		default:
			hi = mid
		}
	}
	return lo, false
}

// scanLimit is the most names among which a scan beats a binary search.
const scanLimit = 12

// indexOf returns the index of v among sorted members, or -1.
func indexOf(members []Value, v Value) int {
	if len(members) <= scanLimit {
		switch v := v.(type) {
		case *String:
			return indexOfString(members, v)
		case *ModelValue:
			for i, member := range members {
				if m, ok := member.(*ModelValue); ok && m.hash == v.hash {
					return i
				}
			}
			return -1
		}
	}
	key := keyOf(v)
	if len(members) <= scanLimit && v.Kind() == FunctionKind {
		return indexOfFunction(members, key)
	}
	if i, ok := search(members, key); ok {
		return i
	}
	return -1
}

func indexOfFunction(members []Value, hash Hash) int {
	for i, member := range members {
		switch member := member.(type) {
		case *tuple:
			if member.hash == hash {
				return i
			}
		case *table:
			if member.hash == hash {
				return i
			}
		default:
			if member.Hash() == hash {
				return i
			}
		}
	}
	return -1
}

func indexOfString(members []Value, s *String) int {
	for i, member := range members {
		if m, ok := member.(*String); ok && m.hash == s.hash {
			return i
		}
	}
	return -1
}

// sortMembers sorts members in place, and values along with them unless it is nil. Of equal members
// it keeps the first. It returns how many are left.
func sortMembers(members, values []Value) int {
	if isSorted(members) {
		return len(members)
	}
	type entry struct {
		key   Hash
		index int
	}
	var fewEntries [flatLimit]entry
	entries := slices.Grow(fewEntries[:0], len(members))
	for i, member := range members {
		entries = append(entries, entry{keyOf(member), i})
	}
	slices.SortFunc(entries, func(a, b entry) int {
		switch {
		case a.key == b.key:
			return a.index - b.index
		case a.key.less(b.key):
			return -1
		}
		return 1
	})
	entries = slices.CompactFunc(entries, func(a, b entry) bool { return a.key == b.key })
	var fewValues [flatLimit]Value
	for _, list := range [2][]Value{members, values} {
		if list != nil {
			unsorted := append(fewValues[:0], list...)
			for i, e := range entries {
				list[i] = unsorted[e.index]
			}
			clear(list[len(entries):])
		}
	}
	return len(entries)
}

func isSorted(members []Value) bool {
	var previous Hash
	for i, member := range members {
		key := keyOf(member)
		if i > 0 && !previous.less(key) {
			return false
		}
		previous = key
	}
	return true
}

// merge walks two sorted lists together. It passes visit an index in each, or -1 for the list that
// lacks the member.
func merge(a, b []Value, visit func(i, j int)) {
	i, j := 0, 0
	for i < len(a) && j < len(b) {
		switch x, y := keyOf(a[i]), keyOf(b[j]); {
		case x == y:
			visit(i, j)
			i, j = i+1, j+1
		case x.less(y):
			visit(i, -1)
			i++
		default:
			visit(-1, j)
			j++
		}
	}
	for ; i < len(a); i++ {
		visit(i, -1)
	}
	for ; j < len(b); j++ {
		visit(-1, j)
	}
}
