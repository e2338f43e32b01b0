package timeline

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

func TestArrowsGoWhereKnowledgeFirstArrives(t *testing.T) {
	arrows := func(fromStart bool) (all [][]int) {
		var steps []Step
		for _, e := range []struct {
			node    string
			a, b, c int64
		}{
			{"a", 1, 0, 0},
			{"a", 5, 0, 0},
			{"b", 3, 1, 0}, // counts may skip
			{"b", 3, 2, 0},
			{"c", 3, 2, 1}, // of a only by way of b
			{"a", 6, 1, 0},
			{"b", 6, 3, 1},
		} {
			clock := []trace.Tick{{Node: "a", Count: e.a}, {Node: "b", Count: e.b}, {Node: "c", Count: e.c}}
			steps = append(steps, Step{event: &trace.Event{Step: &trace.Step{Node: e.node, VC: clock}}})
		}
		link(steps, fromStart)
		for _, s := range steps {
			all = append(all, s.After)
		}
		return all
	}
	assert.Equal(t, [][]int{nil, nil, {0}, nil, {3}, {2}, {5, 4}}, arrows(true))
	assert.Equal(t, [][]int{nil, nil, nil, nil, nil, {2}, {5, 4}}, arrows(false))
}
