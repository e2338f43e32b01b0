// Package sim runs the nodes of a protocol on a simulated network.
//
// Time is virtual. Ticks and deliveries wait in one queue, ordered by when they
// are due, and a run takes them one at a time. Every choice comes from one
// seeded generator, so a seed always gives the same run.
package sim

import (
	"container/heap"
	"math/rand/v2"
	"slices"

	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/tracer"
)

// Config describes a run.
type Config[M any] struct {
	Seed   uint64
	Tracer *tracer.Tracer // each node logs to Tracer.Node(id)
	Faults Faults

	// Start makes a node, at first and after each crash. What must survive a
	// crash is the caller's to keep.
	Start func(env machine.Env[M]) machine.Node[M]

	// Steer, if set, sees each message as it is sent, and may drop it or hold it
	// for more ticks. It aims a run at interleavings that chance seldom finds.
	Steer func(from, to string, m M) (hold int, drop bool)
}

// A Network is one simulated run.
type Network[M any] struct {
	config  Config[M]
	rand    *rand.Rand
	now     instant
	queue   agenda
	ids     []string // in the order they were added
	hosts   map[string]*host[M]
	cutOff  []string // one side of the partition; empty if there is none
	cutting int      // counts partitions, so that a timer heals only its own
}

// A host outlives the nodes that run on it.
type host[M any] struct {
	node   machine.Node[M] // nil while the host is down
	tracer *tracer.Tracer
	life   int // rises with each crash; what an earlier life does is ignored
}

// New returns a network with no nodes yet.
func New[M any](config Config[M]) *Network[M] {
	n := &Network[M]{config: config, rand: rand.New(rand.NewPCG(config.Seed, 0)), hosts: map[string]*host[M]{}}
	n.Every(1, n.injectFaults)
	return n
}

// Add starts nodes, now. Messages that reach a node before it is added are lost.
func (n *Network[M]) Add(ids ...string) {
	for _, id := range ids {
		h := &host[M]{tracer: n.config.Tracer.Node(id)}
		n.hosts[id] = h
		n.ids = append(n.ids, id)
		n.repeat(n.within(1), tick, func() {
			if h.node != nil {
				h.node.Tick()
			}
		})
		n.Restart(id)
	}
}

// Run goes on until done, which it asks before each tick or delivery, or until
// Now reaches limit. It reports whether it was done.
func (n *Network[M]) Run(limit int, done func() bool) bool {
	for !done() {
		if n.queue.entries[0].due >= instant(limit)*tick {
			return false
		}
		next := heap.Pop(&n.queue).(entry)
		n.now = next.due
		next.do()
	}
	return true
}

// Now returns how many whole ticks have passed.
func (n *Network[M]) Now() int { return int(n.now / tick) }

// Rand returns the run's generator, for the choices of a workload.
func (n *Network[M]) Rand() *rand.Rand { return n.rand }

// Up reports whether the node has been added and is not crashed.
func (n *Network[M]) Up(id string) bool { return n.hosts[id] != nil && n.hosts[id].node != nil }

// After calls do once, that many ticks from now.
func (n *Network[M]) After(ticks int, do func()) { n.schedule(instant(ticks)*tick, do) }

// Every calls do each time that many ticks have passed.
func (n *Network[M]) Every(ticks int, do func()) {
	n.repeat(instant(ticks)*tick, instant(ticks)*tick, do)
}

// Crash stops a node and forgets it. Messages that it sent still arrive.
func (n *Network[M]) Crash(id string) {
	h := n.hosts[id]
	h.node = nil
	h.life++
}

// Restart makes a new node in place of a crashed one. It leaves a live one alone.
func (n *Network[M]) Restart(id string) {
	h := n.hosts[id]
	if h.node != nil {
		return
	}
	life := h.life
	node := n.config.Start(machine.Env[M]{
		ID:     id,
		Tracer: h.tracer,
		Rand:   n.rand,
		Send: func(to string, m M) {
			if h.life == life {
				n.send(id, to, m)
			}
		},
		Crashed: func() bool {
			if h.life == life && n.happens(n.config.Faults.CrashInStep) {
				n.outage(id)
			}
			return h.life != life
		},
	})
	if h.life == life {
		h.node = node
	}
}

// Partition cuts the given nodes off from the rest, in place of any earlier
// partition. With no nodes it heals the network.
func (n *Network[M]) Partition(side ...string) {
	n.cutOff = slices.Clone(side)
	n.cutting++
}

func (n *Network[M]) send(from, to string, m M) {
	hold, drop := 0, false
	if n.config.Steer != nil {
		hold, drop = n.config.Steer(from, to, m)
	}
	if drop || n.happens(n.config.Faults.Loss) {
		return
	}
	clock := n.hosts[from].tracer.Clock()
	deliver := func() {
		if n.Up(to) && slices.Contains(n.cutOff, from) == slices.Contains(n.cutOff, to) {
			n.hosts[to].tracer.Observe(clock)
			n.hosts[to].node.Receive(from, m)
		}
	}
	n.schedule(instant(hold)*tick+n.latency(), deliver)
	if n.happens(n.config.Faults.Duplicate) {
		n.schedule(instant(hold)*tick+n.latency(), deliver)
	}
}
