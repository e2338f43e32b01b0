// Package drive lets a spec choose what a program does next.
//
// A run starts the program afresh. It then lists the calls that the spec enables among those that the program has
// a function for, makes one (perform.go), and matches what the program has logged, so that the next choice starts from
// the step that was taken and not from the one that was planned (follow.go). Following only steers: the verdict on
// a run is that of an ordinary check of its log. A run that fails is made shorter by leaving calls out (shrink.go).
package drive

import (
	"slices"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
	"github.com/tracecheck/tracecheck/tracer"
)

// Open is the method of checker.Checker that loads a log's model. Package checker sets it once, as it starts:
// exporting the method would make the engine part of the public API.
var Open any

// A Program is what is driven.
type Program struct {
	Header tracer.Options
	// Start starts it afresh, and returns a function for each action that may be asked of it.
	Start func(*tracer.Tracer) map[string]any
	Stop  func() // may be nil
	// Patience is how long any of these functions may take.
	Patience time.Duration
}

// A Driver makes runs of one program, one at a time.
type Driver struct {
	program Program
	spec    *load.Run
	points  *match.Steps
	lister  *step.Stepper
	events  *trace.Decoder
	namings map[string]*step.Naming // by the names of the actions that have a function
	taken   []int                   // by branch: how often a walk has asked for it
	// listings is nil except while a run is shrunk, whose tries mostly pass the same states. It holds so many options.
	listings map[listing][]option
	held     int
	asked    map[string]bool // by action with a function
}

// New returns a Driver for a program, whose header gave the spec and the options.
func New(p Program, spec *load.Run, o match.Options) *Driver {
	m := spec.Model
	o.Coverage = false
	return &Driver{
		program: p, spec: spec, points: match.NewSteps(m, nil, o), lister: step.NewNested(m, nil),
		events: trace.NewDecoder(spec.Header, m.Vocabulary), namings: map[string]*step.Naming{},
		taken: make([]int, len(m.Branches())), asked: map[string]bool{},
	}
}

// A Run is what the program was asked, and what it did.
type Run struct {
	Calls  []Call
	Log    []byte
	Events int
	// Lost is set if the log could not be followed to its end. Mostly, the check then rejects it.
	Lost  bool
	Fault *Fault // nil if each of the program's functions did well
}

// A Call is an action with as many of its arguments as its function takes.
type Call struct {
	step.Label
	arity int // of the action
	hash  value.Hash
}

// Step is the call as the event of a trace would give it.
func (c Call) Step() (action string, args []value.Value) {
	return c.Call.Name, append(slices.Clone(c.Args), make([]value.Value, c.arity-len(c.Args))...)
}

// Replay makes the calls that some events name, in their order. It passes over one that the program has taken by
// itself, has no function for, or may not take any more as it has chosen otherwise. It reports whether the run came as
// far as the last event.
func (d *Driver) Replay(script []*trace.Event) (r *Run, arrived bool, err error) {
	r, err = d.run(func(s *session) error {
		answered := 0 // of the logged events
		for _, e := range script {
			if !s.isWell() {
				break
			}
			if i := slices.IndexFunc(s.logged[answered:], func(l *trace.Event) bool { return isSameCall(e, l) }); i >= 0 {
				answered, arrived = answered+i+1, true
				continue
			}
			options, err := s.options()
			if err != nil {
				return err
			}
			i := slices.IndexFunc(options, func(o option) bool { return d.names(e, o.Call) })
			if arrived = i >= 0; arrived {
				before, calls := len(s.logged), len(s.Calls)
				if err := s.ask(options[i].Call); err != nil {
					return err
				}
				answered, arrived = min(before+1, len(s.logged)), len(s.Calls) > calls
			}
		}
		return nil
	})
	return r, arrived, err
}

func isSameCall(planned, logged *trace.Event) bool {
	if planned.Action < 0 || planned.Action != logged.Action {
		return false
	}
	for i := range min(len(planned.Args), len(logged.Args)) {
		values, _ := logged.Args[i].Candidates(nil)
		if len(values) > 0 && !slices.ContainsFunc(values, planned.Args[i].Match) {
			return false
		}
	}
	return true
}

func (d *Driver) names(e *trace.Event, c Call) bool {
	if e.Action < 0 || d.spec.Model.Vocabulary.Actions[e.Action].Name != c.Call.Name {
		return false
	}
	for i := range min(len(e.Args), len(c.Args)) {
		if !e.Args[i].Match(c.Args[i]) {
			return false
		}
	}
	return true
}

// NeverAsked lists the actions with a function that no run has asked for.
func (d *Driver) NeverAsked() (actions []string) {
	for name, asked := range d.asked {
		if !asked {
			actions = append(actions, name)
		}
	}
	slices.Sort(actions)
	return actions
}

// run starts the program, lets a script drive it, and stops it.
func (d *Driver) run(script func(*session) error) (*Run, error) {
	s := &session{Driver: d}
	err := s.start()
	if err == nil {
		err = script(s)
	}
	s.stop()
	return &s.Run, err
}
