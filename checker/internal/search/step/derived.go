package step

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// Fits reports whether a state matches all that a step says of variables and of definitions. An Emit must not call it.
func (s *Stepper) Fits(want *trace.Step, state eval.State) (fits bool, err error) {
	fault := value.Try(func() {
		fits = want.Matches(state)
		for i := 0; fits && i < len(want.Derived); i++ {
			var v value.Value
			derived := want.Derived[i]
			v, _, err = s.model.Definition(derived.Name).Value(s.states, derived, state)
			fits = err == nil && derived.Pattern.Match(v)
		}
	})
	if fault != nil {
		return false, fault
	}
	return fits, err
}
