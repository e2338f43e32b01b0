package checker

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// Between two searches of a growing run comes a rest, so that following takes a bounded share of a core.
const (
	shortestRest  = 50 * time.Millisecond
	restPerSearch = 2
)

// followed searches merged logs again as they grow. A rejection stands only once no event that is yet to be written
// could come before the failure, since such an event might make the others fit.
func (f *finding) followed(ctx context.Context) (match.Outcome, error) {
	growing := trace.Grow(f.run.Readers, f.run.Model.Vocabulary)
	defer growing.Stop()
	var last match.Outcome
	for {
		prefix, err := growing.Next(ctx)
		if ctx.Err() != nil {
			return f.stopped(ctx, last)
		} else if err != nil {
			return match.Outcome{}, err
		}
		start := time.Now()
		options := f.searchOptions()
		options.Finished = options.Finished && prefix.Open == nil // a run that may still grow has not ended
		options.Growing = prefix.Open != nil
		outcome, err := match.CheckMerged(ctx, f.run.Model, prefix.Run, options)
		if ctx.Err() != nil && last.Verdict != 0 {
			return f.stopped(ctx, last)
		}
		f.logs, last = prefix.Run, outcome
		unsettled := prefix.Unsettled(outcome.Events)
		switch {
		case err != nil || prefix.Open == nil || outcome.Verdict == match.Inconclusive:
			return outcome, err
		case outcome.Verdict == match.Rejected && (unsettled == nil || outcome.Stuck.Event == nil):
			return outcome, nil
		}
		f.gauge.matched.Store(int64(outcome.Events))
		f.gauge.waiting.Store(new(f.whyWaiting(outcome, prefix, unsettled)))
		rest(ctx, start)
	}
}

func rest(ctx context.Context, searchBegan time.Time) {
	select {
	case <-ctx.Done():
	case <-time.After(max(shortestRest, restPerSearch*time.Since(searchBegan))):
	}
}

func (f *finding) whyWaiting(outcome match.Outcome, prefix *trace.Prefix, unsettled []int) string {
	if outcome.Verdict == match.Rejected {
		var files []string
		for _, l := range unsettled {
			files = append(files, f.run.Readers[l].Header().File)
		}
		e := outcome.Stuck.Event
		return fmt.Sprintf("the best order of the events so far stops at %s:%d, but the next event of %s may allow a better one",
			e.File, e.Line, strings.Join(files, " or "))
	}
	if e := prefix.Waiting; e != nil {
		return fmt.Sprintf("by its clock, %s:%d comes after an event that no log has yet", e.File, e.Line)
	}
	return ""
}

// stopped turns the outcome of the last search that ran to its end into an inconclusive one.
func (f *finding) stopped(ctx context.Context, last match.Outcome) (match.Outcome, error) {
	if last.Verdict == 0 {
		return last, ctx.Err()
	}
	last.Verdict, last.Reason = match.Inconclusive, whyStopped(ctx)
	if why := *f.gauge.waiting.Load(); why != "" {
		last.Reason += "; " + why
	}
	if last.Stuck == nil {
		last.Stuck = &match.Stuck{State: last.Last.State}
	}
	return last, nil
}
