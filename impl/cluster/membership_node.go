package cluster

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/tracecheck/tracecheck/impl/membership"
	"github.com/tracecheck/tracecheck/tracer"
)

// node runs one process under a load of steady broadcasts, and prints what it delivers.
func (f *membershipFlags) node(ctx context.Context, run *nodeRun) error {
	if err := f.check(len(run.roster)); err != nil {
		return err
	}
	group := f.group(run.roster)
	// The port comes first: it keeps a second process out of the trace too.
	process, err := group.Open(run.id)
	if err != nil {
		return err
	}
	defer process.Close()
	t, err := run.trace(tracer.Create, group.Header())
	if err != nil {
		return err
	}
	var printing sync.Mutex
	say := func(format string, args ...any) {
		printing.Lock()
		defer printing.Unlock()
		fmt.Fprintf(run.stdout, format+"\n", args...)
	}
	var load sync.WaitGroup
	defer load.Wait()
	load.Go(func() {
		if err := f.broadcast(ctx, process, run.id); ctx.Err() == nil {
			say("no more broadcasts: %v", err)
		}
	})
	process.Run(ctx, membership.Options{
		Tracer:  t,
		Deliver: func(d membership.Delivery) { say("%d %s %q", d.Seq, d.Sender, d.Body) },
		Warn:    func(err error) { say("%v", err) },
	})
	return nil
}

// broadcast sends a message in each period, until that fails or ctx ends.
func (f *membershipFlags) broadcast(ctx context.Context, process *membership.Process, id string) error {
	due := time.Tick(f.every) // nil, and so never ready, for a period of 0
	for count := 1; ; count++ {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-due:
			if err := process.Broadcast(ctx, fmt.Sprintf("%s-%d", id, count)); err != nil {
				return err
			}
		}
	}
}
