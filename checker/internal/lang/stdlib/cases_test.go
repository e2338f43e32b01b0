package stdlib_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A file of cases starts with the body of a module, up to the first blank line. Each later line is a comment,
// "expression  ==>  value", or "expression  ==>  ERROR part of the message".
func TestCases(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.cases")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			module, cases, _ := strings.Cut(string(data), "\n\n")
			evaluate := evaluatorFor(t, module)
			for line := range strings.Lines(cases) {
				if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, `\*`) {
					checkCase(t, evaluate, line)
				}
			}
		})
	}
}

func checkCase(t *testing.T, evaluate func(string) (value.Value, error), line string) {
	expression, answer, ok := strings.Cut(line, "  ==>  ")
	require.True(t, ok, line)
	got, err := evaluate(expression)
	if message, ok := strings.CutPrefix(answer, "ERROR "); ok {
		var fault *eval.Error
		if assert.ErrorAs(t, err, &fault, line) {
			assert.Contains(t, fault.Message, message, line)
		}
	} else if assert.NoError(t, err, line) {
		want, err := evaluate(answer)
		require.NoError(t, err, line)
		assert.True(t, value.Same(want, got), "%s\ngot %s", line, value.Format(got))
	}
}

func evaluatorFor(t *testing.T, body string) func(expression string) (value.Value, error) {
	text := fmt.Appendf(nil, "---- MODULE Cases ----\n%s\n====\n", body)
	loader := resolve.NewLoader(resolve.Folder{FS: fstest.MapFS{"Cases.tla": {Data: text}}})
	module, err := loader.Load("Cases")
	require.NoError(t, err)
	return func(expression string) (value.Value, error) {
		resolved, err := loader.Expression(module, "case", expression)
		if err != nil {
			return nil, err
		}
		lowerer := term.NewLowerer(nil, term.Overrides{})
		lowered, err := lowerer.Lower(resolved)
		if err != nil {
			return nil, err
		}
		program := eval.NewProgram(lowerer, eval.Options{Host: &stdlib.Host{}, Order: value.NewOrder(loader.Strings())})
		return program.NewMachine(nil).Value(eval.NewExpression(lowered), nil, nil)
	}
}
