package eval

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// integer compiles t where an integer is wanted, so that sums and comparisons allocate nothing.
func (c *compiler) integer(t *term.Term, at place) integer {
	bare := c.simplest(t)
	if n, ok := bare.Value.(value.Int); ok {
		return func(*Machine) int64 { return int64(n) }
	}
	if c.profiled(t) == nil && !c.wantsCache(bare, at) {
		if number := c.arithmetic(bare); number != nil {
			return number
		}
	}
	code := c.value(t, at)
	return func(m *Machine) int64 {
		v := code(m)
		n, ok := v.(value.Int)
		if !ok {
			m.fail(bare, "this should be an integer, but is %s", value.Describe(v))
		}
		return int64(n)
	}
}

// arithmetic compiles the commonest operators with integer results, and returns nil for any other term.
func (c *compiler) arithmetic(t *term.Term) integer {
	if !c.has(Direct) {
		return nil
	}
	switch {
	case t.IsNative("Naturals", "+"):
		return ofIntegers(c, t, stdlib.Add)
	case t.IsNative("Naturals", "-"):
		return ofIntegers(c, t, stdlib.Subtract)
	case t.IsNative("Naturals", "*"):
		return ofIntegers(c, t, stdlib.Multiply)
	case t.IsNative("Naturals", "%"):
		return ofIntegers(c, t, stdlib.Modulo)
	case t.IsNative("Naturals", `\div`):
		return ofIntegers(c, t, stdlib.Divide)
	case t.IsNative("Sequences", "Len"):
		sequence := c.value(t.Args[0], within(t))
		return func(m *Machine) int64 {
			s := sequence(m)
			m.at = t
			return int64(value.Len(s))
		}
	case t.IsNative("FiniteSets", "Cardinality"):
		return c.tally(t)
	}
	return nil
}

// tally compiles the test for a quorum, `Cardinality({n \in Node : ...})`, to build no set where Node is small.
func (c *compiler) tally(t *term.Term) integer {
	filter := t.Args[0].Bare()
	if filter.Op != term.Filter || !filter.Args[0].IsConstant() || filter.Flags&neverCached != 0 ||
		c.profiled(t.Args[0]) != nil || c.wantsCache(filter, within(t)) {
		return nil
	}
	set, keep, whole := c.value(filter.Args[0], within(filter)), c.test(filter.Args[1], inBody(filter)), c.nativeCall(t, t)
	return func(m *Machine) (n int64) {
		s := m.set(filter, set(m))
		if !value.Listable(s) || value.Cardinality(s) > smallLoop {
			return value.AsInt(whole(m))
		}
		for _, member := range value.Elements(s) {
			if m.bind(filter.Binds[0], member); keep(m) {
				n++
			}
		}
		return n
	}
}

// comparison compiles the order of integers, and returns nil for any other term.
func (c *compiler) comparison(t *term.Term) test {
	if order := orderOf(t); order != nil && c.has(Direct) {
		return ofIntegers(c, t, order)
	}
	return nil
}

func orderOf(t *term.Term) func(a, b int64) bool {
	switch {
	case t.IsNative("Naturals", "<"):
		return func(a, b int64) bool { return a < b }
	case t.IsNative("Naturals", ">"):
		return func(a, b int64) bool { return a > b }
	case t.IsNative("Naturals", `\leq`):
		return func(a, b int64) bool { return a <= b }
	case t.IsNative("Naturals", `\geq`):
		return func(a, b int64) bool { return a >= b }
	}
	return nil
}

func ofIntegers[R any](c *compiler, t *term.Term, operator func(a, b int64) R) func(*Machine) R {
	left, right := c.integer(t.Args[0], within(t)), c.integer(t.Args[1], within(t))
	return func(m *Machine) R {
		a, b := left(m), right(m)
		m.at = t
		return operator(a, b)
	}
}
