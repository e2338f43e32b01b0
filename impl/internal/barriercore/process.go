package barriercore

import (
	"maps"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/tracer"
)

// A phase is what a process does next. The values are the spec's labels.
type phase string

const (
	dialling      phase = "Dial"
	awaitingList  phase = "HearList"
	connecting    phase = "Connect"
	reporting     phase = "SendConnected"
	awaitingStart phase = "HearStart"
	working       phase = "Work"
	exiting       phase = "Exit"
	gone          phase = "Done"
)

// A Process is one member of the group.
type Process struct {
	env         machine.Env[Message]
	first       string
	others      []string
	bug         bug.Switch
	coordinator *coordinator // nil but in the first process

	phase   phase
	round   int
	addrs   map[string]string
	listed  bool            // this round's list is here; it may overtake the ack
	links   map[string]bool // who has answered this round's hello
	started bool            // this round's START is here
	wait    Wait            // the coordinator's last answer in this phase
}

// New makes the process env.ID, which listens at addr, and enters round 1. The
// first of ids is the coordinator. Nothing is sent before the first Tick.
func New(env machine.Env[Message], ids []string, addr string, planted bug.Switch) *Process {
	p := &Process{
		env: env, first: ids[0], bug: planted, others: absent(ids, map[string]bool{env.ID: true}),
		phase: dialling, round: 1, addrs: map[string]string{env.ID: addr}, links: map[string]bool{},
	}
	p.env.Tracer.Step("Listen", p.state()...)
	if env.ID == p.first {
		p.coordinator = openCoordinator(env, ids, planted)
	}
	return p
}

// Passed reports whether the process is through its current round.
func (p *Process) Passed() bool { return p.phase == working || p.phase == exiting || p.phase == gone }

// Addr returns where the process id listens, or "" if no message has told yet.
func (p *Process) Addr(id string) string { return p.addrs[id] }

// Wait says who keeps the process from passing, as far as it knows.
func (p *Process) Wait() Wait {
	switch {
	case p.phase == connecting:
		return Wait{absent(p.others, p.links), "accept a connection"}
	case p.coordinator != nil && p.coordinator.round == p.round:
		return p.coordinator.wait()
	case len(p.wait.Missing) > 0:
		return p.wait
	default:
		return Wait{[]string{p.first}, "answer as the coordinator"}
	}
}

// FinishWork enters round 2. Call it once the process has passed round 1.
func (p *Process) FinishWork() {
	p.round++
	p.listed = false
	if !p.bug.On(exitEarly) {
		p.started = false
	}
	p.enter(dialling)
	p.env.Tracer.Step("Work", p.state()...)
	p.sendDial()
}

// Exit ends the process. Call it once the process has passed round 2.
func (p *Process) Exit() {
	p.enter(gone)
	p.env.Tracer.Step("Exit", p.state()...)
}

// Tick repeats whatever has had no answer.
func (p *Process) Tick() {
	switch p.phase {
	case dialling:
		p.sendDial()
	case connecting:
		p.greet()
	case awaitingList, awaitingStart:
		p.env.Send(p.first, Message{Kind: ask, Round: p.round})
	}
}

// Receive handles a message from a process of the group.
func (p *Process) Receive(from string, m Message) {
	if p.phase == gone {
		return
	}
	maps.Copy(p.addrs, m.Addrs)
	switch m.Kind {
	case dial, connected, ask:
		if p.coordinator != nil {
			p.coordinator.receive(from, m)
		}
	case hello:
		p.env.Send(from, Message{Kind: welcome, Round: m.Round})
	default:
		if m.Round == p.round {
			p.hear(from, m)
			p.advance()
		}
	}
}

func (p *Process) hear(from string, m Message) {
	switch {
	case m.Kind == ack && p.phase == dialling:
		p.enter(awaitingList)
		p.env.Tracer.Step("Dial", p.state()...)
	case m.Kind == list:
		p.listed = p.listed || p.phase != dialling || !p.bug.On(listDropped)
	case m.Kind == welcome && p.phase == connecting && !p.links[from]:
		p.links[from] = true
		p.enter(p.meshPhase())
		p.env.Tracer.Step("Connect", p.state()...)
	case m.Kind == start:
		p.started = true
	case m.Kind == answer:
		p.wait = m.Wait
	}
}

// advance takes each step that needs no further message.
func (p *Process) advance() {
	if p.phase == awaitingList && p.listed {
		clear(p.links)
		p.enter(p.meshPhase())
		p.env.Tracer.Step("HearList", p.state()...)
		p.greet()
	}
	if p.phase == reporting {
		p.enter(awaitingStart)
		p.env.Tracer.Step("SendConnected", p.state(sent(connected, p.env.ID, p.round))...)
		p.env.Send(p.first, Message{Kind: connected, Round: p.round})
	}
	if p.phase == awaitingStart && p.started {
		next := working
		if p.round == 2 {
			next = exiting
		}
		p.enter(next)
		p.env.Tracer.Step("HearStart", p.state()...)
	}
}

func (p *Process) meshPhase() phase {
	if len(p.links) == len(p.others) || p.bug.On(connectedEarly) && len(p.links) > 0 {
		return reporting
	}
	return connecting
}

func (p *Process) sendDial() {
	p.env.Tracer.Step("Dial", p.state(sent(dial, p.env.ID, p.round))...)
	p.env.Send(p.first, p.introduction(dial))
}

func (p *Process) greet() {
	for _, id := range absent(p.others, p.links) {
		p.env.Send(id, p.introduction(hello))
	}
}

func (p *Process) introduction(kind Kind) Message {
	return Message{Kind: kind, Round: p.round, Addrs: map[string]string{p.env.ID: p.addrs[p.env.ID]}}
}

func (p *Process) enter(next phase) { p.phase, p.wait = next, Wait{} }

// state returns what every step of a process says, and more.
func (p *Process) state(more ...tracer.Field) []tracer.Field {
	return append(more,
		tracer.Args(p.env.ID),
		tracer.Local("pc", p.phase),
		tracer.Local("round", p.round),
		tracer.Local("links", tracer.Set(p.links)),
		tracer.Local("listening", p.phase != gone),
	)
}
