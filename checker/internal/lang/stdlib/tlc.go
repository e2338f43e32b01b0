package stdlib

import (
	"slices"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func tlcModule() *Module {
	return &Module{Name: "TLC", Operators: overriding(
		operator("Print", plain(2), func(env Env, args []value.Value, _ []Callback) value.Value {
			printLine(env, env.Order().Format(args[0])+"  "+env.Order().Format(args[1]))
			return args[1]
		}).with(Acting),
		operator("PrintT", plain(1), func(env Env, args []value.Value, _ []Callback) value.Value {
			printLine(env, env.Order().Format(args[0]))
			return value.True
		}).with(Acting),
		operator("Assert", plain(2), func(env Env, args []value.Value, _ []Callback) value.Value {
			if args[0] != value.True {
				panic(&value.Error{Message: "assertion failed: " + unquoted(env, args[1]), Assertion: true})
			}
			return value.True
		}).with(Acting),
		operator("JavaTime", nil, func(Env, []value.Value, []Callback) value.Value {
			return value.NewInt(time.Now().Unix())
		}).with(Acting),
		operator("TLCGet", plain(1), tlcGet).with(Changing),
		operator("TLCSet", plain(2), tlcSet).with(Changing),
		binary(":>", func(key, v value.Value) value.Value {
			return value.NewFunction([]value.Value{key}, []value.Value{v})
		}),
		binary("@@", merge),
		unary("Permutations", func(s value.Value) value.Value {
			members := value.Elements(s)
			return arrangements("Permutations", members, func(images []value.Value) value.Value {
				return value.NewFunction(members, images)
			})
		}),
		operator("SortSeq", []int{0, 2}, func(_ Env, args []value.Value, ops []Callback) value.Value {
			return sorted(value.Items(args[0]), ops[0])
		}),
		operator("RandomElement", plain(1), func(env Env, args []value.Value, _ []Callback) value.Value {
			return value.Draw(args[0], randomBelow(env))
		}).with(Acting),
		unsupported("Any", 0, "name the set that the value belongs to"),
		operator("ToString", plain(1), func(env Env, args []value.Value, _ []Callback) value.Value {
			return text(env.Order().Format(args[0]))
		}),
		unary("TLCEval", identity),
	)}
}

// merge is f @@ g. Where one side is much the smaller, it puts that side into the other.
func merge(f, g value.Value) value.Value {
	const muchSmaller = 4
	switch m, n := value.Size(f), value.Size(g); {
	case n*muchSmaller <= m:
		merged := f
		for key, v := range pairs(g) {
			if _, ok := value.Lookup(f, key); !ok {
				merged = value.Put(merged, key, v)
			}
		}
		return merged
	case m*muchSmaller <= n:
		for key, v := range pairs(f) {
			g = value.Put(g, key, v)
		}
		return g
	default:
		keys, values := make([]value.Value, 0, m+n), make([]value.Value, 0, m+n)
		for key, v := range pairs(f) {
			keys, values = append(keys, key), append(values, v)
		}
		for key, v := range pairs(g) {
			if _, ok := value.Lookup(f, key); !ok {
				keys, values = append(keys, key), append(values, v)
			}
		}
		return value.NewFunction(keys, values)
	}
}

// sorted sorts by insertion. Specs pass orders that are partial or not strict, and on those a faster sort
// would give another result than TLC's.
func sorted(items []value.Value, before Callback) value.Value {
	items, precedes := slices.Clone(items), asBinary(before)
	for i := range items {
		for j := i; j > 0 && value.AsBool(precedes(items[j], items[j-1])); j-- {
			items[j], items[j-1] = items[j-1], items[j]
		}
	}
	return value.NewTuple(items)
}

// arrangements is the set of what build makes of each order of the members. Build may keep its argument.
func arrangements(operator string, members []value.Value, build func([]value.Value) value.Value) value.Value {
	checkSize("the result of "+operator, fallingFactorial(len(members), len(members)))
	var all []value.Value
	eachArrangement(members, len(members), func(order []value.Value) { all = append(all, build(order)) })
	return value.NewSet(all)
}

// eachArrangement visits each sequence of k distinct members, in a slice of its own.
func eachArrangement(members []value.Value, k int, visit func([]value.Value)) {
	order := slices.Clone(members)
	var place func(i int)
	place = func(i int) {
		if i == k {
			visit(slices.Clone(order[:k]))
			return
		}
		for j := i; j < len(order); j++ {
			order[i], order[j] = order[j], order[i]
			place(i + 1)
			order[i], order[j] = order[j], order[i]
		}
	}
	place(0)
}
