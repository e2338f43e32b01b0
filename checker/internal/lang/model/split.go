package model

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/temporal"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
)

// parts are the conjuncts of a temporal formula, by what they speak of.
type parts struct{ initial, states, steps, temporal []*term.Term }

func split(t *term.Term) parts {
	if t.Flags&term.Temporal == 0 && !t.IsAction() {
		return parts{initial: []*term.Term{t}}
	}
	switch bare := t.Bare(); bare.Op {
	case term.And:
		var all parts
		for _, conjunct := range bare.Args {
			all = all.and(split(conjunct))
		}
		return all
	case term.ForAll, term.Implies:
		if temporal.IsFixed(bare.Args[0]) {
			return split(bare.Args[1]).each(func(part *term.Term) *term.Term { return bare.With(bare.Args[0], part) })
		}
	case term.If:
		if temporal.IsFixed(bare.Args[0]) {
			otherwise := term.New(term.Not, bare.Args[0].At, bare.Args[0])
			return split(term.New(term.Implies, t.At, bare.Args[:2]...)).and(split(term.New(term.Implies, t.At, otherwise, bare.Args[2])))
		}
	case term.Always:
		if always, ok := splitAlways(bare.Args[0]); ok {
			return always
		}
	case term.Not:
		if never := bare.Args[0].Bare(); never.Op == term.Eventually {
			if always, ok := splitAlways(term.New(term.Not, t.At, never.Args[0])); ok {
				return always
			}
		}
	}
	return parts{temporal: []*term.Term{t}}
}

// splitAlways splits []body, unless some of it would stay temporal.
func splitAlways(body *term.Term) (parts, bool) {
	if body.Bare().Boxed || body.Flags&term.Temporal == 0 && body.IsAction() {
		return parts{steps: []*term.Term{body}}, true
	}
	inner := split(body)
	return parts{states: slices.Concat(inner.initial, inner.states), steps: inner.steps}, len(inner.temporal) == 0
}

func (p parts) and(q parts) parts {
	return parts{
		slices.Concat(p.initial, q.initial), slices.Concat(p.states, q.states),
		slices.Concat(p.steps, q.steps), slices.Concat(p.temporal, q.temporal),
	}
}

func (p parts) each(change func(*term.Term) *term.Term) parts {
	for _, list := range [][]*term.Term{p.initial, p.states, p.steps, p.temporal} {
		for i, part := range list {
			list[i] = change(part)
		}
	}
	return p
}

// check joins the parts. With a call, each stands as the body of that, so that a profile has its name.
func (p parts) check(name string, call *term.Term) Check {
	for i, step := range p.steps {
		p.steps[i] = temporal.StutterFirst(step)
	}
	if call != nil {
		parts{initial: p.initial, states: p.states, steps: p.steps}.each(func(part *term.Term) *term.Term { return call.With(part) })
	}
	return Check{
		Name: name, Initial: conjoin(p.initial), State: conjoin(p.states), Step: conjoin(p.steps),
		Temporal: p.temporal, forms: normalize(name, p.temporal),
	}
}

func conjoin(conjuncts []*term.Term) *eval.Expression {
	switch len(conjuncts) {
	case 0:
		return nil
	case 1:
		return eval.NewExpression(conjuncts[0])
	}
	return eval.NewExpression(term.New(term.And, conjuncts[0].At, conjuncts...))
}
