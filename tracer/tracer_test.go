package tracer_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/tracer"
)

// record returns the lines after the header that log writes, and the error of Close.
func record(o tracer.Options, log func(*tracer.Tracer)) ([]string, error) {
	var out strings.Builder
	t := tracer.New(&out, o)
	log(t)
	err := t.Close()
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")[1:], err
}

func TestHeader(t *testing.T) {
	var out strings.Builder
	require.NoError(t, tracer.New(&out, tracer.Options{
		Spec:      "Lease",
		Constants: map[string]any{"Client": []string{"c1"}, "Order": tracer.Tuple([]int{2, 1})},
		Hidden:    []string{"Expire"},
		Init:      map[string]any{"holder": tracer.Any},
		Meta:      map[string]float64{"loss": 0.5},
	}).Close())
	assert.Equal(t, `{"tracecheck":1,"spec":"Lease","constants":{"Client":["c1"],"Order":{"#tup":[2,1]}},`+
		`"hidden":["Expire"],"init":{"holder":null},"meta":{"loss":0.5}}`+"\n", out.String())
}

func TestAHeaderThatCannotBeLoggedIsAnError(t *testing.T) {
	for _, o := range []tracer.Options{{Constants: map[string]any{"Rate": 0.5}}, {Meta: func() {}}} {
		var out strings.Builder
		assert.ErrorContains(t, tracer.New(&out, o).Close(), "tracer: header: ")
		assert.Contains(t, out.String(), `{"action":null,`)
	}
}

func TestStepsAreNumberedAndFieldsGrouped(t *testing.T) {
	lines, err := record(tracer.Options{}, func(tr *tracer.Tracer) {
		tr.Step("Tick")
		tr.Step("Tock", tracer.Args())
		tr.Node(7).Step("", tracer.Local("a", 1), tracer.State("b", 2), tracer.Args("x"), tracer.Local("c", 3))
		assert.Equal(t, 3, tr.Steps())
	})
	require.NoError(t, err)
	assert.Equal(t, []string{
		`{"seq":1,"action":"Tick"}`,
		`{"seq":2,"action":"Tock","args":[]}`,
		`{"seq":3,"node":7,"args":["x"],"state":{"b":2},"local":{"a":1,"c":3},"vc":{"7":1}}`,
	}, lines)
}

func TestAClockCarriesWhatTheSenderHadSeen(t *testing.T) {
	lines, err := record(tracer.Options{}, func(tr *tracer.Tracer) {
		a, b := tr.Node("a"), tr.Node("b")
		assert.Same(t, a, b.Node("a"))
		a.Step("Send")
		old := a.Clock()
		a.Step("Send")
		b.Observe(a.Clock())
		b.Observe(old)
		b.Step("Receive")
		assert.Equal(t, tracer.Clock{"a": 1}, old)
	})
	require.NoError(t, err)
	assert.Equal(t, `{"seq":3,"node":"b","action":"Receive","vc":{"a":2,"b":1}}`, lines[2])
}

func TestSourceIsTheCallOfStep(t *testing.T) {
	var line int
	lines, err := record(tracer.Options{Source: true}, func(tr *tracer.Tracer) {
		_, _, line, _ = runtime.Caller(0)
		tr.Step("A")
	})
	require.NoError(t, err)
	assert.Equal(t, []string{fmt.Sprintf(`{"seq":1,"action":"A","source":"tracer_test.go:%d"}`, line+1)}, lines)
}

func TestStepOfCallerNamesTheCallOfItsWrapper(t *testing.T) {
	wrapper := func(tr *tracer.Tracer, n int, fields ...tracer.Field) { tr.StepOfCaller("A", tracer.Args(n), fields) }
	var line int
	lines, err := record(tracer.Options{Source: true}, func(tr *tracer.Tracer) {
		_, _, line, _ = runtime.Caller(0)
		wrapper(tr, 1, tracer.State("x", 2))
	})
	require.NoError(t, err)
	assert.Equal(t, []string{fmt.Sprintf(`{"seq":1,"action":"A","args":[1],"state":{"x":2},"source":"tracer_test.go:%d"}`, line+1)}, lines)
	assert.Zero(t, testing.AllocsPerRun(10, func() { wrapper(nil, line<<10, tracer.State("x", line<<10)) }))
}

