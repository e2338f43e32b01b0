package raft_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/impl/internal/simtest"
)

func TestSimulatedRunsAreAcceptedAndTakeEveryAction(t *testing.T) {
	assert.Empty(t, simtest.AcceptsSeeds(t, 200, func(seed int) string {
		return fmt.Sprint("raft --events 500 --nodes ", 3+2*(seed%2))
	}))
}

func TestSimulatedLogsOfEachNodeAreAcceptedMerged(t *testing.T) {
	for nodes := 1; nodes <= 5; nodes++ {
		simtest.AcceptsSplitSim(t, fmt.Sprint("raft --events 1000 --nodes ", nodes))
	}
}

func TestPlantedBugsAreRejected(t *testing.T) { simtest.RejectsBugs(t, "raft") }

// numbers returns where the numbers in the args, state and local of each event begin and end.
func numbers(trace []byte) (spans [][2]int) {
	patterns := regexp.MustCompile(`(?m)"action":"\w+",(.*),"vc":\{[^}]*\}\}$`)
	tokens := regexp.MustCompile(`"[^"]*"|\d+`)
	for _, event := range patterns.FindAllSubmatchIndex(trace, -1) {
		from, to := event[2], event[3]
		for _, token := range tokens.FindAllIndex(trace[from:to], -1) {
			if trace[from+token[0]] != '"' {
				spans = append(spans, [2]int{from + token[0], from + token[1]})
			}
		}
	}
	return spans
}

func TestATracePinsItsRunDown(t *testing.T) {
	trace := simtest.Sim(t, "raft --events 400 --seed 15")
	unchanged := checktest.Accept(t, checker.New(checker.Options{Coverage: true}), checker.Bytes("unchanged", trace))
	for _, action := range unchanged.Coverage.Actions {
		require.NotZero(t, action.Taken, "no copy would damage %s: pick another seed", action.Name)
	}

	c := checker.New(checker.Options{})
	random, spans := rand.New(rand.NewPCG(1, 0)), numbers(trace)
	copies, rejected := simtest.Sweep(200), 0
	for _, i := range random.Perm(len(spans))[:copies] {
		from, to := spans[i][0], spans[i][1]
		was, err := strconv.Atoi(string(trace[from:to]))
		require.NoError(t, err)
		// Off by one is the hardest to tell from the truth.
		now := was + 1
		if was > 0 && random.IntN(2) == 0 {
			now = was - 1
		}
		changed := slices.Concat(trace[:from], []byte(strconv.Itoa(now)), trace[to:])
		if result := c.Check(t.Context(), checker.Bytes("changed", changed)); result.Verdict == checker.Rejected {
			rejected++
		} else {
			t.Logf("%d for %d in line %d: %s", now, was, 1+bytes.Count(trace[:from], []byte("\n")), result)
		}
	}
	t.Logf("%d of %d copies are rejected", rejected, copies)
	assert.GreaterOrEqual(t, rejected, copies*95/100)
}
