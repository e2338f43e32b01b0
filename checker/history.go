package checker

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/logs/calls"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/history"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// Overlap places the call at which a history failed among the others.
type Overlap struct {
	Call Call `json:"call"`
	// Open are the other calls that were under way when it returned, by their starts.
	Open []Call `json:"open,omitempty"`
	// Conflict are the few calls that keep it from fitting, in the order that got furthest. Why says how, for people.
	Conflict []Call `json:"conflict,omitempty"`
	Why      string `json:"why,omitempty"`
}

// Call is an event of a history.
type Call struct {
	Position
	Step  string `json:"step"` // its action and arguments, for people
	Node  string `json:"node,omitempty"`
	Start string `json:"start"`
	End   string `json:"end,omitempty"` // absent if it never returned
}

func (f *finding) searchHistory(ctx context.Context) (_ match.Outcome, err error) {
	f.history = &history.Outcome{}
	options := history.Options{Options: f.searchOptions()}
	switch options.Reading.Skew, err = calls.ParseSkew(f.options.Skew); {
	case err != nil:
		err = fmt.Errorf("in --skew: %w", err)
	case f.options.Follow:
		return f.followHistory(ctx, options)
	default:
		*f.history, err = history.Check(ctx, f.run.Model, f.run.Histories(ctx), options)
	}
	return f.history.Outcome, err
}

// followHistory searches a history again as it grows. A call is logged when it returns, and may have begun at any
// time; so while a log is open, only the lack of an initial state is certain.
func (f *finding) followHistory(ctx context.Context, options history.Options) (match.Outcome, error) {
	growing := trace.Grow(f.run.Readers, f.run.Model.Vocabulary)
	defer growing.Stop()
	for {
		events, open, err := growing.Calls(ctx)
		start, outcome := time.Now(), history.Outcome{}
		if err == nil && slices.ContainsFunc(events, func(log []*trace.Event) bool { return len(log) > 0 }) {
			var logs []calls.Log
			for _, log := range events {
				logs = append(logs, calls.Log{Next: calls.Held(log)})
			}
			options.Reading.Partial = open
			outcome, err = history.Check(ctx, f.run.Model, logs, options)
		}
		if ctx.Err() != nil {
			return f.stopped(ctx, f.history.Outcome)
		}
		if *f.history = outcome; err != nil || !open || outcome.Verdict == match.Rejected && outcome.Last == nil {
			return outcome.Outcome, err
		}
		why := ""
		if c := outcome.Conflict; c != nil {
			why = fmt.Sprintf("no order of the calls so far was found that gets past %s:%d, but a call that is yet to be logged may allow one",
				c.Call.File, c.Call.Line)
		}
		f.gauge.waiting.Store(&why)
		rest(ctx, start)
	}
}

// describeHistory adds to a failure what only a history has.
func (f *finding) describeHistory(r *Result) {
	if f.history == nil || f.history.Conflict == nil {
		return
	}
	c := f.history.Conflict
	overlap := &Overlap{Call: f.describeCall(c.Call)}
	for _, open := range c.Open {
		overlap.Open = append(overlap.Open, f.describeCall(open))
	}
	if c.Spoiler != nil {
		this, spoiler := overlap.Call.Step, f.describeCall(c.Spoiler)
		overlap.Conflict = []Call{spoiler}
		switch c.Witness {
		case nil:
			overlap.Why = fmt.Sprintf("this %s fits only before %s, and no order of the other calls allows that", this, spoiler.Step)
		case c.Spoiler:
			overlap.Why = fmt.Sprintf("this %s began after %s had returned, and fits only before it", this, spoiler.Step)
		default:
			witness := f.describeCall(c.Witness)
			overlap.Conflict = append(overlap.Conflict, witness)
			overlap.Why = fmt.Sprintf("this %s began after %s had returned; that comes after %s, and this fits only before it",
				this, witness.Step, spoiler.Step)
		}
	}
	if r.Failure.Overlap = overlap; f.history.OnePart {
		r.Warnings = append(r.Warnings, "the state and the count of events come from the calls that share keys with this one; "+
			"those have no order by themselves")
	}
}

func (f *finding) describeCall(c *calls.Call) Call {
	step := cmp.Or(f.run.Model.Vocabulary.NameOf(c.Step), "step")
	var args []string
	for _, arg := range c.Args {
		args = append(args, pattern.Abridge(arg.String()))
	}
	if args != nil {
		step += "(" + strings.Join(args, ", ") + ")"
	}
	return Call{
		Position: Position{File: c.File, Line: c.Line}, Step: step,
		Node: c.Node, Start: calls.Shown(c.Start), End: calls.Shown(c.End),
	}
}
