package value

import "slices"

// NewFunction maps distinct keys, in any order, to their values. It keeps neither slice.
func NewFunction(keys, values []Value) Value {
	for _, key := range keys {
		mustBeKey(key)
	}
	keys, values = slices.Clone(keys), slices.Clone(values)
	n := sortMembers(keys, values)
	domain := setOfSorted(keys[:n])
	if domain.isOneToN() {
		return NewTuple(values[:n])
	}
	return newTable(domain, keys[:n], values[:n])
}

// functionsOn lists a domain, and returns a way to make a function from a value for each key.
func functionsOn(domain Value) (keys []Value, build func(values []Value) Value) {
	keys, shared := keysOf(domain)
	return keys, func(values []Value) Value { return functionOn(shared, keys, values) }
}

// keysOf lists a domain. The set is nil for 1..n.
func keysOf(domain Value) ([]Value, *set) {
	if r, ok := domain.(*interval); ok && r.lo == 1 {
		return r.elements(), nil
	}
	listed := exactlyListed(domain)
	if listed == nil {
		for _, key := range Elements(domain) {
			mustBeKey(key)
		}
	}
	if listed.isOneToN() {
		return listed.elements(), nil
	}
	return listed.elements(), listed
}

func functionOn(domain *set, keys, values []Value) Value {
	if domain == nil {
		return NewTuple(values)
	}
	return newTable(domain, keys, values)
}

// Tabulate returns [key \in domain |-> at(key)].
func Tabulate(domain Value, at func(key Value) Value) Value {
	keys, shared := keysOf(domain)
	values := make([]Value, len(keys))
	for i, key := range keys {
		values[i] = at(key)
	}
	return functionOn(shared, keys, values)
}

// lookup returns nil outside the domain.
func lookup(f, key Value) Value {
	switch f := f.(type) {
	case *table:
		return f.lookup(key)
	case *tuple:
		if i, ok := key.(Int); ok && uint64(i-1) < uint64(len(f.items)) {
			return f.items[i-1]
		}
	case *vector:
		if i, ok := key.(Int); ok && uint64(i-1) < uint64(f.len()) {
			return f.at(int(i - 1))
		}
	case *lazyFunction:
		return f.lookup(key)
	default:
		failKind("a function", f)
	}
	return nil
}

// Lookup returns f[key], or false outside the domain.
func Lookup(f, key Value) (Value, bool) {
	v := lookup(f, key)
	return v, v != nil
}

// Follow returns v[keys[0]][keys[1]]..., or nil where the keys lead nowhere.
func Follow(v Value, keys ...Value) Value {
	for _, key := range keys {
		if v == nil || v.Kind() != FunctionKind {
			return nil
		}
		v = lookup(v, key)
	}
	return v
}

// HasKey reports whether key is in the domain of f, without working out f[key].
func HasKey(f, key Value) bool {
	if lazy, ok := f.(*lazyFunction); ok {
		return Has(lazy.domain, key)
	}
	return lookup(f, key) != nil
}

// Apply returns f[key], and fails outside the domain.
func Apply(f, key Value) Value {
	v := lookup(f, key)
	if v == nil {
		Fail("%s is not in the domain of %s", brief(key), Describe(f))
	}
	return v
}

// replace returns nil outside the domain.
func replace(f, key, v Value) Value {
	switch f := f.(type) {
	case *table:
		return f.replace(key, v)
	case *tuple:
		if i, ok := key.(Int); ok && uint64(i-1) < uint64(len(f.items)) {
			return f.with(int(i-1), v)
		}
	case *vector:
		if i, ok := key.(Int); ok && uint64(i-1) < uint64(f.len()) {
			return f.overwrite(f.lo+int64(i-1), []Value{v})
		}
	case *lazyFunction:
		if Has(f.domain, key) {
			return f.edited(f.domain, Put(f.exceptions, key, v))
		}
	default:
		failKind("a function", f)
	}
	return nil
}

// Except returns [f EXCEPT ![key] = v], which is f if key is outside the domain.
func Except(f, key, v Value) Value {
	if next := replace(f, key, v); next != nil {
		return next
	}
	return f
}

// Put returns (key :> v) @@ f.
func Put(f, key, v Value) Value {
	if next := replace(f, key, v); next != nil {
		return next
	}
	switch f := f.(type) {
	case *table:
		return f.insert(key, v)
	case *lazyFunction:
		return f.edited(Add(f.domain, key), Put(f.exceptions, key, v))
	}
	if i, ok := key.(Int); ok && int(i) == Len(f)+1 {
		return Append(f, v)
	}
	return asTable(f).insert(key, v)
}

// Delete returns f without a key.
func Delete(f, key Value) Value {
	switch f := f.(type) {
	case *table:
		return f.delete(key)
	case *lazyFunction:
		return f.edited(Remove(f.domain, key), Delete(f.exceptions, key))
	}
	if lookup(f, key) == nil {
		return f
	}
	if n := Len(f); key == Int(n) {
		return SubSeq(f, 1, n-1)
	}
	return asTable(f).delete(key)
}

// Domain returns DOMAIN f.
func Domain(f Value) Value {
	switch f := f.(type) {
	case *table:
		return f.domain
	case *lazyFunction:
		return f.domain
	}
	return Interval(1, int64(Size(f)))
}

// Size returns the number of keys of a function.
func Size(f Value) int {
	switch f := f.(type) {
	case *table:
		return f.domain.len()
	case *tuple:
		return len(f.items)
	case *vector:
		return f.len()
	case *lazyFunction:
		return Cardinality(f.domain)
	}
	failKind("a function", f)
	return 0
}

// EachPair visits the pairs of a function, in the order of Elements(Domain(f)), until visit returns false.
func EachPair(f Value, visit func(key, v Value) bool) {
	switch f := f.(type) {
	case *table:
		if f.root == nil {
			visitPairs(f.domain.members, f.values, visit)
		} else {
			f.root.eachLeaf(func(leaf *trie) bool { return visitPairs(leaf.members, leaf.values, visit) })
		}
	case *tuple:
		visitItems(1, f.items, visit)
	case *vector:
		for position := f.lo; position < f.hi; position = blockStart(position) + fanOut {
			if !visitItems(position-f.lo+1, f.run(position, f.hi), visit) {
				return
			}
		}
	case *lazyFunction:
		EachPair(f.tabulated(), visit)
	default:
		failKind("a function", f)
	}
}

func visitPairs(keys, values []Value, visit func(key, v Value) bool) bool {
	for i, key := range keys {
		if !visit(key, values[i]) {
			return false
		}
	}
	return true
}

func visitItems(first int64, items []Value, visit func(key, v Value) bool) bool {
	for i, item := range items {
		if !visit(NewInt(first+int64(i)), item) {
			return false
		}
	}
	return true
}

// valuesOf returns a function's values in the order of its keys. The caller must not change them.
func valuesOf(f Value) []Value {
	switch f := f.(type) {
	case *table:
		if f.root == nil {
			return f.values
		}
		_, values := f.root.flatten(true)
		return values
	case *lazyFunction:
		return valuesOf(f.tabulated())
	}
	return Items(f)
}
