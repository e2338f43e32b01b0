package match

import (
	"math/bits"
	"slices"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
)

// A Growth is a check whose cost for each step has kept rising with the length of the run.
type Growth struct {
	Name         string
	Early, Later Cost
}

// A Cost is the usual time that a check took for each step, from a level on.
type Cost struct {
	Level   int
	PerStep time.Duration
}

// A growthMeter times each check for a few steps whenever the run has doubled in length. It goes by the clock,
// since much of the work of a slow check may lie in one built-in operator.
type growthMeter struct {
	now    func() time.Time
	report func(Growth) // nil if nobody listens

	level   int               // at which the present samples began: a power of two
	samples [][]time.Duration // by check
	costs   [][]Cost          // by check, one for each doubling
}

const (
	firstSampled = 32
	maxSamples   = 128

	// A check is reported once its cost has risen by half at each of this many doublings, and is no longer small.
	risingDoublings = 3
	notableCost     = 100 * time.Microsecond
)

// run returns what evaluate does for checks. That must go through them in order, up to the first that it returns.
func (g *growthMeter) run(level int, checks []model.Check, evaluate func([]model.Check) (*model.Check, error)) (*model.Check, error) {
	if g.report == nil || level < firstSampled || len(checks) == 0 {
		return evaluate(checks)
	}
	if level >= 2*g.level {
		g.level, g.samples = 1<<(bits.Len(uint(level))-1), make([][]time.Duration, len(checks))
	}
	if g.samples == nil {
		return evaluate(checks)
	}
	for i := range checks {
		start := g.now()
		if broken, err := evaluate(checks[i : i+1]); broken != nil {
			return broken, err
		}
		g.samples[i] = append(g.samples[i], g.now().Sub(start))
	}
	if len(g.samples[len(checks)-1]) == min(g.level/2, maxSamples) {
		g.judge(checks)
		g.samples = nil
	}
	return nil, nil
}

func (g *growthMeter) judge(checks []model.Check) {
	if g.costs == nil {
		g.costs = make([][]Cost, len(checks))
	}
	for i, samples := range g.samples {
		costs := append(g.costs[i], Cost{g.level, usual(samples)})
		rises := 0
		for last := len(costs) - 1; rises < last && 2*costs[last-rises].PerStep >= 3*costs[last-rises-1].PerStep; {
			rises++
		}
		if g.costs[i] = costs; rises >= risingDoublings && costs[len(costs)-1].PerStep >= notableCost {
			g.report(Growth{checks[i].Name, costs[len(costs)-1-risingDoublings], costs[len(costs)-1]})
		}
	}
}

// usual is the mean without the highest sixteenth, in which the process may have waited or a view been built.
func usual(samples []time.Duration) (mean time.Duration) {
	slices.Sort(samples)
	samples = samples[:len(samples)-len(samples)/16]
	for _, sample := range samples {
		mean += sample
	}
	return mean / time.Duration(len(samples))
}
