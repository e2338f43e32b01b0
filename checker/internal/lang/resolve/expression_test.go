package resolve

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

func TestConstructs(t *testing.T) {
	module := load(t, "EXTENDS Integers\nCONSTANT S, F(_)\nVARIABLE v\nTwice(G(_, _), a) == G(a, a)")
	for text, want := range map[string]string{
		`<<1, "a\n", \hF, TRUE, FALSE, BOOLEAN, STRING>>`: `(tuple 1 "a\n" 15 TRUE FALSE BOOLEAN STRING)`,
		`{1.5, 9223372036854775808}`:                      `(set <a decimal fraction: only integers are supported> <an integer that does not fit in 64 bits>)`,
		`-1 + F(v)`:                                       `(Naturals.+ (Integers.-. 1) (const.F var.v))`,
		`1 /\ 2 /\ (3 /\ 4) /\ (5 \/ 6)`:                  `(and 1 2 (and 3 4) (or 5 6))`,
		`~1 => (2 <=> 3 /= 4)`:                            `(=> (not 1) (<=> 2 (# 3 4)))`,
		`1 \notin (S \union S) \ (S \cap S)`:              `(notin 1 (minus (cup const.S const.S) (cap const.S const.S)))`,
		`SUBSET (UNION 1) \subseteq DOMAIN 2`:             `(subseteq (SUBSET (UNION 1)) (DOMAIN 2))`,
		`[1 \X 2 \X 3 -> 4]`:                              `(-> (product 1 2 3) 4)`,
		`v[1, 2].k`:                                       `(apply (apply var.v (tuple 1 2)) "k")`,
		`IF 1 THEN 2 ELSE CASE 3 -> 4 [] OTHER -> 5`:      `(IF 1 2 (CASE 3 4 5))`,
		`[a |-> 1, b |-> [c : 2]]`:                        `(record[a b] 1 (records[c] 2))`,
		`\A x, y \in S, <<z, w>> \in 1 : \E u : x`:        `(all x:const.S y:const.S z,w:1 (some u: bound.x))`,
		`CHOOSE x \in {y \in S : y} : {x : z \in S}`:      `(CHOOSE x:(filter y:const.S bound.y) (image z:const.S bound.x))`,
		`[x \in S |-> x]`:                                 `(function x:const.S bound.x)`,
		`\AA x : \EE y : x`:                               `(AA x: (EE y: bound.x))`,
		`[v EXCEPT ![1, 2].k = @, ![3] = 4]`:              `(EXCEPT var.v (! (tuple 1 2) "k") bound.@ (! 3) 4)`,
		`LET a == 1 b(x) == x IN b(a)`:                    `(LET a==1 b==param.x (M.b M.a))`,
		`\E x \in S : named(x) :: x`:                      `(some x:const.S bound.x)`,
		`(ENABLED (v' = 1)) \cdot (UNCHANGED v)`:          `(cdot (ENABLED (= (' var.v) 1)) (UNCHANGED var.v))`,
		`[][v']_v /\ <><<v'>>_v`:                          `(and ([] ([]_ (' var.v) var.v)) (<> (<<>>_ (' var.v) var.v)))`,
		`(WF_v(1) ~> SF_v(2)) -+-> 3`:                     `(-+-> (~> (WF var.v 1) (SF var.v 2)) 3)`,
		`Twice(+, 1)`:                                     `(M.Twice Naturals.+ 1)`,
		`Twice(LAMBDA x, y : y, 1)`:                       `(M.Twice {x,y|param.y} 1)`,
		`Twice(\cup, 1)`:                                  `(M.Twice {operand1,operand2|(cup param.operand1 param.operand2)} 1)`,
	} {
		e, err := NewLoader().Expression(module, "test", "LET it == "+text+" IN it")
		require.NoError(t, err, text)
		body := e.(*Let).Definitions[0].Body
		assert.Equal(t, want, outline(body), text)
		assert.Equal(t, text, body.Span().Text())
	}
}

func TestAtIsTheInnermostOldValue(t *testing.T) {
	outer := definitionIn(load(t, `it == [1 EXCEPT ![2] = [@ EXCEPT ![@] = @]]`), "it").Body.(*Except).Updates[0]
	inner := outer.Value.(*Except)
	assert.Same(t, outer.Old, inner.Base.(*Call).Target)
	assert.Same(t, outer.Old, inner.Updates[0].Path[0].(*Call).Target)
	assert.Same(t, inner.Updates[0].Old, inner.Updates[0].Value.(*Call).Target)
}

func TestRecursion(t *testing.T) {
	module := load(t, `RECURSIVE Even(_), Odd(_)
		Even(n) == Odd(n)
		Odd(n) == Even(n)
		loop[n \in {}] == loop[n]
		plain[n \in {}] == n`)
	assert.Same(t, definitionIn(module, "Odd"), definitionIn(module, "Even").Body.(*Call).Target)
	for name, want := range map[string][2]bool{"Even": {true, false}, "loop": {true, true}, "plain": {false, true}} {
		d := definitionIn(module, name)
		assert.Equal(t, want, [2]bool{d.Recursive, d.Function}, name)
	}
}

