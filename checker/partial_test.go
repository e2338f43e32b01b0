package checker_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
)

// files writes logs to a new folder.
func files(t *testing.T, texts ...string) (logs []checker.Log) {
	folder := t.TempDir()
	for i, text := range texts {
		logs = append(logs, checker.File(filepath.Join(folder, fmt.Sprintf("%d.log", i))))
		require.NoError(t, os.WriteFile(logs[i].Name, []byte(text+"\n"), 0o600))
	}
	return logs
}

func TestMergedFilesGetTheResultOfLogsInMemory(t *testing.T) {
	clocked := func(event, node, clock string) string {
		return fmt.Sprintf(`{"node":%q,"vc":{%s},%s`, node, clock, event[1:])
	}
	for name, c := range map[string]struct {
		texts   []string
		verdict checker.Verdict
	}{
		"in the order of the clocks": {[]string{clocked(returnAnn, "x", `"x":1,"y":3`), clocked(borrowAnn, "y", `"y":1`)}, checker.Accepted},
		"in another order":           {[]string{returnAnn, borrowAnn}, checker.Accepted},
		"only against the clocks":    {[]string{clocked(returnAnn, "x", `"x":5,"z":0`), clocked(borrowAnn, "y", `"y":1,"x":5`)}, checker.Rejected},
		"only against partial clocks": {
			[]string{clocked(returnAnn, "x", `"x":1,"z":9`), clocked(borrowAnn, "y", `"y":1,"x":1`), clocked(`{"action":"Buy"}`, "z", `"z":9`)}, checker.Rejected,
		},
		"a missing log": {[]string{clocked(borrowAnn, "x", `"x":1,"y":1`), `{"action":"Buy"}`}, checker.Error},
		"a faulty line": {[]string{borrowAnn, returnAnn + "\n" + `{"action":"Retrun"}`}, checker.Error},
	} {
		t.Run(name, func(t *testing.T) {
			onDisk := files(t, c.texts...)
			var inMemory []checker.Log
			for i, log := range onDisk {
				inMemory = append(inMemory, logOf(log.Name, c.texts[i]))
			}
			got, want := shelf(checker.Options{}).CheckMerged(t.Context(), onDisk...), shelf(checker.Options{}).CheckMerged(t.Context(), inMemory...)
			got.Seconds, want.Seconds = 0, 0
			assert.Equal(t, want, got)
			assert.Equal(t, c.verdict, got.Verdict)
		})
	}
}

func dial(t *testing.T, o checker.Options, lines ...string) checker.Result {
	o.Spec = "testdata/Dial.tla"
	return checker.New(o).Check(t.Context(), logOf("run.log", lines...))
}

func TestAnInconclusiveVerdictSaysWhatFailedAndWhatToLog(t *testing.T) {
	const open = `{"action":"Open","args":[-1]}`
	for says, c := range map[string]struct {
		hidden []string
		lines  []string
	}{
		`outcomes of Turn events, such as run.log:9: log their "args", or what they do to digits`: {nil, append(slices.Repeat([]string{`{"action":"Turn"}`}, 9), open)},
		`hidden steps of Turn: log them`: {[]string{"Turn"}, []string{open}},
	} {
		r := dial(t, checker.Options{MaxStates: 500, Hidden: c.hidden}, c.lines...)
		require.Equal(t, checker.Inconclusive, r.Verdict, r)
		detail := strings.Join(r.Failure.Detail, "\n")
		assert.Contains(t, detail, "not proven, but in the behaviour that got furthest the spec does not allow this Open here: Code = n is false")
		assert.Contains(t, detail, "100% of the search's choices were "+says)
		assert.NotNil(t, r.Failure.Diagnosis)
	}
}

func TestARejectionNamesTheBoundThatWouldDo(t *testing.T) {
	for _, lines := range [][]string{
		{`{"tracecheck":1,"hidden":["Turn"]}`, `{"action":"Count","args":[9]}`},
		{`{"tracecheck":2}`, `{"action":"Count","args":[9],"via":[{"action":"Turn","args":[1]}]}`},
	} {
		r := dial(t, checker.Options{MaxHidden: 2}, lines...)
		require.Equal(t, checker.Rejected, r.Verdict, r)
		assert.Contains(t, r.Failure.Message, "with --max-hidden 9 this event fits")
		assert.Equal(t, checker.Accepted, dial(t, checker.Options{MaxHidden: 9}, lines...).Verdict)
	}
}
