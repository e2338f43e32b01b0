package model

import (
	"maps"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
)

// A builder fills a Model. Its methods give up by panicking with a failure.
type builder struct {
	Source Source
	*Model

	overrides   term.Overrides
	modelValues map[string]bool
	configNames []string // the strings and model values of the .cfg file, which TLC sees first
	lowerer     *term.Lowerer
	premises    []*term.Term // the constant conjuncts of the specification
}

type failure struct{ error }

func misfit(at source.Span, format string, args ...any) {
	panic(failure{&ConfigError{source.Errorf(at, format, args...)}})
}

func (b *builder) build() (assumptions []*term.Term, err error) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case failure:
			err = fault.error
		default:
			panic(fault)
		}
	}()
	b.settleConstants()
	b.lowerer = term.NewLowerer(b.Module.Variables, b.overrides)
	b.lowerer.FilesChange = b.Host.ChangesFiles()
	b.lowerConstants()
	for _, module := range b.Source.Loader.Modules() {
		for _, warning := range module.Warnings {
			b.Warnings = append(b.Warnings, warning.At.String()+": "+warning.Message)
		}
	}
	for _, assumption := range b.Module.Assumptions {
		assumptions = append(assumptions, b.lower(assumption.Body))
	}
	if b.behaviour(); b.Source.From != nil {
		b.startElsewhere(b.Source.From)
	}
	if b.Next != nil {
		bindDraws := b.lowerer.Choosing // a trace may show any value that a draw could give
		if b.Source.Exploring {
			bindDraws = b.lowerer.Drawing
		}
		b.Init, b.Next = bindDraws(b.Init), bindDraws(b.Next)
	}

	config := b.Source.Config
	for _, name := range config.Invariants {
		b.Invariants = append(b.Invariants, Check{Name: name.Text, State: b.predicate("an invariant", &name)})
	}
	for _, name := range config.Properties {
		b.Properties = append(b.Properties, b.property(name))
	}
	if b.Source.Exploring {
		b.bounds()
	}
	if b.Next != nil {
		b.nameActions()
	}
	return assumptions, nil
}

func (b *builder) lower(e resolve.Expr) *term.Term {
	t, err := b.lowerer.Lower(e)
	if err != nil {
		panic(failure{err})
	}
	return t
}

// behaviour finds Init and Next.
func (b *builder) behaviour() {
	config := b.Source.Config
	spec, init, next := config.Specification, config.Init, config.Next
	switch {
	case spec != nil && (init != nil || next != nil):
		misfit(spec.At, "give either SPECIFICATION, or INIT and NEXT, but not both")
	case init != nil && next == nil:
		misfit(init.At, "INIT needs a NEXT beside it")
	case init == nil && next != nil:
		misfit(next.At, "NEXT needs an INIT beside it")
	case spec != nil || init != nil:
	case b.Source.Exploring:
		return
	default:
		if spec, init, next = b.defined("Spec"), b.defined("Init"), b.defined("Next"); spec == nil && (init == nil || next == nil) {
			misfit(source.Span{File: b.Module.File}, "the module %s defines neither Spec, nor Init and Next: "+
				"name its behaviour in a .cfg file, by SPECIFICATION or by INIT and NEXT", b.Module.Name)
		}
	}
	if spec != nil {
		b.specification(*spec)
		return
	}
	b.Init, b.Next = b.lowerer.Prime(b.predicate("INIT", init).Term), b.action("NEXT", next).Term
}

func (b *builder) defined(name string) *syntax.ConfigName {
	if definition, ok := b.Module.Scope[name].Symbol.(*resolve.Definition); ok {
		return &syntax.ConfigName{Text: name, At: definition.At}
	}
	return nil
}

func (b *builder) specification(name syntax.ConfigName) {
	t := b.named(name)
	p := split(t)
	first := slices.IndexFunc(p.steps, func(step *term.Term) bool { return step.Bare().Boxed })
	if first < 0 || len(p.initial) == 0 && len(b.Variables) > 0 {
		misfit(name.At, "the specification %s must have the form Init /\\ [][Next]_vars, with or without more conjuncts", name.Text)
	}
	b.Init, b.Next = b.lowerer.Prime(term.New(term.And, t.At, p.initial...)), p.steps[first].Bare().Args[0]
	b.premises = slices.DeleteFunc(slices.Clone(p.initial), func(conjunct *term.Term) bool { return !conjunct.IsConstant() })
	p.initial, p.steps = nil, slices.Delete(p.steps, first, first+1)
	b.Demands = p.check(name.Text, nil)
}

