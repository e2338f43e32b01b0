package main

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/examples/pool/internal/poolspec"
	"github.com/tracecheck/tracecheck/tracer"
)

var withBug = flag.Bool("bug", false, "test the pool that has the bug")

func program(bug bool) checktest.Program {
	return checktest.Program{
		Header: header([]string{"w1", "w2"}),
		Runs:   10,
		Start: func(steps *tracer.Tracer) checktest.Actions {
			p := newPool(poolSize, steps, bug)
			return checktest.Actions{
				"Dial":    p.get,
				"Reuse":   p.get,
				"Put":     func(worker string, conn int) { p.release(worker, conn, false) },
				"Discard": func(worker string, conn int) { p.release(worker, conn, true) },
			}
		},
	}
}

func TestGenerated(t *testing.T) {
	checktest.Replay(t, program(*withBug), "testdata/*.log")
}

func TestDriven(t *testing.T) {
	checktest.Cover(t, 100)
	checktest.Drive(t, program(*withBug))
}

// failing is a test whose failures are kept, and do not fail it.
type failing struct {
	testing.TB
	failure string
}

func (f *failing) Errorf(format string, args ...any) { f.failure += fmt.Sprintf(format, args...) }

func TestBothFindTheBug(t *testing.T) {
	replayed, driven := &failing{TB: t}, &failing{TB: t}
	checktest.Replay(replayed, program(true), "testdata/*.log")
	checktest.Drive(driven, program(true))
	for _, failure := range []string{replayed.failure, driven.failure} {
		if !strings.Contains(failure, "2  Discard(") || !strings.Contains(failure, `this Put here: c \in held[w] is false`) {
			t.Errorf("want a rejected Put after two calls, got %q", failure)
		}
	}
}

// borrower is a poolspec.Driver, so the compiler checks its names and types. It never breaks a connection.
type borrower struct {
	poolspec.Uncontrolled
	pool *pool
}

func (b borrower) Dial(w string, _ int) error  { b.pool.get(w); return nil }
func (b borrower) Reuse(w string, _ int) error { b.pool.get(w); return nil }
func (b borrower) Put(w string, c int) error   { b.pool.release(w, c, false); return nil }

func TestADriverThatNeverDiscardsMissesTheBug(t *testing.T) {
	checktest.Cover(t, 75)
	p := program(true)
	p.Start = func(steps *tracer.Tracer) checktest.Actions {
		return poolspec.Actions(borrower{pool: newPool(poolSize, steps, true)})
	}
	checktest.Drive(t, p)
}
