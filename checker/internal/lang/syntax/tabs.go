package syntax

import (
	"errors"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	g "github.com/tracecheck/tracecheck/checker/internal/lang/syntax/grammar"
)

// SANY sets a tab stop every 8 columns, but an editor may have shown the author others.
const standardTabWidth = 8

var otherTabWidths = [...]int{4, 2}

// parseAligned parses tokens with the standard tab stops. It fails if other stops give the text
// another meaning, unless they only break up lists that the standard ones align.
func parseAligned[Tree any](file *source.File, tokens []token, parse func(*g.TLAParser) Tree) Tree {
	roles(tokens).mark()
	type reading struct {
		tokens []token
		tree   Tree
		err    error
	}
	read := func(tabWidth int, known []token) (r reading) {
		defer source.Catch(&r.err)
		r.tokens = layOut(file, tokens, tabWidth)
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
		case alignsMore(standard.tokens, other.tokens):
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

// alignsMore tells whether the bullets that one layout lines up are a proper superset of another's.
func alignsMore(tokens, others []token) bool {
	aligned := map[int]bool{}
	for _, t := range tokens {
		if t.kind == g.TLAParserBULLET {
			aligned[t.start] = true
		}
	}
	for _, t := range others {
		if t.kind == g.TLAParserBULLET && !aligned[t.start] {
			return false
		}
		if t.kind == g.TLAParserBULLET {
			delete(aligned, t.start)
		}
	}
	return len(aligned) > 0
}
