package cluster

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/tracecheck/tracecheck/impl/internal/procs"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/impl/raft"
	"github.com/tracecheck/tracecheck/tracer"
)

// raftHosts runs nodes, as processes or as goroutines.
type raftHosts interface {
	Start(id string, flags ...string) error
	Kill(id string) error
	Stop() error
}

func (r *raftCommands) hosts(dir string, ids []string) (*raft.Cluster, raftHosts, error) {
	if r.inProcess {
		members, err := raft.InProcess(ids...)
		return members, &raftGoroutines{members, dir, map[string]func() error{}}, err
	}
	processes, err := procs.New("raft", dir, ids)
	if err != nil {
		return nil, nil, err
	}
	members, err := raftOverTCP(processes.Roster)
	return members, processes, err
}

// up puts a cluster under load. A third of the way in it kills the leader, and
// after two thirds it starts that node again.
func (r *raftCommands) up(ctx context.Context, run *upRun) (err error) {
	ids := roster.Names(run.nodes)
	members, hosts, err := r.hosts(run.dir, ids)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, hosts.Stop()) }()
	for _, id := range ids {
		if err := hosts.Start(id); err != nil {
			return err
		}
	}
	// The name has no ending of a trace, so that checking the folder takes the nodes' logs alone.
	calls, err := tracer.Create(filepath.Join(run.dir, "clients.history"), tracer.Options{Version: 2, Spec: "RaftStore"})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, calls.Close()) }()
	load := newRaftLoad(members, calls)
	if _, err := load.findLeader(ctx); err != nil {
		return err
	}
	var victim string
	err = load.during(ctx, func(ctx context.Context) (err error) {
		if err := sleep(ctx, run.duration/3); err != nil {
			return err
		}
		if victim, err = load.findLeader(ctx); err != nil {
			return err
		}
		if err := errors.Join(hosts.Kill(victim), sleep(ctx, run.duration/3)); err != nil {
			return err
		}
		return errors.Join(hosts.Start(victim), sleep(ctx, run.duration/3))
	})
	if err != nil {
		return err
	}
	history := filepath.Join(run.dir, "history.csv")
	if err := errors.Join(load.readBack(ctx), load.save(history)); err != nil {
		return err
	}
	_, err = fmt.Fprintf(run.stdout, "The leader, %s, was killed and restarted. The cluster answered %d requests, listed in %s.\n",
		victim, len(load.history), history)
	return err
}

// raftGoroutines runs nodes in this process, with the files that processes would have.
type raftGoroutines struct {
	members *raft.Cluster
	dir     string
	kill    map[string]func() error // of each running node
}

func (g *raftGoroutines) Start(id string, _ ...string) error {
	server, err := g.members.Open(id, raftData(g.dir, id))
	if err != nil {
		return err
	}
	t, err := tracer.Reopen(procs.LogPath(g.dir, id), g.members.Header())
	if err != nil {
		return errors.Join(err, server.Close())
	}
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() { ended <- server.Run(ctx, t) }()
	g.kill[id] = func() error {
		stop()
		return errors.Join(<-ended, t.Close(), server.Close())
	}
	return nil
}

// Kill stops the node between two messages. What it has not flushed is lost.
func (g *raftGoroutines) Kill(id string) error {
	defer delete(g.kill, id)
	return g.kill[id]()
}

func (g *raftGoroutines) Stop() (err error) {
	for id := range g.kill {
		err = errors.Join(err, g.Kill(id))
	}
	return err
}
