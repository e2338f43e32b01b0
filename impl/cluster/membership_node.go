package cluster

import (
	"context"
	"fmt"
	"time"

	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/impl/internal/transport"
	"github.com/tracecheck/tracecheck/impl/membership"
	"github.com/tracecheck/tracecheck/tracer"
)

const membershipTick = 10 * time.Millisecond

// A membershipPacket is a message of the protocol, or a question about a node's
// status, or the answer to one.
type membershipPacket struct {
	Group   string // describes the sender's configuration
	Message membership.Message

	Question int // numbered from 1, and repeated in the answer
	Status   membership.Status
}

// A membershipHost is a real node, with a load of steady broadcasts.
type membershipHost struct {
	*nodeRun
	node   *membership.Node
	send   func(to string, p membershipPacket)
	group  string
	warned map[string]bool

	period, ticks, sent int // a broadcast is due every period ticks
}

func (f *membershipFlags) node(ctx context.Context, run *nodeRun) error {
	config, err := f.config(run.roster.IDs())
	if err != nil {
		return err
	}
	config.Deliver = func(d membership.Delivery) { fmt.Fprintf(run.stdout, "%d %s %q\n", d.Seq, d.Sender, d.Body) }
	endpoint, err := transport.Listen[membershipPacket](run.id, run.roster)
	if err != nil {
		return err
	}
	defer endpoint.Close()
	t, err := run.trace(tracer.Create, config.Header())
	if err != nil {
		return err
	}
	env := transport.Env(endpoint, t)
	host := &membershipHost{
		nodeRun: run, send: env.Send, warned: map[string]bool{},
		group:  fmt.Sprintf("algorithm %d, founders %s, joiners %s", f.alg, config.Founders, config.Joiners),
		period: int((f.every + membershipTick - 1) / membershipTick),
	}
	host.node, err = membership.New(machine.Env[membership.Message]{
		ID: env.ID, Tracer: t, Rand: env.Rand, Crashed: env.Crashed,
		Send: func(to string, m membership.Message) { env.Send(to, membershipPacket{Group: host.group, Message: m}) },
	}, config)
	if err != nil {
		return err
	}
	transport.Run(ctx, endpoint, t, host, membershipTick)
	return nil
}

func (h *membershipHost) Tick() {
	h.ticks++
	if h.period > 0 && h.ticks%h.period == 0 && h.node.Status().Pending == 0 {
		h.sent++
		if err := h.node.Broadcast(fmt.Sprintf("%s-%d", h.id, h.sent)); err != nil {
			fmt.Fprintln(h.stdout, "no more broadcasts:", err)
			h.period = 0
		}
	}
	h.node.Tick()
}

func (h *membershipHost) Receive(from string, p membershipPacket) {
	switch {
	case p.Question > 0:
		h.send(from, membershipPacket{Question: p.Question, Status: h.node.Status()})
	case p.Group == h.group:
		h.node.Receive(from, p.Message)
	case !h.warned[from]:
		h.warned[from] = true
		fmt.Fprintf(h.stdout, "ignoring %s, which runs with %s; this node has %s\n", from, p.Group, h.group)
	}
}
