// Package simtest holds the example systems to their specs, in tests. It runs the
// command lines that a user would type, and checks the traces with default flags.
//
// A run is named by what follows `cluster sim` or `cluster up`: "raft --nodes 3".
package simtest

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/checktest"
	"github.com/tracecheck/tracecheck/checker/cli"
	"github.com/tracecheck/tracecheck/impl/cluster"
	"github.com/tracecheck/tracecheck/impl/internal/bug"
)

// bugSeeds is how many seeds a planted bug has to show.
const bugSeeds = 20

// Main is the TestMain of a package that starts real processes: `cluster up`
// starts the test binary as its nodes.
func Main(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "node" {
		os.Exit(cluster.Main(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	m.Run()
}

// Sweep returns count, or a twentieth of it under the race detector, which is
// slow and has little to find in a simulation.
func Sweep(count int) int {
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return max(count/20, 1)
	}
	return count
}

// Sim returns the trace of a simulated run.
func Sim(t testing.TB, run string) []byte {
	t.Helper()
	return invoke(t, strings.Fields("sim "+run)...)
}

// AcceptsSeeds checks the run that each seed from 1 to Sweep(count) picks, as a
// finished one. It returns the actions of the spec that none of them took.
func AcceptsSeeds(t testing.TB, count int, pick func(seed int) string) (untaken []string) {
	t.Helper()
	c := checker.New(checker.Options{Coverage: true, Finished: true})
	var coverage checker.Coverage
	for seed := 1; seed <= Sweep(count); seed++ {
		result := checktest.Accept(t, c, seeded(t, pick(seed), seed))
		if result.Verdict != checker.Accepted {
			t.FailNow()
		}
		coverage.Add(result.Coverage)
	}
	require.NotEmpty(t, coverage.Actions)
	for _, action := range coverage.Actions {
		if action.Taken == 0 {
			untaken = append(untaken, action.Name)
		}
	}
	return untaken
}

// RejectsBugs checks that each planted bug of the system is rejected on some seed
// from 1 to 20. Any verdict but that or acceptance fails the test. A bug that is
// listed as needing --finished must be accepted without it.
func RejectsBugs(t *testing.T, system string) {
	t.Helper()
	c := checker.New(checker.Options{})
	bugs := invoke(t, "bugs", system)
	require.NotEmpty(t, bugs)
	for line := range strings.Lines(string(bugs)) {
		name := strings.Fields(line)[0]
		t.Run(name, func(t *testing.T) {
			for seed := 1; seed <= bugSeeds; seed++ {
				log := seeded(t, system+" --bug "+name, seed)
				result := c.Check(t.Context(), log)
				if strings.Contains(line, bug.NeedsFinished) {
					require.Equal(t, checker.Accepted, result.Verdict, result.String())
					result = c.Finished().Check(t.Context(), log)
				}
				if result.Verdict == checker.Rejected {
					t.Log(result)
					return
				}
				require.Equal(t, checker.Accepted, result.Verdict, result.String())
			}
			t.Errorf("no seed from 1 to %d is rejected", bugSeeds)
		})
	}
}

// AcceptsRealRun runs a system for real, and checks its logs merged. It returns
// their folder, which `go test -artifacts` keeps.
func AcceptsRealRun(t testing.TB, run string) (dir string) {
	t.Helper()
	return acceptsLogs(t, "up "+run)
}

// AcceptsSplitSim checks a simulated run as one log for each node, merged.
func AcceptsSplitSim(t testing.TB, run string) {
	t.Helper()
	acceptsLogs(t, "sim "+run)
}

func acceptsLogs(t testing.TB, command string) (dir string) {
	t.Helper()
	dir, err := os.MkdirTemp(t.ArtifactDir(), "a run ")
	require.NoError(t, err)
	invoke(t, append(strings.Fields(command), "--dir", dir)...)
	// By the folder's name, so that nothing else in it may pass for a trace.
	var output bytes.Buffer
	code := cli.Main(t.Context(), []string{"--merge", dir}, strings.NewReader(""), &output, &output)
	require.Zero(t, code, "the logs of `cluster %s`:\n%s", command, &output)
	return dir
}

// seeded names the log by the command that makes it again.
func seeded(t testing.TB, run string, seed int) checker.Log {
	t.Helper()
	run = fmt.Sprintf("%s --seed %d", run, seed)
	return checker.Bytes("cluster sim "+run, Sim(t, run))
}

func invoke(t testing.TB, args ...string) []byte {
	t.Helper()
	var stdout, stderr bytes.Buffer
	code := cluster.Main(t.Context(), args, strings.NewReader(""), &stdout, &stderr)
	require.Zero(t, code, "cluster %s: %s", strings.Join(args, " "), &stderr)
	return stdout.Bytes()
}
