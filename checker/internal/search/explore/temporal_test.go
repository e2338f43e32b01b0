package explore

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestUnsoundOrVacuousLivenessIsWarnedOf(t *testing.T) {
	with := loaded(t, `---- MODULE Main ----
EXTENDS TLC
CONSTANT S
VARIABLE x
Spec == x \in S /\ [][x' \in S]_x /\ WF_x(x' \in S)
Mirror == Permutations(S)
InS == x \in S
Live == []<>InS
Empty == \A s \in S \ S : <>(x = s)
====`)
	for config, want := range map[string]string{
		"PROPERTY Live":                       "",
		"PROPERTY Live Empty":                 "Empty is true of any behavior",
		"PROPERTY Live SYMMETRY Mirror":       "SYMMETRY",
		"PROPERTY Live CONSTRAINT InS":        "CONSTRAINT",
		"PROPERTY Live ACTION_CONSTRAINT InS": "CONSTRAINT",
		"SYMMETRY Mirror CONSTRAINT InS":      "",
	} {
		r := Run(t.Context(), with("CONSTANT S = {a, b} SPECIFICATION Spec "+config), Options{})
		assert.Equal(t, Passed, r.Verdict, config)
		if want == "" {
			assert.Empty(t, r.Warnings, config)
		} else if assert.Len(t, r.Warnings, 1, config) {
			assert.Contains(t, r.Warnings[0], want)
		}
	}
}

func TestSimulationFindsACycleThatABehaviourCloses(t *testing.T) {
	with := loaded(t, testdata(t, "temporal.cases"))
	simulate := func(spec string) *Result {
		options := Options{SkipDeadlock: true, Simulation: &Simulation{Behaviours: 50, Depth: 10}}
		return Run(t.Context(), with("CONSTANT Log <- Good PROPERTY Ends SPECIFICATION "+spec), options)
	}
	r := simulate("Circling")
	assert.Equal(t, []any{PropertyViolated, 2, 1}, []any{r.Verdict, len(r.Path), r.Loop})
	assert.Equal(t, Passed, simulate("Escaping").Verdict)
}

func TestSkippingLivenessKeepsWhatTraceSpecsSay(t *testing.T) {
	with, skipping := loaded(t, testdata(t, "temporal.cases")), Options{SkipLiveness: true, SkipDeadlock: true}
	for config, want := range map[string]Verdict{
		"Log <- Bad SPECIFICATION Spec PROPERTY Matched":        InvariantViolated,
		"Log <- Bad SPECIFICATION Fair PROPERTY Ends":           PropertyViolated,
		"Log <- Bad SPECIFICATION Fair PROPERTY Often":          Passed,
		"Log <- Good SPECIFICATION Fair PROPERTY Moving":        Passed,
		"Log <- BadAtLast SPECIFICATION Circling PROPERTY Ends": PropertyViolated, // past a nearer cycle
	} {
		assert.Equal(t, want, Run(t.Context(), with("CONSTANT "+config), skipping).Verdict, config)
	}
}
