package footprint

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/lang/walk"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// maxInstances is the size up to which a quantifier's body is followed for each member.
const maxInstances = 64

// arm returns the arm that an IF or a CASE takes, and notes why.
func (an *Analyzer) arm(e walk.Located) walk.Located {
	arm, ok := walk.Arm(e, an.Value)
	if !ok {
		value.Fail("no arm applies")
	}
	return arm
}

// why notes enough places to keep a formula from having the other value.
func (an *Analyzer) why(e walk.Located, holds bool) {
	if e.Term = e.Bare(); len(e.Reads)+len(e.Primed) == 0 && !usesOrigin(e) {
		return
	}
	switch e.Op {
	case term.Not:
		an.why(e.Arg(0), !holds)
	case term.And, term.Or, term.Implies:
		an.whyJunction(e, holds)
	case term.If, term.Case:
		an.why(an.arm(e), holds)
	case term.ForAll, term.Exists:
		an.whyQuantifier(e, holds)
	case term.Keep:
		if holds || !slices.ContainsFunc(e.Reads, func(variable int) bool { return an.whyChanged(variable, e.Scope) }) {
			an.need(e)
		}
	default:
		an.need(e)
	}
}

func (an *Analyzer) whyJunction(e walk.Located, holds bool) {
	oneDecides := holds == (e.Op != term.And)
	for i := range e.Args {
		part, is := e.Arg(i), holds != (e.Op == term.Implies && i == 0)
		if !oneDecides {
			an.why(part, is)
		} else if an.holds(part) == is {
			an.why(part, is)
			return
		}
	}
}

func (an *Analyzer) whyQuantifier(e walk.Located, holds bool) {
	set, oneDecides := an.value(e.Arg(0)), holds == (e.Op == term.Exists)
	switch {
	case !value.Listable(set):
	case oneDecides:
		for _, member := range value.Elements(set) {
			if instance := body(e, member); an.evaluate(instance) == value.NewBool(holds) {
				if at, ok := an.locate(e.Arg(0)); ok {
					an.touch(at.to(member), reads)
				} else {
					an.need(e.Arg(0))
				}
				an.why(instance, holds)
				return
			}
		}
	case value.Cardinality(set) <= maxInstances:
		for _, member := range an.choices(e.Arg(0), nil) {
			an.why(body(e, member), holds)
		}
		return
	}
	an.need(e)
}

// whyChanged reports whether a variable changes, and then notes one place where it does.
func (an *Analyzer) whyChanged(variable int, in walk.Scope) bool {
	before, after, at := in.State[variable], in.Next[variable], path{variable: variable}
	if value.Same(before, after) {
		return false
	}
	if kind := before.Kind(); kind == after.Kind() && (kind == value.SetKind || kind == value.FunctionKind) {
		value.Diff(before, after, func(key, old, fresh value.Value) {
			if at.keys == nil && (old == nil || fresh == nil || !value.Same(old, fresh)) {
				at = at.to(key)
			}
		})
	}
	an.touch(at, reads)
	return true
}

// whyNoFit notes why the next state does not fit one of the parts, and fails if it fits all.
func (an *Analyzer) whyNoFit(parts []trace.Part, next eval.State) {
	i := slices.IndexFunc(parts, func(part trace.Part) bool { return !part.Pattern.Match(next[part.Variable]) })
	if i < 0 {
		value.Fail("the state fits")
	}
	variable := parts[i].Variable
	an.either(func() { an.whyNoMatch(path{variable: variable}, parts[i].Pattern, next[variable]) }, func() { an.whyNoFit(parts[i+1:], next) })
}

// whyNoMatch notes enough places to keep p from matching what is at a path, which is v.
func (an *Analyzer) whyNoMatch(at path, p *pattern.Pattern, v value.Value) {
	switch {
	case p.Kind == pattern.All:
		an.whyNoMatch(at, p.Elements[slices.IndexFunc(p.Elements, func(part *pattern.Pattern) bool { return !part.Match(v) })], v)
		return
	case p.Kind == pattern.Has && v.Kind() == value.SetKind:
		for i, member := range p.Elements {
			if alone := (pattern.Pattern{Kind: pattern.Has, Elements: p.Elements[i : i+1]}); !alone.Match(v) {
				an.ask(at, member, value.EmptySet)
				return
			}
		}
	case p.Kind == pattern.Record && v.Kind() == value.FunctionKind:
		for i, key := range p.Keys {
			for _, reading := range key.Values {
				if field, ok := value.Lookup(v, reading); ok && !p.Elements[i].Match(field) {
					an.whyNoMatch(at.to(reading), p.Elements[i], field)
					return
				}
			}
		}
	}
	an.touch(at, reads)
}
