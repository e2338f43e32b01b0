// Code generated from TLAParser.g4 by ANTLR 4.13.2. DO NOT EDIT.

package grammar // TLAParser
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

type TLAParser struct {
	*antlr.BaseParser
}

var TLAParserParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func tlaparserParserInit() {
	staticData := &TLAParserParserStaticData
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
		"COMMENT_END", "COMMENT_TEXT",
	}
	staticData.RuleNames = []string{
		"moduleFile", "expressionFile", "module", "names", "unit", "signatures",
		"signature", "definition", "leftSide", "instance", "substitution", "expression",
		"expressions", "operand", "infix", "prefix", "letPart", "suffix", "key",
		"primary", "bracketed", "update", "selector", "position", "bindings",
		"binding", "statement", "sequent", "hypothesis", "proofPart", "step",
		"facts", "factList", "fact",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 96, 573, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 2, 29, 7, 29, 2, 30, 7, 30, 2, 31, 7,
		31, 2, 32, 7, 32, 2, 33, 7, 33, 1, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1,
		1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 81, 8, 2, 1, 2, 5, 2, 84, 8, 2,
		10, 2, 12, 2, 87, 9, 2, 1, 2, 1, 2, 1, 3, 1, 3, 1, 3, 5, 3, 94, 8, 3, 10,
		3, 12, 3, 97, 9, 3, 1, 4, 1, 4, 3, 4, 101, 8, 4, 1, 4, 1, 4, 1, 4, 1, 4,
		1, 4, 3, 4, 108, 8, 4, 1, 4, 1, 4, 3, 4, 112, 8, 4, 1, 4, 1, 4, 1, 4, 1,
		4, 3, 4, 118, 8, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 3, 4, 125, 8, 4, 1, 4,
		1, 4, 5, 4, 129, 8, 4, 10, 4, 12, 4, 132, 9, 4, 1, 4, 1, 4, 3, 4, 136,
		8, 4, 1, 5, 1, 5, 1, 5, 5, 5, 141, 8, 5, 10, 5, 12, 5, 144, 9, 5, 1, 6,
		1, 6, 1, 6, 1, 6, 1, 6, 5, 6, 151, 8, 6, 10, 6, 12, 6, 154, 9, 6, 1, 6,
		3, 6, 157, 8, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 3, 6, 165, 8, 6, 3,
		6, 167, 8, 6, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 3, 7, 174, 8, 7, 1, 8, 1, 8,
		1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 3, 8, 188,
		8, 8, 1, 8, 1, 8, 3, 8, 192, 8, 8, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9,
		5, 9, 200, 8, 9, 10, 9, 12, 9, 203, 9, 9, 3, 9, 205, 8, 9, 1, 10, 1, 10,
		1, 10, 1, 10, 1, 11, 1, 11, 1, 11, 1, 11, 5, 11, 215, 8, 11, 10, 11, 12,
		11, 218, 9, 11, 1, 12, 1, 12, 1, 12, 5, 12, 223, 8, 12, 10, 12, 12, 12,
		226, 9, 12, 1, 13, 5, 13, 229, 8, 13, 10, 13, 12, 13, 232, 9, 13, 1, 13,
		1, 13, 5, 13, 236, 8, 13, 10, 13, 12, 13, 239, 9, 13, 1, 14, 1, 14, 1,
		14, 1, 14, 3, 14, 245, 8, 14, 1, 14, 3, 14, 248, 8, 14, 1, 15, 1, 15, 1,
		15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15,
		4, 15, 263, 8, 15, 11, 15, 12, 15, 264, 1, 15, 1, 15, 1, 15, 1, 15, 1,
		15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15,
		3, 15, 282, 8, 15, 1, 15, 3, 15, 285, 8, 15, 1, 16, 1, 16, 1, 16, 3, 16,
		290, 8, 16, 1, 17, 1, 17, 3, 17, 294, 8, 17, 1, 18, 1, 18, 1, 18, 1, 18,
		1, 18, 1, 18, 3, 18, 302, 8, 18, 1, 19, 1, 19, 1, 19, 1, 19, 3, 19, 308,
		8, 19, 5, 19, 310, 8, 19, 10, 19, 12, 19, 313, 9, 19, 1, 19, 1, 19, 1,
		19, 1, 19, 1, 19, 3, 19, 320, 8, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19,
		1, 19, 1, 19, 1, 19, 5, 19, 330, 8, 19, 10, 19, 12, 19, 333, 9, 19, 1,
		19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 3, 19, 341, 8, 19, 3, 19, 343, 8,
		19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 3, 19,
		354, 8, 19, 1, 19, 1, 19, 1, 19, 3, 19, 359, 8, 19, 1, 19, 1, 19, 1, 19,
		1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1,
		19, 3, 19, 375, 8, 19, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20,
		5, 20, 384, 8, 20, 10, 20, 12, 20, 387, 9, 20, 1, 20, 1, 20, 1, 20, 1,
		20, 1, 20, 1, 20, 5, 20, 395, 8, 20, 10, 20, 12, 20, 398, 9, 20, 3, 20,
		400, 8, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1,
		20, 1, 20, 1, 20, 5, 20, 413, 8, 20, 10, 20, 12, 20, 416, 9, 20, 1, 20,
		1, 20, 1, 20, 1, 20, 3, 20, 422, 8, 20, 3, 20, 424, 8, 20, 1, 21, 1, 21,
		4, 21, 428, 8, 21, 11, 21, 12, 21, 429, 1, 21, 1, 21, 1, 21, 1, 22, 1,
		22, 1, 22, 1, 22, 1, 22, 3, 22, 440, 8, 22, 1, 23, 1, 23, 1, 23, 1, 23,
		1, 23, 3, 23, 447, 8, 23, 1, 24, 1, 24, 1, 24, 5, 24, 452, 8, 24, 10, 24,
		12, 24, 455, 9, 24, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 3, 25, 462, 8, 25,
		1, 25, 1, 25, 3, 25, 466, 8, 25, 1, 26, 1, 26, 3, 26, 470, 8, 26, 1, 27,
		1, 27, 3, 27, 474, 8, 27, 1, 27, 1, 27, 1, 27, 1, 27, 5, 27, 480, 8, 27,
		10, 27, 12, 27, 483, 9, 27, 1, 27, 1, 27, 1, 27, 1, 28, 1, 28, 1, 28, 3,
		28, 491, 8, 28, 1, 28, 1, 28, 1, 28, 3, 28, 496, 8, 28, 1, 28, 1, 28, 1,
		28, 3, 28, 501, 8, 28, 3, 28, 503, 8, 28, 1, 29, 1, 29, 1, 29, 1, 29, 1,
		29, 1, 29, 3, 29, 511, 8, 29, 1, 29, 4, 29, 514, 8, 29, 11, 29, 12, 29,
		515, 5, 29, 518, 8, 29, 10, 29, 12, 29, 521, 9, 29, 1, 29, 1, 29, 3, 29,
		525, 8, 29, 1, 30, 1, 30, 3, 30, 529, 8, 30, 1, 30, 1, 30, 1, 30, 1, 30,
		1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1,
		30, 3, 30, 546, 8, 30, 1, 31, 3, 31, 549, 8, 31, 1, 31, 1, 31, 1, 31, 3,
		31, 554, 8, 31, 1, 31, 1, 31, 3, 31, 558, 8, 31, 1, 32, 1, 32, 1, 32, 5,
		32, 563, 8, 32, 10, 32, 12, 32, 566, 9, 32, 1, 33, 1, 33, 1, 33, 3, 33,
		571, 8, 33, 1, 33, 0, 0, 34, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22,
		24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58,
		60, 62, 64, 66, 0, 10, 2, 0, 22, 22, 45, 45, 1, 0, 17, 18, 2, 0, 77, 77,
		81, 81, 3, 0, 76, 76, 78, 80, 83, 83, 2, 0, 8, 8, 89, 89, 2, 0, 77, 77,
		80, 81, 2, 0, 21, 21, 75, 75, 3, 0, 8, 8, 12, 12, 89, 89, 3, 0, 22, 22,
		34, 34, 51, 51, 2, 0, 14, 14, 28, 28, 644, 0, 68, 1, 0, 0, 0, 2, 72, 1,
		0, 0, 0, 4, 75, 1, 0, 0, 0, 6, 90, 1, 0, 0, 0, 8, 135, 1, 0, 0, 0, 10,
		137, 1, 0, 0, 0, 12, 166, 1, 0, 0, 0, 14, 168, 1, 0, 0, 0, 16, 191, 1,
		0, 0, 0, 18, 193, 1, 0, 0, 0, 20, 206, 1, 0, 0, 0, 22, 210, 1, 0, 0, 0,
		24, 219, 1, 0, 0, 0, 26, 230, 1, 0, 0, 0, 28, 247, 1, 0, 0, 0, 30, 284,
		1, 0, 0, 0, 32, 289, 1, 0, 0, 0, 34, 293, 1, 0, 0, 0, 36, 301, 1, 0, 0,
		0, 38, 374, 1, 0, 0, 0, 40, 423, 1, 0, 0, 0, 42, 425, 1, 0, 0, 0, 44, 434,
		1, 0, 0, 0, 46, 446, 1, 0, 0, 0, 48, 448, 1, 0, 0, 0, 50, 461, 1, 0, 0,
		0, 52, 469, 1, 0, 0, 0, 54, 473, 1, 0, 0, 0, 56, 502, 1, 0, 0, 0, 58, 524,
		1, 0, 0, 0, 60, 545, 1, 0, 0, 0, 62, 548, 1, 0, 0, 0, 64, 559, 1, 0, 0,
		0, 66, 570, 1, 0, 0, 0, 68, 69, 5, 16, 0, 0, 69, 70, 3, 4, 2, 0, 70, 71,
		5, 0, 0, 1, 71, 1, 1, 0, 0, 0, 72, 73, 3, 22, 11, 0, 73, 74, 5, 0, 0, 1,
		74, 3, 1, 0, 0, 0, 75, 76, 5, 36, 0, 0, 76, 77, 5, 89, 0, 0, 77, 80, 5,
		16, 0, 0, 78, 79, 5, 27, 0, 0, 79, 81, 3, 6, 3, 0, 80, 78, 1, 0, 0, 0,
		80, 81, 1, 0, 0, 0, 81, 85, 1, 0, 0, 0, 82, 84, 3, 8, 4, 0, 83, 82, 1,
		0, 0, 0, 84, 87, 1, 0, 0, 0, 85, 83, 1, 0, 0, 0, 85, 86, 1, 0, 0, 0, 86,
		88, 1, 0, 0, 0, 87, 85, 1, 0, 0, 0, 88, 89, 5, 15, 0, 0, 89, 5, 1, 0, 0,
		0, 90, 95, 5, 89, 0, 0, 91, 92, 5, 64, 0, 0, 92, 94, 5, 89, 0, 0, 93, 91,
		1, 0, 0, 0, 94, 97, 1, 0, 0, 0, 95, 93, 1, 0, 0, 0, 95, 96, 1, 0, 0, 0,
		96, 7, 1, 0, 0, 0, 97, 95, 1, 0, 0, 0, 98, 100, 5, 16, 0, 0, 99, 101, 3,
		4, 2, 0, 100, 99, 1, 0, 0, 0, 100, 101, 1, 0, 0, 0, 101, 136, 1, 0, 0,
		0, 102, 103, 7, 0, 0, 0, 103, 136, 3, 10, 5, 0, 104, 105, 5, 51, 0, 0,
		105, 136, 3, 6, 3, 0, 106, 108, 5, 35, 0, 0, 107, 106, 1, 0, 0, 0, 107,
		108, 1, 0, 0, 0, 108, 111, 1, 0, 0, 0, 109, 112, 3, 14, 7, 0, 110, 112,
		3, 18, 9, 0, 111, 109, 1, 0, 0, 0, 111, 110, 1, 0, 0, 0, 112, 136, 1, 0,
		0, 0, 113, 117, 7, 1, 0, 0, 114, 115, 5, 4, 0, 0, 115, 116, 5, 89, 0, 0,
		116, 118, 5, 71, 0, 0, 117, 114, 1, 0, 0, 0, 117, 118, 1, 0, 0, 0, 118,
		119, 1, 0, 0, 0, 119, 136, 3, 22, 11, 0, 120, 124, 5, 49, 0, 0, 121, 122,
		5, 4, 0, 0, 122, 123, 5, 89, 0, 0, 123, 125, 5, 71, 0, 0, 124, 121, 1,
		0, 0, 0, 124, 125, 1, 0, 0, 0, 125, 126, 1, 0, 0, 0, 126, 130, 3, 52, 26,
		0, 127, 129, 3, 58, 29, 0, 128, 127, 1, 0, 0, 0, 129, 132, 1, 0, 0, 0,
		130, 128, 1, 0, 0, 0, 130, 131, 1, 0, 0, 0, 131, 136, 1, 0, 0, 0, 132,
		130, 1, 0, 0, 0, 133, 134, 5, 50, 0, 0, 134, 136, 3, 62, 31, 0, 135, 98,
		1, 0, 0, 0, 135, 102, 1, 0, 0, 0, 135, 104, 1, 0, 0, 0, 135, 107, 1, 0,
		0, 0, 135, 113, 1, 0, 0, 0, 135, 120, 1, 0, 0, 0, 135, 133, 1, 0, 0, 0,
		136, 9, 1, 0, 0, 0, 137, 142, 3, 12, 6, 0, 138, 139, 5, 64, 0, 0, 139,
		141, 3, 12, 6, 0, 140, 138, 1, 0, 0, 0, 141, 144, 1, 0, 0, 0, 142, 140,
		1, 0, 0, 0, 142, 143, 1, 0, 0, 0, 143, 11, 1, 0, 0, 0, 144, 142, 1, 0,
		0, 0, 145, 156, 5, 89, 0, 0, 146, 147, 5, 54, 0, 0, 147, 152, 5, 70, 0,
		0, 148, 149, 5, 64, 0, 0, 149, 151, 5, 70, 0, 0, 150, 148, 1, 0, 0, 0,
		151, 154, 1, 0, 0, 0, 152, 150, 1, 0, 0, 0, 152, 153, 1, 0, 0, 0, 153,
		155, 1, 0, 0, 0, 154, 152, 1, 0, 0, 0, 155, 157, 5, 55, 0, 0, 156, 146,
		1, 0, 0, 0, 156, 157, 1, 0, 0, 0, 157, 167, 1, 0, 0, 0, 158, 159, 7, 2,
		0, 0, 159, 167, 5, 70, 0, 0, 160, 164, 5, 70, 0, 0, 161, 165, 5, 82, 0,
		0, 162, 163, 7, 3, 0, 0, 163, 165, 5, 70, 0, 0, 164, 161, 1, 0, 0, 0, 164,
		162, 1, 0, 0, 0, 165, 167, 1, 0, 0, 0, 166, 145, 1, 0, 0, 0, 166, 158,
		1, 0, 0, 0, 166, 160, 1, 0, 0, 0, 167, 13, 1, 0, 0, 0, 168, 169, 5, 4,
		0, 0, 169, 170, 3, 16, 8, 0, 170, 173, 5, 71, 0, 0, 171, 174, 3, 22, 11,
		0, 172, 174, 3, 18, 9, 0, 173, 171, 1, 0, 0, 0, 173, 172, 1, 0, 0, 0, 174,
		15, 1, 0, 0, 0, 175, 187, 5, 89, 0, 0, 176, 177, 5, 54, 0, 0, 177, 178,
		3, 10, 5, 0, 178, 179, 5, 55, 0, 0, 179, 188, 1, 0, 0, 0, 180, 181, 5,
		56, 0, 0, 181, 182, 3, 48, 24, 0, 182, 183, 5, 57, 0, 0, 183, 188, 1, 0,
		0, 0, 184, 188, 5, 82, 0, 0, 185, 186, 7, 3, 0, 0, 186, 188, 5, 89, 0,
		0, 187, 176, 1, 0, 0, 0, 187, 180, 1, 0, 0, 0, 187, 184, 1, 0, 0, 0, 187,
		185, 1, 0, 0, 0, 187, 188, 1, 0, 0, 0, 188, 192, 1, 0, 0, 0, 189, 190,
		7, 2, 0, 0, 190, 192, 5, 89, 0, 0, 191, 175, 1, 0, 0, 0, 191, 189, 1, 0,
		0, 0, 192, 17, 1, 0, 0, 0, 193, 194, 5, 31, 0, 0, 194, 204, 5, 89, 0, 0,
		195, 196, 5, 52, 0, 0, 196, 201, 3, 20, 10, 0, 197, 198, 5, 64, 0, 0, 198,
		200, 3, 20, 10, 0, 199, 197, 1, 0, 0, 0, 200, 203, 1, 0, 0, 0, 201, 199,
		1, 0, 0, 0, 201, 202, 1, 0, 0, 0, 202, 205, 1, 0, 0, 0, 203, 201, 1, 0,
		0, 0, 204, 195, 1, 0, 0, 0, 204, 205, 1, 0, 0, 0, 205, 19, 1, 0, 0, 0,
		206, 207, 7, 4, 0, 0, 207, 208, 5, 73, 0, 0, 208, 209, 3, 22, 11, 0, 209,
		21, 1, 0, 0, 0, 210, 216, 3, 26, 13, 0, 211, 212, 3, 28, 14, 0, 212, 213,
		3, 26, 13, 0, 213, 215, 1, 0, 0, 0, 214, 211, 1, 0, 0, 0, 215, 218, 1,
		0, 0, 0, 216, 214, 1, 0, 0, 0, 216, 217, 1, 0, 0, 0, 217, 23, 1, 0, 0,
		0, 218, 216, 1, 0, 0, 0, 219, 224, 3, 22, 11, 0, 220, 221, 5, 64, 0, 0,
		221, 223, 3, 22, 11, 0, 222, 220, 1, 0, 0, 0, 223, 226, 1, 0, 0, 0, 224,
		222, 1, 0, 0, 0, 224, 225, 1, 0, 0, 0, 225, 25, 1, 0, 0, 0, 226, 224, 1,
		0, 0, 0, 227, 229, 3, 30, 15, 0, 228, 227, 1, 0, 0, 0, 229, 232, 1, 0,
		0, 0, 230, 228, 1, 0, 0, 0, 230, 231, 1, 0, 0, 0, 231, 233, 1, 0, 0, 0,
		232, 230, 1, 0, 0, 0, 233, 237, 3, 38, 19, 0, 234, 236, 3, 34, 17, 0, 235,
		234, 1, 0, 0, 0, 236, 239, 1, 0, 0, 0, 237, 235, 1, 0, 0, 0, 237, 238,
		1, 0, 0, 0, 238, 27, 1, 0, 0, 0, 239, 237, 1, 0, 0, 0, 240, 248, 7, 3,
		0, 0, 241, 244, 5, 77, 0, 0, 242, 245, 3, 22, 11, 0, 243, 245, 5, 40, 0,
		0, 244, 242, 1, 0, 0, 0, 244, 243, 1, 0, 0, 0, 245, 246, 1, 0, 0, 0, 246,
		248, 5, 72, 0, 0, 247, 240, 1, 0, 0, 0, 247, 241, 1, 0, 0, 0, 248, 29,
		1, 0, 0, 0, 249, 285, 7, 5, 0, 0, 250, 251, 5, 29, 0, 0, 251, 252, 3, 22,
		11, 0, 252, 253, 5, 48, 0, 0, 253, 254, 3, 22, 11, 0, 254, 255, 5, 25,
		0, 0, 255, 285, 1, 0, 0, 0, 256, 257, 5, 20, 0, 0, 257, 258, 3, 22, 11,
		0, 258, 259, 5, 72, 0, 0, 259, 285, 1, 0, 0, 0, 260, 262, 5, 33, 0, 0,
		261, 263, 3, 32, 16, 0, 262, 261, 1, 0, 0, 0, 263, 264, 1, 0, 0, 0, 264,
		262, 1, 0, 0, 0, 264, 265, 1, 0, 0, 0, 265, 266, 1, 0, 0, 0, 266, 267,
		5, 30, 0, 0, 267, 285, 1, 0, 0, 0, 268, 269, 7, 6, 0, 0, 269, 270, 3, 48,
		24, 0, 270, 271, 5, 65, 0, 0, 271, 285, 1, 0, 0, 0, 272, 273, 5, 32, 0,
		0, 273, 274, 3, 6, 3, 0, 274, 275, 5, 65, 0, 0, 275, 285, 1, 0, 0, 0, 276,
		281, 5, 5, 0, 0, 277, 278, 5, 54, 0, 0, 278, 279, 3, 6, 3, 0, 279, 280,
		5, 55, 0, 0, 280, 282, 1, 0, 0, 0, 281, 277, 1, 0, 0, 0, 281, 282, 1, 0,
		0, 0, 282, 283, 1, 0, 0, 0, 283, 285, 5, 66, 0, 0, 284, 249, 1, 0, 0, 0,
		284, 250, 1, 0, 0, 0, 284, 256, 1, 0, 0, 0, 284, 260, 1, 0, 0, 0, 284,
		268, 1, 0, 0, 0, 284, 272, 1, 0, 0, 0, 284, 276, 1, 0, 0, 0, 285, 31, 1,
		0, 0, 0, 286, 290, 3, 14, 7, 0, 287, 288, 5, 45, 0, 0, 288, 290, 3, 10,
		5, 0, 289, 286, 1, 0, 0, 0, 289, 287, 1, 0, 0, 0, 290, 33, 1, 0, 0, 0,
		291, 294, 5, 82, 0, 0, 292, 294, 3, 36, 18, 0, 293, 291, 1, 0, 0, 0, 293,
		292, 1, 0, 0, 0, 294, 35, 1, 0, 0, 0, 295, 296, 5, 67, 0, 0, 296, 302,
		5, 89, 0, 0, 297, 298, 5, 56, 0, 0, 298, 299, 3, 24, 12, 0, 299, 300, 5,
		57, 0, 0, 300, 302, 1, 0, 0, 0, 301, 295, 1, 0, 0, 0, 301, 297, 1, 0, 0,
		0, 302, 37, 1, 0, 0, 0, 303, 311, 3, 44, 22, 0, 304, 307, 5, 68, 0, 0,
		305, 308, 3, 44, 22, 0, 306, 308, 3, 46, 23, 0, 307, 305, 1, 0, 0, 0, 307,
		306, 1, 0, 0, 0, 308, 310, 1, 0, 0, 0, 309, 304, 1, 0, 0, 0, 310, 313,
		1, 0, 0, 0, 311, 309, 1, 0, 0, 0, 311, 312, 1, 0, 0, 0, 312, 375, 1, 0,
		0, 0, 313, 311, 1, 0, 0, 0, 314, 320, 5, 85, 0, 0, 315, 320, 5, 86, 0,
		0, 316, 317, 5, 67, 0, 0, 317, 320, 5, 85, 0, 0, 318, 320, 5, 87, 0, 0,
		319, 314, 1, 0, 0, 0, 319, 315, 1, 0, 0, 0, 319, 316, 1, 0, 0, 0, 319,
		318, 1, 0, 0, 0, 320, 375, 1, 0, 0, 0, 321, 322, 5, 54, 0, 0, 322, 323,
		3, 22, 11, 0, 323, 324, 5, 55, 0, 0, 324, 375, 1, 0, 0, 0, 325, 326, 5,
		1, 0, 0, 326, 331, 3, 22, 11, 0, 327, 328, 5, 2, 0, 0, 328, 330, 3, 22,
		11, 0, 329, 327, 1, 0, 0, 0, 330, 333, 1, 0, 0, 0, 331, 329, 1, 0, 0, 0,
		331, 332, 1, 0, 0, 0, 332, 334, 1, 0, 0, 0, 333, 331, 1, 0, 0, 0, 334,
		335, 5, 3, 0, 0, 335, 375, 1, 0, 0, 0, 336, 342, 5, 59, 0, 0, 337, 340,
		3, 24, 12, 0, 338, 339, 5, 65, 0, 0, 339, 341, 3, 48, 24, 0, 340, 338,
		1, 0, 0, 0, 340, 341, 1, 0, 0, 0, 341, 343, 1, 0, 0, 0, 342, 337, 1, 0,
		0, 0, 342, 343, 1, 0, 0, 0, 343, 344, 1, 0, 0, 0, 344, 375, 5, 60, 0, 0,
		345, 346, 5, 10, 0, 0, 346, 347, 3, 50, 25, 0, 347, 348, 5, 65, 0, 0, 348,
		349, 3, 22, 11, 0, 349, 350, 5, 60, 0, 0, 350, 375, 1, 0, 0, 0, 351, 353,
		5, 61, 0, 0, 352, 354, 3, 24, 12, 0, 353, 352, 1, 0, 0, 0, 353, 354, 1,
		0, 0, 0, 354, 358, 1, 0, 0, 0, 355, 359, 5, 62, 0, 0, 356, 357, 5, 63,
		0, 0, 357, 359, 3, 38, 19, 0, 358, 355, 1, 0, 0, 0, 358, 356, 1, 0, 0,
		0, 359, 375, 1, 0, 0, 0, 360, 361, 5, 9, 0, 0, 361, 362, 3, 48, 24, 0,
		362, 363, 5, 74, 0, 0, 363, 364, 3, 22, 11, 0, 364, 365, 5, 57, 0, 0, 365,
		375, 1, 0, 0, 0, 366, 367, 5, 56, 0, 0, 367, 375, 3, 40, 20, 0, 368, 369,
		5, 88, 0, 0, 369, 370, 3, 38, 19, 0, 370, 371, 5, 11, 0, 0, 371, 372, 3,
		22, 11, 0, 372, 373, 5, 55, 0, 0, 373, 375, 1, 0, 0, 0, 374, 303, 1, 0,
		0, 0, 374, 319, 1, 0, 0, 0, 374, 321, 1, 0, 0, 0, 374, 325, 1, 0, 0, 0,
		374, 336, 1, 0, 0, 0, 374, 345, 1, 0, 0, 0, 374, 351, 1, 0, 0, 0, 374,
		360, 1, 0, 0, 0, 374, 366, 1, 0, 0, 0, 374, 368, 1, 0, 0, 0, 375, 39, 1,
		0, 0, 0, 376, 399, 5, 7, 0, 0, 377, 378, 5, 74, 0, 0, 378, 385, 3, 22,
		11, 0, 379, 380, 5, 64, 0, 0, 380, 381, 5, 89, 0, 0, 381, 382, 5, 74, 0,
		0, 382, 384, 3, 22, 11, 0, 383, 379, 1, 0, 0, 0, 384, 387, 1, 0, 0, 0,
		385, 383, 1, 0, 0, 0, 385, 386, 1, 0, 0, 0, 386, 400, 1, 0, 0, 0, 387,
		385, 1, 0, 0, 0, 388, 389, 5, 65, 0, 0, 389, 396, 3, 22, 11, 0, 390, 391,
		5, 64, 0, 0, 391, 392, 5, 89, 0, 0, 392, 393, 5, 65, 0, 0, 393, 395, 3,
		22, 11, 0, 394, 390, 1, 0, 0, 0, 395, 398, 1, 0, 0, 0, 396, 394, 1, 0,
		0, 0, 396, 397, 1, 0, 0, 0, 397, 400, 1, 0, 0, 0, 398, 396, 1, 0, 0, 0,
		399, 377, 1, 0, 0, 0, 399, 388, 1, 0, 0, 0, 400, 401, 1, 0, 0, 0, 401,
		402, 5, 57, 0, 0, 402, 424, 1, 0, 0, 0, 403, 421, 3, 22, 11, 0, 404, 405,
		5, 72, 0, 0, 405, 406, 3, 22, 11, 0, 406, 407, 5, 57, 0, 0, 407, 422, 1,
		0, 0, 0, 408, 409, 5, 26, 0, 0, 409, 414, 3, 42, 21, 0, 410, 411, 5, 64,
		0, 0, 411, 413, 3, 42, 21, 0, 412, 410, 1, 0, 0, 0, 413, 416, 1, 0, 0,
		0, 414, 412, 1, 0, 0, 0, 414, 415, 1, 0, 0, 0, 415, 417, 1, 0, 0, 0, 416,
		414, 1, 0, 0, 0, 417, 418, 5, 57, 0, 0, 418, 422, 1, 0, 0, 0, 419, 420,
		5, 58, 0, 0, 420, 422, 3, 38, 19, 0, 421, 404, 1, 0, 0, 0, 421, 408, 1,
		0, 0, 0, 421, 419, 1, 0, 0, 0, 422, 424, 1, 0, 0, 0, 423, 376, 1, 0, 0,
		0, 423, 403, 1, 0, 0, 0, 424, 41, 1, 0, 0, 0, 425, 427, 5, 68, 0, 0, 426,
		428, 3, 36, 18, 0, 427, 426, 1, 0, 0, 0, 428, 429, 1, 0, 0, 0, 429, 427,
		1, 0, 0, 0, 429, 430, 1, 0, 0, 0, 430, 431, 1, 0, 0, 0, 431, 432, 5, 78,
		0, 0, 432, 433, 3, 22, 11, 0, 433, 43, 1, 0, 0, 0, 434, 439, 7, 7, 0, 0,
		435, 436, 5, 54, 0, 0, 436, 437, 3, 24, 12, 0, 437, 438, 5, 55, 0, 0, 438,
		440, 1, 0, 0, 0, 439, 435, 1, 0, 0, 0, 439, 440, 1, 0, 0, 0, 440, 45, 1,
		0, 0, 0, 441, 447, 5, 85, 0, 0, 442, 443, 5, 54, 0, 0, 443, 444, 3, 24,
		12, 0, 444, 445, 5, 55, 0, 0, 445, 447, 1, 0, 0, 0, 446, 441, 1, 0, 0,
		0, 446, 442, 1, 0, 0, 0, 447, 47, 1, 0, 0, 0, 448, 453, 3, 50, 25, 0, 449,
		450, 5, 64, 0, 0, 450, 452, 3, 50, 25, 0, 451, 449, 1, 0, 0, 0, 452, 455,
		1, 0, 0, 0, 453, 451, 1, 0, 0, 0, 453, 454, 1, 0, 0, 0, 454, 49, 1, 0,
		0, 0, 455, 453, 1, 0, 0, 0, 456, 462, 5, 89, 0, 0, 457, 458, 5, 61, 0,
		0, 458, 459, 3, 6, 3, 0, 459, 460, 5, 62, 0, 0, 460, 462, 1, 0, 0, 0, 461,
		456, 1, 0, 0, 0, 461, 457, 1, 0, 0, 0, 462, 465, 1, 0, 0, 0, 463, 464,
		5, 79, 0, 0, 464, 466, 3, 22, 11, 0, 465, 463, 1, 0, 0, 0, 465, 466, 1,
		0, 0, 0, 466, 51, 1, 0, 0, 0, 467, 470, 3, 22, 11, 0, 468, 470, 3, 54,
		27, 0, 469, 467, 1, 0, 0, 0, 469, 468, 1, 0, 0, 0, 470, 53, 1, 0, 0, 0,
		471, 472, 5, 6, 0, 0, 472, 474, 5, 66, 0, 0, 473, 471, 1, 0, 0, 0, 473,
		474, 1, 0, 0, 0, 474, 475, 1, 0, 0, 0, 475, 476, 5, 17, 0, 0, 476, 481,
		3, 56, 28, 0, 477, 478, 5, 64, 0, 0, 478, 480, 3, 56, 28, 0, 479, 477,
		1, 0, 0, 0, 480, 483, 1, 0, 0, 0, 481, 479, 1, 0, 0, 0, 481, 482, 1, 0,
		0, 0, 482, 484, 1, 0, 0, 0, 483, 481, 1, 0, 0, 0, 484, 485, 5, 43, 0, 0,
		485, 486, 3, 22, 11, 0, 486, 55, 1, 0, 0, 0, 487, 503, 3, 52, 26, 0, 488,
		490, 5, 37, 0, 0, 489, 491, 7, 8, 0, 0, 490, 489, 1, 0, 0, 0, 490, 491,
		1, 0, 0, 0, 491, 496, 1, 0, 0, 0, 492, 496, 5, 22, 0, 0, 493, 496, 5, 51,
		0, 0, 494, 496, 5, 34, 0, 0, 495, 488, 1, 0, 0, 0, 495, 492, 1, 0, 0, 0,
		495, 493, 1, 0, 0, 0, 495, 494, 1, 0, 0, 0, 496, 497, 1, 0, 0, 0, 497,
		500, 3, 12, 6, 0, 498, 499, 5, 79, 0, 0, 499, 501, 3, 22, 11, 0, 500, 498,
		1, 0, 0, 0, 500, 501, 1, 0, 0, 0, 501, 503, 1, 0, 0, 0, 502, 487, 1, 0,
		0, 0, 502, 495, 1, 0, 0, 0, 503, 57, 1, 0, 0, 0, 504, 525, 5, 42, 0, 0,
		505, 525, 5, 38, 0, 0, 506, 507, 5, 19, 0, 0, 507, 525, 3, 62, 31, 0, 508,
		510, 5, 13, 0, 0, 509, 511, 5, 24, 0, 0, 510, 509, 1, 0, 0, 0, 510, 511,
		1, 0, 0, 0, 511, 513, 1, 0, 0, 0, 512, 514, 3, 14, 7, 0, 513, 512, 1, 0,
		0, 0, 514, 515, 1, 0, 0, 0, 515, 513, 1, 0, 0, 0, 515, 516, 1, 0, 0, 0,
		516, 518, 1, 0, 0, 0, 517, 508, 1, 0, 0, 0, 518, 521, 1, 0, 0, 0, 519,
		517, 1, 0, 0, 0, 519, 520, 1, 0, 0, 0, 520, 522, 1, 0, 0, 0, 521, 519,
		1, 0, 0, 0, 522, 523, 5, 84, 0, 0, 523, 525, 3, 60, 30, 0, 524, 504, 1,
		0, 0, 0, 524, 505, 1, 0, 0, 0, 524, 506, 1, 0, 0, 0, 524, 519, 1, 0, 0,
		0, 525, 59, 1, 0, 0, 0, 526, 546, 5, 44, 0, 0, 527, 529, 5, 46, 0, 0, 528,
		527, 1, 0, 0, 0, 528, 529, 1, 0, 0, 0, 529, 530, 1, 0, 0, 0, 530, 546,
		3, 52, 26, 0, 531, 532, 7, 9, 0, 0, 532, 546, 3, 22, 11, 0, 533, 534, 5,
		53, 0, 0, 534, 546, 3, 24, 12, 0, 535, 536, 5, 47, 0, 0, 536, 546, 3, 48,
		24, 0, 537, 538, 5, 41, 0, 0, 538, 539, 3, 48, 24, 0, 539, 540, 5, 65,
		0, 0, 540, 541, 3, 22, 11, 0, 541, 546, 1, 0, 0, 0, 542, 543, 5, 50, 0,
		0, 543, 546, 3, 62, 31, 0, 544, 546, 3, 18, 9, 0, 545, 526, 1, 0, 0, 0,
		545, 528, 1, 0, 0, 0, 545, 531, 1, 0, 0, 0, 545, 533, 1, 0, 0, 0, 545,
		535, 1, 0, 0, 0, 545, 537, 1, 0, 0, 0, 545, 542, 1, 0, 0, 0, 545, 544,
		1, 0, 0, 0, 546, 61, 1, 0, 0, 0, 547, 549, 5, 39, 0, 0, 548, 547, 1, 0,
		0, 0, 548, 549, 1, 0, 0, 0, 549, 557, 1, 0, 0, 0, 550, 553, 3, 64, 32,
		0, 551, 552, 5, 23, 0, 0, 552, 554, 3, 64, 32, 0, 553, 551, 1, 0, 0, 0,
		553, 554, 1, 0, 0, 0, 554, 558, 1, 0, 0, 0, 555, 556, 5, 23, 0, 0, 556,
		558, 3, 64, 32, 0, 557, 550, 1, 0, 0, 0, 557, 555, 1, 0, 0, 0, 558, 63,
		1, 0, 0, 0, 559, 564, 3, 66, 33, 0, 560, 561, 5, 64, 0, 0, 561, 563, 3,
		66, 33, 0, 562, 560, 1, 0, 0, 0, 563, 566, 1, 0, 0, 0, 564, 562, 1, 0,
		0, 0, 564, 565, 1, 0, 0, 0, 565, 65, 1, 0, 0, 0, 566, 564, 1, 0, 0, 0,
		567, 571, 3, 22, 11, 0, 568, 569, 5, 36, 0, 0, 569, 571, 5, 89, 0, 0, 570,
		567, 1, 0, 0, 0, 570, 568, 1, 0, 0, 0, 571, 67, 1, 0, 0, 0, 71, 80, 85,
		95, 100, 107, 111, 117, 124, 130, 135, 142, 152, 156, 164, 166, 173, 187,
		191, 201, 204, 216, 224, 230, 237, 244, 247, 264, 281, 284, 289, 293, 301,
		307, 311, 319, 331, 340, 342, 353, 358, 374, 385, 396, 399, 414, 421, 423,
		429, 439, 446, 453, 461, 465, 469, 473, 481, 490, 495, 500, 502, 510, 515,
		519, 524, 528, 545, 548, 553, 557, 564, 570,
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

// TLAParserInit initializes any static state used to implement TLAParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewTLAParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func TLAParserInit() {
	staticData := &TLAParserParserStaticData
	staticData.once.Do(tlaparserParserInit)
}

