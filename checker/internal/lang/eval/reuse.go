package eval

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// built is a record or a tuple, with the hash of the one field in which it differs from its like.
type built struct {
	field value.Hash
	whole value.Value
}

const builtSize = 1 << 8

// reused wraps a record or a tuple of constants and one bound variable, such as the message
// `[type |-> "Ready", from |-> n]`. Each value has one place in a small table, and is built only if it is not there.
func (c *compiler) reused(t *term.Term, build expr) expr {
	if !c.has(Memo) || len(t.Free) != 1 {
		return build
	}
	for _, part := range t.Args {
		if part.Bare().Op != term.Slot && !part.IsConstant() {
			return build
		}
	}
	index, slot := c.table(t.Key), t.Free[0]
	return func(m *Machine) value.Value {
		field := m.cells[slot].value
		if field.Kind() >= value.FunctionKind {
			return build(m) // its hash may be costly, and it seldom comes again
		}
		table, hash := &m.tables[index], field.Hash()
		if table.built == nil {
			table.built = new([builtSize]built)
		}
		kept := &table.built[hash.Lo%builtSize]
		if kept.field != hash || kept.whole == nil {
			*kept = built{hash, build(m)}
		}
		return kept.whole
	}
}
