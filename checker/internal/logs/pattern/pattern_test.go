package pattern

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-faster/jx"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func parse(t testing.TB, text string) *Pattern {
	t.Helper()
	p, err := Parse(text)
	require.NoError(t, err, text)
	return p
}

func isCapital(name string) bool { return name != strings.ToLower(name) }

// constant spells a value as a header does; names with a capital are model values.
func constant(t testing.TB, text string) value.Value {
	t.Helper()
	v, err := parse(t, text).Constant(isCapital)
	require.NoError(t, err, text)
	return v
}

func TestMatch(t *testing.T) {
	for _, c := range []struct {
		pattern, value string
		want           bool
	}{
		{`7.0`, `7`, true},
		{`9007199254740993`, `{"#bigint":"9007199254740992"}`, false},
		{`"C1"`, `"C1"`, true},
		{`"1"`, `1`, false},
		{`3`, `"C1"`, false},
		{`[2,1]`, `[1,2]`, true},
		{`[2,1]`, `{"#tup":[1,2]}`, false},
		{`[1,1]`, `[1]`, false},
		{`[{"#len":1},{"k":1}]`, `[{"k":1},{"k":2}]`, true},
		{`[{"#len":1},{"k":2}]`, `[{"k":1},{"k":2}]`, true},
		{`[{"k":1},{"k":1}]`, `[{"k":1},{"k":2}]`, false},
		{`{"2":"b","#len":2}`, `{"#tup":["a","b"]}`, true},
		{`{"02":"b"}`, `{"#tup":["a","b"]}`, false},
		{`{"C1":null}`, `{"#map":[["C2",0]]}`, false},
		{`{"1":5}`, `{"#map":[[1,5],["1",6]]}`, false},
		{`{}`, `{"#tup":[]}`, true},
		{`{}`, `[]`, false},
		{`{}`, `{"k":1}`, false},
		{`{"#len":2}`, `"ab"`, false},
		{`{"#has":[1,1]}`, `[1]`, true},
		{`{"#has":["k"]}`, `{"k":2}`, true},
		{`{"#items":[1]}`, `[1]`, false},
	} {
		assert.Equal(t, c.want, parse(t, c.pattern).Match(constant(t, c.value)), "%s on %s", c.pattern, c.value)
	}
}

func TestMatchDoesNotListLargeSets(t *testing.T) {
	pairs := value.Product([]value.Value{value.Nat, value.Nat})
	assert.True(t, parse(t, `{"#has":[5,null]}`).Match(value.Nat))
	assert.False(t, parse(t, `{"#has":[-5]}`).Match(value.Nat))
	assert.False(t, parse(t, `[0,1]`).Match(value.Nat))
	assert.False(t, parse(t, `{"#len":0}`).Match(value.Nat))
	assert.True(t, parse(t, `{"#len":1000000000000}`).Match(value.Interval(1, 1e12)))
	assert.True(t, parse(t, `{"#has":[[1,2]]}`).Match(pairs))
	assert.True(t, parse(t, `{"3":3}`).Match(value.LazyFunction(value.Nat, func(n value.Value) value.Value { return n })))

	defer func() { assert.True(t, recover().(*value.Error).TooLarge, "an unknown answer is no mismatch") }()
	parse(t, `{"#has":[[1,null]]}`).Match(pairs)
}

func TestParseErrors(t *testing.T) {
	var manyKeys strings.Builder
	for i := range 2 * few {
		fmt.Fprintf(&manyKeys, `"k%d":0,`, i)
	}
	for text, says := range map[string]string{
		`2.9`:                               "2.9 is not an integer",
		`1.0000000000000000001`:             "not an integer",
		`1e-99999999999999999999`:           "not an integer",
		`9223372036854775808`:               "64 bits",
		`1e99999999999999999999`:            "64 bits",
		`{"#bigint":"9223372036854775808"}`: "64 bits",
		`{"#bigint":7}`:                     "string of digits",
		`{"#size":1}`:                       `unknown key "#size"`,
		`{"#len":-1}`:                       "0 or more",
		`{"#len":null}`:                     "0 or more",
		`{"#has":1}`:                        "takes an array",
		`{"#map":[[1]]}`:                    "pairs",
		`{"#map":[null]}`:                   "pairs",
		`{"#set":[],"#len":0}`:              "beside other keys",
		`{"k":1,"#tup":[1]}`:                "beside other keys",
		`{"k":1,"\u006b":1}`:                `"k" is given twice`,
		`{"#len":1,"#len":1}`:               `"#len" is given twice`,
		"{" + manyKeys.String() + `"k3":0}`: `"k3" is given twice`,
		strings.Repeat("[", MaxDepth+1) + strings.Repeat("]", MaxDepth+1): "limit of 1000",
	} {
		_, err := Parse(text)
		assert.ErrorContains(t, err, says, Abridge(text))
	}
}

func TestWholeNumbers(t *testing.T) {
	for text, want := range map[string]int64{
		"-0": 0, "0.0e99": 0, "0.07e2": 7, "700E-2": 7, "1e+18": 1e18, "-9223372036854775808.0": -1 << 63,
	} {
		n, err := Integer([]byte(text))
		require.NoError(t, err, text)
		assert.Equal(t, want, n, text)
	}
}

