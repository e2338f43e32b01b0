package match

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

type editKind uint8

const (
	otherOutcome  editKind = iota
	anyHiddenStep          // is put before a move, or in the place of a hidden one; or that one is dropped
	ownHiddenStep          // of the node that is stuck is put before one of its events, however long ago that was
)

// An edit replaces the moves before moves[next] by a behaviour that ends at a point.
type edit struct {
	to       *Point
	next     int
	replaced *Point // where they ended
	hinted   bool   // its step may have taken a value that the events show
}

// editsOf lists the edits of one move, the likeliest first.
func (r *repair) editsOf(i int, kind editKind) (all []edit) {
	m, guesses := r.moves[i], r.guesses
	like := edit{next: i + 1, replaced: m.to}
	var points []*Point
	switch r.hints = r.shown; {
	case m.from == nil:
		points, _ = r.initial()
	case kind == ownHiddenStep:
		points, like = r.ownHiddenSteps(m.from, m.to.Event), edit{next: i, replaced: m.from}
	case kind == otherOutcome:
		points = r.outcomes(m.from, m.to.Event)
	case m.isHidden():
		points = append(r.allHiddenSteps(m.from, nil), m.from)
	default:
		points, like = r.allHiddenSteps(m.from, nil), edit{next: i, replaced: m.from}
		r.cost += len(points)
		points = slices.DeleteFunc(points, func(at *Point) bool { return r.wasInserted(at) && !r.mayPrepare(at, m) })
	}
	r.cost += 1 + len(points)
	for _, at := range slices.Backward(points) {
		if like.to, like.hinted = at, r.guesses > guesses; !isSameState(like.replaced, at) {
			all = append(all, like)
		}
	}
	return all
}

// wasInserted reports whether a hidden step with the same effect was put in at a later place, and notes that it now is.
func (r *repair) wasInserted(at *Point) bool {
	var key value.Hash
	for _, hash := range effect(at.Before, at) {
		key = key.Mix(hash)
	}
	was := r.inserted[key]
	r.inserted[key] = true
	return was
}

// mayPrepare reports whether a hidden step may be needed before a move, though it was of no use after it.
func (r *repair) mayPrepare(hidden *Point, m move) bool {
	return likeness(places(m.from, hidden), places(m.from, m.to)) > 0 ||
		slices.ContainsFunc(changes(m.from.State, hidden.State), r.writesArgument)
}

// isPromising reports whether an edit writes a value that an event shows, or lets one fit if its changes are simply
// made in the furthest state.
func (r *repair) isPromising(e edit) bool {
	difference := changes(e.replaced.State, e.to.State)
	if e.hinted || slices.ContainsFunc(difference, r.writesArgument) {
		return true
	}
	asIf := *r.furthest
	asIf.State, r.hints = patched(asIf.State, difference), nil
	r.cost += len(r.events)
	return slices.ContainsFunc(r.events, func(event *trace.Event) bool { return len(r.outcomes(&asIf, event)) > 0 })
}

func (e edit) isInsertion() bool { return e.to.Before == e.replaced }

// writesArgument reports whether a change brings in a record or the like that one of the events has as an argument.
func (r *repair) writesArgument(c change) (does bool) {
	asHint(func() {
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
	if !r.isSafe(e.to) {
		return nil
	}
	moves := r.moves[e.next:]
	if e.isInsertion() {
		// The search takes a hidden step as late as it can, so this may be one that it took later.
		touched := places(e.replaced, e.to)
		isTwin := func(m move) bool {
			return m.isHidden() && m.to.Action == e.to.Action && likeness(touched, places(m.from, m.to)) > 0
		}
		if twin := slices.IndexFunc(moves, isTwin); twin >= 0 {
			if found := r.replay(e.to, slices.Delete(slices.Clone(moves), twin, twin+1)); found != nil {
				return found
			}
		}
	}
	found := r.replay(e.to, moves)
	if found != nil && e.to.Before == e.replaced.Before && e.to.Before != nil {
		r.prefer(e.to, e.replaced)
	}
	return found
}
