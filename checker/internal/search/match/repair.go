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
// is hidden. Then it replays the later moves, each with the same effect as before where it can (replay.go). If the event
// now fits, the search goes on from there. That is a real behaviour, and the search gives up none of its choices for it.
//
// A replay is costly, and there are many edits. So the suspects, which are the actions that had a choice, share the
// work, each going back from its latest move. One that was to blame before gets a larger share.
type repair struct {
	*search
	moves    []move
	events   []*trace.Event // that may come next, none of which fits
	shown    []value.Value  // by those events
	suspects []*suspect
	cost     int // the points listed so far
}

// A suspect is one kind of edit. There are two for each action: one replays only its promising edits, and the other
// the rest.
type suspect struct {
	*edits
	promising bool
	record    *record
	cost      int
}

// A record is how often a suspect was tried, and how often it was to blame.
type record struct{ tried, blamed int }

// edits are those of one action's moves, or all that concern hidden steps.
type edits struct {
	hidden bool
	sites  []int  // the moves that are still to be edited, the latest last
	listed []edit // of the last move that was taken from sites
	rest   []edit // that were found not to be promising
}

// An edit replaces the moves before moves[next] by a behaviour that ends at a point.
type edit struct {
	to       *Point
	next     int
	replaced *Point // where they ended
	hinted   bool   // its step may have taken a value that the events show
}

func (s *search) newRepair() *repair {
	r := &repair{search: s, moves: movesTo(s.furthest), shown: []value.Value{value.NewInt(0), value.NewInt(1)}}
	r.events, _ = s.feed.ready(s.furthest, nil)
	for _, event := range r.events {
		r.shown = append(shownBy(event.Step), r.shown...)
	}
	byHabit := map[*habit]*edits{}
	suspect := func(h *habit, site int) {
		if byHabit[h] == nil {
			byHabit[h] = &edits{hidden: h == &s.hiddenHabit}
			r.suspects = append(r.suspects, &suspect{edits: byHabit[h], promising: true, record: &h.records[0]}, &suspect{edits: byHabit[h], record: &h.records[1]})
		}
		byHabit[h].sites = append(byHabit[h].sites, site)
	}
	for i, m := range r.moves {
		if m.from != nil && s.mayHide() && m.hidden < s.MaxHidden {
			suspect(&s.hiddenHabit, i)
		}
		if h := s.habitOf(m.to.Action); m.from == nil || !m.isHidden() && (h.varies || m.to.guessed) {
			suspect(h, i)
		}
	}
	return r
}

// run goes on until the repair has cost so much. It returns a point that matches one event more than the furthest, or nil.
func (r *repair) run(budget int) (found *Point) {
	defer r.aside()()
	defer func() { r.hints = nil }()
	if r.cost == 0 {
		if found = r.pass(r.furthest, r.allHiddenSteps); found == nil {
			found = r.hoisted()
		}
	}
	for found == nil && r.cost < budget && len(r.suspects) > 0 && !r.halt.Load() {
		next, before := slices.MinFunc(r.suspects, func(a, b *suspect) int { return a.charge() - b.charge() }), r.cost
		if next.cost == 0 {
			next.record.tried++
		}
		if e, ok := r.nextEdit(next); ok {
			found = r.try(e)
		}
		if next.cost += max(r.cost-before, 1); found != nil {
			next.record.blamed++
		}
		r.suspects = slices.DeleteFunc(r.suspects, (*suspect).isCleared)
	}
	return found
}

// maxShare is how many times more work one suspect may get than another.
const maxShare = 16

// charge is what a suspect has cost, weighted by how seldom it was to blame.
func (s *suspect) charge() int {
	return (s.cost + 1) * min((s.record.tried+1)/(s.record.blamed+1), maxShare)
}

func (s *suspect) isCleared() bool {
	return len(s.sites)+len(s.listed) == 0 && (s.promising || len(s.rest) == 0)
}

// nextEdit does a little of a suspect's work, which may give an edit to replay.
func (r *repair) nextEdit(s *suspect) (e edit, ok bool) {
	switch {
	case !s.promising && len(s.rest) > 0:
		e, s.rest = s.rest[0], s.rest[1:]
		return e, true
	case len(s.listed) == 0:
		last := len(s.sites) - 1
		s.listed, s.sites = r.editsOf(s.sites[last], s.hidden), s.sites[:last]
		return e, false
	}
	if e, s.listed = s.listed[0], s.listed[1:]; !s.promising || r.isPromising(e) {
		return e, true
	}
	s.rest = append(s.rest, e)
	return e, false
}

// editsOf lists the edits of one move by hidden steps, or its other outcomes, the likeliest first.
func (r *repair) editsOf(i int, hidden bool) (all []edit) {
	m, guesses := r.moves[i], r.guesses
	like := edit{next: i + 1, replaced: m.to}
	var points []*Point
	switch r.hints = r.shown; {
	case m.from == nil:
		points, _ = r.initial()
	case !hidden:
		points = r.outcomes(m.from, m.to.Event)
	case m.isHidden():
		points = append(r.allHiddenSteps(m.from, nil), m.from)
	default:
		points, like = r.allHiddenSteps(m.from, nil), edit{next: i, replaced: m.from}
	}
	r.cost += 1 + len(points)
	for _, at := range slices.Backward(points) {
		if like.to, like.hinted = at, r.guesses > guesses; !isSameState(like.replaced, at) {
			all = append(all, like)
		}
	}
	return all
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
	if !r.isSafe(e.to) {
		return nil
	}
	found := r.replay(e.to, r.moves[e.next:])
	if found != nil && e.to.Before == e.replaced.Before && e.to.Before != nil {
		r.prefer(e.to.Before, e.to, e.replaced)
	}
	return found
}
