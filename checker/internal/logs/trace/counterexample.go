package trace

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
)

// A Counterexample is what TLC's -dumpTrace json writes: a graph of numbered states, whose edges name actions.
type Counterexample struct {
	States []DumpedState
	// Loop is the number, from 1, of the state to which the last leads back, or 0. Closing is the action that does.
	Loop    int
	Closing DumpedAction
}

// A DumpedState has the variables, or the fields of an ALIAS, each as the JSON of a pattern that says all of it.
type DumpedState struct {
	Fields map[string]any
	Action DumpedAction // that led here
}

// A DumpedAction is the label of an edge.
type DumpedAction struct {
	Name       string
	Parameters []string
	Context    map[string]any
}

// counterexampleStart fits today's files, and those of older TLCs, which have the graph alone.
var counterexampleStart = regexp.MustCompile(`^\s*\{\s*(?:"counterexample"\s*:\s*\{|"vars"\s*:\s*\[[^\]]*\]\s*,\s*"counterexample"|` +
	`"state"\s*:\s*\[\s*\[|"action"\s*:\s*\[\s*[\[\]])`)

// isCounterexample looks at the start of a file whose name ends in .json.
func isCounterexample(name string, in *bufio.Reader) bool {
	if !strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".gz"), ".json") {
		return false
	}
	start, _ := in.Peek(in.Size()) // an error comes again when the file is read
	return counterexampleStart.Match(start)
}

// ReadCounterexample reads a whole file.
func ReadCounterexample(name string, from io.Reader) (*Counterexample, error) {
	text, err := io.ReadAll(io.LimitReader(from, record.MaxITF+1))
	switch {
	case err != nil:
		return nil, Place{File: name}.wrap(err)
	case len(text) > record.MaxITF:
		return nil, Place{File: name}.wrap(fmt.Errorf("the counterexample is larger than the limit of %d bytes", record.MaxITF))
	case !json.Valid(text) || !utf8.Valid(text):
		offset, fault := record.Diagnose(text)
		return nil, Place{File: name, Line: 1 + bytes.Count(text[:offset], []byte("\n"))}.wrap(fault)
	}
	var file struct {
		dumpedGraph
		Counterexample *dumpedGraph
	}
	if decodeExactly(text, &file) != nil {
		return nil, Place{File: name}.wrap(errNoCounterexample)
	}
	c, err := cmp.Or(file.Counterexample, &file.dumpedGraph).behaviour()
	return c, Place{File: name}.wrap(err)
}

var errNoCounterexample = errors.New(`this is not what -dumpTrace json writes: "state" has pairs [number, state], ` +
	`and "action" has triples [pair, action, pair]`)

// decodeExactly keeps the digits of numbers.
func decodeExactly(text []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	return decoder.Decode(into)
}

type dumpedGraph struct{ State, Action []json.RawMessage }

func (g *dumpedGraph) behaviour() (*Counterexample, error) {
	c := &Counterexample{States: make([]DumpedState, len(g.State))}
	if len(g.State) == 0 {
		return nil, errNoCounterexample
	}
	for _, pair := range g.State {
		var number int
		var fields map[string]any
		if decodeExactly(pair, &[]any{&number, &fields}) != nil || fields == nil {
			return nil, errNoCounterexample
		}
		if number < 1 || number > len(c.States) || c.States[number-1].Fields != nil {
			return nil, fmt.Errorf("the states are not numbered from 1 to %d", len(c.States))
		}
		c.States[number-1].Fields = wholeMembers(fields)
	}
	for _, triple := range g.Action {
		var from, to int
		var action DumpedAction
		if decodeExactly(triple, &[]any{&[]any{&from, new(json.RawMessage)}, &action, &[]any{&to, new(json.RawMessage)}}) != nil {
			return nil, errNoCounterexample
		}
		switch wholeMembers(action.Context); {
		case from >= 1 && to == from+1 && to <= len(c.States):
			c.States[from].Action = action
		case from == len(c.States) && to >= 1 && to <= from:
			c.Loop, c.Closing = to, action
		default:
			return nil, fmt.Errorf("the step from state %d to state %d is no part of one behavior", from, to)
		}
	}
	return c, nil
}

func wholeMembers(object map[string]any) map[string]any {
	for key, member := range object {
		object[key] = whole(member)
	}
	return object
}

// whole turns the JSON that TLC writes of a value into a pattern. An object gives all keys of its function, each in
// TLA+ unless it is a string.
func whole(written any) any {
	switch v := written.(type) {
	case []any:
		for i := range v {
			v[i] = whole(v[i])
		}
	case map[string]any:
		var pairs [][2]any
		plain := true
		for _, key := range slices.Sorted(maps.Keys(wholeMembers(v))) {
			read := wholeKey(key)
			plain, pairs = plain && read == any(key) && !strings.HasPrefix(key, "#"), append(pairs, [2]any{read, v[key]})
		}
		if !plain {
			return map[string]any{"#map": pairs}
		}
		if len(v) > 0 {
			v["#len"] = len(v)
		}
	}
	return written
}

