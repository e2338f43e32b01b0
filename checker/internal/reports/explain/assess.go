package explain

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/lang/walk"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// A fact is a condition that is not taken apart any further, and its truth value.
type fact struct {
	located
	holds bool
	notes []string
	// wanted is set where the term is a \E whose set has no member that matches this argument of the event.
	wanted *pattern.Pattern
	empty  *term.Term // the set, where the term picks a member and there is none
	// among is set where the fact is one of several alternatives that all fail, and a definition names the whole.
	among *fact
}

// A tally counts the smallest conditions on a way.
type tally struct {
	held, missed int
	lead         int // those that held before the first miss
	unknown      int // those without a value: most often, a false guard was there to protect them
	// Of the tests of what kind of entry a trace spec's log has next, those that held and those that did not.
	rightKind, wrongKind int
}

func (t tally) then(later tally) tally {
	if t.missed == 0 {
		t.lead += later.lead
	}
	return tally{t.held + later.held, t.missed + later.missed, t.lead, t.unknown + later.unknown, t.rightKind + later.rightKind, t.wrongKind + later.wrongKind}
}

// closeness counts the lead twice, as specs first test which case they are in, and then whether it is right.
func (t tally) closeness() int { return t.lead + t.held - 3*t.missed - t.unknown }

// An assessment is how near a condition is to the value that is wanted of it, and the facts that are in the way.
type assessment struct {
	tally
	facts []fact
}

var (
	satisfied = assessment{tally: tally{held: 1, lead: 1}}
	undecided = assessment{tally: tally{unknown: 1}}
)

func missing(f fact) assessment { return assessment{tally{missed: 1}, []fact{f}} }

func (a assessment) then(later assessment) assessment {
	return assessment{a.tally.then(later.tally), slices.Concat(a.facts, later.facts)}
}

func (a assessment) noting(format string, args ...any) assessment {
	if len(a.facts) > 0 {
		a.facts = slices.Clone(a.facts)
		a.facts[0].notes = append(slices.Clip(a.facts[0].notes), fmt.Sprintf(format, args...))
	}
	return a
}

// assess follows a condition down to its smallest pieces.
func (e *explainer) assess(whole *term.Term, outside scope, want bool) assessment {
	e.spend()
	inside := outside.Locate(whole).Inside()
	t, in := inside.Term, inside.Scope
	switch t.Op {
	case term.Not:
		if !isAtom(t) {
			return e.assess(t.Args[0], in, !want)
		}
	case term.And, term.Or:
		switch {
		case (t.Op == term.And) == want:
			return e.assessAll(t.Args, in, want)
		case t.Boxed:
			if stutters, _ := e.truth(t.Args[1], in); !stutters {
				return e.assess(t.Args[0], in, want)
			}
		}
		return e.assessAny(inside, want)
	case term.Implies:
		if arm, _ := walk.Arm(inside, e.Value); arm.Term != nil {
			return e.assess(arm.Term, arm.Scope, want)
		}
	case term.If, term.Case:
		if arm, ok := walk.Arm(inside, e.Value); ok {
			return e.assessArm(arm, want)
		}
	case term.ForAll, term.Exists:
		if found, ok := e.assessQuantifier(t, in, want); ok {
			return found
		}
	case term.Invoke:
		if holds, known := e.truth(t, in); known && holds != want {
			if body, ok := e.evaluator.Invoke(inside, e.Value); ok {
				return e.assess(body.Term, body.Scope, want)
			}
		}
	case term.Slot, term.Param, term.Const, term.Var, term.NextVar:
		t, in = whole, outside // only the name says anything
	}
	switch holds, known := e.truth(t, in); {
	case !known:
		return undecided
	case want && e.testsKind(inside) && holds:
		return assessment{tally: tally{held: 1, lead: 1, rightKind: 1}}
	case want && e.testsKind(inside):
		return assessment{tally{missed: 1, wrongKind: 1}, []fact{{located: inside}}}
	case holds == want:
		return satisfied
	case t.Op == term.In && want:
		if found, ok := e.assessMember(e.value(t.Args[0], in), t.Args[1], in); ok {
			return found
		}
	}
	return missing(fact{located: in.Locate(t), holds: !want})
}

