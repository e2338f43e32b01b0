package term

import "github.com/tracecheck/tracecheck/checker/internal/lang/value"

// Prime returns t with each variable read in the next state. An initial predicate is primed to
// make it an action, so that one implementation serves both.
func (l *Lowerer) Prime(t *Term) *Term {
	if t.IsAction() {
		return fail(t.At, "an action cannot be primed")
	}
	for _, slot := range t.Free {
		if finished, isFrame := l.finished[slot]; isFrame && !finished {
			return fail(t.At, "not supported: a recursive operator primes a call of itself")
		}
	}
	l.primedSlots = l.primedSlots.Union(t.Free)
	return l.prime(t)
}

func (l *Lowerer) prime(t *Term) *Term {
	if len(t.Reads) == 0 && (t.Flags&Changing == 0 || t.IsNative("TLCExt", "TLCCache")) {
		return t
	}
	if t.Op == Enabled {
		return New(Shift, t.At, t)
	}
	if primed := l.primed[t]; primed != nil {
		return primed
	}
	primed := new(Term)
	*primed = *t
	if t.Op == Invoke {
		primed = invokeCopy(t, l.primedProcs, l.prime)
	}
	primed.Args = make([]*Term, len(t.Args))
	for i, part := range t.Args {
		primed.Args[i] = l.prime(part)
	}
	primed.Actuals, primed.Shifted = nil, t.Op == Native || t.Op == Call
	if t.Op == Var {
		primed.Op = NextVar
	}
	// The summary is turned and not made anew, since the body of a Proc may be on its way.
	primed.Reads, primed.Primed, primed.Key = nil, t.Reads, t.Key.Mix(value.True.Hash())
	primed.Assigns = primed.assigns()
	l.primed[t] = primed
	return primed
}
