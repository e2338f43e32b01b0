package step

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

var scalarSamples = []value.Value{
	value.NewInt(0), value.NewInt(1), value.NewInt(2), value.NewInt(3), value.NewInt(-1), value.NewString("a"), value.NewString("b"),
}

// maxSamples bounds the members that are tried of one set.
const maxSamples = 8

// samples returns a few small members of a set that is too large to list; none if it finds none.
func samples(set value.Value) (members []value.Value) {
	_ = value.Try(func() {
		for _, v := range candidates(set) {
			if len(members) < maxSamples && value.Has(set, v) && !slices.ContainsFunc(members, func(w value.Value) bool { return value.Same(v, w) }) {
				members = append(members, v)
			}
		}
	})
	return members
}

func candidates(set value.Value) (all []value.Value) {
	if lo, hi, ok := value.Bounds(set); ok {
		return []value.Value{value.NewInt(lo), value.NewInt(hi), value.NewInt(min(lo+1, hi))}
	}
	switch outline := value.OutlineOf(set); {
	case outline.Among != nil:
		for _, part := range outline.Among {
			all = append(all, samples(part)...)
		}
	case outline.Parts != nil:
		all = []value.Value{value.EmptySet, value.EmptyTuple}
		for _, part := range samples(outline.Parts) {
			all = append(all, value.NewSet([]value.Value{part}), value.NewTuple([]value.Value{part}))
		}
	case outline.Domain != nil:
		return functionSamples(outline)
	case value.Listable(set):
		return value.Elements(set)
	default:
		return scalarSamples
	}
	return all
}

// functionSamples gives each key its first sample, then each its second, and so on.
func functionSamples(outline value.Outline) (all []value.Value) {
	keys := value.Elements(outline.Domain)
	ranges := make([][]value.Value, len(keys))
	for i := range keys {
		if ranges[i] = samples(outline.At(i)); ranges[i] == nil {
			return nil
		}
	}
	for turn := range maxSamples {
		values := make([]value.Value, len(keys))
		for i, choices := range ranges {
			values[i] = choices[turn%len(choices)]
		}
		all = append(all, value.NewFunction(slices.Clone(keys), values))
	}
	return all
}
