package pattern

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func TestFinderAgreesWithScan(t *testing.T) {
	m := newMaker(4)
	shape := value.NewShape([]string{"from", "body"})
	draw := func() value.Value {
		if m.IntN(4) == 0 {
			return m.value(2)
		}
		return shape.New([]value.Value{m.atom(), m.value(m.IntN(3))})
	}
	var finder Finder
	versions := []value.Value{value.EmptySet, value.EmptySet, value.EmptySet}
	indexed := 0
	for range 3000 {
		i := m.IntN(len(versions))
		set := value.Add(versions[i], draw())
		members := value.Elements(set)
		wanted := members[m.IntN(len(members))]
		for len(members) > 100 && m.IntN(2) == 0 {
			set = value.Remove(set, members[m.IntN(len(members))])
		}
		if m.IntN(5) > 0 { // otherwise the search backs up
			versions[i] = set
		}
		p := parse(t, m.describe(wanted, 20))
		want := slices.DeleteFunc(slices.Clone(value.Elements(set)), func(v value.Value) bool { return !p.Match(v) })
		got := finder.Members(set, p, nil)
		require.Len(t, got, len(want), p.String())
		require.True(t, value.Same(value.NewSet(want), value.NewSet(got)), p.String())
		if len(finder.indexes) > 0 && finder.indexes[0].set == set && finder.indexes[0].members != nil {
			indexed++
		}
	}
	require.Greater(t, indexed, 200)
}

// BenchmarkFinder takes one message from a network and adds another.
func BenchmarkFinder(b *testing.B) {
	shape := value.NewShape([]string{"kind", "index"})
	message := func(i int) value.Value {
		return shape.New([]value.Value{value.NewString("ack"), value.NewInt(int64(i))})
	}
	for _, size := range []int{100, 100_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			network, next := value.EmptySet, 0
			for ; next < size; next++ {
				network = value.Add(network, message(next))
			}
			var finder Finder
			var found []value.Value
			key := new(Parser).Key([]byte("index"))
			for b.Loop() {
				found = finder.Members(network, At(key, scalar(value.NewInt(int64(next-size)))), found[:0])
				network = value.Add(value.Remove(network, found[0]), message(next))
				next++
			}
		})
	}
}
