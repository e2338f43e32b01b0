package value

import (
	"math"
	"slices"
)

// literal is {a, b, ...} with a member that is symbolic or vague. Members may repeat.
type literal []Value

func (f literal) has(v Value) bool {
	result := f.holds(v, 0)
	if result == undecided {
		failTooLarge("cannot decide whether %s equals another member of a set", brief(v))
	}
	return result == yes
}

func (f literal) holds(v Value, depth int) answer {
	result := no
	for _, member := range f {
		if result = max(result, same(member, v, depth+1)); result == yes {
			break
		}
	}
	return result
}

func (literal) measure() size                { return size{class: toList} }
func (f literal) structure() (Hash, []Value) { return Hash{Hi: literalRule}, f }
func (f literal) print(p *printer)           { p.list("{", ", ", "}", Cursor{ready: f}, p.value) }

func (f literal) generate() generator {
	members := Cursor{ready: f}
	return func() Value {
		v, _ := members.Next()
		return v
	}
}

// union joins a listed set and one or more that are not.
type union struct {
	listed *set
	parts  []Value
}

// BigUnion returns UNION s.
func BigUnion(s Value) Value {
	var sets []Value
	switch f := formOf(s).(type) {
	case powerSet:
		return f.of
	case literal:
		sets = f
	case *union:
		sets = []Value{BigUnion(f.listed)}
		for _, part := range f.parts {
			sets = append(sets, BigUnion(part))
		}
	default:
		sets = Elements(s)
	}
	largest := emptySet
	var others, parts []Value
	for _, part := range sets {
		listed := cheaplyListed(part)
		if listed == nil {
			parts = append(parts, part)
			continue
		}
		if listed.len() > largest.len() {
			listed, largest = largest, listed
		}
		others = append(others, listed.elements()...)
	}
	return newUnion(largest.union(setOfUnsorted(others)), parts)
}

func newUnion(listed *set, parts []Value) Value {
	if len(parts) == 0 {
		return listed
	}
	if len(parts) == 1 {
		if listed.len() == 0 {
			return parts[0]
		}
		if inner, ok := formOf(parts[0]).(*union); ok {
			listed, parts = listed.union(inner.listed), inner.parts
		}
	}
	return newSymbolic(&union{listed, parts})
}

func (f *union) has(v Value) bool { return inAny(f.parts, v) || f.listed.has(v) }

func inAny(sets []Value, v Value) bool {
	return slices.ContainsFunc(sets, func(s Value) bool { return Has(s, v) })
}

func (f *union) measure() size {
	var seen [toList]bool
	var total int64
	for _, part := range f.parts {
		n := sizeOf(part)
		seen[n.class] = true
		total += min(n.count, MaxListed+1)
	}
	for _, class := range []sizeClass{infinite, unknown, vast, finite} {
		if seen[class] {
			return size{class: class}
		}
	}
	if total <= MaxListed {
		return size{class: toList}
	}
	if n := sizeOf(f.parts[0]).count; len(f.parts) == 1 && n <= math.MaxInt64-int64(f.listed.len()) {
		return countOf(n + int64(f.listed.filter(f.parts[0], false).len()))
	}
	return size{class: finite}
}

func (f *union) gather() *listing {
	var members []Value
	for _, part := range f.parts {
		members = append(members, Elements(part)...)
	}
	l := newListing(members)
	if l.exact == nil {
		return newListing(append(l.vague, f.listed.elements()...))
	}
	return &listing{exact: f.listed.union(l.exact)}
}

func (f *union) generate() generator {
	_, sets := f.structure()
	generators := make([]generator, len(sets))
	for i, s := range sets {
		generators[i] = generateWhere(s, func(v Value) bool { return !inAny(sets[:i], v) })
	}
	return func() Value {
		for ; len(generators) > 0; generators = generators[1:] {
			if v := generators[0](); v != nil {
				return v
			}
		}
		return nil
	}
}

func (f *union) structure() (Hash, []Value) {
	if f.listed.len() == 0 {
		return Hash{Hi: unionRule}, f.parts
	}
	return Hash{Hi: unionRule}, append(slices.Clip(f.parts), f.listed)
}

