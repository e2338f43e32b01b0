package fanin

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/tracer"
)

// A scheduler runs threads: as goroutines, or in turns that a seed decides.
type scheduler interface {
	newThread() thread
	// settle returns when every thread sleeps or has returned, or when ctx ends.
	settle(ctx context.Context)
	// join returns when every thread has. Their context must have ended.
	join()
}

type thread interface {
	start(body func())
	// pause marks a point where other threads may get ahead of this one.
	pause()
	// sleep waits for a wake, unless one came since the last sleep. It fails if ctx ends.
	sleep(ctx context.Context) error
	// wake is for other threads to call, after changing what this one may wait for.
	wake()
}

// A run is the state that the nodes of a running program share.
type run struct {
	program *Program
	tracer  *tracer.Tracer
	nodes   []*Ports
	links   []*link

	numbering sync.Mutex // held over counting and logging a send, if there is a tracer
	counter   atomic.Int64

	printing sync.Mutex // held over writing and logging a line
	output   io.Writer

	bug   bug.Switch
	clock func() int64 // used only by the bug coarse-clock
}

func newRun(p *Program, o Options, planted bug.Switch) *run {
	return &run{program: p, tracer: o.Tracer, output: cmp.Or[io.Writer](o.Output, os.Stdout), bug: planted}
}

func (r *run) execute(ctx context.Context, s scheduler) error {
	ctx, stop := context.WithCancelCause(ctx)
	r.build(ctx, s)
	if r.bug.On(goroutinePerConnection) {
		r.startCarriers(ctx, s)
	}
	for _, p := range r.nodes {
		p.thread.start(func() {
			if err := p.body(ctx, p); err != nil {
				stop(fmt.Errorf("%s: %w", p.name, err))
			}
		})
	}
	s.settle(ctx)
	err := context.Cause(ctx)
	stop(nil)
	s.join()
	if err != nil {
		return err
	}
	// The spec allows this step only if no work is left, so it judges a deadlock too.
	r.tracer.Step("Finish")
	return r.deadlock()
}

func (r *run) build(ctx context.Context, s scheduler) {
	byName := map[string]*Ports{}
	for _, n := range r.program.nodes {
		p := &Ports{node: n, run: r, ctx: ctx, thread: s.newThread(), in: map[string]*input{}, out: map[string]*output{}}
		for _, name := range n.inputs {
			p.in[name] = &input{port: port{n.name, name, true}}
		}
		for _, name := range n.outputs {
			p.out[name] = &output{port: port{n.name, name, false}}
		}
		byName[n.name] = p
		r.nodes = append(r.nodes, p)
	}
	for _, w := range r.program.wires {
		from, to := byName[w.from.owner], byName[w.to.owner]
		l := &link{from: from.out[w.from.name], to: to.in[w.to.name], sender: from.thread, receiver: to.thread}
		l.from.links = append(l.from.links, l)
		l.to.links = append(l.to.links, l)
		r.links = append(r.links, l)
	}
	for _, p := range r.nodes {
		for _, out := range p.out {
			out.copies = make(chan message, len(out.links))
		}
	}
}

// deadlock names the work that was left when nothing could run, if there is any.
func (r *run) deadlock() error {
	var left []string
	for _, p := range r.nodes {
		switch at := p.waiting; {
		case at == nil:
		case !at.input:
			left = append(left, fmt.Sprintf("%s waits to send", at))
		case at.name != p.inputs[0]:
			left = append(left, fmt.Sprintf("%s waits to receive", at))
		}
		for _, name := range p.inputs {
			if in := p.in[name]; in.hasUnread() {
				left = append(left, fmt.Sprintf("%s has an unread message", in))
			}
		}
	}
	if left == nil {
		return nil
	}
	return fmt.Errorf("%w: %s", ErrDeadlock, strings.Join(left, ", "))
}
