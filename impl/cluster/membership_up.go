package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tracecheck/tracecheck/impl/internal/procs"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/impl/membership"
)

const (
	// membershipPatience is how long `up` waits for what a healthy group does in under a second.
	membershipPatience = 30 * time.Second
	membershipPoll     = 20 * time.Millisecond
)

// A membershipCluster is the running processes, and what they last said of themselves.
type membershipCluster struct {
	*upRun
	procs  *procs.Cluster
	group  membership.Group
	flags  []string
	live   []string
	status map[string]membership.Status
	target int // the number that every member must reach
}

// up starts the founders. Then, at even intervals, it starts the joiners, and
// halfway through them kills the leader, if a majority would be left.
func (f *membershipFlags) up(ctx context.Context, run *upRun) (err error) {
	if err := f.check(run.nodes); err != nil {
		return err
	}
	ids := roster.Names(run.nodes)
	founders, joiners := ids[:run.nodes-f.joiners], ids[run.nodes-f.joiners:]
	c := &membershipCluster{
		upRun: run, status: map[string]membership.Status{},
		flags: []string{"--alg", strconv.Itoa(f.alg), "--joiners", strconv.Itoa(f.joiners), "--every", f.every.String()},
	}
	if c.procs, err = procs.New("membership", run.dir, ids); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, c.procs.Stop()) }()
	c.group = f.group(c.procs.Roster)

	stages := []func() error{func() error { return c.start(founders...) }}
	for _, id := range joiners {
		stages = append(stages, func() error { return c.start(id) })
	}
	if len(founders) >= 3 {
		stages = slices.Insert(stages, 1+f.joiners/2, func() error { return c.killLeader(ctx, f.every > 0) })
	}
	for _, stage := range stages {
		if err := stage(); err != nil {
			return err
		}
		if err := sleep(ctx, run.duration/time.Duration(len(stages))); err != nil {
			return err
		}
	}
	return c.report(ctx)
}

func (c *membershipCluster) start(ids ...string) error {
	for _, id := range ids {
		if err := c.procs.Start(id, c.flags...); err != nil {
			return err
		}
		c.live = append(c.live, id)
	}
	fmt.Fprintln(c.stdout, "started", strings.Join(ids, " "))
	return nil
}

func (c *membershipCluster) killLeader(ctx context.Context, broadcasting bool) error {
	if err := c.await(ctx, "a leader", func() bool { return c.leader() != "" }); err != nil {
		return err
	}
	leader := c.leader()
	fmt.Fprintf(c.stdout, "killed the leader %s at entry %d\n", leader, c.status[leader].Reached)
	if broadcasting {
		c.target = c.status[leader].Reached + 1
	}
	c.live = slices.DeleteFunc(c.live, func(id string) bool { return id == leader })
	return c.procs.Kill(leader)
}

func (c *membershipCluster) leader() string {
	for _, id := range c.live {
		if c.status[id].Leading {
			return id
		}
	}
	return ""
}

// report waits until the group has got over its joins and its loss, and prints each node's view.
func (c *membershipCluster) report(ctx context.Context) error {
	behind := func(id string) bool {
		s := c.status[id]
		return len(s.Members) == 0 || slices.Contains(s.Members, id) && s.Reached < c.target
	}
	err := c.await(ctx, "a leader, every welcome and new deliveries", func() bool {
		return c.leader() != "" && !slices.ContainsFunc(c.live, behind)
	})
	for _, id := range c.live {
		fmt.Fprintf(c.stdout, "%s reached entry %d, with members %s\n", id, c.status[id].Reached, c.status[id].Members)
	}
	return err
}

// await asks the live nodes for their status until done.
func (c *membershipCluster) await(ctx context.Context, what string, done func() bool) error {
	ctx, cancel := context.WithTimeoutCause(ctx, membershipPatience, fmt.Errorf("waited %s for %s", membershipPatience, what))
	defer cancel()
	for {
		for _, id := range c.live {
			status, err := c.group.Status(ctx, id)
			if err != nil {
				return err
			}
			c.status[id] = status
		}
		if done() {
			return nil
		}
		if err := sleep(ctx, membershipPoll); err != nil {
			return err
		}
	}
}
