package eval

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A loop gives its result for a set.
type loop func(m *Machine, set value.Value) value.Value

// An amendment returns a loop's result once a member has been looked at again, or has left the set.
// It returns nil to have the whole loop run.
type amendment func(m *Machine, result, member value.Value, present bool) value.Value

// A pass is the last run of a loop, under one binding of the slots around it.
type pass struct {
	set, result value.Value
	inputs      []value.Value // by watch
}

// smallLoop is the size up to which looking at all members is as fast.
const smallLoop = 16

// revised makes the \A or filter t look only at the members that are new, or whose pieces of the
// state have changed. `\A i \in 1..Len(copy) : copy[i] = log[i]` then costs what was appended.
func (c *compiler) revised(t *term.Term, whole loop, amend amendment) loop {
	if !c.has(Memo) || t.Flags&neverCached != 0 || len(t.Reads)+len(t.Primed) == 0 {
		return whole
	}
	r := &reviser{watches: watchesOf(t), amend: amend}
	for _, w := range r.watches {
		r.inputs = append(r.inputs, c.value(w.input, within(w.input)))
	}
	var around []expr
	for _, slot := range t.Free {
		around = append(around, c.leaf(leaf(term.Slot, slot)))
	}
	index := c.table(t.Key)
	return func(m *Machine, set value.Value) value.Value {
		if set.Kind() != value.SetKind || !value.Listable(set) || value.Cardinality(set) <= smallLoop {
			return whole(m, set)
		}
		key, ok := m.hashOf(around)
		now := pass{set: set, inputs: make([]value.Value, len(r.inputs))}
		if !ok || !m.speculate(func() { r.read(m, &now) }) {
			return whole(m, set)
		}
		if last, known := m.tables[index].passes[key]; known {
			// A fault is left to the whole loop, which may stop short of it.
			m.speculate(func() { now.result = r.revise(m, &last, &now) })
		}
		if now.result == nil {
			now.result = whole(m, set)
		}
		if now.result != value.False { // a \A that fails has not seen all its members
			m.tables[index].keep(key, now)
		}
		return now.result
	}
}

func (t *table) keep(key value.Hash, p pass) {
	if t.passes == nil || len(t.passes) >= tableSize {
		t.passes = map[value.Hash]pass{}
	}
	t.passes[key] = p
}

type reviser struct {
	watches []watch
	inputs  []expr
	amend   amendment
}

func (r *reviser) read(m *Machine, now *pass) {
	for i, input := range r.inputs {
		now.inputs[i] = input(m)
	}
}

// revise returns the result for now, or nil if any member may be affected.
func (r *reviser) revise(m *Machine, last, now *pass) value.Value {
	base, members := len(m.stack), value.Cardinality(now.set)
	defer func() { m.stack = m.stack[:base] }()
	for i := range r.watches {
		if !r.watches[i].touch(m, last.inputs[i], now.inputs[i], members) {
			return nil
		}
	}
	value.Diff(last.set, now.set, func(member, _, _ value.Value) { m.stack = append(m.stack, member) })
	if len(m.stack)-base > members/2 {
		return nil
	}
	result := last.result
	for _, member := range m.stack[base:] {
		if result = r.amend(m, result, member, value.Has(now.set, member)); result == nil {
			break
		}
	}
	return result
}
