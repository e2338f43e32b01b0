// Crosscheck compares tracecheck with TLC. scripts/crosscheck finds Java and the jar, and runs it.
//
// A trace is checked by tracecheck, then exported and judged by TLC (traces.go). The traces are the user's, or
// simulated runs (samples.go) that are damaged and thinned at random (edits.go). A model is explored by both
// (models.go).
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/spf13/pflag"
)

const usage = `usage: scripts/crosscheck [flags]                         traces, then models
       scripts/crosscheck [flags] traces [SYSTEM]         simulated runs: clean, with bugs, and damaged
       scripts/crosscheck [flags] models [SYSTEM [CFG]]   the outcomes and state counts of specs/*/models.txt
       scripts/crosscheck [flags] check ARG...            one run, given as to 'tracecheck export', without -o

Exit code: 0 the tools agree, 1 they differ, 2 error, 3 none differs but some were left undecided.
TLA2TOOLS_JAR, TLA2TOOLS_URL and TLC_JAVA_OPTS are as for scripts/tlc.

`

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	code := run(ctx, os.Args[1:], os.Stdout, os.Getenv("CROSSCHECK_SPECS"), java(strings.Split(os.Getenv("CROSSCHECK_JAVA"), "\n")))
	stop()
	os.Exit(code)
}

// A comparer runs both tools, and keeps the score.
type comparer struct {
	tlc     tlcRunner
	timeout time.Duration
	score
}

func run(ctx context.Context, args []string, out io.Writer, specs string, tlc tlcRunner) int {
	c := &comparer{tlc: tlc, score: score{out: out}}
	flags := pflag.NewFlagSet("crosscheck", pflag.ContinueOnError)
	flags.SetInterspersed(false)
	flags.Usage = func() { fmt.Fprint(out, usage, flags.FlagUsages()) }
	count := flags.Int("count", 336, "simulate `N` traces")
	seed := flags.Int("seed", 1, "start from sample `N`; the same N always gives the same trace")
	flags.DurationVar(&c.timeout, "timeout", 15*time.Minute, "leave a trace or model undecided if a tool takes this `TIME`")

	err := flags.Parse(args)
	if errors.Is(err, pflag.ErrHelp) {
		return 0
	}
	switch command, n := flags.Arg(0), flags.NArg(); {
	case err != nil:
	case n == 0:
		if err = c.samples(ctx, "", *seed, *count); err == nil {
			err = c.models(ctx, specs, "", "")
		}
	case command == "traces" && n <= 2:
		err = c.samples(ctx, flags.Arg(1), *seed, *count)
	case command == "models" && n <= 3:
		err = c.models(ctx, specs, flags.Arg(1), flags.Arg(2))
	case command == "check" && n > 1:
		err = c.given(ctx, flags.Args()[1:])
	default:
		err = fmt.Errorf("cannot read %q; see --help", strings.Join(flags.Args(), " "))
	}
	if err == nil && c.total() == 0 {
		err = errors.New("there is nothing to compare; see --help")
	}
	if err != nil {
		fmt.Fprintln(out, "crosscheck:", err)
		return 2
	}
	return c.close()
}
