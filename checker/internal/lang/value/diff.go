package value

// Diff reports how two sets or two functions differ. For sets, key is a member of just one, and is
// passed again as before or after. For functions, before or after is nil where the key is missing.
// The cost follows the difference if one value was made from the other. Values that cannot be listed
// may be reported although they are equal.
func Diff(old, next Value, changed func(key, before, after Value)) {
	switch {
	case old == next:
	case old.Kind() == SetKind && next.Kind() == SetKind:
		diffSets(old, next, changed)
	case IsSequence(old) && IsSequence(next) && !isTable(old) && !isTable(next):
		m, n := Len(old), Len(next)
		diffItems(old, next, 1, min(m, n), changed)
		for i := n + 1; i <= m; i++ {
			changed(NewInt(int64(i)), At(old, i), nil)
		}
		for i := m + 1; i <= n; i++ {
			changed(NewInt(int64(i)), nil, At(next, i))
		}
	default:
		a, b := asTable(old), asTable(next)
		if a.root == nil && b.root == nil {
			diffLists(a.domain.members, a.values, b.domain.members, b.values, changed)
		} else {
			diffTries(a.asTrie(), b.asTrie(), true, changed)
		}
	}
}

func isTable(v Value) bool {
	_, ok := v.(*table)
	return ok
}

func diffSets(old, next Value, changed func(key, before, after Value)) {
	x, oldIsInterval := old.(*interval)
	y, nextIsInterval := next.(*interval)
	if oldIsInterval && nextIsInterval {
		x.eachOutside(y, func(v Value) { changed(v, v, nil) })
		y.eachOutside(x, func(v Value) { changed(v, nil, v) })
		return
	}
	switch a, b := exactlyListed(old), exactlyListed(next); {
	case a == nil || b == nil:
		for _, v := range Elements(Minus(old, next)) {
			changed(v, v, nil)
		}
		for _, v := range Elements(Minus(next, old)) {
			changed(v, nil, v)
		}
	case a.root == nil && b.root == nil:
		diffLists(a.members, a.members, b.members, b.members, changed)
	default:
		diffTries(a.asTrie(), b.asTrie(), false, changed)
	}
}

func (r *interval) eachOutside(o *interval, visit func(Value)) {
	if r.lo < o.lo {
		for _, v := range Elements(Interval(r.lo, min(r.hi, o.lo-1))) {
			visit(v)
		}
	}
	if r.hi > o.hi {
		for _, v := range Elements(Interval(max(r.lo, o.hi+1), r.hi)) {
			visit(v)
		}
	}
}

// diffItems halves a stretch of two sequences until its hashes agree or it is short.
func diffItems(a, b Value, from, to int, changed func(key, before, after Value)) {
	if to-from < 2*flatLimit {
		for i := from; i <= to; i++ {
			if x, y := At(a, i), At(b, i); differ(x, y) {
				changed(NewInt(int64(i)), x, y)
			}
		}
	} else if differ(SubSeq(a, from, to), SubSeq(b, from, to)) {
		middle := (from + to) / 2
		diffItems(a, b, from, middle, changed)
		diffItems(a, b, middle+1, to, changed)
	}
}

func differ(a, b Value) bool { return a != b && a.Hash() != b.Hash() }

func diffLists(aKeys, aValues, bKeys, bValues []Value, changed func(key, before, after Value)) {
	// What the lists share at either end is passed over by identity, which spares fetching each key's hash.
	isShared := func(i, j int) bool { return aKeys[i] == bKeys[j] && aValues[i] == bValues[j] }
	start, aEnd, bEnd := 0, len(aKeys), len(bKeys)
	for start < min(aEnd, bEnd) && isShared(start, start) {
		start++
	}
	for start < min(aEnd, bEnd) && isShared(aEnd-1, bEnd-1) {
		aEnd, bEnd = aEnd-1, bEnd-1
	}
	aKeys, aValues, bKeys, bValues = aKeys[start:aEnd], aValues[start:aEnd], bKeys[start:bEnd], bValues[start:bEnd]
	merge(aKeys, bKeys, func(i, j int) {
		switch {
		case j < 0:
			changed(aKeys[i], aValues[i], nil)
		case i < 0:
			changed(bKeys[j], nil, bValues[j])
		case differ(aValues[i], bValues[j]):
			changed(aKeys[i], aValues[i], bValues[j])
		}
	})
}

// diffTries reports in the order of keyOf, and skips the nodes that the tries share.
func diffTries(a, b *trie, withValues bool, changed func(key, before, after Value)) {
	if a == b {
		return
	}
	if a != nil && b != nil && a.kids != nil && b.kids != nil {
		if a.shift == b.shift && a.start == b.start {
			for digit, kid := range a.kids {
				if kid != b.kids[digit] {
					diffTries(kid, b.kids[digit], withValues, changed)
				}
			}
			return
		}
		upper := a
		if b.shift > a.shift {
			upper = b
		}
		if upper.covers(a.start) && upper.covers(b.start) {
			for digit := range uint64(fanOut) {
				diffTries(a.partUnder(upper, digit), b.partUnder(upper, digit), withValues, changed)
			}
			return
		}
	}
	aKeys, aValues := a.flatten(withValues)
	bKeys, bValues := b.flatten(withValues)
	if !withValues {
		aValues, bValues = aKeys, bKeys
	}
	diffLists(aKeys, aValues, bKeys, bValues, changed)
}

// partUnder returns the part of a fork that falls under one digit of a fork that covers it.
func (t *trie) partUnder(upper *trie, digit uint64) *trie {
	switch {
	case t.shift == upper.shift:
		return t.kids[digit]
	case upper.digit(t.start) == digit:
		return t
	}
	return nil
}
