// Package membership delivers broadcasts in one total order, in a group that
// processes join while it runs. It logs each of its steps for checking against
// specs/membership.
//
// List the processes in a [Group], and have each one [Group.Open] its port and
// [Process.Run]. The messages are ordered by Paxos, so the group goes on while a
// majority of its members are up. docs/membership.md compares the algorithms.
package membership

import (
	"slices"

	"github.com/tracecheck/tracecheck/impl/internal/membershipcore"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/tracer"
)

// An Algorithm is a way to join.
type Algorithm int

// The algorithms, named as their specs are.
const (
	JoinInPlace      Algorithm = iota + 1 // a join is ordered like any other message
	CloseGroup                            // a join ends the group, and opens the next
	OverlappingViews                      // likewise, but the old group is still served, and silent members are excluded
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

// Header returns the options for the trace of any of the group's processes.
func (g Group) Header() tracer.Options { return g.config().Header() }

func (g Group) config() membershipcore.Config {
	c := membershipcore.Config{Algorithm: membershipcore.Algorithm(g.Algorithm)}
	for _, m := range g.Founders {
		c.Founders = append(c.Founders, m.ID)
	}
	for _, m := range g.Joiners {
		c.Joiners = append(c.Joiners, m.ID)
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
	return listed, g.config().Check()
}
