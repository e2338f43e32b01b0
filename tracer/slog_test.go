package tracer_test

import (
	"encoding/json"
	"log/slog"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/slogtest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/tracer"
)

func ExampleTracer_Handler() {
	t := tracer.New(os.Stdout, tracer.Options{Spec: "Lease"})
	logger := slog.New(t.Handler(slog.DiscardHandler,
		tracer.On("lease granted", "Grant", tracer.Args(tracer.Attr("client")), tracer.State("queue", tracer.LenAttr("waiting"))),
		tracer.On("lease refused", tracer.Unchanged)))

	logger.Info("listening", "port", 7000)
	logger.Info("lease granted", "client", "c1", "waiting", 2)
	logger.Debug("lease refused", "client", "c2")
	// Output:
	// {"tracecheck":1,"spec":"Lease"}
	// {"seq":1,"action":"Grant","args":["c1"],"state":{"queue":{"#len":2}}}
	// {"seq":2,"action":"UNCHANGED"}
}

// handled returns the trace, without its header, that some log calls give.
func handled(calls func(*slog.Logger), rules ...tracer.Rule) (string, error) {
	var out strings.Builder
	on := tracer.New(&out, tracer.Options{})
	calls(slog.New(on.Handler(nil, rules...)))
	_, events, _ := strings.Cut(out.String(), "\n")
	return events, on.Close()
}

type ticket int

func (n ticket) LogValue() slog.Value { return slog.GroupValue(slog.Int("number", int(n))) }

func TestHandlerFindsAttributes(t *testing.T) {
	attr := tracer.Attr
	events, err := handled(func(logger *slog.Logger) {
		base := logger.With("node", 3, "term", 1)
		base.With("term", 9) // leaves base as it is
		base.WithGroup("req").With("from", "a").Info("voted", "ticket", ticket(7), slog.Group("", "peers", []string{"b"}))
	},
		tracer.On("voted", "Vote", tracer.Args(attr("req.from"), attr("req.ticket"), attr("req.ticket.number")), tracer.Local("term", attr("term"))).By("node"),
		tracer.On("voted", "Tell", tracer.Args(tracer.Set(attr("req.peers")))))
	require.NoError(t, err)
	assert.Equal(t, `{"seq":1,"node":3,"action":"Vote","args":["a",{"number":7},7],"local":{"term":1},"vc":{"3":1}}
{"seq":2,"action":"Tell","args":[{"#set":["b"]}]}
`, events)
}

func TestAnAttributeThatIsMissingOrUnfitEndsTheTrace(t *testing.T) {
	for says, rule := range map[string]tracer.Rule{
		`no attribute "clinet"`: tracer.On("m", "A", tracer.Args(tracer.Attr("clinet"))),
		`no attribute "peers"`:  tracer.On("m", "A", tracer.Args(tracer.Set(tracer.Attr("peers")))),
		`no attribute "node"`:   tracer.On("m", "A").By("node"),
		"needs a size":          tracer.On("m", "A", tracer.State("q", tracer.LenAttr("client"))),
		"cannot log nil":        tracer.On("m", "A", tracer.Args(tracer.Attr("err"))),
	} {
		events, err := handled(func(logger *slog.Logger) { logger.Info("m", "client", "c1", "err", nil) }, rule)
		assert.ErrorContains(t, err, says)
		assert.Regexp(t, `^{"action":null,.*\n$`, events)
	}
}

func TestHandlerPassesRecordsOn(t *testing.T) {
	var out strings.Builder
	slogtest.Run(t, func(*testing.T) slog.Handler {
		out.Reset()
		return tracer.New(new(strings.Builder), tracer.Options{}).Handler(slog.NewJSONHandler(&out, nil), tracer.On("msg", "A"))
	}, func(t *testing.T) (record map[string]any) {
		require.NoError(t, json.Unmarshal([]byte(out.String()), &record))
		return record
	})
}

func TestStepsBelowTheLevelAreTracedAndNotPassedOn(t *testing.T) {
	var trace, log strings.Builder
	next := slog.NewTextHandler(&log, nil)
	slog.New(tracer.New(&trace, tracer.Options{Source: true}).Handler(next, tracer.On("m", "A"))).Debug("m")
	assert.Contains(t, trace.String(), `"action":"A","source":"slog_test.go:`)
	assert.Empty(t, log.String())

	var off *tracer.Tracer
	assert.Same(t, next, off.Handler(next, tracer.On("m", "A")))
}

func TestTheStepsOfOneRecordStayTogether(t *testing.T) {
	events, err := handled(func(logger *slog.Logger) {
		var all sync.WaitGroup
		for i := range 200 {
			all.Go(func() { logger.Info("m", "i", i) })
		}
		all.Wait()
	}, tracer.On("m", "A", tracer.Args(tracer.Attr("i"))), tracer.On("m", "B", tracer.Args(tracer.Attr("i"))))
	require.NoError(t, err)
	lines := strings.Fields(events)
	require.Len(t, lines, 400)
	for i := 0; i < len(lines); i += 2 {
		_, first, _ := strings.Cut(lines[i], `"A"`)
		_, second, _ := strings.Cut(lines[i+1], `"B"`)
		require.NotEmpty(t, first)
		assert.Equal(t, first, second)
	}
}
