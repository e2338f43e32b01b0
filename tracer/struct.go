package tracer

import (
	"encoding"
	"fmt"
	"reflect"
	"strings"
	"unicode"
)

// A layout says how the values of one struct type are written.
type layout struct {
	fields []layoutField
	err    error
}

type layoutField struct {
	index int
	key   string // quoted, with its colon
}

func (e *encoder) structure(v reflect.Value) {
	switch v.Type() {
	case reflect.TypeFor[Pattern]():
		e.pattern(v)
		return
	case reflect.TypeFor[wildcard]():
		e.raw("null")
		return
	}
	l := e.structs[v.Type()]
	if l == nil {
		if e.structs == nil {
			e.structs = map[reflect.Type]*layout{}
		}
		l = newLayout(v.Type())
		e.structs[v.Type()] = l
	}
	e.fail(l.err)
	e.raw("{")
	for _, field := range l.fields {
		e.raw(field.key)
		e.value(v.Field(field.index))
		e.raw(",")
	}
	e.end('}')
}

func newLayout(t reflect.Type) *layout {
	// The fields of a time.Time or a big.Int are not what it means.
	if reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		return &layout{err: fmt.Errorf("cannot log a %s by its fields; log its text or a number", t)}
	}
	var l layout
	for i := range t.NumField() {
		field := t.Field(i)
		name := field.Tag.Get("trace")
		if name == "-" || field.Name == "_" || name == "" && field.Type == reflect.TypeFor[Clock]() {
			continue
		}
		if name == "" {
			name = lowerCamel(field.Name)
		}
		if strings.HasPrefix(name, "#") {
			return &layout{err: fmt.Errorf("cannot log a %s: the name of its field %s starts with #", t, field.Name)}
		}
		var key encoder
		key.key(name)
		l.fields = append(l.fields, layoutField{i, string(key.buf)})
	}
	return &l
}

// lowerCamel lowers a name's first word: Term is term, ID is id, RPCCount is rpcCount.
func lowerCamel(name string) string {
	letters := []rune(name)
	upper := 0
	for upper < len(letters) && unicode.IsUpper(letters[upper]) {
		upper++
	}
	if upper > 1 && upper < len(letters) && unicode.IsLower(letters[upper]) && string(letters[upper:]) != "s" {
		upper--
	}
	return strings.ToLower(string(letters[:upper])) + string(letters[upper:])
}
