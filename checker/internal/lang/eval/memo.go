package eval

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A table is what one Machine remembers of one term.
type table struct {
	recall
	results    map[value.Hash]value.Value // of a recursive function, by the hash of all that they were computed from
	busy       int                        // its computations under way, which may need those results
	views      *views                     // of a long loop
	resultSize int                        // of a union, the last time
}

// tableSize is how many results of a recursive function are kept between its outermost computations.
const tableSize = 1 << 11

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
