package footprint

import (
	"slices"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/lang/walk"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// An Analyzer gathers the read and write sets of a step, until a Ledger takes them. It observes the walk of the
// step's action. Where it cannot follow a step it fails, as the value package does.
type Analyzer struct {
	footprint

	model     *model.Model
	walker    walk.Walker[way]
	accesses  map[*term.Term][]access
	finders   map[value.Hash]*pattern.Finder // by the term of the set
	contested Contested
	event     *trace.Event
}

// CanFollow reports whether terms have no side effect, and do not ask how far the search is.
func CanFollow(terms []*term.Term) bool { return !slices.ContainsFunc(terms, isImpure) }

// NewAnalyzer returns an Analyzer for a model whose steps and checks it can follow.
func NewAnalyzer(m *model.Model, contested Contested, halt *atomic.Bool) *Analyzer {
	an := &Analyzer{model: m, contested: contested, accesses: map[*term.Term][]access{}, finders: map[value.Hash]*pattern.Finder{}}
	an.walker = walk.Walker[way]{Observer: an, Evaluator: walk.NewEvaluator(m.Program.NewMachine(halt)), Order: m.Order}
	return an
}

func isImpure(t *term.Term) (impure bool) {
	t.Walk(func(part *term.Term) bool {
		if part.Flags&term.Impure == 0 {
			return false
		}
		impure = impure || part.Op == term.Native && part.With().Flags&term.Impure != 0 && !onlyReports(part)
		return true
	})
	return impure
}

// onlyReports tells the operators whose effect no later step can see.
func onlyReports(t *term.Term) bool {
	return t.IsNative("TLC", "Assert") || t.IsNative("TLC", "PrintT") || t.IsNative("TLC", "Print")
}

// Step notes what an event depends on and does in a state. It reports whether it could follow the
// step, and found just the outcomes that the evaluator did.
func (an *Analyzer) Step(event *trace.Event, state eval.State, outcomes []eval.State) bool {
	if event.Via != nil || event.Derived != nil || event.Before != nil && event.Before.Derived != nil {
		return false
	}
	an.event, an.walker.Evaluator.Machine.Args = event, event.Args
	found, expected := map[value.Hash]bool{}, map[value.Hash]bool{}
	finish := func(next eval.State, w way) {
		if slices.Contains(next, nil) {
			value.Fail("a variable has no next value")
		}
		if !event.Matches(next) {
			an.whyNoFit(event.Whole, next)
			return
		}
		hash := value.HashAll(next)
		if w.supposing || !expected[hash] {
			value.Fail("the evaluator has no such outcome")
		}
		found[hash] = true
		an.commit(w, state, next)
	}
	return value.Try(func() {
		for _, outcome := range outcomes {
			expected[value.HashAll(outcome)] = true
		}
		if event.Before != nil && !event.Before.Matches(state) {
			an.whyNoFit(event.Before.Whole, state)
			return
		}
		in := walk.Scope{State: state, Next: make(eval.State, len(state))}
		for _, logged := range event.Alternatives() {
			if !logged.Unchanged {
				an.walker.Walk(in.Locate(an.model.Guided(model.RouteOf(logged)).Term), way{}, finish)
			}
			if logged.Action < 0 {
				finish(state, way{})
			}
		}
	}) == nil && len(found) == len(expected)
}

// Breach notes why a check does not hold on a step, and reports whether it could tell.
func (an *Analyzer) Breach(check *model.Check, before, after eval.State) bool {
	return value.Try(func() {
		if step := (walk.Scope{State: before, Next: after}); check.Step != nil && !an.holds(step.Locate(check.Step.Term)) {
			an.why(step.Locate(check.Step.Term), false)
			return
		}
		an.why(walk.Scope{State: after}.Locate(check.State.Term), false)
	}) == nil
}

// body is e.Body without the note of who bound the member, which only a diagnosis needs.
func body(e walk.Located, member value.Value) walk.Located {
	return e.Bind(e.Binds[0], member, nil).Locate(e.Args[1])
}

// evaluate returns the value of e, or nil if it has none. It notes nothing.
func (an *Analyzer) evaluate(e walk.Located) value.Value {
	v, err := an.walker.Evaluator.Evaluate(e)
	if err != nil {
		return nil
	}
	return v
}

// value is evaluate for a term that must have a value.
func (an *Analyzer) value(e walk.Located) value.Value {
	v := an.evaluate(e)
	if v == nil {
		value.Fail("%s has no value", e.At)
	}
	return v
}

func (an *Analyzer) holds(e walk.Located) bool { return value.AsBool(an.value(e)) }