// NewTLAParser produces a new parser instance for the optional input antlr.TokenStream.
func NewTLAParser(input antlr.TokenStream) *TLAParser {
	TLAParserInit()
	this := new(TLAParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &TLAParserParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "TLAParser.g4"

	return this
}

// TLAParser tokens.
const (
	TLAParserEOF             = antlr.TokenEOF
	TLAParserLIST_START      = 1
	TLAParserBULLET          = 2
	TLAParserLIST_END        = 3
	TLAParserHEAD            = 4
	TLAParserLABEL           = 5
	TLAParserSEQUENT_LABEL   = 6
	TLAParserFIELD           = 7
	TLAParserSYMBOL          = 8
	TLAParserFUNCTION_START  = 9
	TLAParserFILTER_START    = 10
	TLAParserACTION_START    = 11
	TLAParserSTEP_NAME       = 12
	TLAParserDEFINING_STEP   = 13
	TLAParserPROOF_CASE      = 14
	TLAParserMODULE_END      = 15
	TLAParserDASHES          = 16
	TLAParserASSUME          = 17
	TLAParserASSUMPTION      = 18
	TLAParserBY              = 19
	TLAParserCASE            = 20
	TLAParserCHOOSE          = 21
	TLAParserCONSTANT        = 22
	TLAParserDEF             = 23
	TLAParserDEFINE          = 24
	TLAParserELSE            = 25
	TLAParserEXCEPT          = 26
	TLAParserEXTENDS         = 27
	TLAParserHAVE            = 28
	TLAParserIF              = 29
	TLAParserIN              = 30
	TLAParserINSTANCE        = 31
	TLAParserLAMBDA          = 32
	TLAParserLET             = 33
	TLAParserLEVEL           = 34
	TLAParserLOCAL           = 35
	TLAParserMODULE          = 36
	TLAParserNEW             = 37
	TLAParserOBVIOUS         = 38
	TLAParserONLY            = 39
	TLAParserOTHER           = 40
	TLAParserPICK            = 41
	TLAParserPROOF           = 42
	TLAParserPROVE           = 43
	TLAParserQED             = 44
	TLAParserRECURSIVE       = 45
	TLAParserSUFFICES        = 46
	TLAParserTAKE            = 47
	TLAParserTHEN            = 48
	TLAParserTHEOREM         = 49
	TLAParserUSE             = 50
	TLAParserVARIABLE        = 51
	TLAParserWITH            = 52
	TLAParserWITNESS         = 53
	TLAParserLPAREN          = 54
	TLAParserRPAREN          = 55
	TLAParserLBRACKET        = 56
	TLAParserRBRACKET        = 57
	TLAParserRBRACKET_SUB    = 58
	TLAParserLBRACE          = 59
	TLAParserRBRACE          = 60
	TLAParserLANGLE          = 61
	TLAParserRANGLE          = 62
	TLAParserRANGLE_SUB      = 63
	TLAParserCOMMA           = 64
	TLAParserCOLON           = 65
	TLAParserCOLONS          = 66
	TLAParserDOT             = 67
	TLAParserBANG            = 68
	TLAParserBANGS           = 69
	TLAParserUNDERSCORE      = 70
	TLAParserDEFINED_AS      = 71
	TLAParserARROW           = 72
	TLAParserGETS            = 73
	TLAParserMAPS_TO         = 74
	TLAParserQUANTIFIER      = 75
	TLAParserJUNCTION        = 76
	TLAParserBOX             = 77
	TLAParserEQUALS          = 78
	TLAParserMEMBER          = 79
	TLAParserMINUS           = 80
	TLAParserPREFIX          = 81
	TLAParserPOSTFIX         = 82
	TLAParserINFIX           = 83
	TLAParserSTEP            = 84
	TLAParserNUMBER          = 85
	TLAParserDECIMAL         = 86
	TLAParserSTRING          = 87
	TLAParserFAIRNESS        = 88
	TLAParserNAME            = 89
	TLAParserSPACE           = 90
	TLAParserLINE_COMMENT    = 91
	TLAParserCOMMENT_START   = 92
	TLAParserUNCLOSED_STRING = 93
	TLAParserSTRAY           = 94
	TLAParserCOMMENT_END     = 95
	TLAParserCOMMENT_TEXT    = 96
)

// TLAParser rules.
const (
	TLAParserRULE_moduleFile     = 0
	TLAParserRULE_expressionFile = 1
	TLAParserRULE_module         = 2
	TLAParserRULE_names          = 3
	TLAParserRULE_unit           = 4
	TLAParserRULE_signatures     = 5
	TLAParserRULE_signature      = 6
	TLAParserRULE_definition     = 7
	TLAParserRULE_leftSide       = 8
	TLAParserRULE_instance       = 9
	TLAParserRULE_substitution   = 10
	TLAParserRULE_expression     = 11
	TLAParserRULE_expressions    = 12
	TLAParserRULE_operand        = 13
	TLAParserRULE_infix          = 14
	TLAParserRULE_prefix         = 15
	TLAParserRULE_letPart        = 16
	TLAParserRULE_suffix         = 17
	TLAParserRULE_key            = 18
	TLAParserRULE_primary        = 19
	TLAParserRULE_bracketed      = 20
	TLAParserRULE_update         = 21
	TLAParserRULE_selector       = 22
	TLAParserRULE_position       = 23
	TLAParserRULE_bindings       = 24
	TLAParserRULE_binding        = 25
	TLAParserRULE_statement      = 26
	TLAParserRULE_sequent        = 27
	TLAParserRULE_hypothesis     = 28
	TLAParserRULE_proofPart      = 29
	TLAParserRULE_step           = 30
	TLAParserRULE_facts          = 31
	TLAParserRULE_factList       = 32
	TLAParserRULE_fact           = 33
)

// IModuleFileContext is an interface to support dynamic dispatch.
type IModuleFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	DASHES() antlr.TerminalNode
	Module() IModuleContext
	EOF() antlr.TerminalNode

	// IsModuleFileContext differentiates from other interfaces.
	IsModuleFileContext()
}

type ModuleFileContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyModuleFileContext() *ModuleFileContext {
	var p = new(ModuleFileContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_moduleFile
	return p
}

func InitEmptyModuleFileContext(p *ModuleFileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_moduleFile
}

func (*ModuleFileContext) IsModuleFileContext() {}

func NewModuleFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ModuleFileContext {
	var p = new(ModuleFileContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_moduleFile

	return p
}

func (s *ModuleFileContext) GetParser() antlr.Parser { return s.parser }

func (s *ModuleFileContext) DASHES() antlr.TerminalNode {
	return s.GetToken(TLAParserDASHES, 0)
}

func (s *ModuleFileContext) Module() IModuleContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IModuleContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IModuleContext)
}

func (s *ModuleFileContext) EOF() antlr.TerminalNode {
	return s.GetToken(TLAParserEOF, 0)
}

func (s *ModuleFileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ModuleFileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) ModuleFile() (localctx IModuleFileContext) {
	localctx = NewModuleFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, TLAParserRULE_moduleFile)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(68)
		p.Match(TLAParserDASHES)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(69)
		p.Module()
	}
	{
		p.SetState(70)
		p.Match(TLAParserEOF)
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

// IExpressionFileContext is an interface to support dynamic dispatch.
type IExpressionFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expression() IExpressionContext
	EOF() antlr.TerminalNode

	// IsExpressionFileContext differentiates from other interfaces.
	IsExpressionFileContext()
}

type ExpressionFileContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExpressionFileContext() *ExpressionFileContext {
	var p = new(ExpressionFileContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_expressionFile
	return p
}

func InitEmptyExpressionFileContext(p *ExpressionFileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_expressionFile
}

func (*ExpressionFileContext) IsExpressionFileContext() {}

func NewExpressionFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExpressionFileContext {
	var p = new(ExpressionFileContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_expressionFile

	return p
}

func (s *ExpressionFileContext) GetParser() antlr.Parser { return s.parser }

func (s *ExpressionFileContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *ExpressionFileContext) EOF() antlr.TerminalNode {
	return s.GetToken(TLAParserEOF, 0)
}

func (s *ExpressionFileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExpressionFileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) ExpressionFile() (localctx IExpressionFileContext) {
	localctx = NewExpressionFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, TLAParserRULE_expressionFile)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(72)
		p.Expression()
	}
	{
		p.SetState(73)
		p.Match(TLAParserEOF)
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

// IModuleContext is an interface to support dynamic dispatch.
type IModuleContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	MODULE() antlr.TerminalNode
	NAME() antlr.TerminalNode
	DASHES() antlr.TerminalNode
	MODULE_END() antlr.TerminalNode
	EXTENDS() antlr.TerminalNode
	Names() INamesContext
	AllUnit() []IUnitContext
	Unit(i int) IUnitContext

	// IsModuleContext differentiates from other interfaces.
	IsModuleContext()
}

type ModuleContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyModuleContext() *ModuleContext {
	var p = new(ModuleContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_module
	return p
}

func InitEmptyModuleContext(p *ModuleContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_module
}

func (*ModuleContext) IsModuleContext() {}

func NewModuleContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ModuleContext {
	var p = new(ModuleContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_module

	return p
}

func (s *ModuleContext) GetParser() antlr.Parser { return s.parser }

func (s *ModuleContext) MODULE() antlr.TerminalNode {
	return s.GetToken(TLAParserMODULE, 0)
}

func (s *ModuleContext) NAME() antlr.TerminalNode {
	return s.GetToken(TLAParserNAME, 0)
}

func (s *ModuleContext) DASHES() antlr.TerminalNode {
	return s.GetToken(TLAParserDASHES, 0)
}

func (s *ModuleContext) MODULE_END() antlr.TerminalNode {
	return s.GetToken(TLAParserMODULE_END, 0)
}

func (s *ModuleContext) EXTENDS() antlr.TerminalNode {
	return s.GetToken(TLAParserEXTENDS, 0)
}

func (s *ModuleContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *ModuleContext) AllUnit() []IUnitContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IUnitContext); ok {
			len++
		}
	}

	tst := make([]IUnitContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IUnitContext); ok {
			tst[i] = t.(IUnitContext)
			i++
		}
	}

	return tst
}

func (s *ModuleContext) Unit(i int) IUnitContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IUnitContext); ok {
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

	return t.(IUnitContext)
}

func (s *ModuleContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ModuleContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Module() (localctx IModuleContext) {
	localctx = NewModuleContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, TLAParserRULE_module)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(75)
		p.Match(TLAParserMODULE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(76)
		p.Match(TLAParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(77)
		p.Match(TLAParserDASHES)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(80)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == TLAParserEXTENDS {
		{
			p.SetState(78)
			p.Match(TLAParserEXTENDS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(79)
			p.Names()
		}

	}
	p.SetState(85)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3975870557913104) != 0 {
		{
			p.SetState(82)
			p.Unit()
		}

		p.SetState(87)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(88)
		p.Match(TLAParserMODULE_END)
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

// INamesContext is an interface to support dynamic dispatch.
type INamesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsNamesContext differentiates from other interfaces.
	IsNamesContext()
}

type NamesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNamesContext() *NamesContext {
	var p = new(NamesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_names
	return p
}

func InitEmptyNamesContext(p *NamesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_names
}

func (*NamesContext) IsNamesContext() {}

func NewNamesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NamesContext {
	var p = new(NamesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_names

	return p
}

func (s *NamesContext) GetParser() antlr.Parser { return s.parser }

func (s *NamesContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(TLAParserNAME)
}

func (s *NamesContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserNAME, i)
}

func (s *NamesContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(TLAParserCOMMA)
}

func (s *NamesContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserCOMMA, i)
}

func (s *NamesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NamesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Names() (localctx INamesContext) {
	localctx = NewNamesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, TLAParserRULE_names)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(90)
		p.Match(TLAParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(95)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == TLAParserCOMMA {
		{
			p.SetState(91)
			p.Match(TLAParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(92)
			p.Match(TLAParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

		p.SetState(97)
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

// IUnitContext is an interface to support dynamic dispatch.
type IUnitContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsUnitContext differentiates from other interfaces.
	IsUnitContext()
}

type UnitContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyUnitContext() *UnitContext {
	var p = new(UnitContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_unit
	return p
}

func InitEmptyUnitContext(p *UnitContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_unit
}

func (*UnitContext) IsUnitContext() {}

func NewUnitContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *UnitContext {
	var p = new(UnitContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_unit

	return p
}

func (s *UnitContext) GetParser() antlr.Parser { return s.parser }

func (s *UnitContext) CopyAll(ctx *UnitContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *UnitContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UnitContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type VariablesContext struct {
	UnitContext
}

func NewVariablesContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *VariablesContext {
	var p = new(VariablesContext)

	InitEmptyUnitContext(&p.UnitContext)
	p.parser = parser
	p.CopyAll(ctx.(*UnitContext))

	return p
}

func (s *VariablesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *VariablesContext) VARIABLE() antlr.TerminalNode {
	return s.GetToken(TLAParserVARIABLE, 0)
}

func (s *VariablesContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

type DefiningContext struct {
	UnitContext
}

func NewDefiningContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *DefiningContext {
	var p = new(DefiningContext)

	InitEmptyUnitContext(&p.UnitContext)
	p.parser = parser
	p.CopyAll(ctx.(*UnitContext))

	return p
}

func (s *DefiningContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DefiningContext) Definition() IDefinitionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDefinitionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDefinitionContext)
}

func (s *DefiningContext) Instance() IInstanceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInstanceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInstanceContext)
}

func (s *DefiningContext) LOCAL() antlr.TerminalNode {
	return s.GetToken(TLAParserLOCAL, 0)
}

type UseContext struct {
	UnitContext
}

func NewUseContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *UseContext {
	var p = new(UseContext)

	InitEmptyUnitContext(&p.UnitContext)
	p.parser = parser
	p.CopyAll(ctx.(*UnitContext))

	return p
}

func (s *UseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UseContext) USE() antlr.TerminalNode {
	return s.GetToken(TLAParserUSE, 0)
}

func (s *UseContext) Facts() IFactsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFactsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFactsContext)
}

type TheoremContext struct {
	UnitContext
}

func NewTheoremContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TheoremContext {
	var p = new(TheoremContext)

	InitEmptyUnitContext(&p.UnitContext)
	p.parser = parser
	p.CopyAll(ctx.(*UnitContext))

	return p
}

func (s *TheoremContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TheoremContext) THEOREM() antlr.TerminalNode {
	return s.GetToken(TLAParserTHEOREM, 0)
}

func (s *TheoremContext) Statement() IStatementContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

func (s *TheoremContext) HEAD() antlr.TerminalNode {
	return s.GetToken(TLAParserHEAD, 0)
}

func (s *TheoremContext) NAME() antlr.TerminalNode {
	return s.GetToken(TLAParserNAME, 0)
}

func (s *TheoremContext) DEFINED_AS() antlr.TerminalNode {
	return s.GetToken(TLAParserDEFINED_AS, 0)
}

func (s *TheoremContext) AllProofPart() []IProofPartContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IProofPartContext); ok {
			len++
		}
	}

	tst := make([]IProofPartContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IProofPartContext); ok {
			tst[i] = t.(IProofPartContext)
			i++
		}
	}

	return tst
}

func (s *TheoremContext) ProofPart(i int) IProofPartContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IProofPartContext); ok {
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

	return t.(IProofPartContext)
}

type DeclarationContext struct {
	UnitContext
	keyword antlr.Token
}

func NewDeclarationContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *DeclarationContext {
	var p = new(DeclarationContext)

	InitEmptyUnitContext(&p.UnitContext)
	p.parser = parser
	p.CopyAll(ctx.(*UnitContext))

	return p
}

func (s *DeclarationContext) GetKeyword() antlr.Token { return s.keyword }

func (s *DeclarationContext) SetKeyword(v antlr.Token) { s.keyword = v }

func (s *DeclarationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeclarationContext) Signatures() ISignaturesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISignaturesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISignaturesContext)
}

func (s *DeclarationContext) CONSTANT() antlr.TerminalNode {
	return s.GetToken(TLAParserCONSTANT, 0)
}

func (s *DeclarationContext) RECURSIVE() antlr.TerminalNode {
	return s.GetToken(TLAParserRECURSIVE, 0)
}

type SeparatorContext struct {
	UnitContext
}

func NewSeparatorContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *SeparatorContext {
	var p = new(SeparatorContext)

	InitEmptyUnitContext(&p.UnitContext)
	p.parser = parser
	p.CopyAll(ctx.(*UnitContext))

	return p
}

func (s *SeparatorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SeparatorContext) DASHES() antlr.TerminalNode {
	return s.GetToken(TLAParserDASHES, 0)
}

func (s *SeparatorContext) Module() IModuleContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IModuleContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IModuleContext)
}

