package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// maxDepth bounds the summed heights of the bodies that are being evaluated, and so the Go stack.
const maxDepth = 600_000

type procKey struct {
	proc             *term.Proc
	asAction, guided bool
}

// A procedure is a compiled Proc. All calls use the same cells, so a call saves and restores them.
type procedure struct {
	*term.Proc
	cells []int
	value expr
	step  step
}

func (c *compiler) procedure(key procKey, compile func(*procedure)) *procedure {
	p := c.procs[key]
	if p == nil {
		p = &procedure{Proc: key.proc}
		for slot := p.Frame; slot < p.End; slot++ {
			p.cells = append(p.cells, slot)
		}
		c.procs[key] = p
		c.open = append(c.open, p)
		c.countUses(p.Body)
		compile(p)
		c.open = c.open[:len(c.open)-1]
	}
	return p
}

// keepAcrossCalls saves a cache with the slot that it depends on. Otherwise a recursive call would
// overwrite it, and `LET r == F(n - 1)` could be computed more than once.
func (c *compiler) keepAcrossCalls(cache, slot int) {
	for _, p := range c.open {
		if p.Frame <= slot && slot < p.End && !slices.Contains(p.cells, cache) {
			p.cells = append(p.cells, cache)
		}
	}
}

// A failure stands in a parameter's slot for an argument that could not be evaluated. Arguments are
// passed by name, so that is an error only if the parameter is used.
type failure struct {
	fault *value.Error
	at    *term.Term
}

func (f *failure) Kind() value.Kind { panic(f.fault) }
func (f *failure) Hash() value.Hash { panic(f.fault) }

func (f *failure) raise(m *Machine) {
	m.at = f.at
	panic(f.fault)
}

func (m *Machine) argument(code expr) (v value.Value) {
	switch fault := m.try(func() { v = code(m) }).(type) {
	case nil:
		return v
	case *value.Error:
		return &failure{fault, m.at}
	default:
		panic(fault)
	}
}

// pushArguments pushes the values of args, up to and with the first failure. It returns any other fault.
func (m *Machine) pushArguments(args []expr) (fault any) {
	base, pushed, depth, resume := len(m.stack), 0, m.depth, m.resume
	defer func() {
		if pushed == len(args) {
			return
		}
		fault = recover()
		if failed, ok := fault.(*value.Error); ok {
			fault, m.stack, m.depth, m.resume = nil, append(m.stack[:base+pushed], &failure{failed, m.at}), depth, resume
		}
	}()
	for ; pushed < len(args); pushed++ {
		v := args[pushed](m)
		m.stack = append(m.stack, v)
	}
	return nil
}

// call evaluates the arguments of t, saves the caller's cells and binds the callee's.
func (m *Machine) call(p *procedure, t *term.Term, args []expr) {
	base := len(m.stack)
	for len(m.stack) < base+len(args) {
		if fault := m.pushArguments(args[len(m.stack)-base:]); fault != nil {
			panic(fault)
		}
	}
	if m.depth+p.Body.Height > maxDepth {
		m.at = t
		panic(runaway{p.Name})
	}
	m.bindCall(p, m.stack[base:])
	m.stack = m.stack[:base]
}

func (m *Machine) bindCall(p *procedure, args []value.Value) {
	base := len(m.saved)
	m.saved = slices.Grow(m.saved, len(p.cells))[:base+len(p.cells)]
	for i, index := range p.cells {
		m.saved[base+i] = m.cells[index]
	}
	m.depth += p.Body.Height
	// The frame's value tells this call from all others, for what is remembered by its inputs.
	m.cells[p.Frame] = cell{value: value.Int(m.tick()), stamp: m.clock}
	for i, slot := range p.Params {
		m.cells[slot] = cell{value: args[i], stamp: m.tick()}
	}
}

// leave restores the cells that were saved from base on.
func (m *Machine) leave(p *procedure, base int) {
	for i, index := range p.cells {
		m.cells[index] = m.saved[base+i]
	}
	m.saved = m.saved[:base]
	m.depth -= p.Body.Height
}

func (c *compiler) invoke(t *term.Term) expr {
	args := c.parts(t)
	p := c.procedure(procKey{proc: t.Proc}, func(p *procedure) {
		p.value = c.tabled(p, c.value(p.Body, within(p.Body)))
	})
	return func(m *Machine) value.Value {
		if m.halt.Load() {
			panic(interruption{})
		}
		m.call(p, t, args)
		defer m.leave(p, len(m.saved)-len(p.cells))
		return p.value(m)
	}
}

// tabled remembers the results of a recursive function, which would often take exponential time.
func (c *compiler) tabled(p *procedure, body expr) expr {
	if p.Body.Flags&neverCached != 0 {
		return body
	} else if !p.Tabled {
		return c.recalledCall(p.Proc, c.drained(p.Proc, body))
	}
	var inputs []expr
	for _, slot := range p.Body.Free.Minus(term.Set{p.Frame}) {
		inputs = append(inputs, c.leaf(leaf(term.Slot, slot)))
	}
	for _, variable := range p.Body.Reads {
		inputs = append(inputs, c.leaf(leaf(term.Var, variable)))
	}
	for _, variable := range p.Body.Primed {
		inputs = append(inputs, func(m *Machine) value.Value { return m.next[variable] })
	}
	index := c.table(p.Body.Key.Mix(value.Int(p.Frame).Hash()))
	return func(m *Machine) value.Value {
		if key, ok := m.hashOf(inputs); ok {
			return m.remember(index, key, body)
		}
		return body(m)
	}
}

// invokeAction compiles a call of a recursive action. Its body is compiled once, and so goes on with
// whatever Machine.resume holds: rest, run with the caller's cells.
func (c *compiler) invokeAction(t *term.Term, f flow, rest step) step {
	args := c.parts(t)
	p := c.procedure(procKey{t.Proc, true, f.guided}, func(p *procedure) {
		p.step = c.action(p.Body, flow{loop: p.Params.Last(), guided: f.guided}, resumed)
	})
	return func(m *Machine) bool {
		m.call(p, t, args)
		base, outer := len(m.saved)-len(p.cells), m.resume
		defer m.leave(p, base)
		swap := func() {
			for i, index := range p.cells {
				m.cells[index], m.saved[base+i] = m.saved[base+i], m.cells[index]
			}
		}
		m.resume = func() bool {
			inner := m.resume
			swap()
			defer swap()
			m.resume = outer
			stop := rest(m)
			m.resume = inner
			return stop
		}
		stop := p.step(m)
		m.resume = outer
		return stop
	}
}

func resumed(m *Machine) bool { return m.resume() }
