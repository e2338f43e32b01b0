package explain

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/diagnosis"
	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/trace"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

const (
	unnamed    = "a step"
	maxWrites  = 4
	maxHistory = 100_000 // steps that are looked back over
)

// A moment is a state of the behaviour so far, and the step that led to it.
type moment struct {
	state  eval.State
	level  int
	event  *trace.Event // nil for a hidden step, and in a trace spec
	action int          // of a hidden step
	write  func() diagnosis.Write
}

func (e *explainer) remember(last *match.Point) {
	for at := last; at != nil && len(e.history) < maxHistory; at = at.Before {
		name := unnamed
		e.fromStart = at.Level == 1
		if at.Action >= 0 {
			name = e.model.Vocabulary.Actions[at.Action].Name
			e.logged[name] = e.logged[name] || at.Event != nil
		}
		e.history = append(e.history, moment{at.State, at.Level, at.Event, at.Action, func() diagnosis.Write {
			event := at.Event
			from := origin{state: at.Before.State, level: at.Before.Level}
			if event == nil {
				return diagnosis.Write{Step: e.retake(e.hiddenAction(at.Action), nil, from, at.State, name)}
			}
			write := e.loggedWrite(event, at.Action)
			if event.Args == nil {
				write.Step = e.retake(e.hiddenAction(at.Action), event.Step, from, at.State, name)
			}
			return write
		}})
	}
}

// loggedWrite names a step in the words of its event. If that lists several actions, taken is the one that fitted, or -1.
func (e *explainer) loggedWrite(event *trace.Event, taken int) diagnosis.Write {
	name := cmp.Or(e.model.Vocabulary.NameOf(event.Step), unnamed)
	if taken >= 0 {
		name = e.model.Vocabulary.Actions[taken].Name
	}
	var args []string
	for _, arg := range event.Args {
		args = append(args, e.unlessLong(e.showLogged(arg)))
	}
	return diagnosis.Write{File: event.File, Line: event.Line, Step: callText(name, args), Source: event.Source}
}

// retake finds out the action and the arguments of an earlier step, of which at most the name is known.
func (e *explainer) retake(action *term.Term, event *trace.Step, from origin, to eval.State, name string) (text string) {
	text = name
	e.attempt(func() {
		if call := e.callBetween(action, event, from, to, name); call != nil {
			text = e.mention(*call, to)
		}
	})
	return text
}

// callBetween returns the call by which an action leads from one state to another, or nil.
func (e *explainer) callBetween(action *term.Term, event *trace.Step, from origin, to eval.State, name string) *located {
	for _, taken := range e.steps(action, event, from, maxSteps) {
		call := taken.call(name)
		if name == unnamed {
			call = e.stepOf(&taken)
		}
		if call != nil && value.HashAll(taken.next) == value.HashAll(to) {
			return call
		}
	}
	return nil
}

// writes finds the last step that wrote each of reads. If the first is a guard's, it also tells why it did so.
func (e *explainer) writes(reads []read, ofGuard bool) (writes []diagnosis.Write) {
	if len(e.history) < 2 {
		return nil
	}
	var seen []read
	byPath := map[string]read{}
	for _, r := range reads[:min(len(reads), manyMembers)] {
		if e.position().Has(r.variable) || slices.ContainsFunc(seen, func(earlier read) bool { return earlier.covers(r) }) {
			continue
		}
		seen = append(seen, r)
		write := e.lastWrite(r, ofGuard && len(seen) == 1)
		if write.Step == "" && r.isNew {
			continue
		}
		i := slices.IndexFunc(writes, func(w diagnosis.Write) bool {
			return w.Age == write.Age || w.Line > 0 && w.Line == write.Line && w.File == write.File
		})
		if i < 0 {
			i, writes = len(writes), append(writes, write)
		}
		path := e.path(e.model.Variables[r.variable], r.keys)
		if r.ofDomain {
			path = "DOMAIN " + path
		}
		if r.holds != nil {
			path = r.name + map[bool]string{true: ` \in `, false: ` \notin `}[r.in(e.history[0].state) == value.True.Hash()] + path
		}
		others := slices.DeleteFunc(writes[i].Paths, func(other string) bool { return r.covers(byPath[other]) })
		writes[i].Paths, byPath[path] = atMost(e, maxValues, append(others, path)), r
	}
	writes = atMost(e, maxWrites, writes)
	slices.SortFunc(writes, func(a, b diagnosis.Write) int { return a.Age - b.Age })
	return writes
}

func (e *explainer) lastWrite(r read, closely bool) diagnosis.Write {
	now := r.in(e.history[0].state)
	age := slices.IndexFunc(e.history[1:], func(m moment) bool { return r.in(m.state) != now })
	var from *diagnosis.Expression
	if v := value.Follow(e.history[0].state[r.variable], r.keys...); closely && age >= 0 && r.holds == nil && v != nil && v.Kind() < value.FunctionKind {
		e.attempt(func() {
			for later := 0; later <= age && from == nil; later++ {
				if from = e.chosenWrite(r, later); from != nil {
					age = later
				}
			}
		})
	}
	if age < 0 {
		return diagnosis.Write{Age: len(e.history) - 1, Never: e.fromStart}
	}
	write := e.history[age].write()
	write.Age, write.From = age, from
	return write
}

// chosenWrite returns the assignment by which an earlier event gave r its value, if a condition chose it from among
// constants. The value may have stayed the same: a process that is still in a loop is there because
// its last turn did not end it.
func (e *explainer) chosenWrite(r read, age int) *diagnosis.Expression {
	after, before := e.history[age], e.history[age+1]
	var action *term.Term
	var logged *trace.Step
	switch {
	case after.event != nil:
		action, logged = e.route(after.event.Step), after.event.Step
	case e.hidesControl() && e.onlyMovesControl(after.action):
		action = e.hiddenAction(after.action)
	default:
		return nil
	}
	for _, taken := range e.steps(action, logged, origin{state: before.state, level: before.level}, fewMembers) {
		whole := *taken.given[r.variable]
		if whole.Op != term.Equal || value.HashAll(taken.next) != value.HashAll(after.state) {
			continue
		}
		step, piece := e.stepOf(&taken), e.narrow(whole.Arg(1), r.keys)
		if after.event == nil {
			step = taken.call(e.model.Vocabulary.Actions[after.action].Name)
		}
		if piece.IsConstant() && len(premises(piece.Scope, step)) > 0 {
			return new(e.assignment(whole, piece, step))
		}
	}
	return nil
}
