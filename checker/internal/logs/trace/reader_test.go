package trace

import (
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
)

func vocabulary() *Vocabulary {
	return &Vocabulary{
		Variables:  []string{"holder", "phase", "queue"},
		Constants:  []string{"Client", "Cap"},
		Actions:    []Action{{Name: "Ask", Arities: []int{1}}, {Name: "Grant", Arities: []int{0}}, {Name: "I!Send", Arities: []int{1, 2}}},
		IsOperator: func(name string) bool { return name == "Wipe" },
	}
}

// Lines that tests put together.
const (
	head    = `{"tracecheck":1,"spec":"Lease","constants":{"Client":["a","b"]}}` + "\n"
	resume  = `{"tracecheck":1,"spec":"Lease","constants":{"Client":["b","a"]},"resumed":true}` + "\n"
	grant   = `{"action":"Grant"}` + "\n"
	tornOff = `{"action":"Gra`
)

// numbered writes an event for each seq.
func numbered(seqs string) (text string) {
	for seq := range strings.FieldsSeq(seqs) {
		text += `{"seq":` + seq + `,"action":"Grant"}` + "\n"
	}
	return text
}

type outcome struct {
	header *Header
	events []*Event
	notes  record.Notes
	err    error // nil for io.EOF
}

func (o outcome) lines() (lines []int) {
	for _, e := range o.events {
		lines = append(lines, e.Line)
	}
	return lines
}

func drain(r *Reader, err error) (o outcome) {
	if err != nil {
		return outcome{err: err}
	}
	defer r.Close()
	r.Start(vocabulary())
	for {
		e, err := r.Next()
		if err != nil {
			if o.header, o.notes = r.Header(), r.Notes(); !errors.Is(err, io.EOF) {
				o.err = err
			}
			return o
		}
		o.events = append(o.events, e)
	}
}

func read(t testing.TB, text string, options Options) outcome {
	return drain(NewReader(t.Context(), "run.log", strings.NewReader(text), options))
}

func requireFault(t *testing.T, err error, line int, says string) {
	t.Helper()
	var fault *Error
	require.ErrorAs(t, err, &fault)
	assert.Contains(t, fault.Message, says)
	assert.Equal(t, line, fault.Line, fault.Message)
}

func TestEventFields(t *testing.T) {
	const text = `{"seq":1,"Node":7.0,"ACTION":"I!Send","args":[null,"x"],"state":{"phase":{"#len":1},"queue":null},` +
		`"local":{"phase":"on"},"vc":{"b":2,"7":1},"time":"noon","source":"lease.go:9"}`
	o := read(t, "12:00 INFO "+text, Options{})
	require.NoError(t, o.err)
	e := o.events[0]
	assert.Equal(t, []any{"run.log", 1, int64(1), 2, "7", "noon", "lease.go:9", text},
		[]any{e.File, e.Line, e.Seq, e.Action, e.Node, e.Time, e.Source, e.Text()})
	assert.Equal(t, []Tick{{"7", 1}, {"b", 2}}, e.VC)
	assert.Equal(t, `null "x"`, e.Args[0].String()+" "+e.Args[1].String())
	assert.Equal(t, `{"#len":1,"7":"on"}`, e.Says(1).String())
	assert.Equal(t, `"on"`, e.Local[0].Pattern.String())
	assert.Nil(t, e.Says(2))

	state := func(node int64, phase string) []value.Value {
		return []value.Value{value.True, value.Put(value.EmptyTuple, value.NewInt(node), value.NewString(phase)), value.True}
	}
	assert.True(t, e.Matches(state(7, "on")))
	assert.False(t, e.Matches(state(7, "off")))
	assert.False(t, e.Matches(state(8, "on")))
}

