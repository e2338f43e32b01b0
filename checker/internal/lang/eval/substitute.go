package eval

import (
	"github.com/tracecheck/tracecheck/checker/internal/lang/term"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A substitution puts terms in place of others. The slots that are bound on the way there get new numbers, since
// caches count on an inner slot having the higher one.
type substitution struct {
	lowerer *term.Lowerer
	done    map[value.Hash]*term.Term // by Key
	slots   term.Set                  // a term that reads none of these stays
	renamed map[int]int
	failed  bool
}

func (c *compiler) newSubstitution() *substitution {
	return &substitution{lowerer: c.lowerer, done: map[value.Hash]*term.Term{}, renamed: map[int]int{}}
}

// substituted returns t with another term in place of one that reads a slot, or nil if that cannot be done.
func (c *compiler) substituted(t, old, replacement *term.Term) *term.Term {
	s := c.newSubstitution()
	s.put(old, replacement)
	return s.result(t)
}

func (s *substitution) put(old, replacement *term.Term) {
	s.done[old.Key], s.slots = replacement, s.slots.Union(old.Free)
}

func (s *substitution) result(t *term.Term) *term.Term {
	if t = s.in(t); s.failed {
		return nil
	}
	return t
}

func (s *substitution) in(t *term.Term) *term.Term {
	if !t.Free.Meets(s.slots) {
		return t
	}
	if t = t.Bare(); s.done[t.Key] != nil {
		return s.done[t.Key]
	}
	s.failed = s.failed || t.Op == term.Invoke || t.Op == term.Mapped // these have parts beside their Args
	changed := *t
	changed.Binds = nil
	for _, slot := range t.Binds {
		if _, known := s.renamed[slot]; !known {
			s.renamed[slot] = s.lowerer.NewSlot()
			s.put(leaf(term.Slot, slot), leaf(term.Slot, s.renamed[slot]))
		}
		changed.Binds = append(changed.Binds, s.renamed[slot])
	}
	var args []*term.Term
	for _, arg := range t.Args {
		args = append(args, s.in(arg))
	}
	result := changed.With(args...)
	if t.Op == term.Item || t.Op == term.Apply {
		result = selected(result)
	}
	s.done[t.Key] = result
	return result
}

// selected returns a for `<<a, b>>[1]`, and any other term as it is.
func selected(t *term.Term) *term.Term {
	tuple, index := t.Args[0].Bare(), t.Index
	if t.Op == term.Apply {
		key, _ := t.Args[1].Bare().Value.(value.Int)
		index = int(key)
	}
	if tuple.Op != term.Tuple || index < 1 || index > len(tuple.Args) {
		return t
	}
	return tuple.Args[index-1]
}
