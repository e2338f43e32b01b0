package barrier_test

import (
	"context"
	"errors"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/impl/barrier"
	"github.com/tracecheck/tracecheck/impl/internal/procs"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
)

func writeFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "group.conf")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

// configure lists n1 at a free port, and the others at port 0.
func configure(t *testing.T, others ...string) (path, coordinator string) {
	first, err := procs.Loopback([]string{"n1"})
	require.NoError(t, err)
	return writeFile(t, listing(first[0].Addr, others...)), first[0].Addr
}

func listing(coordinator string, others ...string) string {
	text := "n1 " + coordinator + "\n"
	for _, id := range others {
		text += id + " 127.0.0.1:0\n"
	}
	return text
}

func within(t *testing.T, d time.Duration) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), d)
	t.Cleanup(cancel)
	return ctx
}

// each runs do for all ids at once, and returns their errors in order.
func each(ids []string, do func(i int, id string) error) []error {
	failures := make([]error, len(ids))
	var all sync.WaitGroup
	for i, id := range ids {
		all.Go(func() { failures[i] = do(i, id) })
	}
	all.Wait()
	return failures
}

func joinAll(t *testing.T, count int) []*barrier.Group {
	ids := roster.Names(count)
	path, _ := configure(t, ids[1:]...)
	groups := make([]*barrier.Group, count)
	require.NoError(t, errors.Join(each(ids, func(i int, id string) (err error) {
		groups[i], err = barrier.Join(within(t, time.Minute), path, id, barrier.Options{Services: map[string]any{"Greeter": Greeter{id}}})
		return err
	})...))
	for _, g := range groups {
		t.Cleanup(func() { assert.NoError(t, g.Close()) })
	}
	return groups
}

func missing(t *testing.T, err error) []string {
	var gaveUp *barrier.MissingError
	require.ErrorAs(t, err, &gaveUp)
	require.ErrorIs(t, err, context.DeadlineExceeded)
	return gaveUp.Missing
}

func TestNobodyPassesBeforeAllHaveArrived(t *testing.T) {
	ids := roster.Names(4)
	path, _ := configure(t, ids[1:]...)
	ctx := within(t, time.Minute)
	var joining, leaving atomic.Int32
	assert.NoError(t, errors.Join(each(ids, func(i int, id string) error {
		time.Sleep(time.Duration(len(ids)-i) * 30 * time.Millisecond) // the coordinator comes last
		joining.Add(1)
		g, err := barrier.Join(ctx, path, id, barrier.Options{Services: map[string]any{"Greeter": Greeter{id}}})
		if err != nil {
			return err
		}
		assert.EqualValues(t, len(ids), joining.Load())
		assert.Equal(t, ids, g.IDs())

		time.Sleep(time.Duration(i) * 30 * time.Millisecond) // and finishes first
		for _, peer := range ids {
			var greeting string
			assert.NoError(t, g.Call(ctx, peer, "Greeter.Greet", id, &greeting))
			assert.Equal(t, peer+" greets "+id, greeting)
		}
		leaving.Add(1)
		err = g.Leave(ctx)
		assert.EqualValues(t, len(ids), leaving.Load())
		return err
	})...))
}

func TestACallThatCannotBeSentHarmsNoOther(t *testing.T) {
	groups, ctx := joinAll(t, 2), within(t, 20*time.Second)
	for _, args := range []any{nil, (*string)(nil), func() {}, struct{ Any any }{struct{}{}}, []*int{nil}} {
		var greeting string
		require.Error(t, groups[1].Call(ctx, "n1", "Greeter.Greet", args, &greeting), "%T", args)
		require.NoError(t, groups[1].Call(ctx, "n1", "Greeter.Greet", "n2", &greeting), "after %T", args)
		assert.Equal(t, "n1 greets n2", greeting)
	}
	assert.NoError(t, errors.Join(each(roster.Names(2), func(i int, _ string) error { return groups[i].Leave(ctx) })...))
}

func TestAGroupOfOneNeedsNoFixedPort(t *testing.T) {
	ctx := within(t, time.Minute)
	g, err := barrier.Join(ctx, writeFile(t, "solo 127.0.0.1:0"), "solo", barrier.Options{})
	require.NoError(t, err)
	assert.NoError(t, g.Leave(ctx))
	assert.ErrorIs(t, g.Leave(ctx), net.ErrClosed)
	assert.NoError(t, g.Close())
}

