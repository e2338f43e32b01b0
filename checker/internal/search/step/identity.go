package step

import (
	"slices"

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

	orbits     *symmetry.Orbits            // set for a SYMMETRY
	leastState func(eval.State) eval.State // set for one with a VIEW
	// If the VIEW lists variables, shown has them, and leading has the others that are declared before one of them.
	shown, leading term.Set
}

// SymmetryGroup returns nil for a model without a SYMMETRY.
func (s *Stepper) SymmetryGroup() (group *symmetry.Group, err error) {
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
func (s *Stepper) Identity(group *symmetry.Group) *Identity {
	id := &Identity{stepper: s}
	if view := s.model.Bounds.View; view != nil {
		id.view = viewItems(view.Term)
	}
	if group != nil {
		id.orbits = group.Orbits()
	}
	if group == nil || s.model.Bounds.View == nil {
		return id
	}
	id.leastState = group.LeastState(s.model.Order)
	if !s.Plain && !slices.ContainsFunc(id.view, func(item viewItem) bool { return item.expression != nil || item.isLevel }) {
		id.shown = s.model.Bounds.View.Term.Reads
		for variable := range id.shown.Last() {
			if !id.shown.Has(variable) {
				id.leading = append(id.leading, variable)
			}
		}
	}
	return id
}

// Key is the same for just those states that count as one.
func (id *Identity) Key(state eval.State, level int) (key value.Hash, err error) {
	switch {
	case id.shown != nil:
		return id.keyOfShown(state), nil
	case id.leastState != nil:
		state = id.leastState(state)
	case id.orbits != nil:
		return id.orbits.Key(state), nil
	case id.stepper.model.Bounds.View == nil:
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

// keyOfShown tells the views of least states apart, mostly without finding those. Unless a leading variable has a say,
// the view of the least state is the least renaming of the view, for which its orbit can stand.
func (id *Identity) keyOfShown(state eval.State) value.Hash {
	if slices.ContainsFunc(id.leading, func(variable int) bool { return !id.orbits.IsFixed(state[variable]) }) {
		shown := id.shownOf(id.leastState(state))
		if key := value.HashAll(shown); key != value.HashAll(id.leastState(shown)) {
			return key
		}
	}
	return id.orbits.Key(id.shownOf(state))
}

func (id *Identity) shownOf(state eval.State) []value.Value {
	id.viewed = id.viewed[:0]
	for _, variable := range id.shown {
		id.viewed = append(id.viewed, state[variable])
	}
	return id.viewed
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
