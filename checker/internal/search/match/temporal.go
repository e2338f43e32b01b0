package match

import (
	"cmp"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/temporal"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A debt is what the temporal formulas make of the behaviour up to a point. Unlike all other checks it depends on the
// whole way there, so a breach cannot be put down to the values of some variables.
type debt struct {
	owed   *temporal.Obligation
	breach *temporal.Breach
	fault  error
}

// A Cause is the step that raised an obligation. It is the Cause of a temporal.Moment after the first.
type Cause struct {
	Event  *trace.Event // nil for a hidden step
	Action int
}

// debtOf returns the debt of a point, or nil if the model has no formula to follow.
func (s *stepper) debtOf(at *Point) *debt {
	if s.monitor == nil || at.debt != nil {
		return at.debt
	}
	step, before := temporal.Step{After: at.State, Moment: temporal.Moment{Level: at.Level}}, &debt{}
	if at.Before != nil {
		before, step.Before, step.Cause = s.debtOf(at.Before), at.Before.State, Cause{at.Event, at.Action}
	}
	if at.debt = before; before.breach == nil && before.fault == nil {
		if owed, breach, err := s.monitor.Advance(before.owed, step); owed != before.owed || breach != nil || err != nil {
			at.debt = &debt{owed, breach, err}
		}
	}
	return at.debt
}

// Breach returns the temporal formula that the behaviour up to p is known to break, or nil.
func (p *Point) Breach() *temporal.Breach {
	if p.debt == nil {
		return nil
	}
	return p.debt.breach
}

// brokenFormula is broken for the temporal formulas.
func (s *stepper) brokenFormula(at *Point) (*model.Check, error) {
	switch d := s.debtOf(at); {
	case d == nil:
	case d.fault != nil:
		return undecided, d.fault
	case d.breach != nil:
		return &model.Check{Name: d.breach.Failed.Property}, nil
	}
	return nil, nil
}

// Unfinished is why a behaviour that matches all events cannot stay where it ends.
type Unfinished struct {
	*temporal.Breach
	At *Point // after the last event, or after hidden steps from there
}

// LastEvent returns the event after which the behaviour ends, or nil if it has none.
func (u *Unfinished) LastEvent() *trace.Event {
	at := u.At
	for at.Event == nil && at.Before != nil {
		at = at.Before
	}
	return at.Event
}

// finishes reports whether a behaviour that has matched all events may end: at once, or if the run is Finished by
// staying for ever in a state to which hidden steps lead.
func (s *search) finishes(last *Point) (finishes bool, err error) {
	if !s.Finished || s.monitor == nil || s.restsAfterControl(last) {
		return true, nil
	}
	// The most hidden steps come last, and leave the least that another one could do.
	var why *Unfinished
	c := choice{from: last}
	for at := last; at != nil; {
		breach, err := s.monitor.Rest(s.debtOf(at).owed, at.State, at.Level)
		switch {
		case err != nil && !s.missFor(err):
			return false, err
		case err == nil && breach == nil:
			s.furthest = at
			return true, nil
		case err == nil:
			why = &Unfinished{breach, at}
		}
		if s.orders != nil {
			if always, _ := s.monitor.NeverRests(at.State, at.Level); always == nil {
				s.orders.ledger = nil // another order leads to the same state, but may leave less owed
			}
		}
		if len(s.Hidden) == 0 {
			break
		}
		if at, err = s.hide(&c); err != nil {
			return false, err
		}
	}
	s.stuck.Unfinished = cmp.Or(s.stuck.Unfinished, why)
	return false, nil
}
