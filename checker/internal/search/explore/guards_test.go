package explore

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

func TestContinueReportsEveryViolation(t *testing.T) {
	with := loaded(t, `---- MODULE Main ----
EXTENDS Naturals
VARIABLES line, n
Init == line = 0 /\ n = 0
Stay == line < 4 /\ line' = line + 1 /\ n' = n
Flip == line < 4 /\ line' = line + 1 /\ n' = 1 - n
Positive == n > 0
Rises == [][n' > n]_n
====`)
	for config, want := range map[string]int{"NEXT Stay INVARIANT Positive": 5, "NEXT Flip PROPERTY Rises": 2} {
		r := Run(t.Context(), with("INIT Init "+config), Options{SkipDeadlock: true, Continue: func(*Result) {}})
		assert.Equal(t, want, r.Continued, config)
	}
}

func TestAModelThatWasHardlyTriedIsWarnedOf(t *testing.T) {
	log := filepath.Join(t.TempDir(), "empty.ndjson")
	require.NoError(t, os.WriteFile(log, nil, 0o644))
	with := loaded(t, fmt.Sprintf(`---- MODULE Main ----
EXTENDS Naturals, Sequences, Json
VARIABLE line
Init == line = 1
Never == line \in {}
Follow == line <= Len(ndJsonDeserialize(%q)) /\ line' = line + 1
====`, log))
	for config, want := range map[string]string{"INIT Init NEXT Follow": "is empty", "INIT Never NEXT Init": "no state satisfies"} {
		r := Run(t.Context(), with(config), Options{SkipDeadlock: true})
		assert.Contains(t, strings.Join(r.Warnings, "\n"), want)
	}
}

func TestAReplayGoesThroughAStateTwice(t *testing.T) {
	trace := []int{0, 1, 0, 2}
	replay := &Replay{Length: len(trace), Fits: func(level int, state eval.State) bool { return state[0] == value.Int(trace[level-1]) }}
	r := Run(t.Context(), loaded(t, graph{{1, 2}, {0}, {3}, {}}.module(3))("SPECIFICATION Spec INVARIANT Missed"),
		Options{Replay: func(*model.Model) (*Replay, error) { return replay, nil }})
	assert.Equal(t, InvariantViolated, r.Verdict)
	assert.Len(t, r.Path, 5)
}

const endless = `---- MODULE Main ----
EXTENDS Naturals, TLC
VARIABLE n
Init == n = 0
Next == n' = n + 1 /\ (n = 50 => PrintT(n))
Never == FALSE
Ring == n' = (n + 1) % 10
Circling == Init /\ [][Ring]_n /\ WF_n(Ring)
Slow == []<>(PrintT(n) /\ \A a, b, c \in 1..100000 : a + b + c > n)
====`

func TestAnInterruptedSimulationOrCheckOfLivenessDoesNotPass(t *testing.T) {
	for config, simulation := range map[string]*Simulation{"INIT Init NEXT Next": {Depth: -1}, "SPECIFICATION Circling PROPERTY Slow": nil} {
		ctx, cancel := context.WithCancel(t.Context())
		from := loaded(t, endless)(config)
		from.Host.Output = onWrite(cancel)
		assert.Equal(t, Interrupted, Run(ctx, from, Options{Simulation: simulation}).Verdict, config)
		cancel()
	}
}

func TestTheClockEndsASearch(t *testing.T) {
	with := loaded(t, endless)
	assert.Equal(t, AssumptionFailed, Run(t.Context(), with("INIT Init NEXT Next _PERIODIC Never"), Options{Period: time.Millisecond}).Verdict)

	var text strings.Builder
	require.NoError(t, Run(t.Context(), with("INIT Init NEXT Next"), Options{StopAfter: time.Millisecond}).Print(t.Context(), &text, false))
	assert.Contains(t, text.String(), "as stopAfter asks")
}

func TestTheActionsTogetherAreNext(t *testing.T) {
	with := loaded(t, `---- MODULE Main ----
EXTENDS Naturals, TLC
VARIABLE n
Init == n = 0
Put(k) == n' = k
Constant == \E i \in 1..2 : \E j \in 1..i : Put(10 * i + j) \/ Put(n + j)
OfState == \E i \in 1..n : Put(i)
OfLevel == \E i \in 0..TLCGet("level") : Put(i)
Wide == \E i \in 1..200, j \in 1..100 : i + j = n /\ Put(i)
Empty == (\E i \in {} : Put(i)) \/ Put(7)
====`)
	for _, next := range []string{"Constant", "OfState", "OfLevel", "Wide", "Empty"} {
		m, err := model.New(with("INIT Init NEXT " + next))
		require.NoError(t, err)
		var whole, parts []value.Value
		into := func(list *[]value.Value) step.Emit {
			return func(state eval.State) bool { *list = append(*list, state[0]); return false }
		}
		steps, from := step.NewNested(m, new(atomic.Bool)), eval.State{value.Int(3)}
		require.NoError(t, steps.Successors(from, 2, into(&whole)))
		for _, action := range step.New(m, new(atomic.Bool)).Actions() {
			require.NoError(t, steps.Take(action, from, 2, into(&parts)))
		}
		assert.NotEmpty(t, whole, next)
		assert.Equal(t, whole, parts, next)
	}
}
