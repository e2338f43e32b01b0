package match

import (
	"maps"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A step's lineage is the moves that wrote the records among its arguments, and their lineages in turn. If a Deliver
// does not fit as it has the wrong message, the move to blame is likeliest the one that chose what to send.

// How many roots a lineage has of each kind, and how many rivals each of its records.
const maxNearMisses, maxOwnMoves, maxRivals = 2, 3, 4

// A lineage is a set of moves, by their indexes.
type lineage map[int]bool

// lineages returns the lineage of the steps that nearly fit a stuck event, and of its node's last choices. The second
// is that of rivals: records like the ones that were taken, which with a change might have been taken instead.
func (r *repair) lineages() (own, rivals []int) {
	r.hearsay.catchUp(r.furthest)
	near, far := lineage{}, lineage{}
	for _, event := range r.events {
		for _, at := range r.nearSteps(event) {
			r.addWriters(near, at.args, event, len(r.moves))
		}
	}
	for i, left := len(r.moves)-1, maxOwnMoves; i >= 0 && left > 0; i-- {
		if to := r.moves[i].to; r.isOfStuckNode(to.Event) && r.habitOf(to.Action).varies {
			near[i], left = true, left-1
		}
	}
	for _, i := range slices.Sorted(maps.Keys(near)) {
		r.addRivals(far, i)
	}
	maps.DeleteFunc(far, func(i int, _ bool) bool { return near[i] })
	return slices.Sorted(maps.Keys(near)), slices.Sorted(maps.Keys(far))
}

// nearSteps lists the likeliest steps that have an event's action and arguments, whatever it says of the state.
func (r *repair) nearSteps(event *trace.Event) []*Point {
	if !event.IsPlain() {
		return nil
	}
	bare := &trace.Event{Step: &trace.Step{Action: event.Action, Args: event.Args, Node: event.Node, NodeKey: event.NodeKey, VC: event.VC}}
	points := r.likelySteps(r.furthest, bare)
	return points[max(len(points)-maxNearMisses, 0):]
}

// addWriters adds, for each record that an event takes before moves[end], the first move to write it and the last of the
// event's own node; each with its lineage.
func (r *repair) addWriters(to lineage, args []value.Value, event *trace.Event, end int) {
	for _, arg := range args {
		if !isRecord(arg) {
			continue
		}
		first, own := -1, -1
		for i, m := range r.moves[:end] {
			if !slices.ContainsFunc(m.to.wrote, func(v value.Value) bool { return v.Hash() == arg.Hash() }) {
				continue
			}
			if first < 0 {
				first = i
			}
			if m.isHidden() || event != nil && m.to.Event.Node == event.Node {
				own = i
			}
		}
		r.addLineage(to, first)
		r.addLineage(to, own)
	}
}

func (r *repair) addLineage(to lineage, i int) {
	if i >= 0 && !to[i] {
		to[i] = true
		r.addWriters(to, r.argumentsOf(r.moves[i]), r.moves[i].to.Event, i)
	}
}

// addRivals adds the lineages of the last moves before moves[end] to write a record with the fields of one that it took.
func (r *repair) addRivals(to lineage, end int) {
	for _, arg := range r.argumentsOf(r.moves[end]) {
		if !isRecord(arg) || !r.habitOf(r.moves[end].to.Action).varies {
			continue
		}
		isRival := func(v value.Value) bool {
			return v.Hash() != arg.Hash() && value.Same(value.Domain(v), value.Domain(arg))
		}
		for i, left := end-1, maxRivals; i >= 0 && left > 0; i-- {
			if slices.ContainsFunc(r.moves[i].to.wrote, isRival) {
				r.addLineage(to, i)
				left--
			}
		}
	}
}

// argumentsOf returns the arguments of a move, for which it may have to make the move again; or nil.
func (r *repair) argumentsOf(m move) []value.Value {
	if e := m.to.Event; m.to.args == nil && m.from != nil && (e == nil || e.IsPlain()) {
		args := r.openArguments(m.to.Action)
		if e != nil && e.Args != nil {
			args = e.Args
		}
		points := r.afterCall(m.from, e, m.to.Action, args)
		if i := slices.IndexFunc(points, func(at *Point) bool { return isSameState(at, m.to) }); i >= 0 {
			m.to.args = points[i].args
		}
	}
	return m.to.args
}
