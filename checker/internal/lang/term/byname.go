package term

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A Proc has its arguments by value, which will not do for one that it primes, gives a value or takes as an action.
// Such an argument is written out in a Proc of its own, which the calls from within use as long as they pass it on.

// wantedByName returns the keys of the arguments of a call that the Proc cannot take by value.
func (l *Lowerer) wantedByName(call *Term) (keys []value.Hash) {
	acts := actsOnParameter(call.Proc)
	for i, arg := range call.Args {
		primed := l.primedSlots.Has(call.Proc.Params[i]) && len(arg.Reads) > 0
		if op := arg.Bare().Op; primed || acts && (op == Var || op == NextVar) || len(arg.Assigns) > 0 {
			keys = append(keys, arg.Key)
		}
	}
	return keys
}

// actsOnParameter reports whether a parameter stands where the variable of an assignment could.
func actsOnParameter(p *Proc) bool {
	seen := map[*Term]bool{}
	var acts func(*Term) bool
	acts = func(t *Term) bool {
		if t == nil || seen[t] {
			return false
		}
		seen[t] = true
		if t.Op == Invoke {
			return acts(t.Proc.Body)
		}
		if t.Op == Equal || t.Op == In || t.Op == SubsetEq {
			return t.Args[0].Bare().Op == Param
		}
		for i, part := range t.Args {
			if t.Holds(i) && acts(part) {
				return true
			}
		}
		return false
	}
	return acts(p.Body)
}

func (l *Lowerer) isByName(arg *Term) bool { return slices.Contains(l.byName, arg.Key) }
