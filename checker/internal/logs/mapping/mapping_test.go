package mapping

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
)

type outcome struct {
	outputs   []string // "LINE JSON"
	originals []string
	embedded  int
	notes     record.Notes
	fault     string // "LINE: MESSAGE"
}

func run(ctx context.Context, p *Program, log string) (o outcome) {
	reader := record.NewReader(strings.NewReader(log), record.Options{MaxLine: 1 << 20}, &o.notes)
	r := p.Start(ctx, reader, &o.notes, func() (Spec, error) { return queueSpec{}, nil })
	for {
		next, err := r.Next(json.Valid)
		if err != nil {
			if !errors.Is(err, io.EOF) {
				o.fault = fmt.Sprintf("%d: %v", next.Line, err)
			}
			return o
		}
		if next.Embedded {
			o.embedded++
		}
		o.outputs, o.originals = append(o.outputs, fmt.Sprintf("%d %s", next.Line, next.Text)), append(o.originals, next.Original)
	}
}

func apply(t *testing.T, program, log string) outcome {
	t.Helper()
	p, err := Load(program, !strings.Contains(log, `{"`))
	require.NoError(t, err)
	return run(t.Context(), p, log)
}

const threeLines = `{"n":1}` + "\n" + `12:00 {"n":2}` + "\n" + `{"n":3}` + "\n"

func TestOutputsBelongToTheLastLineRead(t *testing.T) {
	for program, want := range map[string]struct {
		outputs []string
		skipped int
	}{
		`select(.n > 1)`:                                    {[]string{`2 {"n":2}`, `3 {"n":3}`}, 1},
		`select(.n == 1) | ., {n: 9}`:                       {[]string{`1 {"n":1}`, `1 {"n":9}`}, 2},
		`select(.n == 1) | input`:                           {[]string{`2 {"n":2}`}, 2},
		`foreach (., inputs) as $r (0; . + $r.n; {sum: .})`: {[]string{`1 {"sum":1}`, `2 {"sum":3}`, `3 {"sum":6}`}, 0},
		`{all: [., inputs | .n]}`:                           {[]string{`3 {"all":[1,2,3]}`}, 2},
		`select(.n == 2) | {at: input_line_number}`:         {[]string{`2 {"at":2}`}, 2},
	} {
		o := apply(t, program, threeLines)
		assert.Empty(t, o.fault, program)
		assert.Equal(t, want.outputs, o.outputs, program)
		assert.Equal(t, want.skipped, o.notes.Skipped, program)
	}
	assert.Equal(t, []string{`{"n":1}`, `12:00 {"n":2}`, `{"n":3}`}, apply(t, ".", threeLines).originals)
	assert.Equal(t, []string{`{"n":3}`}, apply(t, "{all: [inputs]}", threeLines).originals)
}

func TestValuesPassThroughExactly(t *testing.T) {
	for _, v := range []string{`9007199254740993`, `-9223372036854775808`, `1.5`, `"\ud800"`, `{"\ud800":1,"\ud801":2}`, `"é\"\\\n\u0001"`, `[true,{"a":[],"b":{}}]`} {
		assert.Equal(t, []string{`1 {"args":[` + v + `]}`}, apply(t, "{args: [.v]}", `{"v":`+v+`}`).outputs)
	}
	assert.Equal(t, []string{`1 {"seq":9007199254740994}`}, apply(t, "{seq: (.v + 1)}", `{"v":9007199254740993}`).outputs)
}

func TestNullIsRefusedWhereItWouldMatchAnything(t *testing.T) {
	for _, key := range strings.Fields("seq tracecheck spec constants hidden from init resumed node action args via before state local vc start end State") {
		assert.Contains(t, apply(t, "{"+key+": .typo}", threeLines).fault, "1: the map gives null as "+key+";")
	}
	assert.Contains(t, apply(t, "{state: {q: [1, {k: .typo}]}}", threeLines).fault, "null as state.q[1].k;")
	assert.Contains(t, apply(t, "{args: [nan]}", threeLines).fault, "nan as args[0]")
	assert.Contains(t, apply(t, "{args: [9007199254740993 | floor]}", threeLines).fault, "may have been rounded, as args[0]")
	assert.Empty(t, apply(t, "{args: [9007199254740993 + 1], start: 1e18}", threeLines).fault)
	assert.Equal(t, []string{`1 {"args":[{"#any":true}],"meta":null,"source":null,"time":null}`},
		apply(t, "{args: [any_value], time, source, meta}", `{"n":1}`).outputs)
	assert.Equal(t, []string{`1 {"args":[null]}`}, apply(t, ".log | embedded", `{"log":"INFO {\"args\":[null]}\n"}`).outputs)
}

