package value

// An Outline is what the rule of a symbolic set says of every member, without listing any. At most one of Among,
// Domain and Parts is set.
type Outline struct {
	Among  []Value // it is in one of these sets
	Domain Value   // it is a function on this set
	Parts  Value   // it is a set or a sequence of members of this set

	functions *functions
}

// OutlineOf returns the outline of s, which is empty if s has no such rule.
func OutlineOf(s Value) Outline {
	symbolic, ok := s.(*symbolicSet)
	if !ok {
		return Outline{}
	}
	switch f := symbolic.form.(type) {
	case *union:
		return Outline{Among: append([]Value{f.listed}, f.parts...)}
	case *filtered:
		return Outline{Among: []Value{f.from}}
	case difference:
		return Outline{Among: []Value{f.from}}
	case intersection:
		return Outline{Among: []Value{f.a}}
	case *functions:
		return Outline{Domain: f.domain, functions: f}
	case powerSet:
		return Outline{Parts: f.of}
	case sequences:
		return Outline{Parts: f.of}
	}
	return Outline{}
}

// At returns the set that holds a member's value for the i-th of Elements(o.Domain).
func (o Outline) At(i int) Value { return o.functions.factor(i) }
