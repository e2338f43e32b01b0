package match

// Going back one choice at a time is quick when the cause of a failure is near, and hopeless when it is far or there is
// none. So a search that gets no further for a while stalls: it tries a repair (repair.go), and then a proof that none
// is possible (refute.go). If both fail it goes on, and later stalls again with twice the effort. As it waits four
// times as long for that, a long search loses little to them.

// What the first stall waits for and may spend.
const (
	firstPatience = 32      // states
	firstBudget   = 1 << 10 // points that a repair lists
	firstFuel     = 1 << 16
)

const (
	// From this stall on, a proof may end at a later event than the furthest, which names the fault less exactly.
	lookAheadStall = 2
	// A search that has nothing left to try, and is not complete, stalls at least this often.
	lastStall = 5
	// After a proof that is not exact, the search may try so many more states to find how far a behaviour can get.
	statesAfterProof = 1 << 10
)

// stalls is where a search stands with them.
type stalls struct {
	patience int     // how many states the first waits for
	count    int     // since the search last got further
	repair   *repair // nil before the first
}

// isStalled reports whether a stall is due.
func (s *search) isStalled() bool {
	if s.proof != nil {
		return s.states >= s.proof.states+statesAfterProof
	}
	return s.spent >= s.stalls.patience<<(2*s.stalls.count) && s.mayStall()
}

// hasStallsLeft reports whether a search that has no choice left should stall once more.
func (s *search) hasStallsLeft() bool {
	return s.incomplete != "" && s.proof == nil && s.stalls.count <= lastStall && s.mayStall()
}

func (s *search) mayStall() bool {
	return !s.Plain && s.goal == 0 && s.orders == nil && s.furthest != nil && s.stuck.Event != nil
}

// stall returns a point past the furthest, or finds a proof, or neither.
func (s *search) stall() (further *Point) {
	effort := s.stalls.count
	if s.stalls.count++; effort == 0 {
		s.stalls.repair = s.newRepair()
	}
	if further = s.stalls.repair.run(firstBudget << effort); further != nil {
		s.leaveBranch(further)
		s.stalls.patience, s.spent = max(s.stalls.patience/4, 1), 0
		return further
	}
	if s.proof = s.refute(firstFuel<<effort, false); s.proof == nil && effort >= lookAheadStall {
		s.proof = s.refute(firstFuel<<effort, true)
	}
	return nil
}

// gotFurther starts the stalls anew. Where going back was enough, the next waits as long as that took.
func (s *search) gotFurther() {
	s.stalls = stalls{patience: max(s.stalls.patience, min(2*s.spent, maxPatience))}
}

const maxPatience = 1 << 11
