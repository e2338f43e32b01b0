package match

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A stepper lists the points that follow a point, and checks them against invariants and properties.
type stepper struct {
	model   *model.Model
	options *Options
	machine *eval.Machine
	checks  []model.Check
	routes  [][]*eval.Action // by action and number of arguments, both plus one
	onMiss  func(why string) // is told when steps may have been left out
	recall  recall

	// The listing that is under way.
	emit    func(eval.State) bool
	want    *trace.Step
	like    Point // all but the state and the trail
	found   []*Point
	hashes  map[value.Hash]bool // of found, once there are two
	maxList int
	partial bool // whether steps may have been left out
}

func (s *stepper) init(m *model.Model, halt *atomic.Bool, options *Options, miss func(string)) {
	*s = stepper{
		model: m, options: options, machine: m.Program.NewMachine(halt), checks: m.Safety(), onMiss: miss,
		recall:  recall{off: options.Plain || !isRepeatable(m)},
		routes:  make([][]*eval.Action, len(m.Vocabulary.Actions)+1),
		maxList: max(min(options.MaxStates, int(options.MaxMemory/pointBytes(m)/2)), 2),
	}
	s.emit = s.collect
}

func (s *stepper) action(route model.Route) *eval.Action {
	known := &s.routes[route.Action+1]
	for len(*known) <= route.Arity+1 {
		*known = append(*known, nil)
	}
	if (*known)[route.Arity+1] == nil {
		route.Marked = s.options.Coverage
		(*known)[route.Arity+1] = s.model.Guided(route)
	}
	return (*known)[route.Arity+1]
}

// initial lists the initial points, the likeliest last.
func (s *stepper) initial() ([]*Point, error) {
	s.begin(Point{Level: 1, Action: -1}, s.options.Initial, nil)
	err := s.list(s.model.GuidedInit(), nil)
	slices.Reverse(s.found)
	return s.found, err
}

// after lists the points to which an event leads, the likeliest last, in the room of an empty slice.
func (s *stepper) after(from *Point, event *trace.Event, room []*Point) ([]*Point, error) {
	s.begin(Point{Before: from, Event: event, Events: from.Events + 1, Level: from.Level + 1, Action: event.Action}, event.Step, room)
	key, known := s.recall.find(from, event.Step)
	if known != nil {
		point := s.like
		point.State, point.trail, point.arrival = known.state, known.trail, known
		return append(room, &point), nil
	}
	err := s.list(s.action(model.RouteOf(event.Step)), from.State)
	if event.Action < 0 && err == nil {
		s.machine.Trail = s.machine.Trail[:0]
		if fault := value.Try(func() { s.collect(from.State) }); fault != nil {
			s.miss(fault.Message)
		}
	}
	if key.step != nil && len(s.found) == 1 && err == nil && !s.partial {
		s.recall.keep(key, s.found[0])
	}
	slices.Reverse(s.found)
	return s.found, err
}

func (s *stepper) hiddenSteps(from *Point) ([]*Point, error) {
	s.begin(Point{Before: from, Events: from.Events, Level: from.Level + 1}, nil, nil)
	for _, action := range s.options.Hidden {
		s.like.Action = action
		if err := s.list(s.action(model.Route{Action: action, Arity: -1}), from.State); err != nil {
			return nil, err
		}
	}
	return s.found, nil
}

func (s *stepper) begin(like Point, want *trace.Step, room []*Point) {
	s.like, s.want, s.found, s.hashes, s.partial = like, want, room, nil, false
	m := s.machine
	m.Level, m.Event, m.Args = like.Level-1, nil, nil
	if want != nil {
		m.Event, m.Args = want, want.Args
	}
}

func (s *stepper) list(action *eval.Action, state eval.State) error {
	err := s.machine.Steps(action, state, s.emit)
	if skipped := s.machine.Skipped; skipped != nil {
		where := skipped.At.String()
		if e := s.like.Event; e != nil { // the search may get stuck only much later
			where += fmt.Sprintf(", for the event at %s:%d", e.File, e.Line)
		}
		s.miss(fmt.Sprintf("%s (%s)", skipped.Message, where))
	}
	if err != nil && s.missFor(err) {
		return nil
	}
	return err
}

func (s *stepper) miss(why string) {
	s.partial = true
	s.onMiss(why)
}

// missFor reports whether err is a set too large to list, which leaves the search incomplete.
func (s *stepper) missFor(err error) bool {
	fault, ok := errors.AsType[*eval.Error](err)
	if ok && fault.TooLarge {
		s.miss(fmt.Sprintf("%s (%s)", fault.Message, fault.At))
	}
	return ok && fault.TooLarge
}

func (s *stepper) collect(next eval.State) (stop bool) {
	if s.want != nil && !s.want.Matches(next) || len(s.found) > 0 && s.isRepeat(next) {
		return false
	}
	if len(s.found) == s.maxList {
		s.miss(fmt.Sprintf("one step has more than %d outcomes (see --max-states and --max-memory)", s.maxList))
		return true
	}
	point := s.like
	point.State = make(eval.State, len(next))
	copy(point.State, next)
	if s.options.Coverage {
		point.trail = slices.Clone(s.machine.Trail)
	}
	s.found = append(s.found, &point)
	return false
}

func (s *stepper) isRepeat(next eval.State) bool {
	if s.hashes == nil {
		s.hashes = map[value.Hash]bool{value.HashAll(s.found[0].State): true}
	}
	hash := value.HashAll(next)
	known := s.hashes[hash]
	s.hashes[hash] = true
	return known
}

// undecided stands for a check that met a set too large to list.
var undecided = new(model.Check)

// broken returns an invariant or property that at or the step to it breaks, or nil.
func (s *stepper) broken(at *Point) (*model.Check, error) {
	if at.arrival != nil && at.arrival.passed {
		return nil, nil
	}
	// Steps come first, while the machine still holds the state before.
	for i := range s.checks {
		check := &s.checks[i]
		e, state, next := check.Initial, at.State, eval.State(nil)
		if s.machine.Level = at.Level; at.Before != nil {
			e, state, next, s.machine.Level = check.Step, at.Before.State, at.State, at.Before.Level
		}
		if e != nil {
			if holds, err := s.machine.Holds(e, state, next); !holds {
				return s.failed(check, err)
			}
		}
	}
	s.machine.Level = at.Level
	state := at.State
	for i := range s.checks {
		if check := &s.checks[i]; check.State != nil && (s.options.Plain || mayChange(check.State.Term, at)) {
			if holds, err := s.machine.Holds(check.State, state, nil); !holds {
				return s.failed(check, err)
			}
			state = nil // the machine has it now
		}
	}
	if at.arrival != nil && len(s.checks) > 0 {
		at.arrival.passed = true
	}
	return nil, nil
}

// mayChange reports whether an invariant has to be evaluated at a point, and does not simply still hold.
func mayChange(invariant *term.Term, at *Point) bool {
	if at.Before == nil || !at.Before.safe || invariant.Flags&term.Impure != 0 {
		return true
	}
	return slices.ContainsFunc(invariant.Reads, func(variable int) bool { return at.State[variable] != at.Before.State[variable] })
}

func (s *stepper) failed(check *model.Check, err error) (*model.Check, error) {
	if s.missFor(err) {
		return undecided, nil
	}
	return check, err
}
