package trace

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
)

func FuzzLog(f *testing.F) {
	for _, text := range []string{
		head + numbered("2 1") + tornOff + resume + numbered("0"),
		`x {"node":"a","action":"Ask","args":[{"k":[1.0,"\u00e9"]}],"local":{"phase":{"#map":[[1,2]]}},"stat":{},"vc":{"a":1}}`,
		`{"tracecheck":1,"hidden":["Ask"],"init":{"queue":{"#len":0}},"meta":[]}` + "\r\n" + at("x", `"x":1`) + at("y", `"x":1,"y":2`),
		strings.Repeat(`{"time":"1","node":"a","action":"Ask","args":["x",-1],"local":{"phase":{"k1":2,"k":3}},"pid":1.5}`+"\n", 6),
	} {
		f.Add([]byte(text), false)
		f.Add([]byte(text), true)
	}
	f.Fuzz(func(t *testing.T, text []byte, allowTruncated bool) {
		var line object
		isObject := bytes.HasPrefix(bytes.TrimLeft(text, " \t\r\n"), []byte("{")) && json.Valid(text) && utf8.Valid(text)
		require.Equal(t, isObject, line.scan(text))

		options := Options{AllowTruncated: allowTruncated, SeqWindow: 4}
		o := read(t, string(text), options)
		if o.err != nil {
			require.ErrorAs(t, o.err, new(*Error))
			return
		}
		require.NotEmpty(t, o.events)
		checkLog(t, string(text), options, o)
	})
}

// checkLog checks that each event reads the same alone, and that no line went unaccounted for.
func checkLog(t *testing.T, text string, options Options, o outcome) {
	for _, e := range o.events {
		var line object
		alone := &Event{Step: &Step{}}
		require.True(t, line.scan([]byte(e.Text())))
		require.NoError(t, newStepDecoder(vocabulary()).decode(&line, alone.Step))
		require.Equal(t, spell(alone), spell(e))
	}
	if utf8.ValidString(text) && o.notes.Truncated == 0 {
		filled, headers, irregular := 0, 0, false // irregular: records may span lines, or share one
		for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
			var object object
			filled += min(1, len(strings.TrimSpace(line)))
			_, rest, hasBrace := strings.Cut(line, "{")
			if !object.scan([]byte("{" + rest)) {
				irregular = irregular || hasBrace || strings.ContainsAny(line, "[]")
			} else if object.isHeader() {
				headers++
			}
		}
		if !irregular && !strings.Contains(text, "resumed") { // which may share a line
			require.Equal(t, filled, headers+len(o.events)+o.notes.Skipped+o.notes.Dropped)
		}
	}
	if run, err := merge(t, options, text); err == nil {
		require.Equal(t, run.Logs[0], run.Order)
	}
}

func FuzzITF(f *testing.F) {
	f.Add(`{"#meta":{"source":"S.tla"},"params":["Cap"],"states":[{"Cap":1,"queue":[1]},{"queue":{"#set":[]}}]}`)
	f.Add("{\"vars\":[],\"loop\":0,\n\"states\":[\n" + `{"#meta":{},"mbt::x":1,"phase":{"#map":[[{"#bigint":"1"},{"#tup":["a",{"k":true}]}]]}}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		o := drain(NewReader(t.Context(), "run.itf.json", strings.NewReader(text), Options{}))
		if o.err != nil {
			require.ErrorAs(t, o.err, new(*Error))
			return
		}
		var top map[string]json.RawMessage
		if json.Unmarshal([]byte(text), &top) != nil { // it has a byte order mark
			return
		}
		var states []json.RawMessage
		require.NoError(t, json.Unmarshal(top["states"], &states))
		require.Len(t, o.events, len(states))
		for i, e := range o.events {
			var compact bytes.Buffer
			require.NoError(t, json.Compact(&compact, states[i]))
			require.Equal(t, compact.String(), e.Text())
			require.LessOrEqual(t, e.Line, 1+strings.Count(text, "\n"))
		}
	})
}
