// Package cli is the command line of tracecheck.
//
// Each command is a file, which declares its flags and returns the function that runs it. The table in this file is
// the one list of commands, from which cobra makes dispatch, help and completion.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/internal/version"
)

// The exit codes.
const (
	exitOK           = 0
	exitRejected     = 1
	exitError        = 2
	exitInconclusive = 3
)

// command is one subcommand.
type command struct {
	name     string
	operands string // as in the usage line
	summary  string
	about    string   // more for --help, with examples
	words    []string // the operands that a shell offers, if they are not files
	// declare adds the command's flags, and returns the function that runs it once they are parsed.
	declare func(*pflag.FlagSet) runner
	// rewrite, if set, may change the arguments before they are parsed.
	rewrite func(flags *pflag.FlagSet, args []string) []string
}

// runner returns the exit code. With an error, which is printed, a code of 0 becomes exitError.
type runner func(ctx context.Context, term *terminal, operands []string) (int, error)

// commands lists all commands. The first is the one that needs no name.
func commands() []command {
	return []command{
		checkCommand(),
		modelCommand(),
		evalCommand(),
		parseCommand(),
		pcalCommand(),
		generateCommand(),
		strengthCommand(),
		bindCommand(),
		exportCommand(),
		reportCommand(),
		completionCommand(),
	}
}

// usageError is a fault in the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Main runs tracecheck with the arguments after the program's name, and returns its exit code. When ctx ends, the
// checks that are under way are inconclusive.
func Main(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) (code int) {
	term := newTerminal(stdin, stdout, stderr)
	defer func() {
		if fault := recover(); fault != nil {
			fmt.Fprintf(stderr, "tracecheck: internal error, please report it: %v\n%s", fault, debug.Stack())
			code = exitError
		}
	}()
	root := commandTree(term, &code)
	used := root
	args, err := spellOut(root, args)
	if err == nil {
		root.SetArgs(args)
		used, err = root.ExecuteContextC(ctx)
	}
	if err == nil {
		return code
	}
	term.say("tracecheck: %v", err)
	if errors.As(err, new(usageError)) {
		term.say("Run '%s --help' for usage.", used.CommandPath())
	}
	return cmp.Or(code, exitError)
}

// commandTree gives cobra the commands. The one that runs leaves its exit code in code.
func commandTree(term *terminal, code *int) *cobra.Command {
	root := checkCommand().build(term, code)
	root.Use, root.SilenceErrors, root.SilenceUsage = "tracecheck [flags] TRACE...", true, true
	root.SetOut(term.stdout)
	root.SetErr(term.stderr)
	root.SetVersionTemplate("tracecheck {{.Version}}\n")
	root.SetFlagErrorFunc(func(c *cobra.Command, err error) error { return explainFlagError(c.Flags(), err) })
	for _, c := range commands() {
		root.AddCommand(c.build(term, code))
	}
	return root
}

func (c command) build(term *terminal, code *int) *cobra.Command {
	built := &cobra.Command{
		Use: c.name + " [flags] " + c.operands, Short: c.summary, Version: version.Text(), Args: cobra.ArbitraryArgs,
		Long: fmt.Sprintf("tracecheck %s: %s\n%s", c.name, c.summary, c.about), ValidArgs: c.words,
	}
	flags := built.Flags()
	flags.SortFlags = false
	run := c.declare(flags)
	flags.BoolP("help", "h", false, "print this help")
	flags.Bool("version", false, "print the version")
	flags.VisitAll(func(f *pflag.Flag) {
		if words := f.Annotations[choices]; words != nil {
			// This fails only for a flag that is missing, or has a completion already.
			_ = built.RegisterFlagCompletionFunc(f.Name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
		}
	})
	built.RunE = func(built *cobra.Command, operands []string) (err error) {
		*code, err = run(built.Context(), term, operands)
		return err
	}
	return built
}

// spellOut returns the command line as cobra expects it. Only the first word can name a command, so that
// `tracecheck --merge model` checks a folder.
func spellOut(root *cobra.Command, args []string) ([]string, error) {
	first, names := "", []string{"help", "version"}
	if len(args) > 0 {
		first = args[0]
	}
	switch first {
	case "version":
		return []string{"--version"}, nil
	case "help", "--help", "-h", cobra.ShellCompRequestCmd, cobra.ShellCompNoDescRequestCmd:
		return args, nil
	}
	for _, c := range commands() {
		if c.name != first {
			names = append(names, c.name)
			continue
		}
		built, _, _ := root.Find(args[:1])
		rest := slices.Clone(args[1:])
		if c.rewrite != nil {
			rest = c.rewrite(built.Flags(), rest)
		}
		return append([]string{first}, rest...), refuseOneDash(built.Flags(), rest)
	}
	if hint := source.Suggest(first, names); hint != "" && !strings.ContainsAny(first, `-./\`) && !exists(first) {
		return nil, usagef("there is no command or file %q%s", first, hint)
	}
	return spellOut(root, append([]string{checkCommand().name}, args...))
}
