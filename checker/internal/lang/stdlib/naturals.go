package stdlib

import (
	"math"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func naturalsModule() *Module {
	return &Module{Name: "Naturals", Operators: overriding(
		constant("Nat", value.Nat),
		arithmetic("+", Add),
		arithmetic("-", Subtract),
		arithmetic("*", Multiply),
		arithmetic("^", power),
		arithmetic(`\div`, Divide),
		arithmetic("%", Modulo),
		comparison("<", func(a, b int64) bool { return a < b }),
		comparison(">", func(a, b int64) bool { return a > b }),
		comparison(`\leq`, func(a, b int64) bool { return a <= b }),
		comparison(`\geq`, func(a, b int64) bool { return a >= b }),
		binary("..", func(a, b value.Value) value.Value { return value.Interval(value.AsInt(a), value.AsInt(b)) }),
	)}
}

func arithmetic(name string, f func(a, b int64) int64) *Operator {
	return binary(name, func(a, b value.Value) value.Value { return value.NewInt(f(value.AsInt(a), value.AsInt(b))) })
}

func comparison(name string, f func(a, b int64) bool) *Operator {
	return binaryPredicate(name, func(a, b value.Value) bool { return f(value.AsInt(a), value.AsInt(b)) })
}

// overflow is raised by a bare panic because a call of value.Fail would keep the operators from being inlined.
const overflow = "integer overflow: the result does not fit in 64 bits"

// Add is a + b; it fails on overflow.
func Add(a, b int64) int64 {
	if (a+b < a) != (b < 0) {
		panic(&value.Error{Message: overflow})
	}
	return a + b
}

// Subtract is a - b; it fails on overflow.
func Subtract(a, b int64) int64 {
	if (a-b > a) != (b < 0) {
		panic(&value.Error{Message: overflow})
	}
	return a - b
}

// Multiply is a * b; it fails on overflow.
func Multiply(a, b int64) int64 {
	// Factors of 32 bits cannot overflow, which spares most calls the division.
	if (a != int64(int32(a)) || b != int64(int32(b))) && a != 0 && (a*b/a != b || a == -1 && b == math.MinInt64) {
		panic(&value.Error{Message: overflow})
	}
	return a * b
}

func power(base, exponent int64) int64 {
	if exponent < 0 {
		value.Fail("the exponent of ^ is negative: %d", exponent)
	}
	if base == 0 && exponent == 0 {
		value.Fail("0 ^ 0 is undefined")
	}
	result := int64(1)
	for {
		if exponent&1 == 1 {
			result = Multiply(result, base)
		}
		if exponent >>= 1; exponent == 0 {
			return result
		}
		base = Multiply(base, base)
	}
}

// Divide rounds down, where Go rounds towards zero.
func Divide(a, b int64) int64 {
	switch {
	case b == 0:
		value.Fail(`division by zero: %d \div 0`, a)
	case b == -1:
		return Subtract(0, a)
	case a%b != 0 && (a < 0) != (b < 0):
		return a/b - 1
	}
	return a / b
}

// Modulo is a % b, which is never negative.
func Modulo(a, b int64) int64 {
	if b <= 0 {
		value.Fail("the second argument of %% must be positive, got %d", b)
	}
	r := a % b
	if r < 0 {
		r += b
	}
	return r
}
