package pluscal

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"

	g "github.com/tracecheck/tracecheck/checker/internal/lang/pluscal/grammar"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// token is a token of the algorithm.
type token struct {
	antlr.Token // nil: the parser asks only for the type and the text

	kind         int
	text         string
	at           source.Span
	index        int // among the tokens that the parser reads
	line, column int // in the layout: columns count characters, and tabs stop at every eighth
	isField      bool
	// renamed, if set, is the name that the translation has for this variable.
	renamed string
	// argument takes the token's place, if that is a macro's parameter.
	argument expression
}

func (t *token) GetTokenType() int { return t.kind }
func (t *token) GetText() string   { return t.text }

// isName holds for a name that may stand for a variable or for a macro's parameter.
func (t *token) isName() bool {
	return (t.kind == g.PlusCalParserNAME || t.kind == g.PlusCalParserLABEL) && !t.isField && t.argument == nil
}

func (t *token) endColumn() int { return t.column + utf8.RuneCountInString(t.text) }

// spellings has the texts of each type of token. Messages use the first.
var spellings = map[int]string{
	g.PlusCalParserALGORITHM: "algorithm", g.PlusCalParserASSERT: "assert", g.PlusCalParserAWAIT: "await when",
	g.PlusCalParserBEGIN: "begin", g.PlusCalParserCALL: "call", g.PlusCalParserDEFINE: "define", g.PlusCalParserDO: "do",
	g.PlusCalParserEITHER: "either", g.PlusCalParserELSE: "else", g.PlusCalParserELSIF: "elsif", g.PlusCalParserEND: "end",
	g.PlusCalParserFAIR: "fair", g.PlusCalParserGOTO: "goto", g.PlusCalParserIF: "if", g.PlusCalParserMACRO: "macro",
	g.PlusCalParserOR: "or", g.PlusCalParserPRINT: "print", g.PlusCalParserPROCEDURE: "procedure",
	g.PlusCalParserPROCESS: "process", g.PlusCalParserRETURN: "return", g.PlusCalParserSKIP_: "skip",
	g.PlusCalParserTHEN: "then", g.PlusCalParserVARIABLES: "variables variable", g.PlusCalParserWHILE: "while",
	g.PlusCalParserWITH: "with",

	g.PlusCalParserLPAREN: "(", g.PlusCalParserRPAREN: ")", g.PlusCalParserLBRACKET: "[", g.PlusCalParserRBRACKET: "] ]_",
	g.PlusCalParserLBRACE: "{", g.PlusCalParserRBRACE: "}", g.PlusCalParserLANGLE: "<< ⟨", g.PlusCalParserRANGLE: ">> >>_ ⟩ ⟩_",
	g.PlusCalParserSEMICOLON: ";", g.PlusCalParserCOMMA: ",", g.PlusCalParserCOLON: ":", g.PlusCalParserDOT: ".",
	g.PlusCalParserBECOMES: ":= ≔", g.PlusCalParserAND_ALSO: "|| ‖", g.PlusCalParserEQUALS: "=", g.PlusCalParserMEMBER: `\in ∈`,
	g.PlusCalParserSIGN: "+ -", g.PlusCalParserLET: "LET", g.PlusCalParserIN: "IN",
	g.PlusCalParserBINDER: `\A \E \AA \EE \forall \exists ∀ ∃ CHOOSE LAMBDA`,
}

func kindsBySpelling() map[string]int {
	kinds := make(map[string]int, 2*len(spellings))
	for kind, texts := range spellings {
		for text := range strings.FieldsSeq(texts) {
			kinds[text] = kind
		}
	}
	return kinds
}

// scan returns the tokens of an algorithm from its name to its end, and one for the end of the input.
func scan(in source.Span) []token {
	var tokens []token
	kinds, layout, depth := kindsBySpelling(), newCursor(in), 0
	for at, isName := range syntax.Tokens(in) {
		t := token{text: at.Text(), at: at}
		t.line, t.column = layout.advance(at.Start)
		switch t.kind = kinds[t.text]; {
		case t.kind == g.PlusCalParserLBRACE:
			depth++
		case t.kind == g.PlusCalParserRBRACE:
			depth--
		case t.kind != 0:
		case isName:
			t.kind = g.PlusCalParserNAME
		case t.text[0] == '"' || '0' <= t.text[0] && t.text[0] <= '9':
			t.kind = g.PlusCalParserLITERAL
		default:
			t.kind = g.PlusCalParserSYMBOL
		}
		if t.text[0] == '*' && strings.HasPrefix(strings.TrimLeft(in.File.Text[at.Start:], "*"), ")") {
			break // the comment ends
		}
		if tokens = append(tokens, t); len(tokens) > syntax.MaxTokens {
			source.Fail(at, "the algorithm has more than the limit of %d tokens", syntax.MaxTokens)
		}
		hasBraces := len(tokens) > 1 && tokens[1].kind == g.PlusCalParserLBRACE
		if hasBraces && depth == 0 || t.kind == g.PlusCalParserALGORITHM && kindAt(tokens, len(tokens)-2) == g.PlusCalParserEND {
			break
		}
	}
	end := source.Span{File: in.File, Start: in.Start, End: in.Start}
	if len(tokens) > 0 {
		end = tokens[len(tokens)-1].at.After()
	}
	markRoles(tokens)
	return append(settleSemicolons(tokens), token{kind: antlr.TokenEOF, at: end})
}

// cursor follows the line and the column of an offset that only grows.
type cursor struct {
	text                 string
	offset, line, column int
}

