package tlcfiles

import (
	"fmt"
	"os"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/explore"
)

// ReplayFormats lists those that ReadTrace knows.
var ReplayFormats = []string{"json", "tla", "tlc"}

// ReadTrace is -loadTrace. Of each state it keeps the fields that are variables of the model.
func ReadTrace(format, path string, m *model.Model) (replay *explore.Replay, err error) {
	if format == "json" {
		return readJSON(path, m)
	}
	var graph value.Value
	if format == "tla" {
		if graph, err = readDefinition(path); err != nil {
			return nil, err
		}
	}
	if fault := value.Try(func() {
		if graph == nil {
			graph = m.Host.ReadBinary(path, true)
		}
		replay = replayOf(graph, m)
	}); fault != nil {
		return nil, fmt.Errorf("%s: %w", path, fault)
	}
	return replay, nil
}

func readJSON(path string, m *model.Model) (*explore.Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := record.Decode(path, file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	c, err := trace.ReadCounterexample(path, text)
	if err != nil {
		return nil, err
	}
	states := make([][]trace.Part, len(c.States))
	for i, state := range c.States {
		if states[i], err = state.Parts(m.Vocabulary, func(string) {}); err != nil {
			return nil, fmt.Errorf("%s: state %d: %w", path, i+1, err)
		}
	}
	return &explore.Replay{Length: len(states), Loop: c.Loop, Fits: func(level int, state eval.State) bool {
		return !slices.ContainsFunc(states[level-1], func(p trace.Part) bool { return !p.Pattern.Match(state[p.Variable]) })
	}}, nil
}

// readDefinition reads the value that a module of -dumpTrace tla defines.
func readDefinition(path string) (value.Value, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	module, err := syntax.ParseModule(path, data)
	if err != nil {
		return nil, err
	}
	for _, unit := range module.Units {
		if definition, ok := unit.(*syntax.Definition); ok && definition.Name.Text == "CounterExample" {
			return trace.PrintedValue(definition.Body)
		}
	}
	return nil, fmt.Errorf("%s does not define CounterExample, as a module of -dumpTrace tla does", path)
}

func replayOf(graph value.Value, m *model.Model) *explore.Replay {
	if inner, ok := value.Lookup(graph, value.NewString("counterexample")); ok {
		graph = inner
	}
	var states []eval.State // each has nil for a variable that the trace leaves out
	for i, fields := range value.Items(stdlib.ToTrace(graph)) {
		state := make(eval.State, len(m.Variables))
		for variable, name := range m.Variables {
			state[variable], _ = value.Lookup(fields, value.NewString(name))
		}
		if !slices.ContainsFunc(state, func(v value.Value) bool { return v != nil }) {
			value.Fail("state %d gives no variable of the spec; an ALIAS must keep them", i+1)
		}
		states = append(states, state)
	}
	replay := &explore.Replay{Length: len(states), Fits: func(level int, state eval.State) bool {
		return slices.EqualFunc(states[level-1], state, func(want, got value.Value) bool { return want == nil || value.Same(want, got) })
	}}
	for _, edge := range value.Elements(value.Apply(graph, value.NewString("action"))) {
		if from, to := value.AsInt(value.At(value.At(edge, 1), 1)), value.AsInt(value.At(value.At(edge, 3), 1)); to <= from {
			replay.Loop = int(to)
		}
	}
	return replay
}
