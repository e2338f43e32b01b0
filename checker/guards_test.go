package checker_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
)

func TestAlternativesOfAGuard(t *testing.T) {
	// The guard is met with x = 0, 1 and 2.
	for guard, want := range map[string]map[string]int64{
		`x < 1 \/ x < 3 \/ x > 7`:                 {"x < 1": 1, "x < 3": 3, "x > 7": 0},
		`Small(x)`:                                {"n = 0": 1, "n > 0": 2},
		`x = 0 \/ 6 \div x > 0`:                   {"x = 0": 1, `6 \div x > 0`: 2},
		`x < 9 \/ (x > 1 /\ (x = 0 \/ x = 2))`:    {"x < 9": 3, `x > 1 /\ (x = 0 \/ x = 2)`: 1, "x = 0": 0, "x = 2": 1},
		`x > 0 => (x = 0 \/ x < 5)`:               {"x = 0": 0, "x < 5": 2},
		`IF x = 1 THEN x = 0 \/ x < 5 ELSE TRUE`:  {"x = 0": 0, "x < 5": 1},
		`\A n \in 1..x : n = 2 \/ n < 2`:          {"n = 2": 1, "n < 2": 2},
		`\E n \in 0..2 : n = x /\ (n < 1 \/ n>0)`: {"n < 1": 1, "n>0": 2},
		`~(x = 5 \/ x = 6)`:                       {},
	} {
		spec := filepath.Join(t.TempDir(), "Guard.tla")
		require.NoError(t, os.WriteFile(spec, []byte("---- MODULE Guard ----\nEXTENDS Integers\nVARIABLE x\nSmall(n) == n = 0 \\/ n > 0\n"+
			"Init == x = 0\nNext == ("+guard+") /\\ x' = x + 1\n===="), 0o644))
		log := checker.Bytes("run.log", []byte("{\"state\":{\"x\":1}}\n{\"state\":{\"x\":2}}\n{\"state\":{\"x\":3}}\n"))
		result := checker.New(checker.Options{Spec: spec, Coverage: true}).Check(t.Context(), log)
		require.Equal(t, checker.Accepted, result.Verdict, "%s: %v", guard, result.Failure)
		got := map[string]int64{}
		for _, alternative := range result.Coverage.Alternatives {
			got[alternative.Text] = alternative.Taken
		}
		assert.Equal(t, want, got, guard)
		taken, total := result.Coverage.Count()
		assert.Equal(t, []int{1, 1}, []int{taken, total}, guard)
	}
}
