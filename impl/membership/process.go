package membership

import (
	"context"
	"errors"
	"fmt"
	"time"
	"unicode/utf8"

	"github.com/tracecheck/tracecheck/impl/internal/machine"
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
	config   config
	endpoint transport.Endpoint[packet]
	calls    chan call
	stopped  chan struct{}
}

// A call is a Broadcast that waits for its outcome.
type call struct {
	body    string
	outcome chan error
}

// A packet is a message of the protocol, or a question about a process's status,
// or the answer to one.
type packet struct {
	Setup   string // the sender's algorithm, founders and joiners
	Message message

	Question bool
	Status   Status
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
	return &Process{config: g.config(), endpoint: endpoint, calls: make(chan call), stopped: make(chan struct{})}, nil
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
			h.open = c.outcome
			h.node.broadcast(c.body)
		}
		h.answerCall()
	}
}

// A host stands between a node and its endpoint.
type host struct {
	node     *node
	endpoint transport.Endpoint[packet]
	setup    string
	warn     func(error)
	warned   map[string]bool
	open     chan<- error // of the Broadcast under way; the next waits until it is nil
}

func (p *Process) newHost(o Options) *host {
	env := transport.Env(p.endpoint, o.Tracer.Node(p.endpoint.ID()))
	setup := fmt.Sprintf("algorithm %d, founders %q and joiners %q", p.config.algorithm, p.config.founders, p.config.joiners)
	send := func(to string, m message) { env.Send(to, packet{Setup: setup, Message: m}) }
	n := newNode(machine.Env[message]{ID: env.ID, Tracer: env.Tracer, Rand: env.Rand, Send: send}, p.config, o.Deliver)
	return &host{node: n, endpoint: p.endpoint, setup: setup, warn: o.Warn, warned: map[string]bool{}}
}

func (h *host) receive(e transport.Envelope[packet]) {
	switch {
	case e.Body.Question:
		h.endpoint.Send(e.From, nil, packet{Status: h.node.status()})
	case e.Body.Setup == h.setup:
		h.node.env.Tracer.Observe(e.Clock)
		h.node.Receive(e.From, e.Body.Message)
	case h.warn != nil && !h.warned[e.From]:
		h.warned[e.From] = true
		h.warn(fmt.Errorf("ignoring %s, which has %s; %s has %s", e.From, e.Body.Setup, h.endpoint.ID(), h.setup))
	}
}

// answerCall ends the open Broadcast, if its outcome is known.
func (h *host) answerCall() {
	switch {
	case h.open == nil:
	case h.node.idle():
		h.open <- nil
		h.open = nil
	case h.node.excluded():
		h.open <- fmt.Errorf("process %s was excluded from the group", h.node.env.ID)
		h.open, h.node.backlog = nil, nil
	}
}
