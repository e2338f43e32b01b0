package value

// Draw returns a member of a finite set, each with the same chance; below(n) draws from 0..n-1.
// Intervals, subsets, functions, records and tuples are drawn part by part, so their sets need not be listable.
func Draw(s Value, below func(n int) int) Value {
	if sizeOf(s).isEmpty() {
		Fail("cannot draw a member of the empty set")
	}
	if lo, _, ok := Bounds(s); ok {
		return NewInt(lo + int64(below(Cardinality(s))))
	}
	switch f := formOf(s).(type) {
	case powerSet:
		var chosen []Value
		for _, member := range Elements(f.of) {
			if below(2) == 1 {
				chosen = append(chosen, member)
			}
		}
		return NewSet(chosen)
	case *functions:
		keys, build := functionsOn(f.domain)
		values := make([]Value, len(keys))
		for i := range values {
			values[i] = Draw(f.factor(i), below)
		}
		return build(values)
	}
	members := Elements(s)
	return members[below(len(members))]
}
