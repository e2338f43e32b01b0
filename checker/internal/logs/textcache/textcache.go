// Package textcache remembers what short pieces of a log were decoded to, so that a piece that repeats is decoded
// only a few times.
//
// Each text has one slot, chosen by its hash, and takes it from another only on its second sight in a row there. Text
// that never repeats thus costs little more than its hash. The table grows with its misses, up to a fixed size.
package textcache

import "github.com/zeebo/xxh3"

const (
	minSlots = 32
	maxSlots = 2048
	maxText  = 512 // longer pieces seldom repeat
)

// Cache maps text to what it stands for. The zero Cache is empty and ready.
type Cache[T any] struct {
	slots   []slot[T]
	offered int // since the table last grew
}

type slot[T any] struct {
	text    string // empty if the slot is free
	decoded T
	hash    uint32 // of text
	seen    uint32 // the hash of the last text that was offered
}

// Get finds what was put for text.
func (c *Cache[T]) Get(text []byte) (decoded T, ok bool) {
	if len(text) == 0 || len(text) > maxText || c.slots == nil {
		return decoded, false
	}
	if s, hash := c.slot(text); s.hash == hash && s.text == string(text) {
		return s.decoded, true
	}
	return decoded, false
}

// Put offers what text was decoded to.
func (c *Cache[T]) Put(text []byte, decoded T) {
	if len(text) == 0 || len(text) > maxText {
		return
	}
	if len(c.slots) < maxSlots && c.offered >= len(c.slots) {
		c.slots, c.offered = make([]slot[T], max(minSlots, 4*len(c.slots))), 0
	}
	s, hash := c.slot(text)
	if s.text == "" || s.seen == hash {
		s.text, s.decoded, s.hash = string(text), decoded, hash
	}
	s.seen = hash
	c.offered++
}

func (c *Cache[T]) slot(text []byte) (*slot[T], uint32) {
	hash := xxh3.Hash(text)
	return &c.slots[hash&uint64(len(c.slots)-1)], uint32(hash >> 32)
}

// Decode returns what was put for text, or else calls decode and offers its result.
func (c *Cache[T]) Decode(text []byte, decode func() (T, error)) (T, error) {
	if found, ok := c.Get(text); ok {
		return found, nil
	}
	decoded, err := decode()
	if err == nil {
		c.Put(text, decoded)
	}
	return decoded, err
}
