package report

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/diagnosis"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// Of a module too large for the page, this much is shown around its failure.
const (
	excerptLines = 200
	excerptWidth = 300
)

// A listing is a module's source as the page shows it. Its maps go by line.
type listing struct {
	Path    string          `json:"path"`
	First   int             `json:"first"` // the number of Lines[0]
	Lines   []string        `json:"lines"`
	Taken   map[int][]int64 `json:"taken"` // of the actions and branches that start there
	Actions map[string]int  `json:"actions"`
	Marks   []mark          `json:"marks"`
	// Fault is the line to open at, if the failure lies in this module.
	Fault int `json:"fault,omitempty"`
}

// A mark is a stretch of the source, up to but not including its end. An EndColumn of 0 is the end of the line.
type mark struct {
	Line      int `json:"line"`
	Column    int `json:"column"`
	EndLine   int `json:"endLine"`
	EndColumn int `json:"endColumn"`
}

// marksIn returns what the diagnosis blames in a file, or else where an error is.
func marksIn(file string, failure *checker.Failure) []mark {
	var blamed []diagnosis.Expression
	if d := failure.Diagnosis; d != nil {
		for _, condition := range d.Conditions {
			blamed = append(blamed, condition.Expression)
		}
		for _, difference := range d.Differences {
			blamed = append(blamed, difference.From)
		}
	}
	if at := failure.Spec; blamed == nil && at != nil {
		blamed = append(blamed, diagnosis.Expression{File: at.File, Line: at.Line, Column: at.Column, EndLine: at.Line})
	}
	marks := []mark{}
	for _, e := range blamed {
		if e.File == file {
			marks = append(marks, mark{e.Line, e.Column, e.EndLine, e.EndColumn})
		}
	}
	return marks
}

// listings lists the files while the budget lasts: first the one at fault, then those with actions.
func listings(files []*source.File, coverage checker.Coverage, failure *checker.Failure) []listing {
	var all []listing
	for _, file := range files {
		all = append(all, listingOf(file, coverage, failure))
	}
	slices.SortStableFunc(all, func(a, b listing) int { return b.weight() - a.weight() })
	var kept []listing
	budget := sourceBudget
	for _, l := range all {
		if l.size() > budget && l.Fault > 0 {
			l.excerpt()
		}
		if size := l.size(); size <= budget {
			kept, budget = append(kept, l), budget-size
		}
	}
	return kept
}

func listingOf(file *source.File, coverage checker.Coverage, failure *checker.Failure) listing {
	l := listing{Path: file.Path, First: 1, Marks: []mark{}, Taken: map[int][]int64{}, Actions: map[string]int{}}
	last := source.Span{File: file, Start: len(strings.TrimRight(file.Text, "\r\n"))}
	for n := range last.Line() {
		l.Lines = append(l.Lines, file.Line(n+1))
	}
	// Coverage joins runs whose specs lie in different folders.
	here := func(at checker.Position) bool { return filepath.Base(at.File) == filepath.Base(file.Path) }
	for _, action := range coverage.Actions {
		if here(action.Spec) {
			l.Taken[action.Spec.Line], l.Actions[action.Name] = append(l.Taken[action.Spec.Line], action.Taken), action.Spec.Line
		}
		for _, branch := range action.Branches {
			if here(branch.Spec) {
				l.Taken[branch.Spec.Line] = append(l.Taken[branch.Spec.Line], branch.Taken)
			}
		}
	}
	if failure != nil {
		l.Marks = marksIn(file.Path, failure)
		if failure.Spec != nil && failure.Spec.File == file.Path {
			l.Fault = failure.Spec.Line
		}
	}
	return l
}

func (l *listing) weight() int {
	if l.Fault > 0 {
		return sourceBudget
	}
	return len(l.Actions)
}

func (l *listing) size() int {
	text, _ := json.Marshal(l) // it holds only strings and numbers
	return len(text)
}

func (l *listing) excerpt() {
	l.First = max(1, min(l.Fault, len(l.Lines))-excerptLines/2)
	l.Lines = l.Lines[l.First-1 : min(l.First+excerptLines, len(l.Lines))]
	for i, text := range l.Lines {
		l.Lines[i] = shorten(text, excerptWidth)
	}
}
