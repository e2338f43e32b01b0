package abstract

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/lang/walk"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// A way holds what is known on one path through an action.
type way struct {
	known *fact
	// kept holds the variables that UNCHANGED gave their values, so that a fact holds of them in the next state too.
	kept     term.Set
	composed bool // it goes through \cdot, where UNCHANGED speaks of a state between
}

// An observer is an Interpreter as it steers the walk of an action.
type observer struct{ *Interpreter }

func (o observer) Enter(e walk.Located, w way) way {
	o.spend()
	if w.composed = w.composed || e.Op == term.Compose; e.Op == term.Keep {
		w.kept = w.kept.Union(slices.DeleteFunc(slices.Clone(e.Reads), func(variable int) bool { return !e.IsOpen(variable) }))
	}
	return w
}

// Value leaves to Guard every construct that an inexact value would steer.
func (o observer) Value(e walk.Located) value.Value {
	v := o.value(e, nil)
	return unless(!isExact(v), v)
}

func (o observer) Guard(e walk.Located, w way, rest walk.Rest[way]) {
	if !slices.ContainsFunc(e.Primed, e.IsOpen) {
		var possible bool
		if w.known, possible = o.assume(e, true, w.known); possible {
			rest(e.Next, w)
		}
		return
	}
	switch e.Op {
	case term.If, term.Case, term.Implies:
		o.eachArm(e, w.known, func(arm walk.Located, known *fact) {
			if w.known = known; arm.Term == nil {
				rest(e.Next, w)
			} else {
				o.walker.Walk(arm, w, rest)
			}
		})
		return
	case term.Invoke:
		if o.invoke(e, w.known, func(body walk.Located) { o.walker.Walk(body, w, rest) }) {
			return
		}
	}
	// Any other construct may give any value to a variable that it speaks of.
	next := slices.Clone(e.Next)
	for _, variable := range e.Primed {
		if e.IsOpen(variable) {
			next[variable] = anything
		}
	}
	rest(next, w)
}

func (o observer) Assign(e walk.Located, w way) (value.Value, way) {
	return o.value(e.Arg(1), w.known), w
}

func (o observer) Choose(e, of walk.Located, w way, try func(value.Value, way)) {
	var said *pattern.Pattern
	if e.Op == term.Exists && o.args != nil {
		if i, ok := e.LoggedArgument(); ok {
			said = o.args[i]
		}
	}
	members := []value.Value{anything}
	ifPossible(func() { members = o.choices(of, w.known, said) })
	for _, member := range members {
		try(member, w)
	}
}

// choices returns values that between them stand for every member of a set that p matches.
func (in *Interpreter) choices(of walk.Located, known *fact, p *pattern.Pattern) (members []value.Value) {
	s := asSet(in.value(of, known))
	if s.isOpen() || p == nil && s.candidates() > in.maxListed {
		return []value.Value{anything}
	}
	if in.finders[of.Key] == nil {
		in.finders[of.Key] = new([2]pattern.Finder)
	}
	finders := in.finders[of.Key]
	members = append(finders[1].Members(s.maybe, p, finders[0].Members(s.sure, p, nil)), s.vague...)
	if len(members) > in.maxListed {
		return []value.Value{anything}
	}
	return members
}
