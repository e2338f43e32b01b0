package stdlib_test

import (
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func TestArithmeticFailsExactlyOnOverflow(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	numbers := []int64{0, 1, -1, math.MaxInt64, math.MinInt64, math.MaxInt32, math.MinInt32, 1 << 32, 3037000499, 3037000500}
	for range 60 {
		numbers = append(numbers, int64(random.Uint64())>>random.IntN(64))
	}
	for _, op := range []struct {
		fast  func(a, b int64) int64
		exact func(z, a, b *big.Int) *big.Int
	}{{stdlib.Add, (*big.Int).Add}, {stdlib.Subtract, (*big.Int).Sub}, {stdlib.Multiply, (*big.Int).Mul}} {
		for _, a := range numbers {
			for _, b := range numbers {
				var got int64
				err := caught(func() { got = op.fast(a, b) })
				want := op.exact(new(big.Int), big.NewInt(a), big.NewInt(b))
				require.Equal(t, want.IsInt64(), err == nil, "%d and %d", a, b)
				if err == nil {
					require.Equal(t, want.Int64(), got, "%d and %d", a, b)
				}
			}
		}
	}
}

// counts is the plain twin of a function from integers to integers.
type counts map[int]int

// randomCounts is often tiny and often large, since the operators choose their way by the sizes.
func randomCounts(random *rand.Rand, least int) counts {
	c := counts{}
	for range random.IntN(1 << random.IntN(8)) {
		c[random.IntN(60)] = least + random.IntN(3)
	}
	return c
}

func (c counts) value() value.Value {
	var keys, images seq
	for key, n := range c {
		keys, images = append(keys, key), append(images, n)
	}
	return value.NewFunction(values(keys), values(images))
}

func (c counts) isBag() bool {
	return !slices.ContainsFunc(slices.Collect(maps.Values(c)), func(n int) bool { return n <= 0 })
}

func TestMergePrefersItsLeftSide(t *testing.T) {
	random, c := rand.New(rand.NewPCG(3, 4)), newCaller(t)
	for range 1000 {
		f, g := randomCounts(random, 0), randomCounts(random, 10)
		want := maps.Clone(g)
		maps.Copy(want, f)
		assertValue(t, want.value(), c.call("TLC", "@@", f.value(), g.value()))
	}
}

// Each result is the next step's argument, so that what the host has noted about a bag is used.
func TestBagsAgreeWithCounting(t *testing.T) {
	random, c := rand.New(rand.NewPCG(5, 6)), newCaller(t)
	want, bag := counts{}, value.EmptyTuple
	for range 5000 {
		other, e := randomCounts(random, 1), random.IntN(60)
		switch random.IntN(5) {
		case 0:
			if !want.isBag() {
				assert.Contains(t, c.fault("Bags", `\oplus`, bag, other.value()).Message, "expected a bag")
				continue
			}
			bag = c.call("Bags", `\oplus`, other.value(), bag)
			for key, n := range other {
				want[key] += n
			}
		case 1:
			bag = c.call("Bags", `\ominus`, bag, other.value())
			for key := range want {
				want[key] -= other[key]
			}
			maps.DeleteFunc(want, func(_, n int) bool { return n <= 0 })
		case 2:
			bag = c.call("BagsExt", "BagAdd", bag, e)
			want[e]++
		case 3:
			bag = c.call("BagsExt", "BagRemove", bag, e)
			if n, ok := want[e]; n == 1 {
				delete(want, e)
			} else if ok {
				want[e]--
			}
		case 4:
			want[e] = random.IntN(4)
			bag = want.value()
		}
		require.True(t, value.Same(want.value(), bag))
		assertValue(t, want.isBag(), c.call("Bags", "IsABag", bag))
	}
}

func TestComparingStretchesAgreesWithComparingItems(t *testing.T) {
	random, c := rand.New(rand.NewPCG(7, 8)), newCaller(t)
	whole := make(seq, 150)
	for i := range whole {
		whole[i] = random.IntN(20) / 19
	}
	stretch := func() seq {
		from := random.IntN(2) * random.IntN(len(whole))
		return whole[from : from+random.IntN(len(whole)-from)]
	}
	for range 1000 {
		s, u := stretch(), stretch()
		common := 0
		for common < min(len(s), len(u)) && s[common] == u[common] {
			common++
		}
		assertValue(t, common == len(s), c.call("SequencesExt", "IsPrefix", s, u))
		assertValue(t, len(s) <= len(u) && slices.Equal(s, u[len(u)-len(s):]), c.call("SequencesExt", "IsSuffix", s, u))
		assertValue(t, s[:common], c.call("SequencesExt", "LongestCommonPrefix", value.NewSet(values(seq{s, u}))))
	}
}

func TestGraphSearchAgreesWithTheClosure(t *testing.T) {
	const n = 5
	random, c := rand.New(rand.NewPCG(9, 10)), newCaller(t)
	for range 300 {
		var reaches [n][n]bool
		var edges seq
		for range random.IntN(12) {
			from, to := random.IntN(n), random.IntN(n)
			reaches[from][to], edges = true, append(edges, seq{from, to})
		}
		for via := range n {
			for i := range n * n {
				from, to := i/n, i%n
				reaches[from][to] = reaches[from][to] || reaches[from][via] && reaches[via][to]
			}
		}
		graph := of(rec{"node": value.Interval(0, n-1), "edge": value.NewSet(values(edges))})
		cycle, strong := false, true
		for i := range n * n {
			from, to := i/n, i%n
			cycle, strong = cycle || reaches[from][from], strong && reaches[from][to]
			assertValue(t, from == to || reaches[from][to], c.call("Graphs", "AreConnectedIn", from, to, graph))
			assert.Equal(t, reaches[from][to], value.Has(c.call("Graphs", "Ancestors", graph, to), of(from)))
		}
		assertValue(t, cycle, c.call("Graphs", "HasCycle", graph))
		assertValue(t, strong, c.call("Graphs", "IsStronglyConnected", graph))
	}
}

func BenchmarkAddAndRemoveInALargeBag(b *testing.B) {
	c := newCaller(b)
	bag := c.call("Bags", "SetToBag", value.Interval(2, 100_000))
	one := counts{0: 1}.value()
	for b.Loop() {
		bag = c.call("Bags", `\ominus`, c.call("Bags", `\oplus`, bag, one), one)
	}
}