func TestSubexpressions(t *testing.T) {
	checkBodies(t, map[string]string{
		"a == 1 /\\ (2 \\/ 3)\nit == a!2!<<":                      `{|2}`,
		"a(x) == <<1, x>>\nit == a(5)!>>":                         `({x|param.x} 5)`,
		"a == [k |-> 1, l |-> 2]\nit == a!2":                      `{|2}`,
		"F(x, y) == 0\na == F(1, 2)\nit == a!:!2":                 `{|2}`,
		"a == [7 EXCEPT ![1] = 2]\nit == a!1":                     `{|7}`,
		"a == \\A x \\in 7 : {x}\nit == <<a!1, a!(5)>>":           `(tuple {|7} ({x|(set param.x)} 5))`,
		"a == \\A x \\in 7 : 1 /\\ l(x) :: {x}\nit == a!l(5)":     `({x|(set param.x)} 5)`,
		"a == LET b == 1 c(x) == b IN 2\nit == <<a!c(5), a!1>>":   `(tuple ({x|(LET b==1 c==M.b M.b)} 5) {|(LET b==1 c==M.b 2)})`,
		"a == \\E x \\in 7 : {x}\nx == 1\nit == a!(x)":            `({x|(set param.x)} M.x)`,
		"I == INSTANCE N\nit == I!a!2\n#### N\na == <<1, 2>>":     `I!{|2}`,
		"THEOREM T == ASSUME NEW x \\in {}, x PROVE x\nit == T!1": `{|<ASSUME/PROVE>}`,
	})
}

func TestFaultsInNames(t *testing.T) {
	checkFaults(t, map[string]string{
		"VARIABLE holder\na == ‸holdr":        "holdr is not defined; did you mean holder?",
		"a(count) == ‸cuont":                  "did you mean count?",
		"a == ‸True":                          "did you mean TRUE?",
		"a == 1 ‸+ 2":                         "`+` is not defined; add Naturals to EXTENDS",
		"EXTENDS Naturals\na == ‸-1":          "the prefix `-` is not defined; add Integers to EXTENDS",
		"a == ‸Len(<<>>)":                     "add Sequences to EXTENDS",
		"a == ‸b\nb == 1":                     "b is not defined yet: it is introduced on line 3",
		"a == ‸v\nVARIABLE v":                 "introduced on line 3",
		"a(n) == ‸a(n)":                       "RECURSIVE",
		"a == (LET b == 1 IN b) = ‸b":         "b is not defined",
		"a == \\A x \\in {}, y \\in ‸x : y":   "x is not defined",
		"THEOREM ASSUME NEW x PROVE ‸y":       "y is not defined",
		"a == 1\n‸a == 2":                     "a is already defined at specs/M.tla:2:1",
		"VARIABLE x\nCONSTANT ‸x":             "already defined",
		"VARIABLE x\na == \\E ‸x \\in {} : x": "already defined",
		"a(x, ‸x) == 1":                       "already defined",
		"EXTENDS Sequences\n‸Len(s) == 0":     "Len is already defined in module Sequences",
		"a ‸\\cup b == 1":                     "is part of TLA+",
		"a == ‸@":                             "only in the new value of an EXCEPT",
		"a == [k |-> 1, ‸k |-> 2]":            "the field k is given twice",
		"RECURSIVE ‸a(_)":                     "declared RECURSIVE but never defined",
		"a == LET RECURSIVE ‸b IN 1":          "never defined",
		"RECURSIVE a\nVARIABLE ‸x\na == 1":    "a declaration may not stand between",
		"RECURSIVE a\n‸THEOREM TRUE\na == 1":  "a theorem may not stand between",
		"ASSUME ‸l :: TRUE":                   "a label may stand only in a definition",
		"a == \\A x \\in {} : ‸l :: x":        "write `l(x) ::`",
		"a == (l :: 1) /\\ (‸l :: 2)":         "the label l is used twice",
		"CONSTANT c\na == c!‸1":               "neither an instance nor a finished definition",
		"a == <<1>>\nb == a!‸2":               "selects nothing: the expression on line 2 has 1 operand",
		"a == 1\nb == a!‸l":                   "no label or LET definition l",
		"a == 1\nb == a!‸@":                   "binds names, and this is none",
		"a == [1 EXCEPT ![2] = 3]\nb == a!‸2": "cannot be selected",
	})
}

func TestFaultsInArity(t *testing.T) {
	const apply = "Apply(F(_)) == F(1)\n"
	checkFaults(t, map[string]string{
		"a(x) == 1\nb == ‸a":                       "a takes 1 argument, but is given 0",
		"a == 1\nb == ‸a(1, 2)":                    "a takes no arguments, but is given 2",
		"CONSTANT F(_, _)\nb == ‸F(1)":             "F takes 2 arguments, but is given 1",
		"EXTENDS Sequences\nb == ‸Append(1)":       "Append takes 2 arguments",
		"f[x, y \\in {}] == 1\nb == ‸f[1, 2, 3]":   "the function f takes 2 arguments, but is given 3",
		"RECURSIVE a(_)\n‸a(x, y) == 1":            "a has 2 parameters, but RECURSIVE on line 2 gives it 1 parameter",
		"RECURSIVE a(_)\nb == a(1)\na(‸F(_)) == 1": "cannot take an operator as a parameter",
		"a == ‸LAMBDA x : x":                       "only where an operator is expected",
		apply + "b == Apply(‸1)":                   "an operator of 1 argument is expected here: give its name, or a LAMBDA",
		apply + "b == Apply(‸LAMBDA x, y : x)":     "this LAMBDA takes 2 arguments",
		apply + "a(x) == 1\nb == Apply(‸a(1))":     "give its name alone",
		apply + "b == Apply(‸Apply)":               "takes an operator itself",
	})
}

func TestLimits(t *testing.T) {
	module := load(t, "EXTENDS Naturals")
	_, err := NewLoader().Expression(module, "test", strings.Repeat("1+", MaxDepth)+"1")
	assert.ErrorContains(t, err, "more operators than the limit of 100000")

	var binders strings.Builder
	for i := range syntax.MaxNesting + 1 {
		fmt.Fprintf(&binders, `\A x%d : `, i)
	}
	_, err = NewLoader().Expression(module, "test", binders.String()+"TRUE")
	assert.ErrorContains(t, err, "the limit of 1000 levels")
}
