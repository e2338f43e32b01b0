package pluscal

import "slices"

// action is one step, from a label to the next. It holds no label and no `while`, and each path through it ends at a
// `goto`, a `return`, or a call that knows where it returns to.
type action struct {
	label *label
	body  []*statement
}

func (a *algorithm) cutIntoActions() {
	for _, procedure := range a.procedures {
		procedure.actions = actionsOf(procedure.body, name{errorLabel, procedure.at})
	}
	for _, process := range a.processes {
		process.actions = actionsOf(process.body, name{doneLabel, process.at})
	}
}

// actionsOf cuts a list that starts with a label. Control leaves it for next. The order of the actions is that of the
// Java translator, so that both lead TLC to the same counterexample.
func actionsOf(list []*statement, next name) (actions []action) {
	for len(list) > 0 {
		end := 1 + firstLabel(list[1:])
		first, after := list[0], startOf(list[end:], next)
		var body []*statement
		var inner []action
		if first.kind == whileStatement {
			body, inner = loop(first, list[1:end], after)
		} else {
			body, inner = closed(list[:end], after)
		}
		actions = append(append(actions, action{first.label, body}), inner...)
		list = list[end:]
	}
	return actions
}

// firstLabel is the index of the first statement with a label, or else the length of the list.
func firstLabel(list []*statement) int {
	if i := slices.IndexFunc(list, (*statement).isLabelled); i >= 0 {
		return i
	}
	return len(list)
}

func startOf(labelled []*statement, ifEmpty name) name {
	if len(labelled) == 0 {
		return ifEmpty
	}
	return labelled[0].label.name
}

// loop turns a `while` into an `if`, whose second branch holds the rest of the step.
func loop(while *statement, rest []*statement, next name) (body []*statement, inner []action) {
	round, labelled, nested := branch(while.branches[0], while.label.name)
	inner = slices.Concat(labelled, nested)
	if text := while.value.wording(); text == "TRUE" || text == "(TRUE)" {
		return round, inner
	}
	exit, nested := closed(rest, next)
	return []*statement{{kind: ifStatement, at: while.at, value: while.value, branches: [][]*statement{round, exit}}}, append(inner, nested...)
}

// branch returns the start of a list up to its first label, the actions from that label on, and those inside the start.
func branch(list []*statement, next name) (start []*statement, labelled, nested []action) {
	end := firstLabel(list)
	start, nested = closed(list[:end], startOf(list[end:], next))
	return start, actionsOf(list[end:], next), nested
}

// closed makes each path through the statements of a step say where control goes, and returns the actions inside them.
// By the rules for labels, only the last statement can hold a jump or a label.
func closed(list []*statement, next name) (body []*statement, inner []action) {
	if len(list) == 0 || !mayEndStep(list[len(list)-1]) {
		implied := &statement{kind: gotoStatement, target: next, isImplied: true}
		return append(slices.Clip(list), implied), nil
	}
	last := list[len(list)-1]
	if last.kind == callStatement && last.target.text == "" {
		last.target = next
	}
	var afterwards []action
	for i := range last.branches {
		start, labelled, nested := branch(last.branches[i], next)
		last.branches[i] = start
		if last.kind == ifStatement {
			inner, afterwards = append(inner, labelled...), append(afterwards, nested...)
		} else {
			inner = slices.Concat(inner, nested, labelled)
		}
	}
	return list, append(inner, afterwards...)
}

func mayEndStep(s *statement) bool {
	return s.jumps() || slices.ContainsFunc(s.branches, func(branch []*statement) bool {
		return anyStatement(branch, func(inner *statement) bool { return inner.jumps() || inner.isLabelled() })
	})
}

// shape says what a translation can leave out.
type shape struct {
	neverEnds bool // some process is one `while (TRUE)`, so nothing is said of termination
	lacksPC   bool // each process is one `while (TRUE)` of one step
}

// shape must be taken before the actions are cut. As in the Java translator, a `goto` counts even in an unused macro.
func (a *algorithm) shape() shape {
	isEndless := func(u *unit) bool {
		return len(u.body) == 1 && u.body[0].kind == whileStatement && u.body[0].value.wording() == "TRUE"
	}
	needsPC := func(u *unit) bool { return !isEndless(u) || u.marked != nil || mayEndStep(u.body[0]) }
	var all []*statement
	for _, u := range slices.Concat(a.macros, a.units()) {
		all = append(all, u.body...)
	}
	hasGoto := anyStatement(all, func(s *statement) bool { return s.kind == gotoStatement })
	hasGotoDone := anyStatement(all, func(s *statement) bool { return s.target.text == doneLabel })
	isOld := a.options.isBeforeVersion15
	return shape{
		neverEnds: (!isOld || a.isMultiprocess()) && !hasGotoDone && slices.ContainsFunc(a.processes, isEndless),
		lacksPC:   !isOld && !hasGoto && len(a.procedures) == 0 && !slices.ContainsFunc(a.processes, needsPC),
	}
}
