package explore

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const shelves = `---- MODULE Main ----
EXTENDS Naturals
VARIABLES shelf, count
Init == shelf = [i \in 1..30 |-> "empty"] /\ count = 0
Fill(i) == i = count + 1 /\ shelf' = [shelf EXCEPT ![i] = "full"] /\ count' = i
Count == count' = count + 1 /\ UNCHANGED shelf
Next == \E i \in 1..30 : Fill(i)
Few == count < 3
Many == count < 150
Doubled == [twice |-> 2 * count, next |-> count']
Number == count
====`

func printed(t *testing.T, config string, full bool) string {
	var text strings.Builder
	require.NoError(t, Run(t.Context(), loaded(t, shelves)(config), Options{}).Print(t.Context(), &text, full))
	return text.String()
}

func TestACounterexampleNamesActionsAndShowsChanges(t *testing.T) {
	text := printed(t, "INIT Init NEXT Next INVARIANT Few", false)
	assert.Contains(t, text, "Error: Invariant Few is violated.\n")
	assert.Contains(t, text, `
State 3: <Fill(2) at Main.tla:5:1>
/\ shelf[2] = "full"
/\ count = 2

State 4: <Fill(3) at Main.tla:5:1>
/\ shelf = <<"full", "full", "full", "empty", `)
	assert.Contains(t, text, "4 states generated, 4 distinct states found, 0 states left on queue.\n")
	assert.Equal(t, 4, strings.Count(printed(t, "INIT Init NEXT Next INVARIANT Few", true), `/\ shelf = <<`))
}

func TestALongCounterexampleIsCutUnlessAllIsAskedFor(t *testing.T) {
	const config = "INIT Init NEXT Count INVARIANT Many"
	assert.Contains(t, printed(t, config, false), "(51 states before these are left out.)\nState 52: <Count at")
	assert.Equal(t, 151, strings.Count(printed(t, config, true), "\nState "))
}

func TestAlias(t *testing.T) {
	text := printed(t, "INIT Init NEXT Next INVARIANT Few ALIAS Doubled", true)
	assert.Contains(t, text, "State 3: <Fill(2) at Main.tla:5:1>\n/\\ twice = 4\n/\\ next = 3\n")
	assert.NotContains(t, text, "shelf")

	text = printed(t, "INIT Init NEXT Next INVARIANT Few ALIAS Number", true)
	assert.Contains(t, text, "not a record")
	assert.Contains(t, text, `/\ count = 3`)
}
