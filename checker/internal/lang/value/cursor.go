package value

// Cursor yields the members of a set.
type Cursor struct {
	ready      []Value
	root, leaf *trie // leaf is the one that ready came from
	next, left int64 // of an interval
	generate   generator
}

// generator yields distinct values, then nil.
type generator func() Value

// keptListingLimit is the size up to which iterating over a symbolic set lists it, for the next time.
const keptListingLimit = 1 << 12

// Iterate returns a cursor over a set, in a deterministic order. An interval may have any size;
// a symbolic set must have at most MaxGenerated members.
func Iterate(s Value) Cursor {
	switch s := s.(type) {
	case *set:
		if s.root == nil {
			return Cursor{ready: s.members}
		}
		leaf := s.root.firstLeaf(0)
		return Cursor{ready: leaf.members, root: s.root, leaf: leaf}
	case *interval:
		return Cursor{next: s.lo, left: s.len()}
	case *symbolicSet:
		if n := s.size(); !n.atMost(keptListingLimit) && !s.listedToCount() {
			return Cursor{generate: s.generator()}
		}
		if l := s.list(); l.exact == nil {
			return Cursor{ready: l.vague}
		}
		return Iterate(s.ifListed())
	}
	failKind("a set", s)
	return Cursor{}
}

// Next returns the next member, or false after the last.
func (c *Cursor) Next() (Value, bool) {
	if len(c.ready) == 0 {
		return c.advance()
	}
	v := c.ready[0]
	c.ready = c.ready[1:]
	return v, true
}

func (c *Cursor) advance() (Value, bool) {
	switch {
	case c.left > 0:
		c.next, c.left = c.next+1, c.left-1
		return NewInt(c.next - 1), true
	case c.leaf != nil:
		if c.leaf = c.root.leafAfter(keyOf(c.leaf.members[0]).Hi); c.leaf != nil {
			c.ready = c.leaf.members[1:]
			return c.leaf.members[0], true
		}
	case c.generate != nil:
		if v := c.generate(); v != nil {
			return v, true
		}
		c.generate = nil
	}
	return nil, false
}

// generateWhere yields the members of s that keep accepts.
func generateWhere(s Value, keep func(Value) bool) generator {
	if r, ok := s.(*interval); ok && r.len() > MaxGenerated {
		failUnlistable(s, MaxGenerated)
	}
	members := Iterate(s)
	return func() Value {
		for {
			if v, ok := members.Next(); !ok || keep(v) {
				return v
			}
		}
	}
}

// Elements returns the members of a set in a deterministic order, with integers ascending. The caller
// must not change them. A large set is copied; one that is not Listable fails with TooLarge.
func Elements(s Value) []Value {
	switch s := s.(type) {
	case *set:
		return s.elements()
	case *interval:
		return s.elements()
	case *symbolicSet:
		l := s.list()
		if l.exact == nil {
			return l.vague
		}
		return l.exact.elements()
	}
	failKind("a set", s)
	return nil
}

// exactlyListed lists a set. It returns nil if a member is vague.
func exactlyListed(s Value) *set {
	switch s := s.(type) {
	case *interval:
		return s.listed()
	case *symbolicSet:
		return s.list().exact
	}
	return cheaplyListed(s)
}
