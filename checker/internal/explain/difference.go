package explain

import (
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/diagnosis"
	"github.com/tracecheck/tracecheck/checker/internal/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/term"
	"github.com/tracecheck/tracecheck/checker/internal/value"
)

const maxAllowedValues = 4

// difference describes a variable that does not match the event, and returns what its value was made from.
func (e *explainer) difference(d difference, assignment located, step *located) (diagnosis.Difference, []read) {
	described, keys := e.mismatch(e.model.Variables[d.variable], d.logged, d.values[0])
	for _, other := range d.values[1:] {
		if v := lookup(other, keys); v != nil && !slices.Contains(described.Allowed, e.show(v)) {
			described.Allowed = append(described.Allowed, e.show(v))
		}
	}
	described.Allowed = atMost(e, maxAllowedValues, described.Allowed)
	reads := []read{{variable: d.variable, keys: keys}}
	if assignment.Op == term.Keep {
		described.From = e.expression(assignment, step)
		return described, reads
	}
	from := located{assignment.Args[1], assignment.scope}
	if assignment.Op == term.Equal {
		from = e.narrow(from, keys)
	} else {
		described.Allowed = []string{"a value that " + quote(assignment.Term) + " allows, such as " + described.Allowed[0]}
	}
	shown := valueList{explainer: e}
	shown.addInner(from.Term, from.scope)
	described.From = e.expression(from, step)
	described.From.Values = atMost(e, maxValues, slices.Concat(shown.values, slices.DeleteFunc(described.From.Values, func(v diagnosis.Value) bool {
		return slices.Contains(shown.values, v)
	})))
	// The whole assignment reads better than the piece of it, which may be a mere name.
	if len(from.Args) == 0 || from.Op == term.Argument {
		whole := e.expression(assignment, step)
		whole.Given, whole.Values = described.From.Given, described.From.Values
		described.From = whole
	}
	return described, append(reads, e.readsOf(from, step)...)
}

func lookup(v value.Value, keys []value.Value) value.Value {
	for _, key := range keys {
		if v == nil || v.Kind() != value.FunctionKind {
			return nil
		}
		v, _ = value.Lookup(v, key)
	}
	return v
}

// mismatch finds the smallest piece of a value that a pattern does not match, and the keys that lead to it.
func (e *explainer) mismatch(name string, logged *pattern.Pattern, v value.Value) (diagnosis.Difference, []value.Value) {
	found := logged.Explain(v)
	piece, part := lookup(v, found.Path), logged
	for _, key := range found.Path {
		part = part.Child(key)
	}
	d := diagnosis.Difference{Path: e.path(name, found.Path), Logged: e.showLogged(part), Allowed: []string{e.show(piece)}}
	if found.Reason != "" {
		d.Notes = []string{"in the spec, " + found.Reason}
	}
	for _, p := range append([]*pattern.Pattern{part}, part.Elements...) {
		if p == nil || p.Kind != pattern.Has || p.Match(piece) || piece.Kind() != value.SetKind {
			continue
		}
		for _, member := range p.Elements {
			if len(e.find(nil, piece, member)) == 0 {
				d.Logged, d.Notes = "a member "+e.showLogged(member), e.nearestToLogged(piece, member)
				return d, found.Path
			}
		}
	}
	return d, found.Path
}

// nearestToLogged tells which member of a set is most like a record or a tuple that is not in it.
func (e *explainer) nearestToLogged(set value.Value, logged *pattern.Pattern) []string {
	nearest, _ := nearestMember(set, logged)
	if nearest == nil || nearest.Kind() != value.FunctionKind || logged.Match(nearest) {
		return nil
	}
	notes := []string{"the nearest member is " + e.show(nearest)}
	if found := logged.Explain(nearest); len(found.Path) > 0 {
		notes = append(notes, fmt.Sprintf("its %s is %s, where the log has %s", e.path("", found.Path), found.Actual, found.Logged))
	}
	return notes
}

func (e *explainer) wrongArgument(test located) diagnosis.Difference {
	actual := located{test.Args[0], test.scope}
	d, _ := e.mismatch(fmt.Sprintf("argument %d", test.Index+1), e.args[test.Index], e.value(actual.Term, actual.scope))
	d.From = e.expression(actual, nil, actual.Term)
	return d
}

// narrow returns the smallest piece of an expression that decides its value at some keys.
func (e *explainer) narrow(whole located, keys []value.Value) located {
	t, in := whole.enter(whole.Term)
	switch {
	case t.Op == term.If || t.Op == term.Case:
		// An operator such as Max is better shown whole.
		if arm, inArm := e.arm(t, in); arm != nil && (whole.Op != term.Call || len(keys) > 0) {
			return e.narrow(located{arm, inArm}, keys)
		}
	case len(keys) == 0:
	case t.Op == term.Except:
		last := len(t.Args) - 1
		for i, key := range t.Args[1:last] {
			if v := e.value(key, in); v == nil || i >= len(keys) {
				return whole
			} else if v.Hash() != keys[i].Hash() {
				return e.narrow(located{t.Args[0], in}, keys)
			}
		}
		if old := lookup(e.value(t.Args[0], in), keys[:last-1]); old != nil {
			return e.narrow(located{t.Args[last], in.bind(t.Binds[0], old)}, keys[last-1:])
		}
	case t.Op == term.Function:
		return e.narrow(located{t.Args[1], in.choose(t, keys[0])}, keys[1:])
	case t.Op == term.Record:
		if name, ok := keys[0].(*value.String); ok && slices.Contains(t.Fields, name.Text) {
			return e.narrow(located{t.Args[slices.Index(t.Fields, name.Text)], in}, keys[1:])
		}
	}
	return whole
}
