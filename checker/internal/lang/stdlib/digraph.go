package stdlib

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// digraph is a graph or a relation with its nodes numbered, for the operators that follow paths.
type digraph struct {
	nodes  []value.Value
	number map[value.Hash]int
	next   [][]int
}

func newDigraph(nodes value.Value) *digraph {
	g := &digraph{nodes: value.Elements(nodes), number: map[value.Hash]int{}}
	for i, node := range g.nodes {
		g.number[node.Hash()] = i
	}
	g.next = make([][]int, len(g.nodes))
	return g
}

// link ignores an edge whose ends are not both nodes.
func (g *digraph) link(from, to value.Value) {
	i, okFrom := g.number[from.Hash()]
	j, okTo := g.number[to.Hash()]
	if okFrom && okTo {
		g.next[i] = append(g.next[i], j)
	}
}

func (g *digraph) transposed() *digraph {
	t := &digraph{nodes: g.nodes, number: g.number, next: make([][]int, len(g.nodes))}
	for i, successors := range g.next {
		for _, j := range successors {
			t.next[j] = append(t.next[j], i)
		}
	}
	return t
}

func (g *digraph) nodesAt(numbers []int) []value.Value {
	return mapped(numbers, func(i int) value.Value { return g.nodes[i] })
}

// spread marks and lists the unmarked nodes that one or more steps from a node reach.
func (g *digraph) spread(from int, marked []bool) []int {
	found := []int{from}
	for at := 0; at < len(found); at++ {
		for _, j := range g.next[found[at]] {
			if !marked[j] {
				marked[j], found = true, append(found, j)
			}
		}
	}
	return found[1:]
}

// beyond tells which nodes one or more steps from a node reach.
func (g *digraph) beyond(from int) []bool {
	marked := make([]bool, len(g.nodes))
	g.spread(from, marked)
	return marked
}

func (g *digraph) descendants(node value.Value) value.Value {
	i, ok := g.number[node.Hash()]
	if !ok {
		value.Fail("%s is not a node of the graph", value.Describe(node))
	}
	return value.NewSet(g.nodesAt(g.spread(i, make([]bool, len(g.nodes)))))
}

func (g *digraph) connects(from, to value.Value) bool {
	i, okFrom := g.number[from.Hash()]
	j, okTo := g.number[to.Hash()]
	return okFrom && okTo && (i == j || g.beyond(i)[j])
}

func (g *digraph) reachesAll(from int) bool {
	reached := g.beyond(from)
	reached[from] = true
	return !slices.Contains(reached, false)
}

func (g *digraph) isStronglyConnected() bool {
	return len(g.nodes) == 0 || g.reachesAll(0) && g.transposed().reachesAll(0)
}

// hasCycle removes nodes that no edge enters for as long as there are any.
func (g *digraph) hasCycle() bool {
	entering := mapped(g.transposed().next, func(sources []int) int { return len(sources) })
	var removed []int
	for i, n := range entering {
		if n == 0 {
			removed = append(removed, i)
		}
	}
	for at := 0; at < len(removed); at++ {
		for _, j := range g.next[removed[at]] {
			if entering[j]--; entering[j] == 0 {
				removed = append(removed, j)
			}
		}
	}
	return len(removed) < len(g.nodes)
}

// closure is the transitive closure, as a function from pairs of nodes to BOOLEAN.
func (g *digraph) closure(reflexive bool) value.Value {
	checkSize("the closure of the relation", float64(len(g.nodes))*float64(len(g.nodes)))
	var keys, related []value.Value
	for i, from := range g.nodes {
		for j, reached := range g.beyond(i) {
			keys, related = append(keys, tuple(from, g.nodes[j])), append(related, value.NewBool(reached || reflexive && i == j))
		}
	}
	return value.NewFunction(keys, related)
}

// paths is infinite if there is a cycle, so it can only be tested for membership.
func (g *digraph) paths(nodes value.Value) value.Value {
	return value.Filtered(value.SeqSet(nodes), func(path value.Value) bool {
		stops := mapped(value.Items(path), func(node value.Value) int { return g.number[node.Hash()] })
		for i := 1; i < len(stops); i++ {
			if !slices.Contains(g.next[stops[i-1]], stops[i]) {
				return false
			}
		}
		return len(stops) > 0
	})
}

// simplePaths walks the graph twice, to count before it builds.
func (g *digraph) simplePaths() value.Value {
	count := 0
	g.eachSimplePath(func([]int) {
		count++
		checkSize("the result of SimplePath", float64(count))
	})
	all := make([]value.Value, 0, count)
	g.eachSimplePath(func(path []int) { all = append(all, value.NewTuple(g.nodesAt(path))) })
	return value.NewSet(all)
}

func (g *digraph) eachSimplePath(visit func(path []int)) {
	onPath := make([]bool, len(g.nodes))
	var path []int
	var extend func(to int)
	extend = func(to int) {
		onPath[to], path = true, append(path, to)
		visit(path)
		for _, j := range g.next[to] {
			if !onPath[j] {
				extend(j)
			}
		}
		onPath[to], path = false, path[:len(path)-1]
	}
	for i := range g.nodes {
		extend(i)
	}
}

// pathOperators are those that Graphs and UndirectedGraphs both have; read says what a graph's edges link.
func pathOperators(read func(graph value.Value) *digraph) []*Operator {
	return append(overriding(
		unary("SimplePath", func(graph value.Value) value.Value { return read(graph).simplePaths() }),
		ternary("AreConnectedIn", func(from, to, graph value.Value) value.Value {
			return value.NewBool(read(graph).connects(from, to))
		})),
		unary("Path", func(graph value.Value) value.Value { return read(graph).paths(nodesOf(graph)) }),
	)
}
