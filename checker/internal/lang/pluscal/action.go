package pluscal

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// stepWriter writes the statements of one path through an action.
type stepWriter struct {
	*translator
	unit    *unit
	changed nameSet // on this path so far: these are read primed
}

func (t *translator) action(u *unit, a action, as name) {
	t.marked(mark{at: a.label.at}, func() {
		t.name(as)
		t.write(t.parameter(u), " ==")
		t.newLine(indentation)
		w := stepWriter{t, u, nameSet{}}
		t.marked(mark{at: a.label.at, words: func() string { return a.label.at.Text() + ":" }}, func() {
			item := t.list(`/\`)
			if !t.lacksPC {
				item()
				t.marked(mark{at: a.label.at}, func() {
					w.own(pcVariable)
					t.write(" = ", quoted(a.label.text))
				})
			}
			w.statements(a.body, item, t.isVariable, a.label.at)
		})
	})
	t.paragraph()
}

// statements writes a conjunct for each, and leaves unchanged those of some variables that they do not assign.
func (w stepWriter) statements(list []*statement, item func(), mustSettle nameSet, at source.Span) {
	last := at
	for _, s := range list {
		if s.isImplied {
			s.at = last
		}
		w.statement(s, item)
		last = s.at
	}
	var unchanged []name
	for _, v := range w.variables {
		if mustSettle[v.text] && !w.changed[v.text] {
			unchanged = append(unchanged, name{text: v.text})
		}
	}
	if len(unchanged) == 0 {
		return
	}
	item()
	w.marked(mark{at: at}, func() {
		if w.write("UNCHANGED "); len(unchanged) == 1 {
			w.write(unchanged[0].text)
		} else {
			w.tuple(unchanged)
		}
	})
}

func (w stepWriter) statement(s *statement, item func()) {
	conjunct := func(body func()) {
		item()
		w.marked(mark{at: s.at, words: s.wording, isChoice: s.kind == withStatement && s.binding.isMember}, body)
	}
	switch s.kind {
	case skipStatement:
		conjunct(func() { w.write("TRUE") })
	case awaitStatement:
		conjunct(func() { w.read(s.value) })
	case printStatement:
		conjunct(func() { w.write("PrintT("); w.read(s.value); w.write(")") })
	case assertStatement:
		conjunct(func() { w.write("Assert("); w.read(s.value); w.write(", ", quoted(assertionMessage(s)), ")") })
	case ifStatement:
		conjunct(func() { w.conditional(s) })
	case eitherStatement:
		conjunct(func() { w.either(s) })
	case withStatement:
		conjunct(func() { w.with(s) })
	default:
		for _, together := range w.assignments(s) {
			w.assign(s, together, item)
		}
	}
}

const assertionFailure = "Failure of assertion at "

func assertionMessage(s *statement) string {
	place := func(at source.Span) string { return fmt.Sprintf("line %d, column %d", at.Line(), at.Column()) }
	if s.macroCall.File != nil {
		return assertionFailure + place(s.at) + " of macro called at " + place(s.macroCall) + "."
	}
	return assertionFailure + place(s.at) + "."
}

func (w stepWriter) conditional(s *statement) {
	column, mustSettle := w.column+indentation, w.assignedIn(s)
	w.write("IF ")
	w.read(s.value)
	for i, keyword := range []string{"THEN ", "ELSE "} {
		w.newLine(column)
		w.write(keyword)
		words := s.wording
		if i == 1 {
			words = func() string { return "past " + s.wording() }
		}
		w.branch(mark{at: s.at, words: words}, s.branches[i], mustSettle)
	}
	maps.Copy(w.changed, mustSettle)
}

func (w stepWriter) either(s *statement) {
	item, mustSettle := w.list(`\/`), w.assignedIn(s)
	for _, branch := range s.branches {
		item()
		w.branch(mark{at: s.at, words: s.wording}, branch, mustSettle)
	}
	maps.Copy(w.changed, mustSettle)
}

func (w stepWriter) branch(ifEmpty mark, list []*statement, mustSettle nameSet) {
	w.changed = maps.Clone(w.changed)
	w.block(ifEmpty, list, mustSettle)
}

// block writes a list, which stands for its first statement if the user wrote any. The word `either` would
// tell a reader nothing, so it does not count.
func (w stepWriter) block(ifEmpty mark, list []*statement, mustSettle nameSet) {
	m := ifEmpty
	if len(list) > 0 && !list[0].isImplied && list[0].kind != eitherStatement {
		m = mark{at: list[0].at, words: list[0].wording}
	}
	w.marked(m, func() {
		item := w.list(`/\`)
		if len(list) == 0 {
			item()
			w.write("TRUE")
		}
		w.statements(list, item, mustSettle, m.at)
	})
}

func (w stepWriter) with(s *statement) {
	column := w.column + indentation
	keyword, relation, end := "LET ", " == ", " IN"
	if s.binding.isMember {
		keyword, relation, end = `\E `, ` \in `, " :"
	}
	w.write(keyword)
	w.name(s.binding.name)
	w.write(relation)
	w.read(s.binding.value)
	w.write(end)
	w.newLine(column)
	w.block(mark{at: s.at, words: s.wording}, s.branches[0], nil)
}

// assignedIn lists the variables that some path through a statement assigns.
func (w stepWriter) assignedIn(s *statement) nameSet {
	assigned := nameSet{}
	for inner := range everyStatement([]*statement{s}) {
		for _, a := range slices.Concat(w.assignments(inner)...) {
			assigned[a.variable.text] = true
		}
	}
	return assigned
}

// assign writes assignments that happen at once, so all of their values are those from before.
func (w stepWriter) assign(s *statement, together []assignment, item func()) {
	together = slices.Clone(together)
	slices.SortStableFunc(together, func(a, b assignment) int { return strings.Compare(a.variable.text, b.variable.text) })
	for rest := together; len(rest) > 0; {
		variable, count := rest[0].variable, 1
		for count < len(rest) && rest[count].variable.text == variable.text {
			count++
		}
		parts := rest[:count]
		switch {
		case !w.isVariable[variable.text]:
			source.Fail(variable.at, "%s is no variable of the algorithm%s", variable.text, source.Suggest(variable.text, slices.Collect(maps.Keys(w.isVariable))))
		case w.changed[variable.text], count > 1 && slices.ContainsFunc(parts, func(a assignment) bool { return len(a.path) == 0 }):
			source.Fail(s.at, "%s is assigned twice in one step: a label must stand between the two", variable.text)
		}
		item()
		m := mark{at: s.at, words: s.wording}
		if count == 1 && parts[0].written != nil {
			m = mark{at: parts[0].written.at, words: parts[0].written.wording}
		}
		w.marked(m, func() { w.assignParts(parts) })
		rest = rest[count:]
	}
	for _, a := range together {
		w.changed[a.variable.text] = true
	}
}

// assignParts writes the new value of one variable.
func (w stepWriter) assignParts(parts []assignment) {
	variable := parts[0].variable.text
	isPerProcess := w.isPerProcess[variable] || w.isMultiprocess() && slices.Contains(w.controlVariables(), variable)
	w.write(variable, "' = ")
	if first := parts[0]; !isPerProcess && len(first.path) == 0 {
		w.parenthesized(first.isLoose, first.value)
		return
	}
	w.write("[", variable, " EXCEPT ")
	column := w.column
	for i, part := range parts {
		if i > 0 {
			w.write(",")
			w.newLine(column)
		}
		if w.write("!"); isPerProcess {
			w.subscript()
		}
		w.read(part.path)
		w.write(" = ")
		part.value()
	}
	w.write("]")
}

// read writes an expression of the user's. A variable that the step has assigned has its new value there.
func (w stepWriter) read(e expression) { w.expression(e, w.variable) }

func (w stepWriter) variable(name string) {
	if w.write(name); w.changed[name] {
		w.write("'")
	}
	if w.isPerProcess[name] {
		w.subscript()
	}
}

// own writes this process's pc or stack.
func (w stepWriter) own(name string) {
	if w.variable(name); w.isMultiprocess() {
		w.subscript()
	}
}

func (w stepWriter) subscript() {
	w.write("[")
	w.self(w.unit)
	w.write("]")
}

func quoted(text string) string { return `"` + text + `"` }
