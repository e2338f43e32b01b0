package syntax

// What package pluscal needs of TLA+.

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	g "github.com/tracecheck/tracecheck/checker/internal/lang/syntax/grammar"
)

var algorithmStart = regexp.MustCompile(`--(fair\s+)?algorithm\b`)

// Algorithms yields each `--algorithm` or `--fair algorithm` in a span.
func Algorithms(in source.Span) iter.Seq[source.Span] {
	return func(yield func(source.Span) bool) {
		for _, match := range algorithmStart.FindAllStringIndex(in.File.Text[in.Start:in.End], -1) {
			if !yield(source.Span{File: in.File, Start: in.Start + match[0], End: in.Start + match[1]}) {
				return
			}
		}
	}
}

// algorithmIn finds the first PlusCal algorithm that stands in a block comment, and returns the rest of that comment.
func algorithmIn(module source.Span, tokens []token) source.Span {
	for at := range Algorithms(module) {
		// The first token that ends after the match must start after it too.
		next, _ := slices.BinarySearchFunc(tokens, at.Start+1, func(t token, offset int) int { return t.end - offset })
		if tokens[next].start <= at.Start {
			continue
		}
		if end, ok := endOfComment(module.File.Text[:tokens[next].start], tokens[next-1].end, at.Start); ok {
			return source.Span{File: at.File, Start: at.Start, End: end}
		}
	}
	return source.Span{}
}

// endOfComment finds the end of the block comment around an offset. From start on, text has only comments and space.
func endOfComment(text string, start, offset int) (end int, ok bool) {
	depth := 0
	for end = start; end < len(text) && (depth > 0 || end <= offset); end++ {
		switch rest := text[end:]; {
		case strings.HasPrefix(rest, "(*"):
			depth, end = depth+1, end+1
		case strings.HasPrefix(rest, "*)"):
			depth, end, ok = depth-1, end+1, end > offset
		case depth == 0 && strings.HasPrefix(rest, `\*`):
			end += max(0, strings.IndexAny(rest, "\r\n"))
		}
	}
	return end, ok
}

// ParseModuleAt parses the module whose first line starts at an offset.
func ParseModuleAt(file *source.File, start int) (_ *Module, err error) {
	defer source.Catch(&err)
	return parseModuleAt(file, start), nil
}

// Tokens yields the tokens that start in a span, and whether each is a name. A semicolon is a token too.
// It fails on what cannot be a token.
func Tokens(in source.Span) iter.Seq2[source.Span, bool] {
	return func(yield func(source.Span, bool) bool) {
		s := &scanner{TLALexer: g.NewTLALexer(antlr.NewInputStream(in.File.Text[in.Start:in.End])), file: in.File, offset: in.Start}
		s.Virt = s
		for t := s.next(); t.kind != antlr.TokenEOF; t = s.next() {
			switch {
			case t.kind == g.TLAParserCOMMENT_START:
				s.skipComment(t)
			case t.kind == g.TLAParserUNCLOSED_STRING:
				source.Fail(t.span(s.file), "this string is not closed on its line")
			case t.kind == g.TLAParserSTRAY && t.text != ";":
				source.Fail(t.span(s.file), "%s", describeStray(t.text))
			case !yield(t.span(s.file), t.kind == g.TLAParserNAME):
				return
			}
		}
	}
}
