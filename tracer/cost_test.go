package tracer_test

import (
	"io"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tracecheck/tracecheck/tracer"
)

type appendRequest struct {
	Type, From, To                    string
	Term, PrevIndex, PrevTerm, Commit int
}

// A follower holds the fields of a typical Raft event, none of them a constant
// that the compiler could box for free.
type follower struct {
	id, role, vote       string
	term, length, commit int
	request              appendRequest
	clock                tracer.Clock
}

func newFollower() *follower {
	f := &follower{id: "n2", role: "follower", vote: "n1", term: 1000, length: 48213, commit: 48200, clock: tracer.Clock{}}
	f.request = appendRequest{"append", "n1", "n2", 1000, 48212, 1000, 48200}
	for i := 1; i <= 5; i++ {
		f.clock["n"+strconv.Itoa(i)] = 90000
	}
	return f
}

func (f *follower) tracer(o tracer.Options) *tracer.Tracer {
	t := tracer.New(io.Discard, o).Node(f.id)
	t.Observe(f.clock)
	return t
}

func (f *follower) step(t *tracer.Tracer) {
	t.Step("AcceptAppend", tracer.Args(f.id, f.request),
		tracer.Local("term", f.term), tracer.Local("vote", f.vote), tracer.Local("role", f.role),
		tracer.Local("log", tracer.Len(f.length)), tracer.Local("commit", f.commit))
}

func TestTypicalStepAllocatesNothing(t *testing.T) {
	f := newFollower()
	for _, source := range []bool{false, true} {
		on := f.tracer(tracer.Options{Source: source})
		assert.Zero(t, testing.AllocsPerRun(100, func() { f.step(on) }))
		assert.NoError(t, on.Close())
	}
}

func TestNilTracerAllocatesNothing(t *testing.T) {
	f := newFollower()
	var off *tracer.Tracer
	assert.Zero(t, testing.AllocsPerRun(100, func() {
		f.step(off.Node(f.id))
		off.Step(f.role, tracer.State("votes", tracer.Set(f.clock)), tracer.State("last", tracer.Record("term", f.term)))
		off.Observe(off.Clock())
	}))
	assert.Zero(t, off.Steps())
	assert.NoError(t, off.Close())
}

// The iterator over a map must stay on the stack: see withoutEscape.
func TestWalkingAMapAllocatesNoIterator(t *testing.T) {
	on := tracer.New(io.Discard, tracer.Options{})
	assert.Zero(t, testing.AllocsPerRun(100, func() { on.Step("A", tracer.Args(map[int]int{})) }))
}