type AssumptionContext struct {
	UnitContext
	keyword antlr.Token
}

func NewAssumptionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *AssumptionContext {
	var p = new(AssumptionContext)

	InitEmptyUnitContext(&p.UnitContext)
	p.parser = parser
	p.CopyAll(ctx.(*UnitContext))

	return p
}

func (s *AssumptionContext) GetKeyword() antlr.Token { return s.keyword }

func (s *AssumptionContext) SetKeyword(v antlr.Token) { s.keyword = v }

func (s *AssumptionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AssumptionContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *AssumptionContext) ASSUME() antlr.TerminalNode {
	return s.GetToken(TLAParserASSUME, 0)
}

func (s *AssumptionContext) ASSUMPTION() antlr.TerminalNode {
	return s.GetToken(TLAParserASSUMPTION, 0)
}

func (s *AssumptionContext) HEAD() antlr.TerminalNode {
	return s.GetToken(TLAParserHEAD, 0)
}

func (s *AssumptionContext) NAME() antlr.TerminalNode {
	return s.GetToken(TLAParserNAME, 0)
}

func (s *AssumptionContext) DEFINED_AS() antlr.TerminalNode {
	return s.GetToken(TLAParserDEFINED_AS, 0)
}

func (p *TLAParser) Unit() (localctx IUnitContext) {
	localctx = NewUnitContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, TLAParserRULE_unit)
	var _la int

	p.SetState(135)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserDASHES:
		localctx = NewSeparatorContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(98)
			p.Match(TLAParserDASHES)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(100)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TLAParserMODULE {
			{
				p.SetState(99)
				p.Module()
			}

		}

	case TLAParserCONSTANT, TLAParserRECURSIVE:
		localctx = NewDeclarationContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(102)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*DeclarationContext).keyword = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == TLAParserCONSTANT || _la == TLAParserRECURSIVE) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*DeclarationContext).keyword = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(103)
			p.Signatures()
		}

	case TLAParserVARIABLE:
		localctx = NewVariablesContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(104)
			p.Match(TLAParserVARIABLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(105)
			p.Names()
		}

	case TLAParserHEAD, TLAParserINSTANCE, TLAParserLOCAL:
		localctx = NewDefiningContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		p.SetState(107)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TLAParserLOCAL {
			{
				p.SetState(106)
				p.Match(TLAParserLOCAL)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(111)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case TLAParserHEAD:
			{
				p.SetState(109)
				p.Definition()
			}

		case TLAParserINSTANCE:
			{
				p.SetState(110)
				p.Instance()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case TLAParserASSUME, TLAParserASSUMPTION:
		localctx = NewAssumptionContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(113)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*AssumptionContext).keyword = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == TLAParserASSUME || _la == TLAParserASSUMPTION) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*AssumptionContext).keyword = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(117)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TLAParserHEAD {
			{
				p.SetState(114)
				p.Match(TLAParserHEAD)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(115)
				p.Match(TLAParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(116)
				p.Match(TLAParserDEFINED_AS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(119)
			p.Expression()
		}

	case TLAParserTHEOREM:
		localctx = NewTheoremContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(120)
			p.Match(TLAParserTHEOREM)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(124)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TLAParserHEAD {
			{
				p.SetState(121)
				p.Match(TLAParserHEAD)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(122)
				p.Match(TLAParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(123)
				p.Match(TLAParserDEFINED_AS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(126)
			p.Statement()
		}
		p.SetState(130)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4672924950528) != 0) || _la == TLAParserSTEP {
			{
				p.SetState(127)
				p.ProofPart()
			}

			p.SetState(132)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case TLAParserUSE:
		localctx = NewUseContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(133)
			p.Match(TLAParserUSE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(134)
			p.Facts()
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

// ISignaturesContext is an interface to support dynamic dispatch.
type ISignaturesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllSignature() []ISignatureContext
	Signature(i int) ISignatureContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsSignaturesContext differentiates from other interfaces.
	IsSignaturesContext()
}

type SignaturesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySignaturesContext() *SignaturesContext {
	var p = new(SignaturesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_signatures
	return p
}

func InitEmptySignaturesContext(p *SignaturesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_signatures
}

func (*SignaturesContext) IsSignaturesContext() {}

func NewSignaturesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SignaturesContext {
	var p = new(SignaturesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_signatures

	return p
}

func (s *SignaturesContext) GetParser() antlr.Parser { return s.parser }

func (s *SignaturesContext) AllSignature() []ISignatureContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISignatureContext); ok {
			len++
		}
	}

	tst := make([]ISignatureContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISignatureContext); ok {
			tst[i] = t.(ISignatureContext)
			i++
		}
	}

	return tst
}

func (s *SignaturesContext) Signature(i int) ISignatureContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISignatureContext); ok {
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

	return t.(ISignatureContext)
}

func (s *SignaturesContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(TLAParserCOMMA)
}

func (s *SignaturesContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserCOMMA, i)
}

func (s *SignaturesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SignaturesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Signatures() (localctx ISignaturesContext) {
	localctx = NewSignaturesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, TLAParserRULE_signatures)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(137)
		p.Signature()
	}
	p.SetState(142)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == TLAParserCOMMA {
		{
			p.SetState(138)
			p.Match(TLAParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(139)
			p.Signature()
		}

		p.SetState(144)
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

// ISignatureContext is an interface to support dynamic dispatch.
type ISignatureContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetName returns the name token.
	GetName() antlr.Token

	// SetName sets the name token.
	SetName(antlr.Token)

	// Getter signatures
	NAME() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	AllUNDERSCORE() []antlr.TerminalNode
	UNDERSCORE(i int) antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	PREFIX() antlr.TerminalNode
	BOX() antlr.TerminalNode
	POSTFIX() antlr.TerminalNode
	INFIX() antlr.TerminalNode
	JUNCTION() antlr.TerminalNode
	EQUALS() antlr.TerminalNode
	MEMBER() antlr.TerminalNode
	MINUS() antlr.TerminalNode

	// IsSignatureContext differentiates from other interfaces.
	IsSignatureContext()
}

type SignatureContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	name   antlr.Token
}

func NewEmptySignatureContext() *SignatureContext {
	var p = new(SignatureContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_signature
	return p
}

func InitEmptySignatureContext(p *SignatureContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_signature
}

func (*SignatureContext) IsSignatureContext() {}

func NewSignatureContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SignatureContext {
	var p = new(SignatureContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_signature

	return p
}

func (s *SignatureContext) GetParser() antlr.Parser { return s.parser }

func (s *SignatureContext) GetName() antlr.Token { return s.name }

func (s *SignatureContext) SetName(v antlr.Token) { s.name = v }

func (s *SignatureContext) NAME() antlr.TerminalNode {
	return s.GetToken(TLAParserNAME, 0)
}

func (s *SignatureContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(TLAParserLPAREN, 0)
}

func (s *SignatureContext) AllUNDERSCORE() []antlr.TerminalNode {
	return s.GetTokens(TLAParserUNDERSCORE)
}

func (s *SignatureContext) UNDERSCORE(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserUNDERSCORE, i)
}

func (s *SignatureContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(TLAParserRPAREN, 0)
}

func (s *SignatureContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(TLAParserCOMMA)
}

func (s *SignatureContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserCOMMA, i)
}

func (s *SignatureContext) PREFIX() antlr.TerminalNode {
	return s.GetToken(TLAParserPREFIX, 0)
}

func (s *SignatureContext) BOX() antlr.TerminalNode {
	return s.GetToken(TLAParserBOX, 0)
}

func (s *SignatureContext) POSTFIX() antlr.TerminalNode {
	return s.GetToken(TLAParserPOSTFIX, 0)
}

func (s *SignatureContext) INFIX() antlr.TerminalNode {
	return s.GetToken(TLAParserINFIX, 0)
}

func (s *SignatureContext) JUNCTION() antlr.TerminalNode {
	return s.GetToken(TLAParserJUNCTION, 0)
}

func (s *SignatureContext) EQUALS() antlr.TerminalNode {
	return s.GetToken(TLAParserEQUALS, 0)
}

func (s *SignatureContext) MEMBER() antlr.TerminalNode {
	return s.GetToken(TLAParserMEMBER, 0)
}

func (s *SignatureContext) MINUS() antlr.TerminalNode {
	return s.GetToken(TLAParserMINUS, 0)
}

func (s *SignatureContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SignatureContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Signature() (localctx ISignatureContext) {
	localctx = NewSignatureContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, TLAParserRULE_signature)
	var _la int

	p.SetState(166)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(145)

			var _m = p.Match(TLAParserNAME)

			localctx.(*SignatureContext).name = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(156)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TLAParserLPAREN {
			{
				p.SetState(146)
				p.Match(TLAParserLPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(147)
				p.Match(TLAParserUNDERSCORE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(152)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == TLAParserCOMMA {
				{
					p.SetState(148)
					p.Match(TLAParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(149)
					p.Match(TLAParserUNDERSCORE)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

				p.SetState(154)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(155)
				p.Match(TLAParserRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case TLAParserBOX, TLAParserPREFIX:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(158)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*SignatureContext).name = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == TLAParserBOX || _la == TLAParserPREFIX) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*SignatureContext).name = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(159)
			p.Match(TLAParserUNDERSCORE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserUNDERSCORE:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(160)
			p.Match(TLAParserUNDERSCORE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(164)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case TLAParserPOSTFIX:
			{
				p.SetState(161)

				var _m = p.Match(TLAParserPOSTFIX)

				localctx.(*SignatureContext).name = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserJUNCTION, TLAParserEQUALS, TLAParserMEMBER, TLAParserMINUS, TLAParserINFIX:
			{
				p.SetState(162)

				var _lt = p.GetTokenStream().LT(1)

				localctx.(*SignatureContext).name = _lt

				_la = p.GetTokenStream().LA(1)

				if !((int64((_la-76)) & ^0x3f) == 0 && ((int64(1)<<(_la-76))&157) != 0) {
					var _ri = p.GetErrorHandler().RecoverInline(p)

					localctx.(*SignatureContext).name = _ri
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}
			{
				p.SetState(163)
				p.Match(TLAParserUNDERSCORE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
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

// IDefinitionContext is an interface to support dynamic dispatch.
type IDefinitionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	HEAD() antlr.TerminalNode
	LeftSide() ILeftSideContext
	DEFINED_AS() antlr.TerminalNode
	Expression() IExpressionContext
	Instance() IInstanceContext

	// IsDefinitionContext differentiates from other interfaces.
	IsDefinitionContext()
}

type DefinitionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDefinitionContext() *DefinitionContext {
	var p = new(DefinitionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_definition
	return p
}

func InitEmptyDefinitionContext(p *DefinitionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_definition
}

func (*DefinitionContext) IsDefinitionContext() {}

func NewDefinitionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DefinitionContext {
	var p = new(DefinitionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_definition

	return p
}

func (s *DefinitionContext) GetParser() antlr.Parser { return s.parser }

func (s *DefinitionContext) HEAD() antlr.TerminalNode {
	return s.GetToken(TLAParserHEAD, 0)
}

func (s *DefinitionContext) LeftSide() ILeftSideContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILeftSideContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILeftSideContext)
}

func (s *DefinitionContext) DEFINED_AS() antlr.TerminalNode {
	return s.GetToken(TLAParserDEFINED_AS, 0)
}

func (s *DefinitionContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *DefinitionContext) Instance() IInstanceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInstanceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInstanceContext)
}

func (s *DefinitionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DefinitionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Definition() (localctx IDefinitionContext) {
	localctx = NewDefinitionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, TLAParserRULE_definition)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(168)
		p.Match(TLAParserHEAD)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(169)
		p.LeftSide()
	}
	{
		p.SetState(170)
		p.Match(TLAParserDEFINED_AS)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(173)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserLIST_START, TLAParserLABEL, TLAParserSYMBOL, TLAParserFUNCTION_START, TLAParserFILTER_START, TLAParserSTEP_NAME, TLAParserCASE, TLAParserCHOOSE, TLAParserIF, TLAParserLAMBDA, TLAParserLET, TLAParserLPAREN, TLAParserLBRACKET, TLAParserLBRACE, TLAParserLANGLE, TLAParserDOT, TLAParserQUANTIFIER, TLAParserBOX, TLAParserMINUS, TLAParserPREFIX, TLAParserNUMBER, TLAParserDECIMAL, TLAParserSTRING, TLAParserFAIRNESS, TLAParserNAME:
		{
			p.SetState(171)
			p.Expression()
		}

	case TLAParserINSTANCE:
		{
			p.SetState(172)
			p.Instance()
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

// ILeftSideContext is an interface to support dynamic dispatch.
type ILeftSideContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetOperator returns the operator token.
	GetOperator() antlr.Token

	// SetOperator sets the operator token.
	SetOperator(antlr.Token)

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	Signatures() ISignaturesContext
	RPAREN() antlr.TerminalNode
	LBRACKET() antlr.TerminalNode
	Bindings() IBindingsContext
	RBRACKET() antlr.TerminalNode
	POSTFIX() antlr.TerminalNode
	INFIX() antlr.TerminalNode
	JUNCTION() antlr.TerminalNode
	EQUALS() antlr.TerminalNode
	MEMBER() antlr.TerminalNode
	MINUS() antlr.TerminalNode
	PREFIX() antlr.TerminalNode
	BOX() antlr.TerminalNode

	// IsLeftSideContext differentiates from other interfaces.
	IsLeftSideContext()
}

type LeftSideContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	operator antlr.Token
}

func NewEmptyLeftSideContext() *LeftSideContext {
	var p = new(LeftSideContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_leftSide
	return p
}

func InitEmptyLeftSideContext(p *LeftSideContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_leftSide
}

func (*LeftSideContext) IsLeftSideContext() {}

func NewLeftSideContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LeftSideContext {
	var p = new(LeftSideContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_leftSide

	return p
}

func (s *LeftSideContext) GetParser() antlr.Parser { return s.parser }

func (s *LeftSideContext) GetOperator() antlr.Token { return s.operator }

func (s *LeftSideContext) SetOperator(v antlr.Token) { s.operator = v }

func (s *LeftSideContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(TLAParserNAME)
}

func (s *LeftSideContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserNAME, i)
}

func (s *LeftSideContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(TLAParserLPAREN, 0)
}

func (s *LeftSideContext) Signatures() ISignaturesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISignaturesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISignaturesContext)
}

func (s *LeftSideContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(TLAParserRPAREN, 0)
}

func (s *LeftSideContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(TLAParserLBRACKET, 0)
}

func (s *LeftSideContext) Bindings() IBindingsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBindingsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBindingsContext)
}

func (s *LeftSideContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(TLAParserRBRACKET, 0)
}

func (s *LeftSideContext) POSTFIX() antlr.TerminalNode {
	return s.GetToken(TLAParserPOSTFIX, 0)
}

func (s *LeftSideContext) INFIX() antlr.TerminalNode {
	return s.GetToken(TLAParserINFIX, 0)
}

func (s *LeftSideContext) JUNCTION() antlr.TerminalNode {
	return s.GetToken(TLAParserJUNCTION, 0)
}

func (s *LeftSideContext) EQUALS() antlr.TerminalNode {
	return s.GetToken(TLAParserEQUALS, 0)
}

func (s *LeftSideContext) MEMBER() antlr.TerminalNode {
	return s.GetToken(TLAParserMEMBER, 0)
}

func (s *LeftSideContext) MINUS() antlr.TerminalNode {
	return s.GetToken(TLAParserMINUS, 0)
}

func (s *LeftSideContext) PREFIX() antlr.TerminalNode {
	return s.GetToken(TLAParserPREFIX, 0)
}

func (s *LeftSideContext) BOX() antlr.TerminalNode {
	return s.GetToken(TLAParserBOX, 0)
}

func (s *LeftSideContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LeftSideContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) LeftSide() (localctx ILeftSideContext) {
	localctx = NewLeftSideContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, TLAParserRULE_leftSide)
	var _la int

	p.SetState(191)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(175)
			p.Match(TLAParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(187)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		switch p.GetTokenStream().LA(1) {
		case TLAParserLPAREN:
			{
				p.SetState(176)
				p.Match(TLAParserLPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(177)
				p.Signatures()
			}
			{
				p.SetState(178)
				p.Match(TLAParserRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserLBRACKET:
			{
				p.SetState(180)
				p.Match(TLAParserLBRACKET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(181)
				p.Bindings()
			}
			{
				p.SetState(182)
				p.Match(TLAParserRBRACKET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserPOSTFIX:
			{
				p.SetState(184)

				var _m = p.Match(TLAParserPOSTFIX)

				localctx.(*LeftSideContext).operator = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserJUNCTION, TLAParserEQUALS, TLAParserMEMBER, TLAParserMINUS, TLAParserINFIX:
			{
				p.SetState(185)

				var _lt = p.GetTokenStream().LT(1)

				localctx.(*LeftSideContext).operator = _lt

				_la = p.GetTokenStream().LA(1)

				if !((int64((_la-76)) & ^0x3f) == 0 && ((int64(1)<<(_la-76))&157) != 0) {
					var _ri = p.GetErrorHandler().RecoverInline(p)

					localctx.(*LeftSideContext).operator = _ri
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}
			{
				p.SetState(186)
				p.Match(TLAParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserDEFINED_AS:

		default:
		}

	case TLAParserBOX, TLAParserPREFIX:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(189)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*LeftSideContext).operator = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == TLAParserBOX || _la == TLAParserPREFIX) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*LeftSideContext).operator = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(190)
			p.Match(TLAParserNAME)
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

// IInstanceContext is an interface to support dynamic dispatch.
type IInstanceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	INSTANCE() antlr.TerminalNode
	NAME() antlr.TerminalNode
	WITH() antlr.TerminalNode
	AllSubstitution() []ISubstitutionContext
	Substitution(i int) ISubstitutionContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsInstanceContext differentiates from other interfaces.
	IsInstanceContext()
}

type InstanceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyInstanceContext() *InstanceContext {
	var p = new(InstanceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_instance
	return p
}

func InitEmptyInstanceContext(p *InstanceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_instance
}

func (*InstanceContext) IsInstanceContext() {}

func NewInstanceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InstanceContext {
	var p = new(InstanceContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_instance

	return p
}

func (s *InstanceContext) GetParser() antlr.Parser { return s.parser }

func (s *InstanceContext) INSTANCE() antlr.TerminalNode {
	return s.GetToken(TLAParserINSTANCE, 0)
}

func (s *InstanceContext) NAME() antlr.TerminalNode {
	return s.GetToken(TLAParserNAME, 0)
}

func (s *InstanceContext) WITH() antlr.TerminalNode {
	return s.GetToken(TLAParserWITH, 0)
}

func (s *InstanceContext) AllSubstitution() []ISubstitutionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISubstitutionContext); ok {
			len++
		}
	}

	tst := make([]ISubstitutionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISubstitutionContext); ok {
			tst[i] = t.(ISubstitutionContext)
			i++
		}
	}

	return tst
}

func (s *InstanceContext) Substitution(i int) ISubstitutionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISubstitutionContext); ok {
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

	return t.(ISubstitutionContext)
}

func (s *InstanceContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(TLAParserCOMMA)
}

func (s *InstanceContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserCOMMA, i)
}

func (s *InstanceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InstanceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Instance() (localctx IInstanceContext) {
	localctx = NewInstanceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, TLAParserRULE_instance)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(193)
		p.Match(TLAParserINSTANCE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(194)
		p.Match(TLAParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(204)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == TLAParserWITH {
		{
			p.SetState(195)
			p.Match(TLAParserWITH)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(196)
			p.Substitution()
		}
		p.SetState(201)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == TLAParserCOMMA {
			{
				p.SetState(197)
				p.Match(TLAParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(198)
				p.Substitution()
			}

			p.SetState(203)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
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

// ISubstitutionContext is an interface to support dynamic dispatch.
type ISubstitutionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetName returns the name token.
	GetName() antlr.Token

	// SetName sets the name token.
	SetName(antlr.Token)

	// Getter signatures
	GETS() antlr.TerminalNode
	Expression() IExpressionContext
	NAME() antlr.TerminalNode
	SYMBOL() antlr.TerminalNode

	// IsSubstitutionContext differentiates from other interfaces.
	IsSubstitutionContext()
}

type SubstitutionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	name   antlr.Token
}

func NewEmptySubstitutionContext() *SubstitutionContext {
	var p = new(SubstitutionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_substitution
	return p
}

func InitEmptySubstitutionContext(p *SubstitutionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_substitution
}

func (*SubstitutionContext) IsSubstitutionContext() {}

func NewSubstitutionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SubstitutionContext {
	var p = new(SubstitutionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_substitution

	return p
}

func (s *SubstitutionContext) GetParser() antlr.Parser { return s.parser }

func (s *SubstitutionContext) GetName() antlr.Token { return s.name }

func (s *SubstitutionContext) SetName(v antlr.Token) { s.name = v }

func (s *SubstitutionContext) GETS() antlr.TerminalNode {
	return s.GetToken(TLAParserGETS, 0)
}

func (s *SubstitutionContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *SubstitutionContext) NAME() antlr.TerminalNode {
	return s.GetToken(TLAParserNAME, 0)
}

func (s *SubstitutionContext) SYMBOL() antlr.TerminalNode {
	return s.GetToken(TLAParserSYMBOL, 0)
}

func (s *SubstitutionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SubstitutionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Substitution() (localctx ISubstitutionContext) {
	localctx = NewSubstitutionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, TLAParserRULE_substitution)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(206)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*SubstitutionContext).name = _lt

		_la = p.GetTokenStream().LA(1)

		if !(_la == TLAParserSYMBOL || _la == TLAParserNAME) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*SubstitutionContext).name = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(207)
		p.Match(TLAParserGETS)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(208)
		p.Expression()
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

// IExpressionContext is an interface to support dynamic dispatch.
type IExpressionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllOperand() []IOperandContext
	Operand(i int) IOperandContext
	AllInfix() []IInfixContext
	Infix(i int) IInfixContext

	// IsExpressionContext differentiates from other interfaces.
	IsExpressionContext()
}

type ExpressionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExpressionContext() *ExpressionContext {
	var p = new(ExpressionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_expression
	return p
}

func InitEmptyExpressionContext(p *ExpressionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_expression
}

func (*ExpressionContext) IsExpressionContext() {}

func NewExpressionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExpressionContext {
	var p = new(ExpressionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_expression

	return p
}

func (s *ExpressionContext) GetParser() antlr.Parser { return s.parser }

func (s *ExpressionContext) AllOperand() []IOperandContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOperandContext); ok {
			len++
		}
	}

	tst := make([]IOperandContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOperandContext); ok {
			tst[i] = t.(IOperandContext)
			i++
		}
	}

	return tst
}

func (s *ExpressionContext) Operand(i int) IOperandContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperandContext); ok {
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

	return t.(IOperandContext)
}

func (s *ExpressionContext) AllInfix() []IInfixContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IInfixContext); ok {
			len++
		}
	}

	tst := make([]IInfixContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IInfixContext); ok {
			tst[i] = t.(IInfixContext)
			i++
		}
	}

	return tst
}

func (s *ExpressionContext) Infix(i int) IInfixContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInfixContext); ok {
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

	return t.(IInfixContext)
}

func (s *ExpressionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExpressionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Expression() (localctx IExpressionContext) {
	localctx = NewExpressionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, TLAParserRULE_expression)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(210)
		p.Operand()
	}
	p.SetState(216)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64((_la-76)) & ^0x3f) == 0 && ((int64(1)<<(_la-76))&159) != 0 {
		{
			p.SetState(211)
			p.Infix()
		}
		{
			p.SetState(212)
			p.Operand()
		}

		p.SetState(218)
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

// IExpressionsContext is an interface to support dynamic dispatch.
type IExpressionsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsExpressionsContext differentiates from other interfaces.
	IsExpressionsContext()
}

type ExpressionsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExpressionsContext() *ExpressionsContext {
	var p = new(ExpressionsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_expressions
	return p
}

func InitEmptyExpressionsContext(p *ExpressionsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_expressions
}

func (*ExpressionsContext) IsExpressionsContext() {}

func NewExpressionsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExpressionsContext {
	var p = new(ExpressionsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_expressions

	return p
}

func (s *ExpressionsContext) GetParser() antlr.Parser { return s.parser }

func (s *ExpressionsContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *ExpressionsContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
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

	return t.(IExpressionContext)
}

func (s *ExpressionsContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(TLAParserCOMMA)
}

func (s *ExpressionsContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserCOMMA, i)
}

func (s *ExpressionsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExpressionsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Expressions() (localctx IExpressionsContext) {
	localctx = NewExpressionsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, TLAParserRULE_expressions)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(219)
		p.Expression()
	}
	p.SetState(224)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == TLAParserCOMMA {
		{
			p.SetState(220)
			p.Match(TLAParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(221)
			p.Expression()
		}

		p.SetState(226)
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

// IOperandContext is an interface to support dynamic dispatch.
type IOperandContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Primary() IPrimaryContext
	AllPrefix() []IPrefixContext
	Prefix(i int) IPrefixContext
	AllSuffix() []ISuffixContext
	Suffix(i int) ISuffixContext

	// IsOperandContext differentiates from other interfaces.
	IsOperandContext()
}

type OperandContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyOperandContext() *OperandContext {
	var p = new(OperandContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_operand
	return p
}

func InitEmptyOperandContext(p *OperandContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_operand
}

func (*OperandContext) IsOperandContext() {}

func NewOperandContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperandContext {
	var p = new(OperandContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_operand

	return p
}

func (s *OperandContext) GetParser() antlr.Parser { return s.parser }

func (s *OperandContext) Primary() IPrimaryContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPrimaryContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPrimaryContext)
}

func (s *OperandContext) AllPrefix() []IPrefixContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPrefixContext); ok {
			len++
		}
	}

	tst := make([]IPrefixContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPrefixContext); ok {
			tst[i] = t.(IPrefixContext)
			i++
		}
	}

	return tst
}

func (s *OperandContext) Prefix(i int) IPrefixContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPrefixContext); ok {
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

	return t.(IPrefixContext)
}

func (s *OperandContext) AllSuffix() []ISuffixContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISuffixContext); ok {
			len++
		}
	}

	tst := make([]ISuffixContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISuffixContext); ok {
			tst[i] = t.(ISuffixContext)
			i++
		}
	}

	return tst
}

