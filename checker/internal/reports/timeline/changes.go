package timeline

import (
	"cmp"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

const (
	maxChanges = 8 // for each variable; past it, a value is shown as changed as a whole
	maxDepth   = 4
)

// A Change is a part of the state that a step changed. Before is empty for a member or key that it added, and After
// for one that it removed.
type Change struct {
	Path   string `json:"path"`
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
}

// compare notes in s how a point differs from the one before it.
func (r *Recording) compare(s *Step, at *match.Point) {
	if at.Before == nil {
		return
	}
	s.Values = map[int]string{}
	for i, after := range at.State {
		name, before := r.Model.Variables[i], at.Before.State[i]
		if found := changes(name, before, after, maxDepth); len(found) > 0 {
			s.Changes, s.Values[i] = append(s.Changes, found...), value.Brief(after, valueWidth)
		}
	}
}

// changes follows a difference down to the smallest parts, unless they are many or cannot be listed.
func changes(path string, before, after value.Value, depth int) (found []Change) {
	if before == nil || after == nil || value.Try(func() { found = changedParts(path, before, after, depth) }) != nil {
		return []Change{whole(path, before, after)}
	}
	slices.SortFunc(found, func(a, b Change) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.After, b.After), cmp.Compare(a.Before, b.Before))
	})
	return found
}

func changedParts(path string, before, after value.Value, depth int) (parts []Change) {
	kind := before.Kind()
	switch {
	case before == after, kind == after.Kind() && value.Equal(before, after):
		return nil
	case depth == 0, kind != after.Kind(), kind != value.SetKind && kind != value.FunctionKind:
		return []Change{whole(path, before, after)}
	}
	value.Diff(before, after, func(key, was, is value.Value) {
		if kind == value.SetKind {
			parts = append(parts, whole(path, was, is))
		} else {
			parts = append(parts, changes(path+"["+value.Brief(key, nameWidth)+"]", was, is, depth-1)...)
		}
		if len(parts) > maxChanges {
			value.Fail("too many changes to list")
		}
	})
	return parts
}

func whole(path string, before, after value.Value) Change {
	c := Change{Path: path}
	if before != nil {
		c.Before = value.Brief(before, nameWidth)
	}
	if after != nil {
		c.After = value.Brief(after, nameWidth)
	}
	return c
}
