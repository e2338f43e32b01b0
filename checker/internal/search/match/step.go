package match

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/temporal"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

// A stepper turns the steps that fit an event into points, and notes where it may have missed some.
type stepper struct {
	steps   *step.Stepper
	model   *model.Model
	options *Options
	checks  []model.Check
	monitor *temporal.Monitor // nil if there is no temporal formula to follow
	onMiss  func(why string)  // is told when steps may have been left out
	impure  bool              // the spec can see more than the state
	viaCut  *trace.Event      // the last whose via steps MaxHidden has cut short

	hints   []value.Value // to try for a value that the log leaves out
	guesses int           // how often a step has had to guess one

	onSteps, inStates growthMeter

	// The listing that is under way.
	emit    func(eval.State) bool
	want    *trace.Step
	bound   []value.Value // nil unless the arguments that steps choose are kept
	like    Point         // all but the state and the trail
	found   []*Point
	hashes  map[value.Hash]bool // of found, once there are two
	maxList int
}

func (s *stepper) init(m *model.Model, halt *atomic.Bool, options *Options, miss func(string)) {
	*s = stepper{
		steps: step.New(m, halt), model: m, options: options, checks: m.Safety(), onMiss: miss,
		maxList: max(min(options.MaxStates, int(options.MaxMemory/pointBytes(m)/2)), 2),
	}
	s.onSteps = growthMeter{now: time.Now, report: options.OnGrowth}
	s.inStates = s.onSteps
	s.emit, s.steps.Plain = s.collect, options.Plain
	s.steps.GuessWith(s.guess)
	s.impure = slices.ContainsFunc(behaviourTerms(m, options.Finished), func(t *term.Term) bool { return t.Flags&term.Impure != 0 })
	if formulas := m.Obligations(options.Finished); formulas != nil {
		s.monitor = temporal.NewMonitor(m.Program, halt, formulas)
	}
}

// initial lists the initial points, the likeliest last.
func (s *stepper) initial() ([]*Point, error) {
	if start := s.options.start; start != nil {
		return []*Point{new(*start)}, nil
	}
	s.begin(Point{Level: 1, Action: -1}, s.options.Initial, nil)
	err := s.list(model.Route{}, nil)
	slices.Reverse(s.found)
	return s.found, err
}

// after lists the points to which an event leads, the likeliest last, in the room of an empty slice.
func (s *stepper) after(from *Point, event *trace.Event, room []*Point) ([]*Point, error) {
	if !event.IsPlain() {
		return s.afterCompound(from, event)
	}
	s.begin(Point{Before: from, Event: event, Events: from.Events + 1, Level: from.Level + 1, Action: event.Action}, event.Step, room)
	err := s.list(model.RouteOf(event.Step), from.State)
	if event.Action < 0 && err == nil {
		s.stay(from)
	}
	slices.Reverse(s.found)
	return s.found, err
}

// stay adds the step that changes nothing to the listing.
func (s *stepper) stay(from *Point) {
	if fault := value.Try(func() { s.collect(from.State) }); fault != nil {
		s.onMiss(fault.Message)
	}
}

func (s *stepper) hiddenSteps(from *Point) ([]*Point, error) {
	s.begin(Point{Before: from, Events: from.Events, Level: from.Level + 1}, nil, nil)
	for _, action := range s.options.Hidden {
		s.like.Action = action
		if err := s.list(model.Route{Action: action, Arity: -1}, from.State); err != nil {
			return nil, err
		}
	}
	return s.found, nil
}

func (s *stepper) begin(like Point, want *trace.Step, room []*Point) {
	s.like, s.want, s.found, s.hashes = like, want, room, nil
}

func (s *stepper) list(route model.Route, state eval.State) error {
	route.Marked = s.options.Coverage
	err := s.steps.Guided(route, s.want, state, s.like.Level-1, s.emit)
	if skipped := s.steps.Skipped(); skipped != nil {
		where := skipped.At.String()
		if e := s.like.Event; e != nil { // the search may get stuck only much later
			where += fmt.Sprintf(", for the event at %s:%d", e.File, e.Line)
		}
		s.onMiss(fmt.Sprintf("%s (%s)", skipped.Message, where))
	}
	if err != nil && s.missFor(err) {
		return nil
	}
	return err
}

// listCalls lists the steps of an action with some arguments, and keeps those that each step chooses.
func (s *stepper) listCalls(call trace.Step, state eval.State) error {
	s.want, s.like.Action, s.bound = &call, call.Action, make([]value.Value, len(call.Args))
	for i, arg := range call.Args {
		if arg != nil && arg.Kind == pattern.Scalar && len(arg.Values) == 1 {
			s.bound[i] = arg.Values[0]
		}
	}
	s.steps.BindInto(s.bound)
	err := s.list(model.RouteOf(&call), state)
	s.bound = nil
	s.steps.BindInto(nil)
	return err
}

// missFor reports whether err is a set too large to list, which leaves the search incomplete.
func (s *stepper) missFor(err error) bool {
	fault, ok := errors.AsType[*eval.Error](err)
	if ok && fault.TooLarge {
		s.onMiss(fmt.Sprintf("%s (%s)", fault.Message, fault.At))
	}
	return ok && fault.TooLarge
}

func (s *stepper) collect(next eval.State) (stop bool) {
	if s.want != nil && !s.want.Matches(next) || len(s.found) > 0 && s.isRepeat(next) {
		return false
	}
	if len(s.found) == s.maxList {
		s.onMiss(fmt.Sprintf("one step has more than %d outcomes (see --max-states and --max-memory)", s.maxList))
		return true
	}
	point := s.like
	point.State = make(eval.State, len(next))
	copy(point.State, next)
	if s.options.Coverage {
		point.trail = slices.Clone(s.steps.Branches())
	}
	point.args, s.found = slices.Clone(s.bound), append(s.found, &point)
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
	if at.spoilt != nil {
		return at.spoilt.check, nil
	}
	var from eval.State
	if at.Before != nil {
		from = at.Before.State
	}
	// The step comes first, while the machine still holds the state before.
	check, err := s.onSteps.run(at.Level, s.checks, func(checks []model.Check) (*model.Check, error) {
		return s.steps.CheckStep(checks, from, at.State, at.Level)
	})
	if check == nil {
		check, err = s.inStates.run(at.Level, s.checks, func(checks []model.Check) (*model.Check, error) {
			return s.steps.CheckState(checks, at.State, at.Level)
		})
	}
	if check == nil {
		check, err = s.brokenFormula(at)
	}
	if err != nil && s.missFor(err) {
		return undecided, nil
	}
	return check, err
}
