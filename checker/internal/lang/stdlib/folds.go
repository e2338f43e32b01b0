package stdlib

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func foldsModule() *Module {
	return &Module{Name: "Folds", Operators: []*Operator{
		operator("MapThenFoldSet", []int{2, 0, 1, 1, 0}, mapThenFoldSet),
	}}
}

// mapThenFoldSet combines the member that is chosen first last.
func mapThenFoldSet(_ Env, args []value.Value, ops []Callback) value.Value {
	op, f, choose := ops[0], ops[1], ops[2]
	rest := args[1]
	images := make([]value.Value, len(value.Elements(rest)))
	for i := range images {
		chosen := choose(rest)
		if !value.Has(rest, chosen) {
			value.Fail("MapThenFoldSet: choose gave %s, which is not in its argument", value.Describe(chosen))
		}
		images[i], rest = f(chosen), value.Remove(rest, chosen)
	}
	slices.Reverse(images)
	return fold(op, args[0], images)
}

// fold goes through the items in order, and passes op each item first and the result so far second.
func fold(op Callback, base value.Value, items []value.Value) value.Value {
	combine := asBinary(op)
	for _, item := range items {
		base = combine(item, base)
	}
	return base
}

func sumOf(items []value.Value) value.Value { return total(0, Add, items) }

func total(unit int64, combine func(a, b int64) int64, items []value.Value) value.Value {
	for _, item := range items {
		unit = combine(unit, value.AsInt(item))
	}
	return value.NewInt(unit)
}
