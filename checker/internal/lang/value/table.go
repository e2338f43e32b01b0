package value

import "slices"

// table is a record, or any function that was not made as a sequence. A large one may still come to
// have the domain 1..n, since filling the last gap must not cost a conversion.
type table struct {
	hash, sum Hash
	domain    *set
	values    []Value // one for each of domain.members, if the domain is flat
	root      *trie   // otherwise
}

func (*table) Kind() Kind   { return FunctionKind }
func (t *table) Hash() Hash { return t.hash }

// newTable takes the domain's elements as keys, and a value for each.
func newTable(domain *set, keys, values []Value) *table {
	return new(table).holding(domain, keys, values)
}

func (t *table) holding(domain *set, keys, values []Value) *table {
	t.domain = domain
	vague := false
	for i, v := range values {
		h := v.Hash()
		t.sum = t.sum.plus(pairTerm(keys[i], h))
		vague = vague || h.vague()
	}
	t.hash = sealFunction(t.sum, vague)
	if domain.root == nil {
		t.values = values
	} else {
		t.root = buildTrie(keys, values)
	}
	return t
}

func (t *table) lookup(key Value) Value {
	if t.root == nil {
		if i := t.domain.indexOfKey(key); i >= 0 {
			return t.values[i]
		}
	} else if leaf, i := t.root.find(keyOf(key)); leaf != nil {
		return leaf.values[i]
	}
	if IsVague(key) {
		if key = t.domain.equalMember(key); key != nil {
			return t.lookup(key)
		}
	}
	return nil
}

func (t *table) asTrie() *trie {
	if t.root == nil {
		return newLeaf(t.domain.members, t.values)
	}
	return t.root
}

// edited completes next, in which the value of key has gone from before to after. Either may be nil.
func (t *table) edited(next *table, key, before, after Value) Value {
	if next.root == nil && next.domain != t.domain && next.domain.isOneToN() {
		return NewTuple(next.values)
	}
	next.sum = t.sum
	mayBeVague := t.hash.vague()
	if before != nil {
		next.sum = next.sum.minus(pairTerm(key, before.Hash()))
	}
	if after != nil {
		h := after.Hash()
		next.sum = next.sum.plus(pairTerm(key, h))
		mayBeVague = mayBeVague || h.vague()
	}
	next.hash = sealFunction(next.sum, mayBeVague && slices.ContainsFunc(valuesOf(next), IsVague))
	return next
}

// replace returns nil if key is outside the domain.
func (t *table) replace(key, v Value) Value {
	if t.root == nil {
		if i := t.domain.indexOfKey(key); i >= 0 {
			next, values := withRoom[table](len(t.values))
			copy(values, t.values)
			next.domain, next.values, values[i] = t.domain, values, v
			return t.edited(next, key, t.values[i], v)
		}
	} else if leaf, i := t.root.find(keyOf(key)); leaf != nil {
		return t.edited(&table{domain: t.domain, root: t.root.put(keyOf(key), key, v)}, key, leaf.values[i], v)
	}
	if IsVague(key) {
		if key = t.domain.equalMember(key); key != nil {
			return t.replace(key, v)
		}
	}
	return nil
}

// insert adds a key that is outside the domain.
func (t *table) insert(key, v Value) Value {
	mustBeKey(key)
	if t.domain.len() < flatLimit {
		i, _ := search(t.domain.members, keyOf(key))
		next, room := withRoom[table](len(t.values) + 1)
		next.domain, next.values = t.domain.add(key), insertInto(room, t.values, i, v)
		return t.edited(next, key, nil, v)
	}
	root := t.asTrie().put(keyOf(key), key, v)
	return t.edited(tableOfTrie(t.domain.sum.plus(memberTerm(key)), root), key, nil, v)
}

func (t *table) delete(key Value) Value {
	before := t.lookup(key)
	switch {
	case before == nil:
		return t
	case t.domain.len() == 1:
		return EmptyTuple
	case IsVague(key):
		key = t.domain.equalMember(key)
	}
	return t.edited(tableOfTrie(t.domain.sum.minus(memberTerm(key)), t.asTrie().remove(keyOf(key), true)), key, before, nil)
}

func tableOfTrie(domainSum Hash, root *trie) *table {
	domain := setOfTrie(domainSum, root)
	if domain.root == nil {
		return &table{domain: domain, values: root.values}
	}
	return &table{domain: domain, root: root}
}

func mustBeKey(key Value) {
	if IsVague(key) {
		failTooLarge("%s cannot be listed, so it cannot be in the domain of a function", brief(key))
	}
}

// asTable returns a listed function as a table, even if it is a sequence.
func asTable(f Value) *table {
	if t, ok := f.(*table); ok {
		return t
	}
	keys := make([]Value, 0, Size(f))
	EachPair(f, func(key, _ Value) bool {
		keys = append(keys, key)
		return true
	})
	return newTable(setOfSorted(keys), keys, valuesOf(f))
}
