package match

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A lattice feeds merged logs in every order that their clocks allow.
type lattice struct {
	*trace.Run
	// The last answer of ready, by Rank, and its cut. The next is mostly asked for a cut that differs in one log.
	next []*trace.Event
	cut  []int32
}

func (l *lattice) ready(at *Point, events []*trace.Event) ([]*trace.Event, error) {
	var moved []int // the logs in which the cuts differ
	for i, done := range at.cut {
		if l.cut == nil || l.cut[i] != done {
			moved = append(moved, i)
		}
	}
	l.next = slices.DeleteFunc(l.next, func(e *trace.Event) bool {
		return slices.ContainsFunc(moved, func(i int) bool { return i == int(e.Log) || at.cut[i] < e.Needs[i] })
	})
	for i, log := range l.Logs {
		if int(at.cut[i]) == len(log) {
			continue
		}
		e := log[at.cut[i]]
		if slices.ContainsFunc(moved, func(j int) bool { return j == i || l.cut == nil || l.cut[j] < e.Needs[j] }) && mayCome(e, at.cut) {
			place, _ := slices.BinarySearchFunc(l.next, e, func(a, b *trace.Event) int { return cmp.Compare(a.Rank, b.Rank) })
			l.next = slices.Insert(l.next, place, e)
		}
	}
	l.cut = at.cut
	return append(events, l.next...), nil
}

func mayCome(event *trace.Event, cut []int32) bool {
	for i, need := range event.Needs {
		if cut[i] < need {
			return false
		}
	}
	return true
}

func (l *lattice) place(at *Point) {
	switch {
	case at.cut != nil:
	case at.Before == nil:
		at.cut = make([]int32, len(l.Logs))
	case at.Event == nil:
		at.cut = at.Before.cut
	default:
		at.cut = slices.Clone(at.Before.cut)
		at.cut[at.Event.Log]++
	}
}

func (*lattice) position(at *Point) (position value.Hash) {
	for _, done := range at.cut {
		position = position.Mix(value.Int(done).Hash())
	}
	return position
}

func (l *lattice) reached(at *Point) []Reached {
	all := make([]Reached, len(l.Logs))
	for i, log := range l.Logs {
		all[i] = Reached{Matched: int(at.cut[i]), Total: len(log)}
		if done := all[i].Matched; done < len(log) {
			all[i].Next, all[i].Waiting = log[done], !mayCome(log[done], at.cut)
		}
	}
	return all
}

func (l *lattice) since(count int, visit func(*trace.Event, int)) int {
	for _, event := range l.Order[count:] {
		visit(event, always)
	}
	return len(l.Order)
}

func (*lattice) release(*Point) {}
