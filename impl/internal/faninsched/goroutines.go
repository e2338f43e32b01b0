package faninsched

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// goroutines is the scheduler of a real run.
type goroutines struct {
	// awake counts the threads that run, and the caller until it settles. Only
	// one that runs wakes another, so zero is final.
	awake   atomic.Int64
	settled chan struct{}
	all     sync.WaitGroup
}

func newGoroutines() *goroutines {
	s := &goroutines{settled: make(chan struct{}, 1)}
	s.awake.Store(1)
	return s
}

func (s *goroutines) NewThread() Thread {
	return &goroutine{scheduler: s, bell: make(chan struct{}, 1)}
}

func (s *goroutines) Settle(ctx context.Context) error {
	s.rest()
	select {
	case <-s.settled:
	case <-ctx.Done():
	}
	return nil
}

func (s *goroutines) Join() { s.all.Wait() }

func (s *goroutines) CoarseTime() int64 { return time.Now().UnixMilli() }

func (s *goroutines) rest() {
	if s.awake.Add(-1) == 0 {
		select {
		case s.settled <- struct{}{}:
		default: // the run was cancelled, and its threads woke by themselves
		}
	}
}

const (
	running int32 = iota
	woken         // running, and the next sleep returns at once
	asleep
)

type goroutine struct {
	scheduler *goroutines
	state     atomic.Int32
	bell      chan struct{}
}

func (g *goroutine) Start(body func()) {
	g.scheduler.awake.Add(1)
	g.scheduler.all.Go(func() {
		defer g.scheduler.rest()
		body()
	})
}

func (g *goroutine) Pause() {}

func (g *goroutine) Sleep(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if g.state.CompareAndSwap(running, asleep) {
		g.scheduler.rest()
		select {
		case <-g.bell:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	g.state.Store(running)
	return nil
}

func (g *goroutine) Wake() {
	if g.state.Swap(woken) == asleep {
		g.scheduler.awake.Add(1)
		g.bell <- struct{}{}
	}
}
