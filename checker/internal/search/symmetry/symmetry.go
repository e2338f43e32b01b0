// Package symmetry finds the strings and model values that a spec cannot tell apart, and hashes
// states so that those which differ only by exchanging them are mostly equal.
//
// Nothing is taken on trust, not even a SYMMETRY of the .cfg file. Two atoms are interchangeable if
// swapping them leaves the value of every constant part of the spec as it is, and every other part
// is an operator that commutes with renaming (operators.go). By induction, the swap then maps steps
// to steps and safe states to safe states.
//
// A state is hashed after one renaming (canonical.go), so equal hashes always mean symmetric states.
// The renaming is a good guess, and a bad one only costs time.
package symmetry

import (
	"slices"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// maxParts is the size of the largest constant or state that is looked into.
const maxParts = 1 << 13

// Classes returns sets of two or more atoms, such that any permutation within them keeps the meaning of terms.
func Classes(m *model.Model, terms []*term.Term, halt *atomic.Bool) [][]value.Value {
	s := &survey{
		machine:   m.Program.NewMachine(halt),
		visited:   map[*term.Term]bool{},
		constants: map[value.Hash]value.Value{},
		named:     map[string]bool{},
	}
	for _, t := range terms {
		t.Walk(s.visit)
	}
	if s.biased {
		return nil
	}
	// A set of nodes may stand in Init alone, and reach the steps as the domain of a variable.
	atoms := value.EmptySet
	note := func(atom value.Value) { atoms = value.Add(atoms, atom) }
	for _, constant := range m.Constants {
		if v := s.evaluate(constant); v != nil {
			eachAtom(note, v)
		}
	}
	for _, v := range s.constants {
		eachAtom(note, v)
	}
	classes := partition(slices.DeleteFunc(slices.Clone(value.Elements(atoms)), s.singlesOut), s.alike)
	for _, v := range s.constants {
		classes = refine(classes, v)
	}
	return classes
}

// A survey gathers all in a spec that may tell atoms apart.
type survey struct {
	machine   *eval.Machine
	visited   map[*term.Term]bool // by any walk: an argument of a call may lead back to the call
	constants map[value.Hash]value.Value
	named     map[string]bool // the fields of records

	biased          bool // an operator may tell any two atoms apart
	measuresStrings bool
	splitsStrings   bool
}

func (s *survey) visit(t *term.Term) (descend bool) {
	if s.visited[t] {
		return false
	}
	s.visited[t] = true
	if v := s.evaluate(t); v != nil {
		s.constants[v.Hash()] = v
		return false
	}
	for _, field := range t.Fields {
		s.named[field] = true
	}
	for _, actual := range t.Actuals { // an event's arguments are matched against them
		actual.Walk(s.visit)
	}
	switch treatmentOf(t) {
	case biased:
		s.biased = true
	case measuring:
		s.measuresStrings = true
	case splitting:
		s.splitsStrings = true
	}
	return !s.biased
}

// evaluate returns the value of a constant term if all its atoms can be listed, and otherwise nil.
func (s *survey) evaluate(t *term.Term) value.Value {
	if !t.IsConstant() || hasEffect(t) {
		return nil
	}
	v, err := t.Bare().Value, error(nil)
	if v == nil {
		v, err = s.machine.Value(eval.NewExpression(t), nil, nil)
	}
	if err != nil || !eachAtom(func(value.Value) {}, v) {
		return nil
	}
	return v
}

func hasEffect(t *term.Term) (found bool) {
	t.Walk(func(part *term.Term) bool {
		found = found || part.Op == term.Once
		return !found
	})
	return found
}

func (s *survey) singlesOut(atom value.Value) bool {
	return atom.Kind() == value.StringKind && (s.splitsStrings || s.named[Name(atom)])
}

func (s *survey) alike(a, b value.Value) bool {
	return a.Kind() == b.Kind() && (a.Kind() == value.ModelKind || !s.measuresStrings || value.Len(a) == value.Len(b))
}

// refine splits classes until v is the same under every swap within them.
func refine(classes [][]value.Value, v value.Value) (finer [][]value.Value) {
	c := NewCanonizer(classes)
	c.colour([]value.Value{v})
	for _, class := range classes {
		finer = append(finer, partition(class, func(a, b value.Value) bool {
			i, j := c.index[a.Hash()], c.index[b.Hash()]
			return c.roles[i] == c.roles[j] && (c.roles[i] == absent || value.Same(v, swap(v, a, b)))
		})...)
	}
	return finer
}

func swap(v, a, b value.Value) value.Value {
	return value.Rename(v, func(atom value.Value) value.Value {
		switch atom.Hash() {
		case a.Hash():
			return b
		case b.Hash():
			return a
		}
		return atom
	})
}

// partition returns the classes of an equivalence that have two members or more.
func partition(atoms []value.Value, equivalent func(a, b value.Value) bool) (classes [][]value.Value) {
	for _, atom := range atoms {
		if i := slices.IndexFunc(classes, func(class []value.Value) bool { return equivalent(class[0], atom) }); i >= 0 {
			classes[i] = append(classes[i], atom)
		} else {
			classes = append(classes, []value.Value{atom})
		}
	}
	return slices.DeleteFunc(classes, func(class []value.Value) bool { return len(class) < 2 })
}

// Name is how a trace spells an atom.
func Name(atom value.Value) string {
	if named, ok := atom.(*value.ModelValue); ok {
		return named.Name
	}
	return value.AsString(atom)
}

// eachAtom visits the strings and model values within values, and reports whether it met them all.
func eachAtom(visit func(value.Value), values ...value.Value) (complete bool) {
	left := maxParts
	affords := func(set value.Value) bool {
		if !value.Listable(set) {
			return false
		}
		left -= value.Cardinality(set)
		return left >= 0
	}
	var fails func(value.Value) bool
	fails = func(v value.Value) (failed bool) {
		switch v.Kind() {
		case value.StringKind, value.ModelKind:
			visit(v)
		case value.SetKind:
			return !affords(v) || slices.ContainsFunc(value.Elements(v), fails)
		case value.FunctionKind:
			if failed = !affords(value.Domain(v)); !failed {
				value.EachPair(v, func(key, item value.Value) bool {
					failed = fails(key) || fails(item)
					return !failed
				})
			}
		}
		return failed
	}
	return value.Try(func() { complete = !slices.ContainsFunc(values, fails) }) == nil && complete
}
