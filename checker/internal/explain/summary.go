package explain

import (
	"fmt"

	"github.com/tracecheck/tracecheck/checker/diagnosis"
	"github.com/tracecheck/tracecheck/checker/internal/pattern"
)

// Summary gives the first cause in a few words, and its place in the spec; nil if there is none.
func Summary(d *diagnosis.Diagnosis) (string, *diagnosis.Expression) {
	switch {
	case d == nil:
	case len(d.Conditions) > 0:
		c := &d.Conditions[0]
		return fmt.Sprintf("%s is %t", pattern.Abridge(c.Text), c.Holds), &c.Expression
	case len(d.Differences) > 0:
		return pattern.Abridge(d.Differences[0].Path) + " differs", &d.Differences[0].From
	}
	return "", nil
}
