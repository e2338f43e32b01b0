package explain

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/model"
	"github.com/tracecheck/tracecheck/checker/internal/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/term"
	"github.com/tracecheck/tracecheck/checker/internal/trace"
	"github.com/tracecheck/tracecheck/checker/internal/value"
)

const (
	maxOrigins  = 64 // states after hidden steps
	maxSteps    = 2000
	maxAllowed  = 12
	maxUnlogged = 2
)

// steps lists ways through an action on which nothing is false.
func (e *explainer) steps(action *term.Term, event *trace.Step, from origin, limit int) (found []way) {
	w := &walker{explainer: e, event: event}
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
		holds, known := e.truth(f.Term, f.scope)
		return known && !holds
	})
}

func (at way) after() origin { return origin{at.next, at.level + 1, at.hidden} }

// afterHidden returns a state, and the first of those that hidden steps lead to from it.
func (e *explainer) afterHidden(here origin) []origin {
	origins, seen := []origin{here}, map[value.Hash]bool{value.HashAll(here.state): true}
	e.attempt(func() {
		for i := 0; i < len(origins) && len(origins[i].hidden) < e.MaxHidden; i++ {
			for _, action := range e.Hidden {
				for _, step := range e.steps(e.model.Guided(model.Route{Action: action, Arity: -1}).Term, nil, origins[i], maxOrigins) {
					if key := value.HashAll(step.next); len(origins) < maxOrigins && !seen[key] && e.keepsChecks(step) {
						seen[key] = true
						name := e.model.Vocabulary.Actions[action].Name
						call := step.calls[slices.IndexFunc(step.calls, func(c located) bool { return c.Name == name })]
						step.hidden = append(slices.Clip(step.hidden), e.callText(call, step.next))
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
			if slices.ContainsFunc(e.steps(e.route(event), event, step.after(), fewMembers), e.keepsChecks) && e.keepsChecks(step) {
				named[call.Name], e.result.Unlogged = true, append(e.result.Unlogged, e.callText(*call, step.next))
			}
		}
	})
}

// allowed names one step of each action. Of the event's own action, it is the nearest with other arguments.
func (e *explainer) allowed(steps []way) {
	var same, others []string
	named, shortest := map[string]bool{}, far
	for _, step := range steps {
		switch call := e.stepOf(&step); {
		case call == nil, e.isRejected(*call, step.next):
		case call.Name == e.action && !e.Verbose:
			if d := e.argumentsDistance(*call, step.next); d < shortest && e.keepsChecks(step) {
				same, shortest = []string{e.variation(*call, step.next)}, d
			}
		case e.Verbose && e.keepsChecks(step):
			if text := e.callText(*call, step.next); !named[text] {
				named[text], others = true, append(others, text)
			}
		case !named[call.Name] && e.keepsChecks(step):
			named[call.Name], others = true, append(others, e.mention(*call, step.next))
		}
		e.result.Allowed = atMost(e, maxAllowed, slices.Concat(same, others))
	}
}

// isRejected reports whether a call is the one that the event is about, and only leads to another state.
func (e *explainer) isRejected(call located, next []value.Value) bool {
	return call.Name == e.action && e.argumentsDistance(call, next) == 0 || e.callText(call, next) == e.result.Step
}

func (e *explainer) argumentsDistance(call located, next []value.Value) (sum int) {
	if e.args == nil {
		return 0
	}
	if len(call.Actuals) != len(e.args) {
		return 1
	}
	for i, v := range e.arguments(call, next) {
		if v != nil {
			sum += distance(e.args[i], v)
		}
	}
	return sum
}

// namesNode reports whether the spec knows the event's node, as an argument or as a key of a variable.
func (e *explainer) namesNode(here origin, event *trace.Step) bool {
	isKey := func(v value.Value) bool {
		_, part := field(v, event.NodeKey)
		return part != nil
	}
	isArgument := func(p *pattern.Pattern) bool { return p != nil && p.Kind == pattern.Scalar && p.Name() == event.Node }
	return event.NodeKey != nil && (slices.ContainsFunc(here.state, isKey) || slices.ContainsFunc(event.Args, isArgument))
}

// isPeer reports whether a name is a key of some variable beside the event's node, or is that node.
func isPeer(name value.Value, state []value.Value, event *trace.Step) bool {
	return event.NodeKey.Match(name) || slices.ContainsFunc(state, func(v value.Value) bool {
		key, _ := field(v, event.NodeKey)
		return key != nil && key.Kind() == name.Kind() && lookup(v, []value.Value{name}) != nil
	})
}

// isOwn reports whether a step is one of the event's node: the node is its first argument or, if that is no other
// node, the node has logged its action, or it changes something of the node's.
func (e *explainer) isOwn(step way, event *trace.Step) bool {
	call := e.stepOf(&step)
	if event.NodeKey == nil || call == nil {
		return false
	}
	if len(call.Actuals) > 0 {
		if first := e.value(call.Actuals[0], call.scope); first != nil && (e.clues.keys[first.Hash()] || isPeer(first, step.state, event)) {
			return event.NodeKey.Match(first)
		}
	}
	if call.Name == e.action || slices.ContainsFunc(e.history, func(m moment) bool {
		return m.event != nil && m.event.Node == event.Node && m.event.Action >= 0 && e.model.Vocabulary.Actions[m.event.Action].Name == call.Name
	}) {
		return true
	}
	for i, v := range step.state {
		if key, before := field(v, event.NodeKey); key != nil {
			if after := lookup(step.next[i], []value.Value{key}); after == nil || after.Hash() != before.Hash() {
				return true
			}
		}
	}
	return false
}