func newCursor(in source.Span) *cursor {
	return &cursor{text: in.File.Text, offset: startOfLine(in.File.Text, in.Start)}
}

func (c *cursor) advance(offset int) (line, column int) {
	const tabWidth = 8
	for i, character := range c.text[c.offset:offset] {
		switch {
		case character == '\n', character == '\r' && c.text[c.offset+i+1] != '\n':
			c.line, c.column = c.line+1, 0
		case character == '\t':
			c.column += tabWidth - c.column%tabWidth
		default:
			c.column++
		}
	}
	c.offset = offset
	return c.line, c.column
}

func kindAt(tokens []token, i int) int {
	if i < 0 || i >= len(tokens) {
		return antlr.TokenEOF
	}
	return tokens[i].kind
}

func isOneOf(kind int, kinds ...int) bool { return slices.Contains(kinds, kind) }

// markRoles finds the words that are record fields or labels, and the keywords that are used as names.
func markRoles(tokens []token) {
	for i := range tokens {
		t, before, after := &tokens[i], kindAt(tokens, i-1), kindAt(tokens, i+1)
		isKeyword := t.kind <= g.PlusCalParserWITH
		if !isKeyword && t.kind != g.PlusCalParserNAME {
			continue
		}
		startsEntry := after == g.PlusCalParserCOLON || after == g.PlusCalParserSYMBOL && (tokens[i+1].text == "|->" || tokens[i+1].text == "↦")
		switch {
		case before == g.PlusCalParserDOT, startsEntry && isOneOf(before, g.PlusCalParserLBRACKET, g.PlusCalParserCOMMA):
			t.kind, t.isField = g.PlusCalParserNAME, true
		case after == g.PlusCalParserCOLON && mayPrecedeStatement(before):
			t.kind = g.PlusCalParserLABEL
		case t.kind == g.PlusCalParserFAIR && startsBody(tokens, i+1):
			t.kind = g.PlusCalParserFAIR_BODY
		case i == 0, before == g.PlusCalParserGOTO, isKeyword && isUsedAsName(before, t.kind, after):
			t.kind = g.PlusCalParserNAME
		}
	}
}

func startsBody(tokens []token, i int) bool {
	if kindAt(tokens, i) == g.PlusCalParserSIGN {
		i++
	}
	return isOneOf(kindAt(tokens, i), g.PlusCalParserBEGIN, g.PlusCalParserLBRACE)
}

func mayPrecedeStatement(kind int) bool {
	return isOneOf(kind, g.PlusCalParserSEMICOLON, g.PlusCalParserBEGIN, g.PlusCalParserTHEN, g.PlusCalParserELSE, g.PlusCalParserDO,
		g.PlusCalParserEITHER, g.PlusCalParserOR, g.PlusCalParserLBRACE, g.PlusCalParserRPAREN)
}

// isUsedAsName allows for the three keywords that PlusCal does not reserve.
func isUsedAsName(before, keyword, after int) bool {
	if !isOneOf(keyword, g.PlusCalParserALGORITHM, g.PlusCalParserAWAIT, g.PlusCalParserMACRO) || before == g.PlusCalParserEND {
		return false
	}
	return isOneOf(before, g.PlusCalParserSYMBOL, g.PlusCalParserEQUALS, g.PlusCalParserMEMBER, g.PlusCalParserBECOMES,
		g.PlusCalParserLPAREN, g.PlusCalParserLBRACKET, g.PlusCalParserLANGLE, g.PlusCalParserAWAIT, g.PlusCalParserIF) ||
		isOneOf(after, g.PlusCalParserBECOMES, g.PlusCalParserEQUALS, g.PlusCalParserMEMBER, g.PlusCalParserDOT,
			g.PlusCalParserCOMMA, g.PlusCalParserSEMICOLON, g.PlusCalParserRPAREN, g.PlusCalParserRBRACKET)
}

// settleSemicolons drops the semicolon that may end a list of statements, and adds the one that may be left out
// before a block or after a list of variables.
func settleSemicolons(tokens []token) []token {
	settled := make([]token, 0, len(tokens)+len(tokens)/16)
	add := func(t token) {
		t.index = len(settled)
		settled = append(settled, t)
	}
	inVariables := false
	for i, t := range tokens {
		before := kindAt(tokens, i-1)
		endsVariables := isOneOf(t.kind, g.PlusCalParserBEGIN, g.PlusCalParserDEFINE, g.PlusCalParserMACRO, g.PlusCalParserPROCEDURE,
			g.PlusCalParserPROCESS, g.PlusCalParserFAIR, g.PlusCalParserFAIR_BODY)
		// No expression has a brace right after an operand.
		startsBlock := t.kind == g.PlusCalParserLBRACE && i > 1 &&
			isOneOf(before, g.PlusCalParserNAME, g.PlusCalParserLITERAL, g.PlusCalParserRBRACE, g.PlusCalParserRBRACKET,
				g.PlusCalParserRANGLE, g.PlusCalParserSKIP_)
		if startsBlock || inVariables && endsVariables && !isOneOf(before, g.PlusCalParserSEMICOLON, g.PlusCalParserCOMMA) {
			add(token{kind: g.PlusCalParserSEMICOLON, text: t.text, at: t.at})
		}
		inVariables = t.kind == g.PlusCalParserVARIABLES || inVariables && !endsVariables
		if t.kind != g.PlusCalParserSEMICOLON || !isOneOf(kindAt(tokens, i+1),
			g.PlusCalParserELSE, g.PlusCalParserELSIF, g.PlusCalParserOR, g.PlusCalParserEND, g.PlusCalParserRBRACE) {
			add(t)
		}
	}
	return settled
}
