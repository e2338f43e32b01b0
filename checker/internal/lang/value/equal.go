package value

// answer is the outcome of a question about values that may be too large to settle it.
type answer uint8

const (
	no answer = iota
	undecided
	yes
)

func answerOf(b bool) answer {
	if b {
		return yes
	}
	return no
}

func (a answer) and(b answer) answer { return min(a, b) }

// Equal is TLA+'s =. As in TLC, it fails on values of different kinds unless one is a model value.
func Equal(a, b Value) bool {
	if Same(a, b) {
		return true
	}
	if !canCompare(a, b) {
		Fail("cannot compare %s with %s", Describe(a), Describe(b))
	}
	return false
}

func canCompare(a, b Value) bool {
	x, aIsModel := a.(*ModelValue)
	y, bIsModel := b.(*ModelValue)
	switch {
	case aIsModel && x.typeLetter() == 0, bIsModel && y.typeLetter() == 0:
		return true
	case aIsModel && bIsModel:
		return x.typeLetter() == y.typeLetter()
	}
	return a.Kind() == b.Kind()
}

// Same is Equal with values of different kinds unequal. It fails only where equality cannot be decided.
func Same(a, b Value) bool {
	switch x := a.(type) {
	case Int:
		y, ok := b.(Int)
		return ok && x == y
	case *String:
		y, ok := b.(*String)
		return ok && x.hash == y.hash
	case *ModelValue:
		y, ok := b.(*ModelValue)
		return ok && x.hash == y.hash
	}
	result := same(a, b, 0)
	if result == undecided {
		failTooLarge("cannot decide whether %s equals %s", brief(a), brief(b))
	}
	return result == yes
}

func same(a, b Value, depth int) answer {
	kind := a.Kind()
	if kind != b.Kind() {
		return no
	}
	if kind == SetKind && (isUnlisted(a) || isUnlisted(b)) {
		return sameSets(a, b, depth)
	}
	x, y := a.Hash(), b.Hash()
	switch {
	case x == y:
		return yes
	case !x.vague() && !y.vague():
		return no
	case kind == SetKind:
		return sameSets(a, b, depth)
	}
	return sameFunctions(a, b, depth)
}

func sameSets(a, b Value, depth int) answer {
	if a == b {
		return yes
	}
	x, y := sizeOf(a), sizeOf(b)
	if x.exceeds(y) || y.exceeds(x) {
		return no
	}
	forward := subset(a, b, depth+1)
	if forward == no {
		return no
	}
	if x.class == counted && x == y {
		// Between sets of one size, either inclusion settles it.
		if forward == yes {
			return yes
		}
		return subset(b, a, depth+1)
	}
	return forward.and(subset(b, a, depth+1))
}

func sameFunctions(f, g Value, depth int) answer {
	checkDepth(depth)
	result := same(Domain(f), Domain(g), depth+1)
	if result != yes {
		return result
	}
	keys := Domain(f)
	if !Listable(keys) {
		keys, result = keysThatMayDiffer(f, g)
	}
	for _, key := range Elements(keys) {
		if result = result.and(same(Apply(f, key), Apply(g, key), depth+1)); result == no {
			break
		}
	}
	return result
}
