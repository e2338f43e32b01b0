package model_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

const drawing = `EXTENDS Integers, FiniteSets, TLC, Randomization
VARIABLES x, y
Init == x = 0 /\ y = {}
Pick(S) == RandomElement(S)
Near == RandomElement({x, x + 1})
Fixed == RandomElement(1..2)
Both(v) == x' = v /\ y' = v
Roll == x' = x + RandomElement({1, 10}) /\ y' = y
RECURSIVE Sum(_)
Sum(n) == IF n = 0 THEN 0 ELSE RandomElement(1..2) + Sum(n - 1)
Next == `

// Each action with draws is paired with one that has \E in their place.
var possibleDraws = map[string]string{
	`x' = RandomElement(1..3) /\ y' = y`:                            `x' \in 1..3 /\ y' = y`,
	`x' = Pick(1..2) /\ y' = Pick(1..2)`:                            `x' \in 1..2 /\ y' \in 1..2`,
	`x' = Near /\ y' = Near`:                                        `x' \in 0..1 /\ y' \in 0..1`,
	`LET r == Pick(1..3) IN x' = r /\ y' = r`:                       `x' \in 1..3 /\ y' = x'`,
	`Both(RandomElement(1..3))`:                                     `x' \in 1..3 /\ y' = x'`,
	`x' = Pick(1..Pick(1..2)) /\ y' = y`:                            `x' \in 1..2 /\ y' = y`,
	`IF Pick(1..9) = 1 THEN Both(1) ELSE Both(2)`:                   `Both(1) \/ Both(2)`,
	`Roll \cdot Roll`:                                               `x' \in {2, 11, 20} /\ y' = y`,
	`y' = y /\ x' = IF y = {} THEN 5 ELSE Pick(y)`:                  `y' = y /\ x' = 5`,
	`LET r == Pick(1..(1 \div x)) IN (x > 0 /\ Both(r)) \/ Both(4)`: `Both(4)`,
	`LET r == Pick(1..(1 \div x)) IN x > 0 /\ x' = r /\ y' = r`:     `FALSE /\ Both(0)`,
	`LET r == Pick(1..2) IN \E n \in 1..2 : x' = n /\ y' = {r * 10 + n * k : k \in 1..2} \cup {r}`: `\E r, n \in 1..2 : x' = n /\ y' = {r * 10 + n, r * 10 + 2 * n, r}`,
	`x' = 0 /\ y' = [n \in 1..2 |-> Pick(1..2)]`:                                                   `x' = 0 /\ y' \in [1..2 -> 1..2]`,
	`x' = 0 /\ y' = [n \in 1..2 |-> [k \in 1..2 |-> Near]]`:                                        `x' = 0 /\ y' \in [1..2 -> [1..2 -> 0..1]]`,
	`LET r == Pick(1..2) IN x' = 0 /\ y' = [n \in 1..2 |-> r]`:                                     `x' = 0 /\ y' \in {<<1, 1>>, <<2, 2>>}`,
	`LET r == Pick(1..2) IN Both(0) /\ \A n \in 1..2 : n = r`:                                      `FALSE /\ Both(0)`,
	`Both(0) /\ \A n \in 1..2 : n = Pick(1..2)`:                                                    `Both(0)`,
	`x' = 0 /\ y' = RandomSubset(2, 1..3)`:                                                         `x' = 0 /\ y' \in {{1, 2}, {1, 3}, {2, 3}}`,
	`\E n \in RandomSubset(2, 1..50) : Both(n)`:                                                    `\E n \in 1..50 : Both(n)`,
	`LET s == RandomSubset(1, 1..2) IN x' \in s /\ y' \in s`:                                       `\E n \in 1..2 : Both(n)`,
	`x' = 0 /\ y' \in RandomSetOfSubsets(1, 1, 1..2)`:                                              `x' = 0 /\ y' \subseteq 1..2`,
}

func TestATraceMayShowAnyDraw(t *testing.T) {
	for action, plain := range possibleDraws {
		want := firstSteps(t, built(t, sourceOf(t, drawing+plain, "")), "")
		assert.Equal(t, want, firstSteps(t, built(t, sourceOf(t, drawing+action, "")), ""), action)
	}
}

func TestADrawThatIsNotListedLeavesDoubt(t *testing.T) {
	for _, action := range []string{`Both(Fixed)`, `Both(Sum(2))`, `Both({Pick(1..2) + n : n \in 1..2})`} {
		assert.Equal(t, "some were passed over", firstSteps(t, built(t, sourceOf(t, drawing+action, "")), ""), action)
	}
}

func TestAConstantIsDrawnOnce(t *testing.T) {
	for _, constant := range []string{
		`RandomElement(1..1000)`, `LET r == RandomElement(1..1000) IN r + 1`,
		`x + TLCEval(RandomElement(1..1000))`, `x + TLCEval(LET r == RandomElement(1..1000) IN r + 1)`,
	} {
		from := sourceOf(t, oneVariable+"C == "+constant+"\nNext == \\E i \\in 1..20 : x' = C", "INIT Init NEXT Next")
		from.Exploring = true
		m := built(t, from)
		states, _ := stepsOf(t, m, m.NextAction, initialState(t, m))
		assert.Equal(t, 1, value.Cardinality(states), constant)
	}
}

// A search makes one draw each time, so in the long run it finds the same steps.
func TestASearchDrawsOnceForEachName(t *testing.T) {
	actions := map[string]string{
		`x' = 0 /\ y' = [n \in 1..2 |-> LET r == Pick(1..2) IN r * 10 + r]`: `x' = 0 /\ y' \in [1..2 -> {11, 22}]`,
	}
	for action, plain := range possibleDraws {
		actions[action] = plain
	}
	for action, plain := range actions {
		from := sourceOf(t, drawing+action, "INIT Init NEXT Next")
		from.Exploring = true
		m := built(t, from)
		found, state, next := value.EmptySet, initialState(t, m), eval.NewAction(m.Next)
		for range 300 {
			states, _ := stepsOf(t, m, next, state)
			require.LessOrEqual(t, value.Cardinality(states), 2, action)
			found = value.Union(found, states)
		}
		assert.Equal(t, firstSteps(t, built(t, sourceOf(t, drawing+plain, "")), ""), m.Order.Format(found), action)
	}
}
