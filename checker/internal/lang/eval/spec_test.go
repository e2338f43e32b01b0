package eval_test

import (
	"fmt"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// A spec is the module Main, ready to have expressions lowered at its end.
type spec struct {
	t         testing.TB
	loader    *resolve.Loader
	module    *resolve.Module
	lowerer   *term.Lowerer
	variables []string
}

var modulePattern = regexp.MustCompile(`(?ms)^---- MODULE (\w+) ----$.*?^====$`)

// load reads the modules that stand in text, each as a file of its own.
func load(t testing.TB, text string) *spec {
	t.Helper()
	files := fstest.MapFS{}
	for _, module := range modulePattern.FindAllStringSubmatch(text, -1) {
		files[module[1]+".tla"] = &fstest.MapFile{Data: []byte(module[0])}
	}
	s := &spec{t: t, loader: resolve.NewLoader(resolve.Folder{FS: files})}
	var err error
	s.module, err = s.loader.Load("Main")
	require.NoError(t, err)
	s.lowerer = term.NewLowerer(s.module.Variables, nil)
	for _, variable := range s.module.Variables {
		s.variables = append(s.variables, variable.Name)
	}
	return s
}

// loadBody is load for Main alone, whose first line is then line 3.
func loadBody(t testing.TB, body string) *spec {
	t.Helper()
	return load(t, "---- MODULE Main ----\nEXTENDS Integers, Sequences, FiniteSets, TLC, Bags\n"+body+"\n====")
}

func (s *spec) lower(text string) *term.Term {
	s.t.Helper()
	resolved, err := s.loader.Expression(s.module, "case", text)
	require.NoError(s.t, err)
	lowered, err := s.lowerer.Lower(resolved)
	require.NoError(s.t, err)
	return lowered
}

func (s *spec) program(options eval.Options) *eval.Program {
	options.Variables, options.Order = s.variables, value.NewOrder(s.loader.Strings())
	if options.Host == nil {
		options.Host = &stdlib.Host{}
	}
	return eval.NewProgram(s.lowerer, options)
}

func (s *spec) machine(without eval.Shortcuts) *eval.Machine {
	return s.program(eval.Options{Without: without}).NewMachine(nil)
}

// state reads a tuple of the variables' values.
func (s *spec) state(tuple string) eval.State {
	s.t.Helper()
	e := eval.NewExpression(s.lower(tuple))
	v, err := s.machine(0).Value(e, nil, nil)
	require.NoError(s.t, err)
	require.Equal(s.t, len(s.variables), value.Len(v))
	return value.Items(v)
}

// via returns the steps of next by way of the named action, or nil if it has no such action.
func via(next *term.Term, name string) *term.Term {
	for _, call := range term.Actions(next) {
		if call.Name == name {
			return term.Via(next, call, 0)
		}
	}
	return nil
}

// An event has a pattern, or nil, for each variable.
type event []*pattern.Pattern

func (e event) Says(variable int) *pattern.Pattern { return e[variable] }

func (e event) matches(state eval.State) bool {
	for i, p := range e {
		if !p.Match(state[i]) {
			return false
		}
	}
	return true
}

// patterns reads a JSON array of patterns.
func patterns(t testing.TB, array string) []*pattern.Pattern {
	t.Helper()
	p, err := pattern.Parse(array)
	require.NoError(t, err)
	return p.Elements
}

// successors returns the set of the next states that match e, each as a tuple.
func successors(m *eval.Machine, a *eval.Action, state eval.State, e event) (value.Value, error) {
	var all []value.Value
	err := m.Steps(a, state, func(next eval.State) bool {
		if e.matches(next) {
			all = append(all, value.NewTuple(slices.Clone(next)))
		}
		return false
	})
	return value.NewSet(all), err
}

// eachShortcut returns the bits of eval.AllShortcuts.
func eachShortcut() []eval.Shortcuts {
	var all []eval.Shortcuts
	for bit := eval.Shortcuts(1); bit != 0; bit <<= 1 {
		if eval.AllShortcuts&bit != 0 {
			all = append(all, bit)
		}
	}
	return all
}

// settings returns values for Options.Without: the plain path first, then all shortcuts, each
// alone, and all but each.
func settings() []eval.Shortcuts {
	all := []eval.Shortcuts{eval.AllShortcuts, 0}
	for _, bit := range eachShortcut() {
		all = append(all, eval.AllShortcuts&^bit, bit)
	}
	return all
}

func describe(without eval.Shortcuts) string {
	return fmt.Sprintf("with the shortcuts %b", eval.AllShortcuts&^without)
}

func underRace() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
