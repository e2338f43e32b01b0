package walk

import (
	"iter"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A Scope is all that the value of a term depends on, and the way by which the term was reached.
type Scope struct {
	State, Next eval.State // Next has nil for a variable without a value so far
	Level       int
	Last        *Link
}

// A Link is one thing that was passed on the way to a term: a call, a premise or the binding of a slot.
type Link struct {
	Outer *Link
	depth int

	Call    *term.Term
	Premise *Premise

	Slot   int
	Value  value.Value
	Binder *Located // the quantifier, if one bound the slot
	Note   any      // what an observer knows of the value
}

// A Premise is a condition that led to an arm of an IF, a CASE or an implication.
type Premise struct {
	Located
	Holds bool
	Of    *term.Term // the IF, CASE or implication
}

// A Located is a term with its scope.
type Located struct {
	*term.Term
	Scope
}

// Locate puts a term in s.
func (s Scope) Locate(t *term.Term) Located { return Located{t, s} }

// IsOpen reports whether a variable has no next value so far.
func (s Scope) IsOpen(variable int) bool { return s.Next[variable] == nil }

func (s Scope) with(l Link) Scope {
	if l.Outer = s.Last; s.Last != nil {
		l.depth = s.Last.depth + 1
	}
	s.Last = &l
	return s
}

// Bind gives a slot a value, with an observer's note or nil.
func (s Scope) Bind(slot int, v value.Value, note any) Scope {
	return s.with(Link{Slot: slot, Value: v, Note: note})
}

// Links goes from the innermost outwards.
func (s Scope) Links() iter.Seq[*Link] {
	return func(yield func(*Link) bool) {
		for l := s.Last; l != nil && yield(l); {
			l = l.Outer
		}
	}
}

// Binding returns the link that binds a slot, or nil.
func (s Scope) Binding(slot int) *Link {
	l := s.Last
	for l != nil && (l.Value == nil || l.Slot != slot) {
		l = l.Outer
	}
	return l
}

// Arg returns a part of t.
func (t Located) Arg(i int) Located { return t.Locate(t.Args[i]) }

// Body returns the body of a quantifier or a comprehension, for one member of its set.
func (t Located) Body(member value.Value) Located {
	return t.with(Link{Slot: t.Binds[0], Value: member, Binder: &t}).Locate(t.Args[1])
}

// Inside returns what t stands for, past the names by which it is reached.
func (t Located) Inside() Located {
	for ; t.Op == term.Call || t.Op == term.Argument; t = t.Arg(0) {
		if t.Op == term.Call {
			t.Scope = t.with(Link{Call: t.Term})
		}
	}
	return t
}

// Target returns the variable to which t gives its next value, if t is `x' = e`, `x' \in S` or `x' \subseteq S`.
func (t Located) Target() (variable int, ok bool) {
	if t.Op != term.Equal && t.Op != term.In && t.Op != term.SubsetEq {
		return 0, false
	}
	left := t.Args[0].Bare()
	return left.Index, left.Op == term.NextVar && t.IsOpen(left.Index)
}

// Arm returns the arm that an IF, a CASE or an implication takes, with its premises. The arm of an implication
// whose left side is false has no term.
func Arm(t Located, valueOf func(Located) value.Value) (arm Located, ok bool) {
	otherwise := t.Scope
	for i := 0; i+1 < len(t.Args); i += 2 {
		holds, known := valueOf(t.Arg(i)).(value.Bool)
		if !known {
			return arm, false
		}
		premise := Link{Premise: &Premise{t.Arg(i), bool(holds), t.Term}}
		if holds {
			return t.with(premise).Locate(t.Args[i+1]), true
		}
		otherwise = otherwise.with(premise)
	}
	if len(t.Args)%2 == 0 {
		return arm, t.Op == term.Implies
	}
	return otherwise.Locate(t.Args[len(t.Args)-1]), true
}
