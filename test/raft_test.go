package test

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/impl/raft"
	"github.com/tracecheck/tracecheck/tracer"
)

// TestRaftData restarts a cluster from the data folders and logs that an earlier release left.
func TestRaftData(t *testing.T) {
	const record = "testdata/raft"
	stored := map[string]string{"colour": "red", "empty": "", "a/b \"c\"": "größe\n1"}
	if unrecorded(t, record) {
		require.NoError(t, os.Mkdir(record, 0o755))
		serveRaft(t, record, func(ctx context.Context, client *raft.Client) {
			require.NoError(t, client.Put(ctx, "colour", "overwritten"))
			for key, value := range stored {
				require.NoError(t, client.Put(ctx, key, value))
			}
		})
	}

	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(record)))
	logs := serveRaft(t, dir, func(ctx context.Context, client *raft.Client) {
		require.NoError(t, client.Put(ctx, "new", "value"))
		for key, want := range stored {
			value, found, err := client.Get(ctx, key)
			require.NoError(t, err)
			assert.True(t, found, key)
			assert.Equal(t, want, value, key)
		}
	})
	code, stdout, stderr := run(t, append([]string{"tracecheck", "--merge"}, logs...)...)
	assert.Zero(t, code, "%s%s", stdout, stderr)
}

// serveRaft runs three nodes in dir while a client uses them.
func serveRaft(t *testing.T, dir string, use func(context.Context, *raft.Client)) (logs []string) {
	ids := []string{"a", "b", "c"}
	cluster, err := raft.InProcess(ids...)
	require.NoError(t, err)
	var servers sync.WaitGroup
	defer servers.Wait()
	ctx, stop := context.WithTimeout(t.Context(), 2*time.Minute)
	defer stop()
	for _, id := range ids {
		log := filepath.Join(dir, id+".log")
		logs = append(logs, log)
		steps, err := tracer.Reopen(log, cluster.Header())
		require.NoError(t, err)
		server, err := cluster.Open(id, filepath.Join(dir, id))
		require.NoError(t, err)
		servers.Go(func() {
			assert.NoError(t, server.Run(ctx, steps))
			assert.NoError(t, server.Close())
			assert.NoError(t, steps.Close())
		})
	}
	client := cluster.Connect()
	defer client.Close()
	use(ctx, client)
	return logs
}
