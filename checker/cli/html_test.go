package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/reports/timeline"
)

// page is a written page and the data that its script reads.
type page struct {
	html  string
	Steps []timeline.Step
	Files []struct {
		Path  string
		First int
		Lines []string
		Taken map[int][]int
		Fault int
		Marks []struct{ Line, Column, EndLine, EndColumn int }
	}
}

func pageOf(t *testing.T, line string) (p page) {
	without := typed(t, line)
	require.Equal(t, without, typed(t, "--html run.html "+line), "the page changes no other output")
	text, err := os.ReadFile("run.html")
	require.NoError(t, err)
	p.html = string(text)
	_, data, _ := strings.Cut(p.html, `id="data">`)
	data, _, _ = strings.Cut(data, "</script>")
	require.NoError(t, json.Unmarshal([]byte(data), &p))
	return p
}

func (p page) rows() (rows []string) {
	for _, s := range p.Steps {
		rows = append(rows, fmt.Sprint(s.Kind, " ", s.Label))
	}
	return rows
}

func TestPageStepsThroughTheFirstRejection(t *testing.T) {
	inFolder(t, map[string]string{"a.log": goodLog, "b.log": "{", "c.log": badLog + annReturns, "d.log": badLog})
	p := pageOf(t, "a.log b.log c.log d.log")
	assert.Contains(t, p.html, "<title>c.log: rejected after 1 event</title>")
	assert.Contains(t, p.html, "4 runs: 1 accepted, 2 rejected, 1 error")
	require.Equal(t, []string{
		"initial the initial state", `matched Borrow("ann")`, `stuck Borrow("bob")`, `unreached Return("ann")`,
	}, p.rows())
	assert.Equal(t, map[int]string{0: "1", 1: "{}"}, p.Steps[0].Values)
	assert.Equal(t, []timeline.Change{{Path: "copies", Before: "1", After: "0"}, {Path: "lent", After: "ann"}}, p.Steps[1].Changes)
	assert.Equal(t, map[int][]int{9: {3}, 14: {1}, 18: {0, 0}, 19: {0}}, p.Files[0].Taken, "over all runs")
	require.Len(t, p.Files[0].Marks, 1)
	mark := p.Files[0].Marks[0]
	assert.Equal(t, "copies > 0", p.Files[0].Lines[mark.Line-1][mark.Column-1:mark.EndColumn-1])
}

func TestPageShowsHiddenStepsAndMergedLogs(t *testing.T) {
	inFolder(t, map[string]string{"bad.log": badLog, "a.log": shelfHeader + annBorrows, "b.log": shelfHeader + annBorrows + annReturns})
	assert.Contains(t, pageOf(t, "--hidden Buy bad.log").rows(), "hidden Buy, not logged")
	p := pageOf(t, "--merge --const Reader={} a.log b.log")
	require.Len(t, p.Steps, 4)
	assert.ElementsMatch(t, []string{"a.log", "b.log", "b.log"}, []string{p.Steps[1].Lane, p.Steps[2].Lane, p.Steps[3].Lane})
	assert.Contains(t, pageOf(t, "gone.log").html, "gone.log: error")
}

func TestPageFollowsAChangeDownToItsParts(t *testing.T) {
	inFolder(t, map[string]string{
		"Parts.tla": `---- MODULE Parts ----
EXTENDS Integers, Sequences
VARIABLES f, s
Init == f = [n \in {"a", "b"} |-> <<[term |-> 1]>>] /\ s = {}
Next == f' = [f EXCEPT !["a"][1].term = 2, !["b"] = Append(@, 7)] /\ s' = 1..20
====`,
		"run.log": `{"action":"Next"}`,
	})
	assert.Equal(t, []timeline.Change{
		{Path: `f["a"][1]["term"]`, Before: "1", After: "2"}, {Path: `f["b"][2]`, After: "7"}, {Path: "s", Before: "{}", After: "1..20"},
	}, pageOf(t, "--spec Parts.tla run.log").Steps[1].Changes)
}

func TestPageIsSmallAndKeepsTextAsText(t *testing.T) {
	const markup = "</script><!--<img src=x>"
	event := fmt.Sprintf(`{"action":"Say","node":%q,"state":{"said":"%%d%s"}}`+"\n", markup, strings.Repeat("<", 500))
	var log strings.Builder
	for i := range 1100 {
		fmt.Fprintf(&log, event, i)
	}
	inFolder(t, map[string]string{
		"Say.tla": "---- MODULE Say ----\nEXTENDS Sequences\nVARIABLE said\nInit == said = \"\"\nSay == said' \\in STRING\n" +
			strings.Repeat(`\* `+strings.Repeat(markup, 10)+"\n", 3000) + "Fail == said' = Head(<<>>)\nNext == Say \\/ Fail\n====",
		"run.log": log.String() + `{"action":"Fail","node":"` + markup + `"}`,
	})
	p := pageOf(t, "--spec Say.tla run.log")
	assert.Less(t, len(p.html), 5_000_000)
	assert.Equal(t, 2, strings.Count(p.html, "</script>"))
	assert.NotContains(t, p.html, "<img")

	last := p.Steps[len(p.Steps)-1]
	assert.Equal(t, []any{timeline.Stuck, 1101, markup}, []any{last.Kind, last.Number, last.Lane})
	assert.Greater(t, p.Steps[0].Number, 100, "the window ends at the budget")
	spec := p.Files[0]
	require.Len(t, spec.Marks, 1)
	assert.Equal(t, "Fail == said' = Head(<<>>)", spec.Lines[spec.Fault-spec.First])
}
