package checker

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// How much of a variable's value a Failure holds.
const (
	briefValue   = 140
	verboseValue = 1 << 20
)

// describeOutcome gives the verdict.
func (f *finding) describeOutcome(ctx context.Context, r *Result) {
	outcome, err := f.outcome, f.err
	r.Events = outcome.Events
	if outcome.Taken != nil {
		r.Coverage = coverageOf(f.run.Model, outcome)
	}
	switch {
	case err != nil:
		r.fail(ctx, err)
		if inSpec := r.Failure.Spec != nil; !inSpec || outcome.Stuck == nil {
			return
		}
	case outcome.Verdict == match.Accepted:
		r.Verdict = Accepted
		return
	case outcome.Verdict == match.Rejected:
		r.Verdict, r.Failure = Rejected, &Failure{Position: Position{File: r.Trace}, Message: f.whyRejected(outcome.Stuck)}
		if header := f.run.Header; outcome.Stuck.Event == nil && header.Line > 0 {
			r.Failure.Position = Position{File: header.File, Line: header.Line}
		}
	default:
		r.Verdict, r.Failure = Inconclusive, &Failure{Position: Position{File: r.Trace}, Message: outcome.Reason}
		if last := outcome.Last; outcome.Stuck.Event == nil && last != nil && last.Event != nil {
			r.Failure.Detail = []string{fmt.Sprintf("  the last event that matched is %s:%d", last.Event.File, last.Event.Line)}
		}
	}
	f.describeStuck(r, outcome.Stuck)
	f.describeHistory(r)
	if r.Verdict == Inconclusive && err == nil {
		f.describeDoubt(ctx, r.Failure)
	}
	if r.Verdict == Rejected {
		r.Failure.Message += f.diagnose(ctx, r.Failure)
		if e := outcome.Stuck.Latest; e != nil {
			r.Failure.Detail = append(r.Failure.Detail,
				fmt.Sprintf("  no behaviour that was found gets further, and it is proven that none matches %s:%d", e.File, e.Line))
		}
		if len(f.run.Readers) == 1 && f.history == nil && followsOtherLogs(outcome.Stuck.Event, r.Events) {
			r.Warnings = append(r.Warnings, "the event's vector clock counts more events than this log has before it; "+
				"if the run has other logs, check them together with --merge")
		}
		r.Warnings = slices.Concat(r.Warnings, lookalikes(r.Failure), f.adviceOnControl(r.Failure))
	}
}

// followsOtherLogs reports whether an event has heard from other nodes, and of more events than came before it.
func followsOtherLogs(e *trace.Event, before int) bool {
	if e == nil || len(e.VC) < 2 {
		return false
	}
	left := int64(before) + 1
	for _, tick := range e.VC {
		if left -= tick.Count; left < 0 {
			return true
		}
	}
	return false
}

func (f *finding) whyRejected(stuck *match.Stuck) string {
	switch e := stuck.Event; {
	case stuck.Unfinished != nil && stuck.Unfinished.Failed.IsFairness():
		return "ending here breaks the fairness of " + stuck.Unfinished.Failed.Property
	case stuck.Unfinished != nil:
		return "ending here breaks " + stuck.Unfinished.Failed.Property
	case e == nil && stuck.Broken != "":
		return "the initial state breaks " + stuck.Broken
	case e == nil && len(f.run.Initial.Whole) > 0:
		return "no initial state of the spec fits the one that the trace gives"
	case e == nil:
		return "the spec has no initial state"
	case stuck.Earlier:
		return fmt.Sprintf("%s fits only a behaviour in which %s breaks %s", f.nameOf(e), stepTo(stuck.Breaking), stuck.Broken)
	case stuck.Broken != "" && stuck.Breaking.Event == nil:
		return fmt.Sprintf("%s would need a hidden step that breaks %s", f.nameOf(e), stuck.Broken)
	case stuck.Broken != "":
		return fmt.Sprintf("%s breaks %s", f.nameOf(e), stuck.Broken)
	default:
		return "the spec does not allow " + f.nameOf(e) + " here"
	}
}

// stepTo names the step that led to a point.
func stepTo(at *match.Point) string {
	last := at
	for last.Event == nil && last.Before != nil {
		last = last.Before
	}
	switch {
	case at.Before == nil:
		return "the initial state"
	case last.Event == nil:
		return "a hidden step before the first event"
	case last != at:
		return fmt.Sprintf("a hidden step after %s:%d", last.Event.File, last.Event.Line)
	}
	return fmt.Sprintf("the event at %s:%d", at.Event.File, at.Event.Line)
}

func (f *finding) nameOf(e *trace.Event) string {
	return "this " + cmp.Or(f.run.Model.Vocabulary.NameOf(e.Step), "step")
}

// describeStuck adds the furthest point to the Failure.
func (f *finding) describeStuck(r *Result, stuck *match.Stuck) {
	failure := r.Failure
	failure.Broken, failure.HiddenCut = stuck.Broken, stuck.HiddenCut
	e, state := stuck.Event, stuck.State
	if end := stuck.Unfinished; end != nil {
		e, state, failure.Broken = end.LastEvent(), end.At.State, end.Failed.Property
	}
	if e != nil {
		failure.Position, failure.Event, failure.Source = Position{File: e.File, Line: e.Line}, e.Text(), e.Source
		failure.Record = e.Original
	}
	width := briefValue
	if f.options.Verbose {
		width = verboseValue
	}
	for i, v := range state {
		failure.State = append(failure.State, Variable{Name: f.run.Model.Variables[i], Value: value.Brief(v, width)})
	}
	for i, log := range stuck.Logs {
		reached := &Reached{Matched: log.Matched, Total: log.Total, Waiting: log.Waiting}
		if log.Next != nil {
			reached.Line, reached.Event = log.Next.Line, log.Next.Text()
		}
		r.Logs[i].Reached = reached
	}
}