func TestExactReadsAsITF(t *testing.T) {
	p, err := (&Parser{Exact: true}).Read(jx.DecodeStr(`{"k":[1]}`))
	require.NoError(t, err)
	assert.True(t, p.Match(constant(t, `{"k":{"#tup":[1]}}`)))
	assert.False(t, p.Match(constant(t, `{"k":[1]}`)))
	assert.False(t, p.Match(constant(t, `{"k":{"#tup":[1]},"more":0}`)))
}

func TestChild(t *testing.T) {
	for text, want := range map[string]string{
		`[4,5]`: "4", `{"1":4,"#len":1}`: "4", `{"#map":[[2,5],[1,4]]}`: "4",
		`{"#set":[4]}`: "null", `{"#map":[[null,5],[1,4]]}`: "null", `{"2":4}`: "null",
	} {
		assert.Equal(t, want, parse(t, text).Child(value.NewInt(1)).String(), text)
	}
}

func TestCandidates(t *testing.T) {
	longList := `[` + strings.Repeat(`"a",`, 20) + `"a"]`
	for _, c := range []struct {
		pattern, among string
		count          int
		complete       bool
	}{
		{`"C"`, `"C"`, 2, true},
		{`[1,2]`, `[1,2]`, 2, true},
		{`[1,1]`, `{"#tup":[1,1]}`, 1, true},
		{`{"1":7}`, `{"#tup":[7]}`, 3, false},
		{`{"#len":0}`, `[]`, 2, true},
		{`{"#map":[[1,"a"]]}`, `{"#tup":["a"]}`, 2, true},
		{longList, `{"#tup":` + longList + `}`, 2, false},
	} {
		found, complete := parse(t, c.pattern).Candidates(nil)
		assert.Len(t, found, c.count, c.pattern)
		assert.Equal(t, c.complete, complete, c.pattern)
		assert.True(t, value.Has(value.NewSet(found), constant(t, c.among)), c.pattern)
	}
	found, complete := parse(t, `[1,null]`).Candidates(nil)
	assert.Empty(t, found)
	assert.False(t, complete)
}

func TestConstant(t *testing.T) {
	record := value.NewShape([]string{"K"}).New([]value.Value{value.NewSet([]value.Value{value.NewModelValue("M"), value.NewModelValue("N")})})
	assert.True(t, value.Same(record, constant(t, `{"K":["N","M","N"]}`)))
	for text, says := range map[string]string{`[null]`: "null", `{"#len":1}`: "#len", `{"#map":[[1,1],[1,2]]}`: "twice"} {
		_, err := parse(t, text).Constant(isCapital)
		assert.ErrorContains(t, err, says)
	}
}

func TestMentions(t *testing.T) {
	var names []string
	parse(t, `{"a":["b",1,null],"#has":[{"#map":[["c","d"]]}]}`).Mentions(func(name string) { names = append(names, name) })
	assert.ElementsMatch(t, []string{"a", "b", "c", "d"}, names)
}

func TestExplain(t *testing.T) {
	got := parse(t, `{"n":{"#len":2,"2":{"term":4}}}`).Explain(constant(t, `{"n":{"#tup":[0,{"term":3,"v":1}]}}`))
	assert.Equal(t, `<<"n", 2, "term">>`, value.Format(value.NewTuple(got.Path)))
	assert.Equal(t, [3]string{"4", "3", ""}, [3]string{got.Logged, got.Actual, got.Reason})

	for _, c := range [][3]string{
		{`[1,3]`, `[1,2]`, "the log has the member 3, and the spec does not"},
		{`[1]`, `[1,2]`, "the spec has the member 2, and the log does not"},
		{`{}`, `{"#tup":[1]}`, "means empty"},
		{`[null]`, `[1,2]`, "1 in the log, and 2 in the spec"},
		{`[1,1,null]`, `[1,2,3]`, "do not pair off"},
		{`[1]`, `{"#tup":[1,2]}`, "1 in the log, and 2 in the spec"},
		{`{"x":1}`, `{"k":1}`, `the log has the key "x"`},
		{`{"#items":[2]}`, `{"k":1}`, "the log has the value 2"},
		{`"1"`, `1`, "another kind"},
	} {
		assert.Contains(t, parse(t, c[0]).Explain(constant(t, c[1])).Reason, c[2], c[0])
	}
}

func TestCommonCasesDoNotAllocate(t *testing.T) {
	name, record := parse(t, `"a"`), parse(t, `{"k":"a","log":{"#len":2},"q":[1,2],"s":["B","A"]}`)
	v := constant(t, `{"k":"a","log":{"#tup":[1,2]},"q":{"#tup":[1,2]},"s":["A","B"]}`)
	room := make([]value.Value, 0, 4)
	assert.Zero(t, testing.AllocsPerRun(10, func() { name.Candidates(room) }))
	assert.Zero(t, testing.AllocsPerRun(10, func() { record.Match(v) }))
	assert.True(t, record.Match(v))
}
