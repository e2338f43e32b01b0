package checker

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

const (
	// lateDiagnosis is how long a diagnosis may take once the check has been told to stop.
	lateDiagnosis = 400 * time.Millisecond
	// A crowd is named if it has at least so many alternatives, and a tenth of all.
	smallestCrowd = 100
)

// describeDoubt adds to an inconclusive verdict why the furthest event does not fit, and what made the search long.
func (f *finding) describeDoubt(ctx context.Context, failure *Failure) {
	stuck := f.outcome.Stuck
	if stuck.Misfit || stuck.Broken != "" {
		if ctx.Err() != nil {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), lateDiagnosis)
			defer cancel()
		}
		failure.Detail = append(failure.Detail, "  not proven, but in the behaviour that got furthest "+f.whyRejected(stuck)+f.diagnose(ctx, failure))
	}
	all := 0
	for _, crowd := range stuck.Crowds {
		all += crowd.Tried
	}
	for _, crowd := range stuck.Crowds {
		if crowd.Tried >= max(smallestCrowd, all/10) {
			failure.Detail = append(failure.Detail, fmt.Sprintf("  %d%% of the search's choices were %s", 100*crowd.Tried/all, f.advice(crowd)))
		}
	}
}

// advice names what a log leaves open, and tells how to close it.
func (f *finding) advice(crowd *match.Crowd) string {
	m := f.run.Model
	var names []string
	for _, variable := range crowd.Variables {
		names = append(names, m.Variables[variable])
	}
	variables := cmp.Or(strings.Join(names, ", "), "its variables")
	switch e := crowd.Event; crowd.Freedom {
	case match.InitialState:
		return fmt.Sprintf(`initial states: give %s in the header's "init"`, variables)
	case match.HiddenStep:
		return fmt.Sprintf(`hidden steps of %s: log them, or name them in the "via" of the events that need them`, m.Vocabulary.Actions[crowd.Action].Name)
	case match.EventOrder:
		return `orders of the logs: give each event a vector clock ("vc"), and carry it in every message`
	default:
		what := "what they do to " + variables
		if e.Action < 0 && e.Ways == nil {
			return fmt.Sprintf(`outcomes of events without an action, such as %s:%d: log their "action", or %s`, e.File, e.Line, what)
		}
		if e.Args == nil && e.Action >= 0 && m.Vocabulary.Actions[e.Action].Arities[0] > 0 {
			what = `their "args", or ` + what
		}
		return fmt.Sprintf("outcomes of %s events, such as %s:%d: log %s", m.Vocabulary.NameOf(e.Step), e.File, e.Line, what)
	}
}
