// Package timeline lays out the end of a check step by step, for the HTML page.
//
// A check leaves its last states in a [Recording], so that the public Result need not hold them.
// Each state is compared with the one before (changes.go), and the vector clocks give the arrows between
// nodes (arrows.go). Steps are taken from the last backwards until a budget of bytes is spent.
package timeline

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// How many characters of each thing a step holds.
const (
	nameWidth  = 200
	eventWidth = 1000
	valueWidth = 500
)

// Ahead is how many of the events after a failure are worth recording.
const Ahead = 20

// A Recording is what a check knew when it ended.
type Recording struct {
	Model   *model.Model // nil if none could be built
	Files   []*source.File
	Outcome match.Outcome
	Later   []*trace.Event // some of those after the one that was not matched
	Merged  bool
}

// Kind is what became of a step.
type Kind string

// The kinds of steps.
const (
	Initial   Kind = "initial"
	Matched   Kind = "matched"
	Hidden    Kind = "hidden"
	Stuck     Kind = "stuck"
	Unreached Kind = "unreached"
)

// A Step is a row of the page.
type Step struct {
	Kind   Kind   `json:"kind"`
	Number int    `json:"number,omitempty"` // among the events, if it was matched or the search stuck at it
	Lane   string `json:"lane"`
	Action string `json:"action,omitempty"`
	Label  string `json:"label"`
	Place  string `json:"place,omitempty"` // in the log
	Event  string `json:"event,omitempty"`
	Time   string `json:"time,omitempty"`
	Source string `json:"source,omitempty"`

	After   []int    `json:"after,omitempty"` // the steps of other nodes that it is the first of its own to know of
	Changes []Change `json:"changes,omitempty"`
	// Values has the variables that differ from the step before, by number; at the first step, all.
	Values map[int]string `json:"values,omitempty"`

	event *trace.Event
}

// Steps returns the last steps of the behaviour that got furthest, then the events that it did not reach.
// Their JSON has about budget bytes at most.
func (r *Recording) Steps(budget int) []Step {
	var steps []Step
	fits := func(s Step) bool {
		text, _ := json.Marshal(s) // it holds only strings and numbers
		if budget -= len(text); budget >= 0 {
			steps = append(steps, s)
		}
		return budget >= 0
	}
	for _, e := range slices.Backward(r.Later) {
		fits(r.logged(Unreached, e))
	}
	if stuck := r.Outcome.Stuck; stuck != nil && stuck.Event != nil {
		s := r.logged(Stuck, stuck.Event)
		if s.Number = r.Outcome.Events + 1; stuck.Breaking != nil && stuck.Breaking.Event != nil {
			r.compare(&s, stuck.Breaking)
		}
		fits(s)
	}
	var first *match.Point
	for at, n := r.Outcome.Last, 0; at != nil && n < match.History && fits(r.taken(at)); at, n = at.Before, n+1 {
		first = at
	}
	slices.Reverse(steps)
	if first != nil {
		steps[0].Values = map[int]string{}
		for i, v := range first.State {
			steps[0].Values[i] = value.Brief(v, valueWidth)
		}
	}
	link(steps, first != nil && first.Level == 1)
	return steps
}

func (r *Recording) taken(at *match.Point) (s Step) {
	switch {
	case at.Event != nil:
		s = r.logged(Matched, at.Event)
		s.Number = at.Events
	case at.Level == 1:
		s = Step{Kind: Initial, Label: "the initial state"}
	default:
		action := r.Model.Vocabulary.Actions[at.Action].Name
		s = Step{Kind: Hidden, Action: action, Label: action + ", not logged"}
	}
	r.compare(&s, at)
	return s
}

func (r *Recording) logged(kind Kind, e *trace.Event) Step {
	s := Step{
		Kind: kind, Lane: e.Node, Label: "any step", Place: fmt.Sprintf("%s:%d", e.File, e.Line), event: e,
		Event: cut(e.Text(), eventWidth), Time: cut(e.Time, nameWidth), Source: cut(e.Source, nameWidth),
	}
	if r.Merged {
		s.Lane = cmp.Or(s.Lane, e.File)
	}
	s.Action = r.Model.Vocabulary.NameOf(e.Step)
	s.Label = cmp.Or(s.Action, s.Label)
	if len(e.Args) > 0 {
		var args []string
		for _, arg := range e.Args {
			args = append(args, arg.String())
		}
		s.Label += "(" + strings.Join(args, ", ") + ")"
	}
	s.Lane, s.Label = cut(s.Lane, nameWidth), cut(s.Label, nameWidth)
	return s
}

func cut(text string, width int) string {
	if start := fmt.Sprintf("%.*s", width, text); len(start) < len(text) {
		return start + "…"
	}
	return text
}
