package resolve

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// definitionFacts is what resolving keeps of a definition for its later uses.
type definitionFacts struct {
	origin    *origin // nil until the body is resolved, and for a native operator
	usedEarly bool    // before its body was resolved
	summary   summary
	progress  progress
}

// definition resolves a definition of a module or a LET, and adds it to the innermost scope.
func (r resolver) definition(tree *syntax.Definition) *Definition {
	d := r.takeAnnounced(tree)
	if d == nil {
		r.requireUnused(tree.Name)
		d = r.newDefinition(tree.Name.Text)
	}
	if tree.IsFunction {
		r.scope.names[d.Name] = Entry{Symbol: d}
	}
	r.define(d, tree)
	r.scope.names[d.Name] = Entry{Symbol: d}
	return d
}

func (r resolver) newDefinition(name string) *Definition {
	return &Definition{Name: name, Module: r.module.Name, Nested: r.nested}
}

// define gives a definition its parameters and body.
func (r resolver) define(d *Definition, tree *syntax.Definition) {
	d.At, d.Function = tree.At, tree.IsFunction
	inside, params := r.withParameters(tree.At, tree.Params)
	inside.labels = &labelScope{}
	d.Params = params
	d.Body = inside.expression(tree.Body)
	d.Recursive = d.Recursive || d.usedEarly
	d.origin = &origin{tree: tree, place: r}
	if !d.Nested && !r.again {
		r.checks = append(r.checks, func(w *levelWalker) { w.summarize(d) })
	}
}

// announce makes names declared RECURSIVE usable before their definitions.
func (r resolver) announce(names []syntax.Signature) {
	for _, name := range names {
		d := r.newDefinition(name.Text)
		d.At, d.Recursive = name.At, true
		for range name.Arity {
			d.Params = append(d.Params, &Decl{Kind: Parameter})
		}
		r.bind(name.Name, d)
		r.scope.announced = append(r.scope.announced, d)
	}
}

// takeAnnounced returns the definition that RECURSIVE has set up for this one, if any.
func (r resolver) takeAnnounced(tree *syntax.Definition) *Definition {
	i := slices.IndexFunc(r.scope.announced, func(d *Definition) bool { return d.Name == tree.Name.Text })
	if i < 0 {
		return nil
	}
	d := r.scope.announced[i]
	r.scope.announced = slices.Delete(r.scope.announced, i, i+1)
	if len(d.Params) != len(tree.Params) {
		source.Fail(tree.Name.At, "%s has %s, but RECURSIVE on line %d gives it %s",
			display(d.Name), count(len(tree.Params), "parameter"), d.At.Line(), count(len(d.Params), "parameter"))
	}
	for _, param := range tree.Params {
		if param.Arity > 0 && d.usedEarly {
			source.Fail(param.At, "%s is used before its definition, so it cannot take an operator as a parameter", display(d.Name))
		}
	}
	return d
}

func (r resolver) requireAnnouncedDefined() {
	if len(r.scope.announced) > 0 {
		d := r.scope.announced[0]
		source.Fail(d.At, "%s is declared RECURSIVE but never defined", display(d.Name))
	}
}

func (r resolver) requireNoneAnnounced(at source.Span, what string) {
	if len(r.scope.announced) > 0 {
		source.Fail(at, "%s may not stand between RECURSIVE %s and its definition", what, r.scope.announced[0].Name)
	}
}

func (r resolver) let(tree *syntax.Let) Expr {
	r = r.enter(tree.Span())
	let := &Let{Node: Node{tree.Span()}}
	for _, unit := range tree.Units {
		switch unit := unit.(type) {
		case *syntax.Declaration:
			r.announce(unit.Names)
		case *syntax.Instance:
			r.instance(unit)
		case *syntax.Definition:
			let.Definitions = append(let.Definitions, r.definition(unit))
		}
	}
	r.requireAnnouncedDefined()
	let.Body = r.expression(tree.Body)
	return let
}

func (r resolver) lambda(tree *syntax.Binder) *Definition {
	definition := &syntax.Definition{At: tree.Span(), Body: tree.Body}
	for _, name := range tree.Bounds[0].Names {
		definition.Params = append(definition.Params, syntax.Signature{Name: name})
	}
	d := r.newDefinition("LAMBDA")
	d.Nested = true
	r.define(d, definition)
	return d
}
