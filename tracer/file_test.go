package tracer_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/tracer"
)

const (
	firstHeader   = `{"tracecheck":1,"spec":"S","init":{"x":0}}` + "\n"
	resumedHeader = `{"tracecheck":1,"spec":"S","resumed":true}` + "\n"
)

type opener func(string, tracer.Options) (*tracer.Tracer, error)

// stepOnce opens a file that holds before, logs a step of node, and returns the file.
func stepOnce(t *testing.T, open opener, before string, node any) (string, error) {
	path := filepath.Join(t.TempDir(), "run.log")
	if before != "" {
		require.NoError(t, os.WriteFile(path, []byte(before), 0o666))
	}
	tr, openErr := open(path, tracer.Options{Spec: "S", Init: map[string]any{"x": 0}})
	tr.Node(node).Step("A")
	after, err := os.ReadFile(path) // before Close: a line must not wait in a buffer
	require.NoError(t, err)
	require.NoError(t, tr.Close())
	return string(after), openErr
}

func TestCreateReplacesAndReopenStarts(t *testing.T) {
	const want = firstHeader + `{"seq":1,"node":"a","action":"A","vc":{"a":1}}` + "\n"
	for before, open := range map[string]opener{strings.Repeat("old\n", 100): tracer.Create, "": tracer.Reopen} {
		got, err := stepOnce(t, open, before, "a")
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestReopenGoesOnWhereverTheCrashCutALine(t *testing.T) {
	const whole = firstHeader + `{"seq":1,"node":"a","action":"A","vc":{"a":4,"b":2}}` + "\n"
	const last = `{"seq":2,"node":"a","action":"A","vc":{"a":5,"b":3}}` + "\n"
	for cut := 0; cut <= len(last); cut++ {
		before := whole + last[:cut]
		clock := `{"a":5,"b":2}`
		if cut >= len(last)-1 {
			clock = `{"a":6,"b":3}`
		}
		got, err := stepOnce(t, tracer.Reopen, before, "a")
		require.NoError(t, err)
		want := strings.TrimSuffix(before, "\n") + "\n" + resumedHeader + `{"seq":1,"node":"a","action":"A","vc":` + clock + "}\n"
		require.Equal(t, want, got)
	}
}

func TestReopenStartsAfreshAfterACrashInTheFirstHeader(t *testing.T) {
	for cut := 1; cut < len(firstHeader)-1; cut++ {
		got, err := stepOnce(t, tracer.Reopen, firstHeader[:cut], "a")
		require.NoError(t, err)
		require.Equal(t, firstHeader+`{"seq":1,"node":"a","action":"A","vc":{"a":1}}`+"\n", got)
	}
}

func TestReopenKeepsTheClockOfEachNode(t *testing.T) {
	const before = firstHeader + `{"seq":1,"node":1,"action":"A","vc":{"1":8}}` + "\n" +
		resumedHeader + `{"seq":1,"node":2,"action":"A","vc":{"2":3}}` + "\n"
	got, err := stepOnce(t, tracer.Reopen, before, 1)
	require.NoError(t, err)
	assert.Equal(t, before+resumedHeader+`{"seq":1,"node":1,"action":"A","vc":{"1":9}}`+"\n", got)
}

func TestReopenLeavesAnotherFileAlone(t *testing.T) {
	for _, before := range []string{"notes\n", `{"level":"info"}`, "{\n  \"a\": 1\n}\n", "\n"} {
		got, err := stepOnce(t, tracer.Reopen, before, "a")
		assert.ErrorContains(t, err, "run.log:1: not a trace header")
		assert.Equal(t, before, got)
	}
}

func TestAFileThatCannotBeOpenedIsAnError(t *testing.T) {
	for _, open := range []opener{tracer.Create, tracer.Reopen} {
		_, err := open(filepath.Join(t.TempDir(), "absent", "run.log"), tracer.Options{})
		assert.ErrorIs(t, err, os.ErrNotExist)
	}
}
