package stdlib_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func TestPrinting(t *testing.T) {
	c := newCaller(t)
	var out strings.Builder
	c.host.Output = &out
	c.call("TLC", "Print", "at", seq{1, 2})
	c.call("TLC", "PrintT", rec{"a": true})
	c.call("TLCExt", "AssertEq", 1, 2)
	assert.Equal(t, "\"at\"  <<1, 2>>\n[a |-> TRUE]\n\"Assertion failed\"\n1\n2\n", out.String())
}

func TestErrorsSayWhatKindTheyAre(t *testing.T) {
	c := newCaller(t)
	assert.True(t, c.fault("TLC", "Assert", false, "why").Assertion)
	assert.True(t, c.fault("TLC", "Permutations", value.Interval(1, 10)).TooLarge)
}

type fixedSearch struct{}

func (fixedSearch) Progress() stdlib.Progress {
	return stdlib.Progress{Queue: 1, Distinct: 2, Generated: 3, Initial: 4, Diameter: 5, Elapsed: 6500 * time.Millisecond}
}

func (fixedSearch) Settings() stdlib.Settings {
	return stdlib.Settings{Workers: 2, CheckDeadlock: true}
}

func TestTLCGetAsksTheSearch(t *testing.T) {
	c := newCaller(t)
	c.host.Search = fixedSearch{}
	for key, want := range map[string]int{"queue": 1, "distinct": 2, "generated": 3, "diameter": 5, "duration": 6, "level": 7} {
		assertValue(t, want, c.call("TLC", "TLCGet", key))
	}
	assertValue(t, rec{"queue": 1, "distinct": 2, "generated": 3, "initial": 4, "diameter": 5, "duration": 6, "worker": 0},
		c.call("TLC", "TLCGet", "stats"))
	config := c.call("TLC", "TLCGet", "config")
	assertValue(t, 2, value.Apply(config, of("worker")))
	assertValue(t, true, value.Apply(config, of("deadlock")))
}

func TestExit(t *testing.T) {
	c := newCaller(t)
	c.call("TLC", "TLCSet", "exit", false)
	assert.False(t, c.host.Exiting())
	c.call("TLC", "TLCSet", "exit", true)
	c.call("TLC", "TLCSet", "exit", false)
	assert.True(t, c.host.Exiting())
}

func TestProperties(t *testing.T) {
	c := newCaller(t)
	c.host.Properties = map[string]string{"depth": "3"}
	assertValue(t, "3", c.call("TLC", "TLCGet", "-Ddepth"))
	c.call("TLC", "TLCSet", "-Ddepth", 4)
	assertValue(t, "4", c.call("TLC", "TLCGet", "-Ddepth"))
	assert.Equal(t, "3", c.host.Properties["depth"], "the caller's map is left alone")
}

func TestRegistersBelongToOneHostAndMayBeShared(t *testing.T) {
	c := newCaller(t)
	var workers sync.WaitGroup
	for i := 1; i <= 3; i++ {
		workers.Go(func() { c.call("TLC", "TLCSet", i, 10*i) })
	}
	workers.Wait()
	c.call("TLC", "TLCSet", "s:name", 1)
	assertValue(t, seq{seq{10}, seq{20}, seq{30}}, c.call("TLC", "TLCGet", "all"))
	assertValue(t, rec{"s:name": seq{1}}, c.call("TLC", "TLCGet", "all:named"))
	assertValue(t, seq{}, newCaller(t).call("TLC", "TLCGet", "all"))
}

func TestTheSeedFixesWhatIsDrawn(t *testing.T) {
	draw := func(seed int64) value.Hash {
		c := newCaller(t)
		c.host.Seed = seed
		return c.call("Randomization", "RandomSubset", 10, value.Interval(1, 1000)).Hash()
	}
	assert.Equal(t, draw(1), draw(1))
	assert.NotEqual(t, draw(1), draw(2))
}
