package tracer_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/tracer"
)

func compoundStep(on *tracer.Tracer, term int) {
	on.Step("Accept", tracer.Or(tracer.Unchanged), tracer.Args(term), tracer.Via("Drop"), tracer.Via("Raise", term),
		tracer.Before(tracer.Local("term", term-1), tracer.State("open", true)), tracer.Local("term", term))
}

func TestVersion2(t *testing.T) {
	var out strings.Builder
	on := tracer.New(&out, tracer.Options{Version: 2, From: map[string]any{"open": true}})
	compoundStep(on.Node("a"), 5)
	require.NoError(t, on.Close())
	assert.Equal(t, `{"tracecheck":2,"from":{"open":true}}
{"seq":1,"node":"a","action":["Accept","UNCHANGED"],"args":[5],"before":{"state":{"open":true},"local":{"term":4}},`+
		`"via":[{"action":"Drop"},{"action":"Raise","args":[5]}],"local":{"term":5},"vc":{"a":1}}`+"\n", out.String())

	term, quiet := 1000, tracer.New(io.Discard, tracer.Options{Version: 2}).Node("a")
	assert.Zero(t, testing.AllocsPerRun(100, func() { compoundStep(quiet, term) }))
}

func TestFieldsThatWouldBeIgnoredEndTheTrace(t *testing.T) {
	open := tracer.State("open", true)
	for _, c := range []struct {
		version int
		action  string
		fields  []tracer.Field
		says    string
	}{
		{1, "A", []tracer.Field{tracer.Via("B")}, "need Version 2"},
		{1, "A", []tracer.Field{tracer.Before(open)}, "need Version 2"},
		{2, "A", []tracer.Field{tracer.Before(open), tracer.Before(open)}, "given twice"},
		{2, "A", []tracer.Field{tracer.Before()}, "one or more"},
		{2, "A", []tracer.Field{tracer.Before(open, tracer.Args(1))}, "one or more"},
		{2, "A", []tracer.Field{tracer.Before(tracer.Local("term", 1))}, "needs a tracer from Node"},
		{2, "", []tracer.Field{tracer.Or("B"), open}, "needs a first action"},
		{2, "A", []tracer.Field{tracer.Args(tracer.Attr("k"))}, "outside a rule"},
	} {
		on := tracer.New(io.Discard, tracer.Options{Version: c.version})
		on.Step(c.action, c.fields...)
		assert.ErrorContains(t, on.Close(), c.says)
	}
	assert.ErrorContains(t, tracer.New(io.Discard, tracer.Options{From: map[string]any{"x": 1}}).Close(), "needs Version 2")
}
