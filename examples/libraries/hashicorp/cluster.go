// Package hashicorp runs a cluster of github.com/hashicorp/raft under random faults, and logs it for the spec
// HashicorpRaft. Releases before v1.7.0 need the build tag no_prevote.
//
// A seed fixes the faults but not the order of the library's goroutines, so it may not give the same run twice.
package hashicorp

import (
	"io"
	"strconv"
	"sync"
	"time"

	"github.com/hashicorp/raft"

	"github.com/tracecheck/tracecheck/examples/libraries/internal/sim"
	"github.com/tracecheck/tracecheck/tracer"
)

const (
	electionTimeout = time.Second
	runLength       = 30 * time.Second
	fewestVoters    = 2
)

var names = []string{"n1", "n2", "n3", "n4", "n5"}

// workload turns on what no release is known to get right.
type workload struct {
	reads        bool // clients call VerifyLeader
	lateRequests bool // the network carries what a server sends as leader after it has stepped down
}

// options are the library's settings that differ from run to run.
type options struct {
	PreVote, Pipeline bool
	MaxAppendEntries  int
}

type cluster struct {
	workload
	options  options
	world    *sim.World
	network  *sim.Network
	nodes    map[string]*node
	patience time.Duration // how long the transport waits for a reply

	proposed int
	stopping sync.WaitGroup

	mu           sync.Mutex // orders the steps of all nodes, and guards what each has logged
	steps        *tracer.Tracer
	posted, read int // how many messages and reads there have been
}

// run simulates a cluster. It must be called in a synctest bubble.
func run(seed uint64, load workload, trace io.Writer) error {
	w := sim.New(seed)
	c := &cluster{
		workload: load,
		options:  options{w.Chance(0.5), w.Chance(0.5), sim.Pick(w, 1, 64)},
		world:    w,
		network:  sim.NewNetwork(w, names),
		nodes:    map[string]*node{},
		patience: w.Between(electionTimeout/4, 5*electionTimeout),
	}
	var first raft.Configuration
	for i, name := range names[:sim.Pick(w, 3, 4, 5)] {
		server := raft.Server{ID: raft.ServerID(name), Address: raft.ServerAddress(name)}
		if i >= 3 && w.Chance(0.3) {
			server.Suffrage = raft.Nonvoter
		}
		first.Servers = append(first.Servers, server)
	}
	voters, nonvoters := members(first)
	c.steps = tracer.New(trace, tracer.Options{
		Spec:      "HashicorpRaft",
		Constants: map[string]any{"Node": names, "FirstVoters": voters, "FirstNonvoters": nonvoters},
		Meta:      map[string]any{"seed": seed, "options": c.options},
	})
	for _, name := range names {
		c.nodes[name] = newNode(c, name, first)
	}

	w.Repeat(100*time.Millisecond, 2*time.Second, c.atLeaders(c.propose))
	w.Repeat(200*time.Millisecond, 10*time.Second, c.atLeaders(c.changeMembers))
	w.Repeat(2*time.Second, time.Minute, c.atLeaders(func(n *node) { n.raft.LeadershipTransfer() }))
	w.Repeat(time.Second, 30*time.Second, func() { c.nodes[sim.Pick(w, names...)].crash() })
	if c.reads {
		w.Repeat(200*time.Millisecond, 2*time.Second, c.atLeaders((*node).verify))
	}
	w.Run(runLength)

	for _, n := range c.nodes {
		n.stop()
	}
	c.stopping.Wait()
	return c.steps.Close()
}

// atLeaders makes an event that happens at each node that takes itself for the leader.
func (c *cluster) atLeaders(event func(*node)) func() {
	return func() {
		for _, name := range names {
			if n := c.nodes[name]; n.isUp() && n.raft.State() == raft.Leader {
				event(n)
			}
		}
	}
}

func (c *cluster) propose(n *node) {
	c.proposed++
	n.raft.Apply([]byte(strconv.Itoa(c.proposed)), 0)
}

// changeMembers gives up at once if a change is under way, so the voters that it counts are still the latest.
func (c *cluster) changeMembers(n *node) {
	const noWait = time.Nanosecond
	name := sim.Pick(c.world, names...)
	id, address := raft.ServerID(name), raft.ServerAddress(name)
	voters, _ := members(n.raft.GetConfiguration().Configuration())
	switch kind := c.world.IntN(5); {
	case kind < 2 || len(voters) <= fewestVoters:
		n.raft.AddVoter(id, address, 0, noWait)
	case kind == 2:
		n.raft.AddNonvoter(id, address, 0, noWait)
	case kind == 3:
		n.raft.DemoteVoter(id, 0, noWait)
	default:
		n.raft.RemoveServer(id, 0, noWait)
	}
}

func members(config raft.Configuration) (voters, nonvoters []string) {
	for _, server := range config.Servers {
		if server.Suffrage == raft.Voter {
			voters = append(voters, string(server.ID))
		} else {
			nonvoters = append(nonvoters, string(server.ID))
		}
	}
	return voters, nonvoters
}

// must is for errors that only a fault of this package can cause.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
