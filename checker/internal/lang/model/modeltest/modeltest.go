// Package modeltest builds small models for tests.
package modeltest

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// Build makes the model of a module's body and its .cfg file. The module extends Integers, Sequences, FiniteSets and TLC.
func Build(t testing.TB, body, config string, without eval.Shortcuts) *model.Model {
	t.Helper()
	text := "---- MODULE Main ----\nEXTENDS Integers, Sequences, FiniteSets, TLC\n" + body + "\n===="
	loader := resolve.NewLoader(resolve.Folder{FS: fstest.MapFS{"Main.tla": {Data: []byte(text)}}})
	module, err := loader.Load("Main")
	require.NoError(t, err, text)
	parsed, err := syntax.ParseConfig("Main.cfg", []byte(config))
	require.NoError(t, err)
	m, err := model.New(model.Source{Loader: loader, Module: module, Config: parsed, Host: &stdlib.Host{}, Without: without})
	require.NoError(t, err, text)
	return m
}
