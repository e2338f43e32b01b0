package trace

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// history is the events of one node that have a clock, by their own count. They may lie in several files.
type history []stamp

type stamp struct {
	count int64
	event *Event
}

// latest is the last event whose count is at most count, or nil.
func (h history) latest(count int64) *Event {
	if i := sort.Search(len(h), func(i int) bool { return h[i].count > count }); i > 0 {
		return h[i-1].event
	}
	return nil
}

// histories has an entry for every node that logged an event.
func histories(logs [][]*Event) (map[string]history, error) {
	nodes := map[string]history{}
	for _, log := range logs {
		for _, e := range log {
			if e.NodeKey == nil {
				continue
			}
			h := nodes[e.Node]
			if len(e.VC) > 0 {
				own, found := slices.BinarySearchFunc(e.VC, Tick{Node: e.Node}, byNode)
				if !found {
					return nil, e.place().errorf(`"vc" lacks the count of the event's own node, %q`, pattern.Abridge(e.Node))
				}
				now := stamp{e.VC[own].Count, e}
				if last := len(h) - 1; last >= 0 && h[last].event.Log == e.Log && h[last].count >= now.count {
					return nil, notRising(h[last], now)
				}
				h = append(h, now)
			}
			nodes[e.Node] = h
		}
	}
	for _, node := range slices.Sorted(maps.Keys(nodes)) {
		h := nodes[node]
		slices.SortStableFunc(h, func(a, b stamp) int { return cmp.Compare(a.count, b.count) })
		for i := 1; i < len(h); i++ {
			if h[i-1].count == h[i].count {
				return nil, notRising(h[i-1], h[i])
			}
		}
	}
	return nodes, nil
}

func notRising(before, after stamp) error {
	return after.event.place().errorf(`node %q's own count in "vc" must rise with each of its events, but is %d here and %d at %s`,
		pattern.Abridge(after.event.Node), after.count, before.count, before.event.place())
}

// link sets Log and Needs. It takes events from the logs as their causes are done, so that each can inherit what
// those need; if all logs are stuck, the clocks form a cycle.
func link(logs [][]*Event, total int) error {
	n := len(logs)
	room := make([]int32, total*n)
	for l, log := range logs {
		for i, e := range log {
			e.Log, e.Needs, room = int32(l), room[:n:n], room[n:]
			e.Needs[l] = int32(i)
		}
	}
	nodes, err := histories(logs)
	if err != nil {
		return err
	}
	k := linker{logs: logs, nodes: nodes, done: make([]int32, n), awaited: make([]*Event, n)}
	for left := total; left > 0; {
		before := left
		for l, log := range logs {
			for ; int(k.done[l]) < len(log) && k.isDone(k.awaited[l]); k.done[l]++ {
				if k.awaited[l], err = k.inherit(log[k.done[l]]); err != nil {
					return err
				} else if k.awaited[l] != nil {
					break
				}
				left--
			}
		}
		if left == before {
			return k.cycle()
		}
	}
	return nil
}

type linker struct {
	logs    [][]*Event
	nodes   map[string]history
	done    []int32  // by log: how many events have their Needs
	awaited []*Event // by log: the cause that its next event was last found to wait for
}

// index is an event's place in its log.
func (e *Event) index() int32 { return e.Needs[e.Log] }

func (k *linker) isDone(e *Event) bool { return e == nil || e.index() < k.done[e.Log] }

// inherit completes e.Needs, or returns a cause of e that is not done yet.
func (k *linker) inherit(e *Event) (awaited *Event, err error) {
	var previous []Tick
	if i := e.index(); i > 0 {
		before := k.logs[e.Log][i-1]
		e.follow(before)
		if before.Node == e.Node {
			previous = before.VC
		}
	}
	for i, tick := range e.VC {
		if i < len(previous) && previous[i] == tick { // nothing new of this node
			continue
		}
		h, held := k.nodes[tick.Node]
		if !held && tick.Count > 0 {
			return nil, e.place().errorf(`"vc" names the node %q, but no file holds an event of that node; is its log missing?`,
				pattern.Abridge(tick.Node))
		}
		if e.NodeKey != nil && tick.Node == e.Node {
			tick.Count--
		}
		if cause := h.latest(tick.Count); !k.isDone(cause) {
			return cause, nil
		} else if cause != nil {
			e.follow(cause)
		}
	}
	return nil, nil
}

// follow puts e after cause and all that cause needs.
func (e *Event) follow(cause *Event) {
	for l, need := range cause.Needs {
		e.Needs[l] = max(e.Needs[l], need)
	}
	e.Needs[cause.Log] = max(e.Needs[cause.Log], cause.index()+1)
}

// cycle describes logs that wait for each other.
func (k *linker) cycle() error {
	l := int32(slices.IndexFunc(k.awaited, func(e *Event) bool { return e != nil }))
	for range k.logs { // leave the logs that only wait for the cycle
		l = k.awaited[l].Log
	}
	var links []string
	for at := l; links == nil || at != l; at = k.awaited[at].Log {
		links = append(links, fmt.Sprintf("%s must come after %s", k.logs[at][k.done[at]].place(), k.awaited[at].place()))
	}
	return k.logs[l][k.done[l]].place().errorf("the vector clocks form a cycle: each file keeps its order, but %s",
		strings.Join(links, ", and "))
}

// rank sets Rank and returns the events in that order. An event can stand anywhere between its causal past and its
// causal future, and the best guess is halfway: events are sorted by the size of the one less that of the other.
// That grows along every chain of causes, and keeps a message's receipt near its sending.
func rank(logs [][]*Event, total int) []*Event {
	order := make([]*Event, 0, total)
	for l, log := range logs {
		for _, e := range log {
			for _, need := range e.Needs {
				e.Rank += need
			}
		}
		for _, other := range logs {
			unaware := 0 // the events of other that do not need e
			for i, e := range log {
				for unaware < len(other) && int(other[unaware].Needs[l]) <= i {
					unaware++
				}
				e.Rank -= int32(len(other) - unaware)
			}
		}
		order = append(order, log...)
	}
	slices.SortFunc(order, func(a, b *Event) int { return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.Log, b.Log)) })
	for i, e := range order {
		e.Rank = int32(i)
	}
	return order
}
