package explore

import (
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A labeller names the action of a step, by taking the step again with a copy of Next in which each action notes its
// name. So the search pays nothing for names.
type labeller struct {
	machine *eval.Machine
	next    *eval.Action
	noted   string
}

func newLabeller(machine *eval.Machine, next *term.Term) *labeller {
	l := &labeller{machine: machine}
	l.next = eval.NewAction(l.noting(next, nil))
	machine.InOrder = true
	return l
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
		written := make([]string, len(args))
		for i, arg := range args {
			written[i] = value.Brief(arg, 60)
		}
		if l.noted = call.Name; len(args) > 0 {
			l.noted += "(" + strings.Join(written, ", ") + ")"
		}
		l.noted += " at " + call.Defined.String()
		return value.True
	}
	return (&term.Term{Op: term.Native, At: call.At, Operator: operator}).With(actuals...)
}

// label names a step from a state at a level. One that cannot be taken again, such as a random one, has no name.
func (l *labeller) label(from, to eval.State, level int) string {
	label := "Next-state action"
	l.machine.Level, l.noted = level, label
	// An error here has been reported, or lies past the step.
	_ = l.machine.Steps(l.next, from, func(next eval.State) (stop bool) {
		if stop = value.HashAll(next) == value.HashAll(to); stop {
			label = l.noted
		}
		return stop
	})
	return label
}
