package cluster_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/impl/cluster"
)

type outcome struct {
	code           int
	stdout, stderr string
}

func invoke(ctx context.Context, args ...string) outcome {
	var stdout, stderr strings.Builder
	code := cluster.Main(ctx, args, strings.NewReader(""), &stdout, &stderr)
	return outcome{code, stdout.String(), stderr.String()}
}

func TestMistakesOnTheCommandLine(t *testing.T) {
	for line, want := range map[string]string{
		"":                             "Usage:",
		"simulate":                     `unknown command "simulate"; the commands are sim, up, `,
		"sim":                          "sim needs a system first, one of barrier, ",
		"sim --seed 1 barrier":         "sim needs a system first",
		"sim paxos":                    `sim knows no system "paxos"`,
		"client barrier":               `client knows no system "barrier"`,
		"sim barrier 7":                `unexpected argument "7"`,
		"sim barrier --sed 1":          "unknown flag: --sed; the flags are --seed, ",
		"sim barrier --nodes 0":        "--nodes is 0, but barrier runs on 1 to 64",
		"sim barrier --nodes 65":       "--nodes is 65",
		"sim barrier --events 0":       "--events is 0",
		"sim barrier --bug none":       `unknown bug "none"; the bugs are start-early, `,
		"sim barrier -o f --dir d":     "--dir and --output exclude each other",
		"up barrier":                   "up needs --dir",
		"up barrier --dir d --for -1s": "cannot be negative",
		"node barrier --config c":      "node needs --id",
		"node barrier --id n1":         "--config is missing",
	} {
		got := invoke(t.Context(), strings.Fields(line)...)
		assert.Equal(t, 2, got.code, line)
		assert.Contains(t, got.stderr, want)
		assert.Empty(t, got.stdout, line)
	}
}

func TestHelp(t *testing.T) {
	for line, want := range map[string]string{
		"--help":          "Systems:\n  barrier",
		"--version":       " go1.",
		"sim --help":      "cluster sim barrier [flags]",
		"up fanin --help": "cluster up fanin --dir run",
		"node barrier -h": "--timeout",
		"bugs barrier":    "\nstale-round  ",
	} {
		got := invoke(t.Context(), strings.Fields(line)...)
		assert.Zero(t, got.code, line)
		assert.Contains(t, got.stdout, want)
	}
}

func TestASeedGivesOneTraceOnStdoutOrInAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.log")
	assert.Equal(t, outcome{}, invoke(t.Context(), "sim", "barrier", "--seed", "7", "-o", path))
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(saved), `"meta":{"seed":7,"system":"barrier"}`)
	assert.Equal(t, string(saved), invoke(t.Context(), "sim", "barrier", "--seed", "7").stdout)

	_, events, _ := strings.Cut(string(saved), "\n")
	assert.NotContains(t, invoke(t.Context(), "sim", "barrier", "--seed", "8").stdout, events)
}

func TestEventsCutsARunShort(t *testing.T) {
	got := invoke(t.Context(), "sim", "barrier", "--events", "20", "--source")
	assert.Zero(t, got.code)
	assert.InDelta(t, 21, strings.Count(got.stdout, `"source":"`), 1)
}

type brokenPipe struct{}

func (brokenPipe) Write([]byte) (int, error) { return 0, errors.New("broken pipe") }

func TestARunThatIsNotWholeFails(t *testing.T) {
	var stderr strings.Builder
	assert.Equal(t, 1, cluster.Main(t.Context(), []string{"sim", "barrier"}, nil, brokenPipe{}, &stderr))
	assert.Contains(t, stderr.String(), "broken pipe")

	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	assert.Equal(t, 1, invoke(interrupted, "sim", "barrier").code)
}

func TestAnEarlierRunIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "n1.log"), nil, 0o666))
	for _, command := range []string{"up", "sim"} {
		got := invoke(t.Context(), command, "barrier", "--dir", dir)
		assert.Equal(t, 1, got.code)
		assert.Contains(t, got.stderr, "is not empty")
	}
}

func TestANodeChecksItsConfiguration(t *testing.T) {
	config := filepath.Join(t.TempDir(), "c.conf")
	require.NoError(t, os.WriteFile(config, []byte("solo 127.0.0.1:0\n"), 0o666))
	got := invoke(t.Context(), "node", "barrier", "--config", config, "--id", "n1")
	assert.Equal(t, outcome{1, "", "cluster: no process is named \"n1\"; the configuration lists solo\n"}, got)

	got = invoke(t.Context(), "node", "barrier", "--config", config, "--id", "solo")
	assert.Zero(t, got.code)
	assert.Contains(t, got.stdout, "solo is process ")

	got = invoke(t.Context(), "node", "barrier", "--config", config, "--id", "solo", "--for", "1h", "--supervised")
	assert.Equal(t, 1, got.code, "the end of its input stops a supervised node")
}
