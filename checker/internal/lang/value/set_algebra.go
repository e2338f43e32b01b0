package value

// Has is TLA+'s \in, with a value of the wrong kind simply absent.
func Has(s, v Value) bool {
	switch s := s.(type) {
	case *set:
		return s.has(v)
	case *interval:
		n, ok := v.(Int)
		return ok && s.lo <= int64(n) && int64(n) <= s.hi
	case *symbolicSet:
		if listed := s.ifListed(); listed != nil && !isUnlisted(v) {
			return listed.has(v)
		}
		return s.form.has(v)
	}
	failKind("a set", s)
	return false
}

// Contains is TLA+'s \in. As in TLC, it fails if v can be compared with no member.
func Contains(s, v Value) bool {
	if Has(s, v) {
		return true
	}
	if !canBeMember(s, v) {
		Fail("cannot compare %s with the members of %s", Describe(v), brief(s))
	}
	return false
}

func canBeMember(s, v Value) bool {
	listed, ok := s.(*set)
	if !ok {
		sample := sampleOfKind(s)
		return sample == nil || canCompare(sample, v)
	}
	if len(listed.members) > 0 && canCompare(listed.members[0], v) {
		return true
	}
	members := Iterate(listed)
	for member, ok := members.Next(); ok; member, ok = members.Next() {
		if canCompare(member, v) {
			return true
		}
	}
	return listed.len() == 0
}

func mustBeSets(values ...Value) {
	for _, v := range values {
		if v.Kind() != SetKind {
			failKind("a set", v)
		}
	}
}

// cheaplyListed returns a set as a *set if that takes little or no work, and otherwise nil.
func cheaplyListed(s Value) *set {
	switch s := s.(type) {
	case *set:
		return s
	case *interval:
		if s.len() <= flatLimit {
			return s.listed()
		}
		return nil
	case *symbolicSet:
		return s.ifListed()
	}
	failKind("a set", s)
	return nil
}

// listedIfSmaller returns s as a *set if listing it beats walking the other set, and otherwise nil.
func listedIfSmaller(s Value, other *set) *set {
	if other.root != nil && Listable(s) && Cardinality(s) < other.len() {
		return exactlyListed(s)
	}
	return nil
}

// Add returns s \cup {v}.
func Add(s, v Value) Value {
	if listed := cheaplyListed(s); listed != nil && !isUnlisted(v) && !IsVague(v) {
		return listed.add(v)
	}
	return Union(s, NewSet([]Value{v}))
}

// Remove returns s \ {v}.
func Remove(s, v Value) Value {
	if listed := cheaplyListed(s); listed != nil && !IsVague(v) {
		return listed.remove(v)
	}
	return Minus(s, NewSet([]Value{v}))
}

// Union returns a \cup b.
func Union(a, b Value) Value {
	switch x, y := cheaplyListed(a), cheaplyListed(b); {
	case x != nil && y != nil:
		return x.union(y)
	case x != nil:
		return newUnion(x, []Value{b})
	case y != nil:
		return newUnion(y, []Value{a})
	}
	return newUnion(emptySet, []Value{a, b})
}

// Intersect returns a \cap b.
func Intersect(a, b Value) Value {
	x, y := cheaplyListed(a), cheaplyListed(b)
	if x == nil && y == nil {
		return newIntersection(a, b)
	}
	if x == nil {
		x, y, b = y, nil, a
	}
	if y == nil {
		if y = listedIfSmaller(b, x); y == nil {
			return x.filter(b, true)
		}
	}
	if x.len() > y.len() {
		x, y = y, x
	}
	if x.isAkinTo(y) {
		return x.minus(x.minus(y))
	}
	return x.filter(y, true)
}

// Minus returns a \ b.
func Minus(a, b Value) Value {
	x, y := cheaplyListed(a), cheaplyListed(b)
	if x == nil {
		return newDifference(a, b)
	}
	if y == nil {
		if y = listedIfSmaller(b, x); y == nil {
			return x.filter(b, false)
		}
	}
	return x.minus(y)
}

// bulkRatio is how many times larger a set must be for single edits to beat building it anew.
const bulkRatio = 8

// isAkinTo reports whether two sets are large and of like size. One has then often grown from the
// other, and a walk over both skips what they share.
func (s *set) isAkinTo(o *set) bool {
	return s.root != nil && o.root != nil && s.len() < bulkRatio*o.len() && o.len() < bulkRatio*s.len()
}

func (s *set) union(o *set) *set {
	if s.len() < o.len() {
		s, o = o, s
	}
	if s.isAkinTo(o) {
		o = o.minus(s)
	}
	if o.len() <= 1 || s.root != nil && o.len()*bulkRatio <= s.len() {
		for _, member := range o.elements() {
			s = s.add(member)
		}
		return s
	}
	a, b, sum := s.elements(), o.elements(), s.sum
	members := make([]Value, 0, len(a)+len(b))
	merge(a, b, func(i, j int) {
		if i >= 0 {
			members = append(members, a[i])
		} else {
			members, sum = append(members, b[j]), sum.plus(memberTerm(b[j]))
		}
	})
	if len(members) == len(a) {
		return s
	}
	return setOfSum(sum, members)
}

func (s *set) minus(o *set) *set {
	switch {
	case s.isAkinTo(o):
		var kept []Value
		diffTries(s.root, o.root, false, func(member, before, _ Value) {
			if before != nil {
				kept = append(kept, member)
			}
		})
		return setOfSorted(kept)
	case o.len() <= 1 || s.root != nil && o.len()*bulkRatio <= s.len():
		for _, member := range o.elements() {
			s = s.remove(member)
		}
		return s
	}
	return s.filter(o, false)
}
