package model

import (
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
)

// additions takes the checks that TLC's command line adds to a model, and those under _POSSIBLE.
func (b *builder) additions() {
	var invariants []Check
	for _, text := range b.Source.Invariants {
		invariants = append(invariants, Check{Name: text, State: b.given("-inv", text)})
	}
	b.Invariants = slices.Concat(invariants, b.Invariants)
	for _, text := range b.Source.Postconditions {
		module, name, _ := strings.Cut(text, "!")
		e := b.given("-postCondition", "LET _Post == INSTANCE "+module+" IN _Post!"+name)
		b.Bounds.Postconditions = append(b.Bounds.Postconditions, Check{Name: name, State: e})
	}
	for _, name := range b.Source.Config.Possible {
		check := Check{Name: name.Text, State: b.action("under _POSSIBLE", &name)}
		if check.State.Term.IsAction() {
			check.State, check.Step = nil, check.State
		}
		b.Bounds.Possible = append(b.Bounds.Possible, check)
	}
}

// given lowers a predicate that a flag gives.
func (b *builder) given(flag, text string) *eval.Expression {
	e, err := b.Source.Loader.Expression(b.Module, flag, text)
	if err != nil {
		panic(failure{err})
	}
	t := b.lower(e)
	if t.IsAction() || t.Flags&term.Temporal != 0 {
		panic(failure{source.Errorf(t.At, "this must be a predicate of one state")})
	}
	return eval.NewExpression(t)
}
