package eval

import (
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

type membership func(m *Machine, member value.Value) bool

// membership compiles the test that a value is in set, for the term t. Where it can, it asks the
// parts of the set and does not build it; otherwise it asks in.
func (c *compiler) membership(t, set *term.Term, at place, in func(set, member value.Value) bool) membership {
	if bare := set.Bare(); c.has(Direct) && !bare.IsConstant() && bare.Flags&term.Impure == 0 {
		if contains := c.membershipByOp(t, bare, at); contains != nil {
			return contains
		}
	}
	code := c.value(set, at)
	if bare := set.Bare(); bare.Op == term.Filter && bare.Flags&term.Impure == 0 {
		return c.filterMembership(t, bare, at, code, in)
	}
	return func(m *Machine, member value.Value) bool {
		s := code(m)
		m.at = t
		return in(s, member)
	}
}

// filterMembership asks the whole set if it has a value. Otherwise it tests the one member, as TLC always does: the
// condition may make no sense for others.
func (c *compiler) filterMembership(t, filter *term.Term, at place, whole expr, in func(set, member value.Value) bool) membership {
	alone := c.membershipByOp(t, filter, at)
	var failed atomic.Bool
	return func(m *Machine, member value.Value) bool {
		var s value.Value
		if failed.Load() || !m.speculate(func() { s = whole(m) }) {
			failed.Store(true)
			return alone(m, member)
		}
		m.at = t
		return in(s, member)
	}
}

func (c *compiler) membershipByOp(t, set *term.Term, at place) membership {
	switch set.Op {
	case term.Filter:
		// A member of another kind is no error here, since the filter may leave nothing to compare it with.
		base, slot, keep := c.membership(t, set.Args[0], at, value.Has), set.Binds[0], c.test(set.Args[1], inBody(set))
		return func(m *Machine, member value.Value) bool {
			if !base(m, member) {
				return false
			}
			m.bind(slot, member)
			return keep(m)
		}
	case term.Domain:
		if set.Args[0].Bare().Op == term.Function {
			return nil
		}
		function := c.value(set.Args[0], at)
		return func(m *Machine, member value.Value) bool {
			f := function(m)
			m.at = set
			return value.HasKey(f, member)
		}
	}
	return nil
}
