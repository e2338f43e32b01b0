package match

import (
	"math"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/temporal"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/symmetry"
)

// twins knows which of the atoms that the spec cannot tell apart are named by no event to come.
//
// A log is read only as far as the search has got. That is enough for a point that has failed: it
// failed on events that were read, and so does its mirror image. But hidden steps are queued before
// they are tried, so a new event that names an atom may prove a queue too short; see search.reopen.
type twins struct {
	classes [][]value.Value
	names   map[string]*twin
	scanned int // events

	canonizer *symmetry.Canonizer // for the atoms that are free after `position` events; nil if stale
	position  int
}

type twin struct {
	namedUntil int  // no event that was read names it from this position on
	swapped    bool // the memo has taken it for another
}

// always is a position that the search never reaches.
const always = math.MaxInt

func newTwins(classes [][]value.Value) *twins {
	t := &twins{classes: classes, names: map[string]*twin{}}
	for _, atom := range slices.Concat(classes...) {
		t.names[symmetry.Name(atom)] = &twin{}
	}
	return t
}

// scan takes note of the events that were read since it last did, and reports whether the hashes so far still hold.
func (t *twins) scan(from feed) (valid bool) {
	if len(t.classes) == 0 {
		return true
	}
	valid = true
	t.scanned = from.since(t.scanned, func(event *trace.Event, until int) {
		t.mentioned(event.Step, func(name string) {
			atom := t.names[name]
			if atom == nil || atom.namedUntil >= until {
				return
			}
			if atom.namedUntil, t.canonizer = until, nil; atom.swapped {
				// For good, so that each atom makes the search start over just once.
				atom.namedUntil, valid = always, false
			}
		})
	})
	if !valid {
		t.classes = t.free(always - 1)
		for _, atom := range t.names {
			atom.swapped = false
		}
	}
	return valid
}

// mentioned visits the names that a step may tell apart. A definition may tell any two apart, as Classes has not seen it.
func (t *twins) mentioned(step *trace.Step, visit func(name string)) {
	if step.Mentions(visit); step.Derived != nil || step.Before != nil && step.Before.Derived != nil {
		for name := range t.names {
			visit(name)
		}
	}
}

// free returns the classes without the atoms that are named after so many events.
func (t *twins) free(position int) (classes [][]value.Value) {
	for _, class := range t.classes {
		class = slices.DeleteFunc(slices.Clone(class), func(atom value.Value) bool {
			return t.names[symmetry.Name(atom)].namedUntil > position
		})
		if len(class) > 1 {
			classes = append(classes, class)
		}
	}
	return classes
}

func (t *twins) hash(at *Point, owed *temporal.Obligation) value.Hash {
	if len(t.classes) == 0 {
		return value.HashAll(at.State).Mix(owed.Key())
	}
	if t.canonizer == nil || t.position != at.Events {
		classes := t.free(at.Events)
		for _, atom := range slices.Concat(classes...) {
			t.names[symmetry.Name(atom)].swapped = true
		}
		t.canonizer, t.position = symmetry.NewCanonizer(classes), at.Events
	}
	if owed != nil { // an obligation may be about an atom, and is renamed with the state
		return t.canonizer.Hash(append(slices.Clip(at.State), owed.Value()))
	}
	return t.canonizer.Hash(at.State)
}

// reopen starts every search by hidden steps anew, as they left out mirror images that now differ.
func (s *search) reopen() {
	for i := range s.open {
		if c := &s.open[i]; c.detour != nil {
			c.pending, c.from, c.listed, c.detour = nil, c.detour.origin, len(c.events), nil
		}
	}
}
