package pluscal

import (
	"cmp"
	"slices"
	"strings"
)

func (t *translator) specification() {
	t.write("Spec ==")
	t.newLine(indentation)
	item := t.list(`/\`)
	item()
	t.write(`Init /\ [][Next]_vars`)

	option := t.options.fairness
	if t.isFair && !t.isMultiprocess() {
		option = "wf"
	}
	implied := map[string]string{"wf": "WF", "sf": "SF"}[option]
	if option != "nof" && (t.isFair || option == "wfNext" || implied != "" && !t.isMultiprocess()) {
		item()
		t.write("WF_vars(Next)")
	}
	for _, process := range t.processes {
		if strength := cmp.Or(process.fairness, implied); strength != "" && option != "nof" && process.id != nil {
			item()
			t.marked(mark{at: process.at}, func() { t.fairness(process, strength) })
		}
	}
	t.paragraph()

	if !t.neverEnds {
		t.write("Termination == <>(")
		t.isDone()
		t.write(")")
		t.paragraph()
	}
}

// fairness writes the conditions on a process, and on the procedures that it runs.
func (t *translator) fairness(process *unit, strength string) {
	if process.isSet {
		t.overSet(`\A`, process)
	}
	column, isFirst := t.column, true
	condition := func(strength string, action name, u *unit, excepted []string) {
		if !isFirst {
			t.write(` /\`)
			t.newLine(column)
		}
		isFirst = false
		t.marked(mark{at: action.at}, func() {
			t.write(strength, "_vars(")
			t.exceptAt(excepted, process)
			if t.write(action.text); t.takesSelf(u) {
				t.write("(")
				t.self(process)
				t.write(")")
			}
			t.write(")")
		})
	}
	for _, u := range append([]*unit{process}, t.calledBy(process)...) {
		var excepted []string
		for _, l := range u.marked {
			if l.fairness == "-" {
				excepted = append(excepted, quoted(l.text))
			}
		}
		condition(strength, u.name, u, excepted)
		for _, l := range u.marked {
			if l.fairness == "+" && strength == "WF" {
				condition("SF", l.name, u, nil)
			}
		}
	}
}

func (t *translator) exceptAt(labels []string, process *unit) {
	if len(labels) == 0 {
		return
	}
	t.write("pc[")
	t.self(process)
	if len(labels) == 1 {
		t.write("] # ", labels[0], ` /\ `)
	} else {
		t.write(`] \notin {`, strings.Join(labels, ", "), `} /\ `)
	}
}

// calledBy lists the procedures that a process calls, directly or not. As in the Java translator, a call in a macro
// does not count.
func (a *algorithm) calledBy(process *unit) (called []*unit) {
	for callers := []*unit{process}; len(callers) > 0; callers = callers[1:] {
		for _, callee := range each(callers[0].calls, a.procedure) {
			if !slices.Contains(called, callee) {
				called, callers = append(called, callee), append(callers, callee)
			}
		}
	}
	return called
}
