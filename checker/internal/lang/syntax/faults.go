package syntax

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	g "github.com/tracecheck/tracecheck/checker/internal/lang/syntax/grammar"
)

// failFast stops a parser at its first fault, since what follows one is seldom worth reporting.
type failFast struct {
	*antlr.DefaultErrorStrategy
	file     *source.File
	tokens   []token
	inConfig bool
}

func (*failFast) Sync(antlr.Parser) {}

func (f *failFast) RecoverInline(p antlr.Parser) antlr.Token { panic(f.fault(p)) }

func (f *failFast) ReportError(p antlr.Parser, _ antlr.RecognitionException) { panic(f.fault(p)) }

func (f *failFast) fault(p antlr.Parser) *source.Error {
	i := p.GetTokenStream().Index()
	for f.tokens[i].kind == g.TLAParserLIST_END {
		i++
	}
	found := f.tokens[i]
	return source.Errorf(found.span(f.file), "expected %s, found %s%s", f.describeExpected(p), describe(f.tokens[i:]), f.hint(p, i))
}

var tokenDescriptions = map[int]string{
	antlr.TokenEOF: "the end of the input", g.TLAParserNAME: "a name", g.TLAParserNUMBER: "a number",
	g.TLAParserDASHES: "`----`", g.TLAParserDEFINED_AS: "`==`", g.TLAParserARROW: "`->`", g.TLAParserGETS: "`<-`",
	g.TLAParserMAPS_TO: "`|->`", g.TLAParserCOLONS: "`::`", g.TLAParserRANGLE: "`>>`", g.TLAParserLANGLE: "`<<`",
	g.TLAParserHEAD: "a definition", g.TLAParserLIST_END: "an operator or the next item of the list",
	g.TLAParserACTION_START: "`(`", g.TLAParserPROVE: "`PROVE`", g.TLAParserSTEP: "a proof step",
	g.TLAParserINFIX: "an operator", g.TLAParserPREFIX: "an operator",
}

func (f *failFast) describeExpected(p antlr.Parser) string {
	var kinds []int
	for _, interval := range p.GetExpectedTokens().GetIntervals() {
		for kind := interval.Start; kind < interval.Stop; kind++ {
			kinds = append(kinds, kind)
		}
	}
	switch {
	case slices.Contains(kinds, g.TLAParserDECIMAL):
		return "an expression"
	case slices.Contains(kinds, g.TLAParserSTRING):
		return "a number, a string, a name or a set"
	case slices.Contains(kinds, g.TLAParserMODULE_END):
		return "a definition or a declaration"
	case slices.Contains(kinds, antlr.TokenEOF) && f.inConfig:
		return "a keyword such as CONSTANT, SPECIFICATION or INVARIANT"
	}
	var options []string
	for _, kind := range kinds {
		option := tokenDescriptions[kind]
		if literals := p.GetLiteralNames(); option == "" && kind < len(literals) && literals[kind] != "" {
			option = "`" + strings.Trim(literals[kind], "'") + "`"
		}
		if option != "" && !slices.Contains(options, option) {
			options = append(options, option)
		}
	}
	return strings.Join(options, " or ")
}

// describe names the first of some tokens.
func describe(tokens []token) string {
	const longest = 40
	switch t := tokens[0]; t.kind {
	case antlr.TokenEOF:
		return tokenDescriptions[t.kind]
	case g.TLAParserHEAD:
		return "the start of a definition"
	case g.TLAParserMODULE_END:
		return "the end of the module"
	default:
		return fmt.Sprintf("`%.*s`", longest, t.text)
	}
}

// hint guesses at the slips that people often make.
func (f *failFast) hint(p antlr.Parser, i int) string {
	tokens := roles(f.tokens)
	found := tokens[i]
	_, inModule := p.GetParserRuleContext().(*g.ModuleContext)
	switch {
	case f.inConfig && (found.kind == g.TLAParserLANGLE || found.kind == g.TLAParserLBRACKET || slices.ContainsFunc(tokens[max(0, i-2):i+1], isComputed)):
		return "; a .cfg file holds no expressions: define the value in a module, and write `Constant <- Definition`"
	case f.inConfig:
		return ""
	case found.kind == g.TLAParserDEFINED_AS,
		found.kind == g.TLAParserHEAD && (i == 0 || tokens[i-1].span(f.file).Line() == found.span(f.file).Line()):
		return "; `==` defines, and `=` compares"
	case inModule && found.kind == g.TLAParserNAME && tokens.kind(i+1) == g.TLAParserEQUALS:
		return "; a definition is written with `==`"
	case found.kind == g.TLAParserEXTENDS:
		return "; a module has one EXTENDS, right after its first line"
	case found.kind == g.TLAParserBANG && tokens.kind(i+1) != g.TLAParserDOT && tokens.kind(i+1) != g.TLAParserLBRACKET:
		return "; negation is written `~`"
	case tokens.kind(i-2) == g.TLAParserBANG && tokens[i-1].text == "=":
		return "; inequality is written `#` or `/=`"
	}
	return ""
}

// isComputed holds for the tokens that show an expression in a .cfg file.
func isComputed(t token) bool {
	return t.kind == g.TLAParserMAPS_TO || t.kind == g.TLAParserNAME && operators[t.text] != nil
}

func describeStray(text string) string {
	character, _ := utf8.DecodeRuneInString(text)
	switch {
	case !utf8.ValidString(text):
		return fmt.Sprintf("byte 0x%02X is not valid UTF-8: save the file as UTF-8", text[0])
	case character == 0:
		return "a zero byte is not allowed here" + encodingHint(text)
	case unicode.IsSpace(character) || !unicode.IsGraphic(character):
		return fmt.Sprintf("the invisible character %U is not allowed here: remove it or use a plain space", character)
	case unicode.In(character, unicode.Quotation_Mark):
		return fmt.Sprintf("%c (%[1]U) is a typographic quote: use a plain \" or '", character)
	}
	return fmt.Sprintf("the character %c (%[1]U) is allowed only in comments and strings", character)
}

func encodingHint(text string) string {
	if !strings.Contains(text, "\x00") {
		return ""
	}
	return "; the file is binary, or is UTF-16 without a byte order mark: save it as UTF-8"
}
