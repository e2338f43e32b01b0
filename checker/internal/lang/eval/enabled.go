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
// As in TLC, a variable that A leaves open keeps its value between if steps are listed, and has none in a test.
func (c *compiler) compose(t *term.Term, f flow, listing bool, rest step) step {
	first := c.action(t.Args[0], flow{loop: f.loop}, resumed)
	second := c.action(t.Args[1], f, resumed)
	return func(m *Machine) bool {
		state, next, outer := slices.Clone(m.state), slices.Clone(m.next), m.resume
		return m.followedBy(func() bool {
			between := slices.Clone(m.next)
			for i, v := range between {
				if v == nil && listing {
					between[i] = m.state[i]
				}
			}
			return m.followedBy(func() bool {
				return m.followedBy(outer, state, slices.Clone(m.next), rest)
			}, between, next, second)
		}, nil, nil, first)
	}
}

// mapped compiles an action on hidden variables. The ENABLED or \cdot around it puts the states back.
func (c *compiler) mapped(t *term.Term, f flow, rest step) step {
	meanings, inner := c.parts(t), c.action(t.Inner, flow{assigned: f.assigned.Minus(t.Hidden), loop: f.loop}, rest)
	return func(m *Machine) bool {
		state, next := slices.Clone(m.state), slices.Clone(m.next)
		for i, meaning := range meanings {
			state[t.Hidden[i]] = m.argument(meaning)
		}
		for _, variable := range t.Hidden {
			next[variable] = nil
		}
		m.load(state, next)
		return inner(m)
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
	holds, tested := c.compose(t, flow{loop: t.Free.Last()}, false, found), t.Args[1].Primed.Minus(t.Args[1].Hidden)
	return func(m *Machine) bool {
		for _, variable := range tested {
			m.nextValue(t, variable)
		}
		return holds(m)
	}
}
