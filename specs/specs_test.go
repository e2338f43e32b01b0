package specs_test

import (
	"io/fs"
	"path"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/specs"
)

func TestANameFindsOneModule(t *testing.T) {
	modules, err := fs.Glob(specs.FS, "*/*.tla")
	require.NoError(t, err)
	require.Contains(t, modules, "barrier/Barrier.tla")
	for _, module := range modules {
		found, err := fs.Glob(specs.FS, "*/"+path.Base(module))
		require.NoError(t, err)
		assert.Equal(t, []string{module}, found)
	}
}
