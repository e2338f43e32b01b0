// Package explain says why a spec does not allow a step.
//
// It walks the step again (package walk), goes on past a false guard (observer.go), counts what held and what did
// not (assess.go), and keeps the way that came nearest (nearest.go). Only the structure of conditions is interpreted
// here: every value comes from the evaluator (evaluate.go). The same walk, stopped at
// the first false guard, lists what the spec allows instead (allowed.go). A trace spec has no events: its
// own conditions compare the state with the log, so the same walk finds the one that is false (tracespec.go).
//
// Nothing with a side effect is evaluated. Each part of a diagnosis has a budget of evaluations, so that the same
// trace gives the same text; time limits stand behind that for specs in which one evaluation is slow.
package explain

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/tracecheck/tracecheck/checker/diagnosis"
	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/lang/walk"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

const (
	budget    = 200_000 // evaluations for each part of a diagnosis
	timeLimit = 10 * time.Second
	tooSlow   = 2 * time.Second // for one evaluation, whose term then counts as having no value
)

// Options say what the search was given, and how much to show.
type Options struct {
	Initial   *trace.Step // what the header says of the first state; may be nil
	Hidden    []int
	MaxHidden int
	Verbose   bool
}

// An explainer makes one diagnosis.
type explainer struct {
	Options
	model        *model.Model
	evaluator    *walk.Evaluator
	ctx          context.Context
	halt         *atomic.Bool // stops the machine
	alarm        *time.Timer  // sets halt
	slow         map[*term.Term]bool
	finders      map[*term.Term]*pattern.Finder
	hints        map[*term.Term][]int
	setsRegister map[*term.Term]bool
	rankings     map[value.Hash][]value.Value
	left         int // of the budget

	action    string             // the event's
	args      []*pattern.Pattern // the event's
	logged    map[string]bool    // the actions that the log has used
	clues     clues
	history   []moment // the latest first
	fromStart bool     // whether history goes back to the initial state
	result    diagnosis.Diagnosis

	// These are set for a trace spec.
	log    *specLog
	bounds []model.Check // what a step must keep to count
	goesOn bool          // a step was found that does
}

func newExplainer(ctx context.Context, m *model.Model, o Options) (e *explainer, done func()) {
	halt := new(atomic.Bool)
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	context.AfterFunc(ctx, func() { halt.Store(true) })
	alarm := time.AfterFunc(tooSlow, func() { halt.Store(true) })
	alarm.Stop()
	return &explainer{
		Options: o, model: m, evaluator: walk.NewEvaluator(m.Program.NewMachine(halt)),
		ctx: ctx, halt: halt, alarm: alarm, slow: map[*term.Term]bool{},
		finders:      map[*term.Term]*pattern.Finder{},
		setsRegister: map[*term.Term]bool{},
		logged:       map[string]bool{}, hints: map[*term.Term][]int{}, rankings: map[value.Hash][]value.Value{},
	}, cancel
}

// attempt runs a part of the diagnosis with a new budget, and reports whether it came to its end. Whatever stops
// it, what it has found stays: a diagnosis must not cost the user the verdict.
func (e *explainer) attempt(part func()) (finished bool) {
	defer func() { finished = recover() == nil }()
	e.left = budget
	part()
	return true
}

// Rejection explains where a search got stuck. It returns nil if it finds nothing to say.
func Rejection(ctx context.Context, m *model.Model, outcome match.Outcome, o Options) *diagnosis.Diagnosis {
	e, done := newExplainer(ctx, m, o)
	defer done()
	switch stuck := outcome.Stuck; {
	case stuck.Unfinished != nil:
		e.attempt(func() { e.breach(stuck.Unfinished.Breach, stuck.Unfinished.At) })
	case stuck.Broken != "" && stuck.Breaking.Breach() != nil && stuck.Breaking.Breach().Failed.Property == stuck.Broken:
		e.attempt(func() { e.breach(stuck.Breaking.Breach(), stuck.Breaking) })
	case stuck.Broken != "":
		e.attempt(func() { e.broken(stuck.Broken, stuck.Breaking) })
	case stuck.Event == nil:
		e.attempt(e.initial)
	default:
		e.attempt(func() { e.event(outcome.Last, stuck.Event) })
	}
	return e.diagnosis()
}

func (e *explainer) diagnosis() *diagnosis.Diagnosis {
	if d := &e.result; len(d.Conditions)+len(d.Differences)+len(d.Allowed)+len(d.Unlogged) > 0 || d.Obligation != nil {
		return d
	}
	return nil
}

func (e *explainer) initial() {
	e.gatherClues(e.Initial, nil)
	e.describe(e.nearest(e.model.Init, e.Initial, []origin{{}}))
}

func (e *explainer) event(last *match.Point, event *trace.Event) {
	e.focus(event.Step)
	e.remember(last)
	e.gatherClues(event.Step, last.State)
	here := origin{state: last.State, level: last.Level}
	if event.IsPlain() {
		nearest := e.nearest(e.route(event.Step), event.Step, e.afterHidden(here))
		e.attempt(func() { e.describeAfterControl(nearest) })
	} else {
		e.compound(here, event.Step)
	}
	e.alternatives(here, event.Step)
}

func (e *explainer) route(step *trace.Step) *term.Term {
	return e.model.Guided(model.RouteOf(step)).Term
}

// broken explains the invariant or property of that name, which does not hold at a point or of the step to it.
func (e *explainer) broken(name string, at *match.Point) {
	e.remember(at)
	e.gatherClues(nil, nil)
	before := origin{}
	if at.Before != nil {
		before = origin{state: at.Before.State, level: at.Before.Level}
	}
	checks := slices.DeleteFunc(e.model.Safety(), func(c model.Check) bool { return c.Name != name })
	for _, formula := range formulas(checks, before, at.State) {
		if found := e.assess(formula.Term, formula.Scope, true); len(found.facts) > 0 {
			e.describe(&way{facts: found.facts})
			return
		}
	}
}

// formulas lists what checks demand of a step, or of an initial state if there is none before.
func formulas(checks []model.Check, before origin, after eval.State) (all []located) {
	inState := scope{State: after, Level: before.level + 1}
	add := func(e *eval.Expression, in scope) {
		if e != nil {
			all = append(all, in.Locate(e.Term))
		}
	}
	for _, check := range checks {
		if before.state == nil {
			add(check.Initial, inState)
		} else {
			add(check.Step, scope{State: before.state, Next: after, Level: before.level})
		}
		add(check.State, inState)
	}
	return all
}
