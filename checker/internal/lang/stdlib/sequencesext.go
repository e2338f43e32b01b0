package stdlib

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func sequencesExtModule() *Module {
	return &Module{
		Name:    "SequencesExt",
		Extends: []string{"Sequences", "Naturals", "FiniteSets", "FiniteSetsExt", "Folds", "Functions", "Bags", "TLC"},
		Operators: slices.Concat(
			conversionOperators(), searchOperators(), editOperators(), sequenceFoldOperators(), subsequenceOperators()),
	}
}

// conversionOperators go between sequences, sets and bags.
func conversionOperators() []*Operator {
	return append(overriding(
		operator("SetToSeq", plain(1), func(env Env, args []value.Value, _ []Callback) value.Value {
			return value.NewTuple(slices.Clone(env.Order().Sorted(args[0])))
		}),
		unary("SetToSeqs", func(s value.Value) value.Value {
			return arrangements("SetToSeqs", value.Elements(s), value.NewTuple)
		})),
		operator("SetToSortSeq", []int{0, 2}, func(env Env, args []value.Value, ops []Callback) value.Value {
			return sorted(env.Order().Sorted(args[0]), ops[0])
		}),
		unary("SetToAllKPermutations", allKPermutations),
		unary("ToSet", rangeOf),
		unary("ToBag", func(s value.Value) value.Value {
			var items tally
			for _, item := range pairs(s) {
				items.add(item, 1)
			}
			return items.bag()
		}),
		binary("TupleOf", func(s, n value.Value) value.Value { return tuplesOf(s, value.AsInt(n)) }),
		binary("SeqOf", boundedSeqs),
		binary("BoundedSeq", boundedSeqs),
	)
}

func allKPermutations(s value.Value) value.Value {
	members := value.Elements(s)
	size := 0.0
	for k := range len(members) + 1 {
		size += fallingFactorial(len(members), k)
		checkSize("the result of SetToAllKPermutations", size)
	}
	var all []value.Value
	for k := range len(members) + 1 {
		eachArrangement(members, k, func(items []value.Value) { all = append(all, value.NewTuple(items)) })
	}
	return value.NewSet(all)
}

func tuplesOf(s value.Value, n int64) value.Value { return value.FunctionSet(value.Interval(1, n), s) }

// boundedSeqs is symbolic: a union of one set for each length, unless there are very many lengths.
func boundedSeqs(s, bound value.Value) value.Value {
	const maxLengths = 1 << 10
	n := value.AsInt(bound)
	if n > maxLengths {
		return value.Filtered(value.SeqSet(s), func(seq value.Value) bool { return int64(value.Len(seq)) <= n })
	}
	var byLength []value.Value
	for length := range n + 1 {
		byLength = append(byLength, tuplesOf(s, length))
	}
	return value.BigUnion(value.NewSet(byLength))
}

// searchOperators look for an item.
func searchOperators() []*Operator {
	return append(overriding(
		binaryPredicate("Contains", func(s, e value.Value) bool { return firstIndex(s, 1, value.Len(s), equalTo(e)) > 0 }),
		searchAll("SelectInSeq", firstIndex),
		searchAll("SelectLastInSeq", lastIndex),
		searchPart("SelectInSubSeq", firstIndex),
		searchPart("SelectLastInSubSeq", lastIndex)),
		operator("IsSorted", []int{0, 2}, func(_ Env, args []value.Value, ops []Callback) value.Value {
			// Neighbours do not suffice: the order need not be transitive.
			items, inOrder := value.Items(args[0]), asBinary(ops[0])
			for i, a := range items {
				if slices.ContainsFunc(items[i+1:], func(b value.Value) bool { return !value.AsBool(inOrder(a, b)) }) {
					return value.False
				}
			}
			return value.True
		}),
		unary("Last", func(s value.Value) value.Value { return value.At(s, nonEmpty("Last", s)) }),
		arithmetic("SeqMod", func(a, b int64) int64 {
			if r := Modulo(a, b); r != 0 {
				return r
			}
			return b
		}),
	)
}

// A finder gives the index in s of an item from..to that passes the test, or 0.
type finder func(s value.Value, from, to int, test func(value.Value) bool) int

func firstIndex(s value.Value, from, to int, test func(value.Value) bool) int {
	for i := from; i <= to; i++ {
		if test(value.At(s, i)) {
			return i
		}
	}
	return 0
}

func lastIndex(s value.Value, from, to int, test func(value.Value) bool) int {
	for i := to; i >= from; i-- {
		if test(value.At(s, i)) {
			return i
		}
	}
	return 0
}

func equalTo(e value.Value) func(value.Value) bool {
	return func(item value.Value) bool { return value.Equal(item, e) }
}

func searchAll(name string, find finder) *Operator {
	return withTest(name, func(s value.Value, test func(value.Value) bool) value.Value {
		return integer(find(s, 1, value.Len(s), test))
	})
}

