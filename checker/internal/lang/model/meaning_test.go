package model_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
)

const oneVariable = "EXTENDS Integers, TLC\nVARIABLE x\nInit == x = 0\n"

func TestWhichDefinitionAnActionsNameMeans(t *testing.T) {
	const (
		down  = "Down == LET Step == x' = -1 IN Step\n"
		up    = "Up == LET Step == x' = 1 IN Step\n"
		other = "\n#### Other\nVARIABLE x\nLOCAL Step == x' = 7\nFar == Step"
		base  = "\n#### Base\nVARIABLE v\nStep == v' = 3"
	)
	for spec, want := range map[string]string{
		oneVariable + down + "Step == x' = 1\nNext == Step \\/ Down":                 "{<<1>>}",
		oneVariable + down + "Step == x' = 1\nNext == Down \\/ Step":                 "{<<1>>}",
		oneVariable + down + "Step(n) == x' = n\nNext == Down \\/ Step(2)":           "{<<2>>}",
		oneVariable + down + "Next == Down \\/ x' = 5":                               "{<<-1>>}",
		oneVariable + down + "Step == x' = 1\nNext == Down":                          "Step is an operator of the spec, but no action",
		oneVariable + down + up + "Next == Down \\/ Up":                              "Step is ambiguous: Next has two actions of that name, defined at Main.tla:5:13 and at Main.tla:6:11",
		"EXTENDS Other\nInit == x = 0\nStep == x' = 1\nNext == Far \\/ Step" + other: "{<<1>>}",
		"EXTENDS Other\nInit == x = 0\nNext == Far" + other:                          "{<<7>>}",
		"EXTENDS A\nVARIABLE y\nINSTANCE Base WITH v <- y\nInit == x = 0 /\\ y = 0\nNext == (Far /\\ y' = y) \\/ (Step /\\ x' = x)" +
			"\n#### A\nVARIABLE x\nLOCAL INSTANCE Base WITH v <- x\nFar == Step" + base: "{<<0, 3>>}",
		"EXTENDS A\nINSTANCE Base\nInit == v = 0\nNext == Far\n#### A\nVARIABLE v\nLOCAL INSTANCE Base\nFar == Step" + base: "{<<3>>}",
	} {
		assert.Contains(t, firstSteps(t, built(t, sourceOf(t, spec, "")), "Step"), want, spec)
	}
}

func TestOverrides(t *testing.T) {
	const parity = oneVariable + "CONSTANT Odd(_)\nEven(n) == IF n = 0 THEN 1 ELSE Odd(n - 1)\n" +
		"MyOdd(n) == IF n = 0 THEN 0 ELSE Even(n - 1)\nNext == x' = 10 * Even(4) + Even(7)"
	const stamping = oneVariable + "CONSTANT Stamp(_, _)\nI == INSTANCE Post\nMyStamp(v, n) == %s\nNext == I!Send\n#### Post\n" +
		"EXTENDS Naturals\nCONSTANT Stamp(_, _)\nVARIABLE x\nSeven == 7\nAgain(v, n) == Stamp(v, n - 1)\nSend == Stamp(x', 1)"
	for _, c := range []struct{ spec, config, want string }{
		{oneVariable + "Jump == x' = 7\nNext == x' = 1 \\/ Jump", "CONSTANT Jump <- FALSE", "{<<1>>}"},
		{oneVariable + "CONSTANT K\nNext == x' \\in K", "CONSTANT K <- BOOLEAN", "{<<FALSE>>, <<TRUE>>}"},
		{oneVariable + "CONSTANT K, L\nNext == x' \\in K \\cup {L}", "CONSTANT K = {NEXT, CONSTANT} L = INIT", "{<<NEXT>>, <<CONSTANT>>, <<INIT>>}"},
		{parity, "CONSTANT Odd <- MyOdd", "{<<10>>}"},
		{oneVariable + "CONSTANT Set(_, _)\nMySet(v, n) == IF n = 0 THEN v = 4 ELSE Set(v, n - 1)\nNext == Set(x', 2)", "CONSTANT Set <- MySet", "{<<4>>}"},
		{fmt.Sprintf(stamping, "v = I!Seven"), "CONSTANT Stamp <- MyStamp", "{<<7>>}"},
		{fmt.Sprintf(stamping, "IF n = 0 THEN v = 3 ELSE I!Again(v, n)"), "CONSTANT Stamp <- MyStamp", "{<<3>>}"},
	} {
		assert.Equal(t, c.want, firstSteps(t, built(t, sourceOf(t, c.spec, c.config)), ""), c.config)
	}
}

