package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
)

const (
	shelfHeader = `{"tracecheck":1,"spec":"Shelf"}` + "\n"
	annBorrows  = `{"action":"Borrow","args":["ann"]}` + "\n"
	annReturns  = `{"action":"Return","args":["ann"]}` + "\n"
	bobBorrows  = `{"action":"Borrow","args":["bob"]}` + "\n"

	goodLog = shelfHeader + annBorrows + annReturns
	badLog  = shelfHeader + annBorrows + bobBorrows
)

// verdicts reads the output of --format json as "TRACE VERDICT", one for each run.
func verdicts(t *testing.T, got ran) (all []string) {
	for line := range strings.Lines(got.stdout) {
		var r checker.Result
		require.NoError(t, json.Unmarshal([]byte(line), &r))
		all = append(all, fmt.Sprint(r.Trace, " ", r.Verdict))
	}
	return all
}

func TestFlagsAndExitCodes(t *testing.T) {
	inFolder(t, map[string]string{
		"good.log": goodLog, "bad.log": badLog, "torn.log": goodLog + `{"act`, "bare.log": annBorrows, "empty.log": "",
		"states.json": `{"states":[{"copies":1}]}`, "array.json": "[\n{\n" + `"action":"Buy"` + "\n}\n]",
		"mixed.log": goodLog + "cache = {a: 1}\n", "buy.log": shelfHeader + `{"action":"Buy"}`,
		"nodes/a.log": shelfHeader + annReturns, "nodes/b.log": shelfHeader + annBorrows,
		"late.log":  shelfHeader + `{"seq":1,"action":"Buy"}` + "\n" + `{"seq":5,"action":"Buy"}`,
		"Tight.cfg": "SPECIFICATION Spec CONSTANTS Reader = {} Room = 1 INVARIANT Fits",
	})
	for _, c := range []struct {
		line string
		code int
		says string
	}{
		{"good.log", exitOK, "good.log: accepted, 2 events"},
		{"check bad.log", exitRejected, "bad.log:3: "},
		{"gone.log", exitError, "gone.log"},
		{"good.log gone.log", exitError, "2 runs: 1 accepted, 1 error"},
		{"gone.log bad.log good.log", exitRejected, "3 runs: 1 accepted, 1 rejected, 1 error"},
		{"torn.log", exitError, "--allow-truncated"},
		{"--allow-truncated torn.log", exitOK, "line 4"},
		{"mixed.log", exitError, "mixed.log:4"},
		{`--match ^\{ mixed.log`, exitOK, "--match"},
		{"--spec Shelf states.json", exitError, ".itf.json"},
		{"--spec Shelf array.json", exitOK, "accepted, 1 event"},
		{"bare.log", exitError, "names no spec"},
		{"empty.log", exitError, "no events"},
		{"--format json gone.log", exitError, `"failure":{"file":"gone.log","line":0,"message":"cannot read`},
		{"--spec Shelf bare.log", exitOK, "Shelf.cfg"},
		{"--config Tight.cfg buy.log", exitRejected, "Fits"},
		{"--config Tight.cfg --const Room=2 buy.log", exitOK, "Tight.cfg"},
		{"--const Room=2 buy.log", exitOK, "overrides   Room = 2"},
		{"--const Rom=2 buy.log", exitError, "Room"},
		{"--hidden Buy bad.log", exitOK, "Buy; at most 4 steps"},
		{"--hidden Buy --max-hidden 0 bad.log", exitRejected, "--max-hidden"},
		{"--hidden Buy --max-states 1 bad.log", exitInconclusive, "--max-states"},
		{"--max-line 32 good.log", exitError, "--max-line"},
		{"--seq-window 2 late.log", exitError, "--seq-window"},
		{"nodes", exitRejected, "2 runs"},
		{"--merge nodes", exitOK, "any interleaving"},
		{"--merge nodes nodes/a.log", exitOK, "2 events"},
		{"--coverage good.log", exitOK, "actions never taken: Buy"},
		{"--min-coverage 40 good.log", exitOK, "2 of 5"},
		{"--min-coverage 41% good.log", exitRejected, "40%, below --min-coverage 41"},
		{"--format github bad.log", exitRejected, "::error file="},
		{"--format junit bad.log", exitRejected, `failures="1"`},
	} {
		got := typed(t, c.line)
		assert.Equal(t, c.code, got.code, "%s\n%v", c.line, got)
		assert.Contains(t, got.stdout+got.stderr, c.says, c.line)
	}
}

