package load

import (
	"context"
	"slices"
	"sync"
)

// cache keeps the values that were used last. It builds each once, however many ask for it at a time.
type cache[K comparable, V any] struct {
	limit int

	mu      sync.Mutex
	entries []*entry[K, V] // the most recently used last
}

type entry[K comparable, V any] struct {
	key   K
	turn  chan struct{} // a lock whose wait can be given up; it guards the fields below
	built bool
	value V
}

// get keeps no failure: it may name the trace that asked, or come from that trace's deadline.
func (c *cache[K, V]) get(ctx context.Context, key K, build func() (V, error)) (value V, err error) {
	e := c.entry(key)
	select {
	case e.turn <- struct{}{}:
		defer func() { <-e.turn }()
	case <-ctx.Done():
		return value, ctx.Err()
	}
	if !e.built {
		e.value, err = build()
		e.built = err == nil
	}
	return e.value, err
}

func (c *cache[K, V]) entry(key K) *entry[K, V] {
	c.mu.Lock()
	defer c.mu.Unlock()
	e := &entry[K, V]{key: key, turn: make(chan struct{}, 1)}
	if i := slices.IndexFunc(c.entries, func(e *entry[K, V]) bool { return e.key == key }); i >= 0 {
		e = c.entries[i]
		c.entries = slices.Delete(c.entries, i, i+1)
	} else if len(c.entries) == c.limit {
		c.entries = slices.Delete(c.entries, 0, 1)
	}
	c.entries = append(c.entries, e)
	return e
}
