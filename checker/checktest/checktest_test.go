package checktest_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/tracer"
)

// watched is a test whose failures are kept, and do not fail it.
type watched struct {
	testing.TB
	failures string
}

func (w *watched) Errorf(format string, args ...any) { w.failures += fmt.Sprintf(format, args...) }

func failuresOf(t *testing.T, test func(testing.TB)) string {
	var w watched
	t.Run("watched", func(t *testing.T) {
		w.TB = t
		test(&w)
	})
	return w.failures
}

func TestTraceIsCheckedWhenTheTestEnds(t *testing.T) {
	take := func(actions ...string) string {
		return failuresOf(t, func(t testing.TB) {
			steps := checktest.Trace(t, tracer.Options{Spec: "Lamp"})
			for _, action := range actions {
				steps.Step(action)
			}
		})
	}
	assert.Empty(t, take("On", "Off"))
	assert.Contains(t, take(), "no events")
	rejection := take("On", "On")
	assert.Contains(t, rejection, "rejected after 1 event")
	assert.Contains(t, rejection, "checktest_test.go:", "where the step was logged")
}

func TestSpecIsFoundUnderTheModulesSpecs(t *testing.T) {
	root := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(root, "specs", "lamp"), os.DirFS("testdata")))
	require.NoError(t, os.WriteFile(filepath.Join(root, "go.mod"), nil, 0o644))
	require.NoError(t, os.Mkdir(filepath.Join(root, "server"), 0o755))
	t.Chdir(filepath.Join(root, "server"))
	assert.Empty(t, failuresOf(t, func(t testing.TB) { checktest.Trace(t, tracer.Options{Spec: "Lamp"}).Step("On") }))
}

func TestSpecIsFoundWhereverTheTestHasGone(t *testing.T) {
	assert.Empty(t, failuresOf(t, func(t testing.TB) {
		t.Chdir(t.TempDir())
		checktest.Trace(t, tracer.Options{Spec: "Lamp"}).Step("On")
	}))
	t.Chdir(".") // brings the working folder back
	assert.Empty(t, failuresOf(t, func(t testing.TB) {
		checktest.Trace(t, tracer.Options{Spec: "Lamp"}).Step("On")
		require.NoError(t, os.Chdir(os.TempDir()))
	}))
}

func TestValueThatCannotBeLoggedFailsTheTest(t *testing.T) {
	assert.Contains(t, failuresOf(t, func(t testing.TB) {
		checktest.Trace(t, tracer.Options{Spec: "Lamp"}).Step("On", tracer.State("lit", 0.5))
	}), "float64")
}

func TestAcceptMergesSeveralLogs(t *testing.T) {
	c := checker.New(checker.Options{Spec: "testdata/Lamp.tla"})
	merge := func(a, b string) string {
		return failuresOf(t, func(t testing.TB) {
			checktest.Accept(t, c, checker.Bytes("a", []byte(a)), checker.Bytes("b", []byte(b)))
		})
	}
	assert.Empty(t, merge(`{"action":"Off"}`, `{"action":"On"}`))
	assert.Contains(t, merge(`{"action":"On"}`, `{"action":"On"}`), "rejected")
}
