package cli

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/reports/timeline"
)

// These tests read the page's data. Those in test/browser use the page.

// page is a written page and the data that its script reads.
type page struct {
	html   string
	Runs   []pageRun
	First  int
	Totals string
}

type pageRun struct {
	Headline, LeftOut string
	Findings          timeline.Packed
	Timeline          timeline.Timeline
}

// pageRow is a step, as the index and its chunk give it together.
type pageRow struct {
	label   string
	lane    string
	line    int
	Args    string
	Time    string
	Changes json.RawMessage
}

func pageOf(t *testing.T, line string) (p page) {
	without := typed(t, line)
	require.Equal(t, without, typed(t, line+" --html run.html"), "the page changes no other output")
	return readPage(t)
}

func readPage(t *testing.T) (p page) {
	text, err := os.ReadFile("run.html")
	require.NoError(t, err)
	p.html = string(text)
	_, data, _ := strings.Cut(p.html, `id="data">`)
	data, _, _ = strings.Cut(data, "</script>")
	require.NoError(t, json.Unmarshal([]byte(data), &p))
	return p
}

func unpack[T any](t *testing.T, packed timeline.Packed) (data T) {
	text, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(t, err)
	require.NoError(t, json.NewDecoder(text).Decode(&data))
	return data
}

func (r pageRun) rows(t *testing.T) (rows []pageRow) {
	for _, chunk := range r.Timeline.Chunks {
		rows = append(rows, unpack[[]pageRow](t, chunk.Details)...)
	}
	x := unpack[timeline.Index](t, r.Timeline.Index)
	require.Len(t, x.Lines, len(rows))
	for i := range rows {
		rows[i].label = x.Kinds.Names[x.Kinds.Of[i]] + " " + x.Actions.Names[x.Actions.Of[i]] + rows[i].Args
		rows[i].lane, rows[i].line = x.Lanes.Names[x.Lanes.Of[i]], x.Lines[i]
	}
	return rows
}

func (r pageRun) labels(t *testing.T) (labels []string) {
	for _, row := range r.rows(t) {
		labels = append(labels, row.label)
	}
	return labels
}

func TestPageHoldsEveryRunAndOpensAtTheFirstRejection(t *testing.T) {
	inFolder(t, map[string]string{"a.log": goodLog, "b.log": "{", "c.log": badLog + annReturns, "d.log": badLog})
	p := pageOf(t, "a.log b.log c.log d.log")
	assert.Contains(t, p.html, "<title>c.log: rejected after 1 event</title>")
	assert.Equal(t, "4 runs: 1 accepted, 2 rejected, 1 error", p.Totals)
	require.Len(t, p.Runs, 4)
	run := p.Runs[p.First]
	require.Equal(t, []string{"initial ", `matched Borrow("ann")`, `stuck Borrow("bob")`, `unreached Return("ann")`}, run.labels(t))
	assert.JSONEq(t, `[1,{"set":[]}]`, string(unpack[json.RawMessage](t, run.Timeline.Chunks[0].State)))
	assert.JSONEq(t, `[{"variable":0,"keys":[],"before":1,"after":0},{"variable":1,"keys":[],"after":{"text":"ann"},"how":"member"}]`,
		string(run.rows(t)[1].Changes))
	assert.Equal(t, []string{"initial ", `matched Borrow("ann")`, `matched Return("ann")`}, p.Runs[0].labels(t))
}

func TestPageShowsHiddenStepsAndMergedLogs(t *testing.T) {
	inFolder(t, map[string]string{"bad.log": badLog, "a.log": shelfHeader + annBorrows, "b.log": shelfHeader + annBorrows + annReturns})
	assert.Contains(t, pageOf(t, "--hidden Buy bad.log").Runs[0].labels(t), "hidden Buy")
	rows := pageOf(t, "--merge --const Reader={} a.log b.log").Runs[0].rows(t)
	require.Len(t, rows, 4)
	assert.ElementsMatch(t, []string{"a.log", "b.log", "b.log"}, []string{rows[1].lane, rows[2].lane, rows[3].lane})
	assert.Contains(t, pageOf(t, "gone.log").html, "gone.log: error")
}

func TestPageFollowsAChangeDownToItsParts(t *testing.T) {
	inFolder(t, map[string]string{
		"Parts.tla": `---- MODULE Parts ----
EXTENDS Integers, Sequences
VARIABLES f, queue
Init == f = [n \in 1..2 |-> <<[term |-> 1]>>] /\ queue = <<4, 5, 6>>
Next == f' = [f EXCEPT ![1][1].term = 2, ![2] = Append(@, 7)] /\ queue' = Tail(queue)
====`,
		"run.log": `{"action":"Next"}`,
	})
	assert.JSONEq(t, `[
		{"variable":0,"keys":[1,1,"term"],"before":1,"after":2},
		{"variable":0,"keys":[2,2],"after":7},
		{"variable":1,"keys":[1],"before":4,"how":"shift"}]`,
		string(pageOf(t, "--spec Parts.tla run.log").Runs[0].rows(t)[1].Changes))
}

func TestPageHoldsTheStepsThatTheSearchLetGo(t *testing.T) {
	const pairs = 1600
	inFolder(t, map[string]string{"run.log": shelfHeader + strings.Repeat(annBorrows+annReturns, pairs)})
	run := pageOf(t, "run.log").Runs[0]
	rows := run.rows(t)
	require.Len(t, rows, 1+2*pairs)
	for i, row := range rows[1:] {
		require.Equal(t, i+2, row.line)
	}
	assert.Empty(t, run.LeftOut)

	typed(t, "--html run.html --html-events 1502-1504 run.log")
	run = readPage(t).Runs[0]
	assert.Equal(t, rows[1502:1505], run.rows(t))
	assert.JSONEq(t, `[0,{"set":[{"text":"ann"}]}]`, string(unpack[json.RawMessage](t, run.Timeline.Chunks[0].State)))
	assert.Equal(t, "the events before 1502 and after 1504 are left out; --html-events picks others", run.LeftOut)

	typed(t, "--html run.html --html-events 9000- run.log")
	assert.Contains(t, readPage(t).Runs[0].LeftOut, "the run ends before event 9000")
}

func TestPageShowsAnObjectAsTime(t *testing.T) {
	times := func(i int) string { return fmt.Sprintf(`{"secs":%d,"nanos":[%d]}`, 500+i, 7*i) }
	log := shelfHeader
	for i := range 60 {
		log += fmt.Sprintf(`{"action":%q,"args":["ann"],"time":%s}`+"\n", []string{"Borrow", "Return"}[i%2], times(i))
	}
	inFolder(t, map[string]string{"run.log": log})
	rows := pageOf(t, "run.log").Runs[0].rows(t)
	require.Len(t, rows, 61)
	for i, row := range rows[1:] {
		assert.Equal(t, times(i), row.Time)
	}
}

func TestPageKeepsTextAsText(t *testing.T) {
	const markup = "</script><!--<img src=x>"
	inFolder(t, map[string]string{
		"Say.tla": "---- MODULE Say ----\nVARIABLE said\nInit == said = \"\"\nNext == said' = said /\\ said = \"" + markup + "\"\n====",
		"run.log": fmt.Sprintf(`{"action":"Next","node":%q}`, markup),
	})
	p := pageOf(t, "--spec Say.tla run.log")
	assert.Equal(t, 3, strings.Count(p.html, "</script>"))
	assert.NotContains(t, p.html, "<img")
	assert.Equal(t, markup, p.Runs[0].rows(t)[1].lane)
}
