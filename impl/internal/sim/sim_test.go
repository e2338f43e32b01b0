package sim_test

import (
	"io"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/impl/internal/sim"
	"github.com/tracecheck/tracecheck/tracer"
)

type delivery struct {
	from, to     string
	sent, arrive int
}

// A world has nodes a, b and c, each of which sends the time to the next at each tick.
type world struct {
	*sim.Network[int]
	deliveries []delivery
	starts     int
	sends      int
	envs       map[string]machine.Env[int]
}

type node struct {
	*world
	env machine.Env[int]
}

func (n node) Tick() {
	n.env.Tracer.Step("Send")
	if !n.env.Crashed() {
		n.sends++
		n.env.Send(map[string]string{"a": "b", "b": "c", "c": "a"}[n.env.ID], n.Now())
	}
}

func (n node) Receive(from string, sent int) {
	n.deliveries = append(n.deliveries, delivery{from, n.env.ID, sent, n.Now()})
}

func newWorld(config sim.Config[int]) *world {
	w := &world{envs: map[string]machine.Env[int]{}}
	config.Start = func(env machine.Env[int]) machine.Node[int] {
		w.starts++
		w.envs[env.ID] = env
		return node{w, env}
	}
	w.Network = sim.New(config)
	w.Add("a", "b", "c")
	return w
}

// until runs up to that tick, and returns the deliveries on the way.
func (w *world) until(tick int) []delivery {
	w.deliveries = nil
	w.Run(tick, func() bool { return false })
	return w.deliveries
}

func routes(deliveries []delivery) []string {
	var found []string
	for _, d := range deliveries {
		found = append(found, d.from+d.to)
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func longestDelay(deliveries []delivery) (longest int) {
	for _, d := range deliveries {
		longest = max(longest, d.arrive-d.sent)
	}
	return longest
}

func everyFault() sim.Faults {
	return sim.Faults{Latency: 3, Loss: 0.1, Duplicate: 0.1, Straggle: 0.1, Partition: 0.1, Crash: 0.1, CrashInStep: 0.05, Outage: 10}
}

func TestASeedGivesOneRun(t *testing.T) {
	run := func(seed uint64) []delivery {
		return newWorld(sim.Config[int]{Seed: seed, Faults: everyFault()}).until(300)
	}
	first := run(1)
	assert.Equal(t, first, run(1))
	assert.NotEqual(t, first, run(2))
}

func TestMessageFaultsHappenAtTheirRate(t *testing.T) {
	for _, c := range []struct {
		faults      sim.Faults
		share       float64
		longestWait int
	}{
		{sim.Faults{}, 1, 1},
		{sim.Faults{Latency: 5}, 1, 5},
		{sim.Faults{Loss: 0.3}, 0.7, 1},
		{sim.Faults{Duplicate: 0.3}, 1.3, 1},
		{sim.Faults{Straggle: 0.3, Outage: 20}, 1, 20},
	} {
		w := newWorld(sim.Config[int]{Seed: 1, Faults: c.faults})
		deliveries := w.until(2000)
		assert.InDelta(t, c.share, float64(len(deliveries))/float64(w.sends), 0.02, "%+v", c.faults)
		assert.Equal(t, c.longestWait, longestDelay(deliveries), "%+v", c.faults)
	}
}

func TestOutagesBeginAndEnd(t *testing.T) {
	for _, faults := range []sim.Faults{{Partition: 0.2}, {Crash: 0.2}, {CrashInStep: 0.2}} {
		faults.Outage, faults.Until = 10, 200
		w := newWorld(sim.Config[int]{Seed: 1, Faults: faults})
		assert.Less(t, len(w.until(200)), 500, "%+v", faults)
		assert.Equal(t, faults.Partition == 0, w.starts > 3, "%+v", faults)
		w.until(220)
		assert.InDelta(t, 300, len(w.until(320)), 3, "%+v", faults)
	}
}

func TestAPartitionCutsBothWaysUntilHealed(t *testing.T) {
	w := newWorld(sim.Config[int]{})
	w.Partition("a")
	assert.Equal(t, []string{"bc"}, routes(w.until(10)))
	w.Partition()
	assert.Equal(t, []string{"ab", "bc", "ca"}, routes(w.until(20)))
}

func TestACrashedNodeStaysSilentAfterItsRestart(t *testing.T) {
	w := newWorld(sim.Config[int]{})
	earlier := w.envs["a"]
	w.Crash("a")
	assert.False(t, w.Up("a"))
	assert.Equal(t, []string{"bc"}, routes(w.until(10)))

	w.Restart("a")
	w.Restart("a")
	assert.Equal(t, 4, w.starts)
	assert.True(t, earlier.Crashed())
	earlier.Send("c", 0)
	assert.Equal(t, []string{"ab", "bc", "ca"}, routes(w.until(20)))
}

func TestSteerDropsAndHolds(t *testing.T) {
	w := newWorld(sim.Config[int]{Steer: func(from, _ string, _ int) (int, bool) { return 7, from != "a" }})
	deliveries := w.until(50)
	assert.Equal(t, []string{"ab"}, routes(deliveries))
	assert.Equal(t, 8, longestDelay(deliveries))
}

func TestAMessageCarriesTheClockOfItsSending(t *testing.T) {
	trace := tracer.New(io.Discard, tracer.Options{})
	w := newWorld(sim.Config[int]{Tracer: trace, Steer: func(string, string, int) (int, bool) { return 5, false }})
	require.True(t, w.Run(100, func() bool { return slices.Contains(routes(w.deliveries), "ab") }))
	assert.EqualValues(t, 1, trace.Node("b").Clock()["a"])
	assert.Greater(t, trace.Node("a").Clock()["a"], int64(4))
}

func TestTimers(t *testing.T) {
	w := newWorld(sim.Config[int]{})
	var fired []int
	w.After(4, func() { fired = append(fired, -w.Now()) })
	w.Every(3, func() { fired = append(fired, w.Now()) })
	assert.False(t, w.Run(10, func() bool { return false }))
	assert.Equal(t, []int{3, -4, 6, 9}, fired)
}
