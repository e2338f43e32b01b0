package tracer

import (
	"bytes"
	"reflect"
	"slices"
	"unsafe"
)

// mapEntries writes an array of the map's [key, value] pairs, or of its keys.
func (e *encoder) mapEntries(m reflect.Value, withValues bool) {
	flags := m.Type().Elem().Kind() == reflect.Bool
	var members [][]byte
	var entry reflect.MapIter
	entry.Reset(withoutEscape(m))
	for entry.Next() {
		start := len(e.buf)
		switch {
		case withValues:
			e.raw("[")
			e.value(entry.Key())
			e.raw(",")
			e.value(entry.Value())
			e.raw("]")
		case flags && !entry.Value().Bool():
			continue
		default:
			e.value(entry.Key())
		}
		members = append(members, e.cut(start))
	}
	e.sorted(members)
}

func (e *encoder) setElements(list reflect.Value) {
	members := make([][]byte, list.Len())
	for i := range members {
		start := len(e.buf)
		e.value(list.Index(i))
		members[i] = e.cut(start)
	}
	e.sorted(members)
}

// cut removes what was written from start on, and returns it.
func (e *encoder) cut(start int) []byte {
	member := bytes.Clone(e.buf[start:])
	e.buf = e.buf[:start]
	return member
}

// sorted writes members in a fixed order, so that one run always gives one
// trace. Repeats stay: a slice that holds a member twice is not a set, and the
// checker is the one to say so.
func (e *encoder) sorted(members [][]byte) {
	slices.SortFunc(members, bytes.Compare)
	e.raw("[")
	for _, member := range members {
		e.buf = append(e.buf, member...)
		e.raw(",")
	}
	e.end(']')
}

// withoutEscape hides m from escape analysis, which takes a MapIter for the
// heap and would move every logged value there. It is safe because the only
// holder of the result is an iterator on the stack, and the keys and values
// that it copies point to the heap already, as all contents of maps do.
//
//go:nosplit
//go:nocheckptr
//go:norace
func withoutEscape(m reflect.Value) reflect.Value {
	address := uintptr(unsafe.Pointer(&m))
	return **(**reflect.Value)(unsafe.Pointer(&address))
}
