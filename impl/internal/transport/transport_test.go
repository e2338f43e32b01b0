package transport_test

import (
	"context"
	"io"
	"net"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/impl/internal/procs"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/impl/internal/transport"
	"github.com/tracecheck/tracecheck/tracer"
)

type endpoint = transport.Endpoint[int]

const patience = 30 * time.Second

func loopback(t *testing.T) roster.Roster {
	members, err := procs.Loopback([]string{"a", "b"})
	require.NoError(t, err)
	return members
}

func closing(t *testing.T, e endpoint) endpoint {
	t.Cleanup(func() { assert.NoError(t, e.Close()) })
	return e
}

func listen(t *testing.T, id string, members roster.Roster) endpoint {
	e, err := transport.Listen[int](id, members)
	require.NoError(t, err)
	return closing(t, e)
}

func onEachTransport(t *testing.T, test func(t *testing.T, join func(id string) endpoint)) {
	t.Run("hub", func(t *testing.T) {
		var hub transport.Hub[int]
		test(t, func(id string) endpoint { return closing(t, hub.Join(id)) })
	})
	t.Run("tcp", func(t *testing.T) {
		members := loopback(t)
		test(t, func(id string) endpoint { return listen(t, id, members) })
	})
}

func receive(t *testing.T, e endpoint) transport.Envelope[int] {
	select {
	case envelope := <-e.Inbox():
		return envelope
	case <-time.After(patience):
		require.FailNow(t, "no message came")
		return transport.Envelope[int]{}
	}
}

func TestMessagesArriveInOrderWithSenderAndClock(t *testing.T) {
	onEachTransport(t, func(t *testing.T, join func(string) endpoint) {
		a, b := join("a"), join("b")
		for _, to := range []endpoint{b, a} {
			for i := range 100 {
				a.Send(to.ID(), tracer.Clock{"a": int64(i)}, i)
			}
			for i := range 100 {
				require.Equal(t, transport.Envelope[int]{From: "a", Clock: tracer.Clock{"a": int64(i)}, Body: i}, receive(t, to))
			}
		}
	})
}

func TestARestartedNodeIsReachedAgain(t *testing.T) {
	onEachTransport(t, func(t *testing.T, join func(string) endpoint) {
		a := join("a")
		a.Send("b", nil, 0) // before b exists
		for range 2 {
			b := join("b")
			require.Eventually(t, func() bool {
				a.Send("b", nil, 1)
				return len(b.Inbox()) > 0
			}, patience, 5*time.Millisecond)
			require.NoError(t, b.Close())
		}
	})
}

func TestASenderNeverWaits(t *testing.T) {
	onEachTransport(t, func(t *testing.T, join func(string) endpoint) {
		a, b := join("a"), join("b")
		for i := range 5 * cap(b.Inbox()) {
			a.Send("b", nil, i)
			a.Send("nobody", nil, i)
		}
		assert.Equal(t, 0, receive(t, b).Body)
	})
}

func TestAClientIsAnsweredOnItsOwnConnection(t *testing.T) {
	members := loopback(t)
	a, client := listen(t, "a", members), closing(t, transport.Connect[int]("client", members))
	client.Send("a", nil, 1)
	a.Send(receive(t, a).From, nil, 2)
	assert.Equal(t, transport.Envelope[int]{From: "a", Body: 2}, receive(t, client))
}

func TestAnotherProtocolIsHungUpOn(t *testing.T) {
	members := loopback(t)
	a := listen(t, "a", members)
	conn, err := net.Dial("tcp", members[0].Addr)
	require.NoError(t, err)
	defer conn.Close()
	require.NoError(t, conn.SetDeadline(time.Now().Add(patience)))
	_, err = conn.Write([]byte("\x03abc"))
	require.NoError(t, err)
	_, err = conn.Read(make([]byte, 1))
	assert.ErrorIs(t, err, io.EOF)

	listen(t, "b", members).Send("a", nil, 1)
	assert.Equal(t, "b", receive(t, a).From)
}

func TestListenErrors(t *testing.T) {
	members := loopback(t)
	listen(t, "a", members)
	_, err := transport.Listen[int]("a", members)
	assert.ErrorContains(t, err, "process a: listen tcp "+members[0].Addr)
	_, err = transport.Listen[int]("c", members)
	assert.ErrorContains(t, err, `no process is named "c"`)
}

type funcNode struct {
	tick    func()
	receive func(from string, m int)
}

func (n funcNode) Tick()                      { n.tick() }
func (n funcNode) Receive(from string, m int) { n.receive(from, m) }

func TestRunObservesAClockBeforeItDelivers(t *testing.T) {
	var hub transport.Hub[int]
	trace := tracer.New(io.Discard, tracer.Options{})
	a, b := transport.Env(hub.Join("a"), trace.Node("a")), hub.Join("b")
	ctx, stop := context.WithTimeout(t.Context(), patience)
	defer stop()
	var seen tracer.Clock
	transport.Run(ctx, b, trace.Node("b"), funcNode{
		tick: func() {
			a.Tracer.Step("Send")
			a.Send("b", 1)
		},
		receive: func(string, int) {
			seen = trace.Node("b").Clock()
			stop()
		},
	}, time.Millisecond)
	assert.Equal(t, tracer.Clock{"a": 1}, seen)
}
