package value

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// finiteSet is a way to make a set afresh, with nothing cached, and its members with repeats.
type finiteSet struct {
	build   func() Value
	members []Value
}

func (s finiteSet) has(v Value) bool {
	return slices.ContainsFunc(s.members, func(m Value) bool { return m.Hash() == v.Hash() })
}

func (s finiteSet) where(keep func(Value) bool) []Value {
	return slices.DeleteFunc(slices.Clone(s.members), func(v Value) bool { return !keep(v) })
}

func naiveFunctions(keys []Value, choices func(i int) []Value) []Value {
	all := []Value{EmptyTuple}
	for i, key := range keys {
		var longer []Value
		for _, f := range all {
			for _, v := range choices(i) {
				longer = append(longer, Put(f, key, v))
			}
		}
		all = longer
	}
	return all
}

func randomFiniteSet(r *rand.Rand, depth int) finiteSet {
	if depth == 0 {
		lo, n := r.Int64N(3), pick(r, []int{0, 1, 2, 2, 3, 40})
		members := tabulated(n, func(i int) Value { return Int(lo + int64(i)) })
		if r.IntN(2) == 0 {
			return finiteSet{func() Value { return Interval(lo, lo+int64(n)-1) }, members}
		}
		return finiteSet{func() Value { return NewSet(slices.Clone(members)) }, members}
	}
	a, b := randomFiniteSet(r, depth-1), randomFiniteSet(r, r.IntN(depth))
	binary := func(op func(a, b Value) Value, members []Value) finiteSet {
		return finiteSet{func() Value { return op(a.build(), b.build()) }, members}
	}
	either := func(i int) []Value { return [][]Value{a.members, b.members}[i] }
	m, n := len(a.members), len(b.members)
	switch op := r.IntN(10); {
	case op == 0 && m <= 5:
		subsets := []Value{EmptySet}
		for _, v := range a.members {
			for _, s := range subsets {
				subsets = append(subsets, Add(s, v))
			}
		}
		return binary(func(a, _ Value) Value { return PowerSet(a) }, subsets)
	case op == 1 && m <= 3 && n <= 4:
		return binary(FunctionSet, naiveFunctions(a.members, func(int) []Value { return b.members }))
	case op == 2 && m*n <= 100:
		return binary(func(a, b Value) Value { return Product([]Value{a, b}) }, naiveFunctions(lift(1, 2), either))
	case op == 3 && m*n <= 100:
		shape := NewShape([]string{"y", "x"})
		return binary(func(a, b Value) Value { return RecordSet(shape, []Value{a, b}) }, naiveFunctions(lift("y", "x"), either))
	case op == 4:
		return binary(Minus, a.where(func(v Value) bool { return !b.has(v) }))
	case op == 5:
		return binary(Intersect, a.where(b.has))
	case op == 6:
		even := func(v Value) bool { return v.Hash().Lo%2 == 0 }
		return binary(func(a, _ Value) Value { return Filtered(a, even) }, a.where(even))
	case op == 7:
		members := []Value{NewSet(slices.Clone(a.members)), NewSet(slices.Clone(b.members))}
		return binary(func(a, b Value) Value { return setOf(a, b) }, members)
	case op == 8:
		return binary(func(a, b Value) Value { return BigUnion(setOf(a, b)) }, slices.Concat(a.members, b.members))
	}
	return binary(Union, slices.Concat(a.members, b.members))
}

func TestFiniteSymbolicSetsAgreeWithListedOnes(t *testing.T) {
	r := seeded(5)
	for range 1000 {
		a, b := randomFiniteSet(r, r.IntN(4)), randomFiniteSet(r, r.IntN(3))
		x, y := NewSet(slices.Clone(a.members)), NewSet(slices.Clone(b.members))
		require.Equal(t, x.Hash(), a.build().Hash())
		require.Equal(t, Cardinality(x), Cardinality(a.build()))
		require.True(t, Equal(x, a.build()) && Equal(a.build(), x) && Equal(a.build(), a.build()))
		require.Equal(t, SubsetEq(x, y), SubsetEq(a.build(), b.build()))
		require.Equal(t, Equal(x, y), Equal(a.build(), b.build()))
		require.Equal(t, Has(y, x), Has(b.build(), a.build()))
		unlisted := a.build()
		for _, v := range slices.Concat(a.members, b.members) {
			if Has(unlisted, v) != Has(x, v) {
				require.FailNow(t, "wrong membership", "%s in %s", brief(v), brief(unlisted))
			}
		}
		if f := formOf(unlisted); f != nil && Cardinality(x) > 0 {
			if _, repeats := f.(literal); !repeats {
				generated := drain(newSymbolic(generatedBy{f}))
				require.Len(t, generated, Cardinality(x))
				require.True(t, Equal(x, NewSet(generated)))
			}
		}
	}
}

