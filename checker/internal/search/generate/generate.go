// Package generate finds few, short behaviours of a model that together take its branches, or all its steps.
//
// A breadth-first search keeps the first way to each branch, which is a shortest one (branches.go). If it has seen all
// states, a branch without a way cannot be reached. In a large model, random dives run beside it and look deeper
// (dive.go). The ways are then joined into few behaviours (join.go). To take all steps, the search keeps the whole
// graph, which is then covered by paths (steps.go).
package generate

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

// DefaultMaxStates is the default of Options.MaxStates.
const DefaultMaxStates = 500_000

// maxLength is the number of steps past which a behaviour is not made longer to save another.
const maxLength = 50

// Options say what to look for.
type Options struct {
	Wanted    []bool // by Model.Branches; nil for all
	Shortest  bool   // do not lengthen a behaviour to save another
	MaxStates int    // that the breadth-first search may keep
	Seed      uint64 // of the dives
}

// A Step is a state of a behaviour, and the way there.
type Step struct {
	step.Label
	State  eval.State
	before *Step // nil at an initial state
	level  int
}

// A Test is a behaviour, from its initial state on.
type Test struct {
	Steps   []*Step
	Reaches []int // the wanted branches that no earlier test takes
}

// A Result is what a search found.
type Result struct {
	Tests  []Test
	States int
	Steps  int   // of the model; set by Steps
	Missed []int // the wanted branches that no test takes

	// Stopped is why some states were not visited, and Skipped a set of which only some members were tried. If neither
	// is set and nothing is Broken, what was Missed cannot be reached.
	Stopped error
	Skipped *eval.Error
	// Broken names an invariant or property that the model breaks. No test takes such a step.
	Broken string
}

// IsExhaustive reports whether every step of the model was seen.
func (r *Result) IsExhaustive() bool { return r.Stopped == nil && r.Skipped == nil && r.Broken == "" }

// ErrOutOfStates is Result.Stopped at Options.MaxStates.
var ErrOutOfStates = errors.New("out of states")

// A space lists the steps that a test may take.
type space struct {
	Result
	model     *model.Model
	steps     *step.Stepper
	naming    *step.Naming
	identity  *step.Identity
	demands   []model.Check
	checks    []model.Check
	halt      atomic.Bool
	maxStates int // also bounds the moves from one state
}

func (s *space) init(m *model.Model, o Options, symmetric bool) error {
	s.maxStates = cmp.Or(o.MaxStates, DefaultMaxStates)
	s.model, s.steps, s.naming = m, step.NewNested(m, &s.halt), step.ByChoices(m)
	s.demands, s.checks = []model.Check{m.Demands}, slices.Concat(m.Invariants, m.Properties)
	group, err := s.steps.SymmetryGroup()
	if !symmetric {
		group = nil
	}
	s.identity = s.steps.Identity(group)
	return err
}

// searching runs a search until ctx ends. What follows it then runs to its end.
func (s *space) searching(ctx context.Context, search func() error) error {
	halted := make(chan struct{})
	stop := context.AfterFunc(ctx, func() { s.halt.Store(true); close(halted) })
	err := search()
	if !stop() {
		<-halted
		s.halt.Store(false)
	}
	switch {
	case isInterruption(err) && ctx.Err() != nil:
		s.Stopped = context.Cause(ctx)
	case errors.Is(err, ErrOutOfStates):
		s.Stopped = err
	default:
		return err
	}
	return nil
}

func isInterruption(err error) bool {
	fault, ok := errors.AsType[*eval.Error](err)
	return ok && fault.Interrupted
}

// A move is a step that the specification and the action constraints allow.
type move struct {
	*Step
	hash    value.Hash // of the state
	event   value.Hash // equal for moves from one state that a trace cannot tell apart
	repeat  bool       // an earlier move has the same event, and a check of the trace will count that one's branches
	outside bool       // the state constraints do not hold after it
}

// moves lists the moves from a step, or for nil the initial states. None has been held to the invariants yet.
func (s *space) moves(from *Step) (all []move, err error) {
	if s.halt.Load() {
		return nil, &eval.Error{Interrupted: true}
	}
	before, level := from.state(), from.depth()
	events := map[value.Hash]bool{}
	var fault error
	err = s.steps.Labelled(s.naming, before, level, func(label step.Label, next eval.State) (stop bool) {
		m := move{Step: &Step{Label: label, State: slices.Clone(next), before: from, level: level + 1}, hash: value.HashAll(next)}
		var allowed, inside bool
		if allowed, inside, fault = s.bounded(m.Step); allowed {
			m.event = label.Hash().Mix(m.hash)
			m.repeat, m.outside, events[m.event] = events[m.event], !inside, true
			all = append(all, m)
		}
		if len(all) > s.maxStates {
			s.Stopped = ErrOutOfStates
		}
		return fault != nil || len(all) > s.maxStates
	})
	if s.Skipped == nil {
		s.Skipped = s.steps.Skipped()
	}
	return all, errors.Join(err, fault)
}

func (s *space) bounded(to *Step) (allowed, inside bool, err error) {
	if broken, err := s.broken(s.demands, to); broken != nil {
		return false, false, err
	}
	if broken, err := s.steps.CheckStep(s.model.Bounds.ActionConstraints, to.before.state(), to.State, to.level); broken != nil {
		return false, false, err
	}
	broken, err := s.steps.CheckState(s.model.Bounds.Constraints, to.State, to.level)
	return err == nil, broken == nil, err
}

// isSafe reports whether a step keeps the invariants and properties, so that a check would accept it.
func (s *space) isSafe(to *Step) (bool, error) {
	broken, err := s.broken(s.checks, to)
	if broken != nil && err == nil && s.Broken == "" {
		s.Broken = broken.Name
	}
	return broken == nil, err
}

func (s *space) broken(checks []model.Check, to *Step) (*model.Check, error) {
	if broken, err := s.steps.CheckStep(checks, to.before.state(), to.State, to.level); broken != nil {
		return broken, err
	}
	return s.steps.CheckState(checks, to.State, to.level)
}

func (s *space) key(m move) (key value.Hash, err error) {
	if fault := value.Try(func() { key, err = s.identity.Key(m.State, m.level) }); fault != nil {
		return key, fault
	}
	return key, err
}

func (s *Step) state() eval.State {
	if s == nil {
		return nil
	}
	return s.State
}

func (s *Step) depth() int {
	if s == nil {
		return 0
	}
	return s.level
}

// path lists the steps up to s.
func (s *Step) path() []*Step {
	path := make([]*Step, s.level)
	for ; s != nil; s = s.before {
		path[s.level-1] = s
	}
	return path
}
