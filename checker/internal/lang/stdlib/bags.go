package stdlib

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func bagsModule() *Module {
	return &Module{Name: "Bags", Extends: []string{"TLC"}, Operators: append(overriding(
		constant("EmptyBag", value.EmptyTuple),
		operator("IsABag", plain(1), func(env Env, args []value.Value, _ []Callback) value.Value {
			return value.NewBool(env.Host().bags.isBag(args[0]))
		}),
		unary("BagToSet", value.Domain),
		unary("SetToBag", func(s value.Value) value.Value {
			return value.Tabulate(s, func(value.Value) value.Value { return integer(1) })
		}),
		binaryPredicate("BagIn", func(e, b value.Value) bool { return copies(b, e) > 0 }),
		binary("CopiesIn", func(e, b value.Value) value.Value { return value.NewInt(copies(b, e)) }),
		operator(`\oplus`, plain(2), func(env Env, args []value.Value, _ []Callback) value.Value {
			return bagSum(env, args[0], args[1])
		}),
		operator(`\ominus`, plain(2), func(env Env, args []value.Value, _ []Callback) value.Value {
			return bagDifference(env, args[0], args[1])
		}),
		operator("BagUnion", plain(1), func(env Env, args []value.Value, _ []Callback) value.Value {
			sum := value.EmptyTuple
			for _, b := range value.Elements(args[0]) {
				sum = bagSum(env, sum, b)
			}
			return sum
		}),
		binaryPredicate(`\sqsubseteq`, func(a, b value.Value) bool {
			for e, n := range pairs(a) {
				if value.AsInt(n) > copies(b, e) {
					return false
				}
			}
			return true
		}),
		operator("BagOfAll", []int{1, 0}, func(_ Env, args []value.Value, ops []Callback) value.Value {
			var images tally
			for e, n := range pairs(args[0]) {
				images.add(ops[0](e), value.AsInt(n))
			}
			return images.bag()
		}),
		operator("BagCardinality", plain(1), func(env Env, args []value.Value, _ []Callback) value.Value {
			return sumOf(valuesOf(asBag(env, args[0])))
		})),
		operator("SubBag", plain(1), func(env Env, args []value.Value, _ []Callback) value.Value {
			return subBags(asBag(env, args[0]))
		}),
	)}
}

func asBag(env Env, b value.Value) value.Value {
	if !env.Host().bags.isBag(b) {
		value.Fail("expected a bag (a function whose values are positive integers), got %s", value.Describe(b))
	}
	return b
}

func copies(b, e value.Value) int64 {
	if n, ok := value.Lookup(b, e); ok {
		return value.AsInt(n)
	}
	return 0
}

func withCopies(b, e value.Value, n int64) value.Value {
	if n <= 0 {
		return value.Delete(b, e)
	}
	return value.Put(b, e, value.NewInt(n))
}

func bagSum(env Env, a, b value.Value) value.Value {
	if value.Size(asBag(env, a)) < value.Size(asBag(env, b)) {
		a, b = b, a
	}
	for e, n := range pairs(b) {
		a = withCopies(a, e, Add(copies(a, e), value.AsInt(n)))
	}
	return env.Host().bags.add(a)
}

// bagDifference, unlike bagSum, accepts counts that are not positive, as TLC does. It drops them.
func bagDifference(env Env, a, b value.Value) value.Value {
	known := &env.Host().bags
	if value.Size(b) <= value.Size(a) && known.isBag(a) {
		for e, n := range pairs(b) {
			if had := copies(a, e); had > 0 {
				a = withCopies(a, e, Subtract(had, value.AsInt(n)))
			}
		}
		return known.add(a)
	}
	var keys, counts []value.Value
	for e, n := range pairs(a) {
		if left := Subtract(value.AsInt(n), copies(b, e)); left > 0 {
			keys, counts = append(keys, e), append(counts, value.NewInt(left))
		}
	}
	return known.add(value.NewFunction(keys, counts))
}

func subBags(b value.Value) value.Value {
	size := 1.0
	for _, n := range pairs(b) {
		size *= float64(value.AsInt(n)) + 1
	}
	checkSize("the result of SubBag", size)
	bags := []value.Value{value.EmptyTuple}
	for e, n := range pairs(b) {
		for _, without := range slices.Clone(bags) {
			for i := range value.AsInt(n) {
				bags = append(bags, withCopies(without, e, i+1))
			}
		}
	}
	return value.NewSet(bags)
}

// tally builds a bag from counts.
type tally struct {
	index    map[value.Hash]int
	elements []value.Value
	counts   []int64
}

func (t *tally) add(e value.Value, n int64) {
	if i, ok := t.index[e.Hash()]; ok {
		t.counts[i] = Add(t.counts[i], n)
		return
	}
	if t.index == nil {
		t.index = map[value.Hash]int{}
	}
	t.index[e.Hash()] = len(t.elements)
	t.elements, t.counts = append(t.elements, e), append(t.counts, n)
}

func (t *tally) bag() value.Value {
	return value.NewFunction(t.elements, mapped(t.counts, value.NewInt))
}
