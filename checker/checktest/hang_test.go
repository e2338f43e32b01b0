package checktest_test

import (
	"io"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/tracer"
)

func TestFinishedTraceMustLeaveNoWorkUndone(t *testing.T) {
	take := func(start func(testing.TB, tracer.Options) *tracer.Tracer, actions ...string) string {
		return failuresOf(t, func(t testing.TB) {
			steps := start(t, tracer.Options{Spec: "Lamp"})
			for _, action := range actions {
				steps.Step(action)
			}
		})
	}
	assert.Empty(t, take(checktest.Trace, "On"))
	assert.Empty(t, take(checktest.TraceFinished, "On", "Off"))
	assert.Contains(t, take(checktest.TraceFinished, "On"), "Off is still enabled")
}

// hurried is a test with a deadline of its own.
type hurried struct {
	testing.TB
	deadline time.Time
}

func (h hurried) Deadline() (time.Time, bool) { return h.deadline, true }

func TestHangIsJudgedBeforeTheDeadline(t *testing.T) {
	printed, stderr, err := os.Pipe()
	require.NoError(t, err)
	defer func(real *os.File) { os.Stderr = real }(os.Stderr)
	os.Stderr = stderr
	synctest.Test(t, func(t *testing.T) { // for its clock
		steps := checktest.Trace(hurried{t, time.Now().Add(time.Minute)}, tracer.Options{Spec: "Lamp"})
		steps.Step("On")
		time.Sleep(time.Minute)
	})
	require.NoError(t, stderr.Close())
	text, err := io.ReadAll(printed)
	require.NoError(t, err)
	assert.True(t, strings.HasPrefix(string(text), "checktest: "+t.Name()+" still runs 10s before its deadline"), "%s", text)
	assert.Contains(t, string(text), "Off is still enabled")
}

func TestTraceInABubbleHasNoDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		assert.NotPanics(t, func() { checktest.Trace(t, tracer.Options{Spec: "Lamp"}).Step("On") })
	})
}
