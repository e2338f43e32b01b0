package eval

import (
	"cmp"
	"slices"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// lazyWeight is the depth that one evaluation of a lazy value counts for: it takes a whole Machine.
const lazyWeight = maxDepth / 2000

// capture closes the body of the binder t over all that it reads now. The result may be called
// later and on any goroutine, so it runs on a spare Machine.
func capture[Code ~func(*Machine) R, R any](m *Machine, t *term.Term, body Code) func(value.Value) R {
	free := make([]cell, len(t.Free))
	for i, slot := range t.Free {
		free[i] = m.cells[slot]
	}
	var state, next State
	if len(t.Reads)+len(t.Primed) > 0 {
		state, next = slices.Clone(m.state), slices.Clone(m.next)
	}
	program, level, depth := m.program, m.Level, m.depth+lazyWeight
	need, lender := m.size(), m.lendHalt()
	if depth > maxDepth {
		m.at = t
		panic(runaway{"this function"})
	}
	return func(member value.Value) R {
		spare, _ := program.spare.Get().(*Machine)
		if spare == nil {
			spare = program.NewMachine(nil)
		}
		spare.fit(need)
		spare.halt, spare.lent = cmp.Or(lender.Load(), &program.neverHalted), lender
		spare.root, spare.Level, spare.depth = t, level, depth
		spare.load(state, next)
		for i, slot := range t.Free {
			spare.cells[slot] = free[i]
		}
		spare.bind(t.Binds[0], member)
		result := body(spare)
		program.spare.Put(spare)
		return result
	}
}

// lendHalt returns where lazy values find m's halt for as long as m runs. A constant outlives the
// search that computed it, and must not be halted with that search afterwards.
func (m *Machine) lendHalt() *atomic.Pointer[atomic.Bool] {
	if m.lent == nil {
		m.lent = new(atomic.Pointer[atomic.Bool])
		m.lent.Store(m.halt)
	}
	return m.lent
}
