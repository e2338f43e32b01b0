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
// work, each going back from its latest move. One that was to blame before goes first.
type repair struct {
	*search
	moves    []move
	events   []*trace.Event // that may come next, none of which fits
	shown    []value.Value  // by those events
	suspects []*suspect
	inserted map[value.Hash]bool // the effects of the hidden steps that edits have put in
	eager    bool                // a replay takes a record that the edit has brought in wherever it can, and not only where it must
	cost     int                 // the points listed so far
}

// A suspect is one kind of edit. An action has two: one replays only its promising edits, and the other the rest.
// The prime suspects are the lineages of the stuck event (lineage.go).
type suspect struct {
	*edits
	promising, prime, eager bool
	record                  *record
	cost                    int
}

// A record is how many repairs a suspect was part of, and what it cost in all in those for which it was to blame.
type record struct{ repairs, blamedCost int }

type editKind uint8

const (
	otherOutcome  editKind = iota
	anyHiddenStep          // is put before a move, or in the place of a hidden one; or that one is dropped
	ownHiddenStep          // of the node that is stuck is put before one of its events, however long ago that was
)

// edits are those of one action's moves, or of one kind that concerns hidden steps.
type edits struct {
	kind   editKind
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
	r := &repair{search: s, inserted: map[value.Hash]bool{}, shown: []value.Value{value.NewInt(0), value.NewInt(1)}}
	r.events, _ = s.feed.ready(s.furthest, nil)
	for _, event := range r.events {
		r.shown = append(shownBy(event.Step), r.shown...)
	}
	return r
}

// findSuspects lists the moves that may be edited.
func (r *repair) findSuspects() {
	byHabit := map[*habit]*edits{}
	suspect := func(h *habit, kind editKind, site int) {
		if byHabit[h] == nil {
			byHabit[h] = &edits{kind: kind}
			r.addSuspect(suspect{edits: byHabit[h], promising: true, record: &h.records[0]})
			r.addSuspect(suspect{edits: byHabit[h], record: &h.records[1]})
		}
		byHabit[h].sites = append(byHabit[h].sites, site)
	}
	r.moves = movesTo(r.furthest, r.reach())
	for i, m := range r.moves {
		if m.from != nil && r.mayHide() && m.hidden < r.MaxHidden {
			if r.isOfStuckNode(m.to.Event) {
				suspect(&r.hiddenHabits[0], ownHiddenStep, i)
			}
			suspect(&r.hiddenHabits[1], anyHiddenStep, i)
		}
		if r.hadChoice(m) {
			suspect(r.habitOf(m.to.Action), otherOutcome, i)
		}
	}
	if slices.ContainsFunc(r.habits, func(h habit) bool { return h.varies }) {
		value.Try(r.suspectLineages)
	}
}

func (r *repair) hadChoice(m move) bool {
	return m.from == nil || !m.isHidden() && (r.habitOf(m.to.Action).varies || m.to.guessed)
}

func (r *repair) suspectLineages() {
	own, rivals := r.lineages()
	for i, sites := range [...][]int{own, rivals} {
		if sites = slices.DeleteFunc(sites, func(site int) bool { return !r.hadChoice(r.moves[site]) }); len(sites) > 0 {
			r.addSuspect(suspect{edits: &edits{sites: sites}, prime: true, eager: i == 1, record: &r.lineageRecords[i]})
		}
	}
}

func (r *repair) addSuspect(s suspect) {
	s.record.repairs++
	r.suspects = append(r.suspects, &s)
}

func (r *repair) isOfStuckNode(e *trace.Event) bool {
	return e != nil && e.NodeKey != nil && slices.ContainsFunc(r.events, func(stuck *trace.Event) bool { return stuck.Node == e.Node })
}

// run goes on until the repair has cost so much. It returns a point that matches one event more than the furthest, or nil.
func (r *repair) run(budget int) (found *Point) {
	defer r.aside()()
	defer func() { r.hints = nil }()
	if r.cost == 0 {
		if found = r.pass(r.furthest, r.aptHiddenSteps); found == nil {
			r.findSuspects()
			found = r.hoisted()
		}
	}
	for found == nil && r.cost < budget && len(r.suspects) > 0 && !r.halt.Load() {
		next, before := slices.MinFunc(r.suspects, func(a, b *suspect) int { return a.charge() - b.charge() }), r.cost
		if e, ok := r.nextEdit(next); ok {
			r.eager = next.eager
			found = r.try(e)
		}
		if next.cost += max(r.cost-before, 1); found != nil {
			next.record.blamedCost += next.cost
		}
		r.suspects = slices.DeleteFunc(r.suspects, (*suspect).isCleared)
	}
	return found
}

// headStart is how many times its usual cost a suspect that is always to blame may spend before the others begin.
const headStart = 3

// charge is what a suspect has cost beyond its head start. A prime suspect gets the largest share of the work, and
// one that was never to blame the smallest.
func (s *suspect) charge() int {
	switch beyond := s.cost - headStart*s.record.blamedCost/s.record.repairs; {
	case s.prime:
		return beyond - firstBudget
	case s.record.blamedCost > 0:
		return 4 * beyond
	default:
		return 16 * beyond
	}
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
		s.listed, s.sites = r.editsOf(s.sites[last], s.kind), s.sites[:last]
		return e, false
	}
	if e, s.listed = s.listed[0], s.listed[1:]; !s.promising || r.isPromising(e) {
		return e, true
	}
	s.rest = append(s.rest, e)
	return e, false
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
