package value

func allIn(values []Value, s Value) bool {
	for _, v := range values {
		if !Has(s, v) {
			return false
		}
	}
	return true
}

// allValuesIn reports whether a function maps every key into s.
func allValuesIn(f, s Value) bool { return allIn(valuesOf(f), s) }

func (t *trie) allIn(s Value, _ bool) bool {
	return t.eachLeaf(func(leaf *trie) bool { return allIn(leaf.members, s) })
}
