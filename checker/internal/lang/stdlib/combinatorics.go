package stdlib

import (
	"math/big"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func combinatoricsModule() *Module {
	return &Module{Name: "Combinatorics", Extends: []string{"Naturals"}, Operators: append(overriding(
		binary("choose", func(n, k value.Value) value.Value { return value.NewInt(binomial(asNatural(n), asNatural(k))) })),
		constant("factorial", value.LazyFunction(value.Nat, func(n value.Value) value.Value {
			product := int64(1)
			for i := range value.AsInt(n) {
				product = Multiply(product, i+1)
			}
			return value.NewInt(product)
		})),
	)}
}

func binomial(n, k int64) int64 {
	if k > n {
		return 0
	}
	// With more than 64 factors the result cannot fit, and could take long to compute.
	if k = min(k, n-k); k <= 64 {
		if exact := new(big.Int).Binomial(n, k); exact.IsInt64() {
			return exact.Int64()
		}
	}
	panic(&value.Error{Message: overflow})
}
