package checker

import (
	"context"
	"fmt"

	"github.com/tracecheck/tracecheck/checker/internal/reports/explain"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// diagnose adds to a rejection why the spec does not allow the event.
func (j *judging) diagnose(ctx context.Context, outcome match.Outcome) {
	f := j.result.Failure
	f.Diagnosis = explain.Rejection(ctx, j.run.Model, outcome, explain.Options{
		Initial: j.run.Initial, Hidden: j.run.Hidden, MaxHidden: j.options.MaxHidden, Verbose: j.options.Verbose,
	})
	if at := explain.Place(f.Diagnosis); at != nil {
		f.Message += ": " + f.Diagnosis.Summary
		f.Spec = &Position{File: at.File, Line: at.Line, Column: at.Column}
	}
	if f.HiddenCut {
		f.Message += fmt.Sprintf("; more hidden steps than --max-hidden %d were not tried", j.options.MaxHidden)
	}
}
