package cli

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/reports/report"
)

// output takes the results of check and of report, writes them, and makes the exit code.
type output struct {
	format      string
	verbose     bool
	coverage    bool
	minCoverage float64

	writer  report.Writer
	summary report.Summary
}

func (o *output) declare(flags *pflag.FlagSet) {
	flags.StringVar(&o.format, "format", "text", "the `FORMAT` of the results: "+strings.Join(report.Formats(), ", "))
	flags.Lookup("format").Annotations = map[string][]string{choices: report.Formats()}
	flags.BoolVarP(&o.verbose, "verbose", "v", false, "leave nothing out of a report")
	flags.BoolVar(&o.coverage, "coverage", false, "count the steps of each action and branch, and name what was never tried")
	flags.Func("min-coverage", "exit with 1 if less than `PERCENT` of the actions and branches were taken", func(text string) (err error) {
		o.coverage = true
		o.minCoverage, err = percentage(text)
		return err
	})
}

func percentage(text string) (float64, error) {
	percent, err := strconv.ParseFloat(strings.TrimSuffix(text, "%"), 64)
	switch {
	case err != nil || !(0 <= percent && percent <= 100):
		return 0, errors.New("want a percentage from 0 to 100")
	case 0 < percent && percent < 1 && !strings.HasSuffix(text, "%"):
		return 0, errors.New("this is a percentage: write 80 for four fifths, or add % if you mean less than one in a hundred")
	}
	return percent, nil
}

func (o *output) open(term *terminal) (err error) {
	o.writer, err = report.New(o.format, report.Options{Out: term.stdout, Err: term.stderr, Colour: term.colour, Verbose: o.verbose})
	if err != nil {
		return usageError{err}
	}
	return nil
}

func (o *output) add(r checker.Result) error {
	o.summary.Add(r)
	return o.writer.Result(r)
}

func (o *output) close() (int, error) {
	o.summary.Require(o.minCoverage)
	if err := o.writer.Close(o.summary); err != nil {
		return exitError, err
	}
	return exitCodeOf(&o.summary), nil
}

func exitCodeOf(s *report.Summary) int {
	switch {
	case s.Has(checker.Rejected):
		return exitRejected
	case s.Has(checker.Error):
		return exitError
	case s.Has(checker.Inconclusive):
		return exitInconclusive
	}
	return exitOK
}
