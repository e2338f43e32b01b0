package specs_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/cli"
)

var withLarge = flag.Bool("large", false, "check the large models too")

// large are the models that take more than a few tenths of a second, but for the barrier's only one.
var large = strings.Fields(`HandoffCross MCRaft MCRaftReach MCJoinInPlace MCJoinInPlaceTwice MCJoinInPlaceRunAhead
	MCCloseGroup MCCloseGroupThird MCCloseGroupOneMember MCCloseGroupOlder MCCloseGroupOlderMessage MCCloseGroupOlderQuit
	MCCloseGroupTwice MCOverlappingViews MCOverlappingViewsNext MCOverlappingViewsTwice`)

// Each line of a models.txt is MODULE MODEL.cfg OUTCOME. scripts/tlc holds TLC to the same lines.
func TestModelsHaveTheirOutcomes(t *testing.T) {
	manifests, err := filepath.Glob("*/models.txt")
	require.NoError(t, err)
	require.NotEmpty(t, manifests)
	for _, path := range manifests {
		manifest, err := os.ReadFile(path)
		require.NoError(t, err)
		for line := range strings.Lines(string(manifest)) {
			line, _, _ = strings.Cut(line, "#")
			if words := strings.Fields(line); len(words) > 0 {
				t.Run(words[1], func(t *testing.T) { checkModel(t, filepath.Dir(path), words) })
			}
		}
	}
}

func checkModel(t *testing.T, folder string, words []string) {
	module, config, outcome, name := words[0], words[1], words[2], words[len(words)-1]
	if !*withLarge && slices.Contains(large, strings.TrimSuffix(config, ".cfg")) {
		t.Skip("give -large to check it")
	}
	want := map[string]string{
		"ok":        "No error has been found",
		"deadlock":  "Deadlock reached",
		"invariant": "Invariant " + name + " is violated",
		"property":  "roperty " + name + " is violated",
		"liveness":  "Error: Temporal property",
	}
	require.Contains(t, want, outcome)
	var output strings.Builder
	args := []string{"model", "--config", filepath.Join(folder, config), filepath.Join(folder, module+".tla")}
	cli.Main(t.Context(), args, nil, &output, &output)
	assert.Contains(t, output.String(), want[outcome])
	assert.NotContains(t, output.String(), "Not checked")
}
