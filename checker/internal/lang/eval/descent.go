package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A descent is a recursion that passes itself less of one parameter, until a test of that stops it:
//
//	Sum(f, S) == IF S = {} THEN 0 ELSE LET x == CHOOSE x \in S : TRUE IN f[x] + Sum(f, S \ {x})
//
// It passes the other parameters on as they are, but for one that gathers the result and is returned at the end.
type descent struct {
	*term.Proc
	stop           condition
	param, smaller *term.Term // the parameter, and what the call passes for it
	base, step     *term.Term // neither recurs
	rest           int        // the slot that stands in step for the call, or for what has been gathered
	gathers        bool
}

// descentOf returns nil for a Proc of any other form.
func (c *compiler) descentOf(p *term.Proc) *descent {
	d := &descent{Proc: p}
	if p.Body.Flags != term.Recursive || !d.split(p.Body.Bare()) {
		return nil
	}
	d.rest = c.lowerer.NewSlot()
	s := c.newSubstitution()
	d.step.Walk(func(t *term.Term) bool {
		callee, args := callOf(t)
		if callee == p {
			if result := c.resultOfCall(d, args); result != nil {
				s.put(t, result)
			}
		}
		return callee == nil
	})
	d.step = s.result(d.step)
	if d.step == nil || d.param == nil || d.stop.Flags|d.base.Flags|d.step.Flags != 0 || d.gathers && d.step.Free.Meets(d.base.Free) {
		return nil
	}
	return d
}

// split finds the stop, the base and the step in a body.
func (d *descent) split(body *term.Term) bool {
	var then, otherwise *term.Term
	switch {
	case body.Op == term.If, body.Op == term.Case && len(body.Args) == 3:
		then, otherwise = body.Args[1], body.Args[2]
	case body.Op == term.Or:
		then, otherwise = term.Constant(body.At, value.True), body.With(body.Args[1:]...)
	case body.Op == term.And:
		then, otherwise = body.With(body.Args[1:]...), term.Constant(body.At, value.False)
	case body.Op == term.Implies:
		then, otherwise = term.New(term.And, body.At, body.Args[1]), term.Constant(body.At, value.True)
	default:
		return false
	}
	d.stop, d.base, d.step = condition{body.Args[0].Bare(), true}, then.Bare(), otherwise
	if then.Flags != 0 {
		d.stop.want, d.base, d.step = false, otherwise.Bare(), then
	}
	if d.stop.Op == term.Not {
		d.stop = condition{d.stop.Args[0].Bare(), !d.stop.want}
	}
	return true
}

// callOf returns what t calls: an operator, or a recursive function of one variable. It returns nil for any other term.
func callOf(t *term.Term) (*term.Proc, []*term.Term) {
	if t.Op == term.Invoke {
		return t.Proc, t.Args
	}
	if t.Op == term.Apply && t.Args[0].Bare().Op == term.Function {
		function := t.Args[0].Bare()
		body := function.Args[1].Bare()
		if body.Op == term.Invoke && body.Proc.Tabled && len(body.Args) == 1 && isSlot(body.Args[0], function.Binds[0]) {
			return body.Proc, t.Args[1:]
		}
	}
	return nil, nil
}

func isSlot(t *term.Term, slot int) bool {
	t = t.Bare()
	return (t.Op == term.Slot || t.Op == term.Param) && t.Index == slot
}

// resultOfCall returns what stands in the step for a call from within, or nil if that call is not one of a descent.
func (c *compiler) resultOfCall(d *descent, args []*term.Term) *term.Term {
	result, descends := leaf(term.Slot, d.rest), false
	for i, slot := range d.Params {
		switch arg := args[i].Bare(); {
		case isSlot(arg, slot):
		case d.stop.Free.Has(slot) && (d.param == nil || d.param.Index == slot && d.smaller.Key == arg.Key):
			d.param, d.smaller, descends = leaf(term.Param, slot), arg, true
		case !d.stop.Free.Has(slot) && isSlot(d.base, slot):
			result, d.gathers = c.substituted(arg, d.base, result), true
		default:
			return nil
		}
	}
	if !descends {
		return nil
	}
	return result
}

func (d *descent) isParam(t *term.Term) bool { return isSlot(t, d.param.Index) }

// isOfParam reports whether t applies a built-in operator to the parameter, and perhaps to more.
func (d *descent) isOfParam(t *term.Term, module, name string) bool {
	return t.Bare().IsNative(module, name) && d.isParam(t.Bare().Args[0])
}

// stopsAtEmpty reports whether the stop compares the parameter with `{}`, for SetOf, or with `<<>>`, for Tuple.
func (d *descent) stopsAtEmpty(literal term.Op) bool {
	isEmpty := func(t *term.Term) bool { return t.Bare().Op == literal && len(t.Bare().Args) == 0 }
	return d.stop.want && d.stop.Op == term.Equal && slices.ContainsFunc(d.stop.Args, d.isParam) && slices.ContainsFunc(d.stop.Args, isEmpty)
}

// drainsSet reports whether the recursion takes any one member out of a set, until that is empty.
func (d *descent) drainsSet() bool {
	if d.smaller.Op != term.Minus || !d.isParam(d.smaller.Args[0]) {
		return false
	}
	if without := d.smaller.Args[1].Bare(); without.Op != term.SetOf || len(without.Args) != 1 || !d.isChoice(without.Args[0].Bare()) {
		return false
	}
	return d.stopsAtEmpty(term.SetOf) ||
		d.stop.want && d.stop.Op == term.Equal && d.isOfParam(d.stop.Args[0], "FiniteSets", "Cardinality") && isNumber(d.stop.Args[1], 0)
}

func (d *descent) isChoice(t *term.Term) bool {
	return t.Op == term.Choose && d.isParam(t.Args[0]) && t.Args[1].Bare().Value == value.True
}

func isNumber(t *term.Term, n int64) bool { return t.Bare().Value == value.Int(n) }