func TestHeaderFields(t *testing.T) {
	o := read(t, `{"TraceCheck":1,"spec":"S","constants":{"Cap":3},"hidden":["Grant"],"init":{"queue":[]},"meta":{"seed":4}}`+"\n"+grant, Options{})
	require.NoError(t, o.err)
	h := o.header
	assert.Equal(t, []any{1, "S", "Cap", "3", `{"seed":4}`}, []any{h.Line, h.Spec, h.Constants[0].Name, h.Constants[0].Pattern.String(), string(h.Meta)})
	initial, hidden, err := h.Resolve(vocabulary())
	require.NoError(t, err)
	assert.Equal(t, []int{1}, hidden)
	assert.Equal(t, "[]", initial.Says(2).String())
	assert.Zero(t, read(t, grant, Options{}).header.Line)
}

func TestFilesThatAreRead(t *testing.T) {
	for name, c := range map[string]struct {
		text    string
		options Options
		lines   []int
		notes   string
	}{
		"BOM and CRLF":    {text: "\ufeff" + strings.ReplaceAll(head+grant+grant, "\n", "\r\n"), lines: []int{2, 3}},
		"no last newline": {text: strings.TrimSpace(grant), lines: []int{1}},
		"spaces":          {text: "\t{ \"seq\" : 1 , \"action\" : \"Ask\" , \"args\" : [ 1 ] , \"vc\" : { \"a\" : 1 } } \t\n", lines: []int{1}},
		"other lines": {text: "caf\xe9\n\n" + head + " \n" + `{"msg":1,"time":1,"time":2}` + "\n" + grant, lines: []int{6},
			notes: "skipped 2 lines with no header or event (first: line 1)"},
		"near keys that do not fit": {text: `{"actions":"many"}` + "\n" + head + `{"argv":[1]}` + "\n" + `{"action":"Grant","stage":"a","stats":{"n":1},"source":{}}`,
			lines: []int{4}, notes: `skipped 2 lines with no header or event (first: line 1); ignored keys: "stage", "stats", "source"`},
		"near key beside the right one": {text: `{"state":{"queue":[]},"stat":{"holder":1},"spec":1}`, lines: []int{1}, notes: `ignored keys: "stat", "spec"`},
		"nulls are absent":              {text: `{"action":"Ask","args":null,"state":null,"local":null,"node":null,"seq":null,"vc":null}`, lines: []int{1}},
		"match": {text: "T " + head + "dump {1 2}\nT " + grant, options: Options{Match: regexp.MustCompile("^T ")}, lines: []int{3},
			notes: "--match left out 1 line"},
		"seq from 1":         {text: numbered("2 1 4 3"), lines: []int{2, 1, 4, 3}},
		"seq from a late 0":  {text: numbered("1 2 0 3"), lines: []int{3, 1, 2, 4}},
		"seq on some events": {text: numbered("1") + grant + numbered("2.0"), lines: []int{1, 2, 3}},
		"seq at the window":  {text: numbered("1 4 3 2"), options: Options{SeqWindow: 3}, lines: []int{1, 4, 3, 2}},
		"resumed":            {text: head + numbered("1 2") + resume + numbered("0"), lines: []int{2, 3, 5}},
		"resumed after torn lines": {text: head + grant + tornOff + "\n{\"trace\n\n" + resume + grant, lines: []int{2, 7},
			notes: "dropped 2 lines cut short by a restart (line 3, 4)"},
		"resumed on the torn line": {text: head + grant + tornOff + resume + grant, lines: []int{2, 4},
			notes: "dropped 1 line cut short by a restart (line 3)"},
		"resumed behind a whole event": {text: head + strings.TrimSpace(grant) + resume + grant, lines: []int{2, 3}},
		"resumed behind the header":    {text: strings.TrimSpace(head) + resume + grant, lines: []int{2}},
		"cut within a character": {text: grant + "{\"node\":\"\xc3", options: Options{AllowTruncated: true}, lines: []int{1},
			notes: "the trace is cut short at line 2; what came before it was read"},
		"line at the limit": {text: strings.TrimSpace(grant) + "\r\n", options: Options{MaxLine: len(grant) - 1}, lines: []int{1}},
	} {
		t.Run(name, func(t *testing.T) {
			o := read(t, c.text, c.options)
			require.NoError(t, o.err)
			assert.Equal(t, c.lines, o.lines())
			assert.Equal(t, c.notes, strings.Join(o.notes.Sentences(), "; "))
		})
	}
}

