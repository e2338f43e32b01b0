// Package walk goes through an action one construct at a time, and lets an Observer watch and steer.
//
// An action's meaning is written twice: compiled, in package eval, and here. The diagnosis and the read and write
// sets are the two observers. The walk goes from left to right, as TLC does. For example, in
//
//	\E m \in net : m.to = n /\ net' = net \ {m} /\ UNCHANGED log
//
// it asks the observer to Choose each m, shows it the Guard m.to = n, asks it to Assign net', and gives log' its old
// value. Each path through the disjunctions and choices is a way, and the observer carries its own notes along it.
package walk

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// maxConjuncts is the most members for which a \A is written out. It bounds the stack.
const maxConjuncts = 1 << 12

// Rest is what follows a part of an action. It is called for each way through that part, with the next state so far,
// which is never changed in place, and the observer's notes.
type Rest[N any] func(next eval.State, notes N)

// An Observer supplies the values on a way, and decides which ways go on. It may end the whole walk by a panic.
type Observer[N any] interface {
	// Enter is told of each term that may give a variable its value, and of the calls that lead to it.
	Enter(t Located, notes N) N
	// Value returns the value of a term that steers the walk, such as the condition of an IF. If it returns nil,
	// the construct that needed the value counts as a guard.
	Value(t Located) value.Value
	// Guard meets a condition. It calls rest with t.Next if the way is to go on.
	Guard(t Located, notes N, rest Rest[N])
	// Choose calls try with members of set, for `\E x \in set` or `x' \in set`.
	Choose(t, set Located, notes N, try func(value.Value, N))
	// Assign returns the value that `x' = e` gives to x'. If it returns nil, the equation counts as a guard.
	Assign(t Located, notes N) (value.Value, N)
}

// A Walker walks actions for one observer.
type Walker[N any] struct {
	Observer  Observer[N]
	Evaluator *Evaluator
	Order     *value.Order // of the conjuncts of a \A
}

// Walk calls rest for each way through t that the observer lets go on.
func (w *Walker[N]) Walk(t Located, notes N, rest Rest[N]) {
	if t.Flags&term.OfEvent == 0 && !slices.ContainsFunc(t.Primed, t.IsOpen) {
		w.Observer.Guard(t, notes, rest)
		return
	}
	for ; t.Op == term.Call || t.Op == term.Argument; t = t.Arg(0) {
		if t.Op == term.Call && !t.Shifted {
			notes = w.Observer.Enter(t, notes)
			t.Scope = t.with(Link{Call: t.Term})
		}
	}
	if notes = w.Observer.Enter(t, notes); !w.takeApart(t, notes, rest) {
		w.Observer.Guard(t, notes, rest)
	}
}

// takeApart walks the parts of t, or reports that t is only a guard.
func (w *Walker[N]) takeApart(t Located, notes N, rest Rest[N]) bool {
	switch t.Op {
	case term.And:
		w.inTurn(len(t.Args), t.Arg, t.Next, notes, rest)
	case term.Or:
		for i := range t.Args {
			w.Walk(t.Arg(i), notes, rest)
		}
	case term.Implies, term.If, term.Case:
		arm, ok := Arm(t, w.Observer.Value)
		if ok && arm.Term == nil {
			rest(t.Next, notes)
		} else if ok {
			w.Walk(arm, notes, rest)
		}
		return ok
	case term.Exists:
		w.Observer.Choose(t, t.Arg(0), notes, func(member value.Value, notes N) { w.Walk(t.Body(member), notes, rest) })
	case term.ForAll:
		set := w.Observer.Value(t.Arg(0))
		if set == nil || set.Kind() != value.SetKind || !value.Listable(set) || value.Cardinality(set) > maxConjuncts {
			return false
		}
		members := w.Order.Sorted(set)
		w.inTurn(len(members), func(i int) Located { return t.Body(members[i]) }, t.Next, notes, rest)
	case term.Invoke:
		body, ok := w.Evaluator.Invoke(t, w.Observer.Value)
		if ok {
			w.Walk(body, notes, rest)
		}
		return ok
	case term.Apply:
		function := t.Arg(0).Inside()
		if function.Op != term.Function {
			return false
		}
		key := w.Observer.Value(t.Arg(1))
		if key != nil {
			w.Walk(function.Body(key), notes, rest)
		}
		return key != nil
	case term.Equal, term.In, term.SubsetEq:
		return w.assign(t, notes, rest)
	case term.Keep:
		w.keep(t, notes, rest)
	case term.Compose:
		if t.Args[0].Op == term.Mapped {
			return false
		}
		w.compose(t, notes, rest)
	default:
		return false
	}
	return true
}

// inTurn walks a conjunction of count parts. Each part sees the values that those before it gave.
func (w *Walker[N]) inTurn(count int, part func(int) Located, next eval.State, notes N, rest Rest[N]) {
	var from func(i int, next eval.State, notes N)
	from = func(i int, next eval.State, notes N) {
		if i == count {
			rest(next, notes)
			return
		}
		t := part(i)
		t.Next = next
		w.Walk(t, notes, func(next eval.State, notes N) { from(i+1, next, notes) })
	}
	from(0, next, notes)
}

// assign walks `x' = e`, `x' \in S` or `x' \subseteq S`, unless x' has a value by now.
func (w *Walker[N]) assign(t Located, notes N, rest Rest[N]) bool {
	variable, ok := t.Target()
	if !ok {
		return false
	}
	give := func(v value.Value, notes N) {
		next := slices.Clone(t.Next)
		next[variable] = v
		rest(next, notes)
	}
	switch t.Op {
	case term.In:
		w.Observer.Choose(t, t.Arg(1), notes, give)
	case term.SubsetEq:
		w.Observer.Choose(t, t.Locate(w.Evaluator.subsets(t.Args[1])), notes, give)
	default:
		v, notes := w.Observer.Assign(t, notes)
		if v == nil {
			return false
		}
		give(v, notes)
	}
	return true
}

// keep walks UNCHANGED, which is also a guard if one of its variables has a value by now.
func (w *Walker[N]) keep(t Located, notes N, rest Rest[N]) {
	next, allOpen := slices.Clone(t.Next), true
	for _, variable := range t.Reads {
		if t.IsOpen(variable) {
			next[variable] = t.State[variable]
		} else {
			allOpen = false
		}
	}
	if t.Next = next; allOpen {
		rest(next, notes)
	} else {
		w.Observer.Guard(t, notes, rest)
	}
}

// compose walks `A \cdot B`: A leads to a state between, and B from there to the next state.
func (w *Walker[N]) compose(t Located, notes N, rest Rest[N]) {
	first := t.Arg(0)
	first.Next = make(eval.State, len(t.Next))
	w.Walk(first, notes, func(between eval.State, notes N) {
		second := t.Arg(1)
		second.State = slices.Clone(between)
		for i, v := range between {
			if v == nil {
				second.State[i] = t.State[i]
			}
		}
		w.Walk(second, notes, rest)
	})
}
