package value

import (
	"maps"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func byIndex(items []Value) map[Value]Value {
	pairs := make(map[Value]Value, len(items))
	for i, item := range items {
		pairs[Int(i+1)] = item
	}
	return pairs
}

// hashByDefinition is the hash of a sequence, worked out without any shortcut.
func hashByDefinition(items []Value) Hash {
	var sum Hash
	weight := base
	for _, item := range items {
		sum, weight = sum.plus(weight.times(item.Hash())), weight.times(base)
	}
	return seal(sum, functionTag)
}

func TestSequencesAgreeWithSlices(t *testing.T) {
	type version struct {
		value Value
		twin  []Value
	}
	for seed, scale := range []int{5, 40, 40, 300, 300, 3000} {
		r := seeded(uint64(seed))
		item := func(int) Value { return NewInt(r.Int64N(300) - 1) }
		versions := []version{{EmptyTuple, nil}}
		for step := range min(1000, 200_000/scale) {
			// Mostly the newest version, but often an old one, as a search that backtracks would.
			old := versions[max(0, len(versions)-1-r.IntN(3)*r.IntN(3)*r.IntN(3))]
			next, n := old, len(old.twin)
			piece := tabulated(r.IntN(pick(r, []int{3, 20, scale})), item)
			switch op := r.IntN(9); {
			case op < 2 || n == 0:
				next.twin = slices.Concat(old.twin, piece)
				for _, v := range piece {
					next.value = Append(next.value, v)
				}
			case op == 2:
				next = version{Concat(old.value, NewTuple(slices.Clone(piece))), slices.Concat(old.twin, piece)}
			case op == 3:
				next = version{Concat(NewTuple(slices.Clone(piece)), old.value), slices.Concat(piece, old.twin)}
			case op == 4:
				i, v := r.IntN(n), item(0)
				next = version{Except(old.value, Int(i+1), v), slices.Replace(slices.Clone(old.twin), i, i+1, v)}
			case op == 5:
				next = version{SubSeq(old.value, 2, n), old.twin[1:]}
			case op == 6:
				to := max(0, n-len(piece))
				next = version{SubSeq(old.value, 1, to), old.twin[:to]}
			default:
				from := r.IntN(n) / 2
				to := n - r.IntN(n-from)/2
				next = version{SubSeq(old.value, from+1, to), old.twin[from:to]}
				require.True(t, EqualsSubSeq(NewTuple(slices.Clone(next.twin)), old.value, from+1, to))
				require.Equal(t, slices.Equal(next.twin, old.twin[:to-from]), EqualsSubSeq(next.value, old.value, 1, to-from))
			}
			versions = append(versions, next)

			require.Equal(t, len(next.twin), Len(next.value))
			requireIdentical(t, next.twin, Items(next.value))
			require.Equal(t, hashByDefinition(next.twin), next.value.Hash(), "seed %d, step %d", seed, step)
			require.Equal(t, !slices.Contains(next.twin, Value(Int(-1))), Has(SeqSet(Nat), next.value))
			if step%10 == 0 {
				want := naiveChanges(byIndex(old.twin), byIndex(next.twin))
				require.True(t, maps.Equal(want, changes(t, old.value, next.value)))
			}
		}
		for _, v := range versions {
			requireIdentical(t, v.twin, tabulated(len(v.twin), func(i int) Value { return At(v.value, i+1) }))
		}
	}
}

func TestEachPairWalksAWindow(t *testing.T) {
	pairs := map[Value]Value{}
	EachPair(SubSeq(NewTuple(ints(500)), 8, 421), func(key, v Value) bool {
		pairs[key] = v
		return key != Int(400)
	})
	assert.Equal(t, byIndex(ints(500)[7:407]), pairs)
}

func blocksUnder(node any) int {
	b, ok := node.(*branch)
	if !ok {
		return 1
	}
	n := 0
	for _, kid := range b.kids {
		if kid != nil {
			n += blocksUnder(kid)
		}
	}
	return n
}

func TestQueueForgetsItsPast(t *testing.T) {
	const length, steps = 100, 40_000
	moves := map[string]func(queue, item Value) Value{
		"forwards":  func(q, v Value) Value { return SubSeq(Append(q, v), 2, length+1) },
		"backwards": func(q, v Value) Value { return SubSeq(Concat(tup(v), q), 1, length) },
	}
	for name, move := range moves {
		queue, most := NewTuple(ints(length)), 0
		for i := range steps {
			queue = move(queue, Int(i))
			if i%13 == 0 {
				most = max(most, blocksUnder(queue.(*vector).root))
			}
		}
		assert.Less(t, most, 3*length/fanOut, name)
		assert.Equal(t, hashByDefinition(Items(queue)), queue.Hash(), name)
		assert.Contains(t, Items(queue), Int(steps-length), name)
	}
}

func TestGoroutinesShareValues(t *testing.T) {
	log, members := NewTuple(ints(100)), NewSet(names(100))
	subsets := Union(PowerSet(Interval(1, 6)), setOf(setOf(9)))
	order := NewOrder([]string{"n7"})
	var group sync.WaitGroup
	for id := range 8 {
		group.Go(func() {
			mine, twin := log, ints(100)
			for range 40 {
				mine, twin = Append(mine, Int(id)), append(twin, Int(id))
				assert.True(t, Has(SeqSet(Nat), mine))
			}
			assert.Equal(t, twin, Items(mine))
			assert.Equal(t, "n7", AsString(order.Sorted(members)[0]))
			assert.True(t, SubsetEq(members, Strings))
			assert.Len(t, Elements(subsets), 65)
		})
	}
	group.Wait()
	assert.Equal(t, ints(100), Items(log))
}

func TestStringsAsSequences(t *testing.T) {
	assert.Equal(t, 5, Len(val("naïve")))
	assert.Equal(t, "ïv", AsString(SubSeq(val("naïve"), 3, 4)))
	assert.Equal(t, "lan", AsString(SubSeq(val("planet"), 2, 4)))
	assert.Empty(t, AsString(SubSeq(val("planet"), 9, 4)))
	assert.True(t, Equal(val("abcd"), Concat(val("ab"), val("cd"))))
}
