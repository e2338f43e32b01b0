package cluster

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/impl/internal/membershipcore"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/impl/membership"
)

// membershipFlags holds the flags of the membership system.
type membershipFlags struct {
	alg     int
	joiners int
	every   time.Duration
}

func membershipSystem() system {
	f := new(membershipFlags)
	var bugs []bug.Bug
	for alg := membershipcore.JoinInPlace; alg <= membershipcore.OverlappingViews; alg++ {
		for _, b := range alg.Bugs() {
			bugs = append(bugs, bug.Bug{Name: b.Name, Summary: fmt.Sprintf("algorithm %d: %s", alg, b.Summary)})
		}
	}
	return system{
		name: "membership", summary: "ordered broadcast by Paxos in a group that processes join, in three ways", bugs: bugs,
		nodes: 5, minNodes: 2, maxNodes: 9, duration: 5 * time.Second,
		flags: f.define, sim: f.sim, up: f.up, node: f.node,
	}
}

func (f *membershipFlags) define(command string, flags *pflag.FlagSet) {
	if command == "bugs" {
		return
	}
	flags.IntVar(&f.alg, "alg", 1, "join by algorithm `N`: 1 in place, 2 by closing the group, 3 by overlapping views")
	flags.IntVar(&f.joiners, "joiners", 2, "the last `N` nodes join the group that the others found")
	if command != "sim" {
		flags.DurationVar(&f.every, "every", 100*time.Millisecond, "each node broadcasts a message this often; 0 for never")
	}
}

func (f *membershipFlags) check(nodes int) error {
	switch {
	case f.alg < 1 || f.alg > 3:
		return usagef("--alg is %d, but must be 1, 2 or 3", f.alg)
	case f.joiners < 0 || f.joiners >= nodes:
		return usagef("--joiners is %d, but of %d nodes only 0 to %d can join", f.joiners, nodes, nodes-1)
	case f.every < 0:
		return usagef("--every is %s, but cannot be negative", f.every)
	}
	return nil
}

// group returns the group that the flags, once checked, make of the listed nodes.
func (f *membershipFlags) group(listed roster.Roster) membership.Group {
	members := make([]membership.Member, len(listed))
	for i, m := range listed {
		members[i] = membership.Member(m)
	}
	founders := len(members) - f.joiners
	return membership.Group{Algorithm: membership.Algorithm(f.alg), Founders: members[:founders], Joiners: members[founders:]}
}

func (f *membershipFlags) sim(ctx context.Context, run *simRun) error {
	if err := f.check(run.nodes); err != nil {
		return err
	}
	ids, founders := roster.Names(run.nodes), run.nodes-f.joiners
	config := membershipcore.Config{Algorithm: membershipcore.Algorithm(f.alg), Founders: ids[:founders], Joiners: ids[founders:], Bug: run.bug}
	simulation := membershipcore.Simulation{Config: config, Seed: run.seed, Endless: run.events > 0}
	for alg := membershipcore.JoinInPlace; alg <= membershipcore.OverlappingViews; alg++ {
		if !slices.ContainsFunc(alg.Bugs(), func(b bug.Bug) bool { return run.bug.On(b.Name) }) {
			continue
		}
		if run.flags.Changed("alg") && alg != simulation.Algorithm {
			return usagef("--alg is %d, but the bug %s is in algorithm %d", f.alg, run.bug.Name(), alg)
		}
		simulation.Algorithm = alg
	}
	return simulation.Run(run.trace(simulation.Header()), func() bool { return run.over(ctx) })
}
