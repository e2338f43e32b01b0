package pattern

import (
	"math"
	"strconv"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// A Blank is a number, a string or a key that is to be put in a Template.
type Blank struct {
	Text   []byte // of a string or a key
	Number int64  // without its sign, which is the Template's
	// Changes counts the blanks up to and including this one that differ from those of the last filling.
	Changes int
}

// A Template makes patterns of one shape. Each shares with the one before it the parts whose blanks are the same.
type Template struct {
	last           *Pattern
	low, high      int // the first and the last blank in it; low > high if it has none
	keys, elements []Template
	form           blankForm
}

type blankForm uint8

const (
	noBlank blankForm = iota
	positiveBlank
	negativeBlank
	stringBlank
	keyBlank
)

// NewTemplate takes a pattern in which i, -i and "i" stand for the blank at index i, which is at least 1.
func NewTemplate(p *Pattern) Template { return newTemplate(p, stringBlank) }

func newTemplate(p *Pattern, ofText blankForm) Template {
	t := Template{last: p, low: math.MaxInt}
	if p == nil {
		return t
	}
	if p.Kind == Scalar || p.Kind == Len {
		var index int
		switch v := p.Values[0].(type) {
		case value.Int:
			if index, t.form = int(v), positiveBlank; index < 0 {
				index, t.form = -index, negativeBlank
			}
		case *value.String:
			index, _ = strconv.Atoi(v.Text) // 0 for a key that stands for itself
			t.form = ofText
		}
		if index > 0 {
			t.low, t.high = index, index
		}
		return t
	}
	parts := func(patterns []*Pattern, ofText blankForm) (all []Template) {
		for _, p := range patterns {
			part := newTemplate(p, ofText)
			all, t.low, t.high = append(all, part), min(t.low, part.low), max(t.high, part.high)
		}
		return all
	}
	if p.Kind == Record {
		t.keys = parts(p.Keys, keyBlank)
	} else {
		t.keys = parts(p.Keys, stringBlank)
	}
	t.elements = parts(p.Elements, stringBlank)
	return t
}

func (t *Template) isStale(blanks []Blank) bool {
	return t.low <= t.high && blanks[t.high].Changes != blanks[t.low-1].Changes
}

// Fill returns the pattern with these blanks. It fails if an object would have a key twice; then, and the first
// time, all blanks must count as changed.
func (r *Parser) Fill(t *Template, blanks []Blank) (p *Pattern, ok bool) {
	if t.isStale(blanks) && !r.refill(t, blanks) {
		return nil, false
	}
	return t.last, true
}

// FillElements is Fill for the elements of a tuple that nobody but t holds.
func (r *Parser) FillElements(t *Template, blanks []Blank) (elements []*Pattern, ok bool) {
	if t.isStale(blanks) {
		if elements, ok = r.refillAll(t.elements, t.last.Elements, blanks); !ok {
			return nil, false
		}
		t.last.Elements = elements
	}
	return t.last.Elements, true
}

func (r *Parser) refill(t *Template, blanks []Blank) (ok bool) {
	switch blank := &blanks[t.low]; {
	case t.last.Kind == Len:
		t.last = &Pattern{Kind: Len, Values: r.number(blank.Number).Values}
	case t.form == positiveBlank:
		t.last = r.number(blank.Number)
	case t.form == negativeBlank:
		t.last = r.number(-blank.Number)
	case t.form == stringBlank:
		t.last = r.name(&r.names, blank.Text)
	case t.form == keyBlank:
		t.last = r.Key(blank.Text)
	default:
		keys, keysOK := r.refillAll(t.keys, t.last.Keys, blanks)
		elements, elementsOK := r.refillAll(t.elements, t.last.Elements, blanks)
		if !keysOK || !elementsOK {
			return false
		}
		if t.last.Kind == Record && &keys[0] != &t.last.Keys[0] {
			if _, twice := repeated(keys); twice {
				return false
			}
		}
		t.last = &Pattern{Kind: t.last.Kind, Keys: keys, Elements: elements, halt: t.last.halt}
	}
	return true
}

// refillAll returns last itself unless one of the templates is stale.
func (r *Parser) refillAll(templates []Template, last []*Pattern, blanks []Blank) (filled []*Pattern, ok bool) {
	filled = last
	for i := range templates {
		if t := &templates[i]; t.isStale(blanks) {
			if !r.refill(t, blanks) {
				return nil, false
			}
			if &filled[0] == &last[0] {
				filled = make([]*Pattern, len(last))
				copy(filled, last)
			}
			filled[i] = t.last
		}
	}
	return filled, true
}
