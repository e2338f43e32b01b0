package partition

import (
	"maps"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// An access is a use of a variable: at one key, or of all of it.
type access struct {
	variable int
	argument int         // that gives the key, or -1
	key      value.Value // if it is a constant
	writes   bool
}

// pins maps the Key of a term to the event's argument that its value matches.
type pins map[value.Hash]int

// accesses lists all that a term may read or write, in any state.
type accesses struct{ found []access }

// largest is the size of the largest term that is taken apart.
const largest = 1 << 16

func accessesOf(t *term.Term, pinned pins) []access {
	var a accesses
	if t.Size > largest {
		a.wholes(t)
	} else {
		a.walk(t, pinned)
	}
	return a.found
}

func (a *accesses) wholes(t *term.Term) {
	for _, variable := range t.Reads.Union(t.Primed) {
		a.found = append(a.found, access{variable: variable, argument: -1, writes: t.Primed.Has(variable)})
	}
}

func (a *accesses) walk(t *term.Term, pinned pins) {
	if t = t.Bare(); len(t.Reads)+len(t.Primed) == 0 {
		return
	}
	if t.Op == term.And || t.Op == term.Exists {
		pinned = withPins(pinned, t)
	}
	switch t.Op { //nolint:exhaustive // any other kind uses its variables whole
	case term.Keep:
		return // it compares the keys that the step wrote, and assigns no other
	case term.Equal:
		if target := t.Args[0].Bare(); target.Op == term.NextVar {
			a.update(target.Index, t.Args[1], pinned)
			return
		}
	case term.Apply:
		if base := t.Args[0].Bare(); base.Op == term.Var || base.Op == term.NextVar {
			a.at(base.Index, t.Args[1], pinned, false)
			return
		}
	case term.In:
		if variable, ok := keysOf(t.Args[1]); ok && t.Args[0].Bare().Op != term.NextVar {
			a.at(variable, t.Args[0], pinned, false)
			return
		}
	case term.Exists:
		if variable, ok := keysOf(t.Args[0]); ok {
			a.at(variable, bound(t), pinned, false)
			a.walk(t.Args[1], pinned)
			return
		}
	case term.And, term.Or, term.Not, term.Implies, term.Equivalent, term.If, term.Case, term.SetOf, term.SubsetEq, term.Union,
		term.Intersect, term.Minus, term.PowerSet, term.BigUnion, term.Product, term.FunctionSet, term.RecordSet, term.Tuple,
		term.Record, term.Item, term.Domain, term.Except, term.ForAll, term.Choose, term.Filter, term.Image, term.Function,
		term.Native, term.Lambda, term.Logged:
	default:
		a.wholes(t)
		return
	}
	for _, part := range t.Args {
		a.walk(part, pinned)
	}
}

// keysOf reports whether set is a variable, or the domain of one. A member of a set counts as a key.
func keysOf(set *term.Term) (variable int, ok bool) {
	if set = set.Bare(); set.Op == term.Domain {
		set = set.Args[0].Bare()
	}
	return set.Index, set.Op == term.Var
}

func (a *accesses) at(variable int, key *term.Term, pinned pins, writes bool) {
	found := access{variable: variable, argument: -1, writes: writes}
	if argument, ok := pinned[key.Key]; ok {
		found.argument = argument
	} else if constant := key.Bare(); constant.Op == term.Const && !value.IsVague(constant.Value) {
		found.key = constant.Value
	}
	a.found = append(a.found, found)
	a.walk(key, pinned)
}

// update notes where e, the next value of a variable, may differ from the present one.
func (a *accesses) update(variable int, e *term.Term, pinned pins) {
	isOld := func(t *term.Term) bool { return t.Bare().Op == term.Var && t.Bare().Index == variable }
	switch e = e.Bare(); {
	case isOld(e):
	case e.Op == term.If:
		a.walk(e.Args[0], pinned)
		a.update(variable, e.Args[1], pinned)
		a.update(variable, e.Args[2], pinned)
	case e.Op == term.Except:
		a.update(variable, e.Args[0], pinned)
		a.at(variable, e.Args[1], pinned, true)
		for _, part := range e.Args[2:] {
			a.walk(part, pinned)
		}
	case (e.Op == term.Union || e.Op == term.Minus) && e.Args[1].Bare().Op == term.SetOf:
		a.update(variable, e.Args[0], pinned)
		for _, member := range e.Args[1].Bare().Args {
			a.at(variable, member, pinned, true)
		}
	case e.IsNative("TLC", "@@") && (isEntry(e.Args[0]) || isEntry(e.Args[1])):
		entry, rest := e.Args[0], e.Args[1]
		if !isEntry(entry) {
			entry, rest = rest, entry
		}
		a.update(variable, rest, pinned)
		a.at(variable, entry.Bare().Args[0], pinned, true)
		a.walk(entry.Bare().Args[1], pinned)
	case e.Op == term.Function && isOld(domainOf(e)) && copiesKey(e.Args[1], e, isOld):
		// [x \in DOMAIN f \ {k} |-> f[x]]
		for _, key := range e.Args[0].Bare().Args[1].Bare().Args {
			a.at(variable, key, pinned, true)
		}
	default:
		a.found = append(a.found, access{variable: variable, argument: -1, writes: true})
		a.walk(e, pinned)
	}
}

func isEntry(t *term.Term) bool { return t.Bare().IsNative("TLC", ":>") }

// domainOf returns f if a function is built on DOMAIN f \ {...}, and otherwise the function itself.
func domainOf(function *term.Term) *term.Term {
	if set := function.Args[0].Bare(); set.Op == term.Minus && set.Args[0].Bare().Op == term.Domain && set.Args[1].Bare().Op == term.SetOf {
		return set.Args[0].Bare().Args[0]
	}
	return function
}

func copiesKey(body, function *term.Term, isOld func(*term.Term) bool) bool {
	body = body.Bare()
	return body.Op == term.Apply && isOld(body.Args[0]) && body.Args[1].Key == bound(function).Key
}

// withPins adds the tests of the event's arguments that every way through the parts of t passes.
func withPins(pinned pins, t *term.Term) pins {
	if t.Flags&term.OfEvent == 0 {
		return pinned
	}
	more := pins{}
	maps.Copy(more, pinned)
	for i, part := range t.Args {
		if t.Holds(i) {
			for _, test := range testsIn(part) {
				more[test.Args[0].Key] = test.Index
			}
		}
	}
	return more
}

// testsIn lists the Logged terms that hold whenever t does, on values that are bound around t.
func testsIn(t *term.Term) (tests []*term.Term) {
	switch t = t.Bare(); {
	case t.Flags&term.OfEvent == 0:
	case t.Op == term.Logged && !t.Tolerant && len(t.Reads)+len(t.Primed) == 0:
		tests = append(tests, t)
	case t.Op == term.And:
		for _, part := range t.Args {
			tests = append(tests, testsIn(part)...)
		}
	case t.Op == term.Exists:
		for _, test := range testsIn(t.Args[1]) {
			if !test.Free.Has(t.Binds[0]) {
				tests = append(tests, test)
			}
		}
	}
	return tests
}

// bound is the variable of a binder, as a term.
func bound(binder *term.Term) *term.Term {
	return (&term.Term{Op: term.Slot, Index: binder.Binds[0]}).With()
}
