package match

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model/modeltest"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

var build = modeltest.Build

func open(t testing.TB, name, log string) *trace.Reader {
	t.Helper()
	reader, err := trace.NewReader(t.Context(), name, strings.NewReader(`{"tracecheck":2}`+"\n"+log), trace.Options{})
	require.NoError(t, err)
	return reader
}

func openAll(t testing.TB, logs []string) (readers []*trace.Reader) {
	t.Helper()
	for i, log := range logs {
		readers = append(readers, open(t, fmt.Sprintf("%d.log", i), log))
		t.Cleanup(readers[i].Close)
	}
	return readers
}

func merge(t testing.TB, m *model.Model, logs ...string) *trace.Run {
	t.Helper()
	run, err := trace.Merge(openAll(t, logs), m.Vocabulary)
	require.NoError(t, err)
	return run
}

// check judges one log, or merges several.
func check(t testing.TB, m *model.Model, options Options, logs ...string) Outcome {
	t.Helper()
	var outcome Outcome
	var err error
	if len(logs) > 1 {
		outcome, err = CheckMerged(t.Context(), m, merge(t, m, logs...), options)
	} else {
		reader := open(t, "run.log", logs[0])
		defer reader.Close()
		reader.Start(m.Vocabulary)
		outcome, err = Check(t.Context(), m, reader, options)
	}
	require.NoError(t, err, logs)
	return outcome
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
