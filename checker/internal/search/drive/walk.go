package drive

import (
	"math/rand/v2"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

// How much a walk likes a call that it has made before, and one that gets nowhere, where it likes a new one by 1.
const (
	repeatAppeal = 0.1
	futileAppeal = 0.02
)

// Walk makes a run of at most so many random calls. An error is a fault of the spec, or a function that does not fit it.
func (d *Driver) Walk(random *rand.Rand, length int) (*Run, error) {
	steering := step.NewSteering(random, d.taken)
	made := map[value.Hash]bool{}
	futile := map[value.Hash]bool{} // the calls for which the program has logged nothing, since its last event
	appeal := func(o option) float64 {
		switch {
		case o.stutters || futile[o.hash]:
			return futileAppeal
		case made[o.hash]:
			return repeatAppeal
		}
		return 1
	}
	return d.run(func(s *session) error {
		for turns := 10 * length; turns > 0 && len(s.Calls) < length && s.isWell(); turns-- { // a call may be declined
			options, err := s.options()
			if len(options) == 0 {
				return err
			}
			chosen := options[steering.Choose(len(options), func(i int) (step.Label, float64) { return options[i].Label, appeal(options[i]) })]
			steering.Took(chosen.Branches)
			before := s.Events
			if err := s.ask(chosen.Call); err != nil {
				return err
			}
			made[chosen.hash], futile[chosen.hash] = true, true
			if s.Events > before {
				clear(futile)
			}
		}
		return nil
	})
}
