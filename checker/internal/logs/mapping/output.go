package mapping

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/itchyny/gojq"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// embeddedMark is the key by which the function `embedded` says that an output is a line of a native log.
const embeddedMark = "#embedded"

// checkedKeys are the keys of the format under which nothing may be null, in the order in which they are written.
var checkedKeys = []string{
	"seq", "tracecheck", "spec", "constants", "hidden", "from", "init", "resumed",
	"node", "action", "args", "via", "before", "state", "local", "vc", "start", "end",
}

// An encoder writes the outputs of a map as JSON.
type encoder struct {
	text    []byte
	members []member // a stack: those of each object that is open
	depth   int
}

// A valueError is a value that cannot be part of an event.
type valueError struct {
	path, fault string
	isNull      bool
}

func (e *valueError) Error() string {
	text := fmt.Sprintf("the map gives %s as %s", e.fault, pattern.Abridge(strings.TrimPrefix(e.path, ".")))
	if e.isNull {
		text += "; mend the field's name, write any_value for anything, or leave the key out"
	}
	return text
}

// encode returns text that is valid until the next call.
func (e *encoder) encode(output any) (text []byte, embedded bool, err error) {
	object, ok := output.(map[string]any)
	if !ok {
		return nil, false, fmt.Errorf("the map gives %s, where a header or an event must be an object; "+
			"`empty` passes over a record", gojq.Preview(output))
	}
	_, embedded = object[embeddedMark]
	e.text, e.members, e.depth = append(e.text[:0], '{'), e.members[:0], 0
	for key, v := range object {
		if key != embeddedMark {
			e.members = append(e.members, member{key, v, rank(key)})
		}
	}
	slices.SortFunc(e.members, inOrder)
	for i := range len(e.members) {
		m := e.members[i]
		if fault := e.member(i, m.key, m.value, !embedded && m.rank < len(checkedKeys)); fault != nil {
			return nil, false, fault
		}
	}
	e.text = append(e.text, '}')
	return e.text, embedded, nil
}

type member struct {
	key   string
	value any
	rank  int // the key's place in checkedKeys, or just past them; 0 below the top level
}

func rank(key string) int {
	if i := slices.Index(checkedKeys, strings.ToLower(key)); i >= 0 {
		return i
	}
	return len(checkedKeys)
}

func inOrder(a, b member) int {
	if a.rank != b.rank {
		return a.rank - b.rank
	}
	return strings.Compare(a.key, b.key)
}

func (e *encoder) member(i int, key string, v any, checked bool) *valueError {
	if i > 0 {
		e.text = append(e.text, ',')
	}
	e.text = append(pattern.AppendString(e.text, key), ':')
	fault := e.value(v, checked)
	if fault != nil {
		fault.path = "." + key + fault.path
	}
	return fault
}

func (e *encoder) value(v any, checked bool) *valueError {
	switch v := v.(type) {
	case nil:
		if checked {
			return &valueError{fault: "null", isNull: true}
		}
		e.text = append(e.text, "null"...)
	case string:
		e.text = pattern.AppendString(e.text, v)
	case int:
		e.text = strconv.AppendInt(e.text, int64(v), 10)
	case bool:
		e.text = strconv.AppendBool(e.text, v)
	case json.Number:
		e.text = append(e.text, v...)
	case []any, map[string]any:
		if e.depth++; e.depth > pattern.MaxDepth {
			return &valueError{fault: fmt.Sprintf("a value nested deeper than the limit of %d", pattern.MaxDepth)}
		}
		fault := e.collection(v, checked)
		e.depth--
		return fault
	default:
		if f, ok := v.(float64); ok && checked && math.IsNaN(f) { // JSON would have it as null
			return &valueError{fault: "nan"}
		} else if checked && e.depth > 0 && math.Abs(f) >= 1<<53 {
			return &valueError{fault: "a floating-point number past 2^53, which may have been rounded,"}
		}
		number, _ := gojq.Marshal(v)
		e.text = append(e.text, number...)
	}
	return nil
}

func (e *encoder) collection(v any, checked bool) *valueError {
	if object, ok := v.(map[string]any); ok {
		return e.object(object, checked)
	}
	e.text = append(e.text, '[')
	for i, item := range v.([]any) {
		if i > 0 {
			e.text = append(e.text, ',')
		}
		if fault := e.value(item, checked); fault != nil {
			fault.path = fmt.Sprintf("[%d]%s", i, fault.path)
			return fault
		}
	}
	e.text = append(e.text, ']')
	return nil
}

func (e *encoder) object(object map[string]any, checked bool) *valueError {
	base := len(e.members)
	for key, v := range object {
		e.members = append(e.members, member{key: key, value: v})
	}
	slices.SortFunc(e.members[base:], inOrder)
	e.text = append(e.text, '{')
	for i := range len(object) {
		m := e.members[base+i]
		if fault := e.member(i, m.key, m.value, checked); fault != nil {
			return fault
		}
	}
	e.text, e.members = append(e.text, '}'), e.members[:base]
	return nil
}
