package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/diagnosis"
	"github.com/tracecheck/tracecheck/checker/internal/source"
	"github.com/tracecheck/tracecheck/checker/internal/term"
	"github.com/tracecheck/tracecheck/checker/internal/value"
)

// Without Verbose, a diagnosis holds at most so many of each.
const (
	maxCauses   = 3 // conditions, and differences
	maxValues   = 8
	maxPremises = 2
)

func atMost[T any](e *explainer, n int, list []T) []T {
	if e.Verbose {
		return list
	}
	return list[:min(n, len(list))]
}

// describe puts what is wrong with a way into the diagnosis.
func (e *explainer) describe(at *way) {
	if at == nil {
		return
	}
	d := &e.result
	d.After = at.hidden
	step := e.stepOf(at)
	if step != nil {
		d.Step = e.callText(*step, at.next)
	}
	var reads []read
	for _, f := range atMost(e, maxCauses, at.facts) {
		c := e.condition(f, step)
		if !slices.ContainsFunc(d.Conditions, func(o diagnosis.Condition) bool { return o.Text == c.Text && slices.Equal(o.Values, c.Values) }) {
			d.Conditions, reads = append(d.Conditions, c), append(reads, e.readsOf(f.located, step)...)
		}
	}
	if at.argument != nil {
		d.Differences = append(d.Differences, e.wrongArgument(*at.argument))
		reads = append(reads, e.readsOf(located{at.argument.Args[0], at.argument.scope}, step)...)
	}
	for _, differs := range atMost(e, maxCauses, at.differences) {
		described, itsReads := e.difference(differs, *at.given[differs.variable], step)
		d.Differences, reads = append(d.Differences, described), append(reads, itsReads...)
	}
	d.Writes = e.writes(reads)
}

func (e *explainer) condition(f fact, step *located) diagnosis.Condition {
	c := diagnosis.Condition{Holds: f.holds}
	if f.Op == term.Exists || f.Op == term.ForAll {
		set := f.Args[0]
		c.Expression = e.expression(located{set, f.scope}, step, set)
		if f.wanted != nil {
			c.Text = f.Name + ` \in ` + quote(set)
			c.Values = slices.Insert(c.Values, 0, diagnosis.Value{Of: f.Name, Value: e.showLogged(f.wanted)})
			c.Notes = e.nearestToLogged(e.set(set, f.scope), f.wanted)
		} else {
			c.Text = quote(f.Term)
		}
	} else {
		c.Expression = e.expression(f.located, step, operands(f.Term)...)
		value.Try(func() { c.Notes = e.contrast(f) })
	}
	c.Notes = append(c.Notes, f.notes...)
	return c
}

// operands returns the parts of a condition whose values decide it.
func operands(t *term.Term) []*term.Term {
	if t.Op == term.Not {
		t = t.Args[0]
	}
	switch t.Op {
	case term.Apply, term.Argument, term.Call, term.Var, term.NextVar:
		return []*term.Term{t}
	case term.Keep, term.Enabled, term.Shift:
		return nil
	}
	return t.Args
}

// surroundings returns the links that lead to a term from the step's definition, outermost first.
func surroundings(in scope, step *located) (links []*link) {
	for l := range in.links() {
		if links = append(links, l); step != nil && l.call == step.Term {
			break
		}
	}
	slices.Reverse(links)
	return links
}

func premises(in scope, step *located) (all []*fact) {
	for _, l := range surroundings(in, step) {
		// A step that breaks [A]_v changes v, which goes without saying.
		if p := l.premise; p != nil && p.Bare().Op != term.Keep {
			all = append(all, p)
		}
	}
	return all[max(0, len(all)-maxPremises):]
}

// expression describes a term, with the values of parts and of the names in them.
func (e *explainer) expression(t located, step *located, parts ...*term.Term) diagnosis.Expression {
	end := source.Span{File: t.At.File, Start: t.At.End}
	x := diagnosis.Expression{Text: quote(t.Term), Line: t.At.Line(), Column: t.At.Column(), EndLine: end.Line(), EndColumn: end.Column()}
	if t.At.File != nil {
		x.File = t.At.File.Path
	}
	for _, l := range surroundings(t.scope, step) {
		switch {
		case l.call != nil && l.call.At.File != nil && !slices.Contains(x.Within, quote(l.call)):
			x.Within = append(x.Within, quote(l.call))
		case l.binder != nil:
			x.Witnesses = append(x.Witnesses, diagnosis.Value{Of: l.binder.Name, Value: e.show(l.value)})
		}
	}
	shown := valueList{explainer: e, known: x.Witnesses}
	shown.add(t.scope, parts)
	for _, p := range premises(t.scope, step) {
		text := quote(p.Term)
		if !p.holds {
			text = "~(" + text + ")"
		}
		x.Given = append(x.Given, text)
		shown.addPremise(*p)
	}
	x.Values = atMost(e, maxValues, shown.values)
	return x
}

