package stdlib

import (
	"math"
	"strconv"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func statisticsModule() *Module {
	return &Module{Name: "Statistics", Extends: []string{"Naturals"}, Operators: overriding(
		operator("ChiSquare", plain(3), chiSquare),
	)}
}

// chiSquare is true unless Pearson's test, at the given level of significance, rejects that the observed counts
// follow the expected ones.
func chiSquare(env Env, args []value.Value, _ []Callback) value.Value {
	expected, observed := sortedValues(env, args[0]), sortedValues(env, args[1])
	alpha, err := strconv.ParseFloat(value.AsString(args[2]), 64)
	if err != nil || !(alpha > 0 && alpha <= 0.5) {
		value.Fail(`ChiSquare takes a level above "0" and up to "0.5", got %s`, value.Describe(args[2]))
	}
	if len(expected) != len(observed) || len(expected) < 2 {
		value.Fail("ChiSquare takes two functions of one size, at least 2; got %d and %d", len(expected), len(observed))
	}
	scale := asDivisor(sumOf(observed)) / asDivisor(sumOf(expected))
	statistic := 0.0
	for i := range expected {
		want := asDivisor(expected[i]) * scale
		statistic += math.Pow(float64(asNatural(observed[i]))-want, 2) / want
	}
	return value.NewBool(chiSquareTail(statistic, len(expected)-1) >= alpha)
}

// chiSquareTail is the chance of a statistic above x. It has a closed form for one and for two degrees of freedom,
// and each two more add one term.
func chiSquareTail(x float64, degrees int) float64 {
	half := x / 2
	chance, reached := math.Exp(-half), 2
	if degrees%2 == 1 {
		chance, reached = math.Erfc(math.Sqrt(half)), 1
	}
	for ; reached < degrees; reached += 2 {
		shape := float64(reached) / 2
		logGamma, _ := math.Lgamma(shape + 1)
		chance += math.Exp(shape*math.Log(half) - half - logGamma)
	}
	return chance
}
