// Package temporal gives temporal formulas one normal form, and follows them along a behaviour.
//
// The form is negation normal form (normalize.go): literals, /\, \/, bounded quantifiers, [] and <>. A literal is a
// largest part without a temporal operator, and is left to the evaluator. WF, SF and ~> are written out.
//
// A Monitor uses progression (monitor.go). After each state it keeps what is left of the formulas, an Obligation:
//
//	[](x = 2 => [](y > 0))   after a state with x = 2 and y > 0 leaves   [](x = 2 => [](y > 0)) /\ [](y > 0)
//
// An obligation is false once no values of the literals in later states can make up for those so far. /\ and \/ are
// kept as sets (obligation.go), and no operator but [] and <> outlasts a step, so equal obligations are one and a long
// behaviour leaves no more of them than a short one with the same bound values.
//
// A finished behaviour stays in its last state. There []F and <>F both mean F, which decides all that is left (rest.go).
package temporal

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Op is the outermost operator of a Formula.
type Op uint8

// The operators. TRUE is an And without parts, and FALSE such an Or.
const (
	Literal Op = iota // Test has the value !Negated
	And
	Or
	ForAll // over the set Test; Source binds the variable
	Exists
	Always
	Eventually
	Opaque // \EE, \AA, -+-> or a recursive operator, none of which is checked
)

// A Formula is a temporal formula in normal form. It never changes.
type Formula struct {
	Op   Op
	Args []*Formula
	Test *eval.Expression

	// Source is the part of the spec that the formula stands for, or if Negated its negation.
	Source  *term.Term
	Negated bool
	// Property is the name of the property or specification of which it is a part.
	Property string

	key value.Hash
	// inLimit is set if no finite part of a behaviour bears on the formula, as with []<>P and <>[]P.
	inLimit bool
}

// with returns a formula like f that has other parts.
func (f Formula) with(args ...*Formula) *Formula {
	f.Args = args
	f.key = value.Int(f.Op).Hash().Mix(value.NewString(f.Property).Hash())
	if f.Test != nil {
		f.key = f.key.Mix(f.Source.Key).Mix(value.NewBool(f.Negated).Hash())
	}
	f.inLimit = len(args) > 0 && (f.Test == nil || IsFixed(f.Test.Term))
	for _, part := range args {
		f.key, f.inLimit = f.key.Mix(part.key), f.inLimit && part.inLimit
	}
	f.inLimit = f.inLimit || f.Op == Always && args[0].Op == Eventually || f.Op == Eventually && args[0].Op == Always
	return &f
}

// IsTrue reports whether f is TRUE by its form.
func (f *Formula) IsTrue() bool { return f.Op == And && len(f.Args) == 0 }

// IsAction reports whether f is a literal that speaks of a step.
func (f *Formula) IsAction() bool { return f.Op == Literal && f.Source.IsAction() }

// IsFairness reports whether f stands for WF or SF.
func (f *Formula) IsFairness() bool {
	return !f.Negated && (f.Source.Op == term.WeakFair || f.Source.Op == term.StrongFair)
}

// RangesOverState reports whether f is a quantifier whose set depends on the state.
func (f *Formula) RangesOverState() bool {
	return (f.Op == ForAll || f.Op == Exists) && len(f.Test.Term.Reads)+len(f.Test.Term.Primed) > 0
}

// Construct names what makes a formula Opaque, or that it RangesOverState.
func (f *Formula) Construct() string {
	switch {
	case f.Op != Opaque:
		return "a quantifier around a temporal formula, over a set that depends on the state"
	case f.Source.Op == term.Invoke:
		return "the recursive temporal operator " + f.Source.Proc.Name
	case f.Source.Op != term.OtherTemporal:
		return "a temporal formula that is used as a value"
	case len(f.Source.Args) > 0:
		return "-+->"
	}
	return `\EE or \AA`
}

// Find returns the first part of f that is wanted, parents first, or nil.
func (f *Formula) Find(wanted func(*Formula) bool) *Formula {
	seen := map[*Formula]bool{}
	var find func(*Formula) *Formula
	find = func(f *Formula) *Formula {
		if seen[f] {
			return nil
		}
		if seen[f] = true; wanted(f) {
			return f
		}
		for _, part := range f.Args {
			if found := find(part); found != nil {
				return found
			}
		}
		return nil
	}
	return find(f)
}

// First returns the first part of f that has this operator, or nil.
func (f *Formula) First(op Op) *Formula {
	return f.Find(func(part *Formula) bool { return part.Op == op })
}

// Terms returns all that is evaluated in order to judge f.
func (f *Formula) Terms() (terms []*term.Term) {
	f.Find(func(part *Formula) bool {
		if part.Test != nil {
			terms = append(terms, part.Test.Term)
		}
		return false
	})
	return terms
}

// Safety returns as much of f as a finite behaviour can break. What is owed only eventually may still come, unless
// the constants rule it out: P ~> FALSE is broken by a state with P.
func (f *Formula) Safety() *Formula {
	return f.weaken(func(part *Formula) *Formula {
		if part.Op == Eventually {
			return part.fixedPart()
		}
		return part.unless(part.Op == Opaque)
	})
}

// Checkable returns f with its Opaque parts taken to be true.
func (f *Formula) Checkable() *Formula {
	return f.weaken(func(part *Formula) *Formula { return part.unless(part.Op == Opaque) })
}

// fixedPart returns what f implies of the constants.
func (f *Formula) fixedPart() *Formula {
	return f.weaken(func(part *Formula) *Formula {
		if part.Op == Always || part.Op == Eventually {
			return part.Args[0].fixedPart()
		}
		return part.unless(part.Op == Opaque || part.Test != nil && !IsFixed(part.Test.Term))
	})
}

// unless returns f, or TRUE in its place.
func (f *Formula) unless(dropped bool) *Formula {
	if dropped {
		return Formula{Op: And, Source: f.Source, Negated: f.Negated, Property: f.Property}.with()
	}
	return f
}

// weaken replaces parts of f, outermost first, by formulas that they imply. No part stands under a negation, so f
// implies the result.
func (f *Formula) weaken(weaker func(*Formula) *Formula) *Formula {
	known := map[*Formula]*Formula{}
	var weaken func(*Formula) *Formula
	weaken = func(f *Formula) *Formula {
		if known[f] != nil {
			return known[f]
		}
		if known[f] = weaker(f); known[f] != f {
			return known[f]
		}
		parts := make([]*Formula, len(f.Args))
		for i, part := range f.Args {
			parts[i] = weaken(part)
		}
		if f.Op == And {
			parts = slices.DeleteFunc(parts, (*Formula).IsTrue)
		}
		known[f] = f.with(parts...).unless(f.Op != Exists && slices.ContainsFunc(parts, (*Formula).IsTrue))
		return known[f]
	}
	return weaken(f)
}

// IsFixed reports whether t has the same value all through a behaviour.
func IsFixed(t *term.Term) bool {
	return len(t.Reads)+len(t.Primed) == 0 && t.Flags&^term.Recursive == 0
}
