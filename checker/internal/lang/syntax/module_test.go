package syntax

import (
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func inModule(body string) string { return "---- MODULE M ----\n" + body + "\n====\n" }

const everyUnit = `EXTENDS A, B
CONSTANTS c, F(_, _), _ ++ _, -. _, _ ^+
VARIABLES x, y
RECURSIVE R(_)
LOCAL R(n) == n
a (+) b == a
-----
I(p) == INSTANCE N WITH q <- p, ** <- +
LOCAL INSTANCE N
---- MODULE Inner ----
z == 1
====
ASSUME Named == c
AXIOM x
USE DEF R, ++
THEOREM T == ASSUME NEW CONSTANT k \in c, inner :: ASSUME k PROVE k PROVE x
PROOF
<1>1. SUFFICES x
  <2> DEFINE d == 1  e == 2
  <2>a. CASE /\ d
             /\ e
    BY ONLY <1>1, MODULE N DEF d
  <2> PICK m \in c : m OBVIOUS
  <2>. QED
    <+> TAKE j \in c
    <*> WITNESS j
    <*> QED PROOF OMITTED
<1> HIDE DEF R
<1>2. QED BY <1>1!2
last == 1`

func TestUnits(t *testing.T) {
	module, err := ParseModule("M.tla", []byte(inModule(everyUnit)))
	require.NoError(t, err)
	assert.Equal(t, `(MODULE M (== R n) (== \oplus a) (INSTANCE N (<- q p) (<- ** +)) (INSTANCE N) (MODULE Inner (== z 1)) `+
		`(statement c) (statement x) (statement (ASSUME c (ASSUME k k) x)) (== last 1))`, outline(module))
	assert.Equal(t, "B", module.Extends[1].Text)

	arities := map[string]int{}
	for _, signature := range module.Units[0].(*Declaration).Names {
		arities[signature.Text] = signature.Arity
	}
	assert.Equal(t, map[string]int{"c": 0, "F": 2, "++": 2, "-.": 1, "^+": 1}, arities)
	assert.Equal(t, Recursive, module.Units[2].(*Declaration).Kind)
	assert.True(t, module.Units[3].(*Definition).IsLocal)
	assert.Equal(t, "a (+) b == a", module.Units[4].(*Definition).At.Text())
	assert.Equal(t, "Named", module.Units[8].(*Statement).Name.Text)
	assert.Equal(t, Axiom, module.Units[9].(*Statement).Kind)
}

func TestCompanion(t *testing.T) {
	first, err := ParseModule("M.tla", []byte(inModule("---- MODULE Inner ----\n====")+"notes\n---- MODULE Next ----\na == 1\n===="))
	require.NoError(t, err)
	next, err := ParseCompanion(first.Name.At.File, "Next")
	require.NoError(t, err)
	assert.Equal(t, "(MODULE Next (== a 1))", outline(next))
	inner, err := ParseCompanion(first.Name.At.File, "Inner")
	require.NoError(t, err)
	assert.Nil(t, inner)
}

func TestAlgorithmInComment(t *testing.T) {
	for body, want := range map[string]string{
		"(* --algorithm a { } *) (* more *)":                     "--algorithm a { } *)",
		"(* *)(**\n--fair algorithm a (* b *) **)\nInv == TRUE":  "--fair algorithm a (* b *) **)",
		"\\* (* --algorithm a\n(* (* --algorithm b *) *) x == 1": "--algorithm b *) *)",
		"(* *) \\* --algorithm a\n(* *)":                         "",
		`flag == "--algorithm is a flag"`:                        "",
		"(* the algorithm is elsewhere *)":                       "",
	} {
		module, err := ParseModule("M.tla", []byte(inModule(body)))
		require.NoError(t, err)
		assert.Equal(t, want, module.Algorithm.Text(), body)
	}
}

func TestParsingAtOnce(t *testing.T) {
	outlines := make([]string, 8)
	var group sync.WaitGroup
	for i := range outlines {
		group.Go(func() {
			module, err := ParseModule("M.tla", []byte(inModule(everyUnit)))
			if assert.NoError(t, err) {
				outlines[i] = outline(module)
			}
			_, err = ParseModule("M.tla", []byte(inModule("a == (1")))
			assert.Error(t, err)
		})
	}
	group.Wait()
	for _, got := range outlines {
		assert.Equal(t, moduleOutline(t, inModule(everyUnit)), got)
	}
}

// The token stream has no methods for prediction, which would also be slow to start.
func TestGrammarsNeedOneTokenOfLookahead(t *testing.T) {
	for _, path := range []string{"grammar/tla_parser.go", "grammar/config_parser.go"} {
		code, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Zero(t, strings.Count(string(code), "AdaptivePredict"), path)
	}
}
