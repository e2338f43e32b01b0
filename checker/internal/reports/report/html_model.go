package report

import (
	"context"
	"strings"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/reports/timeline"
	"github.com/tracecheck/tracecheck/checker/internal/search/explore"
)

// AddModel takes the result of a model's search, whose run is its counterexample. The failure, if there is one,
// tells at which entry of its log a trace spec stopped.
func (p *Page) AddModel(ctx context.Context, spec string, modules []*resolve.Module, r explore.Result, failure *checker.Failure) error {
	run := &pageRun{Name: Plain(spec), Verdict: checker.Error}
	var found findings
	outcome := "error"
	switch r.Verdict {
	case explore.Passed:
		run.Verdict, outcome = checker.Accepted, "no error was found"
	case explore.Interrupted:
		run.Verdict, outcome = checker.Inconclusive, "stopped before the end"
	case explore.InvariantViolated:
		found.Broken = "an invariant"
	case explore.PropertyViolated:
		found.Broken = "a property"
	}
	if r.Verdict == explore.PostconditionFailed && len(r.Path) == 0 {
		r.Path, outcome = r.Deepest, "a longest behaviour of "+counted(len(r.Deepest), "state")
	} else if len(r.Path) > 0 {
		run.Verdict, outcome = checker.Rejected, "a counterexample of "+counted(len(r.Path), "state")
	}
	run.Headline = run.Name + ": " + outcome

	c := timeline.Counterexample{States: r.Path, Label: r.Behaviour(ctx).Label, Loop: r.Loop}
	if r.Stutters {
		c.Loop = len(r.Path)
	}
	c.Breaks = found.Broken != "" && c.Loop == 0
	recording := &timeline.Recording{Model: r.Model, Modules: modules}
	recording.FinishCounterexample(c)

	if r.Err != nil {
		cause, _, _ := strings.Cut(r.Err.Error(), "\n")
		run.Cause = Plain(shorten(cause, messageWidth))
	}
	var printed strings.Builder
	r.Path, r.Deepest = nil, nil // the steps show them
	err := r.Print(ctx, &printed, false)
	var lines []line
	for text := range strings.SplitSeq(strings.TrimSpace(printed.String()), "\n") {
		lines = append(lines, line{{normal, text}})
	}
	if failure != nil {
		found.blame(failure)
		d := describer{Result: checker.Result{Failure: failure}}
		for _, s := range append([]section{{nil}, d.cause()}, d.diagnosis()...) {
			lines = append(lines, s...)
		}
	}
	run.text, found.Report = render(lines, false), pageLines(lines)
	p.add(run, found, recording)
	return err
}
