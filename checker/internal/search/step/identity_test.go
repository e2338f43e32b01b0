package step_test

import (
	"math/rand/v2"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

func TestAViewOfVariablesCountsAsThatOfTheLeastState(t *testing.T) {
	loader := resolve.NewLoader(resolve.Folder{FS: fstest.MapFS{"Main.tla": {Data: []byte(`---- MODULE Main ----
EXTENDS TLC
CONSTANT Key
VARIABLES first, second, third
Init == first = 0 /\ second = 0 /\ third = 0
Next == UNCHANGED <<first, second, third>>
Alike == Permutations(Key)
Early == <<second, first>>
Outer == <<third, first>>
Late == <<second, third>>
====`)}}})
	module, err := loader.Load("Main")
	require.NoError(t, err)
	keys := value.NewSet([]value.Value{value.NewModelValue("a"), value.NewModelValue("b"), value.NewModelValue("c")})
	subsets, random := value.Elements(value.PowerSet(keys)), rand.New(rand.NewPCG(1, 2))
	for _, view := range []string{"Early", "Outer", "Late"} {
		config, err := syntax.ParseConfig("Main.cfg", []byte("CONSTANT Key = {a, b, c} INIT Init NEXT Next SYMMETRY Alike VIEW "+view))
		require.NoError(t, err)
		m, err := model.New(model.Source{Loader: loader, Module: module, Config: config, Host: &stdlib.Host{}, Exploring: true})
		require.NoError(t, err)
		steps := step.New(m, nil)
		group, err := steps.SymmetryGroup()
		require.NoError(t, err)
		fast := steps.Identity(group)
		steps.Plain = true
		plain := steps.Identity(group)

		pairs, fastKeys, plainKeys := map[[2]value.Hash]bool{}, map[value.Hash]bool{}, map[value.Hash]bool{}
		for range 2000 {
			state := eval.State{subsets[random.IntN(8)], subsets[random.IntN(8)], subsets[random.IntN(8)]}
			a, err := fast.Key(state, 1)
			require.NoError(t, err)
			b, err := plain.Key(state, 1)
			require.NoError(t, err)
			pairs[[2]value.Hash{a, b}], fastKeys[a], plainKeys[b] = true, true, true
		}
		require.Len(t, fastKeys, len(pairs), view)
		require.Len(t, plainKeys, len(pairs), view)
	}
}