func (s *OperandContext) Suffix(i int) ISuffixContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISuffixContext); ok {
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

	return t.(ISuffixContext)
}

func (s *OperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperandContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Operand() (localctx IOperandContext) {
	localctx = NewOperandContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, TLAParserRULE_operand)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(230)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&13424918560) != 0) || ((int64((_la-75)) & ^0x3f) == 0 && ((int64(1)<<(_la-75))&101) != 0) {
		{
			p.SetState(227)
			p.Prefix()
		}

		p.SetState(232)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(233)
		p.Primary()
	}
	p.SetState(237)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64((_la-56)) & ^0x3f) == 0 && ((int64(1)<<(_la-56))&67110913) != 0 {
		{
			p.SetState(234)
			p.Suffix()
		}

		p.SetState(239)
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

// IInfixContext is an interface to support dynamic dispatch.
type IInfixContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetOperator returns the operator token.
	GetOperator() antlr.Token

	// SetOperator sets the operator token.
	SetOperator(antlr.Token)

	// Getter signatures
	INFIX() antlr.TerminalNode
	JUNCTION() antlr.TerminalNode
	EQUALS() antlr.TerminalNode
	MEMBER() antlr.TerminalNode
	MINUS() antlr.TerminalNode
	ARROW() antlr.TerminalNode
	BOX() antlr.TerminalNode
	Expression() IExpressionContext
	OTHER() antlr.TerminalNode

	// IsInfixContext differentiates from other interfaces.
	IsInfixContext()
}

type InfixContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	operator antlr.Token
}

func NewEmptyInfixContext() *InfixContext {
	var p = new(InfixContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_infix
	return p
}

func InitEmptyInfixContext(p *InfixContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_infix
}

func (*InfixContext) IsInfixContext() {}

func NewInfixContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InfixContext {
	var p = new(InfixContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_infix

	return p
}

func (s *InfixContext) GetParser() antlr.Parser { return s.parser }

func (s *InfixContext) GetOperator() antlr.Token { return s.operator }

func (s *InfixContext) SetOperator(v antlr.Token) { s.operator = v }

func (s *InfixContext) INFIX() antlr.TerminalNode {
	return s.GetToken(TLAParserINFIX, 0)
}

func (s *InfixContext) JUNCTION() antlr.TerminalNode {
	return s.GetToken(TLAParserJUNCTION, 0)
}

func (s *InfixContext) EQUALS() antlr.TerminalNode {
	return s.GetToken(TLAParserEQUALS, 0)
}

func (s *InfixContext) MEMBER() antlr.TerminalNode {
	return s.GetToken(TLAParserMEMBER, 0)
}

func (s *InfixContext) MINUS() antlr.TerminalNode {
	return s.GetToken(TLAParserMINUS, 0)
}

func (s *InfixContext) ARROW() antlr.TerminalNode {
	return s.GetToken(TLAParserARROW, 0)
}

func (s *InfixContext) BOX() antlr.TerminalNode {
	return s.GetToken(TLAParserBOX, 0)
}

func (s *InfixContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *InfixContext) OTHER() antlr.TerminalNode {
	return s.GetToken(TLAParserOTHER, 0)
}

func (s *InfixContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InfixContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Infix() (localctx IInfixContext) {
	localctx = NewInfixContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, TLAParserRULE_infix)
	var _la int

	p.SetState(247)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserJUNCTION, TLAParserEQUALS, TLAParserMEMBER, TLAParserMINUS, TLAParserINFIX:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(240)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*InfixContext).operator = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-76)) & ^0x3f) == 0 && ((int64(1)<<(_la-76))&157) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*InfixContext).operator = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case TLAParserBOX:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(241)

			var _m = p.Match(TLAParserBOX)

			localctx.(*InfixContext).operator = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(244)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case TLAParserLIST_START, TLAParserLABEL, TLAParserSYMBOL, TLAParserFUNCTION_START, TLAParserFILTER_START, TLAParserSTEP_NAME, TLAParserCASE, TLAParserCHOOSE, TLAParserIF, TLAParserLAMBDA, TLAParserLET, TLAParserLPAREN, TLAParserLBRACKET, TLAParserLBRACE, TLAParserLANGLE, TLAParserDOT, TLAParserQUANTIFIER, TLAParserBOX, TLAParserMINUS, TLAParserPREFIX, TLAParserNUMBER, TLAParserDECIMAL, TLAParserSTRING, TLAParserFAIRNESS, TLAParserNAME:
			{
				p.SetState(242)
				p.Expression()
			}

		case TLAParserOTHER:
			{
				p.SetState(243)
				p.Match(TLAParserOTHER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		{
			p.SetState(246)
			p.Match(TLAParserARROW)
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

// IPrefixContext is an interface to support dynamic dispatch.
type IPrefixContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsPrefixContext differentiates from other interfaces.
	IsPrefixContext()
}

type PrefixContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPrefixContext() *PrefixContext {
	var p = new(PrefixContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_prefix
	return p
}

func InitEmptyPrefixContext(p *PrefixContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_prefix
}

func (*PrefixContext) IsPrefixContext() {}

func NewPrefixContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PrefixContext {
	var p = new(PrefixContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_prefix

	return p
}

func (s *PrefixContext) GetParser() antlr.Parser { return s.parser }

func (s *PrefixContext) CopyAll(ctx *PrefixContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *PrefixContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PrefixContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type LabelContext struct {
	PrefixContext
}

func NewLabelContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *LabelContext {
	var p = new(LabelContext)

	InitEmptyPrefixContext(&p.PrefixContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrefixContext))

	return p
}

func (s *LabelContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LabelContext) LABEL() antlr.TerminalNode {
	return s.GetToken(TLAParserLABEL, 0)
}

func (s *LabelContext) COLONS() antlr.TerminalNode {
	return s.GetToken(TLAParserCOLONS, 0)
}

func (s *LabelContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(TLAParserLPAREN, 0)
}

func (s *LabelContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *LabelContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(TLAParserRPAREN, 0)
}

type LetContext struct {
	PrefixContext
}

func NewLetContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *LetContext {
	var p = new(LetContext)

	InitEmptyPrefixContext(&p.PrefixContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrefixContext))

	return p
}

func (s *LetContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LetContext) LET() antlr.TerminalNode {
	return s.GetToken(TLAParserLET, 0)
}

func (s *LetContext) IN() antlr.TerminalNode {
	return s.GetToken(TLAParserIN, 0)
}

func (s *LetContext) AllLetPart() []ILetPartContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ILetPartContext); ok {
			len++
		}
	}

	tst := make([]ILetPartContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ILetPartContext); ok {
			tst[i] = t.(ILetPartContext)
			i++
		}
	}

	return tst
}

func (s *LetContext) LetPart(i int) ILetPartContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILetPartContext); ok {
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

	return t.(ILetPartContext)
}

type QuantifierContext struct {
	PrefixContext
}

func NewQuantifierContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *QuantifierContext {
	var p = new(QuantifierContext)

	InitEmptyPrefixContext(&p.PrefixContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrefixContext))

	return p
}

func (s *QuantifierContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *QuantifierContext) Bindings() IBindingsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBindingsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBindingsContext)
}

func (s *QuantifierContext) COLON() antlr.TerminalNode {
	return s.GetToken(TLAParserCOLON, 0)
}

func (s *QuantifierContext) QUANTIFIER() antlr.TerminalNode {
	return s.GetToken(TLAParserQUANTIFIER, 0)
}

func (s *QuantifierContext) CHOOSE() antlr.TerminalNode {
	return s.GetToken(TLAParserCHOOSE, 0)
}

type IfContext struct {
	PrefixContext
}

func NewIfContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *IfContext {
	var p = new(IfContext)

	InitEmptyPrefixContext(&p.PrefixContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrefixContext))

	return p
}

func (s *IfContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IfContext) IF() antlr.TerminalNode {
	return s.GetToken(TLAParserIF, 0)
}

func (s *IfContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *IfContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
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

	return t.(IExpressionContext)
}

func (s *IfContext) THEN() antlr.TerminalNode {
	return s.GetToken(TLAParserTHEN, 0)
}

func (s *IfContext) ELSE() antlr.TerminalNode {
	return s.GetToken(TLAParserELSE, 0)
}

type LambdaContext struct {
	PrefixContext
}

func NewLambdaContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *LambdaContext {
	var p = new(LambdaContext)

	InitEmptyPrefixContext(&p.PrefixContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrefixContext))

	return p
}

func (s *LambdaContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LambdaContext) LAMBDA() antlr.TerminalNode {
	return s.GetToken(TLAParserLAMBDA, 0)
}

func (s *LambdaContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *LambdaContext) COLON() antlr.TerminalNode {
	return s.GetToken(TLAParserCOLON, 0)
}

type UnaryContext struct {
	PrefixContext
}

func NewUnaryContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *UnaryContext {
	var p = new(UnaryContext)

	InitEmptyPrefixContext(&p.PrefixContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrefixContext))

	return p
}

func (s *UnaryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UnaryContext) PREFIX() antlr.TerminalNode {
	return s.GetToken(TLAParserPREFIX, 0)
}

func (s *UnaryContext) BOX() antlr.TerminalNode {
	return s.GetToken(TLAParserBOX, 0)
}

func (s *UnaryContext) MINUS() antlr.TerminalNode {
	return s.GetToken(TLAParserMINUS, 0)
}

type CaseContext struct {
	PrefixContext
}

func NewCaseContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *CaseContext {
	var p = new(CaseContext)

	InitEmptyPrefixContext(&p.PrefixContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrefixContext))

	return p
}

func (s *CaseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CaseContext) CASE() antlr.TerminalNode {
	return s.GetToken(TLAParserCASE, 0)
}

func (s *CaseContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *CaseContext) ARROW() antlr.TerminalNode {
	return s.GetToken(TLAParserARROW, 0)
}

