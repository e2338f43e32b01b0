package trace

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// spell prints all that an event says.
func spell(e *Event) string {
	return fmt.Sprint(e.Action, e.Args == nil, e.Args, e.State, e.Local, e.Whole, e.Node, e.NodeKey, e.VC, e.Time, e.Source)
}

func TestCachesChangeNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	var text strings.Builder
	var bodies []string
	for seq := range 5000 {
		said := fmt.Sprintf(`{%s:%s}`, pick(`"phase"`, `"queue"`), pick(`"a"`, `[1]`, fmt.Sprint(seq)))
		body := pick(`"action":"Ask","args":["a"]`, `"action":"I!Send","args":["a"]`, `"action":"Grant"`) +
			pick(`,"node":1`, `,"node":"a"`) + pick("", `,"state":`+said) + pick("", `,"local":`+said, `,"local":{"phase":"a"}`) + pick("", "", `,"time":1`)
		bodies = append(bodies, body)
		fmt.Fprintf(&text, pick(`{"seq":%d,%s}`, `{"seq": %d,%s}`, `{%[2]s,"seq":%[1]d}`)+"\n", seq, body)
	}
	o := read(t, text.String(), Options{})
	require.NoError(t, o.err)
	require.Len(t, o.events, len(bodies))
	for seq, e := range o.events {
		var line object
		alone := &Event{Step: &Step{}}
		require.True(t, line.scan([]byte("{"+bodies[seq]+"}")))
		require.NoError(t, newStepDecoder(vocabulary()).decode(&line, alone.Step))
		require.Equal(t, spell(alone), spell(e))
		require.JSONEq(t, fmt.Sprintf(`{"seq":%d,%s}`, seq, bodies[seq]), e.Text())
	}
}

func FuzzReader(f *testing.F) {
	for _, text := range []string{
		head + numbered("2 1") + tornOff + resume + numbered("0"),
		`x {"node":"a","action":"Ask","args":[{"k":[1.0,"\u00e9"]}],"local":{"phase":{"#map":[[1,2]]}},"stat":{},"vc":{"a":1}}`,
		`{"tracecheck":1,"hidden":["Ask"],"init":{"queue":{"#len":0}},"meta":[]}` + "\r\n" + at("x", `"x":1`) + at("y", `"x":1,"y":2`),
		`{"#meta":{"source":"S.tla"},"params":["Cap"],"states":[{"Cap":1,"queue":[1]},{"queue":{"#set":[]}}]}`,
	} {
		f.Add([]byte(text), false)
		f.Add([]byte(text), true)
	}
	f.Fuzz(func(t *testing.T, text []byte, allowTruncated bool) {
		var line object
		isObject := bytes.HasPrefix(bytes.TrimLeft(text, " \t\r\n"), []byte("{")) && json.Valid(text) && utf8.Valid(text)
		require.Equal(t, isObject, line.scan(text))

		options := Options{AllowTruncated: allowTruncated, SeqWindow: 4}
		for _, name := range []string{"run.itf.json", "run.log"} {
			o := drain(NewReader(t.Context(), name, bytes.NewReader(text), options))
			if o.err != nil {
				require.ErrorAs(t, o.err, new(*Error))
				continue
			}
			require.NotEmpty(t, o.events)
			if name == "run.log" {
				checkLog(t, string(text), options, o)
			}
		}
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
		filled, headers := 0, 0
		for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
			var object object
			filled += min(1, len(strings.TrimSpace(line)))
			if _, rest, _ := strings.Cut(line, "{"); object.scan([]byte("{"+rest)) && object.isHeader() {
				headers++
			}
		}
		if !strings.Contains(text, "resumed") { // which may share a line
			require.Equal(t, filled, headers+len(o.events)+o.notes.Skipped+o.notes.Dropped)
		}
	}
	if run, err := merge(t, options, text); err == nil {
		require.Equal(t, run.Logs[0], run.Order)
	}
}

// Logs whose lines repeat but for seq, and logs in which no line or pattern does.
var workloads = map[string]func(i int) string{
	"repeating": func(i int) string {
		return fmt.Sprintf(`{"seq":%d,"node":"c%d","action":"Ask","args":["c%[2]d"],"local":{"phase":"asking"}}`, i, i%3)
	},
	"clocked": func(i int) string {
		return fmt.Sprintf(`{"seq":%d,"node":"c%d","action":"Ask","args":["c%[2]d"],"local":{"phase":"asking"},"vc":{"c0":%[1]d,"c1":%[1]d,"c2":%[1]d}}`, i, i%3)
	},
	"distinct": func(i int) string {
		return fmt.Sprintf(`{"seq":%d,"node":"b1","action":"Ask","args":[{"kind":"entry","backup":"b1","index":%[1]d}],"local":{"queue":{"#len":%[1]d}}}`, i)
	},
}

func generate(workload string, events int) []byte {
	var text bytes.Buffer
	for i := range events {
		text.WriteString(workloads[workload](i) + "\n")
	}
	return text.Bytes()
}

func decodeAll(t testing.TB, text []byte) {
	r, err := NewReader(t.Context(), "run.log", bytes.NewReader(text), Options{})
	require.NoError(t, err)
	defer r.Close()
	for r.Start(vocabulary()); err == nil; {
		_, err = r.Next()
	}
	require.Equal(t, io.EOF, err)
}

func TestAllocationsForEachEvent(t *testing.T) {
	const events = 10_000
	for workload, most := range map[string]float64{"repeating": 0.06, "clocked": 3.1, "distinct": 18} {
		text := generate(workload, events)
		assert.Less(t, testing.AllocsPerRun(1, func() { decodeAll(t, text) })/events, most, workload)
	}
}

func BenchmarkDecode(b *testing.B) {
	const events = 100_000
	for _, workload := range []string{"repeating", "clocked", "distinct"} {
		b.Run(workload, func(b *testing.B) {
			text := generate(workload, events)
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				decodeAll(b, text)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/events, "ns/event")
		})
	}
}