func TestEveryoneLearnsWhoNeverCame(t *testing.T) {
	path, _ := configure(t, "n2", "n3", "n4")
	ctx := within(t, 2*time.Second)
	for _, err := range each([]string{"n1", "n3"}, func(_ int, id string) error {
		_, err := barrier.Join(ctx, path, id, barrier.Options{})
		return err
	}) {
		assert.Equal(t, []string{"n2", "n4"}, missing(t, err))
		assert.ErrorContains(t, err, "cannot start: gave up waiting for n2, n4 to reach the barrier")
	}
}

func TestAMissingCoordinatorIsNamed(t *testing.T) {
	path, _ := configure(t, "n2")
	_, err := barrier.Join(within(t, 50*time.Millisecond), path, "n2", barrier.Options{})
	assert.Equal(t, []string{"n1"}, missing(t, err))
}

func TestLeaveNamesWhoIsStillWorking(t *testing.T) {
	groups := joinAll(t, 3)
	ctx := within(t, 2*time.Second)
	for _, err := range each([]string{"n1", "n2"}, func(i int, _ string) error { return groups[i].Leave(ctx) }) {
		assert.Equal(t, []string{"n3"}, missing(t, err))
	}
}

func TestAClosedGroupNeitherLeavesNorCalls(t *testing.T) {
	g := joinAll(t, 2)[1]
	require.NoError(t, g.Close())
	assert.ErrorIs(t, g.Leave(within(t, time.Minute)), net.ErrClosed)
	assert.ErrorIs(t, g.Call(t.Context(), "n1", "Greeter.Greet", "n2", new(string)), net.ErrClosed)
}

func TestAFailedCallDoesNotSpoilTheBarrier(t *testing.T) {
	groups := joinAll(t, 2)
	ctx := within(t, time.Minute)
	for i, g := range groups {
		peer := g.IDs()[1-i]
		assert.ErrorContains(t, g.Call(ctx, "n9", "Greeter.Greet", "", new(string)), `no process is named "n9"`)
		assert.ErrorContains(t, g.Call(ctx, peer, "Greeter.Wave", "", new(string)), "can't find method")
		assert.Error(t, g.Call(ctx, peer, "Greeter.Greet", "", new(int))) // breaks the connection
	}
	assert.NoError(t, errors.Join(each(groups[0].IDs(), func(i int, _ string) error { return groups[i].Leave(ctx) })...))
}

func TestConfigurationsThatDifferAreRefusedAtOnce(t *testing.T) {
	path, coordinator := configure(t, "n2")
	other := writeFile(t, listing(coordinator, "n2", "n3"))
	ctx, cancel := context.WithCancel(within(t, time.Minute))
	defer cancel()
	failures := each([]string{"n1", "n2"}, func(i int, id string) error {
		defer cancel()
		_, err := barrier.Join(ctx, []string{path, other}[i], id, barrier.Options{})
		return err
	})
	assert.ErrorIs(t, failures[0], context.Canceled)
	assert.ErrorContains(t, failures[1], "the configurations differ: n2 lists n1, n2, n3, but n1 lists n1, n2")
}

func TestJoinSaysWhatIsWrongWithItsSetup(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer taken.Close()
	const alone = "n1 127.0.0.1:0"
	for want, c := range map[string]struct {
		config  string
		options barrier.Options
	}{
		"group.conf:2: want a name and a host:port":       {config: alone + "\nn2"},
		`group.conf: no process is named "n1"`:            {config: "m1 127.0.0.1:0"},
		"n1 is the coordinator, so it needs a fixed port": {config: listing("127.0.0.1:0", "n2")},
		"process n1: listen tcp " + taken.Addr().String(): {config: listing(taken.Addr().String())},
		"service already defined: Barrier":                {alone, barrier.Options{Services: map[string]any{"Barrier": Greeter{}}}},
		"service Greeter is nil":                          {alone, barrier.Options{Services: map[string]any{"Greeter": nil}}},
		filepath.Join("absent", "n1.log"):                 {alone, barrier.Options{TraceFile: filepath.Join(t.TempDir(), "absent", "n1.log")}},
	} {
		t.Run(strings.Fields(want)[0], func(t *testing.T) {
			_, err := barrier.Join(within(t, time.Minute), writeFile(t, c.config), "n1", c.options)
			assert.ErrorContains(t, err, want)
		})
	}
}
