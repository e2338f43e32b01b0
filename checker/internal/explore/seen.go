package explore

import (
	"sync"

	"github.com/tracecheck/tracecheck/checker/internal/value"
)

// seen is the set of the keys of all states that were reached. It is split so that workers seldom wait.
type seen struct {
	keepNodes bool
	shards    [64]shard
}

// A shard uses one of its maps. The garbage collector need not read the first.
type shard struct {
	mu    sync.Mutex
	keys  map[value.Hash]struct{}
	nodes map[value.Hash]*node
}

// add returns a node from build if key is new. If not, it returns the key's node where nodes are kept.
func (s *seen) add(key value.Hash, build func() *node) (n *node, isNew bool) {
	shard := &s.shards[key.Lo%uint64(len(s.shards))]
	shard.mu.Lock()
	defer shard.mu.Unlock()
	if shard.keys == nil {
		shard.keys, shard.nodes = map[value.Hash]struct{}{}, map[value.Hash]*node{}
	}
	if s.keepNodes {
		if n = shard.nodes[key]; n != nil {
			return n, false
		}
		n = build()
		shard.nodes[key] = n
		return n, true
	}
	if _, known := shard.keys[key]; known {
		return nil, false
	}
	shard.keys[key] = struct{}{}
	return build(), true
}
