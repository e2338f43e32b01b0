// Package cluster is the command that runs the example systems: in the
// simulator, as real processes on loopback, or one node at a time.
package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/internal/version"
)

const (
	exitFailed = 1
	exitUsage  = 2
)

type command struct {
	name, operands, summary string
	example                 string // what follows the system's name

	offeredBy func(system) bool
	// define adds the command's flags, and returns what runs once they are parsed.
	define func(call) func(context.Context) error
}

// A call is one use of a command on a system.
type call struct {
	system system
	flags  *pflag.FlagSet
	stdin  io.Reader
	stdout io.Writer
}

// A usageError is a mistake on the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func commands() []command {
	return []command{
		{
			name: "sim", summary: "simulate a run from a seed and print its trace",
			example:   " --seed 7 | tracecheck -",
			offeredBy: func(s system) bool { return s.sim != nil }, define: defineSim,
		},
		{
			name: "up", summary: "run for real on this machine and keep the logs in --dir",
			example:   " --dir run && tracecheck --merge run",
			offeredBy: func(s system) bool { return s.up != nil }, define: defineUp,
		},
		{
			name: "node", summary: "run one real node",
			example:   " --config nodes.conf --id n1 --log n1.log",
			offeredBy: func(s system) bool { return s.node != nil }, define: defineNode,
		},
		{
			name: "client", operands: " REQUEST...", summary: "send a request to running nodes",
			example:   " --config nodes.conf put colour red",
			offeredBy: func(s system) bool { return s.client != nil }, define: defineClient,
		},
		{
			name: "bugs", summary: "list the planted bugs that sim --bug switches on",
			offeredBy: func(system) bool { return true }, define: defineBugs,
		},
	}
}

// Main runs the command line args, which lack the program's name. It returns the
// exit code: 0, 1 if the run failed, or 2 if the command line is wrong.
func Main(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		printOverview(stderr)
		return exitUsage
	}
	err := dispatch(ctx, args, stdin, stdout)
	if err == nil {
		return 0
	}
	fmt.Fprintln(stderr, "cluster:", err)
	if errors.As(err, new(usageError)) {
		fmt.Fprintln(stderr, "Run 'cluster --help' or 'cluster COMMAND SYSTEM --help' for usage.")
		return exitUsage
	}
	return exitFailed
}

func isHelp(arg string) bool { return arg == "-h" || arg == "--help" || arg == "help" }

func dispatch(ctx context.Context, args []string, stdin io.Reader, stdout io.Writer) error {
	if isHelp(args[0]) {
		printOverview(stdout)
		return nil
	}
	if args[0] == "--version" {
		_, err := fmt.Fprintln(stdout, "cluster", version.Text())
		return err
	}
	i := slices.IndexFunc(commands(), func(c command) bool { return c.name == args[0] })
	if i < 0 {
		var names []string
		for _, c := range commands() {
			names = append(names, c.name)
		}
		return usagef("unknown command %q; the commands are %s", args[0], strings.Join(names, ", "))
	}
	cmd := commands()[i]
	offering := slices.DeleteFunc(systems(), func(s system) bool { return !cmd.offeredBy(s) })
	var names []string
	for _, s := range offering {
		if len(args) > 1 && s.name == args[1] {
			return cmd.run(ctx, s, args[2:], stdin, stdout)
		}
		names = append(names, s.name)
	}
	choice := strings.Join(names, ", ")
	switch {
	case slices.ContainsFunc(args, isHelp):
		for _, s := range offering {
			if err := cmd.run(ctx, s, []string{"--help"}, stdin, stdout); err != nil {
				return err
			}
		}
		return nil
	case len(args) == 1 || strings.HasPrefix(args[1], "-"):
		return usagef("%s needs a system first, one of %s", cmd.name, choice)
	default:
		return usagef("%s knows no system %q, only %s", cmd.name, args[1], choice)
	}
}

func (c command) run(ctx context.Context, s system, args []string, stdin io.Reader, stdout io.Writer) error {
	flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	flags.SortFlags = false
	flags.Usage = func() {}
	run := c.define(call{s, flags, stdin, stdout})
	if s.flags != nil {
		s.flags(c.name, flags)
	}
	switch err := flags.Parse(args); {
	case errors.Is(err, pflag.ErrHelp):
		fmt.Fprintf(stdout, "cluster %s %s [flags]%s\n  %s\n\n", c.name, s.name, c.operands, c.summary)
		fmt.Fprintf(stdout, "Example:\n  cluster %s %s%s\n\n%s\n", c.name, s.name, c.example, flags.FlagUsages())
		return nil
	case errors.As(err, new(*pflag.NotExistError)) && flags.HasFlags():
		var names []string
		flags.VisitAll(func(f *pflag.Flag) {
			if !f.Hidden {
				names = append(names, "--"+f.Name)
			}
		})
		return usagef("%w; the flags are %s", err, strings.Join(names, ", "))
	case err != nil:
		return usageError{err}
	case c.operands == "" && flags.NArg() > 0:
		return usagef("unexpected argument %q", flags.Arg(0))
	}
	return run(ctx)
}

func printOverview(w io.Writer) {
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprint(table, "cluster runs example systems whose traces tracecheck can judge.\n\n")
	fmt.Fprint(table, "Usage:\n  cluster COMMAND SYSTEM [flags]\n\nCommands:\n")
	for _, c := range commands() {
		fmt.Fprintf(table, "  %s\t%s\n", c.name, c.summary)
	}
	fmt.Fprint(table, "\nSystems:\n")
	for _, s := range systems() {
		fmt.Fprintf(table, "  %s\t%s\n", s.name, s.summary)
	}
	fmt.Fprint(table, `
Examples:
  cluster sim barrier --seed 7 | tracecheck -
  cluster up barrier --dir d && tracecheck --merge d/*.log

'cluster COMMAND SYSTEM --help' lists the flags, and 'cluster --version' names the release.
`)
	table.Flush()
}

// nodesFlag adds --nodes, and returns the check of its value.
func (c call) nodesFlag(nodes *int) func() error {
	s := c.system
	c.flags.IntVar(nodes, "nodes", s.nodes, fmt.Sprintf("run `N` nodes, from %d to %d", s.minNodes, s.maxNodes))
	return func() error {
		if *nodes < s.minNodes || *nodes > s.maxNodes {
			return usagef("--nodes is %d, but %s runs on %d to %d", *nodes, s.name, s.minNodes, s.maxNodes)
		}
		return nil
	}
}

func defineBugs(c call) func(context.Context) error {
	return func(context.Context) error {
		table := tabwriter.NewWriter(c.stdout, 0, 0, 2, ' ', 0)
		for _, b := range c.system.bugs {
			fmt.Fprintf(table, "%s\t%s\n", b.Name, b.Summary)
		}
		return table.Flush()
	}
}
