package liveness

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
	"github.com/tracecheck/tracecheck/checker/internal/lang/temporal/temporaltest"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

var modelCount = flag.Int("models", 400, "how many random models are held to the definitions of their formulas")

func newChecker(t *testing.T, body string) *Checker {
	loader := resolve.NewLoader(resolve.Folder{FS: fstest.MapFS{"M.tla": {Data: []byte("---- MODULE M ----\n" + body + "\n====")}}})
	module, err := loader.Load("M")
	require.NoError(t, err, body)
	config, err := syntax.ParseConfig("M.cfg", []byte("SPECIFICATION Spec PROPERTY P"))
	require.NoError(t, err)
	m, err := model.New(model.Source{Loader: loader, Module: module, Config: config, Host: &stdlib.Host{}})
	require.NoError(t, err, body)
	c, fault := New(m, new(atomic.Bool), func(*term.Term) Scrutiny { return Whole })
	require.Nil(t, fault, body)
	require.Empty(t, c.Unsupported, body)
	return c
}

type state = temporaltest.State

func successors(spec temporaltest.Spec, from state) (next []state) {
	for _, action := range spec {
		for _, to := range action.From(from) {
			if !slices.Contains(next, to) {
				next = append(next, to)
			}
		}
	}
	return next
}

// shortestLasso tries every lasso of up to so many states, and returns the length of one that f allows, or 0.
func shortestLasso(spec temporaltest.Spec, f temporaltest.Formula, most int) int {
	for paths := [][]state{{{}}}; len(paths) > 0 && len(paths[0]) <= most; paths = paths[1:] {
		path := paths[0]
		next := successors(spec, path[len(path)-1])
		for loop, s := range path {
			if (loop == len(path)-1 || slices.Contains(next, s)) && f.Allows(temporaltest.Behaviour{States: path, Loop: loop}) {
				return len(path)
			}
		}
		for _, s := range next {
			paths = append(paths, append(slices.Clip(path), s))
		}
	}
	return 0
}

// checkAsItGrows checks the graph when it has a few states, as a search may, and then when it is whole.
func checkAsItGrows(t *testing.T, c *Checker, spec temporaltest.Spec, earlyAt int) *Counterexample {
	vertices, queue := map[state]*Vertex{}, []state{}
	vertex := func(s state, parent *Vertex) *Vertex {
		if vertices[s] == nil {
			vertices[s], queue = NewVertex(eval.State{value.Int(s[0]), value.Int(s[1])}, parent), append(queue, s)
		}
		return vertices[s]
	}
	initial := []*Vertex{vertex(state{}, nil)}
	for i := 0; ; i++ {
		if i == earlyAt || i == len(queue) {
			found, fault := c.Check(initial)
			require.Nil(t, fault)
			if found != nil || i == len(queue) {
				return found
			}
		}
		for _, next := range successors(spec, queue[i]) {
			vertices[queue[i]].Link(vertex(next, vertices[queue[i]]))
		}
	}
}

// A counterexample must be one by the definitions. If none is found, no short lasso may be one.
func TestAgreesWithTheDefinitions(t *testing.T) {
	seen, excess := map[string]int{}, 0
	for seed := range *modelCount {
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		spec := temporaltest.NewSpec(r)
		fair := spec.Fairness(r)
		for range r.IntN(4) {
			fair = fair.And(spec.Fairness(r))
		}
		if r.IntN(3) == 0 {
			fair = fair.And(spec.Fairness(r).Or(spec.Formula(r, 2)))
		}
		// Fairness of its own keeps the property from being split into safety, which this package does not check.
		property := spec.Formula(r, 1+r.IntN(4)).Or(spec.Fairness(r).Not())
		body := fmt.Sprintf("%sSpec == Safe /\\ (%s)\nP == %s", spec, fair.Text, property.Text)
		about, bad := fmt.Sprint("seed ", seed, "\n", body), fair.And(property.Not())
		found, shortest := checkAsItGrows(t, newChecker(t, body), spec, r.IntN(8)), shortestLasso(spec, bad, 7)
		if found == nil {
			seen["none"]++
			require.Zero(t, shortest, about)
			continue
		}
		b := temporaltest.Behaviour{Loop: found.Loop - 1}
		for _, s := range found.Path {
			b.States = append(b.States, state{int(s[0].(value.Int)), int(s[1].(value.Int))})
		}
		steps := b.States
		if seen[fmt.Sprint("stutters: ", found.Stutters)]++; found.Stutters {
			b.Loop = len(b.States) - 1
		} else {
			steps = append(slices.Clip(steps), steps[b.Loop])
		}
		require.Equal(t, state{}, steps[0], about)
		for i := range len(steps) - 1 {
			require.Contains(t, successors(spec, steps[i]), steps[i+1], about)
		}
		require.True(t, bad.Allows(b), "%s\n%v", about, b)
		if shortest > 0 {
			excess += len(b.States) - shortest
		}
	}
	t.Log(seen, excess)
	require.Greater(t, min(seen["none"], seen["stutters: true"], seen["stutters: false"]), *modelCount/25)
	require.Less(t, excess, *modelCount/2, "the states by which the lassos are longer than need be")
}
