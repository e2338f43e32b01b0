package value

// SubsetEq is a \subseteq b. It fails only if that cannot be decided.
func SubsetEq(a, b Value) bool {
	mustBeSets(a, b)
	result := subset(a, b, 0)
	if result == undecided {
		failTooLarge("cannot decide whether %s is a subset of %s", brief(a), brief(b))
	}
	return result == yes
}

func subset(a, b Value, depth int) answer {
	checkDepth(depth)
	if r, ok := a.(*interval); ok {
		if _, isInterval := b.(*interval); isInterval || b == Nat || b == Ints {
			return answerOf(Has(b, NewInt(r.lo)) && Has(b, NewInt(r.hi)))
		}
	} else if listed := cheaplyListed(a); listed != nil {
		return answerOf(listed.isSubsetOf(b))
	}
	if fingerprint(a) == fingerprint(b) {
		return yes
	}
	if result := subsetByForm(a, b, depth+1); result != undecided {
		return result
	}
	if Listable(a) {
		return everyMember(a, func(v Value) answer {
			if members, ok := formOf(b).(literal); ok {
				return members.holds(v, depth)
			}
			return answerOf(Has(b, v))
		})
	}
	n, x, y := sizeOf(a), sampleOfKind(a), sampleOfKind(b)
	if n.exceeds(sizeOf(b)) || n.isInhabited() && x != nil && y != nil && x.Kind() != y.Kind() {
		return no
	}
	if n.atMost(MaxGenerated) {
		return everyMember(a, func(v Value) answer { return answerOf(Has(b, v)) })
	}
	return undecided
}

func everyMember(s Value, test func(Value) answer) answer {
	result, members := yes, Iterate(s)
	for v, ok := members.Next(); ok && result != no; v, ok = members.Next() {
		result = result.and(test(v))
	}
	return result
}

func (s *set) isSubsetOf(b Value) bool {
	if o, ok := b.(*set); ok {
		switch {
		case s.len() >= o.len():
			return s.hash == o.hash
		case s.isAkinTo(o):
			return s.minus(o).len() == 0
		}
	}
	if s.root != nil {
		return newInclusion(b).ofTrie(s.root, false)
	}
	return allIn(s.members, b)
}

// subsetByForm decides from the rules that define the sets, where that is possible.
func subsetByForm(a, b Value, depth int) answer {
	if result := subsetOfLikeForm(a, b, depth); result != undecided {
		return result
	}
	switch f := formOf(a).(type) {
	case *union:
		result := subset(f.listed, b, depth)
		for _, part := range f.parts {
			result = result.and(subset(part, b, depth))
		}
		return result
	case *filtered:
		if !Listable(f.from) && subset(f.from, b, depth) == yes {
			return yes
		}
	case difference:
		if !Listable(f.from) && subset(f.from, b, depth) == yes {
			return yes
		}
	case intersection:
		if !Listable(a) && (subset(f.a, b, depth) == yes || subset(f.b, b, depth) == yes) {
			return yes
		}
	}
	if Listable(a) {
		return undecided
	}
	switch g := formOf(b).(type) {
	case *union:
		rest := Minus(a, g.listed)
		for _, part := range g.parts {
			if result := subset(rest, part, depth); result == yes || len(g.parts) == 1 {
				return result
			}
		}
	case intersection:
		return subset(a, g.a, depth).and(subset(a, g.b, depth))
	case difference:
		apart := undecided
		if Listable(g.without) {
			apart = everyMember(g.without, func(v Value) answer { return answerOf(!Has(a, v)) })
		}
		return apart.and(subset(a, g.from, depth))
	case *filtered:
		return undecided.and(subset(a, g.from, depth))
	}
	return undecided
}

func subsetOfLikeForm(a, b Value, depth int) answer {
	switch f := formOf(a).(type) {
	case builtin:
		if g, ok := formOf(b).(builtin); ok {
			return answerOf(f == g || f == naturals && g == integers)
		}
	case powerSet:
		if g, ok := formOf(b).(powerSet); ok {
			return subset(f.of, g.of, depth)
		}
	case sequences:
		switch g := formOf(b).(type) {
		case sequences:
			return subset(f.of, g.of, depth)
		case *functions:
			if sizeOf(f.of).isInhabited() {
				return no // sequences have many domains
			}
		}
	case *functions:
		if sizeOf(a).isInhabited() {
			return f.subsetOf(formOf(b), depth)
		}
	}
	return undecided
}

// subsetOf takes f to have a member.
func (f *functions) subsetOf(other form, depth int) answer {
	var g *functions
	switch other := other.(type) {
	case *functions:
		g = other
	case sequences:
		n := sizeOf(f.domain)
		if n.class != counted {
			return undecided
		}
		g = &functions{domain: Interval(1, n.count), codomain: other.of}
	default:
		return undecided
	}
	result := same(f.domain, g.domain, depth)
	if result != yes || sizeOf(f.domain).isEmpty() {
		return result
	}
	for i := range max(len(f.factors), len(g.factors), 1) {
		result = result.and(subset(f.factor(i), g.factor(i), depth))
	}
	if result == no && !sizeOf(f.domain).isInhabited() {
		return undecided
	}
	return result
}
