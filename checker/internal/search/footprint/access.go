package footprint

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/lang/walk"
)

// An access is a path that an expression may use, whichever way its evaluation goes. A primed variable
// counts as the variable, since its next value follows from this one and from the step's operations.
type access struct {
	variable int
	keys     []*term.Term
	how      use
}

// read returns the value of e, and notes all that it may depend on.
func (an *Analyzer) read(e walk.Located) value.Value {
	an.need(e)
	return an.value(e)
}

// need notes all that the value of e may depend on.
func (an *Analyzer) need(e walk.Located) {
	e.Term = e.Bare()
	for _, slot := range e.Free {
		if origin := originOf(e, slot); origin != nil {
			an.touch(*origin, reads)
		}
	}
	if len(e.Reads)+len(e.Primed) == 0 {
		return
	}
	if an.accesses[e.Term] == nil {
		an.accesses[e.Term] = accessesOf(e.Term)
	}
	for _, a := range an.accesses[e.Term] {
		at := path{a.variable, make([]value.Value, 0, len(a.keys))}
		for _, part := range a.keys {
			key := an.evaluate(e.Locate(part))
			if key == nil {
				a.how = reads
				break
			}
			at.keys = append(at.keys, key)
		}
		an.touch(at, a.how)
	}
}

// originOf returns the path of the value in a slot if that is the @ of an EXCEPT, which was taken without being read.
func originOf(e walk.Located, slot int) *path {
	origin, _ := e.Binding(slot).Note.(*path)
	return origin
}

func usesOrigin(e walk.Located) bool {
	return slices.ContainsFunc(e.Free, func(slot int) bool { return originOf(e, slot) != nil })
}

// locate returns the path that e names, if it names one. It reads the keys, but not what they lead to.
func (an *Analyzer) locate(e walk.Located) (at path, ok bool) {
	switch root, keys := chain(e.Term); {
	case root.Op == term.Var || root.Op == term.NextVar:
		return path{variable: root.Index}.to(an.readAll(keys, e.Scope)...), true
	case root.Op == term.Slot && originOf(e, root.Index) != nil:
		return originOf(e, root.Index).to(an.readAll(keys, e.Scope)...), true
	}
	return path{}, false
}

func (an *Analyzer) readAll(terms []*term.Term, in walk.Scope) (values []value.Value) {
	for _, e := range terms {
		values = append(values, an.read(in.Locate(e)))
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
	case !isKnown(e.Op):
		value.Fail("%s cannot be followed", e.At)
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
