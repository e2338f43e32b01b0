package cli

import (
	"context"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/reports/explain"
	"github.com/tracecheck/tracecheck/checker/internal/search/explore"
)

// diagnoseTraceSpec says at which entry of its log a trace spec failed, and why. It returns nil for other specs.
func diagnoseTraceSpec(ctx context.Context, r *explore.Result, verbose bool) *checker.Failure {
	end := explain.Ending{Deepest: r.Deepest}
	switch r.Verdict {
	case explore.InvariantViolated, explore.PropertyViolated:
		end.Violating = r.Path
	case explore.Deadlock:
		end.Deepest = r.Path
	case explore.PostconditionFailed:
		end.Inline = true
	default:
		return nil
	}
	stop := explain.TraceSpec(ctx, r.Model, end, verbose)
	if stop == nil {
		return nil
	}
	message := "the spec does not allow this entry here"
	if stop.Broken != "" {
		message = "this entry breaks " + stop.Broken
	}
	return &checker.Failure{
		Position: checker.Position{File: stop.File, Line: stop.Line},
		Message:  message + ": " + stop.Diagnosis.Summary, Event: stop.Entry, Diagnosis: stop.Diagnosis,
	}
}
