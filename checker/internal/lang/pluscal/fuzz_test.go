package pluscal

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// FuzzRewrite holds that no text causes a panic, and that a translation agrees with the algorithm it was written for.
func FuzzRewrite(f *testing.F) {
	for _, path := range samples(f) {
		f.Add(read(f, path))
	}
	for algorithm := range faults {
		f.Add(moduleOf(algorithm))
	}
	f.Fuzz(func(t *testing.T, text string) {
		locateAll(text)
		rewritten, _, err := Rewrite("M.tla", []byte(text))
		if err != nil || rewritten == nil {
			return
		}
		_, outdated, err := Rewrite("M.tla", rewritten)
		require.NoError(t, err)
		require.Nil(t, outdated)
		locateAll(string(rewritten))
	})
}

// locateAll asks where each part of a module's translation comes from.
func locateAll(text string) {
	module, _, err := complete(text)
	if err != nil {
		return
	}
	var locate func(*outline)
	locate = func(o *outline) {
		for _, span := range o.spans {
			_ = span.String() + span.Text()
		}
		for _, part := range o.parts {
			locate(part)
		}
	}
	for _, unit := range module.Units {
		if definition, ok := unit.(*syntax.Definition); ok {
			locate(outlineUnit(definition))
		}
	}
}
