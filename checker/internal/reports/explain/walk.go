package explain

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// An origin is a state from which steps are taken.
type origin struct {
	state  eval.State // nil before the initial state
	level  int
	hidden []string // the steps that led to it from the last event
}

// A way is a path through an action, as far as it has been walked. Its slices are never changed in place.
type way struct {
	origin
	tally
	facts []fact
	next  eval.State
	given []*located // by variable, what gave it its next value
	calls []located  // of actions

	// These end a way before the action's end.
	stopped  bool     // it has missed too much to go on
	argument *located // a Logged that does not match
	distance int      // how far the argument, or the member that was wanted for one, is from the event's

	differences []difference
}

// A walker goes through every way of an action, as the evaluator does, but on past false guards.
type walker struct {
	*explainer
	event    *trace.Step // may be nil
	patience int         // a way is stopped when it has missed more conditions than this
	arrive   func(way)
}

func (w *walker) start(action *term.Term, from origin) {
	n := len(w.model.Variables)
	first := way{origin: from, next: make(eval.State, n), given: make([]*located, n)}
	w.walk(action, scope{state: from.state, level: from.level}, first, w.arrive)
}

// walk calls rest with each way that at can go on through t.
func (w *walker) walk(whole *term.Term, outside scope, at way, rest func(way)) {
	w.spend()
	outside.next = at.next
	unassigned := slices.ContainsFunc(whole.Primed, func(variable int) bool { return at.next[variable] == nil })
	if !unassigned && whole.Flags&term.OfEvent == 0 {
		w.pass(w.assess(whole, outside, true), at, rest)
		return
	}
	t, in := whole, outside
	for ; t.Op == term.Call || t.Op == term.Argument; t = t.Args[0] {
		if t.Op == term.Call && !t.Shifted {
			at.calls = append(slices.Clip(at.calls), located{t, in})
			in = in.with(link{call: t})
		}
	}
	switch t.Op {
	case term.And:
		w.each(len(t.Args), func(i int) located { return located{t.Args[i], in} }, at, rest)
	case term.Or:
		for _, part := range t.Args {
			w.walk(part, in, at, rest)
		}
	case term.Implies:
		if holds, _ := w.truth(t.Args[0], in); holds {
			w.walk(t.Args[1], in.given(t.Args[0], true), at, rest)
		} else {
			rest(at)
		}
	case term.If, term.Case:
		w.branch(t, in, at, rest)
	case term.Exists:
		w.exists(t, in, at, rest)
	case term.ForAll:
		w.forAll(t, in, at, rest)
	case term.Invoke:
		if inner, ok := w.invoke(t, in); ok {
			w.walk(t.Proc.Body, inner, at, rest)
		}
	case term.Equal, term.In, term.SubsetEq:
		w.assign(t, in, at, rest)
	case term.Keep:
		for _, variable := range t.Reads {
			if at.next[variable] == nil {
				at = at.giving(variable, in.state[variable], located{t, in})
			}
		}
		if in.next = at.next; w.assess(t, in, true).missed > 0 {
			w.pass(w.assess(t, in, true), at, rest)
		} else {
			rest(at)
		}
	case term.Compose:
		w.compose(t, in, at, rest)
	case term.Logged:
		w.logged(t, in, at, rest)
	default:
		w.pass(w.assess(t, in, true), at, rest)
	}
}

// pass takes a way past a guard.
func (w *walker) pass(guard assessment, at way, rest func(way)) {
	at.tally = at.then(guard.tally)
	at.facts = append(slices.Clip(at.facts), guard.facts...)
	if at.stopped = at.missed > w.patience; at.stopped {
		w.arrive(at)
	} else {
		rest(at)
	}
}

// each walks a conjunction of n parts.
func (w *walker) each(n int, part func(int) located, at way, rest func(way)) {
	var from func(int, way)
	from = func(i int, at way) {
		if i == n {
			rest(at)
			return
		}
		next := part(i)
		w.walk(next.Term, next.scope, at, func(at way) { from(i+1, at) })
	}
	from(0, at)
}

func (w *walker) branch(t *term.Term, in scope, at way, rest func(way)) {
	switch arm, inArm := w.arm(t, in); {
	case arm == nil:
		w.pass(undecided, at, rest)
	case arm.Op == term.Const && arm.Value == value.False:
		// This is also what stands for an arm that does not lead to the event's action.
		for i := 0; i < len(t.Args); i++ {
			if other := t.Args[i]; t.Holds(i) && other.Op != term.Const {
				blame := w.assessArm(arm, inArm, true)
				if i%2 == 1 {
					if own := w.assess(t.Args[i-1], in, true); own.missed > 0 {
						blame = own
					}
				}
				w.pass(blame, at, func(at way) { w.walk(other, in, at, rest) })
			}
		}
	default:
		w.walk(arm, inArm, at, rest)
	}
}

