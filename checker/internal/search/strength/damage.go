package strength

import (
	"math/rand/v2"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A Kind is a way to damage a trace.
type Kind string

// The kinds. An event is swapped with the one after it.
const (
	Changed  Kind = "changed"
	Dropped  Kind = "dropped"
	Repeated Kind = "repeated"
	Swapped  Kind = "swapped"
)

// A damage is what a faulty program might have logged. Its seq and clocks would be in order, so they are not changed.
type damage struct {
	kind Kind
	at   int // the index of the event

	field field            // that is changed
	to    *pattern.Pattern // what it then says
}

// splice gives the events that stand in place of so many from d.at on.
func (d damage) splice(events []*trace.Event) (instead []*trace.Event, replaced int) {
	switch e := events[d.at]; d.kind {
	case Changed:
		return []*trace.Event{d.field.put(d.to)}, 1
	case Repeated:
		return []*trace.Event{e, new(*e)}, 1
	case Swapped:
		return []*trace.Event{events[d.at+1], e}, 2
	default:
		return nil, 1
	}
}

// maxFields bounds the fields that are looked at in the events of one action.
const maxFields = 50_000

// draw picks so many damages, in the order of the events. Each action, field and kind gets an equal share as far as it
// has use for it, so a rare action is tried as well as a common one.
func (b *behaviour) draw(random *rand.Rand, count int) []damage {
	type group struct {
		action, field string
		kind          Kind
	}
	var groups [][]damage
	index, events, fields := map[group]int{}, map[string]int{}, map[string]int{}
	add := func(action string, d damage) {
		key := group{action, d.field.name, d.kind}
		if _, known := index[key]; !known {
			index[key], groups = len(groups), append(groups, nil)
		}
		groups[index[key]] = append(groups[index[key]], d)
	}
	for _, at := range random.Perm(len(b.events)) {
		action := actionOf(b.Model, b.events[at])
		if events[action]++; events[action] > count || fields[action] > maxFields {
			continue
		}
		b.eachField(b.events[at], func(f field) {
			fields[action]++
			for _, to := range b.wrongValues(random, f) {
				add(action, damage{kind: Changed, at: at, field: f, to: to})
			}
		})
		if b.InAnyOrder != nil {
			continue
		}
		add(action, damage{kind: Repeated, at: at})
		if at < len(b.events)-1 { // any run may end a step earlier
			add(action, damage{kind: Dropped, at: at})
			add(action, damage{kind: Swapped, at: at})
		}
	}
	random.Shuffle(len(groups), func(i, j int) { groups[i], groups[j] = groups[j], groups[i] })
	var drawn []damage
	for len(groups) > 0 && len(drawn) < count {
		for i, left := range groups[:min(len(groups), count-len(drawn))] {
			pick := random.IntN(len(left))
			drawn = append(drawn, left[pick])
			left[pick] = left[len(left)-1]
			groups[i] = left[:len(left)-1]
		}
		groups = slices.DeleteFunc(groups, func(left []damage) bool { return len(left) == 0 })
	}
	slices.SortStableFunc(drawn, func(a, b damage) int { return a.at - b.at })
	return drawn
}
