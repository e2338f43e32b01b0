package cluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/impl/barrier"
	"github.com/tracecheck/tracecheck/impl/internal/barriercore"
	"github.com/tracecheck/tracecheck/impl/internal/procs"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
)

type barrierFlags struct {
	work, timeout time.Duration
}

func barrierSystem() system {
	f := new(barrierFlags)
	return system{
		name:    "barrier",
		summary: "processes that start together and exit together",
		bugs:    barriercore.Bugs(),
		nodes:   5, minNodes: 1, maxNodes: 64,
		duration: 200 * time.Millisecond,
		flags:    f.define,
		sim:      simBarrier,
		up:       f.up,
		node:     f.node,
	}
}

func (f *barrierFlags) define(command string, flags *pflag.FlagSet) {
	if command == "node" {
		flags.DurationVar(&f.work, "for", 0, "how long the node works between the two passes")
	}
	if command == "node" || command == "up" {
		flags.DurationVar(&f.timeout, "timeout", time.Minute, "how long a node waits at the barrier")
	}
}

func simBarrier(ctx context.Context, run *simRun) error {
	ids := roster.Names(run.nodes)
	t := run.trace(barriercore.Header(ids))
	return barriercore.Simulate(run.seed, ids, run.bug, t, func() bool { return run.over(ctx) })
}

func (f *barrierFlags) up(ctx context.Context, run *upRun) error {
	ids := roster.Names(run.nodes)
	nodes, err := procs.New("barrier", run.dir, ids)
	if err != nil {
		return err
	}
	// The coordinator starts last, and each node works for another share of the time.
	for i := len(ids) - 1; i >= 0; i-- {
		work := run.duration / time.Duration(len(ids)) * time.Duration(i+1)
		if err := nodes.Start(ids[i], "--for", work.String(), "--timeout", (f.timeout + run.duration).String()); err != nil {
			return errors.Join(err, nodes.Stop())
		}
	}
	if err := nodes.Wait(ctx); err != nil {
		return err
	}
	_, err = fmt.Fprintf(run.stdout, "Processes that passed the barrier twice: %d\n", len(ids))
	return err
}

// A pidService is a node's work: it tells the others which process it is.
type pidService struct{}

func (pidService) Get(_ string, pid *int) error {
	*pid = os.Getpid()
	return nil
}

func (f *barrierFlags) node(ctx context.Context, run *nodeRun) error {
	joining, cancel := context.WithTimeout(ctx, f.timeout)
	defer cancel()
	options := barrier.Options{Services: map[string]any{"PID": pidService{}}, TraceFile: run.log}
	group, err := barrier.Join(joining, run.config, run.id, options)
	if err != nil {
		return err
	}
	defer group.Close()

	if err := sleep(ctx, f.work); err != nil {
		return err
	}
	// Those who finished earlier are still there to answer.
	leaving, cancel := context.WithTimeout(ctx, f.timeout)
	defer cancel()
	for _, id := range group.IDs() {
		var pid int
		if err := group.Call(leaving, id, "PID.Get", run.id, &pid); err != nil {
			return err
		}
		fmt.Fprintf(run.stdout, "%s is process %d\n", id, pid)
	}
	return group.Leave(leaving)
}
