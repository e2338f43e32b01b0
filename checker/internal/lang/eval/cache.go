package eval

import (
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A place says how often a term is reached where it stands, and so whether a cache would pay.
type place struct {
	loop      int // the innermost slot whose every binding reaches it, or -1
	variables int // how many variables can make it be reached again
}

// atRoot is the place of a term that is reached at every step.
var atRoot = place{loop: -1, variables: 1 << 30}

const (
	// A volatile term is evaluated each time that it is reached.
	volatile = term.Impure | term.OfEvent | term.Marking
	// Nor may a watched one be remembered by what it reads, which would skip its notes. Only the stamp of a slot will do.
	neverCached = volatile | term.Watched
)

// within returns the place of the parts of t.
func within(t *term.Term) place {
	if t.Flags&volatile != 0 {
		return place{loop: 1 << 30}
	}
	return place{t.Free.Last(), len(t.Reads) + len(t.Primed)}
}

// inBody returns the place of the body of a term that binds slots.
func inBody(t *term.Term) place { return place{loop: max(t.Binds.Last(), within(t).loop)} }

// countUses counts the places where each computation stands.
func (c *compiler) countUses(t *term.Term) {
	t = t.Bare()
	if c.uses[t.Key]++; c.uses[t.Key] > 1 {
		return
	}
	for _, part := range t.Args {
		c.countUses(part)
	}
	if t.Op == term.Mapped {
		c.countUses(t.Inner)
	}
}

func (c *compiler) wantsCache(t *term.Term, at place) bool {
	switch {
	case t.Op == term.Once:
		return true
	case !c.has(Caching) || t.Flags&volatile != 0 || len(t.Args) == 0 && t.Op != term.Native && t.Op != term.Invoke:
		return false
	case t.IsConstant():
		return true
	case t.Size <= 3 && (t.Op == term.Apply || t.Op == term.Item || t.Op == term.Equal):
		return false // as cheap as looking in a cache
	}
	return c.uses[t.Key] > 1 || t.Free.Last() < at.loop || len(t.Free) == 0 && len(t.Reads)+len(t.Primed) < at.variables
}

// cached wraps the code of t. Terms that compute the same share one cache.
func (c *compiler) cached(t *term.Term, compute expr) expr {
	if t.IsConstant() {
		return c.constant(t.Key, compute)
	}
	index, known := c.caches[t.Key]
	if !known {
		index = c.lowerer.NewSlot()
		c.caches[t.Key] = index
	}
	// A binding of the innermost slot fixes all the slots around it.
	slot := t.Free.Last()
	c.keepAcrossCalls(index, slot)
	switch {
	case t.IsAction():
		return func(m *Machine) value.Value {
			var stamp uint64
			if slot >= 0 {
				stamp = m.cells[slot].stamp
			}
			if kept := &m.cells[index]; kept.stamp == stamp && kept.state == m.stepStamp {
				return kept.value
			}
			v := compute(m)
			m.cells[index] = cell{v, stamp, m.stepStamp}
			return v
		}
	case slot >= 0:
		return func(m *Machine) value.Value {
			stamp := m.cells[slot].stamp
			if kept := &m.cells[index]; kept.stamp == stamp && kept.state == m.stateStamp {
				return kept.value
			}
			v := compute(m)
			m.cells[index] = cell{v, stamp, m.stateStamp}
			return v
		}
	}
	return func(m *Machine) value.Value {
		kept := &m.cells[index]
		if kept.state != m.stateStamp {
			if kept.value == nil || m.changedSince(kept.stamp, t.Reads) {
				kept.value, kept.stamp = compute(m), m.tick()
			}
			kept.state = m.stateStamp
		}
		return kept.value
	}
}

func (m *Machine) changedSince(stamp uint64, variables term.Set) bool {
	for _, variable := range variables {
		if m.changedAt[variable] > stamp {
			return true
		}
	}
	return false
}

// constant computes once for all Machines. If two compute at the same time, both take the first result.
func (c *compiler) constant(key value.Hash, compute expr) expr {
	kept := c.constants[key]
	if kept == nil {
		kept = new(atomic.Pointer[value.Value])
		c.constants[key] = kept
	}
	return func(m *Machine) value.Value {
		if v := kept.Load(); v != nil {
			return *v
		}
		v := compute(m)
		kept.CompareAndSwap(nil, &v)
		return *kept.Load()
	}
}
