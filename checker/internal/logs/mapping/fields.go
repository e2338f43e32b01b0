package mapping

import (
	"regexp"
	"slices"
	"strings"

	"github.com/itchyny/gojq"
)

// impure finds each function by which an output may depend on more than one record, and harmless words that look so.
var impure = regexp.MustCompile(`\b(input\w*|_records|now|tracelink)\b`)

// fieldsRead returns the fields of a record on which alone a map's outputs depend, or nil if it cannot tell.
//
// It follows the record through the program as long as that is the input, `.`. Whatever could keep the record or look at
// all of it ends the analysis, as does each construct that is not listed here.
func fieldsRead(text string, query *gojq.Query) []string {
	a := analysis{budget: 10_000}
	if a.consume(query, nil); a.whole || impure.MatchString(text) {
		return nil
	}
	slices.Sort(a.fields)
	return slices.Compact(a.fields)
}

type analysis struct {
	fields []string
	whole  bool
	budget int // of queries to visit; it ends recursion
}

// A scope is a function, and those that were defined before it. A parameter has no Body.
type scope struct {
	*gojq.FuncDef
	outer *scope
}

// consume visits a query whose outputs are used as values.
func (a *analysis) consume(q *gojq.Query, s *scope) {
	if q != nil && a.passes(q, s) {
		a.whole = true
	}
}

// passes visits a query whose input may be the record, and reports whether an output may be.
func (a *analysis) passes(q *gojq.Query, s *scope) bool {
	if a.budget--; a.budget < 0 || a.whole || slices.ContainsFunc(q.Patterns, func(p *gojq.Pattern) bool { return p.Name == "" }) {
		a.whole = true
		return false
	}
	for _, def := range q.FuncDefs {
		s = &scope{def, s}
	}
	switch {
	case q.Term != nil:
		return a.suffixed(q.Term, s)
	case len(q.Patterns) > 0:
		a.consume(q.Left, s)
		return a.passes(q.Right, s)
	case q.Op == gojq.OpPipe:
		return a.passes(q.Left, s) && a.passes(q.Right, s)
	case q.Op == gojq.OpComma:
		left := a.passes(q.Left, s)
		return a.passes(q.Right, s) || left
	case slices.Contains(strings.Fields("+ - * / % == != < <= > >= and or //"), q.Op.String()):
		a.consume(q.Left, s)
		a.consume(q.Right, s)
	default:
		a.whole = true
	}
	return false
}

func (a *analysis) suffixed(t *gojq.Term, s *scope) bool {
	passes := a.term(t, s)
	for _, suffix := range t.SuffixList {
		if a.whole = a.whole || passes; suffix.Index != nil {
			a.text(suffix.Index.Str, s)
			a.consume(suffix.Index.Start, s)
			a.consume(suffix.Index.End, s)
		}
	}
	return passes
}

func (a *analysis) term(t *gojq.Term, s *scope) (passes bool) {
	switch t.Type {
	case gojq.TermTypeNull, gojq.TermTypeTrue, gojq.TermTypeFalse, gojq.TermTypeNumber:
	case gojq.TermTypeIdentity:
		return true
	case gojq.TermTypeQuery:
		return a.passes(t.Query, s)
	case gojq.TermTypeFunc:
		return a.call(t.Func, s)
	case gojq.TermTypeIndex:
		a.field(t.Index.Name, t.Index.Str)
	case gojq.TermTypeString:
		a.text(t.Str, s)
	case gojq.TermTypeArray:
		a.consume(t.Array.Query, s)
	case gojq.TermTypeObject:
		for _, member := range t.Object.KeyVals {
			if member.Val == nil && !strings.HasPrefix(member.Key, "$") {
				a.field(member.Key, member.KeyString)
			}
			a.text(member.KeyString, s)
			a.consume(member.KeyQuery, s)
			a.consume(member.Val, s)
		}
	case gojq.TermTypeIf:
		passes = t.If.Else == nil || a.passes(t.If.Else, s)
		for _, branch := range append([]*gojq.IfElif{{Cond: t.If.Cond, Then: t.If.Then}}, t.If.Elif...) {
			a.consume(branch.Cond, s)
			passes = a.passes(branch.Then, s) || passes
		}
	default:
		a.whole = true
	}
	return passes
}

func (a *analysis) field(name string, quoted *gojq.String) {
	if quoted != nil && quoted.Queries == nil {
		name = quoted.Str
	}
	a.fields, a.whole = append(a.fields, name), a.whole || name == ""
}

func (a *analysis) text(quoted *gojq.String, s *scope) {
	if quoted != nil {
		for _, q := range quoted.Queries {
			a.consume(q, s)
		}
	}
}

// call takes each argument to run on the record. None may give it back, so no parameter or variable holds it.
func (a *analysis) call(f *gojq.Func, s *scope) bool {
	for _, arg := range f.Args {
		a.consume(arg, s)
	}
	for ; s != nil; s = s.outer {
		if s.Name == f.Name && len(s.Args) == len(f.Args) {
			inner := s
			for _, parameter := range s.Args {
				inner = &scope{&gojq.FuncDef{Name: strings.TrimPrefix(parameter, "$")}, inner}
			}
			return s.Body != nil && a.passes(s.Body, inner)
		}
	}
	ignoresInput := f.Name[0] == '$' || f.Name == "empty" || f.Name == "any_value" || f.Name == "error" && len(f.Args) == 1
	a.whole = a.whole || !ignoresInput && f.Name != "select"
	return f.Name == "select"
}
