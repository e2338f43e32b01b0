package checker_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
)

func TestITFAsQuintAndApalacheWriteIt(t *testing.T) {
	const run = `{"vars":["slot","turns","mbt::actionTaken"],"states":[
{"#meta":{"index":0},"mbt::actionTaken":"init","slot":{"tag":"Free","value":{"#tup":[]}},"turns":{"#bigint":"0"}},
{"mbt::actionTaken":"take","slot":{"tag":"Held","value":"ModelValue_ann"},"turns":1,"__InLoop":false},
{"mbt::actionTaken":"give","slot":{"tag":"Free","value":{"#tup":[]}},"turns":1}
]}`
	c := checker.New(checker.Options{Spec: "testdata/Slot.tla"})
	for name, test := range map[string]struct {
		old, new string
		verdict  checker.Verdict
		line     int
	}{
		"as written":             {"", "", checker.Accepted, 0},
		"a failed last step":     {"\n]}", `,{"#meta":{"index":3}}]}`, checker.Accepted, 0},
		"an action of Quint's":   {`"give"`, `"anonymous"`, checker.Accepted, 0},
		"another action":         {`"give"`, `"take"`, checker.Rejected, 4},
		"a qualified one":        {`"give"`, `"main::take"`, checker.Rejected, 4},
		"another model value":    {"ModelValue_ann", "ModelValue_bob", checker.Rejected, 3},
		"another tag":            {`"Held"`, `"Free"`, checker.Rejected, 3},
		"a missing variable":     {`,"turns":1,`, `,`, checker.Error, 3},
		"a null":                 {`"ModelValue_ann"`, `null`, checker.Error, 3},
		"an empty earlier state": {"false},\n", "false},\n{},\n", checker.Error, 4},
	} {
		t.Run(name, func(t *testing.T) {
			r := c.Check(t.Context(), logOf("run.itf.json", strings.Replace(run, test.old, test.new, 1)))
			require.Equal(t, test.verdict, r.Verdict, r)
			if r.Failure != nil {
				assert.Equal(t, test.line, r.Failure.Line, r)
			}
		})
	}
}
