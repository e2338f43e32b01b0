// Code generated from ConfigParser.g4 by ANTLR 4.13.2. DO NOT EDIT.

package grammar // ConfigParser
import (
	"fmt"
	"strconv"
	"sync"

	"github.com/antlr4-go/antlr/v4"
)

// Suppress unused import errors
var _ = fmt.Printf
var _ = strconv.Itoa
var _ = sync.Once{}

type ConfigParser struct {
	*antlr.BaseParser
}

var ConfigParserParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func configparserParserInit() {
	staticData := &ConfigParserParserStaticData
	staticData.LiteralNames = []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "'BY'", "'CASE'", "'CHOOSE'", "", "", "'DEFINE'", "'ELSE'",
		"'EXCEPT'", "'EXTENDS'", "'HAVE'", "'IF'", "'IN'", "'INSTANCE'", "'LAMBDA'",
		"'LET'", "", "'LOCAL'", "'MODULE'", "'NEW'", "", "'ONLY'", "'OTHER'",
		"'PICK'", "'PROOF'", "", "'QED'", "'RECURSIVE'", "'SUFFICES'", "'TAKE'",
		"'THEN'", "", "", "", "'WITH'", "'WITNESS'", "'('", "')'", "'['", "']'",
		"']_'", "'{'", "'}'", "", "", "", "','", "':'", "", "'.'", "'!'", "'!!!'",
		"'_'", "", "", "", "", "", "", "", "'='", "", "'-'", "", "", "", "",
		"", "", "", "", "", "", "", "'(*'",
	}
	staticData.SymbolicNames = []string{
		"", "LIST_START", "BULLET", "LIST_END", "HEAD", "LABEL", "SEQUENT_LABEL",
		"FIELD", "SYMBOL", "FUNCTION_START", "FILTER_START", "ACTION_START",
		"STEP_NAME", "DEFINING_STEP", "PROOF_CASE", "MODULE_END", "DASHES",
		"ASSUME", "ASSUMPTION", "BY", "CASE", "CHOOSE", "CONSTANT", "DEF", "DEFINE",
		"ELSE", "EXCEPT", "EXTENDS", "HAVE", "IF", "IN", "INSTANCE", "LAMBDA",
		"LET", "LEVEL", "LOCAL", "MODULE", "NEW", "OBVIOUS", "ONLY", "OTHER",
		"PICK", "PROOF", "PROVE", "QED", "RECURSIVE", "SUFFICES", "TAKE", "THEN",
		"THEOREM", "USE", "VARIABLE", "WITH", "WITNESS", "LPAREN", "RPAREN",
		"LBRACKET", "RBRACKET", "RBRACKET_SUB", "LBRACE", "RBRACE", "LANGLE",
		"RANGLE", "RANGLE_SUB", "COMMA", "COLON", "COLONS", "DOT", "BANG", "BANGS",
		"UNDERSCORE", "DEFINED_AS", "ARROW", "GETS", "MAPS_TO", "QUANTIFIER",
		"JUNCTION", "BOX", "EQUALS", "MEMBER", "MINUS", "PREFIX", "POSTFIX",
		"INFIX", "STEP", "NUMBER", "DECIMAL", "STRING", "FAIRNESS", "NAME",
		"SPACE", "LINE_COMMENT", "COMMENT_START", "UNCLOSED_STRING", "STRAY",
		"COMMENT_END", "COMMENT_TEXT", "ONE_NAME", "MANY_NAMES",
	}
	staticData.RuleNames = []string{
		"config", "section", "setting", "path", "inModule", "values", "value",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 98, 99, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 1, 0, 5, 0, 16, 8, 0, 10, 0, 12, 0, 19, 9, 0,
		1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 28, 8, 1, 5, 1, 30, 8,
		1, 10, 1, 12, 1, 33, 9, 1, 1, 1, 1, 1, 1, 1, 3, 1, 38, 8, 1, 5, 1, 40,
		8, 1, 10, 1, 12, 1, 43, 9, 1, 3, 1, 45, 8, 1, 1, 2, 1, 2, 1, 2, 3, 2, 50,
		8, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 57, 8, 2, 1, 2, 1, 2, 3, 2, 61,
		8, 2, 1, 2, 3, 2, 64, 8, 2, 1, 3, 1, 3, 1, 3, 5, 3, 69, 8, 3, 10, 3, 12,
		3, 72, 9, 3, 1, 4, 1, 4, 1, 4, 1, 4, 1, 5, 1, 5, 1, 5, 5, 5, 81, 8, 5,
		10, 5, 12, 5, 84, 9, 5, 1, 6, 1, 6, 1, 6, 3, 6, 89, 8, 6, 1, 6, 1, 6, 1,
		6, 3, 6, 94, 8, 6, 1, 6, 3, 6, 97, 8, 6, 1, 6, 0, 0, 7, 0, 2, 4, 6, 8,
		10, 12, 0, 0, 109, 0, 17, 1, 0, 0, 0, 2, 44, 1, 0, 0, 0, 4, 46, 1, 0, 0,
		0, 6, 65, 1, 0, 0, 0, 8, 73, 1, 0, 0, 0, 10, 77, 1, 0, 0, 0, 12, 96, 1,
		0, 0, 0, 14, 16, 3, 2, 1, 0, 15, 14, 1, 0, 0, 0, 16, 19, 1, 0, 0, 0, 17,
		15, 1, 0, 0, 0, 17, 18, 1, 0, 0, 0, 18, 20, 1, 0, 0, 0, 19, 17, 1, 0, 0,
		0, 20, 21, 5, 0, 0, 1, 21, 1, 1, 0, 0, 0, 22, 23, 5, 97, 0, 0, 23, 45,
		3, 6, 3, 0, 24, 31, 5, 98, 0, 0, 25, 27, 3, 6, 3, 0, 26, 28, 5, 64, 0,
		0, 27, 26, 1, 0, 0, 0, 27, 28, 1, 0, 0, 0, 28, 30, 1, 0, 0, 0, 29, 25,
		1, 0, 0, 0, 30, 33, 1, 0, 0, 0, 31, 29, 1, 0, 0, 0, 31, 32, 1, 0, 0, 0,
		32, 45, 1, 0, 0, 0, 33, 31, 1, 0, 0, 0, 34, 41, 5, 22, 0, 0, 35, 37, 3,
		4, 2, 0, 36, 38, 5, 64, 0, 0, 37, 36, 1, 0, 0, 0, 37, 38, 1, 0, 0, 0, 38,
		40, 1, 0, 0, 0, 39, 35, 1, 0, 0, 0, 40, 43, 1, 0, 0, 0, 41, 39, 1, 0, 0,
		0, 41, 42, 1, 0, 0, 0, 42, 45, 1, 0, 0, 0, 43, 41, 1, 0, 0, 0, 44, 22,
		1, 0, 0, 0, 44, 24, 1, 0, 0, 0, 44, 34, 1, 0, 0, 0, 45, 3, 1, 0, 0, 0,
		46, 63, 3, 6, 3, 0, 47, 49, 5, 73, 0, 0, 48, 50, 3, 8, 4, 0, 49, 48, 1,
		0, 0, 0, 49, 50, 1, 0, 0, 0, 50, 51, 1, 0, 0, 0, 51, 64, 3, 6, 3, 0, 52,
		53, 5, 54, 0, 0, 53, 54, 3, 10, 5, 0, 54, 55, 5, 55, 0, 0, 55, 57, 1, 0,
		0, 0, 56, 52, 1, 0, 0, 0, 56, 57, 1, 0, 0, 0, 57, 58, 1, 0, 0, 0, 58, 60,
		5, 78, 0, 0, 59, 61, 3, 8, 4, 0, 60, 59, 1, 0, 0, 0, 60, 61, 1, 0, 0, 0,
		61, 62, 1, 0, 0, 0, 62, 64, 3, 12, 6, 0, 63, 47, 1, 0, 0, 0, 63, 56, 1,
		0, 0, 0, 64, 5, 1, 0, 0, 0, 65, 70, 5, 89, 0, 0, 66, 67, 5, 68, 0, 0, 67,
		69, 5, 89, 0, 0, 68, 66, 1, 0, 0, 0, 69, 72, 1, 0, 0, 0, 70, 68, 1, 0,
		0, 0, 70, 71, 1, 0, 0, 0, 71, 7, 1, 0, 0, 0, 72, 70, 1, 0, 0, 0, 73, 74,
		5, 56, 0, 0, 74, 75, 5, 89, 0, 0, 75, 76, 5, 57, 0, 0, 76, 9, 1, 0, 0,
		0, 77, 82, 3, 12, 6, 0, 78, 79, 5, 64, 0, 0, 79, 81, 3, 12, 6, 0, 80, 78,
		1, 0, 0, 0, 81, 84, 1, 0, 0, 0, 82, 80, 1, 0, 0, 0, 82, 83, 1, 0, 0, 0,
		83, 11, 1, 0, 0, 0, 84, 82, 1, 0, 0, 0, 85, 97, 5, 89, 0, 0, 86, 97, 5,
		87, 0, 0, 87, 89, 5, 80, 0, 0, 88, 87, 1, 0, 0, 0, 88, 89, 1, 0, 0, 0,
		89, 90, 1, 0, 0, 0, 90, 97, 5, 85, 0, 0, 91, 93, 5, 59, 0, 0, 92, 94, 3,
		10, 5, 0, 93, 92, 1, 0, 0, 0, 93, 94, 1, 0, 0, 0, 94, 95, 1, 0, 0, 0, 95,
		97, 5, 60, 0, 0, 96, 85, 1, 0, 0, 0, 96, 86, 1, 0, 0, 0, 96, 88, 1, 0,
		0, 0, 96, 91, 1, 0, 0, 0, 97, 13, 1, 0, 0, 0, 15, 17, 27, 31, 37, 41, 44,
		49, 56, 60, 63, 70, 82, 88, 93, 96,
	}
	deserializer := antlr.NewATNDeserializer(nil)
	staticData.atn = deserializer.Deserialize(staticData.serializedATN)
	atn := staticData.atn
	staticData.decisionToDFA = make([]*antlr.DFA, len(atn.DecisionToState))
	decisionToDFA := staticData.decisionToDFA
	for index, state := range atn.DecisionToState {
		decisionToDFA[index] = antlr.NewDFA(state, index)
	}
}

