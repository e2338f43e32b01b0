package tracer_test

import (
	"encoding/json"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/tracer"
)

func encode(value any) (string, error) {
	lines, err := record(tracer.Options{}, func(tr *tracer.Tracer) { tr.Step("A", tracer.Args(value)) })
	return strings.TrimSuffix(strings.TrimPrefix(lines[0], `{"seq":1,"action":"A","args":[`), "]}"), err
}

func TestValuesBecomePatterns(t *testing.T) {
	type role string
	type message struct {
		ID, RPCCount int
		IDs          []int
		Kind         role   `trace:"type"`
		Skipped      func() `trace:"-"`
		Sent         tracer.Clock
		term         *int
	}
	for _, c := range []struct {
		value any
		want  string
	}{
		{true, `true`},
		{int64(math.MinInt64), `-9223372036854775808`},
		{uint64(math.MaxUint64), `{"#bigint":"18446744073709551615"}`},
		{time.Microsecond, `1000`},
		{"a\"\\\né", `"a\"\\\u000aé"`},
		{[]int(nil), `[]`},
		{[]byte{1, 2}, `[1,2]`},
		{[2]any{1, tracer.Any}, `[1,null]`},
		{map[int]int(nil), `{"#map":[]}`},
		{map[string]bool{"b": false, "a": true}, `{"#map":[["a",true],["b",false]]}`},
		{map[[2]int][]int{{1, 2}: nil}, `{"#map":[[[1,2],[]]]}`},
		{&message{ID: 1, Kind: "vote", term: new(3)}, `{"id":1,"rpcCount":0,"ids":[],"type":"vote","term":3}`},
		{struct{}{}, `{}`},
		{tracer.Set([]string{"b", "a"}), `{"#set":["a","b"]}`},
		{tracer.Set([]int{1, 1}), `{"#set":[1,1]}`},
		{tracer.Set([]int(nil)), `{"#set":[]}`},
		{tracer.Set(map[int]bool{1: true, 2: false}), `{"#set":[1]}`},
		{tracer.Set(map[int]struct{}{2: {}, 1: {}}), `{"#set":[1,2]}`},
		{tracer.Set([]any{tracer.Set([]int{2, 1})}), `{"#set":[{"#set":[1,2]}]}`},
		{tracer.Tuple([]int{2, 1}), `{"#tup":[2,1]}`},
		{tracer.Len(0), `{"#len":0}`},
		{tracer.Has(1, "a"), `{"#has":[1,"a"]}`},
		{tracer.Items(tracer.Len(2)), `{"#items":[{"#len":2}]}`},
		{tracer.Record("a", 1, 2, tracer.Any), `{"a":1,"2":null}`},
	} {
		got, err := encode(c.value)
		assert.NoError(t, err)
		assert.Equal(t, c.want, got)
	}
}

func TestValuesThatCannotBeLogged(t *testing.T) {
	type ring struct{ Next *ring }
	cycle := new(ring)
	cycle.Next = cycle
	wide := map[int]any{}
	wide[0], wide[1] = wide, wide
	for _, c := range []struct {
		value any
		want  string
	}{
		{nil, "cannot log nil"},
		{(*int)(nil), "cannot log nil"},
		{[]any{1, nil}, "cannot log nil"},
		{1.0, "cannot log a float64"},
		{map[string]chan int{"a": nil}, "cannot log a chan int"},
		{struct{ F func() }{}, "cannot log a func()"},
		{time.Unix(0, 0), "cannot log a time.Time by its fields"},
		{big.NewInt(1), "cannot log a big.Int by its fields"},
		{"\xff", "not UTF-8"},
		{cycle, "contains itself"},
		{wide, "contains itself"},
		{tracer.Set(1), "tracer.Set needs"},
		{tracer.Set(nil), "tracer.Set needs"},
		{tracer.Tuple(map[int]int{}), "tracer.Tuple needs"},
		{tracer.Len(-1), "tracer.Len needs"},
		{tracer.Record("a"), "a value for each key"},
		{tracer.Record("#len", 1), "does not start with #"},
		{tracer.Record(nil, 1), "must be an integer"},
		{struct {
			N int `trace:"#len"`
		}{}, "starts with #"},
		{tracer.Pattern{}, "the zero tracer.Pattern"},
	} {
		_, err := encode(c.value)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestStringsSurviveEncodingJSON(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		letters := make([]rune, random.IntN(8))
		for i := range letters {
			letters[i] = random.Int32N(1 << (5 + random.IntN(16)))
		}
		encoded, err := encode(string(letters))
		require.NoError(t, err)
		var decoded string
		require.NoError(t, json.Unmarshal([]byte(encoded), &decoded))
		require.Equal(t, string(letters), decoded)
	}
}

// A map on the caller's stack moves when the stack grows in the middle of its walk.
func TestAMapSurvivesTheGrowthOfItsStack(t *testing.T) {
	var deep any = 0
	for range 80 {
		deep = []any{deep}
	}
	nested := strings.Repeat("[", 80) + "0" + strings.Repeat("]", 80)
	var out strings.Builder
	done := make(chan error)
	go func() {
		tr := tracer.New(&out, tracer.Options{})
		tr.Step("A", tracer.Args(map[int]any{1: deep, 2: deep, 3: deep}))
		done <- tr.Close()
	}()
	require.NoError(t, <-done)
	assert.Contains(t, out.String(), "[[1,"+nested+"],[2,"+nested+"],[3,"+nested+"]]")
}
