package cluster

import (
	"context"
	"errors"
	"io"

	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/tracer"
)

func defineNode(c call) func(context.Context) error {
	run := &nodeRun{stdout: c.stdout}
	loadRoster := c.configFlag(&run.config)
	c.flags.StringVar(&run.id, "id", "", "this node's `NAME` in the configuration (required)")
	c.flags.StringVar(&run.log, "log", "", "write the node's trace to `FILE`")
	supervised := c.flags.Bool("supervised", false, "stop when standard input closes")

	return func(ctx context.Context) (err error) {
		if run.id == "" {
			return usagef("node needs --id, its name in the configuration")
		}
		if run.roster, err = loadRoster(); err != nil {
			return err
		}
		if _, err := run.roster.Find(run.id); err != nil {
			return err
		}
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		if *supervised {
			go func() {
				defer stop()
				_, _ = io.Copy(io.Discard, c.stdin) // a failed read ends the input too
			}()
		}
		err = c.system.node(ctx, run)
		return errors.Join(err, run.tracer.Close())
	}
}

// trace opens the node's log with tracer.Create or tracer.Reopen. It returns the
// node's own tracer, which the command closes, or nil without --log.
func (r *nodeRun) trace(open func(string, tracer.Options) (*tracer.Tracer, error), header tracer.Options) (*tracer.Tracer, error) {
	if r.log == "" {
		return nil, nil
	}
	var err error
	r.tracer, err = open(r.log, header)
	return r.tracer.Node(r.id), err
}

func defineClient(c call) func(context.Context) error {
	loadRoster := c.configFlag(new(string))
	return func(ctx context.Context) error {
		members, err := loadRoster()
		if err != nil {
			return err
		}
		return c.system.client(ctx, &clientRun{roster: members, args: c.flags.Args(), stdout: c.stdout})
	}
}

// configFlag adds --config, and returns what reads the file.
func (c call) configFlag(path *string) func() (roster.Roster, error) {
	c.flags.StringVar(path, "config", "", "the `FILE` that lists the nodes, a name and a host:port on each line (required)")
	return func() (roster.Roster, error) {
		if *path == "" {
			return nil, usagef("--config is missing: the file that lists the nodes")
		}
		return roster.Load(*path)
	}
}
