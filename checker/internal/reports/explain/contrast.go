package explain

import (
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// atAGlance is the length up to which two values need no note on how they differ.
const atAGlance = 50

// contrast points at what matters in large operands.
func (e *explainer) contrast(f fact) []string {
	if f.Op == term.Keep {
		for _, variable := range f.Reads {
			if before, after := f.State[variable], f.Next[variable]; after != nil && before.Hash() != after.Hash() {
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
	a, b := e.value(t.Args[0], f.Scope), e.value(t.Args[1], f.Scope)
	switch {
	case a == nil || b == nil || b.Kind() < value.FunctionKind:
	case t.Op == term.Equal && a.Kind() == b.Kind() && len(e.show(a)+e.show(b)) > atAGlance:
		return []string{e.inequality(a, b, quote(t.Args[0]), quote(t.Args[1]))}
	case t.Op == term.In:
		return e.nonMember(quote(t.Args[0]), a, t.Args[1], f.Scope)
	case t.IsNative("Bags", "BagIn"):
		return e.nearestTo(a, keysOrMembers(b))
	case t.Op == term.SubsetEq:
		for member := range scan(a) {
			if !isMember(b, member) {
				return append([]string{e.show(member) + " is not in " + quote(t.Args[1])}, e.nonMember("it", member, t.Args[1], f.Scope)...)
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
	if notes == nil {
		return e.nearestTo(v, e.set(whole, in))
	}
	return notes
}

// nearestTo tells which member of a long set is most like a record or a tuple that is not in it.
func (e *explainer) nearestTo(v, set value.Value) []string {
	if v.Kind() == value.FunctionKind && set != nil && len(value.Brief(set, briefWidth)) > atAGlance {
		if nearest, _ := least(scan(set), func(member value.Value) int { return gap(v, member) }); nearest != nil {
			return []string{"the nearest member is " + e.show(nearest)}
		}
	}
	return nil
}
