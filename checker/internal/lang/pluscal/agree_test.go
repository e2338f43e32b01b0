package pluscal

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// counter has a translation in the manner of older translators: pc comes last, and Terminating has no name.
const counter = `---- MODULE M ----
(* --algorithm A {
  variables x = 0, y = 0;
  { a: while (x < 2) { x := x + 1 };
    b: assert y = 0 }
} *)
\* BEGIN TRANSLATION (chksum(pcal) = "1" /\ chksum(tla) = "2")
VARIABLES x, y, pc
vars == << x, y, pc >>
Init == (* Global variables *) x = 0 /\ y = 0 /\ pc = "a"
a == /\ pc = "a"
     /\ IF x < 2 THEN x' = (x + 1) /\ pc' = "a"
                 ELSE pc' = "b" /\ UNCHANGED x
     /\ y' = y
b == pc = "b" /\ Assert(y = 0, "Failure of assertion at line 90, column 1.") /\ pc' = "Done" /\ UNCHANGED <<y, x>>
Next == a \/ b \/ (pc = "Done" /\ UNCHANGED vars)
Spec == Init /\ [][Next]_vars
Termination == <>(pc = "Done")
\* END TRANSLATION
====
`

func TestWhatMakesATranslationStale(t *testing.T) {
	for _, edit := range []struct{ from, to, warning string }{
		{"", "", ""},
		{"x := x + 1", "x := (* one more *)\n\t(x+1);", ""},
		{"x := x + 1", "x := x + 2", "M.tla:4: the translation is stale: it differs from the PlusCal algorithm in a."},
		{"x' = (x + 1)", "x' = (x + 2)", "in a."},
		{"while (x < 2)", "while (x <= 2)", "in a."},
		{"assert y = 0", "await y = 0", "M.tla:5: the translation is stale: it differs from the PlusCal algorithm in b."},
		{"x = 0, y = 0", `x = 0, y \in {0}`, "in Init."},
		{"x = 0, y = 0", "x = 0, y = 0, z = 0", "in z."},
		{"--algorithm", "--fair algorithm", "in Spec (an option such as -wf"},
		{"UNCHANGED <<y, x>>", "UNCHANGED y", "in b."},
		{`Next == a \/ b`, `Next == a`, "in Next."},
		{"Spec ==", "Extra == 1\nSpec ==", "in Extra."},
		{"x := x + 1", "x = x + 1", "as the PlusCal algorithm has a fault"},
	} {
		_, warning, err := complete(strings.Replace(counter, edit.from, edit.to, 1))
		require.NoError(t, err, edit.to)
		assert.Contains(t, warning, edit.warning, edit.to)
		assert.Equal(t, edit.warning == "", warning == "", "%s: %s", edit.to, warning)
	}
}
