package match

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A repair goes straight back to the choice that keeps an event from fitting, past all the choices since.
//
// It edits one move of the furthest behaviour: gives it another outcome, puts a hidden step before it, or drops it if it
// is hidden. Then it replays the later moves, each with the same effect as before where it can. If the event now fits,
// the search goes on from there. That is a real behaviour, and the search gives up none of its choices for it.
//
// A replay is costly, so promising edits come first: those whose changes let the event fit if they are simply made in
// the furthest state, and those that write a value which the event shows.
type repair struct {
	*search
	moves  []move
	events []*trace.Event // that may come next, none of which fits
	shown  []value.Value  // by those events
	budget int            // points that may still be listed
}

// A move is an event with its via steps, a hidden step, or the choice of an initial state.
type move struct {
	from, to *Point // from is nil for an initial state
	hidden   int    // the hidden steps since the event before it
}

func (m move) isHidden() bool { return m.from != nil && m.to.Event == nil }

// An edit replaces the moves before moves[next] by a behaviour that ends at a point.
type edit struct {
	to       *Point
	next     int
	replaced *Point // where they ended; with the same point before, if the edit gives a move another outcome
}

// maxMoves is how far back a repair goes. It stays within History, so that behaviours part only where points are kept.
const maxMoves = History / 2

// repaired returns a point that matches one event more than the furthest, or nil. It reports whether it tried every edit.
func (s *search) repaired(budget int) (found *Point, exhausted bool) {
	defer s.aside()()
	defer func() { s.hints = nil }()
	r := &repair{search: s, moves: movesTo(s.furthest), budget: budget / 2}
	r.events, _ = s.feed.ready(s.furthest, nil)
	for _, event := range r.events {
		r.shown = append(r.shown, shownBy(event.Step)...)
	}
	r.shown = append(r.shown, value.NewInt(0), value.NewInt(1))
	if found = r.pass(s.furthest, r.allHiddenSteps); found != nil {
		return found, false
	}

	var unpromising []edit
	looked := 0
	for ; looked < len(r.moves) && r.goesOn(); looked++ {
		for _, e := range r.edits(len(r.moves) - 1 - looked) {
			if !r.isPromising(e) {
				unpromising = append(unpromising, e.edit)
			} else if found = r.try(e.edit); found != nil {
				return found, false
			}
		}
	}
	complete := r.goesOn()
	r.budget = max(r.budget, 0) + budget/2
	for _, e := range unpromising {
		if found = r.try(e); found != nil {
			return found, false
		}
	}
	return nil, complete && r.goesOn()
}

func (r *repair) goesOn() bool { return r.budget > 0 && !r.halt.Load() }

func movesTo(last *Point) (moves []move) {
	for at := last; at != nil && last.Level-at.Level < maxMoves && (at.Before != nil || at.Level == 1); {
		from := at.Before
		for from != nil && from.via {
			from = from.Before
		}
		moves, at = append(moves, move{from: from, to: at, hidden: hiddenUpTo(from)}), from
	}
	slices.Reverse(moves)
	return moves
}

// hiddenUpTo counts the hidden steps that lead to a point since the last event.
func hiddenUpTo(at *Point) (count int) {
	for ; at != nil && at.Event == nil && at.Level > 1; at = at.Before {
		count++
	}
	return count
}

// A proposal is an edit, and whether it rests on a hint.
type proposal struct {
	edit
	hinted bool
}

// edits lists the edits of one move, the likeliest first.
func (r *repair) edits(i int) (all []proposal) {
	m := r.moves[i]
	r.hints = r.shown
	add := func(list func() []*Point, next int, replaced *Point) {
		guesses := r.guesses
		points := list()
		r.budget -= 1 + len(points)
		for _, at := range slices.Backward(points) {
			if changes(replaced.State, at.State) != nil {
				all = append(all, proposal{edit{at, next, replaced}, r.guesses > guesses})
			}
		}
	}
	hidden := func() []*Point { return r.allHiddenSteps(m.from, nil) }
	switch {
	case m.from == nil:
		add(func() []*Point { points, _ := r.initial(); return points }, i+1, m.to)
	case m.isHidden():
		add(hidden, i+1, m.to)
		add(func() []*Point { return []*Point{m.from} }, i+1, m.to)
	default:
		add(func() []*Point { return r.outcomes(m.from, m.to.Event) }, i+1, m.to)
		if r.mayHide() && m.hidden < r.MaxHidden {
			add(hidden, i, m.from)
		}
	}
	return all
}