func (b *builder) property(name syntax.ConfigName) Check {
	t := b.named(name)
	if t.Flags&term.Temporal == 0 && t.IsAction() {
		misfit(name.At, "the property %s is an action: write [][%[1]s]_vars", name.Text)
	}
	if b.Source.Profile != nil && t.Op == term.Call {
		return split(t).check(name.Text, t)
	}
	return split(t).check(name.Text, nil)
}

func (b *builder) bounds() {
	config := b.Source.Config
	b.Bounds = Bounds{
		View: b.predicate("VIEW", config.View), Symmetry: b.predicate("SYMMETRY", config.Symmetry),
		Alias: b.action("ALIAS", config.Alias), CheckDeadlock: config.CheckDeadlock, Periodic: b.predicate("_PERIODIC", config.Periodic),
	}
	b.additions()
	for _, name := range config.Constraints {
		b.Bounds.Constraints = append(b.Bounds.Constraints, Check{Name: name.Text, State: b.predicate("a CONSTRAINT", &name)})
	}
	for _, name := range config.ActionConstraints {
		b.Bounds.ActionConstraints = append(b.Bounds.ActionConstraints, Check{Name: name.Text, Step: b.action("an ACTION_CONSTRAINT", &name)})
	}
	for _, name := range config.Postconditions {
		b.Bounds.Postconditions = append(b.Bounds.Postconditions, Check{Name: name.Text, State: b.predicate("a POSTCONDITION", &name)})
	}
}

// action lowers a definition that is not temporal. A nil name gives nil.
func (b *builder) action(role string, name *syntax.ConfigName) *eval.Expression {
	if name == nil {
		return nil
	}
	t := b.named(*name)
	if t.Flags&term.Temporal != 0 {
		misfit(name.At, "%s is a temporal formula, and cannot be %s", name.Text, role)
	}
	return eval.NewExpression(t)
}

// predicate is action for a definition that speaks of one state.
func (b *builder) predicate(role string, name *syntax.ConfigName) *eval.Expression {
	e := b.action(role, name)
	if e != nil && e.Term.IsAction() {
		misfit(name.At, "%s speaks of the next state, and cannot be %s", name.Text, role)
	}
	return e
}

// named lowers what a .cfg file names.
func (b *builder) named(name syntax.ConfigName) *term.Term {
	call := lookUp(b.Module, name)
	if arity(call.Target) > 0 {
		misfit(name.At, "%s takes arguments, and cannot stand here without them", name.Text)
	}
	return b.lower(call)
}

// lookUp finds Name or Instance!Name, and fails if there is none.
func lookUp(in *resolve.Module, name syntax.ConfigName) *resolve.Call {
	call := &resolve.Call{Node: resolve.Node{At: name.At}}
	parts := strings.Split(name.Text, "!")
	for i, part := range parts {
		entry, known := in.Scope[part]
		if !known {
			misfit(name.At, "the module %s has no %s%s", in.Name, part, source.Suggest(part, slices.Sorted(maps.Keys(in.Scope))))
		}
		for _, instance := range entry.Via {
			call.Via = append(call.Via, resolve.Hop{Instance: instance})
		}
		instance, isInstance := entry.Symbol.(*resolve.Instance)
		switch last := i == len(parts)-1; {
		case last && isInstance:
			misfit(name.At, "%s is an instance: name one of its definitions", name.Text)
		case last:
			call.Target = entry.Symbol
		case !isInstance || len(instance.Params) > 0:
			misfit(name.At, "%s is not an instance without parameters", part)
		default:
			call.Via, in = append(call.Via, resolve.Hop{Instance: instance}), instance.Module
		}
	}
	return call
}

func arity(symbol resolve.Symbol) int {
	switch symbol := symbol.(type) {
	case *resolve.Decl:
		return symbol.Arity
	case *resolve.Definition:
		if symbol.Native != nil {
			return len(symbol.Native.Params)
		}
		return len(symbol.Params)
	}
	return 0
}