// isAtom reports whether t has no conditions in it but, at most, one that it negates.
func isAtom(t *term.Term) bool {
	if t.Op == term.Not {
		t = t.Args[0]
	}
	return !slices.Contains([]term.Op{
		term.Call, term.Not, term.And, term.Or, term.Implies, term.If, term.Case, term.ForAll, term.Exists,
	}, t.Op)
}

func (e *explainer) assessAll(parts []*term.Term, in scope, want bool) (all assessment) {
	for _, part := range parts {
		all = all.then(e.assess(part, in, want))
	}
	return all
}

const (
	// fewFacts is the most that are given for all the ways of a disjunction. Past it, only the nearest way is.
	fewFacts = 3
	// nearEnough is how much less close than the nearest way another may be, and still be worth telling.
	nearEnough = 4
)

func (e *explainer) assessAny(t located, want bool) assessment {
	var ways []assessment
	for _, part := range t.Args {
		found := e.assess(part, t.Scope, want)
		if found.missed == 0 {
			return found
		}
		ways = append(ways, found)
	}
	if len(ways) == 0 {
		return undecided
	}
	slices.SortStableFunc(ways, func(a, b assessment) int { return cmp.Compare(b.closeness(), a.closeness()) })
	all := assessment{tally: ways[0].tally}
	if !e.Verbose {
		ways = slices.DeleteFunc(ways, func(way assessment) bool { return way.closeness() < all.closeness()-nearEnough })
	}
	for i, way := range ways {
		if i > 0 {
			way = way.noting("an alternative to the one above")
		}
		all.facts = append(all.facts, atMost(e, 1, way.facts)...)
	}
	if len(ways) == 1 || len(all.facts) > fewFacts && !e.Verbose {
		return ways[0]
	}
	if whole := (fact{located: t, holds: !want}); whole.isNamed() {
		all.facts[0].among = &whole
	}
	return all
}

// assessArm blames the premise of an arm that is just TRUE or FALSE.
func (e *explainer) assessArm(arm located, want bool) assessment {
	if p := arm.Last.Premise; arm.Op == term.Const && arm.Value == value.NewBool(!want) {
		return e.assess(p.Term, p.Scope, !p.Holds)
	}
	return e.assess(arm.Term, arm.Scope, want)
}

func (e *explainer) assessQuantifier(t *term.Term, in scope, want bool) (found assessment, ok bool) {
	holds, known := e.truth(t, in)
	set := e.set(t.Args[0], in)
	if !known || set == nil || !value.Listable(set) {
		return found, false
	}
	if (t.Op == term.ForAll) == want {
		if holds == want {
			return satisfied, true
		}
		for _, member := range e.inOrder(set) {
			if fits, known := e.truth(t.Args[1], in.Locate(t).Body(member).Scope); known && fits != want {
				return e.assess(t.Args[1], in.Locate(t).Body(member).Scope, want), true
			}
		}
		return found, false
	}
	if value.Cardinality(set) == 0 {
		return missing(fact{located: in.Locate(t), holds: !want, empty: t.Args[0]}), true
	}
	for _, member := range e.likeliest(set) {
		next := e.assess(t.Args[1], in.Locate(t).Body(member).Scope, want)
		if next.missed == 0 && holds == want {
			return next, true
		}
		if next.missed > 0 && (!ok || next.closeness() > found.closeness()) {
			found, ok = next, true
		}
	}
	if size := value.Cardinality(set); size > 1 {
		found = found.noting("none of the %d members of %s will do; this %s comes nearest", size, quote(t.Args[0]), t.Name)
	}
	return found, ok && holds != want
}

// assessMember finds the condition that keeps v out of a set, if the set is built with one.
func (e *explainer) assessMember(v value.Value, set *term.Term, in scope) (found assessment, ok bool) {
	inside := in.Locate(set).Inside()
	set, in = inside.Term, inside.Scope
	has := func(t *term.Term) bool {
		s := e.set(t, in)
		return s != nil && isMember(s, v)
	}
	switch {
	case v == nil:
	case set.Op == term.Filter && has(set.Args[0]):
		found = e.assess(set.Args[1], in.Locate(set).Body(v).Scope, true)
		return found, found.missed > 0
	case set.Op == term.Filter, set.Op == term.Minus && !has(set.Args[0]):
		return e.assessMember(v, set.Args[0], in)
	}
	return found, false
}

func isMember(set, v value.Value) (has bool) {
	return value.Try(func() { has = value.Has(set, v) }) == nil && has
}
