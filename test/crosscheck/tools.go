package main

import (
	"context"
	"errors"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/cli"
)

// ran is what one run of a tool gave.
type ran struct {
	code           int
	stdout, stderr string
}

// last returns the group of the last match in standard output, or "".
func (r ran) last(pattern *regexp.Regexp) string {
	matches := pattern.FindAllStringSubmatch(r.stdout, -1)
	if matches == nil {
		return ""
	}
	return matches[len(matches)-1][1]
}

// A tlcRunner runs TLC in a folder. Its error is for a TLC that did not run to its end.
type tlcRunner func(ctx context.Context, folder string, javaFlags []string, args ...string) (ran, error)

func java(command []string) tlcRunner {
	return func(ctx context.Context, folder string, javaFlags []string, args ...string) (ran, error) {
		tlc := exec.CommandContext(ctx, command[0], slices.Concat(javaFlags, command[1:], []string{"tlc2.TLC"}, args)...)
		tlc.Dir = folder
		output, err := tlc.CombinedOutput()
		if ctx.Err() != nil || errors.As(err, new(*exec.ExitError)) {
			err = ctx.Err()
		}
		return ran{code: tlc.ProcessState.ExitCode(), stdout: string(output)}, err
	}
}

// call runs a command of this project, by its Main.
func call(ctx context.Context, main func(context.Context, []string, io.Reader, io.Writer, io.Writer) int, args ...string) ran {
	var stdout, stderr strings.Builder
	code := main(ctx, args, strings.NewReader(""), &stdout, &stderr)
	return ran{code, stdout.String(), strings.TrimSpace(stderr.String())}
}

func (c *comparer) tracecheck(ctx context.Context, command string, args ...string) ran {
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	return call(ctx, cli.Main, append([]string{command}, args...)...)
}

func (c *comparer) runTLC(ctx context.Context, folder string, javaFlags []string, args ...string) (ran, error) {
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	return c.tlc(ctx, folder, javaFlags, args...)
}
