package match

import (
	"slices"
	"sort"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// Hearsay tells when a node could first have known a record, such as a message, from the step that wrote it and from the
// node's vector clocks. It only ranks steps, so it need not be exact: it mixes all behaviours that were tried.
type hearsay struct {
	writers map[value.Hash]sighting // the first step to write each record
	nodes   map[string][]sighting   // the latest events of each node, by rising count
}

// A sighting is a step. One that is hidden, or has no clock, has only its level.
type sighting struct {
	level int
	node  string
	count int64
	clock []trace.Tick
}

// How many records, and how many events of one node, are remembered.
const maxWriters, maxSightings = 1 << 16, History

// A freshness is how an event's clock stands to the step that wrote a record. The greatest is the likeliest.
type freshness int

const (
	unheard freshness = iota // the writer is no cause of the event
	idle                     // stands for a step that changes nothing, whatever it reads
	known                    // it was a cause of the node's event before, or the clocks do not tell
	news                     // the node hears of it with this very event
)

func countOf(clock []trace.Tick, node string) int64 {
	if i, found := slices.BinarySearchFunc(clock, node, func(t trace.Tick, node string) int { return strings.Compare(t.Node, node) }); found {
		return clock[i].Count
	}
	return 0
}

// catchUp takes note of the steps that lead to a point.
func (h *hearsay) catchUp(to *Point) {
	if h.writers == nil || len(h.writers) > maxWriters {
		h.writers, h.nodes = map[value.Hash]sighting{}, map[string][]sighting{}
	}
	var path []*Point
	for at := to; at.Before != nil && !at.sighted && len(path) < History; at = at.Before {
		at.sighted, path = true, append(path, at)
	}
	for _, at := range slices.Backward(path) {
		step := sighting{level: at.Level}
		if e := at.Event; e != nil && e.NodeKey != nil && len(e.VC) > 0 {
			step.node, step.count, step.clock = e.Node, countOf(e.VC, e.Node), e.VC
			if own := h.nodes[e.Node]; len(own) == 0 || own[len(own)-1].count < step.count {
				h.nodes[e.Node] = append(own[max(len(own)-maxSightings, 0):], step)
			}
		}
		asHint(func() { h.noteWrites(at, step) })
	}
}

func (h *hearsay) noteWrites(at *Point, step sighting) {
	at.wrote = recordsIn(changes(at.Before.State, at.State))
	for _, record := range at.wrote {
		if _, old := h.writers[record.Hash()]; !old {
			h.writers[record.Hash()] = step
		}
	}
}

// of tells of the first record among a step's arguments how fresh it is for an event, which may be nil. The levels are
// those at which the event's node heard of it, and at which it was written; nil if there is no such record.
func (h *hearsay) of(args []value.Value, event *trace.Event) (fresh freshness, levels []int64) {
	var writer sighting
	found := false
	asHint(func() {
		for i := 0; i < len(args) && !found; i++ {
			if isRecord(args[i]) {
				writer, found = h.writers[args[i].Hash()]
			}
		}
	})
	written := int64(writer.level)
	switch {
	case !found:
		return known, nil
	case event == nil || event.NodeKey == nil || len(event.VC) == 0 || writer.clock == nil || writer.node == event.Node:
		return known, []int64{written, written}
	case countOf(event.VC, writer.node) < writer.count:
		return unheard, []int64{written, written}
	}
	own := h.nodes[event.Node]
	first := sort.Search(len(own), func(i int) bool { return countOf(own[i].clock, writer.node) >= writer.count })
	if first == len(own) || own[first].count >= countOf(event.VC, event.Node) {
		return news, []int64{written, written}
	}
	return known, []int64{int64(own[first].level), written}
}

// hasNews reports whether an event's clock counts more of another node than that of its node's event before.
func (h *hearsay) hasNews(event *trace.Event) bool {
	own, count := h.nodes[event.Node], countOf(event.VC, event.Node)
	var before []trace.Tick
	if i := sort.Search(len(own), func(i int) bool { return own[i].count >= count }); i > 0 {
		before = own[i-1].clock
	}
	return slices.ContainsFunc(event.VC, func(t trace.Tick) bool { return t.Node != event.Node && t.Count > countOf(before, t.Node) })
}

// earshot is how many events of a log are looked through for one that has heard of another.
const earshot = 128

func hears(e, of *trace.Event) bool {
	return e.Node != of.Node && countOf(e.VC, of.Node) >= countOf(of.VC, of.Node)
}

func (s *stream) hearer(at *Point, event *trace.Event) *trace.Event {
	for i := at.Events + 1; i <= at.Events+earshot; i++ {
		if s.readUpTo(i + 1); i < s.first+len(s.held) && hears(s.held[i-s.first], event) {
			return s.held[i-s.first]
		}
	}
	return nil
}

func (l *lattice) hearer(_ *Point, event *trace.Event) *trace.Event {
	later := l.Order[event.Rank:min(int(event.Rank)+earshot, len(l.Order))]
	if i := slices.IndexFunc(later, func(e *trace.Event) bool { return hears(e, event) }); i >= 0 {
		return later[i]
	}
	return nil
}
