package checker_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
)

const storeHeader = `{"tracecheck":2,"spec":"RaftStore"}` + "\n"

func timed(action, key, value string, start, end int) string {
	return fmt.Sprintf(`{"action":%q,"args":[%q,%q],"start":%d,"end":%d}`+"\n", action, key, value, start, end)
}

var staleRead = storeHeader + timed("Put", "k", "v", 1, 2) + timed("Get", "k", "", 4, 5)

func TestAStaleReadIsPlacedAmongTheCalls(t *testing.T) {
	log := checker.Bytes("h.log", []byte(staleRead+`{"action":"Put","args":["j","w"],"node":"c","start":3}`))
	r := checker.New(checker.Options{}).Check(t.Context(), log)
	require.Equal(t, checker.Rejected, r.Verdict, r)
	at := func(line int) checker.Position { return checker.Position{File: "h.log", Line: line} }
	assert.Equal(t, &checker.Overlap{
		Call:     checker.Call{Position: at(3), Step: `Get("k", "")`, Start: "4", End: "5"},
		Open:     []checker.Call{{Position: at(4), Step: `Put("j", "w")`, Node: "c", Start: "3"}},
		Conflict: []checker.Call{{Position: at(2), Step: `Put("k", "v")`, Start: "1", End: "2"}},
		Why:      `this Get("k", "") began after Put("k", "v") had returned, and fits only before it`,
	}, r.Failure.Overlap)

	r = checker.New(checker.Options{Skew: "1"}).Check(t.Context(), log)
	assert.Equal(t, checker.Accepted, r.Verdict, r)
	assert.Equal(t, "1", r.Basis.Skew)
}

func TestTimesAreNeverPassedOver(t *testing.T) {
	const plain = `{"action":"Put","args":["k","v"]}` + "\n"
	for _, logs := range [][]string{
		{plain + timed("Get", "k", "v", 1, 2)},
		{timed("Get", "k", "v", 1, 2) + plain},
		{plain, timed("Get", "k", "v", 1, 2)},
		{timed("Get", "k", "v", 1, 2), plain},
	} {
		var run []checker.Log
		for i, log := range logs {
			run = append(run, checker.Bytes(fmt.Sprint(i, ".log"), []byte(storeHeader+log)))
		}
		r := checker.New(checker.Options{}).CheckMerged(t.Context(), run...)
		require.Equal(t, checker.Error, r.Verdict, logs)
		assert.Contains(t, r.Failure.Message, "in a history every event has")
	}
}

func TestAHistoryInSeveralFilesThatAreReadAgain(t *testing.T) {
	const rounds = 10_100 // two calls each are more than are held
	texts := []*strings.Builder{{}, {}, {}}
	for i := range rounds {
		texts[0].WriteString(timed("Put", fmt.Sprint(i%3), fmt.Sprint(i), 2*i, 2*i+1))
		texts[1].WriteString(timed("Get", fmt.Sprint(i%3), fmt.Sprint(min(i, rounds-4+(i-rounds+4)%3)), 2*i+2, 2*i+3))
	}
	var logs []checker.Log
	for i, text := range texts {
		path := filepath.Join(t.TempDir(), fmt.Sprint(i, ".log"))
		require.NoError(t, os.WriteFile(path, []byte(storeHeader+text.String()), 0o644))
		logs = append(logs, checker.File(path))
	}
	r := checker.New(checker.Options{}).CheckMerged(t.Context(), logs...)
	require.Equal(t, checker.Rejected, r.Verdict, r)
	assert.Equal(t, checker.Position{File: logs[1].Name, Line: rounds + 1}, r.Failure.Position)
	assert.Equal(t, 2*rounds-1, r.Events)
}

func TestAFollowedHistoryIsRejectedOnlyOnceItHasEnded(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	following := checker.New(checker.Options{Follow: true, Progress: func(p checker.Progress) {
		if p.Waiting != "" {
			interrupt()
		}
	}})
	r := following.Check(ctx, unended(t, "h.log", staleRead))
	require.Equal(t, checker.Inconclusive, r.Verdict, r)
	assert.Contains(t, r.Failure.Message, "gets past h.log:3, but a call that is yet to be logged may allow one")

	assert.Equal(t, checker.Rejected, following.Check(t.Context(), checker.Bytes("h.log", []byte(staleRead))).Verdict)
	late := staleRead + timed("Put", "k", "", 0, 9)
	assert.Equal(t, checker.Accepted, following.Check(t.Context(), checker.Bytes("h.log", []byte(late))).Verdict)
}
