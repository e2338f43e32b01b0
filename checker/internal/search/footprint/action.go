package footprint

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// action calls rest for each way in which e holds, and notes why there is no other.
func (t *Tracer) action(e *term.Term, in *scope, rest func()) {
	e = e.Bare()
	if !slices.ContainsFunc(e.Primed, t.isOpen) && e.Flags&term.OfEvent == 0 {
		t.guard(e, in, rest)
		return
	}
	switch e.Op {
	case term.And:
		t.inTurn(len(e.Args), func(i int, rest func()) { t.action(e.Args[i], in, rest) }, rest)
	case term.Or:
		for _, way := range e.Args {
			t.action(way, in, rest)
		}
	case term.Implies:
		if t.decide(e.Args[0], in) {
			t.action(e.Args[1], in, rest)
		} else {
			rest()
		}
	case term.If, term.Case:
		t.action(t.arm(e, in), in, rest)
	case term.Exists:
		for _, member := range t.choices(e.Args[0], in, t.logged(e.Args[1], e.Binds[0])) {
			t.action(e.Args[1], in.with(e.Binds[0], member), rest)
		}
	case term.ForAll:
		members := t.model.Order.Sorted(t.read(e.Args[0], in))
		t.inTurn(len(members), func(i int, rest func()) { t.action(e.Args[1], in.with(e.Binds[0], members[i]), rest) }, rest)
	case term.Equal, term.In, term.SubsetEq:
		t.assignment(e, in, rest)
	case term.Keep:
		t.keep(e, in, rest)
	default:
		t.guard(e, in, rest) // fails on a recursive action and on \cdot
	}
}

func (t *Tracer) isOpen(variable int) bool { return t.next[variable] == nil }

func (t *Tracer) guard(e *term.Term, in *scope, rest func()) {
	if t.holds(e, in) {
		rest()
		return
	}
	// The way may be a dead end even if the guard did hold.
	t.either(func() { t.why(e, in, false) }, func() {
		next, operations, supposing := slices.Clone(t.next), len(t.operations), t.supposing
		defer func() { t.next, t.operations, t.supposing = next, t.operations[:operations], supposing }()
		t.supposing = true
		rest()
	})
}

// maxConjuncts bounds the stack.
const maxConjuncts = 1 << 12

func (t *Tracer) inTurn(count int, part func(i int, rest func()), rest func()) {
	if count > maxConjuncts {
		value.Fail("too many conjuncts")
	}
	var from func(i int)
	from = func(i int) {
		if i == count {
			rest()
		} else {
			part(i, func() { from(i + 1) })
		}
	}
	from(0)
}

// logged returns a pattern that the event puts on a slot in every way through e, or nil.
func (t *Tracer) logged(e *term.Term, slot int) (p *pattern.Pattern) {
	if e = e.Bare(); e.Flags&term.OfEvent == 0 || t.event.Args == nil {
		return nil
	}
	switch e.Op {
	case term.Logged:
		if actual := e.Args[0].Bare(); actual.Op == term.Slot && actual.Index == slot {
			return t.event.Args[e.Index]
		}
	case term.Exists:
		return t.logged(e.Args[1], slot)
	case term.And:
		for i := 0; p == nil && i < len(e.Args); i++ {
			p = t.logged(e.Args[i], slot)
		}
	case term.Or, term.If, term.Case:
		for i, way := range e.Args {
			if !e.Holds(i) || way.Bare().Value == value.False {
				continue
			}
			said := t.logged(way, slot)
			if said == nil || p != nil && p != said {
				return nil
			}
			p = said
		}
	}
	return p
}

// choices returns the members of a set that match p, and notes why there is no other.
func (t *Tracer) choices(set *term.Term, in *scope, p *pattern.Pattern) (members []value.Value) {
	if set = set.Bare(); set.Op == term.Filter {
		for _, member := range t.choices(set.Args[0], in, p) {
			if inner := in.with(set.Binds[0], member); t.holds(set.Args[1], inner) {
				members = append(members, member)
			} else {
				t.why(set.Args[1], inner, false)
			}
		}
		return members
	}
	seen := t.value(set, in)
	if candidates, complete := pinned(seen, p); complete {
		members = slices.DeleteFunc(candidates, func(v value.Value) bool { return !value.Has(seen, v) })
	} else {
		if t.finders[set.Key] == nil {
			t.finders[set.Key] = new(pattern.Finder)
		}
		members = t.finders[set.Key].Members(seen, p, nil)
	}
	if p != nil {
		seen = value.NewSet(slices.Clone(members)) // so that the ledger does not keep each version of a large set
	}
	if at, ok := t.locate(set, in); ok {
		t.ask(at, p, seen)
	} else {
		t.need(set, in)
	}
	return members
}

// pinned returns all values that match p, if set is too large to look for them there.
func pinned(set value.Value, p *pattern.Pattern) (candidates []value.Value, complete bool) {
	if value.Listable(set) {
		return nil, false
	}
	if candidates, complete = p.Candidates(nil); !complete {
		value.Fail("the event does not give the member of %s", value.Describe(set))
	}
	return candidates, true
}

func (t *Tracer) assignment(e *term.Term, in *scope, rest func()) {
	target, right := e.Args[0].Bare(), e.Args[1]
	if target.Op != term.NextVar || !t.isOpen(target.Index) {
		t.guard(e, in, rest)
		return
	}
	whole, base := path{variable: target.Index}, len(t.operations)
	var values []value.Value
	if e.Op == term.Equal {
		values = []value.Value{t.value(right, in)}
		t.update(whole, right, in)
	} else {
		if e.Op == term.SubsetEq {
			values = value.Elements(value.PowerSet(t.read(right, in)))
		} else {
			values = t.choices(right, in, t.event.Says(target.Index))
		}
		t.replace(whole)
	}
	for _, v := range values {
		t.next[target.Index] = v
		rest()
	}
	t.next[target.Index], t.operations = nil, t.operations[:base]
}

func (t *Tracer) keep(e *term.Term, in *scope, rest func()) {
	var given []int
	for _, variable := range e.Reads {
		if t.isOpen(variable) {
			t.next[variable], given = t.state[variable], append(given, variable)
		}
	}
	if len(given) == len(e.Reads) {
		rest()
	} else {
		t.guard(e, in, rest)
	}
	for _, variable := range given {
		t.next[variable] = nil
	}
}
