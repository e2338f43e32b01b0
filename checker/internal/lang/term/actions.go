package term

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Holds reports whether part i of t is in a place where it must hold for t to hold that way. The
// actions of Next are the calls of actions that are reached through such places alone.
func (t *Term) Holds(i int) bool {
	switch t.Op {
	case Call, Argument, And, Or:
		return true
	case If, Implies, ForAll, Exists:
		return i > 0
	case Case:
		return i%2 == 1 || i == len(t.Args)-1
	}
	return false
}

// Actions returns one call of each action of next, by its definition.
func Actions(next *Term) []*Term {
	var actions []*Term
	seen := map[*Term]bool{}
	var find func(*Term)
	find = func(t *Term) {
		if seen[t] || !t.IsAction() || t.Shifted {
			return
		}
		seen[t] = true
		if t.Op == Call && !slices.ContainsFunc(actions, t.callsSame) {
			actions = append(actions, t)
		}
		if t.Op == Invoke {
			find(t.Proc.Body)
		}
		for i, part := range t.Args {
			if t.Holds(i) {
				find(part)
			}
		}
	}
	find(next)
	return actions
}

func (t *Term) callsSame(other *Term) bool {
	return t.Op == Call && t.Name == other.Name && other.Written.Is(t.Written.Symbol, t.Written.Via)
}

// Via returns the steps of next that hold by way of a call of the same action as call, with
// arguments that match the event's. So many of its choices must match the event's further arguments.
func Via(next, call *Term, choices int) *Term {
	r := &router{call: call, choices: choices, routed: map[*Term]*Term{}, procs: map[*Proc]*Proc{}}
	return r.orFalse(next)
}

type router struct {
	call    *Term
	choices int
	routed  map[*Term]*Term // nil where no way leads to the action
	procs   map[*Proc]*Proc
}

func (r *router) orFalse(t *Term) *Term {
	return orFalse(r.route(t), t)
}

func (r *router) route(t *Term) *Term {
	routed, known := r.routed[t]
	if !known && t.IsAction() && !t.Shifted {
		routed = r.routeByOp(t)
		r.routed[t] = routed
	}
	return routed
}

func (r *router) routeByOp(t *Term) *Term {
	if t.Op == Invoke {
		return r.routeInvoke(t)
	}
	var ways []*Term
	if t.callsSame(r.call) {
		ways = append(ways, matching(choosing(t, r.choices)))
	}
	for i, part := range t.Args {
		if !t.Holds(i) || r.route(part) == nil {
			continue
		}
		args := slices.Clone(t.Args)
		args[i] = r.route(part)
		switch t.Op {
		case Or:
			ways = append(ways, args[i])
		case Implies:
			ways = append(ways, New(If, t.At, args[0], args[1], Constant(t.At, value.False)))
		case ForAll:
			some := *t
			some.Op = Exists
			ways = append(ways, New(And, t.At, t, some.With(args...)))
		case If, Case:
			for j, arm := range t.Args {
				if t.Holds(j) {
					args[j] = r.orFalse(arm)
				}
			}
			return t.With(args...)
		default:
			ways = append(ways, t.With(args...))
		}
	}
	switch len(ways) {
	case 0:
		return nil
	case 1:
		return ways[0]
	}
	return New(Or, t.At, ways...)
}

func (r *router) routeInvoke(t *Term) *Term {
	if !slices.ContainsFunc(Actions(t), r.call.callsSame) {
		return nil
	}
	routed := invokeCopy(t, r.procs, r.orFalse)
	routed.Flags |= OfEvent
	return routed
}

// invokeCopy returns a call like t of a copy of its Proc, whose body is rewritten.
func invokeCopy(t *Term, copies map[*Proc]*Proc, rewrite func(*Term) *Term) *Term {
	if copies[t.Proc] == nil {
		proc := *t.Proc
		copies[t.Proc] = &proc
		proc.Body = rewrite(proc.Body)
	}
	call := *t
	call.Proc = copies[t.Proc]
	return &call
}

// matching adds to a call the tests of its arguments. They come first, where they prune most. But
// an argument is passed by name and may make sense only once the action's guards have held, or
// have given the next state its values; so it is tested again at the end.
func matching(call *Term) *Term {
	var before, after []*Term
	for i, actual := range call.Actuals {
		test := Term{Op: Logged, At: actual.At, Index: i, Args: []*Term{actual}}
		op := actual.Bare().Op
		safe := op == Slot || op == Const || op == Var
		if !safe {
			after = append(after, test.With(actual))
		}
		if !actual.IsAction() && actual.Flags&(Impure|Recursive) == 0 {
			test.Tolerant = !safe
			before = append(before, test.With(actual))
		}
	}
	return New(And, call.At, slices.Concat(before, []*Term{call}, after)...)
}

// LoggedArgument returns the argument of the event that the slot of a \E must match on every way through its body.
func (t *Term) LoggedArgument() (index int, ok bool) {
	index = loggedAs(t.Args[1], t.Binds[0])
	return index, index >= 0
}

func loggedAs(t *Term, slot int) (index int) {
	if t, index = t.Bare(), -1; t.Flags&OfEvent == 0 {
		return -1
	}
	switch t.Op {
	case Logged:
		if actual := t.Args[0].Bare(); actual.Op == Slot && actual.Index == slot {
			return t.Index
		}
	case Exists:
		return loggedAs(t.Args[1], slot)
	case And:
		for i := 0; index < 0 && i < len(t.Args); i++ {
			index = loggedAs(t.Args[i], slot)
		}
	case Or, If, Case:
		for i, way := range t.Args {
			if !t.Holds(i) || way.Bare().Value == value.False {
				continue
			}
			said := loggedAs(way, slot)
			if said < 0 || index >= 0 && index != said {
				return -1
			}
			index = said
		}
	}
	return index
}
