package pattern

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// CandidatesIn is Candidates, but complete if no other member of set matches. An object allows further keys, yet it
// gives a whole record where the set's records have no others.
func (p *Pattern) CandidatesIn(set value.Value) (all []value.Value, complete bool) {
	all, everyReading := p.candidates(nil)
	return all, everyReading && p.isExactIn(set)
}

// isExactIn reports whether p leaves out nothing of any member of set that it matches.
func (p *Pattern) isExactIn(set value.Value) bool {
	if p == nil || p.isExact() {
		return p != nil
	}
	isList := p.Kind == Array || p.Kind == Tuple || p.Kind == Set
	switch outline := value.OutlineOf(set); {
	case outline.Among != nil:
		return !slices.ContainsFunc(outline.Among, func(part value.Value) bool { return !p.isExactIn(part) })
	case outline.Parts != nil && isList:
		return every(p.Elements, func(_ int, part *Pattern) bool { return part.isExactIn(outline.Parts) })
	case outline.Parts != nil:
		return false
	case outline.Domain != nil && isFew(outline.Domain):
		return p.rulesOut(outline) || p.givesEachField(outline)
	case isFew(set):
		candidates, _ := p.Candidates(nil)
		given := value.NewSet(candidates)
		return !slices.ContainsFunc(value.Elements(set), func(v value.Value) bool { return p.Match(v) && !value.Has(given, v) })
	}
	return false
}

func isFew(set value.Value) bool {
	return value.Listable(set) && value.Cardinality(set) <= maxCandidates
}

// rulesOut reports whether p asks for a key that the functions lack, or for a scalar that they never have there.
func (p *Pattern) rulesOut(functions value.Outline) bool {
	keys := value.Elements(functions.Domain)
	return p.Kind == Record && !every(p.Keys, func(i int, key *Pattern) bool {
		at, field := slices.IndexFunc(keys, key.Match), p.Elements[i]
		return at >= 0 && (field == nil || field.Kind != Scalar || field.isIn(functions.At(at)))
	})
}

// givesEachField reports whether p has one part for each key of the functions, which is exact there.
func (p *Pattern) givesEachField(functions value.Outline) bool {
	keys := value.Elements(functions.Domain)
	if p.Kind != Record && p.Kind != Array && p.Kind != Tuple || len(p.Elements) != len(keys) {
		return false
	}
	used := make([]bool, len(keys))
	for i, key := range keys {
		part := i
		if p.Kind == Record {
			part = slices.IndexFunc(p.Keys, func(k *Pattern) bool { return k.Match(key) })
		}
		if part < 0 || used[part] || !p.Child(key).isExactIn(functions.At(i)) {
			return false
		}
		used[part] = true
	}
	return true
}
