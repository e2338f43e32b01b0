package explore

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
)

func TestRememberingStepsChangesNoOutcome(t *testing.T) {
	const module = `---- MODULE Main ----
EXTENDS Naturals, TLC
VARIABLES line, a, b
Next == line < 7 /\ line' = line + 1 /\ a' \in {a, (a + %d) %% 5} /\ b' \in {(b + a) %% 3, (line \div %d) %% 3}
Spec == line = 0 /\ a = 0 /\ b = 0 /\ [][Next]_<<line, a, b>>
Keeps == [][~(%s = %d /\ %s = %d /\ %s = %d)]_%s
====`
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	verdicts := map[Verdict]int{}
	for range 150 {
		text := fmt.Sprintf(module, 1+random.IntN(4), 1+random.IntN(4),
			pick("a", "a'", "a + b", `TLCGet("level")`), random.IntN(7), pick("b", "b'", "a'"), random.IntN(3),
			pick("b'", "a", "line % 4", "line' % 4", "6 % (a + b')"), random.IntN(4), pick("a", "b", "<<a, b>>"))
		with, options := loaded(t, text), Options{SkipDeadlock: true, DepthFirst: random.IntN(2) == 0}
		from := with("SPECIFICATION Spec PROPERTY Keeps")
		got := Run(t.Context(), from, options)
		from = with("SPECIFICATION Spec PROPERTY Keeps")
		from.Without = eval.AllShortcuts
		want := Run(t.Context(), from, options)
		require.Equal(t, outcome(want), outcome(got), text)
		require.Equal(t, want.Progress.Generated, got.Progress.Generated, text)
		verdicts[want.Verdict]++
	}
	require.Greater(t, verdicts[Passed], 20)
	require.Greater(t, verdicts[PropertyViolated], 20)
}
