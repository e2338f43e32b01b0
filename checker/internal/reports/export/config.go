package export

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// settings is how the constants get their values.
type settings struct {
	kept    []string // the assignments and overrides of the user's .cfg file
	defined []string // the constants that module Trace defines, since no .cfg file gives them or could
	names   []string // the model values in kept
}

func (e *exporter) settings() (s settings) {
	s.defined = slices.Clone(e.Flagged)
	for _, constant := range e.Header.Constants {
		s.defined = append(s.defined, constant.Name)
	}
	for _, a := range e.Model.Implied {
		e.assign(&s, a)
	}
	if config := e.Spec.Config; config != nil {
		for _, a := range config.Assignments {
			e.assign(&s, a)
		}
		for _, o := range config.Overrides {
			if o.Module != "" || !slices.Contains(s.defined, o.Name.Text) {
				s.kept = append(s.kept, o.Name.Text+" <- "+qualifier(o.Module)+o.With.Text)
			}
		}
	}
	slices.Sort(s.defined)
	s.defined = slices.Compact(s.defined)
	return s
}

func (e *exporter) assign(s *settings, a syntax.Assignment) {
	readable := true
	var write func(syntax.ConfigValue) string
	write = func(written syntax.ConfigValue) string {
		switch v := written.(type) {
		case int64:
			readable = readable && 0 <= v && v <= math.MaxInt32
		case string:
			text := e.alphabet.quote(v)
			readable = readable && !strings.Contains(text, `\`)
			return text
		case syntax.ConfigName:
			s.names = append(s.names, v.Text)
			return v.Text
		case []syntax.ConfigValue:
			return enclosed("{", ", ", "}", each(v, write)...)
		}
		return strings.ToUpper(fmt.Sprint(written))
	}
	line := applied(a.Name.Text, each(a.Args, write)...) + " = " + qualifier(a.Module) + write(a.Value)
	switch isConstant := a.Module == "" && e.Model.Constants[a.Name.Text] != nil; {
	case isConstant && (!readable || slices.Contains(s.defined, a.Name.Text)):
		s.defined = append(s.defined, a.Name.Text)
	case !readable:
		source.Fail(a.Name.At, "%s reads no negative integer, none past 32 bits and no escape in a .cfg file: "+
			"define the value in a module, and write %s <- NAME", release, a.Name.Text)
	default:
		s.kept = append(s.kept, line)
	}
}

func qualifier(module string) string {
	if module == "" {
		return ""
	}
	return "[" + module + "] "
}

// config is the .cfg file. It is written after the module, which settles the model values that need a constant.
func (e *exporter) config(s settings) string {
	var constants []string
	if e.chooses() {
		constants = append(constants, `\* CHOOSE goes by the order in which TLC first meets strings. This keeps that of the spec.`,
			e.prefix+"Order = "+e.order(s))
	}
	constants = append(constants, s.kept...)
	for _, name := range s.defined {
		constants = append(constants, name+" <- "+e.definitionOf(name))
	}
	for _, name := range sortedKeys(e.modelValues) {
		constants = append(constants, e.modelValues[name]+" = "+name)
	}
	text := fmt.Sprintf("INIT %sInit\nNEXT %[1]sNext\nINVARIANT %[1]sAccepted\nCHECK_DEADLOCK FALSE\n", e.prefix)
	if constants != nil {
		text += below("CONSTANTS", strings.Join(constants, "\n")) + "\n"
	}
	return text
}

func (e *exporter) definitionOf(constant string) string { return e.prefix + "Constant_" + constant }

// chooses reports whether the order of values may show in the model.
func (e *exporter) chooses() (found bool) {
	e.walk(func(t *term.Term) {
		found = found || t.Op == term.Choose || t.IsNative("TLC", "ToString") || t.Op == term.Native && !slices.Contains(inJar, t.Operator.Module)
	})
	return found
}

// order lists the strings and model values that a .cfg file can hold, as the checker orders them.
func (e *exporter) order(s settings) string {
	literals := map[string]string{}
	for _, text := range e.strings() {
		if literal := e.alphabet.quote(text); !strings.Contains(literal, `\`) {
			literals[text] = literal
		}
	}
	for _, name := range slices.Concat(s.names, sortedKeys(e.modelValues)) {
		literals[name] = `"` + name + `"`
	}
	texts := sortedKeys(literals)
	slices.SortFunc(texts, func(a, b string) int { return e.Model.Order.Compare(value.NewString(a), value.NewString(b)) })
	return "{" + strings.Join(each(texts, func(text string) string { return literals[text] }), ", ") + "}"
}