// searchPart counts from the start of the whole sequence, as TLC does and the module's definition does not.
func searchPart(name string, find finder) *Operator {
	return operator(name, []int{0, 0, 0, 1}, func(_ Env, args []value.Value, ops []Callback) value.Value {
		s, from, to := args[0], asIndex(args[1]), asIndex(args[2])
		if n := value.Len(s); from <= to && (from < 1 || to > n) {
			value.Fail("%s: %d..%d is outside the sequence's domain, 1..%d", name, from, to, n)
		}
		return integer(find(s, from, to, asTest(ops[0])))
	})
}

// editOperators make one sequence from others.
func editOperators() []*Operator {
	return append(overriding(
		binary("RemoveFirst", func(s, e value.Value) value.Value { return removeFirst(s, equalTo(e)) }),
		withTest("RemoveFirstMatch", removeFirst)),
		unary("Reverse", func(s value.Value) value.Value { return value.NewTuple(reversed(value.Items(s))) }),
		binary("Remove", func(s, e value.Value) value.Value {
			return selectSeq(s, func(item value.Value) bool { return !value.Equal(item, e) })
		}),
		ternary("ReplaceAll", func(s, old, replacement value.Value) value.Value {
			return value.NewTuple(mapped(value.Items(s), func(item value.Value) value.Value {
				if value.Equal(item, old) {
					return replacement
				}
				return item
			}))
		}),
		ternary("InsertAt", func(s, i, e value.Value) value.Value { return splice(s, asIndex(i), 0, tuple(e)) }),
		ternary("ReplaceAt", value.Except),
		binary("RemoveAt", func(s, i value.Value) value.Value { return removeAt(s, asIndex(i)) }),
		binary("Cons", func(e, s value.Value) value.Value { return value.Concat(tuple(e), s) }),
		binary("Snoc", func(e, s value.Value) value.Value { return value.Append(s, e) }),
		unary("Front", func(s value.Value) value.Value { return value.SubSeq(s, 1, value.Len(s)-1) }),
		unary("FlattenSeq", flatten),
		binary("Zip", func(s, t value.Value) value.Value {
			both := make([]value.Value, min(value.Len(s), value.Len(t)))
			for i := range both {
				both[i] = tuple(value.At(s, i+1), value.At(t, i+1))
			}
			return value.NewTuple(both)
		}),
		binary("Interleave", interleave),
	)
}

func reversed(items []value.Value) []value.Value {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}

// splice replaces the n items of s that start at index i.
func splice(s value.Value, i, n int, replacement value.Value) value.Value {
	return value.Concat(value.Concat(value.SubSeq(s, 1, i-1), replacement), value.SubSeq(s, i+n, value.Len(s)))
}

func removeAt(s value.Value, i int) value.Value { return splice(s, i, 1, value.SubSeq(s, 1, 0)) }

func removeFirst(s value.Value, test func(value.Value) bool) value.Value {
	if i := firstIndex(s, 1, value.Len(s), test); i > 0 {
		return removeAt(s, i)
	}
	return s
}

// flatten joins strings as well as sequences.
func flatten(seqs value.Value) value.Value {
	if isString(seqs) && value.AsString(seqs) == "" || value.Len(seqs) == 0 {
		return seqs
	}
	parts := value.Items(seqs)
	whole := parts[0]
	for _, part := range parts[1:] {
		whole = value.Concat(whole, part)
	}
	return whole
}

// interleave wraps each item in a tuple of its own, as the module's definition does.
func interleave(s, t value.Value) value.Value {
	n := value.Len(s)
	if n != value.Len(t) {
		value.Fail("Interleave takes sequences of one length, got %d and %d", n, value.Len(t))
	}
	if n == 0 {
		return tuple(value.EmptyTuple, value.EmptyTuple)
	}
	var items []value.Value
	for i := 1; i <= n; i++ {
		items = append(items, tuple(value.At(s, i)), tuple(value.At(t, i)))
	}
	return value.NewTuple(items)
}

func sequenceFoldOperators() []*Operator {
	indices := func(s value.Value) []value.Value {
		all := make([]value.Value, value.Len(s))
		for i := range all {
			all[i] = integer(i + 1)
		}
		return all
	}
	return overriding(
		operator("FoldSeq", []int{2, 0, 0}, foldFunction),
		leftFold("FoldLeft", value.Items),
		leftFold("FoldLeftDomain", indices),
		rightFold("FoldRight", value.Items),
		rightFold("FoldRightDomain", indices),
	)
}

func leftFold(name string, list func(s value.Value) []value.Value) *Operator {
	return operator(name, []int{2, 0, 0}, func(_ Env, args []value.Value, ops []Callback) value.Value {
		op, result := asBinary(ops[0]), args[0]
		for _, item := range list(args[1]) {
			result = op(result, item)
		}
		return result
	})
}

func rightFold(name string, list func(s value.Value) []value.Value) *Operator {
	return operator(name, []int{2, 0, 0}, func(_ Env, args []value.Value, ops []Callback) value.Value {
		return fold(ops[0], args[1], reversed(list(args[0])))
	})
}
