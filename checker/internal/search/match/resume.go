package match

import (
	"context"
	"io"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
)

// DependsOnHistory reports whether more than a point's state decides what may follow it. Then Resume needs a nil from.
func DependsOnHistory(m *model.Model, finished bool) bool {
	return m.Obligations(finished) != nil ||
		slices.ContainsFunc(behaviourTerms(m, finished), func(t *term.Term) bool { return t.Flags&term.Impure != 0 })
}

// Resume is Check for events that follow a point of another search, or the initial states if from is nil. Its points
// count their Events from there. A behaviour is accepted as soon as it gets to a point for which suffices holds.
func Resume(ctx context.Context, m *model.Model, from *Point, events []*trace.Event, suffices func(*Point) bool, options Options) (Outcome, error) {
	if from != nil {
		options.start = &Point{State: from.State, Level: from.Level, Action: -1, safe: true}
	}
	return newSearch(m, &shortStream{stream{held: slices.Clone(events), end: io.EOF}, suffices}, options).run(ctx)
}

type shortStream struct {
	stream
	suffices func(*Point) bool
}

func (s *shortStream) ready(at *Point, events []*trace.Event) ([]*trace.Event, error) {
	if at.Event != nil && s.suffices(at) {
		return events, nil
	}
	return s.stream.ready(at, events)
}

// HasStateOf reports whether two points are known to be in one state.
func (p *Point) HasStateOf(other *Point) bool { return isSameState(p, other) }

// Places lists where two states differ, each as a variable and the keys that lead into it.
func Places(a, b *Point, visit func(variable int, keys []value.Value)) {
	for _, c := range changes(a.State, b.State) {
		visit(c.variable, c.keys)
	}
}
