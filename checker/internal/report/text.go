package report

import (
	"reflect"

	"github.com/tracecheck/tracecheck/checker"
)

type textWriter struct {
	Options
	stated *checker.Basis // a run of accepted traces states its basis once
}

func (w *textWriter) Result(r checker.Result) error {
	if r.Verdict == checker.Error {
		return write(w.Err, describe(r, w.Verbose, true), w.Colour)
	}
	withBasis := w.Verbose || r.Verdict != checker.Accepted || !reflect.DeepEqual(r.Basis, w.stated)
	w.stated = r.Basis
	return write(w.Out, describe(r, w.Verbose, withBasis), w.Colour)
}

func (w *textWriter) Close(s Summary) error {
	if err := write(w.Out, append(s.totalLines(), s.coverageLines(w.Verbose)...), w.Colour); err != nil {
		return err
	}
	return write(w.Err, s.problemLines(), w.Colour)
}
