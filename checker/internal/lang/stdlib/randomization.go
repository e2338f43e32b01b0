package stdlib

import (
	"math"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func randomizationModule() *Module {
	return &Module{Name: "Randomization", Operators: append(overriding(
		operator("RandomSubset", plain(2), randomSubset).with(Acting),
		operator("RandomSetOfSubsets", plain(3), randomSetOfSubsets).with(Acting)),
		operator("TestRandomSetOfSubsets", plain(3), func(env Env, args []value.Value, _ []Callback) value.Value {
			const trials = 5
			return value.Tabulate(value.Interval(1, trials), func(value.Value) value.Value {
				return cardinality(randomSetOfSubsets(env, args, nil))
			})
		}).with(Acting),
	)}
}

// randomSubset gives the whole set if it has no more than k members.
func randomSubset(env Env, args []value.Value, _ []Callback) value.Value {
	k, s, below := int(asNatural(args[0])), args[1], randomBelow(env)
	if value.Listable(s) {
		members := slices.Clone(value.Elements(s))
		k = min(k, len(members))
		for i := range k {
			j := i + below(len(members)-i)
			members[i], members[j] = members[j], members[i]
		}
		return value.NewSet(members[:k])
	}
	// The set has more than maxBuilt members, so there are k to be found.
	checkSize("the result of RandomSubset", float64(k))
	drawn := value.EmptySet
	for value.Cardinality(drawn) < k {
		drawn = value.Add(drawn, value.Draw(s, below))
	}
	return drawn
}

// randomSetOfSubsets draws k subsets, with n members on average; some may be the same.
func randomSetOfSubsets(env Env, args []value.Value, _ []Callback) value.Value {
	k, n, members := asNatural(args[0]), int(asNatural(args[1])), value.Elements(args[2])
	if n > len(members) || float64(k) > math.Exp2(float64(len(members))) {
		value.Fail("RandomSetOfSubsets: a set of %d members has no %d subsets of %d on average", len(members), k, n)
	}
	checkSize("the result of RandomSetOfSubsets", float64(k))
	subsets := make([]value.Value, k)
	for i := range subsets {
		subsets[i] = value.NewSet(kept(members, func(value.Value) bool { return randomBelow(env)(len(members)) < n }))
	}
	return value.NewSet(subsets)
}
