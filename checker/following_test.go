package checker_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
)

func clocked(node, action, clock string) string {
	return fmt.Sprintf(`{"action":%q,"args":[%q],"node":%[2]q,"vc":{%s}}`+"\n", action, node, clock)
}

// unended is a log that has this text so far, and whose writer stays.
func unended(t *testing.T, name, text string) checker.Log {
	rest, writer := io.Pipe()
	t.Cleanup(func() { writer.Close() })
	return checker.Log{Name: name, Reader: io.MultiReader(strings.NewReader(text), rest)}
}

func TestFollowedMergeRejectsOnceEveryLogIsPastTheFailure(t *testing.T) {
	r := shelf(checker.Options{Follow: true}).CheckMerged(t.Context(),
		unended(t, "ann.log", clocked("ann", "Borrow", `"ann":1`)+clocked("ann", "Return", `"ann":2,"bob":1`)),
		unended(t, "bob.log", clocked("bob", "Borrow", `"ann":1,"bob":1`)))
	require.Equal(t, checker.Rejected, r.Verdict, r)
	assert.Equal(t, checker.Position{File: "bob.log", Line: 1}, r.Failure.Position)
}

func TestFollowedMergeSaysWhatItWaitsFor(t *testing.T) {
	for clock, says := range map[string]string{
		`"ann":1,"bob":1`: "the best order of the events so far stops at bob.log:1, but the next event of ann.log may allow a better one",
		`"ann":2,"bob":1`: "by its clock, bob.log:1 comes after an event that no log has yet",
	} {
		ctx, interrupt := context.WithCancel(t.Context())
		r := shelf(checker.Options{Follow: true, Progress: func(p checker.Progress) {
			if p.Waiting == says {
				interrupt()
			}
		}}).CheckMerged(ctx, unended(t, "ann.log", clocked("ann", "Borrow", `"ann":1`)), unended(t, "bob.log", clocked("bob", "Borrow", clock)))
		interrupt()
		require.Equal(t, checker.Inconclusive, r.Verdict, r)
		assert.Equal(t, 1, r.Events)
		assert.Equal(t, "the check was interrupted; "+says, r.Failure.Message)
	}
}

// randomLogs has readers borrow and return in turn, now and then when they may not, and learn of each other at random.
func randomLogs(random *rand.Rand) map[string][]string {
	nodes := []string{"ann", "bob", "cy"}
	logs, clocks := map[string][]string{}, map[string]map[string]int{}
	for _, node := range nodes {
		logs[node], clocks[node] = []string{`{"tracecheck":1}`}, map[string]int{}
	}
	holder := ""
	for range 12 {
		node, action := nodes[random.IntN(len(nodes))], "Borrow"
		if holder != "" && random.IntN(8) > 0 {
			node, action, holder = holder, "Return", ""
		} else {
			holder = node
		}
		for _, other := range nodes {
			if random.IntN(4) > 0 {
				for n, count := range clocks[other] {
					clocks[node][n] = max(clocks[node][n], count)
				}
			}
		}
		clocks[node][node] += 1 + random.IntN(2)
		line, _ := json.Marshal(map[string]any{"action": action, "args": []string{node}, "node": node, "vc": clocks[node]})
		logs[node] = append(logs[node], string(line))
	}
	return logs
}

func TestFollowedMergeEndsAsAMergeAfterTheRunDoes(t *testing.T) {
	options := checker.Options{Constants: map[string]string{"Reader": `{"ann", "bob", "cy"}`}}
	after := shelf(options)
	options.Follow = true
	during := shelf(options)
	var runs sync.WaitGroup
	verdicts := map[checker.Verdict]int{}
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		logs := randomLogs(random)
		var whole, growing []checker.Log
		for _, node := range []string{"ann", "bob", "cy"} {
			reader, writer := io.Pipe()
			defer reader.Close()
			whole, growing = append(whole, logOf(node, logs[node]...)), append(growing, checker.Log{Name: node, Reader: reader})
			pause := time.Duration(random.IntN(80)) * time.Millisecond
			go func() {
				defer writer.Close()
				for _, line := range logs[node] {
					fmt.Fprintln(writer, line)
					time.Sleep(pause)
				}
			}()
		}
		want := after.CheckMerged(t.Context(), whole...)
		verdicts[want.Verdict]++
		runs.Go(func() {
			got := during.CheckMerged(t.Context(), growing...)
			assert.Equal(t, []any{want.Verdict, want.Events}, []any{got.Verdict, got.Events}, "seed %d: %v", seed, got)
		})
	}
	runs.Wait()
	assert.Greater(t, verdicts[checker.Accepted], 20)
	assert.Greater(t, verdicts[checker.Rejected], 20)
}
