package stdlib

import (
	"math/bits"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func bitwiseModule() *Module {
	return &Module{Name: "Bitwise", Operators: overriding(
		arithmetic("&", func(a, b int64) int64 { return a & b }),
		arithmetic("|", func(a, b int64) int64 { return a | b }),
		arithmetic("^^", func(a, b int64) int64 { return a ^ b }),
		unary("Not", func(a value.Value) value.Value {
			// Only the bits up to the highest one that is set are flipped.
			n := asNatural(a)
			return value.NewInt(n ^ (1<<bits.Len64(uint64(n)) - 1))
		}),
		binary("shiftR", func(n, by value.Value) value.Value { return value.NewInt(asNatural(n) >> asNatural(by)) }),
	)}
}
