package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
)

const defaultModules = "Integers,Sequences,FiniteSets,TLC"

func evalCommand() command {
	return command{
		name: "eval", operands: "EXPR",
		summary: "print the value of a constant TLA+ expression",
		about: `
With - for EXPR, each line of standard input is an expression, and gets one line: its value, or "ERROR: ...".
The exit code is 2 if any expression has no value.

Examples:
  tracecheck eval '{x * x : x \in 1..4}'
  tracecheck eval --extends Integers,SequencesExt 'Reverse(<<1, 2, 3>>)'
  tracecheck eval --extends Lease -I specs - < expressions.txt`,
		declare: func(flags *pflag.FlagSet) runner {
			e := &evaluating{}
			declareNames(flags, &e.extends, "extends", "the modules `A,B` whose operators may be used (default "+defaultModules+")")
			declareInclude(flags, &e.include)
			declarePermissions(flags, &e.host.AllowExec, &e.host.AllowWrite)
			return e.run
		},
		rewrite: shieldNegation,
	}
}

// shieldNegation keeps an expression such as "-1 + 2" from being read as flags.
func shieldNegation(_ *pflag.FlagSet, args []string) []string {
	for i, arg := range args {
		if len(arg) > 1 && arg[0] == '-' && arg[1] != '-' && arg != "-h" && arg[1] != 'I' && !strings.HasPrefix(arg, "-extends") {
			args[i] = " " + arg
		}
	}
	return args
}

// evaluating is one use of the command eval.
type evaluating struct {
	extends, include []string
	host             stdlib.Host

	loader *resolve.Loader
	module *resolve.Module
}

func (e *evaluating) run(ctx context.Context, term *terminal, operands []string) (int, error) {
	if len(operands) != 1 {
		return exitError, usagef("give one expression, in quotes, or - for standard input")
	}
	folders, err := load.Folders(slices.Insert(e.include, 0, "."))
	if err != nil {
		return exitError, err
	}
	if e.extends == nil {
		e.extends = strings.Split(defaultModules, ",")
	}
	e.host.Output, e.host.Context, e.loader = report.AsText(term.stderr), ctx, resolve.NewLoader(folders...)
	if e.module, err = e.loader.Extend(e.extends...); err != nil {
		return exitError, err
	}
	term.warn(e.loader.Warnings())
	return interruptibly(ctx, func() (int, error) {
		if operands[0] == "-" {
			return e.eachLine(term)
		}
		text, err := e.evaluate(operands[0])
		if err != nil {
			return exitError, err
		}
		return exitOK, term.print(text + "\n")
	})
}

func (e *evaluating) evaluate(expression string) (string, error) {
	text, err := model.Evaluate(e.loader, e.module, &e.host, expression)
	return report.Plain(text), err
}

func (e *evaluating) eachLine(term *terminal) (code int, err error) {
	lines := bufio.NewScanner(decoded(term.stdin))
	lines.Buffer(nil, syntax.MaxBytes)
	for lines.Scan() {
		var text string
		if strings.TrimSpace(lines.Text()) != "" {
			if text, err = e.evaluate(lines.Text()); err != nil {
				message, _, _ := strings.Cut(err.Error(), "\n")
				code, text = exitError, "ERROR: "+report.Plain(message)
			}
		}
		if err := term.print(text + "\n"); err != nil {
			return exitError, err
		}
	}
	if err := lines.Err(); err != nil {
		return exitError, fmt.Errorf("cannot read a line of at most %d bytes: %w", syntax.MaxBytes, err)
	}
	return code, nil
}

// interruptibly returns when ctx ends, even if work is waiting for standard input.
func interruptibly(ctx context.Context, work func() (int, error)) (int, error) {
	type outcome struct {
		code int
		err  error
	}
	o, ended := unlessStuck(ctx, 0, func() outcome {
		code, err := work()
		return outcome{code, err}
	})
	if !ended {
		return exitInconclusive, context.Cause(ctx)
	}
	return o.code, o.err
}

// decoded is text as editors and shells save it.
func decoded(from io.Reader) io.Reader {
	return transform.NewReader(from, unicode.BOMOverride(transform.Nop))
}