func TestStandardInput(t *testing.T) {
	inFolder(t, nil)
	assert.Equal(t, []string{"- rejected"}, verdicts(t, runIn(t.Context(), badLog, "--format=json", "-")))
}

func TestFolderGivesItsTracesInOrder(t *testing.T) {
	inFolder(t, map[string]string{
		"all/b é.LOG": badLog, "all/a.ndjson": goodLog, "all/deep/c.jsonl": "{", "all/.old/d.log": badLog,
		"all/notes.txt": "", "none/notes.txt": "",
	})
	got := typed(t, "--format json --jobs 3 all none")
	assert.Equal(t, []string{"all/a.ndjson accepted", "all/b é.LOG rejected", "all/deep/c.jsonl error", "none error"}, verdicts(t, got))
	assert.Contains(t, got.stderr, "notes.txt")
}

func TestFollowStopsAtTheFirstRejection(t *testing.T) {
	inFolder(t, map[string]string{"quiet.log": goodLog, "growing.log": shelfHeader + annBorrows})
	done := make(chan ran)
	go func() { done <- typed(t, "--follow --jobs 1 --format json quiet.log growing.log") }()
	file, err := os.OpenFile("growing.log", os.O_APPEND|os.O_WRONLY, 0)
	require.NoError(t, err)
	defer file.Close()
	_, err = file.WriteString(bobBorrows)
	require.NoError(t, err)
	got := <-done
	assert.Equal(t, exitRejected, got.code)
	assert.Equal(t, []string{"quiet.log inconclusive", "growing.log rejected"}, verdicts(t, got))
}

func TestStoppedCheckIsInconclusive(t *testing.T) {
	inFolder(t, map[string]string{"good.log": goodLog})
	got := typed(t, "--follow --timeout 20ms good.log")
	assert.Equal(t, exitInconclusive, got.code)
	assert.Contains(t, got.stdout, "--timeout 20ms")

	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	save(t, "b.log", goodLog)
	save(t, "c.log", goodLog)
	assert.Equal(t, ran{code: exitInconclusive, stdout: `good.log: inconclusive after 0 events
good.log: the check was interrupted
  and so for the next 2 runs
3 runs: 3 inconclusive
`}, runIn(ctx, "", "good.log", "b.log", "c.log"))
}

func TestSpecPrintsToStandardErrorAsText(t *testing.T) {
	inFolder(t, map[string]string{
		"Loud.tla": "---- MODULE Loud ----\nEXTENDS Shelf, TLC\nASSUME PrintT(\"##[error]\")\n====", "good.log": goodLog,
	})
	got := typed(t, "--spec Loud.tla -I specs --config specs/Shelf.cfg --format json good.log")
	assert.Equal(t, []string{"good.log accepted"}, verdicts(t, got))
	assert.Contains(t, got.stderr, `##\x5berror]`)
}

func TestProfileNamesInvariantsAndProperties(t *testing.T) {
	inFolder(t, map[string]string{
		"specs/Grow.tla": "---- MODULE Grow ----\nEXTENDS Shelf\nKept == [][copies' >= 0]_copies /\\ [](copies < 9)\n====",
		"specs/Grow.cfg": "SPECIFICATION Spec CONSTANTS Reader = {ann} Room = 3 INVARIANT Fits PROPERTY Kept", "good.log": goodLog,
	})
	for _, line := range []string{"--profile --spec Grow good.log", "model --profile specs/Grow.tla"} {
		table := typed(t, line).stderr
		for _, name := range []string{"Borrow", "Fits", "Kept"} {
			assert.Regexp(t, `s +[1-9]\d*  `+name+`  specs.\w+\.tla:\d+`, table, line)
		}
	}
}
