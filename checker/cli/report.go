package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
)

func reportCommand() command {
	return command{
		name: "report", operands: "RESULT.json...",
		summary: "join the results of several runs or shards",
		about: `
A RESULT.json is the output of 'tracecheck --format json', a folder of such files, or - for standard input.
The exit code is that of one check of all the runs; a missing shard is an error.

Examples:
  tracecheck report results/
  tracecheck report --min-coverage 90 1.json 2.json   the shards were run with --coverage
  tracecheck report --format junit results/ > junit.xml`,
		declare: func(flags *pflag.FlagSet) runner {
			j := &joining{}
			j.declare(flags)
			return j.run
		},
	}
}

const maxResult = 64 << 20

// joining is one use of the command report.
type joining struct {
	output
	shards    tally
	uncovered int      // results that should have coverage, and have none
	empty     []string // files without a result
}

func (j *joining) run(_ context.Context, term *terminal, operands []string) (int, error) {
	if len(operands) == 0 {
		return exitError, usagef("give the files that 'tracecheck --format json' wrote")
	}
	if err := j.open(term); err != nil {
		return exitError, err
	}
	for _, operand := range operands {
		files, err := expand(term, operand)
		if err != nil {
			j.problem(fmt.Sprintf("%s: %v", operand, err))
		}
		for _, file := range files {
			if err := j.read(term, file); err != nil {
				j.problem(fmt.Sprintf("%s: %v", file, err))
			}
		}
	}
	for _, message := range j.shards.missing() {
		j.problem(message)
	}
	if len(j.summary.Verdicts) == 0 && len(j.summary.Problems) == 0 {
		j.problem("the files hold no results")
	} else if len(j.empty) > j.shards.idle() {
		j.problem(fmt.Sprintf("no result in %s; did the check that writes it fail to start, or get killed?", strings.Join(j.empty, ", ")))
	}
	if j.coverage && j.uncovered > 0 {
		j.problem(fmt.Sprintf("coverage is missing from %d of the results; check the traces with --coverage", j.uncovered))
	}
	return j.close()
}

func (j *joining) problem(message string) {
	j.summary.Problems = append(j.summary.Problems, report.Problem{Verdict: checker.Error, Message: message})
}

func (j *joining) read(term *terminal, file string) error {
	count, err := readResults(term, file, j.take)
	if count == 0 && err == nil {
		j.empty = append(j.empty, file)
	}
	return err
}

// readResults passes on the results in a file, and counts them.
func readResults(term *terminal, file string, take func(checker.Result) error) (count int, _ error) {
	from := term.stdin
	if file != "-" {
		opened, err := os.Open(file)
		if err != nil {
			return count, fmt.Errorf("cannot read it: %w", errors.Unwrap(err))
		}
		defer opened.Close()
		from = opened
	}
	text, err := record.Decode(file, from)
	if err != nil {
		return 0, err
	}
	limited := &io.LimitedReader{R: text}
	decoder := json.NewDecoder(limited)
	for ; ; count++ {
		var r checker.Result
		limited.N = maxResult
		switch err := decoder.Decode(&r); {
		case err != nil && limited.N == 0:
			return count, fmt.Errorf("result %d is larger than the limit of %d MiB", count+1, maxResult>>20)
		case errors.Is(err, io.EOF):
			return count, nil
		case err != nil:
			return count, fmt.Errorf("result %d is not the JSON that 'tracecheck --format json' writes: %w", count+1, err)
		}
		if err := take(r); err != nil {
			return count, fmt.Errorf("result %d: %w", count+1, err)
		}
	}
}

func (j *joining) take(r checker.Result) error {
	verdicts := []checker.Verdict{checker.Accepted, checker.Rejected, checker.Error, checker.Inconclusive}
	switch {
	case r.Format > checker.ResultFormat:
		return fmt.Errorf("its format %d is newer than the %d that this tracecheck knows", r.Format, checker.ResultFormat)
	case r.Format < 1 || !slices.Contains(verdicts, r.Verdict) || (r.Failure == nil) != (r.Verdict == checker.Accepted):
		return errors.New("this is not a result of 'tracecheck --format json'")
	case r.Shard != nil:
		if err := j.shards.add(*r.Shard); err != nil {
			return err
		}
	}
	if r.Coverage == nil && r.Verdict == checker.Accepted {
		j.uncovered++
	}
	return j.add(r)
}
