package value

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

// lift lets tests write Go's integers, strings and booleans for values.
func lift(xs ...any) []Value {
	values := make([]Value, len(xs))
	for i, x := range xs {
		switch x := x.(type) {
		case int:
			values[i] = NewInt(int64(x))
		case string:
			values[i] = NewString(x)
		case bool:
			values[i] = NewBool(x)
		default:
			values[i] = x.(Value)
		}
	}
	return values
}

func val(x any) Value       { return lift(x)[0] }
func tup(xs ...any) Value   { return NewTuple(lift(xs...)) }
func setOf(xs ...any) Value { return NewSet(lift(xs...)) }

// fn takes keys and values in turn.
func fn(xs ...any) Value {
	var keys, values []Value
	for pair := range slices.Chunk(lift(xs...), 2) {
		keys, values = append(keys, pair[0]), append(values, pair[1])
	}
	return NewFunction(keys, values)
}

func tabulated(n int, at func(i int) Value) []Value {
	values := make([]Value, n)
	for i := range values {
		values[i] = at(i)
	}
	return values
}

func ints(n int) []Value { return tabulated(n, func(i int) Value { return NewInt(int64(i)) }) }

func names(n int) []Value {
	return tabulated(n, func(i int) Value { return NewString(fmt.Sprint("n", i)) })
}

func drain(s Value) []Value {
	var members []Value
	cursor := Iterate(s)
	for v, ok := cursor.Next(); ok; v, ok = cursor.Next() {
		members = append(members, v)
	}
	return members
}

// attempt returns the error that f fails with, or nil.
func attempt(f func()) (err *Error) {
	defer func() {
		if r := recover(); r != nil {
			err = r.(*Error)
		}
	}()
	f()
	return nil
}

func failure(t *testing.T, f func()) *Error {
	t.Helper()
	err := attempt(f)
	require.NotNil(t, err, "expected a failure")
	return err
}

// requireIdentical compares by ==, which is far quicker than testify's reflection.
func requireIdentical(t *testing.T, want, got []Value) {
	t.Helper()
	if !slices.Equal(want, got) {
		require.FailNow(t, "lists differ", "want %s\ngot  %s", brief(NewTuple(want)), brief(NewTuple(got)))
	}
}

// changes collects a Diff as key -> {before, after}.
func changes(t *testing.T, old, next Value) map[Value][2]Value {
	t.Helper()
	found := map[Value][2]Value{}
	calls := 0
	Diff(old, next, func(key, before, after Value) {
		found[key] = [2]Value{before, after}
		calls++
	})
	require.Len(t, found, calls)
	return found
}

func naiveChanges(old, next map[Value]Value) map[Value][2]Value {
	found := map[Value][2]Value{}
	for _, side := range []map[Value]Value{old, next} {
		for key := range side {
			if old[key] != next[key] {
				found[key] = [2]Value{old[key], next[key]}
			}
		}
	}
	return found
}

// keyPools give keys that are equal only if ==, and that make tries of very different shapes.
func keyPools() map[string][]Value {
	r := seeded(7)
	sparse := tabulated(300, func(i int) Value { return NewInt(int64(i-150) << (r.IntN(6) * 11)) })
	return map[string][]Value{
		"few":    ints(7),
		"dense":  ints(81)[1:],
		"sparse": append(sparse, Int(-1<<63), Int(1<<63-1)),
		"names":  names(600),
		"mixed": slices.Concat(ints(30), names(20), []Value{True, False},
			tabulated(20, func(i int) Value { return NewModelValue(fmt.Sprint("n", i)) }),
			tabulated(20, func(i int) Value { return tup(i, setOf(i)) })),
	}
}
