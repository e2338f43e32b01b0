package hashicorp

import (
	"errors"
	"io"
	"time"

	"github.com/hashicorp/raft"

	"github.com/tracecheck/tracecheck/tracer"
)

// node is the application around one server. Its store survives a crash.
type node struct {
	cluster   *cluster
	name      string
	store     store
	raft      *raft.Raft
	transport *transport

	logged
}

func newNode(c *cluster, name string, first raft.Configuration) *node {
	n := &node{cluster: c, name: name}
	n.steps = c.steps.Node(name)
	n.store = store{raft.NewInmemStore(), n}
	disk := n.store.InmemStore
	must(raft.BootstrapCluster(n.config(), disk, disk, raft.NewInmemSnapshotStore(), newTransport(n), first))
	n.start()
	return n
}

func (n *node) config() *raft.Config {
	config := raft.DefaultConfig()
	config.LocalID = raft.ServerID(n.name)
	config.HeartbeatTimeout, config.ElectionTimeout = electionTimeout, electionTimeout
	config.CommitTimeout = electionTimeout / 4
	config.MaxAppendEntries = n.cluster.options.MaxAppendEntries
	config.ShutdownOnRemove = false
	config.LogOutput, config.LogLevel = io.Discard, "ERROR"
	return config
}

func (n *node) start() {
	n.transport = newTransport(n)
	var offered raft.Transport = n.transport
	if !n.cluster.options.PreVote {
		offered = struct{ raft.Transport }{offered} // the library asks for pre-votes only if its transport can
	}
	n.logged = logged{steps: n.steps, role: raft.Follower, covered: true}
	server, err := raft.NewRaft(n.config(), stateMachine{n}, n.store, n.store, raft.NewInmemSnapshotStore(), offered)
	must(err)
	// A filter runs on the library's own goroutine, at the moment of the change; a channel would be read too late.
	server.RegisterObserver(raft.NewObserver(nil, false, func(o *raft.Observation) bool {
		if role, ok := o.Data.(raft.RaftState); ok && role != raft.Shutdown {
			n.logRole(role)
		}
		return false
	}))
	n.raft, n.covered = server, false
}

func (n *node) isUp() bool { return n.transport.isOpen() }

func (n *node) stop() {
	if n.isUp() {
		n.logging(func() { close(n.transport.closed) })
		stopped := n.raft.Shutdown()
		n.cluster.stopping.Go(func() { must(stopped.Error()) })
	}
}

func (n *node) crash() {
	if n.isUp() {
		n.stop()
		n.cluster.world.After(time.Millisecond+n.cluster.world.Around(time.Second), func() {
			n.start()
			n.steps.Step("Restart", append(n.state(), tracer.Args(n.name))...)
		})
	}
}

// verify does what the library asks of an application before it reads its own state machine.
func (n *node) verify() {
	var read int
	n.logging(func() {
		n.cluster.read++
		read = n.cluster.read
		n.steps.Step("AskRead", tracer.Args(read))
	})
	verified := n.raft.VerifyLeader()
	go func() {
		if verified.Error() == nil {
			n.logging(func() { n.steps.Step("ConfirmRead", tracer.Args(n.name, read)) })
		}
	}()
}

// store is the library's own store in memory, and tells the node of each write.
type store struct {
	*raft.InmemStore
	node *node
}

func (s store) StoreLog(entry *raft.Log) error { return s.StoreLogs([]*raft.Log{entry}) }

func (s store) StoreLogs(entries []*raft.Log) error {
	s.node.logEntries(entries)
	return s.InmemStore.StoreLogs(entries)
}

func (s store) SetUint64(key []byte, value uint64) error {
	if string(key) == "CurrentTerm" {
		s.node.logTerm(value)
	}
	return s.InmemStore.SetUint64(key, value)
}

// ballot returns the stored term, and the vote in that term.
func (s store) ballot() (term uint64, vote string) {
	term, _ = s.GetUint64([]byte("CurrentTerm"))
	if voteTerm, _ := s.GetUint64([]byte("LastVoteTerm")); voteTerm == term {
		candidate, _ := s.Get([]byte("LastVoteCand"))
		vote = string(candidate)
	}
	return term, vote
}

// stateMachine only tells the node what it is given. A run is too short for a snapshot.
type stateMachine struct{ node *node }

func (m stateMachine) Apply(entry *raft.Log) any {
	m.node.noteApplied(entry)
	return nil
}

func (stateMachine) Snapshot() (raft.FSMSnapshot, error) { return nil, errors.ErrUnsupported }
func (stateMachine) Restore(io.ReadCloser) error         { return errors.ErrUnsupported }
