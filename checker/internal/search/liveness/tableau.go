package liveness

import (
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
)

// A tableau is an automaton that reads steps. Each of its states is a set of formulas that the behaviour owes from the
// present state on. A run is accepted unless it postpones some <>F on every move from some time on.
type tableau struct {
	*Checker
	owed  []*obligations
	byKey map[string]int32
	moves []move
}

// obligations is a state of a tableau.
type obligations struct {
	formulas term.Set // by id
	moves    decision
}

// A move is a way to keep some obligations on one step.
type move struct {
	to        int32
	postponed term.Set // the formulas <>F that are left for later
}

// A decision is a tree that leads, by the literals that matter, to the moves that a step allows. It grows as steps
// take new ways through it.
type decision struct {
	test          *formula
	ifNot, ifSo   *decision
	isLeaf        bool
	first, beyond int32 // of a leaf: its range in tableau.moves
}

func (d *decision) branch(holds bool) *decision {
	if holds {
		return d.ifSo
	}
	return d.ifNot
}

func (t *tableau) stateOf(formulas term.Set) int32 {
	key := fmt.Sprint(formulas)
	if _, known := t.byKey[key]; !known {
		t.byKey[key], t.owed = int32(len(t.owed)), append(t.owed, &obligations{formulas: formulas})
	}
	return t.byKey[key]
}

// movesOn returns the range of the moves from a state on a step.
func (t *tableau) movesOn(state int32, s step) (first, beyond int32) {
	d := &t.owed[state].moves
	for d.test != nil {
		d = d.branch(t.holds(d.test, s, true))
	}
	if !d.isLeaf {
		d = t.expand(t.owed[state], s)
	}
	return d.first, d.beyond
}

// A way is what is left of some formulas after a step.
type way struct{ next, postponed term.Set }

// expand adds the leaf for a step.
func (t *tableau) expand(from *obligations, s step) *decision {
	e := expansion{tableau: t, step: s, at: &from.moves, known: map[*formula][]way{}}
	ways := []way{{}}
	for _, id := range from.formulas {
		if len(ways) > 0 {
			ways = e.both(ways, e.ways(t.byID[id]))
		}
	}
	e.at.isLeaf, e.at.first, e.at.beyond = true, int32(len(t.moves)), int32(len(t.moves)+len(ways))
	for _, w := range ways {
		t.moves = append(t.moves, move{t.stateOf(w.next), w.postponed})
	}
	return e.at
}

// An expansion asks the same literals in the same order whenever it gets the same answers, so it retraces the tree.
type expansion struct {
	*tableau
	step  step
	at    *decision
	known map[*formula][]way
}

func (e *expansion) ways(f *formula) []way {
	ways, known := e.known[f]
	if !known {
		ways = e.unfold(f)
		e.known[f] = ways
	}
	return ways
}

func (e *expansion) unfold(f *formula) (ways []way) {
	switch itself := (term.Set{f.id}); {
	case !f.temporal:
		if e.at.test == nil {
			*e.at = decision{test: f, ifNot: &decision{}, ifSo: &decision{}}
		}
		holds := e.holds(f, e.step, true)
		if e.at = e.at.branch(holds); holds {
			return []way{{}}
		}
	case f.op == always:
		return e.both(e.ways(f.parts[0]), []way{{next: itself}})
	case f.op == eventually:
		return e.either(slices.Clone(e.ways(f.parts[0])), way{itself, itself})
	case f.op == and:
		ways = []way{{}}
		for i := 0; i < len(f.parts) && len(ways) > 0; i++ {
			ways = e.both(ways, e.ways(f.parts[i]))
		}
	default:
		for i := 0; i < len(f.parts) && (len(ways) == 0 || len(ways[0].next) > 0); i++ {
			for _, w := range e.ways(f.parts[i]) {
				ways = e.either(ways, w)
			}
		}
	}
	return ways
}

func (e *expansion) both(left, right []way) (ways []way) {
	for _, l := range left {
		for _, r := range right {
			ways = e.either(ways, way{l.next.Union(r.next), l.postponed.Union(r.postponed)})
		}
	}
	return ways
}

// either adds a way, and keeps only those than which no other leaves less.
func (e *expansion) either(ways []way, added way) []way {
	e.poll()
	if slices.ContainsFunc(ways, func(w way) bool { return w.leavesAtMost(added) }) {
		return ways
	}
	return append(slices.DeleteFunc(ways, added.leavesAtMost), added)
}

func (w way) leavesAtMost(other way) bool {
	return w.next.Within(other.next) && w.postponed.Within(other.postponed)
}
