package pluscal

// assignment gives a variable, or a part of one, its next value.
type assignment struct {
	variable name
	path     expression
	value    func()  // writes it
	isLoose  bool    // the value needs parentheses after `=`
	written  *update // nil unless the user wrote it as an assignment
}

// assignments says what a statement itself assigns: in groups, one after the other. A group's assignments happen at once.
func (w stepWriter) assignments(s *statement) (groups [][]assignment) {
	switch s.kind {
	case assignStatement:
		var together []assignment
		for i, u := range s.updates {
			a := w.set(u.variable, u.value)
			a.path, a.written = u.path, &s.updates[i]
			together = append(together, a)
		}
		return [][]assignment{together}
	case gotoStatement:
		if !w.lacksPC {
			return [][]assignment{{w.jump(s.target.text)}}
		}
	case callStatement:
		return w.call(s)
	case returnStatement:
		groups = [][]assignment{{w.restore(name{text: pcVariable})}}
		for _, v := range w.unit.frame() {
			groups = append(groups, []assignment{w.restore(v.name)})
		}
		return append(groups, []assignment{{variable: name{text: stackVariable}, value: func() { w.ofStack("Tail") }}})
	}
	return groups
}

func (w stepWriter) set(variable name, value expression) assignment {
	return assignment{variable: variable, isLoose: !value.mayFollowEquals(), value: func() { w.valueOrDefault(value, w.variable) }}
}

func (w stepWriter) jump(label string) assignment {
	return assignment{variable: name{text: pcVariable}, value: func() { w.write(quoted(label)) }}
}

// restore takes a variable's value from the top frame of the stack.
func (w stepWriter) restore(variable name) assignment {
	return assignment{variable: variable, value: func() {
		w.ofStack("Head")
		w.write(".", variable.text)
	}}
}

func (w stepWriter) ofStack(operator string) {
	w.write(operator, "(")
	w.own(stackVariable)
	w.write(")")
}

// call pushes a frame and sets the parameters, then sets the other variables, which may read those, and jumps.
// A tail call replaces the top frame, or keeps it if a procedure calls itself.
func (w stepWriter) call(s *statement) [][]assignment {
	callee := w.procedure(s.callee.text)
	var entry []assignment
	if !s.isTailCall || callee != w.unit {
		entry = append(entry, assignment{variable: name{text: stackVariable}, value: func() { w.push(s, callee) }})
	}
	if s.isTailCall && callee != w.unit {
		for _, v := range w.unit.variables {
			entry = append(entry, w.restore(v.name))
		}
	}
	for i, param := range callee.params {
		entry = append(entry, w.set(param.name, s.arguments[i]))
	}
	groups := [][]assignment{entry}
	for _, v := range callee.variables {
		groups = append(groups, []assignment{w.set(v.name, v.value)})
	}
	return append(groups, []assignment{w.jump(callee.body[0].label.text)})
}

func (w stepWriter) push(call *statement, callee *unit) {
	w.write("<<[")
	column := w.column
	field := func(name string) {
		w.write(",")
		w.newLine(column)
		w.write(name, " |-> ")
	}
	w.write("procedure |-> ", quoted(callee.text))
	if field(pcVariable); call.isTailCall {
		w.restore(name{text: pcVariable}).value()
	} else {
		w.write(quoted(call.target.text))
	}
	for _, v := range callee.frame() {
		field(v.text)
		w.variable(v.text)
	}
	if w.write(`]>> \o `); call.isTailCall {
		w.ofStack("Tail")
	} else {
		w.own(stackVariable)
	}
}
