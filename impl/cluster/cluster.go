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

	"github.com/spf13/cobra"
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
	root := commandTree(stdin, stdout)
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.SetArgs(args)
	if len(args) == 0 {
		fmt.Fprint(stderr, root.Long, "\n\n", root.UsageString())
		return exitUsage
	}
	// A system comes before its flags, so cobra is not to look for one among them.
	isOurs := slices.ContainsFunc(commands(), func(c command) bool { return c.name == args[0] })
	if isOurs && len(args) > 1 && strings.HasPrefix(args[1], "-") && !slices.Contains(args, "--help") && !slices.Contains(args, "-h") {
		root.SetArgs(args[:1])
	}
	used, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	fmt.Fprintln(stderr, "cluster:", err)
	if errors.As(err, new(usageError)) {
		fmt.Fprintf(stderr, "Run '%s --help' for usage.\n", used.CommandPath())
		return exitUsage
	}
	return exitFailed
}

// commandTree has a level for the command, and one below it for the system.
func commandTree(stdin io.Reader, stdout io.Writer) *cobra.Command {
	var names []string
	root := &cobra.Command{
		Use: "cluster COMMAND SYSTEM", Version: version.Text(), SilenceErrors: true, SilenceUsage: true,
		Long:    "cluster runs example systems whose traces tracecheck can judge.\n\nSystems:",
		Example: "  cluster sim barrier --seed 7 | tracecheck -\n  cluster up barrier --dir d && tracecheck --merge d/*.log",
		Args:    cobra.ArbitraryArgs,
		RunE: func(_ *cobra.Command, args []string) error {
			return usagef("unknown command %q; the commands are %s", strings.Join(args, " "), strings.Join(names, ", "))
		},
	}
	root.SetVersionTemplate("cluster {{.Version}}\n")
	root.SetFlagErrorFunc(explainFlagError)
	for _, s := range systems() {
		root.Long += fmt.Sprintf("\n  %-12s%s", s.name, s.summary)
	}
	for _, c := range commands() {
		names = append(names, c.name)
		root.AddCommand(c.onAnySystem(stdin, stdout))
	}
	return root
}

func (c command) onAnySystem(stdin io.Reader, stdout io.Writer) *cobra.Command {
	built := &cobra.Command{Use: c.name + " SYSTEM", Short: c.summary, Args: cobra.ArbitraryArgs}
	var names []string
	for _, s := range systems() {
		if c.offeredBy(s) {
			names = append(names, s.name)
			built.Example += fmt.Sprintf("  cluster %s %s [flags]%s\n", c.name, s.name, c.operands)
			built.AddCommand(c.on(s, stdin, stdout))
		}
	}
	choice := strings.Join(names, ", ")
	built.FParseErrWhitelist.UnknownFlags = true // those of a system, beside --help
	built.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return usagef("%s needs a system first, one of %s", c.name, choice)
		}
		return usagef("%s knows no system %q, only %s", c.name, args[0], choice)
	}
	return built
}

func (c command) on(s system, stdin io.Reader, stdout io.Writer) *cobra.Command {
	built := &cobra.Command{
		Use: s.name + " [flags]" + c.operands, Short: s.summary,
		Long:    fmt.Sprintf("cluster %s %s: %s", c.name, s.name, c.summary),
		Example: fmt.Sprintf("  cluster %s %s%s", c.name, s.name, c.example),
	}
	built.Flags().SortFlags = false
	run := c.define(call{s, built.Flags(), stdin, stdout})
	if s.flags != nil {
		s.flags(c.name, built.Flags())
	}
	built.RunE = func(_ *cobra.Command, args []string) error {
		if c.operands == "" && len(args) > 0 {
			return usagef("unexpected argument %q", args[0])
		}
		return run(built.Context())
	}
	return built
}

func explainFlagError(c *cobra.Command, err error) error {
	if !errors.As(err, new(*pflag.NotExistError)) {
		return usageError{err}
	}
	var names []string
	c.Flags().VisitAll(func(f *pflag.Flag) {
		if !f.Hidden {
			names = append(names, "--"+f.Name)
		}
	})
	return usagef("%w; the flags are %s", err, strings.Join(names, ", "))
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
