package match

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const twoCounters = `VARIABLES x, y
Init == x = 0 /\ y = 0
RaiseX == x' = x + 1 /\ UNCHANGED y
RaiseY == y' = y + 1 /\ UNCHANGED x
Next == RaiseX \/ RaiseY
P == `

const raiseX, raiseY = `{"action":"RaiseX"}` + "\n", `{"action":"RaiseY"}` + "\n"

func TestAStepThatLeavesItsVariablesMayStillMatterToAFormula(t *testing.T) {
	for _, property := range []string{`x = 0 => [][FALSE]_x`, `x = 0 => [](TLCGet("level") < 3)`} {
		m := build(t, twoCounters+property, "INIT Init NEXT Next PROPERTY P", 0)
		assert.Equal(t, Accepted, check(t, m, Options{}, raiseY).Verdict, property)
		assert.Equal(t, Rejected, check(t, m, Options{}, raiseY+raiseY+raiseX).Verdict, property)
	}
}

// The two orders end in one state, and only one of them leaves something owed.
func TestAnotherOrderMayLeaveLessOwed(t *testing.T) {
	for _, property := range []string{`x > y ~> x = 5`, `x < y ~> x = 5`, `(x > y ~> x = 5) /\ \A i \in 1..x : <>(y = 5)`} {
		m := build(t, twoCounters+property, "INIT Init NEXT Next PROPERTY P", 0)
		options := Options{Finished: true}
		assert.Equal(t, Accepted, check(t, m, options, raiseX, raiseY).Verdict, property)
		if few := newMerger(m, merge(t, m, raiseX, raiseY), options); few.inFewOrders(t.Context()) {
			assert.Equal(t, Accepted, few.best.Verdict, property)
		}
	}
}
