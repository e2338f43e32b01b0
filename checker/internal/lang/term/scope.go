package term

import (
	"iter"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// A scope says what names stand for. Each link adds a binding, a LET or an instance.
type scope struct {
	parent *scope
	module *scope // the innermost link that is an instance, or the root
	prefix string // "I!J!" inside those instances
	// instances lead from the root to module. It is set only on that link.
	instances []*resolve.Instance

	name    *resolve.Decl
	meaning *argument

	let *resolve.Let

	// loop is one more than the innermost slot for whose every value this scope is entered anew, or 0.
	loop int
}

// An argument is what a declared name stands for: an expression, lowered at its first use, or a slot.
type argument struct {
	expr    resolve.Expr
	in      *scope
	lowered *Term
	hiding  *hiding // under which it was lowered
	// variableOf is the instance, if the name is one of its variables.
	variableOf *scope

	slot        *Term // used if expr is nil
	item, width int   // if width is set, the name is this item of the tuple in slot
}

func (a *argument) loop() int {
	if a.expr == nil {
		return a.slot.Free.Last() + 1
	}
	return a.in.loop
}

func (s *scope) extend() *scope {
	return &scope{parent: s, module: s.module, prefix: s.prefix, loop: s.loop}
}

func (s *scope) bind(name *resolve.Decl, meaning *argument) *scope {
	inner := s.extend()
	inner.name, inner.meaning, inner.loop = name, meaning, max(s.loop, meaning.loop())
	return inner
}

func (s *scope) lookup(name *resolve.Decl) *argument {
	for ; s != nil; s = s.parent {
		if s.name != nil && s.name.Is(name) {
			return s.meaning
		}
	}
	return nil
}

// bindsNothing reports whether s is outside all operators with parameters, and all binders.
func (s *scope) bindsNothing() bool {
	for s != s.module && s.name == nil {
		s = s.parent
	}
	return s == s.module
}

// instance returns the innermost instance around s, which must have one.
func (s *scope) instance() *resolve.Instance { return s.module.instances[len(s.module.instances)-1] }

// enclosingInstances goes from the innermost instance around s outwards.
func (s *scope) enclosingInstances() iter.Seq[*scope] {
	return func(yield func(*scope) bool) {
		for module := s.module; module.parent != nil && yield(module); {
			module = module.parent.module
		}
	}
}

// home returns the scope in which def was defined, given one in which it is used.
func (s *scope) home(def *resolve.Definition) *scope {
	if !def.Nested {
		return s.module
	}
	for link := s; link != nil; link = link.parent {
		if link.let == nil {
			continue
		}
		for _, listed := range link.let.Definitions {
			if listed == def {
				return link
			}
		}
	}
	return s // a LAMBDA
}

type instanceKey struct {
	instance *resolve.Instance
	outer    *scope
	hiding   *hiding // set if it is entered anew, from outside an ENABLED or \cdot of its own
}

// enter follows a call's path through instances. The arguments on the way belong to the caller.
func (l *Lowerer) enter(path []resolve.Hop, caller *scope) *scope {
	current := caller
	for _, hop := range path {
		outer := current
		if !hop.Instance.Nested {
			outer = current.module
		}
		key := instanceKey{instance: hop.Instance, outer: outer}
		if l.hiding.covering(l.instances[key]) != nil {
			key.hiding = l.hiding // in I!Can(I!A), the ENABLED of Can does not bind the variables of A
		}
		if current = l.instances[key]; current != nil {
			continue
		}
		for i, param := range hop.Instance.Params {
			outer = outer.bind(param, &argument{expr: hop.Args[i], in: caller})
		}
		current = outer
		for name, with := range hop.Instance.With {
			current = current.bind(name, &argument{expr: with, in: outer})
		}
		current = current.extend()
		for _, variable := range hop.Instance.Module.Variables {
			current.lookup(variable).variableOf = current
		}
		current.module, current.instances = current, append(slices.Clip(outer.module.instances), hop.Instance)
		if hop.Instance.Name != "" {
			current.prefix += hop.Instance.Name + "!"
		}
		if len(hop.Args) == 0 {
			l.instances[key] = current
		}
	}
	return current
}

// use lowers what a name stands for.
func (l *Lowerer) use(a *argument, at source.Span) *Term {
	switch literal, isLiteral := a.expr.(*Literal); {
	case isLiteral:
		return Constant(at, literal.Value) // a fault is shown where the spec uses the value
	case a.expr != nil:
		if a.lowered == nil || a.hiding != l.hiding || l.outlivedProc(a.lowered.Free) {
			a.lowered, a.hiding = l.lower(a.expr, a.in), l.hiding
		}
		return a.lowered
	case a.width > 0:
		return (&Term{Op: Item, At: at, Args: []*Term{a.slot}, Index: a.item, Width: a.width}).summarise()
	}
	return a.slot
}
