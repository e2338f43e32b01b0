package model_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// sourceOf reads the body of module Main, and of further modules that each follow a line "#### Name".
func sourceOf(t *testing.T, modules, config string) model.Source {
	t.Helper()
	files := fstest.MapFS{}
	for module := range strings.SplitSeq("Main\n"+modules, "\n#### ") {
		name, body, _ := strings.Cut(module, "\n")
		files[name+".tla"] = &fstest.MapFile{Data: []byte("---- MODULE " + name + " ----\n" + body + "\n====")}
	}
	loader := resolve.NewLoader(resolve.Folder{FS: files})
	module, err := loader.Load("Main")
	require.NoError(t, err, modules)
	parsed, err := syntax.ParseConfig("Main.cfg", []byte(config))
	require.NoError(t, err)
	return model.Source{Loader: loader, Module: module, Config: parsed, Host: &stdlib.Host{}}
}

func built(t *testing.T, from model.Source) *model.Model {
	t.Helper()
	m, err := model.New(from)
	require.NoError(t, err)
	return m
}

// stepsOf returns the set of the states that an action leads to, each as a tuple, and whether any were passed over.
func stepsOf(t *testing.T, m *model.Model, action *eval.Action, from eval.State) (states value.Value, skipped bool) {
	t.Helper()
	var all []value.Value
	machine := m.Program.NewMachine(nil)
	require.NoError(t, machine.Steps(action, from, func(next eval.State) bool {
		all = append(all, value.NewTuple(slices.Clone(next)))
		return false
	}))
	return value.NewSet(all), machine.Skipped != nil
}

func initialState(t *testing.T, m *model.Model) eval.State {
	t.Helper()
	states, _ := stepsOf(t, m, m.InitAction, nil)
	require.Equal(t, 1, value.Cardinality(states))
	return value.Items(value.Elements(states)[0])
}

// firstSteps words the states after the one initial state, by way of the named action or, for "", of any.
func firstSteps(t *testing.T, m *model.Model, name string) string {
	t.Helper()
	route := model.Route{Action: -1, Arity: -1}
	if name != "" {
		var err error
		if route.Action, err = m.Vocabulary.Action(name); err != nil {
			return err.Error()
		}
	}
	states, skipped := stepsOf(t, m, m.Guided(route), initialState(t, m))
	if skipped {
		return "some were passed over"
	}
	return m.Order.Format(states)
}
