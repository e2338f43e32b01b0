package explore

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
)

func TestAProfileAccountsForTheWholeSearch(t *testing.T) {
	from := loaded(t, testdata(t, "bounds.cases"))("CONSTANT Key = {a, b, c} SPECIFICATION Spec CONSTRAINT Short SYMMETRY Alike")
	from.Profile = &eval.Profile{}
	require.Equal(t, Passed, Run(t.Context(), from, Options{}).Verdict)
	costs, calls := from.Profile.Costs(), map[string]int64{}
	var sum time.Duration
	for _, cost := range costs {
		sum, calls[cost.Name] = sum+cost.Self, cost.Calls
	}
	assert.Equal(t, costs[0].Total, sum)
	assert.EqualValues(t, 7, calls["(hashing states under SYMMETRY)"])
}
