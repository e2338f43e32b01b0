package value

import (
	"slices"
	"strings"
	"unicode"
)

// Shape makes records with the same field names, which all share one domain.
type Shape struct {
	domain *set
	keys   []Value
	swaps  [][2]int // take values from the order of the names to that of the keys
}

// NewShape fails if a name is given twice.
func NewShape(names []string) *Shape {
	keys, origins := make([]Value, len(names)), make([]Value, len(names))
	for i, name := range names {
		keys[i], origins[i] = NewString(name), Int(i)
	}
	if sortMembers(keys, origins) < len(names) {
		for i, name := range names {
			if slices.Contains(names[:i], name) {
				Fail("the field %s is given twice", name)
			}
		}
	}
	s := &Shape{domain: setOfSorted(keys), keys: keys}
	for i := range keys {
		// A value that stood before i has been swapped away; follow it.
		from := int(origins[i].(Int))
		for from < i {
			from = int(origins[from].(Int))
		}
		if from != i {
			s.swaps = append(s.swaps, [2]int{i, from})
		}
	}
	return s
}

func (s *Shape) arrange(values []Value) []Value {
	for _, swap := range s.swaps {
		values[swap[0]], values[swap[1]] = values[swap[1]], values[swap[0]]
	}
	return values
}

// New returns the record with these values, in the order of the names. It copies the slice.
func (s *Shape) New(values []Value) Value {
	if len(s.keys) == 0 {
		return EmptyTuple
	}
	t, room := withRoom[table](len(values))
	copy(room, values)
	return t.holding(s.domain, s.keys, s.arrange(room))
}

// Field reads one field of any record.
type Field struct{ name *String }

// NewField returns the field with that name.
func NewField(name string) *Field { return &Field{NewString(name)} }

// Get returns v.name, and fails if there is none.
func (f *Field) Get(v Value) Value {
	if t, ok := v.(*table); ok {
		if i := t.domain.indexOfName(f.name); i >= 0 {
			return t.values[i]
		}
	}
	return Apply(v, f.name)
}

// FieldDiffers reports whether v is a small record that has the field, with another value than the given scalar.
func FieldDiffers(v Value, name *String, scalar Value) bool {
	if t, ok := v.(*table); ok {
		if i := t.domain.indexOfName(name); i >= 0 {
			return !Same(scalar, t.values[i])
		}
	}
	return false
}

// isRecord reports whether every key can be written as a field name.
func (t *table) isRecord() bool {
	keys := Iterate(t.domain)
	for key, ok := keys.Next(); ok; key, ok = keys.Next() {
		if name, ok := key.(*String); !ok || !isName(name.Text) {
			return false
		}
	}
	return true
}

func isName(text string) bool {
	foreign := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.ContainsFunc(text, unicode.IsLetter) && !strings.ContainsFunc(text, foreign) &&
		(len(text) < 4 || text[:3] != "WF_" && text[:3] != "SF_")
}
