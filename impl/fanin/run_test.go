package fanin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/impl/internal/faninsched"
	"github.com/tracecheck/tracecheck/tracer"
)

type runner func(context.Context, *Program, Options) error

// onBothSchedulers runs test in a bubble, which fails if a goroutine is left in it.
// Each simulated run takes the next seed.
func onBothSchedulers(t *testing.T, test func(*testing.T, runner)) {
	var seed uint64
	for name, run := range map[string]runner{
		"goroutines": func(ctx context.Context, p *Program, o Options) error { return p.Run(ctx, o) },
		"simulated": func(ctx context.Context, p *Program, o Options) error {
			seed++
			return p.Run(faninsched.Simulated(ctx, seed, bug.Switch{}), o)
		},
	} {
		t.Run(name, func(t *testing.T) { synctest.Test(t, func(t *testing.T) { test(t, run) }) })
	}
}

// through sends values to c's "in", and prints what comes from its output.
func through(c Component, output string, values ...any) *Graph {
	return graph(nodes{"source": Emit(values...), "c": c, "print": Println()}, "source.out", "c.in", "c."+output, "print.in")
}

func loop() *Graph {
	return composite(nodes{"count": Countdown()}, "in", "count.in", "count.again", "count.in", "count.out", "out")
}

func TestComponents(t *testing.T) {
	onBothSchedulers(t, func(t *testing.T, run runner) {
		for want, g := range map[string]*Graph{
			"1\nb\n":            through(Pass(), "out", 1, "b"),
			"true\ntrue\n":      through(If(), "then", true, false, true),
			"false\n":           through(If(), "else", true, false, true),
			"held\nheld\n":      through(Lock("held"), "out", 1, nil),
			"1\n2\nx\n":         through(Iterate(), "item", []int{1, 2}, []int(nil), []string{"x"}),
			"4\n0\n":            through(Countdown(), "again", 5, 0, 1),
			"0\n":               through(loop(), "out", 9),
			"7\n8\n[7 8]\n":     through(For(Println()), "out", []int{7, 8}),
			"[]\n[[3] [2 2]]\n": through(For(For(loop())), "out", [][]int{}, [][]int{{3}, {2, 2}}),
		} {
			var printed strings.Builder
			require.NoError(t, run(t.Context(), compile(t, g), Options{Output: &printed}))
			assert.Equal(t, want, printed.String())
		}
	})
}

// relay is a ring of senders. Each sends the next integer to two receivers and only
// then lets its neighbour go, so the send order is known without a trace.
func relay(senders, count int, got *[2][]int) *Graph {
	g := graph(nodes{"start": Emit(0)}, "start.out", "s0.in")
	sender := reacting("", []string{"data", "turn"}, func(ports *Ports, value any) error {
		if value == count {
			return nil
		}
		return errors.Join(ports.Send("data", value), ports.Send("turn", value.(int)+1))
	})
	for i := range senders {
		name := fmt.Sprint("s", i)
		g.Nodes[name] = sender
		g.Connections = append(g.Connections, Connection{name + ".turn", fmt.Sprintf("s%d.in", (i+1)%senders)},
			Connection{name + ".data", "r0.in"}, Connection{name + ".data", "r1.in"})
	}
	for i := range got {
		g.Nodes[fmt.Sprint("r", i)] = reacting("", nil, func(_ *Ports, value any) error {
			got[i] = append(got[i], value.(int))
			return nil
		})
	}
	return g
}

func TestReceiversSeeSendOrderWithoutATracer(t *testing.T) {
	want := make([]int, 200)
	for i := range want {
		want[i] = i
	}
	onBothSchedulers(t, func(t *testing.T, run runner) {
		for senders := 1; senders <= 12; senders++ {
			var got [2][]int
			require.NoError(t, run(t.Context(), compile(t, relay(senders, len(want), &got)), Options{}))
			require.Equal(t, [2][]int{want, want}, got)
		}
	})
}

type failingWriter struct{}

