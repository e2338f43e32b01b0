package store

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryFolderThatMayBeNewIsSynced(t *testing.T) {
	root := t.TempDir()
	t.Chdir(root)
	assert.Subset(t, foldersAbove(filepath.Join("a", "b", "c", fileName)),
		[]string{filepath.Join(root, "a", "b", "c"), filepath.Join(root, "a", "b"), filepath.Join(root, "a"), root})
}
