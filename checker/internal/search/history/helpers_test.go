package history

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model/modeltest"
	"github.com/tracecheck/tracecheck/checker/internal/logs/calls"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

func build(t testing.TB, body, config string) *model.Model {
	t.Helper()
	return modeltest.Build(t, body, "INIT Init NEXT Next "+config, 0)
}

func decode(t testing.TB, m *model.Model, lines []string) (events []*trace.Event) {
	t.Helper()
	text := `{"tracecheck":2}` + "\n" + strings.Join(lines, "\n") + "\n"
	reader, err := trace.NewReader(t.Context(), "run.log", strings.NewReader(text), trace.Options{})
	require.NoError(t, err)
	defer reader.Close()
	require.True(t, trace.AreHistory([]*trace.Reader{reader}, m.Vocabulary), text)
	for range lines {
		event, err := reader.Next()
		require.NoError(t, err, text)
		events = append(events, event)
	}
	return events
}

func logOf(events []*trace.Event) []calls.Log {
	again := func() (calls.Next, func(), error) { return calls.Held(events), func() {}, nil }
	return []calls.Log{{Next: calls.Held(events), Again: again}}
}

func check(t testing.TB, m *model.Model, options Options, lines ...string) Outcome {
	t.Helper()
	outcome, err := Check(t.Context(), m, logOf(decode(t, m, lines)), options)
	require.NoError(t, err, lines)
	return outcome
}

// aPartFails asks the parts alone, since the lane of all calls would cover up a wrong refutation.
func aPartFails(t testing.TB, m *model.Model, options Options, events []*trace.Event) bool {
	t.Helper()
	s := newSearch(t.Context(), m, options)
	require.NoError(t, s.read(logOf(events)))
	failed, err := s.searchParts()
	require.NoError(t, err)
	return failed != nil
}

func actions(t testing.TB, m *model.Model, names ...string) (indexes []int) {
	t.Helper()
	for _, name := range names {
		action, err := m.Vocabulary.Action(name)
		require.NoError(t, err)
		indexes = append(indexes, action)
	}
	return indexes
}
