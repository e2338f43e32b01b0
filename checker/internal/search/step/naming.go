package step

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
)

// A Naming says which calls label steps. It holds a copy of Next in which they note their arguments, so other listings
// pay nothing for labels. All Steppers of a model may share one.
type Naming struct {
	calls []*term.Term
	whole []*term.Term // the calls that are all of Next
	next  *eval.Action
}

// ByChoices names a step by the innermost call that Next reaches through choices alone. Next itself says nothing of
// a step, so in its own body IF, CASE and guards are passed as well.
func ByChoices(m *model.Model) *Naming {
	n := &Naming{}
	for t := m.Next; t.Op == term.Call && len(t.Actuals) == 0; t = t.Args[0] {
		n.whole = append(n.whole, t)
	}
	return n.of(n.choices(m.Next, nil, true))
}

// ByNames names a step by the outermost call, at any depth, of an action for which named holds.
func ByNames(m *model.Model, named func(action string) bool) *Naming {
	n := &Naming{}
	return n.of(n.names(m.Next, named))
}

// Calls lists the calls that may label a step. An action that is written out several times has several.
func (n *Naming) Calls() []*term.Term { return n.calls }

// of marks the noting Next. Notes add no branch, so the numbers are those of Model.Branches.
func (n *Naming) of(noting *term.Term) *Naming {
	marked, _ := term.Marked(noting)
	n.next = eval.NewGuidedAction(marked)
	return n
}

// choices follows the choices in t, which is in the body of call, down to the actions.
func (n *Naming) choices(t, call *term.Term, inNext bool) *term.Term {
	switch {
	case !t.IsAction() || t.Shifted:
		return t
	case t.Op == term.Call:
		return t.With(n.choices(t.Args[0], t, slices.Contains(n.whole, t)))
	case t.Op == term.Exists, t.Op == term.Or, t.Op == term.Argument, inNext && (t.Op == term.If || t.Op == term.Case):
		return within(t, func(part *term.Term) *term.Term { return n.choices(part, call, inNext) })
	case inNext && t.Op == term.And:
		if i := slices.IndexFunc(t.Args, choosesCalls); i >= 0 {
			parts := slices.Clone(t.Args)
			parts[i] = n.choices(parts[i], call, inNext)
			return t.With(parts...)
		}
	}
	if call == nil {
		return t
	}
	return n.noted(t, call)
}

// choosesCalls reports whether t is a choice with a call among its ways, or a name for one.
func choosesCalls(t *term.Term) bool {
	for t.Op == term.Call || t.Op == term.Argument || t.Op == term.Exists {
		t = t.Args[len(t.Args)-1]
	}
	return t.Op == term.Or && len(term.Actions(t)) > 0
}

func (n *Naming) names(t *term.Term, named func(string) bool) *term.Term {
	if !t.IsAction() || t.Shifted {
		return t
	}
	if t.Op == term.Call && named(t.Name) {
		return t.With(n.noted(t.Args[0], t))
	}
	return within(t, func(part *term.Term) *term.Term { return n.names(part, named) })
}

// within rewrites the parts of t that must hold.
func within(t *term.Term, rewrite func(*term.Term) *term.Term) *term.Term {
	parts := slices.Clone(t.Args)
	for i, part := range parts {
		if t.Holds(i) {
			parts[i] = rewrite(part)
		}
	}
	return t.With(parts...)
}

// noted follows t with a note of a call. An argument is passed by name, and may have a value only once t has held.
func (n *Naming) noted(t, call *term.Term) *term.Term {
	actuals := slices.Clone(call.Actuals)
	for i, actual := range actuals {
		if actual.Flags&term.Impure != 0 { // a second evaluation would not give the value that the step used
			actuals[i] = (&term.Term{Op: term.Fail, At: actual.At}).With()
		}
	}
	note := term.Term{Op: term.Note, At: call.At, Index: len(n.calls)}
	n.calls = append(n.calls, call)
	return term.New(term.And, t.At, t, note.With(actuals...))
}
