package explore

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// This file has what is evaluated outside any state: while a search runs, and when it has ended.

// conclude evaluates the postconditions. As in TLC they also see a counterexample, which stays the verdict unless the
// search went on after it.
func (s *search) conclude(found *finding) *finding {
	if found == nil && s.firstContinued == nil {
		return cmp.Or(s.postconditions(), s.impossible())
	}
	shown := cmp.Or(found, s.firstContinued)
	if !shown.isViolation() || len(s.Bounds.Postconditions)+len(s.Bounds.Possible) == 0 {
		return shown
	}
	s.ending = s.resultOf(shown, s.newNarrator(&s.interrupted)).Behaviour(s.Host.Context)
	failed := s.postconditions()
	if found == nil {
		return cmp.Or(failed, s.impossible(), shown)
	}
	// One that is merely false adds nothing to a violation, which has cut the search short.
	if failed != nil && errors.As(failed.err, new(*eval.Error)) {
		s.warn(fmt.Sprintf("a postcondition cannot be evaluated after this error: %v", failed.err))
	}
	return found
}

func (s *search) counterExample() value.Value {
	graph, _, _ := cmp.Or(s.ending, &Behaviour{}).CounterExample()
	return graph
}

func (s *search) postconditions() *finding {
	// A new Machine is in no state, so reading a variable is an error.
	m := s.Program.NewMachine(&s.interrupted)
	for _, check := range s.Bounds.Postconditions {
		holds, err := m.Holds(check.State, nil, nil)
		if err == nil && !holds {
			err = source.Errorf(check.State.Term.Bare().At, "the postcondition %s is false", check.Name)
		}
		if err != nil {
			return &finding{verdict: PostconditionFailed, err: err}
		}
	}
	return nil
}

// witness counts the predicates under _POSSIBLE that hold of n, or of the step to it.
func (w *worker) witness(n *node) *finding {
	for _, check := range w.Bounds.Possible {
		var holds bool
		var err error
		if check.State != nil {
			holds, err = w.steps.Holds(check.State, n.state, nil, n.level)
		} else if n.parent != nil {
			holds, err = w.steps.Holds(check.Step, n.parent.state, n.state, n.parent.level)
		}
		if err != nil {
			return faultAt(n.kept(), BadStep, err)
		}
		w.Host.Witness(w.own, check.Name, holds)
	}
	return nil
}

func (s *search) impossible() *finding {
	for _, check := range s.Bounds.Possible {
		if count, _ := value.Lookup(s.Host.Witnesses(), text(check.Name)); count == nil || value.AsInt(count) == 0 {
			at := cmp.Or(check.State, check.Step).Term.Bare().At
			return &finding{verdict: PostconditionFailed, err: source.Errorf(at, "%s is under _POSSIBLE, and never held", check.Name)}
		}
	}
	return nil
}

// periodic evaluates what _PERIODIC names.
func (s *search) periodic() *finding {
	e := s.Bounds.Periodic
	if e == nil {
		return nil
	}
	result, err := s.Program.NewMachine(&s.interrupted).Value(e, nil, nil)
	if err == nil && result == value.NewBool(false) {
		err = source.Errorf(e.Term.Bare().At, "this predicate (_PERIODIC) is false")
	}
	if err != nil {
		return &finding{verdict: AssumptionFailed, err: err}
	}
	return nil
}

// TLC's times: it does its periodic work first after three seconds, and then each minute.
const (
	firstPeriod   = 3 * time.Second
	defaultPeriod = time.Minute
)

// watch does what depends on the clock, until stop is called.
func (s *search) watch() (stop func()) {
	period := cmp.Or(s.Period, defaultPeriod)
	done := make(chan struct{})
	go func() {
		ticks, due := time.Tick(250*time.Millisecond), time.After(min(period, firstPeriod))
		var over <-chan time.Time
		if s.StopAfter > 0 {
			over = time.After(s.StopAfter)
		}
		for {
			select {
			case <-ticks:
				if s.Watch != nil {
					s.Watch(s.Progress())
				}
			case <-due:
				s.announce(s.progressMessage)
				if found := s.periodic(); found != nil {
					s.report(found)
				}
				due = time.After(period)
			case <-over:
				s.timeIsUp.Store(true)
				s.Host.Exit()
			case <-done:
				return
			}
		}
	}()
	return func() { done <- struct{}{} }
}

// warnOfGaps names the ways in which a model may pass without having been tried.
func (s *search) warnOfGaps() {
	for _, log := range s.Host.Logs() {
		if value.Len(log.Entries) == 0 {
			s.warn(fmt.Sprintf("the log %s is empty, so no entry was checked", log.Path))
		}
	}
	if s.Next != nil && s.replay == nil && s.diameter.Load() == 0 && !s.stopped() {
		s.warn("no state satisfies the initial predicate and the constraints, so none was checked")
	}
	if s.cutShort.Load() {
		s.warn(fmt.Sprintf("only behaviors of at most %d states were checked", s.MaxLevel))
	}
	if s.replay != nil && s.diameter.Load() < int64(s.replay.Length) && !s.stopped() {
		s.warn(fmt.Sprintf("the spec allows only %d of the %d states of the trace that was loaded", s.diameter.Load(), s.replay.Length))
	}
}
