package match

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
)

// pointBytes estimates what keeping a point costs, with its event and the values that its step made.
// An estimate, unlike the size of the heap, gives the same verdict on every run.
func pointBytes(m *model.Model) int64 { return 1536 + 16*int64(len(m.Variables)) }

// bytesPerLog is what each of several merged logs adds to that.
const bytesPerLog = 12

// tidy lets go of what the search cannot go back to, and of the oldest choices if they cost too much.
func (s *search) tidy() {
	s.tidied = s.furthest.Level
	affordable, kept := s.MaxMemory/2/(pointBytes(s.model)+bytesPerLog*int64(len(s.furthest.cut))), int64(0)
	oldest := s.furthest
	for i, c := range slices.Backward(s.open) {
		origin := c.origin()
		kept += int64(oldest.Level - origin.Level + len(c.pending))
		if c.detour != nil {
			kept += int64(len(c.detour.queue))
		}
		if kept > affordable {
			// An eighth more, so that this is not needed again at once.
			s.open = slices.Delete(s.open, 0, max(i+1, len(s.open)/8))
			s.missed("the search had to forget early choices to stay within its memory (see --max-memory)")
			break
		}
		oldest = origin
	}
	if oldest = s.furthest; len(s.open) > 0 {
		oldest = s.open[0].origin()
	}
	for i := 0; i < History && oldest.Before != nil; i++ {
		oldest = oldest.Before
	}
	s.feed.release(oldest)
	s.unsafe = slices.DeleteFunc(s.unsafe, func(u unsafePoint) bool { return u.at.Events < oldest.Events })
	if s.Coverage {
		s.coverage.count(oldest.Before)
	}
	s.dropBefore(oldest)
	// The walk over the choices is paid for by as many steps.
	s.tidied += len(s.open) / 8
}

// tidy keeps History points before the oldest choice, and takes all behaviours to share them. So two behaviours that
// the search holds may not part much earlier than their choices.
const nearRepair, farRepair = History / 2, 4 * History

// reach returns how many steps back a repair may part from the furthest behaviour.
func (s *search) reach() int {
	if len(s.open) == 0 {
		return nearRepair
	}
	return min(max(s.furthest.Level-s.open[0].origin().Level, 0)+nearRepair, farRepair)
}

// leaveBranch forgets the choices that lie too far past the point where a repair has left the furthest behaviour.
func (s *search) leaveBranch(repaired *Point) {
	a, b := repaired, s.furthest
	for a != b && a != nil && b != nil {
		if a.Level > b.Level {
			a = a.Before
		} else {
			b = b.Before
		}
	}
	parting, before := 0, len(s.open)
	if a == b && a != nil {
		parting = a.Level
	}
	if s.furthest.Level-parting > nearRepair {
		s.open = slices.DeleteFunc(s.open, func(c choice) bool { return c.origin().Level > parting+nearRepair })
	}
	if len(s.open) < before {
		s.missed("the search had to forget choices to go back to an early one")
	}
}

// dropBefore lets go of the points before one.
func (o *Options) dropBefore(at *Point) {
	if o.Archive != nil && at.Before != nil {
		at.Past = o.Archive(at)
	}
	at.Before = nil
}

// origin returns the oldest point that c needs.
func (c *choice) origin() *Point {
	switch {
	case c.detour != nil:
		return c.detour.origin
	case c.from != nil:
		return c.from
	}
	return c.pending[0]
}
