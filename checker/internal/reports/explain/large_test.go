package explain_test

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
)

func pile(t *testing.T, log string) checker.Result {
	return checker.New(checker.Options{Spec: "testdata/Pile.tla"}).Check(t.Context(), checker.Bytes("run.log", []byte(log+"\n")))
}

func TestABagHasANearestMember(t *testing.T) {
	const nearest = `the nearest member is [from |-> "ann", index |-> 7, term |-> 2, to |-> "bob"]`
	text := report.Text(pile(t, `{"action":"Post","state":{"bag":{"#has":[{"to":"bob","term":1}]}}}`), false)
	assert.Contains(t, words(text), nearest+" there .term is 2, and in the log 1")
	assert.Contains(t, report.Text(pile(t, `{"action":"Post"}`+"\n"+`{"action":"Read"}`), false), nearest)
}

func TestListingAlternativesCopiesALargeStateOnlyAFewTimes(t *testing.T) {
	allocated := func(log string, want checker.Verdict) uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		require.Equal(t, want, pile(t, log).Verdict)
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	accepting := allocated(`{"action":"Drop","args":[1]}`, checker.Accepted)
	assert.Less(t, allocated(`{"action":"Read"}`, checker.Rejected), 50*accepting, "there are 20,200 steps to list")
}
