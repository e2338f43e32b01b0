package explain

import (
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// briefArgument is the most characters of an argument where a step is only mentioned.
const briefArgument = 32

// call returns the way's last call of an action, or nil.
func (at *way) call(name string) *located {
	for i, call := range slices.Backward(at.calls) {
		if call.Name == name {
			return &at.calls[i]
		}
	}
	return nil
}

// stepOf picks the call that names a way: one that the log uses, or else the outermost that is more than a choice.
func (e *explainer) stepOf(at *way) *located {
	if call := at.call(e.action); call != nil {
		return call
	}
	if e.action != "" && at.stopped {
		return nil
	}
	whole := slices.DeleteFunc(slices.Clone(at.calls), func(c located) bool {
		return !at.calls[0].Primed.Minus(e.position()).Within(c.Primed)
	})
	for i, call := range slices.Backward(whole) {
		if e.logged[call.Name] {
			return &whole[i]
		}
	}
	for i, call := range whole {
		if !e.isChoice(call.Args[0]) || i == len(whole)-1 {
			return &whole[i]
		}
	}
	return nil
}

// isChoice reports whether an action leaves the work to other actions.
func (e *explainer) isChoice(t *term.Term) bool {
	switch t.Op {
	case term.Exists:
		return e.isChoice(t.Args[1])
	case term.Or, term.If, term.Case:
		return slices.ContainsFunc(t.Args, func(part *term.Term) bool { return part.IsAction() && e.isChoice(part) })
	case term.And:
		if e.log != nil {
			// Moving on in the log is no part of a trace spec's action.
			own := slices.DeleteFunc(slices.Clone(t.Args), func(part *term.Term) bool { return part.IsAction() && part.Primed.Within(e.position()) })
			if len(own) == 1 {
				return e.isChoice(own[0])
			} else if slices.ContainsFunc(own, func(part *term.Term) bool { return part.IsAction() && part.Op == term.Call }) {
				return false
			}
		}
		return slices.ContainsFunc(t.Args, func(part *term.Term) bool { return part.IsAction() && part.Op != term.Call && e.isChoice(part) })
	}
	return t.Op == term.Call
}

// arguments returns the values of a call's arguments; nil for one that has none.
func (e *explainer) arguments(call located, next []value.Value) (values []value.Value) {
	call.Next = next
	for _, actual := range call.Actuals {
		values = append(values, e.value(actual, call.Scope))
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

func (e *explainer) stepText(at *way) string {
	if call := e.stepOf(at); call != nil {
		return e.callText(*call, at.next)
	}
	return ""
}

func (e *explainer) argumentText(v value.Value) string {
	if v == nil {
		return "…"
	}
	return e.show(v)
}

// mention is callText without long arguments, or those that stand for any of infinitely many.
func (e *explainer) mention(call located, next []value.Value) string {
	return callText(call.Name, e.briefArguments(call, next))
}

func (e *explainer) briefArguments(call located, next []value.Value) (args []string) {
	for i, v := range e.arguments(call, next) {
		if actual := call.Actuals[i].Bare(); actual.Op == term.Slot {
			if by := call.Binding(actual.Index).Binder; by != nil && !value.Listable(e.set(by.Args[0], by.Scope)) {
				v = nil
			}
		}
		args = append(args, e.unlessLong(e.argumentText(v)))
	}
	return args
}

// variation is callText for a call of the event's action. Of a long argument it gives what the event has otherwise.
func (e *explainer) variation(call located, next []value.Value) string {
	var args []string
	for i, v := range e.arguments(call, next) {
		text := e.argumentText(v)
		if len(text) > atAGlance && i < len(e.args) {
			text = e.otherFields(e.args[i], v)
		}
		args = append(args, text)
	}
	return callText(call.Name, args)
}

func (e *explainer) otherFields(logged *pattern.Pattern, v value.Value) string {
	if logged.Match(v) {
		return "…"
	}
	var fields []string
	for i := 0; logged.Kind == pattern.Record && i < len(logged.Keys); i++ {
		if key, part := field(v, logged.Keys[i]); key != nil && key.Kind() == value.StringKind && !logged.Elements[i].Match(part) {
			fields = append(fields, value.AsString(key)+" |-> "+e.unlessLong(e.show(part)))
		}
	}
	if len(fields) == 0 {
		return e.show(v)
	}
	return "[" + strings.Join(fields, ", ") + ", …]"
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
