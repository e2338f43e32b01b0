package cluster

import (
	"context"
	"io"
	"time"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/tracer"
)

// systems returns a fresh table, since each entry holds the values of its flags.
func systems() []system {
	return []system{
		barrierSystem(),
		raftSystem(),
		membershipSystem(),
		faninSystem(),
	}
}

// A system is one protocol and the ways to run it.
type system struct {
	name, summary string
	bugs          []bug.Bug

	nodes, minNodes, maxNodes int           // the default of --nodes, and its limits
	events                    int           // the default of --events; 0 if a run ends by itself
	duration                  time.Duration // the default of --for

	// flags, if set, adds the system's own flags to the command of that name.
	flags func(command string, flags *pflag.FlagSet)

	// A system lacks the commands that it leaves nil.
	sim    func(ctx context.Context, run *simRun) error
	up     func(ctx context.Context, run *upRun) error
	node   func(ctx context.Context, run *nodeRun) error
	client func(ctx context.Context, run *clientRun) error
}

// A simRun is a call of `cluster sim`.
type simRun struct {
	seed   uint64
	nodes  int
	events int
	bug    bug.Switch
	flags  *pflag.FlagSet // Changed tells a default from the user's choice

	system string
	source bool
	out    io.Writer
	tracer *tracer.Tracer
}

// An upRun is a call of `cluster up`. Its folder exists and holds no earlier run.
type upRun struct {
	dir      string
	nodes    int
	duration time.Duration
	stdout   io.Writer
}

// A nodeRun is a call of `cluster node`. Its context ends when the node is to stop.
type nodeRun struct {
	id     string // a member of roster
	roster roster.Roster
	config string // the roster's file
	stdout io.Writer

	log    string
	tracer *tracer.Tracer
}

// A clientRun is a call of `cluster client`.
type clientRun struct {
	roster roster.Roster
	args   []string
	stdout io.Writer
}
