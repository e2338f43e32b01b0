package stdlib

import (
	"fmt"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// maxBuilt is the most members that an operator builds when its result can outgrow its arguments.
const maxBuilt = value.MaxListed

// checkSize takes a float so that counting cannot overflow.
func checkSize(what string, size float64) {
	if size > maxBuilt {
		panic(&value.Error{
			Message:  fmt.Sprintf("%s is too large to list: it has more than %d members", what, maxBuilt),
			TooLarge: true,
		})
	}
}

func integer(n int) value.Value { return value.NewInt(int64(n)) }

func asIndex(v value.Value) int { return int(value.AsInt(v)) }

func asNatural(v value.Value) int64 {
	n := value.AsInt(v)
	if n < 0 {
		value.Fail("expected a natural number, got %d", n)
	}
	return n
}

func text(s string) value.Value { return value.NewString(s) }

func tuple(items ...value.Value) value.Value { return value.NewTuple(items) }

func set(members ...value.Value) value.Value { return value.NewSet(members) }

// record is for operators that are rarely called; the others keep a value.Shape.
func record(fields map[string]value.Value) value.Value {
	var keys, values []value.Value
	for name, v := range fields {
		keys, values = append(keys, text(name)), append(values, v)
	}
	return value.NewFunction(keys, values)
}

func field(r value.Value, name string) value.Value { return value.Apply(r, text(name)) }

func identity(v value.Value) value.Value { return v }

func isString(v value.Value) bool { return v.Kind() == value.StringKind }

// asTest and asBinary reuse one slice for the arguments of every call, which a variadic call would allocate.
func asTest(op Callback) func(value.Value) bool {
	args := make([]value.Value, 1)
	return func(v value.Value) bool {
		args[0] = v
		return value.AsBool(op(args...))
	}
}

func asBinary(op Callback) func(a, b value.Value) value.Value {
	args := make([]value.Value, 2)
	return func(a, b value.Value) value.Value {
		args[0], args[1] = a, b
		return op(args...)
	}
}

func mapped[T, U any](items []T, f func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = f(item)
	}
	return out
}

func kept(items []value.Value, keep func(value.Value) bool) []value.Value {
	var out []value.Value
	for _, item := range items {
		if keep(item) {
			out = append(out, item)
		}
	}
	return out
}

func forAll(s value.Value, holds func(value.Value) bool) bool {
	for members := value.Iterate(s); ; {
		member, ok := members.Next()
		if !ok {
			return true
		}
		if !holds(member) {
			return false
		}
	}
}

// pairs ranges over the keys and values of a function, in no particular order.
func pairs(f value.Value) func(yield func(key, v value.Value) bool) {
	return func(yield func(key, v value.Value) bool) { value.EachPair(f, yield) }
}

// sortedKeys is the domain of a function in TLC's order.
func sortedKeys(env Env, f value.Value) []value.Value { return env.Order().Sorted(value.Domain(f)) }

// unquoted prints a value as TLC does, but a string without its quotes.
func unquoted(env Env, v value.Value) string {
	if isString(v) {
		return value.AsString(v)
	}
	return env.Order().Format(v)
}
