package fanin

// A Component has input and output ports. It is a [Graph], or comes from one of
// this package's functions. One value may be used for any number of nodes.
type Component interface {
	ports() (inputs, outputs []string)
}

// A Graph is a composite component, or a whole program. It does nothing itself:
// its ports only hand messages on.
type Graph struct {
	Inputs, Outputs []string
	// Nodes names the components inside. A name has no "." or "/".
	Nodes       map[string]Component
	Connections []Connection
}

// A Connection carries messages between two ports of a graph. "node.port" is a
// port of one of its nodes, and a bare "port" is the graph's own.
//
// Any port may be in many connections. Every input must be in one; what is sent
// on an output that is in none is dropped.
type Connection struct {
	From, To string
}

func (g *Graph) ports() (inputs, outputs []string) { return g.Inputs, g.Outputs }
