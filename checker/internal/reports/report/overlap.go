package report

import (
	"fmt"

	"github.com/tracecheck/tracecheck/checker"
)

// conflict shows the few calls of a history that cannot be ordered.
func (d describer) conflict() (s section) {
	if o := d.Failure.Overlap; o != nil && o.Why != "" {
		s = section{labelled("order", d.cut(o.Why, 2*maxWidth))}
		for _, c := range o.Conflict {
			s = append(s, d.call("", c))
		}
		s = append(s, d.call("", o.Call))
	}
	return s
}

func (d describer) openCalls() (s section) {
	if o := d.Failure.Overlap; o != nil {
		for _, c := range o.Open {
			s = append(s, d.call(first(s, "open calls"), c))
		}
	}
	return s
}

func (d describer) call(label string, c checker.Call) line {
	text := fmt.Sprintf("line %d: %s", c.Line, c.Step)
	if c.File != d.Failure.File {
		text = fmt.Sprintf("%s: %s", c.Position, c.Step)
	}
	if c.Node != "" {
		text += " by " + c.Node
	}
	if c.End == "" {
		return d.row(label, fmt.Sprintf("%s, from %s, never returned", text, c.Start))
	}
	return d.row(label, fmt.Sprintf("%s, from %s to %s", text, c.Start, c.End))
}
