//go:build unix

package test

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// runDockerfile runs the image's command without a container, in a folder that has no specs.
func runDockerfile(t *testing.T, bin string) {
	_, line, _ := strings.Cut(read(t, "Dockerfile"), "\nCMD ")
	var args []string
	require.NoError(t, json.Unmarshal([]byte(line), &args))
	command := exec.CommandContext(t.Context(), args[0], args[1:]...)
	command.Dir = t.TempDir()
	command.Env = []string{"PATH=" + bin + ":" + os.Getenv("PATH"), "TMPDIR=" + command.Dir}
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Contains(t, string(output), "was killed and restarted")
	assert.Contains(t, string(output), ": accepted")
}
