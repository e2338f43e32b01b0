package mapping

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFieldsRead(t *testing.T) {
	for program, want := range map[string][]string{
		`select(.a == 1) | {b, v: (."c d" | length), w: .e[.f]}`:              {"a", "b", "c d", "e", "f"},
		`def f($x; g): {v: [$x, g, .c]}; if .a then f(.b; .d) else empty end`: {"a", "b", "c", "d"},
		`{v: (.a | now)}`:      nil,
		`{v: (.a | input)}`:    nil,
		`def f: f; {v: .a}, f`: nil,
	} {
		p, err := Load(program, false)
		require.NoError(t, err)
		assert.Equal(t, want, p.fields, program)
	}
}

func randomQuery(r *rand.Rand, depth int) string {
	leaves := strings.Split(`.a;.b;."c";.a;.b;.c;.;.;1;"a";{a};{"b"};empty;length;.[]?;.["a"]?;keys?;@json;f;$v;input_line_number`, ";")
	forms := strings.Split(`(% | %)~(%, %)~(% == %)~(% // %)~[%]~{k: %}~{(% | tojson): 1}~{"\(%)"}~"\(%)"~select(%)~(%)[%]?~(%).a?~`+
		`if % then % end~if % then % elif % then % else % end~(% as $v | %)~(% as {a: $v} ?// $v | %)~(def f: %; %)~`+
		`(def g(f): %; g(%))~(def g($f): %; g(%))~(def select(f): %; select(%))~(try % catch 0)~(.a = %)~first(%)`, "~")
	if depth == 0 || r.IntN(4) == 0 {
		return leaves[r.IntN(len(leaves))]
	}
	form := forms[r.IntN(len(forms))]
	if strings.HasPrefix(form, "(def f:") { // which must not call itself
		form = strings.Replace(form, "%", []string{".", ".b", "length"}[r.IntN(3)], 1)
	}
	for strings.Contains(form, "%") {
		part := randomQuery(r, depth-1)
		if strings.HasPrefix(form, "(def select(f): %") {
			part = leaves[r.IntN(len(leaves))]
		}
		form = strings.Replace(form, "%", part, 1)
	}
	return form
}

func TestPickingFieldsChangesNothing(t *testing.T) {
	r, picked := rand.New(rand.NewPCG(1, 0)), 0
	values := []string{`"a"`, `"b"`, `false`, `{"a":"\ud800"}`}
	var log strings.Builder
	for i := range 40 {
		fmt.Fprintf(&log, `{"id":%d,"a":%s,"\u0062": %s,"c":%s}`+"\n", i, values[r.IntN(2)], values[r.IntN(3)], values[1+r.IntN(3)])
	}
	for range 1500 {
		program := "def f: .c; 0 as $v | " + randomQuery(r, 3) + " | {v: .}"
		if r.IntN(2) == 0 {
			program = "def f: .c; 0 as $v | {v: (" + randomQuery(r, 3) + ")}"
		}
		fast, err := Load(program, false)
		require.NoError(t, err, program)
		if fast.fields != nil {
			plain := &Program{source: fast.source}
			require.Equal(t, run(t.Context(), plain, log.String()), run(t.Context(), fast, log.String()), program)
			picked++
		}
	}
	assert.Greater(t, picked, 150)
}

func TestRepeatedRecordsKeepAllTheirOutputs(t *testing.T) {
	log := strings.Repeat(`{"n":1,"log":{"args":[null]}}`+"\n", 4)
	assert.Len(t, apply(t, `{v: (.n | range(500))}`, log).outputs, 4*500)
	assert.Equal(t, 4, apply(t, `.log | embedded`, log).embedded)
	assert.Contains(t, apply(t, "{v: .n}", `{"n":1}`+"\n"+`{"n":1,"other":?}`).fault, "2: column 16: not valid JSON")
}
