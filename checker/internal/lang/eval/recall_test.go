package eval_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

const recallSpec = `VARIABLES f, k, n
RECURSIVE Sum(_), Nested(_)
Sum(i) == IF i = 0 THEN n ELSE f[i] + Sum(i - 1)
Nested(i) == LET RECURSIVE Inner(_) Inner(j) == IF j = 0 THEN (IF i = 0 THEN k ELSE Nested(i - 1)) ELSE i * f[j] + Inner(j - 1) IN Inner(2)`

// Each of these reads something in a way that a key could overlook. The states are few, so that each comes many times.
func TestRecallKeysHoldAllThatIsRead(t *testing.T) {
	s, random := loadBody(t, recallSpec), rand.New(rand.NewPCG(7, 8))
	var states []eval.State
	for i := range 48 {
		states = append(states, s.state(fmt.Sprintf(`<<<<%d, %d, 5, 6, 7>>, %d, %d>>`, i%2, i/2%2, 1+i/4%3, i/12)))
	}
	for _, text := range []string{
		`<<f[k]>>`, `<<f[k], Len(f)>>`, `<<Len(f), f[k]>>`, `<<f[1], f[2], f[3], f[4], f[k]>>`, `<<f[f[1] + 1]>>`, `<<f[k + 1]>>`,
		`<<f[k]', f[k']>>`, `<<f'[k], UNCHANGED n>>`, `<<ENABLED (n' = f[k] /\ n' > 0)>>`, `<<(ENABLED (k' = n /\ k' > 1))'>>`,
		`{<<Sum(i)>> : i \in 1..k}`, `<<Sum(k)'>>`, `Nested(2)`, `{<<[f EXCEPT ![i] = @ + n][k]>> : i \in 1..2}`,
		`{<<n \in S>> : S \in {Nat, Nat \ {k}}}`, `{<<g[n]>> : g \in {[i \in Nat |-> i + k]}}`,
	} {
		term := s.lower(text)
		plain, plainCode := s.machine(eval.AllShortcuts), eval.NewExpression(term)
		recalling, code := s.program(eval.ForceRecall()).NewMachine(nil), eval.NewExpression(term)
		for range 600 {
			state, next := pick(random, states), pick(random, states)
			want, err := plain.Value(plainCode, state, next)
			require.NoError(t, err, text)
			got, err := recalling.Value(code, state, next)
			require.NoError(t, err, text)
			require.True(t, value.Same(want, got), text)
		}
	}
}

func TestASearchComputesOnceForWhatIsRead(t *testing.T) {
	s := loadBody(t, recallSpec)
	m, e := s.program(eval.Options{Searching: true}).NewMachine(nil), eval.NewExpression(s.lower(`\A i \in 1..100 : f[k] + i > 0`))
	const states = 20_000
	start := m.Effort()
	for i := range int64(states) {
		f := value.NewTuple([]value.Value{value.NewInt(i % 100), value.NewInt(i)})
		_, err := m.Value(e, eval.State{f, value.NewInt(1), value.NewInt(i)}, nil)
		require.NoError(t, err)
	}
	assert.Less(t, m.Effort()-start, uint64(10*states))
}
