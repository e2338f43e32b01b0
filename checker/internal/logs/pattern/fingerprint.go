package pattern

import (
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A fingerprint sums up the parts of a value that a pattern gives. Which parts those are is the pattern's outline.
// If p matches v and has the outline of q, then p.fingerprint() == q.fingerprintOf(v).

// role is what a pattern adds to a fingerprint.
type role uint8

const (
	nothing role = iota
	atom         // a scalar
	fields       // the parts at its keys
	atoms        // the scalars of a set or sequence, in any order
)

func (p *Pattern) role() role {
	isAtom := func(_ int, part *Pattern) bool { return part != nil && part.Kind == Scalar && part.role() == atom }
	isField := func(_ int, key *Pattern) bool { return key != nil && key.Kind == Scalar && len(key.Values) == 1 }
	switch {
	case p == nil:
		return nothing
	case p.Kind == Scalar:
		if last := len(p.Values) - 1; last == 0 || p.Values[last].Kind() != value.IntKind && !p.IsUnit() { // "1" and 1 are marked apart
			return atom
		}
	case p.Kind == Record, p.Kind == Map && len(p.Keys) > 0 && len(p.Keys) <= few && every(p.Keys, isField):
		return fields
	case (p.Kind == Array || p.Kind == Tuple || p.Kind == Set) && every(p.Elements, isAtom):
		return atoms
	}
	return nothing
}

func sameOutline(p, q *Pattern) bool {
	role := p.role()
	if role != q.role() {
		return false
	}
	sameKey := func(a, b *Pattern) bool { return a == b || slices.EqualFunc(a.Values, b.Values, value.Same) }
	return role != fields || slices.EqualFunc(p.Keys, q.Keys, sameKey) && slices.EqualFunc(p.Elements, q.Elements, sameOutline)
}

func (p *Pattern) fingerprint() (mark uint64) {
	switch p.role() {
	case atom:
		return markAtom(p.Values[0])
	case fields:
		for _, field := range p.Elements {
			mark = scramble(mark + field.fingerprint())
		}
	case atoms:
		for _, element := range p.Elements {
			mark += markAtom(element.Values[0])
		}
	}
	return mark
}

// lacksKeys reports whether no pattern with the outline of p can match v, which is of another shape.
func (p *Pattern) lacksKeys(v value.Value) bool {
	return p.role() == fields && (v.Kind() != value.FunctionKind || slices.ContainsFunc(p.Keys, func(key *Pattern) bool {
		_, field := key.lookUp(v)
		return field == nil
	}))
}

func (p *Pattern) fingerprintOf(v value.Value) (mark uint64) {
	switch role := p.role(); {
	case role == atom:
		return markAtom(v)
	case role == fields && v.Kind() == value.FunctionKind:
		for i, key := range p.Keys {
			if _, field := key.lookUp(v); field != nil {
				mark = scramble(mark + p.Elements[i].fingerprintOf(field))
			}
		}
	case role == atoms:
		for _, element := range contents(v) {
			mark += markAtom(element)
		}
	}
	return mark
}

// lookUp returns the first reading of key that f has, and f's value there.
func (key *Pattern) lookUp(f value.Value) (reading, v value.Value) {
	for _, reading := range key.Values {
		if v, ok := value.Lookup(f, reading); ok {
			return reading, v
		}
	}
	return nil, nil
}

// contents lists a sequence or a set that can be listed.
func contents(v value.Value) []value.Value {
	switch {
	case v.Kind() == value.SetKind && value.Listable(v):
		return value.Elements(v)
	case v.Kind() == value.FunctionKind && value.IsSequence(v):
		return value.Items(v)
	}
	return nil
}

// markAtom is the same for a string and the model value of that name.
func markAtom(v value.Value) uint64 {
	switch v := v.(type) {
	case *value.String:
		return xxh3.HashString(strings.TrimPrefix(v.Text, modelValuePrefix))
	case *value.ModelValue:
		return xxh3.HashString(strings.TrimPrefix(v.Name, modelValuePrefix))
	case value.Int, value.Bool:
		return v.Hash().Lo
	}
	return 0
}

func scramble(x uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	x *= odd
	return x ^ x>>32
}
