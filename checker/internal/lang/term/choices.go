package term

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A choice is the quantifier that a PlusCal `with` became. An event may give the values of a step's choices after the
// arguments of its action, in the order in which the step makes them.

func (t *Term) isChoice() bool { return t.Op == Exists && t.At.Origin().IsChoice }

// Choices is the most choices that a step of a called action makes. Those of the actions that it calls do not count.
func Choices(call *Term) int { return choicesIn(call.Args[0]) }

func choicesIn(t *Term) (most int) {
	if t.Op == Call || t.Op == Argument {
		return 0
	}
	for i, part := range t.Args {
		switch {
		case !t.Holds(i):
		case t.Op == And:
			most += choicesIn(part)
		default:
			most = max(most, choicesIn(part))
		}
	}
	if t.isChoice() {
		most++
	}
	return most
}

// choosing keeps the steps of a call that make at least so many choices, and matches those against the event.
func choosing(call *Term, count int) *Term {
	if count == 0 {
		return call
	}
	c := chooser{last: len(call.Actuals) + count, known: map[choiceSpan]*Term{}}
	return call.With(orFalse(c.between(call.Args[0], len(call.Actuals), c.last), call))
}

type chooser struct {
	last  int // the number of the event's arguments
	known map[choiceSpan]*Term
}

type choiceSpan struct {
	of              *Term
	first, from, to int // first is where in a conjunction the span starts
}

// between returns the ways through t whose choices take the event's arguments from one index up to another, or nil if
// there are none. Choices past the last argument are free.
func (c chooser) between(t *Term, from, to int) *Term {
	switch {
	case from == c.last || choicesIn(t) == 0:
		if from == to {
			return t
		}
		return nil
	case t.isChoice():
		if from == to || c.between(t.Args[1], from+1, to) == nil {
			return nil
		}
		member := (&Term{Op: Slot, At: t.At, Index: t.Binds[0]}).summarise()
		test := (&Term{Op: Logged, At: t.At, Index: from}).With(member)
		return t.With(t.Args[0], New(And, t.Args[1].At, test, c.between(t.Args[1], from+1, to)))
	}
	return c.remembered(choiceSpan{t, 0, from, to})
}

func (c chooser) remembered(s choiceSpan) *Term {
	ways, known := c.known[s]
	if known {
		return ways
	}
	if s.of.Op == And {
		ways = c.conjuncts(s)
	} else {
		ways = someWays(s.of, func(part *Term) *Term { return c.between(part, s.from, s.to) })
	}
	c.known[s] = ways
	return ways
}

// conjuncts shares the arguments out between the first conjunct of a span and the others.
func (c chooser) conjuncts(s choiceSpan) *Term {
	parts := s.of.Args[s.first:]
	if len(parts) == 1 {
		return c.between(parts[0], s.from, s.to)
	}
	var ways []*Term
	for middle := s.from; middle <= s.to; middle++ {
		first := c.between(parts[0], s.from, middle)
		if first == nil {
			continue
		}
		switch rest := c.remembered(choiceSpan{s.of, s.first + 1, middle, s.to}); {
		case rest == nil:
		case rest.Op == And:
			ways = append(ways, s.of.With(append([]*Term{first}, rest.Args...)...))
		default:
			ways = append(ways, s.of.With(first, rest))
		}
	}
	if len(ways) > 1 {
		return New(Or, s.of.At, ways...)
	}
	return append(ways, nil)[0]
}

// someWays narrows each part of t that must hold. It returns nil if no way through t is left.
func someWays(t *Term, narrow func(*Term) *Term) *Term {
	args, lost, total := slices.Clone(t.Args), 0, 0
	for i, part := range t.Args {
		if !t.Holds(i) {
			continue
		}
		narrowed := narrow(part)
		if total++; narrowed == nil {
			lost++
		}
		args[i] = orFalse(narrowed, part)
		if narrowed == nil && t.Op == Or {
			args[i] = nil
		}
	}
	holdsEmpty := t.Op == ForAll || t.Op == Implies
	if lost == total && !holdsEmpty || lost > 0 && t.Op == And {
		return nil
	}
	narrowed := t.With(slices.DeleteFunc(args, func(part *Term) bool { return part == nil })...)
	narrowed.Boxed = t.Boxed && lost == 0
	return narrowed
}

func orFalse(t, inPlaceOf *Term) *Term {
	if t == nil {
		return Constant(inPlaceOf.At, value.False)
	}
	return t
}
