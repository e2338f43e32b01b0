package explain

import (
	"context"
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/diagnosis"
	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Stop is the entry of its log that a trace spec did not get past.
type Stop struct {
	File      string // or, if Line is 0, how the spec would write the entry
	Line      int
	Entry     string // in TLA+
	Broken    string // the invariant or property that the entry's step breaks, if it has a step
	Diagnosis *diagnosis.Diagnosis
}

// Ending is how the search of a model ended.
type Ending struct {
	Violating []eval.State // the behaviour that breaks an invariant or a property, if one does
	Deepest   []eval.State
	// Inline lets a table in the spec's own text count as a log. Any spec may have one, so it needs other evidence.
	Inline bool
}

// TraceSpec explains why a spec that goes through a log by itself did not reach the log's end. It returns nil for
// any other spec, and if the search ended for another reason.
func TraceSpec(ctx context.Context, m *model.Model, end Ending, verbose bool) (stop *Stop) {
	if m == nil || m.Next == nil || len(end.Deepest) == 0 {
		return nil
	}
	e, done := newExplainer(ctx, m, Options{Verbose: verbose})
	defer done()
	e.bounds = slices.Concat([]model.Check{m.Demands}, m.Bounds.Constraints, m.Bounds.ActionConstraints)
	if e.attempt(func() { e.log = e.findLog(end.Inline) }); e.log == nil {
		return nil
	}
	if e.attempt(func() { stop = e.breaking(end.Violating) }); stop == nil {
		e.attempt(func() { stop = e.stuck(end.Deepest) })
	}
	if stop == nil || e.diagnosis() == nil {
		return nil
	}
	stop.Diagnosis = e.diagnosis()
	return stop
}

// breaking explains an invariant or a property that the last step of a behaviour breaks. It passes over those that
// watch the position or the search: by them a trace spec says whether it reached the end.
func (e *explainer) breaking(path []eval.State) *Stop {
	n := len(path)
	if n < 2 {
		return nil
	}
	before := origin{state: path[n-2], level: n - 1}
	for _, check := range slices.Concat(e.model.Invariants, e.model.Properties) {
		for _, f := range formulas([]model.Check{check}, before, path[n-1]) {
			if f.Flags&term.Changing != 0 || f.Reads.Meets(e.log.position) {
				continue
			}
			if holds, known := e.truth(f.Term, f.Scope); known && !holds {
				stop := e.entry(before, path[n-1])
				if stop != nil {
					stop.Broken = check.Name
					e.rememberPath(path)
					e.gatherClues(nil, nil)
					e.attempt(func() { e.describe(&way{facts: e.assess(f.Term, f.Scope, true).facts}) })
				}
				return stop
			}
		}
	}
	return nil
}

// stuck explains why no step leads on from the end of a behaviour.
func (e *explainer) stuck(path []eval.State) *Stop {
	here := origin{state: path[len(path)-1], level: len(path)}
	e.rememberPath(path)
	e.gatherClues(nil, nil)
	if entry := e.value(e.log.Term, e.log.in(here, nil)); entry != nil {
		atoms(entry, entryDepth, e.clues.add)
	}
	nearest := e.nearest(e.model.Next, nil, []origin{here})
	if nearest == nil || e.goesOn {
		return nil
	}
	e.left = budget
	stop := e.entry(here, nearest.next)
	if stop != nil {
		e.attempt(func() { e.describe(nearest) })
	}
	return stop
}

// entry names the entry of the log that a step is to match, or returns nil past the log's end.
func (e *explainer) entry(from origin, next eval.State) *Stop {
	entry := e.value(e.log.Term, e.log.in(from, next))
	if entry == nil {
		return nil
	}
	stop := &Stop{Entry: value.Brief(entry, verboseWidth)}
	index := int(value.AsInt(e.value(e.log.Args[1], e.log.in(from, next))))
	if stop.File, stop.Line = e.log.lineOf(index, e.model.Host.Logs()); stop.Line == 0 {
		stop.File = fmt.Sprintf("%s[%d]", quote(e.log.Args[0]), index)
	}
	return stop
}

func (e *explainer) rememberPath(path []eval.State) {
	e.history, e.fromStart = nil, len(path) <= maxHistory
	for i := len(path) - 1; i >= max(len(path)-maxHistory, 0); i-- {
		e.history = append(e.history, moment{state: path[i], level: i + 1, write: func() diagnosis.Write {
			from := origin{state: path[i-1], level: i}
			write := diagnosis.Write{Step: e.retake(e.model.Next, nil, from, path[i], unnamed)}
			if at := e.entry(from, path[i]); at != nil {
				write.File, write.Line = at.File, at.Line
			}
			return write
		}})
	}
}
