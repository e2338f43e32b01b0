package pluscal

import (
	"maps"
	"slices"
	"strconv"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

type nameSet map[string]bool

// labeller enforces the rules on where labels must and may not stand. Labels that it adds get the numbers that the
// Java translator gives them, since they name actions.
type labeller struct {
	*algorithm
	mayAdd bool
	taken  nameSet
	added  int
	unit   *unit
}

func (a *algorithm) placeLabels() {
	l := &labeller{algorithm: a, taken: nameSet{}}
	for _, u := range a.units() {
		for written := range u.labels() {
			l.taken[written.text] = true
		}
	}
	l.mayAdd = a.options.addLabels || !a.isMultiprocess() && len(l.taken) == 0
	units := a.units()
	if a.isMultiprocess() {
		units = slices.Concat(a.processes, a.procedures)
	}
	for _, l.unit = range units {
		l.require(l.unit.body[0], false, "it is the first of its body")
		l.list(l.unit.body, nameSet{}, false)
	}
}

// require sees to it that a step starts at s.
func (l *labeller) require(s *statement, inWith bool, reason string) {
	at := s.at
	if s.macroCall.File != nil {
		at = s.macroCall
	}
	switch {
	case inWith:
		source.Fail(at, "a `with` may hold no label, but this statement needs one: %s", reason)
	case s.isLabelled():
		return
	case !l.mayAdd:
		source.Fail(at, "this statement needs a label: %s", reason)
	}
	for s.label == nil || l.taken[s.label.text] {
		l.added++
		s.label = &label{name: name{l.options.labelRoot + strconv.Itoa(l.added), at}}
	}
}

// list labels statements, given what the step has assigned before them. It returns what the step has assigned after
// them, and whether a step may end inside them.
func (l *labeller) list(list []*statement, before nameSet, inWith bool) (assigned nameSet, breaks bool) {
	assigned = maps.Clone(before)
	var broken *statement // the statement before, if a step may end in it
	for _, s := range list {
		if s.isLabelled() && inWith {
			source.Fail(s.label.at, "a `with` may hold no label")
		}
		if broken != nil {
			l.require(s, inWith, afterBreak(broken))
		}
		if s.kind == whileStatement {
			l.require(s, inWith, "each round of a `while` starts a step")
		}
		if s.isLabelled() {
			clear(assigned)
		}
		broken = nil
		if l.statement(s, assigned, before, inWith) {
			broken = s
		}
		breaks = breaks || s.isLabelled() || broken != nil
	}
	return assigned, breaks
}

func afterBreak(s *statement) string {
	if s.jumps() {
		return "it follows a `goto`, a `call` or a `return`"
	}
	return "it follows a statement that holds a label, a `goto`, a `call` or a `return`"
}

// statement adds what s assigns to the set, and tells whether the statement after s needs a label.
func (l *labeller) statement(s *statement, assigned, beforeList nameSet, inWith bool) (breaks bool) {
	own := nameSet{}
	switch s.kind {
	case whileStatement:
		l.list(s.branches[0], nameSet{}, false)
		return false
	case ifStatement, eitherStatement:
		for _, branch := range s.branches {
			after, branchBreaks := l.list(branch, assigned, inWith)
			maps.Copy(own, after)
			breaks = breaks || branchBreaks
		}
		maps.Copy(assigned, own)
		return breaks
	case withStatement:
		own, breaks = l.list(s.branches[0], nameSet{}, true)
		// The Java translator counts what was assigned before the list, even if a label stands in between.
		l.requireIfAssigned(s, own, beforeList, inWith)
	default:
		own, breaks = l.assignedBy(s), s.jumps()
	}
	l.requireIfAssigned(s, own, assigned, inWith)
	if s.isLabelled() {
		clear(assigned)
	}
	maps.Copy(assigned, own)
	return breaks
}

func (l *labeller) requireIfAssigned(s *statement, own, earlier nameSet, inWith bool) {
	for _, variable := range slices.Sorted(maps.Keys(own)) {
		if earlier[variable] {
			l.require(s, inWith, "it assigns "+variable+", which its step has assigned already")
		}
	}
}

// assignedBy lists what a statement without branches counts as assigning. For a return or a recursive call, that is the
// variables of all procedures.
func (l *labeller) assignedBy(s *statement) nameSet {
	assigned := nameSet{}
	for _, u := range s.updates {
		assigned[u.variable.text] = true
	}
	if s.kind != callStatement && s.kind != returnStatement {
		return assigned
	}
	assigned[stackVariable] = true
	if s.kind == returnStatement || s.isTailCall || s.callee.text == l.unit.text {
		for _, procedure := range l.procedures {
			for _, v := range procedure.frame() {
				assigned[v.text] = true
			}
		}
	}
	return assigned
}

// frame lists the variables of a procedure that a call saves on the stack.
func (u *unit) frame() []*variable { return slices.Concat(u.variables, u.params) }
