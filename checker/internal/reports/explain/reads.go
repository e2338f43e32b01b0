package explain

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A read is a part of the state: a variable at some keys or, if holds is set, whether the set there has some member.
type read struct {
	variable int
	keys     []value.Value
	holds    func(set value.Value) bool
	name     string // the member's
	ofDomain bool   // the set is the domain of the function there
	isNew    bool   // it is read primed, and the rejected step changes it
}

func (r read) ofMember(name string, member value.Value) read {
	if member != nil {
		r.name, r.holds = name, func(set value.Value) bool { return isMember(set, member) }
	}
	return r
}

func (r read) in(state eval.State) (hash value.Hash) {
	switch v := value.Follow(state[r.variable], r.keys...); {
	case v == nil:
		return hash
	case r.ofDomain:
		return value.NewBool(v.Kind() == value.FunctionKind && r.holds(value.Domain(v))).Hash()
	case r.holds != nil:
		return value.NewBool(v.Kind() == value.SetKind && r.holds(v)).Hash()
	default:
		return v.Hash()
	}
}

// readsOfFact is readsOf, but of a set that is asked for one member it reads only that.
func (e *explainer) readsOfFact(f fact, step *located) []read {
	t := f.Term
	if t.Op == term.Not {
		t = t.Args[0]
	}
	switch t.Op {
	case term.Exists, term.ForAll:
		if r, isPath := e.asRead(t.Args[0], f.Scope); isPath && f.wanted != nil {
			r.name, r.holds = t.Name, func(set value.Value) bool { return len(e.find(t, set, f.wanted)) > 0 }
			return []read{r}
		}
		return e.readsOf(f.Locate(t.Args[0]), step)
	case term.In:
		if r, isPath := e.asRead(t.Args[1], f.Scope); isPath {
			return append([]read{r.ofMember(quote(t.Args[0]), e.value(t.Args[0], f.Scope))}, e.readsOf(f.Locate(t.Args[0]), step)...)
		}
	}
	return e.readsOf(f.located, step)
}

// readsOf lists what a term and its premises read, as finely as the keys can be evaluated.
func (e *explainer) readsOf(whole located, step *located) (reads []read) {
	if len(e.history) == 0 {
		return nil
	}
	all, updated, askedForKey := []located{whole}, map[*term.Term]bool{}, map[*term.Term]bool{}
	for _, p := range premises(whole.Scope, step) {
		all = append(all, p.located)
	}
	for _, t := range all {
		t.Walk(func(part *term.Term) bool {
			if r, ok := e.asKeyTest(part, t.Scope); ok {
				reads = append(reads, r)
				askedForKey[part.Args[1]] = true
			}
			r, isPath := e.asRead(part, t.Scope)
			r.isNew = isPath && part.Primed.Has(r.variable) && t.State != nil && t.Next != nil && r.in(t.State) != r.in(t.Next)
			if isPath && !updated[part] && value.Follow(e.history[0].state[r.variable], r.keys...) != nil {
				reads = append(reads, r)
			}
			if part.Op == term.Except {
				updated[part.Args[0]] = true
			}
			return !isPath && !askedForKey[part]
		})
		// A message that was taken from the state was put there by some event.
		for _, slot := range t.Free {
			if l := t.Binding(slot); l != nil && l.Binder != nil && l.Value.Kind() == value.FunctionKind {
				if r, isPath := e.asRead(l.Binder.Args[0], l.Binder.Scope); isPath {
					reads = append(reads, r.ofMember(l.Binder.Name, l.Value))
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

// asKeyTest recognises `key \in DOMAIN path`, which reads nothing of the function's other keys.
func (e *explainer) asKeyTest(t *term.Term, in scope) (r read, ok bool) {
	if t.Op != term.In || t.Args[1].Bare().Op != term.Domain {
		return r, false
	}
	r, ok = e.asRead(t.Args[1].Bare().Args[0], in)
	r = r.ofMember(quote(t.Args[0]), e.value(t.Args[0], in))
	r.ofDomain = true
	return r, ok && r.holds != nil
}

// covers reports whether r reads all that another does.
func (r read) covers(other read) bool {
	same := func(a, b value.Value) bool { return a.Hash() == b.Hash() }
	return r.variable == other.variable && r.name == other.name && len(r.keys) <= len(other.keys) &&
		slices.EqualFunc(r.keys, other.keys[:len(r.keys)], same)
}
