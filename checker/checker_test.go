package checker_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
)

const (
	borrowAnn = `{"action":"Borrow","args":["ann"]}`
	borrowBob = `{"action":"Borrow","args":["bob"]}`
	returnAnn = `{"action":"Return","args":["ann"]}`
)

func shelf(o checker.Options) *checker.Checker {
	o.Spec = "testdata/Shelf.tla"
	return checker.New(o)
}

func logOf(name string, lines ...string) checker.Log {
	return checker.Bytes(name, []byte(strings.Join(lines, "\n")+"\n"))
}

func TestVerdicts(t *testing.T) {
	const hideBuy = `{"tracecheck":1,"hidden":["Buy"]}`
	for name, c := range map[string]struct {
		options checker.Options
		lines   []string
		verdict checker.Verdict
		events  int
		line    int
		says    string
	}{
		"a behaviour":            {lines: []string{borrowAnn, returnAnn}, verdict: checker.Accepted, events: 2},
		"a false guard":          {lines: []string{borrowAnn, "", borrowBob}, verdict: checker.Rejected, events: 1, line: 3, says: "Borrow"},
		"a broken invariant":     {lines: []string{`{"action":"Buy"}`, `{"state":{"copies":4}}`}, verdict: checker.Rejected, events: 1, line: 2, says: "Fits"},
		"a wrong initial state":  {lines: []string{`{"tracecheck":1,"init":{"copies":2}}`, borrowAnn}, verdict: checker.Rejected, line: 1, says: "initial"},
		"a misspelt action":      {lines: []string{borrowAnn, `{"action":"Retrun"}`}, verdict: checker.Error, events: 1, line: 2, says: "Return"},
		"hidden by the header":   {lines: []string{hideBuy, borrowAnn, borrowBob}, verdict: checker.Accepted, events: 2},
		"hidden by the options":  {options: checker.Options{Hidden: []string{"Buy"}}, lines: []string{borrowAnn, borrowBob}, verdict: checker.Accepted, events: 2},
		"no hidden steps":        {options: checker.Options{MaxHidden: -1}, lines: []string{hideBuy, borrowAnn, borrowBob}, verdict: checker.Rejected, events: 1, line: 3},
		"a header's constant":    {lines: []string{`{"tracecheck":1,"constants":{"Room":1}}`, `{"action":"Buy"}`}, verdict: checker.Rejected, line: 2, says: "Fits"},
		"an option's constant":   {options: checker.Options{Constants: map[string]string{"Room": "1 + 1"}}, lines: []string{`{"tracecheck":1,"constants":{"Room":1}}`, `{"action":"Buy"}`}, verdict: checker.Accepted, events: 1},
		"a misspelt hidden name": {options: checker.Options{Hidden: []string{"Bay"}}, lines: []string{borrowAnn}, verdict: checker.Error, says: "Buy"},
	} {
		t.Run(name, func(t *testing.T) {
			r := shelf(c.options).Check(t.Context(), logOf("run.log", c.lines...))
			require.Equal(t, c.verdict, r.Verdict, r)
			assert.Equal(t, c.events, r.Events)
			require.Equal(t, c.verdict == checker.Accepted, r.Failure == nil)
			if r.Failure != nil {
				assert.Equal(t, checker.Position{File: "run.log", Line: c.line}, r.Failure.Position)
				assert.Contains(t, r.Failure.Message, c.says)
			}
		})
	}
}

func TestRejectionShowsTheEventAndTheStateBefore(t *testing.T) {
	r := shelf(checker.Options{}).Check(t.Context(), logOf("run.log", borrowAnn, "12:00 INFO "+borrowBob))
	require.NotNil(t, r.Failure)
	assert.Equal(t, borrowBob, r.Failure.Event)
	assert.Equal(t, []checker.Variable{{Name: "copies", Value: "0"}, {Name: "lent", Value: "{ann}"}}, r.Failure.State)
}

