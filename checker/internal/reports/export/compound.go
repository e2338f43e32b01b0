package export

import (
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// compound returns the fields that an event has beyond those of a plain one.
func (l literals) compound(step *trace.Step) (fields []string) {
	if step.Ways != nil {
		fields = append(fields, field("anyOf", tuple(each(step.Ways, l.labelOf)...)))
	}
	if step.Via != nil {
		fields = append(fields, field("via", tuple(each(step.Via, func(via *trace.Step) string { return record(l.step(via)...) })...)))
	}
	if before := step.Before; before != nil {
		fields = append(fields, field("before", record(append(l.compound(before), l.state(before))...)))
	}
	if step.Derived != nil {
		fields = append(fields, field("derived", tuple(each(step.Derived, func(d trace.Derived) string {
			node := "0"
			if d.Node != nil {
				node = l.value(d.Node[0])
			}
			return record(field("name", remark(d.Name)), field("node", node), field("fits", l.pattern(d.Pattern)))
		})...)))
	}
	return fields
}

// hasCompound reports whether any event is more than plain.
func (e *exporter) hasCompound() bool {
	return slices.ContainsFunc(slices.Concat(e.Logs...), func(event *trace.Event) bool { return !event.IsPlain() })
}

// definitions writes the value of each definition that the events speak of, by its name and a node.
func (e *exporter) definitions(name, node string) string {
	var arms []string
	for _, step := range e.steps() {
		for _, d := range step.Derived {
			call := d.Name
			if d.Node != nil {
				call = applied(d.Name, node)
			}
			if arm := name + " = " + remark(d.Name) + " -> " + call; !slices.Contains(arms, arm) {
				arms = append(arms, arm)
			}
		}
	}
	if arms == nil {
		return "FALSE"
	}
	return "CASE " + strings.Join(arms, "\n  [] ")
}
