package cli

import (
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
	"github.com/tracecheck/tracecheck/checker/internal/reports/testfiles"
	"github.com/tracecheck/tracecheck/checker/internal/search/generate"
)

func generateCommand() command {
	return command{
		name: "generate", operands: "SPEC.tla -o DIR",
		summary: "write traces that take every branch of a spec, to replay as tests",
		about: `
Each trace has the action, the arguments and the whole state of each step. Tests that an earlier run wrote into DIR are
replaced, unless they were edited or --missing is given.
Exit code: 0 all that can be reached is taken, 1 the model breaks an invariant or property, 2 error, 3 not found in time.

Examples:
  tracecheck generate Lease.tla -o tests
  tracecheck generate Lease.tla --cover steps -o tests
  tracecheck --coverage --format json traces/ > seen.json
  tracecheck generate Lease.tla --missing seen.json -o tests`,
		declare: func(flags *pflag.FlagSet) runner {
			g := &generating{timeout: time.Minute}
			g.declare(flags)
			return g.run
		},
	}
}

// generating is one use of the command generate.
type generating struct {
	spec          checker.Options
	options       generate.Options
	folder        string
	cover, format string
	missing       []string
	timeout       time.Duration
}

func (g *generating) declare(flags *pflag.FlagSet) {
	flags.StringVarP(&g.folder, "output", "o", "", "write the traces into `DIR`")
	declareChoice(flags, &g.cover, "cover", "`WHAT` the traces take: branches, or all steps of the model", "branches", "steps")
	flags.StringArrayVar(&g.missing, "missing", nil, "take only what the results of --coverage --format json in `FILE` never took; repeatable")
	declareChoice(flags, &g.format, "format", "the `FORMAT` of the traces: log, or itf", "log", "itf")
	declareBoundedSpec(flags, &g.spec)
	declareCount(flags, &g.options.MaxStates, "max-states", fmt.Sprintf("stop searching after `N` states (default %d)", generate.DefaultMaxStates))
	declareTimeout(flags, &g.timeout, "stop searching after a `TIME`, or 0s for never (default 1m)")
	flags.Uint64Var(&g.options.Seed, "seed", 0, "start the random search of a large model from `N`")
	declarePermissions(flags, &g.spec.AllowExec, &g.spec.AllowWrite)
}

// declareBoundedSpec adds the flags that go with load.Bounded.
func declareBoundedSpec(flags *pflag.FlagSet, spec *checker.Options) {
	flags.StringVar(&spec.Config, "config", "", "the model's .cfg `FILE` (default NAME.cfg, then NAME.trace.cfg, beside the spec)")
	declareConstants(flags, &spec.Constants)
	declareInclude(flags, &spec.Include)
}

func (g *generating) run(ctx context.Context, term *terminal, operands []string) (int, error) {
	switch {
	case len(operands) != 1:
		return exitError, usagef("give one spec to generate tests from")
	case g.folder == "":
		return exitError, usagef("give a folder for the traces, with -o DIR")
	case g.missing != nil && g.cover == "steps":
		return exitError, usagef("--missing is about branches, and does not go with --cover steps")
	}
	ctx, cancel := withTimeout(ctx, g.timeout)
	defer cancel()
	m, err := g.model(ctx, term, operands[0])
	if err != nil {
		return exitError, err
	}
	search := generate.Branches
	if g.cover == "steps" {
		search = generate.Steps
	}
	if g.options.Shortest = g.missing != nil; g.options.Shortest {
		if g.options.Wanted, err = g.neverTaken(term, m.Branches()); err != nil {
			return exitError, err
		}
	}
	type outcome struct {
		*generate.Result
		err error
	}
	found, ended := unlessStuck(ctx, generate.TimeToJoin+grace, func() (o outcome) {
		o.Result, o.err = search(ctx, m, g.options)
		return o
	})
	result, err := found.Result, found.err
	switch {
	case !ended:
		return exitInconclusive, stuckError(ctx)
	case err != nil:
		return exitError, err
	case g.cover == "steps" && result.Stopped != nil:
		return exitInconclusive, fmt.Errorf("--cover steps needs the whole model, but %s; bound it with smaller constants or a CONSTRAINT", whyUnsure(result))
	case result.States == 0 && result.IsExhaustive() && result.Missed != nil:
		return exitError, errors.New("the model has no initial state")
	}
	paths, err := testfiles.New(m, g.format == "itf").Save(g.folder, result.Tests, g.missing != nil)
	if err != nil {
		return exitError, err
	}
	_, err = fmt.Fprint(report.AsText(term.stdout), g.summary(m.Branches(), result, paths))
	switch {
	case err != nil:
		return exitError, err
	case result.Broken != "":
		return exitRejected, fmt.Errorf("the model breaks %s, and no trace takes such a step; 'tracecheck model' shows how", result.Broken)
	case !result.IsExhaustive() && (result.Missed != nil || g.cover == "steps"):
		return exitInconclusive, nil
	}
	return exitOK, nil
}