// ConfigParserInit initializes any static state used to implement ConfigParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewConfigParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func ConfigParserInit() {
	staticData := &ConfigParserParserStaticData
	staticData.once.Do(configparserParserInit)
}

// NewConfigParser produces a new parser instance for the optional input antlr.TokenStream.
func NewConfigParser(input antlr.TokenStream) *ConfigParser {
	ConfigParserInit()
	this := new(ConfigParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &ConfigParserParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "ConfigParser.g4"

	return this
}

// ConfigParser tokens.
const (
	ConfigParserEOF             = antlr.TokenEOF
	ConfigParserLIST_START      = 1
	ConfigParserBULLET          = 2
	ConfigParserLIST_END        = 3
	ConfigParserHEAD            = 4
	ConfigParserLABEL           = 5
	ConfigParserSEQUENT_LABEL   = 6
	ConfigParserFIELD           = 7
	ConfigParserSYMBOL          = 8
	ConfigParserFUNCTION_START  = 9
	ConfigParserFILTER_START    = 10
	ConfigParserACTION_START    = 11
	ConfigParserSTEP_NAME       = 12
	ConfigParserDEFINING_STEP   = 13
	ConfigParserPROOF_CASE      = 14
	ConfigParserMODULE_END      = 15
	ConfigParserDASHES          = 16
	ConfigParserASSUME          = 17
	ConfigParserASSUMPTION      = 18
	ConfigParserBY              = 19
	ConfigParserCASE            = 20
	ConfigParserCHOOSE          = 21
	ConfigParserCONSTANT        = 22
	ConfigParserDEF             = 23
	ConfigParserDEFINE          = 24
	ConfigParserELSE            = 25
	ConfigParserEXCEPT          = 26
	ConfigParserEXTENDS         = 27
	ConfigParserHAVE            = 28
	ConfigParserIF              = 29
	ConfigParserIN              = 30
	ConfigParserINSTANCE        = 31
	ConfigParserLAMBDA          = 32
	ConfigParserLET             = 33
	ConfigParserLEVEL           = 34
	ConfigParserLOCAL           = 35
	ConfigParserMODULE          = 36
	ConfigParserNEW             = 37
	ConfigParserOBVIOUS         = 38
	ConfigParserONLY            = 39
	ConfigParserOTHER           = 40
	ConfigParserPICK            = 41
	ConfigParserPROOF           = 42
	ConfigParserPROVE           = 43
	ConfigParserQED             = 44
	ConfigParserRECURSIVE       = 45
	ConfigParserSUFFICES        = 46
	ConfigParserTAKE            = 47
	ConfigParserTHEN            = 48
	ConfigParserTHEOREM         = 49
	ConfigParserUSE             = 50
	ConfigParserVARIABLE        = 51
	ConfigParserWITH            = 52
	ConfigParserWITNESS         = 53
	ConfigParserLPAREN          = 54
	ConfigParserRPAREN          = 55
	ConfigParserLBRACKET        = 56
	ConfigParserRBRACKET        = 57
	ConfigParserRBRACKET_SUB    = 58
	ConfigParserLBRACE          = 59
	ConfigParserRBRACE          = 60
	ConfigParserLANGLE          = 61
	ConfigParserRANGLE          = 62
	ConfigParserRANGLE_SUB      = 63
	ConfigParserCOMMA           = 64
	ConfigParserCOLON           = 65
	ConfigParserCOLONS          = 66
	ConfigParserDOT             = 67
	ConfigParserBANG            = 68
	ConfigParserBANGS           = 69
	ConfigParserUNDERSCORE      = 70
	ConfigParserDEFINED_AS      = 71
	ConfigParserARROW           = 72
	ConfigParserGETS            = 73
	ConfigParserMAPS_TO         = 74
	ConfigParserQUANTIFIER      = 75
	ConfigParserJUNCTION        = 76
	ConfigParserBOX             = 77
	ConfigParserEQUALS          = 78
	ConfigParserMEMBER          = 79
	ConfigParserMINUS           = 80
	ConfigParserPREFIX          = 81
	ConfigParserPOSTFIX         = 82
	ConfigParserINFIX           = 83
	ConfigParserSTEP            = 84
	ConfigParserNUMBER          = 85
	ConfigParserDECIMAL         = 86
	ConfigParserSTRING          = 87
	ConfigParserFAIRNESS        = 88
	ConfigParserNAME            = 89
	ConfigParserSPACE           = 90
	ConfigParserLINE_COMMENT    = 91
	ConfigParserCOMMENT_START   = 92
	ConfigParserUNCLOSED_STRING = 93
	ConfigParserSTRAY           = 94
	ConfigParserCOMMENT_END     = 95
	ConfigParserCOMMENT_TEXT    = 96
	ConfigParserONE_NAME        = 97
	ConfigParserMANY_NAMES      = 98
)

// ConfigParser rules.
const (
	ConfigParserRULE_config   = 0
	ConfigParserRULE_section  = 1
	ConfigParserRULE_setting  = 2
	ConfigParserRULE_path     = 3
	ConfigParserRULE_inModule = 4
	ConfigParserRULE_values   = 5
	ConfigParserRULE_value    = 6
)

// IConfigContext is an interface to support dynamic dispatch.
type IConfigContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	AllSection() []ISectionContext
	Section(i int) ISectionContext

	// IsConfigContext differentiates from other interfaces.
	IsConfigContext()
}

type ConfigContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyConfigContext() *ConfigContext {
	var p = new(ConfigContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConfigParserRULE_config
	return p
}

func InitEmptyConfigContext(p *ConfigContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConfigParserRULE_config
}

func (*ConfigContext) IsConfigContext() {}

func NewConfigContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ConfigContext {
	var p = new(ConfigContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ConfigParserRULE_config

	return p
}

func (s *ConfigContext) GetParser() antlr.Parser { return s.parser }

func (s *ConfigContext) EOF() antlr.TerminalNode {
	return s.GetToken(ConfigParserEOF, 0)
}

func (s *ConfigContext) AllSection() []ISectionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISectionContext); ok {
			len++
		}
	}

	tst := make([]ISectionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISectionContext); ok {
			tst[i] = t.(ISectionContext)
			i++
		}
	}

	return tst
}

func (s *ConfigContext) Section(i int) ISectionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISectionContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISectionContext)
}

func (s *ConfigContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConfigContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ConfigParser) Config() (localctx IConfigContext) {
	localctx = NewConfigContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, ConfigParserRULE_config)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(17)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ConfigParserCONSTANT || _la == ConfigParserONE_NAME || _la == ConfigParserMANY_NAMES {
		{
			p.SetState(14)
			p.Section()
		}

		p.SetState(19)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(20)
		p.Match(ConfigParserEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// ISectionContext is an interface to support dynamic dispatch.
type ISectionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKeyword returns the keyword token.
	GetKeyword() antlr.Token

	// SetKeyword sets the keyword token.
	SetKeyword(antlr.Token)

	// Getter signatures
	AllPath() []IPathContext
	Path(i int) IPathContext
	ONE_NAME() antlr.TerminalNode
	MANY_NAMES() antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	CONSTANT() antlr.TerminalNode
	AllSetting() []ISettingContext
	Setting(i int) ISettingContext

	// IsSectionContext differentiates from other interfaces.
	IsSectionContext()
}

type SectionContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	keyword antlr.Token
}

