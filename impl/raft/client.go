package raft

import (
	"context"
	"crypto/rand"
	"fmt"

	"github.com/tracecheck/tracecheck/impl/internal/raftcore"
	"github.com/tracecheck/tracecheck/impl/internal/raftcore/kv"
	"github.com/tracecheck/tracecheck/impl/internal/transport"
)

// maxPair is the most bytes in a key and its value together. It bounds a
// message, and so a line of the trace.
const maxPair = 64 << 10

// A Client reads and writes a cluster's store. It finds the leader, and tries
// again through crashes and elections until its context ends. It is not safe
// for concurrent use.
type Client struct {
	endpoint transport.Endpoint[raftcore.Message]
	session  *raftcore.Session
}

// Connect returns a new client. The servers need not be running yet.
func (c *Cluster) Connect() *Client {
	name := rand.Text()[:16]
	endpoint := c.connect(name)
	return &Client{endpoint, raftcore.NewSession(c.settings, transport.Env(endpoint, nil), name)}
}

// Get returns the value of key, and whether it has one.
func (c *Client) Get(ctx context.Context, key string) (value string, found bool, err error) {
	result, err := c.do(ctx, kv.Command{Op: kv.Get, Key: key})
	return result.Value, result.Found, err
}

// Put gives key a value; together they may take 64 KiB. It returns nil once a
// majority has the write on disk. If ctx ends first, the write may yet happen.
func (c *Client) Put(ctx context.Context, key, value string) error {
	_, err := c.do(ctx, kv.Command{Op: kv.Put, Key: key, Value: value})
	return err
}

// Leader returns the member that answered the last request, if that succeeded.
func (c *Client) Leader() string { return c.session.Leader() }

// Close releases the client's connections.
func (c *Client) Close() error { return c.endpoint.Close() }

func (c *Client) do(ctx context.Context, command kv.Command) (kv.Result, error) {
	if size := len(command.Key) + len(command.Value); size > maxPair {
		return kv.Result{}, fmt.Errorf("the key and value take %d bytes, and the limit is %d", size, maxPair)
	}
	waiting, stop := context.WithCancel(ctx)
	defer stop()
	var result *kv.Result
	c.session.Begin(command, func(r kv.Result) {
		result = &r
		stop()
	})
	transport.Run(waiting, c.endpoint, nil, c.session, tickPeriod)
	if result == nil {
		return kv.Result{}, fmt.Errorf("no leader answered the %s; is a majority of the nodes up? %w", command.Op, context.Cause(ctx))
	}
	return *result, nil
}