func TestResultSaysWhatItRestsOn(t *testing.T) {
	r := shelf(checker.Options{}).Check(t.Context(), logOf("run.log",
		`{"tracecheck":1,"hidden":["Buy"],"meta":{"seed":7}}`, "starting", `{"action":"Borrow","level":"info"}`))
	require.NotNil(t, r.Basis, r)
	assert.Equal(t, checker.Basis{
		Module: "Shelf", Spec: "testdata/Shelf.tla", Config: "testdata/Shelf.cfg", Overrides: []string{},
		Invariants: []string{"Fits"}, Properties: []string{}, Unchecked: []string{}, Hidden: []string{"Buy"}, MaxHidden: 4,
	}, *r.Basis)
	assert.JSONEq(t, `{"seed":7}`, string(r.Meta))
	assert.Equal(t, 1, r.Logs[0].Skipped)
	assert.Equal(t, []string{"level"}, r.Logs[0].IgnoredKeys)
}

func TestMergedLogs(t *testing.T) {
	c := shelf(checker.Options{})
	r := c.CheckMerged(t.Context(), logOf("bob.log", borrowBob), logOf("ann.log", borrowAnn, returnAnn))
	assert.Equal(t, checker.Accepted, r.Verdict, r)
	assert.Len(t, r.Warnings, 1, "of the missing clocks")

	const tooSoon = `{"action":"Borrow","args":["bob"],"node":"bob","vc":{"ann":1,"bob":1}}`
	r = c.CheckMerged(t.Context(), logOf("bob.log", tooSoon), logOf("ann.log", `{"action":"Borrow","args":["ann"],"node":"ann","vc":{"ann":1}}`))
	require.Equal(t, checker.Rejected, r.Verdict, r)
	assert.Equal(t, checker.Position{File: "bob.log", Line: 1}, r.Failure.Position)
	assert.Equal(t, &checker.Reached{Total: 1, Line: 1, Event: tooSoon}, r.Logs[0].Reached)
	assert.Equal(t, &checker.Reached{Matched: 1, Total: 1}, r.Logs[1].Reached)

	assert.Equal(t, checker.Error, c.CheckMerged(t.Context()).Verdict)
}

func TestLogInMemoryCanBeCheckedAgain(t *testing.T) {
	c, log := shelf(checker.Options{}), logOf("run.log", borrowAnn)
	assert.Equal(t, []int{1, 1}, []int{c.Check(t.Context(), log).Events, c.Check(t.Context(), log).Events})
	assert.Contains(t, c.Check(t.Context(), checker.Bytes("checker.go", nil)).Failure.Message, "no events: ")
}

func TestCoverageAddsUp(t *testing.T) {
	c := shelf(checker.Options{Coverage: true})
	var sum checker.Coverage
	for _, line := range []string{borrowAnn, borrowBob, `{"action":"Buy","state":{"copies":3}}`} {
		sum.Add(c.Check(t.Context(), logOf("run.log", line)).Coverage)
	}
	taken := map[string]int64{}
	for _, action := range sum.Actions {
		taken[action.Name] = action.Taken
		for _, branch := range action.Branches {
			taken[action.Name+": "+branch.Text] = branch.Taken
		}
	}
	assert.Equal(t, map[string]int64{"Borrow": 2, "Return": 0, "Buy": 1, "Buy: copies' = copies + 1": 0, "Buy: copies' = copies + 2": 1}, taken)
	assert.Equal(t, []checker.VariableCoverage{{Name: "copies", Pinned: true}, {Name: "lent"}}, sum.Variables)
	some, all := sum.Count()
	assert.Equal(t, []int{3, 5}, []int{some, all})
}

func TestCoverageNamesWhatNoEventPinned(t *testing.T) {
	c := shelf(checker.Options{Coverage: true})
	sum := c.Check(t.Context(), logOf("run.log", `{"tracecheck":2}`, `{"action":"Borrow","args":[null],"state":{"Fits":true}}`,
		`{"action":["Borrow","Return"],"args":["ann"]}`)).Coverage
	assert.Equal(t, []checker.ArgumentCoverage{{Action: "Borrow", Name: "r"}, {Action: "Return", Name: "r", Pinned: true}}, sum.Arguments)
	assert.Equal(t, []checker.VariableCoverage{{Name: "copies", Pinned: true}, {Name: "lent"}}, sum.Variables)

	sum.Add(c.Check(t.Context(), logOf("run.log", `{"tracecheck":2}`, `{"action":"Borrow","args":["bob"],"before":{"state":{"lent":[]}}}`)).Coverage)
	assert.True(t, sum.Arguments[0].Pinned)
	assert.True(t, sum.Variables[1].Pinned)
}

