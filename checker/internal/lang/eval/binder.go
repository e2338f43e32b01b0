package eval

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// set checks that v, which the binder t ranges over, is a set.
func (m *Machine) set(t *term.Term, v value.Value) value.Value {
	if v.Kind() != value.SetKind {
		m.fail(t.Args[0].Bare(), "this should be a set, but is %s", value.Describe(v))
	}
	m.at = t
	return v
}

// find binds t's slot to one member of set after another, until body returns want.
func (m *Machine) find(t *term.Term, set value.Value, sorted bool, body test, want bool) bool {
	var members value.Cursor
	if m.set(t, set); sorted && value.Listable(set) {
		members = m.program.options.Order.Iterate(set)
	} else {
		members = value.Iterate(set)
	}
	for slot := t.Binds[0]; ; m.at = t {
		member, more := members.Next()
		if !more {
			return false
		}
		if m.bind(slot, member); body(m) == want {
			return true
		}
	}
}

func (m *Machine) findAmong(t *term.Term, members []value.Value, body test, want bool) bool {
	for _, member := range members {
		if m.bind(t.Binds[0], member); body(m) == want {
			return true
		}
	}
	return false
}

// fewMembers is the size up to which a search tests all members sooner than it solves for them.
const fewMembers = 4

func (c *compiler) quantifier(t *term.Term) test {
	set, body := c.rangeOf(t), c.test(t.Args[1], inBody(t))
	impure, isExists := t.Flags&term.Impure != 0, t.Op == term.Exists
	holds := c.joined(t, c.incremental(binderQuery(t), func(m *Machine, set value.Value) value.Value {
		return value.NewBool(m.find(t, set, impure || m.sorted, body, isExists) == isExists)
	}))
	var solve solver
	if isExists {
		solve = c.solver(t, flow{assigned: t.Primed})
	}
	if solve == nil {
		return func(m *Machine) bool { return bool(holds(m, set(m)).(value.Bool)) }
	}
	few := 0
	if c.Searching {
		few = fewMembers
	}
	return func(m *Machine) bool {
		s, base := set(m), len(m.stack)
		if n := value.Breadth(s); 0 < n && n <= few || m.narrow(solve, m.set(t, s)) != complete {
			m.stack = m.stack[:base]
			return bool(holds(m, s).(value.Bool))
		}
		found := m.findAmong(t, m.candidates(base, m.sorted), body, true)
		m.stack = m.stack[:base]
		return found
	}
}

func (c *compiler) choose(t *term.Term) expr {
	set, body := c.value(t.Args[0], within(t)), c.test(t.Args[1], inBody(t))
	first := c.joined(t, func(m *Machine, s value.Value) value.Value {
		if _, _, rising := value.Bounds(s); !rising && !value.Listable(s) {
			value.Elements(s) // fails: the first in TLC's order is not known without all of them
		}
		if !m.find(t, s, true, body, true) {
			m.fail(t, "CHOOSE finds no member of %s that fits", value.Brief(s, 80))
		}
		return m.cells[t.Binds[0]].value
	})
	takesAny := c.has(Direct) && t.Args[1].Bare().Value == value.True
	return func(m *Machine) value.Value {
		s := m.set(t, set(m))
		if takesAny && value.Breadth(s) > 0 {
			return m.program.options.Order.Least(s)
		}
		return first(m, s)
	}
}

func (c *compiler) filter(t *term.Term) expr {
	set, slot, keep := c.rangeOf(t), t.Binds[0], c.test(t.Args[1], inBody(t))
	list := collect(t, func(m *Machine) value.Value {
		if keep(m) {
			return m.cells[slot].value
		}
		return nil
	})
	list = c.joined(t, c.incremental(binderQuery(t), list))
	return func(m *Machine) value.Value {
		s := m.set(t, set(m))
		if !value.Listable(s) {
			return value.Filtered(s, capture(m, t, keep))
		}
		return list(m, s)
	}
}

func (c *compiler) image(t *term.Term) expr {
	set, list := c.value(t.Args[0], within(t)), c.incremental(binderQuery(t), c.listImage(t))
	return func(m *Machine) value.Value { return list(m, set(m)) }
}

func (c *compiler) listImage(t *term.Term) loop {
	list := collect(t, c.value(t.Args[1], inBody(t)))
	return func(m *Machine, s value.Value) value.Value {
		if !value.Listable(m.set(t, s)) {
			value.Elements(s) // fails, and says why
		}
		return list(m, s)
	}
}

// collect returns code for the set of what body gives for the members of a set; nil gives nothing.
func collect(t *term.Term, body expr) loop {
	push := func(m *Machine) bool {
		if v := body(m); v != nil {
			m.stack = append(m.stack, v)
		}
		return false
	}
	impure := t.Flags&term.Impure != 0
	return func(m *Machine, set value.Value) value.Value {
		base := len(m.stack)
		m.find(t, set, impure, push, true)
		members := m.stack[base:]
		m.stack, m.at = m.stack[:base], t
		return value.SetOf(members)
	}
}
