package generate

import (
	"context"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A vertex is a state of the model.
type vertex struct {
	first *Step // the end of a shortest way to it
	hash  value.Hash
	edges []edge
	taken int // the edges before this index are in some test
}

type edge struct {
	step *Step
	to   *vertex // nil if the VIEW takes the state for another, from which the test then cannot go on
}

type graph struct {
	space
	vertices []*vertex // by rising level
}

// Steps looks for tests that take every step within the model's bounds. A program need not treat alike what the spec
// does, so the SYMMETRY is ignored. If the search is Stopped, there are no tests.
func Steps(ctx context.Context, m *model.Model, o Options) (*Result, error) {
	g := &graph{}
	if err := g.init(m, o, false); err != nil {
		return nil, err
	}
	if err := g.searching(ctx, g.build); err != nil {
		return nil, err
	}
	if g.States = len(g.vertices); g.Stopped == nil {
		g.cover()
	}
	return &g.Result, nil
}

func (g *graph) build() error {
	byKey := map[value.Hash]*vertex{}
	for i, from := 0, new(vertex); ; i, from = i+1, g.vertices[i] {
		moves, err := g.moves(from.first)
		if err != nil {
			return err
		}
		for _, m := range moves {
			if err := g.link(from, m, byKey); err != nil {
				return err
			}
		}
		if len(g.vertices) > g.maxStates {
			return ErrOutOfStates
		} else if i == len(g.vertices) {
			return nil
		}
	}
}

func (g *graph) link(from *vertex, m move, byKey map[value.Hash]*vertex) error {
	if m.outside || m.repeat {
		return nil
	}
	key, err := g.key(m)
	if err != nil {
		return err
	}
	if safe, err := g.isSafe(m.Step); !safe {
		return err
	}
	to := byKey[key]
	if to == nil {
		to = &vertex{first: m.Step, hash: m.hash}
		byKey[key], g.vertices = to, append(g.vertices, to)
	}
	if to.hash == m.hash {
		m.State = to.first.State // one copy is enough
	} else {
		to = nil
	}
	from.edges = append(from.edges, edge{m.Step, to})
	return nil
}

// cover starts each test with a shortest way to an edge that is still due, and then follows such edges while it can.
func (g *graph) cover() {
	reached := make([]bool, len(g.model.Branches()))
	for _, start := range g.vertices {
		for g.Steps += len(start.edges); start.taken < len(start.edges); {
			test := Test{Steps: start.first.path()}
			for at, limit := start, len(test.Steps)+maxLength; at != nil && len(test.Steps) < limit; {
				e := at.edges[at.taken]
				at.taken++
				var detour []*Step
				detour, at = nearestDue(e.to)
				test.Steps = append(append(test.Steps, e.step), detour...)
				if len(test.Steps) >= limit {
					test.Steps = test.Steps[:len(test.Steps)-len(detour)]
					break
				}
			}
			for _, taken := range test.Steps {
				for _, branch := range taken.Branches {
					if !reached[branch] {
						reached[branch], test.Reaches = true, append(test.Reaches, branch)
					}
				}
			}
			g.Tests = append(g.Tests, test)
		}
	}
	for branch := range reached {
		if !reached[branch] {
			g.Missed = append(g.Missed, branch)
		}
	}
}

// nearestDue returns a vertex nearby with an edge that is in no test yet, and the steps that lead there.
func nearestDue(from *vertex) (steps []*Step, found *vertex) {
	type visit struct {
		edge
		before int
	}
	queue, seen := []visit{{edge{nil, from}, 0}}, map[*vertex]bool{nil: true, from: true}
	for i := 0; from != nil && i < min(len(queue), nearby); i++ {
		at := queue[i].to
		if at.taken < len(at.edges) {
			for ; i > 0; i = queue[i].before {
				steps = append(steps, queue[i].step)
			}
			slices.Reverse(steps)
			return steps, at
		}
		for _, e := range at.edges {
			if len(queue) < nearby && !seen[e.to] {
				seen[e.to], queue = true, append(queue, visit{e, i})
			}
		}
	}
	return nil, nil
}
