package value

import "slices"

// Identity returns a hash that only equal values share, without listing anything or failing. Equal values that are
// held as rules may have different ones, and a function that is a rule has none.
func Identity(v Value) (h Hash, ok bool) {
	switch v := v.(type) {
	case *table:
		return v.hash, true
	case *set:
		return v.hash, true
	case *tuple:
		return v.hash, true
	case *String:
		return v.hash, true
	case *ModelValue:
		return v.hash, true
	case Int:
		return Hash{uint64(v), intTag}, true
	case Bool, *interval, *vector:
		return v.Hash(), true
	case *symbolicSet:
		if listed := v.ifListed(); listed != nil {
			return listed.hash, true
		}
		return fingerprint(v), true
	}
	return h, false
}

// Peek returns f[key], or nil if there is none. It gives up where that would take an evaluation, or might fail.
func Peek(f, key Value) (v Value, ok bool) {
	switch f.(type) {
	case *table, *tuple, *vector:
		if IsStored(key) {
			return lookup(f, key), true
		}
	}
	return nil, false
}

// IsSmall reports whether v is sure to have at most so many members or keys, without listing it.
func IsSmall(v Value, limit int) bool {
	switch f := formOf(v).(type) {
	case powerSet, *functions:
		_, operands := f.structure()
		return !slices.ContainsFunc(operands, func(s Value) bool { return !IsSmall(s, limit) }) && sizeOf(v).atMost(int64(limit))
	}
	return IsStored(v) && Breadth(v) <= limit
}

// A Digest hashes a list of hashes. No term waits for the one before, so the processor works on several at once.
type Digest struct{ sum, place Hash }

// Add appends h to the list.
func (d *Digest) Add(h Hash) {
	d.place = Hash{d.place.Lo + listTag, d.place.Hi + symbolicTag}
	h = Hash{h.Lo + d.place.Lo, h.Hi + d.place.Hi}.scramble()
	d.sum = Hash{d.sum.Lo + h.Lo, d.sum.Hi + h.Hi}
}

// Sum returns the hash of the list. It is not to be added to another such sum.
func (d *Digest) Sum() Hash { return d.sum }
