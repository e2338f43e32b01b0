package footprint

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// An operation is what a step may do to one place.
type operation struct {
	how     use // replaces, adds or removes
	at      path
	members []value.Value
}

// update notes the operations that turn what is at a path into the value of e.
func (t *Tracer) update(at path, e *term.Term, in *scope) {
	e = e.Bare()
	if from, ok := t.locate(e, in); ok && from.equals(at) {
		return
	}
	switch e.Op {
	case term.If, term.Case:
		t.update(at, t.arm(e, in), in)
		return
	case term.Except:
		t.except(at, e, in)
		return
	case term.Union, term.Minus:
		if t.changeMembers(at, e, in) {
			return
		}
	}
	t.need(e, in)
	t.replace(at)
}

// replace reads the old value too, which lets commit leave out a write that changes nothing.
func (t *Tracer) replace(at path) {
	t.touch(at, reads)
	t.operations = append(t.operations, operation{how: replaces, at: at})
}

func (t *Tracer) except(at path, e *term.Term, in *scope) {
	t.update(at, e.Args[0], in)
	old, last := t.value(e.Args[0], in), len(e.Args)-1
	for _, part := range e.Args[1:last] {
		t.touch(at, passes)
		key, present := t.read(part, in), false
		if old, present = value.Lookup(old, key); !present {
			return
		}
		at = at.to(key)
	}
	t.update(at, e.Args[last], &scope{slot: e.Binds[0], value: old, origin: &at, outer: in})
}

func (t *Tracer) changeMembers(at path, e *term.Term, in *scope) bool {
	how, set, members := removes, e.Args[0], e.Args[1]
	if e.Op == term.Union {
		if how = adds; !set.Reads.Has(at.variable) && !usesOrigin(set, in) {
			set, members = members, set
		}
	}
	listed := t.value(members, in)
	if !value.Listable(listed) {
		return false
	}
	t.update(at, set, in)
	t.need(members, in)
	t.operations = append(t.operations, operation{how, at, value.Elements(listed)})
	return true
}

// commit notes the operations of a way through the action that fits the event.
func (t *Tracer) commit() {
	for _, o := range t.operations {
		if o.how == replaces {
			if before, after := o.at.in(t.state), o.at.in(t.next); before == nil || after == nil || !value.Same(before, after) {
				t.touch(o.at, replaces)
			}
			continue
		}
		set := t.touch(o.at, passes)
		for _, member := range o.members {
			t.touch(o.at.to(member), o.how)
			t.changes = append(t.changes, change{set, member})
		}
	}
}
