package stdlib

import "github.com/tracecheck/tracecheck/checker/internal/lang/value"

func integersModule() *Module {
	return &Module{Name: "Integers", Extends: []string{"Naturals"}, Operators: overriding(
		constant("Int", value.Ints),
		unary("-.", func(a value.Value) value.Value { return value.NewInt(Subtract(0, value.AsInt(a))) }),
	)}
}
