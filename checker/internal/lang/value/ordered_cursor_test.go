package value

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLargeSetsAreGeneratedInOrderAndHashedWithoutAListing(t *testing.T) {
	order := NewOrder([]string{"c", "a", "b"})
	names := NewSet([]Value{NewString("a"), NewString("b"), NewString("c"), NewString("d")})
	for _, set := range []func() Value{
		func() Value { return PowerSet(Union(names, Interval(-2, 6))) },
		func() Value { return FunctionSet(names, Union(names, Interval(1, 5))) },
		func() Value { return Product([]Value{names, Interval(1, 70), PowerSet(names)}) },
	} {
		listed := NewSet(slices.Clone(Elements(set())))
		assert.Equal(t, listed.Hash(), set().Hash())
		generated := order.Iterate(set())
		require.NotNil(t, generated.generate)
		want := slices.SortedFunc(slices.Values(Elements(listed)), func(a, b Value) int { return order.compareByKind(a, b, 0) })
		for _, member := range want {
			got, _ := generated.Next()
			require.True(t, Same(member, got))
		}
		_, more := generated.Next()
		assert.False(t, more)
		assert.True(t, slices.EqualFunc(want, order.Sorted(listed), Same))
		assert.True(t, slices.EqualFunc(want, order.Sorted(set()), Same))
		assert.True(t, Same(want[0], order.Least(listed)))
		assert.True(t, Same(want[40], order.Least(NewSet(slices.Clone(want[40:60])))))
	}
}
