package stdlib

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// outcomes has, for each operator that draws a set at random, one that gives the set of all that it may draw.
var outcomes = map[string]*Operator{
	"RandomSubset": binary("RandomSubset", func(k, s value.Value) value.Value {
		size := int(asNatural(k))
		if value.Listable(s) {
			size = min(size, value.Cardinality(s))
		}
		return subsetsOfSize(s, size, size)
	}),
	"RandomSetOfSubsets": ternary("RandomSetOfSubsets", func(k, n, s value.Value) value.Value {
		draws, subsets := int(asNatural(k)), value.PowerSet(s)
		switch int(asNatural(n)) {
		case 0:
			subsets = value.Add(value.EmptySet, value.EmptySet)
		case value.Cardinality(s):
			subsets = value.Add(value.EmptySet, s)
		}
		return subsetsOfSize(subsets, min(draws, 1), draws)
	}),
}

// RandomElement returns TLC's operator of that name.
func RandomElement() *Operator {
	operators := Lookup("TLC").Operators
	return operators[slices.IndexFunc(operators, (*Operator).Draws)]
}

// Draws reports whether the operator's value is drawn at random.
func (op *Operator) Draws() bool {
	return op.Module == "TLC" && op.Name == "RandomElement" || op.Outcomes() != nil
}

// Outcomes returns an operator with the same parameters that gives all the sets that op may draw, or nil.
func (op *Operator) Outcomes() *Operator {
	if op.Module != "Randomization" {
		return nil
	}
	return outcomes[op.Name]
}

func subsetsOfSize(s value.Value, least, most int) value.Value {
	fits := func(subset value.Value) bool {
		return least <= value.Cardinality(subset) && value.Cardinality(subset) <= most
	}
	all := value.PowerSet(s)
	if !value.Listable(all) {
		return value.Filtered(all, fits)
	}
	return value.NewSet(kept(value.Elements(all), fits))
}
