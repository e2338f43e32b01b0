package value

import "sync/atomic"

// Both kinds of radix tree take digitBits of an address at each level.
const (
	digitBits = 4
	fanOut    = 1 << digitBits
	slotMask  = fanOut - 1
)

// block holds the items at fanOut consecutive positions of a vector.
type block struct {
	items [fanOut]Value
	sums  [fanOut]Hash // of the terms up to and including each slot
	used  atomic.Int32 // slots below it are taken, and are written once; fanOut for a block in a tree

	passed passed
}

func blockStart(position int64) int64 { return position &^ slotMask }

func (b *block) term(slot int64) Hash { return b.sums[slot].minus(sumBelow(&b.sums, uint64(slot))) }

func sumBelow(sums *[fanOut]Hash, slot uint64) Hash {
	if slot == 0 {
		return Hash{}
	}
	return sums[slot-1]
}

// branch is an inner node of a vector's tree.
type branch struct {
	kids [fanOut]any // *block if shift is digitBits, else *branch; nil outside the window
	// sums runs over the kids. It still counts those that were dropped, since only differences
	// within a window are used.
	sums  [fanOut]Hash
	start uint64 // the first address covered
	shift uint8  // each kid covers 1<<shift addresses

	passed passed
}

// address puts position 0 in the middle of a node at every level, so that the tree stays low
// whichever way a sequence grows.
func address(position int64) uint64 { return uint64(position) + 0x8888888888888880 }

// alignedStart is the first address of the node that holds an address and picks kids at that shift.
func alignedStart(at uint64, shift uint8) uint64 { return at &^ (fanOut<<shift - 1) }

func (b *branch) blockAt(position int64) *block {
	for at := address(position); ; {
		kid := b.kids[at>>b.shift&slotMask]
		if b.shift == digitBits {
			return kid.(*block)
		}
		b = kid.(*branch)
	}
}

// descend returns the block that holds a position, and the sum of all blocks before it.
func (b *branch) descend(position int64) (*block, Hash) {
	var before Hash
	for at := address(position); ; {
		digit := at >> b.shift & slotMask
		if digit > 0 {
			before = before.plus(b.sums[digit-1])
		}
		if b.shift == digitBits {
			return b.kids[digit].(*block), before
		}
		b = b.kids[digit].(*branch)
	}
}

func (b *branch) sumBefore(position int64) Hash {
	holder, before := b.descend(position)
	return before.plus(sumBelow(&holder.sums, uint64(position&slotMask)))
}

// blockEdit stores consecutive blocks in a tree. Whatever it passes outside the addresses
// keepFrom..keepTo is dropped, so that a queue does not hold on to its past.
type blockEdit struct {
	blocks           []*block
	start            uint64
	keepFrom, keepTo uint64
}

func (e *blockEdit) last() uint64 { return e.start + uint64(len(e.blocks))*fanOut - 1 }

// store returns the root after an edit. The receiver may be nil.
func (b *branch) store(e *blockEdit) *branch {
	if b == nil {
		b = &branch{start: alignedStart(e.start, digitBits), shift: digitBits}
	}
	for b.shift > digitBits && e.keepFrom>>b.shift == e.keepTo>>b.shift {
		b = b.kids[e.keepFrom>>b.shift&slotMask].(*branch)
	}
	for alignedStart(e.start, b.shift) != b.start || alignedStart(e.last(), b.shift) != b.start {
		b = b.parent()
	}
	return b.edited(e, b.start, b.shift)
}

func (b *branch) parent() *branch {
	shift := b.shift + digitBits
	p := &branch{start: alignedStart(b.start, shift), shift: shift}
	digit := b.start >> shift & slotMask
	p.kids[digit] = b
	for ; digit < fanOut; digit++ {
		p.sums[digit] = b.sums[slotMask]
	}
	return p
}

// edited copies the node at start and shift, which is nil if there is none yet, and applies the edit.
func (b *branch) edited(e *blockEdit, start uint64, shift uint8) *branch {
	next := &branch{start: start, shift: shift}
	if b != nil {
		next.kids, next.sums = b.kids, b.sums
	}
	var change, oldBefore Hash
	for digit := range uint64(fanOut) {
		first := start + digit<<shift
		last := first + (1<<shift - 1)
		oldSum := next.sums[digit]
		switch {
		case last < e.keepFrom || first > e.keepTo:
			next.kids[digit] = nil
		case last >= e.start && first <= e.last():
			var total Hash
			if shift == digitBits {
				kid := e.blocks[(first-e.start)/fanOut]
				next.kids[digit], total = kid, kid.sums[slotMask]
			} else {
				kid, _ := next.kids[digit].(*branch)
				kid = kid.edited(e, first, shift-digitBits)
				next.kids[digit], total = kid, kid.sums[slotMask]
			}
			change = change.plus(total).minus(oldSum.minus(oldBefore))
		}
		if last >= e.start {
			next.sums[digit] = oldSum.plus(change)
		}
		oldBefore = oldSum
	}
	return next
}
