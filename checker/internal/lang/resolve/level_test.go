package resolve

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const leveled = `CONSTANT c
VARIABLE v
Step == v' = v
Primed(x) == x'
First(x, y) == x
Apply(F(_), x) == F(x)
`

func TestLevels(t *testing.T) {
	for want, texts := range map[Level][]string{
		ConstantLevel: {
			`it == c`, `it == First(c, v')`, `it(x) == x`, `it == LET a == v IN 1`, `it == Apply(LAMBDA x : x, c)`,
		},
		StateLevel: {
			`it == ENABLED Step`, `it == {x \in v : TRUE}`, `it == [c EXCEPT ![1] = v]`, `it == [k |-> v]`, `it == Apply(LAMBDA x : v, c)`,
			"I(p) == INSTANCE N WITH k <- p\nit == I(v)!a\n#### N\nCONSTANT k\na == {k}",
			"I == INSTANCE N WITH w <- c\nit == I!a\n#### N\nVARIABLE w\na == {w}", // as in SANY
		},
		ActionLevel: {
			`it == UNCHANGED v`, `it == Primed(v)`, `it == [Step]_v`, `it == Step \cdot Step`, `it == Apply(Primed, v)`,
			"RECURSIVE it, b\nb == it \\/ Step\nit == b",
			"RECURSIVE it(_, _)\nit(x, y) == IF x THEN it(y, Step) ELSE 1",
		},
		TemporalLevel: {
			`it == []c`, `it == WF_v(Step)`, `it == v ~> v`, `it == \EE x : v`, `it == \A x \in v : <>x`,
			"Box == [Step]_v\nit == v /\\ []Box",
		},
	} {
		for _, text := range texts {
			assert.Equal(t, want, definitionIn(load(t, leveled+text), "it").Level, text)
		}
	}
}

func TestFaultsInLevels(t *testing.T) {
	cases := map[string]string{}
	for text, want := range map[string]string{
		`a == ‸Step'`:                      "what is primed must be at most a state expression, but is an action",
		`a == UNCHANGED ‸Step`:             "the operand of UNCHANGED",
		`a == ENABLED (‸[]v)`:              "must be at most an action, but is a temporal formula",
		`a == [Step]_‸Step`:                "a subscript",
		`a == WF_v(‸[]v)`:                  "what is to be fair",
		`a == {‸[]v}`:                      "this operand",
		`a == CHOOSE x : ‸[]x`:             "this expression",
		`a == \A x \in ‸[]v : x`:           "the set that a name ranges over",
		`a == ‸\A x \in v' : []x`:          "may not be quantified over",
		`a == []‸Step`:                     "must have the form [A]_v",
		`a == <>‸[Step]_v`:                 "must have the form <<A>>_v",
		`a == v ~> ‸Step`:                  "may not be an action",
		`a == ‸Step /\ []v`:                "joined to a temporal formula",
		`ASSUME ‸v`:                        "an assumption must be a constant, but is a state expression",
		`a == Primed(‸Step)`:               "what stands for x in Primed",
		"b(y) == Primed(y)\na == b(‸Step)": "what stands for y in b",
		`a == Apply(‸Primed, Step)`:        "what this operator is applied to",
		`a == LET b == ‸Step' IN 1`:        "what is primed",
		"RECURSIVE a(_)\na(‸x) == x'":      "its parameter x may not be primed",

		"INSTANCE N WITH w <- ‸Step\n#### N\nVARIABLE w":                              "what stands for the variable w",
		"INSTANCE N WITH k <- ‸v\n#### N\nCONSTANT k\nVARIABLE v":                     "what stands for the constant k must be a constant",
		"INSTANCE N WITH F <- ‸Primed\n#### N\nCONSTANT F(_)":                         "cannot stand for the constant F",
		"I(p) == INSTANCE N WITH w <- p\na == I(‸Step)!b\n#### N\nVARIABLE w\nb == w": "what stands for p in I",
	} {
		cases[leveled+text] = want
	}
	checkFaults(t, cases)
}
