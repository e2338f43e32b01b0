package model

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// startElsewhere gives variables the values of a header's "from", in place of those that Init gives them.
//
// Init is a list of conjuncts, and a variable belongs to the first that mentions it. A conjunct goes if it is only
// about the new variables. Those that stay see the new values, so `copy = original` still holds.
func (b *builder) startElsewhere(from []trace.Binding) {
	var given term.Set
	var parts []*term.Term
	var names []string
	for _, binding := range from {
		variable := slices.Index(b.Variables, binding.Name)
		if variable < 0 {
			misplaced(binding, trace.Unknown("variable", binding.Name, b.Variables))
		}
		v, err := binding.Pattern.ShapedLike(b.usualStart(variable)).Constant(b.isModelValue)
		if err != nil {
			misplaced(binding, err)
		}
		declared := b.Module.Variables[variable]
		parts = append(parts, term.New(term.Equal, declared.At, b.lowerer.Prime(b.lower(&resolve.Call{Node: resolve.Node{At: declared.At}, Target: declared})), term.Constant(declared.At, v)))
		given, names = given.Union(term.Set{variable}), append(names, binding.Name)
	}
	var mentioned term.Set
	for _, part := range conjuncts(b.Init) {
		owned := part.Primed.Minus(mentioned)
		mentioned = mentioned.Union(part.Primed)
		switch others := owned.Minus(given); {
		case len(others) == len(owned) && (len(part.Primed) == 0 || !part.Primed.Within(given)):
			parts = append(parts, part)
		case len(others) > 0:
			misplaced(from[0], fmt.Errorf("%s must be given too, as Init chooses it together with %s, at %s",
				b.Variables[others[0]], b.Variables[owned.Minus(others)[0]], part.At))
		}
	}
	b.Init = term.New(term.And, b.Init.At, parts...)
	b.Overrides = append(b.Overrides, `the header's "from" gives `+strings.Join(names, ", "))
}

// usualStart is the one value that Init gives a variable, or nil.
func (b *builder) usualStart(variable int) (start value.Value) {
	if t := assigned(b.Init, variable); t != nil && t.IsConstant() {
		program := eval.NewProgram(b.lowerer, eval.Options{Host: b.Host, Order: value.NewOrder(nil)})
		start, _ = program.NewMachine(b.Source.Halt).Value(eval.NewExpression(t), nil, nil)
	}
	return start
}

// assigned returns the e of Init's conjunct `variable = e`, or nil.
func assigned(init *term.Term, variable int) *term.Term {
	for _, part := range conjuncts(init) {
		if part = part.Bare(); part.Op == term.Equal && part.Args[0].Op == term.NextVar && part.Args[0].Index == variable {
			return part.Args[1]
		}
	}
	return nil
}

func misplaced(at trace.Binding, err error) {
	panic(failure{&ConfigError{&trace.Error{File: at.File, Line: at.Line, Message: `in "from": ` + err.Error()}}})
}

func conjuncts(t *term.Term) (all []*term.Term) {
	if t.Bare().Op != term.And {
		return []*term.Term{t}
	}
	for _, part := range t.Bare().Args {
		all = append(all, conjuncts(part)...)
	}
	return all
}

// owners is Vocabulary.Owners. PlusCal starts a variable of each process as v = [self \in Processes |-> ...].
func (m *Model) owners(variable int) (processes value.Value) {
	if f := assigned(m.Init, variable); f != nil && f.Op == term.Function && f.Name == "self" {
		processes, _ = m.Program.NewMachine(nil).Value(eval.NewExpression(f.Args[0]), nil, nil)
	}
	return processes
}
