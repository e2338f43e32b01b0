package trace

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/logs/pattern"
	"github.com/tracecheck/tracecheck/checker/internal/logs/textcache"
)

// stencils decodes the lines that differ from earlier ones only in their numbers and their time.
type stencils struct {
	last  stencil
	known textcache.Cache[*blank]
}

// A blank is what a stencil decodes to.
type blank struct {
	step *Step // nil until it has been wanted often enough
	uses int
}

// worthDecoding passes over the stencils that live only as long as one request.
const worthDecoding = 8

// step returns the step of a body from cutSeq, or nil if the line must be decoded in full.
func (s *stencils) step(body []byte, steps *stepDecoder, version int) *Step {
	s.last.cut(body)
	b, known := s.known.Get(s.last.text)
	if !known {
		return nil
	}
	if b.uses++; b.uses == worthDecoding {
		b.step = s.last.decode(steps, version)
	}
	if b.step == nil {
		s.last.text = s.last.text[:0] // it needs no admission
		return nil
	}
	if len(s.last.counts) == 0 && s.last.time == nil {
		return b.step // there is nothing to fill in
	}
	return s.last.fill(b.step, &steps.patterns)
}

// admit tells that the last body was an event without fault.
func (s *stencils) admit() { s.known.Put(s.last.text, new(blank)) }

// A stencil is a line without what changes all the time. Its i-th count is written as i and its time as "", so it is
// still an event: that is decoded once, and a line that has the same stencil only fills in the blanks.
type stencil struct {
	text   []byte // empty if the line has none
	counts []int64
	time   []byte
}

// safeDigits always fit in 64 bits.
const safeDigits = 18

// cut makes the stencil of a body. A line has none if it holds anything that would need a closer look:
// an escape, or a number that is not a plain count.
func (s *stencil) cut(body []byte) {
	s.text, s.counts, s.time = s.text[:0], s.counts[:0], nil
	if len(body) == 0 || bytes.IndexByte(body, '\\') >= 0 {
		return
	}
	text, copied, depth := s.text, 0, 0
	if body[0] == ',' {
		depth = 1
	}
	for i := 0; i < len(body); i++ {
		switch c := body[i]; {
		case c == '"':
			start := i + 1
			for i++; i < len(body) && body[i] != '"'; {
				i++
			}
			if string(body[start:i]) == "#bigint" {
				return
			}
			if depth == 1 && bytes.HasSuffix(body[:start], []byte(`"time":"`)) && !slices.ContainsFunc(body[start:i], isUnusual) {
				text, copied, s.time = append(text, body[copied:start]...), i, body[start:i]
			}
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth--
		case depth == 1: // a node, or what is no part of the step
		case c == '-':
			return
		case '0' <= c && c <= '9':
			n, digits := leadingCount(body[i:])
			if digits == 0 {
				return
			}
			text = strconv.AppendInt(append(text, body[copied:i]...), int64(len(s.counts)), 10)
			s.counts, copied = append(s.counts, n), i+digits
			i = copied - 1
		}
	}
	s.text = append(text, body[copied:]...)
}

func isUnusual(c byte) bool { return c < ' ' || c > '~' }

// leadingCount reads a plain count that ends a member or an element. It gives 0 digits for anything else.
func leadingCount(text []byte) (n int64, digits int) {
	for ; digits < len(text) && digits < safeDigits && text[digits]-'0' <= 9; digits++ {
		n = n*10 + int64(text[digits]-'0')
	}
	if digits == len(text) || digits > 1 && text[0] == '0' || text[digits] != ',' && text[digits] != '}' && text[digits] != ']' {
		return 0, 0
	}
	return n, digits
}

// decode returns the step of the stencil itself, or nil.
func (s *stencil) decode(steps *stepDecoder, version int) *Step {
	text, o, blank := s.text, &object{version: version}, new(Step)
	if text[0] == ',' {
		text = append([]byte(seqOpening+"0"), text...)
	}
	if !o.scan(text) || steps.decode(o, blank) != nil {
		return nil
	}
	if strings.ContainsAny(blank.Time, "{[") {
		return nil // the counts in such a time were cut out too, and only patterns are filled in
	}
	return blank
}

// fill returns the step of the line that was cut, given that of its stencil.
func (s *stencil) fill(blank *Step, patterns *pattern.Parser) *Step {
	step := *blank
	step.text = ""
	if s.time != nil {
		step.Time = string(s.time)
	}
	step.Args, _ = patterns.FillAll(blank.Args, s.counts)
	step.State, step.Local = s.fillParts(blank.State, patterns), s.fillParts(blank.Local, patterns)
	if !slices.Equal(step.State, blank.State) || !slices.Equal(step.Local, blank.Local) {
		step.joinParts()
	}
	step.VC = slices.Clone(blank.VC)
	for i, tick := range step.VC {
		step.VC[i].Count = s.counts[tick.Count]
	}
	if !blank.IsPlain() {
		s.fillCompound(&step, patterns)
	}
	return &step
}

// fillCompound replaces what a step still shares with its blank in the fields that a plain step lacks.
func (s *stencil) fillCompound(step *Step, patterns *pattern.Parser) {
	step.Derived, step.Via = slices.Clone(step.Derived), slices.Clone(step.Via)
	for i, derived := range step.Derived {
		step.Derived[i].Pattern = patterns.Fill(derived.Pattern, s.counts)
	}
	for i, via := range step.Via {
		step.Via[i] = s.fill(via, patterns)
	}
	if step.Before != nil {
		step.Before = s.fill(step.Before, patterns)
	}
	if ways := step.Ways; ways != nil {
		step.Ways = nil
		for _, way := range ways {
			step.addWay(way.Action)
		}
	}
}

func (s *stencil) fillParts(blank []Part, patterns *pattern.Parser) []Part {
	parts := blank
	for i, part := range blank {
		if filled := patterns.Fill(part.Pattern, s.counts); filled != part.Pattern {
			if &parts[0] == &blank[0] {
				parts = append(make([]Part, 0, len(blank)), blank...)
			}
			parts[i].Pattern = filled
		}
	}
	return parts
}
