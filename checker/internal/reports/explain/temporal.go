package explain

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/diagnosis"
	"github.com/tracecheck/tracecheck/checker/internal/lang/temporal"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// maxEnabled is how many steps of a fair action are named, without Verbose.
const maxEnabled = 6

// breach explains a temporal formula that is broken by the step to a point, or by staying there for ever.
func (e *explainer) breach(b *temporal.Breach, at *match.Point) {
	e.remember(at)
	e.gatherClues(nil, nil)
	in := scope{State: at.State, Level: at.Level}
	if b.AtRest {
		in.Next = at.State
		e.result.After = e.trailingHidden()
	} else if b.Failed.IsAction() {
		in = scope{State: at.Before.State, Next: at.State, Level: at.Before.Level}
	}
	if b.Failed.IsFairness() {
		e.stillEnabled(b.Failed, origin{state: at.State, level: at.Level})
		return
	}
	if b.Owed.Formula != nil {
		e.result.Obligation = e.obligation(b.Owed)
		e.raisedBy(b.Since)
	}
	failed := bound(b.Failed, in)
	facts := []fact{{located: failed, holds: b.Failed.Negated}}
	if b.Failed.Op != temporal.Literal {
		facts[0].empty = b.Failed.Test.Term
	} else if found := e.assess(failed.Term, failed.Scope, !b.Failed.Negated); len(found.facts) > 0 {
		facts = found.facts
	}
	e.describe(&way{facts: facts, origin: origin{hidden: e.result.After}})
}

// bound returns the source of a formula, with the values of the variables that are bound around it.
func bound(f temporal.Instance, in scope) located {
	var bindings []*temporal.Binding
	for b := f.Bound; b != nil; b = b.Outer {
		bindings = append(bindings, b)
	}
	for _, b := range slices.Backward(bindings) {
		in = in.Locate(b.Quantifier).Body(b.Value).Scope
	}
	return in.Locate(f.Source)
}

func (e *explainer) obligation(owed temporal.Instance) *diagnosis.Obligation {
	o := &diagnosis.Obligation{Expression: e.expression(bound(owed, scope{}), nil)}
	if owed.Negated {
		o.Text = "~(" + o.Text + ")"
	}
	return o
}

// raisedBy names the step after which the obligation was owed.
func (e *explainer) raisedBy(since temporal.Moment) {
	cause, isStep := since.Cause.(match.Cause)
	if !isStep {
		return
	}
	age := e.history[0].level - since.Level
	write := diagnosis.Write{Step: unnamed}
	switch {
	case age < len(e.history)-1:
		write = e.history[age].write()
	case cause.Event != nil: // the states around it were let go
		write = e.loggedWrite(cause.Event, cause.Action)
	case cause.Action >= 0:
		write.Step = e.model.Vocabulary.Actions[cause.Action].Name
	}
	write.Paths, write.Age = []string{}, age
	e.result.Obligation.Since = &write
}

// trailingHidden names the hidden steps after the last event.
func (e *explainer) trailingHidden() (steps []string) {
	for _, m := range e.history[:len(e.history)-1] {
		if m.event != nil {
			break
		}
		steps = append(steps, m.write().Step)
	}
	slices.Reverse(steps)
	return steps
}

// stillEnabled explains WF or SF of an action that could be taken in the state where the run ends.
func (e *explainer) stillEnabled(fairness temporal.Instance, here origin) {
	d, t := &e.result, fairness.Source
	d.Obligation = e.obligation(fairness)
	d.Summary = pattern.Abridge(quote(t.Args[0])) + " is still enabled"
	action := term.New(term.And, t.At, t.Args[0], term.New(term.Not, t.At, t.Args[1]))
	for b := fairness.Bound; b != nil; b = b.Outer {
		only := *b.Quantifier
		only.Op = term.Exists
		action = only.With(term.Constant(t.At, value.NewSet([]value.Value{b.Value})), action)
	}
	for _, step := range e.steps(action, nil, here, maxSteps) {
		if text := e.stepText(&step); text != "" && !slices.Contains(d.Allowed, text) {
			d.Allowed = append(d.Allowed, text)
			d.Summary = pattern.Abridge(d.Allowed[0]) + " is still enabled"
		}
		if len(d.Allowed) == maxEnabled && !e.Verbose {
			break
		}
	}
}
