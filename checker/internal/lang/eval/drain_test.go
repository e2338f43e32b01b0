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

// Each of these is a drain, or misses being one in a single way.
func TestADrainGivesWhatItsRecursionDoes(t *testing.T) {
	random, compared := rand.New(rand.NewPCG(9, 1)), 0
	for range 150 {
		rest := pick(random, []string{`F(k, S \ {x})`, `F(k, S \ {x})`, `F(k, S \ {x})`, `F(k + 1, S \ {x})`, `F(n, S \ {x})`,
			`F(k, S \ {x, x + 1})`, `F(k, (S \ {x}) \ {x + 1})`, `F(k, S \ {CHOOSE y \in S : TRUE})`, `F(k, S \ {CHOOSE y \in S : y + 1 \notin S})`})
		text := fmt.Sprintf("VARIABLES set, n\nRECURSIVE F(_, _)\nF(k, S) == IF %s THEN %s ELSE LET x == CHOOSE x \\in S : %s  r == %s IN %s",
			pick(random, []string{`S = {}`, `S = {}`, `Cardinality(S) = 0`, `Cardinality(S) = 1`}),
			pick(random, []string{`<<>>`, `<<k>>`, `<<n>>`, `<<S>>`}), pick(random, []string{`TRUE`, `TRUE`, `TRUE`, `x - 1 \in S \/ x + 1 \notin S`}), rest,
			pick(random, []string{`Append(r, x * k + n)`, `<<x>> \o r \o r`, `Append(r, Cardinality(S))`, `IF x = 2 THEN <<>> ELSE Append(r, 6 \div (x - 4))`,
				`Append(r, {y + x : y \in 1..Len(r)})`, `Append(r, F(k, {}))`}))
		s := loadBody(t, text)
		call := s.lower(`<<F(2, set), F(n, set \ {1})>>`)
		plain, plainCode, fast, code := s.machine(eval.AllShortcuts), eval.NewExpression(call), s.machine(0), eval.NewExpression(call)
		for _, written := range []string{`<<{4, 1, 2, 7}, 1>>`, `<<1..5, 3>>`, `<<{2, 3}, 3>>`} {
			state := s.state(written)
			if want, err := plain.Value(plainCode, state, nil); err == nil {
				got, err := fast.Value(code, state, nil)
				require.NoError(t, err, text)
				require.Equal(t, value.Format(want), value.Format(got), text)
				compared++
			}
		}
	}
	assert.Greater(t, compared, 300)
}

func TestADrainNeedsNoDepth(t *testing.T) {
	s := loadBody(t, "RECURSIVE Sum(_)\nSum(S) == IF S = {} THEN 0 ELSE LET x == CHOOSE x \\in S : TRUE IN x + Sum(S \\ {x})")
	got, err := s.machine(0).Value(eval.NewExpression(s.lower(`Sum(1..400000)`)), nil, nil)
	require.NoError(t, err)
	assert.Equal(t, value.NewInt(200000*400001), got)
}

func TestADrainThatGathersKeepsItsOrder(t *testing.T) {
	s := loadBody(t, "RECURSIVE F(_, _)\nF(S, q) == IF S = {} THEN q ELSE LET x == CHOOSE x \\in S : TRUE IN F(S \\ {x}, Append(q, x))")
	got, err := s.machine(0).Value(eval.NewExpression(s.lower(`F(1..3, <<>>)`)), nil, nil)
	require.NoError(t, err)
	assert.Equal(t, "<<1, 2, 3>>", value.Format(got))
}
