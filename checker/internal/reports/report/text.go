package report

import (
	"reflect"

	"github.com/tracecheck/tracecheck/checker"
)

type textWriter struct {
	Options
	stated *checker.Basis // a run of accepted traces states its basis once

	// Ctrl-C leaves many runs unstarted. Those that follow one another for one reason are only counted.
	whyUnstarted  string
	moreUnstarted int
}

func (w *textWriter) Result(r checker.Result) error {
	why := ""
	if r.Verdict == checker.Inconclusive && r.Basis == nil && !w.Verbose {
		if why = r.Failure.Message; why == w.whyUnstarted {
			w.moreUnstarted++
			return nil
		}
	}
	if err := w.countUnstarted(); err != nil {
		return err
	}
	w.whyUnstarted = why
	if r.Verdict == checker.Error {
		return write(w.Err, describe(r, w.Verbose, true), w.Colour)
	}
	withBasis := w.Verbose || r.Verdict != checker.Accepted || !reflect.DeepEqual(r.Basis, w.stated)
	w.stated = r.Basis
	return write(w.Out, describe(r, w.Verbose, withBasis), w.Colour)
}

func (w *textWriter) countUnstarted() error {
	more := w.moreUnstarted
	if w.moreUnstarted = 0; more == 0 {
		return nil
	}
	return write(w.Out, []line{{{faint, "  and so for the next " + counted(more, "run")}}}, w.Colour)
}

func (w *textWriter) Close(s Summary) error {
	if err := w.countUnstarted(); err != nil {
		return err
	}
	if err := write(w.Out, append(s.totalLines(), s.coverageLines(w.Verbose)...), w.Colour); err != nil {
		return err
	}
	return write(w.Err, s.problemLines(), w.Colour)
}
