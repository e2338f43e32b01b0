package history

import (
	"maps"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/logs/calls"
	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// A step is a point, with the call that led to it; nil for a hidden step and the initial state.
type step struct {
	before *step
	call   *call
	point  *match.Point
}

// A config is a behaviour, and which of the calls that have not returned it has taken.
type config struct {
	*step
	taken  bitset // of the open calls
	spent  bitset // of those that never return
	hidden int    // steps since the last call
	heard  clock
}

func (c config) has(call *call) bool {
	if call.logged.Returned() {
		return c.taken.has(call.slot)
	}
	return c.spent.has(call.slot)
}

func (c config) with(next *call, point *match.Point) config {
	c.step, c.hidden, c.heard = &step{c.step, next, point}, 0, c.heard.with(next.logged)
	if next.logged.Returned() {
		c.taken = c.taken.with(next.slot)
	} else {
		c.spent = c.spent.with(next.slot)
	}
	return c
}

// awaited returns an open call that has to be taken before next, and is not.
func (c config) awaited(lv *level, next *call) *call {
	if next.waits {
		for _, other := range lv.open {
			if !c.has(other) && (other.logged.Precedes(next.logged) || hasHeardOf(next.logged, other.logged)) {
				return other
			}
		}
	}
	return nil
}

// A clock joins the vector clocks of some calls. By node, it holds the highest count of a call that came before one of them.
type clock map[string]int64

func (k clock) with(c *calls.Call) clock {
	if len(c.VC) == 0 {
		return k
	}
	joined := make(clock, len(k))
	maps.Copy(joined, k)
	for _, tick := range c.VC {
		joined[tick.Node] = max(joined[tick.Node], c.HeardOf(tick.Node))
	}
	return joined
}

// isPast reports whether it is too late to take a call.
func (k clock) isPast(c *calls.Call) bool {
	own, ok := c.Own()
	return ok && own <= k[c.Node]
}

func hasHeardOf(c, earlier *calls.Call) bool {
	own, ok := earlier.Own()
	return ok && own <= c.HeardOf(earlier.Node)
}

// A bitset never ends in a zero byte, so equal sets are equal strings.
type bitset string

func (b bitset) has(i int) bool { return i/8 < len(b) && b[i/8]&(1<<(i%8)) != 0 }

func (b bitset) with(i int) bitset {
	bytes := []byte(b)
	for len(bytes) <= i/8 {
		bytes = append(bytes, 0)
	}
	bytes[i/8] |= 1 << (i % 8)
	return bitset(bytes)
}

func (b bitset) without(i int) bitset {
	bytes := []byte(b)
	bytes[i/8] &^= 1 << (i % 8)
	return bitset(strings.TrimRight(string(bytes), "\x00"))
}

func (b bitset) isSubsetOf(other bitset) bool {
	for i := range len(b) {
		if i >= len(other) || b[i]&^other[i] != 0 {
			return false
		}
	}
	return true
}

// seen holds the configs of a level. Most levels get only a few, which are not worth hashing.
type seen struct {
	few    []config
	byMark map[mark][]cost
}

const few = 4

// Configs with one mark differ only in what they have used up.
type mark struct {
	state value.Hash
	taken bitset
}

type cost struct {
	spent  bitset
	hidden int
}

// add reports whether a config can do anything that those before it cannot.
func (s *seen) add(c config, steps *match.Steps) bool {
	if s.byMark == nil && len(s.few) < few {
		s.few = append(s.few, c)
		return true
	}
	m, covered := s.find(c, steps)
	if !covered {
		s.byMark[m] = append(s.byMark[m], cost{c.spent, c.hidden})
	}
	return !covered
}

func (s *seen) has(c config, steps *match.Steps) bool {
	_, covered := s.find(c, steps)
	return covered
}

func (s *seen) find(c config, steps *match.Steps) (m mark, covered bool) {
	if s.byMark == nil {
		s.byMark = map[mark][]cost{}
		for _, c := range s.few {
			s.add(c, steps)
		}
		s.few = nil
	}
	m = mark{steps.Key(c.point), c.taken}
	return m, m.state != value.Hash{} && slices.ContainsFunc(s.byMark[m], func(old cost) bool {
		return old.hidden <= c.hidden && old.spent.isSubsetOf(c.spent)
	})
}
