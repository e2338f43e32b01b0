package raft

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/impl/internal/raftcore"
	"github.com/tracecheck/tracecheck/impl/internal/transport"
	"github.com/tracecheck/tracecheck/impl/raft/internal/store"
	"github.com/tracecheck/tracecheck/tracer"
)

// A Server is one member of a cluster, which holds its data folder and its port.
type Server struct {
	settings raftcore.Settings
	store    *store.Store
	found    raftcore.State
	endpoint transport.Endpoint[raftcore.Message]
	ran      atomic.Bool
}

// Open takes the data folder dir, which it makes if need be, and the port of the
// member id. A folder that is damaged, in use or another node's is an error, and
// is left as it is.
func (c *Cluster) Open(id, dir string) (*Server, error) {
	if _, err := c.roster.Find(id); err != nil {
		return nil, err
	}
	s := &Server{settings: c.settings}
	var err error
	if s.store, s.found, err = store.Open(dir, store.Identity{ID: id, Members: c.settings.Members()}); err != nil {
		return nil, err
	}
	if s.endpoint, err = c.listen(id); err != nil {
		return nil, errors.Join(err, s.store.Close())
	}
	return s, nil
}

// Run serves until ctx ends or the disk fails, and logs its steps to t, which
// may be nil. A trace must reach back to the folder's first use, so open it with
// [tracer.Reopen]. A Server runs only once.
func (s *Server) Run(ctx context.Context, t *tracer.Tracer) error {
	if s.ran.Swap(true) {
		return errors.New("the server has run already; close it and open it again")
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	t = t.Node(s.endpoint.ID())
	live := &liveNode{
		node:  raftcore.Start(s.settings, transport.Env(s.endpoint, t), s.store, s.found),
		inbox: s.endpoint.Inbox(),
		stop:  stop,
	}
	transport.Run(ctx, s.endpoint, t, live, tickPeriod)
	return live.err
}

// Close releases the folder and the port. Call it after Run has returned.
func (s *Server) Close() error { return errors.Join(s.endpoint.Close(), s.store.Close()) }

// A liveNode flushes on each tick and when no message waits, so that one write
// to the disk serves all the messages that arrived during the last.
type liveNode struct {
	node  *raftcore.Node
	inbox <-chan transport.Envelope[raftcore.Message]
	stop  func()
	err   error
}

func (l *liveNode) Tick() {
	l.node.Tick()
	l.flush()
}

func (l *liveNode) Receive(_ string, m raftcore.Message) {
	l.node.Receive(m)
	if len(l.inbox) == 0 {
		l.flush()
	}
}

func (l *liveNode) flush() {
	if l.err = l.node.Flush(); l.err != nil {
		l.stop()
	}
}
