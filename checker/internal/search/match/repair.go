package match

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A repair goes straight back to the choice that keeps an event from fitting, past all the choices since.
//
// It edits one move of the furthest behaviour: gives it another outcome, puts a hidden step before it, or drops it if it
// is hidden. Then it replays the later moves, each with the same effect as before where it can (replay.go). If the event
// now fits, the search goes on from there. That is a real behaviour, and the search keeps its other choices (but see
// leaveBranch).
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

// edits are those of one action's moves, or of one kind that concerns hidden steps.
type edits struct {
	kind   editKind
	sites  []int  // the moves that are still to be edited, the latest last
	listed []edit // of the last move that was taken from sites
	rest   []edit // that were found not to be promising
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
		asHint(r.suspectLineages)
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
