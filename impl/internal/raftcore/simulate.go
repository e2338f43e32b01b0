package raftcore

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/impl/internal/raftcore/kv"
	"github.com/tracecheck/tracecheck/impl/internal/sim"
	"github.com/tracecheck/tracecheck/tracer"
)

// A Simulation is a run of a cluster and its clients in virtual time. Messages
// are lost, repeated and overtaken, the network splits, and nodes crash. The same
// Simulation always gives the same run.
type Simulation struct {
	Seed     uint64
	Nodes    int  // 0 means five, or as many as Bug needs
	Entries  int  // if above 0, more clients fill the logs, until every node has saved this many
	NoFaults bool // messages still overtake each other
	Bug      bug.Switch
}

// Header returns the header for the simulation's trace.
func (s Simulation) Header() tracer.Options { return s.scenario().Header() }

// Run logs the nodes' steps to t until done, which it asks between steps.
func (s Simulation) Run(t *tracer.Tracer, done func() bool) {
	w := newWorld(s.Seed, s.scenario(), t)
	w.network.Run(math.MaxInt32, func() bool { return done() || s.Entries > 0 && w.shortestLog() >= s.Entries })
}

// A world is everything in one simulated run.
type world struct {
	scenario
	network  *sim.Network[Message]
	disks    map[string]*memoryDisk
	sessions int // begun so far; a client that crashes starts a new one

	// onCall, if set, sees each command as it begins, and returns what takes its result.
	onCall func(kv.Command) func(kv.Result)
}

func newWorld(seed uint64, sc scenario, t *tracer.Tracer) *world {
	w := &world{scenario: sc, disks: map[string]*memoryDisk{}}
	for _, id := range sc.members {
		w.disks[id] = new(memoryDisk)
	}
	w.network = sim.New(sim.Config[Message]{Seed: seed, Tracer: t, Faults: sc.faults, Start: w.start})
	w.network.Add(sc.members...)
	for i := range sc.clients {
		w.network.Add(fmt.Sprint("client", i+1))
	}
	return w
}

func (w *world) start(env machine.Env[Message]) machine.Node[Message] {
	if d := w.disks[env.ID]; d != nil {
		return simulatedNode{Start(w.Settings, env, d, d.load())}
	}
	w.sessions++
	return &simulatedClient{NewSession(w.Settings, env, "c"+strconv.Itoa(w.sessions)), w}
}

func (w *world) shortestLog() int {
	shortest := math.MaxInt
	for _, d := range w.disks {
		shortest = min(shortest, len(d.state.Log))
	}
	return shortest
}

// A memoryDisk survives a simulated crash, and never fails.
type memoryDisk struct {
	state State
}

func (d *memoryDisk) Save(state State, kept int) error {
	state.Log = append(d.state.Log[:kept], state.Log[kept:]...)
	d.state = state
	return nil
}

func (d *memoryDisk) load() State {
	found := d.state
	found.Log = slices.Clone(found.Log)
	return found
}

// A simulatedNode now and then puts a flush off, as a busy server does.
type simulatedNode struct {
	node *Node
}

func (s simulatedNode) Tick() {
	s.node.Tick()
	_ = s.node.Flush() // see memoryDisk
}

func (s simulatedNode) Receive(_ string, m Message) {
	s.node.Receive(m)
	if s.node.Rand.IntN(4) > 0 {
		_ = s.node.Flush()
	}
}

// A simulatedClient reads and writes a few keys that all clients share.
type simulatedClient struct {
	*Session
	world *world
}

func (c *simulatedClient) Tick() {
	c.Session.Tick()
	if c.command != "" {
		return
	}
	command := kv.Command{Op: kv.Get, Key: fmt.Sprint("k", c.Rand.IntN(3))}
	if c.Rand.IntN(2) == 0 {
		command.Op, command.Value = kv.Put, strconv.Itoa(c.Rand.IntN(1e6))
	}
	answer := func(kv.Result) {}
	if c.world.onCall != nil {
		answer = c.world.onCall(command)
	}
	c.Begin(command, answer)
}
