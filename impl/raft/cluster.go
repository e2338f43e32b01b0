package raft

import (
	"errors"
	"time"

	"github.com/tracecheck/tracecheck/impl/internal/raftcore"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/impl/internal/transport"
	"github.com/tracecheck/tracecheck/tracer"
)

// tickPeriod is the unit of a real cluster's settings.
const tickPeriod = 10 * time.Millisecond

// A Member is one node of a cluster.
type Member struct {
	ID   string
	Addr string // host:port
}

// A Cluster is a fixed set of members and the way to reach them. It is safe for
// concurrent use.
type Cluster struct {
	settings raftcore.Settings
	roster   roster.Roster
	hub      *transport.Hub[raftcore.Message] // nil over TCP
}

// OverTCP returns the cluster whose members listen at their addresses. They
// trust whoever connects, so the network must be private.
func OverTCP(members ...Member) (*Cluster, error) {
	if len(members) == 0 {
		return nil, errors.New("a cluster needs at least one member")
	}
	c := new(Cluster)
	for _, m := range members {
		if err := c.roster.Add(roster.Member(m)); err != nil {
			return nil, err
		}
	}
	c.settings = raftcore.NewSettings(c.roster.IDs())
	return c, nil
}

// InProcess returns a cluster whose servers and clients are goroutines of this
// process, joined by channels.
func InProcess(ids ...string) (*Cluster, error) {
	members := make([]Member, len(ids))
	for i, id := range ids {
		members[i] = Member{ID: id, Addr: ":0"}
	}
	c, err := OverTCP(members...)
	if err == nil {
		c.hub = new(transport.Hub[raftcore.Message])
	}
	return c, err
}

// Header returns the header for the trace of any of the cluster's servers.
func (c *Cluster) Header() tracer.Options { return c.settings.Header() }

func (c *Cluster) listen(id string) (transport.Endpoint[raftcore.Message], error) {
	if c.hub != nil {
		return c.hub.Join(id), nil
	}
	return transport.Listen[raftcore.Message](id, c.roster)
}

func (c *Cluster) connect(id string) transport.Endpoint[raftcore.Message] {
	if c.hub != nil {
		return c.hub.Join(id)
	}
	return transport.Connect[raftcore.Message](id, c.roster)
}
