// Package step is what every search needs of a model: the successors of a state (this file), their labels (label.go, naming.go),
// the actions of Next one by one (actions.go), whether a step keeps the invariants and properties (check.go), which
// states count as one (identity.go), and the verdicts (verdict.go). A search adds only the order in which it goes,
// and what it remembers.
//
// A level is the number of states in the behaviour so far: an initial state is at level 1, and is reached from the nil
// state at level 0.
package step

import (
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A Stepper takes and checks the steps of a model, on one goroutine.
//
// It passes each successor to an Emit. A state may come more than once.
type Stepper struct {
	// Plain makes it work out each identity in full, for tests.
	Plain bool

	model *model.Model
	// The first lists successors, the second evaluates on steps, and the third on states.
	lister, steps, states *eval.Machine
	routes                [][]*eval.Action // by action and number of arguments, both plus one
	naming                *Naming          // nil until LabelOf needs it
}

// An Emit receives a successor. It must copy what it keeps.
type Emit = func(next eval.State) (stop bool)

// New returns a Stepper for a search that checks a state only after the listing that found it, and then goes on from
// there. One Machine does it all, so a step can use what the checks computed. An Emit must not use this Stepper.
func New(m *model.Model, halt *atomic.Bool) *Stepper {
	machine := m.Program.NewMachine(halt)
	return &Stepper{model: m, lister: machine, steps: machine, states: machine}
}

// NewNested returns a Stepper whose Emit may check the successor. It lists successors in TLC's order.
func NewNested(m *model.Model, halt *atomic.Bool) *Stepper {
	s := New(m, halt)
	s.lister.InOrder, s.steps, s.states = true, m.Program.NewMachine(halt), m.Program.NewMachine(halt)
	return s
}

// For makes the spec see that it is evaluated by a worker.
func (s *Stepper) For(w *stdlib.Worker) *Stepper {
	s.lister.Worker, s.steps.Worker, s.states.Worker = w, w, w
	return s
}

// Unordered lets it list successors in any order, which spares a sort.
func (s *Stepper) Unordered() { s.lister.InOrder = false }

// Successors lists the steps of Next from a state, or for nil the initial states.
func (s *Stepper) Successors(from eval.State, level int, emit Emit) error {
	if from == nil {
		return s.list(s.model.InitAction, nil, level, nil, emit)
	}
	return s.list(s.model.NextAction, from, level, nil, emit)
}

// Guided is Successors along a route. What an event says, if want is not nil, prunes the listing; the caller must
// still match each successor against it. Where a set is too large to list, the steps through it are Skipped.
// All routes of one Stepper are marked, or none.
func (s *Stepper) Guided(route model.Route, want *trace.Step, from eval.State, level int, emit Emit) error {
	if from == nil {
		return s.list(s.model.GuidedInit(), nil, level, want, emit)
	}
	if s.routes == nil {
		s.routes = make([][]*eval.Action, len(s.model.Vocabulary.Actions)+1)
	}
	known := &s.routes[route.Action+1]
	for len(*known) <= route.Arity+1 {
		*known = append(*known, nil)
	}
	if (*known)[route.Arity+1] == nil {
		(*known)[route.Arity+1] = s.model.Guided(route)
	}
	return s.list((*known)[route.Arity+1], from, level, want, emit)
}

func (s *Stepper) list(action *eval.Action, from eval.State, level int, want *trace.Step, emit Emit) error {
	m := s.lister
	m.Level, m.Event, m.Args = level, nil, nil
	if want != nil {
		m.Event, m.Args = want, want.Args
	}
	err := m.Steps(action, from, emit)
	m.Trail = m.Trail[:0]
	return err
}

// GuessWith makes a guided listing try these members of a set that it skips.
func (s *Stepper) GuessWith(guess func(set value.Value) []value.Value) { s.lister.Guess = guess }

// BindInto makes a guided listing keep in args those arguments of each step that are bound variables, as a hint.
func (s *Stepper) BindInto(args []value.Value) { s.lister.Bound = args }

// Skipped is the first set too large to list that the last listing passed over, or nil.
func (s *Stepper) Skipped() *eval.Error { return s.lister.Skipped }

// Branches gives an Emit the Model.Branches that its step took, if the route is marked. One may come twice.
func (s *Stepper) Branches() []int { return s.lister.Trail }
