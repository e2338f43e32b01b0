package main

import (
	"sync"

	"github.com/tracecheck/tracecheck/tracer"
)

// A pool lends connections, and has at most size of them open. A connection is just its number.
type pool struct {
	steps *tracer.Tracer
	size  int

	mu      sync.Mutex
	changed sync.Cond
	idle    []int
	open    int
	dialled int
}

func newPool(size int, steps *tracer.Tracer) *pool {
	p := &pool{steps: steps, size: size}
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
		p.steps.Step("Reuse", tracer.Args(worker, conn), tracer.State("idle", p.idle))
		return conn
	}
	p.open++
	p.dialled++
	p.steps.Step("Dial", tracer.Args(worker, p.dialled), tracer.State("idle", p.idle))
	return p.dialled
}

// put takes a connection back.
func (p *pool) put(worker string, conn int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, conn)
	p.steps.Step("Put", tracer.Args(worker, conn), tracer.State("idle", p.idle))
	p.changed.Signal()
}

// discard closes a broken connection, which makes room for a new one.
func (p *pool) discard(worker string, conn int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.open--
	p.steps.Step("Discard", tracer.Args(worker, conn), tracer.State("idle", p.idle))
	p.changed.Signal()
}
