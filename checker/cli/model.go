package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
	"github.com/tracecheck/tracecheck/checker/internal/search/explore"
)

func modelCommand() command {
	return command{
		name: "model", operands: "SPEC.tla",
		summary: "explore a model as TLC does; runs TLC's trace specs unmodified",
		about: `
A flag may have one dash, as in TLC. Those that only tune a JVM or TLC's storage are accepted and noted.
The exit codes are TLC's: 10 assumption or postcondition, 11 deadlock, 12 invariant, 13 temporal or action property,
14 Assert, 75 to 77 evaluation, 150 spec, 151 .cfg file. A search that is stopped early exits 3.

Examples:
  tracecheck model -workers auto -config Small.cfg MCLease.tla
  JSON=run.ndjson tracecheck model -Dtlc2.tool.queue.IStateQueue=StateDeque TraceLease.tla`,
		declare: func(flags *pflag.FlagSet) runner {
			m := &modelling{}
			m.declare(flags)
			return m.run
		},
		rewrite: fromTLC,
	}
}

// modelling is one use of the command model.
type modelling struct {
	config    string
	include   []string
	timeout   time.Duration
	fullTrace bool
	verbose   bool
	profile   bool
	options   explore.Options
	host      stdlib.Host
	ignored   []string // flags of TLC and Java
	missing   error
}

func (m *modelling) declare(flags *pflag.FlagSet) {
	flags.StringVar(&m.config, "config", "", "the model's .cfg `FILE` (default NAME.cfg, beside the spec)")
	flags.BoolVar(&m.options.SkipDeadlock, "deadlock", false, "do not report a state without successors")
	flags.Func("workers", "search breadth-first on `N` cores, or with auto on all (default 1)", func(text string) (err error) {
		if text == "auto" {
			m.options.Workers = runtime.GOMAXPROCS(0)
		} else if m.options.Workers, err = wholeNumber(text, 1); err != nil || m.options.Workers > explore.MaxWorkers {
			return fmt.Errorf("want auto, or a whole number from 1 to %d", explore.MaxWorkers)
		}
		return nil
	})
	flags.BoolVar(&m.options.DepthFirst, "depth-first", false, "search depth-first, like -D"+queueProperty+"=StateDeque")
	flags.BoolVar(&m.options.SkipLiveness, "skip-liveness", false, "list the temporal properties that cannot be checked, and check the rest")
	flags.BoolVar(&m.fullTrace, "full-trace", false, "print every state of a counterexample whole")
	flags.BoolVarP(&m.verbose, "verbose", "v", false, "cut nothing from the diagnosis of a trace spec")
	declareTimeout(flags, &m.timeout, "stop after a `TIME`, such as 90s")
	flags.Int64Var(&m.host.Seed, "seed", 0, "start the spec's random operators from `N`")
	declareInclude(flags, &m.include)
	declarePermissions(flags, &m.host.AllowExec, &m.host.AllowWrite)
	declareProfile(flags, &m.profile)
	m.declareFlagsOfTLC(flags)
}

func (m *modelling) run(ctx context.Context, term *terminal, operands []string) (int, error) {
	if m.missing != nil {
		return exitError, usageError{m.missing}
	}
	if len(operands) != 1 {
		return exitError, usagef("give one spec to explore")
	}
	if m.options.DepthFirst && m.options.Workers > 1 {
		m.ignored = append(m.ignored, "-workers (a depth-first search has one)")
	}
	if len(m.ignored) > 0 {
		term.say("tracecheck: without effect here: %s", strings.Join(m.ignored, ", "))
	}
	from, err := load.AsTLC(operands[0], m.config, m.include)
	if errors.As(err, new(*model.ConfigError)) {
		return exitCodeOfTLC(explore.BadConfig), err
	} else if err != nil {
		return exitCodeOfTLC(explore.BadSpec), err
	}
	m.host.Output, from.Host = report.AsText(term.stdout), &m.host
	m.options.Watch = func(p stdlib.Progress) {
		term.status(fmt.Sprintf("depth %d, %d distinct states, %d waiting, %v", p.Diameter, p.Distinct, p.Queue, p.Elapsed.Round(time.Second)))
	}
	if m.profile {
		from.Profile = &eval.Profile{}
		defer func() { fmt.Fprint(report.AsText(term.stderr), from.Profile.Table()) }()
	}
	searching, cancel := withTimeout(ctx, m.timeout)
	defer cancel()
	result, ended := unlessStuck(searching, grace, func() *explore.Result { return explore.Run(searching, from, m.options) })
	if !ended {
		return exitInconclusive, stuckError(searching)
	}
	failure := diagnoseTraceSpec(ctx, result, m.verbose)
	if failure != nil && !m.fullTrace {
		result.Path, result.Deepest, result.Stutters = nil, nil, false
	}
	if err = result.Print(ctx, m.host.Output, m.fullTrace); err == nil && failure != nil {
		err = report.Failure(failure, report.Options{Out: term.stdout, Colour: term.colour, Verbose: m.verbose})
	}
	return exitCodeOfTLC(result.Verdict), err
}

func exitCodeOfTLC(verdict explore.Verdict) int {
	return [...]int{
		explore.Passed: exitOK, explore.Interrupted: exitInconclusive,
		explore.AssumptionFailed: 10, explore.PostconditionFailed: 10, explore.Deadlock: 11,
		explore.InvariantViolated: 12, explore.PropertyViolated: 13, explore.AssertionFailed: 14,
		explore.BadStep: 75, explore.BadInvariant: 76, explore.BadTemporal: 77, explore.Undecided: 77,
		explore.BadSpec: 150, explore.BadConfig: 151,
	}[verdict]
}
