package history

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/logs/calls"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

const (
	mostLanes   = 256  // more parts than this share lanes
	firstBudget = 2000 // states; it grows by rounds, so that a hard part cannot hide an easy failure
)

// searchParts returns the lane of a part that has no order, if it finds one. It leaves the orders that it found as advice.
func (s *search) searchParts() (failed *lane, err error) {
	options := s.Options.Options
	options.Coverage, options.Finished = false, false
	steps := match.NewSteps(s.model, &s.halt, options)
	count := min(s.partition.Close(), mostLanes)
	// A hidden step belongs to no part, and an impure spec can see the steps of other parts.
	if count < 2 || s.Plain || len(s.Hidden) > 0 || steps.Impure {
		return nil, nil
	}
	steps.CheckOnly(s.partition.Invariants())
	s.advice = make([]int32, s.history.Count)

	newLane := func(budget int, thorough bool) *lane {
		l := s.newLane(steps, cmp.Or(s.Window, max(8, window/count)))
		if thorough {
			l.window = cmp.Or(s.Window, window)
		}
		l.budget, l.thorough, l.notes, l.keep = min(budget, l.budget), thorough, s.advice, l.window
		return l
	}
	lanes := make([]*lane, count) // nil for one that has nothing more to tell
	for i := range lanes {
		lanes[i] = newLane(max(firstBudget, s.history.Count/16), false)
	}
	places := map[int]int{}
	laneOf := func(c *calls.Call) *lane {
		part := s.partition.Of(c.Step)
		place, known := places[part]
		if !known {
			place = len(places) % count
			places[part] = place
		}
		return lanes[place]
	}
	for round := slices.Clone(lanes); len(round) > 0 && failed == nil; {
		if err := s.sweep(round, laneOf); err != nil {
			return nil, err
		}
		round = round[:0]
		for i, l := range lanes {
			if l == nil {
				continue
			}
			l.note(l.furthest)
			switch lanes[i] = nil; {
			case l.status == refuted && l.stuckAt() != nil:
				failed = l
			case l.mayGainByThoroughness():
				lanes[i] = newLane(l.budget, true)
			case l.status == stalled && l.tried > l.budget && l.budget < steps.MaxStates:
				lanes[i] = newLane(32*l.budget, l.thorough)
			}
			if lanes[i] != nil {
				round = append(round, lanes[i])
			}
		}
	}
	return failed, nil
}

// note writes down the order of the calls up to a step, back to those that were settled.
func (l *lane) note(last *step) {
	if l.notes == nil {
		return
	}
	for at := last; at != nil && at != l.settled && at.call != nil; at = at.before {
		l.notes[at.call.Index()] = int32(at.before.call.Index() + 1) //nolint:gosec // wrong advice costs only time
	}
}
