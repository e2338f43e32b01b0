// Package explore visits every state of a model as TLC does, or random behaviours of it (simulate.go).
//
// States wait in a queue, or for a depth-first search on a stack. Each successor is taken through TLC's
// stages in TLC's order, since trace specs watch them by TLCGet: the constraints, the set of seen states,
// the invariants, the action properties, the queue (worker.go). A state is known by a 128-bit key, after
// VIEW and SYMMETRY. It points to the state from which it was first reached, and is forgotten, but for its
// key, once no waiting state descends from it. Several workers share one level at a time, so a
// counterexample is a shortest one with any number of them.
//
// The graph of states is kept only for temporal properties, which package liveness judges on it (temporal.go).
package explore

import (
	"context"
	"errors"
	"io"
	"slices"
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
	// SkipLiveness lists in Result.Skipped the properties that only a cycle can break, and what is not supported.
	SkipLiveness bool
	// NoLiveness lists there every property that is not safety.
	NoLiveness bool
	// LivenessAtEnd looks for cycles only when the graph is whole.
	LivenessAtEnd bool

	Simulation *Simulation // nil to visit every state
	MaxLevel   int         // if not 0, the states at this level are checked and not expanded
	Coverage   bool        // count what each action does

	// Replay, if set, reads a trace for the model once that is built.
	Replay func(*model.Model) (*Replay, error)

	// StopAfter, if not 0, ends the search as TLCSet("exit", TRUE) does.
	StopAfter time.Duration
	// Period is the time between evaluations of _PERIODIC; 0 for TLC's.
	Period time.Duration

	// Continue, if set, is given each violation of safety, and the search goes on. The Result is valid during the call.
	Continue func(*Result)
	// Observe, if set, is given each step of an exhaustive search. No two calls of it and Continue overlap.
	Observe func(*model.Model, Transition)
	// Watch, if set, is called a few times a second on a goroutine of its own.
	Watch func(stdlib.Progress)
	// Editor, if set, gets the messages of TLC's -tool during the search, and Print then frames its own likewise.
	Editor io.Writer
}

// A Replay keeps the first states of each behaviour to those of a trace. The search goes on freely from its end.
type Replay struct {
	Length, Loop int // as in Result
	// Fits reports whether a state is the trace's at a level up to Length. It may call value.Fail.
	Fits func(level int, state eval.State) bool
}

// A Verdict is how a search ended.
type Verdict = step.Verdict

// The verdicts.
const (
	Passed, Interrupted, Undecided                         = step.Passed, step.Inconclusive, step.Undecided
	AssumptionFailed, PostconditionFailed, Deadlock        = step.AssumptionFailed, step.PostconditionFailed, step.Deadlock
	InvariantViolated, PropertyViolated, AssertionFailed   = step.InvariantViolated, step.PropertyViolated, step.AssertionFailed
	BadSpec, BadConfig, BadStep, BadInvariant, BadTemporal = step.BadSpec, step.BadConfig, step.BadStep, step.BadInvariant, step.BadTemporal
	BadFile                                                = step.BadFile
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
	// Continued counts the violations that Options.Continue was given.
	Continued int
	// GoneOn is set if the search ended with nothing else to report. The Verdict and the Path are those of the first.
	GoneOn bool
	// Model is nil if the search did not start.
	Model *model.Model

	search   *search
	taken    []*step.Action // what led to each state of Path, in a simulation
	narrator *narrator      // set while the search runs
}

// Run builds the model and searches it. It takes over the Search, the Facts and the Context of the source's Host.
func Run(ctx context.Context, from model.Source, options Options) *Result {
	if options.DepthFirst = options.DepthFirst && options.Simulation == nil; options.DepthFirst || options.Workers < 1 {
		options.Workers = 1
	}
	defer from.Profile.Account("the whole search: compiling, queues and the rest").Begin().End()
	s := &search{Options: options, accounts: accountsIn(from), started: time.Now(), plain: from.Without&eval.Memo != 0}
	s.SkipDeadlock = s.SkipDeadlock || !from.Config.CheckDeadlock
	from.Exploring, from.Halt, from.Built, from.Host.Search, from.Host.Context = true, &s.halt, s.adopt, s, ctx
	defer context.AfterFunc(ctx, func() { s.interrupted.Store(true); s.halt.Store(true) })()

	s.announce(func(p *printer) { s.openingMessages(p, from.Host.Seed) })
	r := &Result{Verdict: Passed, search: s}
	if found := s.run(from, r); found != nil {
		r.Verdict, r.Err, r.Stutters, r.Loop = found.verdict, found.err, found.stutters, found.loop
		r.Path, r.taken = found.path()
		r.GoneOn = found == s.firstContinued
	}
	// An interrupted command of the spec fails in ways of its own, so any fault counts as the interruption.
	if errors.As(r.Err, new(*eval.Error)) && ctx.Err() != nil || r.Verdict == Interrupted {
		r.Verdict, r.Err, r.Path = Interrupted, context.Cause(ctx), nil
	}
	r.Warnings, r.Continued = s.warnings, s.continued
	if s.Model != nil {
		r.Warnings = slices.Concat(s.Warnings, r.Warnings)
	}
	r.Progress, r.Deepest, r.Exited = s.Progress(), s.deepest().path(), from.Host.Exiting()
	return r
}

// Refused is the Result for a model that could not be loaded, which is printed for an editor.
func Refused(verdict Verdict, err error, editor io.Writer) *Result {
	return &Result{Verdict: verdict, Err: err, search: &search{Options: Options{Editor: editor}}}
}

// A finding ends a search.
type finding struct {
	verdict  Verdict
	err      error
	at       *node // may be nil
	stutters bool
	loop     int            // as in Result
	taken    []*step.Action // in a simulation, what led to each state
	ofGraph  bool           // the temporal properties gave it, with a path of their own
}

// path returns the behaviour that shows the finding. That of a simulation loses its stuttering steps.
func (f *finding) path() ([]eval.State, []*step.Action) {
	if f.taken == nil || f.loop > 0 {
		return f.at.path(), nil
	}
	return withoutStuttering(f.at.path(), f.taken)
}

func (f *finding) isViolation() bool {
	return f.verdict == InvariantViolated || f.verdict == PropertyViolated || f.verdict == Deadlock
}

// resultOf describes a finding while the search runs.
func (s *search) resultOf(found *finding, by *narrator) *Result {
	r := &Result{Verdict: found.verdict, Err: found.err, Stutters: found.stutters, Loop: found.loop, Model: s.Model, search: s, narrator: by}
	r.Path, r.taken = found.path()
	return r
}

func deadlockAt(n *node) *finding {
	return &finding{verdict: Deadlock, at: n, err: sentence("Deadlock reached.")}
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
	diameter := s.diameter.Load()
	if !s.over.Load() && s.Model != nil && s.Next != nil {
		diameter = max(diameter, 1) // TLC counts the first level while it fills it
	}
	return stdlib.Progress{
		Queue: s.waiting.Load(), Distinct: s.distinct.Load(), Generated: s.generated.Load(),
		Initial: s.initial.Load(), Diameter: diameter, Elapsed: time.Since(s.started),
	}
}

// Settings is for TLCGet.
func (s *search) Settings() stdlib.Settings {
	return stdlib.Settings{Workers: s.Workers, CheckDeadlock: !s.SkipDeadlock}
}
