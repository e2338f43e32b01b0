package checker

import (
	"context"

	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/history"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// A finding is all that the check of one run knows. The search fills it; then it is worded as a Result (basis.go,
// verdict.go) and recorded for the page (recording.go), and those only read it.
type finding struct {
	options *Options
	run     *load.Run
	gauge   gauge
	archive func(*match.Point) any // nil unless the run is recorded

	logs    *trace.Run       // nil unless they are merged
	history *history.Outcome // nil unless the run is one
	outcome match.Outcome
	err     error // that ended the check; outcome then tells how far a search came, if one began
}

// search looks for a behaviour that matches the run's events.
func (f *finding) search(ctx context.Context, merge bool) (outcome match.Outcome, err error) {
	m, readers := f.run.Model, f.run.Readers
	switch {
	case trace.AreHistory(readers, m.Vocabulary):
		return f.searchHistory(ctx)
	case !merge:
		return match.Check(ctx, m, readers[0], f.searchOptions())
	case f.options.Follow:
		return f.followed(ctx)
	}
	if f.logs, err = trace.Merge(readers, m.Vocabulary); err != nil {
		return outcome, err
	}
	return match.CheckMerged(ctx, m, f.logs, f.searchOptions())
}

func (f *finding) searchOptions() match.Options {
	o := f.options
	return match.Options{
		Initial: f.run.Initial, Hidden: f.run.Hidden, MaxHidden: o.MaxHidden, Finished: o.Finished, Growing: o.Follow,
		MaxStates: o.MaxStates, MaxMemory: o.MaxMemory, Progress: &f.gauge.matched, Coverage: o.Coverage, Archive: f.archive,
	}
}
