package test

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const module = "github.com/tracecheck/tracecheck"

// tree is the project's files.
var tree = os.DirFS("..")

// filesEndingIn lists the project's own files with that extension: none that is hidden, test data or built.
func filesEndingIn(t *testing.T, extension string) (files []string) {
	t.Helper()
	require.NoError(t, fs.WalkDir(tree, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && file != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "testdata" || file == "dist"):
			return fs.SkipDir
		case path.Ext(file) == extension:
			files = append(files, file)
		}
		return nil
	}))
	require.NotEmpty(t, files)
	return files
}

func read(t *testing.T, file string) string {
	t.Helper()
	text, err := fs.ReadFile(tree, file)
	require.NoError(t, err)
	return string(text)
}

// dependOnSources keeps `go test` from reusing the result of a test that ran the go command, once the code has changed.
func dependOnSources(t *testing.T) {
	t.Helper()
	for _, file := range filesEndingIn(t, ".go") {
		read(t, file)
	}
}
