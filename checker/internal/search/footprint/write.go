package footprint

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/lang/walk"
)

// An operation is what a step may do to one place.
type operation struct {
	how     use // replaces, adds or removes
	at      path
	members []value.Value
}

func (w way) doing(o operation) way {
	w.operations = append(slices.Clip(w.operations), o)
	return w
}

// update adds to a way the operations that turn what is at a path into the value of e.
func (an *Analyzer) update(w way, at path, e walk.Located) way {
	e.Term = e.Bare()
	if from, ok := an.locate(e); ok && from.equals(at) {
		return w
	}
	switch e.Op {
	case term.If, term.Case:
		return an.update(w, at, an.arm(e))
	case term.Except:
		return an.except(w, at, e)
	case term.Union, term.Minus:
		how, set, members := removes, e.Arg(0), e.Arg(1)
		if e.Op == term.Union {
			if how = adds; !set.Reads.Has(at.variable) && !usesOrigin(set) {
				set, members = members, set
			}
		}
		if listed := an.value(members); value.Listable(listed) {
			w = an.update(w, at, set)
			an.need(members)
			return w.doing(operation{how, at, value.Elements(listed)})
		}
	}
	an.need(e)
	return an.replace(w, at)
}

// replace reads the old value too, which lets commit leave out a write that changes nothing.
func (an *Analyzer) replace(w way, at path) way {
	an.touch(at, reads)
	return w.doing(operation{how: replaces, at: at})
}

func (an *Analyzer) except(w way, at path, e walk.Located) way {
	w = an.update(w, at, e.Arg(0))
	old, last := an.value(e.Arg(0)), len(e.Args)-1
	for i := 1; i < last; i++ {
		an.touch(at, passes)
		key, present := an.read(e.Arg(i)), false
		if old, present = value.Lookup(old, key); !present {
			return w
		}
		at = at.to(key)
	}
	return an.update(w, at, e.Bind(e.Binds[0], old, &at).Locate(e.Args[last]))
}

// commit notes the operations of a way through the action that fits the event.
func (an *Analyzer) commit(w way, state, next eval.State) {
	for _, o := range w.operations {
		if o.how == replaces {
			if before, after := o.at.in(state), o.at.in(next); before == nil || after == nil || !value.Same(before, after) {
				an.touch(o.at, replaces)
			}
			continue
		}
		set := an.touch(o.at, passes)
		for _, member := range o.members {
			an.touch(o.at.to(member), o.how)
			an.changes = append(an.changes, change{set, member})
		}
	}
}
