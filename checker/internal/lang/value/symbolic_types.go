package value

import (
	"math/bits"
	"slices"
)

// builtin is one of the infinite sets that TLA+ and its standard modules name.
type builtin uint8

const (
	naturals builtin = iota
	integers
	allStrings
)

// The constant sets that are infinite.
var (
	Nat     Value = &symbolicSet{form: naturals}
	Ints    Value = &symbolicSet{form: integers}
	Strings Value = &symbolicSet{form: allStrings}
)

func (b builtin) has(v Value) bool {
	if b == allStrings {
		return v.Kind() == StringKind
	}
	n, ok := v.(Int)
	return ok && (n >= 0 || b == integers)
}

func (builtin) measure() size                { return size{class: infinite} }
func (builtin) generate() generator          { panic("value: an infinite set is never generated") }
func (b builtin) structure() (Hash, []Value) { return Hash{uint64(b), builtinRule}, nil }
func (b builtin) print(p *printer)           { p.text([...]string{"Nat", "Int", "STRING"}[b]) }

type powerSet struct{ of Value }

// PowerSet returns SUBSET s.
func PowerSet(s Value) Value {
	mustBeSets(s)
	return newSymbolic(powerSet{s})
}

func (f powerSet) has(v Value) bool           { return v.Kind() == SetKind && SubsetEq(v, f.of) }
func (f powerSet) measure() size              { return countOf(2).toThe(sizeOf(f.of)) }
func (f powerSet) structure() (Hash, []Value) { return Hash{Hi: powerSetRule}, []Value{f.of} }

func (f powerSet) generate() generator {
	members := Elements(f.of)
	if len(members) >= bits.Len(MaxGenerated) {
		failTooLarge("cannot list the subsets of %s, of which there are more than %d", brief(f.of), MaxGenerated)
	}
	next := uint64(0)
	return func() Value {
		if next>>len(members) != 0 {
			return nil
		}
		chosen := make([]Value, 0, bits.OnesCount64(next))
		for rest := next; rest != 0; rest &= rest - 1 {
			chosen = append(chosen, members[bits.TrailingZeros64(rest)])
		}
		next++
		return NewSet(chosen)
	}
}

func (f powerSet) print(p *printer) {
	p.text("SUBSET ")
	p.operand(f.of)
}

type sequences struct{ of Value }

// SeqSet returns Seq(s).
func SeqSet(s Value) Value {
	mustBeSets(s)
	return newSymbolic(sequences{s})
}

func (f sequences) has(v Value) bool {
	if lazy, ok := v.(*lazyFunction); ok && !Listable(lazy.domain) && IsFinite(lazy.domain) {
		failUnlistable(lazy.domain, MaxListed)
	}
	return IsSequence(v) && allValuesIn(v, f.of)
}

func (f sequences) measure() size {
	switch n := sizeOf(f.of); {
	case n.isEmpty():
		return countOf(1)
	case n.isInhabited():
		return size{class: infinite}
	}
	return size{class: unknown}
}

// generate serves Seq({}), the only finite case.
func (f sequences) generate() generator { return literal{EmptyTuple}.generate() }

func (f sequences) structure() (Hash, []Value) { return Hash{Hi: sequencesRule}, []Value{f.of} }

func (f sequences) print(p *printer) {
	p.text("Seq(")
	p.value(f.of)
	p.text(")")
}

// functions is [S -> T], a set of records, or a product.
type functions struct {
	domain   Value
	codomain Value   // of [S -> T]
	factors  []Value // otherwise: one for each of Elements(domain)
}

// FunctionSet returns [domain -> codomain].
func FunctionSet(domain, codomain Value) Value {
	mustBeSets(domain, codomain)
	return newSymbolic(&functions{domain: domain, codomain: codomain})
}

// RecordSet returns the records of a shape whose fields lie in the sets, given in the order of its names.
func RecordSet(shape *Shape, sets []Value) Value {
	mustBeSets(sets...)
	return newSymbolic(&functions{domain: shape.domain, factors: shape.arrange(slices.Clone(sets))})
}

// Product returns sets[0] \X sets[1] \X ...
func Product(sets []Value) Value {
	mustBeSets(sets...)
	return newSymbolic(&functions{domain: Interval(1, int64(len(sets))), factors: slices.Clone(sets)})
}

func (f *functions) factor(i int) Value {
	if f.codomain != nil {
		return f.codomain
	}
	return f.factors[i]
}

func (f *functions) has(v Value) bool {
	if v.Kind() != FunctionKind || !Same(Domain(v), f.domain) {
		return false
	}
	if f.codomain != nil {
		return allValuesIn(v, f.codomain)
	}
	for i, item := range valuesOf(v) {
		if !Has(f.factors[i], item) {
			return false
		}
	}
	return true
}

func (f *functions) measure() size {
	if f.codomain != nil {
		return sizeOf(f.codomain).toThe(sizeOf(f.domain))
	}
	n := countOf(1)
	for _, factor := range f.factors {
		n = n.times(sizeOf(factor))
	}
	return n
}

func (f *functions) generate() generator {
	keys, build := functionsOn(f.domain)
	choices := make([][]Value, len(keys))
	total := countOf(1)
	for i := range choices {
		choices[i] = Elements(f.factor(i))
		total = total.times(countOf(int64(len(choices[i]))))
	}
	if !total.atMost(MaxGenerated) {
		failTooLarge("cannot list more than %d functions on %s", MaxGenerated, brief(f.domain))
	}
	next := 0
	return func() Value {
		if int64(next) == total.count {
			return nil
		}
		values := make([]Value, len(keys))
		for i, rest := len(keys)-1, next; i >= 0; i-- {
			values[i], rest = choices[i][rest%len(choices[i])], rest/len(choices[i])
		}
		next++
		return build(values)
	}
}

func (f *functions) structure() (Hash, []Value) {
	if f.codomain != nil {
		return Hash{Hi: functionsRule}, []Value{f.domain, f.codomain}
	}
	return Hash{Hi: productRule}.Mix(f.domain.Hash()), f.factors
}

func (f *functions) print(p *printer) {
	names, isRecordSet := f.domain.(*set)
	switch {
	case f.codomain != nil:
		p.text("[")
		p.value(f.domain)
		p.text(" -> ")
		p.value(f.codomain)
		p.text("]")
	case isRecordSet:
		keys := names.elements()
		p.list("[", ", ", "]", p.members(names), func(name Value) {
			i, _ := search(keys, keyOf(name))
			p.text(AsString(name))
			p.text(": ")
			p.value(f.factors[i])
		})
	default:
		p.list("(", ` \X `, ")", Cursor{ready: f.factors}, p.operand)
	}
}
