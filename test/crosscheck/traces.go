package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tracecheck/tracecheck/checker"
)

// tlcViolation is TLC's exit code for a broken invariant.
const tlcViolation = 12

var (
	matchedEvents = regexp.MustCompile(`matched \|-> (\d+)`)
	noVerdict     = regexp.MustCompile(`(?m)^"(No verdict: .*)"\r?$`)

	// quickStart suits a run of a few seconds.
	quickStart = []string{"-XX:TieredStopAtLevel=1"}
)

// given compares the verdicts on a run of the user's.
func (c *comparer) given(ctx context.Context, args []string) error {
	folder, err := os.MkdirTemp("", "crosscheck")
	if err != nil {
		return err
	}
	ours, err := c.check(ctx, args)
	if err == nil && ours.Verdict == checker.Error {
		err = errors.New(ours.String())
	}
	if err != nil {
		return errors.Join(err, os.Remove(folder))
	}
	return c.trace(ctx, strings.Join(args, " "), folder, args, ours)
}

// check returns tracecheck's result for one run.
func (c *comparer) check(ctx context.Context, args []string) (result checker.Result, _ error) {
	r := c.tracecheck(ctx, "check", slices.Concat([]string{"--format", "json"}, args)...)
	if runs := strings.Count(r.stdout, "\n"); runs > 1 {
		return result, fmt.Errorf("these are %d runs: give one at a time, or --merge", runs)
	}
	if json.Unmarshal([]byte(r.stdout), &result) != nil {
		return result, fmt.Errorf("tracecheck gave no result: %s", r.stderr)
	}
	return result, ctx.Err()
}

// trace scores a run. It removes the folder, unless the tools differ.
func (c *comparer) trace(ctx context.Context, name, folder string, args []string, ours checker.Result) error {
	found, detail, err := c.confirm(ctx, filepath.Join(folder, "tlc"), args, ours)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		c.add(undecided, name, "TLC ran out of time")
	case err != nil:
		return errors.Join(err, os.RemoveAll(folder))
	case found == differ:
		c.add(found, name, detail+"; see "+folder)
		return nil
	default:
		c.add(found, name, detail)
	}
	return os.RemoveAll(folder)
}

// confirm has TLC judge a run in a new folder.
func (c *comparer) confirm(ctx context.Context, folder string, args []string, ours checker.Result) (finding, string, error) {
	if !isDecided(ours) {
		return undecided, fmt.Sprintf("tracecheck says %s: %s", ours.Verdict, ours.Failure.Message), nil
	}
	if export := c.tracecheck(ctx, "export", slices.Concat([]string{"-o", folder}, args)...); export.code != 0 {
		if strings.Contains(export.stderr, "cannot export") {
			return undecided, export.stderr, nil
		}
		return differ, "export failed: " + export.stderr, ctx.Err()
	}
	theirs, err := c.runTLC(ctx, folder, quickStart, "Trace.tla")
	if err != nil {
		return undecided, "", err
	}
	found, detail := compareVerdicts(ours, theirs)
	return found, detail, os.WriteFile(filepath.Join(folder, "output.txt"), []byte(theirs.stdout), 0o666)
}

func isDecided(result checker.Result) bool {
	return result.Verdict == checker.Accepted || result.Verdict == checker.Rejected
}

func compareVerdicts(ours checker.Result, theirs ran) (finding, string) {
	verdict := fmt.Sprintf("%s after %d events", ours.Verdict, ours.Events)
	switch matched := theirs.last(matchedEvents); {
	case theirs.code == 0 && ours.Verdict == checker.Accepted:
		return bothAccept, verdict
	case theirs.code == 0:
		return differ, verdict + ", but TLC accepts"
	case theirs.code == tlcViolation && ours.Verdict == checker.Rejected && matched == strconv.Itoa(ours.Events):
		return bothReject, verdict
	case theirs.code == tlcViolation:
		return differ, verdict + ", but TLC rejects after " + matched
	case theirs.last(noVerdict) != "":
		return undecided, theirs.last(noVerdict)
	}
	return differ, fmt.Sprintf("%s, but TLC exits with %d", verdict, theirs.code)
}
