package stdlib

import (
	"fmt"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func graphVizModule() *Module {
	return &Module{Name: "GraphViz", Operators: overriding(operator("DotDiGraph", []int{0, 1, 1}, dotDigraph))}
}

// dotDigraph numbers the nodes in the order in which it meets them.
func dotDigraph(env Env, args []value.Value, ops []Callback) value.Value {
	graph, nodeLabel, edgeLabel, order := args[0], ops[0], ops[1], env.Order()
	numbers := map[value.Hash]int{}
	number := func(node value.Value) int {
		if numbers[node.Hash()] == 0 {
			next := len(numbers) + 1
			numbers[node.Hash()] = next
		}
		return numbers[node.Hash()]
	}
	var dot strings.Builder
	for _, node := range order.Sorted(nodesOf(graph)) {
		fmt.Fprintf(&dot, "%d[label=%s];", number(node), order.Format(nodeLabel(node)))
	}
	for _, edge := range order.Sorted(edgesOf(graph)) {
		from, to := number(value.At(edge, tail)), number(value.At(edge, head))
		fmt.Fprintf(&dot, "%d->%d[label=%s];", from, to, order.Format(edgeLabel(edge)))
	}
	return text("digraph MyGraph {" + dot.String() + "}")
}
