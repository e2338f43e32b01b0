package value

import (
	"cmp"
	"slices"
	"unicode/utf8"
)

// Brief is Format cut down to width characters, ending in "..." if something is left out. It lists no
// large set, so the cost depends on the width alone.
func Brief(v Value, width int) string {
	width = max(width, 0)
	p := printer{limit: min(width, MaxText) * utf8.UTFMax, brief: true}
	p.value(v)
	if utf8.RuneCount(p.out) <= width {
		return string(p.out)
	}
	const ellipsis = "..."
	kept := max(width-len(ellipsis), 0)
	return string([]rune(string(p.out))[:kept]) + ellipsis[:width-kept]
}

// briefMembers is the size of a set that Brief may sort or list, however small the width.
const briefMembers = 256

// affordable is the size of the largest set that Brief looks at in full.
func (p *printer) affordable() int { return max(briefMembers, p.limit) }

func (s *symbolicSet) isCheapToList() bool {
	switch s.form.(type) {
	case literal, *filtered:
		return false
	}
	_, operands := s.form.structure()
	isLarge := func(v Value) bool { return !sizeOf(v).atMost(briefMembers) }
	return s.depth <= 1 && len(operands) <= flatLimit && !slices.ContainsFunc(operands, isLarge) && !isLarge(s)
}

func (p *printer) roughlySorted(s *set) Cursor {
	if s.len() > p.affordable() {
		return Iterate(s)
	}
	members := slices.Clone(s.elements())
	slices.SortStableFunc(members, func(a, b Value) int {
		effort := briefEffort
		return compareRoughly(a, b, &effort)
	})
	return Cursor{ready: members}
}

// briefEffort is the number of parts that Brief looks at to order two members.
const briefEffort = 32

// compareRoughly agrees with the nil Order on small values, and calls the others equal.
func compareRoughly(a, b Value, effort *int) int {
	if *effort--; *effort < 0 {
		return 0
	}
	if a.Kind() != b.Kind() || a.Kind() < FunctionKind {
		return (*Order)(nil).compareAtoms(a, b)
	}
	x, y := smallParts(a, effort), smallParts(b, effort)
	if len(x) != len(y) {
		return cmp.Compare(len(x), len(y))
	}
	return slices.CompareFunc(x, y, func(a, b Value) int { return compareRoughly(a, b, effort) })
}

// smallParts returns the members of a flat set, or the keys and then the values of a flat function.
func smallParts(v Value, effort *int) []Value {
	var keys []Value
	switch v := v.(type) {
	case *tuple:
		return slices.Concat(Elements(Domain(v)), v.items)
	case *table:
		keys = slices.Clone(v.domain.members)
	case *set:
		keys = slices.Clone(v.members)
	}
	slices.SortStableFunc(keys, func(a, b Value) int {
		if a.Kind() < FunctionKind {
			return (*Order)(nil).compareAtoms(a, b)
		}
		return compareRoughly(a, b, effort)
	})
	if t, ok := v.(*table); ok {
		for _, key := range keys {
			keys = append(keys, t.lookup(key))
		}
	}
	return keys
}
