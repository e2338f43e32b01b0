package explore

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func TestSimulatedBehavioursAreThoseOfTheSpec(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for i := range 30 {
		g := randomGraph(random, false)
		reached := map[int]bool{}
		simulation := &Simulation{Behaviours: 200, Depth: 2, Generate: i%2 == 0, Each: func(_ int, _ int64, b *Behaviour) error {
			g.requireBehaviour(t, b.Path)
			for _, state := range b.Path {
				reached[int(state[0].(value.Int))] = true
			}
			return nil
		}}
		r := Run(t.Context(), loaded(t, g.module(0))("SPECIFICATION Spec"), Options{SkipDeadlock: true, Simulation: simulation})
		require.Equal(t, Passed, r.Verdict)
		for state, level := range g.levels() {
			if level != 3 { // a rare one may be missed
				assert.Equal(t, level < 3, reached[state], "%v: state %d", g, state)
			}
		}
	}
}

func TestASeedGivesOneCounterexample(t *testing.T) {
	with := loaded(t, `---- MODULE Main ----
EXTENDS Naturals
VARIABLE n
Init == n = 0
Next == n' \in {2 * n, 2 * n + 1}
Missed == n % 500 # 499
====`)
	var found []string
	for seed := range int64(4) {
		for range 4 {
			from := with("INIT Init NEXT Next INVARIANT Missed")
			from.Host.Seed = seed
			r := Run(t.Context(), from, Options{Workers: 4, Simulation: &Simulation{Depth: 30}})
			require.Equal(t, InvariantViolated, r.Verdict)
			found = append(found, fmt.Sprint(r.Path))
		}
	}
	assert.Len(t, slices.Compact(found), 4)
}

func TestASimulationMakesEveryCheck(t *testing.T) {
	with := loaded(t, testdata(t, "search.cases"))
	for config, want := range map[string]Verdict{
		"SPECIFICATION Spec":                  Passed,
		"SPECIFICATION Spec INVARIANT Away":   InvariantViolated,
		"SPECIFICATION Spec INVARIANT Near":   InvariantViolated,
		"SPECIFICATION Spec PROPERTY Rising":  PropertyViolated,
		"INIT Init NEXT Walk":                 Deadlock,
		"INIT Init NEXT Walk CONSTRAINT Near": Passed,
		"INIT Init NEXT Divide":               BadStep,
		"INIT Nowhere NEXT Tour":              BadStep,
	} {
		for _, generate := range []bool{false, true} {
			r := Run(t.Context(), with(config), Options{Simulation: &Simulation{Behaviours: 3, Depth: 10, Generate: generate}})
			assert.Equal(t, want, r.Verdict, config)
		}
	}
}

func TestEachBehaviourIsJudgedByItself(t *testing.T) {
	with := loaded(t, graph{{1, 2, 4, 7}, {}, {}, {}, {}, {}, {}, {}}.module(0))
	for seed := range int64(4) {
		from := with("SPECIFICATION Spec PROPERTY Arrives")
		from.Host.Seed = seed
		r := Run(t.Context(), from, Options{SkipDeadlock: true, Simulation: &Simulation{Behaviours: 100, Depth: 5}})
		assert.Equal(t, "PropertyViolated at <<2>>", outcome(r))
	}
}
