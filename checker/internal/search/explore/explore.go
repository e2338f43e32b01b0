// Package explore visits every state of a model, as TLC does.
//
// States wait in a queue, or for a depth-first search on a stack. Each successor is taken through TLC's
// stages in TLC's order, since trace specs watch them by TLCGet: the constraints, the set of seen states,
// the invariants, the action properties, the queue (worker.go). A state is known by a 128-bit key, after
// VIEW and SYMMETRY. It points to the state from which it was first reached, and is forgotten, but for its
// key, once no waiting state descends from it. Several workers share one level at a time, so a
// counterexample is a shortest one with any number of them.
//
// Two temporal forms are decided without a tableau (temporal.go). Only for them is the graph kept.
package explore

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

// MaxWorkers bounds Options.Workers, since each has Machines of its own.
const MaxWorkers = 1024

// Options says how to search.
type Options struct {
	DepthFirst   bool // takes one worker
	Workers      int
	SkipDeadlock bool
	// SkipLiveness lists in Result.Skipped what cannot be decided, where the verdict would be Undecided.
	SkipLiveness bool
	// Watch, if set, is called a few times a second on a goroutine of its own.
	Watch func(stdlib.Progress)
}

// A Verdict is how a search ended.
type Verdict = step.Verdict

// The verdicts.
const (
	Passed, Interrupted, Undecided                         = step.Passed, step.Inconclusive, step.Undecided
	AssumptionFailed, PostconditionFailed, Deadlock        = step.AssumptionFailed, step.PostconditionFailed, step.Deadlock
	InvariantViolated, PropertyViolated, AssertionFailed   = step.InvariantViolated, step.PropertyViolated, step.AssertionFailed
	BadSpec, BadConfig, BadStep, BadInvariant, BadTemporal = step.BadSpec, step.BadConfig, step.BadStep, step.BadInvariant, step.BadTemporal
)

// A Result is what a search found.
type Result struct {
	Verdict Verdict
	// Err says what went wrong, unless the verdict is Passed.
	Err error
	// Path is the behaviour that led there, if there is one. If Stutters, it stays in its last state for ever.
	Path     []eval.State
	Stutters bool
	// Loop is the number, from 1, of the state of Path to which its last one leads back for ever, or 0.
	Loop int
	// Deepest is the behaviour to the last state that was reached at the greatest depth.
	Deepest []eval.State

	Progress stdlib.Progress
	Exited   bool     // the spec ended the search, by TLCSet("exit", TRUE)
	Warnings []string // why the verdict may mislead
	Skipped  []string // the temporal properties that were not decided
	// Model is nil if the search did not start.
	Model *model.Model
}

// Run builds the model and searches it. It takes over the Search and the Context of the source's Host.
func Run(ctx context.Context, from model.Source, options Options) *Result {
	if options.DepthFirst || options.Workers < 1 {
		options.Workers = 1
	}
	s := &search{Options: options, started: time.Now(), plain: from.Without&eval.Memo != 0}
	s.SkipDeadlock = s.SkipDeadlock || !from.Config.CheckDeadlock
	from.Exploring, from.Halt, from.Host.Search, from.Host.Context = true, &s.halt, s, ctx
	defer context.AfterFunc(ctx, func() { s.halt.Store(true) })()
	defer s.watch()()

	r := &Result{Verdict: Passed}
	if found := s.run(from, r); found != nil {
		r.Verdict, r.Err, r.Path, r.Stutters = found.verdict, found.err, found.at.path(), found.stutters
		r.Loop = found.loop
	}
	// An interrupted command of the spec fails in ways of its own, so any fault counts as the interruption.
	if errors.As(r.Err, new(*eval.Error)) && ctx.Err() != nil || r.Verdict == Interrupted {
		r.Verdict, r.Err, r.Path = Interrupted, context.Cause(ctx), nil
	}
	r.Warnings = s.warnings
	r.Progress, r.Deepest, r.Exited = s.Progress(), s.deepest().path(), from.Host.Exiting()
	return r
}

// A finding ends a search.
type finding struct {
	verdict  Verdict
	err      error
	at       *node // may be nil
	stutters bool
	loop     int // as in Result
}

// faultAt is the finding for an error in evaluation.
func faultAt(at *node, verdict Verdict, err error) *finding {
	if fault, ok := errors.AsType[*eval.Error](err); ok && fault.Assertion {
		verdict = AssertionFailed
	}
	return &finding{verdict: verdict, err: err, at: at}
}

func refusal(err error) *finding {
	verdict := BadSpec
	switch {
	case errors.As(err, new(*model.ConfigError)):
		verdict = BadConfig
	case errors.As(err, new(*model.AssumptionError)), errors.As(err, new(*eval.Error)):
		verdict = AssumptionFailed
	}
	return &finding{verdict: verdict, err: err}
}

// counters are the figures of a search, which any goroutine may read.
type counters struct{ waiting, distinct, generated, initial, diameter atomic.Int64 }

// Progress is for TLCGet.
func (s *search) Progress() stdlib.Progress {
	return stdlib.Progress{
		Queue: s.waiting.Load(), Distinct: s.distinct.Load(), Generated: s.generated.Load(),
		Initial: s.initial.Load(), Diameter: s.diameter.Load(), Elapsed: time.Since(s.started),
	}
}

// Settings is for TLCGet.
func (s *search) Settings() stdlib.Settings {
	return stdlib.Settings{Workers: s.Workers, CheckDeadlock: !s.SkipDeadlock}
}

func (s *search) watch() (stop func()) {
	if s.Watch == nil {
		return func() {}
	}
	ticker, done := time.NewTicker(250*time.Millisecond), make(chan struct{})
	go func() {
		for {
			select {
			case <-ticker.C:
				s.Watch(s.Progress())
			case <-done:
				return
			}
		}
	}()
	return func() { done <- struct{}{} }
}
