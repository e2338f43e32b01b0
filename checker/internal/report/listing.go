package report

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker"
	"github.com/tracecheck/tracecheck/checker/internal/source"
)

// Of a module too large for the page, this much is shown around its failure.
const (
	excerptLines = 200
	excerptWidth = 300
)

// A listing is a module's source as the page shows it. Its maps go by line.
type listing struct {
	Path    string            `json:"path"`
	First   int               `json:"first"` // the number of Lines[0]
	Lines   []string          `json:"lines"`
	Taken   map[int][]int64   `json:"taken"` // of the actions and branches that start there
	Actions map[string]int    `json:"actions"`
	Mark    *checker.Position `json:"mark,omitempty"`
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
		if l.size() > budget && l.Mark != nil {
			l.excerpt()
		}
		if size := l.size(); size <= budget {
			kept, budget = append(kept, l), budget-size
		}
	}
	return kept
}

func listingOf(file *source.File, coverage checker.Coverage, failure *checker.Failure) listing {
	l := listing{Path: file.Path, First: 1, Taken: map[int][]int64{}, Actions: map[string]int{}}
	last := source.Span{File: file, Start: len(strings.TrimRight(file.Text, "\r\n"))}
	for n := range last.Line() {
		l.Lines = append(l.Lines, file.Line(n+1))
	}
	// Coverage joins runs whose specs lie in different folders.
	here := func(at checker.Position) bool { return filepath.Base(at.File) == filepath.Base(file.Path) }
	for _, action := range coverage.Actions {
		if here(action.Position) {
			l.Taken[action.Line], l.Actions[action.Name] = append(l.Taken[action.Line], action.Taken), action.Line
		}
		for _, branch := range action.Branches {
			if here(branch.Position) {
				l.Taken[branch.Line] = append(l.Taken[branch.Line], branch.Taken)
			}
		}
	}
	if failure != nil && failure.Spec != nil && failure.Spec.File == file.Path {
		l.Mark = failure.Spec
	}
	return l
}

func (l *listing) weight() int {
	if l.Mark != nil {
		return sourceBudget
	}
	return len(l.Actions)
}

func (l *listing) size() int {
	text, _ := json.Marshal(l) // it holds only strings and numbers
	return len(text)
}

func (l *listing) excerpt() {
	l.First = max(1, min(l.Mark.Line, len(l.Lines))-excerptLines/2)
	l.Lines = l.Lines[l.First-1 : min(l.First+excerptLines, len(l.Lines))]
	for i, text := range l.Lines {
		l.Lines[i] = shorten(text, excerptWidth)
	}
}
