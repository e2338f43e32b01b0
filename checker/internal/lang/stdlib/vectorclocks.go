package stdlib

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func vectorClocksModule() *Module {
	return &Module{Name: "VectorClocks", Extends: []string{"Naturals", "Sequences", "Functions"}, Operators: append(overriding(
		operator("CausalOrder", []int{0, 1, 1, 1}, causalOrder)),
		operator("IsCausalOrder", []int{0, 1}, func(_ Env, args []value.Value, ops []Callback) value.Value {
			clocks := mapped(value.Items(args[0]), func(entry value.Value) value.Value { return ops[0](entry) })
			for i, later := range clocks {
				if slices.ContainsFunc(clocks[:i], func(earlier value.Value) bool { return !aheadSomewhere(later, earlier) }) {
					return value.False
				}
			}
			return value.True
		}),
	)}
}

// aheadSomewhere is true if clock a is after b or concurrent with it. A node that a clock lacks is at time 0.
func aheadSomewhere(a, b value.Value) bool {
	for node, time := range pairs(a) {
		if value.AsInt(time) > copies(b, node) {
			return true
		}
	}
	return false
}

type clockedEntry struct {
	entry, clock value.Value
	heardOf      []value.Value // the nodes of the clock that count
	time         int64         // on the entry's own node
}

// causalOrder visits the nodes in turn, and takes a node's next entry once every entry that it has heard of is taken.
func causalOrder(env Env, args []value.Value, ops []Callback) value.Value {
	log, clockOf, nodeOf, domainOf := value.Items(args[0]), ops[0], ops[1], ops[2]
	waiting := map[value.Hash][]clockedEntry{}
	allNodes := value.EmptySet
	for _, entry := range log {
		node, clock := nodeOf(entry), clockOf(entry)
		e := clockedEntry{entry, clock, value.Elements(domainOf(clock)), value.AsInt(value.Apply(clock, node))}
		waiting[node.Hash()], allNodes = append(waiting[node.Hash()], e), value.Add(allNodes, node)
	}
	for _, entries := range waiting {
		slices.SortStableFunc(entries, func(a, b clockedEntry) int { return cmp.Compare(a.time, b.time) })
	}
	mustWait := func(node value.Value, e clockedEntry) bool {
		return slices.ContainsFunc(e.heardOf, func(other value.Value) bool {
			theirs := waiting[other.Hash()]
			return !value.Same(other, node) && len(theirs) > 0 && theirs[0].time <= value.AsInt(value.Apply(e.clock, other))
		})
	}
	nodes := env.Order().Sorted(allNodes)
	ordered := make([]value.Value, 0, len(log))
	for len(ordered) < len(log) {
		before := len(ordered)
		for _, node := range nodes {
			if entries := waiting[node.Hash()]; len(entries) > 0 && !mustWait(node, entries[0]) {
				ordered, waiting[node.Hash()] = append(ordered, entries[0].entry), entries[1:]
			}
		}
		if len(ordered) == before {
			value.Fail("CausalOrder: the clocks contradict each other; after %d entries, each node waits for another", before)
		}
	}
	return value.NewTuple(ordered)
}
