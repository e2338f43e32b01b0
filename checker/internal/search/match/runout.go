package match

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// maxRunOut bounds the steps of runOut, since a procedure may call itself without end.
const maxRunOut = 1 << 12

// runOut lets the processes of a finished run take the hidden steps of control that they have left, in one order, and
// returns where that ends. Each process needs a few, so with many processes MaxHidden would not reach.
func (s *search) runOut(last *Point) *Point {
	// The steps past MaxHidden are no part of the search, and neither are their faults.
	defer func(before string) { s.incomplete = before }(s.incomplete)
	seen := map[value.Hash]bool{value.HashAll(last.State): true}
	for len(seen) <= maxRunOut {
		next := s.unseenControlStep(last, seen)
		if next == nil {
			break
		}
		last, seen[value.HashAll(next.State)] = next, true
	}
	s.spent += len(seen) - 1
	return last
}

func (s *search) unseenControlStep(from *Point, seen map[value.Hash]bool) *Point {
	steps, _ := s.hiddenSteps(from)
	for _, step := range steps {
		if !s.onlyMovesControl(step.Action) || seen[value.HashAll(step.State)] {
			continue
		}
		s.feed.place(step)
		if broken, err := s.broken(step); broken == nil && err == nil {
			return step
		}
	}
	return nil
}

// restsAfterControl tells whether the behaviour may stay where runOut ends. If it may not, that is the best reason to
// give: no process there waits only for the search to move it on.
func (s *search) restsAfterControl(last *Point) bool {
	if !s.mayHide() || !slices.ContainsFunc(s.Hidden, s.onlyMovesControl) {
		return false
	}
	end := s.runOut(last)
	breach, err := s.monitor.Rest(s.debtOf(end).owed, end.State, end.Level)
	switch {
	case err != nil:
		return false
	case breach == nil:
		s.furthest = end
	case s.stuck.Unfinished == nil:
		s.stuck.Unfinished = &Unfinished{breach, end}
	}
	return breach == nil
}

func (s *search) onlyMovesControl(action int) bool {
	return s.model.Vocabulary.Actions[action].OnlyControl
}
