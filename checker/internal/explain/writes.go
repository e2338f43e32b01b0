package explain

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/diagnosis"
	"github.com/tracecheck/tracecheck/checker/internal/eval"
	"github.com/tracecheck/tracecheck/checker/internal/match"
	"github.com/tracecheck/tracecheck/checker/internal/term"
	"github.com/tracecheck/tracecheck/checker/internal/trace"
	"github.com/tracecheck/tracecheck/checker/internal/value"
)

const (
	maxWrites  = 4
	maxHistory = 100_000 // steps that are looked back over
)

// A moment is a state of the behaviour so far, and the step that led to it.
type moment struct {
	state eval.State
	event *trace.Event // nil for a hidden step, and in a trace spec
	write func() diagnosis.Write
}

func (e *explainer) remember(last *match.Point) {
	for at := last; at != nil && len(e.history) < maxHistory; at = at.Before {
		name := "a step"
		if at.Action >= 0 {
			name = e.model.Vocabulary.Actions[at.Action].Name
			e.logged[name] = true
		}
		e.history = append(e.history, moment{at.State, at.Event, func() diagnosis.Write {
			event := at.Event
			if event == nil {
				return diagnosis.Write{Step: name}
			}
			var args []string
			for _, arg := range event.Args {
				args = append(args, e.showLogged(arg))
			}
			return diagnosis.Write{File: event.File, Line: event.Line, Step: callText(name, args), Source: event.Source}
		}})
	}
}

// A read is a part of the state: a variable at some keys or, if member is set, whether the set there holds it.
type read struct {
	variable int
	keys     []value.Value
	member   value.Value
	name     string // the member's
}

func (r read) in(state eval.State) (hash value.Hash) {
	switch v := lookup(state[r.variable], r.keys); {
	case v == nil:
		return hash
	case r.member != nil:
		return value.NewBool(v.Kind() == value.SetKind && isMember(v, r.member)).Hash()
	default:
		return v.Hash()
	}
}

// readsOf lists what a term and its premises read, as finely as the keys can be evaluated.
func (e *explainer) readsOf(whole located, step *located) (reads []read) {
	if whole.Op == term.Exists {
		whole.Term = whole.Args[0]
	}
	all := []located{whole}
	for _, p := range premises(whole.scope, step) {
		all = append(all, p.located)
	}
	for _, t := range all {
		t.Walk(func(part *term.Term) bool {
			r, isPath := e.asRead(part, t.scope)
			if isPath {
				reads = append(reads, r)
			} else if part.Op == term.Invoke {
				for _, variable := range part.Proc.Body.Reads {
					reads = append(reads, read{variable: variable})
				}
			}
			return !isPath
		})
		// A message that was taken from the state was put there by some event.
		for _, slot := range t.Free {
			if l := t.binding(slot); l != nil && l.binder != nil && l.value.Kind() == value.FunctionKind {
				if r, isPath := e.asRead(l.binder.Args[0], l.binder.scope); isPath {
					r.member, r.name = l.value, l.binder.Name
					reads = append(reads, r)
				}
			}
		}
	}
	return reads
}

func (e *explainer) asRead(t *term.Term, in scope) (r read, isPath bool) {
	switch t = t.Bare(); t.Op {
	case term.Var, term.NextVar:
		return read{variable: t.Index}, true
	case term.Apply:
		if r, isPath = e.asRead(t.Args[0], in); isPath {
			key := e.value(t.Args[1], in)
			r.keys = append(r.keys, key)
			return r, key != nil
		}
	}
	return r, false
}

// writes finds the last step that changed each of reads.
func (e *explainer) writes(reads []read) (writes []diagnosis.Write) {
	if len(e.history) < 2 {
		return nil
	}
	var seen []string
	for _, r := range reads {
		path := e.path(e.model.Variables[r.variable], r.keys)
		if r.member != nil {
			path = r.name + ` \in ` + path
		}
		if slices.Contains(seen, path) || e.position.Has(r.variable) {
			continue
		}
		seen = append(seen, path)
		now := r.in(e.history[0].state)
		age := slices.IndexFunc(e.history[1:], func(m moment) bool { return r.in(m.state) != now })
		write := diagnosis.Write{Age: len(e.history) - 1}
		if age >= 0 {
			write = e.history[age].write()
			write.Age = age
		}
		i := slices.IndexFunc(writes, func(w diagnosis.Write) bool { return w.Age == write.Age })
		if i < 0 {
			i, writes = len(writes), append(writes, write)
		}
		writes[i].Paths = append(writes[i].Paths, path)
	}
	writes = atMost(e, maxWrites, writes)
	slices.SortFunc(writes, func(a, b diagnosis.Write) int { return a.Age - b.Age })
	return writes
}
