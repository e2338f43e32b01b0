package footprint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model/modeltest"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

// A pair is two concurrent events in the initial state, of the actions A and B. Both change only v.
type pair struct {
	init, a, b string
	over       string // the set from which A takes its argument m; {0} if empty
	says       string // more members of A's event
	invariant  string
}

// try returns whether A's event could be followed, and if so whether it races with B's.
func (p pair) try(t *testing.T) (followed, races bool) {
	m := modeltest.Build(t, fmt.Sprintf("VARIABLE v\nInit == v = %s\nSize == Cardinality(v)\nA(m) == %s\nB == %s\nNext == B \\/ \\E m \\in %s : A(m)\nSafe == %s",
		p.init, p.a, p.b, cmp.Or(p.over, "{0}"), cmp.Or(p.invariant, "v = v")), "INIT Init NEXT Next INVARIANT Safe", 0)
	var readers []*trace.Reader
	for _, event := range []string{`{"action":"A"` + p.says + "}", `{"action":"B"}`} {
		reader, err := trace.NewReader(t.Context(), "log", strings.NewReader("{\"tracecheck\":2}\n"+event+"\n"), trace.Options{})
		require.NoError(t, err)
		t.Cleanup(reader.Close)
		readers = append(readers, reader)
	}
	run, err := trace.Merge(readers, m.Vocabulary)
	require.NoError(t, err)

	halt, contested := new(atomic.Bool), Contested{}
	steps, analyzer, ledger := step.New(m, halt), NewAnalyzer(m, contested, halt), NewLedger(run, contested)
	list := func(want *trace.Step, from eval.State) (all []eval.State) {
		require.NoError(t, steps.Guided(model.RouteOf(want), want, from, 1, func(next eval.State) bool {
			if from == nil || want.Matches(next) && (want.Before == nil || want.Before.Matches(from)) {
				all = append(all, slices.Clone(next))
			}
			return false
		}))
		return all
	}
	initial := list(&trace.Step{}, nil)[0]
	for _, event := range run.Order {
		outcomes := list(event.Step, initial)
		if !analyzer.Step(event, initial, outcomes) {
			return false, false
		}
		if p.invariant != "" && event.Log == 0 {
			require.True(t, analyzer.Breach(&m.Invariants[0], initial, outcomes[0]))
		}
		ledger.Take(analyzer, event, false)
	}
	racing, complete := ledger.Racing(t.Context(), 1<<20)
	require.True(t, complete)
	return true, slices.Contains(racing, run.Logs[0][0])
}

const (
	addOne    = `v' = v \cup {1}`
	setSecond = `v' = [v EXCEPT ![2] = 9]`
	stay      = ` /\ UNCHANGED v`
)

func TestStepsThatDoNotCommuteRace(t *testing.T) {
	for name, p := range map[string]pair{
		"adding and removing a member":   {init: `{}`, a: `v' = v \ {1}`, b: addOne},
		"two writes of one place":        {init: `<<0, 0>>`, a: `v' = [v EXCEPT ![2] = 8]`, b: setSecond},
		"a write that changes nothing":   {init: `<<0, 0>>`, a: `v' = [v EXCEPT ![2] = 0]`, b: setSecond},
		"a domain and a new value":       {init: `<<>>`, a: `Len(v) = 1` + stay, b: `v' = Append(v, 0)`},
		"an EXCEPT at a missing key":     {init: `<<>>`, a: `v' = [v EXCEPT ![1] = 5]`, b: `v' = Append(v, 0)`},
		"a whole and its part":           {init: `<<0, 0>>`, a: `v = <<0, 9>>` + stay, b: setSecond},
		"a missing member":               {init: `{}`, a: `1 \in v` + stay, b: addOne},
		"a member that is not yet there": {init: `{}`, over: `v`, a: `UNCHANGED v`, b: addOne},
		"a key that is bound within":     {init: `<<0, 0>>`, a: `Cardinality({i \in 1..2 : v[i] = 9}) = 1` + stay, b: setSecond},
		"the @ of an EXCEPT": {
			init: `<<{}>>`, a: `v' = [v EXCEPT ![1] = @ \cup {Cardinality(@) + 5}]`, b: `v' = [v EXCEPT ![1] = @ \cup {1}]`,
		},
		"the condition of an IF":    {init: `<<0, 0>>`, a: `v' = [v EXCEPT ![1] = IF v[2] = 0 THEN 1 ELSE 2]`, b: setSecond},
		"what ENABLED reads":        {init: `<<0, 0>>`, a: `ENABLED (v' = v /\ v[2] = 9)` + stay, b: setSecond},
		"a state that differs":      {init: `<<0, 0>>`, a: `UNCHANGED v`, says: `,"state":{"v":[0,9]}`, b: setSecond},
		"a state before":            {init: `<<0, 0>>`, a: `UNCHANGED v`, says: `,"before":{"state":{"v":[0,9]}}`, b: setSecond},
		"why an invariant is false": {init: `<<0, 0>>`, a: `v' = [v EXCEPT ![1] = 1]`, b: setSecond, invariant: `v[1] <= v[2]`},
	} {
		t.Run(name, func(t *testing.T) {
			followed, races := p.try(t)
			assert.True(t, followed)
			assert.True(t, races)
		})
	}
}

func TestStepsThatCommuteDoNotRace(t *testing.T) {
	for name, p := range map[string]pair{
		"adding one member twice": {init: `{}`, a: addOne, b: addOne},
		"two keys":                {init: `<<0, 0>>`, a: `v' = [v EXCEPT ![1] = @ + 1]`, b: setSecond},
		"a guard that holds":      {init: `<<0, 0>>`, a: `v[2] = 0` + stay, b: setSecond},
		"another member":          {init: `{}`, over: `v`, says: `,"args":[2]`, a: `UNCHANGED v`, b: addOne},
		"a whole record of an infinite set": {
			init: `<<0, 0>>`, over: `[n : Nat, s : STRING]`, says: `,"args":[{"n":4,"s":"x"}]`, a: `v' = [v EXCEPT ![1] = m.n]`, b: setSecond,
		},
	} {
		t.Run(name, func(t *testing.T) {
			followed, races := p.try(t)
			assert.True(t, followed)
			assert.False(t, races)
		})
	}
}

func TestWhatIsNotUnderstoodIsNotFollowed(t *testing.T) {
	for name, p := range map[string]pair{
		"part of a record of an infinite set": {init: `{}`, over: `[n : Nat, s : STRING]`, says: `,"args":[{"n":4}]`, a: addOne, b: addOne},
		"two steps in one":                    {init: `{}`, a: `(` + addOne + `) \cdot (v' = v \cup {2})`, b: addOne},
		"via steps":                           {init: `{}`, a: addOne, says: `,"via":[{"action":"B"}]`, b: addOne},
		"a definition's value":                {init: `{}`, a: addOne, says: `,"state":{"Size":1}`, b: addOne},
	} {
		t.Run(name, func(t *testing.T) {
			followed, _ := p.try(t)
			assert.False(t, followed)
		})
	}
	assert.False(t, isKnown(term.Op(255)))
	for guard, pure := range map[string]bool{`TLCGet("level") < 3`: false, `TLCSet(1, v)`: false, `PrintT(v)`: true} {
		m := modeltest.Build(t, "VARIABLE v\nInit == v = 0\nNext == "+guard+stay, "INIT Init NEXT Next", 0)
		assert.Equal(t, pure, CanFollow([]*term.Term{m.Next}), guard)
	}
}
