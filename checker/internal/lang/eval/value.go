package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// value compiles t where any value is wanted.
func (c *compiler) value(t *term.Term, at place) expr {
	if call := c.profiled(t); call != nil {
		return timed(c.Profile.entry(call), c.value(call.Args[0], at))
	}
	t = c.simplest(t)
	code := c.exprs[t]
	if code == nil {
		code = c.recalled(t, c.reworded(t))
		c.exprs[t] = code
	}
	if c.wantsCache(t, at) {
		return c.cached(t, code)
	}
	return code
}

// simplest returns the term that does the work of t.
func (c *compiler) simplest(t *term.Term) *term.Term {
	t = t.Bare()
	if t.Op != term.Apply || !c.has(Direct) || t.Flags&term.Impure != 0 {
		return t
	}
	// <<a, b>>[1] is how an operator takes a pair apart.
	tuple := t.Args[0].Bare()
	if i, ok := t.Args[1].Bare().Value.(value.Int); ok && tuple.Op == term.Tuple && 1 <= i && int(i) <= len(tuple.Args) {
		return c.simplest(tuple.Args[i-1])
	}
	return t
}

func (c *compiler) parts(t *term.Term) []expr {
	parts := make([]expr, len(t.Args))
	for i, part := range t.Args {
		parts[i] = c.value(part, within(t))
	}
	return parts
}

func (c *compiler) valueByOp(t *term.Term) expr {
	switch t.Op {
	case term.Const, term.Var, term.NextVar, term.Slot, term.Param:
		return c.leaf(t)
	case term.Fail:
		return failing(t, t.Name)
	case term.Once:
		code := c.value(t.Args[0], within(t))
		return func(m *Machine) value.Value {
			m.mayRestart = false
			return code(m)
		}
	case term.Invoke:
		return c.invoke(t)
	case term.Native:
		return c.native(t)
	case term.If, term.Case:
		return choice(c, t, func(arm *term.Term) expr { return c.value(arm, within(t)) }, within(t))

	case term.Booleans:
		return func(*Machine) value.Value { return value.Booleans }
	case term.Strings:
		return func(*Machine) value.Value { return value.Strings }
	case term.SetOf:
		return c.gather(t, value.SetOf)
	case term.Union:
		return c.unionOrMinus(t, value.Union, value.Add)
	case term.Minus:
		return c.unionOrMinus(t, value.Minus, value.Remove)
	case term.Intersect:
		return c.setOperator(t, value.Intersect)
	case term.PowerSet:
		return c.unary(t, value.PowerSet)
	case term.BigUnion:
		return c.bigUnion(t)
	case term.Product:
		return c.gather(t, func(sets []value.Value) value.Value { return value.Product(slices.Clone(sets)) })
	case term.FunctionSet:
		return c.binary(t, value.FunctionSet)
	case term.RecordSet:
		shape := value.NewShape(t.Fields)
		return c.gather(t, func(sets []value.Value) value.Value { return value.RecordSet(shape, slices.Clone(sets)) })

	case term.Tuple:
		return c.gather(t, value.TupleOf)
	case term.Record:
		return c.gather(t, value.NewShape(t.Fields).New)
	case term.Apply:
		return c.apply(t)
	case term.Item:
		return c.item(t)
	case term.Domain:
		return c.domain(t)
	case term.Except:
		return c.except(t)

	case term.Choose:
		return c.choose(t)
	case term.Filter:
		return c.filter(t)
	case term.Image:
		return c.image(t)
	case term.Function:
		return c.function(t)
	case term.ForAll, term.Exists:
		return boxed(c.quantifier(t))
	}
	if holds := c.connective(t); holds != nil {
		return boxed(holds)
	}
	return failing(t, "a temporal formula has no value in one state or step")
}

func boxed(holds test) expr {
	return func(m *Machine) value.Value { return value.NewBool(holds(m)) }
}

func failing(t *term.Term, message string) expr {
	return func(m *Machine) value.Value {
		m.fail(t, "%s", message)
		return nil
	}
}

func (c *compiler) leaf(t *term.Term) expr {
	index := t.Index
	switch t.Op {
	case term.Const:
		v := t.Value
		return func(*Machine) value.Value { return v }
	case term.Var:
		return func(m *Machine) value.Value {
			v := m.state[index]
			if v == nil {
				m.fail(t, "the variable %s has no value here", m.program.variableName(index))
			}
			return v
		}
	case term.NextVar:
		return func(m *Machine) value.Value { return m.nextValue(t, index) }
	case term.Param:
		return func(m *Machine) value.Value {
			v := m.cells[index].value
			if failed, ok := v.(*failure); ok {
				failed.raise(m)
			}
			return v
		}
	}
	return func(m *Machine) value.Value { return m.cells[index].value }
}

func (m *Machine) nextValue(reader *term.Term, variable int) value.Value {
	v := m.next[variable]
	if v == nil {
		m.fail(reader, "%s is read before it is given a value", m.program.variableName(variable))
	}
	return v
}

func (c *compiler) unary(t *term.Term, operator func(value.Value) value.Value) expr {
	operand := c.value(t.Args[0], within(t))
	return func(m *Machine) value.Value {
		v := operand(m)
		m.at = t
		return operator(v)
	}
}

func (c *compiler) binary(t *term.Term, operator func(a, b value.Value) value.Value) expr {
	return pair(t, c.value(t.Args[0], within(t)), c.value(t.Args[1], within(t)), operator)
}

func pair[R any](t *term.Term, left, right expr, operator func(a, b value.Value) R) func(*Machine) R {
	return func(m *Machine) R {
		a, b := left(m), right(m)
		m.at = t
		return operator(a, b)
	}
}

// gather compiles a term that is built from the values of all its parts. build must not keep the slice.
func (c *compiler) gather(t *term.Term, build func([]value.Value) value.Value) expr {
	parts := c.parts(t)
	return func(m *Machine) value.Value {
		base := len(m.stack)
		for _, part := range parts {
			v := part(m)
			m.stack = append(m.stack, v)
		}
		m.at = t
		built := build(m.stack[base:])
		m.stack = m.stack[:base]
		return built
	}
}

// unionOrMinus compiles `S \cup {x}` and `S \ {x}` without the set of one.
func (c *compiler) unionOrMinus(t *term.Term, ofSets, ofMember func(a, b value.Value) value.Value) expr {
	if right := t.Args[1].Bare(); c.has(Direct) && right.Op == term.SetOf && len(right.Args) == 1 {
		return pair(t, c.value(t.Args[0], within(t)), c.value(right.Args[0], within(t)), ofMember)
	}
	return c.setOperator(t, ofSets)
}

// choice compiles IF or CASE, whose arms compile to any kind of code.
func choice[Code ~func(*Machine) R, R any](c *compiler, t *term.Term, compile func(*term.Term) Code, at place) Code {
	var guards []test
	var arms []Code
	for i, part := range t.Args {
		if t.Holds(i) {
			arms = append(arms, compile(part))
		} else {
			guards = append(guards, c.test(part, at))
		}
	}
	return func(m *Machine) R {
		for i, guard := range guards {
			if guard(m) {
				return arms[i](m)
			}
		}
		if len(arms) == len(guards) {
			m.fail(t, "no arm of this CASE applies, and it has no OTHER")
		}
		return arms[len(guards)](m)
	}
}
