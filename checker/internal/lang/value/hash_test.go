package value

import (
	"math/big"
	"math/bits"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func toBig(h Hash) *big.Int {
	n := new(big.Int).SetUint64(h.Hi)
	return n.Lsh(n, 64).Add(n, new(big.Int).SetUint64(h.Lo))
}

func TestModularArithmeticAgreesWithBigIntegers(t *testing.T) {
	prime := toBig(Hash{1<<64 - primeGap, 1<<64 - 1})
	require.True(t, prime.ProbablyPrime(20))
	r := seeded(4)
	word := func() uint64 {
		return pick(r, []uint64{0, 1, primeGap, 1 << 63, 1<<64 - 1, 1<<64 - primeGap - 1, r.Uint64(), r.Uint64()})
	}
	check := func(want *big.Int, got Hash) { require.Zero(t, want.Mod(want, prime).Cmp(toBig(got))) }
	for range 8000 {
		a, b := Hash{word(), word()}, Hash{word(), word()}
		if x, y := toBig(a), toBig(b); x.Cmp(prime) < 0 && y.Cmp(prime) < 0 {
			check(new(big.Int).Add(x, y), a.plus(b))
			check(new(big.Int).Sub(x, y), a.minus(b))
			check(new(big.Int).Mul(x, y), a.times(b))
		}
	}
	for range 300 {
		n := int64(word()) >> r.IntN(64)
		check(new(big.Int).Exp(toBig(base), big.NewInt(n), prime), power(n))
	}
}

func TestScrambleSpreadsEveryBit(t *testing.T) {
	const samples = 400
	for in := range 128 {
		var flips [128]int
		for i := range uint64(samples) {
			// Small counters, the input that is furthest from random.
			a := Hash{Lo: i << 1 * 0x101, Hi: intTag}
			b := Hash{a.Lo ^ 1<<in, a.Hi}
			if in >= 64 {
				b.Hi ^= 1 << (in - 64)
			}
			x, y := a.scramble(), b.scramble()
			for out := range 64 {
				flips[out] += int((x.Lo ^ y.Lo) >> out & 1)
				flips[64+out] += int((x.Hi ^ y.Hi) >> out & 1)
			}
		}
		require.Greater(t, slices.Min(flips[:]), samples/3, "input bit %d", in)
		require.Less(t, slices.Max(flips[:]), samples*2/3, "input bit %d", in)
	}
}

// Either half of the hash must tell these values apart alone, and print them alike if they are equal.
func TestSmallValuesAreEqualExactlyIfTheyPrintAlike(t *testing.T) {
	grow := func(parts []Value) []Value {
		grown := slices.Clone(parts)
		for _, a := range parts {
			for _, b := range parts {
				grown = append(grown, setOf(a, b), tup(a, b), fn(a, b), fn("a", a, "b", b), fn(2, b, 1, a), fn(0, a, 2, b))
			}
		}
		return grown
	}
	level1 := grow(lift(1, 2, "a", EmptySet, EmptyTuple))
	values := slices.Concat(grow(level1[:90]), level1, grow(lift(0, -1, true, false, "", NewModelValue("a"), "a")),
		Elements(PowerSet(Interval(-5, 6))), Elements(FunctionSet(Interval(1, 7), Interval(0, 2))))
	byText, byHalf := map[string]Hash{}, map[uint64]string{}
	for _, v := range values {
		text, h := Format(v), v.Hash()
		if earlier, ok := byText[text]; ok && earlier != h {
			require.FailNow(t, "one value has two hashes", text)
		}
		byText[text] = h
		for _, half := range []uint64{h.Lo, h.Hi} {
			if earlier, ok := byHalf[half]; ok && earlier != text {
				require.FailNow(t, "collision", "%s and %s", earlier, text)
			}
			byHalf[half] = text
		}
	}
	assert.Greater(t, len(byText), 30_000)
}

func TestThueMorseDoesNotCollide(t *testing.T) {
	const n = 1 << 17
	var sequences, sets [2]Hash
	for parity := range 2 {
		var members []Value
		sequences[parity] = NewTuple(tabulated(n, func(i int) Value {
			chosen := bits.OnesCount(uint(i))%2 == parity
			if chosen {
				members = append(members, Int(i))
			}
			return NewBool(chosen)
		})).Hash()
		sets[parity] = NewSet(members).Hash()
	}
	assert.NotEqual(t, sequences[0], sequences[1])
	assert.NotEqual(t, sets[0], sets[1])
}

func TestSumsDoNotCancelAcrossLevels(t *testing.T) {
	assert.False(t, Equal(setOf(setOf(1, 2), setOf(3, 4)), setOf(setOf(1, 3), setOf(2, 4))))
	assert.False(t, Equal(tup(tup(1, 2), tup(3, 4)), tup(tup(1, 3), tup(2, 4))))
	assert.False(t, Equal(fn("a", "b", "b", "a"), fn("a", "a", "b", "b")))
	assert.NotEqual(t, HashAll(lift(1, 2)), HashAll(lift(2, 1)))
	assert.NotEqual(t, Hash{Lo: 1}.Mix(Hash{Lo: 2}), Hash{Lo: 2}.Mix(Hash{Lo: 1}))
}

func TestOnlyWhatCannotBeListedIsVague(t *testing.T) {
	for i := range 1 << 19 {
		if Int(i).Hash().vague() {
			require.FailNow(t, "vague integer", i)
		}
	}
	for _, f := range []Value{tup(1, 2), NewTuple(ints(100)), fn(1, 0, "k", 0), Put(NewTuple(ints(100)), Int(0), True)} {
		holder := Except(f, Int(1), Nat)
		assert.True(t, holder.Hash().vague())
		assert.True(t, Put(holder, NewInt(int64(Size(f)+1)), True).Hash().vague())
		assert.Equal(t, f.Hash(), Except(holder, Int(1), Apply(f, Int(1))).Hash())
		assert.Equal(t, Delete(f, Int(1)).Hash(), Delete(holder, Int(1)).Hash())
	}
	long := Append(NewTuple(ints(100)), Nat)
	assert.True(t, SubSeq(long, 2, 101).Hash().vague())
	assert.Equal(t, NewTuple(ints(100)).Hash(), SubSeq(long, 1, 100).Hash())
}
