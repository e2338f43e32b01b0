package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A sieve finds the functions that may fit key by key, and not one whole function after another.
//
// In `f' \in [Node -> Log] /\ \A n \in Node \ {i} : f'[n] = f[n]`, the condition reads f' at one key at a time. So it
// is tried on functions that have just that key, and what fails there is taken out of the set. The conditions are
// still evaluated for all functions that are left.
type sieve struct {
	*compiler
	flow
	unknown *term.Term // a Slot or a NextVar
	meshes  []mesh
}

// A mesh sieves a set by one condition.
type mesh func(m *Machine, set value.Value) value.Value

// smallProduct is the size up to which trying all functions is as fast as a sieve.
const smallProduct = 32

// rangeOf compiles the set of a quantifier or a filter.
func (c *compiler) rangeOf(t *term.Term) expr {
	if t.Op == term.ForAll {
		return c.value(t.Args[0], within(t))
	}
	return c.sieved(leaf(term.Slot, t.Binds[0]), t.Args[0], t.Args[1:], flow{assigned: t.Primed}, within(t))
}

// sieved compiles a set, or a part of it that has all values of unknown for which the conjuncts hold.
func (c *compiler) sieved(unknown, set *term.Term, conjuncts []*term.Term, f flow, at place) expr {
	whole, op := c.value(set, at), set.Bare().Op
	if !c.has(Solving) || f.guided || op != term.FunctionSet && op != term.RecordSet && op != term.Product {
		return whole
	}
	f.assigned = f.assigned.Union(unknown.Primed)
	s := &sieve{compiler: c, flow: f, unknown: unknown}
	if s.addAll(conjuncts); s.meshes == nil {
		return whole
	}
	return func(m *Machine) value.Value {
		all := whole(m)
		var left value.Value
		m.speculate(func() {
			if value.Listable(all) && value.Cardinality(all) <= smallProduct {
				return
			}
			set := all
			for _, through := range s.meshes {
				set = through(m, set)
			}
			if value.Listable(set) {
				left = set
			}
		})
		if left == nil {
			return all
		}
		return left
	}
}

// addAll takes the conjuncts up to the first side effect, which may not be skipped. It reports whether it met none.
func (s *sieve) addAll(conjuncts []*term.Term) bool {
	for _, t := range conjuncts {
		if t = t.Bare(); t.Op == term.And {
			if !s.addAll(t.Args) {
				return false
			}
		} else if t.Flags&term.Impure != 0 {
			return false
		} else if through := s.mesh(t); through != nil {
			s.meshes = append(s.meshes, through)
		}
	}
	return true
}

// mesh returns nil for a condition that may read more than one key at a time.
func (s *sieve) mesh(t *term.Term) mesh {
	// What is evaluated out of its turn must end, which a recursion might not.
	if t = t.Bare(); !s.isIn(t) || !s.decided(t) || t.Flags != 0 {
		return nil
	}
	var key *term.Term
	if s.readsOneKey(t, &key) && key.Free.Within(t.Free) {
		return s.atKey(key, t)
	}
	if t.Op != term.ForAll || s.isIn(t.Args[0]) {
		return nil
	}
	inner := s.mesh(t.Args[1])
	if inner == nil {
		return nil
	}
	members := s.value(t.Args[0], within(t))
	return func(m *Machine, set value.Value) value.Value {
		for _, member := range value.Elements(members(m)) {
			m.bind(t.Binds[0], member)
			set = inner(m, set)
		}
		return set
	}
}

func (s *sieve) isIn(t *term.Term) bool {
	return t.Free.Meets(s.unknown.Free) || t.Primed.Meets(s.unknown.Primed)
}

// readsOneKey reports whether t only applies the unknown, and always to *key. It sets that if it is nil.
func (s *sieve) readsOneKey(t *term.Term, key **term.Term) bool {
	switch t = t.Bare(); {
	case !s.isIn(t):
		return true
	case t.Op == term.Apply && t.Args[0].Bare().Op == s.unknown.Op && s.isIn(t.Args[0]):
		if *key == nil {
			*key = t.Args[1]
		}
		return (*key).Key == t.Args[1].Key && !s.isIn(t.Args[1])
	}
	return t.Size < maxCost*maxCost && showsItsReads(t) &&
		!slices.ContainsFunc(t.Args, func(part *term.Term) bool { return !s.readsOneKey(part, key) })
}

func (s *sieve) atKey(key, condition *term.Term) mesh {
	keyOf, holds, index := s.value(key, within(condition)), s.test(condition, within(condition)), s.unknown.Index
	isSlot := s.unknown.Op == term.Slot
	return func(m *Machine, set value.Value) value.Value {
		k := keyOf(m)
		if !isSlot {
			defer func() { m.next[index], m.stepStamp = nil, m.tick() }() // after a fault too
		}
		return value.Sieve(set, k, func(v value.Value) bool {
			piece := value.Put(value.EmptyTuple, k, v)
			if isSlot {
				m.bind(index, piece)
				return holds(m)
			}
			return m.assign(index, piece, holds)
		})
	}
}
