package value

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestValuesPrintAsInTLC(t *testing.T) {
	order := NewOrder([]string{"z", "m", "a", "z"})
	for want, v := range map[string]Value{
		`{-4, 2, 9}`:                                 setOf(9, -4, 2),
		`{FALSE, TRUE}`:                              Booleans,
		`{"z", "m", "a", "b", "c"}`:                  setOf("c", "b", "a", "m", "z"),
		`{z, a, 1}`:                                  setOf(1, NewModelValue("a"), NewModelValue("z")),
		`{{9}, 1..2, {0, 1, 2}}`:                     setOf(Interval(1, 2), setOf(9), setOf(0, 1, 2)),
		`{<<9>>, <<1, 9>>, <<2, 0>>}`:                setOf(tup(2, 0), tup(1, 9), tup(9)),
		`{(0 :> 9), <<1>>, (2 :> 0)}`:                setOf(fn(0, 9), tup(1), fn(2, 0)),
		`{(1 :> 9 @@ 3 :> 0), (1 :> 0 @@ 4 :> 0)}`:   setOf(fn(1, 9, 3, 0), fn(1, 0, 4, 0)),
		`{[z |-> 1, a |-> 2], [z |-> 2, a |-> 1]}`:   setOf(fn("a", 1, "z", 2), fn("a", 2, "z", 1)),
		`("a" :> 1 @@ "no name" :> 2)`:               fn("a", 1, "no name", 2),
		`<<("12" :> 1), ("WF_x" :> 1), <<>>, {}>>`:   tup(fn("12", 1), fn("WF_x", 1), fn(), Interval(5, 3)),
		`"q\"b\\n\nt\tr\rf\fé"`:                      val("q\"b\\n\nt\tr\rf\fé"),
		`{{}, {1}, {2}, {1, 2}}`:                     PowerSet(Interval(1, 2)),
		`SUBSET (1..7)`:                              PowerSet(Interval(1, 7)),
		`{<<1, 2>>}`:                                 Product(lift(setOf(1), setOf(2))),
		`(Nat \X (1..2))`:                            Product(lift(Nat, Interval(1, 2))),
		`[z: STRING, a: Int]`:                        RecordSet(NewShape([]string{"a", "z"}), lift(Ints, Strings)),
		`[1..9 -> 1..9]`:                             FunctionSet(Interval(1, 9), Interval(1, 9)),
		`((Nat \ {0}) \cup {"s"}) \cap Seq({FALSE})`: Intersect(Add(Remove(Nat, Int(0)), val("s")), SeqSet(setOf(false))),
		`{Nat, Int}`:                                 setOf(Nat, Ints),
		`[x \in Nat |-> ...]`:                        LazyFunction(Nat, nil),
	} {
		assert.Equal(t, want, order.Format(v))
	}
}

func TestASetFollowsTheOrderThatAsks(t *testing.T) {
	s := setOf("a", "b")
	for range 2 {
		assert.Equal(t, `{"b", "a"}`, NewOrder([]string{"b"}).Format(s))
		assert.Equal(t, `{"a", "b"}`, Format(s))
	}
}

func randomValue(r *rand.Rand, depth int) Value {
	parts := func() []Value { return tabulated(r.IntN(3), func(int) Value { return randomValue(r, depth-1) }) }
	if depth == 0 {
		return pick(r, lift(0, 1, 2, "a", "b", true, false, NewModelValue("a")))
	}
	switch r.IntN(4) {
	case 0:
		return NewSet(parts())
	case 1:
		return NewTuple(parts())
	case 2:
		return Tabulate(NewSet(parts()), func(Value) Value { return randomValue(r, depth-1) })
	}
	return randomValue(r, depth-1)
}

func naiveCompare(o *Order, a, b Value) int {
	compare := func(a, b Value) int { return naiveCompare(o, a, b) }
	sorted := func(s Value) []Value { return slices.SortedFunc(slices.Values(Elements(s)), compare) }
	switch {
	case a.Kind() != b.Kind() || a.Kind() < FunctionKind:
		return o.compareAtoms(a, b)
	case a.Kind() == SetKind:
		return cmp.Or(cmp.Compare(Cardinality(a), Cardinality(b)), slices.CompareFunc(sorted(a), sorted(b), compare))
	}
	return cmp.Or(compare(Domain(a), Domain(b)), slices.CompareFunc(sorted(Domain(a)), sorted(Domain(b)), func(x, y Value) int {
		return compare(Apply(a, x), Apply(b, y))
	}))
}

func TestOrderAgreesWithItsDefinition(t *testing.T) {
	r, order := seeded(8), NewOrder([]string{"b"})
	long := NewTuple(ints(500))
	for i := range 5000 {
		a, b := randomValue(r, 3), randomValue(r, 3)
		if i%50 == 0 {
			a, b = Except(long, Int(r.IntN(501)), a), Except(long, Int(r.IntN(501)), b)
		}
		got := order.Compare(a, b)
		require.Equal(t, naiveCompare(order, a, b), got)
		require.Equal(t, -got, order.Compare(b, a))
		require.Equal(t, got == 0, Same(a, b))
	}
}

func TestBriefIsTheStartOfFormat(t *testing.T) {
	r := seeded(9)
	for range 2000 {
		v, width := randomValue(r, 2), r.IntN(40)+3
		want := Format(v)
		if len(want) > width {
			want = want[:width-3] + "..."
		}
		require.Equal(t, want, Brief(v, width))
	}
	assert.Equal(t, `"éé...`, Brief(val("ééééé"), 6))
	assert.Equal(t, "..", Brief(True, 2))
	assert.Equal(t, "{<<1, 2>>}", Brief(Product(lift(setOf(1), setOf(2))), 20))
}

func TestBriefDoesLittleWorkOnHugeValues(t *testing.T) {
	twice := func(v Value) Value { return tup(v, v) }
	for _, v := range []Value{
		NewTuple(ints(5000)),
		NewSet(names(5000)),
		NewFunction(names(5000), ints(5000)),
		val(strings.Repeat("é\n", 5000)),
		setOf(nested(200, twice, True), nested(200, twice, False)),
		Union(PowerSet(Interval(100, 118)), PowerSet(Interval(200, 218))),
	} {
		text := Brief(v, 30)
		assert.True(t, utf8.ValidString(text))
		assert.Equal(t, 30, utf8.RuneCountInString(text), text)
		assert.Less(t, testing.AllocsPerRun(1, func() { Brief(v, 30) }), 100.0, text)
		assert.False(t, formOf(v) != nil && !isUnlisted(v), "Brief listed %s", text)
	}
}
