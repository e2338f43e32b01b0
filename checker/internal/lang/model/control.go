package model

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// nameControlSteps gives each label of a PlusCal algorithm a second action, if some of its steps only move control.
func (m *Model) nameControlSteps() {
	m.guided.control = term.ControlOf(m.Next, m.Variables)
	for i, action := range m.Vocabulary.Actions {
		if calls := movingControl(m.guided.calls[i], m.guided.control); calls != nil {
			m.Vocabulary.Actions = append(m.Vocabulary.Actions, trace.Action{Name: action.Name, Arities: action.Arities, OnlyControl: true})
			m.guided.calls = append(m.guided.calls, calls)
		}
	}
}

// MayOnlyMoveControl tells whether an action has steps that [trace.ControlSteps] would hide.
func (m *Model) MayOnlyMoveControl(name string) bool {
	i := slices.IndexFunc(m.Vocabulary.Actions, func(a trace.Action) bool { return a.Name == name })
	return i >= 0 && movingControl(m.guided.calls[i], term.ControlOf(m.Next, m.Variables)) != nil
}

// movingControl passes over the action of a whole process or procedure, since those of its labels have its steps.
func movingControl(calls []*term.Term, control term.Control) (moving []*term.Term) {
	for _, call := range calls {
		if len(term.Actions(call)) == 1 && control.Only(call) != nil {
			moving = append(moving, call)
		}
	}
	return moving
}
