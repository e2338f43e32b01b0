package eval

import (
	"math/rand/v2"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// shuffles reports whether an action makes its choices in a random order, so that its first step is a random one.
func (m *Machine) shuffles() bool { return m.Worker != nil && m.Worker.Shuffles }

// disjunction runs the ways of an action.
func disjunction(ways []step) step {
	inOrder := junction(ways, true)
	return func(m *Machine) bool {
		if !m.shuffles() {
			return inOrder(m)
		}
		return anyAtRandom(m.Worker.Random, slices.Clone(ways), func(way step) bool { return way(m) })
	}
}

// draws is how many members of a large set are tried before all of it is listed.
const draws = 64

// findAtRandom is find in a random order. It may try a member twice.
func (m *Machine) findAtRandom(t *term.Term, set value.Value, body test) bool {
	random := m.Worker.Random
	try := func(member value.Value) bool {
		m.bind(t.Binds[0], member)
		found := body(m)
		m.at = t
		return found
	}
	if !value.Listable(set) || value.Cardinality(set) > draws {
		for range draws {
			if try(value.Draw(set, random.IntN)) {
				return true
			}
		}
	}
	return anyAtRandom(random, slices.Clone(value.Elements(set)), try)
}

// anyAtRandom shuffles items only as far as it needs to.
func anyAtRandom[T any](random *rand.Rand, items []T, holds func(T) bool) bool {
	for i := range items {
		j := i + random.IntN(len(items)-i)
		if items[i], items[j] = items[j], items[i]; holds(items[i]) {
			return true
		}
	}
	return false
}
