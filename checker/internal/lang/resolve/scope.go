package resolve

import (
	"fmt"
	"maps"
	"slices"
	"unicode"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// resolver is a place in a module. It is passed by value: a construct changes its own copy for its parts.
type resolver struct {
	*unit
	scope  *scope
	labels *labelScope // nil where no label may stand
	old    *Decl       // what `@` means, inside an EXCEPT
	nested bool        // inside a definition
	// again is set while part of a definition is resolved a second time, when names defined since may clash.
	again bool
}

// scope holds the names that one module, LET, parameter list or binder introduces.
type scope struct {
	names     map[string]Entry
	announced []*Definition // declared RECURSIVE, and not defined yet
	parent    *scope
	depth     int
}

// enter opens a scope for the construct at a place.
func (r resolver) enter(at source.Span) resolver {
	if r.scope.depth == syntax.MaxNesting {
		source.Fail(at, "nested more deeply than the limit of %d levels", syntax.MaxNesting)
	}
	r.scope = &scope{names: map[string]Entry{}, parent: r.scope, depth: r.scope.depth + 1}
	return r
}

func (s *scope) lookup(name string) (Entry, bool) {
	for ; s != nil; s = s.parent {
		if entry, ok := s.names[name]; ok {
			return entry, true
		}
	}
	return Entry{}, false
}

// lookup fails if the name is unknown.
func (r resolver) lookup(name syntax.Name) Entry {
	entry, ok := r.scope.lookup(name.Text)
	if !ok {
		source.Fail(name.At, "%s is not defined%s", display(name.Text), r.adviceOn(name.Text))
	}
	return entry
}

func (r resolver) adviceOn(unknown string) string {
	if r.tree != nil {
		if lacksTranslation(r.tree) {
			return "; the module has variables or an Init of its own, so its PlusCal algorithm is translated only by `tracecheck pcal`"
		}
		if later, ok := introduction(r.tree, unknown); ok {
			return fmt.Sprintf(" yet: it is introduced on line %d, and a name may be used only after that, or after a RECURSIVE declaration of it", later.Line())
		}
	}
	if module := providerOf(unknown); module != "" {
		return "; add " + module + " to EXTENDS"
	}
	known := []string{"TRUE", "FALSE", "BOOLEAN", "STRING", "DOMAIN", "ENABLED", "SUBSET", "UNCHANGED", "UNION"}
	for s := r.scope; s != nil; s = s.parent {
		known = slices.AppendSeq(known, maps.Keys(s.names))
	}
	return source.Suggest(unknown, known)
}

// introduction finds where a module defines or declares a name at its top.
func introduction(tree *syntax.Module, name string) (source.Span, bool) {
	for _, unit := range tree.Units {
		switch unit := unit.(type) {
		case *syntax.Definition:
			if unit.Name.Text == name {
				return unit.Name.At, true
			}
		case *syntax.Declaration:
			if i := slices.IndexFunc(unit.Names, func(s syntax.Signature) bool { return s.Text == name }); i >= 0 {
				return unit.Names[i].At, true
			}
		}
	}
	return source.Span{}, false
}

// bind adds a name to the innermost scope. TLA+ lets no name hide another.
func (r resolver) bind(name syntax.Name, symbol Symbol) {
	r.requireUnused(name)
	r.scope.names[name.Text] = Entry{Symbol: symbol}
}

func (r resolver) requireUnused(name syntax.Name) {
	if _, ok := primitives[name.Text]; ok || name.Text == "@" {
		source.Fail(name.At, "%s is part of TLA+ and cannot be given another meaning", display(name.Text))
	}
	if earlier, ok := r.scope.lookup(name.Text); ok && !r.again {
		source.Fail(name.At, "%s is already defined %s", display(name.Text), placeOf(earlier.Symbol))
	}
}

func (r resolver) declare(name syntax.Name, kind DeclKind, arity int) *Decl {
	decl := &Decl{Name: name.Text, At: name.At, Kind: kind, Arity: arity}
	r.bind(name, decl)
	return decl
}

// withParameters opens a scope that holds parameters.
func (r resolver) withParameters(at source.Span, params []syntax.Signature) (resolver, []*Decl) {
	if len(params) == 0 {
		return r, nil
	}
	r = r.enter(at)
	decls := make([]*Decl, len(params))
	for i, param := range params {
		decls[i] = r.declare(param.Name, Parameter, param.Arity)
	}
	return r, decls
}

func placeOf(symbol Symbol) string {
	var at source.Span
	switch s := symbol.(type) {
	case *Decl:
		at = s.At
	case *Instance:
		at = s.At
	case *Definition:
		if at = s.At; at.File == nil {
			return "in module " + s.Module
		}
	}
	return "at " + at.String()
}

// shapeOf gives the arity of each of a symbol's parameters.
func shapeOf(symbol Symbol) []int {
	var params []*Decl
	switch s := symbol.(type) {
	case *Decl:
		return make([]int, s.Arity)
	case *Instance:
		params = s.Params
	case *Definition:
		if s.Native != nil {
			return s.Native.Params
		}
		params = s.Params
	}
	shape := make([]int, len(params))
	for i, param := range params {
		shape[i] = param.Arity
	}
	return shape
}

// display sets an operator's symbol off from the text of a message.
func display(name string) string {
	switch {
	case name == "-.":
		return "the prefix `-`"
	case name != "" && !unicode.IsLetter(rune(name[0])) && !unicode.IsDigit(rune(name[0])) && name[0] != '_':
		return "`" + name + "`"
	}
	return name
}

func count(n int, noun string) string {
	switch n {
	case 0:
		return "no " + noun + "s"
	case 1:
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
