package value

import "math/bits"

// Hash identifies a value. It withstands regular input, but is not cryptographic.
type Hash struct{ Lo, Hi uint64 }

// Tags keep apart the hashes of different things with the same content.
const (
	intTag      = 0x428a2f98d728ae22
	stringTag   = 0x7137449123ef65cd
	modelTag    = 0xb5c0fbcfec4d3b2f
	functionTag = 0xe9b5dba58189dbbc
	setTag      = 0x3956c25bf348b538
	listTag     = 0x59f111f1b605d019
	symbolicTag = 0x923f82a4af194f9b
)

// vagueMark fills the top of Hi in every vague hash, and in no other value's hash.
const vagueMark = 0xffff << 48

// Mix combines two hashes, in an order that matters.
func (h Hash) Mix(o Hash) Hash { return h.scramble().plus(o).scramble() }

// HashAll hashes a list of values, such as a state.
func HashAll(values []Value) Hash {
	// No term waits for the one before, so the processor works on several at once.
	var sum, place Hash
	for _, v := range values {
		h := v.Hash()
		place = Hash{place.Lo + listTag, place.Hi + symbolicTag}
		h = Hash{h.Lo + place.Lo, h.Hi + place.Hi}.scramble()
		sum = Hash{sum.Lo + h.Lo, sum.Hi + h.Hi}
	}
	return Hash{sum.Lo, sum.Hi ^ listTag}.scramble()
}

// scramble is a non-linear permutation: four Feistel rounds.
func (h Hash) scramble() Hash {
	h.Hi ^= foldedProduct(h.Lo^0x243f6a8885a308d3, 0x9e3779b97f4a7c15)
	h.Lo ^= foldedProduct(h.Hi^0x13198a2e03707344, 0xbf58476d1ce4e5b9)
	h.Hi ^= foldedProduct(h.Lo^0xa4093822299f31d0, 0x94d049bb133111eb)
	h.Lo ^= foldedProduct(h.Hi^0x082efa98ec4e6c89, 0xd6e8feb86659fd93)
	return h
}

func foldedProduct(a, b uint64) uint64 {
	hi, lo := bits.Mul64(a, b)
	return hi ^ lo
}

// seal turns a sum into a value's hash. The scrambling keeps sums at different levels from cancelling.
func seal(sum Hash, tag uint64) Hash {
	h := Hash{sum.Lo, sum.Hi ^ tag}.scramble()
	if h.vague() {
		h.Hi ^= 1 << 63
	}
	return h
}

func sealFunction(sum Hash, vague bool) Hash {
	h := seal(sum, functionTag)
	if vague {
		return h.markedVague()
	}
	return h
}

func (h Hash) vague() bool { return h.Hi >= vagueMark }

func (h Hash) markedVague() Hash { return Hash{h.Lo, h.Hi | vagueMark} }

// IsVague reports whether v may equal a value with another hash.
func IsVague(v Value) bool { return v.Kind() >= FunctionKind && v.Hash().vague() }

func (h Hash) less(o Hash) bool { return h.Hi < o.Hi || h.Hi == o.Hi && h.Lo < o.Lo }

// memberTerm is what a member adds to a set's sum. The terms of integers telescope, so that an
// interval's sum needs only its ends.
func memberTerm(v Value) Hash {
	if n, ok := v.(Int); ok {
		return intervalSum(int64(n), int64(n))
	}
	return v.Hash()
}

func intervalSum(lo, hi int64) Hash { return Int(hi + 1).Hash().minus(Int(lo).Hash()) }

// pairTerm is what a key and its value's hash add to a function's sum. Positive integers weigh the
// value by a power of the base, so that one multiplication shifts a whole stretch of a sequence.
func pairTerm(key Value, h Hash) Hash {
	if n, ok := key.(Int); ok && n > 0 {
		return power(int64(n)).times(h)
	}
	k := key.Hash()
	return Hash{h.Lo + k.Hi*0xd1342543de82ef95, h.Hi + k.Lo*0xaf251af3b0f025b7}.scramble()
}