func NewEmptySectionContext() *SectionContext {
	var p = new(SectionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConfigParserRULE_section
	return p
}

func InitEmptySectionContext(p *SectionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConfigParserRULE_section
}

func (*SectionContext) IsSectionContext() {}

func NewSectionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SectionContext {
	var p = new(SectionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ConfigParserRULE_section

	return p
}

func (s *SectionContext) GetParser() antlr.Parser { return s.parser }

func (s *SectionContext) GetKeyword() antlr.Token { return s.keyword }

func (s *SectionContext) SetKeyword(v antlr.Token) { s.keyword = v }

func (s *SectionContext) AllPath() []IPathContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPathContext); ok {
			len++
		}
	}

	tst := make([]IPathContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPathContext); ok {
			tst[i] = t.(IPathContext)
			i++
		}
	}

	return tst
}

func (s *SectionContext) Path(i int) IPathContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *SectionContext) ONE_NAME() antlr.TerminalNode {
	return s.GetToken(ConfigParserONE_NAME, 0)
}

func (s *SectionContext) MANY_NAMES() antlr.TerminalNode {
	return s.GetToken(ConfigParserMANY_NAMES, 0)
}

func (s *SectionContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(ConfigParserCOMMA)
}

func (s *SectionContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(ConfigParserCOMMA, i)
}

