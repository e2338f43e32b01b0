package checker

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

const progressPeriod = 250 * time.Millisecond

// Progress is how far a check has come.
type Progress struct {
	Trace      string // as in Result
	Events     int    // matched so far
	Read, Size int64  // bytes of the logs; Size is 0 if it is not known
	// Waiting, if merged logs are followed, tells people what keeps the events so far from being matched or rejected.
	Waiting string
}

// A gauge is written by a search, and read by the goroutine that reports its progress.
type gauge struct {
	matched atomic.Int64           // events, so far
	waiting atomic.Pointer[string] // Progress.Waiting
	readers atomic.Pointer[[]*trace.Reader]
}

// report calls listen a few times a second, until the function that it returns is called.
func (g *gauge) report(name string, readers []*trace.Reader, listen func(Progress)) (stop func()) {
	g.readers.Store(&readers)
	done := make(chan struct{})
	var reporting sync.WaitGroup
	reporting.Go(func() {
		for ticks := time.Tick(progressPeriod); ; {
			select {
			case <-done:
				return
			case <-ticks:
				listen(g.read(name))
			}
		}
	})
	return func() {
		close(done)
		reporting.Wait()
	}
}

func (g *gauge) read(name string) Progress {
	p, sized := Progress{Trace: name, Events: int(g.matched.Load())}, true
	for _, reader := range *g.readers.Load() {
		read, size := reader.Progress()
		p.Read, p.Size, sized = p.Read+read, p.Size+size, sized && size > 0
	}
	if why := g.waiting.Load(); why != nil {
		p.Waiting = *why
	}
	if !sized {
		p.Size = 0
	}
	return p
}
