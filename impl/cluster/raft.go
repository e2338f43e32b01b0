package cluster

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"time"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/impl/internal/raftcore"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/impl/raft"
	"github.com/tracecheck/tracecheck/tracer"
)

// raftCommands holds the flags that only Raft has.
type raftCommands struct {
	entries   int
	noFaults  bool
	inProcess bool
	data      string
	timeout   time.Duration
}

func raftSystem() system {
	r := new(raftCommands)
	return system{
		name:    "raft",
		summary: "a key-value store replicated by Raft",
		bugs:    raftcore.Bugs(),
		nodes:   5, minNodes: 1, maxNodes: 99,
		events:   3000,
		duration: 5 * time.Second,
		flags:    r.flags,
		sim:      r.sim,
		up:       r.up,
		node:     r.node,
		client:   r.client,
	}
}

func (r *raftCommands) flags(command string, flags *pflag.FlagSet) {
	switch command {
	case "sim":
		flags.IntVar(&r.entries, "entries", 0, "run until every node's log holds `N` entries")
		flags.BoolVar(&r.noFaults, "no-faults", false, "lose no message and crash no node")
	case "up":
		flags.BoolVar(&r.inProcess, "in-process", false, "run the nodes as goroutines joined by channels")
	case "node":
		flags.StringVar(&r.data, "data", "", "keep the term, vote and log in `DIR` (default NAME.data beside the configuration)")
	case "client":
		flags.DurationVar(&r.timeout, "timeout", 10*time.Second, "give up on the request, 'get KEY' or 'put KEY VALUE', after this long")
	}
}

func (r *raftCommands) sim(ctx context.Context, run *simRun) error {
	if run.flags.Changed("entries") && r.entries < 1 {
		return usagef("--entries is %d, but must be at least 1", r.entries)
	}
	if r.entries > 0 && !run.flags.Changed("events") {
		run.events = 0
	}
	simulation := raftcore.Simulation{Seed: run.seed, Entries: r.entries, NoFaults: r.noFaults, Bug: run.bug}
	if run.flags.Changed("nodes") {
		simulation.Nodes = run.nodes
	}
	simulation.Run(run.trace(simulation.Header()), func() bool { return run.over(ctx) })
	return nil
}

func raftOverTCP(listed roster.Roster) (*raft.Cluster, error) {
	members := make([]raft.Member, len(listed))
	for i, m := range listed {
		members[i] = raft.Member(m)
	}
	return raft.OverTCP(members...)
}

// raftData returns the data folder of a node whose configuration lies in dir.
// It does not depend on the working directory: a node that came back with an
// empty folder would have forgotten its vote.
func raftData(dir, id string) string { return filepath.Join(dir, url.PathEscape(id)+".data") }

func (r *raftCommands) node(ctx context.Context, run *nodeRun) error {
	members, err := raftOverTCP(run.roster)
	if err != nil {
		return err
	}
	if r.data == "" {
		r.data = raftData(filepath.Dir(run.config), run.id)
	}
	// The folder's lock comes first: it keeps a second process out of the trace too.
	server, err := members.Open(run.id, r.data)
	if err != nil {
		return err
	}
	t, err := run.trace(tracer.Reopen, members.Header())
	if err == nil {
		err = server.Run(ctx, t)
	}
	return errors.Join(err, server.Close())
}

func (r *raftCommands) client(ctx context.Context, run *clientRun) error {
	members, err := raftOverTCP(run.roster)
	if err != nil {
		return err
	}
	if r.timeout <= 0 {
		return usagef("--timeout is %s, but must be above 0", r.timeout)
	}
	ctx, stop := context.WithTimeoutCause(ctx, r.timeout, fmt.Errorf("gave up after %s", r.timeout))
	defer stop()
	client := members.Connect()
	defer client.Close()
	switch args := run.args; {
	case len(args) == 3 && args[0] == "put":
		return client.Put(ctx, args[1], args[2])
	case len(args) == 2 && args[0] == "get":
		value, found, err := client.Get(ctx, args[1])
		if err != nil {
			return err
		}
		if !found {
			return fmt.Errorf("key %q has no value", args[1])
		}
		_, err = fmt.Fprintln(run.stdout, value)
		return err
	default:
		return usagef("a request is 'get KEY' or 'put KEY VALUE'")
	}
}
