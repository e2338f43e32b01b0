package pluscal

import (
	"maps"
	"slices"
	"strconv"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// The names that a translation brings.
const (
	pcVariable    = "pc"
	stackVariable = "stack"
	// DefaultValue is the constant that a variable starts with, if it is declared without a value.
	DefaultValue = "defaultInitValue"
)

// role is what a local name stands for. Of two names that are alike, the one with the lower role is changed.
type role int

const (
	labelRole role = iota + 1
	procedureRole
	processRole
	processVariableRole
	procedureVariableRole
	parameterRole
)

// declared is a name that is local in PlusCal, and global in the translation.
type declared struct {
	*name
	role  role
	owner string // the name of its procedure or process, as written
}

// scope finds declarations by the names that the user gave them.
type scope map[string]*name

func (s scope) add(n *name) {
	if earlier := s[n.text]; earlier != nil {
		source.Fail(n.at, "%s is declared twice: here and on line %d", n.text, earlier.at.Line())
	}
	s[n.text] = n
}

// resolveNames checks what the statements name, and makes all names unique. It returns those that it has changed.
func (a *algorithm) resolveNames() (renamed []declared) {
	globals, procedures, processes := scope{}, scope{}, scope{}
	for _, v := range a.variables {
		a.requireFree(v)
		globals.add(&v.name)
	}
	var all []declared
	var resolvers []resolver
	for _, u := range a.units() {
		r := resolver{algorithm: a, unit: u, procedures: procedures, variables: scope{}, labels: scope{}}
		declare := func(in scope, n *name, as role) {
			in.add(n)
			all = append(all, declared{n, as, u.text})
		}
		variableRole := processVariableRole
		if slices.Contains(a.procedures, u) {
			procedures.add(&u.name)
			all, variableRole, r.isProcedure = append(all, declared{&u.name, procedureRole, ""}), procedureVariableRole, true
		} else if u.id != nil {
			processes.add(&u.name)
			all = append(all, declared{&u.name, processRole, ""})
		}
		for i, v := range u.frame() {
			a.requireFree(v)
			if globals[v.text] != nil {
				globals.add(&v.name)
			}
			if v.isMember && r.isProcedure {
				source.Fail(v.at, "a procedure's variable is declared with `=`, not with `\\in`")
			}
			if i >= len(u.variables) {
				variableRole = parameterRole
			}
			declare(r.variables, &v.name, variableRole)
		}
		for l := range u.labels() {
			declare(r.labels, &l.name, labelRole)
		}
		resolvers = append(resolvers, r)
	}
	renamed = makeUnique(all, append(slices.Collect(maps.Keys(globals)), a.controlVariables()...))
	for _, r := range resolvers {
		r.resolve()
	}
	return renamed
}

func (a *algorithm) controlVariables() []string {
	if len(a.procedures) > 0 {
		return []string{pcVariable, stackVariable}
	}
	return []string{pcVariable}
}

func (a *algorithm) requireFree(v *variable) {
	if slices.Contains(a.controlVariables(), v.text) {
		source.Fail(v.at, "%s cannot be declared: it is a variable of the translation", v.text)
	}
}

// makeUnique changes names as the Java translator does, since traces and invariants use them. While a name is also
// another's, it grows: by `_`, then by each letter of its owner's name, then by the number of its role.
func makeUnique(all []declared, fixed []string) (renamed []declared) {
	uses := map[string]int{}
	for _, text := range fixed {
		uses[text]++
	}
	for _, d := range all {
		uses[d.text]++
	}
	slices.SortStableFunc(all, func(a, b declared) int { return int(a.role - b.role) })
	for _, d := range all {
		if uses[d.text] == 1 {
			continue
		}
		uses[d.text]--
		for suffix := "_" + d.owner; uses[d.text] > 0; suffix = suffix[1:] {
			if suffix == "" {
				suffix = strconv.Itoa(int(d.role))
			}
			d.text += suffix[:1]
		}
		uses[d.text]++
		renamed = append(renamed, d)
	}
	return renamed
}

// resolver gives the uses of names in one unit the texts of their declarations.
type resolver struct {
	*algorithm
	unit                          *unit
	isProcedure                   bool
	procedures, variables, labels scope
}

func (r resolver) resolve() {
	for _, v := range r.unit.frame() {
		r.expression(v.value)
	}
	for s := range everyStatement(r.unit.body) {
		r.statement(s)
	}
	for i, callee := range r.unit.calls {
		r.unit.calls[i] = r.procedures[callee].text
	}
}

func (r resolver) statement(s *statement) {
	if (s.kind == returnStatement || s.isTailCall) && !r.isProcedure {
		source.Fail(s.at, "`return` belongs in a procedure; `goto Done` ends a process")
	}
	if s.kind == callStatement {
		s.callee.text = r.procedures.lookUp(s.callee, "there is no procedure")
		requireArguments(s, r.procedure(s.callee.text))
	}
	if s.target.at.File != nil && s.target.text != doneLabel {
		s.target.text = r.labels.lookUp(s.target, "this process or procedure has no label")
	}
	for i := range s.updates {
		r.expression(s.updates[i].path)
		if own := r.variables[s.updates[i].variable.text]; own != nil {
			s.updates[i].variable.text = own.text
		}
	}
	for _, e := range s.operands() {
		r.expression(e)
	}
}

func (s scope) lookUp(use name, complaint string) string {
	if s[use.text] == nil {
		source.Fail(use.at, "%s %s%s", complaint, use.text, source.Suggest(use.text, slices.Collect(maps.Keys(s))))
	}
	return s[use.text].text
}

func (r resolver) expression(e expression) {
	for i := range e {
		if own := r.variables[e[i].text]; own != nil && e[i].isName() {
			e[i].renamed = own.text
		}
		r.expression(e[i].argument)
	}
}

func (a *algorithm) procedure(name string) *unit {
	return a.procedures[slices.IndexFunc(a.procedures, func(u *unit) bool { return u.text == name })]
}
