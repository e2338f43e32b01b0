package match

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

var (
	specCount = flag.Int("specs", 24, "how many random specs the search is held to the brute force on")
	firstSeed = flag.Int("seed", 0, "the seed of the first random spec")
)

const runsPerSpec = 16

// impatient returns a search that stalls as soon as it has to go back.
func impatient(t *testing.T, m *model.Model, options Options, logs []string) *search {
	var events feed
	if len(logs) > 1 {
		events = &lattice{Run: merge(t, m, logs...)}
	} else {
		reader := open(t, "run.log", logs[0])
		t.Cleanup(reader.Close)
		reader.Start(m.Vocabulary)
		events = &stream{reader: reader}
	}
	s := newSearch(m, events, options)
	s.stalls.patience = 1
	return s
}

func TestAgreesWithBruteForce(t *testing.T) {
	seen, inFewOrders := map[Verdict]int{}, map[Verdict]int{}
	proofs := 0
	for seed := *firstSeed; seed < *firstSeed+*specCount; seed++ {
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		spec := newRandomSpec(r)
		m, g := build(t, spec.body, spec.config, 0), newGraph(t, spec)
		for i := range runsPerSpec {
			run := g.randomRun(r, spec, i%3 > 0)
			if run.events == 0 {
				continue
			}
			most, finished := g.mostMatched(run, merge(t, m, run.logs...).Logs, m.Vocabulary.Actions)
			if !finished {
				continue
			}
			want := Rejected
			if most == run.events {
				want = Accepted
			}
			seen[want]++
			options := Options{Hidden: actions(t, m, run.hidden...), MaxHidden: run.maxHidden}
			plain := options
			plain.Plain = true
			outcomes := map[string]Outcome{"reduced": check(t, m, options, run.logs...), "plain": check(t, m, plain, run.logs...)}
			if i%4 == 0 { // counting branches and alternatives changes no step
				counting := options
				counting.Coverage = true
				outcomes["counting"] = check(t, m, counting, run.logs...)
			}
			// A short run is settled before orders are skipped, so that search is asked on its own.
			if few := newMerger(m, merge(t, m, run.logs...), options); len(run.logs) > 1 && few.inFewOrders(t.Context()) {
				require.NoError(t, few.err)
				outcomes["few orders"] = few.best
				inFewOrders[few.best.Verdict]++
			}
			if outcome, settled := CheckInOnePass(t.Context(), m, trace.Interleave(openAll(t, run.logs), m.Vocabulary), options); settled {
				outcomes["one pass"] = outcome
			}
			// Nor would it stall.
			hasty := impatient(t, m, options, run.logs)
			outcome, err := hasty.run(t.Context())
			require.NoError(t, err)
			if outcomes["impatient"] = outcome; hasty.proof != nil {
				proofs++
				require.Equal(t, Rejected, want, "seed %d: a false proof", seed)
			}
			for search, got := range outcomes {
				if got.Verdict != want || got.Events != most {
					t.Fatalf("seed %d, %s: verdict %d after %d events (%s), but the brute force has %d after %d\n%+v\n%s\n%s\n%s",
						seed, search, got.Verdict, got.Events, got.Reason, want, most, options, spec.body, spec.config, strings.Join(run.logs, "\n"))
				}
			}
		}
	}
	t.Log(seen, inFewOrders, proofs)
	require.Greater(t, proofs, *specCount/4)
	require.Greater(t, min(seen[Accepted], seen[Rejected]), *specCount*runsPerSpec/8)
	require.Greater(t, min(inFewOrders[Accepted], inFewOrders[Rejected]), *specCount*runsPerSpec/32)
}
