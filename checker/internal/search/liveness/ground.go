package liveness

import (
	"iter"

	"github.com/tracecheck/tracecheck/checker/internal/lang/temporal"
)

// firstUnsupported returns a part of one of the formulas that cannot be written out, or nil. A formula may be nil.
func firstUnsupported(formulas ...*temporal.Formula) *temporal.Formula {
	for _, f := range formulas {
		if f == nil {
			continue
		}
		if part := f.Find(func(part *temporal.Formula) bool { return part.Op == temporal.Opaque || part.RangesOverState() }); part != nil {
			return part
		}
	}
	return nil
}

// ground writes out the quantifiers of a formula, and evaluates what it says of the constants.
func (c *Checker) ground(f temporal.Instance) *formula {
	junction := and
	switch f.Op {
	case temporal.Literal:
		if !temporal.IsFixed(f.Source) {
			return c.intern(formula{atom: c.atomOf(f), want: !f.Negated})
		}
		holds, err := f.Holds(c.states, nil, nil)
		if err != nil {
			panic(&Fault{Property: f.Property, Err: err})
		}
		return c.constant(holds)
	case temporal.Always:
		return c.modal(always, c.ground(f.Part(0)))
	case temporal.Eventually:
		return c.modal(eventually, c.ground(f.Part(0)))
	case temporal.Or, temporal.Exists:
		junction = or
	case temporal.And, temporal.ForAll:
	case temporal.Opaque:
		panic("an unsupported formula was let through")
	}
	var parts []*formula
	decided := c.junction(duals[junction])
	for operand := range c.operands(f) {
		if parts = append(parts, c.ground(operand)); parts[len(parts)-1] == decided {
			break // what follows may have no value
		}
	}
	return c.junction(junction, parts...)
}

// operands lists the parts of a junction, or the instances of a quantifier's body.
func (c *Checker) operands(f temporal.Instance) iter.Seq[temporal.Instance] {
	return func(yield func(temporal.Instance) bool) {
		if f.Test == nil {
			for i := 0; i < len(f.Args) && yield(f.Part(i)); i++ {
			}
			return
		}
		members, err := f.Members(c.states, nil)
		if err != nil {
			panic(&Fault{Property: f.Property, Err: err})
		}
		for i := 0; i < len(members) && yield(f.For(members[i])); i++ {
			c.poll()
		}
	}
}
