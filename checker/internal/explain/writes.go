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
	level int
	event *trace.Event // nil for a hidden step, and in a trace spec
	write func() diagnosis.Write
}

func (e *explainer) remember(last *match.Point) {
	for at := last; at != nil && len(e.history) < maxHistory; at = at.Before {
		name := "a step"
		e.fromStart = at.Level == 1
		if at.Action >= 0 {
			name = e.model.Vocabulary.Actions[at.Action].Name
			e.logged[name] = e.logged[name] || at.Event != nil
		}
		e.history = append(e.history, moment{at.State, at.Level, at.Event, func() diagnosis.Write {
			event := at.Event
			if event == nil {
				return diagnosis.Write{Step: name}
			}
			var args []string
			for _, arg := range event.Args {
				args = append(args, e.unlessLong(e.showLogged(arg)))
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

// isNew reports whether t, which reads r, is primed and has its value from the step that is being explained.
func (r read) isNew(t *term.Term, in scope) bool {
	return t.Primed.Has(r.variable) && in.state != nil && in.next != nil && r.in(in.state) != r.in(in.next)
}

// readsOfFact is readsOf, but of a set that is asked for one member it reads only that.
func (e *explainer) readsOfFact(f fact, step *located) []read {
	t := f.Term
	if t.Op == term.Not {
		t = t.Args[0]
	}
	switch t.Op {
	case term.Exists, term.ForAll:
		r, isPath := e.asRead(t.Args[0], f.scope)
		if values, _ := f.wanted.Candidates(nil); isPath && len(values) == 1 {
			r.member, r.name = values[0], t.Name
			return []read{r}
		}
		return e.readsOf(located{t.Args[0], f.scope}, step)
	case term.In:
		if r, isPath := e.asRead(t.Args[1], f.scope); isPath {
			r.member, r.name = e.value(t.Args[0], f.scope), quote(t.Args[0])
			return append([]read{r}, e.readsOf(located{t.Args[0], f.scope}, step)...)
		}
	}
	return e.readsOf(f.located, step)
}

// readsOf lists what a term and its premises read, as finely as the keys can be evaluated.
func (e *explainer) readsOf(whole located, step *located) (reads []read) {
	if len(e.history) == 0 {
		return nil
	}
	all, updated := []located{whole}, map[*term.Term]bool{}
	for _, p := range premises(whole.scope, step) {
		all = append(all, p.located)
	}
	for _, t := range all {
		t.Walk(func(part *term.Term) bool {
			r, isPath := e.asRead(part, t.scope)
			if isPath && !updated[part] && !r.isNew(part, t.scope) && lookup(e.history[0].state[r.variable], r.keys) != nil {
				reads = append(reads, r)
			}
			if part.Op == term.Except {
				updated[part.Args[0]] = true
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

// covers reports whether r reads all that another does.
func (r read) covers(other read) bool {
	same := func(a, b value.Value) bool { return a == b || a != nil && b != nil && a.Hash() == b.Hash() }
	return r.variable == other.variable && same(r.member, other.member) && len(r.keys) <= len(other.keys) &&
		slices.EqualFunc(r.keys, other.keys[:len(r.keys)], same)
}

// writes finds the last step that wrote each of reads. If the first is a guard's, it also tells why it did so.
func (e *explainer) writes(reads []read, ofGuard bool) (writes []diagnosis.Write) {
	if len(e.history) < 2 {
		return nil
	}
	var seen []read
	for _, r := range reads[:min(len(reads), manyMembers)] {
		if e.position().Has(r.variable) || slices.ContainsFunc(seen, func(earlier read) bool { return earlier.covers(r) }) {
			continue
		}
		seen = append(seen, r)
		write := e.lastWrite(r, ofGuard && len(seen) == 1)
		i := slices.IndexFunc(writes, func(w diagnosis.Write) bool {
			return w.Age == write.Age || w.Line > 0 && w.Line == write.Line && w.File == write.File
		})
		if i < 0 {
			i, writes = len(writes), append(writes, write)
		}
		path := e.path(e.model.Variables[r.variable], r.keys)
		if r.member != nil {
			path = r.name + map[bool]string{true: ` \in `, false: ` \notin `}[r.in(e.history[0].state) == value.True.Hash()] + path
		}
		writes[i].Paths = atMost(e, maxValues, append(writes[i].Paths, path))
	}
	writes = atMost(e, maxWrites, writes)
	slices.SortFunc(writes, func(a, b diagnosis.Write) int { return a.Age - b.Age })
	return writes
}

func (e *explainer) lastWrite(r read, closely bool) diagnosis.Write {
	now := r.in(e.history[0].state)
	age := slices.IndexFunc(e.history[1:], func(m moment) bool { return r.in(m.state) != now })
	var from *diagnosis.Expression
	if v := lookup(e.history[0].state[r.variable], r.keys); closely && age >= 0 && r.member == nil && v != nil && v.Kind() < value.FunctionKind {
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
	if after.event == nil {
		return nil
	}
	for _, taken := range e.steps(e.route(after.event.Step), after.event.Step, origin{state: before.state, level: before.level}, fewMembers) {
		whole := *taken.given[r.variable]
		if whole.Op != term.Equal || value.HashAll(taken.next) != value.HashAll(after.state) {
			continue
		}
		step, piece := e.stepOf(&taken), e.narrow(located{whole.Args[1], whole.scope}, r.keys)
		if piece.IsConstant() && len(premises(piece.scope, step)) > 0 {
			return new(e.assignment(whole, piece, step))
		}
	}
	return nil
}
