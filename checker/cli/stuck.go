package cli

import (
	"context"
	"fmt"
	"runtime/debug"
	"strings"
	"time"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/reports/timeline"
)

// grace is how long work may take to stop by itself once its context has ended.
const grace = 900 * time.Millisecond

// unlessStuck returns what work returns, or false if work outlasts ctx by more than patience. The engine stops at
// each bound variable and each call, but not inside a built-in operator; such work is left to end with the process.
func unlessStuck[R any](ctx context.Context, patience time.Duration, work func() R) (result R, ended bool) {
	done, faults := make(chan R, 1), make(chan string, 1)
	go func() {
		defer func() {
			if fault := recover(); fault != nil {
				faults <- fmt.Sprintf("%v\n%s", fault, debug.Stack())
			}
		}()
		done <- work()
	}()
	stopped := ctx.Done()
	var late <-chan time.Time
	for {
		select {
		case result = <-done:
			return result, true
		case fault := <-faults:
			panic(fault) // where Main reports it
		case <-stopped:
			stopped, late = nil, time.After(patience)
		case <-late:
			return result, false
		}
	}
}

// checkInTime checks a run. If the check gets stuck, the verdict is inconclusive and there is no recording.
func (c *checking) checkInTime(ctx context.Context, recording *timeline.Recording, logs []checker.Log) (checker.Result, *timeline.Recording) {
	start := time.Now()
	result, ended := unlessStuck(ctx, grace, func() checker.Result { return checkAndRecord(c.checker, ctx, recording, c.merge, logs...) })
	if ended {
		return result, recording
	}
	var names []string
	for _, log := range logs {
		names = append(names, log.Name)
	}
	name := strings.Join(names, ", ")
	return checker.Result{
		Format: checker.ResultFormat, Trace: name, Verdict: checker.Inconclusive, Seconds: time.Since(start).Seconds(),
		Failure: &checker.Failure{Position: checker.Position{File: name}, Message: stuckError(ctx).Error()},
	}, nil
}

func stuckError(ctx context.Context) error {
	return fmt.Errorf("%w, and the work that was under way did not stop in time to say how far it got", context.Cause(ctx))
}
