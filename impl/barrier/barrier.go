// Package barrier makes a fixed group of processes start together and exit together.
//
// A file lists the processes, one name and host:port a line; # starts a comment.
// The first is the coordinator. The others may have port 0, for any free port.
//
//	boss    10.0.0.1:7000
//	worker  10.0.0.2:0
//
// Each process calls [Join], works, and calls [Group.Leave]. In between it can
// [Group.Call] the others over net/rpc, and none of them exits. The protocol, which
// specs/barrier states, assumes that no process fails, so give both waits a deadline.
// Connections are neither authenticated nor encrypted.
package barrier

import (
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tracecheck/tracecheck/impl/internal/barriercore"
	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/impl/internal/transport"
	"github.com/tracecheck/tracecheck/tracer"
)

// retryPeriod is how long a process waits for an answer before it asks again.
const retryPeriod = 100 * time.Millisecond

// Options are the optional parts of [Join].
type Options struct {
	// Services are net/rpc receivers by name, for the others to call. A call may
	// come just before Join returns here. The name "Barrier" is taken.
	Services map[string]any
	// TraceFile, if set, is where the process logs its steps for tracecheck.
	TraceFile string
}

// A MissingError says that a wait ended before all processes had arrived.
type MissingError struct {
	Missing []string // who held the barrier up, as far as this process last heard

	to    string
	cause error
}

func (e *MissingError) Error() string {
	return fmt.Sprintf("gave up waiting for %s to %s: %v", strings.Join(e.Missing, ", "), e.to, e.cause)
}

// Unwrap returns why the wait ended, such as context.DeadlineExceeded.
func (e *MissingError) Unwrap() error { return e.cause }

// A Group is this process's place among the others. It is safe for concurrent use.
type Group struct {
	id      string
	members roster.Roster
	links   map[string]*link // one for each member
	tracer  *tracer.Tracer
	changed chan struct{}   // wakes the one goroutine that waits
	life    context.Context // ends with the group
	end     context.CancelCauseFunc
	running sync.WaitGroup
	leaving atomic.Bool

	mu      sync.Mutex
	process *barriercore.Process
	sending int // messages on their way
}

// Join returns once every process in the file at path has called Join and is
// connected to all the others. This process is the one named id. If ctx ends
// first, the error holds a [*MissingError]; after Join, ctx has no effect.
func Join(ctx context.Context, path, id string, o Options) (*Group, error) {
	g, err := open(path, id, o)
	if err != nil {
		return nil, fmt.Errorf("barrier: %w", err)
	}
	if err := g.pass(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("barrier: %s cannot start: %w", id, err), g.Close())
	}
	return g, nil
}

func open(path, id string, o Options) (*Group, error) {
	members, err := roster.Load(path)
	if err != nil {
		return nil, err
	}
	self, err := members.Find(id)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if members[0].AnyPort() && len(members) > 1 {
		return nil, fmt.Errorf("%s: %s is the coordinator, so it needs a fixed port, not 0", path, members[0].ID)
	}
	g := &Group{id: id, members: members, links: map[string]*link{}, changed: make(chan struct{}, 1)}
	for _, m := range members {
		g.links[m.ID] = new(link)
	}
	server, err := newServer(g, o.Services)
	if err != nil {
		return nil, err
	}
	listener, addr, err := listen(self)
	if err != nil {
		return nil, err
	}
	if o.TraceFile != "" {
		t, err := tracer.Create(o.TraceFile, barriercore.Header(members.IDs()))
		if err != nil {
			return nil, errors.Join(err, listener.Close())
		}
		g.tracer = t.Node(id)
	}
	g.life, g.end = context.WithCancelCause(context.Background())
	env := machine.Env[barriercore.Message]{ID: id, Tracer: g.tracer, Send: g.send}
	g.process = barriercore.New(env, members.IDs(), addr, bug.Switch{})
	g.running.Go(func() { transport.Serve(g.life, listener, func(conn net.Conn) { server.ServeConn(conn) }) })
	g.step(g.process.Tick)
	return g, nil
}

// IDs returns the names of all processes, the coordinator first.
func (g *Group) IDs() []string { return g.members.IDs() }

// Call calls "Service.Method" of the process id, as [net/rpc.Client.Call] does. If
// ctx ends first the call may still run, so leave args and reply alone.
func (g *Group) Call(ctx context.Context, id, method string, args, reply any) error {
	if _, err := g.members.Find(id); err != nil {
		return fmt.Errorf("barrier: %w", err)
	}
	if err := encodable(args); err != nil {
		return fmt.Errorf("barrier: %s of %s: %w", method, id, err)
	}
	done := make(chan error, 1)
	go func() { done <- g.call(id, method, args, reply) }()
	var err error
	select {
	case err = <-done:
	case <-ctx.Done():
		err = context.Cause(ctx)
	}
	if err != nil {
		return fmt.Errorf("barrier: %s of %s: %w", method, id, err)
	}
	return nil
}

// Leave returns once every process has called Leave, and serves their calls until
// then. If ctx ends first, the error holds a [*MissingError]. Either way it
// closes the group.
func (g *Group) Leave(ctx context.Context) error {
	if g.leaving.Swap(true) {
		return fmt.Errorf("barrier: %s has left already: %w", g.id, net.ErrClosed)
	}
	g.step(g.process.FinishWork)
	err := g.pass(ctx)
	if err == nil {
		// The others may still need the START that this process is sending.
		err = g.await(ctx, func() bool { return g.sending == 0 })
	}
	if err != nil {
		return errors.Join(fmt.Errorf("barrier: %s cannot leave: %w", g.id, err), g.Close())
	}
	g.step(g.process.Exit)
	return g.Close()
}

// Close abandons the group without waiting for the others, and returns once
// the calls that it is serving have. It is harmless after Leave.
func (g *Group) Close() error {
	g.mu.Lock()
	g.end(net.ErrClosed) // under the lock, so that no step starts a send from here on
	g.mu.Unlock()
	for _, l := range g.links {
		l.close()
	}
	g.running.Wait()
	return g.tracer.Close()
}

// pass waits until the process is through its round.
func (g *Group) pass(ctx context.Context) error {
	err := g.await(ctx, g.process.Passed)
	if err == nil || g.life.Err() != nil {
		return err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	wait := g.process.Wait()
	return &MissingError{Missing: slices.Clone(wait.Missing), to: wait.To, cause: err}
}

// await keeps time for the process until done, which it asks under the lock.
func (g *Group) await(ctx context.Context, done func() bool) error {
	retry := time.NewTicker(retryPeriod)
	defer retry.Stop()
	for g.life.Err() == nil {
		g.mu.Lock()
		finished, idle := done(), g.sending == 0
		g.mu.Unlock()
		if finished {
			return nil
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-g.life.Done():
		case <-g.changed:
		case <-retry.C:
			if idle { // or repeats would pile up behind a process that hangs
				g.step(g.process.Tick)
			}
		}
	}
	return context.Cause(g.life)
}

// step runs do, which may use the process, unless the group has ended.
func (g *Group) step(do func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.life.Err() == nil {
		do()
	}
	select {
	case g.changed <- struct{}{}:
	default:
	}
}
