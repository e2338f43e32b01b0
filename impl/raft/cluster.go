package raft

import (
	"errors"
	"slices"
	"time"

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
	settings settings
	roster   roster.Roster
	hub      *transport.Hub[message] // nil over TCP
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
	c.settings = settings{members: slices.Sorted(slices.Values(c.roster.IDs())), maxBatch: 64, heartbeat: 5, patience: 30, jitter: 30}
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
		c.hub = new(transport.Hub[message])
	}
	return c, err
}

// TraceOptions returns the header for the trace of any of the cluster's servers.
func (c *Cluster) TraceOptions() tracer.Options { return c.settings.header() }

func (c *Cluster) listen(id string) (transport.Endpoint[message], error) {
	if c.hub != nil {
		return c.hub.Join(id), nil
	}
	return transport.Listen[message](id, c.roster)
}

func (c *Cluster) connect(id string) transport.Endpoint[message] {
	if c.hub != nil {
		return c.hub.Join(id)
	}
	return transport.Connect[message](id, c.roster)
}