func TestMisuseEndsTheTraceWithALineThatCannotBeAccepted(t *testing.T) {
	for want, misuse := range map[string]func(*tracer.Tracer){
		"Args is given twice":             func(tr *tracer.Tracer) { tr.Step("A", tracer.Args(1), tracer.Args(2)) },
		"Local needs a tracer from Node":  func(tr *tracer.Tracer) { tr.Step("A", tracer.Local("x", 1)) },
		"a step needs an action":          func(tr *tracer.Tracer) { tr.Step("", tracer.Args(1)) },
		"node must be a non-empty string": func(tr *tracer.Tracer) { tr.Node("").Step("A") },
		"or a 64-bit integer":             func(tr *tracer.Tracer) { tr.Node(1.5).Step("A") },
		`step 1 ("A"): "x": cannot log`:   func(tr *tracer.Tracer) { tr.Step("A", tracer.State("x", 1.5)) },
	} {
		lines, err := record(tracer.Options{}, func(tr *tracer.Tracer) {
			misuse(tr)
			tr.Step("Later")
		})
		assert.ErrorContains(t, err, want)
		require.Len(t, lines, 1, want)
		var line map[string]any
		require.NoError(t, json.Unmarshal([]byte(lines[0]), &line))
		assert.Equal(t, map[string]any{"action": nil, "error": errors.Unwrap(err).Error()}, line)
	}
}

var errDiskFull = errors.New("disk full")

// A failingWriter fails one write, and would take later ones.
type failingWriter struct{ writes, failAt int }

func (w *failingWriter) Write(p []byte) (int, error) {
	if w.writes++; w.writes == w.failAt {
		return 0, errDiskFull
	}
	return len(p), nil
}

func TestAFailedWriteIsKeptAndNothingFollowsIt(t *testing.T) {
	for failAt := 1; failAt <= 3; failAt++ {
		w := &failingWriter{failAt: failAt}
		tr := tracer.New(w, tracer.Options{})
		for range 5 {
			tr.Step("A")
		}
		assert.ErrorIs(t, tr.Close(), errDiskFull)
		assert.ErrorIs(t, tr.Close(), errDiskFull)
		assert.Equal(t, failAt, w.writes)
	}
}

func TestAStepAfterCloseIsAnError(t *testing.T) {
	lines, err := record(tracer.Options{}, func(tr *tracer.Tracer) {
		assert.NoError(t, tr.Close())
		tr.Step("A")
	})
	assert.ErrorContains(t, err, "after Close")
	assert.Empty(t, lines)
}

func TestConcurrentStepsGiveWholeLinesInOrder(t *testing.T) {
	const goroutines, steps, nodes = 8, 200, 3
	var out bytes.Buffer
	tr := tracer.New(&out, tracer.Options{})
	var all sync.WaitGroup
	for g := range goroutines {
		all.Go(func() {
			for i := range steps {
				node := tr.Node(fmt.Sprint("n", g%nodes))
				node.Observe(tr.Node("n0").Clock())
				node.Step("A", tracer.Args(g, i))
			}
		})
	}
	all.Wait()
	require.NoError(t, tr.Close())

	counts, next := tracer.Clock{}, map[int]int{}
	lines := strings.Split(strings.TrimSpace(out.String()), "\n")[1:]
	require.Len(t, lines, goroutines*steps)
	for i, line := range lines {
		var event struct {
			Seq  int
			Node string
			Args [2]int
			VC   tracer.Clock
		}
		require.NoError(t, json.Unmarshal([]byte(line), &event))
		counts[event.Node]++
		require.Equal(t, i+1, event.Seq)
		require.Equal(t, counts[event.Node], event.VC[event.Node])
		require.LessOrEqual(t, event.VC["n0"], counts["n0"])
		require.Equal(t, next[event.Args[0]], event.Args[1])
		next[event.Args[0]]++
	}
}
