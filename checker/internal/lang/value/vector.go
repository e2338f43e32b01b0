package value

import "slices"

// vector is a sequence of more than flatLimit items: the window lo..hi-1 on a line of positions,
// which is cut into blocks. The item at position p has the term base^(p+1) * hash wherever the window
// lies, so windows share blocks and their sums.
type vector struct {
	hash   Hash
	sum    Hash    // of the terms in the window
	root   *branch // holds every block of the window before the tail, and perhaps stale ones outside it
	tail   *block  // holds position hi-1
	lo, hi int64
}

func (*vector) Kind() Kind   { return FunctionKind }
func (v *vector) Hash() Hash { return v.hash }

func (v *vector) len() int { return int(v.hi - v.lo) }

func (v *vector) tailStart() int64 { return blockStart(v.hi - 1) }

func (v *vector) blockAt(position int64) *block {
	if position >= v.tailStart() {
		return v.tail
	}
	return v.root.blockAt(position)
}

// at returns the item at an index counted from 0.
func (v *vector) at(i int) Value {
	position := v.lo + int64(i)
	return v.blockAt(position).items[position&slotMask]
}

// run returns the items from a position to the end of its block, or to hi.
func (v *vector) run(position, hi int64) []Value {
	start := blockStart(position)
	return v.blockAt(position).items[position-start : min(hi-start, fanOut)]
}

func (v *vector) items(lo, hi int64) []Value {
	items := make([]Value, 0, hi-lo)
	for len(items) < cap(items) {
		items = append(items, v.run(lo+int64(len(items)), hi)...)
	}
	return items
}

// sealed completes a new vector. If mayBeVague is false, none of its items is vague.
func (v *vector) sealed(mayBeVague bool) *vector {
	sum := v.sum
	if v.lo != 0 {
		sum = sum.times(power(-v.lo))
	}
	v.hash = sealFunction(sum, mayBeVague && slices.ContainsFunc(v.items(v.lo, v.hi), IsVague))
	return v
}

// push appends an item. The first vector to grow past a shared tail takes the next slot in place.
func (v *vector) push(item Value) *vector {
	h := item.Hash()
	slot := int32(v.hi & slotMask)
	if slot == 0 || !v.tail.used.CompareAndSwap(slot, slot+1) {
		return v.overwrite(v.hi, []Value{item})
	}
	term := power(v.hi + 1).times(h)
	v.tail.items[slot] = item
	v.tail.sums[slot] = v.tail.sums[slot-1].plus(term)
	next := &vector{sum: v.sum.plus(term), root: v.root, tail: v.tail, lo: v.lo, hi: v.hi + 1}
	return next.sealed(h.vague() || v.hash.vague())
}

// window narrows v to more than flatLimit positions, so lo is never in the tail.
func (v *vector) window(lo, hi int64) vector {
	w := vector{root: v.root, tail: v.tail, lo: lo, hi: hi}
	if hi > v.tailStart() {
		w.sum = v.sum.minus(v.tail.sums[(v.hi-1)&slotMask]).plus(v.tail.sums[(hi-1)&slotMask])
		if lo != v.lo {
			w.sum = w.sum.minus(v.root.sumBefore(lo)).plus(v.root.sumBefore(v.lo))
		}
	} else {
		var before Hash
		w.tail, before = v.root.descend(hi - 1)
		w.sum = before.plus(w.tail.sums[(hi-1)&slotMask]).minus(v.root.sumBefore(lo))
	}
	return *w.sealed(v.hash.vague())
}

// overwrite puts items at the positions from start on, which overlap the window or adjoin it.
func (v *vector) overwrite(start int64, items []Value) *vector {
	end := start + int64(len(items))
	next := &vector{sum: v.sum, root: v.root, tail: v.tail, lo: min(v.lo, start), hi: max(v.hi, end)}
	mayBeVague := v.hash.vague()

	var few [2]*block
	blocks, first := few[:0], blockStart(start)
	if v.tail != nil && first > v.tailStart() {
		blocks, first = append(blocks, v.tail), v.tailStart()
	}
	weight := power(start + 1)
	for at := blockStart(start); at < end; at += fanOut {
		var old *block
		if max(at, v.lo) < min(at+fanOut, v.hi) {
			old = v.blockAt(max(at, v.lo))
		}
		b, used := new(block), min(next.hi-at, fanOut)
		var running Hash
		for slot := range used {
			var term Hash
			position := at + slot
			if v.lo <= position && position < v.hi {
				b.items[slot], term = old.items[slot], old.term(slot)
			}
			if start <= position && position < end {
				b.items[slot] = items[position-start]
				h := b.items[slot].Hash()
				mayBeVague = mayBeVague || h.vague()
				next.sum = next.sum.minus(term)
				term, weight = weight.times(h), weight.times(base)
				next.sum = next.sum.plus(term)
			}
			running = running.plus(term)
			b.sums[slot] = running
		}
		b.used.Store(int32(used))
		if at == next.tailStart() {
			next.tail = b
		} else {
			blocks = append(blocks, b)
		}
	}
	if len(blocks) > 0 {
		next.root = v.root.store(&blockEdit{blocks, address(first), address(next.lo), address(next.hi - 1)})
	}
	return next.sealed(mayBeVague)
}
