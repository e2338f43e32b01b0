package resolve

import (
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// labelScope is the body of a definition or of a label, or that of a binder inside one.
type labelScope struct {
	binder *syntax.Binder // nil for the outermost
	parent *labelScope
	taken  map[string]bool // only in the outermost
}

func (s *labelScope) within(binder *syntax.Binder) *labelScope {
	if s == nil {
		return nil
	}
	return &labelScope{binder: binder, parent: s}
}

// label checks that a label is unique, and has as parameters just the names bound since the last one.
func (r resolver) label(tree *syntax.Label) Expr {
	if r.again {
		return r.expression(tree.Body)
	}
	if r.labels == nil {
		source.Fail(tree.Name.At, "a label may stand only in a definition or a named theorem, and not in the new value of an EXCEPT")
	}
	var bound []string
	s := r.labels
	for ; s.binder != nil; s = s.parent {
		bound = append(texts(boundNames(s.binder)), bound...)
	}
	if !slices.Equal(slices.Sorted(slices.Values(bound)), slices.Sorted(slices.Values(texts(tree.Params)))) {
		want := tree.Name.Text
		if len(bound) > 0 {
			want += "(" + strings.Join(bound, ", ") + ")"
		}
		source.Fail(tree.Name.At, "a label's parameters are the names bound around it: write `%s ::`", want)
	}
	if s.taken[tree.Name.Text] {
		source.Fail(tree.Name.At, "the label %s is used twice", tree.Name.Text)
	}
	if s.taken == nil {
		s.taken = map[string]bool{}
	}
	s.taken[tree.Name.Text] = true
	r.labels = &labelScope{}
	return r.expression(tree.Body)
}

func boundNames(binder *syntax.Binder) []syntax.Name {
	var names []syntax.Name
	for _, bound := range binder.Bounds {
		names = append(names, bound.Names...)
	}
	return names
}

func texts(names []syntax.Name) []string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = name.Text
	}
	return texts
}
