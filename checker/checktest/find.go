package checktest

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
)

// packageFolder is where `go test` started the tests, before any of them could change the working folder.
var packageFolder, _ = os.Getwd()

// specFolders lists where to look for a spec and its modules. The paths are absolute, as the trace is checked later.
func specFolders(t testing.TB, spec string) (folders []string) {
	t.Helper()
	working, _ := os.Getwd()
	for _, start := range slices.Compact([]string{working, packageFolder}) {
		project := filepath.Join(moduleRoot(start), "specs")
		for _, folder := range []string{start, filepath.Join(start, "testdata"), project} {
			if exists(folder + string(filepath.Separator)) {
				folders = append(folders, folder)
			}
		}
		if slices.ContainsFunc(folders, func(folder string) bool { return exists(filepath.Join(folder, spec+".tla")) }) {
			break
		}
		if deeper := load.ModulesIn(os.DirFS(project))[spec]; len(deeper) > 1 {
			t.Fatalf("%s.tla is in both %s and %s under %s; choose one with TraceWith", spec, deeper[0], deeper[1], project)
		} else if len(deeper) == 1 {
			return append(folders, filepath.Join(project, deeper[0]))
		}
	}
	return folders
}

// moduleRoot is the nearest folder with a go.mod file, or else start.
func moduleRoot(start string) string {
	for folder := start; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if exists(filepath.Join(folder, "go.mod")) {
			return folder
		}
	}
	return start
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
