package match

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A recall remembers where an event led from a state. A system with few states comes back to them
// all the time and logs the same lines there; such a step is then neither taken nor checked again.
type recall struct {
	off         bool
	known       map[departure]*arrival
	tries, hits int
	resting     int // events for which it is passed by, since it did not pay
}

// A departure has a nil step if it is not to be remembered.
type departure struct {
	step *trace.Step // shared by the lines of a log that say the same
	from value.Hash
}

// An arrival is the only successor of a departure.
type arrival struct {
	state  eval.State
	hash   value.Hash
	trail  []int
	passed bool // whether the step and the state are known to pass every check
}

const (
	recallSize  = 1 << 12
	recallTrial = 1 << 10 // tries after which it is judged
	recallRest  = 1 << 16
)

// isRepeatable reports whether a step of m and its checks depend on nothing but the states.
func isRepeatable(m *model.Model) bool {
	isImpure := func(e *eval.Expression) bool { return e != nil && e.Term.Flags&term.Impure != 0 }
	return m.Next.Flags&term.Impure == 0 &&
		!slices.ContainsFunc(m.Safety(), func(check model.Check) bool { return isImpure(check.State) || isImpure(check.Step) })
}

func (r *recall) find(from *Point, step *trace.Step) (departure, *arrival) {
	if r.resting = max(r.resting-1, 0); r.off || r.resting > 0 {
		return departure{}, nil
	}
	if r.tries++; r.tries == recallTrial {
		if r.hits < recallTrial/16 {
			r.resting, r.known = recallRest, nil
		}
		r.tries, r.hits = 0, 0
		return departure{}, nil
	}
	key := departure{step: step}
	if from.arrival != nil {
		key.from = from.arrival.hash
	} else if value.Try(func() { key.from = value.HashAll(from.State) }) != nil {
		return departure{}, nil
	}
	found := r.known[key]
	if found != nil {
		r.hits++
	}
	return key, found
}

func (r *recall) keep(key departure, to *Point) {
	a := &arrival{state: to.State, trail: to.trail}
	if value.Try(func() { a.hash = value.HashAll(to.State) }) != nil {
		return
	}
	if r.known == nil || len(r.known) == recallSize {
		r.known = map[departure]*arrival{}
	}
	r.known[key], to.arrival = a, a
}
