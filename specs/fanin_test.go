package specs_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/cli"
)

// These models are small enough to check without Java too, as scripts/tlc does with it.
func TestFaninModelsHaveTheirOutcomes(t *testing.T) {
	const large = "HandoffCross.cfg"
	manifest, err := os.ReadFile("fanin/models.txt")
	require.NoError(t, err)
	for line := range strings.Lines(string(manifest)) {
		line, _, _ = strings.Cut(line, "#")
		words := strings.Fields(line)
		if len(words) == 0 || words[1] == large {
			continue
		}
		module, config, outcome, name := words[0], words[1], words[2], words[len(words)-1]
		t.Run(config, func(t *testing.T) {
			want := map[string]string{
				"ok":        "No error has been found",
				"deadlock":  "Deadlock reached",
				"invariant": "Invariant " + name + " is violated",
			}
			require.Contains(t, want, outcome)
			var output strings.Builder
			args := []string{"model", "--config", filepath.Join("fanin", config), filepath.Join("fanin", module+".tla")}
			cli.Main(t.Context(), args, nil, &output, &output)
			assert.Contains(t, output.String(), want[outcome])
		})
	}
}
