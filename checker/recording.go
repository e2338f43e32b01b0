package checker

import (
	"context"
	"errors"
	"io"

	"github.com/tracecheck/tracecheck/checker/internal/logs/calls"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/reports/timeline"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// startRecording has the search hand its steps to a recording for the HTML page.
func (f *finding) startRecording(ctx context.Context, r *timeline.Recording, merged bool) {
	r.Model, r.Merged, r.Modules = f.run.Model, merged, f.run.Spec.Loader.Modules()
	f.archive = func(at *match.Point) any { return r.Archive(ctx, at) }
}

// unreached yields the events that the search did not get to, and then nil if it cannot tell them all.
func (f *finding) unreached(yield func(*trace.Event) bool) {
	switch stuck := f.outcome.Stuck; {
	case f.history != nil:
		eachCall(f.history.History, yield)
	case stuck == nil:
	case f.logs != nil:
		for _, e := range f.logs.Order {
			matched := stuck.Logs != nil && int(e.Needs[e.Log]) < stuck.Logs[e.Log].Matched
			if !matched && e != stuck.Event && !yield(e) {
				return
			}
		}
	case f.pass != nil:
		yield(nil)
	default:
		readOn(f.run.Readers[0], yield)
	}
}

// eachCall yields all calls of a history, by their starts.
func eachCall(h *calls.History, yield func(*trace.Event) bool) {
	if h == nil {
		return
	}
	more := true
	begin := func(c *calls.Call) bool {
		more = more && yield(&c.Event)
		return more
	}
	if err := calls.Sweep(h, begin, func(bool) bool { return more }); err != nil && more {
		yield(nil)
	}
}

// readOn yields the rest of a log, unless that may mean a wait for its writer.
func readOn(reader *trace.Reader, yield func(*trace.Event) bool) {
	for _, size := reader.Progress(); size > 0; {
		e, err := reader.Next()
		if err != nil && !errors.Is(err, io.EOF) {
			break
		}
		if err != nil || !yield(e) {
			return
		}
	}
	yield(nil)
}
