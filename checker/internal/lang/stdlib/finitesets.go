package stdlib

import "github.com/tracecheck/tracecheck/checker/internal/lang/value"

func finiteSetsModule() *Module {
	return &Module{Name: "FiniteSets", Operators: overriding(
		predicate("IsFiniteSet", value.IsFinite),
		unary("Cardinality", cardinality),
	)}
}

func cardinality(s value.Value) value.Value { return integer(value.Cardinality(s)) }
