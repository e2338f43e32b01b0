package stdlib

import (
	"fmt"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func dyadicRationalsModule() *Module {
	return &Module{Name: "DyadicRationals", Operators: []*Operator{
		predicate("IsDyadicRational", func(r value.Value) bool {
			den := value.AsInt(field(r, "den"))
			return den > 0 && den&(den-1) == 0
		}),
		constant("Zero", fraction{0, 1}.record()),
		constant("One", fraction{1, 1}.record()),
		binary("Add", func(a, b value.Value) value.Value {
			p, q := asFraction(a), asFraction(b)
			if p == (fraction{0, 1}) {
				return b
			}
			den := max(p.den, q.den)
			num := Add(Multiply(p.num, Divide(den, p.den)), Multiply(q.num, Divide(den, q.den)))
			return fraction{num, den}.reduced().record()
		}),
		unary("Half", func(r value.Value) value.Value {
			p := asFraction(r)
			return fraction{p.num, Multiply(p.den, 2)}.reduced().record()
		}),
		unary("PrettyPrint", func(r value.Value) value.Value {
			p := asFraction(r)
			if p == (fraction{0, 1}) || p == (fraction{1, 1}) {
				return text(fmt.Sprint(p.num))
			}
			return text(fmt.Sprintf("%d/%d", p.num, p.den))
		}),
	}}
}

type fraction struct{ num, den int64 }

var fractionShape = value.NewShape([]string{"num", "den"})

func asFraction(r value.Value) fraction {
	return fraction{value.AsInt(field(r, "num")), value.AsInt(field(r, "den"))}
}

func (p fraction) record() value.Value {
	return fractionShape.New([]value.Value{value.NewInt(p.num), value.NewInt(p.den)})
}

func (p fraction) reduced() fraction {
	gcd, rest := p.num, p.den
	for rest != 0 {
		gcd, rest = rest, gcd%rest
	}
	gcd = max(gcd, -gcd)
	return fraction{Divide(p.num, gcd), Divide(p.den, gcd)}
}
