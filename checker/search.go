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
	options  *Options
	run      *load.Run
	gauge    gauge
	onGrowth func(match.Growth)
	archive  func(*match.Point) any // nil unless the run is recorded
	// holdsEvents keeps merged logs in memory, for a caller that checks them again.
	holdsEvents bool

	pass    *trace.Interleaving // nil unless merged logs were tried in one pass
	logs    *trace.Run          // nil unless they were merged in memory
	history *history.Outcome    // nil unless the run is one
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
	return f.searchMerged(ctx)
}

// searchMerged tries files in one pass first. Only if that fails are all events held, so that other orders can be tried.
func (f *finding) searchMerged(ctx context.Context) (outcome match.Outcome, err error) {
	m, options := f.run.Model, f.searchOptions()
	var first match.Outcome
	if !f.holdsEvents && f.run.CanRewind() && match.MayRepeat(m, options) {
		f.pass = trace.Interleave(f.run.Readers, m.Vocabulary)
		var settled bool
		if first, settled = match.CheckInOnePass(ctx, m, f.pass, options); settled {
			return first, nil
		}
		err = f.run.Rewind(ctx)
		f.gauge.readers.Store(new(f.run.Readers))
	}
	if err == nil {
		f.logs, err = trace.Merge(f.run.Readers, m.Vocabulary)
	}
	if err == nil {
		outcome, err = match.CheckMerged(ctx, m, f.logs, options)
	}
	if ctx.Err() != nil && outcome.Events < first.Events {
		f.logs, first.Reason = nil, whyStopped(ctx)
		return first, nil
	}
	return outcome, err
}

func (f *finding) searchOptions() match.Options {
	o := f.options
	return match.Options{
		Initial: f.run.Initial, Hidden: f.run.Hidden, MaxHidden: o.MaxHidden, Finished: o.Finished, Growing: o.Follow,
		MaxStates: o.MaxStates, MaxMemory: o.MaxMemory, Progress: &f.gauge.matched, Coverage: o.Coverage, Archive: f.archive,
		OnGrowth: f.onGrowth,
	}
}