func (w *walker) exists(t *term.Term, in scope, at way, rest func(way)) {
	set := w.set(t.Args[0], in)
	if set == nil {
		return
	}
	matching, wanted := w.matching(t, set)
	for _, member := range matching {
		w.pass(satisfied, at, func(at way) { w.walk(t.Args[1], in.choose(t, member), at, rest) })
	}
	if wanted != nil && len(matching) == 0 {
		w.absent(fact{located: located{t, in}, wanted: wanted}, set, at)
	}
	if wanted != nil && !isSmall(set) {
		return
	}
	// Another call of the action in the body may take its arguments from elsewhere.
	members := w.likeliest(set)
	for _, member := range members {
		if !slices.ContainsFunc(matching, func(m value.Value) bool { return m.Hash() == member.Hash() }) {
			further := at
			if w.clues.names[member.Hash()] && wanted == nil {
				further.held++
			}
			w.walk(t.Args[1], in.choose(t, member), further, rest)
		}
	}
	if len(members) == 0 && wanted == nil && value.Listable(set) {
		w.absent(fact{located: located{t, in}, empty: t.Args[0]}, set, at)
	}
}

// absent ends a way at a \E whose set lacks the member that is needed.
func (w *walker) absent(f fact, set value.Value, at way) {
	found := missing(f)
	if f.wanted != nil && w.patience > 0 {
		_, at.distance = nearestMember(set, f.wanted)
		values, _ := f.wanted.Candidates(nil)
		for _, v := range values {
			if why, ok := w.assessMember(v, f.Args[0], f.scope); ok {
				found, at.distance = why, 0
			}
		}
	}
	at.tally, at.facts, at.stopped = at.then(found.tally), slices.Concat(at.facts, found.facts), true
	at.distance++
	w.arrive(at)
}

func (w *walker) forAll(t *term.Term, in scope, at way, rest func(way)) {
	if set := w.set(t.Args[0], in); set != nil && value.Listable(set) && value.Cardinality(set) <= manyMembers {
		members := w.inOrder(set)
		w.each(len(members), func(i int) located { return located{t.Args[1], in.choose(t, members[i])} }, at, rest)
	}
}

// assign walks `x' = e`, `x' \in S` or `x' \subseteq S`, which is a guard if x' has a value by now.
func (w *walker) assign(t *term.Term, in scope, at way, rest func(way)) {
	target := t.Args[0].Bare()
	if target.Op != term.NextVar || at.next[target.Index] != nil {
		w.pass(w.assess(t, in, true), at, rest)
		return
	}
	v := w.value(t.Args[1], in)
	if v == nil || t.Op != term.Equal && v.Kind() != value.SetKind {
		w.pass(undecided, at, rest)
		return
	}
	choices := []value.Value{v}
	if t.Op != term.Equal {
		if t.Op == term.SubsetEq {
			v = value.PowerSet(v)
		}
		if choices = w.choices(t, v, target.Index); len(choices) == 0 && value.Listable(v) {
			w.absent(fact{located: located{t, in}, empty: t.Args[1]}, v, at)
		}
	}
	for _, choice := range choices {
		rest(at.giving(target.Index, choice, located{t, in}))
	}
}

func (at way) giving(variable int, v value.Value, by located) way {
	at.next, at.given = slices.Clone(at.next), slices.Clone(at.given)
	at.next[variable], at.given[variable] = v, &by
	return at
}

func (w *walker) compose(t *term.Term, in scope, at way, rest func(way)) {
	first := at
	first.next = make(eval.State, len(at.next))
	w.walk(t.Args[0], in, first, func(between way) {
		if !slices.Contains(between.next, nil) {
			second := in
			second.state, between.next = between.next, at.next
			w.walk(t.Args[1], second, between, rest)
		}
	})
}

func (w *walker) logged(t *term.Term, in scope, at way, rest func(way)) {
	if w.event == nil || w.event.Args == nil || w.event.Args[t.Index] == nil {
		rest(at)
		return
	}
	switch v, logged := w.value(t.Args[0], in), w.event.Args[t.Index]; {
	case v == nil:
		rest(at)
	case logged.Match(v):
		w.pass(satisfied, at, rest)
	default:
		at.argument, at.distance, at.stopped = &located{t, in}, 1+distance(logged, v), true
		w.arrive(at)
	}
}
