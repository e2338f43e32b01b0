package explain

import (
	"errors"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/lang/walk"
)

type (
	scope   = walk.Scope
	located = walk.Located
)

var errSpent = errors.New("the budget is spent")

// spend ends a part of the diagnosis when the budget or the time is used up, or the check is interrupted.
func (e *explainer) spend() {
	if e.left--; e.left < 0 || e.ctx.Err() != nil {
		panic(errSpent)
	}
}

// value returns nil for a term that has no value here, or that would have a side effect.
func (e *explainer) value(t *term.Term, in scope) value.Value {
	if e.spend(); e.hasEffect(t) || t.Op == term.Lambda || e.slow[t] {
		return nil
	}
	if e.halt.Store(false); e.ctx.Err() != nil {
		panic(errSpent)
	}
	e.alarm.Reset(tooSlow)
	v, err := e.evaluator.Evaluate(in.Locate(t))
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

// Value is value for a located term.
func (e *explainer) Value(t located) value.Value { return e.value(t.Term, t.Scope) }
