package value

import "math/bits"

// Sums of hashes are taken modulo the prime 2^128 - primeGap. Modulo a power of two, a Thue-Morse
// sequence and its complement would collide whatever the base.
const primeGap = 159

func (h Hash) plus(o Hash) Hash {
	lo, carry := bits.Add64(h.Lo, o.Lo, 0)
	hi, overflow := bits.Add64(h.Hi, o.Hi, carry)
	_, carry = bits.Add64(lo, primeGap, 0)
	_, pastPrime := bits.Add64(hi, 0, carry)
	lo, carry = bits.Add64(lo, primeGap&-(overflow|pastPrime), 0)
	return Hash{lo, hi + carry}
}

func (h Hash) minus(o Hash) Hash {
	lo, borrow := bits.Sub64(h.Lo, o.Lo, 0)
	hi, negative := bits.Sub64(h.Hi, o.Hi, borrow)
	lo, borrow = bits.Sub64(lo, primeGap&-negative, 0)
	return Hash{lo, hi - borrow}
}

func (h Hash) times(o Hash) Hash {
	// The full product is r3:r2:r1:r0.
	r1, r0 := bits.Mul64(h.Lo, o.Lo)
	r3, r2 := bits.Mul64(h.Hi, o.Hi)
	a1, a0 := bits.Mul64(h.Lo, o.Hi)
	b1, b0 := bits.Mul64(h.Hi, o.Lo)
	r1, carry := bits.Add64(r1, a0, 0)
	r2, carry = bits.Add64(r2, a1, carry)
	r3 += carry
	r1, carry = bits.Add64(r1, b0, 0)
	r2, carry = bits.Add64(r2, b1, carry)
	r3 += carry

	// 2^128 is congruent to primeGap, so the upper half folds into the lower.
	a1, a0 = bits.Mul64(r2, primeGap)
	top, b0 := bits.Mul64(r3, primeGap)
	r0, carry = bits.Add64(r0, a0, 0)
	r1, carry = bits.Add64(r1, a1, carry)
	top += carry
	r1, carry = bits.Add64(r1, b0, 0)
	return Hash{r0, r1}.plus(Hash{Lo: (top + carry) * primeGap})
}

// powerTable holds b^(digit * 256^place) at [place][digit].
type powerTable [8][256]Hash

var (
	base          = Hash{0x6a09e667f3bcc908, 0xbb67ae8584caa73b}
	powers        = newPowerTable(base)
	inversePowers = newPowerTable(base.inverse())
)

func newPowerTable(b Hash) *powerTable {
	t := new(powerTable)
	for place := range t {
		p := Hash{Lo: 1}
		for digit := range t[place] {
			t[place][digit], p = p, p.times(b)
		}
		b = p
	}
	return t
}

// inverse raises h to the prime less two.
func (h Hash) inverse() Hash {
	result := Hash{Lo: 1}
	for _, word := range [2]uint64{1<<64 - primeGap - 2, 1<<64 - 1} {
		for bit := range 64 {
			if word>>bit&1 == 1 {
				result = result.times(h)
			}
			h = h.times(h)
		}
	}
	return result
}

// power returns base^n.
func power(n int64) Hash {
	t, digits := powers, uint64(n)
	if n < 0 {
		t, digits = inversePowers, -digits
	}
	p := t[0][digits&255]
	for place := 1; digits > 255; place++ {
		digits >>= 8
		p = p.times(t[place][digits&255])
	}
	return p
}
