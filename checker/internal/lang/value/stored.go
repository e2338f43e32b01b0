package value

import "slices"

// IsStored reports whether v is held as it is, and not as a rule. Its hash is then exact and costs
// nothing, and a Diff with a value that was made from it costs what differs.
func IsStored(v Value) bool {
	switch v := v.(type) {
	case Bool, Int, *String, *ModelValue, *set, *interval:
		return true
	case *table:
		return !v.hash.vague()
	case *tuple:
		return !v.hash.vague()
	case *vector:
		return !v.hash.vague()
	}
	return false
}

// Breadth returns the number of members or keys of a value that IsStored, and 0 for any other.
func Breadth(v Value) int {
	switch v := v.(type) {
	case *set:
		return v.len()
	case *interval:
		return int(v.len())
	case *table, *tuple, *vector:
		if IsStored(v) {
			return Size(v)
		}
	}
	return 0
}

// Extremes returns the least and the greatest member of a set of integers that IsStored, without going through it.
// Of a large set it looks only at the two ends.
func Extremes(s Value) (least, greatest int64, ok bool) {
	listed, isListed := s.(*set)
	if !isListed || listed.len() == 0 {
		return Bounds(s)
	}
	ends := listed.members
	if listed.root != nil {
		ends = []Value{listed.root.firstLeaf(0).members[0], listed.root.lastMember()}
	}
	if slices.ContainsFunc(ends, func(v Value) bool { return v.Kind() != IntKind }) {
		return 0, 0, false
	}
	return AsInt(ends[0]), AsInt(ends[len(ends)-1]), true
}
