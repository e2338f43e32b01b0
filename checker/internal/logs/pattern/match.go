package pattern

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// few is the size up to which a scan beats building anything.
const few = 16

// Match reports whether v fits p. A value of another kind does not. Match fails, as the value package does, only
// when the answer lies in a set that is too large to list.
func (p *Pattern) Match(v value.Value) bool {
	if p == nil {
		return true
	}
	if p.Kind == Scalar {
		for _, named := range p.Values {
			if value.Same(named, v) {
				return true
			}
		}
		return false
	}
	if p.stopIfHalted(); p.Kind == All {
		return every(p.Elements, func(_ int, part *Pattern) bool { return part.Match(v) })
	}
	switch v.Kind() {
	case value.SetKind:
		return p.matchSet(v)
	case value.FunctionKind:
		return p.matchFunction(v)
	}
	return false
}

func (p *Pattern) matchSet(set value.Value) bool {
	switch p.Kind {
	case Array, Set:
		return hasSize(set, len(p.Elements)) && (len(p.Elements) == 0 || unpaired(p.Elements, nil, value.Elements(set), nil) < 0)
	case Len:
		return hasSize(set, p.size())
	case Has:
		return firstNotIn(p.Elements, set) < 0
	}
	return false
}

func (p *Pattern) matchFunction(f value.Value) bool {
	switch p.Kind {
	case Record:
		return every(p.Keys, func(i int, key *Pattern) bool { return key.leadsTo(f, p.Elements[i]) })
	case Array, Tuple:
		return value.IsSequence(f) && value.Len(f) == len(p.Elements) &&
			every(p.Elements, func(i int, item *Pattern) bool { return item.Match(value.At(f, i+1)) })
	case Map:
		domain := value.Domain(f)
		return hasSize(domain, len(p.Keys)) && unpaired(p.Keys, p.Elements, value.Elements(domain), f) < 0
	case Len, Has:
		if p.Kind == Len && value.IsSequence(f) { // its domain would have to be made
			return value.Len(f) == p.size()
		}
		return p.matchSet(value.Domain(f))
	case Items:
		return firstNoValueOf(p.Elements, f) < 0
	}
	return false
}

// leadsTo reports whether f has the key, with a value that p matches. Should f have it in several readings, such as
// "1" and 1, the log does not say which it means, and all must match.
func (key *Pattern) leadsTo(f value.Value, p *Pattern) bool {
	present := false
	for _, reading := range key.Values {
		if v, ok := value.Lookup(f, reading); ok {
			if !p.Match(v) {
				return false
			}
			present = true
		}
	}
	return present
}

// isIn reports whether p matches some member of set.
func (p *Pattern) isIn(set value.Value) bool {
	if p == nil {
		return !hasSize(set, 0)
	}
	isMember := func(v value.Value) bool { return value.Has(set, v) }
	if p.Kind == Scalar {
		return slices.ContainsFunc(p.Values, isMember)
	}
	if !value.Listable(set) || value.Cardinality(set) > maxCandidates {
		candidates, complete := p.Candidates(nil)
		if found := slices.ContainsFunc(candidates, isMember); found || complete {
			return found
		}
	}
	if !value.Listable(set) {
		value.Elements(set) // fails, saying why
	}
	for members := value.Iterate(set); ; {
		if member, ok := members.Next(); !ok || p.Match(member) {
			return ok
		}
	}
}

// isValueOf reports whether p matches some value of f.
func (p *Pattern) isValueOf(f value.Value) bool {
	if value.IsSequence(f) {
		// From the end, where a growing sequence has the item that was just logged.
		for i := value.Len(f); i > 0; i-- {
			if p.Match(value.At(f, i)) {
				return true
			}
		}
		return false
	}
	found := false
	value.EachPair(f, func(_, v value.Value) bool {
		found = p.Match(v)
		return !found
	})
	return found
}

// size is the size that a Len asks for.
func (p *Pattern) size() int { return int(value.AsInt(p.Values[0])) }

func hasSize(set value.Value, n int) bool {
	return value.IsFinite(set) && value.Cardinality(set) == n
}

func every(patterns []*Pattern, holds func(int, *Pattern) bool) bool {
	for i, p := range patterns {
		if !holds(i, p) {
			return false
		}
	}
	return true
}