var compositeKey = regexp.MustCompile(`^(?:<<|[{\[(]|TRUE$|FALSE$|-?\d+\.\.)`)

// wholeKey leaves alone what a pattern's key can stand for: a string, a model value or an integer.
func wholeKey(key string) any {
	if compositeKey.MatchString(key) {
		if e, _, err := syntax.ParseExpression("key", key); err == nil {
			if v, err := PrintedValue(e); err == nil && value.Try(func() { value.Format(v) }) == nil {
				return exactly(v)
			}
		}
	}
	return key
}

func exactly(v value.Value) any {
	parts := []any{}
	switch v.Kind() {
	case value.BoolKind:
		return value.AsBool(v)
	case value.IntKind:
		return value.AsInt(v)
	case value.StringKind:
		return value.AsString(v)
	case value.ModelKind:
		return value.Format(v)
	case value.SetKind:
		for _, member := range value.Elements(v) {
			parts = append(parts, exactly(member))
		}
		return map[string]any{"#set": parts}
	case value.FunctionKind:
		value.EachPair(v, func(key, image value.Value) bool {
			parts = append(parts, []any{exactly(key), exactly(image)})
			return true
		})
	}
	return map[string]any{"#map": parts}
}

// Parts gives what the state says of variables. It passes to ignore the name of each other field.
func (s DumpedState) Parts(v *Vocabulary, ignore func(name string)) ([]Part, error) {
	steps := newStepDecoder(v)
	steps.skip = func(name string) bool {
		if slices.Contains(v.Variables, name) {
			return false
		}
		ignore(name)
		return true
	}
	said, err := steps.variables(stateKey, marshal(s.Fields))
	parts := said.parts
	if err == nil && len(parts) == 0 {
		err = errors.New("the state gives no variable of the spec; an ALIAS must keep them")
	}
	return parts, err
}

func marshal(decoded any) []byte {
	text, _ := json.Marshal(decoded) // it was JSON
	return text
}

// counterexampleDecoder reads a Counterexample as a trace. Its first state is the header's init, and each step an event.
// The file has no lines to speak of, so an event's line is the number of its state.
type counterexampleDecoder struct {
	in   io.Reader
	out  *output
	file *Counterexample
}

func (d *counterexampleDecoder) idle() {}

func (d *counterexampleDecoder) header() (_ *Header, err error) {
	if d.file, err = ReadCounterexample(d.out.notes.File, d.in); err != nil {
		return nil, err
	}
	h := &Header{Place: d.out.place(1), aliased: true}
	h.Init, err = bindings(&pattern.Parser{}, stateKey, marshal(d.file.States[0].Fields), h.Place, func(string) bool { return false })
	return h, h.wrap(err)
}

func (d *counterexampleDecoder) events(v *Vocabulary) error {
	states := d.file.States
	if d.file.Loop > 0 || len(states) == 1 {
		states = append(states, DumpedState{states[max(d.file.Loop, 1)-1].Fields, d.file.Closing})
	}
	for i := 1; i < len(states) && d.out.ctxErr == nil; i++ {
		parts, err := states[i].Parts(v, d.out.notes.Ignore)
		step := &Step{File: d.out.notes.File, State: parts, Whole: parts}
		if err == nil {
			err = states[i].describe(step, v)
		}
		if err != nil {
			return d.out.place(i + 1).wrap(err)
		}
		d.out.size += len(step.text)
		d.out.emit(Event{Step: step, Line: i + 1, Seq: -1})
	}
	return nil
}

// describe gives a step the state's action, if Next has one of that name, and the text of an event that says the same.
func (s DumpedState) describe(step *Step, v *Vocabulary) error {
	event := struct {
		Action string         `json:"action,omitempty"`
		Args   []any          `json:"args,omitempty"`
		State  map[string]any `json:"state"`
	}{State: s.Fields}
	if step.Action = v.actionIndex(s.Action.Name); step.Action >= 0 {
		event.Action = s.Action.Name
		for _, name := range s.Action.Parameters {
			event.Args = append(event.Args, s.Action.Context[name])
		}
	}
	if len(event.Args) > 0 && slices.Contains(v.Actions[step.Action].Arities, len(event.Args)) {
		args, err := (&pattern.Parser{IsModelValue: v.IsModelValue}).Read(jx.DecodeBytes(marshal(event.Args)))
		if err != nil {
			return err
		}
		step.Args = args.Elements
	}
	step.text = string(marshal(event))
	return nil
}
