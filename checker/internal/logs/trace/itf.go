package trace

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/record"
)

// itfDecoder reads the Informal Trace Format of Apalache and Quint. Each state is an event without an action. The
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
	h = &Header{Place: d.out.place(d.file.States[0].Line), Meta: d.file.Meta, itf: true}
	var meta struct{ Source string }
	_ = json.Unmarshal(h.Meta, &meta) // writers put there what they like
	if name, ok := strings.CutSuffix(path.Base(strings.ReplaceAll(meta.Source, `\`, "/")), ".tla"); ok {
		h.Spec = name
	}
	return h, h.wrap(d.initial(h, d.file.States[0].Text))
}

// initial takes the header's init from the first state, and its constants from the parameters in that state.
func (d *itfDecoder) initial(h *Header, state []byte) error {
	if state[0] != '{' {
		return wrongType(stateKey, "an object", state)
	}
	all, err := bindings(&pattern.Parser{Exact: true}, stateKey, state, h.Place, isAnnotation)
	for _, b := range all {
		if slices.Contains(d.file.Params, b.Name) {
			h.Constants = append(h.Constants, b)
		} else {
			h.Init = append(h.Init, b)
		}
	}
	if err != nil {
		return err
	}
	return checkWhole(constantsKey, h.Constants)
}

// isAnnotation tells the keys of a state that the writer adds for itself.
func isAnnotation(name string) bool { return name == "#meta" || strings.HasPrefix(name, "mbt::") }

func (d *itfDecoder) events(v *Vocabulary) error {
	steps := newStepDecoder(v)
	steps.patterns.Exact = true
	steps.skip = func(name string) bool {
		if name != "#meta" && isAnnotation(name) {
			d.out.notes.Ignore(name)
		}
		return isAnnotation(name) || slices.Contains(d.file.Params, name)
	}
	for _, state := range d.file.States {
		said, err := steps.variables(stateKey, state.Text)
		parts := said.parts
		if err == nil && len(parts) == 0 {
			err = errors.New("the state gives no variable")
		}
		if err != nil || d.out.ctxErr != nil {
			return d.out.place(state.Line).wrap(err)
		}
		var compact bytes.Buffer
		_ = json.Compact(&compact, state.Text) // the whole file is valid
		step := &Step{File: d.out.notes.File, Action: -1, State: parts, Whole: parts, text: compact.String()}
		d.out.size += len(state.Text)
		d.out.emit(Event{Step: step, Line: state.Line, Seq: -1})
	}
	return nil
}
