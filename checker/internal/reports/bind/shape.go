package bind

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A shape is what is known of the type of an expression. The nil shape has no values, as the members of {} have none.
type shape struct {
	kind   kind
	key    *shape   // of a function
	parts  []*shape // the one of a set's or sequence's members, or of a function's values; a tuple's or record's, in order
	fields []string // of a record, sorted
	varies bool     // a record may lack some of them, so no struct can stand for it
}

type kind uint8

const (
	anyKind kind = iota
	boolKind
	intKind
	stringKind // also a model value, which is logged by its name
	setKind
	sequenceKind
	functionKind
	tupleKind
	recordKind
)

var anything, boolean, integer, text = &shape{}, &shape{kind: boolKind}, &shape{kind: intKind}, &shape{kind: stringKind}

func setOf(member *shape) *shape    { return &shape{kind: setKind, parts: []*shape{member}} }
func sequenceOf(item *shape) *shape { return &shape{kind: sequenceKind, parts: []*shape{item}} }
func tupleOf(items []*shape) *shape { return &shape{kind: tupleKind, parts: items} }
func functionOf(key, v *shape) *shape {
	return &shape{kind: functionKind, key: key, parts: []*shape{v}}
}

func recordOf(names []string, parts []*shape) *shape {
	r := &shape{kind: recordKind, fields: slices.Sorted(slices.Values(names))}
	for _, name := range r.fields {
		r.parts = append(r.parts, parts[slices.Index(names, name)])
	}
	return r
}

// inner is the shape of all members or values.
func (s *shape) inner() *shape {
	switch {
	case s == nil:
		return nil
	case s.kind < setKind:
		return anything
	}
	return join(s.parts...)
}

func (s *shape) domain() *shape {
	switch {
	case s == nil || s.kind == tupleKind && len(s.parts) == 0:
		return nil
	case s.kind == functionKind:
		return s.key
	case s.kind == sequenceKind || s.kind == tupleKind:
		return integer
	case s.kind == recordKind:
		return text
	}
	return anything
}

// place is the index in parts of what a key selects, or -1. The key is nil if it is not constant.
func (s *shape) place(key value.Value) int {
	switch key := key.(type) {
	case *value.String:
		return slices.Index(s.fields, key.Text)
	case value.Int:
		if s.kind == tupleKind && 1 <= key && int(key) <= len(s.parts) {
			return int(key) - 1
		}
	}
	return -1
}

func (s *shape) at(key value.Value) *shape {
	if s != nil && s.place(key) >= 0 {
		return s.parts[s.place(key)]
	} else if s != nil && s.kind == recordKind && key != nil {
		return nil
	}
	return s.inner()
}

// join is the narrowest shape that has the values of all.
func join(all ...*shape) (joined *shape) {
	for _, s := range all {
		joined = joinTwo(joined, s)
	}
	return joined
}

func joinTwo(a, b *shape) *shape {
	switch {
	case a == nil || a == b:
		return b
	case b == nil:
		return a
	case a.isLaidOutLike(b):
		return a.zip(b, joinTwo)
	case a.kind <= setKind || b.kind <= setKind:
		return anything
	case a.kind == recordKind && b.kind == recordKind:
		either := &shape{kind: recordKind, fields: slices.Compact(slices.Sorted(slices.Values(slices.Concat(a.fields, b.fields)))), varies: true}
		for _, name := range either.fields {
			either.parts = append(either.parts, join(a.at(value.NewString(name)), b.at(value.NewString(name))))
		}
		return either
	case a.kind == functionKind || b.kind == functionKind:
		return functionOf(join(a.domain(), b.domain()), join(a.inner(), b.inner()))
	case a.kind == recordKind || b.kind == recordKind:
		return anything
	}
	return sequenceOf(join(a.inner(), b.inner()))
}

func (s *shape) isLaidOutLike(other *shape) bool {
	return s.kind == other.kind && len(s.parts) == len(other.parts) && slices.Equal(s.fields, other.fields)
}

func (s *shape) zip(other *shape, combine func(a, b *shape) *shape) *shape {
	zipped := &shape{kind: s.kind, key: combine(s.key, other.key), fields: s.fields, varies: s.varies || other.varies}
	for i, part := range s.parts {
		zipped.parts = append(zipped.parts, combine(part, other.parts[i]))
	}
	return zipped
}

// refine fills in what one account of a type leaves open with what another says.
func refine(s, other *shape) *shape {
	switch {
	case other == nil || other.kind == anyKind && s != nil:
		return s
	case s == nil || s.kind == anyKind:
		return other
	case s.isLaidOutLike(other):
		return s.zip(other, refine)
	}
	return s
}

// cut leaves open what lies deeper than so many levels, so that a value that may nest without end has a shape.
func (s *shape) cut(depth int) *shape {
	if s != nil && depth == 0 && s.kind >= setKind {
		return anything
	} else if s == nil {
		return nil
	}
	return s.zip(s, func(part, _ *shape) *shape { return part.cut(depth - 1) })
}

// maxStudied is how many members of a set or function show its shape.
const maxStudied = 1000

func shapeOf(v value.Value) *shape {
	switch v.Kind() {
	case value.BoolKind:
		return boolean
	case value.IntKind:
		return integer
	case value.StringKind, value.ModelKind:
		return text
	case value.SetKind:
		return setOf(memberShape(v))
	}
	if value.Size(v) > maxStudied {
		return anything
	}
	var keys, parts []*shape
	var names []string
	for _, key := range value.Elements(value.Domain(v)) {
		if keys, parts = append(keys, shapeOf(key)), append(parts, shapeOf(value.Apply(v, key))); key.Kind() == value.StringKind {
			names = append(names, value.AsString(key))
		}
	}
	switch {
	case value.IsSequence(v):
		return sequenceOf(join(parts...))
	case len(names) == len(parts):
		return recordOf(names, parts)
	}
	return functionOf(join(keys...), join(parts...))
}

func memberShape(set value.Value) (member *shape) {
	switch _, _, isInterval := value.Bounds(set); {
	case isInterval:
		return integer
	case set == value.Strings:
		return text
	case !value.Listable(set) || value.Cardinality(set) > maxStudied:
		return anything
	}
	for _, v := range value.Elements(set) {
		member = join(member, shapeOf(v))
	}
	return member
}
