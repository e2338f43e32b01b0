package symmetry

import (
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model/modeltest"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
)

func TestClassesHoldOnlyAtomsThatNothingTellsApart(t *testing.T) {
	for name, c := range map[string]struct{ condition, want string }{
		"nothing":                   {`n # v`, "a b c dd"},
		"a CHOOSE of a number":      {`w = CHOOSE i \in 0..w : i > 2`, "a b c dd"},
		"a CHOOSE of an atom":       {`n = CHOOSE m \in Node : m # v`, ""},
		"an operator not listed":    {`ToString(n) = v`, ""},
		"a constant":                {`n # "b"`, "a c dd"},
		"a constant relation":       {`<<n, v>> \in {<<"a", "b">>}`, "c dd"},
		"a constant too large":      {`<<n, w>> \in {"a"} \X (1..10000)`, "b c dd"},
		"the field of a record":     {`n \in DOMAIN [a |-> w]`, "b c dd"},
		"the length of a string":    {`Len(n) = w`, "a b c"},
		"the letters of a string":   {`n \o v = v \o n`, ""},
		"an argument that's unused": {`Ignore("a")`, "b c dd"},
	} {
		t.Run(name, func(t *testing.T) {
			m := modeltest.Build(t, `CONSTANT Node VARIABLES v, w
Init == v \in Node /\ w = 0
Ignore(unused) == w' = w
Next == \E n \in Node : v' = n /\ w' = w /\ `+c.condition, `INIT Init NEXT Next CONSTANT Node = {"a", "b", "c", "dd"}`, 0)
			var got []string
			for _, class := range Classes(m, []*term.Term{m.Next}, new(atomic.Bool)) {
				var names []string
				for _, atom := range class {
					names = append(names, Name(atom))
				}
				got = append(got, strings.Join(slices.Sorted(slices.Values(names)), " "))
			}
			assert.Equal(t, c.want, strings.Join(got, ", "))
		})
	}
}

func TestAnUnknownKindOfTermIsBiased(t *testing.T) {
	for _, op := range []term.Op{255, term.Const, term.Mapped} {
		assert.Equal(t, biased, treatmentOf(&term.Term{Op: op}), op)
	}
}
