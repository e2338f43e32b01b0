package explain

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/tracecheck/tracecheck/checker/diagnosis"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/lang/walk"
	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
)

const maxAllowedValues = 4

// difference describes a variable that does not match the event, and returns what its value was made from.
func (e *explainer) difference(d difference, assignment located, step *located) (diagnosis.Difference, []read) {
	described, keys := e.mismatch(e.model.Variables[d.variable], d.logged, d.values[0])
	for _, v := range d.values[1:] {
		other, _ := e.mismatch(e.model.Variables[d.variable], d.logged, v)
		if other.Path == described.Path && !slices.Contains(described.Allowed, other.Allowed[0]) {
			described.Allowed = append(described.Allowed, other.Allowed[0])
		}
	}
	described.Allowed = atMost(e, maxAllowedValues, described.Allowed)
	before := read{variable: d.variable, keys: keys}
	for len(before.keys) > 0 && assignment.State != nil && value.Follow(assignment.State[d.variable], before.keys...) == nil {
		before.keys = before.keys[:len(before.keys)-1]
	}
	reads := []read{before}
	if assignment.Op == term.Keep {
		described.From = e.expression(assignment, step)
		return described, reads
	}
	from := assignment.Arg(1)
	if assignment.Op == term.Equal {
		from = e.narrow(from, keys)
	}
	described.From = e.assignment(assignment, from, step)
	return described, append(reads, e.readsOf(from, step)...)
}

// assignment describes the piece of an assignment that matters.
func (e *explainer) assignment(whole, piece located, step *located) diagnosis.Expression {
	if whole.Op != term.Equal {
		return e.expression(whole, step, piece.Term)
	}
	x := e.expression(piece, step, piece.Term)
	if len(piece.Args) == 0 || piece.Op == term.Argument { // a mere name says too little
		x.Text = quote(whole.Term)
		place(&x, whole.At)
	}
	return x
}

// mismatch finds the smallest piece of a value that a pattern does not match, and the keys that lead to it.
func (e *explainer) mismatch(name string, logged *pattern.Pattern, v value.Value) (diagnosis.Difference, []value.Value) {
	found := logged.Explain(v)
	piece, part := value.Follow(v, found.Path...), logged
	for _, key := range found.Path {
		part = part.Child(key)
	}
	for part != nil && part.Kind == pattern.All {
		part = part.Elements[slices.IndexFunc(part.Elements, func(p *pattern.Pattern) bool { return !p.Match(piece) })]
	}
	d := diagnosis.Difference{Path: e.path(name, found.Path), Logged: e.showLogged(part), Allowed: []string{e.show(piece)}}
	keys := keysOrMembers(piece)
	isSet := keys == piece
	var nearest []string
	switch {
	case part == nil:
		d.Logged = found.Logged
	case part.Kind == pattern.Len && isSet:
		d.Path, d.Logged, d.Allowed[0] = "Cardinality("+d.Path+")", e.show(part.Values[0]), strconv.Itoa(value.Cardinality(piece))
		return d, found.Path
	case part.Kind == pattern.Len && value.IsSequence(piece):
		d.Path, d.Logged, d.Allowed[0] = "Len("+d.Path+")", e.show(part.Values[0]), strconv.Itoa(value.Len(piece))
		return d, found.Path
	case isSet && (part.Kind == pattern.Has || part.Kind == pattern.Set || part.Kind == pattern.Array):
		if member := e.firstAbsent(piece, part.Elements); member != nil {
			found.Reason, nearest = "the log has the member "+e.showLogged(member)+", and the spec does not", e.nearestToLogged(piece, member)
		}
	case piece.Kind() == value.FunctionKind && keys != nil && (part.Kind == pattern.Has || part.Kind == pattern.Map):
		logged := part.Elements
		if part.Kind == pattern.Map {
			logged = part.Keys
		}
		if key := e.firstAbsent(keys, logged); key != nil {
			nearest = e.nearestToLogged(keys, key)
		}
	}
	if found.Reason != "" {
		d.Notes = append([]string{found.Reason}, nearest...)
	}
	return d, found.Path
}

// firstAbsent returns the first pattern that no member of a set matches, or nil.
func (e *explainer) firstAbsent(set value.Value, logged []*pattern.Pattern) *pattern.Pattern {
	for _, p := range logged {
		if e.spend(); len(e.find(nil, set, p)) == 0 {
			return p
		}
	}
	return nil
}

// nearestToLogged tells which member of a set is most like a record or a tuple that is not in it.
func (e *explainer) nearestToLogged(set value.Value, logged *pattern.Pattern) []string {
	nearest, _ := nearestMember(set, logged)
	if nearest == nil || nearest.Kind() != value.FunctionKind || logged.Match(nearest) {
		return nil
	}
	notes := []string{"the nearest member is " + e.show(nearest)}
	if found := logged.Explain(nearest); len(found.Path) > 0 {
		notes = append(notes, fmt.Sprintf("there %s is %s, and in the log %s", e.path("", found.Path), found.Actual, found.Logged))
	}
	return notes
}

func (e *explainer) wrongArgument(test located) diagnosis.Difference {
	actual := test.Arg(0)
	d, _ := e.mismatch(fmt.Sprintf("argument %d", test.Index+1), e.args[test.Index], e.value(actual.Term, actual.Scope))
	d.From = e.expression(actual, nil, actual.Term)
	return d
}

// narrow returns the smallest piece of an expression that decides its value at some keys.
func (e *explainer) narrow(whole located, keys []value.Value) located {
	t := whole.Inside()
	in := t.Scope
	switch {
	case t.Op == term.If || t.Op == term.Case:
		// An operator such as Max is better shown whole.
		if arm, ok := walk.Arm(t, e.Value); ok && (whole.Op != term.Call || len(keys) > 0) {
			return e.narrow(arm, keys)
		}
	case len(keys) == 0:
	case t.Op == term.Except:
		last := len(t.Args) - 1
		for i, key := range t.Args[1:last] {
			if v := e.value(key, in); v == nil || i >= len(keys) {
				return whole
			} else if v.Hash() != keys[i].Hash() {
				return e.narrow(in.Locate(t.Args[0]), keys)
			}
		}
		if old := value.Follow(e.value(t.Args[0], in), keys[:last-1]...); old != nil {
			return e.narrow(in.Bind(t.Binds[0], old, nil).Locate(t.Args[last]), keys[last-1:])
		}
	case t.Op == term.Function:
		return e.narrow(t.Body(keys[0]), keys[1:])
	case t.Op == term.Record:
		if name, ok := keys[0].(*value.String); ok && slices.Contains(t.Fields, name.Text) {
			return e.narrow(in.Locate(t.Args[slices.Index(t.Fields, name.Text)]), keys[1:])
		}
	}
	return whole
}
