package liveness

import "github.com/tracecheck/tracecheck/checker/internal/lang/term"

// A product pairs the vertices of the graph with the states of a tableau that the behaviours to them can be in.
type product struct {
	*tableau
	formula *formula
	nodes   []node // in breadth-first order
	edges   []edge // in the order of the nodes that they leave

	byVertex [][]int32 // for each state of the tableau and each vertex's number, the node plus one
	settled  int32     // the first node that owes nothing, or none
	cycles   []component
	tarjan   tarjan
}

type node struct {
	vertex, owed int32
	via          int32 // the edge by which it was first reached, or none
}

type edge struct{ from, to, step, move int32 }

const none = -1

func (c *Checker) newProduct(f *formula, initial []*Vertex) *product {
	p := &product{tableau: c.tableau, formula: f, settled: none}
	var owed term.Set
	for _, conjunct := range f.split(and) {
		owed = owed.Union(term.Set{conjunct.id})
	}
	p.nodes, p.edges = make([]node, 0, len(c.vertices)), make([]edge, 0, c.stepCount)
	for _, v := range initial {
		p.enter(v, p.stateOf(owed), none)
	}
	for from := int32(0); int(from) < len(p.nodes); from++ {
		p.poll()
		n := p.nodes[from]
		v := p.vertexOf(from)
		for s := (step{v, stuttering}); int(s.index) < len(v.next); s.index++ {
			for m, beyond := p.movesOn(n.owed, s); m < beyond; m++ {
				p.edges = append(p.edges, edge{from, p.enter(s.to(), p.moves[m].to, int32(len(p.edges))), s.index, m})
			}
		}
	}
	return p
}

// enter returns the node of a vertex and a state of the tableau.
func (p *product) enter(v *Vertex, owed, via int32) int32 {
	p.meet(v)
	for int(owed) >= len(p.byVertex) {
		p.byVertex = append(p.byVertex, nil)
	}
	if more := int(v.number) + 1 - len(p.byVertex[owed]); more > 0 {
		p.byVertex[owed] = append(p.byVertex[owed], make([]int32, more)...)
	}
	known := &p.byVertex[owed][v.number]
	if *known == 0 {
		if p.settled == none && len(p.owed[owed].formulas) == 0 {
			p.settled = int32(len(p.nodes))
		}
		p.nodes = append(p.nodes, node{v.number, owed, via})
		*known = int32(len(p.nodes))
	}
	return *known - 1
}

func (p *product) vertexOf(node int32) *Vertex { return p.vertices[p.nodes[node].vertex-1] }

func (p *product) stepOf(edge int32) step {
	return step{p.vertexOf(p.edges[edge].from), p.edges[edge].step}
}

func (p *product) postponedBy(edge int32) term.Set { return p.moves[p.edges[edge].move].postponed }

// counterexample returns a behaviour that the tableau accepts and whose cycle satisfies a condition, or nil.
func (p *product) counterexample(accept *formula) *Counterexample {
	if accept.isTrue() && p.settled != none && !p.formula.isTrue() {
		return &Counterexample{Path: statesOf(append(p.prefix(p.settled), p.vertexOf(p.settled)))}
	}
	if p.cycles == nil {
		p.cycles = p.componentsOf(func(edge) bool { return true })
	}
	return p.fairLasso(p.cycles, accept)
}

func (p *product) componentsOf(wanted func(edge) bool) []component {
	edges := make([]int32, 0, len(p.edges))
	for i, e := range p.edges {
		if wanted(e) {
			edges = append(edges, int32(i))
		}
	}
	return p.components(edges)
}

// fairLasso returns a behaviour that ends in one of some components and satisfies a condition, or nil.
func (p *product) fairLasso(components []component, accept *formula) *Counterexample {
	j := &judge{product: p, found: make([]finding, len(p.byID))}
	if fair := j.firstFair(components, accept, nil); fair != nil {
		return p.lasso(fair, j.goals(accept))
	}
	return nil
}
