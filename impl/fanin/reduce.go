package fanin

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A node is one use of a primitive component. Its name is its path through the
// composites around it, as in "each/body/print".
type node struct {
	name string
	*primitive
}

// A port belongs to a node or a composite. An input and an output may share a name.
type port struct {
	owner, name string
	input       bool
}

func (p port) String() string {
	if p.owner == "" {
		return p.name
	}
	return p.owner + "." + p.name
}

// A wire leads straight from a node's output to a node's input.
type wire struct{ from, to port }

type reducer struct {
	nodes   []node
	relays  []port          // the ports of composites
	next    map[port][]port // the connections as they were written
	reaches map[port][]port // the nodes' inputs that a port leads to, once known
}

// Compile checks a graph and reduces it: composites vanish, and connections that
// passed through them become direct ones. An unknown port, an unconnected input,
// a cycle of composites, and two ways from one output to one input are errors.
func Compile(g *Graph) (*Program, error) {
	if g == nil {
		return nil, errors.New("the graph is nil")
	}
	if len(g.Inputs) > 0 {
		return nil, fmt.Errorf("input %s is not connected: a whole program can have no inputs", g.Inputs[0])
	}
	r := &reducer{next: map[port][]port{}, reaches: map[port][]port{}}
	if err := r.add("", g, nil); err != nil {
		return nil, err
	}
	for _, n := range r.nodes {
		for _, name := range n.inputs {
			in := port{n.name, name, true}
			r.reaches[in] = []port{in}
		}
	}
	// A cycle is an error even if no message can get into it.
	for _, relay := range r.relays {
		if _, err := r.follow(relay, nil); err != nil {
			return nil, err
		}
	}
	return r.program()
}

func (r *reducer) program() (*Program, error) {
	if len(r.nodes) == 0 {
		return nil, errors.New("the graph has no component that does anything")
	}
	p := &Program{nodes: r.nodes}
	fed := map[port]bool{}
	for _, n := range r.nodes {
		for _, name := range n.outputs {
			from := port{n.name, name, false}
			inputs, err := r.follow(from, nil)
			if err != nil {
				return nil, err
			}
			for _, to := range inputs {
				p.wires = append(p.wires, wire{from, to})
				fed[to] = true
			}
		}
	}
	for _, n := range r.nodes {
		for _, name := range n.inputs {
			if in := (port{n.name, name, true}); !fed[in] {
				return nil, fmt.Errorf("input %s is connected only to ports of composites that nothing feeds", in)
			}
		}
	}
	return p, nil
}

// add takes in the component at path, which lies inside the graphs of around.
func (r *reducer) add(path string, c Component, around []*Graph) error {
	g, isGraph := c.(*Graph)
	leaf, isLeaf := c.(*primitive)
	switch {
	case isLeaf && leaf.body != nil:
		r.nodes = append(r.nodes, node{path, leaf})
		return checkPorts(path, c)
	case !isGraph || g == nil:
		return fmt.Errorf("node %s has no component", path)
	case slices.Contains(around, g):
		return fmt.Errorf("cycle of composites: %s is a graph that contains itself", path)
	}
	if err := checkPorts(path, g); err != nil {
		return err
	}
	for _, name := range g.Inputs {
		r.relays = append(r.relays, port{path, name, true})
	}
	for _, name := range g.Outputs {
		r.relays = append(r.relays, port{path, name, false})
	}
	for _, name := range slices.Sorted(maps.Keys(g.Nodes)) {
		if !isName(name) {
			return fmt.Errorf("%s has a node named %q; %s", describe(path), name, nameRule)
		}
		if err := r.add(child(path, name), g.Nodes[name], append(around, g)); err != nil {
			return err
		}
	}
	return r.connect(path, g)
}

func (r *reducer) connect(path string, g *Graph) error {
	connected := map[port]bool{}
	for _, c := range g.Connections {
		from, fromErr := g.find(path, c.From, false)
		to, toErr := g.find(path, c.To, true)
		if err := errors.Join(fromErr, toErr); err != nil {
			return fmt.Errorf("connection %s -> %s in %s: %w", c.From, c.To, describe(path), err)
		}
		r.next[from] = append(r.next[from], to)
		connected[to] = true
	}
	for _, name := range slices.Sorted(maps.Keys(g.Nodes)) {
		inputs, _ := g.Nodes[name].ports()
		for _, input := range inputs {
			if in := (port{child(path, name), input, true}); !connected[in] {
				return fmt.Errorf("input %s is not connected", in)
			}
		}
	}
	return nil
}

// find resolves one end of a connection in the graph at path.
func (g *Graph) find(path, end string, receiving bool) (port, error) {
	// Seen from inside, a graph's own inputs send and its outputs receive.
	owner, p := Component(g), port{path, end, !receiving}
	if nodeName, portName, ofNode := strings.Cut(end, "."); ofNode {
		owner, p = g.Nodes[nodeName], port{child(path, nodeName), portName, receiving}
		if owner == nil {
			return p, fmt.Errorf("unknown node %q; the nodes are %q", nodeName, slices.Sorted(maps.Keys(g.Nodes)))
		}
	}
	inputs, outputs := owner.ports()
	side, known := "output", outputs
	if p.input {
		side, known = "input", inputs
	}
	if !slices.Contains(known, p.name) {
		return p, fmt.Errorf("unknown port %q; the %ss of %s are %q", p.name, side, describe(p.owner), known)
	}
	return p, nil
}

// follow returns the nodes' inputs that p leads to. It came to p by way of trail.
func (r *reducer) follow(p port, trail []port) ([]port, error) {
	if inputs, known := r.reaches[p]; known {
		return inputs, nil
	}
	if start := slices.Index(trail, p); start >= 0 {
		var cycle strings.Builder
		for _, step := range trail[start:] {
			fmt.Fprintf(&cycle, "%s -> ", step)
		}
		return nil, fmt.Errorf("cycle of composites, with no component in it: %s%s", &cycle, p)
	}
	var inputs []port
	seen := map[port]bool{}
	for _, next := range r.next[p] {
		further, err := r.follow(next, append(trail, p))
		if err != nil {
			return nil, err
		}
		for _, in := range further {
			if seen[in] {
				return nil, fmt.Errorf("%s is connected to %s twice", p, in)
			}
			seen[in] = true
		}
		inputs = append(inputs, further...)
	}
	r.reaches[p] = inputs
	return inputs, nil
}

const nameRule = `a name is not empty and has no "." or "/"`

func isName(name string) bool { return name != "" && !strings.ContainsAny(name, "./") }

func checkPorts(path string, c Component) error {
	inputs, outputs := c.ports()
	for _, names := range [][]string{inputs, outputs} {
		for i, name := range names {
			if !isName(name) {
				return fmt.Errorf("%s has a port named %q; %s", describe(path), name, nameRule)
			}
			if slices.Contains(names[:i], name) {
				return fmt.Errorf("%s has two ports named %q", describe(path), name)
			}
		}
	}
	return nil
}

func child(path, name string) string {
	if path == "" {
		return name
	}
	return path + "/" + name
}

func describe(path string) string {
	if path == "" {
		return "the program"
	}
	return path
}
