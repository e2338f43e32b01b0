package explain

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/diagnosis"
	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A candidate is one account of why a compound event does not fit.
type candidate struct {
	cost, unlogged int // as way.cost, and the steps before it
	describe       func()
}

// compound explains an event that is not plain: by what it says of the state before it, or else by the one of its
// actions, after any of its via steps, that comes nearest.
func (e *explainer) compound(here origin, event *trace.Step) {
	origins := e.afterHidden(here)
	if event.Before != nil {
		e.left = budget
		origins = slices.DeleteFunc(origins, func(from origin) bool { return !e.fits(event.Before, from.state) })
		if len(origins) == 0 {
			e.attempt(func() { e.describeState(event.Before, []eval.State{here.state}, "the state before the step") })
			e.result.Summary = "before it, " + e.result.Summary
			return
		}
	}
	origins = e.afterVia(origins, event.Via)
	var all []candidate
	for _, way := range event.Alternatives() {
		all = append(all, e.candidates(way, origins, event.Ways != nil)...)
	}
	if len(all) > 0 {
		e.attempt(slices.MinFunc(all, func(a, b candidate) int { return cmp.Or(a.cost-b.cost, a.unlogged-b.unlogged) }).describe)
	}
}

// focus makes one way of the event the step that is explained.
func (e *explainer) focus(way *trace.Step) {
	if e.action, e.args = "", way.Args; way.Action >= 0 {
		e.action = e.model.Vocabulary.Actions[way.Action].Name
	}
}

func (e *explainer) candidates(logged *trace.Step, origins []origin, isOneOfSeveral bool) (all []candidate) {
	e.focus(logged)
	if logged.Action < 0 {
		for _, from := range origins {
			at := way{origin: from, next: from.state}
			at.compare(logged)
			cost := at.cost() + 5*len(logged.Derived)
			if !logged.Unchanged { // a step is likelier to be meant
				cost += 4
			}
			all = append(all, candidate{cost, len(from.hidden), func() {
				e.focus(logged)
				e.result.After = from.hidden
				e.describeState(logged, []eval.State{from.state}, "a step that changes nothing")
			}})
		}
	}
	if logged.Unchanged {
		return all
	}
	if nearest := e.nearest(e.route(logged), logged, origins); nearest != nil {
		all = append(all, candidate{nearest.cost(), len(nearest.hidden), func() {
			e.focus(logged)
			e.describe(nearest)
			if e.result.Step == "" && isOneOfSeveral {
				e.result.Step = e.stepText(nearest)
			}
		}})
	}
	if logged.Derived != nil {
		e.attempt(func() { all = append(all, e.butForDefinitions(logged, origins)...) })
	}
	return all
}

// butForDefinitions finds steps that fit all that the event says of arguments and variables.
func (e *explainer) butForDefinitions(logged *trace.Step, origins []origin) []candidate {
	for _, from := range origins {
		steps := e.steps(e.route(logged), logged, from, manyMembers)
		if len(steps) == 0 {
			continue
		}
		return []candidate{{0, len(from.hidden), func() {
			e.focus(logged)
			var states []eval.State
			for _, step := range steps {
				states = append(states, step.next)
			}
			e.result.After = from.hidden
			e.describeState(logged, states, "")
		}}}
	}
	return nil
}

// afterVia adds the first of the states to which via steps lead.
func (e *explainer) afterVia(origins []origin, vias []*trace.Step) []origin {
	seen, taken := map[value.Hash]bool{}, make([]int, len(origins))
	e.attempt(func() {
		for i := 0; i < len(origins) && taken[i] < e.MaxHidden; i++ {
			for _, via := range vias {
				e.focus(via)
				for _, step := range e.steps(e.route(via), via, origins[i], maxOrigins) {
					if key := value.HashAll(step.next); len(origins) < 2*maxOrigins && !seen[key] && e.keepsChecks(step) {
						step.hidden = append(slices.Clip(step.hidden), e.mention(*step.call(e.action), step.next))
						seen[key], origins, taken = true, append(origins, step.after()), append(taken, taken[i]+1)
					}
				}
			}
		}
	})
	return origins
}

