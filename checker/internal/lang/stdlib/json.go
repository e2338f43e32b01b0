package stdlib

import (
	"encoding/json"
	"strconv"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func jsonModule() *Module {
	return &Module{Name: "Json", Operators: overriding(
		toJSON("ToJson", (*jsonWriter).value),
		toJSON("ToJsonArray", func(w *jsonWriter, v value.Value) {
			if v.Kind() != value.SetKind && v.Kind() != value.FunctionKind {
				value.Fail("ToJsonArray takes a set or a sequence, got %s", value.Describe(v))
			}
			w.value(v)
		}),
		toJSON("ToJsonObject", (*jsonWriter).object),
		serializer("JsonSerialize", func(env Env, v value.Value) []byte { return jsonText(env, v, (*jsonWriter).value) }),
		serializer("ndJsonSerialize", jsonLines),
		deserializer("JsonDeserialize", func(_ *Host, path string, data []byte) value.Value { return readJSON(path, data) }),
		deserializer("ndJsonDeserialize", func(h *Host, path string, data []byte) value.Value {
			log := readJSONLines(path, data)
			h.keep(log)
			return log.Entries
		}),
	)}
}

func toJSON(name string, write func(*jsonWriter, value.Value)) *Operator {
	return operator(name, plain(1), func(env Env, args []value.Value, _ []Callback) value.Value {
		return text(string(jsonText(env, args[0], write)))
	})
}

func serializer(name string, encode func(Env, value.Value) []byte) *Operator {
	return operator(name, plain(2), func(env Env, args []value.Value, _ []Callback) value.Value {
		failOn(env.Host().write(args[0], replaceFile, encode(env, args[1])))
		return value.True
	}).with(Acting)
}

func deserializer(name string, decode func(h *Host, path string, data []byte) value.Value) *Operator {
	return operator(name, plain(1), func(env Env, args []value.Value, _ []Callback) value.Value {
		path := env.Host().path(args[0])
		data, err := readText(path)
		failOn(err)
		return decode(env.Host(), path, data)
	}).with(Reading)
}

func jsonText(env Env, v value.Value, write func(*jsonWriter, value.Value)) []byte {
	w := jsonWriter{env: env}
	write(&w, v)
	return w.out.Bytes()
}

func jsonLines(env Env, seq value.Value) []byte {
	var lines []byte
	for _, item := range value.Items(seq) {
		lines = append(append(lines, jsonText(env, item, (*jsonWriter).value)...), '\n')
	}
	return lines
}

// jsonWriter writes sets and sequences as arrays, and other functions as objects.
type jsonWriter struct {
	env Env
	out jx.Encoder
}

func (w *jsonWriter) value(v value.Value) {
	switch v.Kind() {
	case value.BoolKind:
		w.out.Bool(value.AsBool(v))
	case value.IntKind:
		w.out.Int64(value.AsInt(v))
	case value.StringKind:
		w.out.Str(value.AsString(v))
	case value.ModelKind:
		if name := v.(*value.ModelValue).Name; name != "" && name[0] <= '9' && json.Valid([]byte(name)) {
			w.out.RawStr(name) // a number that was read from JSON
		} else {
			w.out.Str(name)
		}
	case value.SetKind:
		w.array(w.env.Order().Sorted(v))
	case value.FunctionKind:
		if value.IsSequence(v) {
			w.array(value.Items(v))
		} else {
			w.object(v)
		}
	}
}

func (w *jsonWriter) array(items []value.Value) {
	w.out.ArrStart()
	for _, item := range items {
		w.value(item)
	}
	w.out.ArrEnd()
}

// object numbers the items of a sequence from 0, as TLC does.
func (w *jsonWriter) object(f value.Value) {
	w.out.ObjStart()
	for i, key := range sortedKeys(w.env, f) {
		if value.IsSequence(f) {
			w.out.FieldStart(strconv.Itoa(i))
		} else {
			w.out.FieldStart(unquoted(w.env, key))
		}
		w.value(value.Apply(f, key))
	}
	w.out.ObjEnd()
}

// JSON writes a value as ToJson does. It may call value.Fail.
func JSON(order *value.Order, v value.Value) []byte {
	return jsonText(onlyOrder{order: order}, v, (*jsonWriter).value)
}

type onlyOrder struct {
	Env
	order *value.Order
}

func (e onlyOrder) Order() *value.Order { return e.order }
