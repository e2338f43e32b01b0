package pluscal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// outline is a part of a translation, without what translators and their versions write differently: layout,
// parentheses, the grouping of conjuncts and disjuncts, the order of variables, the two ways to leave one unchanged,
// the lines in the message of an assertion, and whether Terminating has a name.
type outline struct {
	head  string
	parts []*outline
	// spans has the places of all that the outline was made from, innermost first.
	spans []source.Span
}

const (
	conjunction = `/\`
	disjunction = `\/`
	unchanged   = "UNCHANGED"
)

func (o *outline) at(span source.Span) *outline {
	o.spans = append(o.spans, span)
	return o
}

func group(head string, parts ...*outline) *outline { return &outline{head: head, parts: parts} }

func leaf(n syntax.Name) *outline { return group(n.Text).at(n.At) }

// outlineOf maps each name that a translation declares or defines to its outline.
func outlineOf(units []syntax.Unit) (names []string, outlines map[string]*outline) {
	outlines = map[string]*outline{}
	add := func(name string, o *outline) {
		if outlines[name] == nil {
			names, outlines[name] = append(names, name), o
		}
	}
	for _, unit := range units {
		switch u := unit.(type) {
		case *syntax.Declaration:
			for _, declared := range u.Names {
				if u.Kind != syntax.Recursive {
					add(declared.Text, group(fmt.Sprint("declared ", u.Kind), leaf(declared.Name)))
				}
			}
		case *syntax.Definition:
			add(u.Name.Text, outlineUnit(u))
		default:
			o := outlineUnit(u)
			add(o.String(), o)
		}
	}
	body := func(name string) *outline {
		if o := outlines[name]; o != nil && o.head == "==" {
			return o.parts[len(o.parts)-1]
		}
		return group("")
	}
	slices.SortFunc(body("vars").parts, byText)
	if next, stutter := body("Next"), body("Terminating"); len(next.parts) > 0 && next.parts[len(next.parts)-1].head == "Terminating" {
		next.parts[len(next.parts)-1] = stutter
		names = slices.DeleteFunc(names, func(name string) bool { return name == "Terminating" })
		delete(outlines, "Terminating")
	}
	return names, outlines
}

func byText(a, b *outline) int { return strings.Compare(a.String(), b.String()) }

func (o *outline) String() string {
	if len(o.parts) == 0 {
		return o.head
	}
	return o.head + "(" + strings.Join(each(o.parts, (*outline).String), ", ") + ")"
}

func outlineUnit(unit syntax.Unit) *outline {
	signature := func(s syntax.Signature) *outline { return group(fmt.Sprint(s.Arity), leaf(s.Name)) }
	switch u := unit.(type) {
	case *syntax.Definition:
		return group("==", leaf(u.Name), group(fmt.Sprint(u.IsLocal), each(u.Params, signature)...), outlineExpr(u.Body)).at(u.At)
	case *syntax.Declaration:
		return group("RECURSIVE", each(u.Names, signature)...)
	case *syntax.Instance:
		with := each(u.With, func(s syntax.Substitution) *outline { return group(s.Name.Text, outlineExpr(s.Value)) })
		return group("INSTANCE", leaf(u.Name), group("", each(u.Params, signature)...), leaf(u.Module), group("", with...)).at(u.At)
	case *syntax.Statement:
		return group(fmt.Sprint("statement ", u.Kind), leaf(u.Name), outlineExpr(u.Body)).at(u.At)
	}
	return group("MODULE", each(unit.(*syntax.Module).Units, outlineUnit)...)
}

func outlineAll(head string, parts []syntax.Expr) *outline {
	return group(head, each(parts, outlineExpr)...)
}

func outlineExpr(e syntax.Expr) *outline {
	if e == nil {
		return group("")
	}
	return outlineBare(e).at(e.Span())
}

func outlineBare(expr syntax.Expr) *outline {
	switch e := expr.(type) {
	case *syntax.Number:
		return group(e.Text)
	case *syntax.String:
		if strings.HasPrefix(e.Value, assertionFailure) {
			return group(quoted(assertionFailure))
		}
		return group(quoted(e.Value))
	case *syntax.Reference:
		path := each(e.Path, func(s syntax.Selector) *outline { return outlineAll(s.Text, s.Args).at(s.At) })
		if len(path) == 1 {
			return path[0]
		}
		return group("!", path...)
	case *syntax.Operation:
		return outlineOperation(e)
	case *syntax.Form:
		if e.Kind == syntax.Parentheses {
			return outlineExpr(e.Args[0])
		}
		return outlineAll(formHead(e.Kind), e.Args)
	case *syntax.Record:
		return group(fmt.Sprint("record ", e.IsSet), group("", each(e.Names, leaf)...), outlineAll("", e.Values))
	case *syntax.Binder:
		bounds := each(e.Bounds, func(b syntax.Bound) *outline {
			return group(fmt.Sprint(b.IsTuple), append(each(b.Names, leaf), outlineExpr(b.Set))...)
		})
		return group(fmt.Sprint("binder ", e.Kind), append(bounds, outlineExpr(e.Body))...)
	case *syntax.Except:
		updates := each(e.Updates, func(u syntax.Update) *outline {
			return group("!", append(each(u.Path, func(key []syntax.Expr) *outline { return outlineAll("", key) }), outlineExpr(u.Value))...)
		})
		return group("EXCEPT", append(updates, outlineExpr(e.Base))...)
	case *syntax.Let:
		return group("LET", append(each(e.Units, outlineUnit), outlineExpr(e.Body))...)
	case *syntax.Label:
		return outlineExpr(e.Body)
	}
	return group("ASSUME") // a sequent, which means nothing to a model
}

func formHead(kind syntax.FormKind) string { return "form " + string(rune('a'+kind)) }

func outlineOperation(e *syntax.Operation) *outline {
	o := outlineAll(e.Operator.Text, e.Args)
	switch o.head {
	case conjunction, disjunction:
		var items []*outline
		for _, part := range o.parts {
			if part.head == o.head {
				items = append(items, part.parts...)
			} else {
				items = append(items, part)
			}
		}
		if o.parts = items; len(items) == 1 {
			return items[0]
		}
	case "=":
		if left, right := o.parts[0], o.parts[1]; left.head == "'" && right.parts == nil && left.parts[0].parts == nil && left.parts[0].head == right.head {
			return group(unchanged, right)
		}
	case unchanged:
		if tuple := o.parts[0]; tuple.head == formHead(syntax.Tuple) {
			o.parts = tuple.parts
			slices.SortFunc(o.parts, byText)
		}
	}
	return o
}

// correspondence maps stretches of one translation to the same parts of another.
type correspondence map[stretch]source.Span

// match tells whether two outlines are alike, and notes which of their parts are.
func (c correspondence) match(from, to *outline) bool {
	if from.head != to.head || !slices.EqualFunc(from.parts, to.parts, c.match) {
		return false
	}
	for i, span := range from.spans {
		if len(to.spans) > 0 {
			c[stretch{span.Start, span.End}] = to.spans[min(i, len(to.spans)-1)]
		}
	}
	return true
}
