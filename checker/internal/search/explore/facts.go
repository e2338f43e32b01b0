package explore

import (
	"slices"
	"strconv"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/step"
)

// This file gives a spec the values that it may ask of the search, in TLC's shapes.

// actions names the steps of a model. Next is cut only if something asks.
type actions struct {
	initial *step.Action
	ofNext  func() []*step.Action
}

// fact answers what has one value for all workers.
func (s *search) fact(key string, _ int) value.Value {
	switch {
	case key == "spec":
		return s.specValue()
	case key == "action":
		return actionValue(nil)
	case key == "CounterExample":
		return s.counterExample()
	case s.Simulation == nil:
	case key == "config":
		return s.simulationConfig()
	case key == "stats":
		return s.simulationStats(nil, 0)
	case key == "diameter":
		return integer(0)
	}
	return nil
}

// fact answers what depends on the behaviour that the worker is on.
func (w *worker) fact(key string, level int) value.Value {
	switch {
	case key == "stats" && w.walk != nil:
		return w.simulationStats(w.walk, level)
	case key == "diameter" && w.walk != nil:
		return integer(w.walk.behaviours)
	case key != "Trace" && key != "action":
		return nil
	}
	n := &w.visiting
	for n != nil && n.level > level {
		n = n.parent
	}
	switch {
	case n == nil || n.state == nil:
		return nil
	case key == "Trace" && w.walk != nil:
		path, taken := withoutStuttering(n.path(), w.walk.taken)
		return traceValue(w.Variables, path, taken)
	case key == "Trace":
		return traceValue(w.Variables, n.path(), nil)
	case w.walk != nil:
		return actionValue(w.walk.taken[n.level-1])
	}
	return actionValue(w.behaviour(n.path(), nil).Action(n.level - 1))
}

// behaviour is for use on the worker's goroutine.
func (w *worker) behaviour(path []eval.State, taken []*step.Action) *Behaviour {
	if w.narrator == nil {
		w.narrator = w.newNarrator(&w.interrupted)
	}
	return &Behaviour{Path: path, taken: taken, narrator: w.narrator}
}

func integer[N int | int64](n N) value.Value { return value.NewInt(int64(n)) }

func text(s string) value.Value { return value.NewString(s) }

func record(fields ...Field) value.Value {
	keys, values := make([]value.Value, len(fields)), make([]value.Value, len(fields))
	for i, f := range fields {
		keys[i], values[i] = text(f.Name), f.Value
	}
	return value.NewFunction(keys, values)
}

// traceValue is TLCExt's Trace. In a simulation each state names the action that was taken to it.
func traceValue(variables []string, path []eval.State, taken []*step.Action) value.Value {
	shape, states := value.NewShape(variables), make([]value.Value, len(path))
	for i, state := range path {
		if states[i] = shape.New(slices.Clone(state)); taken != nil {
			states[i] = value.Put(states[i], text("_action"), actionValue(taken[i]))
		}
	}
	return value.NewTuple(states)
}

func located(name string, at source.Span) value.Value {
	l := step.Locate(at)
	return record(Field{"name", text(name)}, Field{"location", record(
		Field{"beginLine", integer(l.BeginLine)}, Field{"beginColumn", integer(l.BeginColumn)},
		Field{"endLine", integer(l.EndLine)}, Field{"endColumn", integer(l.EndColumn)}, Field{"module", text(l.Module)},
	)})
}

// actionValue takes nil for an action that is not known.
func actionValue(a *step.Action) value.Value {
	if a == nil {
		a = &step.Action{}
	}
	v := located(a.Name(), a.At)
	if len(a.Args) == 0 {
		return v
	}
	var context []Field
	var names []value.Value
	for i, name := range a.Parameters() {
		context, names = append(context, Field{name, a.Args[i]}), append(names, text(name))
	}
	return value.Put(value.Put(v, text("context"), record(context...)), text("parameters"), value.NewTuple(names))
}

func (s *search) specValue() value.Value {
	members := map[string][]value.Value{}
	describe := func(key string, terms ...*term.Term) {
		for _, t := range terms {
			members[key] = append(members[key], actionValue(step.Named(t)))
		}
	}
	part := func(key, name string, e *eval.Expression) {
		if e != nil {
			members[key] = append(members[key], located(name, step.Named(e.Term).At))
		}
	}
	if s.Next != nil {
		members["inits"] = []value.Value{s.coverage.ofAction(s.actions.initial)}
		for _, a := range s.actions.ofNext() {
			members["actions"] = append(members["actions"], s.coverage.ofAction(a))
		}
	}
	for i, variable := range s.Module.Variables {
		members["variables"] = append(members["variables"], s.coverage.ofVariable(i, located(variable.Name, variable.At)))
	}
	describe("temporals", s.Demands.Temporal...)
	for _, check := range slices.Concat(s.Invariants, s.Properties) {
		part("invariants", check.Name, check.State)
		part("impliedinits", check.Name, check.Initial)
		part("impliedactions", check.Name, check.Step)
		describe("impliedtemporals", check.Temporal...)
	}
	for _, check := range s.Bounds.Constraints {
		members["constraints"] = append(members["constraints"], located(check.Name, wholeDefinition(check.State)))
	}
	for _, check := range s.Bounds.ActionConstraints {
		members["actionconstraints"] = append(members["actionconstraints"], located(check.Name, wholeDefinition(check.Step)))
	}
	var fields []Field
	for _, key := range []string{
		"inits", "actions", "temporals", "invariants", "impliedinits", "impliedactions", "impliedtemporals", "variables",
		"constraints", "actionconstraints",
	} {
		fields = append(fields, Field{key, value.NewSet(members[key])})
	}
	return record(fields...)
}

// wholeDefinition is the place of the definition that e calls, from its name to the end of its body.
func wholeDefinition(e *eval.Expression) source.Span {
	at := step.Named(e.Term).At
	if call := e.Term; call.Op == term.Call && call.Defined.File == call.Args[0].At.File {
		at = call.Args[0].At
		at.Start = call.Defined.Start
	}
	return at
}

func (s *search) simulationConfig() value.Value {
	mode, traces := "simulate", int64(-1)
	if s.Simulation.Generate {
		mode = "generate"
	}
	if s.Simulation.Behaviours > 0 {
		traces = s.Simulation.Behaviours * int64(s.Workers)
	}
	return record(
		Field{"mode", text(mode)}, Field{"depth", integer(s.Simulation.Depth)}, Field{"traces", integer(traces)},
		Field{"deadlock", value.NewBool(!s.SkipDeadlock)}, Field{"worker", integer(s.Workers)}, Field{"sched", text("random")},
		Field{"seed", text(strconv.FormatInt(s.Host.Seed, 10))}, Field{"aril", text("0")}, Field{"install", text("")},
	)
}
