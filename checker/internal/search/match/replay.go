package match

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A move is an event with its via steps, a hidden step, or the choice of an initial state.
type move struct {
	from, to *Point // from is nil for an initial state
	hidden   int    // the hidden steps since the event before it
}

func (m move) isHidden() bool { return m.from != nil && m.to.Event == nil }

// movesTo lists the moves of a behaviour within so many steps of its end.
func movesTo(last *Point, reach int) (moves []move) {
	for at := last; at != nil && last.Level-at.Level < reach && (at.Before != nil || at.Level == 1); {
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
		way := movesTo(ends[0], History)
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
	if m.isHidden() && hiddenUpTo(from) >= r.MaxHidden {
		return from
	}
	if r.cost, r.hints = r.cost+1, nil; m.to.guessed {
		r.hints = writtenBy(m.from, m.to)
	}
	eager := r.eager || r.isStale(m)
	for _, fresh := range [...]bool{eager, !eager} {
		if at := r.likest(m, r.withArguments(m, from, fresh)); at != nil {
			at.guessed = m.to.guessed
			return at
		}
	}
	if m.isHidden() {
		points, _ := r.hiddenSteps(from)
		before := effect(m.from, m.to)
		r.cost += len(points)
		points = slices.DeleteFunc(points, func(at *Point) bool { return likeness(before, effect(from, at)) == 0 })
		return cmp.Or(r.likest(m, points), from)
	}
	at := r.likest(m, r.fit(from, m.to.Event, r.ownHiddenSteps))
	switch varies := r.habitOf(m.to.Action).varies; {
	case m.to.args != nil:
	case at != nil && !varies:
		m.to.args = at.args
	case at == nil && varies: // the move may have been none of the likely ones
		points, _ := r.after(from, m.to.Event, nil)
		at = r.likest(m, points)
	}
	return at
}

// isStale reports whether the clock of a move's event says that it has just heard from another node, while the record
// that it took is none that it has just heard of.
func (r *repair) isStale(m move) bool {
	if m.isHidden() || m.to.Event.Args != nil || !r.habitOf(m.to.Action).varies {
		return false
	}
	fresh, levels := r.hearsay.of(m.to.args, m.to.Event)
	return levels != nil && fresh != news && r.hearsay.hasNews(m.to.Event)
}

// withArguments lists the outcomes of a move from another point with the arguments that it kept; if fresh is set, with
// a record that the edit has brought in for each record among them.
func (r *repair) withArguments(m move, from *Point, fresh bool) []*Point {
	if !fresh {
		return r.afterCall(from, m.to.Event, m.to.Action, argumentsLike(m.to, nil))
	}
	if !slices.ContainsFunc(m.to.args, isRecord) {
		return nil
	}
	records := recordsIn(changes(m.from.State, from.State))
	if records == nil {
		return nil
	}
	points := r.afterCall(from, m.to.Event, m.to.Action, argumentsLike(m.to, records))
	return slices.DeleteFunc(points, func(at *Point) bool { return isSameState(from, at) })
}

// likest returns the point whose step does most nearly what a move did, or else the likeliest; or nil if none is safe.
func (r *repair) likest(m move, points []*Point) *Point {
	if r.cost += len(points); len(points) > 1 {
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
	return r.likeliestSafe(points)
}

// argumentsLike returns the arguments that the step to a point has kept. Unless records is nil, any one of those may
// stand for a record.
func argumentsLike(at *Point, records []value.Value) (args []*pattern.Pattern) {
	asHint(func() {
		like := make([]*pattern.Pattern, len(at.args))
		for i, v := range at.args {
			if at.Event != nil && at.Event.Args != nil {
				like[i] = at.Event.Args[i]
			}
			if v == nil {
				continue
			}
			values := []value.Value{v}
			if records != nil && isRecord(v) {
				values = slices.Clone(records)
			}
			if values = slices.DeleteFunc(values, func(v value.Value) bool { return !like[i].Match(v) }); len(values) > 0 {
				like[i] = &pattern.Pattern{Kind: pattern.Scalar, Values: values}
			}
		}
		args = like
	})
	return args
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
