package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/abstract"
)

type search struct {
	Options
	stepper
	feed feed
	halt *atomic.Bool

	open   []choice // the oldest first
	tried  memo
	spent  int // states tried since the search last got further
	states int // and in all, but for those that got further

	crowds crowds

	stalls         stalls
	habits         []habit // by action, plus one
	hearsay        hearsay
	hiddenHabits   [2]habit // of the two kinds of edits by hidden steps, as a repair sees them
	lineageRecords [2]record
	initials       []eval.State          // nil if some were missed
	interpreter    *abstract.Interpreter // nil until a proof is tried
	proof          *proof                // nil until one is found

	orders *fewOrders // nil if all orders of the events are tried

	furthest *Point
	stuck    Stuck
	unsafe   []unsafePoint // the latest points that were left for breaking a check
	goal     int           // if not 0, a behaviour that matches this many events ends the search
	// incomplete says why a failure proves nothing; "" while it does.
	incomplete string

	coverage coverage
	tidied   int // the Level at which memory was last let go
}

var (
	errOutOfStates = errors.New("out of states")
	errStalled     = errors.New("stalled")
	errSettled     = errors.New("settled by a proof")
)

func newSearch(m *model.Model, feed feed, options Options) *search {
	return newSearchUntil(new(atomic.Bool), m, feed, options)
}

func newSearchUntil(halt *atomic.Bool, m *model.Model, feed feed, options Options) *search {
	options = options.withDefaults()
	s := &search{Options: options, feed: feed, halt: halt, crowds: crowds{}, stalls: stalls{patience: firstPatience}}
	s.init(m, s.halt, &s.Options, s.missed)
	s.tried.init(m, feed, options, s.halt)
	s.tried.debtOf = s.debtOf
	if options.Coverage {
		s.coverage = newCoverage(m, options.Initial)
	}
	return s
}

func (s *search) missed(why string) { s.incomplete = cmp.Or(s.incomplete, why) }

func (s *search) run(ctx context.Context) (Outcome, error) {
	s.halt.Store(ctx.Err() != nil)
	defer context.AfterFunc(ctx, func() { s.halt.Store(true) })()
	initial, err := s.initial()
	accepted := false
	for i := 0; i < len(initial) && s.incomplete == ""; i++ {
		s.initials = append(s.initials, initial[i].State)
	}
	if err == nil {
		accepted, err = s.explore(choice{pending: initial})
	}
	if s.proof != nil && !accepted {
		s.restOnProof(err == nil && s.incomplete == "")
		err = nil
	}
	if !accepted && err == nil && s.incomplete == "" {
		s.blameEarlier()
	}
	s.stuck.HiddenCut = s.stuck.HiddenCut || s.viaCut != nil && s.viaCut == s.stuck.Event
	if !accepted && s.stuck.HiddenCut && (err == nil || errors.Is(err, errOutOfStates)) {
		s.stuck.EnoughHidden = s.enoughHidden()
	}
	switch fault, _ := errors.AsType[*eval.Error](err); {
	case errors.Is(err, errOutOfStates):
		s.incomplete, err = fmt.Sprintf("the search tried %d states without getting further (see --max-states)", s.MaxStates), nil
	case fault != nil && fault.Interrupted || ctx.Err() != nil && errors.Is(err, ctx.Err()):
		s.incomplete, err = whyStopped(ctx), nil
	case fault != nil && s.guesses > 0: // the program need not have had the values that the spec fails on
		s.incomplete, err = fmt.Sprintf("%s; with a guessed value, %s", s.incomplete, fault.Unwrap()), nil
	}
	return s.outcome(accepted, err), err
}

func whyStopped(ctx context.Context) string {
	switch cause := context.Cause(ctx); {
	case errors.Is(cause, context.DeadlineExceeded):
		return "the time ran out"
	case errors.Is(cause, context.Canceled):
		return "the check was interrupted"
	default:
		return cause.Error()
	}
}

func (s *search) outcome(accepted bool, err error) Outcome {
	o := Outcome{Last: s.furthest}
	if s.Coverage {
		s.coverage.count(s.furthest)
		s.coverage.fill(&o)
	}
	if s.furthest != nil {
		o.Events, s.stuck.State, s.stuck.Logs = s.furthest.Events, s.furthest.State, s.feed.reached(s.furthest)
	}
	switch {
	case accepted:
		o.Verdict = Accepted
	case err != nil:
		o.Stuck = &s.stuck
	case s.incomplete != "":
		o.Verdict, o.Reason, o.Stuck = Inconclusive, s.incomplete, &s.stuck
		s.stuck.Crowds = s.crowds.sorted()
	default:
		o.Verdict, o.Stuck = Rejected, &s.stuck
	}
	return o
}

