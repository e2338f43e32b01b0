package term_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
)

const modules = `---- MODULE Main ----
EXTENDS Integers, TLC
VARIABLES x, y, z
RECURSIVE Count(_)
Count(n) == IF n = 0 THEN z ELSE Count(n - 1)
Up(n) == x' = x + n
Both == Up(1) /\ y' \in {1}
Renamed == INSTANCE Pair WITH a <- y, b <- x
Merged == INSTANCE Pair WITH a <- x + z, b <- 0
====
---- MODULE Pair ----
VARIABLES a, b
Swap == a' = b /\ b' = a
Can == ENABLED Swap
Twice == Swap \cdot Swap
Fair == WF_<<a, b>>(Swap)
====`

const x, y, z = 0, 1, 2

// lowering returns a Lowerer for module Main, and a function that lowers text at its end.
func lowering(t *testing.T) (*term.Lowerer, func(text string) *term.Term) {
	loader := resolve.NewLoader(resolve.Folder{FS: fstest.MapFS{"Main.tla": {Data: []byte(modules)}}})
	module, err := loader.Load("Main")
	require.NoError(t, err)
	lowerer := term.NewLowerer(module.Variables, nil)
	return lowerer, func(text string) *term.Term {
		e, err := loader.Expression(module, "case", text)
		require.NoError(t, err)
		lowered, err := lowerer.Lower(e)
		require.NoError(t, err)
		return lowered
	}
}

func TestSummaries(t *testing.T) {
	_, lower := lowering(t)
	for text, want := range map[string][3]term.Set{ // read, primed and surely assigned
		`Both`:                        {{x}, {x, y}, {x, y}},
		`Both \/ Up(y)`:               {{x, y}, {x, y}, {x}},
		`z > 0 => Up(1)`:              {{x, z}, {x}, nil},
		`\A n \in {} : Up(n)`:         {{x}, {x}, nil},
		`UNCHANGED <<x, y + 1>>`:      {{x, y}, {x, y}, {x}},
		`Count(2)'`:                   {nil, {z}, nil},
		`ENABLED Both`:                {{x}, nil, nil},
		`(ENABLED Both)'`:             {nil, {x}, nil},
		`Merged!Can`:                  {{x, z}, nil, nil},
		`Merged!Twice`:                {{x, z}, {x, z}, nil},
		`\E n \in y : ~(x' = n + z')`: {{y}, {x, z}, nil},
	} {
		got := lower(text)
		assert.Empty(t, got.Free, text)
		for i, set := range []term.Set{got.Reads, got.Primed, got.Assigns} {
			assert.ElementsMatch(t, want[i], set, "%s, set %d", text, i)
		}
	}
}

func TestKeysTellTermsApart(t *testing.T) {
	_, lower := lowering(t)
	assert.Equal(t, lower("Up(1)").Key, lower("x' = x + 1").Key)
	seen := map[any]string{}
	for _, text := range []string{
		"x", "y", "x'", "x + 1", "1 + x", "x - 1", "[a |-> x]", "[b |-> x]", "[a : x]", "<<x>>", "{x}", "UNCHANGED x", "UNCHANGED y",
		`TLCGet("level")`, `TLCGet("level")'`, "Count(1)", "Count(1)'", "Merged!Can", "Renamed!Can", "ENABLED Merged!Swap",
	} {
		key := lower(text).Key
		assert.Empty(t, seen[key], text)
		seen[key] = text
	}
}

func TestAnInstanceThatOnlyRenamesHidesNoVariable(t *testing.T) {
	lowerer, lower := lowering(t)
	assert.Equal(t, lower("ENABLED (y' = x /\\ x' = y)").Key, lower("Renamed!Can").Key)
	assert.Empty(t, lowerer.HiddenVariables())

	enabled := lower("Merged!Fair").Bare().Args[2]
	assert.Equal(t, term.Mapped, enabled.Args[0].Op)
	assert.Equal(t, []string{"a", "b"}, lowerer.HiddenVariables())
	enabled.Walk(func(part *term.Term) bool {
		assert.False(t, (part.Op == term.Var || part.Op == term.NextVar) && part.Index > z, "a walk meets a hidden variable")
		return true
	})
}

// Caches rest on this order.
func TestAnInnerSlotHasTheHigherNumberOnceDrawsAreBound(t *testing.T) {
	lowerer, lower := lowering(t)
	action := lowerer.Choosing(lower(`LET r == RandomElement(1..3) IN y' = {n + r : n \in z} /\ x' = r`))
	require.Nil(t, action.FirstDraw())
	binders := 0
	action.Walk(func(part *term.Term) bool {
		if len(part.Binds) > 0 {
			binders++
			assert.Greater(t, part.Binds[0], part.Free.Last())
		}
		return true
	})
	assert.Equal(t, 2, binders)
}

func TestActionsAreTheCallsThatMustHold(t *testing.T) {
	_, lower := lowering(t)
	var names []string
	for _, call := range term.Actions(lower(`IF ENABLED Merged!Swap THEN Both ELSE ~Merged!Twice /\ Renamed!Swap`)) {
		names = append(names, call.Name)
	}
	assert.Equal(t, []string{"Both", "Up", "Renamed!Swap"}, names)
}
