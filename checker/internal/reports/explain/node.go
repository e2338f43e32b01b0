package explain

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// namesNode reports whether the spec knows the event's node, as an argument or as a key of a variable.
func (e *explainer) namesNode(here origin, event *trace.Step) bool {
	isKey := func(v value.Value) bool {
		_, part := field(v, event.NodeKey)
		return part != nil
	}
	isArgument := func(p *pattern.Pattern) bool {
		return p != nil && p.Kind == pattern.Scalar && !p.IsUnit() && p.Name() == event.Node
	}
	return event.NodeKey != nil && (slices.ContainsFunc(here.state, isKey) || slices.ContainsFunc(event.Args, isArgument))
}

// isPeer reports whether a name is a key of some variable beside the event's node, or is that node.
func isPeer(name value.Value, state []value.Value, event *trace.Step) bool {
	return event.NodeKey.Match(name) || slices.ContainsFunc(state, func(v value.Value) bool {
		key, _ := field(v, event.NodeKey)
		return key != nil && key.Kind() == name.Kind() && value.Follow(v, name) != nil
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
		if first := e.value(call.Actuals[0], call.Scope); first != nil && (e.clues.keys[first.Hash()] || isPeer(first, step.state, event)) {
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
			if after := value.Follow(step.next[i], key); after == nil || after.Hash() != before.Hash() {
				return true
			}
		}
	}
	return false
}
