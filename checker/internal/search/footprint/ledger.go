package footprint

import (
	"context"
	"math/bits"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A Ledger holds the footprints of all tries of a run's events.
type Ledger struct {
	run     *trace.Run
	places  map[place][]entry
	changed map[place][]value.Value // by set, the members that anything adds or removes
	queries []askedBy
	bytes   int64

	contested Contested
}

type entry struct {
	rank    int32 // of the event
	how     use
	ordered bool
}

type askedBy struct {
	query
	entry
}

// Estimates of what a Ledger keeps.
const (
	entryBytes  = 16
	placeBytes  = 64
	changeBytes = 32
	queryBytes  = 192
)

// NewLedger returns an empty Ledger, which adds the races that it finds to contested.
func NewLedger(run *trace.Run, contested Contested) *Ledger {
	return &Ledger{run: run, contested: contested, places: map[place][]entry{}, changed: map[place][]value.Value{}}
}

// Bytes estimates the size of l.
func (l *Ledger) Bytes() int64 { return l.bytes }

// Take moves what an analyzer has gathered to an event's account. The try is ordered if the search makes it
// in every order with all other ordered tries; races among those need no report.
func (l *Ledger) Take(an *Analyzer, event *trace.Event, ordered bool) {
	for _, touch := range an.touches {
		l.enter(touch.place, entry{event.Rank, touch.how, ordered})
	}
	for _, c := range an.changes {
		l.changed[c.set] = append(l.changed[c.set], c.member)
	}
	for _, q := range an.queries {
		l.queries = append(l.queries, askedBy{q, entry{event.Rank, reads, ordered}})
	}
	l.bytes += int64(changeBytes*len(an.changes) + queryBytes*len(an.queries))
	an.footprint = footprint{an.touches[:0], an.changes[:0], an.queries[:0]}
}

func (l *Ledger) enter(at place, e entry) {
	entries := l.places[at]
	if len(entries) == 0 {
		l.bytes += placeBytes
	} else if last := &entries[len(entries)-1]; last.rank == e.rank && last.ordered == e.ordered {
		last.how |= e.how
		return
	}
	l.places[at], l.bytes = append(entries, e), l.bytes+entryBytes
}

// Racing returns the events with a try that is not ordered, and does not commute with a try of a
// concurrent event. It reports whether it found them all, within so many bytes.
func (l *Ledger) Racing(ctx context.Context, maxBytes int64) (events []*trace.Event, complete bool) {
	if value.Try(func() { complete = l.answerQueries(ctx, maxBytes) }) != nil || !complete {
		return nil, false
	}
	racing := make([]bool, len(l.run.Order))
	for at := range l.places {
		l.findRaces(at, racing)
	}
	for rank, event := range l.run.Order {
		if racing[rank] {
			events = append(events, event)
		}
	}
	return events, true
}

// answerQueries makes each query read the members that it missed and that a concurrent event changes.
func (l *Ledger) answerQueries(ctx context.Context, maxBytes int64) bool {
	sets, finders := map[place]value.Value{}, map[place]*pattern.Finder{}
	for at, members := range l.changed {
		sets[at], finders[at] = value.NewSet(members), new(pattern.Finder)
	}
	var members []value.Value
	for _, q := range l.queries {
		if ctx.Err() != nil || l.bytes > maxBytes {
			return false
		}
		if sets[q.set] == nil {
			continue
		}
		members = finders[q.set].Members(sets[q.set], q.pattern, members[:0])
		races := func(e entry) bool { return e.how&writes != 0 && concurrent(l.run.Order[e.rank], l.run.Order[q.rank]) }
		for _, member := range members {
			if at := q.set.at(member); !value.Has(q.seen, member) && slices.ContainsFunc(l.places[at], races) {
				l.enter(at, q.entry)
				l.contested[claim{q.set, l.run.Order[q.rank].Log}] |= asks
			}
		}
	}
	return true
}

func concurrent(a, b *trace.Event) bool {
	return a.Log != b.Log && b.Needs[a.Log] <= a.Needs[a.Log] && a.Needs[b.Log] <= b.Needs[b.Log]
}

// findRaces marks the racing events among those that touch one place.
func (l *Ledger) findRaces(at place, racing []bool) {
	entries, all, shared := l.places[at], use(0), false
	for _, e := range entries {
		all |= e.how
		shared = shared || l.run.Order[e.rank].Log != l.run.Order[entries[0].rank].Log
	}
	if !shared || all&all.conflicts() == 0 {
		return
	}
	users := make([][uses][]int32, len(l.run.Logs)) // by log and use, the indexes of events
	for _, e := range entries {
		event := l.run.Order[e.rank]
		for how := e.how; how != 0; how &= how - 1 {
			indexes := &users[event.Log][bits.TrailingZeros8(uint8(how))]
			*indexes = append(*indexes, event.Needs[event.Log])
		}
	}
	for log := range users {
		for _, indexes := range users[log] {
			slices.Sort(indexes)
		}
	}
	for _, e := range entries {
		event := l.run.Order[e.rank]
		for how := e.how; how != 0 && !e.ordered; how &= how - 1 {
			if one := how & -how; l.anyConcurrent(event, one.conflicts(), users) {
				racing[e.rank] = true
				l.contested[claim{at, event.Log}] |= one
			}
		}
	}
}

func (l *Ledger) anyConcurrent(event *trace.Event, how use, users [][uses][]int32) bool {
	for log := range users {
		for bit, indexes := range users[log] {
			if how&(1<<bit) == 0 {
				continue
			}
			// If the first that need not come before the event must come after it, so must all later ones.
			if i, _ := slices.BinarySearch(indexes, event.Needs[log]); i < len(indexes) && concurrent(event, l.run.Logs[log][indexes[i]]) {
				return true
			}
		}
	}
	return false
}
