package pluscal

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// lineWidth is where lists of names are broken.
const lineWidth = 100

// writer builds the text of a translation, and notes what each part stands for.
type writer struct {
	text   strings.Builder
	column int
	marks  []mark // each comes after those that lie in it
	// blamed is the place of the error, if the text grows too long.
	blamed source.Span
}

// write adds text that holds no line break.
func (w *writer) write(parts ...string) {
	for _, part := range parts {
		w.text.WriteString(part)
		w.column += utf8.RuneCountInString(part)
	}
	if w.text.Len() > syntax.MaxBytes {
		source.Fail(w.blamed, "the translation is larger than the limit of %d MiB", syntax.MaxBytes>>20)
	}
}

func (w *writer) newLine(indent int) {
	w.text.WriteByte('\n')
	w.column = 0
	w.write(strings.Repeat(" ", indent))
}

// paragraph ends a definition.
func (w *writer) paragraph() {
	w.newLine(0)
	w.newLine(0)
}

// marked notes that all that body writes stands for a part of the algorithm.
func (w *writer) marked(m mark, body func()) {
	m.start = w.text.Len()
	body()
	if m.end = w.text.Len(); m.at.File != nil {
		w.marks = append(w.marks, m)
	}
}

// name writes a name where it is declared.
func (w *writer) name(n name) {
	w.marked(mark{at: n.at}, func() { w.write(n.text) })
}

// list starts an aligned list, and returns the function that starts each of its items.
func (w *writer) list(bullet string) (item func()) {
	column, isFirst := w.column, true
	return func() {
		if !isFirst {
			w.newLine(column)
		}
		isFirst = false
		w.write(bullet, " ")
	}
}

// names writes names with a separator between them, on as many lines as they need.
func (w *writer) names(names []name, separator string) {
	column := w.column
	for i, n := range names {
		if i > 0 {
			if w.write(separator); w.column+len(n.text) >= lineWidth {
				w.newLine(column)
			} else {
				w.write(" ")
			}
		}
		w.name(n)
	}
}

// anchor is a token that later lines may be aligned with: its column in the algorithm, and in the translation.
type anchor struct{ from, to int }

// expression writes TLA+ of the user's, and leaves its variables to a function.
//
// Alignment has a meaning, and tokens change their widths on the way. So each line starts left of, under or right of
// each token above it, as it did in the algorithm.
func (w *writer) expression(e expression, variable func(name string)) {
	e = e.unwrapped()
	if len(e) == 0 {
		return
	}
	margin := slices.MinFunc(e, func(a, b token) int { return a.column - b.column }).column
	anchors := []anchor{{margin, w.column}} // from left to right: those that no later line has started at or left of
	w.write(strings.Repeat(" ", e[0].column-margin))
	run := mark{start: w.text.Len(), at: e.span(), tokens: e}
	for i := range e {
		t := &e[i]
		if i > 0 && t.line == e[i-1].line {
			w.write(strings.Repeat(" ", max(0, t.column-e[i-1].endColumn())))
		} else if i > 0 {
			if t.line > e[i-1].line+1 {
				w.newLine(0)
			}
			right := sort.Search(len(anchors), func(k int) bool { return anchors[k].from > t.column })
			indent := anchors[right-1].to + t.column - anchors[right-1].from
			if right < len(anchors) {
				indent = min(indent, anchors[right].to-1)
			}
			w.newLine(indent)
			anchors = anchors[:right]
		}
		anchors = append(anchors, anchor{t.column, w.column})
		start := w.text.Len()
		w.token(t, variable)
		run.stretches = append(run.stretches, stretch{start, w.text.Len()})
	}
	run.end = w.text.Len()
	w.marks = append(w.marks, run)
}

func (w *writer) token(t *token, variable func(name string)) {
	switch argument := t.argument.unwrapped(); {
	case len(argument) > 1:
		w.write("(")
		w.expression(argument, variable)
		w.write(")")
	case len(argument) == 1:
		w.expression(argument, variable)
	case t.isName():
		variable(cmp.Or(t.renamed, t.text))
	default:
		w.write(t.text)
	}
}