func (s *SectionContext) CONSTANT() antlr.TerminalNode {
	return s.GetToken(ConfigParserCONSTANT, 0)
}

func (s *SectionContext) AllSetting() []ISettingContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISettingContext); ok {
			len++
		}
	}

	tst := make([]ISettingContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISettingContext); ok {
			tst[i] = t.(ISettingContext)
			i++
		}
	}

	return tst
}

func (s *SectionContext) Setting(i int) ISettingContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISettingContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISettingContext)
}

func (s *SectionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SectionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ConfigParser) Section() (localctx ISectionContext) {
	localctx = NewSectionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, ConfigParserRULE_section)
	var _la int

	p.SetState(44)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ConfigParserONE_NAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(22)

			var _m = p.Match(ConfigParserONE_NAME)

			localctx.(*SectionContext).keyword = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(23)
			p.Path()
		}

	case ConfigParserMANY_NAMES:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(24)

			var _m = p.Match(ConfigParserMANY_NAMES)

			localctx.(*SectionContext).keyword = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(31)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ConfigParserNAME {
			{
				p.SetState(25)
				p.Path()
			}
			p.SetState(27)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == ConfigParserCOMMA {
				{
					p.SetState(26)
					p.Match(ConfigParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}

			p.SetState(33)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case ConfigParserCONSTANT:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(34)

			var _m = p.Match(ConfigParserCONSTANT)

			localctx.(*SectionContext).keyword = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(41)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ConfigParserNAME {
			{
				p.SetState(35)
				p.Setting()
			}
			p.SetState(37)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == ConfigParserCOMMA {
				{
					p.SetState(36)
					p.Match(ConfigParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}

			p.SetState(43)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// ISettingContext is an interface to support dynamic dispatch.
type ISettingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPath() []IPathContext
	Path(i int) IPathContext
	GETS() antlr.TerminalNode
	EQUALS() antlr.TerminalNode
	Value() IValueContext
	InModule() IInModuleContext
	LPAREN() antlr.TerminalNode
	Values() IValuesContext
	RPAREN() antlr.TerminalNode

	// IsSettingContext differentiates from other interfaces.
	IsSettingContext()
}

type SettingContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySettingContext() *SettingContext {
	var p = new(SettingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConfigParserRULE_setting
	return p
}

func InitEmptySettingContext(p *SettingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConfigParserRULE_setting
}

func (*SettingContext) IsSettingContext() {}

func NewSettingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SettingContext {
	var p = new(SettingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ConfigParserRULE_setting

	return p
}

func (s *SettingContext) GetParser() antlr.Parser { return s.parser }

func (s *SettingContext) AllPath() []IPathContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPathContext); ok {
			len++
		}
	}

	tst := make([]IPathContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPathContext); ok {
			tst[i] = t.(IPathContext)
			i++
		}
	}

	return tst
}

func (s *SettingContext) Path(i int) IPathContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *SettingContext) GETS() antlr.TerminalNode {
	return s.GetToken(ConfigParserGETS, 0)
}

func (s *SettingContext) EQUALS() antlr.TerminalNode {
	return s.GetToken(ConfigParserEQUALS, 0)
}

func (s *SettingContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *SettingContext) InModule() IInModuleContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInModuleContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInModuleContext)
}

