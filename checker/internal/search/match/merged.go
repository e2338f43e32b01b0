package match

import (
	"context"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/footprint"
)

// What the searches of a merged run may cost before the next takes over.
const (
	quickStates = 5_000
	quickMemory = 16 << 20
	roundStates = 50_000
	maxRounds   = 8
)

// A merger judges merged logs by up to three kinds of search, each for what the one before leaves open.
type merger struct {
	model   *model.Model
	run     *trace.Run
	options Options
	best    Outcome
	err     error
}

func newMerger(m *model.Model, run *trace.Run, options Options) *merger {
	return &merger{model: m, run: run, options: options.withDefaults()}
}

func (g *merger) search(options Options) *search {
	return newSearch(g.model, &lattice{Run: g.run}, options)
}

// settles runs a search, and reports whether no other is needed.
func (g *merger) settles(ctx context.Context, s *search) bool {
	outcome, err := s.run(ctx)
	if outcome.Verdict == Rejected && s.orders != nil && !s.orders.cover(ctx) {
		outcome.Verdict, outcome.Reason = Inconclusive, "not all orders of the events were tried"
	}
	if outcome.Verdict == Inconclusive && ctx.Err() != nil {
		outcome.Reason = whyStopped(ctx)
	}
	if outcome.Verdict == Inconclusive && outcome.Events < g.best.Events {
		g.best.Reason = outcome.Reason
	} else {
		g.best, g.err = outcome, err
	}
	return outcome.Verdict != Inconclusive || ctx.Err() != nil
}

// quickly follows the order that the clocks suggest, and goes back only a little.
func (g *merger) quickly(ctx context.Context) bool {
	return g.settles(ctx, g.search(g.options.quick()))
}

func (o Options) quick() Options {
	o = o.withDefaults()
	o.MaxStates, o.MaxMemory = min(o.MaxStates, quickStates), min(o.MaxMemory, quickMemory)
	return o
}

// inFewOrders tries one order, and then, round by round, also the other orders of the events that were seen to race.
func (g *merger) inFewOrders(ctx context.Context) bool {
	if g.options.mayHide() {
		return false // a hidden step has no clock, and may race with anything
	}
	options, racing, contested := g.options, make([]bool, len(g.run.Order)), footprint.Contested{}
	// Going back to an early choice and on to the same point costs as many states as there are events.
	options.MaxStates = min(options.MaxStates, roundStates+4*len(g.run.Order))
	for round := range maxRounds {
		s := g.search(options)
		s.tryFewOrders(g.run, racing, contested)
		if g.settles(ctx, s) {
			return true
		}
		switch more, known := s.orders.races(ctx); {
		case !known:
			return false
		case len(more) > 0 && round == 0:
			// Many a race is gone once the analyzer knows which places to avoid.
		case len(more) > 0:
			for _, event := range more {
				racing[event.Rank] = true
			}
		case s.spent > options.MaxStates && options.MaxStates < g.options.MaxStates:
			options.MaxStates = g.options.MaxStates
		default:
			return true // more orders would only make it harder
		}
	}
	return false
}
