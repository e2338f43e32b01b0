package testfiles

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// An object is a JSON object that keeps the order of its members.
type object []member

type member struct {
	key   string
	value any // an object, a []any, a string, an integer, a bool or nil
}

func (o object) with(key string, v any) object { return append(o, member{key, v}) }

func appendLine(text []byte, o object) []byte { return append(appendJSON(text, o), '\n') }

func appendJSON(text []byte, v any) []byte {
	switch v := v.(type) {
	case object:
		text = append(text, '{')
		for i, m := range v {
			text = appendJSON(append(pattern.AppendString(comma(text, i), m.key), ':'), m.value)
		}
		return append(text, '}')
	case []any:
		text = append(text, '[')
		for i, item := range v {
			text = appendJSON(comma(text, i), item)
		}
		return append(text, ']')
	case string:
		return pattern.AppendString(text, v)
	case int:
		return strconv.AppendInt(text, int64(v), 10)
	case int64:
		return strconv.AppendInt(text, v, 10)
	case bool:
		return strconv.AppendBool(text, v)
	}
	return append(text, "null"...)
}

func comma(text []byte, index int) []byte {
	if index > 0 {
		return append(text, ',')
	}
	return text
}

// value is a value as JSON, or nil if it has none or holds an infinite set.
func (w *Writer) value(v value.Value) any { return w.encode(v, false) }

// constant is value for a header, in which an array is a set and an object a record.
func (w *Writer) constant(v value.Value) any { return w.encode(v, true) }

func (w *Writer) values(all []value.Value) []any {
	items := make([]any, len(all))
	for i, v := range all {
		items[i] = w.value(v)
	}
	return items
}

func (w *Writer) encode(v value.Value, constant bool) (tree any) {
	if v != nil {
		_ = value.Try(func() { tree = encoder{w.model.Order, w.itf, constant}.value(v) })
	}
	return tree
}

type encoder struct {
	order         *value.Order
	itf, constant bool
}

// maxExact is the largest integer that every reader of JSON gets right.
const maxExact = 1<<53 - 1

func (e encoder) value(v value.Value) any {
	switch v := v.(type) {
	case value.Bool:
		return bool(v)
	case value.Int:
		if e.itf || v > maxExact || v < -maxExact {
			return object{{"#bigint", strconv.FormatInt(int64(v), 10)}}
		}
		return int64(v)
	case *value.String:
		return v.Text
	case *value.ModelValue:
		return v.Name
	}
	switch {
	case v.Kind() == value.SetKind:
		return object{{"#set", e.values(e.order.Sorted(v))}}
	case !value.IsSequence(v):
		return e.function(v)
	case e.constant && !e.itf:
		return object{{"#tup", e.values(value.Items(v))}}
	}
	return e.values(value.Items(v))
}

func (e encoder) values(all []value.Value) []any {
	items := make([]any, len(all))
	for i, v := range all {
		items[i] = e.value(v)
	}
	return items
}

func (e encoder) function(f value.Value) object {
	keys := e.order.Sorted(value.Domain(f))
	var record object
	var pairs []any
	isRecord := !slices.ContainsFunc(keys, func(key value.Value) bool {
		name, ok := key.(*value.String)
		return !ok || strings.HasPrefix(name.Text, "#")
	})
	for _, key := range keys {
		if v := e.value(value.Apply(f, key)); isRecord {
			record = record.with(value.AsString(key), v)
		} else {
			pairs = append(pairs, []any{e.value(key), v})
		}
	}
	if isRecord {
		return record
	}
	return object{{"#map", pairs}}
}
