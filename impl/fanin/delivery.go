package fanin

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/impl/internal/faninsched"
	"github.com/tracecheck/tracecheck/tracer"
)

type message struct {
	Number int64
	Value  any
	Rank   int64 `trace:"-"` // a receiver delivers the lowest first
}

type output struct {
	port
	links  []*link
	copies chan message // has room for one message, in a copy for each link
}

type input struct {
	port
	links []*link
	// carried is used only by the bug goroutine-per-connection.
	carried chan *link
}

// A link is a wire during a run.
type link struct {
	from             *output
	to               *input
	sender, receiver faninsched.Thread

	// announced is set from before a message has its number until it is delivered.
	announced atomic.Bool
	// held is the copy that the receiver has fetched and not yet delivered.
	held *message
}

// Ports are one node's ends of its connections. Only the goroutine that was given
// them may use them.
type Ports struct {
	node
	run     *run
	ctx     context.Context
	thread  faninsched.Thread
	in      map[string]*input
	out     map[string]*output
	waiting *port // the port of the call that has not succeeded yet
}

// Send gives value to every input that the output is connected to, once all have
// received the output's last message. They share the value, so nobody may change it.
func (p *Ports) Send(output string, value any) error {
	out := p.out[output]
	if out == nil {
		return fmt.Errorf("unknown port %q; the outputs are %q", output, p.outputs)
	}
	p.waiting = &out.port
	links, err := p.awaitRoom(out)
	if err != nil {
		return err
	}
	// From here on receivers may wait for this sender, so it must not wait for them.
	for _, l := range links {
		p.thread.Pause()
		l.announced.Store(true)
	}
	p.thread.Pause()
	m := p.run.number(out, value)
	for range links {
		p.thread.Pause()
		out.copies <- m
	}
	for _, l := range links {
		l.receiver.Wake()
	}
	p.waiting = nil
	return nil
}

// awaitRoom returns the output's links when none has a message under way.
func (p *Ports) awaitRoom(out *output) ([]*link, error) {
	links := out.links
	for i, l := range out.links {
		for l.announced.Load() {
			if err := p.thread.Sleep(p.ctx); err != nil {
				return nil, err
			}
			if i > 0 && p.run.bug.On(faninsched.FanOutDrop) {
				links = out.links[:i]
			}
		}
	}
	return links, p.ctx.Err()
}

func (r *run) number(out *output, value any) message {
	// Without the lock, two senders could log in another order than they counted.
	if r.tracer != nil {
		r.numbering.Lock()
		defer r.numbering.Unlock()
	}
	n := r.counter.Add(1)
	m := message{Number: n, Value: value, Rank: n}
	if r.bug.On(faninsched.CoarseClock) {
		m.Rank = r.scheduler.CoarseTime()
	}
	r.tracer.Step("Send", tracer.Args(out.pair(), m))
	return m
}

// Receive waits for a message on the input, and returns the value that was sent
// first among all its senders.
func (p *Ports) Receive(input string) (any, error) {
	in := p.in[input]
	if in == nil {
		return nil, fmt.Errorf("unknown port %q; the inputs are %q", input, p.inputs)
	}
	p.waiting = &in.port
	choose := p.awaitOldest
	if p.run.bug.On(faninsched.GoroutinePerConnection) {
		choose = p.awaitCarried
	}
	l, err := choose(in)
	if err != nil {
		return nil, err
	}
	m := *l.held
	p.thread.Pause()
	// Logged before the link is free, or the sender's next line could come first.
	p.run.tracer.Step("Receive", tracer.Args([2][2]string{l.from.pair(), in.pair()}, m))
	p.waiting = nil
	if p.run.bug.On(faninsched.FanOutDouble) && len(l.from.copies) > 0 {
		return m.Value, nil
	}
	l.held = nil
	l.announced.Store(false)
	l.sender.Wake()
	return m.Value, nil
}

// awaitOldest returns the link that holds the input's oldest message.
func (p *Ports) awaitOldest(in *input) (*link, error) {
	for {
		news, err := p.fetchAnnounced(in)
		if err != nil {
			return nil, err
		}
		// A link that was quiet earlier in this pass may since have announced
		// something older than the news, so only a pass without any counts.
		if news {
			continue
		}
		if l := oldest(in.links); l != nil {
			return l, nil
		}
		if err := p.thread.Sleep(p.ctx); err != nil {
			return nil, err
		}
	}
}

// fetchAnnounced looks at each link once, and reports whether it fetched anything.
func (p *Ports) fetchAnnounced(in *input) (news bool, err error) {
	for _, l := range in.links {
		p.thread.Pause()
		if l.held != nil || !l.announced.Load() {
			continue
		}
		if p.run.bug.On(faninsched.SortVisibleOnly) && len(l.from.copies) == 0 {
			continue
		}
		m, err := await(p.ctx, p.thread, l.from.copies)
		if err != nil {
			return false, err
		}
		l.held, news = &m, true
	}
	return news, p.ctx.Err()
}

func oldest(links []*link) (first *link) {
	for _, l := range links {
		if l.held != nil && (first == nil || l.held.Rank < first.held.Rank) {
			first = l
		}
	}
	return first
}

// await receives from c. It sleeps rather than blocks, so that the scheduler
// knows when nothing can run.
func await[T any](ctx context.Context, t faninsched.Thread, c <-chan T) (value T, err error) {
	for ; err == nil; err = t.Sleep(ctx) {
		select {
		case value = <-c:
			return value, nil
		default:
		}
	}
	return value, err
}

func (p *Ports) println(value any) error {
	p.thread.Pause()
	r := p.run
	r.printing.Lock()
	defer r.printing.Unlock()
	if _, err := fmt.Fprintln(r.output, value); err != nil {
		return err
	}
	r.tracer.Step("Write", tracer.Args(p.name, value))
	return nil
}

func (in *input) hasUnread() bool {
	return slices.ContainsFunc(in.links, func(l *link) bool { return l.announced.Load() })
}
