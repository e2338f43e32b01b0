package test

import (
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The packages of checker/internal, from the bottom up. Each may import only those of earlier layers, so that data
// goes one way: from a spec's text to closures, from lines to events, and from both to a verdict.
var layers = [][]string{
	{"source", "value", "textcache"},
	{"syntax", "pattern", "stdlib"},
	{"pluscal", "record"},
	{"mapping"},
	{"resolve", "trace"},
	{"term", "calls"},
	{"eval"},
	{"temporal"},
	{"model", "walk"},
	{"abstract", "footprint", "symmetry", "partition"},
	{"step", "liveness"},
	{"match", "load"},
	{"generate", "history"},
	{"drive", "strength", "explain"},
	{"bind", "testfiles", "explore", "export", "timeline"},
	{"report", "tlcfiles"},
}

// forbidden says why a file may not import a package, or "" if it may. The project's packages are given by folder.
func forbidden(file, imported string, ours bool) string {
	inTest := strings.HasSuffix(file, "_test.go")
	standard := !ours && !strings.Contains(strings.Split(imported, "/")[0], ".")
	switch {
	case within(file, "checker") && ours && within(imported, "impl"):
		return "the checker knows nothing of the example systems"
	case strings.Contains(imported, "antlr") || ours && path.Base(imported) == "grammar":
		if !within(file, "checker/internal/lang/syntax") && !within(file, "checker/internal/lang/pluscal") {
			return "only the parsers see ANTLR"
		}
	case inTest:
	case within(file, "tracer") && !standard:
		return "the tracer needs only the standard library"
	case within(file, "impl") && ours && within(imported, "checker") && !strings.HasSuffix(path.Dir(file), "test"):
		return "the example systems use the checker only in tests"
	case within(file, "impl") && ours && strings.HasSuffix(imported, "test") && !strings.HasSuffix(path.Dir(file), "test"):
		return "a package that helps tests is for tests"
	case within(file, "cmd") && !standard && !slices.Contains([]string{"checker/cli", "impl/cluster", "internal/heap"}, imported):
		return "a command only sets up its process and calls Main"
	case within(file, "checker/internal") && ours && within(imported, "checker/internal"):
		if from, to := phase(file), phase(imported); from != to && layer(to) >= layer(from) {
			return "data goes one way: see layers"
		}
	}
	return ""
}

func within(name, folder string) bool { return name == folder || strings.HasPrefix(name, folder+"/") }

// phase is the folder that holds a file or package, below its group: eval for checker/internal/lang/eval/cache.go.
func phase(name string) string { return strings.Split(name, "/")[3] }

func layer(phase string) int {
	return slices.IndexFunc(layers, func(phases []string) bool { return slices.Contains(phases, phase) })
}

func TestImports(t *testing.T) {
	for _, file := range filesEndingIn(t, ".go") {
		parsed, err := parser.ParseFile(token.NewFileSet(), file, read(t, file), parser.ImportsOnly)
		require.NoError(t, err)
		if within(file, "checker/internal") && layer(phase(file)) < 0 {
			t.Errorf("%s: give the package a place in layers", file)
		}
		for _, spec := range parsed.Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module+"/")
			if reason := forbidden(file, imported, ours); reason != "" {
				t.Errorf("%s imports %s, but %s", file, imported, reason)
			}
		}
	}
}

func TestEachImportRuleCanFail(t *testing.T) {
	for file, imported := range map[string]string{
		"checker/checker_test.go":              module + "/impl/raft",
		"checker/internal/lang/resolve/a.go":   "github.com/antlr4-go/antlr/v4",
		"checker/internal/lang/resolve/b.go":   module + "/checker/internal/lang/syntax/grammar",
		"checker/internal/lang/value/value.go": module + "/checker/internal/lang/eval",
		"cmd/tracecheck/main.go":               module + "/checker",
		"impl/raft/server.go":                  module + "/checker/checktest",
		"impl/raft/client.go":                  module + "/impl/internal/simtest",
		"tracer/tracer.go":                     "github.com/spf13/pflag",
	} {
		imported, ours := strings.CutPrefix(imported, module+"/")
		assert.NotEmpty(t, forbidden(file, imported, ours), "%s imports %s", file, imported)
	}
}
