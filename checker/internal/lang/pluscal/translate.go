package pluscal

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

const indentation = 4

// translator writes the definitions of a translation.
type translator struct {
	writer
	*algorithm
	shape

	variables    []name // of the translation, in the order of `vars`
	globals      int    // how many of them the `define` section sees
	isVariable   nameSet
	isPerProcess nameSet // the user's variables that become functions of the process
}

// translate reads the algorithm that starts at the span, with `--algorithm` or `--fair algorithm`.
func translate(start source.Span, end int, o options) *translator {
	a := parse(source.Span{File: start.File, Start: start.End, End: end})
	a.options, a.isFair = o, a.isFair || start.Text() != "--algorithm"
	a.expandMacros()
	a.placeLabels()
	renamed := a.resolveNames()
	t := &translator{writer: writer{blamed: a.at}, algorithm: a, shape: a.shape()}
	a.cutIntoActions()
	t.collectVariables()

	t.marked(mark{at: a.at}, func() {
		for _, d := range renamed {
			t.write(fmt.Sprintf(`\* %s on line %d is named %s here.`, d.at.Text(), d.at.Line(), d.text))
			t.newLine(0)
		}
		t.declarations()
		t.initialState()
		for _, u := range a.units() {
			t.actions(u)
		}
		t.next()
		t.specification()
	})
	return t
}

func (t *translator) collectVariables() {
	t.isVariable, t.isPerProcess = nameSet{}, nameSet{}
	add := func(variables []*variable, isPerProcess bool) {
		for _, v := range variables {
			t.variables, t.isVariable[v.text], t.isPerProcess[v.text] = append(t.variables, v.name), true, isPerProcess
		}
	}
	if !t.lacksPC {
		add([]*variable{{name: name{text: pcVariable}}}, false)
	}
	add(t.algorithm.variables, false)
	if len(t.procedures) > 0 {
		add([]*variable{{name: name{text: stackVariable}}}, false)
	}
	t.globals = len(t.variables)
	for _, u := range t.units() {
		add(slices.Concat(u.params, u.variables), t.takesSelf(u))
	}
	if len(t.variables) == 0 {
		source.Fail(t.at, "the algorithm has no variables")
	}
}

// takesSelf tells whether several processes may run the unit's actions.
func (t *translator) takesSelf(u *unit) bool { return u.isSet || u.id == nil && t.isMultiprocess() }

func (t *translator) parameter(u *unit) string {
	if t.takesSelf(u) {
		return "(self)"
	}
	return ""
}

// self writes the identifier of the process that runs a unit.
func (t *translator) self(u *unit) {
	if t.takesSelf(u) {
		t.write("self")
	} else {
		t.verbatim(u.id)
	}
}

func (t *translator) verbatim(e expression) { t.expression(e, func(name string) { t.write(name) }) }

func (t *translator) valueOrDefault(e expression, variable func(string)) {
	if e == nil {
		t.write(DefaultValue)
	}
	t.expression(e, variable)
}

func (t *translator) parenthesized(needed bool, body func()) {
	if !needed {
		body()
		return
	}
	t.write("(")
	body()
	t.write(")")
}

func (t *translator) tuple(names []name) {
	t.write("<<")
	t.names(names, ",")
	t.write(">>")
}

func (t *translator) declarations() {
	lacksValue := func(v *variable) bool { return v.value == nil }
	if slices.ContainsFunc(t.algorithm.variables, lacksValue) || slices.ContainsFunc(t.units(), func(u *unit) bool { return slices.ContainsFunc(u.frame(), lacksValue) }) {
		t.write("CONSTANT ", DefaultValue)
		t.newLine(0)
	}
	declare := func(variables []name) {
		if len(variables) > 0 {
			t.write("VARIABLES ")
			t.names(variables, ",")
			t.paragraph()
		}
	}
	if t.definitions == nil {
		declare(t.variables)
	} else {
		declare(t.variables[:t.globals])
		t.verbatim(t.definitions)
		t.paragraph()
		declare(t.variables[t.globals:])
	}
	t.write("vars == ")
	t.tuple(t.variables)
	t.paragraph()
	if !t.isMultiprocess() {
		return
	}
	t.write("ProcSet == ")
	for i, process := range t.processes {
		if i > 0 {
			t.write(` \cup `)
		}
		if process.isSet {
			t.parenthesized(!process.id.bindsTightly(), func() { t.verbatim(process.id) })
		} else {
			t.write("{")
			t.verbatim(process.id)
			t.write("}")
		}
	}
	t.paragraph()
}

// actions writes an action for each label of a unit, and one for the whole unit.
func (t *translator) actions(u *unit) {
	if t.lacksPC {
		t.action(u, u.actions[0], name{cmp.Or(u.text, "Next"), u.at})
		return
	}
	for _, a := range u.actions {
		t.action(u, a, a.label.name)
	}
	if u.text == "" {
		return
	}
	t.marked(mark{at: u.at}, func() {
		t.name(u.name)
		t.write(t.parameter(u), " == ")
		t.names(t.callsOfActions(u), ` \/`)
	})
	t.paragraph()
}

func (t *translator) callsOfActions(u *unit) []name {
	return each(u.actions, func(a action) name { return name{a.label.text + t.parameter(u), a.label.at} })
}

func (t *translator) next() {
	if t.lacksPC && !t.isMultiprocess() {
		return // the only action has that name
	}
	mayStutter := !t.neverEnds && !t.options.noDoneDisjunct
	if mayStutter {
		t.write(`\* An algorithm that has ended is not deadlocked.`)
		t.newLine(0)
		t.write("Terminating == ")
		t.parenthesized(t.isMultiprocess(), t.isDone)
		t.write(` /\ UNCHANGED vars`)
		t.paragraph()
	}
	t.write("Next ==")
	t.newLine(indentation)
	item := t.list(`\/`)
	procedures := each(t.procedures, func(u *unit) name { return name{u.text + t.parameter(u), u.at} })
	if !t.isMultiprocess() {
		item()
		t.names(append(procedures, t.callsOfActions(t.processes[0])...), ` \/`)
	}
	for _, process := range t.processes {
		if process.id != nil && !process.isSet {
			item()
			t.name(process.name)
		}
	}
	if t.isMultiprocess() && len(procedures) > 0 {
		item()
		t.write(`\E self \in ProcSet : `)
		t.names(procedures, ` \/`)
	}
	for _, process := range t.processes {
		if process.isSet {
			item()
			t.marked(mark{at: process.at}, func() {
				t.overSet(`\E`, process)
				t.write(process.text, "(self)")
			})
		}
	}
	if mayStutter {
		item()
		t.write("Terminating")
	}
	t.paragraph()
}

func (t *translator) overSet(quantifier string, process *unit) {
	t.write(quantifier, ` self \in `)
	t.verbatim(process.id)
	t.write(" : ")
}

func (t *translator) isDone() {
	if t.isMultiprocess() {
		t.write(`\A self \in ProcSet : pc[self] = `, quoted(doneLabel))
	} else {
		t.write(`pc = `, quoted(doneLabel))
	}
}
