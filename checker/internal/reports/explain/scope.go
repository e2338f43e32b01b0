package explain

import (
	"errors"
	"iter"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// maxLinks bounds how deep a recursive operator is followed.
const maxLinks = 400

// A scope is all that the value of a term depends on, and the way by which the term was reached.
type scope struct {
	state, next eval.State // next has nil for a variable without a value so far
	level       int
	last        *link
}

// A link is one thing that was passed on the way to a term: a call, a premise or the binding of a slot.
type link struct {
	outer *link
	depth int

	call    *term.Term
	premise *fact

	slot   int
	value  value.Value
	binder *located // the quantifier, if one bound the slot
}

// A located term is one with its scope.
type located struct {
	*term.Term
	scope
}

func (s scope) with(l link) scope {
	if l.outer = s.last; s.last != nil {
		l.depth = s.last.depth + 1
	}
	s.last = &l
	return s
}

func (s scope) bind(slot int, v value.Value) scope { return s.with(link{slot: slot, value: v}) }

func (s scope) choose(quantifier *term.Term, member value.Value) scope {
	return s.with(link{slot: quantifier.Binds[0], value: member, binder: &located{quantifier, s}})
}

func (s scope) given(condition *term.Term, holds bool) scope {
	return s.with(link{premise: &fact{located: located{condition, s}, holds: holds}})
}

// enter passes the names by which t is reached.
func (s scope) enter(t *term.Term) (*term.Term, scope) {
	for ; t.Op == term.Call || t.Op == term.Argument; t = t.Args[0] {
		if t.Op == term.Call {
			s = s.with(link{call: t})
		}
	}
	return t, s
}

// links goes from the innermost outwards.
func (s scope) links() iter.Seq[*link] {
	return func(yield func(*link) bool) {
		for l := s.last; l != nil && yield(l); {
			l = l.outer
		}
	}
}

func (s scope) binding(slot int) *link {
	for l := range s.links() {
		if l.value != nil && l.slot == slot {
			return l
		}
	}
	return nil
}

var errSpent = errors.New("the budget is spent")

func (e *explainer) spend() {
	if e.left--; e.left < 0 {
		panic(errSpent)
	}
}

// value returns nil for a term that has no value here, or that would have a side effect.
func (e *explainer) value(t *term.Term, in scope) value.Value {
	if e.spend(); e.hasEffect(t) || t.Op == term.Lambda || e.slow[t] {
		return nil
	}
	for _, slot := range t.Free {
		bound := in.binding(slot)
		if bound == nil {
			return nil
		}
		e.machine.Bind(slot, bound.value)
	}
	if e.expressions[t] == nil {
		e.expressions[t] = eval.NewExpression(t)
	}
	e.machine.Level = in.level
	if e.halt.Store(false); e.ctx.Err() != nil {
		panic(errSpent)
	}
	e.alarm.Reset(tooSlow)
	v, err := e.machine.Value(e.expressions[t], in.state, in.next)
	e.alarm.Stop()
	if err != nil {
		if fault, ok := errors.AsType[*eval.Error](err); ok && fault.Interrupted {
			e.slow[t] = true
		}
		return nil
	}
	return v
}

func (e *explainer) hasEffect(t *term.Term) bool {
	if t.Flags&term.Impure != term.Changing {
		return t.Flags&term.Acting != 0
	}
	sets, known := e.setsRegister[t]
	if !known {
		t.Walk(func(part *term.Term) bool {
			sets = sets || part.Op == term.Native && part.Operator.Effect == stdlib.Changing && !part.IsNative("TLC", "TLCGet")
			return part.Flags&term.Changing != 0
		})
		e.setsRegister[t] = sets
	}
	return sets
}

func (e *explainer) truth(t *term.Term, in scope) (holds, known bool) {
	v, known := e.value(t, in).(value.Bool)
	return bool(v), known
}

func (e *explainer) set(t *term.Term, in scope) value.Value {
	if v := e.value(t, in); v != nil && v.Kind() == value.SetKind {
		return v
	}
	return nil
}

// invoke returns the scope of the body of the Proc that t calls.
func (e *explainer) invoke(t *term.Term, in scope) (inner scope, ok bool) {
	if in.last != nil && in.last.depth > maxLinks {
		return in, false
	}
	// The evaluator tells calls apart by the frame's value. Its own are positive.
	e.calls++
	inner = in.bind(t.Proc.Frame, value.Int(-e.calls))
	for i, arg := range t.Args {
		v := e.value(arg, in)
		if v == nil {
			return in, false
		}
		inner = inner.bind(t.Proc.Params[i], v)
	}
	return inner, true
}

// arm returns the arm that an IF or a CASE takes, with its premises, or nil.
func (e *explainer) arm(t *term.Term, in scope) (*term.Term, scope) {
	otherwise := in
	for i := 0; i+1 < len(t.Args); i += 2 {
		holds, known := e.truth(t.Args[i], in)
		if !known {
			return nil, in
		}
		if holds {
			return t.Args[i+1], in.given(t.Args[i], true)
		}
		otherwise = otherwise.given(t.Args[i], false)
	}
	if len(t.Args)%2 == 0 {
		return nil, in
	}
	return t.Args[len(t.Args)-1], otherwise
}
