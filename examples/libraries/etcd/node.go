//go:build with_tla

package etcd

import (
	"encoding/json"
	"errors"
	"io"
	"log"
	"time"

	"go.etcd.io/raft/v3"
	pb "go.etcd.io/raft/v3/raftpb"
)

// node is the application around one RawNode. After each input it handles all that is ready.
type node struct {
	cluster *cluster
	id      uint64
	raft    *raft.RawNode // nil while the node is down

	storage *raft.MemoryStorage
	synced  hardState // the last that had to be synced; a crash may lose later ones
	applied uint64
	members *pb.ConfState // after the applied entries

	logging
}

func newNode(c *cluster, id uint64, voters []uint64) *node {
	n := &node{cluster: c, id: id, storage: raft.NewMemoryStorage(), synced: hardState{Term: 1, Commit: 1}}
	n.steps = c.steps.Node(name(id))
	must(call(n.storage.Append, []entry{{Term: 1, Index: 1}}))
	must(call(n.storage.SetHardState, n.synced))
	n.applied, n.members = 1, &pb.ConfState{Voters: voters}
	n.compact()
	n.start()

	period := tick + c.world.Around(tick/10)
	var onTick func()
	onTick = func() {
		n.ifUp(func() { n.raft.Tick() })
		c.world.After(period, onTick)
	}
	c.world.After(period, onTick)
	return n
}

func (n *node) start() {
	options := n.cluster.options
	var err error
	n.raft, err = raft.NewRawNode(&raft.Config{
		ID:                n.id,
		ElectionTick:      10,
		HeartbeatTick:     3,
		Storage:           n.storage,
		MaxInflightMsgs:   4,
		MaxSizePerMsg:     options.MaxSizePerMsg,
		PreVote:           options.PreVote,
		CheckQuorum:       options.CheckQuorum,
		StepDownOnRemoval: options.StepDownOnRemoval,
		Logger:            &raft.DefaultLogger{Logger: log.New(io.Discard, "", 0)},
		TraceLogger:       &n.logging,
	})
	must(err)
	n.loadSnapshot()
	n.logStart()
}

func (n *node) crash() {
	n.raft = nil
	if n.cluster.world.Chance(0.5) {
		must(call(n.storage.SetHardState, n.synced))
	}
	n.cluster.world.After(n.cluster.world.Around(time.Second), func() {
		n.start()
		n.handleAllReady()
	})
}

// ifUp gives the library an input, and handles what comes of it.
func (n *node) ifUp(input func()) {
	if n.raft != nil {
		input()
		n.handleAllReady()
	}
}

func (n *node) receive(wire json.RawMessage, logged *loggedMessage) {
	if err := call(n.raft.Step, wire); errors.Is(err, raft.ErrStepPeerNotFound) {
		return
	}
	n.logReceive(logged)
	n.handleReady() // even if nothing is ready, so that the trace shows that nothing changed
}

func (n *node) handleAllReady() {
	for n.raft != nil && n.raft.HasReady() {
		n.handleReady()
	}
}

func (n *node) handleReady() {
	ready := n.raft.Ready()
	n.logReady(convert[[]entry](ready.Entries))

	if !raft.IsEmptySnap(ready.Snapshot) {
		must(n.storage.ApplySnapshot(ready.Snapshot))
		n.loadSnapshot()
	}
	must(n.storage.Append(ready.Entries))
	if !raft.IsEmptyHardState(ready.HardState) {
		must(n.storage.SetHardState(ready.HardState))
	}
	if ready.MustSync || !raft.IsEmptySnap(ready.Snapshot) {
		n.sync()
	}

	for _, m := range ready.Messages {
		n.cluster.send(n, m)
	}
	for _, answer := range ready.ReadStates {
		n.logReadState(answer)
		n.cluster.answered[number(answer.RequestCtx)-1] = true
	}
	for _, e := range convert[[]entry](ready.CommittedEntries) {
		n.apply(e)
	}
	n.raft.Advance(ready)
}

func (n *node) apply(e entry) {
	n.applied = e.Index
	n.logApply(e)
	if e.Type == pb.EntryConfChangeV2 && n.leavesEnoughVoters(e.confChange()) {
		n.members = n.raft.ApplyConfChange(e.confChange())
	}
}

// leavesEnoughVoters is the application's veto on a change. All nodes decide alike, as they have applied the same entries.
func (n *node) leavesEnoughVoters(change *pb.ConfChangeV2) bool {
	voters := map[uint64]bool{}
	for _, id := range n.members.Voters {
		voters[id] = true
	}
	for _, c := range convert[confChange](change).Changes {
		if c.Type == pb.ConfChangeAddNode {
			voters[c.Node] = true
		} else {
			delete(voters, c.Node)
		}
	}
	return len(voters) >= n.cluster.fewestVoters
}

func (n *node) sync() {
	state, _, err := n.storage.InitialState()
	must(err)
	n.synced = convert[hardState](state)
}

// compact replaces the applied entries with a snapshot.
func (n *node) compact() {
	if _, err := n.storage.CreateSnapshot(n.applied, n.members, nil); !errors.Is(err, raft.ErrSnapOutOfDate) {
		must(err)
		must(n.storage.Compact(n.applied))
		n.sync()
	}
}

func (n *node) loadSnapshot() {
	first, err := n.storage.FirstIndex()
	must(err)
	_, members, err := n.storage.InitialState()
	must(err)
	n.applied, n.members = first-1, convert[*pb.ConfState](members)
}

// giveUpSnapshot lets the leader go on if a snapshot was lost. It changes nothing if the follower has answered.
func (n *node) giveUpSnapshot(to uint64) { n.raft.ReportSnapshot(to, raft.SnapshotFailure) }
