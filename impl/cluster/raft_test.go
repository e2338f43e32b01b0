package cluster_test

import (
	"context"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/impl/internal/kvtest"
	"github.com/tracecheck/tracecheck/impl/internal/procs"
	"github.com/tracecheck/tracecheck/impl/internal/simtest"
)

func raftHistory(t *testing.T, dir string) (history []kvtest.Request) {
	file, err := os.Open(filepath.Join(dir, "history.csv"))
	require.NoError(t, err)
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	require.NoError(t, err)
	require.Equal(t, []string{"client", "op", "key", "value", "call_ns", "return_ns"}, rows[0])
	for _, row := range rows[1:] {
		r := kvtest.Request{Op: row[1], Key: row[2], Value: row[3]}
		_, err := fmt.Sscan(row[4]+" "+row[5], &r.Call, &r.Return)
		require.NoError(t, err)
		history = append(history, r)
	}
	return history
}

func TestRaftKeepsItsSpecAndItsWritesWhenItsLeaderIsKilled(t *testing.T) {
	for _, mode := range []string{"--in-process=false", "--in-process"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			dir := simtest.AcceptsRealRun(t, "raft --for 3s "+mode)

			history := raftHistory(t, dir)
			assert.True(t, slices.ContainsFunc(history, func(r kvtest.Request) bool { return r.Op == "put" }))
			assert.True(t, kvtest.Linearizable(history))
			calls := checktest.Accept(t, checker.New(checker.Options{}), checker.File(filepath.Join(dir, "clients.history")))
			assert.Equal(t, len(history), calls.Events)
			unread := map[string]bool{}
			for _, r := range history {
				unread[r.Key] = r.Op == "put"
			}
			for key := range unread {
				assert.False(t, unread[key], "%s was not read after its last write", key)
			}

			logs, err := filepath.Glob(filepath.Join(dir, "*.log"))
			require.NoError(t, err)
			require.Len(t, logs, 5)
			restarts := 0
			for _, path := range logs {
				text, err := os.ReadFile(path)
				require.NoError(t, err)
				restarts += strings.Count(string(text), `"resumed":true`)
			}
			assert.Equal(t, 1, restarts)
		})
	}
}

func TestRaftNodeAndClientByHand(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	nodes, err := procs.New("raft", dir, []string{"solo"})
	require.NoError(t, err)
	require.NoError(t, nodes.Start("solo"))
	defer func() { assert.NoError(t, nodes.Stop()) }()
	client := func(args ...string) outcome {
		return invoke(t.Context(), append([]string{"client", "raft", "--config", procs.ConfigPath(dir), "--timeout", "1m"}, args...)...)
	}

	assert.Equal(t, outcome{}, client("put", "my key", "é/1"))
	assert.Equal(t, outcome{code: 1, stderr: "cluster: key \"other\" has no value\n"}, client("get", "other"))
	assert.Equal(t, 2, client("put", "k").code)
	assert.Equal(t, 2, client("get", "k", "--timeout", "0").code)

	twin := invoke(t.Context(), "node", "raft", "--config", procs.ConfigPath(dir), "--id", "solo", "--log", procs.LogPath(dir, "solo"))
	assert.Equal(t, 1, twin.code)
	assert.Contains(t, twin.stderr, filepath.Join("solo.data", "raft.db")+" is locked")
	log, err := os.ReadFile(procs.LogPath(dir, "solo"))
	require.NoError(t, err)
	assert.NotContains(t, string(log), "resumed", "the twin wrote to the running node's trace")

	require.NoError(t, nodes.Kill("solo"))
	assert.Contains(t, client("get", "my key", "--timeout", "50ms").stderr, "gave up after 50ms")
	require.NoError(t, nodes.Start("solo"))
	assert.Equal(t, outcome{stdout: "é/1\n"}, client("get", "my key"))
}

func TestRaftUpStopsWhenInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	got := invoke(ctx, "up", "raft", "--dir", t.TempDir(), "--for", "1h", "--in-process")
	assert.Equal(t, 1, got.code)
	assert.Contains(t, got.stderr, "canceled")
}

func TestRaftSimPicksTheSizeThatABugNeeds(t *testing.T) {
	for flags, want := range map[string]string{
		"":                                 `"n5"]`,
		"--bug half-is-majority":           `"n4"]`,
		"--bug half-is-majority --nodes 2": `"n2"]`,
	} {
		assert.Contains(t, invoke(t.Context(), strings.Fields("sim raft --events 1 "+flags)...).stdout, want)
	}
	assert.Equal(t, 2, invoke(t.Context(), "sim", "raft", "--entries", "0").code)
}