func TestAnOverrideUsesWhatItReplacesOnlyIfAskedTo(t *testing.T) {
	from := sourceOf(t, oneVariable+"Step == x' \\in 1..3\nSmall == Step /\\ x' < 3\nNext == Step", "CONSTANT Step <- Small")
	_, err := model.New(from)
	require.ErrorContains(t, err, "does an override use what it replaces")
	from.Host.Properties = map[string]string{model.CyclicProperty: "true"}
	assert.Equal(t, "{<<1>>, <<2>>}", firstSteps(t, built(t, from), ""))
}

func TestAFileIsReadAgainOnceItMayHaveChanged(t *testing.T) {
	from := sourceOf(t, `EXTENDS Json
Kept(v) == JsonSerialize("v.json", v) /\ JsonDeserialize("v.json") = v
ASSUME Kept(<<1>>) /\ Kept(<<2>>)`, "")
	from.Exploring, from.Host = true, &stdlib.Host{AllowWrite: true, Dir: t.TempDir()}
	_, err := model.New(from)
	assert.NoError(t, err)
}

func TestTLCCacheComputesOnceUnderAPrimeToo(t *testing.T) {
	m := built(t, sourceOf(t, `EXTENDS Integers, TLC, TLCExt
VARIABLE x
ASSUME TLCSet(1, 0)
Count == TLCCache(IF TLCSet(1, TLCGet(1) + 1) THEN TLCGet(1) ELSE 0, "key")
Init == x = Count
Next == x' = 10 * Count + Count'`, ""))
	assert.Equal(t, "{<<11>>}", firstSteps(t, m, ""))
}

func TestAModelThatChecksNothingIsRefused(t *testing.T) {
	const spec = oneVariable + "CONSTANT K\nNow == x\nSpec == Init /\\ [][x' = K]_x /\\ K > 1"
	for config, want := range map[string]string{
		"K = 1":    "Main.tla:7:33: this conjunct is false",
		"K <- Now": "cannot replace the constant K",
	} {
		from := sourceOf(t, spec, "SPECIFICATION Spec CONSTANT "+config)
		from.Exploring = true
		_, err := model.New(from)
		require.ErrorAs(t, err, new(*model.ConfigError))
		assert.ErrorContains(t, err, want)
	}
	assert.Equal(t, "{<<2>>}", firstSteps(t, built(t, sourceOf(t, spec, "CONSTANT K = 2")), ""))
}

func TestOnlyAssumptionsAreChecked(t *testing.T) {
	const next = "\nNext == x' = x"
	built(t, sourceOf(t, oneVariable+"AXIOM \\A n \\in Nat : n + 1 > n"+next, ""))
	built(t, sourceOf(t, oneVariable+"I == INSTANCE Shelf WITH items <- {1}\nASSUME PrintT(I!Pairs)"+next+
		"\n#### Shelf\nVARIABLE items\nPairs == items \\X items", ""))
	_, err := model.New(sourceOf(t, oneVariable+"ASSUME 1 > 2"+next, ""))
	assert.ErrorAs(t, err, new(*model.AssumptionError))
}

func TestTwoExtendedModulesWithOneName(t *testing.T) {
	m := built(t, sourceOf(t, "EXTENDS One, Two\nNext == Move /\\ x' = Bump(4)"+
		"\n#### One\nVARIABLE x\nInit == x = 0\nBump(k) == k\nSame == 1"+
		"\n#### Two\nVARIABLE x\nBump(k, j) == j\nSame == 1\nMove == x' \\in {Bump(3, 4), 5}", ""))
	assert.Equal(t, "{<<4>>}", firstSteps(t, m, ""))
	assert.Equal(t, []string{"Main.tla:2:14: module Two brings in Bump, which is already defined at One.tla:4:1; that one stays"}, m.Warnings)
}

func TestStepsInsideACompositionAreBranches(t *testing.T) {
	m := built(t, sourceOf(t, oneVariable+"A == x' = 1\nB == x' = x + 1\nC == x' = 9\nNext == (A \\cdot B) \\/ (FALSE /\\ C)", ""))
	var taken []string
	machine := m.Program.NewMachine(nil)
	require.NoError(t, machine.Steps(m.Guided(model.Route{Action: -1, Arity: -1, Marked: true}), initialState(t, m), func(eval.State) bool {
		for _, number := range machine.Trail {
			if branch := m.Branches()[number]; branch.Whole {
				taken = append(taken, branch.Action)
			}
		}
		return false
	}))
	assert.Equal(t, []string{"Next", "A", "B"}, taken)
}
