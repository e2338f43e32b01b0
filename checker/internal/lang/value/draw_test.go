package value_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func TestDrawGivesEachMemberAboutEquallyOften(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	three := value.Interval(4, 6)
	for _, s := range []value.Value{
		three,
		value.Booleans,
		value.PowerSet(three),
		value.FunctionSet(value.Booleans, three),
		value.RecordSet(value.NewShape([]string{"b", "a"}), []value.Value{three, value.Booleans}),
		value.Product([]value.Value{value.Booleans, value.PowerSet(value.Booleans)}),
	} {
		const each = 500
		drawn := map[value.Hash]int{}
		for range each * value.Cardinality(s) {
			drawn[value.Draw(s, random.IntN).Hash()]++
		}
		assert.Len(t, drawn, value.Cardinality(s), value.Format(s))
		for _, member := range value.Elements(s) {
			assert.InEpsilon(t, each, drawn[member.Hash()], 0.2, value.Format(member))
		}
	}
}
