package pluscal

import (
	"slices"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

type stretch struct{ start, end int }

func (s stretch) holds(inner stretch) bool { return s.start <= inner.start && inner.end <= s.end }

// mark says what a stretch of a translation stands for.
type mark struct {
	start, end int
	at         source.Span
	words      func() string // what messages quote; nil for the text of the translation
	isChoice   bool

	// The mark of an expression has its tokens, and what each has become.
	tokens    expression
	stretches []stretch
}

// origin finds what a stretch of the translation stands for: a statement, or some tokens of an expression. What the
// user did not write keeps the words of the translation, and gets the place of what is around it.
func (w *writer) origin(s stretch) source.Origin {
	text := w.text.String()
	if s.end-s.start > 2 && text[s.start] == '(' && text[s.end-1] == ')' && w.isExpression(stretch{s.start + 1, s.end - 1}) {
		s = stretch{s.start + 1, s.end - 1} // the parentheses are the translation's own
	}
	var found *source.Origin
	for i := range w.marks {
		m := &w.marks[i]
		whole := stretch{m.start, m.end}
		switch {
		case m.tokens == nil && m.words != nil && whole == s:
			return source.Origin{At: m.at, Wording: m.words(), IsChoice: m.isChoice}
		case found == nil && whole.holds(s):
			found = new(m.originOfPart(s, text))
		}
	}
	if found == nil {
		return source.Origin{At: w.blamed, Wording: text[s.start:s.end]}
	}
	return *found
}

func (w *writer) isExpression(s stretch) bool {
	return slices.ContainsFunc(w.marks, func(m mark) bool { return m.tokens != nil && stretch{m.start, m.end} == s })
}

func (m *mark) originOfPart(s stretch, text string) source.Origin {
	first := slices.IndexFunc(m.stretches, func(t stretch) bool { return t.end > s.start })
	last := slices.IndexFunc(m.stretches, func(t stretch) bool { return t.end >= s.end })
	if first < 0 || last < first {
		return source.Origin{At: m.at, Wording: text[s.start:s.end]}
	}
	part := m.tokens[first : last+1]
	if s != (stretch{m.stretches[first].start, m.stretches[last].end}) {
		return source.Origin{At: part.span(), Wording: text[s.start:s.end]}
	}
	return source.Origin{At: part.span(), Wording: part.wording()}
}

// embedded makes a file of the translation between two texts. Its spans in the translation report places in the
// algorithm. Those before and after it report the same text in the user's file, which ends with that after.
func (w *writer) embedded(before, after string) *source.File {
	written := w.blamed.File
	file := source.NewFile(written.Path, before+w.text.String()+after)
	inside := stretch{len(before), len(before) + w.text.Len()}
	outside := func(offset int) int {
		if offset >= inside.end {
			return max(0, offset-len(file.Text)+len(written.Text))
		}
		return min(offset, inside.start, len(written.Text))
	}
	file.Attribute(written, func(start, end int) source.Origin {
		if inside.holds(stretch{start, end}) && start < inside.end {
			return w.origin(stretch{start - inside.start, end - inside.start})
		}
		return source.Origin{At: source.Span{File: written, Start: outside(start), End: max(outside(start), outside(end))}}
	})
	return file
}
