package timeline

import (
	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

const (
	maxValueBytes = 64 << 20
	maxDepth      = 200
	maxInterval   = 10_000 // a longer one is written as lo..hi
	briefWidth    = 1000
	maxExact      = 1<<53 - 1 // JavaScript's
)

// hasParts reports whether a value is written member by member, or key by key.
func hasParts(v value.Value) bool {
	switch v.Kind() {
	case value.SetKind:
		if lo, hi, isInterval := value.Bounds(v); isInterval {
			return uint64(hi-lo) < maxInterval
		}
		return value.Listable(v)
	case value.FunctionKind:
		return value.IsSequence(v) || value.Listable(value.Domain(v))
	}
	return false
}

// valueJSON writes a value as the type Encoded in page/values.js describes.
func valueJSON(v value.Value) []byte {
	var out jx.Encoder
	if value.Try(func() { writeValue(&out, v, 0) }) != nil {
		out.Reset()
		writeText(&out, "(too large to show)")
	}
	return out.Bytes()
}

func stateJSON(state eval.State) []byte {
	var out jx.Encoder
	out.ArrStart()
	for _, v := range state {
		out.Raw(valueJSON(v))
	}
	out.ArrEnd()
	return out.Bytes()
}

func writeValue(out *jx.Encoder, v value.Value, depth int) {
	if len(out.Bytes()) > maxValueBytes {
		value.Fail("the value is too large")
	}
	switch kind := v.Kind(); {
	case kind == value.BoolKind:
		out.Bool(value.AsBool(v))
	case kind == value.StringKind:
		out.Str(value.AsString(v))
	case kind == value.IntKind && -maxExact <= value.AsInt(v) && value.AsInt(v) <= maxExact:
		out.Int64(value.AsInt(v))
	case depth == maxDepth || !hasParts(v):
		writeText(out, value.Brief(v, briefWidth))
	case kind == value.SetKind:
		writeList(out, "set", value.Elements(v), depth)
	case value.IsSequence(v):
		writeList(out, "items", value.Items(v), depth)
	default:
		var pairs []value.Value
		value.EachPair(v, func(key, part value.Value) bool {
			pairs = append(pairs, key, part)
			return true
		})
		writeList(out, "pairs", pairs, depth)
	}
}

func writeList(out *jx.Encoder, key string, parts []value.Value, depth int) {
	out.ObjStart()
	out.FieldStart(key)
	out.ArrStart()
	for _, part := range parts {
		writeValue(out, part, depth+1)
	}
	out.ArrEnd()
	out.ObjEnd()
}

func writeText(out *jx.Encoder, text string) {
	out.ObjStart()
	out.FieldStart("text")
	out.Str(text)
	out.ObjEnd()
}
