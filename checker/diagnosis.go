package checker

import (
	"context"
	"fmt"

	"github.com/tracecheck/tracecheck/checker/internal/reports/explain"
)

// diagnose adds to a rejection why the spec does not allow the event.
func (f *finding) diagnose(ctx context.Context, failure *Failure) {
	failure.Diagnosis = explain.Rejection(ctx, f.run.Model, f.outcome, explain.Options{
		Initial: f.run.Initial, Hidden: f.run.Hidden, MaxHidden: f.options.MaxHidden, Verbose: f.options.Verbose,
	})
	if at := explain.Place(failure.Diagnosis); at != nil {
		failure.Message += ": " + failure.Diagnosis.Summary
		failure.Spec = &Position{File: at.File, Line: at.Line, Column: at.Column}
	}
	if failure.HiddenCut {
		failure.Message += fmt.Sprintf("; more hidden steps than --max-hidden %d were not tried", f.options.MaxHidden)
	}
}
