// Package textcache remembers what short pieces of a log were decoded to, so that a piece that repeats is decoded
// once. A cache forgets everything when it is full: its memory does not grow with the log.
package textcache

const (
	maxEntries = 2048
	maxText    = 512 // longer pieces seldom repeat
)

// Cache maps text to what it stands for. The zero Cache is empty and ready.
type Cache[T any] struct {
	entries map[string]T
}

// Get finds what was put for text.
func (c *Cache[T]) Get(text []byte) (T, bool) {
	found, ok := c.entries[string(text)]
	return found, ok
}

// Put remembers decoded for text, unless text is long.
func (c *Cache[T]) Put(text string, decoded T) {
	switch {
	case len(text) > maxText:
		return
	case c.entries == nil:
		c.entries = map[string]T{}
	case len(c.entries) == maxEntries:
		clear(c.entries)
	}
	c.entries[text] = decoded
}

// Decode returns what was put for text, or else calls decode and remembers its result.
func (c *Cache[T]) Decode(text []byte, decode func() (T, error)) (T, error) {
	if found, ok := c.Get(text); ok {
		return found, nil
	}
	decoded, err := decode()
	if err == nil && len(text) <= maxText {
		c.Put(string(text), decoded)
	}
	return decoded, err
}
