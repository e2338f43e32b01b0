package temporal

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A Binding gives the variable of a quantifier a value. It leads to those of the quantifiers around that one.
type Binding struct {
	Quantifier *term.Term
	Value      value.Value
	Outer      *Binding
}

// An Instance is a formula with values for the variables that are bound around it.
type Instance struct {
	*Formula
	Bound *Binding
}

// Part returns an operand of the formula.
func (i Instance) Part(index int) Instance { return Instance{i.Args[index], i.Bound} }

// For returns the body of a quantifier, for one member of its set.
func (i Instance) For(member value.Value) Instance {
	return Instance{i.Args[0], &Binding{i.Source, member, i.Bound}}
}

// Key is equal only for instances that mean the same.
func (i Instance) Key() value.Hash { return i.withValues(i.key) }

// TestKey is equal only for literals that evaluate the same, whatever their signs.
func (i Instance) TestKey() value.Hash { return i.withValues(i.Source.Key) }

func (i Instance) withValues(key value.Hash) value.Hash {
	for _, slot := range i.Source.Free {
		key = key.Mix(i.valueOf(slot).Hash())
	}
	return key
}

func (i Instance) valueOf(slot int) value.Value {
	b := i.Bound
	for b.Quantifier.Binds[0] != slot {
		b = b.Outer
	}
	return b.Value
}

func (i Instance) bind(m *eval.Machine) {
	for _, slot := range i.Test.Term.Free {
		m.Bind(slot, i.valueOf(slot))
	}
}

// Holds evaluates a literal in a state, or for an action in a step.
func (i Instance) Holds(m *eval.Machine, state, next eval.State) (bool, error) {
	i.bind(m)
	holds, err := m.Holds(i.Test, state, next)
	return err == nil && holds != i.Negated, err
}

// Members lists the set of a quantifier in a state.
func (i Instance) Members(m *eval.Machine, state eval.State) (members []value.Value, err error) {
	i.bind(m)
	set, err := m.Value(i.Test, state, nil)
	if err != nil {
		return nil, err
	}
	if fault := value.Try(func() { members = value.Elements(set) }); fault != nil {
		return nil, &eval.Error{At: i.Test.Term.At, Message: fault.Message, TooLarge: fault.TooLarge}
	}
	return members, nil
}
