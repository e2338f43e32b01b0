package temporal

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Normalize returns the normal form of a part of a property, or of its negation.
func Normalize(property string, t *term.Term, negated bool) *Formula {
	n := normalizer{property: property, known: map[signed]*Formula{}, tests: map[*term.Term]*eval.Expression{}}
	return n.formula(t, negated)
}

type normalizer struct {
	property string
	known    map[signed]*Formula // terms share their parts, and so must formulas
	tests    map[*term.Term]*eval.Expression
}

type signed struct {
	*term.Term
	negated bool
}

var (
	ops   = map[term.Op]Op{term.And: And, term.Or: Or, term.ForAll: ForAll, term.Exists: Exists, term.Always: Always, term.Eventually: Eventually}
	duals = [...]Op{And: Or, Or: And, ForAll: Exists, Exists: ForAll, Always: Eventually, Eventually: Always}
)

func (n *normalizer) formula(t *term.Term, negated bool) *Formula {
	key := signed{t, negated}
	if n.known[key] == nil {
		n.known[key] = n.translate(t, negated)
	}
	return n.known[key]
}

func (n *normalizer) translate(t *term.Term, negated bool) *Formula {
	f, bare := Formula{Source: t, Negated: negated, Property: n.property}, t.Bare()
	switch {
	case bare.Op == term.Not && (t.Flags&term.Temporal != 0 || bare.At != bare.Args[0].At): // but not x # y
		return n.formula(bare.Args[0], !negated)
	case t.Flags&term.Temporal == 0:
		f.Test = n.test(t)
		return f.with()
	}
	f.Source = bare
	if plain := writeOut(bare); plain != nil {
		whole := *n.formula(plain, negated)
		if whole.Test == nil {
			whole.Source, whole.Negated = bare, negated
		}
		return &whole
	}
	op, known := ops[bare.Op]
	if !known {
		f.Op = Opaque
		return f.with()
	}
	if f.Op = op; negated {
		f.Op = duals[op]
	}
	operands := bare.Args
	if op == ForAll || op == Exists {
		f.Test, operands = n.test(operands[0]), operands[1:]
	}
	parts := make([]*Formula, len(operands))
	for i, operand := range operands {
		parts[i] = n.formula(operand, negated)
	}
	if (op == Always || op == Eventually) && parts[0].Op == f.Op {
		return parts[0] // [][]F is []F
	}
	return f.with(parts...)
}

func (n *normalizer) test(t *term.Term) *eval.Expression {
	if n.tests[t] == nil {
		n.tests[t] = eval.NewExpression(StutterFirst(t))
	}
	return n.tests[t]
}

// writeOut returns t in the operators of the normal form and negation, or nil if it has no other.
func writeOut(t *term.Term) *term.Term {
	build := func(op term.Op) func(...*term.Term) *term.Term {
		return func(args ...*term.Term) *term.Term { return term.New(op, t.At, args...) }
	}
	and, or, not, always, eventually := build(term.And), build(term.Or), build(term.Not), build(term.Always), build(term.Eventually)
	branch := func(condition, then, otherwise *term.Term) *term.Term {
		if condition.Flags&term.Temporal == 0 { // what is broken is then an arm, and not the condition
			return and(or(not(condition), then), or(condition, otherwise))
		}
		return or(and(condition, then), and(not(condition), otherwise))
	}
	switch a := t.Args; t.Op { //nolint:exhaustive // any other operator is in normal form, or Opaque
	case term.Implies:
		return or(not(a[0]), a[1])
	case term.Equivalent, term.Equal:
		return branch(a[0], a[1], not(a[1]))
	case term.If:
		return branch(a[0], a[1], a[2])
	case term.Case:
		switch len(a) {
		case 2: // with no arm that is true, this CASE is an error
			return and(t.With(a[0], term.Constant(t.At, value.True)), a[1])
		case 3:
			return branch(a[0], a[1], a[2])
		}
		return branch(a[0], a[1], t.With(a[2:]...))
	case term.LeadsTo:
		return always(or(not(a[0]), eventually(a[1])))
	case term.WeakFair, term.StrongFair:
		taken, enabled := and(not(a[1]), a[0]), term.New(term.Enabled, t.At, and(a[0], not(a[1])))
		if len(a) > 2 {
			enabled = a[2]
		}
		if t.Op == term.WeakFair {
			return or(always(eventually(not(enabled))), always(eventually(taken)))
		}
		return or(always(eventually(taken)), eventually(always(not(enabled))))
	}
	return nil
}

// StutterFirst turns [A]_v into `IF UNCHANGED v THEN TRUE ELSE A`, as most steps leave most of v alone.
func StutterFirst(step *term.Term) *term.Term {
	switch bare := step.Bare(); {
	case !step.IsAction():
	case bare.Boxed && bare.Flags&term.Impure == 0:
		return term.New(term.If, bare.At, bare.Args[1], term.Constant(bare.At, value.True), bare.Args[0])
	case bare.Op == term.ForAll || bare.Op == term.Implies:
		return bare.With(bare.Args[0], StutterFirst(bare.Args[1]))
	}
	return step
}
