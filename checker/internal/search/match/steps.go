package match

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// Steps makes and checks points for a search that takes the events in an order of its own.
type Steps struct {
	Options
	// Missed says why some steps may have been left out, so that a failure proves nothing; "" if none was.
	Missed string
	// Impure is set if the spec can see more than the state, such as how long the behaviour is.
	Impure bool

	stepper
	coverage coverage
}

// NewSteps returns Steps that end with an interrupted eval.Error once halt is set.
func NewSteps(m *model.Model, halt *atomic.Bool, options Options) *Steps {
	s := &Steps{Options: options.withDefaults()}
	s.init(m, halt, &s.Options, func(why string) { s.Missed = cmp.Or(s.Missed, why) })
	s.Impure = s.impure
	if options.Coverage {
		s.coverage = newCoverage(m, options.Initial)
	}
	return s
}

// CheckOnly replaces the invariants and properties.
func (s *Steps) CheckOnly(checks []model.Check) { s.checks, s.monitor = checks, nil }

// First lists the initial points, the likeliest last.
func (s *Steps) First() ([]*Point, error) { return s.initial() }

// After lists the points to which an event leads, the likeliest last.
func (s *Steps) After(from *Point, event *trace.Event) ([]*Point, error) {
	return s.after(from, event, nil)
}

// AfterHinted is After, but a value that the step has to guess may also be one that some other events show.
func (s *Steps) AfterHinted(from *Point, event *trace.Event, others interface{ Shown() []*trace.Step }) ([]*Point, error) {
	guesses := s.guesses
	points, err := s.After(from, event)
	if s.guesses == guesses || err != nil {
		return points, err
	}
	defer func() { s.hints = nil }()
	for _, other := range others.Shown() {
		s.hints = append(s.hints, shownBy(other)...)
	}
	return s.After(from, event)
}

// AfterHidden lists the points to which one hidden step leads.
func (s *Steps) AfterHidden(from *Point) ([]*Point, error) { return s.hiddenSteps(from) }

// Check reports whether a behaviour may go on from a new point. If not, broken may name an invariant or property.
func (s *Steps) Check(at *Point) (safe bool, broken string, err error) {
	check, err := s.broken(at)
	if at.safe = check == nil; !at.safe && err == nil {
		broken = check.Name
	}
	return at.safe, broken, err
}

// Culprit is the point that breaks a check, for one that fails Check: itself, or one of its event's via steps.
func (s *Steps) Culprit(at *Point) *Point {
	if at.spoilt != nil {
		return at.spoilt.at
	}
	return at
}

// ViaCut reports whether MaxHidden has just cut short the via steps of an event.
func (s *Steps) ViaCut(event *trace.Event) bool { return s.viaCut == event }

// Key is equal for two checked points only if the same steps may follow both. It is zero if there is none.
func (s *Steps) Key(at *Point) value.Hash { return s.future(at) }

// Ends reports whether the behaviour may end at a point. If the run is Finished and it may not, why can tell the reason.
func (s *Steps) Ends(at *Point) (ends bool, why *Unfinished, err error) {
	if !s.Finished || s.monitor == nil {
		return true, nil, nil
	}
	breach, err := s.monitor.Rest(s.debtOf(at).owed, at.State, at.Level)
	switch {
	case err != nil && s.missFor(err):
		return false, nil, nil
	case breach != nil:
		why = &Unfinished{breach, at}
	}
	return err == nil && breach == nil, why, err
}

// Settle tells that the search will not go back behind a point. It keeps so many points before it.
func (s *Steps) Settle(at *Point, keep int) {
	for ; keep > 0 && at.Before != nil; keep-- {
		at = at.Before
	}
	if s.Coverage {
		s.coverage.count(at.Before)
	}
	s.dropBefore(at)
}

// Outcome starts the outcome of a search whose best behaviour ends at a point, which may be nil. It is called once.
func (s *Steps) Outcome(last *Point) Outcome {
	o := Outcome{Last: last}
	if last != nil {
		o.Events = last.Events
	}
	if s.Coverage {
		s.coverage.count(last)
		s.coverage.fill(&o)
	}
	return o
}

// Stopped says why a search was stopped from outside, if that is what err is about, and is otherwise "".
func Stopped(ctx context.Context, err error) string {
	if fault, _ := errors.AsType[*eval.Error](err); fault != nil && fault.Interrupted || ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		return whyStopped(ctx)
	}
	return ""
}
