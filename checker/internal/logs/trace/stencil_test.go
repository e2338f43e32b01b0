package trace

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
)

// In a layout, % stands for a number and $ for the text of a string.
var layouts = []string{
	`{"seq":%,"node":"a","action":"Ask","args":[{"kind":"$","at":[%,-%],"$":%,"7":"$"}],"local":{"queue":{"#len":%,"3":%}},"vc":{"b":%,"a1":%}}`,
	`{"time":"$","node":%,"action":"Grant","state":{"phase":{"#map":[[%,"$"],["$",%]]},"queue":%},"local":{"queue":[%]},"seq":%}`,
	`{"action":"Grant","pid":%,"extra":{"time":"$","$":-%},"state":{"phase":{"#has":[{"#tup":[%,null,true]}]}},"time":"$","time":%}`,
	`{ "action" : "Grant", "state": {"phase": [%, {"#bigint":"1"}]} }`,
	`{ "action" : "Grant", "seq" : % , "state": {"phase": [% , {"$" : %, "$": "$"}]} , "start": % , "end" : "$" }`,
	`{"action":"Grant","state":{"phase":[%,{"\u0023bigint":"1"},"\""]}}`,
	`{"action":"Grant","time":{"s":%},"state":{"phase":{"time":"$"}},"source":"a.go:%","start":null,"time":null}`,
	`{"node":"1","state":{"queue":"$"},"local":{"phase":{"$":{"#len":-%}}},"satrt":"$","time":[%,"$"]}`,
	`{"node":"$","action":"Grant","seq":%,"local":{"phase":"$","queue":%},"seq":%}`,
	`{"$":%,"actoin":"$","state":{"phase":%}}`,
	`{"node":"a","action":["Grant","UNCHANGED"],"local":{"phase":"$"},"before":{"state":{"phase":%}}}`,
}

var (
	blanks = regexp.MustCompile(`[%$]`)
	usual  = map[string][]string{"%": {"0", "0", "1", "2", "300"}, "$": {"a", "n1", "n1", "7", "2"}}
	odd    = map[string][]string{
		"%": {"-1", "-0", "01", "1.0", "2.5", "1.", "1e", "1e2", "1E+2", "999999999999999999", "9223372036854775807", "9223372036854775808", "1 ", "1 1", "", "null", `"0"`},
		"$": {"", "0", "é", "é1", "\x01", "\xff", `\n`, `\x`, `\`, `"`, `\"`, `\u0037`, `\ud800`, "{1}", "#len", "#1", "seq", "Grant", "2026-01-01T00:00:00Z"},
	}
)

// decodeInFull returns nil for a line that is no valid event.
func decodeInFull(line []byte, version int) (step *Step, seq int64, repeats bool) {
	o, step, v := &object{version: version}, new(Step), vocabulary()
	if !o.scan(line) || o.checkMistakes(v) != nil || o.sortKeys(new(record.Notes)) != nil || newStepDecoder(v).decode(o, step) != nil {
		return nil, 0, false
	}
	if text := o.given(seqKey); text == nil {
		return step, -1, o.repeats
	} else if seq, ok := count(text); ok {
		return step, seq, o.repeats
	}
	return nil, 0, false
}

func TestStencilsChangeNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for version := 1; version <= Version; version++ {
		var lines stencils
		steps, keys, filled := newStepDecoder(vocabulary()), &object{version: version}, 0
		for range 5000 {
			line := []byte(blanks.ReplaceAllStringFunc(layouts[random.IntN(len(layouts))], func(blank string) string {
				if random.IntN(20) == 0 {
					return odd[blank][random.IntN(len(odd[blank]))]
				}
				return usual[blank][random.IntN(len(usual[blank]))]
			}))
			if random.IntN(20) == 0 {
				line = line[:random.IntN(len(line))]
			}
			plain, plainSeq, repeats := decodeInFull(line, version)
			if step, seq := lines.step(line, keys, steps); step != nil {
				require.NotNil(t, plain, "%s", line)
				describe := func(s *Step, seq int64) string {
					return fmt.Sprint(spell(&Event{Step: s}), s.Start, s.End, s.IsPlain(), seq)
				}
				require.Equal(t, describe(plain, plainSeq), describe(step, seq), "%s", line)
				require.Equal(t, plain.Args, step.Args, "%s", line)
				require.Equal(t, plain.Whole, step.Whole, "%s", line)
				filled++
			} else if plain != nil && !repeats {
				lines.admit(line, keys)
			}
		}
		require.Greater(t, filled, 800)
	}
}
