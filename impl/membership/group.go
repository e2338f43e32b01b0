// Package membership delivers broadcasts in one total order, in a group that
// processes join while it runs. It logs each of its steps for checking against
// specs/membership.
//
// A leader gives each request a number, has a majority accept it, and announces
// it by SUCCESS. A new leader first asks a majority what they have accepted, and
// proposes that again. A join is an entry of the sequence too: whoever delivers
// it changes its view and welcomes the joiner. The three algorithms differ in
// what that entry is and in what may follow it, and each has a file of its own.
//
// The core, a node, has no I/O, clock or randomness of its own. A [Process] runs
// it over TCP, and a [Simulation] on a seeded, faulty network.
package membership

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/tracer"
)

// An Algorithm is a way to join.
type Algorithm int

// The algorithms, named as their specs are.
const (
	JoinInPlace Algorithm = iota + 1
	CloseGroup
	OverlappingViews
)

// A Group lists the processes that may take part. All of them must be given the
// same algorithm and names, in the same order. They trust whoever connects, so
// the network must be private.
type Group struct {
	Algorithm Algorithm
	Founders  []Member // the members of the first view
	Joiners   []Member // those that may join later
}

// A Member is one process of a group.
type Member struct {
	ID   string
	Addr string // host:port
}

// TraceOptions returns the header for the trace of any of the group's processes.
func (g Group) TraceOptions() tracer.Options { return g.config().traceOptions() }

func (g Group) config() config {
	c := config{algorithm: g.Algorithm}
	for _, m := range g.Founders {
		c.founders = append(c.founders, m.ID)
	}
	for _, m := range g.Joiners {
		c.joiners = append(c.joiners, m.ID)
	}
	return c
}

func (g Group) roster() (roster.Roster, error) {
	var listed roster.Roster
	for _, m := range slices.Concat(g.Founders, g.Joiners) {
		if err := listed.Add(roster.Member(m)); err != nil {
			return nil, err
		}
	}
	return listed, g.config().check()
}

// A config is what a node knows of its group before it starts.
type config struct {
	algorithm         Algorithm
	founders, joiners []string
	bug               bug.Switch
}

func (c config) processes() []string { return slices.Concat(c.founders, c.joiners) }

func (c config) check() error {
	if c.algorithm < JoinInPlace || c.algorithm > OverlappingViews {
		return fmt.Errorf("there is no algorithm %d, only 1, 2 and 3", c.algorithm)
	}
	if len(c.founders) == 0 {
		return errors.New("a group needs at least one founder")
	}
	return nil
}

func (c config) traceOptions() tracer.Options {
	rank := map[string]int{}
	for i, id := range c.processes() {
		rank[id] = i + 1
	}
	specs := map[Algorithm]string{JoinInPlace: "JoinInPlace", CloseGroup: "CloseGroup", OverlappingViews: "OverlappingViews"}
	return tracer.Options{Spec: specs[c.algorithm], Constants: map[string]any{"Rank": rank, "Founders": c.founders}}
}
