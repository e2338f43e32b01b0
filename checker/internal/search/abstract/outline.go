package abstract

import (
	"strconv"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// Outlines gathers a few steps that between them allow all that many events do. An event's outline is its action, and
// those arguments or fields of arguments that name its node: enough to tell whose variables it may change.
type Outlines struct {
	Steps []*trace.Step
	seen  map[string]bool
	key   []byte
}

// Add makes sure that the Steps allow all that an event does, its via steps too.
func (o *Outlines) Add(event *trace.Step) {
	for _, via := range event.Via {
		o.add(via, event)
	}
	for _, way := range event.Ways {
		o.add(way, event)
	}
	if event.Ways == nil {
		o.add(event, event)
	}
}

func (o *Outlines) add(step, event *trace.Step) {
	// Without a node, any name may be one.
	isNode := func(p *pattern.Pattern) bool {
		if p == nil || p.Kind != pattern.Scalar {
			return false
		}
		kind := p.Values[0].Kind()
		return kind == value.StringKind && event.NodeKey == nil || (kind == value.StringKind || kind == value.IntKind) && p.Name() == event.Node
	}
	o.key = strconv.AppendInt(o.key[:0], int64(step.Action), 10)
	outline := trace.Step{Action: step.Action, Unchanged: step.Unchanged}
	o.key = strconv.AppendBool(o.key, step.Unchanged)
	if step.Args != nil {
		outline.Args = make([]*pattern.Pattern, len(step.Args))
	}
	for i, arg := range step.Args {
		if o.key = append(o.key, ','); isNode(arg) {
			outline.Args[i] = o.noted(arg)
		} else if arg != nil && arg.Kind == pattern.Record {
			for j, field := range arg.Elements {
				if isNode(field) {
					outline.Args[i] = pattern.Both(outline.Args[i], pattern.At(o.noted(arg.Keys[j]), o.noted(field)))
				}
			}
		}
	}
	if !o.seen[string(o.key)] {
		if o.seen == nil {
			o.seen = map[string]bool{}
		}
		o.seen[string(o.key)], o.Steps = true, append(o.Steps, new(outline))
	}
}

// noted adds a scalar to the key of an outline.
func (o *Outlines) noted(scalar *pattern.Pattern) *pattern.Pattern {
	o.key = strconv.AppendQuote(append(o.key, byte(scalar.Values[0].Kind()), byte(len(scalar.Values))), scalar.Name())
	return scalar
}
