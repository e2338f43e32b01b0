package model

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/pluscal"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// CyclicProperty lets an override use the definition that it replaces, as in TLC.
const CyclicProperty = "tlc2.tool.impl.SpecProcessor.allowCyclicRedefinitions"

// settleConstants gathers the overrides, the weakest first.
func (b *builder) settleConstants() {
	b.overrides, b.modelValues = term.Overrides{}, map[string]bool{}
	for _, assignment := range b.Source.Config.Assignments {
		b.assign(assignment)
	}
	for _, override := range b.Source.Config.Overrides {
		b.override(override)
	}
	if b.Host != nil && b.Host.Properties[CyclicProperty] == "true" {
		b.overrides = b.overrides.SparingReplacements()
	}
	for _, binding := range b.Source.Constants {
		b.fromHeader(binding)
	}
	for _, name := range slices.Sorted(maps.Keys(b.Source.Expressions)) {
		b.fromFlag(name, b.Source.Expressions[name])
	}
	for _, constant := range b.Module.Constants {
		if b.overrides[term.Overriding(nil, constant)] != nil || b.overrides[term.OverridingAlways(constant)] != nil {
			continue
		}
		if constant.Name == pluscal.DefaultValue && constant.Arity == 0 {
			name := syntax.ConfigName{Text: constant.Name, At: constant.At}
			b.Implied = []syntax.Assignment{{Name: name, Value: name}}
			b.assign(b.Implied[0])
			continue
		}
		if b.Source.OnlyToRead {
			b.leaveOpen(constant)
			continue
		}
		where := "the .cfg file"
		if !b.Source.Exploring {
			where = fmt.Sprintf(`the .cfg file, under "constants" in the trace's header, or by --const %s=EXPR`, constant.Name)
		}
		misfit(constant.At, "the constant %s has no value: give it one in %s", constant.Name, where)
	}
}

// Open stands for the value of a constant that has none: see Source.OnlyToRead.
var Open value.Value = value.NewModelValue("(open)")

func (b *builder) leaveOpen(constant *resolve.Decl) {
	if at := (resolve.Node{At: constant.At}); constant.Arity > 0 {
		b.set(constant, &term.Table{Node: at, Name: constant.Name})
	} else {
		b.set(constant, &term.Literal{Node: at, Value: Open})
	}
}

// lowerConstants fills Constants.
func (b *builder) lowerConstants() {
	b.Constants = map[string]*term.Term{}
	for _, constant := range b.Module.Constants {
		if constant.Arity > 0 {
			continue
		}
		t := b.lower(&resolve.Call{Node: resolve.Node{At: constant.At}, Target: constant})
		if b.Source.Exploring && len(t.Reads)+len(t.Primed) > 0 {
			misfit(t.Args[0].At, "this depends on a variable, and cannot replace the constant %s", constant.Name)
		}
		b.Constants[constant.Name] = t
	}
}

// replaced finds what the left side of an assignment or an override names.
func (b *builder) replaced(name syntax.ConfigName, module string) (term.Overridden, resolve.Symbol) {
	in := b.Module
	if module != "" {
		modules := b.Source.Loader.Modules()
		i := slices.IndexFunc(modules, func(m *resolve.Module) bool { return m.Name == module })
		if i < 0 {
			misfit(name.At, "the spec uses no module %s", module)
		}
		in = modules[i]
	}
	call := lookUp(in, name)
	if decl, ok := call.Target.(*resolve.Decl); ok && decl.Kind == resolve.Variable {
		misfit(name.At, "%s is a variable, and cannot be replaced", name.Text)
	}
	if module != "" {
		return term.OverridingAlways(call.Target), call.Target
	}
	return term.Overriding(call.Via, call.Target), call.Target
}

func (b *builder) assign(a syntax.Assignment) {
	result, at := b.valueOf(a.Value), resolve.Node{At: a.Name.At}
	if _, known := b.Module.Scope[a.Name.Text]; !known && a.Module == "" && !strings.Contains(a.Name.Text, "!") {
		return // as in TLC: `a = a` only declares a model value
	}
	key, symbol := b.replaced(a.Name, a.Module)
	if _, isDefinition := symbol.(*resolve.Definition); isDefinition && b.overrides[key] == nil {
		b.Overrides = append(b.Overrides, a.Name.Text+" = "+value.Brief(result, 40))
	}
	if len(a.Args) == 0 {
		b.overrides[key] = &term.Literal{Node: at, Value: result}
		return
	}
	if arity(symbol) != len(a.Args) {
		misfit(a.Name.At, "%s takes %d arguments, but is given %d", a.Name.Text, arity(symbol), len(a.Args))
	}
	table, _ := b.overrides[key].(*term.Table)
	if table == nil {
		table = &term.Table{Node: at, Name: a.Name.Text}
		b.overrides[key] = table
	}
	table.Rows = append(table.Rows, term.Row{Args: value.NewTuple(b.valuesOf(a.Args)), Result: result})
}

