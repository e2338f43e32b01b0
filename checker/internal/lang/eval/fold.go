package eval

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// maxAppended is the most items by which a sequence may have grown for its fold to be resumed.
const maxAppended = 16

// resumedFold compiles a fold from the left that goes on from its result for a prefix of a long sequence. It returns
// nil if the fold's step reads the state. The operands of t are the step, the start and the sequence.
func (c *compiler) resumedFold(t *term.Term) expr {
	if readsState(t.Args[0]) {
		return nil
	}
	operand := func(fromTop int) expr { return func(m *Machine) value.Value { return m.stack[len(m.stack)-fromTop] } }
	// nativeCall pushes each operand, which moves the next one to the same depth.
	native := c.nativeCall(t.With(t.Args[0], c.standIn(t.Args[1], operand(2)), c.standIn(t.Args[2], operand(2))), t)
	fold := func(m *Machine, start, items value.Value) value.Value {
		m.stack = append(m.stack, start, items)
		result := native(m)
		m.stack = m.stack[:len(m.stack)-2]
		return result
	}
	start, source := c.value(t.Args[1], within(t)), c.value(t.Args[2], within(t))
	around, index, small := c.lookups(slotPaths(t.Args[0])), c.table(t.Key), c.smallLoop()
	return func(m *Machine) value.Value {
		soFar, items := start(m), source(m)
		n := value.Breadth(items)
		if n <= small || !value.IsStored(soFar) || !value.IsSequence(items) {
			return fold(m, soFar, items)
		}
		key, ok := m.hashOf(around)
		if !ok {
			return fold(m, soFar, items)
		}
		key = key.Mix(soFar.Hash())
		return m.remember(index, key.Mix(items.Hash()), func(m *Machine) value.Value {
			for done := n - 1; done >= max(n-maxAppended, 1); done-- {
				if result, known := m.tables[index].results[key.Mix(value.SubSeq(items, 1, done).Hash())]; known {
					return fold(m, result, value.SubSeq(items, done+1, n))
				}
			}
			return fold(m, soFar, items)
		})
	}
}
