// Package machine is the contract between a protocol and whatever runs it. A
// protocol has no I/O, clock or randomness of its own, so the same code runs in
// the simulator and over a real transport.
package machine

import (
	"math/rand/v2"

	"github.com/tracecheck/tracecheck/tracer"
)

// A Node is one process of a protocol whose messages have type M. Its methods
// are never called concurrently.
type Node[M any] interface {
	// Tick says that one unit of time has passed.
	Tick()
	// Receive handles a message, whose vector clock the tracer has seen already.
	// The node must not change m: it may be shared with the sender.
	Receive(from string, m M)
}

// An Env is all that a node knows of the world.
type Env[M any] struct {
	ID     string
	Tracer *tracer.Tracer // this node's own; nil if the run is not traced
	Rand   *rand.Rand

	// Send never blocks. The message carries the tracer's clock as it is now,
	// so log a step before sending what it produced.
	Send func(to string, m M)

	// Crashed is for the points inside a step where a real process could be
	// killed, as between a write and its log line. If it returns true the
	// simulator has crashed the node, which must return at once.
	Crashed func() bool
}
