package checker

import (
	"context"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/logs/calls"
	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/drive"
	"github.com/tracecheck/tracecheck/checker/internal/search/history"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
	"github.com/tracecheck/tracecheck/checker/internal/search/strength"
)

// This file lends a Checker's options and compiled specs to the searches that are not checks.

func init() { drive.Open, strength.Check = (*Checker).open, (*Checker).checkAndKeep }

// open reads a log's header, and builds its model. The run must be closed, even with an error.
func (c *Checker) open(ctx context.Context, log load.Log) (*load.Run, match.Options, error) {
	run, err := c.loader.Open(ctx, []load.Log{log})
	return run, (&finding{options: &c.options, run: run}).searchOptions(), err
}

// checkAndKeep is check, and if the run is accepted fills in all that is needed to damage it.
func (c *Checker) checkAndKeep(ctx context.Context, kept *strength.Run, merge bool, logs ...Log) Result {
	f := &finding{archive: strength.Keep, holdsEvents: true}
	result := c.find(ctx, f, nil, merge, logs...)
	if result.Verdict != Accepted {
		return result
	}
	*kept = strength.Run{Run: f.run, Options: f.searchOptions(), Last: f.outcome.Last}
	if f.history != nil {
		kept.InAnyOrder = f.historyAgain()
	} else if f.logs != nil {
		kept.InAnyOrder = f.mergedAgain
	}
	return result
}

func (f *finding) mergedAgain(ctx context.Context, damaged *trace.Event, o match.Options) (match.Outcome, error) {
	run := trace.Run{Order: replaced(f.logs.Order, damaged)}
	for _, log := range f.logs.Logs {
		run.Logs = append(run.Logs, replaced(log, damaged))
	}
	return match.CheckMerged(ctx, f.run.Model, &run, o)
}

func (f *finding) historyAgain() func(context.Context, *trace.Event, match.Options) (match.Outcome, error) {
	var all []*calls.Call
	unread := calls.Sweep(f.history.History, func(c *calls.Call) bool { all = append(all, c); return true }, func(bool) bool { return true })
	slices.SortFunc(all, func(a, b *calls.Call) int { return a.Index - b.Index })
	events := make([][]*trace.Event, len(f.run.Readers))
	for _, c := range all {
		events[c.InLog] = append(events[c.InLog], &c.Event)
	}
	return func(ctx context.Context, damaged *trace.Event, o match.Options) (match.Outcome, error) {
		if unread != nil {
			return match.Outcome{Verdict: match.Inconclusive}, nil //nolint:nilerr // an error would count as caught
		}
		var logs []calls.Log
		for _, log := range events {
			logs = append(logs, calls.Log{Next: calls.Held(replaced(log, damaged))})
		}
		outcome, err := history.Check(ctx, f.run.Model, logs, history.Options{Options: o, Reading: calls.Options{Skew: f.history.History.Skew}})
		return outcome.Outcome, err
	}
}

// replaced returns events with one in place of that of which it is an edited copy.
func replaced(events []*trace.Event, edited *trace.Event) []*trace.Event {
	i := slices.IndexFunc(events, func(e *trace.Event) bool {
		return e.Line == edited.Line && e.File == edited.File && e.Text() == edited.Text()
	})
	if i >= 0 {
		events = slices.Clone(events)
		events[i] = edited
	}
	return events
}
