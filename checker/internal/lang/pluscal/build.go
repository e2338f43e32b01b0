package pluscal

import (
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	g "github.com/tracecheck/tracecheck/checker/internal/lang/pluscal/grammar"
	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// builder turns ANTLR's parse tree into ours. The rules of the two syntaxes have the same parts, so it goes by the
// children of a rule, whichever of the two that is.
type builder struct{ tokens []token }

func spanOf(t antlr.Token) source.Span { return t.(*token).at }

func extent(rule antlr.ParserRuleContext) source.Span {
	return through(spanOf(rule.GetStart()), spanOf(rule.GetStop()))
}

func nameOf(t antlr.Token) name { return name{t.GetText(), spanOf(t)} }

// expression copies the tokens of a rule.
func (b builder) expression(rule antlr.ParserRuleContext) expression {
	if rule == nil || rule.GetChildCount() == 0 {
		return nil
	}
	return slices.Clone(b.tokens[rule.GetStart().(*token).index : rule.GetStop().(*token).index+1])
}

func (b builder) algorithm(rule g.IAlgorithmContext) *algorithm {
	a := &algorithm{at: spanOf(rule.GetStart())}
	for _, child := range rule.GetChildren() {
		switch part := child.(type) {
		case *g.VariablesContext:
			a.variables = b.variables(part.AllVariable())
		case *g.PDefineContext:
			a.definitions = b.expression(part.Definitions())
		case *g.CDefineContext:
			a.definitions = b.expression(part.Definitions())
		case *g.FairBodyContext:
			a.isFair = true
		case *g.PMacroContext, *g.CMacroContext:
			a.macros = append(a.macros, b.unit(part))
		case *g.PProcedureContext, *g.CProcedureContext:
			a.procedures = append(a.procedures, b.unit(part))
		case *g.PProcessContext, *g.CProcessContext:
			a.processes = append(a.processes, b.unit(part))
		case *g.PStatementsContext, *g.BlockContext:
			a.processes = []*unit{{name: name{at: a.at}, body: b.statements(part)}}
		}
	}
	return a
}

func (b builder) unit(rule antlr.Tree) *unit {
	u := &unit{}
	for _, child := range rule.GetChildren() {
		switch part := child.(type) {
		case *g.FairnessContext:
			if u.fairness = "WF"; part.SIGN() != nil {
				if u.fairness = "SF"; part.SIGN().GetText() != "+" {
					source.Fail(extent(part), "a process is `fair` or `fair+`")
				}
			}
		case *g.SignatureContext:
			u.name, u.params = nameOf(part.GetStart()), b.variables(part.AllVariable())
		case *g.BindingContext:
			head := b.variable(part)
			u.name, u.id, u.isSet = head.name, head.value, head.isMember
		case *g.VariablesContext:
			u.variables = b.variables(part.AllVariable())
		case *g.PStatementsContext, *g.BlockContext:
			u.body = b.statements(part)
		}
	}
	for s := range everyStatement(u.body) {
		if s.isLabelled() && s.label.fairness != "" {
			u.marked = append(u.marked, s.label)
		}
		if s.kind == callStatement && !slices.Contains(u.calls, s.callee.text) {
			u.calls = append(u.calls, s.callee.text)
		}
	}
	return u
}

// variableRule is a variable or a binding.
type variableRule interface {
	GetStart() antlr.Token
	GetRelation() antlr.Token
	Expression() g.IExpressionContext
}

func (b builder) variable(rule variableRule) *variable {
	relation := rule.GetRelation()
	return &variable{
		name:     nameOf(rule.GetStart()),
		isMember: relation != nil && relation.GetTokenType() == g.PlusCalParserMEMBER,
		value:    b.expression(rule.Expression()),
	}
}

func (b builder) variables(rules []g.IVariableContext) (variables []*variable) {
	for _, rule := range rules {
		variables = append(variables, b.variable(rule))
	}
	return variables
}

// statements builds a list. A call and the `return` or `goto` right after it become one statement. As in the Java
// translator, that holds in `if (c) call f(); return` too, where the `return` is then a part of the branch.
func (b builder) statements(rule antlr.Tree) (list []*statement) {
	var open *statement // the simple statement that the text so far ends with, if no `}` or `end` follows it
	for _, child := range rule.GetChildren() {
		part, ok := child.(statementRule)
		if !ok {
			continue
		}
		next := b.labelled(part)
		if open != nil && isSimple(part) && open.absorb(next[0]) {
			continue
		}
		list, open = append(list, next...), nil
		if endsInSimple(part) {
			open = lastInText(next)
		}
	}
	return list
}

func lastChild(rule antlr.Tree) antlr.Tree { return rule.GetChild(rule.GetChildCount() - 1) }

func isSimple(rule antlr.Tree) bool {
	_, ok := lastChild(rule).(*g.SimpleContext)
	return ok
}

func endsInSimple(rule antlr.Tree) bool {
	if inner, ok := lastChild(rule).(*g.CStatementContext); ok {
		return endsInSimple(inner)
	}
	return isSimple(rule)
}

func lastInText(list []*statement) *statement {
	last := list[len(list)-1]
	for _, branch := range slices.Backward(last.branches) {
		if len(branch) > 0 {
			return lastInText(branch)
		}
	}
	return last
}

func (s *statement) absorb(next *statement) bool {
	isPlainCall := s.kind == callStatement && !s.isTailCall && s.target.text == ""
	if !isPlainCall || next.isLabelled() || next.kind != returnStatement && next.kind != gotoStatement {
		return false
	}
	s.isTailCall, s.target = next.kind == returnStatement, next.target
	return true
}

// statementRule is a statement of either syntax.
type statementRule interface {
	antlr.ParserRuleContext
	Label() g.ILabelContext
	GetKeyword() antlr.Token
}

// labelled builds a statement, or those of a block.
func (b builder) labelled(rule statementRule) []*statement {
	list := b.unlabelled(rule)
	written := rule.Label()
	if written == nil {
		return list
	}
	l := &label{name: nameOf(written.GetStart())}
	if written.SIGN() != nil {
		l.fairness = written.SIGN().GetText()
	}
	switch {
	case l.text == doneLabel || l.text == errorLabel:
		source.Fail(l.at, "%s cannot be a label: the translation uses it as a value of pc", l.text)
	case list[0].isLabelled():
		source.Fail(list[0].label.at, "this statement has the label %s already", l.text)
	}
	list[0].label = l
	return list
}

func (b builder) unlabelled(rule statementRule) []*statement {
	var (
		heads    []source.Span // from each `if`, `elsif` or `while` to the end of its test
		tests    []expression
		branches [][]*statement
		bindings []g.IBindingContext
		keyword  source.Span
	)
	for _, child := range rule.GetChildren() {
		switch part := child.(type) {
		case antlr.TerminalNode:
			if part.GetSymbol().GetTokenType() != g.PlusCalParserLPAREN {
				keyword = spanOf(part.GetSymbol())
			}
		case *g.SimpleContext:
			return []*statement{b.simple(part)}
		case *g.BlockContext:
			return b.statements(part)
		case *g.ExpressionContext:
			heads, tests = append(heads, through(keyword, extent(part))), append(tests, b.expression(part))
		case *g.BindingsContext:
			bindings = part.AllBinding()
		case *g.PStatementsContext:
			branches = append(branches, b.statements(part))
		case *g.CStatementContext:
			branches = append(branches, b.labelled(part))
		}
	}

	keyword = spanOf(rule.GetKeyword())
	switch rule.GetKeyword().GetTokenType() {
	case g.PlusCalParserWHILE:
		return []*statement{{kind: whileStatement, at: heads[0], value: tests[0], branches: branches}}
	case g.PlusCalParserEITHER:
		if len(branches) < 2 {
			source.Fail(keyword, "this `either` has no `or`")
		}
		return []*statement{{kind: eitherStatement, at: keyword, branches: branches}}
	case g.PlusCalParserWITH:
		body := branches[0]
		for _, binding := range slices.Backward(bindings) {
			body = []*statement{{kind: withStatement, at: extent(binding), binding: b.variable(binding), branches: [][]*statement{body}}}
		}
		body[0].at = through(keyword, body[0].at)
		return body
	}
	otherwise := append(branches, nil)[len(tests)]
	for i, test := range slices.Backward(tests) {
		otherwise = []*statement{{kind: ifStatement, at: heads[i], value: test, branches: [][]*statement{branches[i], otherwise}}}
	}
	return otherwise
}

var simpleKinds = map[int]statementKind{
	g.PlusCalParserAWAIT: awaitStatement, g.PlusCalParserPRINT: printStatement, g.PlusCalParserASSERT: assertStatement,
	g.PlusCalParserSKIP_: skipStatement, g.PlusCalParserRETURN: returnStatement, g.PlusCalParserGOTO: gotoStatement,
	g.PlusCalParserCALL: callStatement, g.PlusCalParserNAME: assignStatement,
}

func (b builder) simple(rule g.ISimpleContext) *statement {
	s := &statement{kind: simpleKinds[rule.GetStart().GetTokenType()], at: extent(rule), value: b.expression(rule.Expression())}
	if s.kind == gotoStatement {
		s.target = nameOf(rule.GetStop())
		s.target.text = strings.Trim(s.target.text, `"`)
	}
	if arguments := rule.Arguments(); arguments != nil {
		if s.callee = nameOf(rule.NAME(0).GetSymbol()); s.kind != callStatement {
			s.kind = macroStatement
		}
		for _, argument := range arguments.AllExpression() {
			s.arguments = append(s.arguments, b.expression(argument))
		}
	}
	names := rule.AllNAME()
	for i, part := range rule.AllUpdate() {
		variable := nameOf(names[i].GetSymbol())
		s.updates = append(s.updates, update{
			variable: variable, at: through(variable.at, extent(part)),
			path: b.expression(part.Selectors()), value: b.expression(part.Expression()),
		})
	}
	return s
}
