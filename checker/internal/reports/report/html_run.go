package report

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/diagnosis"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/reports/timeline"
)

// A pageRun is one run as the page's script reads it: the type StoredRun of page/run.js.
type pageRun struct {
	Name     string          `json:"name"`
	Verdict  checker.Verdict `json:"verdict"`
	Headline string          `json:"headline"`
	Cause    string          `json:"cause,omitempty"` // the main sentence of the report
	LeftOut  string          `json:"leftOut,omitempty"`
	Module   string          `json:"module,omitempty"`

	// These are dropped if the page grows too large.
	Findings timeline.Packed    `json:"findings,omitempty"`
	Timeline *timeline.Timeline `json:"timeline,omitempty"`

	text string // the whole report, for a reader without scripts
}

// findings are what the page tells of a run beside its steps: the type Findings of page/run.js.
type findings struct {
	Report   [][]pageSpan                `json:"report"`  // its lines, after the headline and the cause
	Sources  []int                       `json:"sources"` // among those of the page
	Actions  map[string]checker.Position `json:"actions"`
	Coverage *checker.Coverage           `json:"coverage,omitempty"`

	Failure *checker.Position `json:"failure,omitempty"` // in the log
	Fault   *checker.Position `json:"fault,omitempty"`   // in the spec
	Broken  string            `json:"broken,omitempty"`  // such as "an invariant: Safe"
	Marks   []mark            `json:"marks,omitempty"`
	Writes  []diagnosis.Write `json:"writes,omitempty"`
}

type pageSpan struct {
	Style string `json:"style"`
	Text  string `json:"text"`
}

// A mark is a stretch of a source, up to but not including its end. An EndColumn of 0 is the end of the line.
type mark struct {
	checker.Position
	EndLine   int `json:"endLine"`
	EndColumn int `json:"endColumn"`
}

func (r *pageRun) size() int {
	if r.Timeline == nil {
		return len(r.Findings)
	}
	return len(r.Findings) + r.Timeline.Size()
}

func pageLines(lines []line) [][]pageSpan {
	classes := map[style]string{faint: "faint", strong: "strong", good: "accepted", bad: "rejected", unsure: "inconclusive"}
	all := make([][]pageSpan, len(lines))
	for i, l := range lines {
		all[i] = []pageSpan{}
		for _, s := range l {
			all[i] = append(all[i], pageSpan{classes[s.style], Plain(s.text)})
		}
	}
	return all
}

// blame notes what a failure points at: what its diagnosis blames, or else where an error is.
func (f *findings) blame(failure *checker.Failure) {
	f.Failure, f.Fault = &failure.Position, failure.Spec
	add := func(e diagnosis.Expression) {
		f.Marks = append(f.Marks, mark{checker.Position{File: e.File, Line: e.Line, Column: e.Column}, e.EndLine, e.EndColumn})
	}
	if d := failure.Diagnosis; d != nil {
		f.Writes = d.Writes
		for _, condition := range d.Conditions {
			add(condition.Expression)
		}
		for _, difference := range d.Differences {
			add(difference.From)
		}
	}
	if f.Marks == nil && f.Fault != nil {
		f.Marks = []mark{{Position: *f.Fault, EndLine: f.Fault.Line}}
	}
}

func brokenText(name string, invariants []string) string {
	if slices.Contains(invariants, name) {
		return "an invariant: " + name
	}
	return "a property: " + name
}

func actionsOf(m *model.Model) map[string]checker.Position {
	actions := map[string]checker.Position{}
	for _, branch := range m.Branches() {
		if at := branch.At; branch.Whole && at.File != nil {
			actions[branch.Action] = checker.Position{File: at.File.Path, Line: at.Line()}
		}
	}
	return actions
}
