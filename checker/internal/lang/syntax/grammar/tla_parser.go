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
		"expressions", "infix", "prefix", "letPart", "suffix", "key", "primary",
		"arguments", "selector", "compound", "bracketed", "update", "bindings",
		"binding", "statement", "sequent", "hypothesis", "proofPart", "step",
		"facts", "factList", "fact",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 96, 582, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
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
		1, 10, 1, 10, 1, 11, 5, 11, 212, 8, 11, 10, 11, 12, 11, 215, 9, 11, 1,
		11, 1, 11, 5, 11, 219, 8, 11, 10, 11, 12, 11, 222, 9, 11, 1, 11, 1, 11,
		5, 11, 226, 8, 11, 10, 11, 12, 11, 229, 9, 11, 1, 11, 1, 11, 5, 11, 233,
		8, 11, 10, 11, 12, 11, 236, 9, 11, 5, 11, 238, 8, 11, 10, 11, 12, 11, 241,
		9, 11, 1, 12, 1, 12, 1, 12, 5, 12, 246, 8, 12, 10, 12, 12, 12, 249, 9,
		12, 1, 13, 1, 13, 1, 13, 1, 13, 3, 13, 255, 8, 13, 1, 13, 3, 13, 258, 8,
		13, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14,
		1, 14, 1, 14, 1, 14, 4, 14, 273, 8, 14, 11, 14, 12, 14, 274, 1, 14, 1,
		14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14,
		1, 14, 1, 14, 1, 14, 3, 14, 292, 8, 14, 1, 14, 3, 14, 295, 8, 14, 1, 15,
		1, 15, 1, 15, 3, 15, 300, 8, 15, 1, 16, 1, 16, 3, 16, 304, 8, 16, 1, 17,
		1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 3, 17, 312, 8, 17, 1, 18, 1, 18, 3,
		18, 316, 8, 18, 1, 18, 5, 18, 319, 8, 18, 10, 18, 12, 18, 322, 9, 18, 1,
		18, 1, 18, 1, 18, 1, 18, 1, 18, 1, 18, 3, 18, 330, 8, 18, 1, 19, 1, 19,
		1, 19, 1, 19, 1, 20, 1, 20, 1, 20, 3, 20, 339, 8, 20, 1, 20, 1, 20, 3,
		20, 343, 8, 20, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21,
		5, 21, 353, 8, 21, 10, 21, 12, 21, 356, 9, 21, 1, 21, 1, 21, 1, 21, 1,
		21, 1, 21, 1, 21, 3, 21, 364, 8, 21, 3, 21, 366, 8, 21, 1, 21, 1, 21, 1,
		21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 3, 21, 377, 8, 21, 1, 21,
		1, 21, 1, 21, 3, 21, 382, 8, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1,
		21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 3, 21, 398,
		8, 21, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 5, 22, 407, 8,
		22, 10, 22, 12, 22, 410, 9, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22,
		5, 22, 418, 8, 22, 10, 22, 12, 22, 421, 9, 22, 3, 22, 423, 8, 22, 1, 22,
		1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 5,
		22, 436, 8, 22, 10, 22, 12, 22, 439, 9, 22, 1, 22, 1, 22, 1, 22, 1, 22,
		3, 22, 445, 8, 22, 3, 22, 447, 8, 22, 1, 23, 1, 23, 4, 23, 451, 8, 23,
		11, 23, 12, 23, 452, 1, 23, 1, 23, 1, 23, 1, 24, 1, 24, 1, 24, 5, 24, 461,
		8, 24, 10, 24, 12, 24, 464, 9, 24, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 3,
		25, 471, 8, 25, 1, 25, 1, 25, 3, 25, 475, 8, 25, 1, 26, 1, 26, 3, 26, 479,
		8, 26, 1, 27, 1, 27, 3, 27, 483, 8, 27, 1, 27, 1, 27, 1, 27, 1, 27, 5,
		27, 489, 8, 27, 10, 27, 12, 27, 492, 9, 27, 1, 27, 1, 27, 1, 27, 1, 28,
		1, 28, 1, 28, 3, 28, 500, 8, 28, 1, 28, 1, 28, 1, 28, 3, 28, 505, 8, 28,
		1, 28, 1, 28, 1, 28, 3, 28, 510, 8, 28, 3, 28, 512, 8, 28, 1, 29, 1, 29,
		1, 29, 1, 29, 1, 29, 1, 29, 3, 29, 520, 8, 29, 1, 29, 4, 29, 523, 8, 29,
		11, 29, 12, 29, 524, 5, 29, 527, 8, 29, 10, 29, 12, 29, 530, 9, 29, 1,
		29, 1, 29, 3, 29, 534, 8, 29, 1, 30, 1, 30, 3, 30, 538, 8, 30, 1, 30, 1,
		30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30,
		1, 30, 1, 30, 1, 30, 3, 30, 555, 8, 30, 1, 31, 3, 31, 558, 8, 31, 1, 31,
		1, 31, 1, 31, 3, 31, 563, 8, 31, 1, 31, 1, 31, 3, 31, 567, 8, 31, 1, 32,
		1, 32, 1, 32, 5, 32, 572, 8, 32, 10, 32, 12, 32, 575, 9, 32, 1, 33, 1,
		33, 1, 33, 3, 33, 580, 8, 33, 1, 33, 0, 0, 34, 0, 2, 4, 6, 8, 10, 12, 14,
		16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50,
		52, 54, 56, 58, 60, 62, 64, 66, 0, 10, 2, 0, 22, 22, 45, 45, 1, 0, 17,
		18, 2, 0, 77, 77, 81, 81, 3, 0, 76, 76, 78, 80, 83, 83, 2, 0, 8, 8, 89,
		89, 2, 0, 77, 77, 80, 81, 2, 0, 21, 21, 75, 75, 3, 0, 8, 8, 12, 12, 89,
		89, 3, 0, 22, 22, 34, 34, 51, 51, 2, 0, 14, 14, 28, 28, 656, 0, 68, 1,
		0, 0, 0, 2, 72, 1, 0, 0, 0, 4, 75, 1, 0, 0, 0, 6, 90, 1, 0, 0, 0, 8, 135,
		1, 0, 0, 0, 10, 137, 1, 0, 0, 0, 12, 166, 1, 0, 0, 0, 14, 168, 1, 0, 0,
		0, 16, 191, 1, 0, 0, 0, 18, 193, 1, 0, 0, 0, 20, 206, 1, 0, 0, 0, 22, 213,
		1, 0, 0, 0, 24, 242, 1, 0, 0, 0, 26, 257, 1, 0, 0, 0, 28, 294, 1, 0, 0,
		0, 30, 299, 1, 0, 0, 0, 32, 303, 1, 0, 0, 0, 34, 311, 1, 0, 0, 0, 36, 329,
		1, 0, 0, 0, 38, 331, 1, 0, 0, 0, 40, 335, 1, 0, 0, 0, 42, 397, 1, 0, 0,
		0, 44, 446, 1, 0, 0, 0, 46, 448, 1, 0, 0, 0, 48, 457, 1, 0, 0, 0, 50, 470,
		1, 0, 0, 0, 52, 478, 1, 0, 0, 0, 54, 482, 1, 0, 0, 0, 56, 511, 1, 0, 0,
		0, 58, 533, 1, 0, 0, 0, 60, 554, 1, 0, 0, 0, 62, 557, 1, 0, 0, 0, 64, 568,
		1, 0, 0, 0, 66, 579, 1, 0, 0, 0, 68, 69, 5, 16, 0, 0, 69, 70, 3, 4, 2,
		0, 70, 71, 5, 0, 0, 1, 71, 1, 1, 0, 0, 0, 72, 73, 3, 22, 11, 0, 73, 74,
		5, 0, 0, 1, 74, 3, 1, 0, 0, 0, 75, 76, 5, 36, 0, 0, 76, 77, 5, 89, 0, 0,
		77, 80, 5, 16, 0, 0, 78, 79, 5, 27, 0, 0, 79, 81, 3, 6, 3, 0, 80, 78, 1,
		0, 0, 0, 80, 81, 1, 0, 0, 0, 81, 85, 1, 0, 0, 0, 82, 84, 3, 8, 4, 0, 83,
		82, 1, 0, 0, 0, 84, 87, 1, 0, 0, 0, 85, 83, 1, 0, 0, 0, 85, 86, 1, 0, 0,
		0, 86, 88, 1, 0, 0, 0, 87, 85, 1, 0, 0, 0, 88, 89, 5, 15, 0, 0, 89, 5,
		1, 0, 0, 0, 90, 95, 5, 89, 0, 0, 91, 92, 5, 64, 0, 0, 92, 94, 5, 89, 0,
		0, 93, 91, 1, 0, 0, 0, 94, 97, 1, 0, 0, 0, 95, 93, 1, 0, 0, 0, 95, 96,
		1, 0, 0, 0, 96, 7, 1, 0, 0, 0, 97, 95, 1, 0, 0, 0, 98, 100, 5, 16, 0, 0,
		99, 101, 3, 4, 2, 0, 100, 99, 1, 0, 0, 0, 100, 101, 1, 0, 0, 0, 101, 136,
		1, 0, 0, 0, 102, 103, 7, 0, 0, 0, 103, 136, 3, 10, 5, 0, 104, 105, 5, 51,
		0, 0, 105, 136, 3, 6, 3, 0, 106, 108, 5, 35, 0, 0, 107, 106, 1, 0, 0, 0,
		107, 108, 1, 0, 0, 0, 108, 111, 1, 0, 0, 0, 109, 112, 3, 14, 7, 0, 110,
		112, 3, 18, 9, 0, 111, 109, 1, 0, 0, 0, 111, 110, 1, 0, 0, 0, 112, 136,
		1, 0, 0, 0, 113, 117, 7, 1, 0, 0, 114, 115, 5, 4, 0, 0, 115, 116, 5, 89,
		0, 0, 116, 118, 5, 71, 0, 0, 117, 114, 1, 0, 0, 0, 117, 118, 1, 0, 0, 0,
		118, 119, 1, 0, 0, 0, 119, 136, 3, 22, 11, 0, 120, 124, 5, 49, 0, 0, 121,
		122, 5, 4, 0, 0, 122, 123, 5, 89, 0, 0, 123, 125, 5, 71, 0, 0, 124, 121,
		1, 0, 0, 0, 124, 125, 1, 0, 0, 0, 125, 126, 1, 0, 0, 0, 126, 130, 3, 52,
		26, 0, 127, 129, 3, 58, 29, 0, 128, 127, 1, 0, 0, 0, 129, 132, 1, 0, 0,
		0, 130, 128, 1, 0, 0, 0, 130, 131, 1, 0, 0, 0, 131, 136, 1, 0, 0, 0, 132,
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
		21, 1, 0, 0, 0, 210, 212, 3, 28, 14, 0, 211, 210, 1, 0, 0, 0, 212, 215,
		1, 0, 0, 0, 213, 211, 1, 0, 0, 0, 213, 214, 1, 0, 0, 0, 214, 216, 1, 0,
		0, 0, 215, 213, 1, 0, 0, 0, 216, 220, 3, 36, 18, 0, 217, 219, 3, 32, 16,
		0, 218, 217, 1, 0, 0, 0, 219, 222, 1, 0, 0, 0, 220, 218, 1, 0, 0, 0, 220,
		221, 1, 0, 0, 0, 221, 239, 1, 0, 0, 0, 222, 220, 1, 0, 0, 0, 223, 227,
		3, 26, 13, 0, 224, 226, 3, 28, 14, 0, 225, 224, 1, 0, 0, 0, 226, 229, 1,
		0, 0, 0, 227, 225, 1, 0, 0, 0, 227, 228, 1, 0, 0, 0, 228, 230, 1, 0, 0,
		0, 229, 227, 1, 0, 0, 0, 230, 234, 3, 36, 18, 0, 231, 233, 3, 32, 16, 0,
		232, 231, 1, 0, 0, 0, 233, 236, 1, 0, 0, 0, 234, 232, 1, 0, 0, 0, 234,
		235, 1, 0, 0, 0, 235, 238, 1, 0, 0, 0, 236, 234, 1, 0, 0, 0, 237, 223,
		1, 0, 0, 0, 238, 241, 1, 0, 0, 0, 239, 237, 1, 0, 0, 0, 239, 240, 1, 0,
		0, 0, 240, 23, 1, 0, 0, 0, 241, 239, 1, 0, 0, 0, 242, 247, 3, 22, 11, 0,
		243, 244, 5, 64, 0, 0, 244, 246, 3, 22, 11, 0, 245, 243, 1, 0, 0, 0, 246,
		249, 1, 0, 0, 0, 247, 245, 1, 0, 0, 0, 247, 248, 1, 0, 0, 0, 248, 25, 1,
		0, 0, 0, 249, 247, 1, 0, 0, 0, 250, 258, 7, 3, 0, 0, 251, 254, 5, 77, 0,
		0, 252, 255, 3, 22, 11, 0, 253, 255, 5, 40, 0, 0, 254, 252, 1, 0, 0, 0,
		254, 253, 1, 0, 0, 0, 255, 256, 1, 0, 0, 0, 256, 258, 5, 72, 0, 0, 257,
		250, 1, 0, 0, 0, 257, 251, 1, 0, 0, 0, 258, 27, 1, 0, 0, 0, 259, 295, 7,
		5, 0, 0, 260, 261, 5, 29, 0, 0, 261, 262, 3, 22, 11, 0, 262, 263, 5, 48,
		0, 0, 263, 264, 3, 22, 11, 0, 264, 265, 5, 25, 0, 0, 265, 295, 1, 0, 0,
		0, 266, 267, 5, 20, 0, 0, 267, 268, 3, 22, 11, 0, 268, 269, 5, 72, 0, 0,
		269, 295, 1, 0, 0, 0, 270, 272, 5, 33, 0, 0, 271, 273, 3, 30, 15, 0, 272,
		271, 1, 0, 0, 0, 273, 274, 1, 0, 0, 0, 274, 272, 1, 0, 0, 0, 274, 275,
		1, 0, 0, 0, 275, 276, 1, 0, 0, 0, 276, 277, 5, 30, 0, 0, 277, 295, 1, 0,
		0, 0, 278, 279, 7, 6, 0, 0, 279, 280, 3, 48, 24, 0, 280, 281, 5, 65, 0,
		0, 281, 295, 1, 0, 0, 0, 282, 283, 5, 32, 0, 0, 283, 284, 3, 6, 3, 0, 284,
		285, 5, 65, 0, 0, 285, 295, 1, 0, 0, 0, 286, 291, 5, 5, 0, 0, 287, 288,
		5, 54, 0, 0, 288, 289, 3, 6, 3, 0, 289, 290, 5, 55, 0, 0, 290, 292, 1,
		0, 0, 0, 291, 287, 1, 0, 0, 0, 291, 292, 1, 0, 0, 0, 292, 293, 1, 0, 0,
		0, 293, 295, 5, 66, 0, 0, 294, 259, 1, 0, 0, 0, 294, 260, 1, 0, 0, 0, 294,
		266, 1, 0, 0, 0, 294, 270, 1, 0, 0, 0, 294, 278, 1, 0, 0, 0, 294, 282,
		1, 0, 0, 0, 294, 286, 1, 0, 0, 0, 295, 29, 1, 0, 0, 0, 296, 300, 3, 14,
		7, 0, 297, 298, 5, 45, 0, 0, 298, 300, 3, 10, 5, 0, 299, 296, 1, 0, 0,
		0, 299, 297, 1, 0, 0, 0, 300, 31, 1, 0, 0, 0, 301, 304, 5, 82, 0, 0, 302,
		304, 3, 34, 17, 0, 303, 301, 1, 0, 0, 0, 303, 302, 1, 0, 0, 0, 304, 33,
		1, 0, 0, 0, 305, 306, 5, 67, 0, 0, 306, 312, 5, 89, 0, 0, 307, 308, 5,
		56, 0, 0, 308, 309, 3, 24, 12, 0, 309, 310, 5, 57, 0, 0, 310, 312, 1, 0,
		0, 0, 311, 305, 1, 0, 0, 0, 311, 307, 1, 0, 0, 0, 312, 35, 1, 0, 0, 0,
		313, 315, 7, 7, 0, 0, 314, 316, 3, 38, 19, 0, 315, 314, 1, 0, 0, 0, 315,
		316, 1, 0, 0, 0, 316, 320, 1, 0, 0, 0, 317, 319, 3, 40, 20, 0, 318, 317,
		1, 0, 0, 0, 319, 322, 1, 0, 0, 0, 320, 318, 1, 0, 0, 0, 320, 321, 1, 0,
		0, 0, 321, 330, 1, 0, 0, 0, 322, 320, 1, 0, 0, 0, 323, 330, 5, 85, 0, 0,
		324, 330, 5, 86, 0, 0, 325, 326, 5, 67, 0, 0, 326, 330, 5, 85, 0, 0, 327,
		330, 5, 87, 0, 0, 328, 330, 3, 42, 21, 0, 329, 313, 1, 0, 0, 0, 329, 323,
		1, 0, 0, 0, 329, 324, 1, 0, 0, 0, 329, 325, 1, 0, 0, 0, 329, 327, 1, 0,
		0, 0, 329, 328, 1, 0, 0, 0, 330, 37, 1, 0, 0, 0, 331, 332, 5, 54, 0, 0,
		332, 333, 3, 24, 12, 0, 333, 334, 5, 55, 0, 0, 334, 39, 1, 0, 0, 0, 335,
		342, 5, 68, 0, 0, 336, 338, 7, 4, 0, 0, 337, 339, 3, 38, 19, 0, 338, 337,
		1, 0, 0, 0, 338, 339, 1, 0, 0, 0, 339, 343, 1, 0, 0, 0, 340, 343, 5, 85,
		0, 0, 341, 343, 3, 38, 19, 0, 342, 336, 1, 0, 0, 0, 342, 340, 1, 0, 0,
		0, 342, 341, 1, 0, 0, 0, 343, 41, 1, 0, 0, 0, 344, 345, 5, 54, 0, 0, 345,
		346, 3, 22, 11, 0, 346, 347, 5, 55, 0, 0, 347, 398, 1, 0, 0, 0, 348, 349,
		5, 1, 0, 0, 349, 354, 3, 22, 11, 0, 350, 351, 5, 2, 0, 0, 351, 353, 3,
		22, 11, 0, 352, 350, 1, 0, 0, 0, 353, 356, 1, 0, 0, 0, 354, 352, 1, 0,
		0, 0, 354, 355, 1, 0, 0, 0, 355, 357, 1, 0, 0, 0, 356, 354, 1, 0, 0, 0,
		357, 358, 5, 3, 0, 0, 358, 398, 1, 0, 0, 0, 359, 365, 5, 59, 0, 0, 360,
		363, 3, 24, 12, 0, 361, 362, 5, 65, 0, 0, 362, 364, 3, 48, 24, 0, 363,
		361, 1, 0, 0, 0, 363, 364, 1, 0, 0, 0, 364, 366, 1, 0, 0, 0, 365, 360,
		1, 0, 0, 0, 365, 366, 1, 0, 0, 0, 366, 367, 1, 0, 0, 0, 367, 398, 5, 60,
		0, 0, 368, 369, 5, 10, 0, 0, 369, 370, 3, 50, 25, 0, 370, 371, 5, 65, 0,
		0, 371, 372, 3, 22, 11, 0, 372, 373, 5, 60, 0, 0, 373, 398, 1, 0, 0, 0,
		374, 376, 5, 61, 0, 0, 375, 377, 3, 24, 12, 0, 376, 375, 1, 0, 0, 0, 376,
		377, 1, 0, 0, 0, 377, 381, 1, 0, 0, 0, 378, 382, 5, 62, 0, 0, 379, 380,
		5, 63, 0, 0, 380, 382, 3, 36, 18, 0, 381, 378, 1, 0, 0, 0, 381, 379, 1,
		0, 0, 0, 382, 398, 1, 0, 0, 0, 383, 384, 5, 9, 0, 0, 384, 385, 3, 48, 24,
		0, 385, 386, 5, 74, 0, 0, 386, 387, 3, 22, 11, 0, 387, 388, 5, 57, 0, 0,
		388, 398, 1, 0, 0, 0, 389, 390, 5, 56, 0, 0, 390, 398, 3, 44, 22, 0, 391,
		392, 5, 88, 0, 0, 392, 393, 3, 36, 18, 0, 393, 394, 5, 11, 0, 0, 394, 395,
		3, 22, 11, 0, 395, 396, 5, 55, 0, 0, 396, 398, 1, 0, 0, 0, 397, 344, 1,
		0, 0, 0, 397, 348, 1, 0, 0, 0, 397, 359, 1, 0, 0, 0, 397, 368, 1, 0, 0,
		0, 397, 374, 1, 0, 0, 0, 397, 383, 1, 0, 0, 0, 397, 389, 1, 0, 0, 0, 397,
		391, 1, 0, 0, 0, 398, 43, 1, 0, 0, 0, 399, 422, 5, 7, 0, 0, 400, 401, 5,
		74, 0, 0, 401, 408, 3, 22, 11, 0, 402, 403, 5, 64, 0, 0, 403, 404, 5, 89,
		0, 0, 404, 405, 5, 74, 0, 0, 405, 407, 3, 22, 11, 0, 406, 402, 1, 0, 0,
		0, 407, 410, 1, 0, 0, 0, 408, 406, 1, 0, 0, 0, 408, 409, 1, 0, 0, 0, 409,
		423, 1, 0, 0, 0, 410, 408, 1, 0, 0, 0, 411, 412, 5, 65, 0, 0, 412, 419,
		3, 22, 11, 0, 413, 414, 5, 64, 0, 0, 414, 415, 5, 89, 0, 0, 415, 416, 5,
		65, 0, 0, 416, 418, 3, 22, 11, 0, 417, 413, 1, 0, 0, 0, 418, 421, 1, 0,
		0, 0, 419, 417, 1, 0, 0, 0, 419, 420, 1, 0, 0, 0, 420, 423, 1, 0, 0, 0,
		421, 419, 1, 0, 0, 0, 422, 400, 1, 0, 0, 0, 422, 411, 1, 0, 0, 0, 423,
		424, 1, 0, 0, 0, 424, 425, 5, 57, 0, 0, 425, 447, 1, 0, 0, 0, 426, 444,
		3, 22, 11, 0, 427, 428, 5, 72, 0, 0, 428, 429, 3, 22, 11, 0, 429, 430,
		5, 57, 0, 0, 430, 445, 1, 0, 0, 0, 431, 432, 5, 26, 0, 0, 432, 437, 3,
		46, 23, 0, 433, 434, 5, 64, 0, 0, 434, 436, 3, 46, 23, 0, 435, 433, 1,
		0, 0, 0, 436, 439, 1, 0, 0, 0, 437, 435, 1, 0, 0, 0, 437, 438, 1, 0, 0,
		0, 438, 440, 1, 0, 0, 0, 439, 437, 1, 0, 0, 0, 440, 441, 5, 57, 0, 0, 441,
		445, 1, 0, 0, 0, 442, 443, 5, 58, 0, 0, 443, 445, 3, 36, 18, 0, 444, 427,
		1, 0, 0, 0, 444, 431, 1, 0, 0, 0, 444, 442, 1, 0, 0, 0, 445, 447, 1, 0,
		0, 0, 446, 399, 1, 0, 0, 0, 446, 426, 1, 0, 0, 0, 447, 45, 1, 0, 0, 0,
		448, 450, 5, 68, 0, 0, 449, 451, 3, 34, 17, 0, 450, 449, 1, 0, 0, 0, 451,
		452, 1, 0, 0, 0, 452, 450, 1, 0, 0, 0, 452, 453, 1, 0, 0, 0, 453, 454,
		1, 0, 0, 0, 454, 455, 5, 78, 0, 0, 455, 456, 3, 22, 11, 0, 456, 47, 1,
		0, 0, 0, 457, 462, 3, 50, 25, 0, 458, 459, 5, 64, 0, 0, 459, 461, 3, 50,
		25, 0, 460, 458, 1, 0, 0, 0, 461, 464, 1, 0, 0, 0, 462, 460, 1, 0, 0, 0,
		462, 463, 1, 0, 0, 0, 463, 49, 1, 0, 0, 0, 464, 462, 1, 0, 0, 0, 465, 471,
		5, 89, 0, 0, 466, 467, 5, 61, 0, 0, 467, 468, 3, 6, 3, 0, 468, 469, 5,
		62, 0, 0, 469, 471, 1, 0, 0, 0, 470, 465, 1, 0, 0, 0, 470, 466, 1, 0, 0,
		0, 471, 474, 1, 0, 0, 0, 472, 473, 5, 79, 0, 0, 473, 475, 3, 22, 11, 0,
		474, 472, 1, 0, 0, 0, 474, 475, 1, 0, 0, 0, 475, 51, 1, 0, 0, 0, 476, 479,
		3, 22, 11, 0, 477, 479, 3, 54, 27, 0, 478, 476, 1, 0, 0, 0, 478, 477, 1,
		0, 0, 0, 479, 53, 1, 0, 0, 0, 480, 481, 5, 6, 0, 0, 481, 483, 5, 66, 0,
		0, 482, 480, 1, 0, 0, 0, 482, 483, 1, 0, 0, 0, 483, 484, 1, 0, 0, 0, 484,
		485, 5, 17, 0, 0, 485, 490, 3, 56, 28, 0, 486, 487, 5, 64, 0, 0, 487, 489,
		3, 56, 28, 0, 488, 486, 1, 0, 0, 0, 489, 492, 1, 0, 0, 0, 490, 488, 1,
		0, 0, 0, 490, 491, 1, 0, 0, 0, 491, 493, 1, 0, 0, 0, 492, 490, 1, 0, 0,
		0, 493, 494, 5, 43, 0, 0, 494, 495, 3, 22, 11, 0, 495, 55, 1, 0, 0, 0,
		496, 512, 3, 52, 26, 0, 497, 499, 5, 37, 0, 0, 498, 500, 7, 8, 0, 0, 499,
		498, 1, 0, 0, 0, 499, 500, 1, 0, 0, 0, 500, 505, 1, 0, 0, 0, 501, 505,
		5, 22, 0, 0, 502, 505, 5, 51, 0, 0, 503, 505, 5, 34, 0, 0, 504, 497, 1,
		0, 0, 0, 504, 501, 1, 0, 0, 0, 504, 502, 1, 0, 0, 0, 504, 503, 1, 0, 0,
		0, 505, 506, 1, 0, 0, 0, 506, 509, 3, 12, 6, 0, 507, 508, 5, 79, 0, 0,
		508, 510, 3, 22, 11, 0, 509, 507, 1, 0, 0, 0, 509, 510, 1, 0, 0, 0, 510,
		512, 1, 0, 0, 0, 511, 496, 1, 0, 0, 0, 511, 504, 1, 0, 0, 0, 512, 57, 1,
		0, 0, 0, 513, 534, 5, 42, 0, 0, 514, 534, 5, 38, 0, 0, 515, 516, 5, 19,
		0, 0, 516, 534, 3, 62, 31, 0, 517, 519, 5, 13, 0, 0, 518, 520, 5, 24, 0,
		0, 519, 518, 1, 0, 0, 0, 519, 520, 1, 0, 0, 0, 520, 522, 1, 0, 0, 0, 521,
		523, 3, 14, 7, 0, 522, 521, 1, 0, 0, 0, 523, 524, 1, 0, 0, 0, 524, 522,
		1, 0, 0, 0, 524, 525, 1, 0, 0, 0, 525, 527, 1, 0, 0, 0, 526, 517, 1, 0,
		0, 0, 527, 530, 1, 0, 0, 0, 528, 526, 1, 0, 0, 0, 528, 529, 1, 0, 0, 0,
		529, 531, 1, 0, 0, 0, 530, 528, 1, 0, 0, 0, 531, 532, 5, 84, 0, 0, 532,
		534, 3, 60, 30, 0, 533, 513, 1, 0, 0, 0, 533, 514, 1, 0, 0, 0, 533, 515,
		1, 0, 0, 0, 533, 528, 1, 0, 0, 0, 534, 59, 1, 0, 0, 0, 535, 555, 5, 44,
		0, 0, 536, 538, 5, 46, 0, 0, 537, 536, 1, 0, 0, 0, 537, 538, 1, 0, 0, 0,
		538, 539, 1, 0, 0, 0, 539, 555, 3, 52, 26, 0, 540, 541, 7, 9, 0, 0, 541,
		555, 3, 22, 11, 0, 542, 543, 5, 53, 0, 0, 543, 555, 3, 24, 12, 0, 544,
		545, 5, 47, 0, 0, 545, 555, 3, 48, 24, 0, 546, 547, 5, 41, 0, 0, 547, 548,
		3, 48, 24, 0, 548, 549, 5, 65, 0, 0, 549, 550, 3, 22, 11, 0, 550, 555,
		1, 0, 0, 0, 551, 552, 5, 50, 0, 0, 552, 555, 3, 62, 31, 0, 553, 555, 3,
		18, 9, 0, 554, 535, 1, 0, 0, 0, 554, 537, 1, 0, 0, 0, 554, 540, 1, 0, 0,
		0, 554, 542, 1, 0, 0, 0, 554, 544, 1, 0, 0, 0, 554, 546, 1, 0, 0, 0, 554,
		551, 1, 0, 0, 0, 554, 553, 1, 0, 0, 0, 555, 61, 1, 0, 0, 0, 556, 558, 5,
		39, 0, 0, 557, 556, 1, 0, 0, 0, 557, 558, 1, 0, 0, 0, 558, 566, 1, 0, 0,
		0, 559, 562, 3, 64, 32, 0, 560, 561, 5, 23, 0, 0, 561, 563, 3, 64, 32,
		0, 562, 560, 1, 0, 0, 0, 562, 563, 1, 0, 0, 0, 563, 567, 1, 0, 0, 0, 564,
		565, 5, 23, 0, 0, 565, 567, 3, 64, 32, 0, 566, 559, 1, 0, 0, 0, 566, 564,
		1, 0, 0, 0, 567, 63, 1, 0, 0, 0, 568, 573, 3, 66, 33, 0, 569, 570, 5, 64,
		0, 0, 570, 572, 3, 66, 33, 0, 571, 569, 1, 0, 0, 0, 572, 575, 1, 0, 0,
		0, 573, 571, 1, 0, 0, 0, 573, 574, 1, 0, 0, 0, 574, 65, 1, 0, 0, 0, 575,
		573, 1, 0, 0, 0, 576, 580, 3, 22, 11, 0, 577, 578, 5, 36, 0, 0, 578, 580,
		5, 89, 0, 0, 579, 576, 1, 0, 0, 0, 579, 577, 1, 0, 0, 0, 580, 67, 1, 0,
		0, 0, 73, 80, 85, 95, 100, 107, 111, 117, 124, 130, 135, 142, 152, 156,
		164, 166, 173, 187, 191, 201, 204, 213, 220, 227, 234, 239, 247, 254, 257,
		274, 291, 294, 299, 303, 311, 315, 320, 329, 338, 342, 354, 363, 365, 376,
		381, 397, 408, 419, 422, 437, 444, 446, 452, 462, 470, 474, 478, 482, 490,
		499, 504, 509, 511, 519, 524, 528, 533, 537, 554, 557, 562, 566, 573, 579,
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
	TLAParserRULE_infix          = 13
	TLAParserRULE_prefix         = 14
	TLAParserRULE_letPart        = 15
	TLAParserRULE_suffix         = 16
	TLAParserRULE_key            = 17
	TLAParserRULE_primary        = 18
	TLAParserRULE_arguments      = 19
	TLAParserRULE_selector       = 20
	TLAParserRULE_compound       = 21
	TLAParserRULE_bracketed      = 22
	TLAParserRULE_update         = 23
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
	AllPrimary() []IPrimaryContext
	Primary(i int) IPrimaryContext
	AllPrefix() []IPrefixContext
	Prefix(i int) IPrefixContext
	AllSuffix() []ISuffixContext
	Suffix(i int) ISuffixContext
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

