// Package fanin is a small dataflow runtime in which a receiver gets the
// messages of all its senders in the order they were sent.
//
// [Compile] reduces a [Graph] to plain components and direct connections. In a
// run each component has a goroutine, and each output port a channel with one
// message under way at a time.
//
// A sender announces a message to its receivers, takes a number from the run's
// counter, and only then puts the message in its channel. A receiver waits for
// every message that has been announced to it, and delivers the lowest number.
// Whatever is announced later gets a higher one, so no older message can be
// hiding between the counter and a channel. specs/fanin/Handoff.tla has these
// steps, and Fanin.tla what they add up to.
package fanin

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"

	"github.com/tracecheck/tracecheck/impl/internal/faninsched"
	"github.com/tracecheck/tracecheck/tracer"
)

// ErrDeadlock means that no component could go on although work was left. A
// connection holds one message, so a loop with too many in it ends this way.
var ErrDeadlock = errors.New("deadlock")

// A Program is a reduced graph. It may be run many times, also concurrently.
type Program struct {
	nodes []node
	wires []wire
}

// Options say where the effects of a run go.
type Options struct {
	// Output takes the lines of Println components; nil means os.Stdout.
	Output io.Writer
	// Tracer, if set, logs every step. Start it with [Program.Header].
	Tracer *tracer.Tracer
}

// Run runs the program on goroutines until every message has been received and
// every component has returned or waits at its first input. It ends early, with
// the cause, if ctx ends, a component fails or the program deadlocks. Either way
// it leaves no goroutine behind.
func (p *Program) Run(ctx context.Context, o Options) error {
	r := &run{program: p, tracer: o.Tracer, output: cmp.Or[io.Writer](o.Output, os.Stdout)}
	r.scheduler, r.bug = faninsched.For(ctx)
	return r.execute(ctx)
}
