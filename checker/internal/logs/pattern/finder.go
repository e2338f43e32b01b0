package pattern

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

const (
	indexFrom  = 48 // smaller sets are scanned
	maxIndexes = 32
)

// Finder picks from sets the members that match. It serves one place in a spec and one goroutine, where it meets
// version after version of the same few sets. The zero Finder is ready.
type Finder struct {
	indexes []*index // the last used comes first
}

// index holds the members of one version of a set by their fingerprints.
type index struct {
	outline *Pattern
	set     value.Value
	members map[uint64][]value.Value // nil until the set has come a second time
}

// Members appends to dst the members of set that match p. The set must be listable, unless p is a Scalar.
func (f *Finder) Members(set value.Value, p *Pattern, dst []value.Value) []value.Value {
	if p != nil && p.Kind == Scalar {
		for _, v := range p.Values {
			if value.Has(set, v) {
				dst = append(dst, v)
			}
		}
		return dst
	}
	if p.role() != nothing && value.Cardinality(set) >= indexFrom {
		if x := f.indexFor(set, p); x != nil {
			for _, member := range x.members[p.fingerprint()] {
				if p.Match(member) {
					dst = append(dst, member)
				}
			}
			return dst
		}
	}
	name, field := p.telltale()
	for members := value.Iterate(set); ; {
		member, ok := members.Next()
		if !ok {
			return dst
		}
		if (name == nil || !value.FieldDiffers(member, name, field)) && p.Match(member) {
			dst = append(dst, member)
		}
	}
}

// telltale returns a field to which p gives just one value, or nil. A number tells more members apart than a name.
func (p *Pattern) telltale() (name *value.String, field value.Value) {
	if p == nil || p.Kind != Record {
		return nil, nil
	}
	for i, element := range p.Elements {
		if element != nil && element.Kind == Scalar && len(element.Values) == 1 && (field == nil || element.Values[0].Kind() == value.IntKind) {
			name, field = p.Keys[i].Values[0].(*value.String), element.Values[0]
		}
	}
	return name, field
}

// indexFor returns an index of set for patterns like p. It returns nil at the first sight of a set, which may be
// the last.
func (f *Finder) indexFor(set value.Value, p *Pattern) *index {
	at := slices.IndexFunc(f.indexes, func(x *index) bool { return sameOutline(x.outline, p) && related(x.set, set) })
	if at < 0 {
		f.indexes = slices.Insert(f.indexes[:min(len(f.indexes), maxIndexes-1)], 0, &index{outline: p, set: set})
		return nil
	}
	// The index is out of the list while it changes, so that a failure cannot leave half of the change behind.
	x := f.indexes[at]
	f.indexes = slices.Delete(f.indexes, at, at+1)
	if x.members == nil {
		x.members = make(map[uint64][]value.Value, value.Cardinality(set))
		for _, member := range value.Elements(set) {
			x.change(member, nil, member)
		}
	} else if x.set != set {
		value.Diff(x.set, set, x.change)
	}
	x.set = set
	f.indexes = slices.Insert(f.indexes, 0, x)
	return x
}

// related guesses, from their sizes and a few members, whether two large sets differ little.
func related(old, set value.Value) bool {
	const samples = 4
	if old == set {
		return true
	}
	if a, b := value.Cardinality(old), value.Cardinality(set); min(a, b) < max(a, b)/2 {
		return false
	}
	shared, members := 0, value.Iterate(set)
	for range samples {
		if member, _ := members.Next(); value.Has(old, member) {
			shared++
		}
	}
	return shared >= samples-1
}

func (x *index) change(member, _, after value.Value) {
	if x.outline.lacksKeys(member) {
		return
	}
	mark := x.outline.fingerprintOf(member)
	alike := x.members[mark]
	switch {
	case after != nil:
		x.members[mark] = append(alike, member)
	case len(alike) == 1:
		delete(x.members, mark)
	default:
		x.members[mark] = slices.DeleteFunc(alike, func(m value.Value) bool { return value.Same(m, member) })
	}
}
