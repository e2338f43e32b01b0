package explain

import (
	"math"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

const (
	maxOrigins  = 64 // states after hidden steps
	maxSteps    = 2000
	maxAllowed  = 12
	maxUnlogged = 2
)

// steps lists ways through an action on which nothing is false.
func (e *explainer) steps(action *term.Term, event *trace.Step, from origin, limit int) (found []way) {
	w := &observer{explainer: e, event: event}
	w.arrive = func(at way) {
		if len(found) < limit && !at.stopped && !slices.Contains(at.next, nil) && (event == nil || event.Matches(at.next)) {
			found = append(found, at)
		}
	}
	// What was found before the budget ran out still counts.
	defer func() {
		if fault := recover(); fault != nil && len(found) == 0 {
			panic(fault)
		}
	}()
	w.start(action, from)
	return found
}

// keepsChecks reports whether a step breaks no invariant or property.
func (e *explainer) keepsChecks(step way) bool {
	return !slices.ContainsFunc(formulas(e.model.Safety(), step.origin, step.next), func(f located) bool {
		holds, known := e.truth(f.Term, f.Scope)
		return known && !holds
	})
}

func (at way) after() origin { return origin{at.next, at.level + 1, at.hidden, at.moments} }

func (e *explainer) hiddenAction(action int) *term.Term {
	return e.model.Guided(model.Route{Action: action, Arity: -1}).Term
}

// afterHidden returns a state, and the first of those that hidden steps lead to from it.
func (e *explainer) afterHidden(here origin) []origin {
	origins, seen := []origin{here}, map[value.Hash]bool{value.HashAll(here.state): true}
	e.attempt(func() {
		for i := 0; i < len(origins) && len(origins[i].hidden) < e.MaxHidden; i++ {
			for _, action := range e.Hidden {
				for _, step := range e.steps(e.hiddenAction(action), nil, origins[i], maxOrigins) {
					if key := value.HashAll(step.next); len(origins) < maxOrigins && !seen[key] && e.keepsChecks(step) {
						seen[key] = true
						call := *step.call(e.model.Vocabulary.Actions[action].Name)
						step.hidden = append(slices.Clip(step.hidden), e.callText(call, step.next))
						step.moments = append([]moment{hiddenMoment(action, step.after())}, step.moments...)
						origins = append(origins, step.after())
					}
				}
			}
		}
	})
	return origins
}

// alternatives lists what the event's node could have done, and the steps after which the event would fit.
func (e *explainer) alternatives(here origin, event *trace.Step) {
	var steps []way
	e.attempt(func() { steps = e.steps(e.model.Next, nil, here, maxSteps) })
	e.attempt(func() {
		own := slices.DeleteFunc(slices.Clone(steps), func(step way) bool { return !e.isOwn(step, event) })
		if !e.namesNode(here, event) {
			own = steps
		}
		e.allowed(own)
	})
	e.attempt(func() {
		seen := map[value.Hash]bool{value.HashAll(here.state): true}
		named := map[string]bool{}
		for _, step := range steps {
			call, key := e.stepOf(&step), value.HashAll(step.next)
			if call == nil || seen[key] || named[call.Name] && !e.Verbose || len(e.result.Unlogged) == maxUnlogged && !e.Verbose {
				continue
			}
			seen[key] = true
			if e.fitsAfter(event, step.after()) && e.keepsChecks(step) {
				named[call.Name], e.result.Unlogged = true, append(e.result.Unlogged, e.callText(*call, step.next))
			}
		}
	})
}

// allowed names the steps by action, the event's own first.
func (e *explainer) allowed(steps []way) {
	var names []string
	byName := map[string][]way{}
	for _, step := range steps {
		if call := e.stepOf(&step); call != nil && !e.isRejected(*call, step.next) {
			if byName[call.Name] == nil {
				names = append(names, call.Name)
			}
			byName[call.Name] = append(byName[call.Name], step)
		}
	}
	if i := slices.Index(names, e.action); i > 0 {
		names = slices.Insert(slices.Delete(names, i, i+1), 0, e.action)
	}
	for _, name := range names {
		var texts []string
		switch {
		case e.Verbose:
			texts = e.inFull(byName[name])
		case name == e.action:
			texts = e.nearestOf(byName[name])
		default:
			texts = e.inBrief(name, byName[name])
		}
		e.result.Allowed = atMost(e, maxAllowed, append(e.result.Allowed, texts...))
	}
}

func (e *explainer) inFull(steps []way) (texts []string) {
	for _, step := range steps {
		if text := e.callText(*e.stepOf(&step), step.next); !slices.Contains(texts, text) && e.keepsChecks(step) {
			texts = append(texts, text)
		}
	}
	return texts
}

// nearestOf names the step whose arguments are most like the event's, and says if there are others.
func (e *explainer) nearestOf(steps []way) []string {
	text, shortest := "", float64(far)
	for _, step := range steps {
		call := *e.stepOf(&step)
		if d := e.argumentsDistance(call, step.next); d < shortest && e.keepsChecks(step) {
			text, shortest = e.variation(call, step.next), d
		}
	}
	if text == "" {
		return nil
	}
	if slices.ContainsFunc(steps, func(step way) bool { return e.variation(*e.stepOf(&step), step.next) != text && e.keepsChecks(step) }) {
		text += " and others"
	}
	return []string{text}
}

// inBrief names up to two steps of an action. Of more, it gives only the arguments that all have in common.
func (e *explainer) inBrief(name string, steps []way) (texts []string) {
	var common []string
	for _, step := range steps {
		args := e.briefArguments(*e.stepOf(&step), step.next)
		text := callText(name, args)
		if slices.Contains(texts, text) || len(texts) <= 2 && !e.keepsChecks(step) {
			continue
		}
		if len(texts) == 0 {
			common = args
		}
		for i := range common {
			if i >= len(args) || args[i] != common[i] {
				common[i] = "…"
			}
		}
		texts = append(texts[:min(len(texts), 2)], text)
	}
	if len(texts) > 2 {
		return []string{callText(name, common)}
	}
	return texts
}

// isRejected reports whether a call is the one that the event is about, and only leads to another state.
func (e *explainer) isRejected(call located, next []value.Value) bool {
	return call.Name == e.action && e.argumentsDistance(call, next) == 0 || e.callText(call, next) == e.result.Step
}

// argumentsDistance is distance, in which a number counts for a little less the nearer it is.
func (e *explainer) argumentsDistance(call located, next []value.Value) (sum float64) {
	if e.args == nil {
		return 0
	}
	if len(call.Actuals) > len(e.args) {
		return 1
	}
	if len(call.Actuals) < len(e.args) { // the event may name `with` choices too
		sum = 1
	}
	for i, v := range e.arguments(call, next) {
		if v != nil {
			sum += float64(distance(e.args[i], v))
		}
		if n, ok := v.(value.Int); ok && e.args[i] != nil && e.args[i].Kind == pattern.Scalar {
			if logged, ok := e.args[i].Values[0].(value.Int); ok && logged != n {
				sum -= 0.1 / max(math.Abs(float64(n)-float64(logged)), 1)
			}
		}
	}
	return sum
}
