package cli

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
)

func parseCommand() command {
	return command{
		name: "parse", operands: "FILE.tla...",
		summary: "check the syntax, names and levels of specs",
		about: `
Each module is read with those that it extends or instantiates. The exit code is 2 if any has a fault.

Examples:
  tracecheck parse Lease.tla
  tracecheck parse -I lib specs/*.tla`,
		declare: func(flags *pflag.FlagSet) runner {
			var include []string
			declareInclude(flags, &include)
			return func(ctx context.Context, term *terminal, files []string) (int, error) {
				return parseAll(ctx, term, files, include)
			}
		},
	}
}

func parseAll(ctx context.Context, term *terminal, files, include []string) (code int, err error) {
	if len(files) == 0 {
		return exitError, usagef("give a .tla file to parse")
	}
	for _, file := range files {
		if ctx.Err() != nil {
			return exitInconclusive, context.Cause(ctx)
		}
		loader, _, err := load.Module(file, include)
		if err != nil {
			term.say("%v", err)
			code = exitError
			continue
		}
		term.warn(loader.Warnings())
		if err := term.print(report.Inert(report.Plain(file)) + ": ok\n"); err != nil {
			return exitError, err
		}
	}
	return code, nil
}
