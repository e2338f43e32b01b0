// Package pluscal translates PlusCal algorithms to TLA+, with the variables, actions and meaning that the Java
// translator gives them.
//
// The algorithm is parsed (scan.go, parser.go, build.go), but its TLA+ expressions stay tokens. Then macros are
// expanded (macro.go), labels are checked or added (label.go), local names are made unique (names.go), and the
// bodies are cut into one action for each label (control.go). The translation is written as text, with marks that say
// what each part stands for (writer.go), so the spans of its tree report places in the algorithm (origin.go).
//
// A translation that the file already holds is the one that counts, as it is for TLC. It is compared with a fresh one
// (outline.go). If the two agree, its spans too report places in the algorithm.
package pluscal

import (
	"fmt"
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// Complete returns the module with a translation of its algorithm, if it has one. The warning is not empty if the
// module's own translation does not agree with the algorithm.
//
// A module without the markers of a translation gets none if it has variables or an Init already, so that an algorithm
// may serve as a comment. inheritsInit tells whether a module that it extends has an Init.
func Complete(module *syntax.Module, inheritsInit func() bool) (_ *syntax.Module, warning string, err error) {
	l := layoutOf(module)
	if l == nil {
		return module, "", nil
	}
	if committed := l.committed(module); len(committed) > 0 {
		if fault := l.attribute(committed); fault != nil {
			warning = fmt.Sprintf("%s:%d: %s. It is used as it stands; to update it, run `tracecheck pcal %[1]s`",
				l.file.Path, fault.At.Line(), fault.Message)
		}
		return module, warning, nil
	}
	if !l.hasMarkers && (slices.ContainsFunc(module.Units, isStateMachine) || inheritsInit()) {
		return module, "", nil
	}
	defer source.Catch(&err)
	before, after := l.around("\n")
	return l.translate(readOptions(l.file)).parse(before, after, module.At.Start), "", nil
}

func isStateMachine(unit syntax.Unit) bool {
	switch u := unit.(type) {
	case *syntax.Declaration:
		return u.Kind == syntax.Variables
	case *syntax.Definition:
		return u.Name.Text == "Init"
	}
	return false
}

func (l *layout) translate(o options) *translator { return translate(l.start, l.end, o) }

// parse reads the module that has the translation between two texts, and its first line at an offset.
func (t *translator) parse(before, after string, start int) *syntax.Module {
	module, err := syntax.ParseModuleAt(t.embedded(before, after), start)
	if err != nil {
		t.checkExpressions()
		panic(err)
	}
	return module
}
