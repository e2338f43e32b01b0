package membership

import (
	"context"
	"errors"
	"fmt"
	"time"
	"unicode/utf8"

	"github.com/tracecheck/tracecheck/impl/internal/membershipcore"
	"github.com/tracecheck/tracecheck/impl/internal/transport"
	"github.com/tracecheck/tracecheck/tracer"
)

const (
	tickLength = 10 * time.Millisecond
	maxBody    = 64 << 10
)

// A Process is one member of a group, or one that wants to be. It keeps nothing
// on disk, so once it has stopped it must not come back under the same name.
type Process struct {
	config   membershipcore.Config
	endpoint transport.Endpoint[packet]
	calls    chan call
	stopped  chan struct{}
}

// A call is a Broadcast that waits for its outcome.
type call struct {
	body    string
	outcome chan error
}

// A Delivery is a message in its place. Seq skips the numbers of joins and fillers.
type Delivery struct {
	Seq    int
	Sender string
	Body   string
}

// Options says where a process reports what it does. Any field may be nil. The
// process waits for the functions, so they must not wait for its Broadcast.
type Options struct {
	Tracer  *tracer.Tracer
	Deliver func(Delivery) // gets each message after the process's welcome, in the group's order
	Warn    func(error)    // is told once of each peer that was given another Group, and is ignored
}

// Open takes the port of the process id.
func (g Group) Open(id string) (*Process, error) {
	listed, err := g.roster()
	if err != nil {
		return nil, err
	}
	endpoint, err := transport.Listen[packet](id, listed)
	if err != nil {
		return nil, err
	}
	return g.process(endpoint), nil
}

func (g Group) process(endpoint transport.Endpoint[packet]) *Process {
	return &Process{config: g.config(), endpoint: endpoint, calls: make(chan call), stopped: make(chan struct{})}
}

// Close releases the port. Call it after Run has returned.
func (p *Process) Close() error { return p.endpoint.Close() }

// Broadcast sends up to 64 KiB of UTF-8 text to the group, and returns nil once
// this process has delivered it. A joiner first waits for its welcome. If ctx
// ends or the process stops before that, the message may yet be delivered.
// Broadcast is safe for concurrent use.
func (p *Process) Broadcast(ctx context.Context, body string) error {
	if len(body) > maxBody {
		return fmt.Errorf("the message has %d bytes, but may have at most %d", len(body), maxBody)
	}
	if !utf8.ValidString(body) {
		return errors.New("the message is not UTF-8 text")
	}
	c := call{body, make(chan error, 1)}
	for calls := p.calls; ; calls = nil {
		select {
		case calls <- c:
		case err := <-c.outcome:
			return err
		case <-p.stopped:
			return fmt.Errorf("process %s has stopped", p.endpoint.ID())
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// Run takes part in the group until ctx ends; a joiner starts to join at once.
// A Process runs only once.
func (p *Process) Run(ctx context.Context, o Options) {
	defer close(p.stopped)
	h := p.newHost(o)
	ticker := time.NewTicker(tickLength)
	defer ticker.Stop()
	for ctx.Err() == nil {
		calls := p.calls
		if h.open != nil {
			calls = nil
		}
		select {
		case <-ctx.Done():
		case <-ticker.C:
			h.node.Tick()
		case envelope := <-p.endpoint.Inbox():
			h.receive(envelope)
		case c := <-calls:
			h.begin(c)
		}
		h.answerCall()
	}
}
