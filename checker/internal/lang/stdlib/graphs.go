package stdlib

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func graphsModule() *Module {
	extends := []string{"Naturals", "Sequences", "FiniteSets", "SequencesExt", "Relation"}
	return &Module{Name: "Graphs", Extends: extends, Operators: slices.Concat(pathOperators(directed), overriding(
		predicate("IsStronglyConnected", func(g value.Value) bool { return directed(g).isStronglyConnected() }),
	), []*Operator{
		constant("EmptyGraph", newGraph(value.EmptySet, value.EmptySet)),
		unary("Graphs", func(nodes value.Value) value.Value { return graphsOn(nodes, square(nodes)) }),
		predicate("IsDirectedGraph", isDirectedGraph),
		predicate("IsUndirectedGraph", isSymmetricGraph),
		unary("DirectedSubgraph", func(g value.Value) value.Value { return subgraphs(g, isDirectedGraph) }),
		unary("UndirectedSubgraph", func(g value.Value) value.Value { return subgraphs(g, isSymmetricGraph) }),
		unary("Transpose", func(g value.Value) value.Value {
			return newGraph(nodesOf(g), value.NewSet(mapped(value.Elements(edgesOf(g)), flipped)))
		}),
		binary("GraphUnion", func(g, h value.Value) value.Value {
			return newGraph(value.Union(nodesOf(g), nodesOf(h)), value.Union(edgesOf(g), edgesOf(h)))
		}),
		unary("ConnectionsIn", func(g value.Value) value.Value { return directed(g).closure(true) }),
		binaryPredicate("IsTreeWithRoot", isTree),
		ternary("IsBipartiteWithPartitions", func(g, u, v value.Value) value.Value { return value.NewBool(isBipartite(g, u, v)) }),
		predicate("HasCycle", func(g value.Value) bool { return directed(g).hasCycle() }),
		predicate("IsDag", func(g value.Value) bool { return isDirectedGraph(g) && !directed(g).hasCycle() }),
		binary("Successors", func(g, n value.Value) value.Value { return neighbours(g, set(n), tail) }),
		binary("Predecessors", func(g, n value.Value) value.Value { return neighbours(g, set(n), head) }),
		binary("AllSuccessors", func(g, s value.Value) value.Value { return neighbours(g, s, tail) }),
		binary("AllPredecessors", func(g, s value.Value) value.Value { return neighbours(g, s, head) }),
		binary("OutDegree", func(g, n value.Value) value.Value { return cardinality(neighbours(g, set(n), tail)) }),
		binary("InDegree", func(g, n value.Value) value.Value { return cardinality(neighbours(g, set(n), head)) }),
		binary("Descendants", func(g, n value.Value) value.Value { return directed(g).descendants(n) }),
		binary("Ancestors", func(g, n value.Value) value.Value { return directed(g).transposed().descendants(n) }),
		unary("Roots", func(g value.Value) value.Value { return value.Minus(nodesOf(g), neighbours(g, nodesOf(g), tail)) }),
		unary("Leaves", func(g value.Value) value.Value { return value.Minus(nodesOf(g), neighbours(g, nodesOf(g), head)) }),
	})}
}

// The index in an edge of the node that it leaves and of the one that it enters.
const (
	tail = 1
	head = 2
)

var graphShape = value.NewShape([]string{"node", "edge"})

func newGraph(nodes, edges value.Value) value.Value {
	return graphShape.New([]value.Value{nodes, edges})
}

func nodesOf(g value.Value) value.Value { return field(g, "node") }

func edgesOf(g value.Value) value.Value { return field(g, "edge") }

func hasGraphShape(g value.Value) bool { return value.Equal(g, newGraph(nodesOf(g), edgesOf(g))) }

func square(s value.Value) value.Value { return value.Product([]value.Value{s, s}) }

func flipped(edge value.Value) value.Value { return tuple(value.At(edge, head), value.At(edge, tail)) }

// graphsOn is every graph with those nodes and some of those edges.
func graphsOn(nodes, edges value.Value) value.Value {
	return value.RecordSet(graphShape, []value.Value{set(nodes), value.PowerSet(edges)})
}

func subgraphs(g value.Value, wellFormed func(value.Value) bool) value.Value {
	parts := []value.Value{value.PowerSet(nodesOf(g)), value.PowerSet(edgesOf(g))}
	return value.Filtered(value.RecordSet(graphShape, parts), wellFormed)
}

func directed(graph value.Value) *digraph {
	g := newDigraph(nodesOf(graph))
	for _, edge := range kept(value.Elements(edgesOf(graph)), isPair) {
		g.link(value.At(edge, tail), value.At(edge, head))
	}
	return g
}

func isPair(v value.Value) bool { return value.IsSequence(v) && value.Len(v) == 2 }

func isDirectedGraph(g value.Value) bool {
	return hasGraphShape(g) && value.SubsetEq(edgesOf(g), square(nodesOf(g)))
}

func isSymmetricGraph(g value.Value) bool {
	edges := edgesOf(g)
	return isDirectedGraph(g) && forAll(edges, func(edge value.Value) bool { return value.Has(edges, flipped(edge)) })
}

// neighbours is the nodes at the far end of the edges whose near end, tail or head, is in s.
func neighbours(g, s value.Value, near int) value.Value {
	var found []value.Value
	for _, edge := range kept(value.Elements(edgesOf(g)), isPair) {
		if value.Has(s, value.At(edge, near)) {
			found = append(found, value.At(edge, tail+head-near))
		}
	}
	return value.Intersect(value.NewSet(found), nodesOf(g))
}

// isTree wants the edges to point towards the root. If every node reaches it, one edge fewer than nodes
// leaves each node but the root exactly one.
func isTree(graph, root value.Value) bool {
	if !isDirectedGraph(graph) || !value.Has(nodesOf(graph), root) {
		return false
	}
	g := directed(graph)
	return value.Cardinality(edgesOf(graph)) == len(g.nodes)-1 && g.transposed().reachesAll(g.number[root.Hash()])
}

func isBipartite(g, u, v value.Value) bool {
	across := value.Product([]value.Value{u, v})
	return value.Cardinality(value.Intersect(u, v)) == 0 && value.SubsetEq(nodesOf(g), value.Union(u, v)) &&
		forAll(edgesOf(g), func(edge value.Value) bool { return value.Has(across, edge) || value.Has(across, flipped(edge)) })
}