func TestLinesThatAreRefused(t *testing.T) {
	for text, says := range map[string]string{
		`{"action":"Gramt"}`:                                      "did you mean Grant?",
		`{"action":"Zzzzzzz"}`:                                    "its actions are Ask, Grant, I!Send",
		`{"action":"Wipe"}`:                                       "Wipe is an operator of the spec, but no action of Next",
		`{"action":""}`:                                           "name of an action",
		`{"action":null,"error":"no floats"}`:                     "could not log a step: no floats",
		`{"action":"Ask","args":[]}`:                              `Ask takes 1 argument, but "args" has 0`,
		`{"action":"I!Send","args":[1,2,3]}`:                      "1 or 2 arguments",
		`{"action":"Ask","args":"a"}`:                             "must be an array",
		`{"action":"Ask","args":[2.9]}`:                           "2.9",
		`{"args":[1],"state":{"holder":1}}`:                       `needs an "action"`,
		`{"state":{"holdr":null}}`:                                "did you mean holder?",
		`{"state":{"holder":null}}`:                               "says nothing",
		`{"node":1,"local":{"phase":null}}`:                       "says nothing",
		`{"state":"{}"}`:                                          "must be an object",
		`{"state":{"queue":{"#size":1}}}`:                         `in state.queue: unknown key "#size"`,
		`{"state":{"queue":null,"queue":1}}`:                      `"queue" is given twice`,
		`{"local":{"phase":1}}`:                                   `needs a "node"`,
		`{"action":"Grant","node":true}`:                          "a string or an integer",
		`{"action":"Grant","Action":"Ask"}`:                       `"action" is given twice`,
		`{"seq":1,"action":"Grant","seq":2}`:                      `"seq" is given twice`,
		`{"seq":-1,"action":"Grant"}`:                             "0 or more",
		`{"seq":"1","action":"Grant"}`:                            "0 or more",
		`{"seq":01,"action":"Grant"}`:                             "not valid JSON",
		`{"seq":1,{"action":"Grant"}`:                             "not valid JSON",
		`{"action":"Grant","vc":[1]}`:                             `"vc" must be`,
		`{"action":"Grant","vc":{"a":1.5}}`:                       `"vc" must be`,
		`{"action":"Grant","vc":{"a":1,"a":2}}`:                   `"a" is given twice`,
		`{"Acton":"Grant"}`:                                       `did you mean "action"?`,
		`{"action":"Ask","arg":[1]}`:                              `did you mean "args"?`,
		`{"action":"Ask","satte":{"x":1,"phase":1}}`:              `did you mean "state"?`,
		`{"node":1,"locals":{"phase":1}}`:                         `did you mean "local"?`,
		`{"action":"Grant"},"args":[1]}`:                          "follows the JSON object",
		"{\"action\":\"Grant\"}\r{\"action\":\"Ask\"}":            "CR alone",
		`é {"action":“Grant”}`:                                    "column 13: not valid JSON: invalid character '“'",
		`dump {1 2}`:                                              "--match",
		"{\"action\":\"Ask\",\"args\":[\"\xe9\"]}":                "not UTF-8",
		"\x7fELF\x00\x01":                                         "binary",
		tornOff:                                                   "cut short",
		`{"tracecheck":99,"action":1}`:                            "version 99",
		`{"tracecheck":"1"}`:                                      "version of the format",
		`{"tracecheck":1,"action":"Grant"}`:                       "both a header",
		`{"action":"Ask","args":[` + strings.Repeat("[", 100_000): "nested deeper than the limit",
	} {
		t.Run(text[:min(len(text), 50)], func(t *testing.T) {
			requireFault(t, read(t, text+"\n"+grant, Options{}).err, 1, says)
			later := read(t, grant+text+"\n"+grant, Options{AllowTruncated: true})
			requireFault(t, later.err, 2, says)
			assert.Equal(t, []int{1}, later.lines(), "an error comes in its place")
		})
	}
}

