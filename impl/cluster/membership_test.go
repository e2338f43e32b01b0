package cluster_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/impl/internal/procs"
	"github.com/tracecheck/tracecheck/impl/internal/roster"
)

func TestMembershipGetsOverTwoJoinsAndAKilledLeader(t *testing.T) {
	for _, alg := range []string{"1", "2", "3"} {
		t.Run(alg, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			got := invoke(t.Context(), "up", "membership", "--alg", alg, "--dir", dir, "--for", "1s")
			require.Zero(t, got.code, got.stderr)
			assert.Equal(t, 1, strings.Count(got.stdout, "killed the leader"))
			assert.Equal(t, 4, strings.Count(got.stdout, " reached entry "))

			var logs []checker.Log
			for _, id := range roster.Names(5) {
				logs = append(logs, checker.File(procs.LogPath(dir, id)))
			}
			checktest.Accept(t, checker.New(checker.Options{}), logs...)
		})
	}
}

func TestAMembershipBugSelectsItsAlgorithm(t *testing.T) {
	for flags, want := range map[string]string{
		"":                              "JoinInPlace",
		"--alg 2":                       "CloseGroup",
		"--bug propose-after-quit":      "CloseGroup",
		"--bug leave-early --alg 3":     "OverlappingViews",
		"--alg 3 --nodes 2 --joiners 1": "OverlappingViews",
	} {
		got := invoke(t.Context(), strings.Fields("sim membership --events 1 "+flags)...)
		assert.Contains(t, got.stdout, `"spec":"`+want+`"`, flags)
	}
}

func TestMembershipRunsOnUntilItHasEnoughEvents(t *testing.T) {
	got := invoke(t.Context(), "sim", "membership", "--events", "3000")
	assert.InDelta(t, 3010, strings.Count(got.stdout, "\n"), 10)
}

func TestMistakesInMembershipFlags(t *testing.T) {
	for line, want := range map[string]string{
		"sim membership --alg 4":                         "--alg is 4, but must be 1, 2 or 3",
		"sim membership --nodes 2":                       "--joiners is 2, but of 2 nodes only 0 to 1 can join",
		"sim membership --alg 1 --bug leave-early":       "--alg is 1, but the bug leave-early is in algorithm 3",
		"up membership --every -1s --dir " + t.TempDir(): "--every is -1s, but cannot be negative",
	} {
		got := invoke(t.Context(), strings.Fields(line)...)
		assert.Equal(t, 2, got.code, line)
		assert.Contains(t, got.stderr, want)
	}
}
