package footprint

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// maxInstances is the size up to which a quantifier's body is followed for each member.
const maxInstances = 64

// decide returns whether e holds, and notes why.
func (t *Tracer) decide(e *term.Term, in *scope) bool {
	holds := t.holds(e, in)
	t.why(e, in, holds)
	return holds
}

// arm returns the arm that an IF or a CASE takes, and notes why.
func (t *Tracer) arm(e *term.Term, in *scope) *term.Term {
	for i := 0; i+1 < len(e.Args); i += 2 {
		if t.decide(e.Args[i], in) {
			return e.Args[i+1]
		}
	}
	if len(e.Args)%2 == 0 {
		value.Fail("no arm applies")
	}
	return e.Args[len(e.Args)-1]
}

// why notes enough places to keep a formula from having the other value.
func (t *Tracer) why(e *term.Term, in *scope, holds bool) {
	if e = e.Bare(); len(e.Reads)+len(e.Primed) == 0 && !usesOrigin(e, in) {
		return
	}
	switch e.Op {
	case term.Not:
		t.why(e.Args[0], in, !holds)
	case term.And, term.Or, term.Implies:
		t.whyJunction(e, in, holds)
	case term.If, term.Case:
		t.why(t.arm(e, in), in, holds)
	case term.ForAll, term.Exists:
		t.whyQuantifier(e, in, holds)
	case term.Keep:
		if holds || !slices.ContainsFunc(e.Reads, t.whyChanged) {
			t.need(e, in)
		}
	default:
		t.need(e, in)
	}
}

func (t *Tracer) whyJunction(e *term.Term, in *scope, holds bool) {
	oneDecides := holds == (e.Op != term.And)
	for i, part := range e.Args {
		is := holds != (e.Op == term.Implies && i == 0)
		if !oneDecides {
			t.why(part, in, is)
		} else if t.holds(part, in) == is {
			t.why(part, in, is)
			return
		}
	}
}

func (t *Tracer) whyQuantifier(e *term.Term, in *scope, holds bool) {
	set, body, oneDecides := t.value(e.Args[0], in), e.Args[1], holds == (e.Op == term.Exists)
	switch {
	case !value.Listable(set):
	case oneDecides:
		for _, member := range value.Elements(set) {
			if inner := in.with(e.Binds[0], member); t.evaluate(body, inner) == value.NewBool(holds) {
				if at, ok := t.locate(e.Args[0], in); ok {
					t.touch(at.to(member), reads)
				} else {
					t.need(e.Args[0], in)
				}
				t.why(body, inner, holds)
				return
			}
		}
	case value.Cardinality(set) <= maxInstances:
		for _, member := range t.choices(e.Args[0], in, nil) {
			t.why(body, in.with(e.Binds[0], member), holds)
		}
		return
	}
	t.need(e, in)
}

// whyChanged reports whether a variable changes, and then notes one place where it does.
func (t *Tracer) whyChanged(variable int) bool {
	before, after, at := t.state[variable], t.next[variable], path{variable: variable}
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
	t.touch(at, reads)
	return true
}

// whyNoFit notes why the next state does not fit one of the parts, and fails if it fits all.
func (t *Tracer) whyNoFit(parts []trace.Part) {
	i := slices.IndexFunc(parts, func(part trace.Part) bool { return !part.Pattern.Match(t.next[part.Variable]) })
	if i < 0 {
		value.Fail("the state fits")
	}
	variable := parts[i].Variable
	t.either(func() { t.whyNoMatch(path{variable: variable}, parts[i].Pattern, t.next[variable]) }, func() { t.whyNoFit(parts[i+1:]) })
}

// whyNoMatch notes enough places to keep p from matching what is at a path, which is v.
func (t *Tracer) whyNoMatch(at path, p *pattern.Pattern, v value.Value) {
	switch {
	case p.Kind == pattern.All:
		t.whyNoMatch(at, p.Elements[slices.IndexFunc(p.Elements, func(part *pattern.Pattern) bool { return !part.Match(v) })], v)
		return
	case p.Kind == pattern.Has && v.Kind() == value.SetKind:
		for i, member := range p.Elements {
			if alone := (pattern.Pattern{Kind: pattern.Has, Elements: p.Elements[i : i+1]}); !alone.Match(v) {
				t.ask(at, member, value.EmptySet)
				return
			}
		}
	case p.Kind == pattern.Record && v.Kind() == value.FunctionKind:
		for i, key := range p.Keys {
			for _, reading := range key.Values {
				if field, ok := value.Lookup(v, reading); ok && !p.Elements[i].Match(field) {
					t.whyNoMatch(at.to(reading), p.Elements[i], field)
					return
				}
			}
		}
	}
	t.touch(at, reads)
}