var builtInValues = map[string]value.Value{"TRUE": value.True, "FALSE": value.False, "BOOLEAN": value.Booleans, "STRING": value.Strings}

func (b *builder) override(o syntax.Override) {
	key, symbol := b.replaced(o.Name, o.Module)
	b.Overrides = append(b.Overrides, o.Name.Text+" <- "+o.With.Text)
	if builtIn := builtInValues[o.With.Text]; builtIn != nil {
		b.overrides[key] = &term.Literal{Node: resolve.Node{At: o.With.At}, Value: builtIn}
		return
	}
	with := lookUp(b.Module, o.With)
	if arity(symbol) != arity(with.Target) {
		misfit(o.With.At, "%s takes %d arguments, and cannot replace %s, which takes %d",
			o.With.Text, arity(with.Target), o.Name.Text, arity(symbol))
	}
	if term.Overriding(with.Via, with.Target) == key {
		misfit(o.With.At, "%s cannot replace itself; a model value is written %[1]s = %[1]s", o.Name.Text)
	}
	b.overrides[key] = with
}

func (b *builder) valuesOf(written []syntax.ConfigValue) []value.Value {
	values := make([]value.Value, len(written))
	for i, v := range written {
		values[i] = b.valueOf(v)
	}
	return values
}

func (b *builder) valueOf(written syntax.ConfigValue) value.Value {
	switch v := written.(type) {
	case int64:
		return value.NewInt(v)
	case bool:
		return value.NewBool(v)
	case string:
		b.configNames = append(b.configNames, v)
		return value.NewString(v)
	case syntax.ConfigName:
		if b.Source.Exploring && !b.modelValues[v.Text] {
			b.Host.ModelValues = append(b.Host.ModelValues, value.NewModelValue(v.Text))
		}
		b.configNames, b.modelValues[v.Text] = append(b.configNames, v.Text), true
		return value.NewModelValue(v.Text)
	}
	return value.NewSet(b.valuesOf(written.([]syntax.ConfigValue)))
}

func (b *builder) isModelValue(name string) bool { return b.modelValues[name] }

// constant finds a constant that a trace or a flag may give.
func (b *builder) constant(name string) (*resolve.Decl, error) {
	var names []string
	for _, constant := range b.Module.Constants {
		switch {
		case constant.Name != name:
			names = append(names, constant.Name)
		case constant.Arity > 0:
			return nil, fmt.Errorf("the constant %s is an operator: replace it in the .cfg file", name)
		default:
			return constant, nil
		}
	}
	return nil, fmt.Errorf("the module %s has no constant %q%s", b.Module.Name, name, source.Suggest(name, names))
}

func (b *builder) set(constant *resolve.Decl, e resolve.Expr) {
	b.overrides[term.Overriding(nil, constant)] = e
	b.Overrides = slices.DeleteFunc(b.Overrides, func(text string) bool { return strings.HasPrefix(text, constant.Name+" <- ") })
}

func (b *builder) fromHeader(binding trace.Binding) {
	constant, err := b.constant(binding.Name)
	var given value.Value
	if err == nil {
		given, err = binding.Pattern.Constant(b.isModelValue)
	}
	if err != nil {
		panic(failure{&ConfigError{&trace.Error{File: binding.File, Line: binding.Line, Message: err.Error()}}})
	}
	b.set(constant, &term.Literal{Node: resolve.Node{At: constant.At}, Value: given})
}

func (b *builder) fromFlag(name, text string) {
	constant, err := b.constant(name)
	if err != nil {
		panic(failure{&ConfigError{fmt.Errorf("in --const: %w", err)}})
	}
	e, err := b.Source.Loader.Expression(b.Module, "--const "+name, text)
	if call, ok := e.(*resolve.Call); err != nil || ok && call.Target == constant {
		if given := b.withModelValues(name, text); given != nil {
			e, err = &term.Literal{Node: resolve.Node{At: constant.At}, Value: given}, nil
		}
	}
	if err != nil {
		panic(failure{&ConfigError{err}})
	}
	b.set(constant, e)
}

// withModelValues reads text as a .cfg file would, so that `--const RM={r1,r2}` works. It returns nil
// for anything else, and for an unknown name by itself, which is more likely a slip than a model value.
func (b *builder) withModelValues(name, text string) value.Value {
	config, err := syntax.ParseConfig("--const", []byte("CONSTANT "+name+" = "+text))
	if err != nil || len(config.Assignments) != 1 {
		return nil
	}
	written := config.Assignments[0].Value
	if alone, ok := written.(syntax.ConfigName); ok && alone.Text != name && !b.modelValues[alone.Text] {
		return nil
	}
	return b.valueOf(written)
}
