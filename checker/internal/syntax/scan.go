package syntax

import (
	"strings"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"

	"github.com/tracecheck/tracecheck/checker/internal/source"
	g "github.com/tracecheck/tracecheck/checker/internal/syntax/grammar"
)

// token is a token of the lexer, with a type that the filter may change and its place in bytes.
type token struct {
	antlr.Token
	kind       int
	text       string
	start, end int
	partner    int  // for a bracket, the index of its other half; else, or if it has none, its own
	isHead     bool // the first token of a definition
}

func (t *token) GetTokenType() int { return t.kind }
func (t *token) GetText() string   { return t.text }

func (t *token) span(file *source.File) source.Span {
	return source.Span{File: file, Start: t.start, End: t.end}
}

// scanner runs the lexer, and leaves out comments.
type scanner struct {
	file   *source.File
	lexer  *g.TLALexer
	tokens []token
	// The lexer counts characters, and spans count bytes: both of these stand at the same place.
	character, offset int
}

func newScanner(file *source.File, start int) *scanner {
	return &scanner{file: file, lexer: g.NewTLALexer(antlr.NewInputStream(file.Text[start:])), offset: start}
}

// scanAll returns the tokens of a whole file, and one for its end.
func scanAll(file *source.File) []token {
	s := newScanner(file, 0)
	for s.scan() != antlr.TokenEOF {
	}
	return s.tokens
}

// scanModule returns the tokens of the module whose header is at start, and one for its end.
func scanModule(file *source.File, start int) []token {
	s := newScanner(file, start)
	for depth, previous := 0, 0; ; {
		kind := s.scan()
		switch {
		case kind == antlr.TokenEOF:
			source.Fail(s.tokens[len(s.tokens)-1].span(file), "the module has no end: its last line must be `====`")
		case kind == g.TLAParserMODULE && previous == g.TLAParserDASHES:
			depth++
		case kind == g.TLAParserMODULE_END:
			if depth--; depth <= 0 {
				return append(s.tokens, s.endOfInput(s.tokens[len(s.tokens)-1].Token))
			}
		}
		previous = kind
	}
}

// scan adds the next token and returns its type.
func (s *scanner) scan() int {
	t := s.next()
	for t.kind == g.TLAParserCOMMENT_START {
		s.skipComment(t)
		t = s.next()
	}
	switch t.kind {
	case antlr.TokenEOF:
		t = s.endOfInput(t.Token)
	case g.TLAParserUNCLOSED_STRING:
		source.Fail(t.span(s.file), "this string is not closed on its line")
	case g.TLAParserSTRAY:
		source.Fail(t.span(s.file), "%s", describeStray(t.text))
	case g.TLAParserSTRING:
		if !utf8.ValidString(t.text) {
			source.Fail(t.span(s.file), "this string is not valid UTF-8: save the file as UTF-8")
		}
	}
	if len(s.tokens) == MaxTokens {
		source.Fail(t.span(s.file), "the file has more than the limit of %d tokens", MaxTokens)
	}
	s.tokens = append(s.tokens, t)
	return t.kind
}

// endOfInput stands right after the last token, where a message about what is missing is of most use.
func (s *scanner) endOfInput(last antlr.Token) token {
	end := token{Token: last, kind: antlr.TokenEOF}
	if len(s.tokens) > 0 {
		end.start = s.tokens[len(s.tokens)-1].end
		end.end = end.start
	}
	return end
}

func (s *scanner) skipComment(start token) {
	for depth := 1; depth > 0; {
		switch s.next().kind {
		case g.TLAParserCOMMENT_START:
			depth++
		case g.TLAParserCOMMENT_END:
			depth--
		default:
			source.Fail(start.span(s.file), "this comment is never closed; comments nest, so each `(*` in it needs its own `*)`")
		}
	}
}

func (s *scanner) next() token {
	lexed := s.lexer.NextToken()
	start, end := s.advance(lexed.GetStart()), s.advance(lexed.GetStop()+1)
	return token{Token: lexed, kind: lexed.GetTokenType(), text: s.file.Text[start:end], start: start, end: end}
}

func (s *scanner) advance(character int) (offset int) {
	for ; s.character < character; s.character++ {
		_, size := utf8.DecodeRuneInString(s.file.Text[s.offset:])
		s.offset += size
	}
	return s.offset
}

func words(tokens []token) []Word {
	var found []Word
	for _, t := range tokens {
		switch t.kind {
		case g.TLAParserNAME:
			found = append(found, Word{Text: t.text})
		case g.TLAParserSTRING:
			found = append(found, Word{Text: unquote(t.text), IsString: true})
		}
	}
	return found
}

var escapes = strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\n`, "\n", `\t`, "\t", `\r`, "\r", `\f`, "\f")

// unquote undoes a string literal's escapes. A backslash that begins none stands for itself.
func unquote(literal string) string {
	return escapes.Replace(literal[1 : len(literal)-1])
}
