package step

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// CheckStep returns the first of checks that the step to a state at a level breaks, or nil. If from is nil, it checks
// what they say of an initial state. With an error, it returns the check that could not be evaluated.
func (s *Stepper) CheckStep(checks []model.Check, from, to eval.State, level int) (*model.Check, error) {
	for i := range checks {
		holds, err := true, error(nil)
		if check := &checks[i]; from == nil && check.Initial != nil {
			s.states.Level = level
			holds, err = s.states.Holds(check.Initial, to, nil)
		} else if from != nil && check.Step != nil {
			s.steps.Level = level - 1
			holds, err = s.steps.Holds(check.Step, from, to)
		}
		if !holds {
			return &checks[i], err
		}
	}
	return nil, nil
}

// CheckState is CheckStep for what checks say of every state.
func (s *Stepper) CheckState(checks []model.Check, state eval.State, level int) (*model.Check, error) {
	s.states.Level = level
	unloaded := state
	for i := range checks {
		if e := checks[i].State; e != nil {
			if holds, err := s.states.Holds(e, unloaded, nil); !holds {
				return &checks[i], err
			}
			unloaded = nil // the machine has it now
		}
	}
	return nil, nil
}

// Holds evaluates a predicate in a state at a level, or if next is not nil on the step from there.
func (s *Stepper) Holds(e *eval.Expression, state, next eval.State, level int) (bool, error) {
	return s.machine(next, level).Holds(e, state, next)
}

// Value is Holds for any expression.
func (s *Stepper) Value(e *eval.Expression, state, next eval.State, level int) (value.Value, error) {
	return s.machine(next, level).Value(e, state, next)
}

func (s *Stepper) machine(next eval.State, level int) *eval.Machine {
	m := s.states
	if next != nil {
		m = s.steps
	}
	m.Level = level
	return m
}
