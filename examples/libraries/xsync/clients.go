// Package xsync lets goroutines call one Map of github.com/puzpuzpuz/xsync at random, and logs the history for the
// spec ConcurrentMap. A seed fixes each goroutine's calls, but not how they interleave.
package xsync

import (
	"io"
	"math/rand/v2"
	"runtime"
	"sync"

	"github.com/puzpuzpuz/xsync/v4"

	"github.com/tracecheck/tracecheck/tracer"
)

const (
	clients        = 6
	callsPerClient = 600
	absent         = 0
)

type client struct {
	*rand.Rand
	shared *xsync.Map[int, int]
	calls  *tracer.Tracer
	stores bool
}

// run draws how many keys there are: a few make calls collide, and many make the map grow. Half the clients store.
func run(seed uint64, trace io.Writer) error {
	keys := []int{4, 256, 4096}[rand.New(rand.NewPCG(seed, clients)).IntN(3)]
	history := tracer.New(trace, tracer.Options{Version: 2, Spec: "ConcurrentMap", Meta: map[string]any{"seed": seed, "keys": keys}})
	shared := xsync.NewMap[int, int]()
	var running sync.WaitGroup
	for i := range clients {
		c := client{rand.New(rand.NewPCG(seed, uint64(i))), shared, history.Node(i), i%2 == 0}
		running.Go(func() {
			for n := range callsPerClient {
				c.call(c.IntN(keys), n*clients+i+1)
				c.dawdle()
			}
		})
	}
	running.Wait()
	return history.Close()
}

// call makes one random call. No two calls have the same value.
func (c client) call(key, value int) {
	switch kind := c.IntN(500); {
	case kind == 0:
		call := c.calls.Begin("Clear")
		c.shared.Clear()
		call.End()
	case kind < 50 || !c.stores:
		c.logged("Load", func() (int, bool) { return c.shared.Load(key) }, key)
	case kind < 100:
		c.logged("LoadAndDelete", func() (int, bool) { return c.shared.LoadAndDelete(key) }, key)
	case kind < 150:
		c.logged("LoadAndStore", func() (int, bool) { return c.shared.LoadAndStore(key, value) }, key, value)
	case kind < 200:
		c.logged("LoadOrStore", func() (int, bool) { return c.shared.LoadOrStore(key, value) }, key, value)
	default:
		compute := func() (_ int, cancel bool) {
			c.dawdle()
			return value, false
		}
		c.logged("LoadOrStore", func() (int, bool) { return c.shared.LoadOrCompute(key, compute) }, key, value)
	}
}

// logged logs an operation with the value that it found.
func (c client) logged(action string, operation func() (int, bool), args ...any) {
	call := c.calls.Begin(action, tracer.Args(append(args, tracer.Any)...))
	found, loaded := operation()
	if !loaded {
		found = absent
	}
	call.End(tracer.Args(append(args, found)...))
}

// dawdle lets others run for a while, so that calls overlap even on one core.
func (c client) dawdle() {
	for range c.IntN(1 << c.IntN(8)) {
		runtime.Gosched()
	}
}