func (s *SettingContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(ConfigParserLPAREN, 0)
}

func (s *SettingContext) Values() IValuesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValuesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValuesContext)
}

func (s *SettingContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(ConfigParserRPAREN, 0)
}

func (s *SettingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SettingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ConfigParser) Setting() (localctx ISettingContext) {
	localctx = NewSettingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, ConfigParserRULE_setting)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(46)
		p.Path()
	}
	p.SetState(63)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ConfigParserGETS:
		{
			p.SetState(47)
			p.Match(ConfigParserGETS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(49)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ConfigParserLBRACKET {
			{
				p.SetState(48)
				p.InModule()
			}

		}
		{
			p.SetState(51)
			p.Path()
		}

	case ConfigParserLPAREN, ConfigParserEQUALS:
		p.SetState(56)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ConfigParserLPAREN {
			{
				p.SetState(52)
				p.Match(ConfigParserLPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(53)
				p.Values()
			}
			{
				p.SetState(54)
				p.Match(ConfigParserRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(58)
			p.Match(ConfigParserEQUALS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(60)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ConfigParserLBRACKET {
			{
				p.SetState(59)
				p.InModule()
			}

		}
		{
			p.SetState(62)
			p.Value()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IPathContext is an interface to support dynamic dispatch.
type IPathContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	AllBANG() []antlr.TerminalNode
	BANG(i int) antlr.TerminalNode

	// IsPathContext differentiates from other interfaces.
	IsPathContext()
}

type PathContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPathContext() *PathContext {
	var p = new(PathContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConfigParserRULE_path
	return p
}

func InitEmptyPathContext(p *PathContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConfigParserRULE_path
}

func (*PathContext) IsPathContext() {}

func NewPathContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PathContext {
	var p = new(PathContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ConfigParserRULE_path

	return p
}

func (s *PathContext) GetParser() antlr.Parser { return s.parser }

func (s *PathContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(ConfigParserNAME)
}

func (s *PathContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(ConfigParserNAME, i)
}

func (s *PathContext) AllBANG() []antlr.TerminalNode {
	return s.GetTokens(ConfigParserBANG)
}

func (s *PathContext) BANG(i int) antlr.TerminalNode {
	return s.GetToken(ConfigParserBANG, i)
}

func (s *PathContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PathContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ConfigParser) Path() (localctx IPathContext) {
	localctx = NewPathContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, ConfigParserRULE_path)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(65)
		p.Match(ConfigParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(70)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ConfigParserBANG {
		{
			p.SetState(66)
			p.Match(ConfigParserBANG)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(67)
			p.Match(ConfigParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

		p.SetState(72)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IInModuleContext is an interface to support dynamic dispatch.
type IInModuleContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACKET() antlr.TerminalNode
	NAME() antlr.TerminalNode
	RBRACKET() antlr.TerminalNode

	// IsInModuleContext differentiates from other interfaces.
	IsInModuleContext()
}

type InModuleContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyInModuleContext() *InModuleContext {
	var p = new(InModuleContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConfigParserRULE_inModule
	return p
}

func InitEmptyInModuleContext(p *InModuleContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConfigParserRULE_inModule
}

func (*InModuleContext) IsInModuleContext() {}

func NewInModuleContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InModuleContext {
	var p = new(InModuleContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ConfigParserRULE_inModule

	return p
}

func (s *InModuleContext) GetParser() antlr.Parser { return s.parser }

func (s *InModuleContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(ConfigParserLBRACKET, 0)
}

func (s *InModuleContext) NAME() antlr.TerminalNode {
	return s.GetToken(ConfigParserNAME, 0)
}

func (s *InModuleContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(ConfigParserRBRACKET, 0)
}

func (s *InModuleContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InModuleContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ConfigParser) InModule() (localctx IInModuleContext) {
	localctx = NewInModuleContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, ConfigParserRULE_inModule)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(73)
		p.Match(ConfigParserLBRACKET)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(74)
		p.Match(ConfigParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(75)
		p.Match(ConfigParserRBRACKET)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IValuesContext is an interface to support dynamic dispatch.
type IValuesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllValue() []IValueContext
	Value(i int) IValueContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsValuesContext differentiates from other interfaces.
	IsValuesContext()
}

type ValuesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyValuesContext() *ValuesContext {
	var p = new(ValuesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConfigParserRULE_values
	return p
}

func InitEmptyValuesContext(p *ValuesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConfigParserRULE_values
}

func (*ValuesContext) IsValuesContext() {}

func NewValuesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ValuesContext {
	var p = new(ValuesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ConfigParserRULE_values

	return p
}

func (s *ValuesContext) GetParser() antlr.Parser { return s.parser }

func (s *ValuesContext) AllValue() []IValueContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IValueContext); ok {
			len++
		}
	}

	tst := make([]IValueContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IValueContext); ok {
			tst[i] = t.(IValueContext)
			i++
		}
	}

	return tst
}

func (s *ValuesContext) Value(i int) IValueContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *ValuesContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(ConfigParserCOMMA)
}

func (s *ValuesContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(ConfigParserCOMMA, i)
}

func (s *ValuesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ValuesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ConfigParser) Values() (localctx IValuesContext) {
	localctx = NewValuesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, ConfigParserRULE_values)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(77)
		p.Value()
	}
	p.SetState(82)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ConfigParserCOMMA {
		{
			p.SetState(78)
			p.Match(ConfigParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(79)
			p.Value()
		}

		p.SetState(84)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IValueContext is an interface to support dynamic dispatch.
type IValueContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	STRING() antlr.TerminalNode
	NUMBER() antlr.TerminalNode
	MINUS() antlr.TerminalNode
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	Values() IValuesContext

	// IsValueContext differentiates from other interfaces.
	IsValueContext()
}

type ValueContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyValueContext() *ValueContext {
	var p = new(ValueContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConfigParserRULE_value
	return p
}

func InitEmptyValueContext(p *ValueContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ConfigParserRULE_value
}

func (*ValueContext) IsValueContext() {}

func NewValueContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ValueContext {
	var p = new(ValueContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ConfigParserRULE_value

	return p
}

func (s *ValueContext) GetParser() antlr.Parser { return s.parser }

func (s *ValueContext) NAME() antlr.TerminalNode {
	return s.GetToken(ConfigParserNAME, 0)
}

func (s *ValueContext) STRING() antlr.TerminalNode {
	return s.GetToken(ConfigParserSTRING, 0)
}

func (s *ValueContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(ConfigParserNUMBER, 0)
}

func (s *ValueContext) MINUS() antlr.TerminalNode {
	return s.GetToken(ConfigParserMINUS, 0)
}

func (s *ValueContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(ConfigParserLBRACE, 0)
}

func (s *ValueContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(ConfigParserRBRACE, 0)
}

func (s *ValueContext) Values() IValuesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValuesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValuesContext)
}

func (s *ValueContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ValueContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ConfigParser) Value() (localctx IValueContext) {
	localctx = NewValueContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, ConfigParserRULE_value)
	var _la int

	p.SetState(96)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ConfigParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(85)
			p.Match(ConfigParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ConfigParserSTRING:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(86)
			p.Match(ConfigParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ConfigParserMINUS, ConfigParserNUMBER:
		p.EnterOuterAlt(localctx, 3)
		p.SetState(88)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ConfigParserMINUS {
			{
				p.SetState(87)
				p.Match(ConfigParserMINUS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(90)
			p.Match(ConfigParserNUMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ConfigParserLBRACE:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(91)
			p.Match(ConfigParserLBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(93)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64((_la-59)) & ^0x3f) == 0 && ((int64(1)<<(_la-59))&1411383297) != 0 {
			{
				p.SetState(92)
				p.Values()
			}

		}
		{
			p.SetState(95)
			p.Match(ConfigParserRBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}
