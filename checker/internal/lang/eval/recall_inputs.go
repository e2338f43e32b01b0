package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A path is a term for which isPath holds, or a constant key in one, in a form that needs no compiling.
type path struct {
	origin
	constant value.Value
	keys     []path
}

// An origin is the variable or slot at which a path starts.
type origin struct {
	op    term.Op // Var, NextVar, Slot or Const
	index int
}

// maxPaths is how many pieces of one value are inputs. With more, hashing the whole is cheaper and hardly coarser.
const maxPaths = 4

func pathOf(t *term.Term) path {
	switch t = t.Bare(); t.Op {
	case term.Apply:
		p := pathOf(t.Args[0])
		p.keys = append(p.keys, pathOf(t.Args[1]))
		return p
	case term.Param:
		return path{origin: origin{term.Slot, t.Index}}
	default:
		return path{origin: origin{t.Op, t.Index}, constant: t.Value}
	}
}

func (p path) equals(q path) bool {
	return p.origin == q.origin && (p.op != term.Const || p.constant.Hash() == q.constant.Hash()) &&
		slices.EqualFunc(p.keys, q.keys, path.equals)
}

// inputsOf returns the pieces of the states, and of the slots in free, that decide the value of t.
func inputsOf(t *term.Term, free term.Set) []path {
	var in inputSet
	t.Walk(func(part *term.Term) bool {
		switch part = part.Bare(); {
		case isPath(part) && part.Free.Within(free):
			in.add(pathOf(part))
		case showsItsReads(part):
			return true
		default:
			for _, variable := range part.Reads {
				in.add(path{origin: origin{term.Var, variable}})
			}
			for _, variable := range part.Primed {
				in.add(path{origin: origin{term.NextVar, variable}})
			}
			for _, slot := range part.Free {
				if free.Has(slot) {
					in.add(path{origin: origin{term.Slot, slot}})
				}
			}
		}
		return false
	})
	return in.paths
}

// An inputSet holds, for each origin, either the whole or a few pieces.
type inputSet struct{ paths []path }

func (in *inputSet) add(p path) {
	if p.op == term.Const || slices.ContainsFunc(in.paths, p.equals) {
		return
	}
	var kin, others []path
	for _, other := range append(in.paths, p) {
		if other.origin == p.origin {
			kin = append(kin, other)
		} else {
			others = append(others, other)
		}
	}
	if len(kin) <= maxPaths && !slices.ContainsFunc(kin, func(q path) bool { return q.keys == nil }) {
		in.paths = append(in.paths, p)
		return
	}
	// The whole does not say which of its pieces was read.
	in.paths = append(others, path{origin: p.origin})
	for _, piece := range kin {
		for _, key := range piece.keys {
			in.add(key)
		}
	}
}

// keyOf hashes the values of inputs, and reports whether they all have an identity.
func (m *Machine) keyOf(inputs []path) (value.Hash, bool) {
	var key value.Digest
	for i := range inputs {
		v, ok := m.follow(&inputs[i])
		var h value.Hash
		if v != nil {
			h, ok = value.Identity(v)
		}
		if !ok {
			return h, false
		}
		key.Add(h)
	}
	return key.Sum(), true
}

// follow returns the value at the end of a path, or nil if it leads nowhere. It gives up as value.Peek does.
func (m *Machine) follow(p *path) (v value.Value, ok bool) {
	switch p.op {
	case term.Var:
		v = m.state[p.index]
	case term.Slot:
		v = m.cells[p.index].value
	case term.NextVar:
		v = m.next[p.index]
	default:
		return p.constant, true
	}
	for i := 0; i < len(p.keys) && v != nil; i++ {
		key, _ := m.follow(&p.keys[i])
		if v, ok = value.Peek(v, key); !ok {
			return nil, false
		}
	}
	return v, true
}
