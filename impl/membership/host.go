package membership

import (
	"fmt"

	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/impl/internal/membershipcore"
	"github.com/tracecheck/tracecheck/impl/internal/transport"
	"github.com/tracecheck/tracecheck/tracer"
)

// A packet is a message of the protocol, or a question about a process's status,
// or the answer to one.
type packet struct {
	Setup   string // the sender's algorithm, founders and joiners
	Message membershipcore.Message

	Question bool
	Status   Status
}

// A host stands between a node, its endpoint and its callers.
type host struct {
	node     *membershipcore.Node
	endpoint transport.Endpoint[packet]
	tracer   *tracer.Tracer
	setup    string
	warn     func(error)
	warned   map[string]bool
	open     chan<- error // of the Broadcast under way; the next waits until it is nil
}

func (p *Process) newHost(o Options) *host {
	env := transport.Env(p.endpoint, o.Tracer.Node(p.endpoint.ID()))
	setup := fmt.Sprintf("algorithm %d, founders %q and joiners %q", p.config.Algorithm, p.config.Founders, p.config.Joiners)
	send := func(to string, m membershipcore.Message) { env.Send(to, packet{Setup: setup, Message: m}) }
	deliver := func(d membershipcore.Delivery) {
		if o.Deliver != nil {
			o.Deliver(Delivery(d))
		}
	}
	node := membershipcore.New(machine.Env[membershipcore.Message]{ID: env.ID, Tracer: env.Tracer, Rand: env.Rand, Send: send}, p.config, deliver)
	return &host{node: node, endpoint: p.endpoint, tracer: env.Tracer, setup: setup, warn: o.Warn, warned: map[string]bool{}}
}

func (h *host) receive(e transport.Envelope[packet]) {
	switch {
	case e.Body.Question:
		h.endpoint.Send(e.From, nil, packet{Status: Status(h.node.Status())})
	case e.Body.Setup == h.setup:
		h.tracer.Observe(e.Clock)
		h.node.Receive(e.From, e.Body.Message)
	case h.warn != nil && !h.warned[e.From]:
		h.warned[e.From] = true
		h.warn(fmt.Errorf("ignoring %s, which has %s; %s has %s", e.From, e.Body.Setup, h.endpoint.ID(), h.setup))
	}
}

func (h *host) begin(c call) {
	h.open = c.outcome
	if h.node.Excluded() {
		h.end(h.exclusion())
	}
	h.node.Broadcast(c.body)
}

// answerCall ends the open Broadcast, if its outcome is known.
func (h *host) answerCall() {
	switch {
	case h.open == nil:
	case h.node.Idle():
		h.end(nil)
	case h.node.Excluded():
		h.end(h.exclusion())
	}
}

func (h *host) end(outcome error) {
	h.open <- outcome
	h.open = nil
}

func (h *host) exclusion() error {
	return fmt.Errorf("process %s was excluded from the group", h.endpoint.ID())
}
