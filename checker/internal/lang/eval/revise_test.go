package eval_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

const loopVariables = `VARIABLES n, s, q, logs
RECURSIVE Sum(_)
Sum(k) == IF k < 1 THEN 0 ELSE q[k] + Sum(k - 9)
`

// Each condition on i reads the state in one of the ways that a loop watches.
var loopConditions = []string{
	`q[i] > 0`, `q[i] > q[1]`, `i > 1 => q[i - 1] <= q[i] + 1`, `q[i] < n`, `q[q[i] + 1] > 0`,
	`i <= n`, `i < n`, `n >= i`, `n > i`, `i + 1 <= n`, `i \in s`, `i + 1 \in s`, `q[i] \in s`,
	`i <= Len(logs[1]) /\ logs[1][i] = q[i]`, `i \in DOMAIN logs[2] /\ logs[2][i] > 0`, `Len(q) - i > 3`,
	`\E k \in 1..2 : i \in DOMAIN logs[k] /\ logs[k][i] = 1`, `i < 9 /\ \E k \in 1..2 : logs[k][i] = 1`,
	`i < 3 /\ Len(logs[i]) % 2 = 0`, `i < 3 /\ logs[i][n \div 9 + 1] = 1`, `i < 9 /\ logs[(i % 2) + 1][i + 1] = 1`,
	`i < 9 /\ SubSeq(q, i, i + 1) = SubSeq(logs[1], i, i + 1)`, `[q EXCEPT ![2] = 1][i] = 1`, `Sum(i) > 2`,
	`(IF n > 20 THEN q ELSE [k \in DOMAIN q |-> 1])[i] = 1`, `ENABLED (n' = q[i] /\ n' > 0)`,
	`i \in DOMAIN q' /\ q'[i] = q[i]`, `i <= n'`, `i > 4 \/ UNCHANGED s`,
}

// A filter shows every member that is wrongly passed over. As a \A, each condition is held to the filter.
func TestRevisedLoopsAgreeWithWholeOnes(t *testing.T) {
	for seed, condition := range loopConditions {
		t.Run(condition, func(t *testing.T) {
			s, random := loadBody(t, loopVariables), rand.New(rand.NewPCG(uint64(seed), 2))
			formula := s.lower(fmt.Sprintf(`<<{i \in DOMAIN q : %[1]s}, {i \in s \cap DOMAIN q : %[1]s},
				[j \in 1..2 |-> {i \in DOMAIN q : (%[1]s) = (j = 1)}], \A i \in DOMAIN q : i %% 16 # 3 \/ (%[1]s)>>`, condition))
			plain, fast := s.machine(eval.AllShortcuts), s.machine(0)
			plainly, quickly := eval.NewExpression(formula), eval.NewExpression(formula)
			state, results := longState(s, 40), map[value.Hash]bool{}
			for range 150 {
				next := nearby(random, state)
				want, err := plain.Value(plainly, state, next)
				require.NoError(t, err)
				got, err := fast.Value(quickly, state, next)
				require.NoError(t, err)
				if !value.Same(want, got) {
					require.Equal(t, value.Format(want), value.Format(got))
				}
				state, results[want.Hash()] = next, true
			}
			assert.Greater(t, len(results), 5)
		})
	}
}

func longState(s *spec, length int) eval.State {
	return s.state(fmt.Sprintf(`LET long == [i \in 1..%d |-> i %% 3] IN <<20, DOMAIN long \ {7, 9}, long, <<long, long>>>>`, length))
}

func nearby(random *rand.Rand, state eval.State) eval.State {
	number := func(from, to int) value.Value { return value.NewInt(int64(from + random.IntN(to-from+1))) }
	edited := func(sequence value.Value) value.Value {
		length := value.Len(sequence)
		return pick(random, []value.Value{
			value.Append(sequence, number(0, 2)), value.SubSeq(sequence, 1, max(length-1, 20)),
			value.Except(sequence, number(1, length), number(0, 2)), value.Except(sequence, number(1, 4), number(0, 2)),
		})
	}
	next := slices.Clone(state)
	switch i := random.IntN(len(next)); i {
	case 0:
		next[i] = pick(random, []value.Value{number(0, 3), number(18, 22), number(18, 22)})
	case 1:
		next[i] = pick(random, []value.Value{value.Add(next[i], number(0, 45)), value.Remove(next[i], number(0, 45))})
	case 2:
		next[i] = edited(next[i])
	default:
		key := number(1, 2)
		next[i] = value.Except(next[i], key, edited(value.Apply(next[i], key)))
	}
	return next
}

func TestALongLoopCostsWhatChanged(t *testing.T) {
	s := loadBody(t, loopVariables+"Copied(k, i) == logs[k][i] = q[i]")
	profile := &eval.Profile{}
	m := s.program(eval.Options{Profile: profile}).NewMachine(nil)
	invariant := eval.NewExpression(s.lower(`\A k \in 1..2 : \A i \in DOMAIN q : i <= Len(logs[k]) => Copied(k, i)`))
	const length, appends = 1000, 100
	state := longState(s, length)
	for range appends {
		holds, err := m.Holds(invariant, state, nil)
		require.NoError(t, err)
		require.True(t, holds)
		longer := value.Append(state[2], value.NewInt(1))
		state = eval.State{state[0], state[1], longer, value.NewTuple([]value.Value{longer, state[2]})}
	}
	assert.Less(t, profile.Costs()[0].Calls, int64(2*length+10*appends))
}
