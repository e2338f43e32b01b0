// Package history searches for an order of a history's calls that is a behaviour of a model.
//
// A lane (lane.go) goes through the returns in the order of time, and takes a call as late as it can: when it
// returns, or just ahead of another that does. Calls that cannot affect one another get lanes of their own first
// (parts.go). A part that fails rejects the run. Parts that pass only advise the lane of all calls, so "accepted"
// always rests on one behaviour of the whole.
package history

import (
	"cmp"
	"context"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/logs/calls"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
	"github.com/tracecheck/tracecheck/checker/internal/search/partition"
)

// Options say how to read and search a history.
type Options struct {
	match.Options
	Reading calls.Options
	// Window and Patience replace the constants of those names, for tests.
	Window, Patience int
}

// How many returns a lane can go back through: as a rule, and where it has advice, which seldom fails.
const window, advisedWindow = 2048, 128

// An Outcome is the end of the search of a history.
type Outcome struct {
	match.Outcome
	Calls    int       // in the history
	Conflict *Conflict // nil unless the search is stuck at a call
	// OnePart is set if the behaviour has only the calls that share keys with the one that failed.
	OnePart bool
	History *calls.History // to read the calls again; nil if they could not be read
}

// A search is what the lanes of one history share.
type search struct {
	Options
	ctx       context.Context
	model     *model.Model
	halt      atomic.Bool
	history   *calls.History
	partition *partition.Partition
	clocks    bool    // some call has a vector clock
	advice    []int32 // by Call.Index: one more than that of the call before it in its part's order; nil without parts
}

// Check reads the logs of a history, more than once if they are long. An error is a fault in them or in evaluating the spec.
func Check(ctx context.Context, m *model.Model, logs []calls.Log, options Options) (Outcome, error) {
	s := newSearch(ctx, m, options)
	defer context.AfterFunc(ctx, func() { s.halt.Store(true) })()
	if err := s.read(logs); err != nil {
		return Outcome{}, err
	}
	failed, err := s.searchParts()
	if err != nil {
		return Outcome{}, err
	}
	whole, err := s.searchWhole(failed != nil)
	if failed != nil && (err != nil || whole.status == stalled || whole.status == unproven) {
		onePart := err != nil || whole.stuckAt().Index() != failed.stuckAt().Index()
		if onePart {
			whole = failed
		}
		whole.status = refuted
		outcome := s.outcome(whole)
		outcome.Conflict, outcome.OnePart = failed.conflict(), onePart
		return outcome, nil
	}
	if why := match.Stopped(ctx, err); why != "" {
		whole.status, whole.why, err = stalled, why, nil
	}
	outcome := s.outcome(whole)
	if err == nil && ctx.Err() == nil {
		outcome.Conflict = whole.conflict()
	}
	return outcome, err
}

func newSearch(ctx context.Context, m *model.Model, options Options) *search {
	return &search{Options: options, ctx: ctx, model: m, partition: partition.New(m)}
}

func (s *search) read(logs []calls.Log) (err error) {
	s.history, err = calls.Read(logs, s.Reading, func(c *calls.Call) {
		s.partition.Add(c.Step)
		s.clocks = s.clocks || len(c.VC) > 0
	})
	return err
}

// searchWhole runs the lane of all calls. If a part has failed, it only looks for the way to that failure.
func (s *search) searchWhole(briefly bool) (*lane, error) {
	for thorough := false; ; thorough = true {
		l := s.newLane(match.NewSteps(s.model, &s.halt, s.Options.Options), cmp.Or(s.Window, window))
		if s.advice != nil && !thorough {
			l.window = min(l.window, advisedWindow)
		}
		l.advice, l.thorough, l.progress = s.advice, thorough, s.Progress
		if briefly {
			l.budget = min(l.budget, firstBudget)
		}
		err := s.sweep([]*lane{l}, func(*calls.Call) *lane { return l })
		if err = cmp.Or(err, l.err); err != nil || briefly || !l.mayGainByThoroughness() {
			return l, err
		}
	}
}

// sweep gives each call to its lane, if it has one, until one is refuted or none is running.
func (s *search) sweep(lanes []*lane, laneOf func(*calls.Call) *lane) error {
	left := 0
	for _, l := range lanes {
		if l.start(); l.status == running {
			left++
		}
	}
	begin := func(c *calls.Call) *call {
		if l := laneOf(c); l != nil && l.status == running {
			return l.begin(c)
		}
		return nil
	}
	cut := false
	end := func(c *call) bool {
		if c != nil && c.lane.status == running {
			if c.lane.end(c); c.lane.status != running {
				left--
			}
			cut = c.lane.status == refuted
		}
		return !cut && left > 0 && !s.halt.Load()
	}
	if err := cmp.Or(calls.Sweep(s.history, begin, end), s.ctx.Err()); err != nil || cut {
		return err
	}
	for _, l := range lanes {
		if l.status == running {
			l.end(nil)
		}
	}
	return nil
}

func (s *search) outcome(l *lane) Outcome {
	var last *match.Point
	if l.furthest != nil {
		last = l.furthest.point
	}
	o := Outcome{Outcome: l.steps.Outcome(last), Calls: s.history.Count, History: s.history}
	switch l.status {
	case passed:
		o.Verdict = match.Accepted
		return o
	case refuted:
		o.Verdict = match.Rejected
	default:
		o.Verdict, o.Reason = match.Inconclusive, l.why
	}
	if o.Stuck = new(l.stuck); last != nil {
		o.Stuck.State = last.State
	}
	if c := l.stuckAt(); c != nil {
		o.Stuck.Event = &c.logged.Event
	}
	return o
}