// explore runs the search to its end, and reports whether a behaviour matches all events.
func (s *search) explore(c choice) (accepted bool, err error) {
	for !s.halt.Load() {
		at, err := s.take(&c)
		switch {
		case errors.Is(err, errStalled), at == nil && err == nil && len(s.open) == 0 && s.hasStallsLeft():
			if s.isOpen(&c) {
				s.open = append(s.open, c)
			}
			if c = (choice{}); s.proof != nil {
				return false, errSettled
			}
			if at := s.stall(); at != nil {
				c.pending = append(c.pending, at)
			} else if s.proof != nil && s.proof.isExact {
				return false, errSettled
			}
			continue
		case err != nil:
			return false, err
		case at == nil && len(s.open) == 0:
			return false, nil
		case at == nil:
			last := len(s.open) - 1
			c, s.open[last], s.open = s.open[last], choice{}, s.open[:last]
			continue
		case s.isOpen(&c):
			s.open, c = append(s.open, c), choice{}
		}
		further := s.isFurther(at)
		if further {
			if s.advance(at); s.goal > 0 && at.Events >= s.goal {
				return true, nil
			}
		}
		events, err := s.feed.ready(at, c.events[:0])
		if err != nil {
			return false, err
		}
		if len(events) == 0 {
			if finishes, err := s.finishes(at); finishes || err != nil {
				return finishes, err
			}
			c = choice{}
			continue
		}
		if further {
			s.stuck.Event = events[0]
			if !s.tried.holds() {
				s.reopen()
			}
		}
		c = choice{from: at, events: events, pending: c.pending[:0]}
	}
	return false, &eval.Error{Interrupted: true}
}

func (s *search) isFurther(at *Point) bool { return s.furthest == nil || at.Events > s.furthest.Events }

func (s *search) advance(at *Point) {
	s.gotFurther()
	s.noteOwner(at)
	s.furthest, s.stuck, s.spent = at, Stuck{}, 0
	clear(s.crowds)
	if at.Level-s.tidied >= History && s.goal == 0 {
		s.tidy()
	}
	if s.Progress != nil && at.Events%64 == 0 && int64(at.Events) > s.Progress.Load() {
		s.Progress.Store(int64(at.Events))
	}
}

// enter reports whether the search may go on from a point, which this many hidden steps led to.
func (s *search) enter(at *Point, hidden int) (bool, error) {
	s.feed.place(at)
	var key value.Hash
	if !s.isFurther(at) {
		if key = s.tried.key(at); s.tried.has(key, hidden) {
			return false, nil
		}
		if s.states, s.spent = s.states+1, s.spent+1; s.spent > s.MaxStates {
			return false, errOutOfStates
		}
	}
	if broken, err := s.vet(at); broken != nil || err != nil {
		return false, err
	}
	if !s.isFurther(at) {
		// Only now, as an action property may forbid one step to a state and allow another.
		s.tried.add(key, hidden)
	}
	return true, nil
}

// vet returns a check that at breaks, or nil.
func (s *search) vet(at *Point) (*model.Check, error) {
	if at.safe {
		return nil, nil
	}
	broken, err := s.broken(at)
	if at.safe = broken == nil; !at.safe && err == nil && broken != undecided {
		s.noteUnsafe(at, broken.Name)
		err = s.blame(at, broken.Name)
	}
	return broken, err
}

// blame notes a broken invariant or property, if it is the first that stops an event at the furthest point.
func (s *search) blame(at *Point, name string) error {
	if s.stuck.Broken != "" || s.furthest != nil && (at.Before == nil || at.Before.Events < s.furthest.Events) {
		return nil
	}
	event := at.Event
	if event == nil && at.Before != nil {
		// A hidden step is to blame only if an event would fit after it.
		events, err := s.feed.ready(at, nil)
		if event = s.firstThatFits(at, events); event == nil {
			return err
		}
	}
	if at.spoilt != nil {
		at = at.spoilt.at
	}
	s.stuck.Broken, s.stuck.Breaking = name, at
	if at.Before != nil {
		s.furthest, s.stuck.Event = at.Before, event
	}
	return nil
}

func (s *search) firstThatFits(at *Point, events []*trace.Event) *trace.Event {
	// No behaviour gets here, so neither a fault nor a skipped set counts.
	defer func(before string) { s.incomplete = before }(s.incomplete)
	for _, event := range events {
		if after, _ := s.after(at, event, nil); len(after) > 0 {
			return event
		}
	}
	return nil
}
