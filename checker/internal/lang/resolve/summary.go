package resolve

import (
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// summary is all that a use of a definition needs to know of its levels, so each body is walked once.
type summary struct {
	dependence
	demands
}

// demands are what an expression asks of whatever replaces its parameters and constants.
// They are kept in the order of the text, so that the same fault is always the one reported.
type demands struct {
	limits []declLimit
	feeds  []feed
}

type declLimit struct {
	decl *Decl
	limit
}

// feed says that an operator parameter is applied to something, which its replacement must accept.
type feed struct {
	operator *Decl
	position int
	argument dependence
}

// progress is how far the summary of a definition has come.
type progress uint8

const (
	unsummarized progress = iota
	summarizing
	summarizingAndUsed // by a recursive call, which got the summary of the last round
	summarized
)

// levelWalker gathers the demands of one definition.
type levelWalker struct {
	*round
	demands
}

// round is one try at a check. Recursive definitions start from the lowest summary, and are walked
// again until their summaries stop growing.
type round struct {
	finished     []*Definition
	grew         bool
	replacements map[*Instance]*substitution
}

func checkLevels(checks []func(*levelWalker)) {
	for _, check := range checks {
		for again := true; again; {
			r := &round{}
			check(&levelWalker{round: r})
			if again = r.grew; again {
				for _, d := range r.finished {
					d.progress = unsummarized
				}
			}
		}
	}
}

func (w *levelWalker) summarize(d *Definition) summary {
	switch {
	case d.progress == summarizing:
		d.progress = summarizingAndUsed
	case d.progress == unsummarized && d.Body != nil:
		d.progress = summarizing
		inside := &levelWalker{round: w.round}
		found := inside.expression(d.Body).join(d.summary.dependence)
		if d.progress == summarizingAndUsed && (found.level > d.summary.level || len(found.uses) > len(d.summary.uses)) {
			w.grew = true
		}
		d.summary, d.Level, d.progress = summary{found, inside.demands}, found.level, summarized
		w.finished = append(w.finished, d)
		for _, l := range inside.limits {
			if d.Recursive && l.highest < ActionLevel && slices.Contains(d.Params, l.decl) {
				source.Fail(l.decl.At, "%s is recursive, so its parameter %s may not be primed", display(d.Name), l.decl.Name)
			}
		}
	}
	return d.summary
}

// limit checks the level of an expression, and notes that whatever it uses must keep to the limit too.
func (w *levelWalker) limit(found dependence, l limit, at source.Span, what string) {
	if found.level > l.highest {
		atMost := "at most "
		if l.highest == ConstantLevel {
			atMost = ""
		}
		source.Fail(at, "%s must be %s%s, but is %s", what, atMost, l.highest, found.level)
	}
	if l == (limit{highest: TemporalLevel}) {
		return
	}
	for _, decl := range found.uses {
		if i := slices.IndexFunc(w.limits, func(known declLimit) bool { return known.decl == decl }); i >= 0 {
			known := &w.limits[i]
			known.highest, known.shifted = min(known.highest, l.highest), known.shifted || l.shifted
		} else {
			w.limits = append(w.limits, declLimit{decl, l})
		}
	}
}

// feed applies an operator to an argument.
func (w *levelWalker) feed(operator Symbol, position int, argument dependence, at source.Span) {
	switch op := operator.(type) {
	case *Decl:
		if i := slices.IndexFunc(w.feeds, func(f feed) bool { return f.operator == op && f.position == position }); i >= 0 {
			w.feeds[i].argument = w.feeds[i].argument.join(argument)
		} else {
			w.feeds = append(w.feeds, feed{op, position, argument})
		}
	case *Definition:
		for _, l := range op.summary.limits {
			if position < len(op.Params) && l.decl == op.Params[position] {
				w.limit(argument, l.limit, at, "what this operator is applied to")
			}
		}
	}
}

// substitution replaces parameters by arguments, or a module's constants by an instance's values for them.
type substitution struct {
	by      map[*Decl]replacement
	demands // of the replacements themselves
}

type replacement struct {
	dependence
	expr Expr
}

func (w *levelWalker) substitution(decls []*Decl, exprs []Expr) *substitution {
	inside := &levelWalker{round: w.round}
	s := &substitution{by: make(map[*Decl]replacement, len(decls))}
	for i, decl := range decls {
		r := replacement{expr: exprs[i]}
		if exprs[i] != nil {
			r.dependence = inside.expression(exprs[i])
		}
		s.by[decl] = r
	}
	s.demands = inside.demands
	return s
}

func (s *substitution) apply(d dependence) dependence {
	result := dependence{level: d.level}
	for i, decl := range d.uses {
		if r, ok := s.by[decl]; ok {
			result = result.join(r.dependence)
		} else {
			result = result.join(dependence{uses: d.uses[i : i+1]})
		}
	}
	return result
}

// substitute checks the replacements against the demands of a summary, and returns what is left of it.
func (w *levelWalker) substitute(before summary, s *substitution, owner string) summary {
	after := &levelWalker{round: w.round}
	after.adopt(s.demands)
	for _, l := range before.limits {
		r, ok := s.by[l.decl]
		switch {
		case !ok:
			after.limit(dependence{uses: []*Decl{l.decl}}, l.limit, source.Span{}, "")
		case r.level > l.highest:
			after.limit(r.dependence, l.limit, r.expr.Span(), fmt.Sprintf("what stands for %s in %s", display(l.decl.Name), display(owner)))
		default:
			after.limit(r.dependence, l.limit, source.Span{}, "")
		}
	}
	for _, f := range before.feeds {
		if r, ok := s.by[f.operator]; !ok {
			after.feed(f.operator, f.position, s.apply(f.argument), source.Span{})
		} else if operator, ok := r.expr.(*Call); ok {
			after.feed(operator.Target, f.position, s.apply(f.argument), operator.At)
		}
	}
	return summary{s.apply(before.dependence), after.demands}
}

func (w *levelWalker) adopt(d demands) {
	for _, l := range d.limits {
		w.limit(dependence{uses: []*Decl{l.decl}}, l.limit, source.Span{}, "")
	}
	for _, f := range d.feeds {
		w.feed(f.operator, f.position, f.argument, source.Span{})
	}
}

func (w *levelWalker) call(e *Call) dependence {
	d, isDefined := e.Target.(*Definition)
	if !isDefined || d.Native != nil {
		return w.opaqueCall(e)
	}
	// The definition's parameters are its own, so the instances leave them alone.
	s := w.through(e.Via, w.summarize(d))
	if len(d.Params) > 0 {
		args := e.Args
		if len(args) == 0 { // passed as an operator
			args = make([]Expr, len(d.Params))
		}
		s = w.substitute(s, w.substitution(d.Params, args), d.Name)
	}
	w.adopt(s.demands)
	return s.dependence
}

// shownOnly numbers, from 1, the argument that an operator of module TLC prints and its value does not depend on.
var shownOnly = map[string]int{"Print": 1, "PrintT": 1, "Assert": 2}

// opaqueCall handles an operator without a body, whose value is taken to depend on all its arguments.
func (w *levelWalker) opaqueCall(e *Call) dependence {
	var joined dependence
	decl, isDeclared := e.Target.(*Decl)
	switch {
	case !isDeclared || decl.Kind == BoundVariable:
	case decl.Kind == Variable:
		joined.level = StateLevel
	default:
		joined.uses = []*Decl{decl}
	}
	for i, arg := range e.Args {
		found := w.expression(arg)
		if isDeclared {
			w.feed(decl, i, found, arg.Span())
		} else if native := e.Target.(*Definition).Native; native.Module == "TLC" && shownOnly[native.Name] == i+1 {
			continue
		}
		joined = joined.join(found)
	}
	return joined
}
