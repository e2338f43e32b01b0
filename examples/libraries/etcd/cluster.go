//go:build with_tla

// Package etcd runs a cluster of go.etcd.io/raft under random faults, and logs it for the spec EtcdRaft.
// It needs the build tag with_tla, which turns on the library's trace hook.
package etcd

import (
	"encoding/json"
	"io"
	"strconv"
	"time"

	pb "go.etcd.io/raft/v3/raftpb"

	"github.com/tracecheck/tracecheck/examples/libraries/internal/sim"
	"github.com/tracecheck/tracecheck/tracer"
)

const (
	clusterSize = 5
	tick        = 100 * time.Millisecond
	runLength   = 20 * time.Second
)

type cluster struct {
	world   *sim.World
	network *sim.Network
	steps   *tracer.Tracer
	nodes   []*node // nodes[i] has the id i+1
	options options

	fewestVoters int
	duplication  float64       // the chance that a message is sent twice
	patience     time.Duration // how long a client waits before it asks for a read again

	sent, proposed int
	answered       []bool // for each read; its number, from 1, is its context
}

// options are the library's settings that differ from run to run.
type options struct {
	PreVote, CheckQuorum, StepDownOnRemoval bool
	MaxSizePerMsg                           uint64
}

// run simulates a cluster that never has fewer voters than given. It must be called in a synctest bubble.
func run(seed uint64, fewestVoters int, trace io.Writer) error {
	w := sim.New(seed)
	c := &cluster{
		world:        w,
		options:      options{w.Chance(0.5), w.Chance(0.5), w.Chance(0.5), sim.Pick[uint64](w, 1, 1<<20)},
		fewestVoters: fewestVoters,
		duplication:  sim.Pick(w, 0, 0.05),
		patience:     w.Between(tick, 20*tick),
	}
	var ids []uint64
	for i := range uint64(clusterSize) {
		ids = append(ids, i+1)
	}
	voters := ids[:sim.Pick(w, 3, 3, 4, 5)]
	c.network = sim.NewNetwork(w, names(ids))
	c.steps = tracer.New(trace, tracer.Options{
		Spec:      "EtcdRaft",
		Constants: map[string]any{"Node": names(ids), "FirstVoters": names(voters), "FewestVoters": fewestVoters, "CheckQuorum": c.options.CheckQuorum},
		Meta:      map[string]any{"seed": seed, "options": c.options},
	})
	for _, id := range ids {
		c.nodes = append(c.nodes, newNode(c, id, voters))
	}

	w.Repeat(200*time.Millisecond, 2*time.Second, c.atAnyNode(c.propose))
	w.Repeat(100*time.Millisecond, 2*time.Second, c.atAnyNode(c.read))
	w.Repeat(500*time.Millisecond, 30*time.Second, c.atAnyNode(c.changeMembers))
	w.Repeat(time.Second, 30*time.Second, c.atAnyNode(c.transferLeadership))
	w.Repeat(500*time.Millisecond, 30*time.Second, c.atAnyNode((*node).compact))
	w.Repeat(time.Second, 30*time.Second, c.atAnyNode((*node).crash))
	w.Run(runLength)
	return c.steps.Close()
}

// atAnyNode makes an event that happens at a random node, if that is up.
func (c *cluster) atAnyNode(event func(*node)) func() {
	return func() {
		n := sim.Pick(c.world, c.nodes...)
		n.ifUp(func() { event(n) })
	}
}

func (c *cluster) propose(n *node) {
	c.proposed++
	_ = n.raft.Propose([]byte(strconv.Itoa(c.proposed))) // a dropped proposal is one more lost message
}

// read asks for a read index until it gets one: ReadIndex says that retries are the caller's job.
func (c *cluster) read(n *node) {
	c.answered = append(c.answered, false)
	read := len(c.answered)
	n.steps.Step("AskRead", tracer.Args(read))

	var ask func(triesLeft int)
	ask = func(triesLeft int) {
		if triesLeft > 0 && !c.answered[read-1] {
			n.ifUp(func() { n.raft.ReadIndex([]byte(strconv.Itoa(read))) })
			c.world.After(c.patience, func() { ask(triesLeft - 1) })
		}
	}
	ask(4)
}

func (c *cluster) changeMembers(n *node) {
	var change confChange
	voters := n.raft.Status().Config.Voters
	if len(voters[1]) == 0 { // otherwise the empty change leaves the joint configuration
		change.Transition = sim.Pick(c.world, pb.ConfChangeTransitionAuto, pb.ConfChangeTransitionAuto, pb.ConfChangeTransitionJointExplicit)
		for _, i := range c.world.Perm(clusterSize)[:sim.Pick(c.world, 1, 1, 2)] {
			kind := sim.Pick(c.world, pb.ConfChangeAddNode, pb.ConfChangeAddNode, pb.ConfChangeAddLearnerNode, pb.ConfChangeRemoveNode)
			change.Changes = append(change.Changes, memberChange{kind, c.nodes[i].id})
		}
	}
	_ = n.raft.ProposeConfChange(convert[*pb.ConfChangeV2](change))
}

func (c *cluster) transferLeadership(n *node) {
	n.raft.TransferLeader(sim.Pick(c.world, c.nodes...).id)
}

// send logs one of the library's messages, and puts it on the network.
func (c *cluster) send(from *node, original any) {
	wire := convert[json.RawMessage](original)
	m := convert[message](wire)
	logged := from.logSend(m)

	to := c.nodes[m.To-1]
	arrive := func() { to.ifUp(func() { to.receive(wire, logged) }) }
	c.network.Send(name(m.From), name(m.To), arrive)
	if c.world.Chance(c.duplication) {
		c.network.Send(name(m.From), name(m.To), arrive)
	}
	if m.Type == pb.MsgSnap {
		c.world.After(c.world.Around(time.Second), func() { from.ifUp(func() { from.giveUpSnapshot(m.To) }) })
	}
}
