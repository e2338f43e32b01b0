package stdlib

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func finiteSetsExtModule() *Module {
	extends := []string{"Integers", "FiniteSets", "Folds", "Functions"}
	return &Module{Name: "FiniteSetsExt", Extends: extends, Operators: append(overriding(
		operator("FoldSet", []int{2, 0, 0}, func(env Env, args []value.Value, ops []Callback) value.Value {
			return fold(ops[0], args[0], env.Order().Sorted(args[1]))
		}),
		withTest("Quantify", func(s value.Value, holds func(value.Value) bool) value.Value {
			n := 0
			for members := value.Iterate(s); ; {
				member, more := members.Next()
				if !more {
					return integer(n)
				} else if holds(member) {
					n++
				}
			}
		}),
		binary("kSubset", func(k, s value.Value) value.Value { return kSubsets(asIndex(k), s) })),
		operator("ReduceSet", []int{2, 0, 0}, func(env Env, args []value.Value, ops []Callback) value.Value {
			return fold(ops[0], args[1], env.Order().Sorted(args[0]))
		}),
		unary("SumSet", func(s value.Value) value.Value { return sumOf(value.Elements(s)) }),
		unary("ProductSet", func(s value.Value) value.Value { return total(1, Multiply, value.Elements(s)) }),
		operator("MapThenSumSet", []int{1, 0}, func(_ Env, args []value.Value, ops []Callback) value.Value {
			return sumOf(mapped(value.Elements(args[0]), func(member value.Value) value.Value { return ops[0](member) }))
		}),
		unary("FlattenSet", value.BigUnion),
		binary("SymDiff", func(a, b value.Value) value.Value { return value.Union(value.Minus(a, b), value.Minus(b, a)) }),
		extreme("Max", func(a, b int64) int64 { return max(a, b) }),
		extreme("Min", func(a, b int64) int64 { return min(a, b) }),
		unary("Choices", choices),
		withTest("ChooseUnique", func(s value.Value, holds func(value.Value) bool) value.Value {
			found := kept(value.Elements(s), holds)
			if len(found) != 1 {
				value.Fail("ChooseUnique: %d members satisfy the condition, not one", len(found))
			}
			return found[0]
		}),
	)}
}

func extreme(name string, better func(a, b int64) int64) *Operator {
	return unary(name, func(s value.Value) value.Value {
		if lo, hi, ok := value.Extremes(s); ok {
			return value.NewInt(better(lo, hi))
		}
		members := value.Elements(s)
		if len(members) == 0 {
			value.Fail("%s of the empty set", name)
		}
		return total(value.AsInt(members[0]), better, members)
	})
}

// kSubsets stays symbolic when there are too many to build: membership can still be tested.
func kSubsets(k int, s value.Value) value.Value {
	members := value.Elements(s)
	n := len(members)
	if k < 0 || k > n {
		return value.EmptySet
	}
	count := 1.0
	for i := 0; i < min(k, n-k) && count <= maxBuilt; i++ {
		count = count * float64(n-i) / float64(i+1)
	}
	if count > maxBuilt {
		return value.Filtered(value.PowerSet(s), func(t value.Value) bool { return value.Cardinality(t) == k })
	}
	if k > n-k {
		// Few are left out: removing them shares the rest.
		whole := value.NewSet(slices.Clone(members))
		return value.NewSet(mapped(value.Elements(kSubsets(n-k, s)), func(out value.Value) value.Value {
			return value.Minus(whole, out)
		}))
	}
	var all []value.Value
	var extend func(chosen, rest []value.Value)
	extend = func(chosen, rest []value.Value) {
		if len(chosen) == k {
			all = append(all, value.NewSet(slices.Clone(chosen)))
			return
		}
		for i := 0; len(rest)-i >= k-len(chosen); i++ {
			extend(append(chosen, rest[i]), rest[i+1:])
		}
	}
	extend(make([]value.Value, 0, k), members)
	return value.NewSet(all)
}

// choices is every set made by taking one member from each of the sets.
func choices(sets value.Value) value.Value {
	partial := set(value.EmptySet)
	for _, s := range value.Elements(sets) {
		checkSize("the result of Choices", float64(value.Cardinality(partial))*float64(value.Cardinality(s)))
		var longer []value.Value
		for _, member := range value.Elements(s) {
			for _, chosen := range value.Elements(partial) {
				longer = append(longer, value.Add(chosen, member))
			}
		}
		partial = value.NewSet(longer)
	}
	return partial
}
