package main

import (
	"sync"

	"github.com/tracecheck/tracecheck/examples/pool/internal/poolspec"
	"github.com/tracecheck/tracecheck/tracer"
)

//go:generate go run github.com/tracecheck/tracecheck/cmd/tracecheck bind Pool.tla --package poolspec -o internal/poolspec/poolspec.go

// A pool lends connections, and has at most size of them open. A connection is just its number.
type pool struct {
	steps poolspec.Steps
	size  int
	bug   bool // see release

	mu      sync.Mutex
	changed sync.Cond
	idle    []int
	open    int
	dialled int
}

func newPool(size int, steps *tracer.Tracer, bug bool) *pool {
	p := &pool{steps: poolspec.Steps{Tracer: steps}, size: size, bug: bug}
	p.changed.L = &p.mu
	return p
}

// get waits until it can lend the worker a connection.
func (p *pool) get(worker string) (conn int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for len(p.idle) == 0 && p.open == p.size {
		p.changed.Wait()
	}
	if len(p.idle) > 0 {
		conn, p.idle = p.idle[0], p.idle[1:]
		p.steps.Reuse(worker, conn, poolspec.State.Idle(p.idle))
		return conn
	}
	p.open++
	p.dialled++
	p.steps.Dial(worker, p.dialled, poolspec.State.Idle(p.idle))
	return p.dialled
}

// release ends a loan. With the bug, a broken connection is put back after it was discarded.
func (p *pool) release(worker string, conn int, broken bool) {
	if broken {
		p.discard(worker, conn)
	}
	if !broken || p.bug {
		p.put(worker, conn)
	}
}

// put takes a connection back.
func (p *pool) put(worker string, conn int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, conn)
	p.steps.Put(worker, conn, poolspec.State.Idle(p.idle))
	p.changed.Signal()
}

// discard closes a broken connection, which makes room for a new one.
func (p *pool) discard(worker string, conn int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.open--
	p.steps.Discard(worker, conn, poolspec.State.Idle(p.idle))
	p.changed.Signal()
}
