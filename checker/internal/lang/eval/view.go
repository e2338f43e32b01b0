package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A view keeps the result of a long loop up to date, as a database does a materialized view. It notes
// what the body reads for each member, and evaluates it again only for the members whose reads changed.
//
// In `\A m \in net : m.term <= term[m.from]` the source is net, and the one input is term. For the
// member [from |-> "a", term |-> 3] the view notes that term["a"] was at least 3. A step that raises
// term["a"] then costs a Diff of term, and one that sends a message costs the body once. Only a step
// that lowers term["a"] below 3 wakes that member.
//
// A view compares values and never asks how they came about, so it is right after any change of the
// state or of the slots around the loop. Which view is used, and whether one is, only decides the cost:
// see view_choice.go. view_query.go has the loops that can have one, view_watch.go the body that notes
// its reads, view_reads.go the notes, and view_aggregate.go the results.
type view struct {
	plan  *plan
	level *level

	source    value.Value // nil until it is built
	size      int
	aggregate aggregate
	inputs    []*input              // all that the body has read
	shared    []*input              // those that are the same for all members, by reading.index
	keyed     map[value.Hash]*input // the others

	member    value.Value   // whose body is being evaluated
	woken     []value.Value // members to evaluate again; may repeat, and may have left
	allWoken  bool
	notes     int // made since it was built, which may have become garbage
	evaluated int // bodies and keyed inputs since then
}

// A reading is a part of the body that is evaluated apart from it, by the ordinary code. A shared one
// is the same for all members. A keyed one, such as a long inner loop over log[m.from], is the same for
// all that agree on its key.
type reading struct {
	term  *term.Term
	code  expr
	index int      // of a shared one
	slots term.Set // of a keyed one: those that are bound inside the loop
	key   []expr   // the parts of those that it reads
}

// An input is the value that a reading had when the view was last brought up to date.
type input struct {
	*reading
	id       value.Hash
	bindings []value.Value // of slots
	value    value.Value   // nil if it failed
	reads    *node         // nil if the level's key fixes the value
}

// A view is given up beyond this many notes, and notesPerMember for each member.
const (
	spareNotes     = 1 << 20
	notesPerMember = 32
)

// update returns the result for a source. If it fails, the view is of no further use.
func (v *view) update(m *Machine, source value.Value, size int) value.Value {
	v.size, v.woken, v.allWoken = size, v.woken[:0], v.source == nil || v.isMostlyGarbage()
	if !v.allWoken {
		v.compareInputs(m)
	}
	if v.allWoken {
		v.build(m, source)
		return v.aggregate.result(m, source)
	}
	if source != v.source {
		value.Diff(v.source, source, func(member, _, _ value.Value) { v.woken = append(v.woken, member) })
		v.source = source
	}
	members, notes := v.woken, v.notes
	if len(members) > 1 {
		m.work += uint64(len(members))
		members = value.Elements(value.NewSet(slices.Clone(members)))
	}
	for _, member := range members {
		if v.plan.overItems {
			item, _ := value.Lookup(source, member)
			v.evaluate(m, member, item)
		} else if value.Has(source, member) {
			v.evaluate(m, member, member)
		} else {
			v.evaluate(m, member, nil)
		}
	}
	m.work += uint64(v.notes - notes)
	return v.aggregate.result(m, source)
}

// isMostlyGarbage reports whether so many members have left or been evaluated again that building anew is paid for.
func (v *view) isMostlyGarbage() bool {
	return v.evaluated > 3*v.size+64 && v.notes > 0
}

func (v *view) build(m *Machine, source value.Value) {
	*v = view{
		plan: v.plan, level: v.level, source: source, size: v.size,
		aggregate: v.plan.newAggregate(), shared: make([]*input, v.plan.sharedReadings),
	}
	if v.plan.overItems {
		value.EachPair(source, func(key, item value.Value) bool {
			v.evaluate(m, key, item)
			return true
		})
		return
	}
	members := value.Iterate(source)
	for member, more := members.Next(); more; member, more = members.Next() {
		v.evaluate(m, member, member)
	}
}

// evaluate runs the body for a member, with the loop's slot bound to item. A nil item is one that has left.
func (v *view) evaluate(m *Machine, member, item value.Value) {
	v.evaluated++
	var gave value.Value
	if item != nil {
		v.member = member
		m.bind(v.plan.slot, item)
		if v.plan.onFault == nil {
			gave = v.plan.watched(m)
		} else if !m.speculate(func() { gave = v.plan.watched(m) }) {
			gave = v.plan.onFault
		}
	}
	v.aggregate.put(m, member, gave)
	if v.notes > spareNotes+notesPerMember*v.size {
		value.Fail("the view has grown too large")
	}
}

// compareInputs evaluates the inputs again, and wakes the members that read what changed in them.
func (v *view) compareInputs(m *Machine) {
	v.inputs = slices.DeleteFunc(v.inputs, func(in *input) bool {
		if v.allWoken = v.allWoken || in.value == nil; v.allWoken {
			return false
		}
		for i, slot := range in.slots {
			m.bind(slot, in.bindings[i])
		}
		old := in.value
		in.value = nil
		m.speculate(func() { in.value = in.code(m) })
		v.changed(m, in.reads, old, in.value)
		switch {
		case in.slots == nil && in.value == nil:
			v.shared[in.index] = nil
			return true
		case in.slots == nil:
			return false
		case in.value == nil || in.reads.isEmpty():
			delete(v.keyed, in.id)
			return true
		}
		v.evaluated++
		return false
	})
}

// readShared returns the value of a shared reading, and where to note what is read of it.
func (v *view) readShared(m *Machine, r *reading) (value.Value, *node) {
	in := v.shared[r.index]
	if in == nil {
		in = &input{reading: r}
		if v.shared[r.index] = in; !v.level.fixes[r.index] {
			in.reads, v.inputs = new(node), append(v.inputs, in)
		}
	}
	return in.read(m)
}

// findKeyed returns the input of a keyed reading under the present bindings, or nil; and its id.
func (v *view) findKeyed(m *Machine, r *reading) (*input, value.Hash) {
	id := m.mixed(r.term.Key, r.key)
	return v.keyed[id], id
}

// readKeyed is readShared for a keyed reading.
func (v *view) readKeyed(m *Machine, r *reading) (value.Value, *node) {
	in, id := v.findKeyed(m, r)
	if in == nil {
		in = &input{reading: r, id: id, reads: new(node)}
		for _, slot := range r.slots {
			in.bindings = append(in.bindings, m.cells[slot].value)
		}
		if v.keyed == nil {
			v.keyed = map[value.Hash]*input{}
		}
		v.keyed[id], v.inputs = in, append(v.inputs, in)
		v.notes++
	}
	return in.read(m)
}

// read evaluates an input when it is first needed. If the body gets past a fault here, value stays nil, and the
// next update wakes all members.
func (in *input) read(m *Machine) (value.Value, *node) {
	if in.value == nil {
		in.value = in.code(m)
	}
	return in.value, in.reads
}
