package eval

import (
	"slices"

	"fmt"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// keeping returns rest, made to leave a slot as it found it. The rest of an action may bind the slot
// again where it shares a term, and the search may yet come back to the quantifier's body.
func keeping(slot int, rest step) step {
	return func(m *Machine) bool {
		held := m.cells[slot]
		stop := rest(m)
		m.cells[slot] = held
		return stop
	}
}

// exists compiles \E in an action: one branch for each member.
func (c *compiler) exists(t *term.Term, f flow, rest step) step {
	return c.existsIn(t, c.sieved(leaf(term.Slot, t.Binds[0]), t.Args[0], t.Args[1:], f, f.place()), f, rest)
}

// existsIn is exists, given the code for the set.
func (c *compiler) existsIn(t *term.Term, set expr, f flow, rest step) step {
	solve, slot := c.solver(t, f), t.Binds[0]
	body := c.action(t.Args[1], flow{f.assigned, slot, f.guided}, keeping(slot, rest))
	return func(m *Machine) bool {
		s, base, solved := m.set(t, set(m)), len(m.stack), unsolved
		if solve != nil {
			solved = m.narrow(solve, s)
		}
		if m.at = t; m.shuffles() {
			if solved == complete {
				s = value.NewSet(slices.Clone(m.stack[base:]))
			}
			m.stack = m.stack[:base]
			return m.findAtRandom(t, s, body)
		}
		if solved != complete {
			if !f.guided || value.Listable(s) {
				m.stack = m.stack[:base]
				return m.find(t, s, m.InOrder, body, true)
			}
			if m.skip(t, s); m.Guess != nil && len(m.stack) == base {
				m.stack = append(m.stack, m.Guess(s)...)
			}
		}
		stop := m.findAmong(t, m.candidates(base, m.InOrder), body, true)
		m.stack = m.stack[:base]
		return stop
	}
}

func (m *Machine) skip(t *term.Term, set value.Value) {
	if m.Skipped == nil {
		m.Skipped = m.errorAt(t, &value.Error{TooLarge: true, Message: fmt.Sprintf(
			"%s ranges over %s, which is too large to list, and the event does not give its value", t.Name, value.Brief(set, 60))})
	}
}

// forAll compiles \A in an action: a conjunction whose length is known only when it runs.
func (c *compiler) forAll(t *term.Term, f flow, rest step) step {
	set, slot := c.value(t.Args[0], f.place()), t.Binds[0]
	body := c.action(t.Args[1], flow{f.assigned, slot, f.guided}, keeping(slot, resumed))
	return func(m *Machine) bool {
		members, outer, done := m.program.options.Order.Sorted(m.set(t, set(m))), m.resume, 0
		weight := len(members) * t.Height
		if m.depth += weight; m.depth > maxDepth {
			m.fail(t, "this \\A ranges over %d members, too many for one action", len(members))
		}
		m.resume = func() (stop bool) {
			if done == len(members) {
				inner := m.resume
				m.resume = outer
				stop = rest(m)
				m.resume = inner
				return stop
			}
			m.bind(slot, members[done])
			done++
			stop = body(m)
			done--
			return stop
		}
		stop := m.resume()
		m.resume, m.depth = outer, m.depth-weight
		return stop
	}
}
