package value

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// naiveSet maps each member to itself.
type naiveSet = map[Value]Value

func naiveSetOf(members []Value) naiveSet {
	s := naiveSet{}
	for _, v := range members {
		s[v] = v
	}
	return s
}

// sameShape holds a trie that was edited to one that was built at once.
func sameShape(a, b *trie) bool {
	if a == nil || b == nil {
		return a == b
	}
	if a.size != b.size || a.start != b.start || a.shift != b.shift || !slices.Equal(a.members, b.members) {
		return false
	}
	return a.kids == nil || slices.EqualFunc(a.kids[:], b.kids[:], sameShape)
}

func TestSetsAgreeWithMaps(t *testing.T) {
	type version struct {
		value Value
		twin  naiveSet
	}
	for name, pool := range keyPools() {
		t.Run(name, func(t *testing.T) {
			r := seeded(1)
			versions := []version{{EmptySet, naiveSet{}}}
			for range 200 {
				old := versions[max(0, len(versions)-1-r.IntN(4))]
				some := tabulated(r.IntN(pick(r, []int{3, 12, len(pool)})), func(int) Value { return pick(r, pool) })
				other := version{NewSet(slices.Clone(some)), naiveSetOf(some)}
				if r.IntN(3) == 0 {
					other = pick(r, versions)
				}
				next := version{old.value, maps.Clone(old.twin)}
				switch r.IntN(7) {
				case 0, 1:
					for _, v := range some {
						next.value, next.twin[v] = Add(next.value, v), v
					}
				case 2:
					for _, v := range some {
						next.value = Remove(next.value, v)
						delete(next.twin, v)
					}
				case 3, 4:
					next.value = Union(old.value, other.value)
					maps.Copy(next.twin, other.twin)
				case 5:
					next.value = Minus(old.value, other.value)
					maps.DeleteFunc(next.twin, func(v, _ Value) bool { return other.twin[v] != nil })
				case 6:
					next.value = Intersect(old.value, other.value)
					maps.DeleteFunc(next.twin, func(v, _ Value) bool { return other.twin[v] == nil })
				}
				versions = append(versions, next)

				fresh := NewSet(slices.Collect(maps.Keys(next.twin)))
				require.Equal(t, fresh.Hash(), next.value.Hash())
				require.True(t, sameShape(fresh.(*set).root, next.value.(*set).root))
				require.Equal(t, len(next.twin), Cardinality(next.value))
				requireIdentical(t, Elements(fresh), drain(next.value))
				for _, v := range pool {
					if Has(next.value, v) != (next.twin[v] != nil) {
						require.FailNow(t, "wrong membership", brief(v))
					}
				}
				for _, o := range []version{old, other} {
					want := naiveChanges(o.twin, next.twin)
					require.True(t, maps.Equal(want, changes(t, o.value, next.value)))
					lost := slices.ContainsFunc(slices.Collect(maps.Values(want)), func(c [2]Value) bool { return c[0] != nil })
					require.Equal(t, !lost, SubsetEq(o.value, next.value))
					require.Equal(t, len(want) == 0, Equal(o.value, next.value))
				}
			}
			for _, v := range versions {
				require.True(t, maps.Equal(v.twin, naiveSetOf(Elements(v.value))))
			}
		})
	}
}

func TestIntervals(t *testing.T) {
	for _, ends := range [][2]int64{{1, 1}, {-3, 4}, {1, 32}, {1, 33}, {-40, 5000}, {1<<63 - 3, 1<<63 - 1}, {-1 << 63, -1<<63 + 50}} {
		lo, hi := ends[0], ends[1]
		members := tabulated(int(hi-lo+1), func(i int) Value { return Int(lo + int64(i)) })
		requireIdentical(t, members, drain(Interval(lo, hi)))
		requireIdentical(t, members, Elements(Interval(lo, hi)))
		slices.Reverse(members)
		listed := NewSet(members)
		assert.Equal(t, listed.Hash(), Interval(lo, hi).Hash())
		requireIdentical(t, drain(Interval(lo, hi)), drain(listed))
	}

	huge := Interval(1, 1<<50)
	cursor := Iterate(huge)
	first, _ := cursor.Next()
	assert.Equal(t, Int(1), first)
	assert.Equal(t, 1, Cardinality(setOf(huge, Interval(1, 1<<50))))
	assert.Equal(t, map[Value][2]Value{Int(1): {Int(1), nil}, Int(1<<50 + 1): {nil, Int(1<<50 + 1)}},
		changes(t, huge, Interval(2, 1<<50+1)))
	assert.Equal(t, map[Value][2]Value{Int(1): {Int(1), nil}, Int(9): {nil, Int(9)}}, changes(t, Interval(1, 1), Interval(9, 9)))
}

func TestInclusionLooksOnlyAtWhatIsNew(t *testing.T) {
	const n = 20_000
	asked := 0
	allowed := Filtered(Ints, func(v Value) bool {
		asked++
		return AsInt(v) >= 0
	})
	cases := map[string]struct {
		value  Value
		grow   func(v, item Value) Value
		inside func(v Value) bool
	}{
		"sequence": {NewTuple(ints(n)), Append, func(v Value) bool { return Has(SeqSet(allowed), v) }},
		"set":      {NewSet(ints(n)), Add, func(v Value) bool { return SubsetEq(v, allowed) }},
		"function": {
			NewFunction(names(n), ints(n)),
			func(f, item Value) Value { return Put(f, val("new"), item) },
			func(f Value) bool { return Has(FunctionSet(Domain(f), allowed), f) },
		},
	}
	for name, c := range cases {
		require.True(t, c.inside(c.value), name)
		asked = 0
		assert.True(t, c.inside(c.grow(c.value, Int(n))), name)
		assert.False(t, c.inside(c.grow(c.value, Int(-1))), name)
		assert.Less(t, asked, 100, name)
	}

	// What passed for one set has not passed for another, nor have keys passed because values did.
	assert.False(t, Has(SeqSet(Minus(Nat, setOf(n/2))), cases["sequence"].value))
	assert.False(t, SubsetEq(cases["set"].value, Interval(1, n)))
	assert.False(t, SubsetEq(Domain(cases["function"].value), allowed))
}

func TestInclusionIgnoresWhatIsOutsideAWindow(t *testing.T) {
	for _, bad := range []int{1, 16, 17, 130, 384, 385, 700, 1000} {
		whole := Except(NewTuple(ints(1000)), Int(bad), Int(-1))
		assert.True(t, Has(SeqSet(Nat), SubSeq(whole, 1, bad-1)))
		assert.True(t, Has(SeqSet(Nat), SubSeq(whole, bad+1, 1000)))
		assert.False(t, Has(SeqSet(Nat), whole), bad)
	}
}
