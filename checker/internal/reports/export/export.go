// Package export writes a run as a model for TLC 1.7.4, which then judges it with no help from our search.
//
// The spec's modules are copied as they are. Module Trace extends the spec, and has the events as literals
// (events.go) and, for each action that they name, the part of Next that leads to it (module.go). Those parts are
// terms turned back into TLA+ (formula.go), down to the first definition that can be called by its name
// (calls.go): so TLC reads actions and invariants from the user's own text. Where the spec picks from a set that TLC
// cannot list, the set is narrowed to the values that the event suggests (guess.go, large.go). What patterns mean, and
// how TLC comes to a verdict, is in TraceMatching.tla, which shares no code with package pattern.
//
// What that release of TLC cannot express is a refusal. Inside the package it is a panic with a *source.Error.
package export

import (
	_ "embed"
	"maps"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/logs/load"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

const (
	release        = "TLC 1.7.4"
	rootModule     = "Trace"
	matchingModule = "TraceMatching"
)

//go:embed TraceMatching.tla
var matchingText string

// Input is a run whose events have been read.
type Input struct {
	*load.Run
	Logs      [][]*trace.Event // one, unless they are merged
	MaxHidden int
	Finished  bool
	Flagged   []string // the constants that --const gives
}

// Files returns the text of each file of the model, by name.
func Files(in Input) (_ map[string]string, err error) {
	defer source.Catch(&err)
	for _, formula := range in.Model.Obligations(false) {
		source.Fail(formula.Source.At, "cannot export %s: a run can break it, but it is neither an invariant nor [][A]_v; "+
			"export the run with a .cfg file that leaves it out", formula.Property)
	}
	for _, formula := range in.Model.Obligations(in.Finished) {
		source.Fail(formula.Source.At, "cannot export the fairness or liveness of %s, which --finished checks; "+
			"export the run without that flag", formula.Property)
	}
	files := specFiles(in.Spec)
	e := newExporter(in)
	config := e.settings()
	files[rootModule+".tla"] = e.module(config)
	files[rootModule+".cfg"] = e.config(config)
	files[matchingModule+".tla"] = matchingText
	return files, nil
}

// An exporter writes module Trace and its .cfg file.
type exporter struct {
	Input
	prefix      string // of the names that Trace defines; no name of the spec starts with it
	alphabet    *alphabet
	modelValues map[string]string // those that Trace mentions, and the constant that stands for each
	sets        largeSets
}

func newExporter(in Input) *exporter {
	e := &exporter{Input: in, prefix: "Trace", modelValues: map[string]string{}, sets: newLargeSets(in.Model)}
	for e.prefixIsTaken() {
		e.prefix += "X"
	}
	e.alphabet = newAlphabet(in.Spec.Loader.Strings(), e.strings())
	return e
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// steps returns all that the trace says: of the first state, and in each event.
func (e *exporter) steps() (all []*trace.Step) {
	if e.Initial != nil {
		all = append(all, e.Initial)
	}
	for _, event := range slices.Concat(e.Logs...) {
		if all = append(all, event.Step); event.Before != nil {
			all = append(all, event.Before)
		}
	}
	return all
}

// walk visits the terms of the model.
func (e *exporter) walk(visit func(*term.Term)) {
	initial, states, steps := e.checks()
	roots := slices.Concat([]*term.Term{e.Model.Init, e.Model.Next}, initial, states, steps, slices.Collect(maps.Values(e.Model.Constants)))
	term.New(term.Tuple, source.Span{}, roots...).Walk(func(t *term.Term) bool {
		visit(t)
		return true
	})
}

// checks returns what invariants and properties demand of the first state, of every state and of every step.
func (e *exporter) checks() (initial, states, steps []*term.Term) {
	add := func(list *[]*term.Term, part *eval.Expression) {
		if part != nil {
			*list = append(*list, part.Term)
		}
	}
	for _, check := range e.Model.Safety() {
		add(&initial, check.Initial)
		add(&states, check.State)
		add(&steps, check.Step)
	}
	return initial, states, steps
}

// refuse is for a fault that has no place in the spec.
func refuse(format string, args ...any) { source.Fail(source.Span{}, format, args...) }
