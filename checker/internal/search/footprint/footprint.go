// Package footprint finds the events of merged logs whose order may matter.
//
// A place is a variable and a path of keys into it; a set's member counts as a key. An Analyzer runs an
// event's step once more, slowly, and notes places such that any state that agrees on them gives the
// event no other outcome. An outcome is a list of operations, and not a state: two nodes that each
// add a message to the network commute. As only *other* outcomes matter, a guard that holds reads
// nothing, one that fails reads just a reason why (read.go), and `\E m \in net` depends only on the
// members that it did not see and that fit the event's arguments (action.go).
//
// A Ledger gathers the footprints of a whole search, and reports the events that touch one place in
// ways that do not commute, while the clocks leave their order open.
package footprint

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// A use is a set of ways to touch a place.
type use uint8

const (
	passes       use = 1 << iota // depends on its being there and on its domain, but not on what it holds
	reads                        // depends on all of it
	changesBelow                 // changes a place within it
	replaces                     // gives it another value; comes with reads
	adds                         // makes it a member of its set
	removes
	asks // has a query on it; only in Contested

	uses   = iota
	writes = replaces | adds | removes
)

// conflicts returns the uses that do not commute with u.
func (u use) conflicts() (with use) {
	for _, pair := range [...][2]use{{passes, replaces}, {reads, changesBelow | writes}, {adds, removes}} {
		if u&pair[0] != 0 {
			with |= pair[1]
		}
		if u&pair[1] != 0 {
			with |= pair[0]
		}
	}
	return with
}

// A place is the hash of a path. Two that collide can only make a race of what is none.
type place uint64

func (p place) at(key value.Value) place {
	if value.IsVague(key) {
		value.Fail("%s may equal a value with another hash", value.Describe(key))
	}
	return place(value.Hash{Lo: uint64(p)}.Mix(key.Hash()).Lo)
}

type path struct {
	variable int
	keys     []value.Value
}

func (p path) to(keys ...value.Value) path { return path{p.variable, slices.Concat(p.keys, keys)} }

func (p path) equals(q path) bool {
	return p.variable == q.variable && slices.EqualFunc(p.keys, q.keys, value.Same)
}

// in returns what a state has at the end of p, or nil.
func (p path) in(state eval.State) value.Value { return value.Follow(state[p.variable], p.keys...) }

// A footprint is what one try of an event depends on and may do.
type footprint struct {
	touches []touch
	changes []change
	queries []query
}

type touch struct {
	place place
	how   use
}

// A change names a member that is added to a set or removed from it.
type change struct {
	set    place
	member value.Value
}

// A query depends on the absence of every member that matches a pattern and was not seen.
type query struct {
	set     place
	pattern *pattern.Pattern
	seen    value.Value
}

// touch notes the use of a path's end, and what that means for the places on the way.
func (f *footprint) touch(p path, how use) place {
	onTheWay, at := passes, place(p.variable)
	if how&writes != 0 {
		onTheWay |= changesBelow
	}
	for _, key := range p.keys {
		f.touches = append(f.touches, touch{at, onTheWay})
		at = at.at(key)
	}
	f.touches = append(f.touches, touch{at, how})
	return at
}

func (f *footprint) ask(set path, p *pattern.Pattern, seen value.Value) {
	f.queries = append(f.queries, query{f.touch(set, passes), p, seen})
}
