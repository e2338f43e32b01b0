package pluscal

func (t *translator) initialState() {
	t.write("Init ==")
	t.newLine(indentation)
	item := t.list(`/\`)
	initialize := func(variables []*variable, owner *unit) {
		for _, v := range variables {
			item()
			t.marked(mark{at: v.span(), words: v.wording}, func() { t.initialValue(v, owner) })
		}
	}
	initialize(t.algorithm.variables, nil)
	for _, u := range t.units() {
		initialize(u.params, u)
		initialize(u.variables, u)
	}
	if len(t.procedures) > 0 {
		item()
		t.forEachProcess(stackVariable, func() { t.write("<<>>") })
	}
	if !t.lacksPC {
		item()
		t.forEachProcess(pcVariable, t.firstLabels)
	}
	t.paragraph()
}

func (t *translator) initialValue(v *variable, owner *unit) {
	// value writes the expression, in which each process reads its own variables.
	value := func(process func()) {
		t.valueOrDefault(v.value, func(name string) {
			if t.write(name); process != nil && t.isPerProcess[name] {
				t.write("[")
				process()
				t.write("]")
			}
		})
	}
	switch {
	case !t.isPerProcess[v.text]:
		t.write(v.text, v.relation())
		t.parenthesized(!v.value.mayFollowEquals(), func() { value(nil) })
	case v.isMember:
		t.write(v.text, ` \in [`)
		t.verbatim(owner.id)
		t.write(" -> ")
		value(func() {
			t.write(`CHOOSE self \in `)
			t.verbatim(owner.id)
			t.write(" : TRUE")
		})
		t.write("]")
	default:
		if t.write(v.text, ` = [self \in `); owner.id == nil {
			t.write("ProcSet")
		}
		t.verbatim(owner.id)
		t.write(" |-> ")
		value(func() { t.write("self") })
		t.write("]")
	}
}

func (t *translator) forEachProcess(variable string, value func()) {
	if t.write(variable, " = "); !t.isMultiprocess() {
		value()
		return
	}
	t.write(`[self \in ProcSet |-> `)
	value()
	t.write("]")
}

func (t *translator) firstLabels() {
	column := t.column
	for i, process := range t.processes {
		if len(t.processes) > 1 {
			if i == 0 {
				t.write("CASE ")
			} else {
				t.newLine(column)
				t.write("  [] ")
			}
			head := variable{isMember: process.isSet}
			t.write("self", head.relation())
			t.parenthesized(!process.id.mayFollowEquals(), func() { t.verbatim(process.id) })
			t.write(" -> ")
		}
		first := process.body[0].label
		t.name(name{quoted(first.text), first.at})
	}
}
