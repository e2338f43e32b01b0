package value

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func pairsOf(f Value) map[Value]Value {
	pairs := map[Value]Value{}
	EachPair(f, func(key, v Value) bool {
		pairs[key] = v
		return true
	})
	return pairs
}

func TestFunctionsAgreeWithMaps(t *testing.T) {
	type version struct {
		value Value
		twin  map[Value]Value
	}
	for name, pool := range keyPools() {
		t.Run(name, func(t *testing.T) {
			r := seeded(2)
			versions := []version{{EmptyTuple, map[Value]Value{}}}
			for range 150 {
				old := versions[max(0, len(versions)-1-r.IntN(3))]
				next := version{old.value, maps.Clone(old.twin)}
				// Runs of keys at either end of the pool open and close the gaps in 1..n.
				cut := r.IntN(len(pool))
				keys := pick(r, [][]Value{pool[:cut], pool[cut:], {pool[cut]}, {pick(r, pool), pick(r, pool)}})
				op := r.IntN(3)
				for _, key := range keys {
					switch v := NewInt(r.Int64N(4)); op {
					case 0:
						next.value, next.twin[key] = Put(next.value, key, v), v
					case 1:
						next.value = Delete(next.value, key)
						delete(next.twin, key)
					default:
						if next.value = Except(next.value, key, v); next.twin[key] != nil {
							next.twin[key] = v
						}
					}
				}
				versions = append(versions, next)
				requireFunction(t, next.twin, next.value, pool)
				require.True(t, maps.Equal(naiveChanges(old.twin, next.twin), changes(t, old.value, next.value)))
			}
			for _, v := range versions {
				require.True(t, maps.Equal(v.twin, pairsOf(v.value)))
			}
		})
	}
}

func requireFunction(t *testing.T, twin map[Value]Value, f Value, probes []Value) {
	t.Helper()
	keys := slices.Collect(maps.Keys(twin))
	values := tabulated(len(keys), func(i int) Value { return twin[keys[i]] })
	require.Equal(t, NewFunction(keys, values).Hash(), f.Hash())
	require.Equal(t, Tabulate(Domain(f), func(key Value) Value { return twin[key] }).Hash(), f.Hash())
	require.Equal(t, NewSet(keys).Hash(), Domain(f).Hash())
	require.Equal(t, len(twin), Size(f))
	for _, key := range probes {
		if v, ok := Lookup(f, key); v != twin[key] || ok != (v != nil) {
			require.FailNow(t, "wrong value", brief(key))
		}
	}
	items := tabulated(len(twin), func(i int) Value { return twin[Int(i+1)] })
	require.Equal(t, !slices.Contains(items, nil), IsSequence(f))
	if IsSequence(f) {
		requireIdentical(t, items, Items(f))
		require.Equal(t, hashByDefinition(append(items, True)), Append(f, True).Hash())
	}
}

func TestDomainOfALargeFunctionIsASetLikeAnyOther(t *testing.T) {
	keys := names(200)
	f := NewFunction(keys, ints(200))
	domain := Add(Domain(f), val("more"))
	for _, key := range keys {
		domain = Remove(domain, key)
	}
	assert.True(t, Equal(setOf("more"), domain))
	assert.Equal(t, Int(17), Apply(f, keys[17]))
}

func TestShapesPutValuesUnderTheirNames(t *testing.T) {
	r := seeded(3)
	for n := range 50 {
		keys := names(n)
		r.Shuffle(n, func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
		texts := make([]string, n)
		for i, key := range keys {
			texts[i] = AsString(key)
		}
		record := NewShape(texts).New(ints(n))
		require.True(t, Equal(NewFunction(keys, ints(n)), record))
		for i, text := range texts {
			require.Equal(t, Int(i), NewField(text).Get(record))
		}
	}
}

func TestLazyFunctions(t *testing.T) {
	double := func(key Value) Value { return NewInt(2 * AsInt(key)) }
	f := LazyFunction(Nat, double)
	g := Except(f, Int(3), Int(103))
	assert.Equal(t, lift(6, 103, 8), []Value{Apply(f, Int(3)), Apply(g, Int(3)), Apply(g, Int(4))})
	assert.Equal(t, Int(7), Apply(Put(f, Int(-1), Int(7)), Int(-1)))
	assert.False(t, Has(Domain(Delete(g, Int(3))), Int(3)))
	assert.Same(t, f, Except(f, Int(-1), True))
	assert.False(t, IsSequence(f))

	assert.False(t, Equal(f, g))
	assert.False(t, Equal(f, tup(2)))
	assert.True(t, Equal(f, Except(g, Int(3), Int(6))))
	assert.True(t, failure(t, func() { Equal(f, LazyFunction(Nat, double)) }).TooLarge)

	small := Except(LazyFunction(Interval(1, 3), double), Int(2), Int(0))
	assert.Equal(t, tup(2, 0, 6).Hash(), small.Hash())
	assert.Equal(t, "<<2, 0, 6, 1>>", Format(Append(small, Int(1))))
}

func TestRename(t *testing.T) {
	a, b := NewModelValue("a"), NewModelValue("b")
	swap := func(v Value) Value {
		switch {
		case Same(v, a):
			return b
		case Same(v, b):
			return a
		}
		return v
	}
	build := func(x, y Value) Value {
		return tup(fn(x, setOf(y, 1), y, "s"), fn("k", x), Append(NewTuple(ints(50)), y), PowerSet(setOf(x)), Nat)
	}
	assert.Equal(t, build(b, a).Hash(), Rename(build(a, b), swap).Hash())
	untouched := tup(setOf(1, "s"), fn("k", 2))
	assert.Same(t, untouched, Rename(untouched, swap))
}