func TestFilesThatAreRefused(t *testing.T) {
	header := func(members string) string { return `{"tracecheck":1,` + members + "}\n" }
	for _, c := range []struct {
		text string
		line int
		says string
	}{
		{"", 0, "no events"},
		{head + `{"event":"Ask"}`, 0, "skipped 1 line"},
		{grant + tornOff, 2, "--allow-truncated"},
		{grant + tornOff + "\n\n", 2, "--allow-truncated"},
		{"{\n  \"action\": \"Grant\",,\n}\n", 2, "column 21"},
		{"[\n" + grant, 2, "cut short"},
		{`{"action":"Grant"}{"action":"Grant"}`, 1, "a second event"},
		{head + tornOff + "\n" + tornOff + "\n" + resume + grant, 2, "cut short"},
		{head + tornOff + "\n" + head + grant, 2, "cut short"},
		{head + grant + head, 3, "two runs"},
		{grant + head, 2, "two runs"},
		{head + header(`"resumed":true,"spec":"Other"`), 2, "disagree on the spec"},
		{head + header(`"resumed":true,"constants":{"Client":["a"]}`), 2, `"Client"`},
		{head + header(`"resumed":true,"constants":{"Cap":1}`), 2, "cannot add"},
		{head + numbered("1 3") + resume, 3, "gap in seq: 2"},
		{numbered("1 2 4 5"), 3, "gap in seq: 3"},
		{numbered("2"), 1, "gap in seq: 1"},
		{numbered("1 1"), 2, "seq 1 is repeated"},
		{numbered("0 1 0"), 3, "seq 0 is repeated"},
		{numbered("1 3") + grant, 3, "seq 2 is missing"},
		{numbered("1 4611686018427387904"), 2, "--seq-window"},
		{header(`"constants":{"Cleint":[]}`), 1, "did you mean Client?"},
		{header(`"cnostants":{"Cap":1}`), 1, `did you mean "constants"?`},
		{header(`"constants":{"Cap":null}`), 1, "whole value"},
		{header(`"constants":{"Cap":1,"Cap":1}`), 1, "twice"},
		{header(`"constants":[]`), 1, "must be an object"},
		{header(`"hidden":["Grunt"]`), 1, "did you mean Grant?"},
		{header(`"hidden":"Grant"`), 1, "an array of names"},
		{header(`"init":{"fase":1}`), 1, "did you mean phase?"},
		{header(`"spec":"a","SPEC":"b"`), 1, "twice"},
		{header(`"spec":"../a"`), 1, "--spec"},
	} {
		t.Run(c.says, func(t *testing.T) { requireFault(t, read(t, c.text, Options{}).err, c.line, c.says) })
	}
}

func TestEventsHeldForSeqComeBeforeAnError(t *testing.T) {
	o := read(t, numbered("1 2")+"{oops}\n", Options{})
	requireFault(t, o.err, 3, "not valid JSON")
	assert.Equal(t, []int{1, 2}, o.lines())
}

func TestLargeEventsDoNotPileUp(t *testing.T) {
	large := &Step{text: strings.Repeat(" ", maxWaitForZero)}
	emitted := 0
	q := sequencer{window: DefaultSeqWindow, emit: func(Event) { emitted++ }, early: map[int64]*Event{}}
	var err error
	for seq := int64(1); err == nil; seq++ {
		if seq != 4 {
			err = q.add(Event{Step: large, Seq: seq})
		}
	}
	assert.Equal(t, 3, emitted)
	assert.Less(t, len(q.early), 40)
	assert.ErrorContains(t, err, "seq 4 is still missing")
}
