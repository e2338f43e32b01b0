// Package cli is the command line of tracecheck.
//
// Each command is a file, which declares its flags and returns the function that runs it. The table in this file is
// the one list of commands: help, completion and suggestions are all made from it.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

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
	about    string // more for --help, with examples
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
	c, args, err := choose(args)
	if err == nil {
		code, err = c.run(ctx, term, args)
	}
	if err == nil {
		return code
	}
	term.say("tracecheck: %v", err)
	if errors.As(err, new(usageError)) {
		term.say("Run 'tracecheck %s --help' for usage.", c.name)
	}
	if code == exitOK {
		return exitError
	}
	return code
}

// choose finds the command that the first argument names, and returns the others.
func choose(args []string) (command, []string, error) {
	all := commands()
	if len(args) == 0 {
		return all[0], nil, nil
	}
	name, rest := args[0], args[1:]
	switch {
	case name == "help" && len(rest) > 0:
		name, rest = rest[0], []string{"--help"}
	case name == "help" || name == "version":
		return all[0], []string{"--" + name}, nil
	}
	names := []string{"help", "version"}
	for _, c := range all {
		if c.name == name {
			return c, rest, nil
		}
		names = append(names, c.name)
	}
	if hint := source.Suggest(name, names); hint != "" && !strings.ContainsAny(name, `-./\`) && !exists(name) {
		return all[0], nil, usagef("there is no command or file %q%s", name, hint)
	}
	if args[0] == "help" {
		return all[0], rest, nil
	}
	return all[0], args, nil
}

func (c command) flags() (*pflag.FlagSet, runner) {
	flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	run := c.declare(flags)
	flags.BoolP("help", "h", false, "print this help")
	flags.Bool("version", false, "print the version")
	return flags, run
}

func (c command) run(ctx context.Context, term *terminal, args []string) (int, error) {
	flags, run := c.flags()
	if c.rewrite != nil {
		args = c.rewrite(flags, slices.Clone(args))
	}
	if err := refuseOneDash(flags, args); err != nil {
		return exitError, err
	}
	if err := flags.Parse(args); err != nil {
		return exitError, explainFlagError(flags, err)
	}
	switch {
	case flags.Changed("help"):
		return exitOK, term.print(c.help(flags))
	case flags.Changed("version"):
		return exitOK, term.print("tracecheck " + version.Text() + "\n")
	}
	return run(ctx, term, flags.Args())
}
