package trace

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
)

// itfDecoder reads the Informal Trace Format of Apalache and Quint. Each state is an event. The
// first is also the header's init, so that its event is a step that changes nothing.
type itfDecoder struct {
	in     io.Reader
	follow bool
	out    *output
	file   record.ITF
}

func (d *itfDecoder) idle() {}

func (d *itfDecoder) header() (h *Header, err error) {
	if d.follow {
		return nil, errors.New("--follow cannot read ITF, which is one JSON value")
	}
	var line int
	if d.file, line, err = record.ReadITF(d.in, &d.out.notes); err != nil {
		return nil, d.out.place(line).wrap(err)
	}
	if len(d.file.States) == 0 {
		return nil, fmt.Errorf(`%w: an ITF trace is an object with an array of "states"`, errNoEvents)
	}
	h = &Header{Place: d.out.place(d.file.States[0].Line), Meta: d.file.Meta}
	var meta struct{ Source string }
	_ = json.Unmarshal(h.Meta, &meta) // writers put there what they like
	if name, ok := strings.CutSuffix(path.Base(strings.ReplaceAll(meta.Source, `\`, "/")), ".tla"); ok {
		h.Spec = name
	}
	return h, h.wrap(d.initial(h, d.file.States[0].Text))
}

// initial takes the header's constants from the parameters in the first state.
func (d *itfDecoder) initial(h *Header, state []byte) (err error) {
	if state[0] != '{' {
		return wrongType(stateKey, "an object", state)
	}
	h.itf = &firstState{h.Place, state, d.file.Params}
	h.Constants, err = bindings(&pattern.Parser{Exact: true}, stateKey, state, h.Place, func(name string) bool {
		return !slices.Contains(d.file.Params, name)
	})
	return cmp.Or(err, checkWhole(constantsKey, h.Constants))
}

// A firstState waits for the spec, which decides how its values are read.
type firstState struct {
	Place
	text   []byte
	params []string
}

func (s *firstState) bindings(v *Vocabulary) ([]Binding, error) {
	all, err := bindings(itfParser(v), stateKey, s.text, s.Place, func(name string) bool { return isNoVariable(v, s.params, name) })
	return all, s.wrap(err)
}

func itfParser(v *Vocabulary) *pattern.Parser {
	return &pattern.Parser{Exact: true, IsModelValue: v.IsModelValue, VariantsAreFunctions: v.VariantsAreFunctions}
}

// actionTaken is where Quint's --mbt names the action that led to a state.
const actionTaken = "mbt::actionTaken"

// isNoVariable tells the parameters, and the keys of a state that the writer adds for itself. Apalache's start with __.
func isNoVariable(v *Vocabulary, params []string, name string) bool {
	return name == "#meta" || strings.HasPrefix(name, "mbt::") || slices.Contains(params, name) ||
		strings.HasPrefix(name, "__") && !slices.Contains(v.Variables, name)
}

func (d *itfDecoder) events(v *Vocabulary) error {
	steps := newStepDecoder(v)
	steps.patterns = *itfParser(v)
	steps.patterns.Halt = d.out.halt
	steps.skip = func(name string) bool {
		skip := isNoVariable(v, d.file.Params, name)
		if skip && name != "#meta" && name != actionTaken && !slices.Contains(d.file.Params, name) {
			d.out.notes.Ignore(name)
		}
		return skip
	}
	variables := d.variables(v)
	for i, state := range d.file.States {
		step, err := d.step(steps, state.Text, variables, i)
		if err != nil || d.out.ctxErr != nil {
			return d.out.place(state.Line).wrap(err)
		}
		if step == nil {
			d.out.notes.Skip(state.Line)
			continue
		}
		d.out.size += len(state.Text)
		d.out.emit(Event{Step: step, Line: state.Line, Seq: -1})
	}
	return nil
}

// variables lists those that each state must give: all that "vars" or any state names.
func (d *itfDecoder) variables(v *Vocabulary) (all []int) {
	add := func(name string) {
		if variable, err := v.variable(name, true); err == nil && !isNoVariable(v, d.file.Params, name) && !slices.Contains(all, variable) {
			all = append(all, variable)
		}
	}
	for _, name := range d.file.Vars {
		add(name)
	}
	for _, state := range d.file.States {
		members := jx.DecodeBytes(state.Text)
		_ = eachMember(members, func(name []byte) error { // a state that is no object is refused in its turn
			add(string(name))
			return members.Skip()
		})
	}
	return all
}

// step decodes the state with this index. It returns nil for the empty one with which Quint ends a failed step.
func (d *itfDecoder) step(steps *stepDecoder, text []byte, variables []int, index int) (*Step, error) {
	said, err := steps.variables(stateKey, text)
	switch {
	case err != nil:
		return nil, err
	case len(said.parts) == 0 && index > 0 && index == len(d.file.States)-1:
		return nil, nil
	case len(said.parts) == 0:
		return nil, errors.New("the state gives no variable")
	}
	var compact bytes.Buffer
	_ = json.Compact(&compact, text) // the whole file is valid
	step := &Step{File: d.out.notes.File, Action: -1, State: said.parts, Whole: said.parts, text: compact.String()}
	for _, variable := range variables {
		if step.Says(variable) == nil {
			return nil, fmt.Errorf("the state lacks %s; in ITF each state gives every variable", steps.vocabulary.Variables[variable])
		}
	}
	if index > 0 {
		step.Action = d.action(steps.vocabulary, text)
	}
	return step, nil
}

// action returns the action that a state names, or -1.
func (d *itfDecoder) action(v *Vocabulary, state []byte) int {
	var named struct {
		Action string `json:"mbt::actionTaken"`
	}
	if !bytes.Contains(state, []byte(actionTaken)) || json.Unmarshal(state, &named) != nil {
		return -1
	}
	modules := strings.Split(named.Action, "::")
	for from := range modules {
		if action := v.actionIndex(strings.Join(modules[from:], "_")); action >= 0 {
			return action
		}
	}
	d.out.notes.Ignore(actionTaken)
	return -1
}
