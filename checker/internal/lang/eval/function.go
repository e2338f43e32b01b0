package eval

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func (c *compiler) function(t *term.Term) expr {
	domain, slot, body := c.value(t.Args[0], within(t)), t.Binds[0], c.value(t.Args[1], inBody(t))
	// A recursive function that hands itself to an operator cannot be listed first.
	inner := t.Args[1].Bare()
	insideItself := inner.Op == term.Invoke && inner.Proc.Tabled && t.Free.Has(inner.Proc.Frame) || c.needsItself(t)
	tabulate := c.incremental(binderQuery(t), func(m *Machine, keys value.Value) value.Value {
		return value.Tabulate(keys, func(key value.Value) value.Value {
			m.bind(slot, key)
			v := body(m)
			m.at = t
			return v
		})
	})
	return func(m *Machine) value.Value {
		keys := m.set(t, domain(m))
		if insideItself || !value.Listable(keys) {
			return value.LazyFunction(keys, capture(m, t, body))
		}
		return tabulate(m, keys)
	}
}

func (c *compiler) domain(t *term.Term) expr {
	if function := t.Args[0].Bare(); function.Op == term.Function {
		keys := c.value(function.Args[0], within(t))
		return func(m *Machine) value.Value { return m.set(function, keys(m)) }
	}
	return c.unary(t, value.Domain)
}

func (c *compiler) apply(t *term.Term) expr {
	if function := t.Args[0].Bare(); function.Op == term.Function {
		return c.applyPointwise(t, function)
	}
	if name, ok := t.Args[1].Bare().Value.(*value.String); ok && c.has(Direct) {
		record, field := c.value(t.Args[0], within(t)), value.NewField(name.Text)
		return func(m *Machine) value.Value {
			r := record(m)
			m.at = t
			return field.Get(r)
		}
	}
	function, key := c.value(t.Args[0], within(t)), c.value(t.Args[1], within(t))
	return func(m *Machine) value.Value {
		f, k := function(m), key(m)
		m.at = t
		return value.Apply(f, k)
	}
}

// maxTabulated is the size up to which a constant function is computed whole when it is applied.
const maxTabulated = 1 << 10

// applyPointwise compiles `[x \in S |-> e][k]` as TLC does: e is evaluated for k alone.
func (c *compiler) applyPointwise(t, function *term.Term) expr {
	bind, body := c.bindKey(t, function), c.value(function.Args[1], inBody(function))
	pointwise := func(m *Machine) value.Value {
		bind(m)
		return body(m)
	}
	if !c.has(Caching) || !function.IsConstant() || function.Flags&term.Recursive != 0 {
		return pointwise
	}
	key, domain, whole := c.value(t.Args[1], within(t)), c.value(function.Args[0], atRoot), c.value(function, atRoot)
	tabulated := c.constant(function.Key.Mix(function.Key), func(m *Machine) value.Value {
		table := value.False
		m.speculate(func() {
			if keys := domain(m); value.Listable(keys) && value.Cardinality(keys) <= maxTabulated {
				table = whole(m)
			}
		})
		return table
	})
	return func(m *Machine) value.Value {
		table := tabulated(m)
		if table == value.False {
			return pointwise(m)
		}
		k := key(m)
		m.at = t
		return value.Apply(table, k)
	}
}

// pointwiseAction compiles `[x \in S |-> A][k]`, which is the action A for k.
func (c *compiler) pointwiseAction(t, function *term.Term, f flow, rest step) step {
	slot := function.Binds[0]
	bind, body := c.bindKey(t, function), c.action(function.Args[1], flow{f.assigned, slot, f.guided}, keeping(slot, rest))
	return func(m *Machine) bool {
		bind(m)
		return body(m)
	}
}

// bindKey compiles the first half of the application t: the function's variable is given the key.
func (c *compiler) bindKey(t, function *term.Term) func(*Machine) {
	key, contains := c.value(t.Args[1], within(t)), c.membership(t, function.Args[0], within(t), value.Contains)
	return func(m *Machine) {
		k := key(m)
		if !contains(m, k) {
			m.fail(t, "this function is applied to %s, which is not in its domain", value.Describe(k))
		}
		m.bind(function.Binds[0], k)
	}
}

// needsItself reports whether a function is a value of a recursive function, and uses that same value.
func (c *compiler) needsItself(function *term.Term) (needs bool) {
	if function.Flags&term.Recursive == 0 || len(c.open) == 0 {
		return false
	}
	p := c.open[len(c.open)-1]
	function.Walk(func(t *term.Term) bool {
		if t.Op == term.Apply && t.Args[0].Bare().Op == term.Function && t.Args[0].Bare().Args[1].Proc == p.Proc {
			key := t.Args[1].Bare()
			needs = needs || key.Op == term.Param || key.Op == term.Tuple && key.Size == len(key.Args)+1 && key.Free.Within(p.Params)
		}
		return t.Op != term.Invoke
	})
	return needs
}

func (c *compiler) item(t *term.Term) expr {
	return c.unary(t, func(tuple value.Value) value.Value {
		if !value.IsSequence(tuple) || value.Len(tuple) != t.Width {
			value.Fail("a tuple of %d is bound here, but the set holds %s", t.Width, value.Describe(tuple))
		}
		return value.At(tuple, t.Index)
	})
}

func (c *compiler) except(t *term.Term) expr {
	last := len(t.Args) - 1
	slot, fresh := t.Binds[0], c.value(t.Args[last], within(t.Args[last]))
	if !t.Args[last].Free.Has(slot) {
		fresh = c.value(t.Args[last], within(t))
	}
	update := func(m *Machine, old value.Value) value.Value {
		m.bind(slot, old)
		return fresh(m)
	}
	for i := last - 1; i > 0; i-- {
		key, inner := c.value(t.Args[i], within(t)), update
		update = func(m *Machine, f value.Value) value.Value {
			k := key(m)
			m.at = t
			old, found := value.Lookup(f, k)
			if !found {
				return f
			}
			v := inner(m, old)
			if v == old {
				return f
			}
			m.at = t
			return value.Except(f, k, v)
		}
	}
	base := c.value(t.Args[0], within(t))
	return func(m *Machine) value.Value { return update(m, base(m)) }
}

// put compiles `(k :> v) @@ f` without the function of one key, and returns nil for any other term.
func (c *compiler) put(t *term.Term) expr {
	if !c.has(Direct) || !t.IsNative("TLC", "@@") || !t.Args[0].Bare().IsNative("TLC", ":>") || c.profiled(t.Args[0]) != nil {
		return nil
	}
	entry, function := c.parts(t.Args[0].Bare()), c.value(t.Args[1], within(t))
	return func(m *Machine) value.Value {
		k, v, f := entry[0](m), entry[1](m), function(m)
		m.at = t
		return value.Put(f, k, v)
	}
}
