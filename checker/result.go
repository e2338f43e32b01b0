package checker

import (
	"encoding/json"
	"fmt"

	"github.com/tracecheck/tracecheck/checker/diagnosis"
)

// ResultFormat is the version of a [Result]'s JSON. Fields may be added within a version, but none changes its meaning.
const ResultFormat = 1

// Verdict is the answer for one run.
type Verdict string

// The four verdicts.
const (
	Accepted     Verdict = "accepted"     // some behaviour of the spec matches every event
	Rejected     Verdict = "rejected"     // none does
	Error        Verdict = "error"        // the trace or the spec is at fault, and nothing was decided
	Inconclusive Verdict = "inconclusive" // no match was found, but the search was not complete
)

// Result is the verdict on one run, and what it rests on. Its JSON is a line of `tracecheck --format json`.
type Result struct {
	Format  int     `json:"format"` // ResultFormat
	Trace   string  `json:"trace"`  // the name of the log; the names, with ", " between them, of merged logs
	Verdict Verdict `json:"verdict"`
	Events  int     `json:"events"` // the most events that any behaviour matched

	Failure  *Failure        `json:"failure,omitempty"` // nil exactly when the run is accepted
	Basis    *Basis          `json:"basis,omitempty"`   // nil if no model could be built
	Logs     []LogSummary    `json:"logs,omitempty"`
	Warnings []string        `json:"warnings,omitempty"`
	Meta     json.RawMessage `json:"meta,omitempty"`     // from the header
	Coverage *Coverage       `json:"coverage,omitempty"` // of the events that matched, with Options.Coverage
	Shard    *Shard          `json:"shard,omitempty"`    // set by `tracecheck --shard`
	Seconds  float64         `json:"seconds"`
	// Folder is where the relative paths of the Failure start, as `tracecheck` sets it: from $GITHUB_WORKSPACE, if it
	// ran below that.
	Folder string `json:"folder,omitempty"`
}

// String gives the verdict and, unless it is [Accepted], its place and cause.
func (r Result) String() string {
	if r.Failure == nil {
		return fmt.Sprintf("%s: %s", r.Trace, r.Verdict)
	}
	return fmt.Sprintf("%s: %s: %s", r.Failure.Position, r.Verdict, r.Failure.Message)
}

// Position is a place in a log, a spec or a .cfg file. Lines and columns count from 1; 0 is none in particular.
type Position struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column,omitempty"`
}

// String gives FILE:LINE:COLUMN, or as much of it as is known.
func (p Position) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Failure says why a run was not accepted.
type Failure struct {
	// Position is the event that no behaviour reached past, or the fault that is an error.
	Position
	Message string `json:"message"`
	// Detail is further lines for people, such as the faulty line of a spec and the calls that led to it.
	Detail []string `json:"detail,omitempty"`

	Event  string     `json:"event,omitempty"`  // the event's JSON
	Record string     `json:"record,omitempty"` // the line of the log that Options.Map made the event of
	Source string     `json:"source,omitempty"` // where the program logged the event, if the log says so
	Spec   *Position  `json:"spec,omitempty"`   // the place in the spec that is most to the point
	Broken string     `json:"broken,omitempty"` // the invariant or property that the event would break
	State  []Variable `json:"state,omitempty"`  // a state before the event

	// Diagnosis says why an event was rejected or, if the verdict is [Inconclusive], why it does not fit the behaviour
	// that got furthest. It is nil for the other verdicts, and if no reason was found.
	Diagnosis *diagnosis.Diagnosis `json:"diagnosis,omitempty"`

	// Overlap is set if the event is a call in a history.
	Overlap *Overlap `json:"overlap,omitempty"`

	// HiddenCut tells that Options.MaxHidden cut the search at this event: more hidden steps might fit.
	HiddenCut bool `json:"hidden_cut,omitempty"`
}

// String gives the place and the cause.
func (f Failure) String() string { return fmt.Sprintf("%s: %s", f.Position, f.Message) }

// Variable is a name and its value, written in TLA+. A long value is cut short, unless Options.Verbose is set.
type Variable struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Basis is the model by which a run was judged.
type Basis struct {
	Module     string   `json:"module"`
	Spec       string   `json:"spec"`             // the module's file; a built-in one starts with "builtin:"
	Config     string   `json:"config,omitempty"` // the .cfg file, if there is one
	Overrides  []string `json:"overrides"`        // the definitions that the .cfg file replaces, and Options.Constants
	Invariants []string `json:"invariants"`
	Properties []string `json:"properties"` // those that were checked, as far as the run could break them
	Unchecked  []string `json:"unchecked"`  // what the run was not held to: unless it is Finished, fairness and liveness
	Hidden     []string `json:"hidden"`
	MaxHidden  int      `json:"max_hidden"`
	Finished   bool     `json:"finished,omitempty"` // Options.Finished
	Skew       string   `json:"skew,omitempty"`     // Options.Skew, if the run is a history
}

// LogSummary tells what of one log was not checked and, if merged logs were not accepted, how far it got.
type LogSummary struct {
	File        string   `json:"file"`
	Skipped     int      `json:"skipped"` // lines, not blank, with neither header nor event
	IgnoredKeys []string `json:"ignored_keys,omitempty"`
	Notes       []string `json:"notes,omitempty"` // those two, and whatever else was left out, in words
	Reached     *Reached `json:"reached,omitempty"`
}

// Reached is how far one of several merged logs got.
type Reached struct {
	Matched int    `json:"matched"`
	Total   int    `json:"total"`
	Line    int    `json:"line,omitempty"`    // of the next event, if there is one
	Event   string `json:"event,omitempty"`   // its JSON
	Waiting bool   `json:"waiting,omitempty"` // its clock puts it after an event that was not matched
}

// Shard places a run among all those that were split over several machines, so that a missing one is noticed.
type Shard struct {
	Index int    `json:"index"` // this is shard Index of Count, counted from 1
	Count int    `json:"count"`
	Run   int    `json:"run"` // and run Run of the Runs of all shards, counted from 1
	Runs  int    `json:"runs"`
	Set   string `json:"set"` // the same for all runs of one split
}
