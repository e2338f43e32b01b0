package footprint

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/lang/walk"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// A way holds what is known of one path through an action.
type way struct {
	operations []operation // never changed in place
	supposing  bool        // it has passed a guard that does not hold
}

// Enter fails on a construct whose effect on the read and write sets is not known.
func (an *Analyzer) Enter(e walk.Located, w way) way {
	if e.Op == term.Compose || e.Op == term.Invoke || !isKnown(e.Op) {
		value.Fail("%s cannot be followed", e.At)
	}
	return w
}

// Value returns the value of e, and notes why it has no other.
func (an *Analyzer) Value(e walk.Located) value.Value {
	v := an.value(e)
	if holds, ok := v.(value.Bool); ok {
		an.why(e, bool(holds))
	} else {
		an.need(e)
	}
	return v
}

// Guard reads nothing if e holds, and otherwise one reason why the way is a dead end.
func (an *Analyzer) Guard(e walk.Located, w way, rest walk.Rest[way]) {
	if an.holds(e) {
		rest(e.Next, w)
		return
	}
	// The way may be a dead end even if the guard did hold.
	an.either(func() { an.why(e, false) }, func() { rest(e.Next, way{w.operations, true}) })
}

// Choose tries the members that fit the event.
func (an *Analyzer) Choose(e, set walk.Located, w way, try func(value.Value, way)) {
	var said *pattern.Pattern
	if variable, ok := e.Target(); ok {
		said, w = an.event.Says(variable), an.replace(w, path{variable: variable})
	} else if i, ok := e.LoggedArgument(); ok && an.event.Args != nil {
		said = an.event.Args[i]
	}
	for _, member := range an.choices(set, said) {
		try(member, w)
	}
}

// Assign adds to a way the operations by which `x' = e` changes x.
func (an *Analyzer) Assign(e walk.Located, w way) (value.Value, way) {
	variable, _ := e.Target()
	return an.value(e.Arg(1)), an.update(w, path{variable: variable}, e.Arg(1))
}

// choices returns the members of a set that match p, and notes why there is no other.
func (an *Analyzer) choices(set walk.Located, p *pattern.Pattern) (members []value.Value) {
	if set.Term = set.Bare(); set.Op == term.Filter {
		for _, member := range an.choices(set.Arg(0), p) {
			if condition := body(set, member); an.holds(condition) {
				members = append(members, member)
			} else {
				an.why(condition, false)
			}
		}
		return members
	}
	seen := an.value(set)
	if candidates, complete := pinned(seen, p); complete {
		members = slices.DeleteFunc(candidates, func(v value.Value) bool { return !value.Has(seen, v) })
	} else {
		if an.finders[set.Key] == nil {
			an.finders[set.Key] = new(pattern.Finder)
		}
		members = an.finders[set.Key].Members(seen, p, nil)
	}
	if p != nil {
		seen = value.NewSet(slices.Clone(members)) // so that the ledger does not keep each version of a large set
	}
	if at, ok := an.locate(set); ok {
		an.ask(at, p, seen)
	} else {
		an.need(set)
	}
	return members
}

// pinned returns all values that match p, if set is too large to look for them there.
func pinned(set value.Value, p *pattern.Pattern) (candidates []value.Value, complete bool) {
	if value.Listable(set) {
		return nil, false
	}
	if candidates, complete = p.CandidatesIn(set); !complete {
		value.Fail("the event does not give the member of %s", value.Describe(set))
	}
	return candidates, true
}
