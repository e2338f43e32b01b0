package term

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/resolve"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// ENABLED and \cdot quantify over a state, and do so before INSTANCE substitutes: with `a <- 0`, ENABLED (a' = 1)
// is true and ENABLED (0' = 1) is not. So their operands are lowered with the instance's variables left standing, as
// hidden variables that are numbered after the model's, and a Mapped term gives those their present values.

// A hiding says that the variables of an instance, and of the instances around it, are left standing.
type hiding struct {
	module *scope
	outer  *hiding
	depth  int
}

// A hiddenVariable is a variable of an instance. Its depth is that of its hiding, so that an inner one captures nothing.
type hiddenVariable struct {
	instance *resolve.Instance
	name     *resolve.Decl
	depth    int
}

// HiddenVariables names the variables that are numbered after the model's.
func (l *Lowerer) HiddenVariables() []string {
	names := make([]string, len(l.hidden))
	for i, variable := range l.hidden {
		names[i] = variable.name.Name
	}
	return names
}

// covering returns the innermost hiding that leaves the variables of an instance standing, or nil.
func (h *hiding) covering(instance *scope) *hiding {
	for ; h != nil; h = h.outer {
		for module := range h.module.enclosingInstances() {
			if module == instance {
				return h
			}
		}
	}
	return nil
}

// standing returns the hidden variable for a name that an instance substitutes, or nil.
func (l *Lowerer) standing(at source.Span, name *resolve.Decl, meaning *argument) *Term {
	h := l.hiding.covering(meaning.variableOf)
	if h == nil {
		return nil
	}
	return (&Term{Op: Var, At: at, Name: name.Name, Index: l.hiddenIndex(meaning.variableOf, name, h)}).summarise()
}

func (l *Lowerer) hiddenIndex(instance *scope, name *resolve.Decl, h *hiding) int {
	variable := hiddenVariable{instance.instance(), name, h.depth}
	if !slices.Contains(l.hidden, variable) {
		l.hidden = append(l.hidden, variable)
	}
	return len(l.variables) + slices.Index(l.hidden, variable)
}

// onlyRenames reports whether it makes no difference to substitute first: each variable becomes a variable of its
// own, and no argument brings in a variable from outside.
func (l *Lowerer) onlyRenames(at source.Span, in *scope) bool {
	if in.module == l.root || l.hiding.covering(in.module) != nil {
		return true
	}
	var renamed Set
	for _, name := range in.module.instance().Module.Variables {
		to := l.use(in.module.lookup(name), at).Bare()
		if to.Op != Var || renamed.Has(to.Index) {
			return false
		}
		renamed = renamed.Union(Set{to.Index})
	}
	if in.module.instance().Module.Nested || len(renamed) == 0 {
		return false // its variables, or what its constants stand for, may be those of an instance around it
	}
	for link := in; link != in.module; link = link.parent {
		if a := link.meaning; a != nil && a.expr != nil && l.mayBringVariable(at, link.name, a) {
			return false
		}
	}
	return true
}

func (l *Lowerer) mayBringVariable(at source.Span, param *resolve.Decl, a *argument) bool {
	return param.Arity > 0 || !l.use(a, at).readsNoVariable()
}

func (t *Term) readsNoVariable() bool { return len(t.Reads)+len(t.Primed) == 0 }

// A standIn is a hidden variable and what is substituted for it.
type standIn struct {
	variable int
	meaning  *Term
}

// hide lowers actions with the variables of the instances around them left standing. It returns those that they use.
func (l *Lowerer) hide(at source.Span, in *scope, lower func() []*Term) (actions []*Term, used []standIn) {
	outer := l.hiding
	key := hiding{module: in.module, outer: outer}
	if outer != nil {
		key.depth = outer.depth + 1
	}
	if l.hidings[key] == nil {
		l.hidings[key] = &key
	}
	l.hiding = l.hidings[key]
	actions = lower()
	l.hiding = outer
	all := New(And, at, actions...)
	for instance := range in.module.enclosingInstances() {
		for _, name := range instance.instance().Module.Variables {
			if i := l.hiddenIndex(instance, name, &key); all.Reads.Has(i) || all.Primed.Has(i) {
				meaning := &resolve.Call{Node: resolve.Node{At: at}, Target: name}
				used = append(used, standIn{i, l.lower(meaning, instance)})
			}
		}
	}
	slices.SortFunc(used, func(a, b standIn) int { return a.variable - b.variable })
	return actions, used
}

// mapped wraps an action on hidden variables. If it starts from this state, it is given their values there.
func mapped(action *Term, used []standIn, fromThisState bool) *Term {
	t := &Term{Op: Mapped, At: action.At, Inner: action}
	for _, s := range used {
		t.Hidden = append(t.Hidden, s.variable)
		if fromThisState {
			t.Args = append(t.Args, s.meaning)
		}
	}
	return t.summarise()
}

// enabled lowers ENABLED of the action that lower returns.
func (l *Lowerer) enabled(at source.Span, in *scope, lower func() *Term) *Term {
	if l.onlyRenames(at, in) {
		return New(Enabled, at, lower())
	}
	actions, used := l.hide(at, in, func() []*Term { return []*Term{lower()} })
	if len(used) == 0 {
		return New(Enabled, at, actions[0])
	}
	return New(Enabled, at, mapped(actions[0], used, true))
}

// compose lowers `A \cdot B`.
func (l *Lowerer) compose(e *resolve.Builtin, in *scope) *Term {
	var sides []*Term
	var used []standIn
	if lower := func() []*Term { return l.lowerAll(e.Args, in) }; l.onlyRenames(e.At, in) {
		sides = lower()
	} else {
		sides, used = l.hide(e.At, in, lower)
	}
	l.primedSlots = l.primedSlots.Union(sides[1].Free) // the right side reads another state, as under a prime
	if len(used) == 0 {
		return New(Compose, e.At, sides...)
	}
	second := []*Term{sides[1]}
	for _, s := range used {
		if sides[1].Primed.Has(s.variable) {
			reached := (&Term{Op: NextVar, At: e.At, Index: s.variable}).summarise()
			second = append(second, New(Equal, e.At, l.Prime(s.meaning), reached))
		}
	}
	return New(Compose, e.At, mapped(sides[0], used, true), mapped(New(And, sides[1].At, second...), used, false))
}
