package syntax

import (
	"errors"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/source"
	g "github.com/tracecheck/tracecheck/checker/internal/syntax/grammar"
)

// SANY sets a tab stop every 8 columns, but an editor may have shown the author others.
const standardTabWidth = 8

var otherTabWidths = [...]int{4, 2}

// parseAligned parses tokens with the standard tab stops. It fails if other stops give the text
// another meaning, since nothing tells which was meant.
func parseAligned[Tree any](file *source.File, scanned []token, parse func(*g.TLAParser) Tree) Tree {
	marked := markRoles(scanned)
	type reading struct {
		tokens []token
		tree   Tree
		err    error
	}
	read := func(tabWidth int, known []token) (r reading) {
		defer source.Catch(&r.err)
		r.tokens = layOut(file, marked, tabWidth)
		if firstDifference(r.tokens, known) != nil {
			r.tree = parse(newParser(g.NewTLAParser, file, r.tokens))
		}
		return r
	}

	standard := read(standardTabWidth, nil)
	var fault *source.Error
	errors.As(standard.err, &fault)
	for _, width := range otherTabWidths {
		if !strings.Contains(file.Text, "\t") {
			break
		}
		other := read(width, standard.tokens)
		differs := firstDifference(other.tokens, standard.tokens)
		switch {
		case other.err != nil || differs == nil:
		case fault != nil:
			source.Fail(fault.At, "%s; the cause is tabs, which count to the next multiple of %d columns, not %d: replace them with spaces",
				fault.Message, standardTabWidth, width)
		case outline(other.tree) != outline(standard.tree):
			source.Fail(differs.span(file), "tabs make the alignment of this list ambiguous: it means one thing if they are %d columns wide "+
				"and another if they are %d; replace them with spaces", standardTabWidth, width)
		}
	}
	if fault != nil {
		panic(fault)
	}
	return standard.tree
}

// firstDifference returns the first token with text from where two layouts differ, or nil if they do not.
func firstDifference(tokens, others []token) *token {
	for i := range tokens {
		if i >= len(others) || tokens[i].kind != others[i].kind {
			return &tokens[i+max(0, slices.IndexFunc(tokens[i:], func(t token) bool { return t.text != "" }))]
		}
	}
	return nil
}
