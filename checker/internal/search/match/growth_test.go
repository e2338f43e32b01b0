package match

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
)

func TestOnlyACheckThatKeepsGrowingIsReported(t *testing.T) {
	nanoseconds := map[string]func(level int) int{
		"linear":    func(level int) int { return 100 * level },
		"seldom":    func(level int) int { return 1000 * level * (level % 4 / 3) },
		"slow":      func(int) int { return 1e6 },
		"small":     func(level int) int { return level },
		"levelsOff": func(level int) int { return 1000 * min(level, 128) },
		"stalls":    func(level int) int { return 1000 + 1e6*level*(level%16/15) },
	}
	var checks []model.Check
	for name := range nanoseconds {
		checks = append(checks, model.Check{Name: name})
	}
	var clock time.Time
	first := map[string]int{}
	meter := growthMeter{now: func() time.Time { return clock }, report: func(g Growth) {
		assert.Equal(t, 8*g.Early.Level, g.Later.Level)
		if first[g.Name] == 0 {
			first[g.Name] = g.Later.Level
		}
	}}
	for level := 1; level < 5000; level++ {
		evaluated := 0
		broken, err := meter.run(level, checks, func(some []model.Check) (*model.Check, error) {
			for _, check := range some {
				clock, evaluated = clock.Add(time.Duration(nanoseconds[check.Name](level))), evaluated+1
			}
			return nil, nil
		})
		require.NoError(t, err)
		require.Nil(t, broken)
		require.Equal(t, len(checks), evaluated)
	}
	assert.Equal(t, map[string]int{"linear": 1024, "seldom": 512}, first)

	broken, _ := meter.run(8192, checks, func(some []model.Check) (*model.Check, error) { return &some[0], nil })
	assert.Same(t, &checks[0], broken, "a check that is being timed can still be broken")
}
