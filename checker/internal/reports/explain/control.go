package explain

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/diagnosis"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Where the steps of PlusCal that only move control are hidden, a process is at many labels between two events.
// That it is not at the event's label says nothing, unless those steps cannot take it there.

func (e *explainer) onlyMovesControl(action int) bool {
	return action >= 0 && e.model.Vocabulary.Actions[action].OnlyControl
}

func (e *explainer) hidesControl() bool { return slices.ContainsFunc(e.Hidden, e.onlyMovesControl) }

// labelsMissed gives each label at which a process was found in place of the event's, and the fewest hidden steps to it.
type labelsMissed map[value.Hash]int

// noteLabel marks a way that fails since its process is at another label. Ways must come in the order of their origins.
func (e *explainer) noteLabel(at *way, missed labelsMissed) {
	if len(at.facts) == 0 || !e.hidesControl() {
		return
	}
	first := at.facts[0]
	if first.Op != term.Equal || len(first.Reads) != 1 || e.model.Variables[first.Reads[0]] != "pc" {
		return
	}
	if label := e.value(first.Args[0], first.Scope); label != nil {
		if _, known := missed[label.Hash()]; !known {
			missed[label.Hash()] = len(at.hidden)
		}
		at.elsewhere = 1 + missed[label.Hash()]
	}
}

// byLabel puts a way at the right label first, and then the one whose process has gone furthest.
func byLabel(a, b *way) int {
	if a.elsewhere == 0 || b.elsewhere == 0 {
		return a.elsewhere - b.elsewhere
	}
	return b.elsewhere - a.elsewhere
}

// hiddenMoment is the state after a hidden step that the search did not keep.
func hiddenMoment(action int, after origin) moment {
	write := func() diagnosis.Write { return diagnosis.Write{Step: after.hidden[len(after.hidden)-1]} }
	return moment{state: after.state, level: after.level, action: action, write: write}
}

// describeAfterControl is describe, which also looks for writes in the hidden steps that led to the way.
func (e *explainer) describeAfterControl(at *way) {
	if at == nil || !e.hidesControl() {
		e.describe(at)
		return
	}
	kept := e.history
	defer func() { e.history = kept }()
	e.history = slices.Concat(at.moments, kept)
	e.describe(at)
	for i := range e.result.Writes {
		e.result.Writes[i].Age = max(0, e.result.Writes[i].Age-len(at.moments))
	}
}
