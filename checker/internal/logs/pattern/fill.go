package pattern

import "github.com/tracecheck/tracecheck/checker/internal/lang/value"

// Fill returns p with counts[i] wherever it has the integer i. It shares the parts of p that have none.
func (r *Parser) Fill(p *Pattern, counts []int64) *Pattern {
	if p == nil {
		return nil
	}
	switch p.Kind {
	case Scalar:
		if i, ok := p.Values[0].(value.Int); ok {
			return r.number(counts[i])
		}
		return p
	case Len:
		return &Pattern{Kind: Len, Values: r.number(counts[p.size()]).Values}
	}
	keys, newKeys := p.Keys, false
	if p.Kind == Map {
		keys, newKeys = r.FillAll(p.Keys, counts)
	}
	if elements, newElements := r.FillAll(p.Elements, counts); newKeys || newElements {
		return &Pattern{Kind: p.Kind, Keys: keys, Elements: elements, halt: p.halt}
	}
	return p
}

// FillAll is Fill for each of some patterns. It returns the same slice unless one of them changes.
func (r *Parser) FillAll(patterns []*Pattern, counts []int64) (filled []*Pattern, changed bool) {
	filled = patterns
	for i, p := range patterns {
		if q := r.Fill(p, counts); q != p {
			if !changed {
				filled, changed = make([]*Pattern, len(patterns)), true
				copy(filled, patterns)
			}
			filled[i] = q
		}
	}
	return filled, changed
}
