package pluscal

import (
	"cmp"
	"slices"
	"strings"

	g "github.com/tracecheck/tracecheck/checker/internal/lang/pluscal/grammar"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// expression is TLA+ as the user laid it out.
type expression []token

// unwrapped is the argument of a macro, if the expression is only a parameter.
func (e expression) unwrapped() expression {
	for len(e) == 1 && e[0].argument != nil {
		e = e[0].argument
	}
	return e
}

// span starts at the first token. A path that a macro has joined from two places may end before that.
func (e expression) span() source.Span {
	at := e[0].at
	at.End = max(at.End, e[len(e)-1].at.End)
	return at
}

// wording is the expression on one line, with the arguments of macros in place.
func (e expression) wording() string {
	var text strings.Builder
	e = e.unwrapped()
	for i, t := range e {
		if i > 0 && (t.line != e[i-1].line || t.column > e[i-1].endColumn()) {
			text.WriteByte(' ')
		}
		switch {
		case t.argument == nil:
			text.WriteString(t.text)
		case t.argument.bindsTightly():
			text.WriteString(t.argument.wording())
		default:
			text.WriteString("(" + t.argument.wording() + ")")
		}
	}
	return text.String()
}

// outermost lists the operators and keywords that stand in no brackets.
func (e expression) outermost() (operators []string) {
	depth := 0
	for _, t := range e.unwrapped() {
		switch t.kind {
		case g.PlusCalParserLPAREN, g.PlusCalParserLBRACKET, g.PlusCalParserLBRACE, g.PlusCalParserLANGLE:
			depth++
		case g.PlusCalParserRPAREN, g.PlusCalParserRBRACKET, g.PlusCalParserRBRACE, g.PlusCalParserRANGLE:
			depth--
		case g.PlusCalParserNAME, g.PlusCalParserLITERAL, g.PlusCalParserDOT:
		default:
			if depth == 0 {
				operators = append(operators, t.text)
			}
		}
	}
	return operators
}

func (e expression) bindsTightly() bool { return len(e.outermost()) == 0 }

var tighterThanEquals = strings.Fields(`+ - * % ^ \div .. \cup \cap \union \intersect \ \o \X @@ :> SUBSET UNION DOMAIN`)

// mayFollowEquals tells whether `x = e` needs no parentheses around e.
func (e expression) mayFollowEquals() bool {
	return !slices.ContainsFunc(e.outermost(), func(operator string) bool { return !slices.Contains(tighterThanEquals, operator) })
}

// wording is the statement as a message quotes it: only the head of one with branches.
func (s *statement) wording() string {
	switch {
	case s.isImplied:
		return "on to " + s.target.text
	case s.kind == withStatement:
		return "with " + s.binding.wording()
	case s.value != nil:
		text := s.at.Text()
		keyword := text[:len(text)-len(strings.TrimLeft(text, "abcdefghijklmnopqrstuvwxyz"))]
		return keyword + " " + s.value.wording()
	case s.kind == assignStatement:
		return strings.Join(each(s.updates, update.wording), " || ")
	case s.kind == callStatement:
		return "call " + s.callee.at.Text() + "(" + strings.Join(each(s.arguments, expression.wording), ", ") + ")"
	}
	return s.at.Text()
}

func (u update) wording() string {
	return u.variable.at.Text() + u.path.wording() + " := " + u.value.wording()
}

func (v *variable) relation() string {
	if v.isMember {
		return ` \in `
	}
	return " = "
}

func (v *variable) span() source.Span {
	if v.value == nil {
		return v.at
	}
	return through(v.at, v.value.span())
}

func (v *variable) wording() string {
	return v.at.Text() + v.relation() + cmp.Or(v.value.wording(), DefaultValue)
}
