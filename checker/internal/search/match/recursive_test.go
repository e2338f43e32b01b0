package match

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tracecheck/tracecheck/checker/internal/search/symmetry"
)

func TestSymmetryOfARecursiveCallThatIsAnArgument(t *testing.T) {
	m := build(t, `VARIABLE total
RECURSIVE Sum(_)
Plus(a, b) == a + b
Sum(n) == IF n = 0 THEN 0 ELSE Plus(Sum(n - 1), n)
Init == total = [w \in {"a", "b"} |-> 1]
Next == \E w \in {"a", "b"} : total' = [total EXCEPT ![w] = Sum(@)]`, "INIT Init NEXT Next", 0)
	assert.Len(t, symmetry.Classes(m, behaviourTerms(m, false), nil), 1)
}
