package resolve

import (
	"maps"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// moduleFacts is what other modules need to know of one.
type moduleFacts struct {
	exports  []string // the names of Scope that EXTENDS passes on, in order
	exported map[string]bool
	inner    map[string]*Module // nested modules, also the extended modules'
	// parametric is set if it, or a module around it, has a constant or a variable.
	parametric bool
}

// unit is a module while it is being resolved.
type unit struct {
	loader  *Loader
	module  *Module
	tree    *syntax.Module // nil if the module has no text
	outer   *unit          // of the module around it
	wording *wording       // of the file
	checks  []func(*levelWalker)
}

func (l *Loader) newResolver(name string, outer *resolver, w *wording) resolver {
	module := &Module{Name: name, Nested: outer != nil, Scope: map[string]Entry{}}
	module.exported, module.inner = map[string]bool{}, map[string]*Module{}
	r := resolver{unit: &unit{loader: l, module: module, wording: w}, scope: &scope{names: module.Scope}}
	if outer != nil {
		r.outer, r.scope.parent, module.parametric = outer.unit, outer.scope, outer.module.parametric
	}
	return r
}

func (l *Loader) resolveModule(tree *syntax.Module, outer *resolver, w *wording) *Module {
	r := l.newResolver(tree.Name.Text, outer, w)
	r.tree, r.module.File, r.module.Unicode = tree, tree.Name.At.File, tree.Unicode
	for _, name := range tree.Extends {
		r.extend(name)
	}
	for _, unit := range tree.Units {
		r.moduleUnit(unit)
	}
	r.requireAnnouncedDefined()
	checkLevels(r.checks)
	if r.module.Name != "" {
		l.loaded = append(l.loaded, r.module)
	}
	return r.module
}

func (r resolver) moduleUnit(unit syntax.Unit) {
	switch unit := unit.(type) {
	case *syntax.Module:
		r.innerModule(unit)
	case *syntax.Declaration:
		r.declaration(unit)
	case *syntax.Statement:
		r.statement(unit)
	case *syntax.Instance:
		r.instance(unit)
	case *syntax.Definition:
		definition := r.definition(unit)
		override(definition)
		if !unit.IsLocal {
			r.export(definition.Name)
		}
	}
}

func (r resolver) export(name string) {
	if m := r.module; !m.exported[name] {
		m.exported[name], m.exports = true, append(m.exports, name)
	}
}

// findModule prefers a nested module to a file. It adds the name of a file's to those needed.
func (r resolver) findModule(name syntax.Name, needed *[]string) *Module {
	for u := r.unit; u != nil; u = u.outer {
		if inner := u.module.inner[name.Text]; inner != nil {
			return inner
		}
	}
	module := r.loader.load(name)
	*needed = union(*needed, []string{name.Text})
	return module
}

func (r resolver) innerModule(tree *syntax.Module) {
	r.requireNoneAnnounced(tree.Name.At, "a module")
	if r.module.inner[tree.Name.Text] != nil {
		source.Fail(tree.Name.At, "there is a module %s here already", tree.Name.Text)
	}
	r.module.inner[tree.Name.Text] = r.loader.resolveModule(tree, &r, r.wording)
}

func (r resolver) extend(name syntax.Name) {
	m, extended := r.module, r.findModule(name, &r.wording.extends)
	for _, export := range extended.exports {
		r.adopt(export, extended.Scope[export], name, unifiable)
		r.export(export)
	}
	m.Constants = union(m.Constants, extended.Constants)
	for _, variable := range extended.Variables {
		if !slices.ContainsFunc(m.Variables, variable.Is) {
			m.Variables = append(slices.Clip(m.Variables), variable)
		}
	}
	m.Assumptions = union(m.Assumptions, extended.Assumptions)
	m.parametric = m.parametric || extended.parametric
	maps.Copy(m.inner, extended.inner)
}

// adopt brings in a name from another module. As in SANY, of two that may clash the first one stays.
func (r resolver) adopt(name string, entry Entry, from syntax.Name, mayClash func(a, b Symbol) bool) {
	earlier, taken := r.scope.lookup(name)
	if taken {
		const clash = "module %s brings in %s, which is already defined %s"
		switch first, second := earlier.Symbol, entry.Symbol; {
		case first == second:
		case !mayClash(first, second):
			source.Fail(from.At, clash, from.Text, display(name), placeOf(first))
		case differ(first, second):
			r.module.Warnings = append(r.module.Warnings, source.Errorf(from.At, clash+"; that one stays", from.Text, display(name), placeOf(first)))
		}
		entry = earlier
	}
	r.scope.names[name] = entry
}

// differ reports whether a user's two definitions have other texts.
func differ(a, b Symbol) bool {
	first, _ := a.(*Definition)
	second, _ := b.(*Definition)
	return first != nil && second != nil && first.Native == nil && second.Native == nil &&
		!slices.Equal(strings.Fields(first.At.Text()), strings.Fields(second.At.Text()))
}

// unifiable reports whether two extended modules may have these under one name.
func unifiable(a, b Symbol) bool {
	first, aDeclared := a.(*Decl)
	second, bDeclared := b.(*Decl)
	return aDeclared == bDeclared && (!aDeclared || first.Is(second))
}

// interchangeable reports whether an INSTANCE may bring in b where a is defined.
func interchangeable(a, b Symbol) bool {
	_, aDeclared := a.(*Decl)
	_, bDeclared := b.(*Decl)
	return !aDeclared && !bDeclared && len(shapeOf(a)) == len(shapeOf(b))
}

func (r resolver) declaration(tree *syntax.Declaration) {
	if tree.Kind == syntax.Recursive {
		r.announce(tree.Names)
		return
	}
	r.requireNoneAnnounced(tree.Names[0].At, "a declaration")
	kind, list := Constant, &r.module.Constants
	if tree.Kind == syntax.Variables {
		kind, list = Variable, &r.module.Variables
	}
	for _, name := range tree.Names {
		if earlier, ok := r.scope.names[name.Text].Symbol.(*Decl); ok && earlier.Kind == kind && earlier.Arity == name.Arity {
			continue // SANY lets a declaration be repeated
		}
		*list = append(*list, r.declare(name.Name, kind, name.Arity))
		r.export(name.Text)
	}
	r.module.parametric = true
}

func (r resolver) statement(tree *syntax.Statement) {
	if tree.Kind == syntax.Theorem {
		r.requireNoneAnnounced(tree.At, "a theorem")
	}
	var body Expr
	if tree.Name.Text == "" {
		body = r.expression(tree.Body)
	} else {
		body = r.definition(&syntax.Definition{Name: tree.Name, At: tree.At, Body: tree.Body}).Body
		r.export(tree.Name.Text)
	}
	if tree.Kind == syntax.Assumption {
		r.module.Assumptions = append(r.module.Assumptions, &Assumption{Name: tree.Name.Text, Body: body})
	}
	r.checks = append(r.checks, func(w *levelWalker) {
		if found := w.expression(body); tree.Kind == syntax.Assumption {
			w.limit(found, limit{highest: ConstantLevel}, body.Span(), "an assumption")
		}
	})
}

// union appends to a copy of a what it lacks of b.
func union[T comparable](a, b []T) []T {
	if len(a) == 0 {
		return slices.Clip(b)
	}
	both := slices.Clip(a)
	for _, item := range b {
		if !slices.Contains(a, item) {
			both = append(both, item)
		}
	}
	return both
}
