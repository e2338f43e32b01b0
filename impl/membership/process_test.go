package membership_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/impl/internal/procs"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/impl/membership"
)

// onLoopback returns a group of n1, n2 and so on, at free ports.
func onLoopback(t *testing.T, alg membership.Algorithm, founders, joiners int) membership.Group {
	listed, err := procs.Loopback(roster.Names(founders + joiners))
	require.NoError(t, err)
	var members []membership.Member
	for _, m := range listed {
		members = append(members, membership.Member(m))
	}
	return membership.Group{Algorithm: alg, Founders: members[:founders], Joiners: members[founders:]}
}

// start runs a process until the test ends or stop is called.
func start(t *testing.T, g membership.Group, id string, o membership.Options) (p *membership.Process, stop func()) {
	p, err := g.Open(id)
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { p.Run(ctx, o) })
	stop = sync.OnceFunc(func() {
		cancel()
		running.Wait()
		assert.NoError(t, p.Close())
	})
	t.Cleanup(stop)
	return p, stop
}

func TestAJoinerDeliversWhatFollowsItsWelcome(t *testing.T) {
	for alg := membership.JoinInPlace; alg <= membership.OverlappingViews; alg++ {
		t.Run(fmt.Sprint(alg), func(t *testing.T) {
			t.Parallel()
			g := onLoopback(t, alg, 1, 1)
			var early, late []membership.Delivery
			founder, stopFounder := start(t, g, "n1", membership.Options{Deliver: func(d membership.Delivery) { early = append(early, d) }})
			require.NoError(t, founder.Broadcast(t.Context(), "before"))

			joiner, stopJoiner := start(t, g, "n2", membership.Options{Deliver: func(d membership.Delivery) { late = append(late, d) }})
			var senders sync.WaitGroup
			for _, body := range []string{"", "é\n\"", strings.Repeat("x", 64<<10)} {
				senders.Go(func() { assert.NoError(t, joiner.Broadcast(t.Context(), body)) })
			}
			senders.Wait()
			status, err := g.Status(t.Context(), "n2")
			require.NoError(t, err)
			assert.Equal(t, []string{"n1", "n2"}, status.Members)
			require.NoError(t, founder.Broadcast(t.Context(), "after"))
			require.NoError(t, joiner.Broadcast(t.Context(), "last"))
			stopFounder()
			stopJoiner()

			require.Len(t, late, 5)
			assert.Equal(t, membership.Delivery{Seq: 1, Sender: "n1", Body: "before"}, early[0])
			assert.Equal(t, late[:4], early[1:5])
			assert.EqualError(t, joiner.Broadcast(t.Context(), "too late"), "process n2 has stopped")
		})
	}
}

func TestBadMessagesAreRefused(t *testing.T) {
	p, _ := start(t, onLoopback(t, membership.JoinInPlace, 2, 0), "n1", membership.Options{})
	assert.EqualError(t, p.Broadcast(t.Context(), "\xff"), "the message is not UTF-8 text")
	assert.EqualError(t, p.Broadcast(t.Context(), strings.Repeat("x", 64<<10+1)), "the message has 65537 bytes, but may have at most 65536")
}

func TestCallsThatCannotSucceedEndWithTheirContext(t *testing.T) {
	g := onLoopback(t, membership.JoinInPlace, 2, 0)
	p, _ := start(t, g, "n1", membership.Options{})
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	assert.ErrorIs(t, p.Broadcast(ctx, "one of two is no majority"), context.DeadlineExceeded)
	_, err := g.Status(ctx, "n2")
	assert.EqualError(t, err, "process n2 did not answer: context deadline exceeded")
}

func TestAPeerWithAnotherAlgorithmIsNamed(t *testing.T) {
	g := onLoopback(t, membership.JoinInPlace, 2, 0)
	warnings := make(chan error, 1)
	start(t, g, "n1", membership.Options{Warn: func(err error) { warnings <- err }})
	g.Algorithm = membership.CloseGroup
	start(t, g, "n2", membership.Options{})
	assert.EqualError(t, <-warnings, `ignoring n2, which has algorithm 2, founders ["n1" "n2"] and joiners []; `+
		`n1 has algorithm 1, founders ["n1" "n2"] and joiners []`)
}

func TestBadGroups(t *testing.T) {
	a, b := []membership.Member{{ID: "a", Addr: "127.0.0.1:0"}}, []membership.Member{{ID: "b", Addr: "127.0.0.1:0"}}
	for want, g := range map[string]membership.Group{
		"there is no algorithm 4, only 1, 2 and 3":           {Algorithm: 4, Founders: a},
		"a group needs at least one founder":                 {Algorithm: membership.CloseGroup, Joiners: a},
		"process a is listed twice":                          {Algorithm: membership.CloseGroup, Founders: a, Joiners: a},
		`no process is named "a"; the configuration lists b`: {Algorithm: membership.CloseGroup, Founders: b},
	} {
		_, err := g.Open("a")
		assert.EqualError(t, err, want)
		_, err = g.Status(t.Context(), "a")
		assert.EqualError(t, err, want)
	}
}
