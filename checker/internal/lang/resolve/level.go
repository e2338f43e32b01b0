package resolve

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// Level says how much of a behaviour an expression can depend on.
type Level uint8

// The levels, each above the last.
const (
	ConstantLevel Level = iota
	StateLevel
	ActionLevel
	TemporalLevel
)

func (l Level) String() string {
	return [...]string{"a constant", "a state expression", "an action", "a temporal formula"}[l]
}

// dependence is the level of an expression, with the parameters and constants that raise it to their own.
type dependence struct {
	level Level
	uses  []*Decl // never changed in place
}

func (d dependence) join(other dependence) dependence {
	return dependence{max(d.level, other.level), union(d.uses, other.uses)}
}

// limit is what a place asks of the expression in it.
type limit struct {
	highest Level
	// shifted is set if the expression is looked at in other states than the present one, as under a prime.
	shifted bool
}

// expression finds the dependence of an expression, and checks the levels inside it.
func (w *levelWalker) expression(expr Expr) dependence {
	switch e := expr.(type) {
	case *Call:
		return w.call(e)
	case *Builtin:
		return w.builtin(e)
	case *Binder:
		return w.binder(e)
	case *Record:
		if e.IsSet {
			return w.all(e.Values, limit{highest: ActionLevel}, "a field's set")
		}
		return w.all(e.Values, limit{highest: TemporalLevel}, "")
	case *Except:
		parts := []Expr{e.Base}
		for _, update := range e.Updates {
			parts = append(append(parts, update.Path...), update.Value)
		}
		return w.all(parts, limit{highest: ActionLevel}, "a part of an EXCEPT")
	case *Let:
		for _, d := range e.Definitions {
			w.summarize(d)
		}
		return w.expression(e.Body)
	}
	return dependence{}
}

// all joins the dependences of expressions that stand under one limit.
func (w *levelWalker) all(exprs []Expr, l limit, what string) dependence {
	var joined dependence
	for _, e := range exprs {
		found := w.expression(e)
		w.limit(found, l, e.Span(), what)
		joined = joined.join(found)
	}
	return joined
}

func (w *levelWalker) builtin(e *Builtin) dependence {
	state, action := limit{StateLevel, true}, limit{ActionLevel, true}
	switch e.Op {
	case And, Or, Implies, Equivalent:
		return w.connective(e)
	case Not, If, Case:
		return w.all(e.Args, limit{highest: TemporalLevel}, "")
	case Prime:
		w.all(e.Args, state, "what is primed")
		return dependence{level: ActionLevel}
	case Unchanged:
		w.all(e.Args, state, "the operand of UNCHANGED")
		return dependence{level: ActionLevel}
	case Enabled:
		w.all(e.Args, action, "the operand of ENABLED")
		return dependence{level: StateLevel}
	case Compose:
		w.all(e.Args, action, "an operand of `\\cdot`")
		return dependence{level: ActionLevel}
	case OrStutter, AndChange:
		w.all(e.Args[:1], action, "what has a subscript")
		w.all(e.Args[1:], state, "a subscript")
		return dependence{level: ActionLevel}
	case WeakFair, StrongFair:
		w.all(e.Args[:1], state, "a subscript")
		w.all(e.Args[1:], action, "what is to be fair")
		return dependence{level: TemporalLevel}
	case Always, Eventually, LeadsTo, Guarantees:
		w.temporal(e)
		return dependence{level: TemporalLevel}
	}
	return w.all(e.Args, limit{highest: ActionLevel}, "this operand")
}

// temporal refuses the actions that would let a formula tell stuttering steps apart.
func (w *levelWalker) temporal(e *Builtin) {
	for i, arg := range e.Args {
		if w.all(e.Args[i:i+1], limit{TemporalLevel, true}, "").level != ActionLevel {
			continue
		}
		switch {
		case e.Op == Always && !isForm(arg, OrStutter):
			source.Fail(arg.Span(), "an action after `[]` must have the form [A]_v")
		case e.Op == Eventually && !isForm(arg, AndChange):
			source.Fail(arg.Span(), "an action after `<>` must have the form <<A>>_v")
		case e.Op == LeadsTo || e.Op == Guarantees:
			source.Fail(arg.Span(), "an operand of `~>` or `-+->` may not be an action")
		}
	}
}

// isForm tells whether an action is, or is defined as, an application of op.
func isForm(e Expr, op Op) bool {
	for seen := map[Expr]bool{}; !seen[e]; {
		seen[e] = true
		switch form := e.(type) {
		case *Builtin:
			return form.Op == op
		case *Let:
			e = form.Body
		case *Call:
			if d, ok := form.Target.(*Definition); ok {
				e = d.Body
			}
		}
	}
	return false
}

func (w *levelWalker) connective(e *Builtin) dependence {
	var joined dependence
	var action Expr
	for _, arg := range e.Args {
		found := w.expression(arg)
		if found.level == ActionLevel && action == nil {
			action = arg
		}
		joined = joined.join(found)
	}
	if action != nil && joined.level == TemporalLevel {
		source.Fail(action.Span(), "this action is joined to a temporal formula: write it as [][A]_v or <><<A>>_v")
	}
	return joined
}

func (w *levelWalker) binder(e *Binder) dependence {
	var sets []Expr
	for i, bound := range e.Bounds {
		if bound.Set != nil && (i == 0 || bound.Set != e.Bounds[i-1].Set) {
			sets = append(sets, bound.Set)
		}
	}
	ranges := w.all(sets, limit{highest: ActionLevel}, "the set that a name ranges over")
	switch e.Kind {
	case TemporalForAll, TemporalExists:
		w.expression(e.Body)
		return dependence{level: TemporalLevel}
	case Function:
		return ranges.join(w.expression(e.Body))
	case ForAll, Exists:
		body := w.expression(e.Body)
		if body.level == TemporalLevel && ranges.level == ActionLevel {
			source.Fail(e.At, "a temporal formula may not be quantified over a set that mentions the next state")
		}
		return ranges.join(body)
	}
	return ranges.join(w.all([]Expr{e.Body}, limit{highest: ActionLevel}, "this expression"))
}