func (failingWriter) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestFailuresNameTheNode(t *testing.T) {
	calling := func(call func(*Ports) error) Component {
		return Func([]string{"in"}, []string{"out"}, func(_ context.Context, p *Ports) error { return call(p) })
	}
	sendsAmiss := calling(func(p *Ports) error { return p.Send("in", 1) })
	receivesAmiss := calling(func(p *Ports) error { _, err := p.Receive("out"); return err })
	onBothSchedulers(t, func(t *testing.T, run runner) {
		for want, g := range map[string]*Graph{
			"c: got [1] ([]int), but needs a bool":          through(If(), "then", []int{1}),
			"c: got x (string), but needs an int":           through(Countdown(), "out", "x"),
			"c/items: got <nil> (<nil>), but needs a slice": through(For(Pass()), "out", nil),
			`c: unknown port "in"; the outputs are ["out"]`: through(sendsAmiss, "out"),
			`c: unknown port "out"; the inputs are ["in"]`:  through(receivesAmiss, "out"),
			"print: " + io.ErrClosedPipe.Error():            through(Pass(), "out", 1, 2, 3, 4, 5),
		} {
			assert.EqualError(t, run(t.Context(), compile(t, g), Options{Output: failingWriter{}}), want)
		}
	})
}

func TestDeadlockNamesWhatIsLeft(t *testing.T) {
	onlyTrue := composite(nodes{"if": If()}, "in", "if.in", "if.then", "out")
	leaves := Func([]string{"in"}, []string{"out"}, func(context.Context, *Ports) error { return nil })
	overfull := composite(nodes{"each": Iterate()}, "in", "each.in", "each.item", "each.in", "each.item", "out")
	onBothSchedulers(t, func(t *testing.T, run runner) {
		for want, g := range map[string]*Graph{
			"deadlock: c/items.next waits to receive":                              through(For(onlyTrue), "out", []bool{true, false}),
			"deadlock: c.in has an unread message, source.out waits to send":       through(leaves, "out", 1, 2),
			"deadlock: c/each.item waits to send, c/each.in has an unread message": through(overfull, "out", [][]int{{}, {}}),
		} {
			err := run(t.Context(), compile(t, g), Options{Output: io.Discard})
			assert.ErrorIs(t, err, ErrDeadlock)
			assert.EqualError(t, err, want)
		}
	})
}

func TestCancellingLeavesNoGoroutine(t *testing.T) {
	enough := errors.New("enough")
	onBothSchedulers(t, func(t *testing.T, run runner) {
		for limit := range 30 {
			ctx, cancel := context.WithCancelCause(t.Context())
			var alive atomic.Int32
			endless := Func(nil, []string{"out"}, func(_ context.Context, ports *Ports) error {
				alive.Add(1)
				defer alive.Add(-1)
				for n := 0; ; n++ {
					if n == limit {
						cancel(enough)
					}
					if err := ports.Send("out", []int{n % 3}); err != nil {
						return err
					}
				}
			})
			g := graph(nodes{"a": endless, "b": endless, "each": For(loop()), "print": Println()},
				"a.out", "each.in", "b.out", "each.in", "a.out", "print.in", "each.out", "print.in")
			require.Equal(t, enough, run(ctx, compile(t, g), Options{Output: io.Discard}))
			require.Zero(t, alive.Load())
		}
	})
}

func TestACancelledRunDoesNotLogThatItFinished(t *testing.T) {
	onBothSchedulers(t, func(t *testing.T, run runner) {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		log := tracer.New(io.Discard, tracer.Options{})
		require.ErrorIs(t, run(ctx, compile(t, through(Pass(), "out", 1)), Options{Tracer: log}), context.Canceled)
		assert.Zero(t, log.Steps())
	})
}

func TestHeaderRefusesWhatTheSpecCannotSay(t *testing.T) {
	own := Func([]string{"in"}, []string{"out"}, func(context.Context, *Ports) error { return nil })
	_, err := compile(t, through(own, "out")).Header()
	assert.EqualError(t, err, "cannot trace c: the spec does not know what a Func does")
	_, err = compile(t, through(Lock([]float64{0.5}), "out")).Header()
	assert.EqualError(t, err, "cannot trace c: got 0.5 (float64), but needs a boolean, an integer, a string or a slice")
}
