package procs_test

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/impl/internal/procs"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
)

// TestMain is also the node: its last argument says how it ends.
func TestMain(m *testing.M) {
	if len(os.Args) < 2 || os.Args[1] != "node" {
		m.Run()
		return
	}
	switch os.Args[len(os.Args)-1] {
	case "fail":
		fmt.Fprintln(os.Stderr, "out of luck")
		os.Exit(3)
	case "serve":
		_, _ = io.Copy(io.Discard, os.Stdin)
	}
	log := os.Args[slices.Index(os.Args, "--log")+1]
	if os.WriteFile(log, []byte(strings.Join(os.Args[1:], " ")), 0o666) != nil {
		os.Exit(1)
	}
}

func newCluster(t *testing.T) (*procs.Cluster, string) {
	dir := t.TempDir()
	c, err := procs.New("demo", dir, roster.Names(2))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, c.Stop()) })
	return c, dir
}

func TestNewListsFreePorts(t *testing.T) {
	c, dir := newCluster(t)
	saved, err := roster.Load(procs.ConfigPath(dir))
	require.NoError(t, err)
	assert.Equal(t, c.Roster, saved)
	require.Len(t, saved, 2)
	for _, m := range saved {
		listener, err := net.Listen("tcp", m.Addr)
		require.NoError(t, err)
		assert.True(t, listener.Addr().(*net.TCPAddr).IP.IsLoopback())
		assert.NoError(t, listener.Close())
	}
}

func TestWaitReportsAFailureWithItsMessage(t *testing.T) {
	c, dir := newCluster(t)
	require.NoError(t, c.Start("n1", "finish"))
	require.NoError(t, c.Start("n2", "fail"))
	assert.EqualError(t, c.Wait(t.Context()), "node n2: exit status 3: out of luck")

	log := procs.LogPath(dir, "n1")
	args, err := os.ReadFile(log)
	require.NoError(t, err)
	assert.Equal(t, "node demo --config "+procs.ConfigPath(dir)+" --id n1 --log "+log+" --supervised finish", string(args))
}

func TestAKilledNodeDoesNotFinishButAStoppedOneDoes(t *testing.T) {
	c, dir := newCluster(t)
	require.NoError(t, c.Start("n1", "serve"))
	assert.ErrorContains(t, c.Start("n1", "serve"), "running already")
	require.NoError(t, c.Kill("n1"))
	assert.ErrorContains(t, c.Kill("n1"), "not running")
	assert.NoFileExists(t, procs.LogPath(dir, "n1"))

	require.NoError(t, c.Start("n1", "serve"))
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	assert.NoError(t, c.Wait(interrupted))
	assert.FileExists(t, procs.LogPath(dir, "n1"))
}
