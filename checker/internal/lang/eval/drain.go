package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// drained returns the code for the body of p. If that is a descent through a set, it runs as a loop from the greatest
// member to the least. The loop may evaluate a step that the recursion would not reach, so after a fault it is the
// recursion that decides.
func (c *compiler) drained(p *term.Proc, plain expr) expr {
	if !c.has(Direct) {
		return plain
	}
	d := c.descentOf(p)
	if d == nil || d.gathers || !d.drainsSet() {
		return plain
	}
	// Both slots are bound for each member, in this order.
	member, rest, s := c.lowerer.NewSlot(), c.lowerer.NewSlot(), c.newSubstitution()
	s.put(leaf(term.Slot, d.rest), leaf(term.Slot, rest))
	d.step.Walk(func(t *term.Term) bool {
		if d.isChoice(t) {
			s.put(t, leaf(term.Slot, member))
		}
		return true
	})
	each := s.result(d.step)
	if each == nil || each.Free.Has(d.param.Index) || d.base.Free.Has(d.param.Index) {
		return plain
	}
	c.countUses(each)
	base, step, index := c.value(d.base, within(p.Body)), c.value(each, place{loop: rest}), c.table(value.Int(rest).Hash())
	return func(m *Machine) (result value.Value) {
		set, failed := m.cells[d.param.Index].value, &m.tables[index].busy
		if *failed > 0 || !value.IsStored(set) || set.Kind() != value.SetKind {
			return plain(m)
		}
		if m.speculate(func() {
			result = base(m)
			for _, chosen := range slices.Backward(m.program.options.Order.Sorted(set)) {
				m.bind(member, chosen)
				m.bind(rest, result)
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
