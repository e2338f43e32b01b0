package eval_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// In these, G is the unknown function and K a key, which may be outside its domain.
var sieveConditions = []string{
	`G[K] = f[K]`, `G[K] > n`, `G[K] # G[K]`, `\A i \in (1..3) \ {K} : G[i] = f[i]`, `\A i \in 1..3 : G[i] <= i + n`,
	`\A i, j \in 1..2 : G[i] # j + 1`, `\A i \in 1..2 : G[i] <= G[i + 1]`, `\E i \in 1..3 : G[i] = 0`, `G[(G[K] % 3) + 1] < 3`,
	`G[K] = 1 \/ Len(G) = 3`, `G # f`, `\A i \in DOMAIN G : G[i] < 3`, `6 \div G[K] > 2`, `n = 0 => G[K] = 2`, `G[n + 1] < 2`,
	`\A i \in 1..G[1] : G[i] > 0`,
}

func TestASieveLeavesAllThatFits(t *testing.T) {
	s, random, compared := loadBody(t, "VARIABLES f, n"), rand.New(rand.NewPCG(3, 4)), 0
	states := []eval.State{s.state(`<<<<0, 1, 2>>, 0>>`), s.state(`<<<<3, 3, 1>>, 1>>`)}
	for i := range 150 {
		body := pick(random, sieveConditions) + `) /\ (` + pick(random, sieveConditions)
		for strings.Contains(body, "K") {
			body = strings.Replace(body, "K", pick(random, []string{"1", "2", "3", "1", "2", "3", "4"}), 1)
		}
		text := fmt.Sprintf([]string{
			`f' \in %s /\ n' = n /\ (%s)`, `n' = n /\ \E G \in %s : (%s) /\ f' = G`,
			`n' = n /\ f' \in {G \in %s : (%s)}`, `f' = f /\ n' = \E G \in %s : (%s)`,
		}[i%4], pick(random, []string{`[1..3 -> 0..3]`, `(0..2) \X (0..4) \X (1..3)`}), body)
		next := s.lower(strings.ReplaceAll(text, "G", []string{"f'", "g", "g", "g"}[i%4]))
		for _, state := range states {
			want, err := successors(s.machine(eval.AllShortcuts), eval.NewAction(next), state, nil)
			if err != nil {
				continue
			}
			got, err := successors(s.machine(0), eval.NewAction(next), state, nil)
			require.NoError(t, err, text)
			require.Equal(t, value.Format(want), value.Format(got), text)
			compared++
		}
	}
	assert.Greater(t, compared, 200)
}

func TestASieveDoesNotListTheFunctions(t *testing.T) {
	s := loadBody(t, "VARIABLE f")
	next := eval.NewAction(s.lower(`f' \in [1..9 -> 1..50] /\ f'[4] < 3 /\ \A i \in (1..9) \ {4} : f'[i] = f[i]`))
	got, err := successors(s.machine(0), next, s.state(`<<[i \in 1..9 |-> i]>>`), nil)
	require.NoError(t, err)
	assert.Equal(t, 2, value.Cardinality(got))
}
