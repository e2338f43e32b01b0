package report

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
)

const unruly = "a\n::error::b\r\x1b[2J\u009b\u202e\U000e0001 ##[group] ##vso[task.complete] </failure>]]> %0A,é"

// rejection has this text wherever a log or a spec can put some.
func rejection(text string) checker.Result {
	at := checker.Position{File: text, Line: 3}
	meta, _ := json.Marshal(text)
	return checker.Result{
		Format: checker.ResultFormat, Trace: text, Verdict: checker.Rejected, Warnings: []string{text}, Meta: meta,
		Failure: &checker.Failure{
			Position: at, Message: text, Detail: []string{text, " ::notice::c"}, Event: text, Source: text, Spec: &at,
			State: []checker.Variable{{Name: "x", Value: text}},
		},
		Basis: &checker.Basis{Module: text, Spec: text},
		Logs:  []checker.LogSummary{{File: text, Notes: []string{text}, Reached: &checker.Reached{Event: text}}},
		Coverage: &checker.Coverage{Actions: []checker.ActionCoverage{
			{Name: text, Spec: at, Taken: 1, Branches: []checker.BranchCoverage{{Spec: at, Text: text}}},
		}},
	}
}

func written(t *testing.T, format string, o Options, results ...checker.Result) (stdout, stderr string) {
	var out, errs strings.Builder
	o.Out, o.Err = &out, &errs
	w, err := New(format, o)
	require.NoError(t, err)
	var s Summary
	for _, r := range results {
		s.Add(r)
		require.NoError(t, w.Result(r))
	}
	require.NoError(t, w.Close(s))
	return out.String(), errs.String()
}

func TestTextOfALogStaysText(t *testing.T) {
	for _, format := range Formats() {
		stdout, stderr := written(t, format, Options{}, rejection(unruly))
		commands := 0
		for line := range strings.Lines(stdout + stderr) {
			assert.False(t, strings.ContainsAny(line, "\r\x1b\u009b\u202e"), "%s: %q", format, line)
			assert.NotRegexp(t, `##(vso)?\[`, line, format)
			if strings.HasPrefix(strings.TrimSpace(line), "::") {
				commands++
			}
		}
		assert.Equal(t, map[string]int{"github": 1}[format], commands, format)
		assert.Contains(t, stdout, "é", format)
	}
}

func TestJSONLosesNothing(t *testing.T) {
	want := rejection(unruly)
	stdout, _ := written(t, "json", Options{}, want)
	var got checker.Result
	require.NoError(t, json.Unmarshal([]byte(stdout), &got))
	assert.JSONEq(t, string(want.Meta), string(got.Meta))
	got.Meta = want.Meta
	assert.Equal(t, want, got)
	assert.Equal(t, 1, strings.Count(stdout, "\n"))
}

func TestJUnitPassesOnlyWhatIsAccepted(t *testing.T) {
	unsure := checker.Result{Verdict: checker.Inconclusive, Failure: &checker.Failure{Message: "late"}}
	stdout, _ := written(t, "junit", Options{}, rejection(unruly+"\xff\x00"), unsure, checker.Result{Verdict: checker.Accepted})
	var got struct {
		Suite struct {
			Tests    int      `xml:"tests,attr"`
			Failures int      `xml:"failures,attr"`
			Errors   int      `xml:"errors,attr"`
			Texts    []string `xml:"testcase>failure"`
		} `xml:"testsuite"`
	}
	require.NoError(t, xml.Unmarshal([]byte(stdout), &got))
	assert.Equal(t, []int{3, 1, 1}, []int{got.Suite.Tests, got.Suite.Failures, got.Suite.Errors})
	require.Len(t, got.Suite.Texts, 1)
	assert.Contains(t, got.Suite.Texts[0], "</failure>]]>")
}

func TestJUnitGivesEachTestCaseItsOwnName(t *testing.T) {
	var stdout strings.Builder
	w, err := New("junit", Options{Out: &stdout, Err: &strings.Builder{}})
	require.NoError(t, err)
	for _, name := range []string{"a.log", "a.log (2)", "a.log"} {
		require.NoError(t, w.Result(rejection(name)))
	}
	require.NoError(t, w.Close(Summary{Problems: []Problem{{checker.Error, "no shard 1"}, {checker.Error, "no shard 2"}}}))
	for _, name := range []string{"a.log", "a.log (2)", "a.log (3)", "all runs", "all runs (2)"} {
		assert.Equal(t, 1, strings.Count(stdout.String(), `<testcase name="`+name+`"`), name)
	}
}

func TestGitHubAnnotatesTheSpecIfItIsAFile(t *testing.T) {
	root := t.TempDir()
	t.Setenv("GITHUB_WORKSPACE", root)
	for spec, want := range map[string]string{
		filepath.Join(root, "specs", "A,B.tla"): "::error file=specs/A%2CB.tla,line=9,col=2,title=run.log%3A rejected::",
		"builtin:raft/Raft.tla":                 "::error file=run.log,line=3,title=run.log%3A rejected::",
	} {
		r := rejection("run.log")
		r.Failure.Spec = &checker.Position{File: spec, Line: 9, Column: 2}
		stdout, _ := written(t, "github", Options{}, r)
		assert.True(t, strings.HasPrefix(stdout, want), stdout)
	}
}

func TestReportFitsAScreenUnlessVerbose(t *testing.T) {
	r := rejection("run.log")
	for i := range 100 {
		r.Failure.State = append(r.Failure.State, checker.Variable{Name: fmt.Sprint("v", i), Value: strings.Repeat("é", 1000)})
	}
	short := Text(r, false)
	assert.Equal(t, maxLines, strings.Count(short, "\n"))
	assert.Contains(t, short, "--verbose shows all")
	assert.Contains(t, short, "not checked", "the basis is kept")
	assert.NotContains(t, short, strings.Repeat("é", maxWidth))
	assert.Contains(t, Text(r, true), "v99 = "+strings.Repeat("é", 1000))
}

func TestColourChangesOnlyTheLook(t *testing.T) {
	plain, _ := written(t, "text", Options{}, rejection("run.log"))
	coloured, _ := written(t, "text", Options{Colour: true}, rejection("run.log"))
	assert.Contains(t, coloured, "\x1b[1;31mrejected\x1b[0m")
	assert.Equal(t, plain, regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(coloured, ""))
}

func TestPercentRoundsDown(t *testing.T) {
	c := SpecCoverage{Coverage: checker.Coverage{Actions: make([]checker.ActionCoverage, 10_000)}}
	for i := range c.Actions[1:] {
		c.Actions[i].Taken = 1
	}
	assert.Equal(t, "99.9%", c.percent())
}
