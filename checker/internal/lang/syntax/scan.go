package syntax

import (
	"strings"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	g "github.com/tracecheck/tracecheck/checker/internal/lang/syntax/grammar"
)

// token has a type that the filter may change, and its place in bytes.
type token struct {
	antlr.Token // nil: a parser asks only for the type and the text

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
	*g.TLALexer
	file   *source.File
	lexed  token
	tokens []token
	// The lexer counts characters, and spans count bytes: both of these stand at the same place.
	character, offset int
}

func newScanner(file *source.File, start int) *scanner {
	const usualBytesPerToken = 5
	text := file.Text[start:]
	s := &scanner{TLALexer: g.NewTLALexer(antlr.NewInputStream(text)), file: file, offset: start}
	s.tokens = make([]token, 0, min(len(text)/usualBytesPerToken, MaxTokens/10))
	s.Virt = s
	return s
}

// Emit replaces the lexer's own, which would allocate each token.
func (s *scanner) Emit() antlr.Token {
	start, end := s.advance(s.TokenStartCharIndex), s.advance(s.GetCharIndex())
	s.lexed = token{kind: s.GetType(), text: s.file.Text[start:end], start: start, end: end}
	s.EmitToken(&s.lexed)
	return &s.lexed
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
				return append(s.tokens, s.endOfInput())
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
		t = s.endOfInput()
	case g.TLAParserUNCLOSED_STRING:
		source.Fail(t.span(s.file), "this string is not closed on its line")
	case g.TLAParserSTRAY:
		source.Fail(t.span(s.file), "%s", describeStray(t.text))
	case g.TLAParserSTRING:
		s.checkString(t)
	case g.TLAParserFAIRNESS:
		if len(t.text) > len("WF_") {
			t = s.split(t, len("WF_"), t.kind, g.TLAParserNAME)
		}
	case g.TLAParserBANGS:
		t = s.split(t, len("!"), g.TLAParserBANG, g.TLAParserINFIX)
	}
	if len(s.tokens) >= MaxTokens {
		source.Fail(t.span(s.file), "the file has more than the limit of %d tokens", MaxTokens)
	}
	s.tokens = append(s.tokens, t)
	return t.kind
}

func (s *scanner) checkString(t token) {
	if !utf8.ValidString(t.text) {
		source.Fail(t.span(s.file), "this string is not valid UTF-8: save the file as UTF-8")
	}
	for i := 0; i < len(t.text); i++ {
		if t.text[i] != '\\' {
			continue
		}
		if i++; !strings.Contains(`"\ntrf*`, t.text[i:i+1]) {
			source.Fail(source.Span{File: s.file, Start: t.start + i - 1, End: t.end},
				`a string has only the escapes \", \\, \n, \t, \r and \f: write \\ for a backslash`)
		}
	}
}

// split takes apart what the lexer's longest match has joined. It adds the first part and returns the second.
func (s *scanner) split(t token, at, firstKind, secondKind int) token {
	s.tokens = append(s.tokens, token{kind: firstKind, text: t.text[:at], start: t.start, end: t.start + at})
	return token{kind: secondKind, text: t.text[at:], start: t.start + at, end: t.end}
}

// endOfInput stands right after the last token, where a message about what is missing is of most use.
func (s *scanner) endOfInput() token {
	end := token{kind: antlr.TokenEOF}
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
	if lexed, ok := s.NextToken().(*token); ok {
		return *lexed
	}
	return token{kind: antlr.TokenEOF}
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
	seen := map[Word]bool{}
	for _, t := range tokens {
		word := Word{Text: t.text, IsString: t.kind == g.TLAParserSTRING}
		if word.IsString {
			word.Text = unquote(t.text)
		}
		if isName := t.kind == g.TLAParserNAME || t.kind == g.TLAParserFIELD || t.kind == g.TLAParserLABEL; (isName || word.IsString) && !seen[word] {
			seen[word], found = true, append(found, word)
		}
	}
	return found
}

var escapes = strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\n`, "\n", `\t`, "\t", `\r`, "\r", `\f`, "\f")

// unquote undoes a string literal's escapes. `\*` is none, and stands for itself.
func unquote(literal string) string {
	return escapes.Replace(literal[1 : len(literal)-1])
}
