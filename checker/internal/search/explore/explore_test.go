package explore

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A graph has the successors of each state. The first state is the initial one.
type graph [][]int

func randomGraph(random *rand.Rand, acyclic bool) graph {
	g := make(graph, 2+random.IntN(60))
	for from := range g {
		for range random.IntN(7) {
			if to := random.IntN(len(g)); !acyclic || to >= from {
				g[from] = append(g[from], to)
			}
		}
	}
	return g
}

func (g graph) module(goal int) string {
	var sets []string
	for _, next := range g {
		sets = append(sets, "{"+strings.ReplaceAll(strings.Trim(fmt.Sprint(next), "[]"), " ", ",")+"}")
	}
	return fmt.Sprintf(`---- MODULE Main ----
EXTENDS Naturals
VARIABLE at
Next == at' \in <<%s>>[at + 1]
Spec == at = 0 /\ [][Next]_at /\ WF_at(Next)
Missed == at # %d
Arrives == <>(at %% 3 = 1)
====`, strings.Join(sets, ","), goal)
}

// levels gives each reachable state the length of a shortest behaviour to it.
func (g graph) levels() map[int]int {
	levels := map[int]int{0: 1}
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		for _, to := range g[queue[0]] {
			if levels[to] == 0 {
				levels[to], queue = levels[queue[0]]+1, append(queue, to)
			}
		}
	}
	return levels
}

// arrives decides Arrives from a state of an acyclic graph.
func (g graph) arrives(from int) bool {
	if from%3 == 1 {
		return true
	}
	moves := false
	for _, to := range g[from] {
		if to != from {
			if moves = true; !g.arrives(to) {
				return false
			}
		}
	}
	return moves
}

func (g graph) requireBehaviour(t *testing.T, path []eval.State) {
	require.Equal(t, value.NewInt(0), path[0][0])
	for i := 1; i < len(path); i++ {
		require.Contains(t, g[path[i-1][0].(value.Int)], int(path[i][0].(value.Int)))
	}
}

var waysToSearch = []Options{{SkipDeadlock: true}, {SkipDeadlock: true, Workers: 4}, {SkipDeadlock: true, DepthFirst: true}}

func TestEveryWayToSearchAgreesWithAPlainOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		g := randomGraph(random, false)
		goal, levels := random.IntN(len(g)), g.levels()
		with := loaded(t, g.module(goal))
		for _, options := range waysToSearch {
			all := Run(t.Context(), with("SPECIFICATION Spec"), options)
			require.Equal(t, Passed, all.Verdict)
			require.EqualValues(t, len(levels), all.Progress.Distinct)
			require.Len(t, all.Deepest, int(all.Progress.Diameter))
			g.requireBehaviour(t, all.Deepest)

			r := Run(t.Context(), with("SPECIFICATION Spec INVARIANT Missed"), options)
			if levels[goal] == 0 {
				require.Equal(t, Passed, r.Verdict)
				continue
			}
			require.Equal(t, fmt.Sprintf("InvariantViolated at <<%d>>", goal), outcome(r))
			if g.requireBehaviour(t, r.Path); !options.DepthFirst {
				require.Len(t, r.Path, levels[goal])
			}
		}
	}
}

func TestEventuallyAgreesWithItsDefinition(t *testing.T) {
	random, held := rand.New(rand.NewPCG(3, 4)), 0
	for range 100 {
		g := randomGraph(random, true)
		with := loaded(t, g.module(0))
		for _, options := range waysToSearch {
			r := Run(t.Context(), with("SPECIFICATION Spec PROPERTY Arrives"), options)
			if g.arrives(0) {
				held++
				require.Equal(t, Passed, r.Verdict)
				continue
			}
			require.Equal(t, PropertyViolated, r.Verdict)
			require.True(t, r.Stutters)
			g.requireBehaviour(t, r.Path)
			for _, state := range r.Path {
				require.NotEqualValues(t, 1, state[0].(value.Int)%3)
			}
		}
	}
	assert.NotZero(t, held)
}

func TestDepthFirstTakesTheLastSuccessorFirst(t *testing.T) {
	with := loaded(t, graph{{1, 2}, {4}, {3}, {4}, {}}.module(4))
	assert.Len(t, Run(t.Context(), with("SPECIFICATION Spec INVARIANT Missed"), Options{DepthFirst: true}).Path, 4)
}

func TestSkippedLivenessIsNamedAndTheRestChecked(t *testing.T) {
	with, skipping := loaded(t, testdata(t, "temporal.cases")), Options{SkipLiveness: true, SkipDeadlock: true}
	r := Run(t.Context(), with("CONSTANT Log <- Good SPECIFICATION Circling PROPERTIES Often Starts Ends"), skipping)
	assert.Equal(t, Passed, r.Verdict)
	assert.Equal(t, []string{"Often", "Ends"}, r.Skipped)

	r = Run(t.Context(), with("CONSTANT Log <- Good SPECIFICATION Fair PROPERTY Mixed"), skipping)
	assert.Equal(t, InvariantViolated, r.Verdict)
	assert.Equal(t, []string{"the liveness of Mixed"}, r.Skipped)
}

// onWrite calls a function when the spec prints.
type onWrite func()

func (f onWrite) Write(p []byte) (int, error) { f(); return len(p), nil }

func TestAnInterruptedSearchDoesNotPass(t *testing.T) {
	with := loaded(t, `---- MODULE Main ----
EXTENDS Naturals, TLC
VARIABLE n
Init == n \in 1..20
Next == n' = n + 20 /\ (n = 100 => PrintT(n))
====`)
	for _, options := range waysToSearch {
		ctx, cancel := context.WithCancelCause(t.Context())
		from, why := with("INIT Init NEXT Next"), errors.New("enough")
		from.Host.Output = onWrite(func() { cancel(why) })
		r := Run(ctx, from, options)
		cancel(nil)
		assert.Equal(t, Interrupted, r.Verdict)
		assert.Equal(t, why, r.Err)
	}
}