func (f *union) print(p *printer) {
	_, sets := f.structure()
	p.list("", ` \cup `, "", Cursor{ready: sets}, p.operand)
}

// measurePart is the size of some of the members of s.
func measurePart(s Value) size {
	switch n := sizeOf(s); {
	case n.atMost(MaxListed):
		return size{class: toList}
	case n.isFinite():
		return size{class: finite}
	}
	return size{class: unknown}
}

type filtered struct {
	from     Value
	keep     func(Value) bool
	identity Hash
}

// Filtered returns the members of s that keep accepts, without listing them. keep must give the same
// answer whenever it is called, from any goroutine.
func Filtered(s Value, keep func(Value) bool) Value {
	mustBeSets(s)
	return newSymbolic(&filtered{s, keep, newIdentity()})
}

func (f *filtered) has(v Value) bool           { return Has(f.from, v) && f.keep(v) }
func (f *filtered) measure() size              { return measurePart(f.from) }
func (f *filtered) generate() generator        { return generateWhere(f.from, f.keep) }
func (f *filtered) structure() (Hash, []Value) { return f.identity, []Value{f.from} }

func (f *filtered) print(p *printer) {
	p.text(`{x \in `)
	p.value(f.from)
	p.text(" : ...}")
}

type intersection struct{ a, b Value }

func newIntersection(a, b Value) Value {
	if _, ok := b.(*interval); ok || b == Nat && a == Ints {
		a, b = b, a
	}
	lo, hi, isInterval := Bounds(a)
	if otherLo, otherHi, ok := Bounds(b); ok {
		return Interval(max(lo, otherLo), min(hi, otherHi))
	}
	switch {
	case a == b, b == Ints && (isInterval || a == Nat):
		return a
	case isInterval && b == Nat:
		return Interval(max(lo, 0), hi)
	}
	return newSymbolic(intersection{a, b})
}

// bySize returns first the operand that is the better one to walk.
func (f intersection) bySize() (Value, Value) {
	x, y := sizeOf(f.a), sizeOf(f.b)
	if x.exceeds(y) || y.class == counted && x.class != counted || y.isFinite() && !x.isFinite() {
		return f.b, f.a
	}
	return f.a, f.b
}

func (f intersection) has(v Value) bool { return Has(f.a, v) && Has(f.b, v) }

func (f intersection) measure() size {
	smaller, _ := f.bySize()
	return measurePart(smaller)
}

func (f intersection) generate() generator {
	smaller, larger := f.bySize()
	return generateWhere(smaller, func(v Value) bool { return Has(larger, v) })
}

func (f intersection) structure() (Hash, []Value) {
	return Hash{Hi: intersectionRule}, []Value{f.a, f.b}
}

func (f intersection) print(p *printer) {
	p.list("", ` \cap `, "", Cursor{ready: []Value{f.a, f.b}}, p.operand)
}

type difference struct{ from, without Value }

func newDifference(from, without Value) Value {
	if listed := cheaplyListed(without); listed != nil {
		if listed.len() == 0 {
			return from
		}
		if inner, ok := formOf(from).(difference); ok && cheaplyListed(inner.without) != nil {
			from, without = inner.from, Union(inner.without, listed)
		}
	}
	return newSymbolic(difference{from, without})
}

func (f difference) has(v Value) bool { return Has(f.from, v) && !Has(f.without, v) }

func (f difference) measure() size {
	n := sizeOf(f.from)
	switch {
	case n.atMost(MaxListed):
	case n.class == infinite && sizeOf(f.without).isFinite():
		return n
	case n.class == counted && sizeOf(f.without).atMost(MaxListed/2):
		for _, v := range Elements(f.without) {
			if Has(f.from, v) {
				n.count--
			}
		}
		return n
	}
	return measurePart(f.from)
}

func (f difference) generate() generator {
	return generateWhere(f.from, func(v Value) bool { return !Has(f.without, v) })
}

func (f difference) structure() (Hash, []Value) {
	return Hash{Hi: differenceRule}, []Value{f.from, f.without}
}

func (f difference) print(p *printer) {
	p.list("", ` \ `, "", Cursor{ready: []Value{f.from, f.without}}, p.operand)
}
