package pattern

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// rule draws a set that is given by a rule, mostly of records.
func (m maker) rule(depth int) value.Value {
	if depth == 0 {
		return value.NewSet([]value.Value{m.atom(), m.value(m.IntN(2))})
	}
	part := func() value.Value { return m.rule(m.IntN(depth)) }
	switch m.IntN(8) {
	case 0:
		return value.PowerSet(m.rule(0))
	case 1:
		return value.Product([]value.Value{part(), part()})
	case 2:
		return value.FunctionSet(value.NewSet([]value.Value{m.atom(), m.atom()}), part())
	case 3:
		return value.Union(part(), part())
	case 4:
		return value.RecordSet(value.NewShape([]string{"a"}), []value.Value{part()})
	}
	return value.RecordSet(value.NewShape([]string{"a", "b"}), []value.Value{part(), part()})
}

func TestCompleteCandidatesHoldEveryMemberThatMatches(t *testing.T) {
	m, gained := newMaker(7), 0
	for range 4000 {
		set := m.rule(2)
		members := value.Elements(set)
		p := parse(t, m.describe(members[m.IntN(len(members))], 20))
		candidates, complete := p.CandidatesIn(set)
		if !complete {
			continue
		}
		if !p.isExact() {
			gained++
		}
		given := value.NewSet(candidates)
		for _, member := range members {
			if p.Match(member) && !value.Has(given, member) {
				require.Fail(t, "a member is missed", "%s in %s: %s", p, value.Format(set), value.Format(member))
			}
		}
	}
	assert.Greater(t, gained, 100)
}
