package trace

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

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