func (g *generating) model(ctx context.Context, term *terminal, spec string) (*model.Model, error) {
	from, err := load.Bounded(spec, g.spec.Config, g.spec.Include)
	if err != nil {
		return nil, err
	}
	term.warn(from.Loader.Warnings())
	from.Expressions, from.Halt = g.spec.Constants, new(atomic.Bool)
	from.Host = &stdlib.Host{Output: report.AsText(term.stderr), AllowExec: g.spec.AllowExec, AllowWrite: g.spec.AllowWrite}
	defer context.AfterFunc(ctx, func() { from.Halt.Store(true) })()
	return model.New(from)
}

// neverTaken tells for each branch whether the earlier results lack it.
func (g *generating) neverTaken(in *terminal, branches []term.Branch) (wanted []bool, err error) {
	var seen checker.Coverage
	for _, operand := range g.missing {
		files, err := expand(in, operand)
		for i := 0; i < len(files) && err == nil; i++ {
			operand = files[i]
			_, err = readResults(in, operand, func(r checker.Result) error { seen.Add(r.Coverage); return nil })
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", operand, err)
		}
	}
	if seen.Actions == nil {
		return nil, errors.New("the results for --missing hold no coverage; check the traces with --coverage --format json")
	}
	related := false
	for _, branch := range branches {
		count, known := timesTaken(&seen, branch)
		related = related || known
		wanted = append(wanted, count == 0)
	}
	if !related {
		return nil, fmt.Errorf("the results for --missing are of another spec: this one has no action %s", seen.Actions[0].Name)
	}
	return wanted, nil
}

// timesTaken finds a branch by its action, its text and its place, but not by the folder of its module.
func timesTaken(seen *checker.Coverage, branch term.Branch) (count int64, known bool) {
	note := func(action, text string, at checker.Position, taken int64) {
		samePlace := at.Line == branch.At.Line() && at.Column == branch.At.Column() &&
			branch.At.File != nil && path.Base(strings.ReplaceAll(at.File, `\`, "/")) == filepath.Base(branch.At.File.Path)
		if action == branch.Action && (branch.Whole && text == "" || !branch.Whole && samePlace && text == branch.Opening()) {
			count, known = count+taken, true
		}
	}
	for _, action := range seen.Actions {
		note(action.Name, "", action.Spec, action.Taken)
		for _, b := range action.Branches {
			note(action.Name, b.Text, b.Spec, b.Taken)
		}
	}
	for _, a := range seen.Alternatives {
		note(a.Action, a.Text, a.Spec, a.Taken)
	}
	return count, known
}

// listedTests is the most traces that the summary names one by one.
const listedTests = 30

func (g *generating) summary(branches []term.Branch, result *generate.Result, paths []string) string {
	var text strings.Builder
	steps, reached := 0, 0
	for i, test := range result.Tests {
		steps, reached = steps+len(test.Steps)-1, reached+len(test.Reaches)
		if len(paths) <= listedTests && g.cover != "steps" {
			last := branches[test.Reaches[len(test.Reaches)-1]]
			fmt.Fprintf(&text, "%s: %s to %s\n", paths[i], report.Counted(len(test.Steps)-1, "step"), testfiles.Describe(last))
		}
	}
	wrote := fmt.Sprintf("wrote %s with %s to %s", report.Counted(len(paths), "trace"), report.Counted(steps, "step"), g.folder)
	switch total := reached + len(result.Missed); {
	case g.cover == "steps" && result.Skipped != nil:
		fmt.Fprintf(&text, "%s: %d steps between %d states, but not all, as %s\n", wrote, result.Steps, result.States, whyUnsure(result))
	case g.cover == "steps":
		fmt.Fprintf(&text, "%s: all %d steps between the model's %d states\n", wrote, result.Steps, result.States)
	case g.missing != nil && total == 0:
		text.WriteString("nothing is missing: the results have taken every action, branch and alternative\n")
	case g.missing != nil:
		fmt.Fprintf(&text, "%s: %d of the %d missing actions, branches and alternatives\n", wrote, reached, total)
	default:
		fmt.Fprintf(&text, "%s: %d of %d actions, branches and alternatives\n", wrote, reached, total)
	}
	switch {
	case result.Missed == nil:
	case result.IsExhaustive():
		fmt.Fprintf(&text, "cannot be reached in this model of %s:\n", report.Counted(result.States, "state"))
	case result.Stopped != nil:
		fmt.Fprintf(&text, "not found in time, as %s:\n", whyUnsure(result))
	default:
		fmt.Fprintf(&text, "not found, as %s:\n", whyUnsure(result))
	}
	for _, i := range result.Missed {
		b := branches[i]
		inMissedAction := slices.ContainsFunc(result.Missed, func(j int) bool { return branches[j].Whole && branches[j].Action == b.Action })
		if b.Whole || !inMissedAction {
			fmt.Fprintf(&text, "  %s  %s\n", testfiles.Describe(b), b.At)
		}
	}
	return text.String()
}

func whyUnsure(result *generate.Result) string {
	switch {
	case errors.Is(result.Stopped, generate.ErrOutOfStates):
		return fmt.Sprintf("the search stopped at %d states (see --max-states)", result.States)
	case result.Stopped != nil:
		return fmt.Sprintf("the search stopped at %d states: %v", result.States, result.Stopped)
	case result.Skipped != nil:
		return fmt.Sprintf("the set at %s is too large to list, and only a few of its members were tried", result.Skipped.At)
	}
	return "the search does not go past a step that breaks " + result.Broken
}