func (p *TLAParser) Prefix() (localctx IPrefixContext) {
	localctx = NewPrefixContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, TLAParserRULE_prefix)
	var _la int

	p.SetState(284)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserBOX, TLAParserMINUS, TLAParserPREFIX:
		localctx = NewUnaryContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(249)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-77)) & ^0x3f) == 0 && ((int64(1)<<(_la-77))&25) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case TLAParserIF:
		localctx = NewIfContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(250)
			p.Match(TLAParserIF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(251)
			p.Expression()
		}
		{
			p.SetState(252)
			p.Match(TLAParserTHEN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(253)
			p.Expression()
		}
		{
			p.SetState(254)
			p.Match(TLAParserELSE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserCASE:
		localctx = NewCaseContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(256)
			p.Match(TLAParserCASE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(257)
			p.Expression()
		}
		{
			p.SetState(258)
			p.Match(TLAParserARROW)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLET:
		localctx = NewLetContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(260)
			p.Match(TLAParserLET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(262)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == TLAParserHEAD || _la == TLAParserRECURSIVE {
			{
				p.SetState(261)
				p.LetPart()
			}

			p.SetState(264)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(266)
			p.Match(TLAParserIN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserCHOOSE, TLAParserQUANTIFIER:
		localctx = NewQuantifierContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(268)
			_la = p.GetTokenStream().LA(1)

			if !(_la == TLAParserCHOOSE || _la == TLAParserQUANTIFIER) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(269)
			p.Bindings()
		}
		{
			p.SetState(270)
			p.Match(TLAParserCOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLAMBDA:
		localctx = NewLambdaContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(272)
			p.Match(TLAParserLAMBDA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(273)
			p.Names()
		}
		{
			p.SetState(274)
			p.Match(TLAParserCOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLABEL:
		localctx = NewLabelContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(276)
			p.Match(TLAParserLABEL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(281)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TLAParserLPAREN {
			{
				p.SetState(277)
				p.Match(TLAParserLPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(278)
				p.Names()
			}
			{
				p.SetState(279)
				p.Match(TLAParserRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(283)
			p.Match(TLAParserCOLONS)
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

// ILetPartContext is an interface to support dynamic dispatch.
type ILetPartContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Definition() IDefinitionContext
	RECURSIVE() antlr.TerminalNode
	Signatures() ISignaturesContext

	// IsLetPartContext differentiates from other interfaces.
	IsLetPartContext()
}

type LetPartContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLetPartContext() *LetPartContext {
	var p = new(LetPartContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_letPart
	return p
}

func InitEmptyLetPartContext(p *LetPartContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_letPart
}

func (*LetPartContext) IsLetPartContext() {}

func NewLetPartContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LetPartContext {
	var p = new(LetPartContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_letPart

	return p
}

func (s *LetPartContext) GetParser() antlr.Parser { return s.parser }

func (s *LetPartContext) Definition() IDefinitionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDefinitionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDefinitionContext)
}

func (s *LetPartContext) RECURSIVE() antlr.TerminalNode {
	return s.GetToken(TLAParserRECURSIVE, 0)
}

func (s *LetPartContext) Signatures() ISignaturesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISignaturesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISignaturesContext)
}

func (s *LetPartContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LetPartContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) LetPart() (localctx ILetPartContext) {
	localctx = NewLetPartContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, TLAParserRULE_letPart)
	p.SetState(289)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserHEAD:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(286)
			p.Definition()
		}

	case TLAParserRECURSIVE:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(287)
			p.Match(TLAParserRECURSIVE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(288)
			p.Signatures()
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

// ISuffixContext is an interface to support dynamic dispatch.
type ISuffixContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	POSTFIX() antlr.TerminalNode
	Key() IKeyContext

	// IsSuffixContext differentiates from other interfaces.
	IsSuffixContext()
}

type SuffixContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySuffixContext() *SuffixContext {
	var p = new(SuffixContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_suffix
	return p
}

func InitEmptySuffixContext(p *SuffixContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_suffix
}

func (*SuffixContext) IsSuffixContext() {}

func NewSuffixContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SuffixContext {
	var p = new(SuffixContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_suffix

	return p
}

func (s *SuffixContext) GetParser() antlr.Parser { return s.parser }

func (s *SuffixContext) POSTFIX() antlr.TerminalNode {
	return s.GetToken(TLAParserPOSTFIX, 0)
}

func (s *SuffixContext) Key() IKeyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IKeyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IKeyContext)
}

func (s *SuffixContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SuffixContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Suffix() (localctx ISuffixContext) {
	localctx = NewSuffixContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, TLAParserRULE_suffix)
	p.SetState(293)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserPOSTFIX:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(291)
			p.Match(TLAParserPOSTFIX)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLBRACKET, TLAParserDOT:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(292)
			p.Key()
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

// IKeyContext is an interface to support dynamic dispatch.
type IKeyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	DOT() antlr.TerminalNode
	NAME() antlr.TerminalNode
	LBRACKET() antlr.TerminalNode
	Expressions() IExpressionsContext
	RBRACKET() antlr.TerminalNode

	// IsKeyContext differentiates from other interfaces.
	IsKeyContext()
}

type KeyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyKeyContext() *KeyContext {
	var p = new(KeyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_key
	return p
}

func InitEmptyKeyContext(p *KeyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_key
}

func (*KeyContext) IsKeyContext() {}

func NewKeyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *KeyContext {
	var p = new(KeyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_key

	return p
}

func (s *KeyContext) GetParser() antlr.Parser { return s.parser }

func (s *KeyContext) DOT() antlr.TerminalNode {
	return s.GetToken(TLAParserDOT, 0)
}

func (s *KeyContext) NAME() antlr.TerminalNode {
	return s.GetToken(TLAParserNAME, 0)
}

func (s *KeyContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(TLAParserLBRACKET, 0)
}

func (s *KeyContext) Expressions() IExpressionsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionsContext)
}

func (s *KeyContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(TLAParserRBRACKET, 0)
}

func (s *KeyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *KeyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Key() (localctx IKeyContext) {
	localctx = NewKeyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, TLAParserRULE_key)
	p.SetState(301)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserDOT:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(295)
			p.Match(TLAParserDOT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(296)
			p.Match(TLAParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLBRACKET:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(297)
			p.Match(TLAParserLBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(298)
			p.Expressions()
		}
		{
			p.SetState(299)
			p.Match(TLAParserRBRACKET)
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

// IPrimaryContext is an interface to support dynamic dispatch.
type IPrimaryContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsPrimaryContext differentiates from other interfaces.
	IsPrimaryContext()
}

type PrimaryContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPrimaryContext() *PrimaryContext {
	var p = new(PrimaryContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_primary
	return p
}

func InitEmptyPrimaryContext(p *PrimaryContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_primary
}

func (*PrimaryContext) IsPrimaryContext() {}

func NewPrimaryContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PrimaryContext {
	var p = new(PrimaryContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_primary

	return p
}

func (s *PrimaryContext) GetParser() antlr.Parser { return s.parser }

func (s *PrimaryContext) CopyAll(ctx *PrimaryContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *PrimaryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PrimaryContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type FunctionContext struct {
	PrimaryContext
}

func NewFunctionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *FunctionContext {
	var p = new(FunctionContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *FunctionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FunctionContext) FUNCTION_START() antlr.TerminalNode {
	return s.GetToken(TLAParserFUNCTION_START, 0)
}

func (s *FunctionContext) Bindings() IBindingsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBindingsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBindingsContext)
}

func (s *FunctionContext) MAPS_TO() antlr.TerminalNode {
	return s.GetToken(TLAParserMAPS_TO, 0)
}

func (s *FunctionContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *FunctionContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(TLAParserRBRACKET, 0)
}

type SetContext struct {
	PrimaryContext
}

func NewSetContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *SetContext {
	var p = new(SetContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *SetContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SetContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(TLAParserLBRACE, 0)
}

func (s *SetContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(TLAParserRBRACE, 0)
}

func (s *SetContext) Expressions() IExpressionsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionsContext)
}

func (s *SetContext) COLON() antlr.TerminalNode {
	return s.GetToken(TLAParserCOLON, 0)
}

func (s *SetContext) Bindings() IBindingsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBindingsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBindingsContext)
}

type BracketsContext struct {
	PrimaryContext
}

func NewBracketsContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *BracketsContext {
	var p = new(BracketsContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *BracketsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BracketsContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(TLAParserLBRACKET, 0)
}

func (s *BracketsContext) Bracketed() IBracketedContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBracketedContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBracketedContext)
}

type FilterContext struct {
	PrimaryContext
}

func NewFilterContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *FilterContext {
	var p = new(FilterContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *FilterContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FilterContext) FILTER_START() antlr.TerminalNode {
	return s.GetToken(TLAParserFILTER_START, 0)
}

func (s *FilterContext) Binding() IBindingContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBindingContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBindingContext)
}

func (s *FilterContext) COLON() antlr.TerminalNode {
	return s.GetToken(TLAParserCOLON, 0)
}

func (s *FilterContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *FilterContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(TLAParserRBRACE, 0)
}

type ReferenceContext struct {
	PrimaryContext
}

func NewReferenceContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ReferenceContext {
	var p = new(ReferenceContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *ReferenceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ReferenceContext) AllSelector() []ISelectorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISelectorContext); ok {
			len++
		}
	}

	tst := make([]ISelectorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISelectorContext); ok {
			tst[i] = t.(ISelectorContext)
			i++
		}
	}

	return tst
}

func (s *ReferenceContext) Selector(i int) ISelectorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISelectorContext); ok {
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

	return t.(ISelectorContext)
}

func (s *ReferenceContext) AllBANG() []antlr.TerminalNode {
	return s.GetTokens(TLAParserBANG)
}

func (s *ReferenceContext) BANG(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserBANG, i)
}

func (s *ReferenceContext) AllPosition() []IPositionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPositionContext); ok {
			len++
		}
	}

	tst := make([]IPositionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPositionContext); ok {
			tst[i] = t.(IPositionContext)
			i++
		}
	}

	return tst
}

func (s *ReferenceContext) Position(i int) IPositionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPositionContext); ok {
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

	return t.(IPositionContext)
}

type LiteralContext struct {
	PrimaryContext
}

func NewLiteralContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *LiteralContext {
	var p = new(LiteralContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *LiteralContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LiteralContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(TLAParserNUMBER, 0)
}

func (s *LiteralContext) DECIMAL() antlr.TerminalNode {
	return s.GetToken(TLAParserDECIMAL, 0)
}

func (s *LiteralContext) DOT() antlr.TerminalNode {
	return s.GetToken(TLAParserDOT, 0)
}

func (s *LiteralContext) STRING() antlr.TerminalNode {
	return s.GetToken(TLAParserSTRING, 0)
}

type ListContext struct {
	PrimaryContext
}

func NewListContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ListContext {
	var p = new(ListContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *ListContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ListContext) LIST_START() antlr.TerminalNode {
	return s.GetToken(TLAParserLIST_START, 0)
}

func (s *ListContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *ListContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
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

	return t.(IExpressionContext)
}

func (s *ListContext) LIST_END() antlr.TerminalNode {
	return s.GetToken(TLAParserLIST_END, 0)
}

func (s *ListContext) AllBULLET() []antlr.TerminalNode {
	return s.GetTokens(TLAParserBULLET)
}

func (s *ListContext) BULLET(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserBULLET, i)
}

type ParenthesesContext struct {
	PrimaryContext
}

func NewParenthesesContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ParenthesesContext {
	var p = new(ParenthesesContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *ParenthesesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParenthesesContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(TLAParserLPAREN, 0)
}

func (s *ParenthesesContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *ParenthesesContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(TLAParserRPAREN, 0)
}

type TupleContext struct {
	PrimaryContext
}

func NewTupleContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TupleContext {
	var p = new(TupleContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *TupleContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TupleContext) LANGLE() antlr.TerminalNode {
	return s.GetToken(TLAParserLANGLE, 0)
}

func (s *TupleContext) RANGLE() antlr.TerminalNode {
	return s.GetToken(TLAParserRANGLE, 0)
}

func (s *TupleContext) RANGLE_SUB() antlr.TerminalNode {
	return s.GetToken(TLAParserRANGLE_SUB, 0)
}

func (s *TupleContext) Primary() IPrimaryContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPrimaryContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPrimaryContext)
}

func (s *TupleContext) Expressions() IExpressionsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionsContext)
}

type FairnessContext struct {
	PrimaryContext
}

func NewFairnessContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *FairnessContext {
	var p = new(FairnessContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *FairnessContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FairnessContext) FAIRNESS() antlr.TerminalNode {
	return s.GetToken(TLAParserFAIRNESS, 0)
}

func (s *FairnessContext) Primary() IPrimaryContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPrimaryContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPrimaryContext)
}

func (s *FairnessContext) ACTION_START() antlr.TerminalNode {
	return s.GetToken(TLAParserACTION_START, 0)
}

func (s *FairnessContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *FairnessContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(TLAParserRPAREN, 0)
}

