package checker

import (
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/reports/timeline"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// record keeps the end of the check for the HTML page.
func (f *finding) record(r *timeline.Recording) {
	outcome := f.outcome
	if f.run.Model == nil {
		return
	}
	*r = timeline.Recording{Model: f.run.Model, Outcome: outcome, Merged: f.logs != nil}
	for _, module := range f.run.Spec.Loader.Modules() {
		if module.File != nil {
			r.Files = append(r.Files, module.File.Written())
		}
	}
	if outcome.Stuck != nil && outcome.Stuck.Event != nil {
		r.Later = f.later(outcome.Stuck)
	}
}

// later returns the first events after the one that was not matched, if that needs no wait for a writer.
func (f *finding) later(stuck *match.Stuck) (events []*trace.Event) {
	if f.logs != nil {
		for _, e := range f.logs.Order {
			if len(events) < timeline.Ahead && e != stuck.Event && int(e.Needs[e.Log]) >= stuck.Logs[e.Log].Matched {
				events = append(events, e)
			}
		}
		return events
	}
	reader := f.run.Readers[0]
	for _, size := reader.Progress(); size > 0 && len(events) < timeline.Ahead; {
		e, err := reader.Next()
		if err != nil {
			break
		}
		events = append(events, e)
	}
	return events
}
