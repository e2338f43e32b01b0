package main

import (
	"sync"

	"github.com/tracecheck/tracecheck/tracer"
)

// A semaphore hands out permits, several at a time.
type semaphore struct {
	steps *tracer.Tracer
	bug   bool // wait for any permit, and not for enough of them

	mu       sync.Mutex
	released sync.Cond
	free     int
}

func newSemaphore(permits int, steps *tracer.Tracer, bug bool) *semaphore {
	s := &semaphore{steps: steps, bug: bug, free: permits}
	s.released.L = &s.mu
	return s
}

func (s *semaphore) acquire(worker string, n int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for !s.hasEnough(n) {
		s.released.Wait()
	}
	s.free -= n
	s.steps.Step("Acquire", tracer.Args(worker, n))
}

func (s *semaphore) hasEnough(n int) bool {
	if s.bug {
		return s.free > 0
	}
	return s.free >= n
}

func (s *semaphore) release(worker string, n int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.free += n
	s.steps.Step("Release", tracer.Args(worker), tracer.State("free", s.free))
	s.released.Broadcast()
}
