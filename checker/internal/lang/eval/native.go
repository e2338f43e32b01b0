package eval

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func (c *compiler) native(t *term.Term) expr {
	if t.IsNative("TLC", "TLCEval") {
		return c.value(t.Args[0], within(t))
	}
	if t.Operator == indexOperator {
		return c.index(t)
	}
	if t.IsNative("TLC", "Assert") {
		// The message is often costly, and may make sense only when the assertion fails.
		holds, failed := c.test(t.Args[0], within(t)), c.nativeCall(t.With(term.Constant(t.At, value.False), t.Args[1]), t)
		return func(m *Machine) value.Value {
			if holds(m) {
				return value.True
			}
			return failed(m)
		}
	}
	if t.IsNative("TLCExt", "AssertError") {
		code := c.value(t.Args[1], within(t))
		return func(m *Machine) value.Value {
			return value.NewBool(!m.speculate(func() { code(m).Hash() }))
		}
	}
	if t.IsNative("TLCExt", "TLCCache") && len(t.Reads)+len(t.Primed) == 0 && t.Args[0].Free.Within(t.Args[1].Free) {
		return c.cachedByKey(t)
	}
	if holds := c.connective(t); holds != nil {
		return boxed(holds)
	}
	if number := c.arithmetic(t); number != nil {
		return func(m *Machine) value.Value { return value.NewInt(number(m)) }
	}
	if update := c.put(t); update != nil {
		return update
	}
	if viewed := c.viewedNative(t); viewed != nil {
		return viewed
	}
	return c.nativeCall(t, t)
}

// cachedByKey compiles TLCCache(e, key) for an e that reads no variable: it is evaluated once for each key.
func (c *compiler) cachedByKey(t *term.Term) expr {
	compute, key := c.value(t.Args[0], within(t)), c.value(t.Args[1], within(t))
	return func(m *Machine) value.Value {
		place := t.Args[0].Key.Mix(key(m).Hash())
		kept, known := m.program.cachedByKey.Load(place)
		if !known {
			kept, _ = m.program.cachedByKey.LoadOrStore(place, compute(m))
		}
		return kept.(value.Value)
	}
}

// nativeTest compiles the built-in operators that have code of their own as tests, and returns nil for any other.
func (c *compiler) nativeTest(t *term.Term) test {
	switch {
	case t.Operator == hasOperator:
		member, has := c.value(t.Args[0], within(t)), c.membership(t, t.Args[1], within(t), value.Has)
		return c.expanded(t, func(m *Machine) bool { return has(m, member(m)) })
	case t.IsNative("SequencesExt", "Contains"):
		contains := c.nativeCall(t, t)
		return c.expanded(t, func(m *Machine) bool { return contains(m) == value.True })
	}
	return c.comparison(t)
}

// nativeCall compiles the call t; its faults are reported at site.
func (c *compiler) nativeCall(t, site *term.Term) expr {
	var operands []expr
	var lambdas []func(*Machine) stdlib.Callback
	for _, arg := range t.Args {
		if arg.Op == term.Lambda {
			lambdas = append(lambdas, c.lambda(arg, site))
		} else {
			operands = append(operands, c.value(arg, within(t)))
		}
	}
	call := t.Operator.Call
	return func(m *Machine) value.Value {
		base := len(m.stack)
		for _, operand := range operands {
			v := operand(m)
			m.stack = append(m.stack, v)
		}
		var callbacks []stdlib.Callback
		for _, lambda := range lambdas {
			callbacks = append(callbacks, lambda(m))
		}
		m.at, m.shifted = site, t.Shifted
		v := call(environment{m}, m.stack[base:len(m.stack):len(m.stack)], callbacks)
		m.stack = m.stack[:base]
		return v
	}
}

func (c *compiler) lambda(t, site *term.Term) func(*Machine) stdlib.Callback {
	body := c.value(t.Args[0], inBody(t))
	return func(m *Machine) stdlib.Callback {
		return func(args ...value.Value) value.Value {
			for i, slot := range t.Binds {
				m.bind(slot, args[i])
			}
			v := body(m)
			m.at = site
			return v
		}
	}
}
