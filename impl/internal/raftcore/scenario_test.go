package raftcore

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/impl/internal/bug"
)

// Otherwise a rejection under --bug could be owed to the faults that come with it.
func TestCorrectNodesBearTheScenarioOfEachBug(t *testing.T) {
	c := checker.New(checker.Options{})
	for _, b := range Bugs() {
		t.Run(b.Name, func(t *testing.T) {
			planted, err := bug.Select(Bugs(), b.Name)
			require.NoError(t, err)
			sc := Simulation{Bug: planted}.scenario()
			sc.bug = bug.Switch{}
			steps := checktest.TraceWith(t, c, sc.Header())
			newWorld(1, sc, steps).network.Run(math.MaxInt32, func() bool { return steps.Steps() >= 2000 })
		})
	}
}
