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
	"unicode/utf8"

	"github.com/go-faster/jx"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

// MaxITF is the most bytes that an ITF file may have. It is one JSON value, and is read whole.
const MaxITF = 128 << 20

// itfDecoder reads the Informal Trace Format of Apalache and Quint. Each state is an event without an action. The
// first is also the header's init, so that its event is a step that changes nothing.
type itfDecoder struct {
	in     io.Reader
	follow bool
	out    *output

	text   []byte
	params []string
	states []numberedText
}

func (d *itfDecoder) idle() {}

func (d *itfDecoder) header() (h *Header, err error) {
	if d.follow {
		return nil, errors.New("--follow cannot read ITF, which is one JSON value")
	}
	if d.text, err = io.ReadAll(io.LimitReader(d.in, MaxITF+1)); err != nil {
		return nil, err
	}
	if len(d.text) > MaxITF {
		return nil, fmt.Errorf("the ITF file is larger than the limit of %d bytes", MaxITF)
	}
	if !json.Valid(d.text) || !utf8.Valid(d.text) {
		offset, fault := diagnose(d.text)
		return nil, d.place(1 + newlines(d.text[:offset])).wrap(fault)
	}
	h = &Header{Place: d.place(1), itf: true}
	if err := d.topLevel(h); err != nil {
		return nil, err
	}
	if len(d.states) == 0 {
		return nil, fmt.Errorf(`%w: an ITF trace is an object with an array of "states"`, errNoEvents)
	}
	first := d.states[0]
	h.Line = first.number
	return h, h.wrap(d.initial(h, first.text))
}

func (d *itfDecoder) topLevel(h *Header) error {
	top := jx.DecodeBytes(d.text)
	if top.Next() != jx.Object {
		return nil
	}
	return eachMember(top, func(key []byte) error {
		if string(key) == "states" && top.Next() == jx.Array {
			return d.findStates(top)
		}
		text, err := top.Raw()
		switch string(key) {
		case "#meta":
			var meta struct{ Source string }
			_ = json.Unmarshal(text, &meta) // writers put there what they like
			if name, ok := strings.CutSuffix(path.Base(strings.ReplaceAll(meta.Source, `\`, "/")), ".tla"); ok {
				h.Spec = name
			}
			h.Meta = bytes.Clone(text)
		case "params":
			if json.Unmarshal(text, &d.params) != nil {
				return fmt.Errorf(`"params" must be an array of names, not %q`, show(text))
			}
		case "vars": // each state names them again
		default:
			d.out.notes.ignore(string(key))
		}
		return err
	})
}

func (d *itfDecoder) findStates(top *jx.Decoder) error {
	if d.states != nil {
		return pattern.Twice("states")
	}
	line, counted := 1, 0
	return top.Arr(func(top *jx.Decoder) error {
		top.Next() // passes white space
		text, err := top.Raw()
		offset := cap(d.text) - cap(text)
		line, counted = line+newlines(d.text[counted:offset]), offset
		d.states = append(d.states, numberedText{line, text})
		return err
	})
}

// initial takes the header's init from the first state, and its constants from the parameters in that state.
func (d *itfDecoder) initial(h *Header, state []byte) error {
	if state[0] != '{' {
		return wrongType(stateKey, "an object", state)
	}
	all, err := bindings(&pattern.Parser{Exact: true}, stateKey, state, h.Place, isAnnotation)
	for _, b := range all {
		if slices.Contains(d.params, b.Name) {
			h.Constants = append(h.Constants, b)
		} else {
			h.Init = append(h.Init, b)
		}
	}
	if err != nil {
		return err
	}
	return checkWhole(h.Constants)
}

// isAnnotation tells the keys of a state that the writer adds for itself.
func isAnnotation(name string) bool { return name == "#meta" || strings.HasPrefix(name, "mbt::") }

func (d *itfDecoder) events(v *Vocabulary) error {
	steps := newStepDecoder(v)
	steps.patterns.Exact = true
	skip := func(name string) bool {
		if name != "#meta" && isAnnotation(name) {
			d.out.notes.ignore(name)
		}
		return isAnnotation(name) || slices.Contains(d.params, name)
	}
	for _, state := range d.states {
		parts, err := steps.variables(stateKey, state.text, skip)
		if err == nil && len(parts) == 0 {
			err = errors.New("the state gives no variable")
		}
		if err != nil || d.out.ctxErr != nil {
			return d.place(state.number).wrap(err)
		}
		var compact bytes.Buffer
		_ = json.Compact(&compact, state.text) // the whole file is valid
		step := &Step{File: d.out.notes.File, Action: -1, State: parts, Whole: parts, text: compact.String()}
		d.out.size += len(state.text)
		d.out.emit(Event{Step: step, Line: state.number, Seq: -1})
	}
	return nil
}

func (d *itfDecoder) place(line int) Place { return Place{d.out.notes.File, line} }

func newlines(text []byte) int { return bytes.Count(text, []byte("\n")) }
