package liveness

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
)

// lasso returns a behaviour that takes a shortest way into a component, and there goes round a short cycle that has a
// witness for each goal and postpones nothing for ever. Its stuttering steps are left out, which no formula can notice.
func (p *product) lasso(c component, goals []*formula) *Counterexample {
	entry := p.edges[c[0]].from
	prefix, loop := p.prefix(entry), p.visited(p.cycle(c, entry, goals))
	if len(loop) == 0 {
		return &Counterexample{Path: statesOf(append(prefix, p.vertexOf(entry))), Stutters: true}
	}
	// The tableau may need several rounds of the graph's cycle, before the loop or in it.
	for period := 1; period < len(loop); period++ {
		if len(loop)%period == 0 && slices.Equal(loop[period:], loop[:len(loop)-period]) {
			loop = loop[:period]
		}
	}
	path, start := append(prefix, loop...), len(prefix)
	for start > 0 && path[start-1] == path[len(path)-1] {
		path, start = path[:len(path)-1], start-1
	}
	return &Counterexample{Path: statesOf(path), Loop: start + 1}
}

// prefix returns the vertices before a node on a shortest way there.
func (p *product) prefix(node int32) []*Vertex {
	var way []int32
	for via := p.nodes[node].via; via != none; via = p.nodes[p.edges[via].from].via {
		way = append(way, via)
	}
	slices.Reverse(way)
	return p.visited(way)
}

// visited returns the vertices that the edges of a way leave, but for those that stutter.
func (p *product) visited(way []int32) (vertices []*Vertex) {
	for _, e := range way {
		if s := p.stepOf(e); s.index != stuttering {
			vertices = append(vertices, s.from)
		}
	}
	return vertices
}

func statesOf(vertices []*Vertex) []eval.State {
	states := make([]eval.State, len(vertices))
	for i, v := range vertices {
		states[i] = v.state
	}
	return states
}

// cycle goes each time to the nearest edge that does something that is still to be done, and at last back to the entry.
func (p *product) cycle(c component, entry int32, goals []*formula) (cycle []int32) {
	for at := entry; ; at = p.edges[cycle[len(cycle)-1]].to {
		wanted := func(e int32) bool { return p.edges[e].to == entry }
		if len(goals) > 0 {
			wanted = func(e int32) bool {
				return slices.ContainsFunc(goals, func(goal *formula) bool { return p.isWitness(goal, e) })
			}
		} else if len(cycle) > 0 {
			if postponed := p.alwaysPostponed(cycle); len(postponed) > 0 {
				wanted = func(e int32) bool { return !postponed.Within(p.postponedBy(e)) }
			} else if at == entry {
				return cycle
			}
		}
		way := p.shortestWay(c, at, wanted)
		cycle = append(cycle, way...)
		goals = slices.DeleteFunc(goals, func(goal *formula) bool { return p.isWitness(goal, way[len(way)-1]) })
	}
}

// shortestWay returns edges of a component that lead from a node through one that is wanted. There is such a one.
func (p *product) shortestWay(c component, from int32, wanted func(edge int32) bool) (way []int32) {
	via := map[int32]int32{from: none}
	for queue := []int32{from}; ; queue = queue[1:] {
		p.poll()
		i, _ := slices.BinarySearchFunc(c, queue[0], func(e, node int32) int { return int(p.edges[e].from - node) })
		for ; i < len(c) && p.edges[c[i]].from == queue[0]; i++ {
			if wanted(c[i]) {
				for e := c[i]; e != none; e = via[p.edges[e].from] {
					way = append(way, e)
				}
				slices.Reverse(way)
				return way
			}
			to := p.edges[c[i]].to
			if _, known := via[to]; !known {
				via[to], queue = c[i], append(queue, to)
			}
		}
	}
}
