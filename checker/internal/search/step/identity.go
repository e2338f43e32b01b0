package step

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/symmetry"
)

// An Identity tells states apart as the model's VIEW and SYMMETRY ask, on its Stepper's goroutine.
type Identity struct {
	stepper *Stepper
	view    []viewItem
	viewed  []value.Value

	leastState  func(eval.State) eval.State   // set for a SYMMETRY with a VIEW
	leastHashes func(eval.State) []value.Hash // set for one without
}

// SymmetryGroup returns nil for a model without a SYMMETRY.
func (s *Stepper) SymmetryGroup() (group symmetry.Group, err error) {
	given := s.model.Bounds.Symmetry
	if given == nil {
		return nil, nil
	}
	set, err := s.Value(given, nil, nil, 0)
	if err != nil {
		return nil, err
	}
	if fault := value.Try(func() { group = symmetry.Generate(value.Elements(set)) }); fault != nil {
		return nil, source.Errorf(given.Term.Bare().At, "SYMMETRY: %s", fault.Message)
	}
	return group, nil
}

// Identity takes the model's SymmetryGroup.
func (s *Stepper) Identity(group symmetry.Group) *Identity {
	id := &Identity{stepper: s}
	if view := s.model.Bounds.View; view != nil {
		id.view = viewItems(view.Term)
	}
	if group != nil && s.model.Bounds.View != nil {
		id.leastState = group.LeastState(s.model.Order)
	} else if group != nil {
		id.leastHashes = group.LeastHashes()
	}
	return id
}

// Key is the same for just those states that count as one.
func (id *Identity) Key(state eval.State, level int) (key value.Hash, err error) {
	if id.leastHashes != nil {
		for _, image := range id.leastHashes(state) {
			key = key.Mix(image)
		}
		return key, nil
	}
	if id.leastState != nil {
		state = id.leastState(state)
	}
	if id.stepper.model.Bounds.View == nil {
		return value.HashAll(state), nil
	}
	id.viewed = id.viewed[:0]
	for _, item := range id.view {
		v, err := item.of(id.stepper.machine(nil, level), state)
		if err != nil {
			return key, err
		}
		id.viewed = append(id.viewed, v)
	}
	return value.HashAll(id.viewed), nil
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
