package history

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/logs/calls"
)

// A Conflict tells why a call has no place in the order that got furthest.
type Conflict struct {
	Call *calls.Call
	// Open are the other calls that had begun and not returned when it returned, by their starts.
	Open []*calls.Call
	// Spoiler is the last call just before which it fits; nil if it fits before none of those that are kept.
	Spoiler *calls.Call
	// Witness is the first call from Spoiler on that had returned when it began, or nil.
	Witness *calls.Call
}

func (l *lane) conflict() *Conflict {
	stuck, lv := l.stuckAt(), l.levels[len(l.levels)-1]
	if stuck == nil || l.status == passed {
		return nil
	}
	c := &Conflict{Call: stuck.logged}
	for _, other := range slices.Concat(lv.pending, lv.open) {
		if other != stuck {
			c.Open = append(c.Open, other.logged)
		}
	}
	slices.SortFunc(c.Open, calls.ByStart)
	var witness *calls.Call
	for at := l.furthest; at.before != nil; at = at.before {
		if at.call == nil {
			continue
		}
		if at.call.logged.Precedes(c.Call) {
			witness = at.call.logged
		}
		if l.fitsAfter(at.before, stuck) && !l.fitsAfter(at, stuck) {
			c.Spoiler, c.Witness = at.call.logged, witness
			break
		}
	}
	return c
}

func (l *lane) fitsAfter(at *step, c *call) bool {
	points, _ := l.steps.After(at.point, &c.logged.Event) // a state in which it cannot be evaluated is one that it does not fit
	for _, point := range points {
		if safe, _, _ := l.steps.Check(point); safe {
			return true
		}
	}
	return false
}
