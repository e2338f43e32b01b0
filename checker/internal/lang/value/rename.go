package value

import "slices"

// Rename replaces every string and model value within v, field names too, by what to gives for it.
// The mapping must be one to one. Parts that do not change are shared, and sets and functions that
// cannot be listed are left as they are.
func Rename(v Value, to func(Value) Value) Value { return rename(v, to, 0) }

func rename(v Value, to func(Value) Value, depth int) Value {
	checkDepth(depth)
	switch x := v.(type) {
	case *String, *ModelValue:
		return to(v)
	case *tuple, *vector:
		if items, changed := renameAll(Items(v), to, depth); changed {
			return NewTuple(items)
		}
	case *table:
		keys, keysChanged := renameAll(x.domain.elements(), to, depth)
		values, valuesChanged := renameAll(valuesOf(x), to, depth)
		if keysChanged {
			return NewFunction(keys, values)
		}
		if valuesChanged {
			return newTable(x.domain, keys, values)
		}
	case *lazyFunction:
		if Listable(x.domain) {
			return rename(x.tabulated(), to, depth)
		}
	case *set, *symbolicSet:
		if Listable(v) {
			if members, changed := renameAll(Elements(v), to, depth); changed {
				return NewSet(members)
			}
		}
	}
	return v
}

// renameAll returns a new slice only if a value changes.
func renameAll(values []Value, to func(Value) Value, depth int) (renamed []Value, changed bool) {
	renamed = values
	for i, v := range values {
		if w := rename(v, to, depth+1); w != v {
			if !changed {
				renamed, changed = slices.Clone(values), true
			}
			renamed[i] = w
		}
	}
	return renamed, changed
}