func TestInterruptedCheckSaysHowFarItGot(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	c := shelf(checker.Options{Progress: func(p checker.Progress) {
		if p.Events == 64 {
			interrupt()
		}
	}})
	endless, writer := io.Pipe()
	defer writer.Close()
	go fmt.Fprint(writer, strings.Repeat(borrowAnn+"\n"+returnAnn+"\n", 32))
	r := c.Check(ctx, checker.Log{Name: "pipe", Reader: endless})
	require.Equal(t, checker.Inconclusive, r.Verdict, r)
	assert.Equal(t, 64, r.Events)
	assert.Contains(t, r.Failure.Message, "interrupted")
	assert.Equal(t, []string{"  the last event that matched is pipe:64"}, r.Failure.Detail)
}

func TestRunsWithOtherConstantsShareAChecker(t *testing.T) {
	c := shelf(checker.Options{})
	var checks sync.WaitGroup
	for i := range 100 {
		checks.Go(func() {
			room, want := 1+i%40, checker.Accepted
			if room < 3 {
				want = checker.Rejected
			}
			r := c.Check(t.Context(), logOf("run.log", fmt.Sprintf(`{"tracecheck":1,"constants":{"Room":%d}}`, room), `{"state":{"copies":3}}`))
			assert.Equal(t, want, r.Verdict, r)
		})
	}
	checks.Wait()
}

func TestOneLogOfSeveralSuggestsMerging(t *testing.T) {
	warnings := func(clock string) []string {
		result := shelf(checker.Options{}).Check(t.Context(), logOf("run",
			`{"node":"ann","action":"Borrow","args":["ann"],"vc":{"ann":1}}`,
			`{"node":"bob","action":"Borrow","args":["bob"],"vc":`+clock+`}`))
		require.Equal(t, checker.Rejected, result.Verdict)
		return result.Warnings
	}
	assert.Empty(t, warnings(`{"ann":1,"bob":1}`))
	assert.Empty(t, warnings(`{"bob":9}`))
	assert.Contains(t, strings.Join(warnings(`{"ann":1,"bob":1,"shop":1}`), ""), "--merge")
}

func TestRejectionNamesLettersThatOnlyLookAlike(t *testing.T) {
	const composed, decomposed = "zo\u00eb", "zoe\u0308"
	warnings := func(inSpec, inLog string) []string {
		c := shelf(checker.Options{Constants: map[string]string{"Reader": `{"` + inSpec + `"}`}})
		r := c.Check(t.Context(), logOf("run.log", `{"action":"Borrow","args":["`+inLog+`"]}`))
		require.Equal(t, checker.Rejected, r.Verdict, r)
		return r.Warnings
	}
	for _, got := range [][]string{warnings(composed, decomposed), warnings(decomposed, composed)} {
		require.Len(t, got, 1)
		assert.Contains(t, got[0], `both "\u00eb" and "e\u0308"`)
	}
	assert.Empty(t, warnings("ann", decomposed))
}

func TestRecordsFromASetThatCannotBeListed(t *testing.T) {
	spec := filepath.Join(t.TempDir(), "Post.tla")
	require.NoError(t, os.WriteFile(spec, []byte(`---- MODULE Post ----
EXTENDS Naturals
VARIABLE sent
Init == sent = {}
Send(m) == m \notin sent /\ sent' = sent \cup {m}
Next == \E m \in [id : Nat] \cup [to : Nat] \cup [to : Nat, id : {0}] : Send(m)
====`), 0o644))
	twice := func(message string) checker.Result {
		send := `{"action":"Send","args":[` + message + `]}`
		return checker.New(checker.Options{Spec: spec}).Check(t.Context(), logOf("run", send, send))
	}
	assert.Equal(t, checker.Rejected, twice(`{"id":1}`).Verdict)
	vague := twice(`{"to":1}`)
	require.Equal(t, checker.Inconclusive, vague.Verdict)
	assert.Equal(t, 2, vague.Failure.Line)
	assert.Contains(t, vague.Failure.Message, "for the event at run:1")
}
