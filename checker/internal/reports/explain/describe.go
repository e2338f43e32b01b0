package explain

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/diagnosis"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/lang/walk"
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
	if step != nil && (step.Name != e.action || e.args == nil && len(step.Actuals) > 0) {
		d.Step = e.callText(*step, at.next)
	}
	var reads []read
	if len(at.facts) > 0 {
		d.Summary = at.facts[0].summary()
	}
	for _, f := range atMost(e, maxCauses, at.facts) {
		c := e.condition(f, step)
		if !slices.ContainsFunc(d.Conditions, func(o diagnosis.Condition) bool { return o.Text == c.Text && slices.Equal(o.Values, c.Values) }) {
			d.Conditions, reads = append(d.Conditions, c), append(reads, e.readsOfFact(f, step)...)
		}
	}
	if at.argument != nil {
		d.Differences = append(d.Differences, e.wrongArgument(*at.argument))
		reads = append(reads, e.readsOf(at.argument.Locate(at.argument.Args[0]), step)...)
	}
	// Past several false guards, a state that differs is rarely news.
	for _, differs := range atMost(e, max(maxCauses-2*len(at.facts), 0), at.differences) {
		described, itsReads := e.difference(differs, *at.given[differs.variable], step)
		d.Differences, reads = append(d.Differences, described), append(reads, itsReads...)
	}
	if d.Summary == "" && len(d.Differences) > 0 {
		d.Summary = summarise(d.Differences[0])
	}
	d.Writes = e.writes(reads, len(at.facts) > 0)
}

func (e *explainer) condition(f fact, step *located) diagnosis.Condition {
	c := diagnosis.Condition{Holds: f.holds}
	if f.Op == term.Exists || f.Op == term.ForAll {
		set := f.Args[0]
		c.Expression = e.expression(f.located, step, set)
		if f.wanted != nil {
			c.Text = f.Name + ` \in ` + quote(set)
			place(&c.Expression, set.At)
			c.Values = slices.Insert(c.Values, 0, diagnosis.Value{Of: f.Name, Value: e.showLogged(f.wanted)})
			c.Notes = e.nearestToLogged(e.set(set, f.Scope), f.wanted)
		}
	} else {
		c.Expression = e.expression(f.located, step, operands(f.Term)...)
		_ = value.Try(func() { c.Notes = e.contrast(f) }) // values that cannot be compared get no notes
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
func surroundings(in scope, step *located) (links []*walk.Link) {
	for l := range in.Links() {
		if links = append(links, l); step != nil && l.Call == step.Term {
			break
		}
	}
	slices.Reverse(links)
	return links
}

func premises(in scope, step *located) (all []*fact) {
	for _, l := range surroundings(in, step) {
		// A step that breaks [A]_v changes v, which goes without saying.
		if p := l.Premise; p != nil && p.Bare().Op != term.Keep {
			all = append(all, &fact{located: p.Located, holds: p.Holds})
		}
	}
	return all[max(0, len(all)-maxPremises):]
}

// expression describes a term, with the values of parts and of the names in them.
func (e *explainer) expression(t located, step *located, parts ...*term.Term) diagnosis.Expression {
	x := diagnosis.Expression{Text: quote(t.Term)}
	place(&x, t.At)
	for _, l := range surroundings(t.Scope, step) {
		switch {
		case l.Call != nil && l.Call.At.File != nil && !slices.Contains(x.Within, quote(l.Call)):
			x.Within = append(x.Within, quote(l.Call))
		case l.Binder != nil:
			x.Witnesses = append(x.Witnesses, diagnosis.Value{Of: l.Binder.Name, Value: e.show(l.Value)})
		}
	}
	shown := valueList{explainer: e, known: x.Witnesses}
	if len(parts) == 1 && parts[0] == t.Term { // its own value is told already
		shown.addInner(t.Term, t.Scope)
		parts = nil
	}
	shown.add(t.Scope, parts)
	for _, p := range premises(t.Scope, step) {
		text := quote(p.Term)
		if p.Op == term.Call && text == p.Name { // a mere name says too little
			p = &fact{located: p.Arg(0), holds: p.holds}
			text += " (" + quote(p.Term) + ")"
		} else if !p.holds {
			text = "(" + text + ")"
		}
		if !p.holds {
			text = "~" + text
		}
		x.Given = append(x.Given, text)
		shown.addPremise(*p)
	}
	x.Values = atMost(e, maxValues, shown.values)
	return x
}

func place(x *diagnosis.Expression, at source.Span) {
	if end := at.After(); at.File != nil {
		x.File, x.Line, x.Column, x.EndLine, x.EndColumn = at.File.Path, at.Line(), at.Column(), end.Line(), end.Column()
	}
}
