// Package pattern holds what a log says about a value, and tests values against it.
//
// JSON says less than TLA+: a string may be a model value, an array a set or a sequence, and most of a value may be
// left out. So a log's values are never converted. They stay patterns, which [Pattern.Match] walks together with the
// spec's value, looking up only what the pattern names. The members of a set and the entries of a #map are paired
// with their patterns one to one, by augmenting paths. Among many members, those that may fit are found by a
// fingerprint of the parts that the pattern gives; a [Finder] keeps these from one version of a set to the next.
//
// A nil *Pattern matches anything, and every method accepts it. Patterns are immutable and may be shared.
package pattern

import (
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// Kind is the form of a pattern.
type Kind uint8

// The kinds, each with what it matches.
const (
	Scalar Kind = iota // any one of Values
	Array              // what either Tuple or Set would
	Tuple              // the sequence of exactly Elements
	Set                // a set whose members pair off with Elements
	Map                // a function whose entries pair off with Keys and Elements; {} is the empty one
	Record             // a function that has, for each i, a value of Keys[i] as a key, and Elements[i] at each that it has
	Len                // a set or function whose size is Values[0]
	Has                // a set, or a function's domain, in which each of Elements matches some member
	Items              // a function in which each of Elements matches some value
	All                // what all of Elements match
)

// Pattern is a condition on a value. Its fields are for reading only.
type Pattern struct {
	Kind Kind
	// Values starts with what was written. For a string, the model value of that name follows if there may be one,
	// and for the key of a Record, the integer that it spells.
	Values   []value.Value
	Keys     []*Pattern // parallel to Elements; in a Record, all are Scalar
	Elements []*Pattern

	halt *atomic.Bool // see Parser.Halt; nil in a Scalar
}

// Both matches what a and b both match.
func Both(a, b *Pattern) *Pattern {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return &Pattern{Kind: All, Elements: []*Pattern{a, b}}
}

// At matches a function that has key, a Scalar, with a value that p matches.
func At(key, p *Pattern) *Pattern {
	node := &struct {
		Pattern
		parts [2]*Pattern
	}{parts: [2]*Pattern{key, p}}
	node.Pattern = Pattern{Kind: Record, Keys: node.parts[:1:1], Elements: node.parts[1:]}
	return &node.Pattern
}

// scalar makes a pattern and its values in one allocation.
func scalar(v value.Value) *Pattern {
	node := &struct {
		Pattern
		values [1]value.Value
	}{values: [1]value.Value{v}}
	node.Pattern = Pattern{Kind: Scalar, Values: node.values[:]}
	return &node.Pattern
}

// Name is the text of a Scalar that was written as a string, or the digits of one written as an integer.
func (p *Pattern) Name() string {
	if n, ok := p.Values[0].(value.Int); ok {
		return strconv.FormatInt(int64(n), 10)
	}
	return value.AsString(p.Values[0])
}

// Child returns a pattern that v[key] matches whenever v matches p and has that key.
func (p *Pattern) Child(key value.Value) *Pattern {
	if p == nil {
		return nil
	}
	var child *Pattern
	switch p.Kind {
	case Array, Tuple:
		if i, ok := key.(value.Int); ok && 1 <= i && i <= value.Int(len(p.Elements)) {
			return p.Elements[i-1]
		}
	case Record, Map:
		matches := func(k *Pattern) bool { return k.Match(key) }
		i := slices.IndexFunc(p.Keys, matches)
		if i >= 0 && (p.Kind == Record || !slices.ContainsFunc(p.Keys[i+1:], matches)) {
			return p.Elements[i]
		}
	case All:
		for _, part := range p.Elements {
			child = Both(child, part.Child(key))
		}
	}
	return child
}

// Mentions calls visit for every string in p, keys too.
func (p *Pattern) Mentions(visit func(name string)) {
	if p == nil {
		return
	}
	if p.Kind == Scalar && p.Values[0].Kind() == value.StringKind {
		visit(p.Name())
		if modelValue, ok := p.Values[len(p.Values)-1].(*value.ModelValue); ok && modelValue.Name != p.Name() {
			visit(modelValue.Name)
		}
	}
	for _, key := range p.Keys {
		key.Mentions(visit)
	}
	for _, element := range p.Elements {
		element.Mentions(visit)
	}
}
