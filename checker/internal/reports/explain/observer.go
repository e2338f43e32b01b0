package explain

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/lang/walk"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// An origin is a state from which steps are taken.
type origin struct {
	state   eval.State // nil before the initial state
	level   int
	hidden  []string // the steps that led to it from the last event
	moments []moment // the states after those steps, the latest first
}

// A way is a path through an action, as far as it has been walked. Its slices are never changed in place.
type way struct {
	origin
	tally
	facts []fact
	next  eval.State // set when it arrives
	given []*located // by variable, what gave it its next value
	calls []located  // of actions

	// These end a way before the action's end.
	stopped  bool     // it has missed too much to go on
	argument *located // a Logged that does not match
	distance int      // how far the argument, or the member that was wanted for one, is from the event's

	differences []difference
	elsewhere   int // above 0 if the process is at another label; see noteLabel
}

// An observer steers the walk of an action on past false guards, and notes what held.
type observer struct {
	*explainer
	event    *trace.Step // may be nil
	patience int         // a way is stopped when it has missed more conditions than this
	arrive   func(way)
}

func (w *observer) start(action *term.Term, from origin) {
	n := len(w.model.Variables)
	in := scope{State: from.state, Next: make(eval.State, n), Level: from.level}
	w.walk(in.Locate(action), way{origin: from, given: make([]*located, n)}, w.end)
}

func (w *observer) walk(t located, at way, rest walk.Rest[way]) {
	(&walk.Walker[way]{Observer: w, Evaluator: w.evaluator}).Walk(t, at, rest)
}

func (w *observer) end(next eval.State, at way) {
	at.next = next
	w.arrive(at)
}

// Enter notes the calls on a way, and what gives each variable its value.
func (w *observer) Enter(t located, at way) way {
	w.spend()
	var given term.Set
	if variable, ok := t.Target(); ok {
		given = term.Set{variable}
	} else if t.Op == term.Keep {
		given = t.Reads
	} else if t.Op == term.Call {
		at.calls = append(slices.Clip(at.calls), t)
	}
	if len(given) > 0 {
		at.given = slices.Clone(at.given)
	}
	for _, variable := range given {
		if t.IsOpen(variable) {
			at.given[variable] = &t
		}
	}
	return at
}

// Guard takes a way past a condition, true or false.
func (w *observer) Guard(t located, at way, rest walk.Rest[way]) {
	switch {
	case t.Op == term.Logged:
		w.logged(t, at, rest)
	case t.Value == value.False && t.Last != nil && t.Last.Premise != nil && slices.Contains(t.Last.Premise.Of.Args, t.Term):
		w.otherArms(t, at, rest)
	default:
		w.pass(w.assess(t.Term, t.Scope, true), t.Next, at, rest)
	}
}

func (w *observer) pass(guard assessment, next eval.State, at way, rest walk.Rest[way]) {
	at.tally = at.then(guard.tally)
	at.facts = append(slices.Clip(at.facts), guard.facts...)
	if at.stopped = at.missed > w.patience; at.stopped {
		rest = w.end
	}
	rest(next, at)
}

// otherArms leaves an arm that is just FALSE for the others, and blames the condition that led to it. FALSE also
// stands for an arm that does not lead to the event's action.
func (w *observer) otherArms(arm located, at way, rest walk.Rest[way]) {
	t := arm.Last.Premise.Locate(arm.Last.Premise.Of)
	if t.Op == term.Implies {
		w.pass(w.assess(arm.Term, arm.Scope, true), t.Next, at, rest)
		return
	}
	for i, other := range t.Args {
		if !t.Holds(i) || other.Op == term.Const {
			continue
		}
		blame := w.assessArm(arm, true)
		if i%2 == 1 {
			if own := w.assess(t.Args[i-1], t.Scope, true); own.missed > 0 {
				blame = own
			}
		}
		w.pass(blame, t.Next, at, func(_ eval.State, at way) { w.walk(t.Arg(i), at, rest) })
	}
}

func (w *observer) logged(t located, at way, rest walk.Rest[way]) {
	if w.event == nil || w.event.Args == nil || w.event.Args[t.Index] == nil {
		rest(t.Next, at)
		return
	}
	switch v, logged := w.Value(t.Arg(0)), w.event.Args[t.Index]; {
	case v == nil:
		rest(t.Next, at)
	case logged.Match(v):
		w.pass(satisfied, t.Next, at, rest)
	default:
		at.argument, at.distance, at.stopped = &t, 1+distance(logged, v), true
		w.end(t.Next, at)
	}
}

// Assign evaluates the right side of `x' = e`. A value that is built member by member costs budget by its size, as it
// shares no memory with the state.
func (w *observer) Assign(t located, at way) (value.Value, way) {
	v, right := w.Value(t.Arg(1)), t.Args[1].Bare()
	isLambda := func(part *term.Term) bool { return part.Op == term.Lambda }
	if right.Op == term.Function || right.Op == term.Filter || right.Op == term.Image || slices.ContainsFunc(right.Args, isLambda) {
		if members := keysOrMembers(v); members != nil && !isSmall(members) {
			w.left -= value.Cardinality(members) / 4
		}
	}
	return v, at
}

// Choose tries the members of a set that the event names, and then the likeliest others.
func (w *observer) Choose(t, from located, at way, try func(value.Value, way)) {
	set := w.set(from.Term, from.Scope)
	if set == nil {
		return
	}
	var members []value.Value
	if variable, ok := t.Target(); ok {
		members = w.choices(t.Term, set, variable)
		for _, member := range members {
			try(member, at)
		}
	} else if matching, wanted := w.matching(t.Term, set); wanted != nil {
		w.chooseLogged(fact{located: t, wanted: wanted}, set, matching, at, try)
		return
	} else {
		members = w.likeliest(set)
		for _, member := range members {
			further := at
			if w.clues.names[member.Hash()] {
				further.held++
			}
			try(member, further)
		}
	}
	if len(members) == 0 && value.Listable(set) {
		w.absent(fact{located: t, empty: from.Term}, set, at)
	}
}

// chooseLogged is Choose for a \E whose variable is an argument of the event.
func (w *observer) chooseLogged(f fact, set value.Value, matching []value.Value, at way, try func(value.Value, way)) {
	matched := at
	matched.tally = at.then(satisfied.tally)
	for _, member := range matching {
		try(member, matched)
	}
	if len(matching) == 0 {
		w.absent(f, set, at)
	}
	if !isSmall(set) {
		return
	}
	// Another call of the action in the body may take its arguments from elsewhere.
	for _, member := range w.likeliest(set) {
		if !slices.ContainsFunc(matching, func(m value.Value) bool { return m.Hash() == member.Hash() }) {
			try(member, at)
		}
	}
}

// absent ends a way at a \E whose set lacks the member that is needed.
func (w *observer) absent(f fact, set value.Value, at way) {
	found := missing(f)
	if f.wanted != nil && w.patience > 0 {
		_, at.distance = nearestMember(set, f.wanted)
		values, _ := f.wanted.Candidates(nil)
		for _, v := range values {
			if why, ok := w.assessMember(v, f.Args[0], f.Scope); ok {
				found, at.distance = why, 0
			}
		}
	}
	at.tally, at.facts, at.stopped = at.then(found.tally), slices.Concat(at.facts, found.facts), true
	at.distance++
	w.end(f.Next, at)
}
