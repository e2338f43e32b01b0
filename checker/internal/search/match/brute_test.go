package match

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A graph is the states of a random spec, found as they are needed. It is made from the labelled
// twin with no shortcut and no event to guide it, and so shares no code with the search.
type graph struct {
	t        *testing.T
	model    *model.Model
	machine  *eval.Machine
	next     *eval.Action
	initial  []*vertex
	vertices map[value.Hash]*vertex
}

type vertex struct {
	state eval.State // with an empty call
	safe  bool
	edges []edge // nil until they are asked for
}

type edge struct {
	action string
	args   []value.Value
	to     *vertex
	safe   bool
}

func newGraph(t *testing.T, spec randomSpec) *graph {
	m := build(t, spec.labelled, spec.config, eval.AllShortcuts)
	g := &graph{t: t, model: m, machine: m.Program.NewMachine(nil), next: eval.NewAction(m.Next), vertices: map[value.Hash]*vertex{}}
	for _, state := range g.steps(eval.NewAction(m.Init), nil) {
		g.initial = append(g.initial, g.vertex(state))
	}
	return g
}

func (g *graph) steps(action *eval.Action, from eval.State) (all []eval.State) {
	require.NoError(g.t, g.machine.Steps(action, from, func(next eval.State) bool {
		all = append(all, slices.Clone(next))
		return false
	}))
	return all
}

func (g *graph) vertex(state eval.State) *vertex {
	state[len(variables)] = value.EmptyTuple
	key := value.HashAll(state)
	if g.vertices[key] == nil {
		g.vertices[key] = &vertex{state: state, safe: g.keeps(func(c model.Check) *eval.Expression { return c.State }, state, nil)}
	}
	return g.vertices[key]
}

func (g *graph) keeps(part func(model.Check) *eval.Expression, state, next eval.State) bool {
	if len(g.model.Properties) == 0 || part(g.model.Properties[0]) == nil {
		return true
	}
	holds, err := g.machine.Holds(part(g.model.Properties[0]), state, next)
	require.NoError(g.t, err)
	return holds
}

func (g *graph) edges(from *vertex) []edge {
	if from.edges == nil {
		from.edges = []edge{}
		for _, next := range g.steps(g.next, from.state) {
			call := value.Items(next[len(variables)])
			to := g.vertex(next)
			safe := to.safe && g.keeps(func(c model.Check) *eval.Expression { return c.Step }, from.state, next)
			from.edges = append(from.edges, edge{value.AsString(call[0]), call[1:], to, safe})
		}
	}
	return from.edges
}

func (e edge) fits(step *trace.Step, names []trace.Action) bool {
	if step.Ways != nil {
		return slices.ContainsFunc(step.Ways, func(way *trace.Step) bool { return !way.Unchanged && e.fits(way, names) })
	}
	if step.Action >= 0 && names[step.Action].Name != e.action {
		return false
	}
	for i, arg := range step.Args {
		if !arg.Match(e.args[i]) {
			return false
		}
	}
	return step.Matches(e.to.state)
}

// ends lists where an event may lead, by way of up to so many of its via steps.
func (g *graph) ends(from *vertex, event *trace.Step, maxVia int, names []trace.Action) (ends []*vertex) {
	if event.Before != nil && !event.Before.Matches(from.state) {
		return nil
	}
	origins := []*vertex{from}
	for i := 0; i < maxVia && event.Via != nil; i++ {
		for _, at := range origins {
			for _, e := range g.edges(at) {
				if e.safe && !slices.Contains(origins, e.to) && slices.ContainsFunc(event.Via, func(via *trace.Step) bool { return e.fits(via, names) }) {
					origins = append(origins, e.to)
				}
			}
		}
	}
	for _, at := range origins {
		if slices.ContainsFunc(event.Alternatives(), func(way *trace.Step) bool { return way.Action < 0 }) && event.Matches(at.state) {
			ends = append(ends, at)
		}
		for _, e := range g.edges(at) {
			if e.safe && e.fits(event, names) {
				ends = append(ends, e.to)
			}
		}
	}
	return ends
}

// maxPlaces bounds the work of the brute force on one run.
const maxPlaces = 400

// mostMatched tries every order, every hidden step and every outcome. It gives up if they are too many.
func (g *graph) mostMatched(run randomRun, logs [][]*trace.Event, names []trace.Action) (events int, finished bool) {
	type place struct {
		cut clock
		at  *vertex
	}
	places := map[place]bool{}
	for _, at := range g.initial {
		if at.safe {
			places[place{at: at}] = true
		}
	}
	for ; ; events++ {
		for range run.maxHidden {
			var more []place
			for p := range places {
				for _, e := range g.edges(p.at) {
					if e.safe && slices.Contains(run.hidden, e.action) {
						more = append(more, place{p.cut, e.to})
					}
				}
			}
			for _, p := range more {
				places[p] = true
			}
			if len(places) > maxPlaces {
				return 0, false
			}
		}
		further := map[place]bool{}
		for p := range places {
			for l, log := range logs {
				cut, i := p.cut, p.cut[l]
				if cut[l]++; i == len(log) || !run.clocks[l][i].within(cut) {
					continue
				}
				for _, end := range g.ends(p.at, log[i].Step, run.maxHidden, names) {
					further[place{cut, end}] = true
				}
			}
		}
		if places = further; len(places) == 0 || len(places) > maxPlaces {
			return events, len(places) == 0
		}
	}
}
