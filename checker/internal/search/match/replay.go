package match

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A move is an event with its via steps, a hidden step, or the choice of an initial state.
type move struct {
	from, to *Point // from is nil for an initial state
	hidden   int    // the hidden steps since the event before it
}

func (m move) isHidden() bool { return m.from != nil && m.to.Event == nil }

// maxMoves is how far back a repair goes. It stays within History, so that behaviours part only where points are kept.
const maxMoves = History / 2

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

// replay makes some moves from a point, and returns one past the furthest if an event then fits.
func (r *repair) replay(from *Point, moves []move) *Point {
	for _, m := range moves {
		if from = r.again(m, from); from == nil || r.halt.Load() {
			return nil
		}
	}
	return r.pass(from, r.ownHiddenSteps)
}

// maxHoisted is how many hidden steps past MaxHidden a repair moves to earlier events.
const maxHoisted = 32

// hoisted is for an event that needs more hidden steps than may come before it. It takes the first of them earlier.
func (r *repair) hoisted() *Point {
	for i := 0; i < len(r.events) && r.mayHide(); i++ {
		ends := r.bridge(r.furthest, r.events[i], r.MaxHidden+maxHoisted, r.ownHiddenSteps)
		if len(ends) == 0 {
			continue
		}
		way := movesTo(ends[0])
		way = way[:len(way)-1]
		needed := way[len(way)-hiddenUpTo(way[len(way)-1].to):]
		surplus, moves, first := max(len(needed)-r.MaxHidden, 0), needed[max(len(needed)-r.MaxHidden, 0):], len(r.moves)
		for ; first > 0 && surplus > 0 && r.moves[first-1].from != nil; first-- {
			m, room := r.moves[first-1], 0
			if !m.isHidden() {
				room = min(surplus, r.MaxHidden-m.hidden)
			}
			moves, surplus = slices.Concat(needed[surplus-room:surplus], []move{m}, moves), surplus-room
		}
		if surplus == 0 && first < len(r.moves) {
			if found := r.replay(r.moves[first].from, moves); found != nil {
				return found
			}
		}
	}
	return nil
}

// again makes a move from another point. It leaves out a hidden step that is no longer possible.
func (r *repair) again(m move, from *Point) *Point {
	if r.hints = nil; m.to.guessed {
		r.hints = writtenBy(m.from, m.to)
	}
	var points []*Point
	if !m.isHidden() {
		points = r.fit(from, m.to.Event, r.ownHiddenSteps)
	} else if hiddenUpTo(from) < r.MaxHidden {
		points, _ = r.hiddenSteps(from)
	}
	r.cost += 1 + len(points)
	if len(points) > 1 || m.isHidden() {
		var likest *Point
		before, best := effect(m.from, m.to), 0.0
		for i := len(points) - 1; i >= 0 && best < 1; i-- {
			if like := likeness(before, effect(points[i].Before, points[i])); like > best {
				likest, best = points[i], like
			}
		}
		if likest != nil && r.isSafe(likest) {
			return likest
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
		r.cost++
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
		r.cost += len(points)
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
