package fanin

import (
	"context"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
)

const (
	goroutinePerConnection = "goroutine-per-connection"
	coarseClock            = "coarse-clock"
	sortVisibleOnly        = "sort-visible-only"
	fanOutDrop             = "fanout-drop"
	fanOutDouble           = "fanout-double"
)

// Bugs lists the planted bugs of `cluster sim fanin`.
func Bugs() []bug.Bug {
	return []bug.Bug{
		{Name: goroutinePerConnection, Summary: "each connection has a goroutine, and the first to arrive is delivered"},
		{Name: coarseClock, Summary: "messages are ordered by a clock, which gives ties"},
		{Name: sortVisibleOnly, Summary: "a receiver does not wait for a message that has a number but is not visible yet"},
		{Name: fanOutDrop, Summary: "a sender that had to wait for a later receiver leaves it out"},
		{Name: fanOutDouble, Summary: "a receiver that is ahead of the others gets its copy again"},
	}
}

// startCarriers puts a thread on each link, which hands the receiver whatever comes.
func (r *run) startCarriers(ctx context.Context, s scheduler) {
	for _, l := range r.links {
		if l.to.carried == nil {
			l.to.carried = make(chan *link, len(l.to.links))
		}
		carrier, receiver := s.newThread(), l.receiver
		l.receiver = carrier
		carrier.start(func() {
			for carrier.sleep(ctx) == nil {
				if !l.announced.Load() || l.held != nil {
					continue
				}
				m, err := await(ctx, carrier, l.from.copies)
				if err != nil {
					return
				}
				l.held = &m
				carrier.pause()
				l.to.carried <- l
				receiver.wake()
			}
		})
	}
}

func (p *Ports) awaitCarried(in *input) (*link, error) {
	return await(p.ctx, p.thread, in.carried)
}
