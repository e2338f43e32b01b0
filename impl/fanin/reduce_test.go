package fanin

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type nodes = map[string]Component

// graph reads ends in pairs, each a connection.
func graph(n nodes, ends ...string) *Graph {
	g := &Graph{Nodes: n}
	for i := 0; i < len(ends); i += 2 {
		g.Connections = append(g.Connections, Connection{ends[i], ends[i+1]})
	}
	return g
}

// composite is a graph with the ports "in" and "out".
func composite(n nodes, ends ...string) *Graph {
	g := graph(n, ends...)
	g.Inputs, g.Outputs = []string{"in"}, []string{"out"}
	return g
}

func compile(t testing.TB, g *Graph) *Program {
	t.Helper()
	p, err := Compile(g)
	require.NoError(t, err)
	return p
}

func TestCompileMakesConnectionsDirect(t *testing.T) {
	straight := composite(nil, "in", "out")
	both := composite(nodes{"stage": Pass(), "bypass": straight},
		"in", "stage.in", "stage.out", "out", "in", "bypass.in", "bypass.out", "out")
	p := compile(t, graph(nodes{"a": Emit(), "b": Emit(), "both": both, "again": straight, "print": Println()},
		"a.out", "both.in", "b.out", "both.in", "both.out", "again.in", "again.out", "print.in"))

	var names, wires []string
	for _, n := range p.nodes {
		names = append(names, n.name)
	}
	for _, w := range p.wires {
		wires = append(wires, fmt.Sprint(w.from, " -> ", w.to))
	}
	assert.Equal(t, []string{"a", "b", "both/stage", "print"}, names)
	assert.ElementsMatch(t, []string{
		"a.out -> both/stage.in", "b.out -> both/stage.in",
		"a.out -> print.in", "b.out -> print.in", "both/stage.out -> print.in",
	}, wires)
}

func TestCompileErrors(t *testing.T) {
	straight := composite(nil, "in", "out")
	outer := graph(nodes{})
	outer.Nodes["inner"] = graph(nodes{"outer": outer})
	pair := nodes{"a": Emit(), "b": Pass()}

	for want, g := range map[string]*Graph{
		"the graph is nil": nil,
		"the graph has no component that does anything":                 {},
		"input in is not connected: a whole program can have no inputs": straight,

		`connection a.item -> b.in in the program: unknown port "item"; the outputs of a are ["out"]`:    graph(pair, "a.item", "b.in"),
		`connection a.out -> b.out in the program: unknown port "out"; the inputs of b are ["in"]`:       graph(pair, "a.out", "b.out"),
		`connection a.out -> c.in in the program: unknown node "c"; the nodes are ["a" "b"]`:             graph(pair, "a.out", "c.in"),
		`connection a -> b.in in the program: unknown port "a"; the inputs of the program are []`:        graph(pair, "a", "b.in"),
		`connection body.out -> items.next in f: unknown port "out"; the outputs of f/body are ["item"]`: graph(nodes{"f": For(Iterate())}),

		"input b.in is not connected":   graph(pair),
		"input c.in is not connected":   graph(nodes{"c": straight}),
		"input c/b.in is not connected": graph(nodes{"c": graph(pair)}),
		"input b.in is connected only to ports of composites that nothing feeds": graph(
			nodes{"a": Emit(), "b": Pass(), "c": composite(nil)}, "a.out", "c.in", "c.out", "b.in"),

		"cycle of composites: inner/outer is a graph that contains itself": outer,
		"cycle of composites, with no component in it: c.in -> c.out -> d.in -> d.out -> c.in": graph(
			nodes{"a": Emit(), "c": straight, "d": straight}, "c.out", "d.in", "d.out", "c.in"),

		"a.out is connected to b.in twice": graph(
			nodes{"a": Emit(), "b": Pass(), "c": straight}, "a.out", "b.in", "a.out", "c.in", "c.out", "b.in"),

		"node a has no component":      graph(nodes{"a": nil}),
		"node b has no component":      graph(nodes{"b": (*Graph)(nil)}),
		"node c has no component":      graph(nodes{"c": Func(nil, nil, nil)}),
		"node f/body has no component": graph(nodes{"f": For(nil)}),

		`the program has a node named "a/b"; ` + nameRule: graph(nodes{"a/b": Emit()}),
		`c has a port named ""; ` + nameRule:              graph(nodes{"c": &Graph{Outputs: []string{""}}}),
		`c has two ports named "x"`:                       graph(nodes{"c": &Graph{Inputs: []string{"x", "x"}}}),
	} {
		_, err := Compile(g)
		assert.EqualError(t, err, want)
	}
}
