package resolve

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

func (r resolver) instance(tree *syntax.Instance) {
	instance := &Instance{Name: tree.Name.Text, At: tree.At, Module: r.findModule(tree.Module, &r.wording.instantiates), Nested: r.nested}
	inside, params := r.withParameters(tree.At, tree.Params)
	instance.Params, instance.With = params, inside.substitutions(tree, instance.Module)
	r.checks = append(r.checks, func(w *levelWalker) { w.instance(instance) })

	if instance.Name != "" {
		r.bind(tree.Name, instance)
		if !tree.IsLocal && !r.nested {
			r.export(instance.Name)
		}
		return
	}
	for _, name := range instance.Module.exports {
		entry, ok := instance.Module.offers(name)
		if !ok {
			continue
		}
		if d, ok := entry.Symbol.(*Definition); instance.Module.parametric && (!ok || d.Native == nil) {
			entry.Via = append([]*Instance{instance}, entry.Via...)
		}
		r.adopt(name, entry, tree.Module, interchangeable)
		if !tree.IsLocal {
			r.export(name)
		}
	}
}

// offers finds a name among those that an instance of the module has.
func (m *Module) offers(name string) (Entry, bool) {
	entry := m.Scope[name]
	_, isDeclared := entry.Symbol.(*Decl)
	return entry, m.exported[name] && !isDeclared
}

// Exports reports whether a module that extends this one sees the name.
func (m *Module) Exports(name string) bool { return m.exported[name] }

func (m *Module) parameters() []*Decl { return slices.Concat(m.Constants, m.Variables) }

// substitutions gives a value to each constant and variable of a module: that of WITH, or else its namesake here.
func (r resolver) substitutions(tree *syntax.Instance, module *Module) map[*Decl]Expr {
	with, decls := map[*Decl]Expr{}, module.parameters()
	for _, substitution := range tree.With {
		name := substitution.Name
		decl, ok := module.Scope[name.Text].Symbol.(*Decl)
		if !ok || !slices.Contains(decls, decl) {
			var known []string
			for _, decl := range decls {
				known = append(known, decl.Name)
			}
			source.Fail(name.At, "module %s has no constant or variable %s%s", module.Name, display(name.Text), source.Suggest(name.Text, known))
		}
		if with[decl] != nil {
			source.Fail(name.At, "%s is substituted twice", display(name.Text))
		}
		with[decl] = r.argument(substitution.Value, decl.Arity)
	}
	for _, decl := range decls {
		if with[decl] != nil {
			continue
		}
		if _, ok := r.scope.lookup(decl.Name); !ok {
			source.Fail(tree.Module.At, "module %s needs a value for %s: define it here, or add `WITH %s <- ...`", module.Name, display(decl.Name), decl.Name)
		}
		with[decl] = r.reference(tree.Module.At, []syntax.Selector{{Name: syntax.Name{Text: decl.Name, At: tree.Module.At}}}, decl.Arity)
	}
	return with
}
