package symmetry

import (
	"math/rand/v2"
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

func TestHashesOfImagesGiveTheSameClassesAsRenaming(t *testing.T) {
	a, b, c := value.NewModelValue("a"), value.NewModelValue("b"), value.NewModelValue("c")
	group := Generate([]value.Value{
		value.NewFunction([]value.Value{a, b}, []value.Value{b, a}), value.NewFunction([]value.Value{b, c}, []value.Value{c, b}),
	})
	require.Len(t, group, 6)
	random, atoms, hashes := rand.New(rand.NewPCG(5, 6)), []value.Value{a, b, c, value.NewInt(1)}, group.LeastHashes()
	classes := map[[2]value.Hash]map[value.Hash]bool{}
	for range 5000 {
		state := eval.State{randomValue(random, atoms, 1), randomValue(random, atoms, 2)}
		key, class := [2]value.Hash(hashes(state)), map[value.Hash]bool{}
		for _, rename := range group {
			image := eval.State{value.Rename(state[0], rename), value.Rename(state[1], rename)}
			require.Equal(t, key, [2]value.Hash(hashes(image)))
			class[value.HashAll(image)] = true
		}
		if known := classes[key]; known != nil {
			require.Equal(t, known, class)
		}
		classes[key] = class
	}
}
