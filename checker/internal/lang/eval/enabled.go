package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
)

// inStates runs code in other states, and then goes back to the present ones.
func (m *Machine) inStates(state, next State, code test) bool {
	defer m.load(slices.Clone(m.state), slices.Clone(m.next))
	m.load(state, next)
	return code(m)
}

func found(*Machine) bool { return true }

func (c *compiler) enabled(t *term.Term) test {
	someStep := c.action(t.Args[0], flow{loop: t.Free.Last()}, found)
	return func(m *Machine) bool { return m.inStates(nil, nil, someStep) }
}

func (c *compiler) shift(t *term.Term) test {
	holds := c.test(t.Args[0], within(t))
	return func(m *Machine) bool { return m.inStates(m.next, nil, holds) }
}

// compose compiles `A \cdot B`: A leads to a state between, and B from there to the next state.
func (c *compiler) compose(t *term.Term, f flow, rest step) step {
	first := c.action(t.Args[0], flow{loop: f.loop}, resumed)
	second := c.action(t.Args[1], f, resumed)
	return func(m *Machine) bool {
		state, next, outer := slices.Clone(m.state), slices.Clone(m.next), m.resume
		return m.followedBy(func() bool {
			if missing := slices.Index(m.next, nil); missing >= 0 {
				m.fail(t, "the left side of \\cdot gives the variable %s no value", c.Variables[missing])
			}
			return m.followedBy(func() bool {
				return m.followedBy(outer, state, slices.Clone(m.next), rest)
			}, m.next, next, second)
		}, nil, nil, first)
	}
}

// followedBy runs code in other states, with resume as what follows it.
func (m *Machine) followedBy(resume func() bool, state, next State, code step) bool {
	outer := m.resume
	m.resume = resume
	stop := m.inStates(state, next, code)
	m.resume = outer
	return stop
}

// composed compiles `A \cdot B` as a test of a step whose next state is known.
func (c *compiler) composed(t *term.Term) test {
	holds := c.compose(t, flow{loop: t.Free.Last()}, found)
	return func(m *Machine) bool {
		for _, variable := range t.Args[1].Primed {
			m.nextValue(t, variable)
		}
		return holds(m)
	}
}
