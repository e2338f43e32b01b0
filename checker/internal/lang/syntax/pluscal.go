package syntax

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	g "github.com/tracecheck/tracecheck/checker/internal/lang/syntax/grammar"
)

var algorithmStart = regexp.MustCompile(`--(fair\s+)?algorithm\s`)

// untranslated finds a PlusCal algorithm, which stands in a comment, in a module that lacks
// the `Init ==` that every translation has.
func untranslated(file *source.File, tokens []token) source.Span {
	start := tokens[0].start
	text := file.Text[start:tokens[len(tokens)-1].end]
	if !strings.Contains(text, "algorithm") {
		return source.Span{}
	}
	for i, t := range tokens[1:] {
		if t.kind == g.TLAParserDEFINED_AS && tokens[i].text == "Init" {
			return source.Span{}
		}
	}
	for _, match := range algorithmStart.FindAllStringIndex(text, -1) {
		at := source.Span{File: file, Start: start + match[0], End: start + match[1]}
		// The first token that ends after the match must start after it too.
		next, _ := slices.BinarySearchFunc(tokens, at.Start+1, func(t token, offset int) int { return t.end - offset })
		if tokens[next].start > at.Start {
			return at
		}
	}
	return source.Span{}
}
