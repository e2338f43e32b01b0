package stdlib

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func bagsExtModule() *Module {
	return &Module{Name: "BagsExt", Operators: append(overriding(
		operator("FoldBag", []int{2, 0, 0}, foldBag)),
		bagUpdate("BagAdd", func(b, e value.Value) value.Value {
			return value.Put(b, e, value.NewInt(Add(copies(b, e), 1)))
		}),
		bagUpdate("BagRemove", func(b, e value.Value) value.Value {
			n := copies(b, e)
			if n == 1 {
				return value.Delete(b, e)
			}
			return value.Except(b, e, value.NewInt(Subtract(n, 1)))
		}),
		bagUpdate("BagRemoveAll", value.Delete),
		operator("MapThenFoldBag", []int{2, 0, 1, 1, 0}, mapThenFoldBag),
		bagTotal("SumBag", 0, Add, Multiply),
		bagTotal("ProductBag", 1, Multiply, power),
	)}
}

// bagUpdate makes an operator that turns a bag into a bag, and keeps that known.
func bagUpdate(name string, update func(b, e value.Value) value.Value) *Operator {
	return operator(name, plain(2), func(env Env, args []value.Value, _ []Callback) value.Value {
		b, known := args[0], &env.Host().bags
		updated := update(b, args[1])
		if value.Size(b) > smallBag && known.isBag(b) {
			known.add(updated)
		}
		return updated
	})
}

// bagTotal combines the elements of a bag of integers; repeat stands for n copies of one element.
func bagTotal(name string, unit int64, combine, repeat func(a, b int64) int64) *Operator {
	return operator(name, plain(1), func(env Env, args []value.Value, _ []Callback) value.Value {
		total := unit
		for e, n := range pairs(asBag(env, args[0])) {
			total = combine(total, repeat(value.AsInt(e), value.AsInt(n)))
		}
		return value.NewInt(total)
	})
}

// foldBag passes the result so far first, unlike FoldSet.
func foldBag(env Env, args []value.Value, ops []Callback) value.Value {
	op, result, b := asBinary(ops[0]), args[0], asBag(env, args[1])
	for _, e := range sortedKeys(env, b) {
		for range copies(b, e) {
			result = op(result, e)
		}
	}
	return result
}

// mapThenFoldBag folds the copies of each element from the base, and then those results.
// The module's definition never calls its parameter choose.
func mapThenFoldBag(env Env, args []value.Value, ops []Callback) value.Value {
	op, f, base, b := asBinary(ops[0]), ops[1], args[0], asBag(env, args[1])
	result := base
	for _, e := range slices.Backward(sortedKeys(env, b)) {
		image, all := f(e), base
		for range copies(b, e) {
			all = op(all, image)
		}
		result = op(all, result)
	}
	return result
}