func (s *ExpressionContext) AllPrimary() []IPrimaryContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPrimaryContext); ok {
			len++
		}
	}

	tst := make([]IPrimaryContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPrimaryContext); ok {
			tst[i] = t.(IPrimaryContext)
			i++
		}
	}

	return tst
}

func (s *ExpressionContext) Primary(i int) IPrimaryContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPrimaryContext); ok {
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

	return t.(IPrimaryContext)
}

func (s *ExpressionContext) AllPrefix() []IPrefixContext {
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

func (s *ExpressionContext) Prefix(i int) IPrefixContext {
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

func (s *ExpressionContext) AllSuffix() []ISuffixContext {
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

func (s *ExpressionContext) Suffix(i int) ISuffixContext {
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
	p.SetState(213)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&13424918560) != 0) || ((int64((_la-75)) & ^0x3f) == 0 && ((int64(1)<<(_la-75))&101) != 0) {
		{
			p.SetState(210)
			p.Prefix()
		}

		p.SetState(215)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(216)
		p.Primary()
	}
	p.SetState(220)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64((_la-56)) & ^0x3f) == 0 && ((int64(1)<<(_la-56))&67110913) != 0 {
		{
			p.SetState(217)
			p.Suffix()
		}

		p.SetState(222)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(239)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64((_la-76)) & ^0x3f) == 0 && ((int64(1)<<(_la-76))&159) != 0 {
		{
			p.SetState(223)
			p.Infix()
		}
		p.SetState(227)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&13424918560) != 0) || ((int64((_la-75)) & ^0x3f) == 0 && ((int64(1)<<(_la-75))&101) != 0) {
			{
				p.SetState(224)
				p.Prefix()
			}

			p.SetState(229)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(230)
			p.Primary()
		}
		p.SetState(234)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64((_la-56)) & ^0x3f) == 0 && ((int64(1)<<(_la-56))&67110913) != 0 {
			{
				p.SetState(231)
				p.Suffix()
			}

			p.SetState(236)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

		p.SetState(241)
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
		p.SetState(242)
		p.Expression()
	}
	p.SetState(247)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == TLAParserCOMMA {
		{
			p.SetState(243)
			p.Match(TLAParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(244)
			p.Expression()
		}

		p.SetState(249)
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
	p.EnterRule(localctx, 26, TLAParserRULE_infix)
	var _la int

	p.SetState(257)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserJUNCTION, TLAParserEQUALS, TLAParserMEMBER, TLAParserMINUS, TLAParserINFIX:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(250)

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
			p.SetState(251)

			var _m = p.Match(TLAParserBOX)

			localctx.(*InfixContext).operator = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(254)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case TLAParserLIST_START, TLAParserLABEL, TLAParserSYMBOL, TLAParserFUNCTION_START, TLAParserFILTER_START, TLAParserSTEP_NAME, TLAParserCASE, TLAParserCHOOSE, TLAParserIF, TLAParserLAMBDA, TLAParserLET, TLAParserLPAREN, TLAParserLBRACKET, TLAParserLBRACE, TLAParserLANGLE, TLAParserDOT, TLAParserQUANTIFIER, TLAParserBOX, TLAParserMINUS, TLAParserPREFIX, TLAParserNUMBER, TLAParserDECIMAL, TLAParserSTRING, TLAParserFAIRNESS, TLAParserNAME:
			{
				p.SetState(252)
				p.Expression()
			}

		case TLAParserOTHER:
			{
				p.SetState(253)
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
			p.SetState(256)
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
	p.EnterRule(localctx, 28, TLAParserRULE_prefix)
	var _la int

	p.SetState(294)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserBOX, TLAParserMINUS, TLAParserPREFIX:
		localctx = NewUnaryContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(259)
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
			p.SetState(260)
			p.Match(TLAParserIF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(261)
			p.Expression()
		}
		{
			p.SetState(262)
			p.Match(TLAParserTHEN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(263)
			p.Expression()
		}
		{
			p.SetState(264)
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
			p.SetState(266)
			p.Match(TLAParserCASE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(267)
			p.Expression()
		}
		{
			p.SetState(268)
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
			p.SetState(270)
			p.Match(TLAParserLET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(272)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == TLAParserHEAD || _la == TLAParserRECURSIVE {
			{
				p.SetState(271)
				p.LetPart()
			}

			p.SetState(274)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(276)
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
			p.SetState(278)
			_la = p.GetTokenStream().LA(1)

			if !(_la == TLAParserCHOOSE || _la == TLAParserQUANTIFIER) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(279)
			p.Bindings()
		}
		{
			p.SetState(280)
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
			p.SetState(282)
			p.Match(TLAParserLAMBDA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(283)
			p.Names()
		}
		{
			p.SetState(284)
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
			p.SetState(286)
			p.Match(TLAParserLABEL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(291)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TLAParserLPAREN {
			{
				p.SetState(287)
				p.Match(TLAParserLPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(288)
				p.Names()
			}
			{
				p.SetState(289)
				p.Match(TLAParserRPAREN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(293)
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
	p.EnterRule(localctx, 30, TLAParserRULE_letPart)
	p.SetState(299)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserHEAD:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(296)
			p.Definition()
		}

	case TLAParserRECURSIVE:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(297)
			p.Match(TLAParserRECURSIVE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(298)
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
	p.EnterRule(localctx, 32, TLAParserRULE_suffix)
	p.SetState(303)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserPOSTFIX:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(301)
			p.Match(TLAParserPOSTFIX)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLBRACKET, TLAParserDOT:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(302)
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
	p.EnterRule(localctx, 34, TLAParserRULE_key)
	p.SetState(311)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserDOT:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(305)
			p.Match(TLAParserDOT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(306)
			p.Match(TLAParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLBRACKET:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(307)
			p.Match(TLAParserLBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(308)
			p.Expressions()
		}
		{
			p.SetState(309)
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

	// Getter signatures
	NAME() antlr.TerminalNode
	SYMBOL() antlr.TerminalNode
	STEP_NAME() antlr.TerminalNode
	Arguments() IArgumentsContext
	AllSelector() []ISelectorContext
	Selector(i int) ISelectorContext
	NUMBER() antlr.TerminalNode
	DECIMAL() antlr.TerminalNode
	DOT() antlr.TerminalNode
	STRING() antlr.TerminalNode
	Compound() ICompoundContext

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

func (s *PrimaryContext) NAME() antlr.TerminalNode {
	return s.GetToken(TLAParserNAME, 0)
}

func (s *PrimaryContext) SYMBOL() antlr.TerminalNode {
	return s.GetToken(TLAParserSYMBOL, 0)
}

func (s *PrimaryContext) STEP_NAME() antlr.TerminalNode {
	return s.GetToken(TLAParserSTEP_NAME, 0)
}

func (s *PrimaryContext) Arguments() IArgumentsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentsContext)
}

func (s *PrimaryContext) AllSelector() []ISelectorContext {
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

func (s *PrimaryContext) Selector(i int) ISelectorContext {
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

func (s *PrimaryContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(TLAParserNUMBER, 0)
}

func (s *PrimaryContext) DECIMAL() antlr.TerminalNode {
	return s.GetToken(TLAParserDECIMAL, 0)
}

func (s *PrimaryContext) DOT() antlr.TerminalNode {
	return s.GetToken(TLAParserDOT, 0)
}

func (s *PrimaryContext) STRING() antlr.TerminalNode {
	return s.GetToken(TLAParserSTRING, 0)
}

func (s *PrimaryContext) Compound() ICompoundContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICompoundContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ICompoundContext)
}

func (s *PrimaryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PrimaryContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Primary() (localctx IPrimaryContext) {
	localctx = NewPrimaryContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, TLAParserRULE_primary)
	var _la int

	p.SetState(329)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserSYMBOL, TLAParserSTEP_NAME, TLAParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(313)
			_la = p.GetTokenStream().LA(1)

			if !(_la == TLAParserSYMBOL || _la == TLAParserSTEP_NAME || _la == TLAParserNAME) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(315)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TLAParserLPAREN {
			{
				p.SetState(314)
				p.Arguments()
			}

		}
		p.SetState(320)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == TLAParserBANG {
			{
				p.SetState(317)
				p.Selector()
			}

			p.SetState(322)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case TLAParserNUMBER:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(323)
			p.Match(TLAParserNUMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserDECIMAL:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(324)
			p.Match(TLAParserDECIMAL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserDOT:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(325)
			p.Match(TLAParserDOT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(326)
			p.Match(TLAParserNUMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserSTRING:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(327)
			p.Match(TLAParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLIST_START, TLAParserFUNCTION_START, TLAParserFILTER_START, TLAParserLPAREN, TLAParserLBRACKET, TLAParserLBRACE, TLAParserLANGLE, TLAParserFAIRNESS:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(328)
			p.Compound()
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

// IArgumentsContext is an interface to support dynamic dispatch.
type IArgumentsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LPAREN() antlr.TerminalNode
	Expressions() IExpressionsContext
	RPAREN() antlr.TerminalNode

	// IsArgumentsContext differentiates from other interfaces.
	IsArgumentsContext()
}

type ArgumentsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyArgumentsContext() *ArgumentsContext {
	var p = new(ArgumentsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_arguments
	return p
}

func InitEmptyArgumentsContext(p *ArgumentsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_arguments
}

func (*ArgumentsContext) IsArgumentsContext() {}

func NewArgumentsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentsContext {
	var p = new(ArgumentsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_arguments

	return p
}

func (s *ArgumentsContext) GetParser() antlr.Parser { return s.parser }

func (s *ArgumentsContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(TLAParserLPAREN, 0)
}

func (s *ArgumentsContext) Expressions() IExpressionsContext {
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

func (s *ArgumentsContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(TLAParserRPAREN, 0)
}

func (s *ArgumentsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArgumentsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Arguments() (localctx IArgumentsContext) {
	localctx = NewArgumentsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, TLAParserRULE_arguments)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(331)
		p.Match(TLAParserLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(332)
		p.Expressions()
	}
	{
		p.SetState(333)
		p.Match(TLAParserRPAREN)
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
	BANG() antlr.TerminalNode
	Arguments() IArgumentsContext
	NUMBER() antlr.TerminalNode
	NAME() antlr.TerminalNode
	SYMBOL() antlr.TerminalNode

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

func (s *SelectorContext) BANG() antlr.TerminalNode {
	return s.GetToken(TLAParserBANG, 0)
}

func (s *SelectorContext) Arguments() IArgumentsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentsContext)
}

func (s *SelectorContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(TLAParserNUMBER, 0)
}

func (s *SelectorContext) NAME() antlr.TerminalNode {
	return s.GetToken(TLAParserNAME, 0)
}

func (s *SelectorContext) SYMBOL() antlr.TerminalNode {
	return s.GetToken(TLAParserSYMBOL, 0)
}

func (s *SelectorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SelectorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *TLAParser) Selector() (localctx ISelectorContext) {
	localctx = NewSelectorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, TLAParserRULE_selector)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(335)
		p.Match(TLAParserBANG)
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

	switch p.GetTokenStream().LA(1) {
	case TLAParserSYMBOL, TLAParserNAME:
		{
			p.SetState(336)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*SelectorContext).name = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == TLAParserSYMBOL || _la == TLAParserNAME) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*SelectorContext).name = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(338)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TLAParserLPAREN {
			{
				p.SetState(337)
				p.Arguments()
			}

		}

	case TLAParserNUMBER:
		{
			p.SetState(340)

			var _m = p.Match(TLAParserNUMBER)

			localctx.(*SelectorContext).name = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLPAREN:
		{
			p.SetState(341)
			p.Arguments()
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

// ICompoundContext is an interface to support dynamic dispatch.
type ICompoundContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsCompoundContext differentiates from other interfaces.
	IsCompoundContext()
}

type CompoundContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyCompoundContext() *CompoundContext {
	var p = new(CompoundContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_compound
	return p
}

func InitEmptyCompoundContext(p *CompoundContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = TLAParserRULE_compound
}

func (*CompoundContext) IsCompoundContext() {}

func NewCompoundContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CompoundContext {
	var p = new(CompoundContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = TLAParserRULE_compound

	return p
}

func (s *CompoundContext) GetParser() antlr.Parser { return s.parser }

func (s *CompoundContext) CopyAll(ctx *CompoundContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *CompoundContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CompoundContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type FunctionContext struct {
	CompoundContext
}

func NewFunctionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *FunctionContext {
	var p = new(FunctionContext)

	InitEmptyCompoundContext(&p.CompoundContext)
	p.parser = parser
	p.CopyAll(ctx.(*CompoundContext))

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
	CompoundContext
}

func NewSetContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *SetContext {
	var p = new(SetContext)

	InitEmptyCompoundContext(&p.CompoundContext)
	p.parser = parser
	p.CopyAll(ctx.(*CompoundContext))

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
	CompoundContext
}

func NewBracketsContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *BracketsContext {
	var p = new(BracketsContext)

	InitEmptyCompoundContext(&p.CompoundContext)
	p.parser = parser
	p.CopyAll(ctx.(*CompoundContext))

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
	CompoundContext
}

func NewFilterContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *FilterContext {
	var p = new(FilterContext)

	InitEmptyCompoundContext(&p.CompoundContext)
	p.parser = parser
	p.CopyAll(ctx.(*CompoundContext))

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

type ListContext struct {
	CompoundContext
}

func NewListContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ListContext {
	var p = new(ListContext)

	InitEmptyCompoundContext(&p.CompoundContext)
	p.parser = parser
	p.CopyAll(ctx.(*CompoundContext))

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
	CompoundContext
}

func NewParenthesesContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ParenthesesContext {
	var p = new(ParenthesesContext)

	InitEmptyCompoundContext(&p.CompoundContext)
	p.parser = parser
	p.CopyAll(ctx.(*CompoundContext))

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
	CompoundContext
}

func NewTupleContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TupleContext {
	var p = new(TupleContext)

	InitEmptyCompoundContext(&p.CompoundContext)
	p.parser = parser
	p.CopyAll(ctx.(*CompoundContext))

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
	CompoundContext
}

func NewFairnessContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *FairnessContext {
	var p = new(FairnessContext)

	InitEmptyCompoundContext(&p.CompoundContext)
	p.parser = parser
	p.CopyAll(ctx.(*CompoundContext))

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

func (p *TLAParser) Compound() (localctx ICompoundContext) {
	localctx = NewCompoundContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, TLAParserRULE_compound)
	var _la int

	p.SetState(397)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserLPAREN:
		localctx = NewParenthesesContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(344)
			p.Match(TLAParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(345)
			p.Expression()
		}
		{
			p.SetState(346)
			p.Match(TLAParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLIST_START:
		localctx = NewListContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(348)
			p.Match(TLAParserLIST_START)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(349)
			p.Expression()
		}
		p.SetState(354)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == TLAParserBULLET {
			{
				p.SetState(350)
				p.Match(TLAParserBULLET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(351)
				p.Expression()
			}

			p.SetState(356)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(357)
			p.Match(TLAParserLIST_END)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLBRACE:
		localctx = NewSetContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(359)
			p.Match(TLAParserLBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(365)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2972375767489451810) != 0) || ((int64((_la-67)) & ^0x3f) == 0 && ((int64(1)<<(_la-67))&8152321) != 0) {
			{
				p.SetState(360)
				p.Expressions()
			}
			p.SetState(363)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == TLAParserCOLON {
				{
					p.SetState(361)
					p.Match(TLAParserCOLON)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(362)
					p.Bindings()
				}

			}

		}
		{
			p.SetState(367)
			p.Match(TLAParserRBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserFILTER_START:
		localctx = NewFilterContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(368)
			p.Match(TLAParserFILTER_START)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(369)
			p.Binding()
		}
		{
			p.SetState(370)
			p.Match(TLAParserCOLON)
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
			p.Match(TLAParserRBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLANGLE:
		localctx = NewTupleContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(374)
			p.Match(TLAParserLANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(376)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2972375767489451810) != 0) || ((int64((_la-67)) & ^0x3f) == 0 && ((int64(1)<<(_la-67))&8152321) != 0) {
			{
				p.SetState(375)
				p.Expressions()
			}

		}
		p.SetState(381)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case TLAParserRANGLE:
			{
				p.SetState(378)
				p.Match(TLAParserRANGLE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserRANGLE_SUB:
			{
				p.SetState(379)
				p.Match(TLAParserRANGLE_SUB)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(380)
				p.Primary()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case TLAParserFUNCTION_START:
		localctx = NewFunctionContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(383)
			p.Match(TLAParserFUNCTION_START)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(384)
			p.Bindings()
		}
		{
			p.SetState(385)
			p.Match(TLAParserMAPS_TO)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(386)
			p.Expression()
		}
		{
			p.SetState(387)
			p.Match(TLAParserRBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLBRACKET:
		localctx = NewBracketsContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(389)
			p.Match(TLAParserLBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(390)
			p.Bracketed()
		}

	case TLAParserFAIRNESS:
		localctx = NewFairnessContext(p, localctx)
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(391)
			p.Match(TLAParserFAIRNESS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(392)
			p.Primary()
		}
		{
			p.SetState(393)
			p.Match(TLAParserACTION_START)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(394)
			p.Expression()
		}
		{
			p.SetState(395)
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
	p.EnterRule(localctx, 44, TLAParserRULE_bracketed)
	var _la int

	p.SetState(446)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserFIELD:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(399)
			p.Match(TLAParserFIELD)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(422)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case TLAParserMAPS_TO:
			{
				p.SetState(400)
				p.Match(TLAParserMAPS_TO)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(401)
				p.Expression()
			}
			p.SetState(408)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == TLAParserCOMMA {
				{
					p.SetState(402)
					p.Match(TLAParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(403)
					p.Match(TLAParserNAME)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(404)
					p.Match(TLAParserMAPS_TO)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(405)
					p.Expression()
				}

				p.SetState(410)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		case TLAParserCOLON:
			{
				p.SetState(411)
				p.Match(TLAParserCOLON)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(412)
				p.Expression()
			}
			p.SetState(419)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == TLAParserCOMMA {
				{
					p.SetState(413)
					p.Match(TLAParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(414)
					p.Match(TLAParserNAME)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(415)
					p.Match(TLAParserCOLON)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(416)
					p.Expression()
				}

				p.SetState(421)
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
			p.SetState(424)
			p.Match(TLAParserRBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLIST_START, TLAParserLABEL, TLAParserSYMBOL, TLAParserFUNCTION_START, TLAParserFILTER_START, TLAParserSTEP_NAME, TLAParserCASE, TLAParserCHOOSE, TLAParserIF, TLAParserLAMBDA, TLAParserLET, TLAParserLPAREN, TLAParserLBRACKET, TLAParserLBRACE, TLAParserLANGLE, TLAParserDOT, TLAParserQUANTIFIER, TLAParserBOX, TLAParserMINUS, TLAParserPREFIX, TLAParserNUMBER, TLAParserDECIMAL, TLAParserSTRING, TLAParserFAIRNESS, TLAParserNAME:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(426)
			p.Expression()
		}
		p.SetState(444)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case TLAParserARROW:
			{
				p.SetState(427)
				p.Match(TLAParserARROW)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(428)
				p.Expression()
			}
			{
				p.SetState(429)
				p.Match(TLAParserRBRACKET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserEXCEPT:
			{
				p.SetState(431)
				p.Match(TLAParserEXCEPT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(432)
				p.Update()
			}
			p.SetState(437)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == TLAParserCOMMA {
				{
					p.SetState(433)
					p.Match(TLAParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(434)
					p.Update()
				}

				p.SetState(439)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(440)
				p.Match(TLAParserRBRACKET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserRBRACKET_SUB:
			{
				p.SetState(442)
				p.Match(TLAParserRBRACKET_SUB)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(443)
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
	p.EnterRule(localctx, 46, TLAParserRULE_update)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(448)
		p.Match(TLAParserBANG)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(450)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ok := true; ok; ok = _la == TLAParserLBRACKET || _la == TLAParserDOT {
		{
			p.SetState(449)
			p.Key()
		}

		p.SetState(452)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(454)
		p.Match(TLAParserEQUALS)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(455)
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
		p.SetState(457)
		p.Binding()
	}
	p.SetState(462)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == TLAParserCOMMA {
		{
			p.SetState(458)
			p.Match(TLAParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(459)
			p.Binding()
		}

		p.SetState(464)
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
	p.SetState(470)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserNAME:
		{
			p.SetState(465)
			p.Match(TLAParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLANGLE:
		{
			p.SetState(466)
			p.Match(TLAParserLANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(467)
			p.Names()
		}
		{
			p.SetState(468)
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
	p.SetState(474)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == TLAParserMEMBER {
		{
			p.SetState(472)
			p.Match(TLAParserMEMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(473)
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
	p.SetState(478)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserLIST_START, TLAParserLABEL, TLAParserSYMBOL, TLAParserFUNCTION_START, TLAParserFILTER_START, TLAParserSTEP_NAME, TLAParserCASE, TLAParserCHOOSE, TLAParserIF, TLAParserLAMBDA, TLAParserLET, TLAParserLPAREN, TLAParserLBRACKET, TLAParserLBRACE, TLAParserLANGLE, TLAParserDOT, TLAParserQUANTIFIER, TLAParserBOX, TLAParserMINUS, TLAParserPREFIX, TLAParserNUMBER, TLAParserDECIMAL, TLAParserSTRING, TLAParserFAIRNESS, TLAParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(476)
			p.Expression()
		}

	case TLAParserSEQUENT_LABEL, TLAParserASSUME:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(477)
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
	p.SetState(482)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == TLAParserSEQUENT_LABEL {
		{
			p.SetState(480)
			p.Match(TLAParserSEQUENT_LABEL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(481)
			p.Match(TLAParserCOLONS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(484)
		p.Match(TLAParserASSUME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(485)
		p.Hypothesis()
	}
	p.SetState(490)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == TLAParserCOMMA {
		{
			p.SetState(486)
			p.Match(TLAParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(487)
			p.Hypothesis()
		}

		p.SetState(492)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(493)
		p.Match(TLAParserPROVE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(494)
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

	p.SetState(511)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserLIST_START, TLAParserLABEL, TLAParserSEQUENT_LABEL, TLAParserSYMBOL, TLAParserFUNCTION_START, TLAParserFILTER_START, TLAParserSTEP_NAME, TLAParserASSUME, TLAParserCASE, TLAParserCHOOSE, TLAParserIF, TLAParserLAMBDA, TLAParserLET, TLAParserLPAREN, TLAParserLBRACKET, TLAParserLBRACE, TLAParserLANGLE, TLAParserDOT, TLAParserQUANTIFIER, TLAParserBOX, TLAParserMINUS, TLAParserPREFIX, TLAParserNUMBER, TLAParserDECIMAL, TLAParserSTRING, TLAParserFAIRNESS, TLAParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(496)
			p.Statement()
		}

	case TLAParserCONSTANT, TLAParserLEVEL, TLAParserNEW, TLAParserVARIABLE:
		p.EnterOuterAlt(localctx, 2)
		p.SetState(504)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case TLAParserNEW:
			{
				p.SetState(497)
				p.Match(TLAParserNEW)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(499)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2251816997748736) != 0 {
				{
					p.SetState(498)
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
				p.SetState(501)
				p.Match(TLAParserCONSTANT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserVARIABLE:
			{
				p.SetState(502)
				p.Match(TLAParserVARIABLE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case TLAParserLEVEL:
			{
				p.SetState(503)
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
			p.SetState(506)
			p.Signature()
		}
		p.SetState(509)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TLAParserMEMBER {
			{
				p.SetState(507)
				p.Match(TLAParserMEMBER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(508)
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

	p.SetState(533)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserPROOF:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(513)
			p.Match(TLAParserPROOF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserOBVIOUS:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(514)
			p.Match(TLAParserOBVIOUS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserBY:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(515)
			p.Match(TLAParserBY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(516)
			p.Facts()
		}

	case TLAParserDEFINING_STEP, TLAParserSTEP:
		p.EnterOuterAlt(localctx, 4)
		p.SetState(528)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == TLAParserDEFINING_STEP {
			{
				p.SetState(517)
				p.Match(TLAParserDEFINING_STEP)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(519)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == TLAParserDEFINE {
				{
					p.SetState(518)
					p.Match(TLAParserDEFINE)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}
			p.SetState(522)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for ok := true; ok; ok = _la == TLAParserHEAD {
				{
					p.SetState(521)
					p.Definition()
				}

				p.SetState(524)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

			p.SetState(530)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(531)
			p.Match(TLAParserSTEP)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(532)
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

	p.SetState(554)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserQED:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(535)
			p.Match(TLAParserQED)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case TLAParserLIST_START, TLAParserLABEL, TLAParserSEQUENT_LABEL, TLAParserSYMBOL, TLAParserFUNCTION_START, TLAParserFILTER_START, TLAParserSTEP_NAME, TLAParserASSUME, TLAParserCASE, TLAParserCHOOSE, TLAParserIF, TLAParserLAMBDA, TLAParserLET, TLAParserSUFFICES, TLAParserLPAREN, TLAParserLBRACKET, TLAParserLBRACE, TLAParserLANGLE, TLAParserDOT, TLAParserQUANTIFIER, TLAParserBOX, TLAParserMINUS, TLAParserPREFIX, TLAParserNUMBER, TLAParserDECIMAL, TLAParserSTRING, TLAParserFAIRNESS, TLAParserNAME:
		p.EnterOuterAlt(localctx, 2)
		p.SetState(537)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TLAParserSUFFICES {
			{
				p.SetState(536)
				p.Match(TLAParserSUFFICES)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(539)
			p.Statement()
		}

	case TLAParserPROOF_CASE, TLAParserHAVE:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(540)
			_la = p.GetTokenStream().LA(1)

			if !(_la == TLAParserPROOF_CASE || _la == TLAParserHAVE) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(541)
			p.Expression()
		}

	case TLAParserWITNESS:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(542)
			p.Match(TLAParserWITNESS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(543)
			p.Expressions()
		}

	case TLAParserTAKE:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(544)
			p.Match(TLAParserTAKE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(545)
			p.Bindings()
		}

	case TLAParserPICK:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(546)
			p.Match(TLAParserPICK)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(547)
			p.Bindings()
		}
		{
			p.SetState(548)
			p.Match(TLAParserCOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(549)
			p.Expression()
		}

	case TLAParserUSE:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(551)
			p.Match(TLAParserUSE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(552)
			p.Facts()
		}

	case TLAParserINSTANCE:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(553)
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
	p.SetState(557)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == TLAParserONLY {
		{
			p.SetState(556)
			p.Match(TLAParserONLY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(566)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserLIST_START, TLAParserLABEL, TLAParserSYMBOL, TLAParserFUNCTION_START, TLAParserFILTER_START, TLAParserSTEP_NAME, TLAParserCASE, TLAParserCHOOSE, TLAParserIF, TLAParserLAMBDA, TLAParserLET, TLAParserMODULE, TLAParserLPAREN, TLAParserLBRACKET, TLAParserLBRACE, TLAParserLANGLE, TLAParserDOT, TLAParserQUANTIFIER, TLAParserBOX, TLAParserMINUS, TLAParserPREFIX, TLAParserNUMBER, TLAParserDECIMAL, TLAParserSTRING, TLAParserFAIRNESS, TLAParserNAME:
		{
			p.SetState(559)
			p.FactList()
		}
		p.SetState(562)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == TLAParserDEF {
			{
				p.SetState(560)
				p.Match(TLAParserDEF)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(561)
				p.FactList()
			}

		}

	case TLAParserDEF:
		{
			p.SetState(564)
			p.Match(TLAParserDEF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(565)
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
		p.SetState(568)
		p.Fact()
	}
	p.SetState(573)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == TLAParserCOMMA {
		{
			p.SetState(569)
			p.Match(TLAParserCOMMA)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(570)
			p.Fact()
		}

		p.SetState(575)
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
	p.SetState(579)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case TLAParserLIST_START, TLAParserLABEL, TLAParserSYMBOL, TLAParserFUNCTION_START, TLAParserFILTER_START, TLAParserSTEP_NAME, TLAParserCASE, TLAParserCHOOSE, TLAParserIF, TLAParserLAMBDA, TLAParserLET, TLAParserLPAREN, TLAParserLBRACKET, TLAParserLBRACE, TLAParserLANGLE, TLAParserDOT, TLAParserQUANTIFIER, TLAParserBOX, TLAParserMINUS, TLAParserPREFIX, TLAParserNUMBER, TLAParserDECIMAL, TLAParserSTRING, TLAParserFAIRNESS, TLAParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(576)
			p.Expression()
		}

	case TLAParserMODULE:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(577)
			p.Match(TLAParserMODULE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(578)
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
