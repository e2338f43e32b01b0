package eval_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A file of cases holds modules, one of them Main, and then a line for each comment or case:
//
//	EXPRESSION  ==>  VALUE
//	from STATE                         sets the state, a tuple of the variables' values
//	init PREDICATE  ==>  STATES
//	step ACTION  ==>  STATES
//	pair STATE; EXPRESSION  ==>  VALUE  with STATE as the next state
//	event NEXT; NAME; ARGS; STATE  ==>  STATES    the patterns are JSON arrays; no NAME means any action
//
// An answer is compared as text. It may be "ERROR part of the message", and for an event it may end
// in "SKIPPED" if a set was passed over. Each case runs with each setting of the shortcuts.
func TestCases(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.cases")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			s := load(t, string(data))
			var state eval.State
			for line := range strings.Lines(string(modulePattern.ReplaceAll(data, nil))) {
				line = strings.TrimSpace(line)
				if tuple, ok := strings.CutPrefix(line, "from "); ok {
					state = s.state(tuple)
				} else if line != "" && !strings.HasPrefix(line, `\*`) {
					s.checkCase(state, line)
				}
			}
		})
	}
}

func (s *spec) checkCase(state eval.State, line string) {
	question, want, ok := strings.Cut(line, "  ==>  ")
	require.True(s.t, ok, line)
	ask := s.question(state, question)
	all := []eval.Options{{Profile: new(eval.Profile)}}
	for _, without := range settings() {
		all = append(all, eval.Options{Without: without})
	}
	for _, options := range all {
		m := s.program(options).NewMachine(nil)
		m.Level = 1
		got, err := ask(m)
		if err != nil {
			var fault *eval.Error
			require.ErrorAs(s.t, err, &fault)
			message, wanted := strings.CutPrefix(want, "ERROR ")
			if !wanted || !strings.Contains(fault.Message, message) || fault.At.Line() == 0 {
				s.t.Errorf("%s\n%s: %s", line, describe(options.Without), firstLine(err.Error()))
				return
			}
			continue
		}
		text := value.Format(got)
		if m.Skipped != nil {
			text += " SKIPPED"
		}
		if text != want {
			assert.Fail(s.t, "wrong answer", "%s\n%s: %s", line, describe(options.Without), text)
			return
		}
	}
}

func (s *spec) question(state eval.State, text string) func(*eval.Machine) (value.Value, error) {
	kind, rest, _ := strings.Cut(text, " ")
	switch kind {
	case "init":
		init := s.lowerer.Prime(s.lower(rest))
		return func(m *eval.Machine) (value.Value, error) {
			m.Level = 0
			return successors(m, eval.NewAction(init), nil, nil)
		}
	case "step":
		action := s.lower(rest)
		return func(m *eval.Machine) (value.Value, error) { return successors(m, eval.NewAction(action), state, nil) }
	case "pair":
		tuple, expression, _ := strings.Cut(rest, "; ")
		next, e := s.state(tuple), s.lower(expression)
		return func(m *eval.Machine) (value.Value, error) { return m.Value(eval.NewExpression(e), state, next) }
	case "event":
		fields := strings.Split(rest, ";")
		action, says := s.lower(fields[0]), event(patterns(s.t, fields[3]))
		if name := strings.TrimSpace(fields[1]); name != "" {
			action = via(action, name)
		}
		return func(m *eval.Machine) (value.Value, error) {
			if action == nil {
				return value.NewString("no action"), nil
			}
			m.Args, m.Event = patterns(s.t, fields[2]), says
			return successors(m, eval.NewGuidedAction(action), state, says)
		}
	}
	e := s.lower(text)
	return func(m *eval.Machine) (value.Value, error) { return m.Value(eval.NewExpression(e), state, nil) }
}
