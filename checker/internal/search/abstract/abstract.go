// Package abstract proves that no behaviour matches some events, without listing the behaviours.
//
// It is an abstract interpreter. One abstract state stands for all the states that a behaviour may be in: it holds an
// exact value where they agree, and otherwise a range, bounds on a set, some entries of a function, or nothing
// (value.go). A step goes every way through the action that may be open (action.go), and joins the ends (join.go).
// What an event says, and the guards on a way, narrow the state again (compare.go, facts.go). If no way is left, then
// no behaviour matches the event. For example, from a state of which nothing is known, and with Flush hidden:
//
//	{"action":"Vote", "node":"a","local":{"term":2}}    term["a"] is 2
//	any number of Flush steps                           disk and net are anything; term["a"] is still 2
//	{"action":"Reply","node":"a","local":{"term":52}}   Reply keeps term, so no way is left
//
// What always holds: an abstract value stands for at least every value that a behaviour can have there. Whatever the
// interpreter does not know, or cannot evaluate, is anything. So it may fail to find a proof, but gives no false one.
package abstract

import (
	"slices"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/lang/walk"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// A Window is a stretch of a run.
type Window struct {
	From   []eval.State // every state that it may start in; nil for any state at all
	Events []*trace.Step

	Hidden    []int         // actions
	MaxHidden int           // hidden steps before each event, and as many of its via steps; or Unbounded
	Others    []*trace.Step // any number of steps like these may come before each event, among hidden ones

	// Checks must hold of the step of Events[Checked], and after it. Checking more would only be slower.
	Checks  []model.Check
	Checked int
}

// Unbounded is a MaxHidden.
const Unbounded = 1 << 30

// An Interpreter runs a model on abstract states, on one goroutine.
type Interpreter struct {
	// Fuel falls with the work done. Without fuel, nothing is refuted.
	Fuel int

	model   *model.Model
	halt    *atomic.Bool
	walker  walk.Walker[way]
	finders map[value.Hash]*[2]pattern.Finder // by the term of a set: for what it surely has, and what it may have

	maxListed int                // a larger set is not gone through member by member
	args      []*pattern.Pattern // of the step that is being taken
	calls     int                // of Procs, under way
}

// New returns an Interpreter without fuel, which gives up once halt is set.
func New(m *model.Model, halt *atomic.Bool) *Interpreter {
	in := &Interpreter{model: m, halt: halt, finders: map[value.Hash]*[2]pattern.Finder{}}
	in.walker = walk.Walker[way]{Observer: observer{in}, Evaluator: walk.NewEvaluator(m.Program.NewMachine(halt)), Order: m.Order}
	return in
}

func (in *Interpreter) spend() {
	if in.Fuel--; in.Fuel < 0 || in.halt.Load() {
		panic(outOfFuel{})
	}
}

type outOfFuel struct{}

// The more fuel there is for each event, the larger the sets that are gone through.
const minListed, fuelPerListed = 32, 512

// Refute returns an event of the window that no behaviour matches together with those before it, if it finds one.
func (in *Interpreter) Refute(w Window) (event int, refuted bool) {
	defer func() {
		switch caught := recover().(type) {
		case nil, outOfFuel, *value.Error:
		default:
			panic(caught)
		}
	}()
	in.maxListed = max(minListed, in.Fuel/len(w.Events)/fuelPerListed)
	var state eval.State
	for _, from := range w.From {
		state = joiner{}.states(state, from)
	}
	if w.From == nil {
		state = in.anyState()
	}
	unlogged, bound := slices.Clone(w.Others), w.MaxHidden
	for _, action := range w.Hidden {
		if w.MaxHidden > 0 {
			unlogged = append(unlogged, &trace.Step{Action: action})
		}
	}
	if len(w.Others) > 0 {
		bound = Unbounded
	}
	for i, event := range w.Events {
		var checks []model.Check
		if i == w.Checked {
			checks = w.Checks
		}
		if state = in.event(in.closure(state, unlogged, bound), event, w.MaxHidden, checks); state == nil {
			return i, true
		}
	}
	return 0, false
}

func (in *Interpreter) anyState() eval.State {
	return slices.Repeat([]value.Value{anything}, len(in.model.Variables))
}

// states joins two states, and returns a itself if b adds nothing. A nil state stands for none.
func (j joiner) states(a, b eval.State) eval.State {
	if a == nil {
		return b
	}
	joined := a
	for i := range b {
		v := anything
		if ifPossible(func() { v = j.join(a[i], b[i]) }); v != a[i] {
			if &joined[0] == &a[0] {
				joined = slices.Clone(a)
			}
			joined[i] = v
		}
	}
	return joined
}

// How many rounds of a closure are exact if their number is bounded, and if it is not; and how many there are at most.
const boundedRounds, unboundedRounds, maxRounds = 16, 2, 48

// closure returns the state after any number of steps, up to a bound.
func (in *Interpreter) closure(state eval.State, steps []*trace.Step, bound int) eval.State {
	for round := 0; round < bound && len(steps) > 0 && len(state) > 0; round++ {
		if round == maxRounds {
			return in.anyState()
		}
		j, next := joiner{widening: bound > boundedRounds && round >= unboundedRounds}, state
		for _, step := range steps {
			in.eachEnd(state, step, func(_, end eval.State) { next = j.states(next, end) })
		}
		if &next[0] == &state[0] {
			break
		}
		state = next
	}
	return state
}

// event returns the state after an event, or nil if it cannot follow.
func (in *Interpreter) event(state eval.State, event *trace.Step, maxVia int, checks []model.Check) (next eval.State) {
	if event.Before != nil {
		if state = in.fitting(state, event.Before); state == nil {
			return nil
		}
	}
	in.eachEnd(in.closure(state, event.Via, maxVia), event, func(start, end eval.State) {
		if end = in.fitting(end, event); end != nil && !in.breaks(checks, start, end) {
			next = joiner{}.states(next, end)
		}
	})
	return next
}

// eachEnd visits the end of each way that a step may take from a state, whatever it says of the next state.
func (in *Interpreter) eachEnd(state eval.State, step *trace.Step, visit func(start, end eval.State)) {
	for _, one := range step.Ways {
		in.eachEnd(state, one, visit)
	}
	if step.Ways != nil {
		return
	}
	if step.Action < 0 {
		visit(state, state)
	}
	if step.Unchanged {
		return
	}
	in.args = step.Args
	scope := walk.Scope{State: state, Next: make(eval.State, len(state))}
	in.walker.Walk(scope.Locate(in.model.Guided(model.RouteOf(step)).Term), way{}, func(next eval.State, w way) {
		end := slices.Clone(next)
		for i, v := range end {
			if v == nil {
				end[i] = anything
			} else if w.kept.Has(i) && !w.composed {
				end[i] = w.known.about(&state[i])
			}
		}
		visit(state, end)
	})
}

// fitting narrows a state to what a step says of it, and returns nil if it cannot be so.
func (in *Interpreter) fitting(state eval.State, step *trace.Step) eval.State {
	state = slices.Clone(state)
	for _, part := range step.Whole {
		v := &state[part.Variable]
		if ifPossible(func() { *v = matching(part.Pattern, *v) }); *v == nil {
			return nil
		}
	}
	var known *fact
	for _, derived := range step.Derived {
		definition, scope, possible := in.model.Definition(derived.Name), walk.Scope{State: state}, true
		if len(derived.Node) > 1 {
			continue // which reading counts depends on which has a value
		} else if len(derived.Node) == 1 {
			scope = scope.Bind(definition.Slot, derived.Node[0], nil)
		}
		ifPossible(func() {
			known, possible = in.narrow(scope.Locate(definition.Term), known, func(v value.Value) value.Value { return matching(derived.Pattern, v) })
		})
		if !possible {
			return nil
		}
	}
	for i := range state {
		state[i] = known.about(&state[i])
	}
	return state
}

func (in *Interpreter) breaks(checks []model.Check, start, end eval.State) bool {
	return slices.ContainsFunc(checks, func(check model.Check) bool {
		return check.Step != nil && in.truth(walk.Scope{State: start, Next: end}.Locate(check.Step.Term), nil) == no ||
			check.State != nil && in.truth(walk.Scope{State: end}.Locate(check.State.Term), nil) == no
	})
}

// ifPossible assigns a more exact result. If that fails the coarser one stays, which is just as true.
func ifPossible(refine func()) { _ = value.Try(refine) }
