package match

import (
	"context"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/footprint"
)

// fewOrders is a dynamic partial-order reduction. It makes a search skip the orders of merged logs that it takes to
// commute, and keeps each step's read and write sets as evidence. Two events race if the clocks leave their order open
// and they do not commute.
//
// Where an event that is not known to race fits, it is the only one tried. Where none does, all racing events are. If
// the ledger then shows no further race, a failure is a proof. For example, with x = 0, y = 0 and no clocks:
//
//	a.log   A1: x' = 2 * x    A2: x = 2
//	b.log   B1: y' = 1        B2: x' = x + 1
//
// The first round tries only A1 B1 B2 A2, and fails with x = 1. That proves nothing, as the ledger shows that A1, A2
// and B2 race on x. A later round still takes B1 as soon as it can, but tries the other three in each order that the
// logs allow, and finds B1 B2 A1 A2. Had A2 asked for x = 7, that round would have failed with no new race, and the
// orders that differ only in the place of B1 need no trying.
//
// The proof: take any behaviour B, and walk from its initial state. Where one event was tried, take the outcome that it
// has in B, or any if B lacks it; elsewhere take the first event of B that is still missing. Each time, the events so
// far differ from those before it in B only by concurrent ones that commute with it, so it has that outcome here too.
// Thus the search has matched all the events of B.
type fewOrders struct {
	racing   []bool // by rank
	analyzer *footprint.Analyzer
	ledger   *footprint.Ledger // nil if the evidence has a gap
	maxBytes int64

	found  []*trace.Event
	judged bool
}

// A try is an event at a point, with all its outcomes.
type try struct {
	event    *trace.Event
	outcomes []*Point
	broken   []*model.Check // by outcome; nil where it is safe
}

func (s *search) tryFewOrders(run *trace.Run, racing []bool, contested footprint.Contested) {
	s.orders = &fewOrders{
		racing: racing, maxBytes: s.MaxMemory / 2,
		analyzer: footprint.NewAnalyzer(s.model, contested, s.halt), ledger: footprint.NewLedger(run, contested),
	}
	s.tried.twins = newTwins(nil) // the mirror image of a point has other footprints
}

// inFewOrders lists the safe points that follow from, the likeliest last.
func (s *search) inFewOrders(from *Point, events []*trace.Event) (points []*Point, err error) {
	var tries []try
	for _, racing := range [...]bool{false, true} {
		for _, event := range events {
			if s.orders.racing[event.Rank] != racing {
				continue
			}
			t, err := s.try(from, event)
			if err != nil {
				return nil, err
			}
			tries, points = append(tries, t), append(t.safe(), points...)
			if len(points) > 0 && !racing {
				s.orders.note(from, t, false)
				return points, nil
			}
		}
	}
	for _, t := range tries {
		s.orders.note(from, t, true)
	}
	return points, nil
}

func (s *search) try(from *Point, event *trace.Event) (t try, err error) {
	t.event = event
	if t.outcomes, err = s.after(from, event, nil); err != nil {
		return t, err
	}
	t.broken = make([]*model.Check, len(t.outcomes))
	for i, at := range slices.Backward(t.outcomes) {
		s.feed.place(at)
		if t.broken[i], err = s.vet(at); err != nil {
			return t, err
		}
	}
	return t, nil
}

func (t try) safe() (points []*Point) {
	for i, at := range t.outcomes {
		if t.broken[i] == nil {
			points = append(points, at)
		}
	}
	return points
}

func (o *fewOrders) note(from *Point, t try, ordered bool) {
	if o.ledger == nil {
		return
	}
	states := make([]eval.State, len(t.outcomes))
	for i, at := range t.outcomes {
		states[i] = at.State
	}
	followed := o.analyzer.Step(t.event, from.State, states)
	for i, check := range t.broken {
		followed = followed && (check == nil || check != undecided && t.outcomes[i].Breach() == nil && o.analyzer.Breach(check, from.State, states[i]))
	}
	if o.ledger.Take(o.analyzer, t.event, ordered); !followed || o.ledger.Bytes() > o.maxBytes {
		o.ledger = nil
	}
}

// races returns the events that race and were not known to, if the evidence is complete.
func (o *fewOrders) races(ctx context.Context) (more []*trace.Event, known bool) {
	if o.ledger != nil {
		o.found, o.judged = o.ledger.Racing(ctx, o.maxBytes)
		o.ledger = nil
	}
	return o.found, o.judged
}

// cover reports whether the orders that were tried stand for all.
func (o *fewOrders) cover(ctx context.Context) bool {
	more, known := o.races(ctx)
	return known && len(more) == 0
}
