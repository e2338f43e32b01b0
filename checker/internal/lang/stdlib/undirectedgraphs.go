package stdlib

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func undirectedGraphsModule() *Module {
	return &Module{Name: "UndirectedGraphs", Operators: slices.Concat(pathOperators(undirected), overriding(
		unary("ConnectedComponents", components),
	), []*Operator{
		predicate("IsUndirectedGraph", isUndirectedGraph),
		predicate("IsLoopFreeUndirectedGraph", func(g value.Value) bool {
			return isUndirectedGraph(g) && forAll(edgesOf(g), func(edge value.Value) bool { return value.Cardinality(edge) == 2 })
		}),
		unary("UndirectedSubgraph", func(g value.Value) value.Value { return subgraphs(g, isUndirectedGraph) }),
		predicate("IsStronglyConnected", func(g value.Value) bool { return value.Cardinality(components(g)) == 1 }),
		unary("UndirectedGraphs", func(nodes value.Value) value.Value {
			return graphsOn(nodes, value.Union(kSubsets(1, nodes), kSubsets(2, nodes)))
		}),
	})}
}

// isUndirectedEdge is true of a set of two ends, or of one for a loop.
func isUndirectedEdge(edge value.Value) bool {
	return edge.Kind() == value.SetKind && (value.Cardinality(edge) == 1 || value.Cardinality(edge) == 2)
}

func isUndirectedGraph(g value.Value) bool {
	nodes := nodesOf(g)
	return hasGraphShape(g) &&
		forAll(edgesOf(g), func(edge value.Value) bool { return isUndirectedEdge(edge) && value.SubsetEq(edge, nodes) })
}

func undirected(graph value.Value) *digraph {
	g := newDigraph(nodesOf(graph))
	for _, edge := range kept(value.Elements(edgesOf(graph)), isUndirectedEdge) {
		ends := value.Elements(edge)
		g.link(ends[0], ends[len(ends)-1])
		g.link(ends[len(ends)-1], ends[0])
	}
	return g
}

func components(graph value.Value) value.Value {
	g := undirected(graph)
	placed := make([]bool, len(g.nodes))
	var all []value.Value
	for i := range g.nodes {
		if !placed[i] {
			placed[i] = true
			all = append(all, value.NewSet(g.nodesAt(append(g.spread(i, placed), i))))
		}
	}
	return value.NewSet(all)
}
