package barrier_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/impl/internal/simtest"
)

func TestMain(m *testing.M) { simtest.Main(m) }

func TestSimulatedRunsAreAccepted(t *testing.T) {
	untaken := simtest.AcceptsSeeds(t, 200, func(seed int) string { return fmt.Sprint("barrier --nodes ", 2+seed%6) })
	assert.Equal(t, []string{"Terminating"}, untaken, "only the translator's stuttering step")
	simtest.AcceptsSplitSim(t, "barrier --nodes 1")
	simtest.AcceptsSplitSim(t, "barrier --nodes 7")
}

func TestPlantedBugsAreRejected(t *testing.T) { simtest.RejectsBugs(t, "barrier") }

func TestRealProcessesAreAccepted(t *testing.T) {
	logs, err := filepath.Glob(filepath.Join(simtest.AcceptsRealRun(t, "barrier"), "*.log"))
	require.NoError(t, err)
	assert.Len(t, logs, 5)
}
