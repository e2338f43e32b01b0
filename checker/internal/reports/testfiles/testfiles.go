// Package testfiles writes generated tests as traces, in the native format or in ITF.
package testfiles

import (
	"fmt"
	"regexp"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/generate"
)

// A Writer writes the tests of one model.
type Writer struct {
	model     *model.Model
	itf       bool
	constants object
}

// New makes a Writer. Its traces give the model's constants, so that a .cfg file for traces can judge them too.
func New(m *model.Model, itf bool) *Writer {
	w := &Writer{model: m, itf: itf}
	for _, constant := range m.Module.Constants {
		t := m.Constants[constant.Name]
		if t == nil || !t.IsConstant() {
			continue
		}
		if v, err := m.Program.NewMachine(nil).Value(eval.NewExpression(t), nil, nil); err == nil {
			if text := w.constant(v); text != nil {
				w.constants = w.constants.with(constant.Name, text)
			}
		}
	}
	return w
}

var unsafeInName = regexp.MustCompile(`\W+`)

// Name is a file name for a test, but for its number: the action of its last step, and the format's ending.
func (w *Writer) Name(test generate.Test) string {
	name := "step"
	if call := test.Steps[len(test.Steps)-1].Call; call != nil {
		name = fmt.Sprintf("%.60s", unsafeInName.ReplaceAllString(call.Name, "_"))
	}
	if w.itf {
		return name + ".itf.json"
	}
	return name + ".log"
}

// Text is the file of a test.
func (w *Writer) Text(test generate.Test) []byte {
	reaches := []any{}
	for _, branch := range test.Reaches {
		reaches = append(reaches, Describe(w.model.Branches()[branch]))
	}
	meta := object{}.with("reaches", reaches)
	if w.itf {
		return w.itfText(test, meta)
	}
	header := object{}.with("tracecheck", 1).with("spec", w.model.Module.Name)
	if w.constants != nil {
		header = header.with("constants", w.constants)
	}
	text := appendLine(nil, header.with("init", w.state(nil, test.Steps[0].State)).with("meta", meta))
	for i, step := range test.Steps[1:] {
		event := object{}.with("seq", i+1)
		if step.Call != nil {
			event = event.with("action", step.Call.Name).with("args", w.values(step.Args))
		}
		text = appendLine(text, event.with("state", w.state(nil, step.State)))
	}
	return text
}

// Call is the line of an event that says only what was asked of a program.
func (w *Writer) Call(action string, args []value.Value) []byte {
	return appendLine(nil, object{}.with("action", action).with("args", w.values(args)))
}

// itfText names each step as Quint does for model-based tests.
func (w *Writer) itfText(test generate.Test, meta object) []byte {
	params, variables := []any{}, []any{}
	for _, constant := range w.constants {
		params = append(params, constant.key)
	}
	for _, name := range w.model.Variables {
		variables = append(variables, name)
	}
	meta = meta.with("format", "ITF").with("source", w.model.Module.Name+".tla")
	text := appendJSON(nil, object{}.with("#meta", meta).with("params", params).with("vars", variables))
	text = append(text[:len(text)-1], `,"states":[`...)
	for i, step := range test.Steps {
		state := append(object{}.with("#meta", object{}.with("index", i)), w.constants...)
		if step.Call != nil {
			picks := object{}
			for j, name := range step.Call.Parameters() {
				picks = picks.with(name, w.value(step.Args[j]))
			}
			state = state.with("mbt::actionTaken", step.Call.Name).with("mbt::nondetPicks", picks)
		}
		text = append(appendJSON(append(text, '\n'), w.state(state, step.State)), ',')
	}
	return append(text[:len(text)-1], "\n]}\n"...)
}

func (w *Writer) state(into object, state []value.Value) object {
	for i, name := range w.model.Variables {
		into = into.with(name, w.value(state[i]))
	}
	return into
}

// Describe names an action, or a branch with its action.
func Describe(b term.Branch) string {
	if b.Whole {
		return b.Action
	} else if b.Action == "" {
		return b.Opening()
	}
	return b.Action + ": " + b.Opening()
}
