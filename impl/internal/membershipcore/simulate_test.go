package membershipcore

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/impl/internal/bug"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
	"github.com/tracecheck/tracecheck/tracer"
)

const seeds = 200

func algorithms() []Algorithm { return []Algorithm{JoinInPlace, CloseGroup, OverlappingViews} }

func groupOf(alg Algorithm, founders, joiners int) Config {
	ids := roster.Names(founders + joiners)
	return Config{Algorithm: alg, Founders: ids[:founders], Joiners: ids[founders:]}
}

func simulate(t *testing.T, run Simulation) []byte {
	var text bytes.Buffer
	trace := tracer.New(&text, run.Header())
	require.NoError(t, run.Run(trace, func() bool { return false }))
	require.NoError(t, trace.Close())
	return text.Bytes()
}

// runToTheEnd runs a seed until it is complete, and returns what each application was handed.
func runToTheEnd(t *testing.T, simulation Simulation) (s *world, delivered map[string][]Delivery) {
	s = newWorld(simulation, nil)
	delivered = map[string][]Delivery{}
	listenToNewNodes := func() {
		for id, n := range s.nodes {
			if n.onDelivery == nil {
				n.onDelivery = func(d Delivery) { delivered[id] = append(delivered[id], d) }
			}
		}
	}
	require.True(t, s.net.Run(calmLimit, func() bool { listenToNewNodes(); return s.complete() }), "%+v", simulation)
	return s, delivered
}

// requireProgress runs a seed, and judges it by what the applications were handed.
func requireProgress(t *testing.T, simulation Simulation) {
	s, delivered := runToTheEnd(t, simulation)
	run := fmt.Sprintf("%+v", simulation)
	live := slices.DeleteFunc(s.config.processes(), func(id string) bool { return !s.net.Up(id) })
	whole := delivered[live[0]]
	bodies := map[string][]string{}
	for _, d := range whole {
		bodies[d.Sender] = append(bodies[d.Sender], d.Body)
	}
	for _, id := range live {
		require.Subset(t, s.nodes[id].Status().Members, live, "%s: the view of %s", run, id)
		var sent []string
		for i := range s.sent[id] {
			sent = append(sent, fmt.Sprintf("%s-%d", id, i+1))
		}
		require.Equal(t, sent, bodies[id], "%s: the messages of %s", run, id)
		welcome := s.nodes[id].log[0].seq
		since := slices.DeleteFunc(slices.Clone(whole), func(d Delivery) bool { return d.Seq < welcome })
		require.True(t, slices.Equal(since, delivered[id]), "%s: %s delivered %v of %v", run, id, delivered[id], whole)
	}
}

func TestOnceFaultsEndEveryoneIsWelcomedAndEverythingDelivered(t *testing.T) {
	for _, alg := range algorithms() {
		for seed := range uint64(seeds) {
			requireProgress(t, Simulation{Config: groupOf(alg, 3, 2), Seed: seed + 1})
		}
	}
}

// The copy has a count of its own, so only the application can tell that it is one.
func TestTheResendBugDeliversAMessageTwice(t *testing.T) {
	config := groupOf(OverlappingViews, 3, 2)
	var err error
	config.Bug, err = bug.Select(OverlappingViews.Bugs(), bugResendDelivered)
	require.NoError(t, err)
	_, delivered := runToTheEnd(t, Simulation{Config: config, Seed: 1})
	times := map[string]int{}
	for _, d := range delivered["n2"] {
		times[d.Body]++
	}
	assert.Contains(t, slices.Collect(maps.Values(times)), 2)
}

func TestGroupsOfOtherSizes(t *testing.T) {
	c := checker.New(checker.Options{})
	for _, alg := range algorithms() {
		for _, size := range [][2]int{{1, 0}, {1, 3}, {2, 2}, {4, 1}, {5, 4}} {
			run := Simulation{Config: groupOf(alg, size[0], size[1])}
			for run.Seed = 1; run.Seed <= 5; run.Seed++ {
				requireProgress(t, run)
			}
			checktest.Accept(t, c, checker.Bytes(fmt.Sprintf("%+v", run), simulate(t, run)))
		}
	}
}

func TestASeedAlwaysGivesTheSameTrace(t *testing.T) {
	for _, alg := range algorithms() {
		first := string(simulate(t, Simulation{Config: groupOf(alg, 3, 2), Seed: 7}))
		assert.Equal(t, first, string(simulate(t, Simulation{Config: groupOf(alg, 3, 2), Seed: 7})))
		assert.NotEqual(t, first, string(simulate(t, Simulation{Config: groupOf(alg, 3, 2), Seed: 8})))
	}
}
