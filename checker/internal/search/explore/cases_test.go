package explore

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

var modulePattern = regexp.MustCompile(`(?ms)^---- MODULE (\w+) ----$.*?^====$`)

// loaded reads the modules that stand in text, one of them Main, each as a file of its own.
func loaded(t *testing.T, text string) func(config string) model.Source {
	t.Helper()
	files := fstest.MapFS{}
	for _, module := range modulePattern.FindAllStringSubmatch(text, -1) {
		files[module[1]+".tla"] = &fstest.MapFile{Data: []byte(module[0])}
	}
	loader := resolve.NewLoader(resolve.Folder{FS: files})
	module, err := loader.Load("Main")
	require.NoError(t, err)
	return func(config string) model.Source {
		parsed, err := syntax.ParseConfig("Main.cfg", []byte(config))
		require.NoError(t, err)
		return model.Source{Loader: loader, Module: module, Config: parsed, Host: &stdlib.Host{}}
	}
}

func testdata(t *testing.T, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return string(data)
}

// outcome is the verdict, with the counts of a search that passed, or else the state where it failed.
func outcome(r *Result) string {
	text := strings.Fields(`None Passed Rejected Interrupted Undecided AssumptionFailed PostconditionFailed Deadlock InvariantViolated
		PropertyViolated AssertionFailed BadSpec BadConfig BadStep BadInvariant BadTemporal`)[r.Verdict]
	switch {
	case r.Verdict == Passed:
		return fmt.Sprintf("%s %d %d %d", text, r.Progress.Generated, r.Progress.Distinct, r.Progress.Diameter)
	case len(r.Path) > 0:
		return text + " at " + value.Format(value.NewTuple(r.Path[len(r.Path)-1]))
	}
	return text
}

// A file of cases holds modules, and then a line for each comment or case:
//
//	CONFIG  ==>  OUTCOME
//	CONFIG  ==>  OUTCOME: part of the message
func TestCases(t *testing.T) {
	files, err := os.ReadDir("testdata")
	require.NoError(t, err)
	for _, file := range files {
		t.Run(file.Name(), func(t *testing.T) {
			text := testdata(t, file.Name())
			with := loaded(t, text)
			for line := range strings.Lines(modulePattern.ReplaceAllString(text, "")) {
				if line = strings.TrimSpace(line); line == "" || strings.HasPrefix(line, `\*`) {
					continue
				}
				config, answer, _ := strings.Cut(line, "  ==>  ")
				want, says, _ := strings.Cut(answer, ": ")
				for _, without := range []eval.Shortcuts{0, eval.AllShortcuts} {
					from := with(config)
					from.Without = without
					r := Run(t.Context(), from, Options{})
					if got := outcome(r); got != want || !strings.Contains(fmt.Sprint(r.Err), says) {
						assert.Fail(t, "wrong answer", "%s\ngot %s: %v", line, got, r.Err)
						break
					}
				}
			}
		})
	}
}
