package tracer

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"unicode/utf8"
)

// maxDepth ends the walk of a value that contains itself.
const maxDepth = 200

// An encoder turns Go values into patterns.
//
// It never lets a value escape to the heap: if it did, callers would allocate
// their arguments even for a nil tracer. That rules out calling a value's
// methods and passing it to fmt.
type encoder struct {
	buf     []byte
	err     error // the first failure since reset
	depth   int
	structs map[reflect.Type]*layout
	attrs   attributes // of the slog record whose step is being written
}

func (e *encoder) reset() { e.buf, e.err = e.buf[:0], nil }

func (e *encoder) fail(err error) {
	if e.err == nil {
		e.err = err
	}
}

func (e *encoder) raw(text string) { e.buf = append(e.buf, text...) }

func (e *encoder) int(n int64) { e.buf = strconv.AppendInt(e.buf, n, 10) }

func (e *encoder) key(name string) {
	e.string(name)
	e.raw(":")
}

// end closes an array or object whose members were each followed by a comma.
func (e *encoder) end(bracket byte) {
	if last := len(e.buf) - 1; e.buf[last] == ',' {
		e.buf = e.buf[:last]
	}
	e.buf = append(e.buf, bracket)
}

func (e *encoder) value(v reflect.Value) {
	if e.err != nil {
		return
	}
	if e.depth++; e.depth > maxDepth {
		e.fail(fmt.Errorf("the value contains itself, or is nested more than %d deep", maxDepth))
	}
	switch v.Kind() {
	case reflect.Bool:
		e.buf = strconv.AppendBool(e.buf, v.Bool())
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		e.int(v.Int())
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		e.uint(v.Uint())
	case reflect.String:
		e.string(v.String())
	case reflect.Slice, reflect.Array:
		e.raw("[")
		for i := range v.Len() {
			e.value(v.Index(i))
			e.raw(",")
		}
		e.end(']')
	case reflect.Map:
		e.raw(`{"#map":`)
		e.mapEntries(v, true)
		e.raw("}")
	case reflect.Struct:
		e.structure(v)
	case reflect.Pointer, reflect.Interface:
		e.value(v.Elem())
	case reflect.Invalid:
		e.fail(errors.New(`cannot log nil; log the spec's name for no value, such as "None", or tracer.Any to leave it unchecked`))
	default:
		e.fail(fmt.Errorf("cannot log a %s: TLA+ has no such value", v.Type()))
	}
	e.depth--
}

func (e *encoder) uint(n uint64) {
	if n <= math.MaxInt64 {
		e.int(int64(n))
		return
	}
	e.raw(`{"#bigint":"`)
	e.buf = strconv.AppendUint(e.buf, n, 10)
	e.raw(`"}`)
}

func (e *encoder) string(s string) {
	const hex = "0123456789abcdef"
	buf := append(e.buf, '"')
	var bits byte
	for i := range len(s) {
		c := s[i]
		bits |= c
		switch {
		case c == '"' || c == '\\':
			buf = append(buf, '\\', c)
		case c < ' ':
			buf = append(buf, '\\', 'u', '0', '0', hex[c>>4], hex[c&0xf])
		default:
			buf = append(buf, c)
		}
	}
	e.buf = append(buf, '"')
	if bits >= utf8.RuneSelf && !utf8.ValidString(s) {
		e.fail(fmt.Errorf("cannot log %s: it is not UTF-8", strconv.Quote(s)))
	}
}
