package checker

import (
	"context"
	"fmt"

	"github.com/tracecheck/tracecheck/checker/internal/reports/explain"
)

// diagnose adds to a Failure why the spec does not allow the event, and returns the end of a sentence that says so.
func (f *finding) diagnose(ctx context.Context, failure *Failure) (why string) {
	failure.Diagnosis = explain.Rejection(ctx, f.run.Model, f.outcome, explain.Options{
		Initial: f.run.Initial, Hidden: f.run.Hidden, MaxHidden: f.options.MaxHidden, Verbose: f.options.Verbose,
	})
	if at := explain.Place(failure.Diagnosis); at != nil {
		why = ": " + failure.Diagnosis.Summary
		failure.Spec = &Position{File: at.File, Line: at.Line, Column: at.Column}
	}
	if failure.HiddenCut {
		why += fmt.Sprintf("; more hidden steps than --max-hidden %d were not tried", f.options.MaxHidden)
	}
	if enough := f.outcome.Stuck.EnoughHidden; enough > 0 {
		why += fmt.Sprintf(", and with --max-hidden %d this event fits", enough)
	}
	return why
}
