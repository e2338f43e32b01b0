package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
	"github.com/tracecheck/tracecheck/checker/internal/reports/timeline"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

func checkCommand() command {
	return command{
		name: "check", operands: "TRACE...",
		summary: "say whether logs are behaviours of a TLA+ spec",
		about: `
A TRACE is a log with a JSON object on each line, a folder of logs, or - for standard input.
Exit code: 0 accepted, 1 rejected, 2 error, 3 inconclusive.

Examples:
  tracecheck run.log                                  the log's header names the spec
  tracecheck --spec Lease.tla --const 'Cap=3' run.log
  tracecheck --merge logs/                            one run, with a log for each node
  tracecheck --hidden Enqueue,Grant run.log           the program does not log these actions
  tracecheck --html run.html run.log                  step through the run in a browser
  tracecheck --coverage traces/                       what did all these runs try?
  tracecheck --shard 2/8 --format json traces/ > 2.json`,
		declare: func(flags *pflag.FlagSet) runner {
			c := &checking{jobs: runtime.GOMAXPROCS(0)}
			c.declare(flags)
			return c.run
		},
	}
}

// checking is one use of the command check.
type checking struct {
	options checker.Options
	output  output
	html    htmlFile
	merge   bool
	shard   shard
	jobs    int
	timeout time.Duration

	checker  *checker.Checker
	progress progress
}

func (c *checking) declare(flags *pflag.FlagSet) {
	declareRun(flags, &c.options)
	declareMerge(flags, &c.merge)
	flags.BoolVar(&c.options.Follow, "follow", false, "check files while they are written, and stop at the first rejection")
	c.output.declare(flags)
	c.html.declare(flags, "the runs")
	flags.Func("html-events", "put only the events `FIRST-LAST` of each run on the page", c.html.setEvents)
	flags.Func("shard", "check only part `I/N` of the runs; 'tracecheck report' joins the parts", c.shard.set)
	declareJobs(flags, &c.jobs, "runs")
	declareTimeout(flags, &c.timeout, "give each run up as inconclusive after a `TIME`, such as 90s")
	declareCount(flags, &c.options.MaxStates, "max-states", fmt.Sprintf("give up after `N` states that get no further (default %d)", match.DefaultMaxStates))
	declareMaxMemory(flags, &c.options.MaxMemory)
	declareProfile(flags, &c.options.Profile)
}

func declareJobs(flags *pflag.FlagSet, jobs *int, what string) {
	flags.FuncP("jobs", "j", "check `N` "+what+" at a time (default: one for each core)", func(text string) (err error) {
		*jobs, err = wholeNumber(text, 1)
		return err
	})
}

func declareMaxMemory(flags *pflag.FlagSet, size *int64) {
	declareSize(flags, size, "max-memory", fmt.Sprintf("the `SIZE` of what a search may keep in order to go back (default %dG)", match.DefaultMaxMemory>>30))
}

func (c *checking) run(ctx context.Context, term *terminal, operands []string) (int, error) {
	if err := c.validate(operands); err != nil {
		return exitError, err
	}
	if err := c.output.open(term); err != nil {
		return exitError, err
	}
	runs, err := c.plan(term, operands)
	if err != nil {
		return exitError, err
	}
	c.options.Output, c.options.Verbose = report.AsText(term.stderr), c.output.verbose
	c.options.Coverage = c.output.coverage || c.html.path != ""
	c.progress.term, c.progress.runs, c.progress.merged = term, len(runs), c.merge
	if term.statusWidth > 0 || c.options.Follow {
		c.options.Progress = c.progress.ofRun
		defer term.status("")
	}
	c.options.Notice = func(sentence string) { term.say("tracecheck: note: %s", sentence) }
	c.checker = checker.New(c.options)
	if err := c.checkAll(ctx, runs); err != nil {
		return exitError, err
	}
	fmt.Fprint(report.AsText(term.stderr), c.checker.Profile())
	code, err := c.output.close()
	return code, errors.Join(err, c.html.write())
}

func (c *checking) validate(operands []string) error {
	switch {
	case len(operands) == 0:
		return usagef("give a trace to check, or - for standard input")
	case c.html.path == "" && c.html.events != timeline.Range{}:
		return usagef("--html-events needs --html")
	case c.shard.count > 1 && c.output.minCoverage > 0:
		return usagef("one shard has only a part of the coverage: give --coverage here, and --min-coverage to 'tracecheck report'")
	}
	_, err := load.Folders(c.options.Include)
	return err
}

// checkAll checks several runs at a time, and writes the results in the order of the runs.
func (c *checking) checkAll(ctx context.Context, runs []run) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	jobs := min(c.jobs, len(runs))
	if c.options.Follow {
		jobs = len(runs) // a followed file never makes room for the next
	}
	results, waiting := make([]chan checked, len(runs)), make(chan int, len(runs))
	for i := range runs {
		results[i] = make(chan checked, 1)
		waiting <- i
	}
	close(waiting)
	for range jobs {
		go func() {
			for i := range waiting {
				result := c.checkOne(ctx, runs[i])
				if c.options.Follow && (result.Verdict == checker.Rejected || result.Verdict == checker.Error) {
					stop(fmt.Errorf("stopped following, since %s has the verdict %q", result.Trace, result.Verdict))
				}
				results[i] <- result
			}
		}()
	}
	for _, result := range results {
		if err := c.take(<-result); err != nil {
			return err
		}
		c.progress.runDone()
	}
	return nil
}

var checkAndRecord = timeline.Check.(func(*checker.Checker, context.Context, *timeline.Recording, bool, ...checker.Log) checker.Result)

// checked is a run that has its verdict.
type checked struct {
	checker.Result
	recording *timeline.Recording // nil without --html
}

func (c *checking) take(run checked) error {
	if run.recording != nil {
		c.html.page.Add(run.Result, run.recording)
	}
	if !c.output.coverage {
		run.Coverage = nil // it was only for the page
	}
	return c.output.add(run.Result)
}

func (c *checking) checkOne(ctx context.Context, r run) checked {
	var result checker.Result
	var recording *timeline.Recording
	if c.html.path != "" {
		recording = &timeline.Recording{Range: c.html.events}
	}
	ctx, cancel := withTimeout(ctx, c.timeout)
	defer cancel()
	if r.fault != nil {
		result = checker.Result{
			Format: checker.ResultFormat, Trace: r.logs[0].Name, Verdict: checker.Error,
			Failure: &checker.Failure{Position: checker.Position{File: r.logs[0].Name}, Message: r.fault.Error()},
		}
	} else {
		result, recording = c.checkInTime(ctx, recording, r.logs)
	}
	result.Shard = r.shard
	if result.Failure != nil {
		result.Folder = report.WorkingFolder()
	}
	return checked{result, recording}
}
