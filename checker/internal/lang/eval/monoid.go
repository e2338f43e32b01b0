package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A monoid is a way to gather results in which their order does not matter, so that a view can keep the total.
type monoid struct {
	join, loop term.Op     // of two results (Native is +), and of those of all members
	unit       value.Value // changes no result
	decisive   value.Value // decides any result; nil if none does
}

var monoids = []monoid{
	{term.Native, term.Image, value.NewInt(0), nil},
	{term.And, term.ForAll, value.True, value.False},
	{term.Or, term.Exists, value.False, value.True},
	{term.Union, term.Image, value.EmptySet, nil},
}

// share returns what a step joins to the slot soFar, or nil if it does anything else with that.
func (g monoid) share(step *term.Term, soFar int) *term.Term {
	readsSoFar := func(t *term.Term) bool { return t.Free.Has(soFar) }
	switch step = step.Bare(); {
	case isSlot(step, soFar):
		return term.Constant(step.At, g.unit)
	case step.Op == term.Const && step.Value == g.decisive:
		return step
	case (step.Op == term.And || step.Op == term.Or) && len(step.Args) == 1:
		return g.share(step.Args[0], soFar)
	case step.Op == term.If || step.Op == term.Case:
		args := slices.Clone(step.Args)
		for i := range args {
			if step.Holds(i) {
				args[i] = g.share(args[i], soFar)
			}
			if args[i] == nil || readsSoFar(args[i]) {
				return nil
			}
		}
		return step.With(args...)
	case step.Op == g.join && (g.join != term.Native || step.IsNative("Naturals", "+")):
		args, i := slices.Clone(step.Args), slices.IndexFunc(step.Args, readsSoFar)
		if i < 0 {
			return nil
		}
		if args[i] = g.share(args[i], soFar); args[i] == nil || slices.ContainsFunc(args, readsSoFar) {
			return nil
		}
		if len(args) == 2 && args[i].Value == g.unit {
			return args[1-i]
		}
		return step.With(args...)
	}
	return nil
}

// gathered returns what comes of base once a step has joined the share of each member to the slot soFar. It returns nil
// if the step is of no monoid, or if forMember does.
func (c *compiler) gathered(step *term.Term, soFar int, base, members *term.Term, forMember func(share, member *term.Term) *term.Term) *term.Term {
	for _, g := range monoids {
		if share := g.share(step, soFar); share != nil {
			return g.total(base, c.binder(g.loop, members, func(member *term.Term) *term.Term { return forMember(share, member) }))
		}
	}
	return nil
}

// total joins base and the shares that a loop gives. It returns nil if there is no loop.
func (g monoid) total(base, loop *term.Term) *term.Term {
	switch {
	case loop == nil:
		return nil
	case g.join == term.Native:
		share := (&term.Term{Op: term.Lambda, At: loop.At, Binds: loop.Binds}).With(loop.Args[1])
		return arithmeticTerm("+", base, call(builtIn("FiniteSetsExt", "MapThenSumSet"), share, loop.Args[0]))
	case g.join == term.Union:
		loop = term.New(term.BigUnion, loop.At, loop)
	}
	return term.New(g.join, base.At, loop, base)
}
