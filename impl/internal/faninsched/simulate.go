package faninsched

import (
	"context"
	"iter"
	"math"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/impl/internal/sim"
)

// Times are in the simulator's ticks.
const (
	switchOdds      = 4  // one pause in so many ends a thread's turn
	slowestPace     = 3  // the next turn comes within the thread's pace, which is at most this
	holdUpOdds      = 8  // but one turn in so many is held up,
	longestHoldUp   = 16 // for at most this long
	clockResolution = 8
)

// A simulation is a scheduler that runs one thread at a time. Threads share
// memory, so it needs only the simulator's time and chance, not its network.
type simulation struct {
	world   *sim.Network[struct{}]
	threads []*coroutine
	due     int // how many threads have a turn coming
	bug     bug.Switch
	lost    bool // a thread counts as awake, and has no turn coming
}

func newSimulation(seed uint64, planted bug.Switch) *simulation {
	return &simulation{world: sim.New(sim.Config[struct{}]{Seed: seed}), bug: planted}
}

func (s *simulation) CoarseTime() int64 { return int64(s.world.Now() / clockResolution) }

func (s *simulation) NewThread() Thread {
	c := &coroutine{simulation: s, pace: 1 + s.world.Rand().IntN(slowestPace)}
	s.threads = append(s.threads, c)
	return c
}

func (s *simulation) Settle(ctx context.Context) error {
	s.world.Run(math.MaxInt32, func() bool { return s.due == 0 || ctx.Err() != nil })
	if s.lost {
		return ErrHung
	}
	return nil
}

func (s *simulation) Join() {
	for _, c := range s.threads {
		c.stop()
	}
}

type coroutine struct {
	*simulation
	pace  int
	state int32

	resume func() (struct{}, bool)
	yield  func(struct{}) bool
	stop   func()
}

func (c *coroutine) Start(body func()) {
	c.resume, c.stop = iter.Pull(func(yield func(struct{}) bool) {
		c.yield = yield
		body()
	})
	c.bookTurn()
}

func (c *coroutine) bookTurn() {
	longest := c.pace
	if c.world.Rand().IntN(holdUpOdds) == 0 {
		longest = longestHoldUp
	}
	c.due++
	c.world.After(c.world.Rand().IntN(longest+1), func() {
		c.due--
		c.resume()
	})
}

func (c *coroutine) Pause() {
	if c.world.Rand().IntN(switchOdds) == 0 {
		c.bookTurn()
		c.yield(struct{}{})
	}
}

func (c *coroutine) Sleep(ctx context.Context) error {
	if c.state == running {
		if c.bug.On(LostWakeUp) {
			c.Pause() // between looking at the state and setting it
		}
		if c.state == running {
			c.state = asleep
		} else {
			c.lost = true
		}
		c.yield(struct{}{})
	}
	c.state = running
	return ctx.Err()
}

func (c *coroutine) Wake() {
	if c.state == asleep {
		c.bookTurn()
	}
	c.state = woken
}
