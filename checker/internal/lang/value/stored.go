package value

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
