package resolve

import (
	"embed"
	"io/fs"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

//go:embed library/*.tla
var libraryFiles embed.FS

// library holds the built-in modules that are written in TLA+: those for proofs and for real numbers.
func library() Folder {
	files, _ := fs.Sub(libraryFiles, "library") // fails only for a malformed name
	return Folder{FS: files, Path: libraryPath}
}

const libraryPath = "(built in)"

// IsBuiltIn reports whether the module is not from a file of the user's.
func (m *Module) IsBuiltIn() bool {
	return m.File == nil || strings.HasPrefix(m.File.Path, libraryPath)
}

func isNative(name string) bool { return stdlib.Lookup(name) != nil }

func builtInNames() []string {
	names := slices.Clone(stdlib.Names())
	files, _ := fs.Glob(library().FS, "*.tla")
	for _, file := range files {
		names = append(names, strings.TrimSuffix(file, ".tla"))
	}
	return names
}

// native makes the module of this name that is written in Go, or returns nil if there is none.
func (l *Loader) native(name syntax.Name) *Module {
	native := stdlib.Lookup(name.Text)
	if native == nil {
		return nil
	}
	r := l.newResolver(name.Text, nil, &wording{})
	for _, extended := range native.Extends {
		r.extend(syntax.Name{Text: extended, At: name.At})
	}
	for _, operator := range native.Operators {
		definition := &Definition{Name: operator.Name, Module: name.Text, Native: operator}
		r.module.Scope[operator.Name] = Entry{Symbol: definition}
		r.export(operator.Name)
	}
	l.loaded = append(l.loaded, r.module)
	return r.module
}

// override makes a definition native if it is in a user's copy of a module whose operator TLC would replace.
func override(definition *Definition) {
	native := stdlib.Lookup(definition.Module)
	if native == nil {
		return
	}
	for _, operator := range native.Operators {
		if operator.Overrides && operator.Name == definition.Name && slices.Equal(operator.Params, shapeOf(definition)) {
			definition.Native, definition.Params, definition.Body = operator, nil, nil
			definition.Recursive, definition.Function, definition.origin = false, false, nil
			return
		}
	}
}

// primitive is an operator that is part of the language.
type primitive struct {
	op    Op
	arity int
}

var primitives = map[string]primitive{
	"TRUE": {True, 0}, "FALSE": {False, 0}, "BOOLEAN": {Booleans, 0}, "STRING": {Strings, 0},
	`/\`: {And, 2}, `\/`: {Or, 2}, "~": {Not, 1}, "=>": {Implies, 2}, "<=>": {Equivalent, 2},
	"=": {Equal, 2}, "#": {NotEqual, 2}, `\in`: {In, 2}, `\notin`: {NotIn, 2}, `\subseteq`: {SubsetEq, 2},
	`\cup`: {Union, 2}, `\cap`: {Intersect, 2}, `\`: {Minus, 2}, `\X`: {Product, 2},
	"SUBSET": {PowerSet, 1}, "UNION": {BigUnion, 1}, "DOMAIN": {Domain, 1},
	"'": {Prime, 1}, "UNCHANGED": {Unchanged, 1}, "ENABLED": {Enabled, 1}, `\cdot`: {Compose, 2},
	"[]": {Always, 1}, "<>": {Eventually, 1}, "~>": {LeadsTo, 2}, "-+->": {Guarantees, 2},
}

// providerOf names a built-in module that defines an operator, or returns "".
func providerOf(operator string) string {
	for _, name := range append([]string{"Naturals", "Integers", "Sequences", "FiniteSets", "TLC"}, stdlib.Names()...) {
		if native := stdlib.Lookup(name); native != nil && slices.ContainsFunc(native.Operators, func(op *stdlib.Operator) bool { return op.Name == operator }) {
			return name
		}
	}
	return ""
}
