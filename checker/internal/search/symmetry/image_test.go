package symmetry

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func randomValue(random *rand.Rand, atoms []value.Value, depth int) value.Value {
	if depth == 0 {
		return atoms[random.IntN(len(atoms))]
	}
	parts := make([]value.Value, random.IntN(3))
	for i := range parts {
		parts[i] = randomValue(random, atoms, depth-1)
	}
	switch random.IntN(3) {
	case 0:
		return value.NewTuple(parts)
	case 1:
		return value.NewSet(parts)
	}
	return value.Tabulate(value.NewSet(parts), func(value.Value) value.Value { return randomValue(random, atoms, depth-1) })
}

// cycle returns the permutation that moves each atom to the next.
func cycle(atoms ...value.Value) value.Value {
	return value.NewFunction(atoms, append(slices.Clone(atoms[1:]), atoms[0]))
}

func TestOrbitsAreTheClassesOfRenamings(t *testing.T) {
	name := func(text string) value.Value { return value.NewModelValue(text) }
	a, b, c, d, e := name("a"), name("b"), name("c"), name("d"), name("e")
	for size, generators := range map[int][]value.Value{
		6:  {cycle(a, b), cycle(b, c)},
		12: {cycle(a, b), cycle(b, c), cycle(d, e)},
		24: {cycle(a, b), cycle(a, b, c, d)},
		60: {cycle(a, b, c), cycle(a, b, c, d, e)},
	} {
		group := Generate(generators)
		require.Len(t, group.permutations, size)
		random, atoms, orbits := rand.New(rand.NewPCG(5, 6)), []value.Value{a, b, c, d, e, value.NewInt(1)}, group.Orbits()
		classes := map[value.Hash]map[value.Hash]bool{}
		for range 18000 / size {
			state := eval.State{randomValue(random, atoms, 1), randomValue(random, atoms, 2)}
			key, class, moved := orbits.Key(state), map[value.Hash]bool{}, false
			for _, rename := range group.permutations {
				image := eval.State{value.Rename(state[0], rename), value.Rename(state[1], rename)}
				require.Equal(t, key, orbits.Key(image))
				class[value.HashAll(image)], moved = true, moved || !value.Same(image[1], state[1])
			}
			require.False(t, moved && orbits.IsFixed(state[1]))
			if known := classes[key]; known != nil {
				require.Equal(t, known, class)
			}
			classes[key] = class
		}
	}
}
