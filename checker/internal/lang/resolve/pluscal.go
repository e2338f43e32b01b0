package resolve

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/pluscal"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// translated gives a module the translation of its PlusCal algorithm.
func (l *Loader) translated(tree *syntax.Module) *syntax.Module {
	inheritsInit := func() bool {
		return slices.ContainsFunc(tree.Extends, func(name syntax.Name) bool { return l.load(name).Scope["Init"].Symbol != nil })
	}
	complete, warning, err := pluscal.Complete(tree, inheritsInit)
	if warning != "" {
		l.warnings = append(l.warnings, warning)
	}
	return must(complete, err)
}

// Warnings returns a sentence for each module so far whose translation does not agree with its PlusCal algorithm.
func (l *Loader) Warnings() []string {
	defer l.begin()()
	return slices.Clone(l.warnings)
}

// lacksTranslation holds for a module whose algorithm was taken for a comment.
func lacksTranslation(tree *syntax.Module) bool {
	_, hasVars := introduction(tree, "vars")
	return tree.Algorithm.File != nil && !hasVars
}