func (p *TLAParser) Primary() (localctx IPrimaryContext) {
	localctx = NewPrimaryContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, TLAParserRULE_primary)
	var _la int

	p.SetState(374)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserSYMBOL, TLAParserSTEP_NAME, TLAParserNAME:
		localctx = NewReferenceContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(303)
			p.Selector()
		}
		p.SetState(311)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == TLAParserBANG {
			{
				p.SetState(304)
				p.Match(TLAParserBANG)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(307)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case TLAParserSYMBOL, TLAParserSTEP_NAME, TLAParserNAME:
				{
					p.SetState(305)
					p.Selector()
				}

			case TLAParserLPAREN, TLAParserNUMBER:
				{
					p.SetState(306)
					p.Position()
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

			p.SetState(313)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case TLAParserDOT, TLAParserNUMBER, TLAParserDECIMAL, TLAParserSTRING:
		localctx = NewLiteralContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		p.SetState(319)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case TLAParserNUMBER:
			{
				p.SetState(314)
				p.Match(TLAParserNUMBER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserDECIMAL:
			{
				p.SetState(315)
				p.Match(TLAParserDECIMAL)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserDOT:
			{
				p.SetState(316)
				p.Match(TLAParserDOT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(317)
				p.Match(TLAParserNUMBER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserSTRING:
			{
				p.SetState(318)
				p.Match(TLAParserSTRING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case TLAParserLPAREN:
		localctx = NewParenthesesContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(321)
			p.Match(TLAParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(322)
			p.Expression()
		}
		{
			p.SetState(323)
			p.Match(TLAParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLIST_START:
		localctx = NewListContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(325)
			p.Match(TLAParserLIST_START)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(326)
			p.Expression()
		}
		p.SetState(331)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == TLAParserBULLET {
			{
				p.SetState(327)
				p.Match(TLAParserBULLET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(328)
				p.Expression()
			}

			p.SetState(333)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(334)
			p.Match(TLAParserLIST_END)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLBRACE:
		localctx = NewSetContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(336)
			p.Match(TLAParserLBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(342)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2972375767489451810) != 0) || ((int64((_la-67)) & ^0x3f) == 0 && ((int64(1)<<(_la-67))&8152321) != 0) {
			{
				p.SetState(337)
				p.Expressions()
			}
			p.SetState(340)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == TLAParserCOLON {
				{
					p.SetState(338)
					p.Match(TLAParserCOLON)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(339)
					p.Bindings()
				}

			}

		}
		{
			p.SetState(344)
			p.Match(TLAParserRBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserFILTER_START:
		localctx = NewFilterContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(345)
			p.Match(TLAParserFILTER_START)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(346)
			p.Binding()
		}
		{
			p.SetState(347)
			p.Match(TLAParserCOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(348)
			p.Expression()
		}
		{
			p.SetState(349)
			p.Match(TLAParserRBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLANGLE:
		localctx = NewTupleContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(351)
			p.Match(TLAParserLANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(353)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2972375767489451810) != 0) || ((int64((_la-67)) & ^0x3f) == 0 && ((int64(1)<<(_la-67))&8152321) != 0) {
			{
				p.SetState(352)
				p.Expressions()
			}

		}
		p.SetState(358)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case TLAParserRANGLE:
			{
				p.SetState(355)
				p.Match(TLAParserRANGLE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserRANGLE_SUB:
			{
				p.SetState(356)
				p.Match(TLAParserRANGLE_SUB)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(357)
				p.Primary()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case TLAParserFUNCTION_START:
		localctx = NewFunctionContext(p, localctx)
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(360)
			p.Match(TLAParserFUNCTION_START)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(361)
			p.Bindings()
		}
		{
			p.SetState(362)
			p.Match(TLAParserMAPS_TO)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(363)
			p.Expression()
		}
		{
			p.SetState(364)
			p.Match(TLAParserRBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLBRACKET:
		localctx = NewBracketsContext(p, localctx)
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(366)
			p.Match(TLAParserLBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(367)
			p.Bracketed()
		}

	case TLAParserFAIRNESS:
		localctx = NewFairnessContext(p, localctx)
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(368)
			p.Match(TLAParserFAIRNESS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(369)
			p.Primary()
		}
		{
			p.SetState(370)
			p.Match(TLAParserACTION_START)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(371)
			p.Expression()
		}
		{
			p.SetState(372)
			p.Match(TLAParserRPAREN)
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

// IBracketedContext is an interface to support dynamic dispatch.
type IBracketedContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	FIELD() antlr.TerminalNode
	RBRACKET() antlr.TerminalNode
	AllMAPS_TO() []antlr.TerminalNode
	MAPS_TO(i int) antlr.TerminalNode
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext
	AllCOLON() []antlr.TerminalNode
	COLON(i int) antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	ARROW() antlr.TerminalNode
	EXCEPT() antlr.TerminalNode
	AllUpdate() []IUpdateContext
	Update(i int) IUpdateContext
	RBRACKET_SUB() antlr.TerminalNode
	Primary() IPrimaryContext

	// IsBracketedContext differentiates from other interfaces.
	IsBracketedContext()
}

type BracketedContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBracketedContext() *BracketedContext {
	var p = new(BracketedContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_bracketed
	return p
}

func InitEmptyBracketedContext(p *BracketedContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_bracketed
}

func (*BracketedContext) IsBracketedContext() {}

func NewBracketedContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BracketedContext {
	var p = new(BracketedContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_bracketed

	return p
}

func (s *BracketedContext) GetParser() antlr.Parser { return s.parser }

func (s *BracketedContext) FIELD() antlr.TerminalNode {
	return s.GetToken(TLAParserFIELD, 0)
}

func (s *BracketedContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(TLAParserRBRACKET, 0)
}

func (s *BracketedContext) AllMAPS_TO() []antlr.TerminalNode {
	return s.GetTokens(TLAParserMAPS_TO)
}

func (s *BracketedContext) MAPS_TO(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserMAPS_TO, i)
}

func (s *BracketedContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *BracketedContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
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

	return t.(IExpressionContext)
}

func (s *BracketedContext) AllCOLON() []antlr.TerminalNode {
	return s.GetTokens(TLAParserCOLON)
}

func (s *BracketedContext) COLON(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserCOLON, i)
}

func (s *BracketedContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(TLAParserCOMMA)
}

func (s *BracketedContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserCOMMA, i)
}

func (s *BracketedContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(TLAParserNAME)
}

func (s *BracketedContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserNAME, i)
}

func (s *BracketedContext) ARROW() antlr.TerminalNode {
	return s.GetToken(TLAParserARROW, 0)
}

func (s *BracketedContext) EXCEPT() antlr.TerminalNode {
	return s.GetToken(TLAParserEXCEPT, 0)
}

func (s *BracketedContext) AllUpdate() []IUpdateContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IUpdateContext); ok {
			len++
		}
	}

	tst := make([]IUpdateContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IUpdateContext); ok {
			tst[i] = t.(IUpdateContext)
			i++
		}
	}

	return tst
}

func (s *BracketedContext) Update(i int) IUpdateContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IUpdateContext); ok {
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

	return t.(IUpdateContext)
}

func (s *BracketedContext) RBRACKET_SUB() antlr.TerminalNode {
	return s.GetToken(TLAParserRBRACKET_SUB, 0)
}

func (s *BracketedContext) Primary() IPrimaryContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPrimaryContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPrimaryContext)
}

func (s *BracketedContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BracketedContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Bracketed() (localctx IBracketedContext) {
	localctx = NewBracketedContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, TLAParserRULE_bracketed)
	var _la int

	p.SetState(423)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserFIELD:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(376)
			p.Match(TLAParserFIELD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(399)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case TLAParserMAPS_TO:
			{
				p.SetState(377)
				p.Match(TLAParserMAPS_TO)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(378)
				p.Expression()
			}
			p.SetState(385)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == TLAParserCOMMA {
				{
					p.SetState(379)
					p.Match(TLAParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(380)
					p.Match(TLAParserNAME)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(381)
					p.Match(TLAParserMAPS_TO)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(382)
					p.Expression()
				}

				p.SetState(387)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		case TLAParserCOLON:
			{
				p.SetState(388)
				p.Match(TLAParserCOLON)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(389)
				p.Expression()
			}
			p.SetState(396)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == TLAParserCOMMA {
				{
					p.SetState(390)
					p.Match(TLAParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(391)
					p.Match(TLAParserNAME)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(392)
					p.Match(TLAParserCOLON)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(393)
					p.Expression()
				}

				p.SetState(398)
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
		{
			p.SetState(401)
			p.Match(TLAParserRBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLIST_START, TLAParserLABEL, TLAParserSYMBOL, TLAParserFUNCTION_START, TLAParserFILTER_START, TLAParserSTEP_NAME, TLAParserCASE, TLAParserCHOOSE, TLAParserIF, TLAParserLAMBDA, TLAParserLET, TLAParserLPAREN, TLAParserLBRACKET, TLAParserLBRACE, TLAParserLANGLE, TLAParserDOT, TLAParserQUANTIFIER, TLAParserBOX, TLAParserMINUS, TLAParserPREFIX, TLAParserNUMBER, TLAParserDECIMAL, TLAParserSTRING, TLAParserFAIRNESS, TLAParserNAME:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(403)
			p.Expression()
		}
		p.SetState(421)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case TLAParserARROW:
			{
				p.SetState(404)
				p.Match(TLAParserARROW)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(405)
				p.Expression()
			}
			{
				p.SetState(406)
				p.Match(TLAParserRBRACKET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserEXCEPT:
			{
				p.SetState(408)
				p.Match(TLAParserEXCEPT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(409)
				p.Update()
			}
			p.SetState(414)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == TLAParserCOMMA {
				{
					p.SetState(410)
					p.Match(TLAParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(411)
					p.Update()
				}

				p.SetState(416)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(417)
				p.Match(TLAParserRBRACKET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserRBRACKET_SUB:
			{
				p.SetState(419)
				p.Match(TLAParserRBRACKET_SUB)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(420)
				p.Primary()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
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

// IUpdateContext is an interface to support dynamic dispatch.
type IUpdateContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	BANG() antlr.TerminalNode
	EQUALS() antlr.TerminalNode
	Expression() IExpressionContext
	AllKey() []IKeyContext
	Key(i int) IKeyContext

	// IsUpdateContext differentiates from other interfaces.
	IsUpdateContext()
}

type UpdateContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyUpdateContext() *UpdateContext {
	var p = new(UpdateContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_update
	return p
}

func InitEmptyUpdateContext(p *UpdateContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_update
}

func (*UpdateContext) IsUpdateContext() {}

func NewUpdateContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *UpdateContext {
	var p = new(UpdateContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_update

	return p
}

func (s *UpdateContext) GetParser() antlr.Parser { return s.parser }

func (s *UpdateContext) BANG() antlr.TerminalNode {
	return s.GetToken(TLAParserBANG, 0)
}

func (s *UpdateContext) EQUALS() antlr.TerminalNode {
	return s.GetToken(TLAParserEQUALS, 0)
}

func (s *UpdateContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *UpdateContext) AllKey() []IKeyContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IKeyContext); ok {
			len++
		}
	}

	tst := make([]IKeyContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IKeyContext); ok {
			tst[i] = t.(IKeyContext)
			i++
		}
	}

	return tst
}

func (s *UpdateContext) Key(i int) IKeyContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IKeyContext); ok {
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

	return t.(IKeyContext)
}

func (s *UpdateContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UpdateContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Update() (localctx IUpdateContext) {
	localctx = NewUpdateContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, TLAParserRULE_update)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(425)
		p.Match(TLAParserBANG)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(427)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ok := true; ok; ok = _la == TLAParserLBRACKET || _la == TLAParserDOT {
		{
			p.SetState(426)
			p.Key()
		}

		p.SetState(429)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(431)
		p.Match(TLAParserEQUALS)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(432)
		p.Expression()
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

// ISelectorContext is an interface to support dynamic dispatch.
type ISelectorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetName returns the name token.
	GetName() antlr.Token

	// SetName sets the name token.
	SetName(antlr.Token)

	// Getter signatures
	NAME() antlr.TerminalNode
	SYMBOL() antlr.TerminalNode
	STEP_NAME() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	Expressions() IExpressionsContext
	RPAREN() antlr.TerminalNode

	// IsSelectorContext differentiates from other interfaces.
	IsSelectorContext()
}

type SelectorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	name   antlr.Token
}

func NewEmptySelectorContext() *SelectorContext {
	var p = new(SelectorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_selector
	return p
}

func InitEmptySelectorContext(p *SelectorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_selector
}

func (*SelectorContext) IsSelectorContext() {}

func NewSelectorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SelectorContext {
	var p = new(SelectorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_selector

	return p
}

func (s *SelectorContext) GetParser() antlr.Parser { return s.parser }

func (s *SelectorContext) GetName() antlr.Token { return s.name }

func (s *SelectorContext) SetName(v antlr.Token) { s.name = v }

func (s *SelectorContext) NAME() antlr.TerminalNode {
	return s.GetToken(TLAParserNAME, 0)
}

func (s *SelectorContext) SYMBOL() antlr.TerminalNode {
	return s.GetToken(TLAParserSYMBOL, 0)
}

func (s *SelectorContext) STEP_NAME() antlr.TerminalNode {
	return s.GetToken(TLAParserSTEP_NAME, 0)
}

func (s *SelectorContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(TLAParserLPAREN, 0)
}

func (s *SelectorContext) Expressions() IExpressionsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionsContext)
}

func (s *SelectorContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(TLAParserRPAREN, 0)
}

func (s *SelectorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SelectorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Selector() (localctx ISelectorContext) {
	localctx = NewSelectorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, TLAParserRULE_selector)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(434)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*SelectorContext).name = _lt

		_la = p.GetTokenStream().LA(1)

		if !(_la == TLAParserSYMBOL || _la == TLAParserSTEP_NAME || _la == TLAParserNAME) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*SelectorContext).name = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(439)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == TLAParserLPAREN {
		{
			p.SetState(435)
			p.Match(TLAParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(436)
			p.Expressions()
		}
		{
			p.SetState(437)
			p.Match(TLAParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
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

// IPositionContext is an interface to support dynamic dispatch.
type IPositionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NUMBER() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	Expressions() IExpressionsContext
	RPAREN() antlr.TerminalNode

	// IsPositionContext differentiates from other interfaces.
	IsPositionContext()
}

type PositionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPositionContext() *PositionContext {
	var p = new(PositionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_position
	return p
}

func InitEmptyPositionContext(p *PositionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_position
}

func (*PositionContext) IsPositionContext() {}

func NewPositionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PositionContext {
	var p = new(PositionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_position

	return p
}

func (s *PositionContext) GetParser() antlr.Parser { return s.parser }

func (s *PositionContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(TLAParserNUMBER, 0)
}

func (s *PositionContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(TLAParserLPAREN, 0)
}

func (s *PositionContext) Expressions() IExpressionsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionsContext)
}

func (s *PositionContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(TLAParserRPAREN, 0)
}

func (s *PositionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PositionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Position() (localctx IPositionContext) {
	localctx = NewPositionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, TLAParserRULE_position)
	p.SetState(446)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserNUMBER:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(441)
			p.Match(TLAParserNUMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLPAREN:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(442)
			p.Match(TLAParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(443)
			p.Expressions()
		}
		{
			p.SetState(444)
			p.Match(TLAParserRPAREN)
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

// IBindingsContext is an interface to support dynamic dispatch.
type IBindingsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllBinding() []IBindingContext
	Binding(i int) IBindingContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsBindingsContext differentiates from other interfaces.
	IsBindingsContext()
}

type BindingsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBindingsContext() *BindingsContext {
	var p = new(BindingsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_bindings
	return p
}

func InitEmptyBindingsContext(p *BindingsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_bindings
}

func (*BindingsContext) IsBindingsContext() {}

func NewBindingsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BindingsContext {
	var p = new(BindingsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_bindings

	return p
}

func (s *BindingsContext) GetParser() antlr.Parser { return s.parser }

func (s *BindingsContext) AllBinding() []IBindingContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBindingContext); ok {
			len++
		}
	}

	tst := make([]IBindingContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBindingContext); ok {
			tst[i] = t.(IBindingContext)
			i++
		}
	}

	return tst
}

func (s *BindingsContext) Binding(i int) IBindingContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBindingContext); ok {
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

	return t.(IBindingContext)
}

func (s *BindingsContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(TLAParserCOMMA)
}

func (s *BindingsContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserCOMMA, i)
}

func (s *BindingsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BindingsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Bindings() (localctx IBindingsContext) {
	localctx = NewBindingsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, TLAParserRULE_bindings)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(448)
		p.Binding()
	}
	p.SetState(453)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == TLAParserCOMMA {
		{
			p.SetState(449)
			p.Match(TLAParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(450)
			p.Binding()
		}

		p.SetState(455)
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

// IBindingContext is an interface to support dynamic dispatch.
type IBindingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	LANGLE() antlr.TerminalNode
	Names() INamesContext
	RANGLE() antlr.TerminalNode
	MEMBER() antlr.TerminalNode
	Expression() IExpressionContext

	// IsBindingContext differentiates from other interfaces.
	IsBindingContext()
}

type BindingContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBindingContext() *BindingContext {
	var p = new(BindingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_binding
	return p
}

func InitEmptyBindingContext(p *BindingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_binding
}

func (*BindingContext) IsBindingContext() {}

func NewBindingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BindingContext {
	var p = new(BindingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_binding

	return p
}

func (s *BindingContext) GetParser() antlr.Parser { return s.parser }

func (s *BindingContext) NAME() antlr.TerminalNode {
	return s.GetToken(TLAParserNAME, 0)
}

func (s *BindingContext) LANGLE() antlr.TerminalNode {
	return s.GetToken(TLAParserLANGLE, 0)
}

func (s *BindingContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *BindingContext) RANGLE() antlr.TerminalNode {
	return s.GetToken(TLAParserRANGLE, 0)
}

func (s *BindingContext) MEMBER() antlr.TerminalNode {
	return s.GetToken(TLAParserMEMBER, 0)
}

func (s *BindingContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *BindingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BindingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Binding() (localctx IBindingContext) {
	localctx = NewBindingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, TLAParserRULE_binding)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(461)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserNAME:
		{
			p.SetState(456)
			p.Match(TLAParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLANGLE:
		{
			p.SetState(457)
			p.Match(TLAParserLANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(458)
			p.Names()
		}
		{
			p.SetState(459)
			p.Match(TLAParserRANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(465)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == TLAParserMEMBER {
		{
			p.SetState(463)
			p.Match(TLAParserMEMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(464)
			p.Expression()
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

// IStatementContext is an interface to support dynamic dispatch.
type IStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expression() IExpressionContext
	Sequent() ISequentContext

	// IsStatementContext differentiates from other interfaces.
	IsStatementContext()
}

type StatementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStatementContext() *StatementContext {
	var p = new(StatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_statement
	return p
}

func InitEmptyStatementContext(p *StatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_statement
}

func (*StatementContext) IsStatementContext() {}

func NewStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StatementContext {
	var p = new(StatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_statement

	return p
}

func (s *StatementContext) GetParser() antlr.Parser { return s.parser }

func (s *StatementContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *StatementContext) Sequent() ISequentContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISequentContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISequentContext)
}

func (s *StatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Statement() (localctx IStatementContext) {
	localctx = NewStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 52, TLAParserRULE_statement)
	p.SetState(469)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserLIST_START, TLAParserLABEL, TLAParserSYMBOL, TLAParserFUNCTION_START, TLAParserFILTER_START, TLAParserSTEP_NAME, TLAParserCASE, TLAParserCHOOSE, TLAParserIF, TLAParserLAMBDA, TLAParserLET, TLAParserLPAREN, TLAParserLBRACKET, TLAParserLBRACE, TLAParserLANGLE, TLAParserDOT, TLAParserQUANTIFIER, TLAParserBOX, TLAParserMINUS, TLAParserPREFIX, TLAParserNUMBER, TLAParserDECIMAL, TLAParserSTRING, TLAParserFAIRNESS, TLAParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(467)
			p.Expression()
		}

	case TLAParserSEQUENT_LABEL, TLAParserASSUME:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(468)
			p.Sequent()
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

// ISequentContext is an interface to support dynamic dispatch.
type ISequentContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	ASSUME() antlr.TerminalNode
	AllHypothesis() []IHypothesisContext
	Hypothesis(i int) IHypothesisContext
	PROVE() antlr.TerminalNode
	Expression() IExpressionContext
	SEQUENT_LABEL() antlr.TerminalNode
	COLONS() antlr.TerminalNode
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsSequentContext differentiates from other interfaces.
	IsSequentContext()
}

type SequentContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySequentContext() *SequentContext {
	var p = new(SequentContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_sequent
	return p
}

func InitEmptySequentContext(p *SequentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_sequent
}

func (*SequentContext) IsSequentContext() {}

func NewSequentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SequentContext {
	var p = new(SequentContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_sequent

	return p
}

func (s *SequentContext) GetParser() antlr.Parser { return s.parser }

func (s *SequentContext) ASSUME() antlr.TerminalNode {
	return s.GetToken(TLAParserASSUME, 0)
}

func (s *SequentContext) AllHypothesis() []IHypothesisContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IHypothesisContext); ok {
			len++
		}
	}

	tst := make([]IHypothesisContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IHypothesisContext); ok {
			tst[i] = t.(IHypothesisContext)
			i++
		}
	}

	return tst
}

func (s *SequentContext) Hypothesis(i int) IHypothesisContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IHypothesisContext); ok {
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

	return t.(IHypothesisContext)
}

func (s *SequentContext) PROVE() antlr.TerminalNode {
	return s.GetToken(TLAParserPROVE, 0)
}

func (s *SequentContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *SequentContext) SEQUENT_LABEL() antlr.TerminalNode {
	return s.GetToken(TLAParserSEQUENT_LABEL, 0)
}

func (s *SequentContext) COLONS() antlr.TerminalNode {
	return s.GetToken(TLAParserCOLONS, 0)
}

func (s *SequentContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(TLAParserCOMMA)
}

func (s *SequentContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserCOMMA, i)
}

func (s *SequentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SequentContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Sequent() (localctx ISequentContext) {
	localctx = NewSequentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 54, TLAParserRULE_sequent)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(473)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == TLAParserSEQUENT_LABEL {
		{
			p.SetState(471)
			p.Match(TLAParserSEQUENT_LABEL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(472)
			p.Match(TLAParserCOLONS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(475)
		p.Match(TLAParserASSUME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(476)
		p.Hypothesis()
	}
	p.SetState(481)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == TLAParserCOMMA {
		{
			p.SetState(477)
			p.Match(TLAParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(478)
			p.Hypothesis()
		}

		p.SetState(483)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(484)
		p.Match(TLAParserPROVE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(485)
		p.Expression()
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

// IHypothesisContext is an interface to support dynamic dispatch.
type IHypothesisContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Statement() IStatementContext
	Signature() ISignatureContext
	NEW() antlr.TerminalNode
	CONSTANT() antlr.TerminalNode
	VARIABLE() antlr.TerminalNode
	LEVEL() antlr.TerminalNode
	MEMBER() antlr.TerminalNode
	Expression() IExpressionContext

	// IsHypothesisContext differentiates from other interfaces.
	IsHypothesisContext()
}

type HypothesisContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyHypothesisContext() *HypothesisContext {
	var p = new(HypothesisContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_hypothesis
	return p
}

func InitEmptyHypothesisContext(p *HypothesisContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_hypothesis
}

func (*HypothesisContext) IsHypothesisContext() {}

func NewHypothesisContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *HypothesisContext {
	var p = new(HypothesisContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_hypothesis

	return p
}

func (s *HypothesisContext) GetParser() antlr.Parser { return s.parser }

func (s *HypothesisContext) Statement() IStatementContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

func (s *HypothesisContext) Signature() ISignatureContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISignatureContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISignatureContext)
}

func (s *HypothesisContext) NEW() antlr.TerminalNode {
	return s.GetToken(TLAParserNEW, 0)
}

func (s *HypothesisContext) CONSTANT() antlr.TerminalNode {
	return s.GetToken(TLAParserCONSTANT, 0)
}

func (s *HypothesisContext) VARIABLE() antlr.TerminalNode {
	return s.GetToken(TLAParserVARIABLE, 0)
}

func (s *HypothesisContext) LEVEL() antlr.TerminalNode {
	return s.GetToken(TLAParserLEVEL, 0)
}

func (s *HypothesisContext) MEMBER() antlr.TerminalNode {
	return s.GetToken(TLAParserMEMBER, 0)
}

func (s *HypothesisContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *HypothesisContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *HypothesisContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Hypothesis() (localctx IHypothesisContext) {
	localctx = NewHypothesisContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 56, TLAParserRULE_hypothesis)
	var _la int

	p.SetState(502)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserLIST_START, TLAParserLABEL, TLAParserSEQUENT_LABEL, TLAParserSYMBOL, TLAParserFUNCTION_START, TLAParserFILTER_START, TLAParserSTEP_NAME, TLAParserASSUME, TLAParserCASE, TLAParserCHOOSE, TLAParserIF, TLAParserLAMBDA, TLAParserLET, TLAParserLPAREN, TLAParserLBRACKET, TLAParserLBRACE, TLAParserLANGLE, TLAParserDOT, TLAParserQUANTIFIER, TLAParserBOX, TLAParserMINUS, TLAParserPREFIX, TLAParserNUMBER, TLAParserDECIMAL, TLAParserSTRING, TLAParserFAIRNESS, TLAParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(487)
			p.Statement()
		}

	case TLAParserCONSTANT, TLAParserLEVEL, TLAParserNEW, TLAParserVARIABLE:
		p.EnterOuterAlt(localctx, 2)
		p.SetState(495)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case TLAParserNEW:
			{
				p.SetState(488)
				p.Match(TLAParserNEW)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(490)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2251816997748736) != 0 {
				{
					p.SetState(489)
					_la = p.GetTokenStream().LA(1)

					if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2251816997748736) != 0) {
						p.GetErrorHandler().RecoverInline(p)
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}

			}

		case TLAParserCONSTANT:
			{
				p.SetState(492)
				p.Match(TLAParserCONSTANT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserVARIABLE:
			{
				p.SetState(493)
				p.Match(TLAParserVARIABLE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserLEVEL:
			{
				p.SetState(494)
				p.Match(TLAParserLEVEL)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		{
			p.SetState(497)
			p.Signature()
		}
		p.SetState(500)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TLAParserMEMBER {
			{
				p.SetState(498)
				p.Match(TLAParserMEMBER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(499)
				p.Expression()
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

// IProofPartContext is an interface to support dynamic dispatch.
type IProofPartContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	PROOF() antlr.TerminalNode
	OBVIOUS() antlr.TerminalNode
	BY() antlr.TerminalNode
	Facts() IFactsContext
	STEP() antlr.TerminalNode
	Step() IStepContext
	AllDEFINING_STEP() []antlr.TerminalNode
	DEFINING_STEP(i int) antlr.TerminalNode
	AllDEFINE() []antlr.TerminalNode
	DEFINE(i int) antlr.TerminalNode
	AllDefinition() []IDefinitionContext
	Definition(i int) IDefinitionContext

	// IsProofPartContext differentiates from other interfaces.
	IsProofPartContext()
}

type ProofPartContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyProofPartContext() *ProofPartContext {
	var p = new(ProofPartContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_proofPart
	return p
}

func InitEmptyProofPartContext(p *ProofPartContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_proofPart
}

func (*ProofPartContext) IsProofPartContext() {}

func NewProofPartContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ProofPartContext {
	var p = new(ProofPartContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_proofPart

	return p
}

func (s *ProofPartContext) GetParser() antlr.Parser { return s.parser }

func (s *ProofPartContext) PROOF() antlr.TerminalNode {
	return s.GetToken(TLAParserPROOF, 0)
}

func (s *ProofPartContext) OBVIOUS() antlr.TerminalNode {
	return s.GetToken(TLAParserOBVIOUS, 0)
}

func (s *ProofPartContext) BY() antlr.TerminalNode {
	return s.GetToken(TLAParserBY, 0)
}

func (s *ProofPartContext) Facts() IFactsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFactsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFactsContext)
}

func (s *ProofPartContext) STEP() antlr.TerminalNode {
	return s.GetToken(TLAParserSTEP, 0)
}

func (s *ProofPartContext) Step() IStepContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStepContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStepContext)
}

func (s *ProofPartContext) AllDEFINING_STEP() []antlr.TerminalNode {
	return s.GetTokens(TLAParserDEFINING_STEP)
}

func (s *ProofPartContext) DEFINING_STEP(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserDEFINING_STEP, i)
}

func (s *ProofPartContext) AllDEFINE() []antlr.TerminalNode {
	return s.GetTokens(TLAParserDEFINE)
}

func (s *ProofPartContext) DEFINE(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserDEFINE, i)
}

func (s *ProofPartContext) AllDefinition() []IDefinitionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IDefinitionContext); ok {
			len++
		}
	}

	tst := make([]IDefinitionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IDefinitionContext); ok {
			tst[i] = t.(IDefinitionContext)
			i++
		}
	}

	return tst
}

func (s *ProofPartContext) Definition(i int) IDefinitionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDefinitionContext); ok {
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

	return t.(IDefinitionContext)
}

func (s *ProofPartContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ProofPartContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) ProofPart() (localctx IProofPartContext) {
	localctx = NewProofPartContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 58, TLAParserRULE_proofPart)
	var _la int

	p.SetState(524)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserPROOF:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(504)
			p.Match(TLAParserPROOF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserOBVIOUS:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(505)
			p.Match(TLAParserOBVIOUS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserBY:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(506)
			p.Match(TLAParserBY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(507)
			p.Facts()
		}

	case TLAParserDEFINING_STEP, TLAParserSTEP:
		p.EnterOuterAlt(localctx, 4)
		p.SetState(519)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == TLAParserDEFINING_STEP {
			{
				p.SetState(508)
				p.Match(TLAParserDEFINING_STEP)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(510)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == TLAParserDEFINE {
				{
					p.SetState(509)
					p.Match(TLAParserDEFINE)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}
			p.SetState(513)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for ok := true; ok; ok = _la == TLAParserHEAD {
				{
					p.SetState(512)
					p.Definition()
				}

				p.SetState(515)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

			p.SetState(521)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(522)
			p.Match(TLAParserSTEP)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(523)
			p.Step()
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

// IStepContext is an interface to support dynamic dispatch.
type IStepContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	QED() antlr.TerminalNode
	Statement() IStatementContext
	SUFFICES() antlr.TerminalNode
	Expression() IExpressionContext
	HAVE() antlr.TerminalNode
	PROOF_CASE() antlr.TerminalNode
	WITNESS() antlr.TerminalNode
	Expressions() IExpressionsContext
	TAKE() antlr.TerminalNode
	Bindings() IBindingsContext
	PICK() antlr.TerminalNode
	COLON() antlr.TerminalNode
	USE() antlr.TerminalNode
	Facts() IFactsContext
	Instance() IInstanceContext

	// IsStepContext differentiates from other interfaces.
	IsStepContext()
}

type StepContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStepContext() *StepContext {
	var p = new(StepContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_step
	return p
}

func InitEmptyStepContext(p *StepContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_step
}

func (*StepContext) IsStepContext() {}

func NewStepContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StepContext {
	var p = new(StepContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_step

	return p
}

func (s *StepContext) GetParser() antlr.Parser { return s.parser }

func (s *StepContext) QED() antlr.TerminalNode {
	return s.GetToken(TLAParserQED, 0)
}

func (s *StepContext) Statement() IStatementContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

func (s *StepContext) SUFFICES() antlr.TerminalNode {
	return s.GetToken(TLAParserSUFFICES, 0)
}

func (s *StepContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *StepContext) HAVE() antlr.TerminalNode {
	return s.GetToken(TLAParserHAVE, 0)
}

func (s *StepContext) PROOF_CASE() antlr.TerminalNode {
	return s.GetToken(TLAParserPROOF_CASE, 0)
}

func (s *StepContext) WITNESS() antlr.TerminalNode {
	return s.GetToken(TLAParserWITNESS, 0)
}

func (s *StepContext) Expressions() IExpressionsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionsContext)
}

func (s *StepContext) TAKE() antlr.TerminalNode {
	return s.GetToken(TLAParserTAKE, 0)
}

func (s *StepContext) Bindings() IBindingsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBindingsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBindingsContext)
}

func (s *StepContext) PICK() antlr.TerminalNode {
	return s.GetToken(TLAParserPICK, 0)
}

func (s *StepContext) COLON() antlr.TerminalNode {
	return s.GetToken(TLAParserCOLON, 0)
}

func (s *StepContext) USE() antlr.TerminalNode {
	return s.GetToken(TLAParserUSE, 0)
}

func (s *StepContext) Facts() IFactsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFactsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFactsContext)
}

func (s *StepContext) Instance() IInstanceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInstanceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInstanceContext)
}

func (s *StepContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StepContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Step() (localctx IStepContext) {
	localctx = NewStepContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 60, TLAParserRULE_step)
	var _la int

	p.SetState(545)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserQED:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(526)
			p.Match(TLAParserQED)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLIST_START, TLAParserLABEL, TLAParserSEQUENT_LABEL, TLAParserSYMBOL, TLAParserFUNCTION_START, TLAParserFILTER_START, TLAParserSTEP_NAME, TLAParserASSUME, TLAParserCASE, TLAParserCHOOSE, TLAParserIF, TLAParserLAMBDA, TLAParserLET, TLAParserSUFFICES, TLAParserLPAREN, TLAParserLBRACKET, TLAParserLBRACE, TLAParserLANGLE, TLAParserDOT, TLAParserQUANTIFIER, TLAParserBOX, TLAParserMINUS, TLAParserPREFIX, TLAParserNUMBER, TLAParserDECIMAL, TLAParserSTRING, TLAParserFAIRNESS, TLAParserNAME:
		p.EnterOuterAlt(localctx, 2)
		p.SetState(528)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TLAParserSUFFICES {
			{
				p.SetState(527)
				p.Match(TLAParserSUFFICES)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(530)
			p.Statement()
		}

	case TLAParserPROOF_CASE, TLAParserHAVE:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(531)
			_la = p.GetTokenStream().LA(1)

			if !(_la == TLAParserPROOF_CASE || _la == TLAParserHAVE) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(532)
			p.Expression()
		}

	case TLAParserWITNESS:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(533)
			p.Match(TLAParserWITNESS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(534)
			p.Expressions()
		}

	case TLAParserTAKE:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(535)
			p.Match(TLAParserTAKE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(536)
			p.Bindings()
		}

	case TLAParserPICK:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(537)
			p.Match(TLAParserPICK)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(538)
			p.Bindings()
		}
		{
			p.SetState(539)
			p.Match(TLAParserCOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(540)
			p.Expression()
		}

	case TLAParserUSE:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(542)
			p.Match(TLAParserUSE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(543)
			p.Facts()
		}

	case TLAParserINSTANCE:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(544)
			p.Instance()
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

// IFactsContext is an interface to support dynamic dispatch.
type IFactsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllFactList() []IFactListContext
	FactList(i int) IFactListContext
	DEF() antlr.TerminalNode
	ONLY() antlr.TerminalNode

	// IsFactsContext differentiates from other interfaces.
	IsFactsContext()
}

type FactsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFactsContext() *FactsContext {
	var p = new(FactsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_facts
	return p
}

func InitEmptyFactsContext(p *FactsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_facts
}

func (*FactsContext) IsFactsContext() {}

func NewFactsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FactsContext {
	var p = new(FactsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_facts

	return p
}

func (s *FactsContext) GetParser() antlr.Parser { return s.parser }

func (s *FactsContext) AllFactList() []IFactListContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IFactListContext); ok {
			len++
		}
	}

	tst := make([]IFactListContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IFactListContext); ok {
			tst[i] = t.(IFactListContext)
			i++
		}
	}

	return tst
}

func (s *FactsContext) FactList(i int) IFactListContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFactListContext); ok {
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

	return t.(IFactListContext)
}

func (s *FactsContext) DEF() antlr.TerminalNode {
	return s.GetToken(TLAParserDEF, 0)
}

func (s *FactsContext) ONLY() antlr.TerminalNode {
	return s.GetToken(TLAParserONLY, 0)
}

func (s *FactsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FactsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Facts() (localctx IFactsContext) {
	localctx = NewFactsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 62, TLAParserRULE_facts)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(548)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == TLAParserONLY {
		{
			p.SetState(547)
			p.Match(TLAParserONLY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(557)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserLIST_START, TLAParserLABEL, TLAParserSYMBOL, TLAParserFUNCTION_START, TLAParserFILTER_START, TLAParserSTEP_NAME, TLAParserCASE, TLAParserCHOOSE, TLAParserIF, TLAParserLAMBDA, TLAParserLET, TLAParserMODULE, TLAParserLPAREN, TLAParserLBRACKET, TLAParserLBRACE, TLAParserLANGLE, TLAParserDOT, TLAParserQUANTIFIER, TLAParserBOX, TLAParserMINUS, TLAParserPREFIX, TLAParserNUMBER, TLAParserDECIMAL, TLAParserSTRING, TLAParserFAIRNESS, TLAParserNAME:
		{
			p.SetState(550)
			p.FactList()
		}
		p.SetState(553)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TLAParserDEF {
			{
				p.SetState(551)
				p.Match(TLAParserDEF)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(552)
				p.FactList()
			}

		}

	case TLAParserDEF:
		{
			p.SetState(555)
			p.Match(TLAParserDEF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(556)
			p.FactList()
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

// IFactListContext is an interface to support dynamic dispatch.
type IFactListContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllFact() []IFactContext
	Fact(i int) IFactContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsFactListContext differentiates from other interfaces.
	IsFactListContext()
}

type FactListContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFactListContext() *FactListContext {
	var p = new(FactListContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_factList
	return p
}

func InitEmptyFactListContext(p *FactListContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_factList
}

func (*FactListContext) IsFactListContext() {}

func NewFactListContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FactListContext {
	var p = new(FactListContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_factList

	return p
}

func (s *FactListContext) GetParser() antlr.Parser { return s.parser }

func (s *FactListContext) AllFact() []IFactContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IFactContext); ok {
			len++
		}
	}

	tst := make([]IFactContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IFactContext); ok {
			tst[i] = t.(IFactContext)
			i++
		}
	}

	return tst
}

func (s *FactListContext) Fact(i int) IFactContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFactContext); ok {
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

	return t.(IFactContext)
}

func (s *FactListContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(TLAParserCOMMA)
}

func (s *FactListContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(TLAParserCOMMA, i)
}

func (s *FactListContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FactListContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) FactList() (localctx IFactListContext) {
	localctx = NewFactListContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 64, TLAParserRULE_factList)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(559)
		p.Fact()
	}
	p.SetState(564)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == TLAParserCOMMA {
		{
			p.SetState(560)
			p.Match(TLAParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(561)
			p.Fact()
		}

		p.SetState(566)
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

// IFactContext is an interface to support dynamic dispatch.
type IFactContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expression() IExpressionContext
	MODULE() antlr.TerminalNode
	NAME() antlr.TerminalNode

	// IsFactContext differentiates from other interfaces.
	IsFactContext()
}

type FactContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFactContext() *FactContext {
	var p = new(FactContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_fact
	return p
}

func InitEmptyFactContext(p *FactContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_fact
}

func (*FactContext) IsFactContext() {}

func NewFactContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FactContext {
	var p = new(FactContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_fact

	return p
}

func (s *FactContext) GetParser() antlr.Parser { return s.parser }

func (s *FactContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *FactContext) MODULE() antlr.TerminalNode {
	return s.GetToken(TLAParserMODULE, 0)
}

func (s *FactContext) NAME() antlr.TerminalNode {
	return s.GetToken(TLAParserNAME, 0)
}

func (s *FactContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FactContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Fact() (localctx IFactContext) {
	localctx = NewFactContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 66, TLAParserRULE_fact)
	p.SetState(570)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserLIST_START, TLAParserLABEL, TLAParserSYMBOL, TLAParserFUNCTION_START, TLAParserFILTER_START, TLAParserSTEP_NAME, TLAParserCASE, TLAParserCHOOSE, TLAParserIF, TLAParserLAMBDA, TLAParserLET, TLAParserLPAREN, TLAParserLBRACKET, TLAParserLBRACE, TLAParserLANGLE, TLAParserDOT, TLAParserQUANTIFIER, TLAParserBOX, TLAParserMINUS, TLAParserPREFIX, TLAParserNUMBER, TLAParserDECIMAL, TLAParserSTRING, TLAParserFAIRNESS, TLAParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(567)
			p.Expression()
		}

	case TLAParserMODULE:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(568)
			p.Match(TLAParserMODULE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(569)
			p.Match(TLAParserNAME)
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
