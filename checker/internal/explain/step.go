package explain

import (
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/term"
	"github.com/tracecheck/tracecheck/checker/internal/value"
)

// briefArgument is the most characters of an argument where a step is only mentioned.
const briefArgument = 32

// stepOf picks the call that names a way: one that the log uses, or else the outermost that is more than a choice.
func (e *explainer) stepOf(at *way) *located {
	whole := slices.DeleteFunc(slices.Clone(at.calls), func(c located) bool { return len(c.Primed) < len(at.calls[0].Primed) })
	for i, call := range slices.Backward(at.calls) {
		if call.Name == e.action {
			return &at.calls[i]
		}
	}
	if e.action != "" && at.stopped {
		return nil
	}
	for i, call := range slices.Backward(whole) {
		if e.logged[call.Name] {
			return &whole[i]
		}
	}
	for i, call := range whole {
		if !isChoice(call.Args[0]) || i == len(whole)-1 {
			return &whole[i]
		}
	}
	return nil
}

// isChoice reports whether an action leaves the work to other actions.
func isChoice(t *term.Term) bool {
	switch t.Op {
	case term.Exists:
		return isChoice(t.Args[1])
	case term.Or, term.If, term.Case:
		return slices.ContainsFunc(t.Args, func(part *term.Term) bool { return part.IsAction() && isChoice(part) })
	case term.And:
		return slices.ContainsFunc(t.Args, func(part *term.Term) bool { return part.IsAction() && part.Op != term.Call && isChoice(part) })
	}
	return t.Op == term.Call
}

// arguments returns the values of a call's arguments; nil for one that has none.
func (e *explainer) arguments(call located, next []value.Value) (values []value.Value) {
	call.next = next
	for _, actual := range call.Actuals {
		values = append(values, e.value(actual, call.scope))
	}
	return values
}

func (e *explainer) callText(call located, next []value.Value) string {
	var args []string
	for _, v := range e.arguments(call, next) {
		args = append(args, e.argumentText(v))
	}
	return callText(call.Name, args)
}

func (e *explainer) argumentText(v value.Value) string {
	if v == nil {
		return "…"
	}
	return e.show(v)
}

// mention is callText without long arguments, or those that stand for any of infinitely many.
func (e *explainer) mention(call located, next []value.Value) string {
	var args []string
	for i, v := range e.arguments(call, next) {
		if actual := call.Actuals[i].Bare(); actual.Op == term.Slot {
			if by := call.binding(actual.Index).binder; by != nil && !value.Listable(e.set(by.Args[0], by.scope)) {
				v = nil
			}
		}
		args = append(args, e.unlessLong(e.argumentText(v)))
	}
	return callText(call.Name, args)
}

func (e *explainer) unlessLong(argument string) string {
	if len(argument) > briefArgument && !e.Verbose {
		return "…"
	}
	return argument
}

func callText(name string, args []string) string {
	if len(args) == 0 {
		return name
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}
