package barriercore

import (
	"maps"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/tracer"
)

// A coordinator is the role that the first process plays beside its own.
type coordinator struct {
	env machine.Env[Message]
	ids []string
	bug bug.Switch

	round     int
	addrs     map[string]string
	dials     int // counts repeats too
	dialled   map[string]bool
	listSent  bool
	connected map[string]bool // empty until listSent
}

func openCoordinator(env machine.Env[Message], ids []string, planted bug.Switch) *coordinator {
	c := &coordinator{
		env: env, ids: ids, bug: planted, round: 1,
		addrs: map[string]string{}, dialled: map[string]bool{}, connected: map[string]bool{},
	}
	env.Tracer.Step("Open", tracer.State("serving", c.round))
	return c
}

func (c *coordinator) receive(from string, m Message) {
	if m.Round != c.round && !c.bug.On(staleRound) {
		return
	}
	switch {
	case m.Kind == dial && !c.listSent:
		c.hearDial(from, m.Addrs[from])
	case m.Kind == connected && c.listSent:
		c.hearConnected(from)
	case m.Kind == ask:
		c.env.Send(from, Message{Kind: answer, Round: c.round, Wait: c.wait()})
	}
}

func (c *coordinator) hearDial(from, addr string) {
	c.addrs[from] = addr
	c.dialled[from] = true
	c.dials++
	c.env.Tracer.Step("HearDial", tracer.State("dialled", tracer.Set(c.dialled)), sent(ack, from, c.round))
	c.env.Send(from, Message{Kind: ack, Round: c.round})

	count := len(c.dialled)
	if c.bug.On(dialTwice) {
		count = c.dials
	}
	if count == len(c.ids) {
		c.sendList()
	}
}

func (c *coordinator) sendList() {
	c.listSent = true
	c.env.Tracer.Step("SendList", tracer.State("serving", c.round), tracer.State("dialled", tracer.Set(c.dialled)))
	c.broadcast(Message{Kind: list, Round: c.round, Addrs: maps.Clone(c.addrs)})
}

func (c *coordinator) hearConnected(from string) {
	c.connected[from] = true
	c.env.Tracer.Step("HearConnected", tracer.State("connected", tracer.Set(c.connected)))

	needed := len(c.ids)
	if c.bug.On(startEarly) {
		needed--
	}
	if len(c.connected) >= needed {
		c.sendStart()
	}
}

func (c *coordinator) sendStart() {
	m := Message{Kind: start, Round: c.round}
	c.round++
	c.dials, c.listSent = 0, false
	clear(c.dialled)
	clear(c.connected)
	c.env.Tracer.Step("SendStart", tracer.State("serving", c.round),
		tracer.State("dialled", tracer.Set(c.dialled)), tracer.State("connected", tracer.Set(c.connected)))
	c.broadcast(m)
}

func (c *coordinator) broadcast(m Message) {
	for _, id := range c.ids {
		c.env.Send(id, m)
	}
}

func (c *coordinator) wait() Wait {
	if c.listSent {
		return Wait{absent(c.ids, c.connected), "connect to the others"}
	}
	return Wait{absent(c.ids, c.dialled), "reach the barrier"}
}
