package transport

import (
	"sync"

	"github.com/tracecheck/tracecheck/tracer"
)

// A Hub joins the goroutines of one process by channels. The zero Hub is ready.
type Hub[M any] struct {
	inboxes sync.Map // node ID to chan Envelope[M]
}

// Join returns an endpoint for id, in place of any earlier one.
func (h *Hub[M]) Join(id string) Endpoint[M] {
	e := &hubEndpoint[M]{hub: h, id: id, inbox: make(chan Envelope[M], queueLength)}
	h.inboxes.Store(id, e.inbox)
	return e
}

type hubEndpoint[M any] struct {
	hub   *Hub[M]
	id    string
	inbox chan Envelope[M]
}

func (e *hubEndpoint[M]) ID() string { return e.id }

func (e *hubEndpoint[M]) Inbox() <-chan Envelope[M] { return e.inbox }

func (e *hubEndpoint[M]) Send(to string, clock tracer.Clock, body M) {
	if inbox, ok := e.hub.inboxes.Load(to); ok {
		offer(inbox.(chan Envelope[M]), Envelope[M]{e.id, clock, body})
	}
}

func (e *hubEndpoint[M]) Close() error {
	e.hub.inboxes.CompareAndDelete(e.id, e.inbox)
	return nil
}
