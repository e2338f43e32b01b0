package bind

import (
	"fmt"
	"go/doc"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// A scope hands out Go names that differ.
type scope map[string]bool

func scopeWith(taken ...string) scope {
	s := scope{}
	for _, name := range taken {
		s[name] = true
	}
	return s
}

func (s scope) fresh(name string) string {
	for s[name] || token.IsKeyword(name) || doc.IsPredeclared(name) {
		name += "_"
	}
	s[name] = true
	return name
}

var wordBreak = regexp.MustCompile(`[^A-Za-z0-9]+`)

// exported spells a name of the spec as Go exports it: next_index is NextIndex, I!Step is IStep, and 2b is X2b.
func exported(name string) (joined string) {
	for _, word := range wordBreak.Split(name, -1) {
		if word != "" {
			joined += strings.ToUpper(word[:1]) + word[1:]
		}
	}
	if !token.IsExported(joined) {
		return "X" + joined
	}
	return joined
}

// goTypes turns shapes into Go, and gathers a struct for each kind of record.
type goTypes struct {
	names   scope
	structs map[string]string // by its fields, the name
	text    strings.Builder   // their declarations
}

// of returns a type that the tracer logs as a value of the shape. A new struct is named after the hint.
func (g *goTypes) of(s *shape, hint string) string {
	if s == nil {
		return "any"
	}
	switch s.kind {
	case boolKind:
		return "bool"
	case intKind:
		return "int"
	case stringKind:
		return "string"
	case setKind, sequenceKind, tupleKind:
		return "[]" + g.of(s.inner(), hint)
	case functionKind:
		if s.key != nil && anyKind < s.key.kind && s.key.kind < setKind {
			return "map[" + g.of(s.key, hint) + "]" + g.of(s.inner(), hint)
		}
	case recordKind:
		return g.record(s, hint)
	case anyKind:
	}
	return "any"
}

var fieldName = regexp.MustCompile(`^\w+$`)

func (g *goTypes) record(s *shape, hint string) string {
	if s.varies || slices.ContainsFunc(s.fields, func(name string) bool { return !fieldName.MatchString(name) }) {
		return "any"
	}
	fields, names := "", scope{}
	for i, name := range s.fields {
		fields += fmt.Sprintf("%s %s `trace:%q`\n", names.fresh(exported(name)), g.of(s.parts[i], name), name)
	}
	if g.structs[fields] == "" {
		name := g.names.fresh(exported(hint) + "Record")
		g.structs[fields] = name
		fmt.Fprintf(&g.text, "\n// %s is a record of the spec.\ntype %[1]s struct {\n%s}\n", name, fields)
	}
	return g.structs[fields]
}
