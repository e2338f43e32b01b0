package eval

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A monoid is a way to gather results in which their order does not matter, so that a view can keep the total.
type monoid struct {
	join, loop term.Op     // of two results, and of those of all members; Native is for a sum
	unit       value.Value // changes no result
	decisive   value.Value // decides any result; nil if none does
}

var (
	addition = monoid{term.Native, term.Native, value.NewInt(0), nil}
	monoids  = []monoid{
		addition,
		{term.And, term.ForAll, value.True, value.False},
		{term.Or, term.Exists, value.False, value.True},
		{term.Union, term.Image, value.EmptySet, nil},
	}
)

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

// total joins base and the shares of all members. It returns nil if share does.
func (g monoid) total(c *compiler, base, members *term.Term, share func(member *term.Term) *term.Term) *term.Term {
	loop := c.binder(term.Image, members, share)
	if loop == nil {
		return nil
	}
	switch each := loop.Args[1]; g.loop {
	case term.Native:
		lambda := (&term.Term{Op: term.Lambda, At: each.At, Binds: loop.Binds}).With(each)
		return arithmeticTerm("+", base, call(builtIn("FiniteSetsExt", "MapThenSumSet"), lambda, members))
	case term.Image:
		return term.New(g.join, base.At, base, term.New(term.BigUnion, base.At, loop))
	default:
		return term.New(g.join, base.At, rebinding(g.loop, loop, members, each), base)
	}
}