func (e *explainer) fits(want *trace.Step, state eval.State) bool {
	return want.Matches(state) && !slices.ContainsFunc(want.Derived, func(d trace.Derived) bool {
		v, _ := e.derived(d, state)
		return v == nil || !d.Pattern.Match(v)
	})
}

// derived evaluates a definition. It also returns its term, with the node bound.
func (e *explainer) derived(d trace.Derived, state eval.State) (v value.Value, at located) {
	definition := e.model.Definition(d.Name)
	at = scope{State: state}.Locate(definition.Term)
	if d.Node == nil {
		return e.Value(at), at
	}
	for _, node := range d.Node {
		bound := at.Bind(definition.Slot, node, nil).Locate(definition.Term)
		if v = e.Value(bound); v != nil {
			return v, bound
		}
	}
	return nil, at
}

// describeState says how the first of some states differs from what a step says. The others are as near.
func (e *explainer) describeState(want *trace.Step, states []eval.State, from string) {
	d := &e.result
	var reads []read
	for _, part := range want.Whole {
		if v := states[0][part.Variable]; !part.Pattern.Match(v) {
			differs, keys := e.mismatch(e.model.Variables[part.Variable], part.Pattern, v)
			differs.From.Text = from
			place(&differs.From, e.model.Module.Variables[part.Variable].At)
			for len(keys) > 0 && value.Follow(e.history[0].state[part.Variable], keys...) == nil {
				keys = keys[:len(keys)-1]
			}
			d.Differences, reads = append(d.Differences, differs), append(reads, read{variable: part.Variable, keys: keys})
		}
	}
	for _, derived := range want.Derived {
		if differs, body := e.derivedDifference(derived, states); differs != nil {
			d.Differences, reads = append(d.Differences, *differs), append(reads, e.readsOf(body, nil)...)
		}
	}
	if d.Differences = atMost(e, maxCauses, d.Differences); len(d.Differences) > 0 {
		d.Summary, d.Writes = summarise(d.Differences[0]), e.writes(reads, false)
	}
}

func (e *explainer) derivedDifference(d trace.Derived, states []eval.State) (differs *diagnosis.Difference, body located) {
	for _, state := range states {
		v, at := e.derived(d, state)
		if v == nil || d.Pattern.Match(v) {
			if differs == nil {
				return nil, body
			}
			continue
		}
		name := d.Name
		if d.Node != nil {
			name += "(" + e.show(at.Binding(e.model.Definition(d.Name).Slot).Value) + ")"
		}
		found, _ := e.mismatch(name, d.Pattern, v)
		if differs == nil {
			if differs, body = &found, at; at.Op == term.Call {
				body = at.Arg(0)
			}
			differs.From = e.expression(body, nil, body.Term)
		} else if found.Path == differs.Path && !slices.Contains(differs.Allowed, found.Allowed[0]) {
			differs.Allowed = atMost(e, maxAllowedValues, append(differs.Allowed, found.Allowed[0]))
		}
	}
	return differs, body
}

// fitsAfter reports whether a step of the event would fit from a state and keep the checks, with no via steps.
func (e *explainer) fitsAfter(event *trace.Step, from origin) bool {
	if event.Before != nil && !e.fits(event.Before, from.state) {
		return false
	}
	return slices.ContainsFunc(event.Alternatives(), func(logged *trace.Step) bool {
		if logged.Unchanged {
			return e.fits(logged, from.state)
		}
		return slices.ContainsFunc(e.steps(e.route(logged), logged, from, fewMembers), func(step way) bool {
			return e.fits(logged, step.next) && e.keepsChecks(step)
		})
	})
}
