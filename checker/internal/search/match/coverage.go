package match

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// coverage counts the points of one behaviour, once the search can no longer take them back.
type coverage struct {
	taken  []int64
	pinned []bool
}

func newCoverage(m *model.Model, initial *trace.Step) coverage {
	c := coverage{make([]int64, len(m.Branches())), make([]bool, len(m.Variables))}
	if initial != nil {
		c.pin(initial)
	}
	return c
}

// count adds a point and all that are kept before it.
func (c coverage) count(at *Point) {
	for ; at != nil; at = at.Before {
		slices.Sort(at.trail)
		for _, branch := range slices.Compact(at.trail) {
			c.taken[branch]++
		}
		if at.Event != nil {
			c.pin(at.Event.Step)
		}
	}
}

func (c coverage) pin(step *trace.Step) {
	for _, part := range step.Whole {
		c.pinned[part.Variable] = true
	}
}
