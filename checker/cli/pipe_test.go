//go:build linux || darwin

package cli

import (
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTimeoutEndsTheWaitForAPipesWriter(t *testing.T) {
	inFolder(t, nil)
	require.NoError(t, syscall.Mkfifo("pipe", 0o600))
	assert.Equal(t, exitInconclusive, typed(t, "--timeout 10ms pipe").code)
}
