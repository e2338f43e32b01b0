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
	"github.com/tracecheck/tracecheck/impl/internal/transport"
	"github.com/tracecheck/tracecheck/impl/membership"
)

// membershipPatience is how long `up` waits for what a healthy group does in under a second.
const membershipPatience = 30 * time.Second

// A membershipCluster is the running processes, and the means to ask them how they are.
type membershipCluster struct {
	*upRun
	procs     *procs.Cluster
	flags     []string
	probe     transport.Endpoint[membershipPacket]
	questions int
	live      []string
	status    map[string]membership.Status // the last answer of each live node
	target    int                          // the number that every member must reach
}

// up starts the founders. Then, at even intervals, it starts the joiners, and
// halfway through them kills the leader, if a majority would be left.
func (f *membershipFlags) up(ctx context.Context, run *upRun) (err error) {
	ids := roster.Names(run.nodes)
	config, err := f.config(ids)
	if err != nil {
		return err
	}
	c := &membershipCluster{
		upRun: run, status: map[string]membership.Status{},
		flags: []string{"--alg", strconv.Itoa(f.alg), "--joiners", strconv.Itoa(f.joiners), "--every", f.every.String()},
	}
	if c.procs, err = procs.New("membership", run.dir, ids); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, c.procs.Stop()) }()
	c.probe = transport.Connect[membershipPacket]("up", c.procs.Roster)
	defer c.probe.Close()

	stages := []func() error{func() error { return c.start(config.Founders...) }}
	for _, id := range config.Joiners {
		stages = append(stages, func() error { return c.start(id) })
	}
	if len(config.Founders) >= 3 {
		stages = slices.Insert(stages, 1+f.joiners/2, func() error { return c.killLeader(ctx, f.every > 0) })
	}
	for _, stage := range stages {
		if err := stage(); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(run.duration / time.Duration(len(stages))):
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
	clear(c.status)
	earlier := c.questions
	ask := time.NewTicker(2 * membershipTick)
	defer ask.Stop()
	for !done() {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-ask.C:
			c.questions++
			for _, id := range c.live {
				c.probe.Send(id, nil, membershipPacket{Question: c.questions})
			}
		case answer := <-c.probe.Inbox():
			if answer.Body.Question > earlier {
				c.status[answer.From] = answer.Body.Status
			}
		}
	}
	return nil
}
