// Package faninsched runs the threads of package fanin: as goroutines, or in turns
// that a seed decides. The delivery logic is the same under both.
//
// A run learns from its context that it is simulated, so that fanin exports nothing
// for it and no program outside this module can plant a bug.
package faninsched

import (
	"context"
	"errors"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
)

// A Scheduler runs the threads of one run.
type Scheduler interface {
	NewThread() Thread
	// Settle returns when every thread sleeps or has returned, or when ctx ends.
	// Where a real run would wait for ever, a simulated one returns [ErrHung].
	Settle(ctx context.Context) error
	// Join returns when every thread has. Their context must have ended.
	Join()
	// CoarseTime reads a clock that gives ties, for the bug [CoarseClock].
	CoarseTime() int64
}

// ErrHung ends a simulated run in which a thread counts as awake, and none will ever run.
var ErrHung = errors.New("the run hangs")

// A Thread is what a component runs on.
type Thread interface {
	Start(body func())
	// Pause marks a point where other threads may get ahead of this one.
	Pause()
	// Sleep waits for a Wake, unless one came since the last Sleep. It fails if ctx ends.
	Sleep(ctx context.Context) error
	// Wake is for other threads to call, after changing what this one may wait for.
	Wake()
}

type simulatedKey struct{}

type simulated struct {
	seed    uint64
	planted bug.Switch
}

// Simulated returns a context under which the seed stands in for Go's scheduler:
// threads take turns, and may be held up between any two steps of a delivery.
func Simulated(ctx context.Context, seed uint64, planted bug.Switch) context.Context {
	return context.WithValue(ctx, simulatedKey{}, simulated{seed, planted})
}

// For returns a new scheduler for a run under ctx, and the bug to plant in the run.
func For(ctx context.Context) (Scheduler, bug.Switch) {
	if s, ok := ctx.Value(simulatedKey{}).(simulated); ok {
		return newSimulation(s.seed, s.planted), s.planted
	}
	return newGoroutines(), bug.Switch{}
}
