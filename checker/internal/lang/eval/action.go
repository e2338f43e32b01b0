package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A flow is what is known where an action stands.
type flow struct {
	assigned term.Set // variables that surely have their next values
	loop     int      // the innermost slot bound around it, or -1
	guided   bool     // whether Machine.Event speaks of this next state
}

func (f flow) place() place { return place{loop: f.loop} }

// decided reports whether t can only test, and gives no variable a value.
func (f flow) decided(t *term.Term) bool {
	return t.Primed.Within(f.assigned) && t.Flags&term.Marking == 0 && t.Op != term.Mapped
}

// isAssignment reports whether t may give the variable on its left a value.
func (f flow) isAssignment(t *term.Term) bool {
	return (t.Op == term.Equal || t.Op == term.In || t.Op == term.SubsetEq) &&
		t.Args[0].Bare().Op == term.NextVar && !f.assigned.Has(t.Args[0].Bare().Index)
}

// action compiles t, to be followed by rest.
func (c *compiler) action(t *term.Term, f flow, rest step) step {
	// A guided \E may have to take its value from the event, even where it only tests.
	if f.decided(t) && (!f.guided || !t.IsAction() && t.Flags&term.OfEvent == 0) {
		return c.guard(t, f, rest)
	}
	if call := c.profiled(t); call != nil {
		entry := c.Profile.entry(call)
		return timed(entry, c.action(call.Args[0], f, untimed(entry, rest)))
	}
	switch t = t.Bare(); t.Op {
	case term.And:
		return c.conjunction(t.Args, f, rest)
	case term.Or:
		ways := make([]step, len(t.Args))
		for i, way := range t.Args {
			ways[i] = c.action(way, f, rest)
		}
		return disjunction(ways)
	case term.Implies:
		condition, then := c.test(t.Args[0], f.place()), c.action(t.Args[1], f, rest)
		return func(m *Machine) bool {
			if condition(m) {
				return then(m)
			}
			return rest(m)
		}
	case term.If, term.Case:
		return choice(c, t, func(arm *term.Term) step { return c.action(arm, f, rest) }, f.place())
	case term.Exists:
		return c.exists(t, f, rest)
	case term.ForAll:
		return c.forAll(t, f, rest)
	case term.Equal, term.In, term.SubsetEq:
		if f.isAssignment(t) {
			return c.assignment(t, nil, f, rest)
		}
	case term.Keep:
		return keep(t, rest)
	case term.Invoke:
		return c.invokeAction(t, f, rest)
	case term.Compose:
		return c.compose(t, f, true, rest)
	case term.Apply:
		if function := t.Args[0].Bare(); function.Op == term.Function {
			return c.pointwiseAction(t, function, f, rest)
		}
	case term.Mapped:
		return c.mapped(t, f, rest)
	case term.Mark:
		return c.mark(t, f, rest)
	case term.Note:
		return c.note(t, f, rest)
	}
	return c.guard(t, f, rest)
}

func (c *compiler) guard(t *term.Term, f flow, rest step) step {
	holds := c.test(t, f.place())
	return func(m *Machine) bool { return holds(m) && rest(m) }
}

func (c *compiler) conjunction(parts []*term.Term, f flow, rest step) step {
	flows := make([]flow, len(parts))
	for i, part := range parts {
		flows[i] = f
		f.assigned = f.assigned.Union(part.Assigns)
	}
	for i, part := range slices.Backward(parts) {
		if c.profiled(part) == nil && flows[i].isAssignment(part.Bare()) {
			rest = c.assignment(part.Bare(), parts[i+1:], flows[i], rest)
		} else {
			rest = c.action(part, flows[i], rest)
		}
	}
	return rest
}

func (m *Machine) assign(variable int, v value.Value, rest step) bool {
	m.next[variable] = v
	stop := rest(m)
	m.next[variable], m.stepStamp = nil, m.tick()
	return stop
}

// assignment compiles `x' = e`, `x' \in S` or `x' \subseteq S`: a test if x' has a value by now.
// rest begins with the conjuncts in later.
func (c *compiler) assignment(t *term.Term, later []*term.Term, f flow, rest step) step {
	variable := t.Args[0].Bare().Index
	test, right := c.guard(t, f, rest), c.value(t.Args[1], f.place())
	if t.Op == term.Equal {
		return func(m *Machine) bool {
			if m.next[variable] != nil {
				return test(m)
			}
			return m.assign(variable, right(m), rest)
		}
	}
	// The choice is a \E with a slot of its own.
	slot, set := c.lowerer.NewSlot(), t.Args[1]
	if t.Op == term.SubsetEq {
		set = term.New(term.PowerSet, set.At, set)
	}
	member := leaf(term.Slot, slot)
	some := (&term.Term{Op: term.Exists, At: t.At, Name: c.program.variableName(variable) + "'", Binds: term.Set{slot}}).
		With(set, term.New(term.Equal, t.At, t.Args[0], member))
	choose := c.existsIn(some, c.sieved(t.Args[0].Bare(), set, later, f, f.place()), f, rest)
	return func(m *Machine) bool {
		if m.next[variable] != nil {
			return test(m)
		}
		return choose(m)
	}
}

func keep(t *term.Term, rest step) step {
	return func(m *Machine) bool {
		var room [32]int32
		given, holds := room[:0], true
		for _, variable := range t.Reads {
			if m.next[variable] == nil {
				m.next[variable], given = m.state[variable], append(given, int32(variable))
			} else if holds = m.keeps(t, variable); !holds {
				break
			}
		}
		stop := holds && rest(m)
		for _, variable := range given {
			m.next[variable] = nil
		}
		m.stepStamp = m.tick()
		return stop
	}
}

// finish is what follows a whole action.
func (c *compiler) finish(t *term.Term) step {
	return func(m *Machine) bool {
		next := m.next[:len(c.Variables)]
		if missing := slices.Index(next, nil); missing >= 0 {
			m.fail(t.Bare(), "a way through this gives the variable %s no value", c.Variables[missing])
		}
		m.at = t
		stop := m.emitted >= m.repeated && m.emit(next)
		m.emitted++ // only now, so that a second try meets a fault in emit again
		return stop
	}
}
