package stdlib

import "github.com/tracecheck/tracecheck/checker/internal/lang/value"

func sequencesModule() *Module {
	return &Module{Name: "Sequences", Operators: overriding(
		unary("Seq", value.SeqSet),
		unary("Len", func(s value.Value) value.Value { return integer(value.Len(s)) }),
		binary(`\o`, value.Concat),
		binary("Append", value.Append),
		unary("Head", func(s value.Value) value.Value {
			nonEmpty("Head", s)
			return value.At(s, 1)
		}),
		unary("Tail", func(s value.Value) value.Value { return value.SubSeq(s, 2, nonEmpty("Tail", s)) }),
		ternary("SubSeq", func(s, from, to value.Value) value.Value {
			return value.SubSeq(s, asIndex(from), asIndex(to))
		}),
		withTest("SelectSeq", selectSeq),
	)}
}

// nonEmpty returns the length of s, which must not be 0.
func nonEmpty(operator string, s value.Value) int {
	n := value.Len(s)
	if n == 0 {
		value.Fail("%s of an empty sequence", operator)
	}
	return n
}

// selectSeq returns s itself if it keeps every item, so that the hash need not be computed again.
func selectSeq(s value.Value, keep func(value.Value) bool) value.Value {
	items := value.Items(s)
	for i, item := range items {
		if !keep(item) {
			return value.Concat(value.SubSeq(s, 1, i), value.NewTuple(kept(items[i+1:], keep)))
		}
	}
	return s
}