// generatedBy makes a form seem too large to list, so that Iterate generates it.
type generatedBy struct{ form }

func (generatedBy) measure() size { return size{class: finite} }

// integerSet is a set of integers that is the same at all points beyond ±edge, on each side.
type integerSet struct {
	value Value
	has   func(n int64) bool
}

const edge = 50

func randomIntegerSet(r *rand.Rand, depth int) integerSet {
	if depth == 0 {
		k := r.Int64N(5) - 2
		return pick(r, []integerSet{
			{Nat, func(n int64) bool { return n >= 0 }},
			{Ints, func(int64) bool { return true }},
			{setOf(Int(k), 1), func(n int64) bool { return n == k || n == 1 }},
			{Interval(k, k+40), func(n int64) bool { return k <= n && n <= k+40 }},
			{Filtered(Ints, func(v Value) bool { return AsInt(v) < k }), func(n int64) bool { return n < k }},
		})
	}
	a, b := randomIntegerSet(r, depth-1), randomIntegerSet(r, r.IntN(depth))
	switch r.IntN(3) {
	case 0:
		return integerSet{Union(a.value, b.value), func(n int64) bool { return a.has(n) || b.has(n) }}
	case 1:
		return integerSet{Minus(a.value, b.value), func(n int64) bool { return a.has(n) && !b.has(n) }}
	}
	return integerSet{Intersect(a.value, b.value), func(n int64) bool { return a.has(n) && b.has(n) }}
}

func TestAnswersAboutInfiniteSetsAreRightOrRefused(t *testing.T) {
	r := seeded(6)
	// Each of these keeps inclusion, in both directions.
	wrappers := []func(Value) Value{
		func(s Value) Value { return s },
		PowerSet,
		SeqSet,
		func(s Value) Value { return Product([]Value{s, Nat}) },
		func(s Value) Value { return FunctionSet(setOf("p", "q"), s) },
	}
	answered, asked := 0, 0
	check := func(want bool, question func() bool, a, b Value) {
		var got bool
		asked++
		if err := attempt(func() { got = question() }); err != nil {
			require.True(t, err.TooLarge, err.Message)
		} else if answered++; got != want {
			require.FailNow(t, "wrong answer", "%v for %s and %s", got, brief(a), brief(b))
		}
	}
	for range 1000 {
		a, b := randomIntegerSet(r, r.IntN(4)), randomIntegerSet(r, r.IntN(3))
		within, equal := true, true
		for n := int64(-edge); n <= edge; n++ {
			if Has(a.value, Int(n)) != a.has(n) {
				require.FailNow(t, "wrong membership", "%d in %s", n, brief(a.value))
			}
			within, equal = within && (!a.has(n) || b.has(n)), equal && a.has(n) == b.has(n)
		}
		wrap := pick(r, wrappers)
		x, y := wrap(a.value), wrap(b.value)
		check(!a.has(edge) && !a.has(-edge), func() bool { return IsFinite(a.value) }, a.value, a.value)
		check(within, func() bool { return SubsetEq(x, y) }, x, y)
		check(equal, func() bool { return Equal(x, y) }, x, y)
		check(equal, func() bool { return Equal(tup(x), tup(y)) }, x, y)
		check(equal, func() bool { return Cardinality(setOf(x, y)) == 1 }, x, y)
	}
	assert.Greater(t, answered, asked/2)
}

