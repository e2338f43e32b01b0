package explain

import (
	"fmt"

	"github.com/tracecheck/tracecheck/checker/diagnosis"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// Place returns the piece of the spec that the summary of a diagnosis is about, or nil.
func Place(d *diagnosis.Diagnosis) *diagnosis.Expression {
	switch {
	case d == nil:
	case len(d.Conditions) > 0:
		return &d.Conditions[0].Expression
	case len(d.Differences) > 0:
		return &d.Differences[0].From
	case d.Obligation != nil && d.Summary != "":
		return &d.Obligation.Expression
	}
	return nil
}

// summary prefers the name that the spec has for a condition to its text.
func (f fact) summary() string {
	text := quote(f.Term)
	switch {
	case f.among != nil:
		return f.among.summary()
	case f.wanted != nil:
		return fmt.Sprintf("no %s in %s matches the event", f.Name, pattern.Abridge(quote(f.Args[0])))
	case f.empty != nil:
		return pattern.Abridge(quote(f.empty)) + " is empty"
	case f.isNamed():
		text = quote(f.Last.Call)
	}
	return fmt.Sprintf("%s is %t", pattern.Abridge(text), f.holds)
}

// isNamed reports whether the condition is the whole body of a definition.
func (f fact) isNamed() bool {
	l := f.Last
	return l != nil && l.Call != nil && l.Outer != nil && l.Call.Args[0] == f.Term && f.Op != term.Keep
}

func summarise(d diagnosis.Difference) string {
	const short = 40
	if len(d.Allowed) > 1 || len(d.Logged) > short || len(d.Allowed[0]) > short {
		return pattern.Abridge(d.Path) + " differs"
	}
	return fmt.Sprintf("%s is %s in the log and %s in the spec", pattern.Abridge(d.Path), d.Logged, d.Allowed[0])
}
