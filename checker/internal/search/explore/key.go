package explore

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// key hashes what tells a state from others.
func (w *worker) key(state eval.State) (key value.Hash, err error) {
	if w.leastHashes != nil {
		for _, image := range w.leastHashes.of(state) {
			key = key.Mix(image)
		}
		return key, nil
	}
	if w.leastState != nil {
		state = w.leastState.of(state)
	}
	if w.Bounds.View == nil {
		return value.HashAll(state), nil
	}
	w.viewed = w.viewed[:0]
	for _, item := range w.view {
		v, err := item.of(w.states, state)
		if err != nil {
			return key, err
		}
		w.viewed = append(w.viewed, v)
	}
	return value.HashAll(w.viewed), nil
}

// A viewItem is a part of a VIEW: an expression, the level, or else a variable.
type viewItem struct {
	expression *eval.Expression
	isLevel    bool
	variable   int
}

// viewItems takes tuples apart, since building them for each successor would cost more than the rest of its visit.
// Trace specs put the level in their view.
func viewItems(view *term.Term) (items []viewItem) {
	switch bare := view.Bare(); bare.Op {
	case term.Var:
		return []viewItem{{variable: bare.Index}}
	case term.Tuple:
		for _, part := range bare.Args {
			items = append(items, viewItems(part)...)
		}
		return items
	case term.Native:
		if bare.IsNative("TLC", "TLCGet") && !bare.Shifted {
			if key, ok := bare.Args[0].Bare().Value.(*value.String); ok && key.Text == "level" {
				return []viewItem{{isLevel: true}}
			}
		}
	}
	return []viewItem{{expression: eval.NewExpression(view)}}
}

func (item viewItem) of(m *eval.Machine, state eval.State) (value.Value, error) {
	switch {
	case item.expression != nil:
		return m.Value(item.expression, state, nil)
	case item.isLevel:
		return value.NewInt(int64(m.Level)), nil
	}
	return state[item.variable], nil
}
