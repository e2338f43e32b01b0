package stdlib

import (
	"sync"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// knownBags remembers some large functions whose values are all positive integers. The result of (+) and (-) on any
// other function depends on every entry; on a known bag, only on the entries that change.
type knownBags struct {
	mu     sync.Mutex
	hashes []value.Hash // each in the slot that its low bits name
}

const (
	knownBagSlots = 1 << 12
	smallBag      = 8 // quicker to read through than to look up
)

// isBag reads through b unless it is known.
func (k *knownBags) isBag(b value.Value) bool {
	if b.Kind() != value.FunctionKind {
		return false
	}
	if value.Size(b) > smallBag && k.has(b.Hash()) {
		return true
	}
	for _, v := range pairs(b) {
		if n, ok := v.(value.Int); !ok || n <= 0 {
			return false
		}
	}
	k.add(b)
	return true
}

func (k *knownBags) has(h value.Hash) bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.hashes != nil && k.hashes[h.Lo%knownBagSlots] == h
}

// add notes that b is a bag, and returns it.
func (k *knownBags) add(b value.Value) value.Value {
	if value.Size(b) <= smallBag {
		return b
	}
	h := b.Hash()
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.hashes == nil {
		k.hashes = make([]value.Hash, knownBagSlots)
	}
	k.hashes[h.Lo%knownBagSlots] = h
	return b
}
