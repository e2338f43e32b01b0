package cluster_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFaninMistakesOnTheCommandLine(t *testing.T) {
	for line, want := range map[string]string{
		"sim fanin --program lock":             `unknown program "lock"; the programs are mixed, cross, locks, `,
		"sim fanin --program loop --nodes 2":   "size only the mixed program",
		"sim fanin --program loop --events 10": "size only the mixed program",
		"sim fanin --events 2000001":           "fanin runs 1 to 2000000",
	} {
		got := invoke(t.Context(), strings.Fields(line)...)
		assert.Equal(t, 2, got.code, line)
		assert.Contains(t, got.stderr, want)
	}
}

func TestFaninRepeatsASeedAtTheSizeAskedFor(t *testing.T) {
	args := strings.Fields("sim fanin --seed 3 --nodes 5 --events 1000")
	trace := invoke(t.Context(), args...).stdout
	assert.InEpsilon(t, 1000, strings.Count(trace, "\n"), 0.1)
	assert.Equal(t, trace, invoke(t.Context(), args...).stdout)
}

func TestFaninUpKeepsWhatTheProgramPrints(t *testing.T) {
	dir := t.TempDir()
	got := invoke(t.Context(), "up", "fanin", "--program", "pipeline", "--dir", dir)
	assert.Contains(t, got.stdout, "The program finished after 19 events")
	printed, err := os.ReadFile(filepath.Join(dir, "printed.txt"))
	require.NoError(t, err)
	assert.Equal(t, "1\n2\n3\n", string(printed))
}

func TestFaninUpStopsWhenTimeIsUp(t *testing.T) {
	got := invoke(t.Context(), "up", "fanin", "--events", "100000", "--for", "1ns", "--dir", t.TempDir())
	assert.Zero(t, got.code, got.stderr)
	assert.Contains(t, got.stdout, "was stopped by --for")
}
