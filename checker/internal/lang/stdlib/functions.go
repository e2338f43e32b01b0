package stdlib

import (
	"math"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func functionsModule() *Module {
	return &Module{Name: "Functions", Extends: []string{"Integers", "Folds"}, Operators: append(overriding(
		predicate("IsInjective", isInjective),
		operator("AntiFunction", plain(1), func(env Env, args []value.Value, _ []Callback) value.Value {
			return inverse(env, args[0], value.Domain(args[0]), rangeOf(args[0]))
		}),
		operator("FoldFunction", []int{2, 0, 0}, foldFunction),
		operator("FoldFunctionOnSet", []int{2, 0, 0, 0}, func(env Env, args []value.Value, ops []Callback) value.Value {
			return fold(ops[0], args[0], images(args[1], env.Order().Sorted(args[2])))
		})),
		binary("Restrict", restrict),
		withTest("RestrictDomain", func(f value.Value, keep func(value.Value) bool) value.Value {
			return restrictTo(f, keep)
		}),
		withTest("RestrictValues", func(f value.Value, keep func(value.Value) bool) value.Value {
			return restrictTo(f, func(key value.Value) bool { return keep(value.Apply(f, key)) })
		}),
		binaryPredicate("IsRestriction", func(narrow, wide value.Value) bool {
			return forAll(value.Domain(narrow), func(key value.Value) bool {
				v, ok := value.Lookup(wide, key)
				return ok && value.Equal(value.Apply(narrow, key), v)
			})
		}),
		unary("Range", rangeOf),
		operator("Pointwise", []int{0, 0, 2}, func(_ Env, args []value.Value, ops []Callback) value.Value {
			f, g, op := args[0], args[1], asBinary(ops[0])
			return value.Tabulate(value.Domain(f), func(key value.Value) value.Value {
				return op(value.Apply(f, key), value.Apply(g, key))
			})
		}),
		operator("Inverse", plain(3), func(env Env, args []value.Value, _ []Callback) value.Value {
			return inverse(env, args[0], args[1], args[2])
		}),
		binary("Injection", injections),
		binary("Surjection", surjections),
		binary("Bijection", func(s, t value.Value) value.Value {
			if value.Cardinality(s) != value.Cardinality(t) {
				return value.EmptySet
			}
			return injections(s, t)
		}),
		bySize("ExistsInjection", func(m, n int) bool { return m <= n }),
		bySize("ExistsSurjection", func(m, n int) bool { return m >= n && (n > 0 || m == 0) }),
		bySize("ExistsBijection", func(m, n int) bool { return m == n }),
		unary("SumFunction", func(f value.Value) value.Value { return sumOf(valuesOf(f)) }),
		binary("SumFunctionOnSet", func(f, s value.Value) value.Value { return sumOf(images(f, value.Elements(s))) }),
	)}
}

func bySize(name string, holds func(m, n int) bool) *Operator {
	return binaryPredicate(name, func(s, t value.Value) bool { return holds(value.Cardinality(s), value.Cardinality(t)) })
}

// valuesOf lists the values of a function in a new slice, in no particular order.
func valuesOf(f value.Value) []value.Value {
	values := make([]value.Value, 0, value.Size(f))
	for _, v := range pairs(f) {
		values = append(values, v)
	}
	return values
}

func rangeOf(f value.Value) value.Value { return value.NewSet(valuesOf(f)) }

func images(f value.Value, keys []value.Value) []value.Value {
	return mapped(keys, func(key value.Value) value.Value { return value.Apply(f, key) })
}

// sortedValues lists the values of a function by TLC's order of their keys. The slice is read-only.
func sortedValues(env Env, f value.Value) []value.Value {
	if value.IsSequence(f) {
		return value.Items(f)
	}
	return images(f, sortedKeys(env, f))
}

func foldFunction(env Env, args []value.Value, ops []Callback) value.Value {
	return fold(ops[0], args[0], sortedValues(env, args[1]))
}

func isInjective(f value.Value) bool { return value.Cardinality(rangeOf(f)) == value.Size(f) }

func restrict(f, s value.Value) value.Value {
	at := func(key value.Value) value.Value { return value.Apply(f, key) }
	if !value.Listable(s) {
		return value.LazyFunction(s, at)
	}
	return value.Tabulate(s, at)
}

func restrictTo(f value.Value, keepKey func(value.Value) bool) value.Value {
	return restrict(f, value.NewSet(kept(value.Elements(value.Domain(f)), keepKey)))
}

// inverse maps each member of t to the first member of s that f maps to it; one that f never gives, to the first of s.
func inverse(env Env, f, s, t value.Value) value.Value {
	sources := env.Order().Sorted(s)
	first := map[value.Hash]value.Value{}
	for _, source := range slices.Backward(sources) {
		if image, ok := value.Lookup(f, source); ok {
			first[image.Hash()] = source
		}
	}
	reached := rangeOf(f)
	return value.Tabulate(t, func(target value.Value) value.Value {
		if source, ok := first[target.Hash()]; ok {
			return source
		}
		if len(sources) == 0 || value.Has(reached, target) {
			value.Fail("Inverse: no member of the given set maps to %s", value.Describe(target))
		}
		return sources[0]
	})
}

func injections(s, t value.Value) value.Value {
	if !value.Listable(s) || !value.Listable(t) || fallingFactorial(value.Cardinality(t), value.Cardinality(s)) > maxBuilt {
		return value.Filtered(value.FunctionSet(s, t), isInjective)
	}
	keys, targets := value.Elements(s), value.Elements(t)
	if len(keys) > len(targets) {
		return value.EmptySet
	}
	var all []value.Value
	eachArrangement(targets, len(keys), func(images []value.Value) {
		all = append(all, value.NewFunction(keys, images))
	})
	return value.NewSet(all)
}

func surjections(s, t value.Value) value.Value {
	return value.Filtered(value.FunctionSet(s, t), func(f value.Value) bool { return value.SubsetEq(t, rangeOf(f)) })
}

// fallingFactorial counts the sequences of k distinct members of a set of n.
func fallingFactorial(n, k int) float64 {
	if k > n {
		return 0
	}
	count := 1.0
	for i := 0; i < k && !math.IsInf(count, 1); i++ {
		count *= float64(n - i)
	}
	return count
}
