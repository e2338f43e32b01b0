package pattern

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// maxCandidates bounds the readings of a pattern that are tried in full.
const maxCandidates = 256

// Candidates appends to dst distinct values that match p: those it stands for if it gives a value entirely, taking
// an object to have no further keys. The list is complete if no other value matches. Where the readings are too
// many, it holds only those that read all names alike and all arrays alike.
func (p *Pattern) Candidates(dst []value.Value) (all []value.Value, complete bool) {
	all, everyReading := p.candidates(dst)
	return all, everyReading && p.isExact()
}

func (p *Pattern) candidates(dst []value.Value) (all []value.Value, everyReading bool) {
	if p == nil {
		return dst, false
	}
	if p.Kind == Scalar {
		return append(dst, p.Values...), true
	}
	var full reading
	found := full.values(p)
	if full.tooMany {
		found = nil
		for _, key := range []value.Kind{value.StringKind, value.ModelKind, value.IntKind} {
			for _, name := range []value.Kind{value.StringKind, value.ModelKind} {
				for _, array := range []Kind{Tuple, Set} {
					uniform := reading{uniform: true, key: key, name: name, array: array}
					found = append(found, uniform.values(p)...)
				}
			}
		}
	}
	start := len(dst)
	for _, v := range found {
		// A set whose elements coincide is smaller than its pattern, and so does not match.
		if !slices.ContainsFunc(dst[start:], func(seen value.Value) bool { return value.Same(seen, v) }) && p.Match(v) {
			dst = append(dst, v)
		}
	}
	return dst, !full.tooMany
}

// isExact reports whether p leaves nothing out.
func (p *Pattern) isExact() bool {
	exact := func(_ int, part *Pattern) bool { return part.isExact() }
	switch {
	case p == nil, p.Kind == Record, p.Kind == Has, p.Kind == Items:
		return false
	case p.Kind == Len:
		return p.size() == 0
	case p.Kind == All:
		return slices.ContainsFunc(p.Elements, (*Pattern).isExact)
	}
	return every(p.Keys, exact) && every(p.Elements, exact)
}

// reading turns patterns into values: in every way, or, if uniform, in the way that its other fields prefer.
type reading struct {
	uniform   bool
	key, name value.Kind
	array     Kind

	tooMany bool
}

func (r *reading) values(p *Pattern) (found []value.Value) {
	switch {
	case p == nil, r.tooMany, p.Kind == Has, p.Kind == Items, p.Kind == Len && p.size() > 0:
		return nil
	case p.Kind == Scalar:
		return r.prefer(r.name, p)
	case p.Kind == Len:
		return r.values(&Pattern{Kind: Array})
	case p.Kind == All:
		for _, part := range p.Elements {
			found = append(found, r.values(part)...)
		}
		return found
	}
	n := len(p.Elements)
	choices := make([][]value.Value, 0, n+len(p.Keys))
	for _, element := range p.Elements {
		choices = append(choices, r.values(element))
	}
	for _, key := range p.Keys {
		if key != nil && key.Kind == Scalar {
			choices = append(choices, r.prefer(r.key, key))
		} else {
			choices = append(choices, r.values(key))
		}
	}
	for _, parts := range r.product(choices) {
		if p.Kind == Record || p.Kind == Map {
			if f, ok := function(parts[n:], parts[:n:n]); ok {
				found = append(found, f)
			}
		}
		if r.readsAs(Tuple, p) {
			found = append(found, value.NewTuple(slices.Clone(parts)))
		}
		if r.readsAs(Set, p) {
			found = append(found, value.NewSet(parts))
		}
	}
	return found
}

func (r *reading) readsAs(kind Kind, p *Pattern) bool {
	return p.Kind == kind || p.Kind == Array && (!r.uniform || r.array == kind)
}

func (r *reading) prefer(kind value.Kind, scalar *Pattern) []value.Value {
	if !r.uniform {
		return scalar.Values
	}
	i := max(0, slices.IndexFunc(scalar.Values, func(v value.Value) bool { return v.Kind() == kind }))
	return scalar.Values[i : i+1]
}

// product lists every way to pick one value from each of choices.
func (r *reading) product(choices [][]value.Value) [][]value.Value {
	count := 1
	for _, choice := range choices {
		count = min(count*len(choice), maxCandidates+1)
	}
	if count > maxCandidates {
		r.tooMany = true
		return nil
	}
	picks := make([][]value.Value, count)
	for i := range picks {
		picks[i] = make([]value.Value, len(choices))
		digits := i
		for j, choice := range choices {
			picks[i][j] = choice[digits%len(choice)]
			digits /= len(choice)
		}
	}
	return picks
}

// function makes a function unless a key repeats.
func function(keys, values []value.Value) (value.Value, bool) {
	if value.Cardinality(value.NewSet(slices.Clone(keys))) < len(keys) {
		return nil, false
	}
	return value.NewFunction(keys, values), true
}
