package step

import (
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A Label names a step by the innermost call that Next reaches through choices alone.
type Label struct {
	Call     *term.Term    // has the action's Name and where it is Defined; nil if Next calls none
	Args     []value.Value // nil unless each is a constant or a bound name
	Branches []int         // of Model.Branches
}

// String gives a call such as Send(n1, 2), with long arguments cut short.
func (l Label) String() string {
	if l.Call == nil {
		return "Next-state action"
	}
	written := make([]string, len(l.Args))
	for i, arg := range l.Args {
		written[i] = value.Brief(arg, 60)
	}
	if len(written) == 0 {
		return l.Call.Name
	}
	return l.Call.Name + "(" + strings.Join(written, ", ") + ")"
}

// A labeller holds a copy of Next in which each action notes its call. So other listings pay nothing for labels.
type labeller struct {
	next  *eval.Action
	noted Label
}

// Labelled is Successors of a state, with labels. emit may keep the label.
func (s *Stepper) Labelled(from eval.State, level int, emit func(Label, eval.State) (stop bool)) error {
	if s.labeller == nil {
		s.labeller = &labeller{}
		marked, _ := term.Marked(s.labeller.noting(s.model.Next, nil))
		s.labeller.next = eval.NewAction(marked)
	}
	s.labeller.noted = Label{}
	return s.list(s.labeller.next, from, level, nil, func(next eval.State) bool {
		label := s.labeller.noted
		s.labeller.noted, label.Branches = Label{}, slices.Clone(s.Branches())
		return emit(label, next)
	})
}

// LabelOf names a step by taking it again. One that cannot be taken again, such as a random one, has the zero Label.
func (s *Stepper) LabelOf(from, to eval.State, level int) (found Label) {
	// An error here has been reported, or lies past the step.
	_ = s.Labelled(from, level, func(label Label, next eval.State) (stop bool) {
		if stop = value.HashAll(next) == value.HashAll(to); stop {
			found = label
		}
		return stop
	})
	return found
}

// noting follows the choices in t down to the actions, which are the innermost calls that are reached by choices alone.
func (l *labeller) noting(t, call *term.Term) *term.Term {
	switch {
	case !t.IsAction():
		return t
	case t.Op == term.Call:
		return t.With(l.noting(t.Args[0], t))
	case t.Op == term.Exists:
		return t.With(t.Args[0], l.noting(t.Args[1], call))
	case t.Op == term.Or || t.Op == term.Argument:
		ways := make([]*term.Term, len(t.Args))
		for i, way := range t.Args {
			ways[i] = l.noting(way, call)
		}
		return t.With(ways...)
	case call == nil:
		return t
	}
	return term.New(term.And, t.At, t, l.note(call))
}

// note returns a term that holds, and notes a call. It leaves out the arguments unless all are sure to have a value.
func (l *labeller) note(call *term.Term) *term.Term {
	actuals := call.Actuals
	if slices.ContainsFunc(actuals, func(actual *term.Term) bool { return actual.Bare().Op != term.Slot && actual.Bare().Op != term.Const }) {
		actuals = nil
	}
	operator := &stdlib.Operator{Name: call.Name, Effect: stdlib.Changing}
	operator.Call = func(_ stdlib.Env, args []value.Value, _ []stdlib.Callback) value.Value {
		l.noted = Label{Call: call, Args: slices.Clone(args)}
		return value.True
	}
	return (&term.Term{Op: term.Native, At: call.At, Operator: operator}).With(actuals...)
}
