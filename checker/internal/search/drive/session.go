package drive

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
	"github.com/tracecheck/tracecheck/tracer"
)

// A session is a run that is under way.
type session struct {
	*Driver
	Run
	steps     *tracer.Tracer
	functions map[string]reflect.Value
	naming    *step.Naming

	written  sharedBuffer
	read     int // bytes of it
	logged   []*trace.Event
	frontier []*match.Point // where the spec may be after those events, the likeliest first
	enabled  []option       // there; nil until they are listed
}

// A sharedBuffer is written by the program's goroutines. Each write is whole lines.
type sharedBuffer struct {
	mu   sync.Mutex
	text []byte
}

func (b *sharedBuffer) Write(lines []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.text = append(b.text, lines...)
	return len(lines), nil
}

func (b *sharedBuffer) bytes() []byte {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text
}

func (s *session) isWell() bool { return s.Fault == nil && !s.Lost }

func (s *session) start() error {
	steps := tracer.New(&s.written, s.program.Header)
	s.steps, s.read = steps, len(s.written.bytes())
	started := make(chan map[string]any, 1)
	if s.Fault = s.guarded("Start", func() error { started <- s.program.Start(steps); return nil }); s.Fault != nil {
		return nil
	}
	if err := s.learn(<-started); err != nil {
		return err
	}
	initial, err := s.points.First()
	if err == nil {
		s.frontier, err = s.safeAmong(nil, initial, nil)
	}
	s.Lost = len(s.frontier) == 0
	s.follow()
	return err
}

// learn holds the program's functions to the spec's actions.
func (s *session) learn(functions map[string]any) error {
	m := s.spec.Model
	s.functions = map[string]reflect.Value{}
	names := slices.Sorted(maps.Keys(functions))
	for _, name := range names {
		action, err := m.Vocabulary.Action(name)
		if err == nil {
			s.functions[name] = reflect.ValueOf(functions[name])
			err = fits(s.functions[name], name, slices.Min(m.Vocabulary.Actions[action].Arities))
		}
		if err != nil {
			return err
		}
		if _, known := s.asked[name]; !known {
			s.asked[name] = false
		}
	}
	if names == nil {
		return errors.New("no action has a function, so there is nothing to ask of the program")
	}
	key := strings.Join(names, " ")
	if s.namings[key] == nil {
		s.namings[key] = step.ByNames(m, func(action string) bool { return slices.Contains(names, action) })
	}
	s.naming = s.namings[key]
	return nil
}

// ask makes a call, and follows what the program logs.
func (s *session) ask(c Call) error {
	name := c.Call.Name
	perform, err := s.prepare(s.functions[name], c)
	if err != nil {
		return fmt.Errorf("cannot call %s: %w", c, err)
	}
	defer s.follow()
	before := s.steps.Steps()
	fault := s.guarded(name, perform)
	if s.asked[name] = true; fault != nil && errors.Is(fault.Err, errors.ErrUnsupported) {
		return nil
	}
	if s.Fault = fault; fault == nil && s.steps.Steps() == before && s.isHidden(name) {
		s.steps.Step(name, tracer.Args(s.plainArguments(c)...))
	}
	s.Calls = append(s.Calls, c)
	return nil
}

func (s *session) isHidden(name string) bool {
	action, _ := s.spec.Model.Vocabulary.Action(name)
	return slices.Contains(s.spec.Hidden, action)
}

func (s *session) stop() {
	if stop := s.program.Stop; stop != nil {
		s.Fault = cmp.Or(s.Fault, s.guarded("Stop", func() error { stop(); return nil }))
	}
	if s.isWell() && s.frontier != nil {
		s.follow()
	}
	_ = s.steps.Close() // a value that could not be logged ends the log with a line that says so
	s.Log = s.written.bytes()
	s.Events = max(bytes.Count(s.Log, []byte("\n"))-1, 0)
}
