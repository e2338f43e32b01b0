package match

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// coverage counts the points of one behaviour, once the search can no longer take them back.
type coverage struct {
	model     *model.Model
	taken     []int64
	pinned    []bool
	arguments [][]bool
}

func newCoverage(m *model.Model, initial *trace.Step) coverage {
	c := coverage{m, make([]int64, len(m.Branches())), make([]bool, len(m.Variables)), make([][]bool, len(m.Vocabulary.Actions))}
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
		if at.Event != nil && at.Action >= 0 {
			c.pinArguments(at.Action, at.Event.Args)
		}
	}
}

func (c coverage) pin(step *trace.Step) {
	for _, part := range step.Whole {
		c.pinned[part.Variable] = true
	}
	for _, derived := range step.Derived {
		for _, variable := range c.model.Definition(derived.Name).Term.Reads {
			c.pinned[variable] = true
		}
	}
	if step.Before != nil {
		c.pin(step.Before)
	}
}

func (c coverage) pinArguments(action int, args []*pattern.Pattern) {
	if c.arguments[action] == nil {
		c.arguments[action] = make([]bool, slices.Max(c.model.Vocabulary.Actions[action].Arities))
	}
	pinned := c.arguments[action]
	for i, arg := range args[:min(len(args), len(pinned))] { // any more are the choices of a PlusCal `with`
		pinned[i] = pinned[i] || arg != nil
	}
}

func (c coverage) fill(o *Outcome) {
	o.Taken, o.Pinned, o.PinnedArguments = c.taken, c.pinned, c.arguments
}
