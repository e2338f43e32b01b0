package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A solver pushes members of set that may make the body of a \E true. It reads only conditions that
// the body cannot hold without, and the body is still evaluated for each member that it pushes.
type solver func(m *Machine, set value.Value) solution

type solution uint8

const (
	unsolved solution = iota // nothing was pushed
	partial                  // other members may do as well
	complete                 // no other member will do
)

// narrow runs a solver. The body might not have reached a condition that fails to evaluate.
func (m *Machine) narrow(solve solver, set value.Value) (solved solution) {
	if !m.speculate(func() { solved = solve(m, set) }) {
		return unsolved
	}
	return solved
}

// candidates returns the distinct values that were pushed from base on.
func (m *Machine) candidates(base int, sorted bool) []value.Value {
	pushed := m.stack[base:]
	if len(pushed) < 2 {
		return pushed
	}
	set := value.NewSet(slices.Clone(pushed))
	if sorted {
		return m.program.options.Order.Sorted(set)
	}
	return value.Elements(set)
}

// An unknown is the variable of one \E, while its solver is compiled.
type unknown struct {
	*compiler
	flow
	slot   int
	finder value.Hash
}

// solver returns a solver for the \E t, or nil if its body says nothing useful.
func (c *compiler) solver(t *term.Term, f flow) solver {
	f.loop = t.Binds[0]
	u := &unknown{c, f, t.Binds[0], t.Args[0].Key}
	solve := u.all(t.Args[1], t.Binds)
	if c.has(Solving) || solve == nil {
		return solve
	}
	// Taking a value from the event is no shortcut where the set cannot be listed.
	return func(m *Machine, set value.Value) solution {
		if value.Listable(set) {
			return unsolved
		}
		return solve(m, set)
	}
}

// known reports whether t can be evaluated before the slots in unbound are bound.
func (u *unknown) known(t *term.Term, unbound term.Set) bool {
	t = u.simplest(t)
	return !t.Free.Meets(unbound) && u.decided(t) && t.Flags&(term.Impure|term.Recursive) == 0
}

// all solves a formula by the first of its conjuncts that gives a complete answer.
func (u *unknown) all(t *term.Term, unbound term.Set) solver {
	var solvers []solver
	u.conjuncts(t, unbound, func(conjunct *term.Term, unbound term.Set) {
		if solve := u.one(conjunct, unbound); solve != nil {
			solvers = append(solvers, solve)
		}
	})
	if len(solvers) == 0 {
		return nil
	}
	if len(solvers) == 1 {
		return solvers[0]
	}
	return func(m *Machine, set value.Value) solution {
		base, best := len(m.stack), unsolved
		for _, solve := range solvers {
			from := len(m.stack)
			if best = max(best, solve(m, set)); best == complete {
				m.stack = append(m.stack[:base], m.stack[from:]...)
				break
			}
		}
		return best
	}
}

// conjuncts visits what must hold for t to hold, up to the first side effect, which may not be
// skipped. It reports whether it met none.
func (u *unknown) conjuncts(t *term.Term, unbound term.Set, visit func(*term.Term, term.Set)) bool {
	switch t = t.Bare(); {
	case u.known(t, unbound):
	case t.Op == term.And:
		return !slices.ContainsFunc(t.Args, func(part *term.Term) bool { return !u.conjuncts(part, unbound, visit) })
	case t.Op == term.Exists && t.Args[0].Flags&term.Impure == 0:
		return u.conjuncts(t.Args[1], unbound.Union(t.Binds), visit)
	}
	visit(t, unbound)
	return t.Flags&term.Impure == 0
}

func (u *unknown) one(t *term.Term, unbound term.Set) solver {
	if u.known(t, unbound) {
		holds := u.test(t, u.place())
		return func(m *Machine, _ value.Value) solution {
			if holds(m) {
				return unsolved
			}
			return complete
		}
	}
	switch t.Op {
	case term.Or:
		return u.either(t.Args, unbound)
	case term.If:
		if t.Args[0].Flags&term.Impure == 0 {
			return u.either(t.Args[1:], unbound)
		}
	case term.Equal:
		return u.equation(t, unbound)
	case term.In:
		return u.among(t, unbound)
	case term.Logged:
		if inverse := u.invert(t.Args[0], unbound); inverse != nil {
			return func(m *Machine, set value.Value) solution {
				if m.Args == nil {
					return unsolved
				}
				return inverse.of(m, target{pattern: m.Args[t.Index]}, set)
			}
		}
	}
	return nil
}

// either solves a disjunction by all of its ways.
func (u *unknown) either(ways []*term.Term, unbound term.Set) solver {
	var solvers []solver
	best := complete
	for _, way := range ways {
		if solve := u.all(way, unbound); solve != nil {
			solvers = append(solvers, solve)
		} else if best = partial; !u.guided {
			return nil
		}
	}
	if len(solvers) == 0 {
		return nil
	}
	return func(m *Machine, set value.Value) solution {
		solved := best
		for _, solve := range solvers {
			// Part of the answer is of use only where the set cannot be listed.
			if solved != complete && value.Listable(set) {
				break
			}
			solved = min(solved, max(solve(m, set), partial))
		}
		return solved
	}
}

func (u *unknown) equation(t *term.Term, unbound term.Set) solver {
	for side := range 2 {
		given, inverse := t.Args[side], u.invert(t.Args[1-side], unbound)
		switch bare := given.Bare(); {
		case inverse == nil:
		case u.known(given, unbound):
			code := u.value(given, u.place())
			return func(m *Machine, set value.Value) solution { return inverse.of(m, target{value: code(m)}, set) }
		case bare.Op == term.NextVar && u.guided:
			return func(m *Machine, set value.Value) solution {
				if m.Event == nil {
					return unsolved
				}
				return inverse.of(m, target{pattern: m.Event.Says(bare.Index)}, set)
			}
		}
	}
	return nil
}

// among solves `x \in T` by the members of T, if they are fewer.
func (u *unknown) among(t *term.Term, unbound term.Set) solver {
	member, op := t.Args[0].Bare(), t.Args[1].Bare().Op
	if member.Op != term.Slot || member.Index != u.slot || !u.known(t.Args[1], unbound) || op != term.Var && op != term.Apply {
		return nil
	}
	code := u.value(t.Args[1], u.place())
	return func(m *Machine, set value.Value) solution {
		other := code(m)
		if !value.Listable(other) || value.Listable(set) && value.Cardinality(set) <= value.Cardinality(other) {
			return unsolved
		}
		m.pushMembers(set, value.Elements(other)...)
		return complete
	}
}

// pushMembers pushes those of values that are in set.
func (m *Machine) pushMembers(set value.Value, values ...value.Value) {
	for _, v := range values {
		if value.Has(set, v) {
			m.stack = append(m.stack, v)
		}
	}
}
