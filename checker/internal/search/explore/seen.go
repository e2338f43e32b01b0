package explore

import (
	"sync"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// seen is the set of the keys of all states that were reached. It is split so that workers seldom wait.
type seen struct {
	keepNodes bool
	shards    [64]shard
}

// A shard uses either its keys or its nodes.
type shard struct {
	mu    sync.Mutex
	keys  keySet
	nodes map[value.Hash]*node
}

// add returns a node from build if key is new. If not, it returns the key's node where nodes are kept.
func (s *seen) add(key value.Hash, build func() *node) (n *node, isNew bool) {
	shard := &s.shards[key.Hi%uint64(len(s.shards))]
	shard.mu.Lock()
	defer shard.mu.Unlock()
	if !s.keepNodes {
		if !shard.keys.add(key) {
			return nil, false
		}
		return build(), true
	}
	if n = shard.nodes[key]; n != nil {
		return n, false
	}
	if shard.nodes == nil {
		shard.nodes = map[value.Hash]*node{}
	}
	n = build()
	shard.nodes[key] = n
	return n, true
}

// A keySet is a table with linear probing. A look-up reads one stretch of memory, where a map's reads several.
type keySet struct {
	slots   []value.Hash // a power of two; the zero Hash marks a free one
	size    int
	hasZero bool
}

// add reports whether key is new.
func (s *keySet) add(key value.Hash) (isNew bool) {
	if key == (value.Hash{}) {
		isNew, s.hasZero = !s.hasZero, true
		return isNew
	}
	if 4*s.size >= 3*len(s.slots) {
		old := s.slots
		s.slots = make([]value.Hash, max(16, 2*len(old)))
		for _, kept := range old {
			if kept != (value.Hash{}) {
				*s.slotFor(kept) = kept
			}
		}
	}
	slot := s.slotFor(key)
	if isNew = *slot != key; isNew {
		*slot = key
		s.size++
	}
	return isNew
}

// slotFor returns the slot that holds key, or else the free one where it belongs.
func (s *keySet) slotFor(key value.Hash) *value.Hash {
	for i := key.Lo; ; i++ {
		if slot := &s.slots[i&uint64(len(s.slots)-1)]; *slot == key || *slot == (value.Hash{}) {
			return slot
		}
	}
}
