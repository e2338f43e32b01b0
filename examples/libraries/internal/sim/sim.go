// Package sim schedules the events of a simulated cluster, inside a bubble of testing/synctest. Time is the bubble's,
// so a library keeps its own timers and goroutines, and a minute passes in milliseconds.
package sim

import (
	"math"
	"math/rand/v2"
	"testing/synctest"
	"time"
)

// World runs events one at a time, each when every other goroutine is blocked.
// Only events may draw random numbers, as the source has no lock.
type World struct {
	*rand.Rand
	start time.Time
	due   chan func()
	ended chan struct{}
}

// New makes a world whose choices follow from the seed.
func New(seed uint64) *World {
	return &World{
		Rand:  rand.New(rand.NewPCG(seed, 0)),
		start: time.Now(),
		due:   make(chan func()),
		ended: make(chan struct{}),
	}
}

// Run runs events for the given time. Those that are due later never happen.
func (w *World) Run(length time.Duration) {
	defer close(w.ended)
	end := time.After(length)
	for {
		select {
		case event := <-w.due:
			synctest.Wait()
			event()
		case <-end:
			synctest.Wait()
			return
		}
	}
}

// Elapsed is the time from the start of the world to t.
func (w *World) Elapsed(t time.Time) time.Duration { return t.Sub(w.start) }

// After schedules an event. Any goroutine may call it.
func (w *World) After(delay time.Duration, event func()) {
	time.AfterFunc(delay, func() {
		select {
		case w.due <- event:
		case <-w.ended:
		}
	})
}

// Repeat runs an event again and again, at random moments. The mean gap is drawn once, between the two bounds, so
// that one run has many such events and another few.
func (w *World) Repeat(shortest, longest time.Duration, event func()) {
	mean := w.Between(shortest, longest)
	var schedule func()
	schedule = func() {
		w.After(w.Around(mean), func() {
			event()
			schedule()
		})
	}
	schedule()
}

// Between draws a duration, with each order of magnitude as likely as another.
func (w *World) Between(shortest, longest time.Duration) time.Duration {
	return time.Duration(float64(shortest) * math.Pow(float64(longest)/float64(shortest), w.Float64()))
}

// Around draws a duration from the exponential distribution.
func (w *World) Around(mean time.Duration) time.Duration {
	return time.Duration(w.ExpFloat64() * float64(mean))
}

// Chance is true with probability p.
func (w *World) Chance(p float64) bool { return w.Float64() < p }

// Pick draws one of the choices.
func Pick[T any](w *World, choices ...T) T { return choices[w.IntN(len(choices))] }
