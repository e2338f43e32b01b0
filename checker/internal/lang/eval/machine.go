package eval

import (
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// A State has a value for each variable of the model. It is not changed once it is made.
type State = []value.Value

// An Event is what a guided action knows of the step that it is to take.
type Event interface {
	// Says returns a pattern that the variable's next value must match, or nil.
	Says(variable int) *pattern.Pattern
}

// A Machine runs a Program's code on one goroutine.
type Machine struct {
	// Level is the number of states in the behaviour so far, for TLCGet("level").
	Level int
	// Worker is what the spec sees of a search of a model; it may be nil.
	Worker *stdlib.Worker
	// InOrder makes Steps go through sets in TLC's order, which costs a sort.
	InOrder bool
	// Event and Args guide an action. Either may be nil.
	Event Event
	Args  []*pattern.Pattern
	// Bound, if it has room, gets those arguments of the step being emitted that are bound variables, as a hint.
	Bound []value.Value
	// Skipped is the first set too large to list that a guided action passed over. Steps clears it.
	Skipped *Error
	// Guess, if set, gives some members of such a set, to try where the event gives none.
	Guess func(set value.Value) []value.Value
	// Trail and Notes hold the marks and notes of the step that is being emitted.
	Trail []int
	Notes []Note

	program *Program
	halt    *atomic.Bool
	lent    *atomic.Pointer[atomic.Bool] // nil until it makes a lazy value: see lendHalt

	state, next State // the variables of the model, and then the hidden ones
	// Stamps are drawn from clock, and no two machines draw the same.
	clock      uint64
	changedAt  []uint64 // when each variable of state last changed
	stateStamp uint64   // changes when state does
	stepStamp  uint64   // changes when state does, or a variable of next loses its value

	cells   []cell
	tables  []table
	finders []*pattern.Finder

	wanted     []*plan // to be compiled before the next run
	mayRestart bool    // the present run has no effects, so it can begin again once they are
	work       uint64  // see effort

	toil       uint64 // see spent
	visits     int    // the runs that were given a state
	recallable int    // the entries of all tables' recalls

	stack  []value.Value // arguments and candidates
	saved  []cell        // the cells of the Procs that are waiting for a call
	depth  int
	resume func() bool // what follows the innermost \A or Proc of an action

	root, at *term.Term // what is running, and its part that may fail
	sorted   bool       // whether quantifiers go in TLC's order: see run
	shifted  bool
	emit     func(State) bool
	emitted  int // the steps found so far
	repeated int // those that an earlier try has emitted
	profiler profiler
}

// A cell is a slot or a cache. Binding a slot gives it a new stamp; a cache keeps the stamps that
// it was computed under.
type cell struct {
	value        value.Value
	stamp, state uint64
}

// NewMachine returns a Machine that stops with an Interrupted error once halt, if given, is set.
func (p *Program) NewMachine(halt *atomic.Bool) *Machine {
	if halt == nil {
		halt = new(atomic.Bool)
	}
	n := len(p.options.Variables)
	m := &Machine{
		program: p, halt: halt, clock: p.machines.Add(1) << 42,
		state: make(State, n), next: make(State, n), changedAt: make([]uint64, n),
	}
	m.stateStamp, m.stepStamp = m.tick(), m.tick()
	return m
}

// Value evaluates e in a state, or in a step if next is given.
func (m *Machine) Value(e *Expression, state, next State) (value.Value, error) {
	e.compile(m.program, func(c *compiler) { e.code = c.value(e.Term, atRoot) })
	m.enter(&e.root, state, next)
	var result value.Value
	m.mayRestart = e.Term.Flags&term.Impure == 0
	err := m.run(func() { result = e.code(m) })
	m.mayRestart = false
	return result, err
}

// Holds is Value for a predicate.
func (m *Machine) Holds(e *Expression, state, next State) (bool, error) {
	result, err := m.Value(e, state, next)
	if holds, ok := result.(value.Bool); ok || err != nil {
		return bool(holds), err
	}
	return false, m.errorAt(e.Term.Bare(), &value.Error{Message: "this should be TRUE or FALSE, but is " + value.Describe(result)})
}

// Steps calls emit with each state that a leads to, until emit returns true. A state may come more
// than once. emit must copy what it keeps, must not use m, and may call value.Fail.
func (m *Machine) Steps(a *Action, state State, emit func(next State) (stop bool)) error {
	a.compile(m.program, func(c *compiler) { a.code = c.action(a.Term, flow{loop: -1, guided: a.guided}, c.finish(a.Term)) })
	m.enter(&a.root, state, nil)
	m.emit, m.emitted, m.Skipped = emit, 0, nil
	if a.draw != nil {
		m.Skipped = m.errorAt(a.draw, &value.Error{Message: "only one of the values that this may draw was tried: " +
			"draw it in the action itself, outside any loop, recursion or constant definition"})
	}
	return m.run(func() {
		m.Trail, m.Notes = m.Trail[:0], m.Notes[:0]
		if m.emitted, m.repeated = 0, m.emitted; m.sorted {
			m.load(state, nil)
		}
		a.code(m)
	})
}

// Bind gives a slot a value, so that a part of a quantifier's body can be evaluated by itself.
// Slots must be bound from the outermost inwards.
func (m *Machine) Bind(slot int, v value.Value) {
	m.fit(room{cells: slot + 1})
	// Not bind, whose interruption only a running evaluation turns into an error.
	m.cells[slot].value, m.cells[slot].stamp = v, m.tick()
}

func (m *Machine) enter(r *root, state, next State) {
	m.fit(r.room)
	if m.wanted != nil {
		m.preparePlans()
	}
	if state != nil {
		m.visits++
	}
	m.root, m.at = r.Term, r.Term
	m.load(state, next)
}

func (m *Machine) size() room { return room{len(m.cells), len(m.tables), len(m.finders), len(m.state)} }

func (m *Machine) fit(need room) {
	if more := need.cells - len(m.cells); more > 0 {
		m.cells = append(m.cells, make([]cell, more)...)
	}
	if more := need.tables - len(m.tables); more > 0 {
		m.tables = append(m.tables, make([]table, more)...)
	}
	for len(m.state) < need.variables {
		m.state, m.next, m.changedAt = append(m.state, nil), append(m.next, nil), append(m.changedAt, 0)
	}
	for len(m.finders) < need.finders {
		m.finders = append(m.finders, new(pattern.Finder))
	}
}

// load makes these the current states. A nil state leaves the current one, for what reads none.
func (m *Machine) load(state, next State) {
	now := m.tick()
	for i, v := range state {
		if m.state[i] != v {
			m.state[i], m.changedAt[i], m.stateStamp = v, now, now
		}
	}
	if next == nil {
		clear(m.next)
	} else {
		clear(m.next[copy(m.next, next):])
	}
	m.stepStamp = now
}

func (m *Machine) tick() uint64 {
	m.clock++
	return m.clock
}

func (m *Machine) bind(slot int, v value.Value) {
	if m.halt.Load() {
		panic(interruption{})
	}
	m.clock++
	c := &m.cells[slot]
	c.value, c.stamp = v, m.clock
}

// environment is a Machine as a native operator sees it.
type environment struct{ m *Machine }

func (e environment) Host() *stdlib.Host     { return e.m.program.options.Host }
func (e environment) Worker() *stdlib.Worker { return e.m.Worker }
func (e environment) Order() *value.Order    { return e.m.program.options.Order }

func (e environment) Level() int {
	// Init is evaluated as a step from level 0, and stays there.
	if e.m.shifted && e.m.Level > 0 {
		return e.m.Level + 1
	}
	return e.m.Level
}
