package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A drain is the usual way to fold a set by recursion, which runs as a loop from the greatest member to the least:
//
//	Sum(f, S) == IF S = {} THEN 0 ELSE LET x == CHOOSE x \in S : TRUE IN f[x] + Sum(f, S \ {x})
type drain struct {
	set, base    *term.Term
	step         *term.Term // with slots in place of the CHOOSE and the call
	member, rest int
}

// drainOf returns nil for a Proc of any other form.
func (c *compiler) drainOf(p *term.Proc) *drain {
	body := p.Body.Bare()
	if !c.has(Direct) || body.Op != term.If || body.Flags != term.Recursive {
		return nil
	}
	d := &drain{set: emptied(body.Args[0].Bare()), base: body.Args[1], member: c.lowerer.NewSlot(), rest: c.lowerer.NewSlot()}
	if d.set == nil || d.set.Op != term.Param || !p.Params.Has(d.set.Index) {
		return nil
	}
	s := c.newSubstitution()
	body.Args[2].Walk(func(t *term.Term) bool {
		if d.isChoice(t) {
			s.put(t, leaf(term.Slot, d.member))
		} else if d.isRest(t, p) {
			s.put(t, leaf(term.Slot, d.rest))
		}
		return t.Op != term.Invoke
	})
	d.step = s.result(body.Args[2])
	// The new slots would not be saved across a call.
	recurs := func(t *term.Term) bool { return t == nil || t.Flags != 0 || t.Free.Has(d.set.Index) }
	if recurs(d.base) || recurs(d.step) {
		return nil
	}
	return d
}

// emptied returns the S of `S = {}` or `Cardinality(S) = 0`, and nil for any other term.
func emptied(t *term.Term) *term.Term {
	if t.Op != term.Equal {
		return nil
	}
	switch left, right := t.Args[0].Bare(), t.Args[1].Bare(); {
	case right.Op == term.SetOf && len(right.Args) == 0:
		return left
	case left.IsNative("FiniteSets", "Cardinality") && right.Value == value.Int(0):
		return left.Args[0].Bare()
	}
	return nil
}

func (d *drain) isChoice(t *term.Term) bool {
	return t.Op == term.Choose && t.Args[0].Key == d.set.Key && t.Args[1].Bare().Value == value.True
}

// isRest reports whether t calls p without the chosen member, and passes all else on.
func (d *drain) isRest(t *term.Term, p *term.Proc) bool {
	if t.Op != term.Invoke || t.Proc != p {
		return false
	}
	for i, arg := range t.Args {
		if arg = arg.Bare(); p.Params[i] != d.set.Index {
			if arg.Op != term.Param || arg.Index != p.Params[i] {
				return false
			}
		} else if arg.Op != term.Minus || arg.Args[0].Key != d.set.Key {
			return false
		} else if without := arg.Args[1].Bare(); without.Op != term.SetOf || len(without.Args) != 1 || !d.isChoice(without.Args[0].Bare()) {
			return false
		}
	}
	return true
}

// drained returns the code for the body of p, made to loop if that is a drain. The loop may evaluate a step that the
// recursion would not reach, so after a fault it is the recursion that decides.
func (c *compiler) drained(p *term.Proc, plain expr) expr {
	d := c.drainOf(p)
	if d == nil {
		return plain
	}
	c.countUses(d.step)
	base, step, index := c.value(d.base, within(p.Body)), c.value(d.step, place{loop: d.rest}), c.table(value.Int(d.rest).Hash())
	return func(m *Machine) (result value.Value) {
		set, failed := m.cells[d.set.Index].value, &m.tables[index].busy
		if *failed > 0 || !value.IsStored(set) || set.Kind() != value.SetKind {
			return plain(m)
		}
		if m.speculate(func() {
			result = base(m)
			for _, member := range slices.Backward(m.program.options.Order.Sorted(set)) {
				m.bind(d.member, member)
				m.bind(d.rest, result)
				result = step(m)
			}
		}) {
			return result
		}
		*failed++
		defer func() { *failed-- }()
		return plain(m)
	}
}