func (s *search) allHiddenSteps(from *Point, _ *trace.Event) []*Point {
	points, err := s.hiddenSteps(from)
	if err != nil {
		return nil
	}
	return s.byLikelihood(from, points)
}

func (r *repair) isPromising(p proposal) bool {
	if !r.goesOn() {
		return false
	}
	difference := changes(p.replaced.State, p.to.State)
	if p.hinted || slices.ContainsFunc(difference, r.writesArgument) {
		return true
	}
	asIf := *r.furthest
	asIf.State, r.hints = patched(asIf.State, difference), nil
	r.budget -= len(r.events)
	return slices.ContainsFunc(r.events, func(event *trace.Event) bool { return len(r.outcomes(&asIf, event)) > 0 })
}

// writesArgument reports whether a change brings in a record or the like that one of the events has as an argument.
func (r *repair) writesArgument(c change) (does bool) {
	value.Try(func() {
		does = c.to != nil && slices.ContainsFunc(r.events, func(event *trace.Event) bool {
			return slices.ContainsFunc(event.Args, func(arg *pattern.Pattern) bool {
				return arg != nil && arg.Kind != pattern.Scalar && (arg.Match(c.to) || c.keys != nil && arg.Match(c.keys[len(c.keys)-1]))
			})
		})
	})
	return does
}

// try replays the moves after an edit, and returns a point past the furthest if it gets there.
func (r *repair) try(e edit) *Point {
	if !r.goesOn() || !r.isSafe(e.to) {
		return nil
	}
	at := e.to
	for _, m := range r.moves[e.next:] {
		if at = r.again(m, at); at == nil || !r.goesOn() {
			return nil
		}
	}
	found := r.pass(at, r.ownHiddenSteps)
	if found != nil && e.to.Before == e.replaced.Before && e.to.Before != nil {
		r.prefer(e.to.Before, e.to, e.replaced)
	}
	return found
}

// again makes a move from another point. It leaves out a hidden step that is no longer possible.
func (r *repair) again(m move, from *Point) *Point {
	if r.hints = nil; r.guesses > 0 {
		r.hints = writtenBy(m.from, m.to)
	}
	var points []*Point
	if !m.isHidden() {
		points = r.fit(from, m.to.Event, r.ownHiddenSteps)
	} else if hiddenUpTo(from) < r.MaxHidden {
		points, _ = r.hiddenSteps(from)
	}
	r.budget -= 1 + len(points)
	if len(points) > 1 || m.isHidden() {
		before := effect(m.from, m.to)
		if i := slices.IndexFunc(points, func(at *Point) bool { return effect(from, at) == before }); i >= 0 && r.isSafe(points[i]) {
			return points[i]
		}
	}
	if m.isHidden() {
		return from
	}
	return r.likeliestSafe(points)
}

// pass returns a point to which one of the events leads, or nil.
func (r *repair) pass(from *Point, hidden func(*Point, *trace.Event) []*Point) *Point {
	r.hints = r.shown
	for _, event := range r.events {
		r.budget--
		if at := r.likeliestSafe(r.fit(from, event, hidden)); at != nil {
			return at
		}
	}
	return nil
}

// fit lists points to which an event leads, after hidden steps if it needs them.
func (r *repair) fit(from *Point, event *trace.Event, hidden func(*Point, *trace.Event) []*Point) []*Point {
	if points := r.outcomes(from, event); len(points) > 0 || !r.mayHide() {
		return points
	}
	return r.bridge(from, event, r.MaxHidden-hiddenUpTo(from), func(at *Point, event *trace.Event) []*Point {
		points := hidden(at, event)
		r.budget -= len(points)
		return points
	})
}

func (s *search) likeliestSafe(points []*Point) *Point {
	for _, at := range slices.Backward(points) {
		if s.isSafe(at) {
			return at
		}
	}
	return nil
}
