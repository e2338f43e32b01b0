package export

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
)

func (e *exporter) prefixIsTaken() bool {
	return slices.ContainsFunc(sortedKeys(e.Spec.Module.Scope), func(name string) bool { return strings.HasPrefix(name, e.prefix) })
}

// matching applies an operator of module TraceMatching, which Trace instantiates so that no name clashes.
func (e *exporter) matching(operator string, args ...string) string {
	return applied(e.prefix+"!"+operator, args...)
}

// standard applies an operator of a module that TraceMatching extends, by its plain name where the spec passes that on.
func (e *exporter) standard(module, name string, args ...string) string {
	if e.offersNative(module, name) {
		return operation(name, args)
	}
	return e.matching(name, args...)
}

func (e *exporter) offersNative(module, name string) bool {
	d, _ := e.Spec.Module.Scope[name].Symbol.(*resolve.Definition)
	return d != nil && d.Native != nil && d.Native.Module == module && e.Spec.Module.Exports(name)
}

func (e *exporter) native(t *term.Term, args []string) string {
	module, name := t.Operator.Module, t.Operator.Name
	if !e.offersNative(module, name) && !slices.Contains([]string{"Naturals", "Integers", "Sequences", "FiniteSets", "TLC"}, module) {
		source.Fail(t.At, "module Trace needs %s here, and cannot reach it: let %s extend %s", name, e.Spec.Module.Name, module)
	}
	return e.standard(module, name, args...)
}

// operation applies a name or a symbol.
func operation(name string, args []string) string {
	switch first := rune(name[0]); {
	case first == '_' || unicode.IsLetter(first) || unicode.IsDigit(first):
		return applied(name, args...)
	case name == "-.":
		return beside("(-", args[0], ")")
	case len(args) == 1:
		return beside("(", args[0], name, ")")
	}
	return enclosed("(", " "+name+" ", ")", args...)
}

// callable reports whether module Trace can say t by the name that the spec gives it.
func (e *exporter) callable(t *term.Term) bool {
	w := t.Written
	if w == nil || w.Body == nil || w.Body != t.Args[0] && !t.Shifted || slices.Contains(w.Args, nil) {
		return false
	}
	in, via := e.Spec.Module, []*resolve.Instance(nil)
	for part := range strings.SplitSeq(t.Name, "!") {
		entry := in.Scope[part]
		instance, isInstance := entry.Symbol.(*resolve.Instance)
		switch via = append(via, entry.Via...); {
		case !in.Exports(part):
			return false
		case !isInstance:
			return entry.Symbol == w.Symbol && slices.Equal(via, w.Via)
		case len(instance.Params) > 0:
			return false
		}
		in, via = instance.Module, append(via, instance)
	}
	return false
}

// call writes a call by its name if it can, and else what it stands for.
func (w writer) call(t *term.Term) string {
	if !w.callable(t) || w.sets.picksFromLarge(t) {
		return w.formula(t.Args[0])
	}
	inner := w.operand()
	inner.initial = inner.initial && !t.Shifted
	text := operation(t.Name, each(t.Written.Args, inner.formula))
	if t.Shifted {
		return w.primed(text)
	}
	return text
}

// invoke writes a call of a recursive or a very large operator, which it defines unless it stands inside it.
func (w writer) invoke(t *term.Term) string {
	args := each(t.Args, w.operand().formula)
	if name, ok := w.names.lookup(t.Proc); ok {
		return applied(name, args...)
	}
	inner, name := w.named(t.Proc, t.Proc.Name)
	params := make([]string, len(t.Proc.Params))
	for i, slot := range t.Proc.Params {
		inner, params[i] = inner.named(slot, "p")
	}
	signature := applied(name, slices.Repeat([]string{"_"}, len(params))...)
	definition := "RECURSIVE " + signature + "\n" + below(applied(name, params...)+" ==", inner.formula(t.Proc.Body))
	return beside("(", beside("LET ", definition)+"\n"+beside("IN  ", applied(name, args...)), ")")
}
