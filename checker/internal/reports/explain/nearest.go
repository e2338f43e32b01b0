package explain

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// maxPatience is the most false conditions that a way goes on past.
const maxPatience = 4

// A difference is a variable whose next value does not match the event.
type difference struct {
	variable int
	logged   *pattern.Pattern
	values   []value.Value // the first is this way's; the others are from ways that are as near
}

// nearest returns the way through an action that comes nearest to an event, or nil. Without an event, the action
// itself says what is wanted, as in a trace spec.
func (e *explainer) nearest(action *term.Term, event *trace.Step, origins []origin) (best *way) {
	w := &observer{explainer: e, event: event}
	missed := labelsMissed{}
	w.arrive = func(at way) {
		e.noteLabel(&at, missed)
		if !at.stopped && event != nil {
			at.compare(event)
		}
		if e.log != nil && at.missed == 0 && !slices.Contains(at.next, nil) {
			e.holdToBounds(&at)
		}
		if at.missed == 0 && at.argument == nil && len(at.differences) == 0 {
			return
		}
		if best == nil || w.compare(&at, best) < 0 {
			best = &at
		} else if at.missed+best.missed == 0 && e.stepText(&at) == e.stepText(best) {
			best.allowAlso(&at)
		}
	}
	// The impatient walk is short, and so leaves an answer if the budget ends the next.
	for _, w.patience = range []int{1, maxPatience} {
		e.attempt(func() {
			for _, from := range origins {
				w.start(action, from)
			}
		})
	}
	return best
}

// holdToBounds adds the constraints of a trace spec's model to a way on which nothing is false.
func (e *explainer) holdToBounds(at *way) {
	for _, f := range formulas(e.bounds, at.origin, at.next) {
		found := e.assess(f.Term, f.Scope, true)
		at.tally, at.facts = at.then(found.tally), slices.Concat(at.facts, found.facts)
	}
	e.goesOn = e.goesOn || at.missed == 0 && value.HashAll(at.next) != value.HashAll(at.state)
}

func (at *way) compare(event *trace.Step) {
	for _, part := range event.Whole {
		if v := at.next[part.Variable]; v != nil && !part.Pattern.Match(v) {
			at.differences = append(at.differences, difference{part.Variable, part.Pattern, []value.Value{v}})
		}
	}
}

// compare puts the nearer way first.
func (w *observer) compare(a, b *way) int {
	byTally := cmp.Or(cmp.Compare(b.closeness(), a.closeness()), cmp.Compare(a.distance, b.distance))
	if w.event == nil {
		// A long action has many conditions that hold whatever the log says, and one fault is likelier than several.
		merit := func(at *way) int { return at.closeness() - 3*at.missed }
		// The log is trusted on which action it names, however many of that action's guards are false.
		astray := func(at *way) int { return max(at.wrongKind, 1-at.rightKind) }
		return cmp.Or(cmp.Compare(astray(a), astray(b)), cmp.Compare(merit(b), merit(a)), byTally, cmp.Compare(len(b.facts), len(a.facts)))
	}
	if byLabel := byLabel(a, b); byLabel != 0 && a.argument == nil && b.argument == nil {
		return byLabel
	}
	return cmp.Or(cmp.Compare(a.cost(), b.cost()), cmp.Compare(len(a.hidden), len(b.hidden)), byTally)
}

// cost trusts the log: a way that leads to the logged state past a false guard is nearer than one that leads to
// another state, and any way with the logged arguments is nearer than one without.
func (at *way) cost() int {
	cost := 4*at.missed + at.unknown
	for _, d := range at.differences {
		cost += 5 + min(distance(d.logged, d.values[0]), 3)
	}
	switch {
	case at.argument != nil:
		return 2000
	case at.distance > 0:
		return 1000
	case at.stopped:
		cost += 100
	}
	return cost
}

// allowAlso notes the values of another way through the same step that differs in the same variables.
func (at *way) allowAlso(other *way) {
	if !slices.EqualFunc(at.differences, other.differences, func(a, b difference) bool { return a.variable == b.variable }) {
		return
	}
	for i := range at.differences {
		if d := &at.differences[i]; len(d.values) < manyMembers {
			d.values = append(d.values, other.differences[i].values[0])
		}
	}
}