func TestNoMapLeavesPartOfTheLogUnread(t *testing.T) {
	const broken = `{"n":1}` + "\n" + `{"n":?}` + "\n" + `{"n":3}` + "\n"
	for _, c := range []struct{ program, log, fault string }{
		{`., halt`, threeLines, "1: the map halts here"},
		{`if .n == 2 then halt_error else . end`, threeLines, "2: the map halts here"},
		{`if .n == 3 then error("odd") else . end`, threeLines, "3: the map fails on this line: error: odd"},
		{`.n`, threeLines, "1: the map gives 1, where a header or an event must be an object"},
		{`.`, broken, "2: column 6: not valid JSON"},
		{`., (try inputs catch {})`, broken, "2: column 6: not valid JSON"},
		{`{next: (try input catch 0)}`, broken, "2: column 6: not valid JSON"},
		{`.`, threeLines + `{"n":`, "4: the trace is cut short"},
		{`{args: (reduce range(2000) as $_ (0; [.]))}`, threeLines, "1: the map gives a value nested deeper than the limit"},
	} {
		assert.Contains(t, apply(t, c.program, c.log).fault, c.fault, c.program)
	}
}

func TestAMapReadsNoEnvironment(t *testing.T) {
	t.Setenv("COLOUR", "red")
	assert.Equal(t, []string{`1 {"found":[null,null]}`}, apply(t, "{found: [env.COLOUR, $ENV.COLOUR]}", `{"n":1}`).outputs)
}

func TestAnEndlessMapIsStopped(t *testing.T) {
	p, err := Load("last(repeat(.))", false)
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	assert.Contains(t, run(ctx, p, threeLines).fault, context.Canceled.Error())
}

func TestFaultsInTheProgram(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("saved.jq", []byte("\uFEFF# size_of\r\n{args:\r\n  [size_of]}\r\n"), 0o644))
	for program, want := range map[string]string{
		"saved.jq":                     "saved.jq:3:4: in the map: function not defined: size_of/0",
		filepath.Join("no", "such.jq"): "such.jq: cannot read the map",
		"{action: }":                   `--map:1:10: the map is not valid jq: unexpected token "}"`,
		"{a: $b}":                      "--map:1:5: in the map: variable not defined: $b",
		"def f: 1;":                    "the map has no expression",
		`include "other"; .`:           "a map cannot import or include",
	} {
		_, err := Load(program, false)
		assert.ErrorContains(t, err, want)
	}
}

func TestFunctions(t *testing.T) {
	for _, c := range []struct{ function, input, want string }{
		{"logfmt", `INFO msg="a \"b\"" g.k=1=2 "odd key"=v empty=`, `{"empty":"","g.k":"1=2","msg":"a \"b\"","odd key":"v"}`},
		{"millis", "1970-01-01T01:00:01.2509+01:00", "1250"},
		{"millis", "1970-01-01 00:00:02z", "2000"},
		{"millis", "1m0.5s", "60500"},
		{"tla", `<<-1, "a\"", TRUE, w1, {}>>`, `{"#tup":[-1,"a\"",true,"w1",{"#set":[]}]}`},
		{"tla", `[a |-> 2..3, b |-> 3..2]`, `{"#map":[["a",{"#set":[2,3]}],["b",{"#set":[]}]]}`},
		{"tla", `(("k") :> (1) @@ <<7>>)`, `{"#map":[["k",1],[1,7]]}`},
		{"tla", `[x \in {} |-> x]`, `{"#map":[]}`},
	} {
		assert.Equal(t, []string{`1 {"v":` + c.want + `}`}, apply(t, "{v: "+c.function+"}", c.input).outputs, c.input)
	}
	for _, c := range []struct{ function, input, fault string }{
		{"logfmt", `msg="cut`, "the value of msg is not a whole quoted string"},
		{"logfmt", `{"n":1}`, "logfmt needs a string"},
		{"millis", "noon", "neither an RFC 3339 time nor a duration"},
		{"tla", "<<1, 2", "want >>, found the end"},
		{"tla", "1 + 1", "want the end"},
		{"tla", "1 @@ 2", "@@ needs a function"},
		{"tla", "9223372036854775808", "no integer of 64 bits"},
		{"tla", "-9223372036854775808..9223372036854775807", "at most 1048576 members"},
		{"tla", strings.Repeat("(", 5000), "nested deeper"},
	} {
		assert.Contains(t, apply(t, "{v: "+c.function+"}", c.input).fault, c.fault)
	}
}
