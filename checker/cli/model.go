package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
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
It takes the arguments of TLC, or all of those of "java ... tlc2.TLC". A flag may have one dash.
Those that only tune a JVM or TLC's storage are accepted and noted.
The exit codes are TLC's: 10 assumption or postcondition, 11 deadlock, 12 invariant, 13 temporal or action property,
14 Assert, 75 to 77 evaluation, 150 spec, 151 .cfg file. A search that is stopped early exits 3.

Examples:
  tracecheck model -workers auto -config Small.cfg MCLease.tla
  tracecheck model -simulate num=1000 -depth 50 -dumpTrace json bug.json MCLease.tla
  JSON=run.ndjson tracecheck model -Dtlc2.tool.queue.IStateQueue=StateDeque TraceLease.tla`,
		declare: func(flags *pflag.FlagSet) runner {
			m := &modelling{flags: flags}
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

	simulation                 explore.Simulation
	files                      modelFiles
	html                       htmlFile
	invariants, postconditions []string
	goOn, tool, noSymmetry     bool

	flags       *pflag.FlagSet
	ignored     []string // flags of TLC and Java that change nothing that TLC finds
	unsupported []string // those that may, and that are ignored all the same
	missing     error    // one that cannot be ignored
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
	flags.BoolVar(&m.options.SkipLiveness, "skip-liveness", false, "list the liveness properties, and check only the rest")
	flags.BoolVar(&m.fullTrace, "full-trace", false, "print every state of a counterexample whole")
	flags.BoolVarP(&m.verbose, "verbose", "v", false, "cut nothing from the diagnosis of a trace spec")
	declareTimeout(flags, &m.timeout, "stop after a `TIME`, such as 90s")
	flags.Int64Var(&m.host.Seed, "seed", 0, "start all random choices from `N`; without it a simulation draws one")
	declareInclude(flags, &m.include)
	declarePermissions(flags, &m.host.AllowExec, &m.host.AllowWrite)
	declareProfile(flags, &m.profile)
	m.html.declare(flags, "the counterexample")
	m.declareFlagsOfTLC(flags)
}

func (m *modelling) run(ctx context.Context, term *terminal, operands []string) (int, error) {
	if m.missing != nil {
		return exitError, usageError{m.missing}
	}
	if operands = slices.DeleteFunc(operands, func(word string) bool { return word == mainClass }); len(operands) != 1 {
		return exitError, usagef("give one spec to explore")
	}
	m.settle(term)
	ctx, cancel := withTimeout(ctx, m.timeout)
	defer cancel()
	type outcome struct {
		code int
		err  error
	}
	o, ended := unlessStuck(ctx, grace, func() outcome {
		code, err := m.explore(ctx, term, operands[0])
		return outcome{code, err}
	})
	if !ended {
		return exitInconclusive, stuckError(ctx)
	}
	return o.code, o.err
}

// settle weighs the flags against each other, and says which it does not follow.
func (m *modelling) settle(term *terminal) {
	if m.settleSimulation(m.flags); m.options.DepthFirst && m.options.Workers > 1 && m.options.Simulation == nil {
		m.ignored = append(m.ignored, "-workers (a depth-first search has one)")
	}
	if slices.Contains(m.files.graphFormat, "snapshot") {
		m.ignored = append(m.ignored, "snapshot (the graph is whole once the search stops)")
	}
	if len(m.ignored) > 0 {
		term.say("tracecheck: without effect here: %s", strings.Join(m.ignored, ", "))
	}
	if len(m.unsupported) > 0 {
		term.say("%s: %s", notSupported, strings.Join(m.unsupported, ", "))
	}
}

func (m *modelling) explore(ctx context.Context, term *terminal, spec string) (code int, err error) {
	out := report.AsText(term.stdout)
	from, err := load.AsTLC(spec, m.config, m.include)
	if err != nil {
		verdict := explore.BadSpec
		if errors.As(err, new(*model.ConfigError)) {
			verdict = explore.BadConfig
		}
		if m.tool {
			err = explore.Refused(verdict, err, out).Print(ctx, out, false)
		}
		return exitCodeOfTLC(verdict), err
	}
	term.warn(from.Loader.Warnings())
	noteOverrides(term, from.Loader.Modules())
	m.host.Output, from.Host, from.Invariants, from.Postconditions = out, &m.host, m.invariants, m.postconditions
	if m.noSymmetry {
		from.Config.Symmetry = nil
	}
	if m.profile {
		from.Profile = &eval.Profile{}
		defer func() { fmt.Fprint(report.AsText(term.stderr), from.Profile.Table()) }()
	}
	m.listen(ctx, term, out)
	defer func() { err = errors.Join(err, m.files.close()) }()
	if err := m.files.open(&from, &m.options); err != nil {
		return exitError, err
	}
	result := explore.Run(ctx, from, m.options)
	if result.Verdict == explore.BadFile {
		return exitError, result.Err
	}
	if code = exitCodeOfTLC(result.Verdict); result.GoneOn {
		code = exitOK
	}
	return code, errors.Join(m.print(ctx, term, *result), m.files.writeTraces(ctx, term, result), m.html.writeModel(ctx, spec, from, result))
}

// listen says where the search's news goes while it runs.
func (m *modelling) listen(ctx context.Context, term *terminal, out io.Writer) {
	m.options.Watch = func(p stdlib.Progress) {
		news := fmt.Sprintf("depth %d, %d distinct states, %d waiting", p.Diameter, p.Distinct, p.Queue)
		if m.options.Simulation != nil {
			news = fmt.Sprintf("seed %d, %d states", m.host.Seed, p.Generated)
		}
		term.status(fmt.Sprintf("%s, %v", news, p.Elapsed.Round(time.Second)))
	}
	if m.tool {
		m.options.Editor = out
	}
	if m.goOn {
		// If the output is closed, printing the summary reports it.
		m.options.Continue = func(r *explore.Result) { _ = r.Print(ctx, out, m.fullTrace) }
	}
}

// print shows a trace spec's diagnosis in place of its states.
func (m *modelling) print(ctx context.Context, term *terminal, result explore.Result) error {
	failure := diagnoseTraceSpec(ctx, &result, m.verbose)
	if failure != nil && !m.fullTrace && !m.tool {
		result.Path, result.Deepest, result.Stutters = nil, nil, false
	}
	err := result.Print(ctx, report.AsText(term.stdout), m.fullTrace)
	if err == nil && failure != nil {
		err = report.Failure(failure, report.Options{Out: term.stdout, Colour: term.colour, Verbose: m.verbose})
	}
	return err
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
