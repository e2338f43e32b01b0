package fanin

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/impl/internal/faninsched"
	"github.com/tracecheck/tracecheck/tracer"
)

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

	scheduler faninsched.Scheduler
	bug       bug.Switch
}

func (r *run) execute(ctx context.Context) error {
	ctx, stop := context.WithCancelCause(ctx)
	r.build(ctx)
	if r.bug.On(faninsched.GoroutinePerConnection) {
		r.startCarriers(ctx)
	}
	for _, p := range r.nodes {
		p.thread.Start(func() {
			if err := p.body(ctx, p); err != nil {
				stop(fmt.Errorf("%s: %w", p.name, err))
			}
		})
	}
	hung := r.scheduler.Settle(ctx)
	err := cmp.Or(context.Cause(ctx), hung)
	stop(nil)
	r.scheduler.Join()
	if err != nil {
		return err
	}
	// The spec allows this step only if no work is left, so it judges a deadlock too.
	r.tracer.Step("Finish")
	return r.deadlock()
}

func (r *run) build(ctx context.Context) {
	byName := map[string]*Ports{}
	for _, n := range r.program.nodes {
		p := &Ports{node: n, run: r, ctx: ctx, thread: r.scheduler.NewThread(), in: map[string]*input{}, out: map[string]*output{}}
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
