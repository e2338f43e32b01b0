package match

import (
	"cmp"
	"slices"
)

// Once a search has failed, small searches under other rules tell the user what would have let the event fit. They
// never change the verdict.

// whatIfStates bounds each of those searches.
const whatIfStates = 20_000

// whatIf returns a search that ends once it has matched one event more than s did.
func (s *search) whatIf() *search {
	options := s.Options
	options.MaxStates, options.Progress, options.Coverage = min(options.MaxStates, whatIfStates), nil, false
	other := newSearchUntil(s.halt, s.model, s.feed, options)
	other.goal = s.furthest.Events + 1
	return other
}

// maxMoreHidden is how far past MaxHidden enoughHidden looks.
const maxMoreHidden = 256

// enoughHidden returns a MaxHidden, as low as it can find, with which an event fits after the furthest point; or 0.
func (s *search) enoughHidden() (enough int) {
	if s.stuck.Event == nil || s.furthest == nil || hiddenUpTo(s.furthest) > 0 {
		return 0
	}
	// The likeliest steps may get far. A search of all then looks for a shorter way.
	greedy := s.whatIf()
	greedy.MaxHidden += maxMoreHidden
	if end := greedy.likeliestSafe(greedy.bridge(s.furthest, s.stuck.Event, greedy.MaxHidden, greedy.allHiddenSteps)); end != nil {
		enough = boundFor(end)
	}
	for bound := cmp.Or(enough, greedy.MaxHidden) - 1; bound > s.MaxHidden; bound = enough - 1 {
		all := s.whatIf()
		all.MaxHidden, all.MaxStates = bound, min(all.MaxStates, whatIfStates/8)
		if fits, _ := all.explore(choice{pending: []*Point{s.furthest}}); !fits {
			break
		}
		enough = boundFor(all.furthest)
	}
	if enough <= s.MaxHidden {
		return 0
	}
	return enough
}

// boundFor returns the lowest MaxHidden that allows the hidden steps and the via steps just before an event's point.
func boundFor(end *Point) int {
	via, at := 0, end.Before
	for ; at.via; at = at.Before {
		via++
	}
	return max(via, hiddenUpTo(at))
}

// An unsafePoint is one that breaks the invariant or property of that name.
type unsafePoint struct {
	at     *Point
	broken string
}

// maxUnsafe is how many of them a search keeps.
const maxUnsafe = 32

func (s *search) noteUnsafe(at *Point, broken string) {
	if len(s.unsafe) == maxUnsafe {
		s.unsafe = slices.Delete(s.unsafe, 0, 1)
	}
	s.unsafe = append(s.unsafe, unsafePoint{at, broken})
}

// blameEarlier looks for a behaviour that fits the furthest event, and was left before it for breaking a check.
// That is likelier to be what the program did than one that keeps the checks and does not fit.
func (s *search) blameEarlier() {
	if s.stuck.Broken != "" || s.stuck.Event == nil || len(s.unsafe) == 0 {
		return
	}
	lenient := s.whatIf()
	lenient.checks, lenient.monitor = nil, nil
	starts := make([]*Point, len(s.unsafe))
	for i, u := range s.unsafe {
		starts[i] = u.at
	}
	if fits, _ := lenient.explore(choice{pending: starts}); !fits {
		return
	}
	for at := lenient.furthest; at != nil; at = at.Before {
		if i := slices.IndexFunc(s.unsafe, func(u unsafePoint) bool { return u.at == at }); i >= 0 {
			s.stuck.Broken, s.stuck.Breaking, s.stuck.Earlier = s.unsafe[i].broken, at, true
			return
		}
	}
}