// contrast points at what matters in large operands.
func (e *explainer) contrast(f fact) []string {
	if f.Op == term.Keep {
		for _, variable := range f.Reads {
			if before, after := f.state[variable], f.next[variable]; after != nil && before.Hash() != after.Hash() {
				path, x, y := firstDifference(before, after)
				return []string{fmt.Sprintf("%s changes from %s to %s", e.path(e.model.Variables[variable], path), e.show(x), e.show(y))}
			}
		}
	}
	t, holds := f.Term, f.holds
	if t.Op == term.Not {
		t, holds = t.Args[0], !holds
	}
	if holds || len(t.Args) != 2 {
		return nil
	}
	a, b := e.value(t.Args[0], f.scope), e.value(t.Args[1], f.scope)
	switch {
	case a == nil || b == nil || b.Kind() < value.FunctionKind:
	case t.Op == term.Equal && a.Kind() == b.Kind():
		return []string{e.inequality(a, b, quote(t.Args[0]), quote(t.Args[1]))}
	case t.Op == term.In:
		return e.nonMember(quote(t.Args[0]), a, t.Args[1], f.scope)
	case t.Op == term.SubsetEq:
		for member := range scan(a) {
			if !isMember(b, member) {
				return append([]string{e.show(member) + " is not in " + quote(t.Args[1])}, e.nonMember("it", member, t.Args[1], f.scope)...)
			}
		}
	}
	return nil
}

func (e *explainer) inequality(a, b value.Value, left, right string) string {
	path, x, y := firstDifference(a, b)
	switch {
	case len(path) > 0:
		return fmt.Sprintf("they first differ at %s: %s and %s", e.path("", path), e.show(x), e.show(y))
	case x == nil:
		return fmt.Sprintf("%s lacks %s", left, e.show(y))
	}
	return fmt.Sprintf("%s lacks %s", right, e.show(x))
}

// nonMember follows a value into a type to the part that does not belong, or finds the member that is most like it.
func (e *explainer) nonMember(name string, v value.Value, whole *term.Term, in scope) (notes []string) {
	if v.Kind() != value.FunctionKind {
		return nil
	}
	t := whole.Bare()
	partType := func(key value.Value) *term.Term {
		switch name, _ := key.(*value.String); {
		case t.Op == term.FunctionSet:
			return t.Args[1]
		case t.IsNative("Sequences", "Seq"):
			return t.Args[0]
		case t.Op == term.RecordSet && name != nil && slices.Contains(t.Fields, name.Text):
			return t.Args[slices.Index(t.Fields, name.Text)]
		}
		return nil
	}
	value.EachPair(v, func(key, part value.Value) bool {
		if of := partType(key); of != nil && !isMember(e.set(of, in), part) {
			path := e.path(name, []value.Value{key})
			if notes = e.nonMember(path, part, of, in); notes == nil {
				notes = []string{fmt.Sprintf("%s = %s is not in %s", path, e.show(part), quote(of))}
			}
		}
		return notes == nil
	})
	if set := e.set(whole, in); notes == nil && set != nil {
		if nearest, _ := least(scan(set), func(member value.Value) int { return gap(v, member) }); nearest != nil {
			notes = []string{"the nearest member is " + e.show(nearest)}
		}
	}
	return notes
}

// stepOf picks the call that names a way: one that the log uses, or else the outermost that is more than a choice.
func (e *explainer) stepOf(at *way) *located {
	whole := slices.DeleteFunc(slices.Clone(at.calls), func(c located) bool { return len(c.Primed) < len(at.calls[0].Primed) })
	for i, call := range slices.Backward(at.calls) {
		if call.Name == e.action {
			return &at.calls[i]
		}
	}
	for i, call := range slices.Backward(whole) {
		if e.logged[call.Name] {
			return &whole[i]
		}
	}
	for i, call := range whole {
		if !isChoice(call.Args[0]) || i == len(whole)-1 {
			return &whole[i]
		}
	}
	return nil
}

// isChoice reports whether an action leaves the work to other actions.
func isChoice(t *term.Term) bool {
	switch t.Op {
	case term.Exists:
		return isChoice(t.Args[1])
	case term.Or, term.If, term.Case:
		return slices.ContainsFunc(t.Args, func(part *term.Term) bool { return part.IsAction() && isChoice(part) })
	case term.And:
		return slices.ContainsFunc(t.Args, func(part *term.Term) bool { return part.IsAction() && part.Op != term.Call && isChoice(part) })
	}
	return t.Op == term.Call
}

func (e *explainer) callText(call located, next []value.Value) string {
	call.next = next
	var args []string
	for _, actual := range call.Actuals {
		if v := e.value(actual, call.scope); v != nil {
			args = append(args, e.show(v))
		} else {
			args = append(args, quote(actual))
		}
	}
	return callText(call.Name, args)
}

func callText(name string, args []string) string {
	if len(args) == 0 {
		return name
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}
