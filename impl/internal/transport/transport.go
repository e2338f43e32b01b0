// Package transport runs a protocol's nodes in real time, over channels or TCP.
//
// Delivery is best effort, as the protocols expect: a message to a node that is
// down or far behind is dropped, and a sender never waits.
package transport

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/tracer"
)

// queueLength is how many messages may wait for one node.
const queueLength = 1024

// An Envelope is a message on its way.
type Envelope[M any] struct {
	From  string
	Clock tracer.Clock
	Body  M
}

// An Endpoint is one node's place on a network.
type Endpoint[M any] interface {
	ID() string
	// Send never blocks. The caller must not change body afterwards.
	Send(to string, clock tracer.Clock, body M)
	Inbox() <-chan Envelope[M]
	// Close releases the endpoint and waits for its goroutines.
	Close() error
}

// Env returns the world of a node that talks through endpoint and logs to t,
// the node's own tracer.
func Env[M any](endpoint Endpoint[M], t *tracer.Tracer) machine.Env[M] {
	return machine.Env[M]{
		ID:      endpoint.ID(),
		Tracer:  t,
		Rand:    rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
		Send:    func(to string, m M) { endpoint.Send(to, t.Clock(), m) },
		Crashed: func() bool { return false },
	}
}

// Run feeds node its messages, and a tick in each period, until ctx ends.
func Run[M any](ctx context.Context, endpoint Endpoint[M], t *tracer.Tracer, node machine.Node[M], period time.Duration) {
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-ticker.C:
			node.Tick()
		case envelope := <-endpoint.Inbox():
			t.Observe(envelope.Clock)
			node.Receive(envelope.From, envelope.Body)
		}
	}
}

// offer puts item on queue unless that is full or nil.
func offer[T any](queue chan<- T, item T) {
	select {
	case queue <- item:
	default:
	}
}
