package pluscal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	g "github.com/tracecheck/tracecheck/checker/internal/lang/pluscal/grammar"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

// parse reads the algorithm at the start of a span, which is just after `--algorithm`.
func parse(in source.Span) *algorithm {
	tokens := scan(in)
	parser := g.NewPlusCalParser(&stream{tokens: tokens})
	parser.GetInterpreter().SetPredictionMode(antlr.PredictionModeSLL)
	parser.SetErrorHandler(&failFast{DefaultErrorStrategy: antlr.NewDefaultErrorStrategy(), tokens: tokens})
	parser.AddParseListener(&nestingGuard{})
	return builder{tokens}.algorithm(parser.Algorithm())
}

// stream hands tokens to the parser; the last of them is the end of the input. It lacks the methods that
// only a parser that recovers would call.
type stream struct {
	antlr.TokenStream
	tokens []token
	next   int
}

func (s *stream) Index() int            { return s.next }
func (s *stream) Consume()              { s.next++ }
func (s *stream) Seek(index int)        { s.next = index }
func (s *stream) Mark() int             { return 0 }
func (s *stream) Release(int)           {}
func (s *stream) LA(k int) int          { return s.LT(k).GetTokenType() }
func (s *stream) Get(i int) antlr.Token { return &s.tokens[max(0, min(i, len(s.tokens)-1))] }

// LT gives the next token for 1, and the one before it for -1.
func (s *stream) LT(k int) antlr.Token {
	if k > 0 {
		k--
	}
	return s.Get(s.next + k)
}

// nestingGuard bounds the parser's recursion.
type nestingGuard struct {
	antlr.BaseParseTreeListener
	depth int
}

func (n *nestingGuard) EnterEveryRule(rule antlr.ParserRuleContext) {
	const rulesPerLevel = 2
	if n.depth++; n.depth > rulesPerLevel*syntax.MaxNesting {
		source.Fail(rule.GetStart().(*token).at, "nested more deeply than the limit of %d levels", syntax.MaxNesting)
	}
}

func (n *nestingGuard) ExitEveryRule(antlr.ParserRuleContext) { n.depth-- }

// failFast stops the parser at its first fault.
type failFast struct {
	*antlr.DefaultErrorStrategy
	tokens []token
}

func (*failFast) Sync(antlr.Parser) {}

func (f *failFast) RecoverInline(p antlr.Parser) antlr.Token { panic(f.fault(p)) }

func (f *failFast) ReportError(p antlr.Parser, _ antlr.RecognitionException) { panic(f.fault(p)) }

func (f *failFast) fault(p antlr.Parser) *source.Error {
	i := min(p.GetTokenStream().Index(), len(f.tokens)-1)
	if last := f.endOfStatement(p, i); last > 0 {
		return source.Errorf(f.tokens[last].at.After(), "a `;` is missing after this statement")
	}
	found, hint := f.tokens[i], ""
	switch rule := p.GetParserRuleContext(); {
	case found.kind == g.PlusCalParserEQUALS && rule.GetRuleIndex() == g.PlusCalParserRULE_simple:
		hint = "; `:=` assigns, and `=` compares"
	case found.kind == g.PlusCalParserBECOMES && rule.GetRuleIndex() == g.PlusCalParserRULE_separator:
		hint = "; a variable is declared with `=` or `\\in`"
	case found.kind <= g.PlusCalParserWITH && isOneOf(kindAt(f.tokens, i+1), g.PlusCalParserEQUALS, g.PlusCalParserBECOMES):
		hint = ", which is a keyword of PlusCal"
	}
	if found.kind == antlr.TokenEOF {
		return source.Errorf(found.at, "expected %s, but the algorithm ends here", describeExpected(p))
	}
	return source.Errorf(found.at, "expected %s, found `%.40s`%s", describeExpected(p), found.text, hint)
}

// endOfStatement finds the last token before a missing semicolon, if that explains a fault at token i; else it is 0.
// Without a semicolon, an expression runs on into the label or the left side of the next statement.
func (f *failFast) endOfStatement(p antlr.Parser, i int) int {
	if !isOneOf(p.GetParserRuleContext().GetRuleIndex(), g.PlusCalParserRULE_block, g.PlusCalParserRULE_pStatement,
		g.PlusCalParserRULE_algorithm, g.PlusCalParserRULE_pProcess, g.PlusCalParserRULE_pProcedure, g.PlusCalParserRULE_pMacro) {
		return 0
	}
	first := i
	if isOneOf(f.tokens[i].kind, g.PlusCalParserBECOMES, g.PlusCalParserCOLON) {
		for first > 0 && f.tokens[first-1].line == f.tokens[i].line {
			first--
		}
	}
	expected := expectedKinds(p)
	endsList := len(expected) <= 4 && (slices.Contains(expected, g.PlusCalParserEND) || slices.Contains(expected, g.PlusCalParserRBRACE))
	if first == 0 || !endsList || !startsStatement(f.tokens[first].kind) || mayPrecedeStatement(f.tokens[first-1].kind) && f.tokens[first-1].kind != g.PlusCalParserRPAREN {
		return 0
	}
	return first - 1
}

func startsStatement(kind int) bool {
	return isOneOf(kind, g.PlusCalParserNAME, g.PlusCalParserLABEL, g.PlusCalParserIF, g.PlusCalParserWHILE, g.PlusCalParserEITHER,
		g.PlusCalParserWITH, g.PlusCalParserAWAIT, g.PlusCalParserPRINT, g.PlusCalParserASSERT, g.PlusCalParserSKIP_,
		g.PlusCalParserRETURN, g.PlusCalParserGOTO, g.PlusCalParserCALL)
}

func expectedKinds(p antlr.Parser) (kinds []int) {
	for _, interval := range p.GetExpectedTokens().GetIntervals() {
		for kind := interval.Start; kind < interval.Stop; kind++ {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

func describeExpected(p antlr.Parser) string {
	kinds := expectedKinds(p)
	switch {
	case slices.Contains(kinds, g.PlusCalParserSKIP_):
		return "a statement"
	case slices.Contains(kinds, g.PlusCalParserSYMBOL):
		return "an expression"
	}
	var options []string
	for _, kind := range kinds {
		if spelling, _, _ := strings.Cut(spellings[kind], " "); spelling != "" {
			options = append(options, fmt.Sprintf("`%s`", spelling))
		} else if kind == g.PlusCalParserNAME {
			options = append(options, "a name")
		}
	}
	return strings.Join(options, " or ")
}
