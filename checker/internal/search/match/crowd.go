package match

import (
	"cmp"
	"maps"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A Freedom is something that a log leaves open.
type Freedom uint8

// The freedoms among which a search chooses.
const (
	InitialState Freedom = iota
	EventOutcome
	HiddenStep
	EventOrder
)

// A Crowd is the alternatives of one kind that a search has tried since it last got further.
type Crowd struct {
	Freedom Freedom
	Action  int // of an EventOutcome or a HiddenStep; otherwise -1
	Tried   int

	// For an InitialState or an EventOutcome, these tell of the first choice that was counted.
	Event     *trace.Event
	Variables []int // in which two of its alternatives differ
}

type crowdKey struct {
	freedom Freedom
	action  int
}

type crowds map[crowdKey]*Crowd

func (c crowds) count(freedom Freedom, action int) *Crowd {
	key := crowdKey{freedom, action}
	if c[key] == nil {
		c[key] = &Crowd{Freedom: freedom, Action: action}
	}
	c[key].Tried++
	return c[key]
}

// countRivals counts a point that was listed together with another.
func (c crowds) countRivals(at, rival *Point) {
	switch {
	case at.Event != rival.Event:
		c.count(EventOrder, -1)
	case at.Before == nil:
		c.count(InitialState, -1).describe(at, rival)
	case at.Event != nil:
		c.count(EventOutcome, at.Event.Action).describe(at, rival)
	}
}

func (c *Crowd) describe(at, rival *Point) {
	if c.Variables != nil {
		return
	}
	c.Event = at.Event
	asHint(func() {
		for i := range at.State {
			if !value.Same(at.State[i], rival.State[i]) {
				c.Variables = append(c.Variables, i)
			}
		}
	})
}

// sorted lists the crowds, the largest first.
func (c crowds) sorted() []*Crowd {
	return slices.SortedFunc(maps.Values(c), func(a, b *Crowd) int {
		return cmp.Or(cmp.Compare(b.Tried, a.Tried), cmp.Compare(a.Freedom, b.Freedom), cmp.Compare(a.Action, b.Action))
	})
}
