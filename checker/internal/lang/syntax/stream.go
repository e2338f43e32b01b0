package syntax

import (
	"github.com/antlr4-go/antlr/v4"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
	g "github.com/tracecheck/tracecheck/checker/internal/lang/syntax/grammar"
)

type generatedParser interface {
	antlr.Parser
	AddParseListener(antlr.ParseTreeListener)
}

// newParser makes a generated parser that reads tokens and fails at the first fault.
func newParser[P generatedParser](create func(antlr.TokenStream) P, file *source.File, tokens []token) P {
	parser := create(&stream{tokens: tokens})
	_, inConfig := any(parser).(*g.ConfigParser)
	parser.SetErrorHandler(&failFast{DefaultErrorStrategy: antlr.NewDefaultErrorStrategy(), file: file, tokens: tokens, inConfig: inConfig})
	parser.AddParseListener(&nestingGuard{file: file})
	return parser
}

// stream hands filtered tokens to a parser; the last of them is the end of the input. It has just
// the methods that a parser calls if it neither predicts nor recovers.
type stream struct {
	antlr.TokenStream
	tokens []token
	next   int
}

func (s *stream) Index() int   { return s.next }
func (s *stream) Consume()     { s.next++ }
func (s *stream) LA(k int) int { return s.at(k).kind }

func (s *stream) LT(k int) antlr.Token { return s.at(k) }

// at gives the next token for 1, and the one before it for -1.
func (s *stream) at(k int) *token {
	if k > 0 {
		k--
	}
	return &s.tokens[max(0, min(s.next+k, len(s.tokens)-1))]
}

// nestingGuard bounds the parser's recursion, and so that of all who walk its tree.
type nestingGuard struct {
	antlr.BaseParseTreeListener
	file  *source.File
	depth int
}

func (n *nestingGuard) EnterEveryRule(rule antlr.ParserRuleContext) {
	if !nests(rule) {
		return
	}
	if n.depth++; n.depth > MaxNesting {
		source.Fail(builder{n.file}.at(rule.GetStart()), "nested more deeply than the limit of %d levels", MaxNesting)
	}
}

func (n *nestingGuard) ExitEveryRule(rule antlr.ParserRuleContext) {
	if nests(rule) {
		n.depth--
	}
}

// nests holds for at least one rule in each cycle of the grammars.
func nests(rule antlr.ParserRuleContext) bool {
	switch rule.(type) {
	case *g.ExpressionContext, *g.SequentContext, *g.ModuleContext, *g.ValuesContext:
		return true
	case *g.PrimaryContext:
		_, isOperand := rule.GetParent().(*g.ExpressionContext)
		return !isOperand // a subscript
	}
	return false
}
