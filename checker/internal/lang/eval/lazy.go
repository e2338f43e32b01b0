package eval

import (
	"slices"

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
	need := room{len(m.cells), len(m.tables), len(m.finders)}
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
