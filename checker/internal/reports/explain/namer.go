package explain

import (
	"context"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// A Namer finds out which call of an action a step was, where the log does not say. It has the time of one diagnosis.
type Namer struct {
	e     *explainer
	Close func()
}

// NewNamer returns a Namer, which the caller must Close.
func NewNamer(ctx context.Context, m *model.Model) Namer {
	e, done := newExplainer(ctx, m, Options{})
	return Namer{e, done}
}

// Name takes the step to a point again. The name is "" if it is not found, and an argument is nil if it has no value.
func (n Namer) Name(at *match.Point) (name string, args []value.Value) {
	e := n.e
	known, from := unnamed, origin{state: at.Before.State, level: at.Before.Level}
	if at.Action >= 0 {
		known = e.model.Vocabulary.Actions[at.Action].Name
	}
	e.attempt(func() {
		var call *located
		if at.Event == nil {
			call = e.callBetween(e.hiddenAction(at.Action), nil, from, at.State, known)
		} else {
			call = e.callBetween(e.route(at.Event.Step), at.Event.Step, from, at.State, known)
		}
		if call != nil {
			name, args = call.Name, e.arguments(*call, at.State)
		}
	})
	return name, args
}
