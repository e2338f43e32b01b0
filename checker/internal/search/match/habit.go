package match

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A habit is what the search has seen of an action.
type habit struct {
	varies     bool          // one of its events had several outcomes
	ownership  int           // not negative while the first argument has mostly been the node of the event
	favourites []value.Value // by argument, the name or number that a repair last chose; or nil
	lean       int           // positive if repairs have mostly chosen greater values
	records    [2]record     // of its two suspects
}

func (s *search) habitOf(action int) *habit {
	if s.habits == nil {
		s.habits = make([]habit, len(s.model.Vocabulary.Actions)+1)
	}
	return &s.habits[action+1]
}

// isSurprise is for an event with no likely step after the furthest point. It reports whether an earlier choice is
// likelier to be wrong than that the step was another node's.
func (s *search) isSurprise(event *trace.Event) bool {
	habit := s.habitOf(event.Action)
	return habit.varies && habit.ownership >= 0 && event.IsPlain() && s.mayBeOwn(event) && s.stalls.count == 0 && s.proof == nil && s.mayStall()
}

// noteOwner learns from the first step to match an event whether its node is the first argument.
func (s *search) noteOwner(at *Point) {
	if at.Event == nil || s.habits == nil || !s.habitOf(at.Event.Action).varies || !s.mayBeOwn(at.Event) {
		return
	}
	if habit := s.habitOf(at.Event.Action); at.args != nil && (at.args[0] == nil || at.Event.NodeKey.Match(at.args[0])) {
		habit.ownership = min(habit.ownership+1, maxOwnership)
	} else {
		habit.ownership = max(habit.ownership-maxOwnership/2, -maxOwnership)
	}
}

// maxOwnership lets two steps of other nodes outweigh any number of a node's own.
const maxOwnership = 32

// prefer notes that one step has proved a better choice than another from the same point.
func (s *search) prefer(better, worse *Point) {
	x, y := s.rankOf(better, better.Event), s.rankOf(worse, worse.Event)
	habit := s.habitOf(better.Action)
	if better.Action != worse.Action {
		return
	}
	if x.fresh == known && y.fresh == known {
		habit.lean = min(max(habit.lean+x.compareAge(y), -maxLean), maxLean)
	}
	for i, arg := range better.args {
		if len(worse.args) == len(better.args) && isAtom(arg) && !isSameAtom(arg, worse.args[i]) {
			if len(habit.favourites) != len(better.args) {
				habit.favourites = make([]value.Value, len(better.args))
			}
			habit.favourites[i] = arg
		}
	}
}

// maxLean lets a habit change again within a few repairs.
const maxLean = 3
