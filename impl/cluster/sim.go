package cluster

import (
	"bufio"
	"context"
	"errors"
	"os"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/tracer"
)

func defineSim(c call) func(context.Context) error {
	run := &simRun{system: c.system.name, flags: c.flags}
	c.flags.Uint64Var(&run.seed, "seed", 1, "the same `N` always gives the same run")
	checkNodes := c.nodesFlag(&run.nodes)
	c.flags.IntVar(&run.events, "events", c.system.events, "stop after about `N` events")
	bugName := c.flags.String("bug", "", "switch on the planted bug `NAME`; see 'cluster bugs'")
	c.flags.BoolVar(&run.source, "source", false, "log the Go source position of each step")
	path := c.flags.StringP("output", "o", "", "write the trace to `FILE`, not to standard output")
	dir := c.flags.String("dir", "", "write one log for each node to `DIR`, which must be new or empty, for --merge")

	return func(ctx context.Context) (err error) {
		if err := checkNodes(); err != nil {
			return err
		}
		if c.flags.Changed("events") && run.events < 1 {
			return usagef("--events is %d, but must be at least 1", run.events)
		}
		if run.bug, err = bug.Select(c.system.bugs, *bugName); err != nil {
			return usageError{err}
		}
		if *dir != "" {
			if *path != "" {
				return usagef("--dir and --output exclude each other")
			}
			if err := makeEmptyDir(*dir); err != nil {
				return err
			}
			logs := &nodeLogs{dir: *dir}
			run.out = logs
			return errors.Join(c.system.sim(ctx, run), run.tracer.Close(), ctx.Err(), logs.Close())
		}
		out := c.stdout
		if *path != "" && *path != "-" {
			file, createErr := os.Create(*path)
			if createErr != nil {
				return createErr
			}
			defer func() { err = errors.Join(err, file.Close()) }()
			out = file
		}
		buffered := bufio.NewWriterSize(out, 1<<16)
		run.out = buffered
		err = errors.Join(c.system.sim(ctx, run), run.tracer.Close(), ctx.Err())
		if flushErr := buffered.Flush(); err == nil {
			return flushErr
		}
		return err
	}
}

// trace starts the run's trace, with the means to repeat the run as its Meta.
// The command closes it.
func (r *simRun) trace(header tracer.Options) *tracer.Tracer {
	meta := map[string]any{"system": r.system, "seed": r.seed}
	if r.bug.Name() != "" {
		meta["bug"] = r.bug.Name()
	}
	header.Meta, header.Source = meta, r.source
	r.tracer = tracer.New(r.out, header)
	return r.tracer
}

// over reports whether the run has logged enough events or was interrupted.
func (r *simRun) over(ctx context.Context) bool {
	return r.events > 0 && r.tracer.Steps() >= r.events || ctx.Err() != nil
}