func TestLargeSetsAnswerWithoutListing(t *testing.T) {
	upTo := func(n int64) Value { return Interval(1, n) }
	positive := Minus(Nat, setOf(0))
	p := NewShape([]string{"p"})
	for i, holds := range []bool{
		Has(PowerSet(PowerSet(Nat)), setOf(setOf(1), EmptySet)),
		!Has(PowerSet(PowerSet(Nat)), setOf(setOf(1), setOf(-1))),
		Has(PowerSet(Ints), Nat),
		Has(SeqSet(SeqSet(Nat)), tup(tup(1), EmptyTuple)),
		!Has(SeqSet(Nat), fn(2, 1)),
		Has(FunctionSet(upTo(50), Nat), NewTuple(ints(50))),
		!Has(RecordSet(p, lift(Nat)), fn("p", 1, "q", 1)),
		Has(BigUnion(setOf(FunctionSet(upTo(9), upTo(9)), positive, Strings)), val("s")),
		Contains(Union(Nat, Strings), val("s")),
		Has(setOf(Nat, Ints), Intersect(Ints, Nat)),
		Cardinality(PowerSet(upTo(62))) == 1<<62,
		Cardinality(FunctionSet(upTo(9), upTo(9))) == 387420489,
		Cardinality(Product(lift(Nat, EmptySet))) == 0,
		Cardinality(FunctionSet(EmptySet, Nat)) == 1,
		Cardinality(FunctionSet(Nat, EmptySet)) == 0,
		Cardinality(Union(upTo(1<<40), setOf(0, 1))) == 1<<40+1,
		Cardinality(Minus(upTo(1<<40), setOf(0, 1))) == 1<<40-1,
		Cardinality(Intersect(Interval(-1<<40, 1<<40), Nat)) == 1<<40+1,
		IsFinite(PowerSet(upTo(500))),
		!IsFinite(SeqSet(Booleans)),
		Listable(PowerSet(upTo(20))),
		!Listable(PowerSet(upTo(21))),
		SubsetEq(PowerSet(upTo(40)), PowerSet(upTo(41))),
		!SubsetEq(PowerSet(upTo(410)), PowerSet(upTo(400))),
		SubsetEq(Product(lift(Nat, positive)), SeqSet(Ints)),
		SubsetEq(upTo(1<<40), positive),
		!SubsetEq(Strings, SeqSet(Nat)),
		Equal(Product(lift(Nat, Nat)), FunctionSet(upTo(2), Nat)),
		Equal(RecordSet(p, lift(Nat)), FunctionSet(setOf("p"), Nat)),
		Equal(Add(positive, Int(0)), Nat),
		Equal(SeqSet(EmptySet), setOf(EmptyTuple)),
		Equal(BigUnion(PowerSet(Nat)), Nat),
		!Equal(positive, Nat),
		!Equal(Nat, EmptySet),
	} {
		assert.True(t, holds, "line %d of the list", i+1)
	}
}

// A set too large to list has a vague hash, yet may equal an interval, whose hash is exact.
func TestVagueValuesAreFoundAmongExactOnes(t *testing.T) {
	exact, vague := Interval(1, 1<<40), Minus(Interval(0, 1<<40), setOf(0))
	require.NotEqual(t, exact.Hash(), vague.Hash())
	assert.True(t, Equal(exact, vague))
	assert.True(t, Has(setOf(exact, EmptySet), vague))
	assert.Equal(t, 0, Cardinality(Remove(setOf(exact), vague)))
	assert.Equal(t, 1, Cardinality(Add(setOf(exact), vague)))
	f := fn(exact, 1, EmptySet, 2)
	assert.Equal(t, Int(5), Apply(Except(f, vague, Int(5)), vague))
	assert.True(t, Equal(fn(EmptySet, 2), Delete(f, vague)))
}

func TestASetBuiltStepByStepStaysShallow(t *testing.T) {
	grown, free := EmptySet, Nat
	for i := range 2 * MaxDepth {
		free = Remove(free, Int(i))
		if i < 200 {
			grown = Union(grown, Product(lift(setOf(i), Booleans)))
		}
	}
	assert.Equal(t, 400, Cardinality(grown))
	assert.True(t, Has(free, Int(2*MaxDepth)) && !Has(free, Int(77)))
}

func TestSetsPastTheListingLimitAreGenerated(t *testing.T) {
	ends := Filtered(Interval(1, MaxListed+5), func(v Value) bool { return v == Int(1) || AsInt(v) > MaxListed+3 })
	assert.False(t, Listable(ends))
	assert.Equal(t, 3, Cardinality(ends))
	assert.Equal(t, lift(1, MaxListed+4, MaxListed+5), Elements(ends))

	subsets := PowerSet(Interval(1, 25))
	cursor := Iterate(subsets)
	first, _ := cursor.Next()
	assert.True(t, Has(subsets, first) && isUnlisted(subsets))
}

func TestSetsOfInfiniteSets(t *testing.T) {
	both := setOf(Nat, Ints, Nat)
	requireIdentical(t, lift(Nat, Ints), drain(both))
	assert.Len(t, Elements(PowerSet(both)), 4)
	assert.Equal(t, map[Value][2]Value{Nat: {Nat, nil}, Strings: {nil, Strings}}, changes(t, both, setOf(Ints, Strings)))
	assert.True(t, failure(t, func() { Tabulate(both, nil) }).TooLarge)
}
