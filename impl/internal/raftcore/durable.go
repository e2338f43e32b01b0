package raftcore

import (
	"slices"

	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/impl/internal/raftcore/kv"
	"github.com/tracecheck/tracecheck/tracer"
)

// State is what survives a crash.
type State struct {
	Term int
	Vote string
	Log  []Entry
}

// A Disk outlives the node that writes to it.
type Disk interface {
	// Save makes state durable, wholly or not at all. The first kept entries of
	// its log are there already.
	Save(state State, kept int) error
}

// Start makes a follower from what was found on d, and takes over its log.
// The first start is a restart from an empty disk.
func Start(s Settings, env machine.Env[Message], d Disk, found State) *Node {
	n := &Node{
		Settings: s,
		Env:      env,
		peers:    slices.DeleteFunc(slices.Clone(s.members), func(id string) bool { return id == env.ID }),
		disk:     d,
		term:     found.Term,
		vote:     found.Vote,
		log:      raftLog{entries: found.Log, kept: len(found.Log)},
		role:     follower,
		values:   kv.New(),
	}
	if n.bug.On(voteForgotten) {
		n.vote = ""
	}
	n.resetElectionTimer()
	n.Tracer.Step("Restart", n.state(tracer.Args(n.ID), n.saved())...)
	return n
}

// Flush lets the steps since the last flush take effect. After an error the node
// must not be used again.
func (n *Node) Flush() error {
	if n.role == leader {
		n.replicate()
	}
	changed, posted := n.unsaved || n.log.kept < n.log.len(), len(n.outbox) > 0
	if n.bug.On(sendBeforeSave) {
		n.sendOutbox()
	}
	if changed {
		if n.Crashed() {
			return nil
		}
		if err := n.disk.Save(State{Term: n.term, Vote: n.vote, Log: n.log.entries}, n.log.kept); err != nil {
			return err
		}
		n.unsaved, n.log.kept = false, n.log.len()
		if n.Crashed() {
			return nil
		}
	}
	if changed || posted {
		n.Tracer.Step("Flush", n.state(tracer.Args(n.ID), n.saved())...)
		n.sendOutbox()
	}
	if n.role == leader {
		n.advanceCommit()
	}
	n.applyCommitted()
	return nil
}

func (n *Node) sendOutbox() {
	for _, m := range n.outbox {
		n.Send(m.To, m)
	}
	n.outbox = nil
}
