package raft_test

import (
	"context"
	"fmt"
	"net"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/impl/internal/procs"
	"github.com/tracecheck/tracecheck/impl/raft"
)

// serve runs a member until the test ends or it calls stop.
func serve(t *testing.T, c *raft.Cluster, dir, id string) (stop func()) {
	server, err := c.Open(id, filepath.Join(dir, id))
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { assert.NoError(t, server.Run(ctx, nil)) })
	stop = sync.OnceFunc(func() {
		cancel()
		running.Wait()
		assert.NoError(t, server.Close())
	})
	t.Cleanup(stop)
	return stop
}

func patiently(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	return ctx
}

func overLoopback(ids ...string) (*raft.Cluster, error) {
	listed, err := procs.Loopback(ids)
	if err != nil {
		return nil, err
	}
	var members []raft.Member
	for _, m := range listed {
		members = append(members, raft.Member(m))
	}
	return raft.OverTCP(members...)
}

func TestAcknowledgedWritesOutliveLeadersAndAFullRestart(t *testing.T) {
	for name, newCluster := range map[string]func(...string) (*raft.Cluster, error){"tcp": overLoopback, "channels": raft.InProcess} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ids, dir, ctx := []string{"a", "b", "c"}, t.TempDir(), patiently(t)
			c, err := newCluster(ids...)
			require.NoError(t, err)
			stop := map[string]func(){}
			for _, id := range ids {
				stop[id] = serve(t, c, dir, id)
			}
			client := c.Connect()
			defer client.Close()

			const writes = 30
			var down string
			for i := range writes {
				require.NoError(t, client.Put(ctx, fmt.Sprint("key", i), fmt.Sprint(i)))
				if i%10 == 9 {
					if down != "" {
						stop[down] = serve(t, c, dir, down)
					}
					down = client.Leader()
					stop[down]()
				}
			}
			for _, id := range ids {
				stop[id]()
			}
			for _, id := range ids {
				serve(t, c, dir, id)
			}

			for i := range writes + 1 {
				value, found, err := client.Get(ctx, fmt.Sprint("key", i))
				require.NoError(t, err)
				if assert.Equal(t, i < writes, found) && found {
					assert.Equal(t, fmt.Sprint(i), value)
				}
			}
		})
	}
}

func TestAMinorityAnswersNothing(t *testing.T) {
	t.Parallel()
	c, err := raft.InProcess("a", "b", "c")
	require.NoError(t, err)
	serve(t, c, t.TempDir(), "a")
	client := c.Connect()
	defer client.Close()
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	err = client.Put(ctx, "k", "v")
	assert.ErrorIs(t, err, context.DeadlineExceeded)
	assert.ErrorContains(t, err, "is a majority of the nodes up?")
}

func TestTheLargestPairIsStoredAndALargerOneRefused(t *testing.T) {
	t.Parallel()
	c, err := overLoopback("a")
	require.NoError(t, err)
	serve(t, c, t.TempDir(), "a")
	client, ctx := c.Connect(), patiently(t)
	defer client.Close()

	largest := strings.Repeat("\xff", 64<<10-1)
	require.NoError(t, client.Put(ctx, "k", largest))
	assert.EqualError(t, client.Put(ctx, "k", largest+"x"), "the key and value take 65537 bytes, and the limit is 65536")
	value, _, err := client.Get(ctx, "k")
	require.NoError(t, err)
	assert.True(t, value == largest)
}

func TestAClusterNeedsDistinctMembers(t *testing.T) {
	_, err := raft.InProcess()
	assert.ErrorContains(t, err, "at least one member")
	_, err = raft.InProcess("a", "a")
	assert.ErrorContains(t, err, "a is listed twice")
}

func TestOpenSaysWhatIsInTheWay(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer taken.Close()
	c, err := raft.OverTCP(raft.Member{ID: "a", Addr: taken.Addr().String()})
	require.NoError(t, err)
	dir := t.TempDir()

	_, err = c.Open("z", dir)
	assert.ErrorContains(t, err, `no process is named "z"`)
	for range 2 { // the first failure must not leave the folder locked
		_, err = c.Open("a", dir)
		assert.ErrorContains(t, err, taken.Addr().String())
	}
}

func TestAServerRunsOnce(t *testing.T) {
	c, err := raft.InProcess("a")
	require.NoError(t, err)
	server, err := c.Open("a", t.TempDir())
	require.NoError(t, err)
	defer server.Close()
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	require.NoError(t, server.Run(ended, nil))
	assert.ErrorContains(t, server.Run(ended, nil), "has run already")
}
