package term

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// An alternative is a disjunct in a guard.
type alternative struct {
	at    source.Span
	taken *Term // the guard holds by way of it
}

// guard follows a guard with a Mark for each of its alternatives. The guard itself stays whole, and a Mark neither
// fails nor forks, so counting changes no step.
func (k *marker) guard(t *Term, action string) *Term {
	if k.unguarded > 0 || t.Flags&Impure != 0 {
		return t
	}
	parts := []*Term{t}
	for _, a := range alternatives(t) {
		mark := Term{Op: Mark, At: a.at, Index: k.number(Branch{Action: action, At: a.at, Guard: true})}
		parts = append(parts, mark.With(a.taken))
	}
	if len(parts) == 1 {
		return t
	}
	return New(And, t.At, parts...)
}

// alternatives lists the disjuncts of t that stand where they must hold.
func alternatives(t *Term) (all []alternative) {
	for i, part := range t.Args {
		if !t.Holds(i) {
			continue
		}
		if t.Op == Or && part.Op != Or {
			all = append(all, alternative{part.At, part})
		}
		for _, inner := range alternatives(part) {
			all = append(all, alternative{inner.at, t.narrowed(i, inner.taken)})
		}
	}
	return all
}

// narrowed is true if t holds by way of its part i, and that as the stronger formula says.
func (t *Term) narrowed(i int, stronger *Term) *Term {
	args := slices.Clone(t.Args)
	args[i] = stronger
	switch t.Op {
	case Or, Call, Argument:
		return stronger
	case Implies:
		return New(And, t.At, args...)
	case ForAll:
		some := *t
		some.Op = Exists
		return New(And, t.At, t, some.With(args...))
	case If, Case:
		for arm := range args {
			if arm != i && t.Holds(arm) {
				args[arm] = Constant(t.At, value.False)
			}
		}
	}
	return t.With(args...)
}
