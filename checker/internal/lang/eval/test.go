package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// test compiles t where TRUE or FALSE is wanted.
func (c *compiler) test(t *term.Term, at place) test {
	bare := c.simplest(t)
	if c.profiled(t) == nil && !c.wantsCache(bare, at) {
		if holds := c.connective(bare); holds != nil {
			return c.recalledTest(bare, holds)
		}
	}
	code := c.value(t, at)
	return func(m *Machine) bool {
		v := code(m)
		holds, ok := v.(value.Bool)
		if !ok {
			m.fail(bare, "this should be TRUE or FALSE, but is %s", value.Describe(v))
		}
		return bool(holds)
	}
}

// connective compiles a term that is Boolean by its form, and returns nil for any other.
func (c *compiler) connective(t *term.Term) test {
	holds, known := c.tests[t]
	if !known {
		holds = c.connectiveByOp(t)
		c.tests[t] = holds
	}
	return holds
}

func (c *compiler) connectiveByOp(t *term.Term) test {
	at := within(t)
	switch t.Op {
	case term.And, term.Or:
		parts := make([]test, len(t.Args))
		for i, part := range t.Args {
			parts[i] = c.test(part, at)
		}
		return junction(parts, t.Op == term.Or)
	case term.Not:
		operand := c.test(t.Args[0], at)
		return func(m *Machine) bool { return !operand(m) }
	case term.Implies:
		left, right := c.test(t.Args[0], at), c.test(t.Args[1], at)
		return func(m *Machine) bool { return !left(m) || right(m) }
	case term.Equivalent:
		left, right := c.test(t.Args[0], at), c.test(t.Args[1], at)
		return func(m *Machine) bool { return left(m) == right(m) }
	case term.Equal:
		if holds := c.equalsSubSeq(t); holds != nil {
			return holds
		}
		return pair(t, c.value(t.Args[0], at), c.value(t.Args[1], at), value.Equal)
	case term.In:
		member, contains := c.value(t.Args[0], at), c.membership(t, t.Args[1], at, value.Contains)
		return c.expanded(t, func(m *Machine) bool { return contains(m, member(m)) })
	case term.SubsetEq:
		return c.subsetEq(t)
	case term.Native:
		return c.nativeTest(t)
	case term.Keep:
		return c.unchanged(t)
	case term.Enabled:
		return c.enabled(t)
	case term.Shift:
		return c.shift(t)
	case term.Compose:
		return c.composed(t)
	case term.Logged:
		return c.logged(t)
	case term.Mark, term.Note:
		return func(*Machine) bool { return true }
	}
	return nil
}

// equalsSubSeq compiles `copy = SubSeq(log, 1, n)`, the usual test for a prefix, and returns nil for any other equation.
func (c *compiler) equalsSubSeq(t *term.Term) test {
	part := t.Args[1].Bare()
	if !c.has(Direct) || !part.IsNative("Sequences", "SubSeq") || c.profiled(t.Args[1]) != nil || c.wantsCache(part, within(t)) {
		return nil
	}
	left, whole := c.value(t.Args[0], within(t)), c.value(part.Args[0], within(part))
	from, to := c.integer(part.Args[1], within(part)), c.integer(part.Args[2], within(part))
	return func(m *Machine) bool {
		x, s, i, j := left(m), whole(m), from(m), to(m)
		m.at = part
		return value.EqualsSubSeq(x, s, int(i), int(j))
	}
}

// junction returns decisive as soon as a part does.
func junction(parts []test, decisive bool) test {
	return func(m *Machine) bool {
		for _, part := range parts {
			if part(m) == decisive {
				return decisive
			}
		}
		return !decisive
	}
}

func (c *compiler) unchanged(t *term.Term) test {
	return func(m *Machine) bool {
		return !slices.ContainsFunc(t.Reads, func(variable int) bool { return !m.keeps(t, variable) })
	}
}

func (m *Machine) keeps(t *term.Term, variable int) bool {
	now, next := m.state[variable], m.nextValue(t, variable)
	if now == next {
		return true
	}
	if now == nil {
		m.fail(t, "the variable %s has no value here", m.program.variableName(variable))
	}
	m.at = t
	return value.Same(now, next)
}

func (c *compiler) logged(t *term.Term) test {
	actual, index := c.value(t.Args[0], within(t)), t.Index
	matches := func(m *Machine) bool {
		return m.Args == nil || m.Args[index] == nil || m.Args[index].Match(actual(m))
	}
	if t.Args[0].Bare().Op == term.Slot && !t.Tolerant {
		return func(m *Machine) bool {
			if index < len(m.Bound) {
				m.Bound[index] = actual(m)
			}
			return matches(m)
		}
	}
	if !t.Tolerant {
		return matches
	}
	return func(m *Machine) (holds bool) {
		return !m.speculate(func() { holds = matches(m) }) || holds
	}
}
