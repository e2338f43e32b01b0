package checker

import (
	"context"
	"fmt"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// How much of a variable's value a Failure holds.
const (
	briefValue   = 140
	verboseValue = 1 << 20
)

// describeOutcome gives the verdict. With an error, the outcome tells how far a search came, if one began.
func (j *judging) describeOutcome(ctx context.Context, outcome match.Outcome, err error) {
	r := j.result
	r.Events = outcome.Events
	if outcome.Taken != nil {
		r.Coverage = coverageOf(j.run.Model, outcome)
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
		r.Verdict, r.Failure = Rejected, &Failure{Position: Position{File: r.Trace}, Message: j.whyRejected(outcome.Stuck)}
		if header := j.run.Header; outcome.Stuck.Event == nil && header.Line > 0 {
			r.Failure.Position = Position{File: header.File, Line: header.Line}
		}
	default:
		r.Verdict, r.Failure = Inconclusive, &Failure{Position: Position{File: r.Trace}, Message: outcome.Reason}
		if last := outcome.Last; outcome.Stuck.Event == nil && last != nil && last.Event != nil {
			r.Failure.Detail = []string{fmt.Sprintf("  the last event that matched is %s:%d", last.Event.File, last.Event.Line)}
		}
	}
	j.describeStuck(outcome.Stuck)
	if r.Verdict == Rejected {
		j.diagnose(ctx, outcome)
		if len(j.run.Readers) == 1 && followsOtherLogs(outcome.Stuck.Event, r.Events) {
			r.Warnings = append(r.Warnings, "the event's vector clock counts more events than this log has before it; "+
				"if the run has other logs, check them together with --merge")
		}
		r.Warnings = append(r.Warnings, lookalikes(r.Failure)...)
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

func (j *judging) whyRejected(stuck *match.Stuck) string {
	switch e := stuck.Event; {
	case e == nil && stuck.Broken != "":
		return "the initial state breaks " + stuck.Broken
	case e == nil && len(j.run.Header.Init) > 0:
		return "no initial state of the spec fits the one that the trace gives"
	case e == nil:
		return "the spec has no initial state"
	case stuck.Broken != "" && stuck.Breaking.Event == nil:
		return fmt.Sprintf("%s would need a hidden step that breaks %s", j.nameOf(e), stuck.Broken)
	case stuck.Broken != "":
		return fmt.Sprintf("%s breaks %s", j.nameOf(e), stuck.Broken)
	default:
		return "the spec does not allow " + j.nameOf(e) + " here"
	}
}

func (j *judging) nameOf(e *trace.Event) string {
	if e.Action < 0 {
		return "this step"
	}
	return "this " + j.run.Model.Vocabulary.Actions[e.Action].Name
}

// describeStuck adds the furthest point to the Failure.
func (j *judging) describeStuck(stuck *match.Stuck) {
	f := j.result.Failure
	f.Broken, f.HiddenCut = stuck.Broken, stuck.HiddenCut
	if e := stuck.Event; e != nil {
		f.Position, f.Event, f.Source = Position{File: e.File, Line: e.Line}, e.Text(), e.Source
	}
	width := briefValue
	if j.options.Verbose {
		width = verboseValue
	}
	for i, v := range stuck.State {
		f.State = append(f.State, Variable{Name: j.run.Model.Variables[i], Value: value.Brief(v, width)})
	}
	for i, log := range stuck.Logs {
		reached := &Reached{Matched: log.Matched, Total: log.Total, Waiting: log.Waiting}
		if log.Next != nil {
			reached.Line, reached.Event = log.Next.Line, log.Next.Text()
		}
		j.result.Logs[i].Reached = reached
	}
}
