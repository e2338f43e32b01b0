package membership_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tracecheck/tracecheck/impl/internal/simtest"
)

func forEachAlgorithm(t *testing.T, test func(t *testing.T, run string)) {
	for alg := 1; alg <= 3; alg++ {
		t.Run(fmt.Sprint(alg), func(t *testing.T) {
			t.Parallel()
			test(t, fmt.Sprintf("membership --alg %d", alg))
		})
	}
}

// A run that does not complete once its faults end makes `cluster sim` fail, and this test with it.
func TestSeedsAreAcceptedAndTakeEveryAction(t *testing.T) {
	const seeds = 200
	forEachAlgorithm(t, func(t *testing.T, run string) {
		untaken := simtest.AcceptsSeeds(t, seeds, func(int) string { return run })
		if simtest.Sweep(seeds) == seeds {
			assert.Empty(t, untaken)
		}
	})
}

func TestFaultyRunsAreAcceptedAsOneLogForEachNode(t *testing.T) {
	forEachAlgorithm(t, func(t *testing.T, run string) {
		for seed := 1; seed <= simtest.Sweep(5); seed++ {
			simtest.AcceptsSplitSim(t, fmt.Sprintf("%s --seed %d", run, seed))
		}
	})
}

func TestEachBugIsRejected(t *testing.T) { simtest.RejectsBugs(t, "membership") }
