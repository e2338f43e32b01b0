package checker

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/mapping"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

var errNoLogs = errors.New("no logs were given")

// fail replaces the verdict, for a check that err has ended.
func (r *Result) fail(ctx context.Context, err error) {
	if fault, ok := errors.AsType[*eval.Error](err); ok && fault.Interrupted || ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		r.Verdict, r.Failure = Inconclusive, &Failure{Position: Position{File: r.Trace}, Message: whyStopped(ctx)}
		return
	}
	lines := strings.Split(strings.TrimSpace(err.Error()), "\n")
	f := &Failure{Position: Position{File: r.Trace}, Message: lines[0], Detail: lines[1:]}
	if fault, ok := errors.AsType[*source.Error](err); ok && fault.At.File != nil {
		f.Position, f.Spec = position(fault.At), new(position(fault.At))
	}
	if fault, ok := errors.AsType[*trace.Error](err); ok {
		f.Position = Position{File: fault.File, Line: fault.Line}
	}
	if fault, ok := errors.AsType[*mapping.Error](err); ok {
		f.Position = Position{File: fault.File, Line: fault.Line, Column: fault.Column}
	}
	f.Message = strings.TrimPrefix(f.Message, f.Position.String()+": ")
	r.Verdict, r.Failure = Error, f
}

// errorOfPanic is for what a check panicked with. Once the check is stopped a pattern fails wherever it is being matched.
func errorOfPanic(ctx context.Context, fault any) error {
	if _, ofValue := fault.(*value.Error); ofValue && ctx.Err() != nil {
		return ctx.Err()
	}
	return fmt.Errorf("internal error, please report it: %v\n%s", fault, debug.Stack())
}

func whyStopped(ctx context.Context) string {
	cause := context.Cause(ctx)
	switch {
	case errors.Is(cause, context.DeadlineExceeded):
		return "the time ran out"
	case cause == nil, errors.Is(cause, context.Canceled):
		return "the check was interrupted"
	}
	return cause.Error()
}

func position(at source.Span) Position {
	if at.File == nil {
		return Position{}
	}
	return Position{File: at.File.Path, Line: at.Line(), Column: at.Column()}
}
