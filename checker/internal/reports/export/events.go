package export

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// logs is a sequence that has each log's sequence of events.
func (e *exporter) logs() string {
	logs := each(e.Logs, func(log []*trace.Event) string {
		return "<<\n        " + strings.Join(each(log, e.event), ",\n        ") + "\n    >>"
	})
	return "<<\n    " + strings.Join(logs, ",\n    ") + "\n>>"
}

func (e *exporter) event(event *trace.Event) string {
	l := literals{e, trace.Place{File: event.File, Line: event.Line}.String()}
	fields := []string{field("line", strconv.Itoa(event.Line))}
	if len(e.Logs) > 1 {
		fields = append(fields, field("after", tuple(each(event.Needs, func(n int32) string { return fmt.Sprint(n) })...)))
	}
	return record(slices.Concat(fields, l.step(event.Step), l.compound(event.Step))...)
}

func (l literals) step(step *trace.Step) []string {
	fields := []string{field("action", l.labelOf(step))}
	if step.Args != nil {
		fields = append(fields, field("args", tuple(each(step.Args, l.pattern)...)))
	}
	return append(fields, l.state(step))
}

// literals writes patterns and values that come from one place, which a refusal names.
type literals struct {
	*exporter
	place string
}

func (l literals) state(step *trace.Step) string {
	if step == nil || len(step.Whole) == 0 {
		return field("state", tuple())
	}
	return field("state", record(each(step.Whole, func(part trace.Part) string {
		return field(l.Model.Variables[part.Variable], l.pattern(part.Pattern))
	})...))
}

// patternFields names the forms of pattern as module TraceMatching does.
var patternFields = map[pattern.Kind]string{
	pattern.Array: "array", pattern.Tuple: "tuple", pattern.Set: "set", pattern.Map: "map", pattern.Record: "with",
	pattern.Has: "has", pattern.Items: "items", pattern.All: "all",
}

func (l literals) pattern(p *pattern.Pattern) string {
	switch {
	case p == nil:
		return "[any |-> TRUE]"
	case p.IsUnit():
		return record(field("unit", "TRUE"))
	case p.Kind == pattern.Len:
		return record(field("len", l.value(p.Values[0])))
	case p.Kind == pattern.Scalar && len(p.Values) > 1:
		return record(field("is", l.value(p.Values[0])), field("or", l.alphabet.quote(value.Format(p.Values[1]))))
	case p.Kind == pattern.Scalar:
		return record(field("is", l.value(p.Values[0])))
	}
	parts := each(p.Elements, l.pattern)
	for i, key := range p.Keys {
		parts[i] = tuple(l.pattern(key), parts[i])
	}
	return record(field(patternFields[p.Kind], tuple(parts...)))
}

func (l literals) value(v value.Value) string {
	switch v := v.(type) {
	case value.Bool:
		return value.Format(v)
	case value.Int:
		return l.integer(int64(v))
	case *value.String:
		return l.alphabet.quote(v.Text)
	case *value.ModelValue:
		return l.modelValue(v.Name)
	}
	if v.Kind() == value.SetKind {
		return enclosed("{", ", ", "}", each(l.Model.Order.Sorted(v), l.value)...)
	}
	keys := l.Model.Order.Sorted(value.Domain(v))
	if value.IsSequence(v) {
		return tuple(each(keys, func(key value.Value) string { return l.value(value.Apply(v, key)) })...)
	}
	return l.function(each(keys, func(key value.Value) string {
		return l.standard("TLC", ":>", l.value(key), l.value(value.Apply(v, key)))
	}))
}

// function joins pairs by halves, to spare Java's stack.
func (l literals) function(pairs []string) string {
	if len(pairs) == 1 {
		return pairs[0]
	}
	return l.standard("TLC", "@@", l.function(pairs[:len(pairs)/2]), l.function(pairs[len(pairs)/2:]))
}

func (l literals) integer(n int64) string {
	switch {
	case n < math.MinInt32 || n > math.MaxInt32:
		refuse("%s: the integer %d does not fit in the 32 bits that %s has", l.place, n, release)
	case n == math.MinInt32:
		return l.standard("Naturals", "-", l.integer(n+1), "1")
	case n < 0:
		return l.standard("Integers", "-.", l.integer(-n))
	}
	return strconv.FormatInt(n, 10)
}

// modelValue declares a constant for a model value, which only a .cfg file can write.
func (e *exporter) modelValue(name string) string {
	e.modelValues[name] = e.prefix + "Value_" + name
	return e.modelValues[name]
}
