package footprint

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// An access is a path that an expression may use, whichever way its evaluation goes. A primed variable
// counts as the variable, since its next value follows from this one and from the step's operations.
type access struct {
	variable int
	keys     []*term.Term
	how      use
}

// read returns the value of e, and notes all that it may depend on.
func (t *Tracer) read(e *term.Term, in *scope) value.Value {
	t.need(e, in)
	return t.value(e, in)
}

// need notes all that the value of e may depend on.
func (t *Tracer) need(e *term.Term, in *scope) {
	e = e.Bare()
	for _, slot := range e.Free {
		if origin := in.find(slot).origin; origin != nil {
			t.touch(*origin, reads)
		}
	}
	if len(e.Reads)+len(e.Primed) == 0 {
		return
	}
	if t.accesses[e] == nil {
		t.accesses[e] = accessesOf(e)
	}
	for _, a := range t.accesses[e] {
		at := path{a.variable, make([]value.Value, 0, len(a.keys))}
		for _, part := range a.keys {
			key := t.evaluate(part, in)
			if key == nil {
				a.how = reads
				break
			}
			at.keys = append(at.keys, key)
		}
		t.touch(at, a.how)
	}
}

func usesOrigin(e *term.Term, in *scope) bool {
	return slices.ContainsFunc(e.Free, func(slot int) bool { return in.find(slot).origin != nil })
}

// locate returns the path that e names, if it names one. It reads the keys, but not what they lead to.
func (t *Tracer) locate(e *term.Term, in *scope) (at path, ok bool) {
	switch root, keys := chain(e); {
	case root.Op == term.Var || root.Op == term.NextVar:
		return path{variable: root.Index}.to(t.readAll(keys, in)...), true
	case root.Op == term.Slot && in.find(root.Index).origin != nil:
		return in.find(root.Index).origin.to(t.readAll(keys, in)...), true
	}
	return path{}, false
}

func (t *Tracer) readAll(terms []*term.Term, in *scope) (values []value.Value) {
	for _, e := range terms {
		values = append(values, t.read(e, in))
	}
	return values
}

// chain takes f[a][b] apart.
func chain(e *term.Term) (root *term.Term, keys []*term.Term) {
	if e = e.Bare(); e.Op != term.Apply {
		return e, nil
	}
	root, keys = chain(e.Args[0])
	return root, append(keys, e.Args[1])
}

type accessFinder struct {
	bound term.Set // around the whole expression
	seen  map[value.Hash]bool
	found []access
}

func accessesOf(e *term.Term) []access {
	f := &accessFinder{bound: e.Free, seen: map[value.Hash]bool{}, found: []access{}}
	f.walk(e)
	return f.found
}

func (f *accessFinder) walk(e *term.Term) {
	if e = e.Bare(); len(e.Reads)+len(e.Primed) == 0 || f.seen[e.Key] {
		return
	}
	f.seen[e.Key] = true
	switch {
	case f.follow(e, reads):
		return
	case e.Op == term.In && f.follow(e.Args[1], reads, e.Args[0]):
		return
	case (e.Op == term.Domain || e.IsNative("Sequences", "Len")) && f.follow(e.Args[0], passes):
		return
	case e.Op == term.Keep || e.Op == term.Enabled || e.Op == term.Shift || e.Op == term.Compose:
		f.wholes(e)
		return
	case e.Op == term.Invoke:
		f.wholes(e.Proc.Body)
	}
	for _, part := range e.Args {
		f.walk(part)
	}
}

func (f *accessFinder) wholes(e *term.Term) {
	for _, variable := range e.Reads.Union(e.Primed) {
		f.found = append(f.found, access{variable: variable, how: reads})
	}
}

// follow adds the access that e and more keys make, if e names a path.
func (f *accessFinder) follow(e *term.Term, how use, more ...*term.Term) bool {
	root, keys := chain(e)
	if root.Op != term.Var && root.Op != term.NextVar {
		return false
	}
	keys = append(keys, more...)
	for _, key := range keys {
		f.walk(key)
	}
	if varying := slices.IndexFunc(keys, func(key *term.Term) bool { return !key.Free.Within(f.bound) }); varying >= 0 {
		keys, how = keys[:varying], reads
	}
	f.found = append(f.found, access{root.Index, keys, how})
	return true
}
