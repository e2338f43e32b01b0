package fanin_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/impl/internal/simtest"
)

// runs are the graphs on which simpler designs fail, and a small one of every shape.
func runs() []string {
	return []string{
		"fanin --program merge", "fanin --program pipeline", "fanin --program loop", "fanin --program cross",
		"fanin --program locks", "fanin --program paced-locks", "fanin --events 150", "fanin --events 150 --nodes 6",
	}
}

func TestSimulatedRunsAreAccepted(t *testing.T) {
	assert.Empty(t, simtest.AcceptsSeeds(t, 200, func(int) string { return "fanin" }))
	assert.Empty(t, simtest.AcceptsSeeds(t, 200, func(seed int) string { return runs()[seed%len(runs())] }))
}

// The race detector sees all 200 runs: these are the ones that it can judge.
func TestRunsOnGoroutinesAreAcceptedAndFinish(t *testing.T) {
	for i := range 200 {
		run := runs()[i%len(runs())]
		log, err := os.ReadFile(filepath.Join(simtest.AcceptsRealRun(t, run), "fanin.log"))
		require.NoError(t, err)
		require.Contains(t, string(log), `"action":"Finish"`, run)
	}
}

func TestPlantedBugsAreRejected(t *testing.T) { simtest.RejectsBugs(t, "fanin") }

func TestTwoLocksPrintInOrderOnlyInsideFor(t *testing.T) {
	runtime, expectation := checker.New(checker.Options{}), checker.New(checker.Options{Config: "OneThenZero.cfg"})
	log := func(program string, seed int) checker.Log {
		run := fmt.Sprintf("fanin --program %s --seed %d", program, seed)
		return checker.Bytes(run, simtest.Sim(t, run))
	}
	var broken []int
	const seeds = 20
	for seed := 1; seed <= seeds; seed++ {
		checktest.Accept(t, runtime, log("locks", seed))
		if result := expectation.Check(t.Context(), log("locks", seed)); result.Verdict != checker.Accepted {
			assert.Equal(t, checker.Rejected, result.Verdict)
			assert.Equal(t, "PrintsOneThenZero", result.Failure.Broken)
			broken = append(broken, seed)
		}
		checktest.Accept(t, expectation, log("paced-locks", seed))
	}
	assert.Contains(t, broken, 1, "the seed of docs/fanin.md")
	assert.Less(t, len(broken), seeds, "the locks may also send in the expected order")
}
