package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
	"github.com/tracecheck/tracecheck/checker/internal/search/strength"
)

func strengthCommand() command {
	return command{
		name: "strength", operands: "TRACE...",
		summary: "damage accepted traces, and say what a check would let through",
		about: `
It changes a value, or drops, repeats or swaps an event, and checks again. For what gets through it says what to log.
Exit code: 0 measured, 1 below --min or a trace is rejected, 2 error, 3 inconclusive.

Examples:
  tracecheck strength run.log
  tracecheck strength --min 90 traces/
  tracecheck strength --map etcd.jq --format json run.ndjson`,
		declare: func(flags *pflag.FlagSet) runner {
			m := &measuring{sampling: strength.Options{Jobs: runtime.GOMAXPROCS(0)}}
			m.declare(flags)
			return m.run
		},
	}
}

// measuring is one use of the command strength.
type measuring struct {
	options   checker.Options
	sampling  strength.Options
	merge     bool
	verbose   bool
	format    string
	least     float64
	maxStates int
	timeout   time.Duration

	reports  []*strength.Report // one for each spec
	accepted report.Summary     // its Coverage is in the same order
}

func (m *measuring) declare(flags *pflag.FlagSet) {
	declareRun(flags, &m.options)
	declareMerge(flags, &m.merge)
	flags.Func("min", "exit with 1 if less than `PERCENT` of the damaged traces are caught", func(text string) (err error) {
		m.least, err = percentage(text)
		return err
	})
	declareCount(flags, &m.sampling.Samples, "samples", fmt.Sprintf("damage each run in at most `N` ways (default %d, or %d where each takes a whole check)",
		strength.DefaultSamples, strength.FewerSamples))
	flags.Uint64Var(&m.sampling.Seed, "seed", 0, "start the choice of damages from `N`")
	declareChoice(flags, &m.format, "format", "the `FORMAT` of the report: text, or json", "text", "json")
	flags.BoolVarP(&m.verbose, "verbose", "v", false, "leave nothing out of the report")
	declareJobs(flags, &m.sampling.Jobs, "damaged traces")
	declareTimeout(flags, &m.timeout, "count what is left of a run as inconclusive after a `TIME`, such as 90s")
	declareCount(flags, &m.maxStates, "max-states",
		fmt.Sprintf("give a damaged trace up after `N` states that get no further (default %d)", strength.DefaultMaxStates))
	declareMaxMemory(flags, &m.options.MaxMemory)
}

var checkAndKeep = strength.Check.(func(*checker.Checker, context.Context, *strength.Run, bool, ...checker.Log) checker.Result)

func (m *measuring) run(ctx context.Context, term *terminal, operands []string) (int, error) {
	if len(operands) == 0 {
		return exitError, usagef("give a trace to damage, or - for standard input")
	}
	if _, err := load.Folders(m.options.Include); err != nil {
		return exitError, err
	}
	runs, err := runsOf(term, operands, m.merge)
	if err != nil {
		return exitError, err
	}
	c, unfit := checker.New(m.options).WithCoverage(), report.Summary{}
	for _, r := range runs {
		if r.fault != nil {
			return exitError, fmt.Errorf("%s: %w", r.logs[0].Name, r.fault)
		}
		ctx, cancel := withTimeout(ctx, m.timeout)
		result, ended := unlessStuck(ctx, grace, func() checker.Result { return m.measure(ctx, term, c, r.logs) })
		if cancel(); !ended {
			return exitInconclusive, stuckError(ctx)
		}
		if result.Verdict != checker.Accepted {
			unfit.Add(result)
			fmt.Fprintln(report.AsText(term.stderr), report.Text(result, m.verbose))
			term.say("tracecheck: %s is left out, as only an accepted trace can be damaged", result.Trace)
		}
	}
	for i, r := range m.reports {
		r.Unlogged = m.accepted.Coverage[i].Unpinned()
		if err := m.write(term, r); err != nil {
			return exitError, err
		}
		if problem := m.problemWith(r); problem != nil {
			unfit.Problems = append(unfit.Problems, *problem)
			term.say("tracecheck: %s", problem.Message)
		}
	}
	return exitCodeOf(&unfit), nil
}

func (m *measuring) measure(ctx context.Context, term *terminal, c *checker.Checker, logs []checker.Log) checker.Result {
	var run strength.Run
	result := checkAndKeep(c, ctx, &run, m.merge, logs...)
	if result.Verdict != checker.Accepted {
		return result
	}
	if result.Events > strength.MaxEvents {
		term.say("tracecheck: only the first %d events of %s are damaged", strength.MaxEvents, result.Trace)
	}
	m.accepted.Add(result)
	i := slices.IndexFunc(m.reports, func(r *strength.Report) bool { return r.Module == result.Basis.Module })
	if i < 0 {
		i, m.reports = len(m.reports), append(m.reports, &strength.Report{Module: result.Basis.Module, Rows: []*strength.Row{}})
	}
	run.Options.MaxStates = cmp.Or(m.maxStates, strength.DefaultMaxStates)
	m.reports[i].Measure(ctx, &run, m.sampling)
	return result
}

func (m *measuring) write(term *terminal, r *strength.Report) error {
	if m.format == "text" {
		return report.Strength(r, report.Options{Out: term.stdout, Colour: term.colour, Verbose: m.verbose})
	}
	return json.NewEncoder(term.stdout).Encode(struct {
		Format int `json:"format"`
		*strength.Report
	}{1, r})
}

// problemWith lets a report pass --min only if it would whatever the inconclusive checks had come to.
func (m *measuring) problemWith(r *strength.Report) *report.Problem {
	reaches := func(caught, of int) bool { return 100*float64(caught) >= m.least*float64(of) }
	switch decided := r.Caught + r.Missed; {
	case decided == 0:
		return &report.Problem{Verdict: checker.Inconclusive, Message: "no damaged trace of " + r.Module + " got a verdict"}
	case !reaches(r.Caught+r.Inconclusive, decided+r.Inconclusive):
		return &report.Problem{Verdict: checker.Rejected, Message: fmt.Sprintf("the strength of %s is below --min %g", r.Module, m.least)}
	case !reaches(r.Caught, decided+r.Inconclusive):
		return &report.Problem{Verdict: checker.Inconclusive, Message: fmt.Sprintf(
			"whether the strength of %s is at least --min %g depends on the inconclusive checks (see --max-states and --timeout)", r.Module, m.least)}
	}
	return nil
}
