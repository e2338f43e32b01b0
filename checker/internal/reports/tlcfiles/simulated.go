package tlcfiles

import (
	"fmt"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/explore"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

// Simulated returns the Simulation.Each that writes every behaviour as a module, to PREFIX_WORKER_NUMBER.
func Simulated(prefix string) func(int, int64, *explore.Behaviour) error {
	return func(worker int, number int64, b *explore.Behaviour) error {
		path := fmt.Sprintf("%s_%d_%d", prefix, worker, number)
		text := fmt.Appendf(nil, "---------------- MODULE %s -----------------\n", moduleName(path))
		if fault := value.Try(func() {
			for i, state := range b.Path {
				a := b.Action(i)
				text = fmt.Appendf(text, "\\* <%s %v>\nSTATE_%d == \n%s\n\n\n",
					a.Signature(b.Order), step.Locate(a.At), i+1, stateText(b.Order, explore.Variables(b.Model, state)))
			}
		}); fault != nil {
			return fmt.Errorf("cannot write %s: %w", path, fault)
		}
		return save(path, append(text, "=================================================\n"...))
	}
}
