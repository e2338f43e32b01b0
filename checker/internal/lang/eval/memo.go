package eval

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A table remembers results by the hash of all that they were computed from.
type table struct {
	results     map[value.Hash]value.Value
	views       *views // of a long loop
	resultSize  int    // of a union, the last time
	tries, hits int
	resting     int // uses for which it is passed by, since it did not pay
	busy        int // computations under way, which may need what it holds
}

const (
	tableSize  = 1 << 11 // results kept between outermost computations
	tableTrial = 1 << 8  // tries after which a table is judged
	tableRest  = 1 << 14
)

func (c *compiler) table(key value.Hash) int {
	index, known := c.tables[key]
	if !known {
		index = len(c.tables)
		c.tables[key] = index
	}
	return index
}

// remember returns the result that table index has for key, or computes and keeps it.
func (m *Machine) remember(index int, key value.Hash, compute expr) value.Value {
	t := &m.tables[index]
	if v, known := t.results[key]; known {
		t.hits++
		return v
	}
	if t.results == nil {
		t.results = map[value.Hash]value.Value{}
	} else if t.busy == 0 && len(t.results) >= tableSize {
		clear(t.results)
	}
	t.busy++
	defer func() { t.busy-- }()
	v := compute(m)
	t.results[key] = v
	return v
}

// memoised wraps a loop over a part of the state. An invariant such as `\A i, j : \A n \in
// DOMAIN log[i] : ...` then runs its inner loop only for the nodes whose logs changed.
func (c *compiler) memoised(t *term.Term, compute expr) expr {
	if !c.has(Memo) || t.Flags&neverCached != 0 || t.IsAction() || len(t.Reads) == 0 || t.Args[0].IsConstant() {
		return compute
	}
	inputs, finer := c.inputs(t)
	if !finer {
		return compute
	}
	index := c.table(t.Key)
	return func(m *Machine) value.Value {
		kept := &m.tables[index]
		if kept.resting > 0 {
			kept.resting--
			return compute(m)
		}
		key, ok := m.hashOf(inputs)
		if !ok {
			kept.resting = tableRest
			return compute(m)
		}
		if kept.tries++; kept.tries == tableTrial {
			if kept.hits < tableTrial/8 {
				kept.resting = tableRest
				clear(kept.results) // a recursive call may be about to fill it
			}
			kept.tries, kept.hits = 0, 0
			return compute(m)
		}
		return m.remember(index, key, compute)
	}
}

// hashOf hashes the values of inputs, and reports whether they all have one.
func (m *Machine) hashOf(inputs []expr) (key value.Hash, ok bool) {
	ok = m.speculate(func() { key = m.mixed(key, inputs) })
	return key, ok
}

// mixed mixes the values of inputs into a hash; a nil one is a key that its function lacks.
func (m *Machine) mixed(key value.Hash, inputs []expr) value.Hash {
	for _, input := range inputs {
		var part value.Hash
		if v := input(m); v != nil {
			part = v.Hash()
		}
		key = key.Mix(part)
	}
	return key
}

// inputs returns code for the smallest pieces of the state and the slots that decide the value of t,
// and whether they tell more than that no variable has changed.
func (c *compiler) inputs(t *term.Term) (inputs []expr, finer bool) {
	seen := map[value.Hash]bool{}
	add := func(path *term.Term) {
		if !seen[path.Key] {
			seen[path.Key] = true
			inputs = append(inputs, c.lookup(path))
			finer = finer || path.Op != term.Var
		}
	}
	t.Walk(func(part *term.Term) bool {
		part = part.Bare()
		switch {
		case isPath(part) && part.Free.Within(t.Free):
			add(part)
			return false
		case part.Op == term.Invoke || part.Op == term.Enabled:
			// Inside these a variable may mean another, and a slot may be another call's.
			for _, variable := range part.Reads {
				add(leaf(term.Var, variable))
			}
			for _, slot := range part.Free {
				if t.Free.Has(slot) {
					add(leaf(term.Slot, slot))
				}
			}
			return false
		}
		return true
	})
	return inputs, finer
}

func leaf(op term.Op, index int) *term.Term { return (&term.Term{Op: op, Index: index}).With() }

// isPath reports whether t is a variable or a slot, applied to slots and constants.
func isPath(t *term.Term) bool {
	switch t = t.Bare(); t.Op {
	case term.Var, term.NextVar, term.Slot, term.Param:
		return true
	case term.Apply:
		return isPath(t.Args[0]) && (t.Args[1].Bare().Op == term.Const || isPath(t.Args[1]))
	}
	return false
}

// lookup compiles a path to code that returns nil where the path leads nowhere.
func (c *compiler) lookup(path *term.Term) expr {
	if path = path.Bare(); path.Op != term.Apply {
		return c.leaf(path)
	}
	function, key := c.lookup(path.Args[0]), c.lookup(path.Args[1])
	return func(m *Machine) value.Value {
		f, k := function(m), key(m)
		if f == nil || k == nil {
			return nil
		}
		v, _ := value.Lookup(f, k)
		return v
	}
}
