// Code generated from PlusCalParser.g4 by ANTLR 4.13.2. DO NOT EDIT.

package grammar // PlusCalParser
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

type PlusCalParser struct {
	*antlr.BaseParser
}

var PlusCalParserParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func pluscalparserParserInit() {
	staticData := &PlusCalParserParserStaticData
	staticData.SymbolicNames = []string{
		"", "ALGORITHM", "ASSERT", "AWAIT", "BEGIN", "CALL", "DEFINE", "DO",
		"EITHER", "ELSE", "ELSIF", "END", "FAIR", "GOTO", "IF", "MACRO", "OR",
		"PRINT", "PROCEDURE", "PROCESS", "RETURN", "SKIP_", "THEN", "VARIABLES",
		"WHILE", "WITH", "LPAREN", "RPAREN", "LBRACKET", "RBRACKET", "LBRACE",
		"RBRACE", "LANGLE", "RANGLE", "SEMICOLON", "COMMA", "COLON", "DOT",
		"BECOMES", "AND_ALSO", "EQUALS", "MEMBER", "SIGN", "LET", "IN", "NAME",
		"LABEL", "FAIR_BODY", "LITERAL", "BINDER", "SYMBOL",
	}
	staticData.RuleNames = []string{
		"algorithm", "variables", "variable", "separator", "signature", "fairness",
		"fairBody", "binding", "bindings", "label", "pDefine", "pMacro", "pProcedure",
		"pProcess", "pStatements", "pStatement", "cDefine", "cMacro", "cProcedure",
		"cProcess", "block", "cStatement", "simple", "arguments", "update",
		"selectors", "expression", "definitions", "inner", "piece",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 50, 496, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 2, 29, 7, 29, 1, 0, 1, 0, 3, 0, 63,
		8, 0, 1, 0, 3, 0, 66, 8, 0, 1, 0, 1, 0, 5, 0, 70, 8, 0, 10, 0, 12, 0, 73,
		9, 0, 1, 0, 3, 0, 76, 8, 0, 1, 0, 1, 0, 1, 0, 4, 0, 81, 8, 0, 11, 0, 12,
		0, 82, 3, 0, 85, 8, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 3, 0, 92, 8, 0, 1,
		0, 3, 0, 95, 8, 0, 1, 0, 1, 0, 5, 0, 99, 8, 0, 10, 0, 12, 0, 102, 9, 0,
		1, 0, 3, 0, 105, 8, 0, 1, 0, 1, 0, 4, 0, 109, 8, 0, 11, 0, 12, 0, 110,
		3, 0, 113, 8, 0, 1, 0, 1, 0, 3, 0, 117, 8, 0, 1, 1, 1, 1, 1, 1, 1, 1, 4,
		1, 123, 8, 1, 11, 1, 12, 1, 124, 1, 2, 1, 2, 1, 2, 3, 2, 130, 8, 2, 1,
		3, 1, 3, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 5, 4, 139, 8, 4, 10, 4, 12, 4, 142,
		9, 4, 3, 4, 144, 8, 4, 1, 4, 1, 4, 1, 5, 1, 5, 3, 5, 150, 8, 5, 1, 6, 1,
		6, 3, 6, 154, 8, 6, 1, 7, 1, 7, 1, 7, 1, 7, 1, 8, 1, 8, 1, 8, 3, 8, 163,
		8, 8, 5, 8, 165, 8, 8, 10, 8, 12, 8, 168, 9, 8, 1, 9, 1, 9, 1, 9, 3, 9,
		173, 8, 9, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 3, 10, 180, 8, 10, 1, 11,
		1, 11, 1, 11, 3, 11, 185, 8, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 3,
		11, 192, 8, 11, 1, 12, 1, 12, 1, 12, 3, 12, 197, 8, 12, 1, 12, 3, 12, 200,
		8, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 3, 12, 207, 8, 12, 1, 13, 3,
		13, 210, 8, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 3, 13, 218, 8,
		13, 1, 13, 3, 13, 221, 8, 13, 1, 13, 3, 13, 224, 8, 13, 1, 13, 1, 13, 1,
		13, 1, 13, 1, 13, 3, 13, 231, 8, 13, 1, 14, 1, 14, 1, 14, 5, 14, 236, 8,
		14, 10, 14, 12, 14, 239, 9, 14, 1, 15, 3, 15, 242, 8, 15, 1, 15, 1, 15,
		1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 5, 15, 253, 8, 15, 10,
		15, 12, 15, 256, 9, 15, 1, 15, 1, 15, 3, 15, 260, 8, 15, 3, 15, 262, 8,
		15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15,
		1, 15, 1, 15, 1, 15, 1, 15, 5, 15, 278, 8, 15, 10, 15, 12, 15, 281, 9,
		15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15,
		1, 15, 3, 15, 294, 8, 15, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 3, 16, 301,
		8, 16, 1, 17, 1, 17, 1, 17, 3, 17, 306, 8, 17, 1, 17, 1, 17, 3, 17, 310,
		8, 17, 1, 18, 1, 18, 1, 18, 3, 18, 315, 8, 18, 1, 18, 3, 18, 318, 8, 18,
		1, 18, 1, 18, 3, 18, 322, 8, 18, 1, 19, 3, 19, 325, 8, 19, 1, 19, 1, 19,
		1, 19, 1, 19, 1, 19, 3, 19, 332, 8, 19, 1, 19, 3, 19, 335, 8, 19, 1, 19,
		1, 19, 3, 19, 339, 8, 19, 1, 20, 1, 20, 1, 20, 1, 20, 5, 20, 345, 8, 20,
		10, 20, 12, 20, 348, 9, 20, 1, 20, 1, 20, 1, 21, 3, 21, 353, 8, 21, 1,
		21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 3, 21, 362, 8, 21, 1, 21,
		1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 5, 21, 374,
		8, 21, 10, 21, 12, 21, 377, 9, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1,
		21, 1, 21, 1, 21, 3, 21, 387, 8, 21, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22,
		1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 5, 22, 403,
		8, 22, 10, 22, 12, 22, 406, 9, 22, 3, 22, 408, 8, 22, 3, 22, 410, 8, 22,
		1, 23, 1, 23, 1, 23, 1, 23, 5, 23, 416, 8, 23, 10, 23, 12, 23, 419, 9,
		23, 3, 23, 421, 8, 23, 1, 23, 1, 23, 1, 24, 1, 24, 1, 24, 1, 24, 1, 25,
		1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 5, 25, 435, 8, 25, 10, 25, 12, 25, 438,
		9, 25, 1, 26, 4, 26, 441, 8, 26, 11, 26, 12, 26, 442, 1, 27, 1, 27, 1,
		27, 1, 27, 5, 27, 449, 8, 27, 10, 27, 12, 27, 452, 9, 27, 1, 28, 1, 28,
		1, 28, 1, 28, 1, 28, 5, 28, 459, 8, 28, 10, 28, 12, 28, 462, 9, 28, 1,
		29, 1, 29, 1, 29, 1, 29, 1, 29, 1, 29, 1, 29, 1, 29, 1, 29, 1, 29, 1, 29,
		1, 29, 1, 29, 1, 29, 1, 29, 1, 29, 1, 29, 1, 29, 1, 29, 1, 29, 5, 29, 484,
		8, 29, 10, 29, 12, 29, 487, 9, 29, 1, 29, 1, 29, 1, 29, 1, 29, 1, 29, 3,
		29, 494, 8, 29, 1, 29, 0, 0, 30, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20,
		22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56,
		58, 0, 6, 1, 0, 40, 41, 1, 0, 34, 35, 2, 0, 2, 3, 17, 17, 1, 0, 20, 21,
		2, 0, 45, 45, 48, 48, 5, 0, 37, 37, 40, 42, 45, 45, 48, 48, 50, 50, 557,
		0, 60, 1, 0, 0, 0, 2, 118, 1, 0, 0, 0, 4, 126, 1, 0, 0, 0, 6, 131, 1, 0,
		0, 0, 8, 133, 1, 0, 0, 0, 10, 147, 1, 0, 0, 0, 12, 151, 1, 0, 0, 0, 14,
		155, 1, 0, 0, 0, 16, 159, 1, 0, 0, 0, 18, 169, 1, 0, 0, 0, 20, 174, 1,
		0, 0, 0, 22, 181, 1, 0, 0, 0, 24, 193, 1, 0, 0, 0, 26, 209, 1, 0, 0, 0,
		28, 232, 1, 0, 0, 0, 30, 241, 1, 0, 0, 0, 32, 295, 1, 0, 0, 0, 34, 302,
		1, 0, 0, 0, 36, 311, 1, 0, 0, 0, 38, 324, 1, 0, 0, 0, 40, 340, 1, 0, 0,
		0, 42, 352, 1, 0, 0, 0, 44, 409, 1, 0, 0, 0, 46, 411, 1, 0, 0, 0, 48, 424,
		1, 0, 0, 0, 50, 436, 1, 0, 0, 0, 52, 440, 1, 0, 0, 0, 54, 450, 1, 0, 0,
		0, 56, 460, 1, 0, 0, 0, 58, 493, 1, 0, 0, 0, 60, 116, 5, 45, 0, 0, 61,
		63, 3, 2, 1, 0, 62, 61, 1, 0, 0, 0, 62, 63, 1, 0, 0, 0, 63, 65, 1, 0, 0,
		0, 64, 66, 3, 20, 10, 0, 65, 64, 1, 0, 0, 0, 65, 66, 1, 0, 0, 0, 66, 71,
		1, 0, 0, 0, 67, 70, 3, 22, 11, 0, 68, 70, 3, 24, 12, 0, 69, 67, 1, 0, 0,
		0, 69, 68, 1, 0, 0, 0, 70, 73, 1, 0, 0, 0, 71, 69, 1, 0, 0, 0, 71, 72,
		1, 0, 0, 0, 72, 84, 1, 0, 0, 0, 73, 71, 1, 0, 0, 0, 74, 76, 3, 12, 6, 0,
		75, 74, 1, 0, 0, 0, 75, 76, 1, 0, 0, 0, 76, 77, 1, 0, 0, 0, 77, 78, 5,
		4, 0, 0, 78, 85, 3, 28, 14, 0, 79, 81, 3, 26, 13, 0, 80, 79, 1, 0, 0, 0,
		81, 82, 1, 0, 0, 0, 82, 80, 1, 0, 0, 0, 82, 83, 1, 0, 0, 0, 83, 85, 1,
		0, 0, 0, 84, 75, 1, 0, 0, 0, 84, 80, 1, 0, 0, 0, 85, 86, 1, 0, 0, 0, 86,
		87, 5, 11, 0, 0, 87, 88, 5, 1, 0, 0, 88, 117, 1, 0, 0, 0, 89, 91, 5, 30,
		0, 0, 90, 92, 3, 2, 1, 0, 91, 90, 1, 0, 0, 0, 91, 92, 1, 0, 0, 0, 92, 94,
		1, 0, 0, 0, 93, 95, 3, 32, 16, 0, 94, 93, 1, 0, 0, 0, 94, 95, 1, 0, 0,
		0, 95, 100, 1, 0, 0, 0, 96, 99, 3, 34, 17, 0, 97, 99, 3, 36, 18, 0, 98,
		96, 1, 0, 0, 0, 98, 97, 1, 0, 0, 0, 99, 102, 1, 0, 0, 0, 100, 98, 1, 0,
		0, 0, 100, 101, 1, 0, 0, 0, 101, 112, 1, 0, 0, 0, 102, 100, 1, 0, 0, 0,
		103, 105, 3, 12, 6, 0, 104, 103, 1, 0, 0, 0, 104, 105, 1, 0, 0, 0, 105,
		106, 1, 0, 0, 0, 106, 113, 3, 40, 20, 0, 107, 109, 3, 38, 19, 0, 108, 107,
		1, 0, 0, 0, 109, 110, 1, 0, 0, 0, 110, 108, 1, 0, 0, 0, 110, 111, 1, 0,
		0, 0, 111, 113, 1, 0, 0, 0, 112, 104, 1, 0, 0, 0, 112, 108, 1, 0, 0, 0,
		113, 114, 1, 0, 0, 0, 114, 115, 5, 31, 0, 0, 115, 117, 1, 0, 0, 0, 116,
		62, 1, 0, 0, 0, 116, 89, 1, 0, 0, 0, 117, 1, 1, 0, 0, 0, 118, 122, 5, 23,
		0, 0, 119, 120, 3, 4, 2, 0, 120, 121, 3, 6, 3, 0, 121, 123, 1, 0, 0, 0,
		122, 119, 1, 0, 0, 0, 123, 124, 1, 0, 0, 0, 124, 122, 1, 0, 0, 0, 124,
		125, 1, 0, 0, 0, 125, 3, 1, 0, 0, 0, 126, 129, 5, 45, 0, 0, 127, 128, 7,
		0, 0, 0, 128, 130, 3, 52, 26, 0, 129, 127, 1, 0, 0, 0, 129, 130, 1, 0,
		0, 0, 130, 5, 1, 0, 0, 0, 131, 132, 7, 1, 0, 0, 132, 7, 1, 0, 0, 0, 133,
		134, 5, 45, 0, 0, 134, 143, 5, 26, 0, 0, 135, 140, 3, 4, 2, 0, 136, 137,
		5, 35, 0, 0, 137, 139, 3, 4, 2, 0, 138, 136, 1, 0, 0, 0, 139, 142, 1, 0,
		0, 0, 140, 138, 1, 0, 0, 0, 140, 141, 1, 0, 0, 0, 141, 144, 1, 0, 0, 0,
		142, 140, 1, 0, 0, 0, 143, 135, 1, 0, 0, 0, 143, 144, 1, 0, 0, 0, 144,
		145, 1, 0, 0, 0, 145, 146, 5, 27, 0, 0, 146, 9, 1, 0, 0, 0, 147, 149, 5,
		12, 0, 0, 148, 150, 5, 42, 0, 0, 149, 148, 1, 0, 0, 0, 149, 150, 1, 0,
		0, 0, 150, 11, 1, 0, 0, 0, 151, 153, 5, 47, 0, 0, 152, 154, 5, 42, 0, 0,
		153, 152, 1, 0, 0, 0, 153, 154, 1, 0, 0, 0, 154, 13, 1, 0, 0, 0, 155, 156,
		5, 45, 0, 0, 156, 157, 7, 0, 0, 0, 157, 158, 3, 52, 26, 0, 158, 15, 1,
		0, 0, 0, 159, 166, 3, 14, 7, 0, 160, 162, 3, 6, 3, 0, 161, 163, 3, 14,
		7, 0, 162, 161, 1, 0, 0, 0, 162, 163, 1, 0, 0, 0, 163, 165, 1, 0, 0, 0,
		164, 160, 1, 0, 0, 0, 165, 168, 1, 0, 0, 0, 166, 164, 1, 0, 0, 0, 166,
		167, 1, 0, 0, 0, 167, 17, 1, 0, 0, 0, 168, 166, 1, 0, 0, 0, 169, 170, 5,
		46, 0, 0, 170, 172, 5, 36, 0, 0, 171, 173, 5, 42, 0, 0, 172, 171, 1, 0,
		0, 0, 172, 173, 1, 0, 0, 0, 173, 19, 1, 0, 0, 0, 174, 175, 5, 6, 0, 0,
		175, 176, 3, 54, 27, 0, 176, 177, 5, 11, 0, 0, 177, 179, 5, 6, 0, 0, 178,
		180, 5, 34, 0, 0, 179, 178, 1, 0, 0, 0, 179, 180, 1, 0, 0, 0, 180, 21,
		1, 0, 0, 0, 181, 182, 5, 15, 0, 0, 182, 184, 3, 8, 4, 0, 183, 185, 5, 34,
		0, 0, 184, 183, 1, 0, 0, 0, 184, 185, 1, 0, 0, 0, 185, 186, 1, 0, 0, 0,
		186, 187, 5, 4, 0, 0, 187, 188, 3, 28, 14, 0, 188, 189, 5, 11, 0, 0, 189,
		191, 5, 15, 0, 0, 190, 192, 5, 34, 0, 0, 191, 190, 1, 0, 0, 0, 191, 192,
		1, 0, 0, 0, 192, 23, 1, 0, 0, 0, 193, 194, 5, 18, 0, 0, 194, 196, 3, 8,
		4, 0, 195, 197, 5, 34, 0, 0, 196, 195, 1, 0, 0, 0, 196, 197, 1, 0, 0, 0,
		197, 199, 1, 0, 0, 0, 198, 200, 3, 2, 1, 0, 199, 198, 1, 0, 0, 0, 199,
		200, 1, 0, 0, 0, 200, 201, 1, 0, 0, 0, 201, 202, 5, 4, 0, 0, 202, 203,
		3, 28, 14, 0, 203, 204, 5, 11, 0, 0, 204, 206, 5, 18, 0, 0, 205, 207, 5,
		34, 0, 0, 206, 205, 1, 0, 0, 0, 206, 207, 1, 0, 0, 0, 207, 25, 1, 0, 0,
		0, 208, 210, 3, 10, 5, 0, 209, 208, 1, 0, 0, 0, 209, 210, 1, 0, 0, 0, 210,
		211, 1, 0, 0, 0, 211, 217, 5, 19, 0, 0, 212, 218, 3, 14, 7, 0, 213, 214,
		5, 26, 0, 0, 214, 215, 3, 14, 7, 0, 215, 216, 5, 27, 0, 0, 216, 218, 1,
		0, 0, 0, 217, 212, 1, 0, 0, 0, 217, 213, 1, 0, 0, 0, 218, 220, 1, 0, 0,
		0, 219, 221, 5, 34, 0, 0, 220, 219, 1, 0, 0, 0, 220, 221, 1, 0, 0, 0, 221,
		223, 1, 0, 0, 0, 222, 224, 3, 2, 1, 0, 223, 222, 1, 0, 0, 0, 223, 224,
		1, 0, 0, 0, 224, 225, 1, 0, 0, 0, 225, 226, 5, 4, 0, 0, 226, 227, 3, 28,
		14, 0, 227, 228, 5, 11, 0, 0, 228, 230, 5, 19, 0, 0, 229, 231, 5, 34, 0,
		0, 230, 229, 1, 0, 0, 0, 230, 231, 1, 0, 0, 0, 231, 27, 1, 0, 0, 0, 232,
		237, 3, 30, 15, 0, 233, 234, 5, 34, 0, 0, 234, 236, 3, 30, 15, 0, 235,
		233, 1, 0, 0, 0, 236, 239, 1, 0, 0, 0, 237, 235, 1, 0, 0, 0, 237, 238,
		1, 0, 0, 0, 238, 29, 1, 0, 0, 0, 239, 237, 1, 0, 0, 0, 240, 242, 3, 18,
		9, 0, 241, 240, 1, 0, 0, 0, 241, 242, 1, 0, 0, 0, 242, 293, 1, 0, 0, 0,
		243, 244, 5, 14, 0, 0, 244, 245, 3, 52, 26, 0, 245, 246, 5, 22, 0, 0, 246,
		254, 3, 28, 14, 0, 247, 248, 5, 10, 0, 0, 248, 249, 3, 52, 26, 0, 249,
		250, 5, 22, 0, 0, 250, 251, 3, 28, 14, 0, 251, 253, 1, 0, 0, 0, 252, 247,
		1, 0, 0, 0, 253, 256, 1, 0, 0, 0, 254, 252, 1, 0, 0, 0, 254, 255, 1, 0,
		0, 0, 255, 261, 1, 0, 0, 0, 256, 254, 1, 0, 0, 0, 257, 259, 5, 9, 0, 0,
		258, 260, 3, 28, 14, 0, 259, 258, 1, 0, 0, 0, 259, 260, 1, 0, 0, 0, 260,
		262, 1, 0, 0, 0, 261, 257, 1, 0, 0, 0, 261, 262, 1, 0, 0, 0, 262, 263,
		1, 0, 0, 0, 263, 264, 5, 11, 0, 0, 264, 265, 5, 14, 0, 0, 265, 294, 1,
		0, 0, 0, 266, 267, 5, 24, 0, 0, 267, 268, 3, 52, 26, 0, 268, 269, 5, 7,
		0, 0, 269, 270, 3, 28, 14, 0, 270, 271, 5, 11, 0, 0, 271, 272, 5, 24, 0,
		0, 272, 294, 1, 0, 0, 0, 273, 274, 5, 8, 0, 0, 274, 279, 3, 28, 14, 0,
		275, 276, 5, 16, 0, 0, 276, 278, 3, 28, 14, 0, 277, 275, 1, 0, 0, 0, 278,
		281, 1, 0, 0, 0, 279, 277, 1, 0, 0, 0, 279, 280, 1, 0, 0, 0, 280, 282,
		1, 0, 0, 0, 281, 279, 1, 0, 0, 0, 282, 283, 5, 11, 0, 0, 283, 284, 5, 8,
		0, 0, 284, 294, 1, 0, 0, 0, 285, 286, 5, 25, 0, 0, 286, 287, 3, 16, 8,
		0, 287, 288, 5, 7, 0, 0, 288, 289, 3, 28, 14, 0, 289, 290, 5, 11, 0, 0,
		290, 291, 5, 25, 0, 0, 291, 294, 1, 0, 0, 0, 292, 294, 3, 44, 22, 0, 293,
		243, 1, 0, 0, 0, 293, 266, 1, 0, 0, 0, 293, 273, 1, 0, 0, 0, 293, 285,
		1, 0, 0, 0, 293, 292, 1, 0, 0, 0, 294, 31, 1, 0, 0, 0, 295, 296, 5, 6,
		0, 0, 296, 297, 5, 30, 0, 0, 297, 298, 3, 54, 27, 0, 298, 300, 5, 31, 0,
		0, 299, 301, 5, 34, 0, 0, 300, 299, 1, 0, 0, 0, 300, 301, 1, 0, 0, 0, 301,
		33, 1, 0, 0, 0, 302, 303, 5, 15, 0, 0, 303, 305, 3, 8, 4, 0, 304, 306,
		5, 34, 0, 0, 305, 304, 1, 0, 0, 0, 305, 306, 1, 0, 0, 0, 306, 307, 1, 0,
		0, 0, 307, 309, 3, 40, 20, 0, 308, 310, 5, 34, 0, 0, 309, 308, 1, 0, 0,
		0, 309, 310, 1, 0, 0, 0, 310, 35, 1, 0, 0, 0, 311, 312, 5, 18, 0, 0, 312,
		314, 3, 8, 4, 0, 313, 315, 5, 34, 0, 0, 314, 313, 1, 0, 0, 0, 314, 315,
		1, 0, 0, 0, 315, 317, 1, 0, 0, 0, 316, 318, 3, 2, 1, 0, 317, 316, 1, 0,
		0, 0, 317, 318, 1, 0, 0, 0, 318, 319, 1, 0, 0, 0, 319, 321, 3, 40, 20,
		0, 320, 322, 5, 34, 0, 0, 321, 320, 1, 0, 0, 0, 321, 322, 1, 0, 0, 0, 322,
		37, 1, 0, 0, 0, 323, 325, 3, 10, 5, 0, 324, 323, 1, 0, 0, 0, 324, 325,
		1, 0, 0, 0, 325, 326, 1, 0, 0, 0, 326, 327, 5, 19, 0, 0, 327, 328, 5, 26,
		0, 0, 328, 329, 3, 14, 7, 0, 329, 331, 5, 27, 0, 0, 330, 332, 5, 34, 0,
		0, 331, 330, 1, 0, 0, 0, 331, 332, 1, 0, 0, 0, 332, 334, 1, 0, 0, 0, 333,
		335, 3, 2, 1, 0, 334, 333, 1, 0, 0, 0, 334, 335, 1, 0, 0, 0, 335, 336,
		1, 0, 0, 0, 336, 338, 3, 40, 20, 0, 337, 339, 5, 34, 0, 0, 338, 337, 1,
		0, 0, 0, 338, 339, 1, 0, 0, 0, 339, 39, 1, 0, 0, 0, 340, 341, 5, 30, 0,
		0, 341, 346, 3, 42, 21, 0, 342, 343, 5, 34, 0, 0, 343, 345, 3, 42, 21,
		0, 344, 342, 1, 0, 0, 0, 345, 348, 1, 0, 0, 0, 346, 344, 1, 0, 0, 0, 346,
		347, 1, 0, 0, 0, 347, 349, 1, 0, 0, 0, 348, 346, 1, 0, 0, 0, 349, 350,
		5, 31, 0, 0, 350, 41, 1, 0, 0, 0, 351, 353, 3, 18, 9, 0, 352, 351, 1, 0,
		0, 0, 352, 353, 1, 0, 0, 0, 353, 386, 1, 0, 0, 0, 354, 355, 5, 14, 0, 0,
		355, 356, 5, 26, 0, 0, 356, 357, 3, 52, 26, 0, 357, 358, 5, 27, 0, 0, 358,
		361, 3, 42, 21, 0, 359, 360, 5, 9, 0, 0, 360, 362, 3, 42, 21, 0, 361, 359,
		1, 0, 0, 0, 361, 362, 1, 0, 0, 0, 362, 387, 1, 0, 0, 0, 363, 364, 5, 24,
		0, 0, 364, 365, 5, 26, 0, 0, 365, 366, 3, 52, 26, 0, 366, 367, 5, 27, 0,
		0, 367, 368, 3, 42, 21, 0, 368, 387, 1, 0, 0, 0, 369, 370, 5, 8, 0, 0,
		370, 375, 3, 42, 21, 0, 371, 372, 5, 16, 0, 0, 372, 374, 3, 42, 21, 0,
		373, 371, 1, 0, 0, 0, 374, 377, 1, 0, 0, 0, 375, 373, 1, 0, 0, 0, 375,
		376, 1, 0, 0, 0, 376, 387, 1, 0, 0, 0, 377, 375, 1, 0, 0, 0, 378, 379,
		5, 25, 0, 0, 379, 380, 5, 26, 0, 0, 380, 381, 3, 16, 8, 0, 381, 382, 5,
		27, 0, 0, 382, 383, 3, 42, 21, 0, 383, 387, 1, 0, 0, 0, 384, 387, 3, 40,
		20, 0, 385, 387, 3, 44, 22, 0, 386, 354, 1, 0, 0, 0, 386, 363, 1, 0, 0,
		0, 386, 369, 1, 0, 0, 0, 386, 378, 1, 0, 0, 0, 386, 384, 1, 0, 0, 0, 386,
		385, 1, 0, 0, 0, 387, 43, 1, 0, 0, 0, 388, 389, 7, 2, 0, 0, 389, 410, 3,
		52, 26, 0, 390, 410, 7, 3, 0, 0, 391, 392, 5, 13, 0, 0, 392, 410, 7, 4,
		0, 0, 393, 394, 5, 5, 0, 0, 394, 395, 5, 45, 0, 0, 395, 410, 3, 46, 23,
		0, 396, 407, 5, 45, 0, 0, 397, 408, 3, 46, 23, 0, 398, 404, 3, 48, 24,
		0, 399, 400, 5, 39, 0, 0, 400, 401, 5, 45, 0, 0, 401, 403, 3, 48, 24, 0,
		402, 399, 1, 0, 0, 0, 403, 406, 1, 0, 0, 0, 404, 402, 1, 0, 0, 0, 404,
		405, 1, 0, 0, 0, 405, 408, 1, 0, 0, 0, 406, 404, 1, 0, 0, 0, 407, 397,
		1, 0, 0, 0, 407, 398, 1, 0, 0, 0, 408, 410, 1, 0, 0, 0, 409, 388, 1, 0,
		0, 0, 409, 390, 1, 0, 0, 0, 409, 391, 1, 0, 0, 0, 409, 393, 1, 0, 0, 0,
		409, 396, 1, 0, 0, 0, 410, 45, 1, 0, 0, 0, 411, 420, 5, 26, 0, 0, 412,
		417, 3, 52, 26, 0, 413, 414, 5, 35, 0, 0, 414, 416, 3, 52, 26, 0, 415,
		413, 1, 0, 0, 0, 416, 419, 1, 0, 0, 0, 417, 415, 1, 0, 0, 0, 417, 418,
		1, 0, 0, 0, 418, 421, 1, 0, 0, 0, 419, 417, 1, 0, 0, 0, 420, 412, 1, 0,
		0, 0, 420, 421, 1, 0, 0, 0, 421, 422, 1, 0, 0, 0, 422, 423, 5, 27, 0, 0,
		423, 47, 1, 0, 0, 0, 424, 425, 3, 50, 25, 0, 425, 426, 5, 38, 0, 0, 426,
		427, 3, 52, 26, 0, 427, 49, 1, 0, 0, 0, 428, 429, 5, 37, 0, 0, 429, 435,
		5, 45, 0, 0, 430, 431, 5, 28, 0, 0, 431, 432, 3, 56, 28, 0, 432, 433, 5,
		29, 0, 0, 433, 435, 1, 0, 0, 0, 434, 428, 1, 0, 0, 0, 434, 430, 1, 0, 0,
		0, 435, 438, 1, 0, 0, 0, 436, 434, 1, 0, 0, 0, 436, 437, 1, 0, 0, 0, 437,
		51, 1, 0, 0, 0, 438, 436, 1, 0, 0, 0, 439, 441, 3, 58, 29, 0, 440, 439,
		1, 0, 0, 0, 441, 442, 1, 0, 0, 0, 442, 440, 1, 0, 0, 0, 442, 443, 1, 0,
		0, 0, 443, 53, 1, 0, 0, 0, 444, 449, 3, 58, 29, 0, 445, 449, 5, 35, 0,
		0, 446, 449, 5, 36, 0, 0, 447, 449, 5, 39, 0, 0, 448, 444, 1, 0, 0, 0,
		448, 445, 1, 0, 0, 0, 448, 446, 1, 0, 0, 0, 448, 447, 1, 0, 0, 0, 449,
		452, 1, 0, 0, 0, 450, 448, 1, 0, 0, 0, 450, 451, 1, 0, 0, 0, 451, 55, 1,
		0, 0, 0, 452, 450, 1, 0, 0, 0, 453, 459, 3, 58, 29, 0, 454, 459, 5, 35,
		0, 0, 455, 459, 5, 36, 0, 0, 456, 459, 5, 39, 0, 0, 457, 459, 5, 46, 0,
		0, 458, 453, 1, 0, 0, 0, 458, 454, 1, 0, 0, 0, 458, 455, 1, 0, 0, 0, 458,
		456, 1, 0, 0, 0, 458, 457, 1, 0, 0, 0, 459, 462, 1, 0, 0, 0, 460, 458,
		1, 0, 0, 0, 460, 461, 1, 0, 0, 0, 461, 57, 1, 0, 0, 0, 462, 460, 1, 0,
		0, 0, 463, 494, 7, 5, 0, 0, 464, 465, 5, 26, 0, 0, 465, 466, 3, 56, 28,
		0, 466, 467, 5, 27, 0, 0, 467, 494, 1, 0, 0, 0, 468, 469, 5, 28, 0, 0,
		469, 470, 3, 56, 28, 0, 470, 471, 5, 29, 0, 0, 471, 494, 1, 0, 0, 0, 472,
		473, 5, 30, 0, 0, 473, 474, 3, 56, 28, 0, 474, 475, 5, 31, 0, 0, 475, 494,
		1, 0, 0, 0, 476, 477, 5, 32, 0, 0, 477, 478, 3, 56, 28, 0, 478, 479, 5,
		33, 0, 0, 479, 494, 1, 0, 0, 0, 480, 485, 5, 49, 0, 0, 481, 484, 3, 58,
		29, 0, 482, 484, 5, 35, 0, 0, 483, 481, 1, 0, 0, 0, 483, 482, 1, 0, 0,
		0, 484, 487, 1, 0, 0, 0, 485, 483, 1, 0, 0, 0, 485, 486, 1, 0, 0, 0, 486,
		488, 1, 0, 0, 0, 487, 485, 1, 0, 0, 0, 488, 494, 5, 36, 0, 0, 489, 490,
		5, 43, 0, 0, 490, 491, 3, 54, 27, 0, 491, 492, 5, 44, 0, 0, 492, 494, 1,
		0, 0, 0, 493, 463, 1, 0, 0, 0, 493, 464, 1, 0, 0, 0, 493, 468, 1, 0, 0,
		0, 493, 472, 1, 0, 0, 0, 493, 476, 1, 0, 0, 0, 493, 480, 1, 0, 0, 0, 493,
		489, 1, 0, 0, 0, 494, 59, 1, 0, 0, 0, 72, 62, 65, 69, 71, 75, 82, 84, 91,
		94, 98, 100, 104, 110, 112, 116, 124, 129, 140, 143, 149, 153, 162, 166,
		172, 179, 184, 191, 196, 199, 206, 209, 217, 220, 223, 230, 237, 241, 254,
		259, 261, 279, 293, 300, 305, 309, 314, 317, 321, 324, 331, 334, 338, 346,
		352, 361, 375, 386, 404, 407, 409, 417, 420, 434, 436, 442, 448, 450, 458,
		460, 483, 485, 493,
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

// PlusCalParserInit initializes any static state used to implement PlusCalParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewPlusCalParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func PlusCalParserInit() {
	staticData := &PlusCalParserParserStaticData
	staticData.once.Do(pluscalparserParserInit)
}

// NewPlusCalParser produces a new parser instance for the optional input antlr.TokenStream.
func NewPlusCalParser(input antlr.TokenStream) *PlusCalParser {
	PlusCalParserInit()
	this := new(PlusCalParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &PlusCalParserParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "PlusCalParser.g4"

	return this
}

// PlusCalParser tokens.
const (
	PlusCalParserEOF       = antlr.TokenEOF
	PlusCalParserALGORITHM = 1
	PlusCalParserASSERT    = 2
	PlusCalParserAWAIT     = 3
	PlusCalParserBEGIN     = 4
	PlusCalParserCALL      = 5
	PlusCalParserDEFINE    = 6
	PlusCalParserDO        = 7
	PlusCalParserEITHER    = 8
	PlusCalParserELSE      = 9
	PlusCalParserELSIF     = 10
	PlusCalParserEND       = 11
	PlusCalParserFAIR      = 12
	PlusCalParserGOTO      = 13
	PlusCalParserIF        = 14
	PlusCalParserMACRO     = 15
	PlusCalParserOR        = 16
	PlusCalParserPRINT     = 17
	PlusCalParserPROCEDURE = 18
	PlusCalParserPROCESS   = 19
	PlusCalParserRETURN    = 20
	PlusCalParserSKIP_     = 21
	PlusCalParserTHEN      = 22
	PlusCalParserVARIABLES = 23
	PlusCalParserWHILE     = 24
	PlusCalParserWITH      = 25
	PlusCalParserLPAREN    = 26
	PlusCalParserRPAREN    = 27
	PlusCalParserLBRACKET  = 28
	PlusCalParserRBRACKET  = 29
	PlusCalParserLBRACE    = 30
	PlusCalParserRBRACE    = 31
	PlusCalParserLANGLE    = 32
	PlusCalParserRANGLE    = 33
	PlusCalParserSEMICOLON = 34
	PlusCalParserCOMMA     = 35
	PlusCalParserCOLON     = 36
	PlusCalParserDOT       = 37
	PlusCalParserBECOMES   = 38
	PlusCalParserAND_ALSO  = 39
	PlusCalParserEQUALS    = 40
	PlusCalParserMEMBER    = 41
	PlusCalParserSIGN      = 42
	PlusCalParserLET       = 43
	PlusCalParserIN        = 44
	PlusCalParserNAME      = 45
	PlusCalParserLABEL     = 46
	PlusCalParserFAIR_BODY = 47
	PlusCalParserLITERAL   = 48
	PlusCalParserBINDER    = 49
	PlusCalParserSYMBOL    = 50
)

// PlusCalParser rules.
const (
	PlusCalParserRULE_algorithm   = 0
	PlusCalParserRULE_variables   = 1
	PlusCalParserRULE_variable    = 2
	PlusCalParserRULE_separator   = 3
	PlusCalParserRULE_signature   = 4
	PlusCalParserRULE_fairness    = 5
	PlusCalParserRULE_fairBody    = 6
	PlusCalParserRULE_binding     = 7
	PlusCalParserRULE_bindings    = 8
	PlusCalParserRULE_label       = 9
	PlusCalParserRULE_pDefine     = 10
	PlusCalParserRULE_pMacro      = 11
	PlusCalParserRULE_pProcedure  = 12
	PlusCalParserRULE_pProcess    = 13
	PlusCalParserRULE_pStatements = 14
	PlusCalParserRULE_pStatement  = 15
	PlusCalParserRULE_cDefine     = 16
	PlusCalParserRULE_cMacro      = 17
	PlusCalParserRULE_cProcedure  = 18
	PlusCalParserRULE_cProcess    = 19
	PlusCalParserRULE_block       = 20
	PlusCalParserRULE_cStatement  = 21
	PlusCalParserRULE_simple      = 22
	PlusCalParserRULE_arguments   = 23
	PlusCalParserRULE_update      = 24
	PlusCalParserRULE_selectors   = 25
	PlusCalParserRULE_expression  = 26
	PlusCalParserRULE_definitions = 27
	PlusCalParserRULE_inner       = 28
	PlusCalParserRULE_piece       = 29
)

// IAlgorithmContext is an interface to support dynamic dispatch.
type IAlgorithmContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	END() antlr.TerminalNode
	ALGORITHM() antlr.TerminalNode
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	BEGIN() antlr.TerminalNode
	PStatements() IPStatementsContext
	Block() IBlockContext
	Variables() IVariablesContext
	PDefine() IPDefineContext
	AllPMacro() []IPMacroContext
	PMacro(i int) IPMacroContext
	AllPProcedure() []IPProcedureContext
	PProcedure(i int) IPProcedureContext
	CDefine() ICDefineContext
	AllCMacro() []ICMacroContext
	CMacro(i int) ICMacroContext
	AllCProcedure() []ICProcedureContext
	CProcedure(i int) ICProcedureContext
	FairBody() IFairBodyContext
	AllPProcess() []IPProcessContext
	PProcess(i int) IPProcessContext
	AllCProcess() []ICProcessContext
	CProcess(i int) ICProcessContext

	// IsAlgorithmContext differentiates from other interfaces.
	IsAlgorithmContext()
}

type AlgorithmContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAlgorithmContext() *AlgorithmContext {
	var p = new(AlgorithmContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_algorithm
	return p
}

func InitEmptyAlgorithmContext(p *AlgorithmContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_algorithm
}

func (*AlgorithmContext) IsAlgorithmContext() {}

func NewAlgorithmContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AlgorithmContext {
	var p = new(AlgorithmContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_algorithm

	return p
}

func (s *AlgorithmContext) GetParser() antlr.Parser { return s.parser }

func (s *AlgorithmContext) NAME() antlr.TerminalNode {
	return s.GetToken(PlusCalParserNAME, 0)
}

func (s *AlgorithmContext) END() antlr.TerminalNode {
	return s.GetToken(PlusCalParserEND, 0)
}

func (s *AlgorithmContext) ALGORITHM() antlr.TerminalNode {
	return s.GetToken(PlusCalParserALGORITHM, 0)
}

func (s *AlgorithmContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(PlusCalParserLBRACE, 0)
}

func (s *AlgorithmContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(PlusCalParserRBRACE, 0)
}

func (s *AlgorithmContext) BEGIN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserBEGIN, 0)
}

func (s *AlgorithmContext) PStatements() IPStatementsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPStatementsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPStatementsContext)
}

func (s *AlgorithmContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *AlgorithmContext) Variables() IVariablesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVariablesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IVariablesContext)
}

func (s *AlgorithmContext) PDefine() IPDefineContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPDefineContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPDefineContext)
}

func (s *AlgorithmContext) AllPMacro() []IPMacroContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPMacroContext); ok {
			len++
		}
	}

	tst := make([]IPMacroContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPMacroContext); ok {
			tst[i] = t.(IPMacroContext)
			i++
		}
	}

	return tst
}

func (s *AlgorithmContext) PMacro(i int) IPMacroContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPMacroContext); ok {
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

	return t.(IPMacroContext)
}

func (s *AlgorithmContext) AllPProcedure() []IPProcedureContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPProcedureContext); ok {
			len++
		}
	}

	tst := make([]IPProcedureContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPProcedureContext); ok {
			tst[i] = t.(IPProcedureContext)
			i++
		}
	}

	return tst
}

func (s *AlgorithmContext) PProcedure(i int) IPProcedureContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPProcedureContext); ok {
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

	return t.(IPProcedureContext)
}

func (s *AlgorithmContext) CDefine() ICDefineContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICDefineContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ICDefineContext)
}

func (s *AlgorithmContext) AllCMacro() []ICMacroContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ICMacroContext); ok {
			len++
		}
	}

	tst := make([]ICMacroContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ICMacroContext); ok {
			tst[i] = t.(ICMacroContext)
			i++
		}
	}

	return tst
}

func (s *AlgorithmContext) CMacro(i int) ICMacroContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICMacroContext); ok {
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

	return t.(ICMacroContext)
}

func (s *AlgorithmContext) AllCProcedure() []ICProcedureContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ICProcedureContext); ok {
			len++
		}
	}

	tst := make([]ICProcedureContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ICProcedureContext); ok {
			tst[i] = t.(ICProcedureContext)
			i++
		}
	}

	return tst
}

func (s *AlgorithmContext) CProcedure(i int) ICProcedureContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICProcedureContext); ok {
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

	return t.(ICProcedureContext)
}

func (s *AlgorithmContext) FairBody() IFairBodyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFairBodyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFairBodyContext)
}

func (s *AlgorithmContext) AllPProcess() []IPProcessContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPProcessContext); ok {
			len++
		}
	}

	tst := make([]IPProcessContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPProcessContext); ok {
			tst[i] = t.(IPProcessContext)
			i++
		}
	}

	return tst
}

func (s *AlgorithmContext) PProcess(i int) IPProcessContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPProcessContext); ok {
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

	return t.(IPProcessContext)
}

func (s *AlgorithmContext) AllCProcess() []ICProcessContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ICProcessContext); ok {
			len++
		}
	}

	tst := make([]ICProcessContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ICProcessContext); ok {
			tst[i] = t.(ICProcessContext)
			i++
		}
	}

	return tst
}

func (s *AlgorithmContext) CProcess(i int) ICProcessContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICProcessContext); ok {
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

	return t.(ICProcessContext)
}

func (s *AlgorithmContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AlgorithmContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Algorithm() (localctx IAlgorithmContext) {
	localctx = NewAlgorithmContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, PlusCalParserRULE_algorithm)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(60)
		p.Match(PlusCalParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(116)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PlusCalParserBEGIN, PlusCalParserDEFINE, PlusCalParserFAIR, PlusCalParserMACRO, PlusCalParserPROCEDURE, PlusCalParserPROCESS, PlusCalParserVARIABLES, PlusCalParserFAIR_BODY:
		p.SetState(62)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PlusCalParserVARIABLES {
			{
				p.SetState(61)
				p.Variables()
			}

		}
		p.SetState(65)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PlusCalParserDEFINE {
			{
				p.SetState(64)
				p.PDefine()
			}

		}
		p.SetState(71)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PlusCalParserMACRO || _la == PlusCalParserPROCEDURE {
			p.SetState(69)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case PlusCalParserMACRO:
				{
					p.SetState(67)
					p.PMacro()
				}

			case PlusCalParserPROCEDURE:
				{
					p.SetState(68)
					p.PProcedure()
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

			p.SetState(73)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(84)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PlusCalParserBEGIN, PlusCalParserFAIR_BODY:
			p.SetState(75)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == PlusCalParserFAIR_BODY {
				{
					p.SetState(74)
					p.FairBody()
				}

			}
			{
				p.SetState(77)
				p.Match(PlusCalParserBEGIN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(78)
				p.PStatements()
			}

		case PlusCalParserFAIR, PlusCalParserPROCESS:
			p.SetState(80)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for ok := true; ok; ok = _la == PlusCalParserFAIR || _la == PlusCalParserPROCESS {
				{
					p.SetState(79)
					p.PProcess()
				}

				p.SetState(82)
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
			p.SetState(86)
			p.Match(PlusCalParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(87)
			p.Match(PlusCalParserALGORITHM)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PlusCalParserLBRACE:
		{
			p.SetState(89)
			p.Match(PlusCalParserLBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(91)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PlusCalParserVARIABLES {
			{
				p.SetState(90)
				p.Variables()
			}

		}
		p.SetState(94)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PlusCalParserDEFINE {
			{
				p.SetState(93)
				p.CDefine()
			}

		}
		p.SetState(100)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PlusCalParserMACRO || _la == PlusCalParserPROCEDURE {
			p.SetState(98)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case PlusCalParserMACRO:
				{
					p.SetState(96)
					p.CMacro()
				}

			case PlusCalParserPROCEDURE:
				{
					p.SetState(97)
					p.CProcedure()
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

			p.SetState(102)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(112)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PlusCalParserLBRACE, PlusCalParserFAIR_BODY:
			p.SetState(104)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == PlusCalParserFAIR_BODY {
				{
					p.SetState(103)
					p.FairBody()
				}

			}
			{
				p.SetState(106)
				p.Block()
			}

		case PlusCalParserFAIR, PlusCalParserPROCESS:
			p.SetState(108)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for ok := true; ok; ok = _la == PlusCalParserFAIR || _la == PlusCalParserPROCESS {
				{
					p.SetState(107)
					p.CProcess()
				}

				p.SetState(110)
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
			p.SetState(114)
			p.Match(PlusCalParserRBRACE)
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

// IVariablesContext is an interface to support dynamic dispatch.
type IVariablesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	VARIABLES() antlr.TerminalNode
	AllVariable() []IVariableContext
	Variable(i int) IVariableContext
	AllSeparator() []ISeparatorContext
	Separator(i int) ISeparatorContext

	// IsVariablesContext differentiates from other interfaces.
	IsVariablesContext()
}

type VariablesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyVariablesContext() *VariablesContext {
	var p = new(VariablesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_variables
	return p
}

func InitEmptyVariablesContext(p *VariablesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_variables
}

func (*VariablesContext) IsVariablesContext() {}

func NewVariablesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *VariablesContext {
	var p = new(VariablesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_variables

	return p
}

func (s *VariablesContext) GetParser() antlr.Parser { return s.parser }

func (s *VariablesContext) VARIABLES() antlr.TerminalNode {
	return s.GetToken(PlusCalParserVARIABLES, 0)
}

func (s *VariablesContext) AllVariable() []IVariableContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IVariableContext); ok {
			len++
		}
	}

	tst := make([]IVariableContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IVariableContext); ok {
			tst[i] = t.(IVariableContext)
			i++
		}
	}

	return tst
}

func (s *VariablesContext) Variable(i int) IVariableContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVariableContext); ok {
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

	return t.(IVariableContext)
}

func (s *VariablesContext) AllSeparator() []ISeparatorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISeparatorContext); ok {
			len++
		}
	}

	tst := make([]ISeparatorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISeparatorContext); ok {
			tst[i] = t.(ISeparatorContext)
			i++
		}
	}

	return tst
}

func (s *VariablesContext) Separator(i int) ISeparatorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISeparatorContext); ok {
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

	return t.(ISeparatorContext)
}

func (s *VariablesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *VariablesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Variables() (localctx IVariablesContext) {
	localctx = NewVariablesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, PlusCalParserRULE_variables)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(118)
		p.Match(PlusCalParserVARIABLES)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(122)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ok := true; ok; ok = _la == PlusCalParserNAME {
		{
			p.SetState(119)
			p.Variable()
		}
		{
			p.SetState(120)
			p.Separator()
		}

		p.SetState(124)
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

// IVariableContext is an interface to support dynamic dispatch.
type IVariableContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetRelation returns the relation token.
	GetRelation() antlr.Token

	// SetRelation sets the relation token.
	SetRelation(antlr.Token)

	// Getter signatures
	NAME() antlr.TerminalNode
	Expression() IExpressionContext
	EQUALS() antlr.TerminalNode
	MEMBER() antlr.TerminalNode

	// IsVariableContext differentiates from other interfaces.
	IsVariableContext()
}

type VariableContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	relation antlr.Token
}

func NewEmptyVariableContext() *VariableContext {
	var p = new(VariableContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_variable
	return p
}

func InitEmptyVariableContext(p *VariableContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_variable
}

func (*VariableContext) IsVariableContext() {}

func NewVariableContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *VariableContext {
	var p = new(VariableContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_variable

	return p
}

func (s *VariableContext) GetParser() antlr.Parser { return s.parser }

func (s *VariableContext) GetRelation() antlr.Token { return s.relation }

func (s *VariableContext) SetRelation(v antlr.Token) { s.relation = v }

func (s *VariableContext) NAME() antlr.TerminalNode {
	return s.GetToken(PlusCalParserNAME, 0)
}

func (s *VariableContext) Expression() IExpressionContext {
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

func (s *VariableContext) EQUALS() antlr.TerminalNode {
	return s.GetToken(PlusCalParserEQUALS, 0)
}

func (s *VariableContext) MEMBER() antlr.TerminalNode {
	return s.GetToken(PlusCalParserMEMBER, 0)
}

func (s *VariableContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *VariableContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Variable() (localctx IVariableContext) {
	localctx = NewVariableContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, PlusCalParserRULE_variable)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(126)
		p.Match(PlusCalParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(129)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserEQUALS || _la == PlusCalParserMEMBER {
		{
			p.SetState(127)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*VariableContext).relation = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == PlusCalParserEQUALS || _la == PlusCalParserMEMBER) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*VariableContext).relation = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(128)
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

// ISeparatorContext is an interface to support dynamic dispatch.
type ISeparatorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	SEMICOLON() antlr.TerminalNode
	COMMA() antlr.TerminalNode

	// IsSeparatorContext differentiates from other interfaces.
	IsSeparatorContext()
}

type SeparatorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySeparatorContext() *SeparatorContext {
	var p = new(SeparatorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_separator
	return p
}

func InitEmptySeparatorContext(p *SeparatorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_separator
}

func (*SeparatorContext) IsSeparatorContext() {}

func NewSeparatorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SeparatorContext {
	var p = new(SeparatorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_separator

	return p
}

func (s *SeparatorContext) GetParser() antlr.Parser { return s.parser }

func (s *SeparatorContext) SEMICOLON() antlr.TerminalNode {
	return s.GetToken(PlusCalParserSEMICOLON, 0)
}

func (s *SeparatorContext) COMMA() antlr.TerminalNode {
	return s.GetToken(PlusCalParserCOMMA, 0)
}

func (s *SeparatorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SeparatorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Separator() (localctx ISeparatorContext) {
	localctx = NewSeparatorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, PlusCalParserRULE_separator)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(131)
		_la = p.GetTokenStream().LA(1)

		if !(_la == PlusCalParserSEMICOLON || _la == PlusCalParserCOMMA) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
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

// ISignatureContext is an interface to support dynamic dispatch.
type ISignatureContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	AllVariable() []IVariableContext
	Variable(i int) IVariableContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

	// IsSignatureContext differentiates from other interfaces.
	IsSignatureContext()
}

type SignatureContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySignatureContext() *SignatureContext {
	var p = new(SignatureContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_signature
	return p
}

func InitEmptySignatureContext(p *SignatureContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_signature
}

func (*SignatureContext) IsSignatureContext() {}

func NewSignatureContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SignatureContext {
	var p = new(SignatureContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_signature

	return p
}

func (s *SignatureContext) GetParser() antlr.Parser { return s.parser }

func (s *SignatureContext) NAME() antlr.TerminalNode {
	return s.GetToken(PlusCalParserNAME, 0)
}

func (s *SignatureContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserLPAREN, 0)
}

func (s *SignatureContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserRPAREN, 0)
}

func (s *SignatureContext) AllVariable() []IVariableContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IVariableContext); ok {
			len++
		}
	}

	tst := make([]IVariableContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IVariableContext); ok {
			tst[i] = t.(IVariableContext)
			i++
		}
	}

	return tst
}

func (s *SignatureContext) Variable(i int) IVariableContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVariableContext); ok {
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

	return t.(IVariableContext)
}

func (s *SignatureContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserCOMMA)
}

func (s *SignatureContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserCOMMA, i)
}

func (s *SignatureContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SignatureContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Signature() (localctx ISignatureContext) {
	localctx = NewSignatureContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, PlusCalParserRULE_signature)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(133)
		p.Match(PlusCalParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(134)
		p.Match(PlusCalParserLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(143)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserNAME {
		{
			p.SetState(135)
			p.Variable()
		}
		p.SetState(140)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PlusCalParserCOMMA {
			{
				p.SetState(136)
				p.Match(PlusCalParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(137)
				p.Variable()
			}

			p.SetState(142)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(145)
		p.Match(PlusCalParserRPAREN)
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

// IFairnessContext is an interface to support dynamic dispatch.
type IFairnessContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	FAIR() antlr.TerminalNode
	SIGN() antlr.TerminalNode

	// IsFairnessContext differentiates from other interfaces.
	IsFairnessContext()
}

type FairnessContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFairnessContext() *FairnessContext {
	var p = new(FairnessContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_fairness
	return p
}

func InitEmptyFairnessContext(p *FairnessContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_fairness
}

func (*FairnessContext) IsFairnessContext() {}

func NewFairnessContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FairnessContext {
	var p = new(FairnessContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_fairness

	return p
}

func (s *FairnessContext) GetParser() antlr.Parser { return s.parser }

func (s *FairnessContext) FAIR() antlr.TerminalNode {
	return s.GetToken(PlusCalParserFAIR, 0)
}

func (s *FairnessContext) SIGN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserSIGN, 0)
}

func (s *FairnessContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FairnessContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Fairness() (localctx IFairnessContext) {
	localctx = NewFairnessContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, PlusCalParserRULE_fairness)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(147)
		p.Match(PlusCalParserFAIR)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(149)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSIGN {
		{
			p.SetState(148)
			p.Match(PlusCalParserSIGN)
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

// IFairBodyContext is an interface to support dynamic dispatch.
type IFairBodyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	FAIR_BODY() antlr.TerminalNode
	SIGN() antlr.TerminalNode

	// IsFairBodyContext differentiates from other interfaces.
	IsFairBodyContext()
}

type FairBodyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFairBodyContext() *FairBodyContext {
	var p = new(FairBodyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_fairBody
	return p
}

func InitEmptyFairBodyContext(p *FairBodyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_fairBody
}

func (*FairBodyContext) IsFairBodyContext() {}

func NewFairBodyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FairBodyContext {
	var p = new(FairBodyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_fairBody

	return p
}

func (s *FairBodyContext) GetParser() antlr.Parser { return s.parser }

func (s *FairBodyContext) FAIR_BODY() antlr.TerminalNode {
	return s.GetToken(PlusCalParserFAIR_BODY, 0)
}

func (s *FairBodyContext) SIGN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserSIGN, 0)
}

func (s *FairBodyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FairBodyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) FairBody() (localctx IFairBodyContext) {
	localctx = NewFairBodyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, PlusCalParserRULE_fairBody)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(151)
		p.Match(PlusCalParserFAIR_BODY)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(153)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSIGN {
		{
			p.SetState(152)
			p.Match(PlusCalParserSIGN)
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

// IBindingContext is an interface to support dynamic dispatch.
type IBindingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetRelation returns the relation token.
	GetRelation() antlr.Token

	// SetRelation sets the relation token.
	SetRelation(antlr.Token)

	// Getter signatures
	NAME() antlr.TerminalNode
	Expression() IExpressionContext
	EQUALS() antlr.TerminalNode
	MEMBER() antlr.TerminalNode

	// IsBindingContext differentiates from other interfaces.
	IsBindingContext()
}

type BindingContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	relation antlr.Token
}

func NewEmptyBindingContext() *BindingContext {
	var p = new(BindingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_binding
	return p
}

func InitEmptyBindingContext(p *BindingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_binding
}

func (*BindingContext) IsBindingContext() {}

func NewBindingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BindingContext {
	var p = new(BindingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_binding

	return p
}

func (s *BindingContext) GetParser() antlr.Parser { return s.parser }

func (s *BindingContext) GetRelation() antlr.Token { return s.relation }

func (s *BindingContext) SetRelation(v antlr.Token) { s.relation = v }

func (s *BindingContext) NAME() antlr.TerminalNode {
	return s.GetToken(PlusCalParserNAME, 0)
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

func (s *BindingContext) EQUALS() antlr.TerminalNode {
	return s.GetToken(PlusCalParserEQUALS, 0)
}

func (s *BindingContext) MEMBER() antlr.TerminalNode {
	return s.GetToken(PlusCalParserMEMBER, 0)
}

func (s *BindingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BindingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Binding() (localctx IBindingContext) {
	localctx = NewBindingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, PlusCalParserRULE_binding)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(155)
		p.Match(PlusCalParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(156)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*BindingContext).relation = _lt

		_la = p.GetTokenStream().LA(1)

		if !(_la == PlusCalParserEQUALS || _la == PlusCalParserMEMBER) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*BindingContext).relation = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(157)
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
	AllSeparator() []ISeparatorContext
	Separator(i int) ISeparatorContext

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
	p.RuleIndex = PlusCalParserRULE_bindings
	return p
}

func InitEmptyBindingsContext(p *BindingsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_bindings
}

func (*BindingsContext) IsBindingsContext() {}

func NewBindingsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BindingsContext {
	var p = new(BindingsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_bindings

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

func (s *BindingsContext) AllSeparator() []ISeparatorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISeparatorContext); ok {
			len++
		}
	}

	tst := make([]ISeparatorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISeparatorContext); ok {
			tst[i] = t.(ISeparatorContext)
			i++
		}
	}

	return tst
}

func (s *BindingsContext) Separator(i int) ISeparatorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISeparatorContext); ok {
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

	return t.(ISeparatorContext)
}

func (s *BindingsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BindingsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Bindings() (localctx IBindingsContext) {
	localctx = NewBindingsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, PlusCalParserRULE_bindings)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(159)
		p.Binding()
	}
	p.SetState(166)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PlusCalParserSEMICOLON || _la == PlusCalParserCOMMA {
		{
			p.SetState(160)
			p.Separator()
		}
		p.SetState(162)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PlusCalParserNAME {
			{
				p.SetState(161)
				p.Binding()
			}

		}

		p.SetState(168)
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

// ILabelContext is an interface to support dynamic dispatch.
type ILabelContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LABEL() antlr.TerminalNode
	COLON() antlr.TerminalNode
	SIGN() antlr.TerminalNode

	// IsLabelContext differentiates from other interfaces.
	IsLabelContext()
}

type LabelContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLabelContext() *LabelContext {
	var p = new(LabelContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_label
	return p
}

func InitEmptyLabelContext(p *LabelContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_label
}

func (*LabelContext) IsLabelContext() {}

func NewLabelContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LabelContext {
	var p = new(LabelContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_label

	return p
}

func (s *LabelContext) GetParser() antlr.Parser { return s.parser }

func (s *LabelContext) LABEL() antlr.TerminalNode {
	return s.GetToken(PlusCalParserLABEL, 0)
}

func (s *LabelContext) COLON() antlr.TerminalNode {
	return s.GetToken(PlusCalParserCOLON, 0)
}

func (s *LabelContext) SIGN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserSIGN, 0)
}

func (s *LabelContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LabelContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Label() (localctx ILabelContext) {
	localctx = NewLabelContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, PlusCalParserRULE_label)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(169)
		p.Match(PlusCalParserLABEL)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(170)
		p.Match(PlusCalParserCOLON)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(172)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSIGN {
		{
			p.SetState(171)
			p.Match(PlusCalParserSIGN)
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

// IPDefineContext is an interface to support dynamic dispatch.
type IPDefineContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllDEFINE() []antlr.TerminalNode
	DEFINE(i int) antlr.TerminalNode
	Definitions() IDefinitionsContext
	END() antlr.TerminalNode
	SEMICOLON() antlr.TerminalNode

	// IsPDefineContext differentiates from other interfaces.
	IsPDefineContext()
}

type PDefineContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPDefineContext() *PDefineContext {
	var p = new(PDefineContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_pDefine
	return p
}

func InitEmptyPDefineContext(p *PDefineContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_pDefine
}

func (*PDefineContext) IsPDefineContext() {}

func NewPDefineContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PDefineContext {
	var p = new(PDefineContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_pDefine

	return p
}

func (s *PDefineContext) GetParser() antlr.Parser { return s.parser }

func (s *PDefineContext) AllDEFINE() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserDEFINE)
}

func (s *PDefineContext) DEFINE(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserDEFINE, i)
}

func (s *PDefineContext) Definitions() IDefinitionsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDefinitionsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDefinitionsContext)
}

func (s *PDefineContext) END() antlr.TerminalNode {
	return s.GetToken(PlusCalParserEND, 0)
}

func (s *PDefineContext) SEMICOLON() antlr.TerminalNode {
	return s.GetToken(PlusCalParserSEMICOLON, 0)
}

func (s *PDefineContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PDefineContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) PDefine() (localctx IPDefineContext) {
	localctx = NewPDefineContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, PlusCalParserRULE_pDefine)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(174)
		p.Match(PlusCalParserDEFINE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(175)
		p.Definitions()
	}
	{
		p.SetState(176)
		p.Match(PlusCalParserEND)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(177)
		p.Match(PlusCalParserDEFINE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(179)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSEMICOLON {
		{
			p.SetState(178)
			p.Match(PlusCalParserSEMICOLON)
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

// IPMacroContext is an interface to support dynamic dispatch.
type IPMacroContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllMACRO() []antlr.TerminalNode
	MACRO(i int) antlr.TerminalNode
	Signature() ISignatureContext
	BEGIN() antlr.TerminalNode
	PStatements() IPStatementsContext
	END() antlr.TerminalNode
	AllSEMICOLON() []antlr.TerminalNode
	SEMICOLON(i int) antlr.TerminalNode

	// IsPMacroContext differentiates from other interfaces.
	IsPMacroContext()
}

type PMacroContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPMacroContext() *PMacroContext {
	var p = new(PMacroContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_pMacro
	return p
}

func InitEmptyPMacroContext(p *PMacroContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_pMacro
}

func (*PMacroContext) IsPMacroContext() {}

func NewPMacroContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PMacroContext {
	var p = new(PMacroContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_pMacro

	return p
}

func (s *PMacroContext) GetParser() antlr.Parser { return s.parser }

func (s *PMacroContext) AllMACRO() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserMACRO)
}

func (s *PMacroContext) MACRO(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserMACRO, i)
}

func (s *PMacroContext) Signature() ISignatureContext {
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

func (s *PMacroContext) BEGIN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserBEGIN, 0)
}

func (s *PMacroContext) PStatements() IPStatementsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPStatementsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPStatementsContext)
}

func (s *PMacroContext) END() antlr.TerminalNode {
	return s.GetToken(PlusCalParserEND, 0)
}

func (s *PMacroContext) AllSEMICOLON() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserSEMICOLON)
}

func (s *PMacroContext) SEMICOLON(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserSEMICOLON, i)
}

func (s *PMacroContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PMacroContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) PMacro() (localctx IPMacroContext) {
	localctx = NewPMacroContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, PlusCalParserRULE_pMacro)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(181)
		p.Match(PlusCalParserMACRO)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(182)
		p.Signature()
	}
	p.SetState(184)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSEMICOLON {
		{
			p.SetState(183)
			p.Match(PlusCalParserSEMICOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(186)
		p.Match(PlusCalParserBEGIN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(187)
		p.PStatements()
	}
	{
		p.SetState(188)
		p.Match(PlusCalParserEND)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(189)
		p.Match(PlusCalParserMACRO)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(191)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSEMICOLON {
		{
			p.SetState(190)
			p.Match(PlusCalParserSEMICOLON)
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

// IPProcedureContext is an interface to support dynamic dispatch.
type IPProcedureContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPROCEDURE() []antlr.TerminalNode
	PROCEDURE(i int) antlr.TerminalNode
	Signature() ISignatureContext
	BEGIN() antlr.TerminalNode
	PStatements() IPStatementsContext
	END() antlr.TerminalNode
	AllSEMICOLON() []antlr.TerminalNode
	SEMICOLON(i int) antlr.TerminalNode
	Variables() IVariablesContext

	// IsPProcedureContext differentiates from other interfaces.
	IsPProcedureContext()
}

type PProcedureContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPProcedureContext() *PProcedureContext {
	var p = new(PProcedureContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_pProcedure
	return p
}

func InitEmptyPProcedureContext(p *PProcedureContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_pProcedure
}

func (*PProcedureContext) IsPProcedureContext() {}

func NewPProcedureContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PProcedureContext {
	var p = new(PProcedureContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_pProcedure

	return p
}

func (s *PProcedureContext) GetParser() antlr.Parser { return s.parser }

func (s *PProcedureContext) AllPROCEDURE() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserPROCEDURE)
}

func (s *PProcedureContext) PROCEDURE(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserPROCEDURE, i)
}

func (s *PProcedureContext) Signature() ISignatureContext {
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

func (s *PProcedureContext) BEGIN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserBEGIN, 0)
}

func (s *PProcedureContext) PStatements() IPStatementsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPStatementsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPStatementsContext)
}

func (s *PProcedureContext) END() antlr.TerminalNode {
	return s.GetToken(PlusCalParserEND, 0)
}

func (s *PProcedureContext) AllSEMICOLON() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserSEMICOLON)
}

func (s *PProcedureContext) SEMICOLON(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserSEMICOLON, i)
}

func (s *PProcedureContext) Variables() IVariablesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVariablesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IVariablesContext)
}

func (s *PProcedureContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PProcedureContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) PProcedure() (localctx IPProcedureContext) {
	localctx = NewPProcedureContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, PlusCalParserRULE_pProcedure)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(193)
		p.Match(PlusCalParserPROCEDURE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(194)
		p.Signature()
	}
	p.SetState(196)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSEMICOLON {
		{
			p.SetState(195)
			p.Match(PlusCalParserSEMICOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(199)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserVARIABLES {
		{
			p.SetState(198)
			p.Variables()
		}

	}
	{
		p.SetState(201)
		p.Match(PlusCalParserBEGIN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(202)
		p.PStatements()
	}
	{
		p.SetState(203)
		p.Match(PlusCalParserEND)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(204)
		p.Match(PlusCalParserPROCEDURE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(206)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSEMICOLON {
		{
			p.SetState(205)
			p.Match(PlusCalParserSEMICOLON)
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

// IPProcessContext is an interface to support dynamic dispatch.
type IPProcessContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPROCESS() []antlr.TerminalNode
	PROCESS(i int) antlr.TerminalNode
	BEGIN() antlr.TerminalNode
	PStatements() IPStatementsContext
	END() antlr.TerminalNode
	Binding() IBindingContext
	LPAREN() antlr.TerminalNode
	RPAREN() antlr.TerminalNode
	Fairness() IFairnessContext
	AllSEMICOLON() []antlr.TerminalNode
	SEMICOLON(i int) antlr.TerminalNode
	Variables() IVariablesContext

	// IsPProcessContext differentiates from other interfaces.
	IsPProcessContext()
}

type PProcessContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPProcessContext() *PProcessContext {
	var p = new(PProcessContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_pProcess
	return p
}

func InitEmptyPProcessContext(p *PProcessContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_pProcess
}

func (*PProcessContext) IsPProcessContext() {}

func NewPProcessContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PProcessContext {
	var p = new(PProcessContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_pProcess

	return p
}

func (s *PProcessContext) GetParser() antlr.Parser { return s.parser }

func (s *PProcessContext) AllPROCESS() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserPROCESS)
}

func (s *PProcessContext) PROCESS(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserPROCESS, i)
}

func (s *PProcessContext) BEGIN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserBEGIN, 0)
}

func (s *PProcessContext) PStatements() IPStatementsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPStatementsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPStatementsContext)
}

func (s *PProcessContext) END() antlr.TerminalNode {
	return s.GetToken(PlusCalParserEND, 0)
}

func (s *PProcessContext) Binding() IBindingContext {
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

func (s *PProcessContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserLPAREN, 0)
}

func (s *PProcessContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserRPAREN, 0)
}

func (s *PProcessContext) Fairness() IFairnessContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFairnessContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFairnessContext)
}

func (s *PProcessContext) AllSEMICOLON() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserSEMICOLON)
}

func (s *PProcessContext) SEMICOLON(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserSEMICOLON, i)
}

func (s *PProcessContext) Variables() IVariablesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVariablesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IVariablesContext)
}

func (s *PProcessContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PProcessContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) PProcess() (localctx IPProcessContext) {
	localctx = NewPProcessContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, PlusCalParserRULE_pProcess)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(209)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserFAIR {
		{
			p.SetState(208)
			p.Fairness()
		}

	}
	{
		p.SetState(211)
		p.Match(PlusCalParserPROCESS)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(217)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PlusCalParserNAME:
		{
			p.SetState(212)
			p.Binding()
		}

	case PlusCalParserLPAREN:
		{
			p.SetState(213)
			p.Match(PlusCalParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(214)
			p.Binding()
		}
		{
			p.SetState(215)
			p.Match(PlusCalParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(220)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSEMICOLON {
		{
			p.SetState(219)
			p.Match(PlusCalParserSEMICOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(223)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserVARIABLES {
		{
			p.SetState(222)
			p.Variables()
		}

	}
	{
		p.SetState(225)
		p.Match(PlusCalParserBEGIN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(226)
		p.PStatements()
	}
	{
		p.SetState(227)
		p.Match(PlusCalParserEND)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(228)
		p.Match(PlusCalParserPROCESS)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(230)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSEMICOLON {
		{
			p.SetState(229)
			p.Match(PlusCalParserSEMICOLON)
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

// IPStatementsContext is an interface to support dynamic dispatch.
type IPStatementsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPStatement() []IPStatementContext
	PStatement(i int) IPStatementContext
	AllSEMICOLON() []antlr.TerminalNode
	SEMICOLON(i int) antlr.TerminalNode

	// IsPStatementsContext differentiates from other interfaces.
	IsPStatementsContext()
}

type PStatementsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPStatementsContext() *PStatementsContext {
	var p = new(PStatementsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_pStatements
	return p
}

func InitEmptyPStatementsContext(p *PStatementsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_pStatements
}

func (*PStatementsContext) IsPStatementsContext() {}

func NewPStatementsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PStatementsContext {
	var p = new(PStatementsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_pStatements

	return p
}

func (s *PStatementsContext) GetParser() antlr.Parser { return s.parser }

func (s *PStatementsContext) AllPStatement() []IPStatementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPStatementContext); ok {
			len++
		}
	}

	tst := make([]IPStatementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPStatementContext); ok {
			tst[i] = t.(IPStatementContext)
			i++
		}
	}

	return tst
}

func (s *PStatementsContext) PStatement(i int) IPStatementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPStatementContext); ok {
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

	return t.(IPStatementContext)
}

func (s *PStatementsContext) AllSEMICOLON() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserSEMICOLON)
}

func (s *PStatementsContext) SEMICOLON(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserSEMICOLON, i)
}

func (s *PStatementsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PStatementsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) PStatements() (localctx IPStatementsContext) {
	localctx = NewPStatementsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, PlusCalParserRULE_pStatements)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(232)
		p.PStatement()
	}
	p.SetState(237)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PlusCalParserSEMICOLON {
		{
			p.SetState(233)
			p.Match(PlusCalParserSEMICOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(234)
			p.PStatement()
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

// IPStatementContext is an interface to support dynamic dispatch.
type IPStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKeyword returns the keyword token.
	GetKeyword() antlr.Token

	// SetKeyword sets the keyword token.
	SetKeyword(antlr.Token)

	// Getter signatures
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext
	AllTHEN() []antlr.TerminalNode
	THEN(i int) antlr.TerminalNode
	AllPStatements() []IPStatementsContext
	PStatements(i int) IPStatementsContext
	END() antlr.TerminalNode
	AllIF() []antlr.TerminalNode
	IF(i int) antlr.TerminalNode
	DO() antlr.TerminalNode
	AllWHILE() []antlr.TerminalNode
	WHILE(i int) antlr.TerminalNode
	AllEITHER() []antlr.TerminalNode
	EITHER(i int) antlr.TerminalNode
	Bindings() IBindingsContext
	AllWITH() []antlr.TerminalNode
	WITH(i int) antlr.TerminalNode
	Simple() ISimpleContext
	Label() ILabelContext
	AllELSIF() []antlr.TerminalNode
	ELSIF(i int) antlr.TerminalNode
	ELSE() antlr.TerminalNode
	AllOR() []antlr.TerminalNode
	OR(i int) antlr.TerminalNode

	// IsPStatementContext differentiates from other interfaces.
	IsPStatementContext()
}

type PStatementContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	keyword antlr.Token
}

func NewEmptyPStatementContext() *PStatementContext {
	var p = new(PStatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_pStatement
	return p
}

func InitEmptyPStatementContext(p *PStatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_pStatement
}

func (*PStatementContext) IsPStatementContext() {}

func NewPStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PStatementContext {
	var p = new(PStatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_pStatement

	return p
}

func (s *PStatementContext) GetParser() antlr.Parser { return s.parser }

func (s *PStatementContext) GetKeyword() antlr.Token { return s.keyword }

func (s *PStatementContext) SetKeyword(v antlr.Token) { s.keyword = v }

func (s *PStatementContext) AllExpression() []IExpressionContext {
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

func (s *PStatementContext) Expression(i int) IExpressionContext {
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

func (s *PStatementContext) AllTHEN() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserTHEN)
}

func (s *PStatementContext) THEN(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserTHEN, i)
}

func (s *PStatementContext) AllPStatements() []IPStatementsContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPStatementsContext); ok {
			len++
		}
	}

	tst := make([]IPStatementsContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPStatementsContext); ok {
			tst[i] = t.(IPStatementsContext)
			i++
		}
	}

	return tst
}

func (s *PStatementContext) PStatements(i int) IPStatementsContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPStatementsContext); ok {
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

	return t.(IPStatementsContext)
}

func (s *PStatementContext) END() antlr.TerminalNode {
	return s.GetToken(PlusCalParserEND, 0)
}

func (s *PStatementContext) AllIF() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserIF)
}

func (s *PStatementContext) IF(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserIF, i)
}

func (s *PStatementContext) DO() antlr.TerminalNode {
	return s.GetToken(PlusCalParserDO, 0)
}

func (s *PStatementContext) AllWHILE() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserWHILE)
}

func (s *PStatementContext) WHILE(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserWHILE, i)
}

func (s *PStatementContext) AllEITHER() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserEITHER)
}

func (s *PStatementContext) EITHER(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserEITHER, i)
}

func (s *PStatementContext) Bindings() IBindingsContext {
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

func (s *PStatementContext) AllWITH() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserWITH)
}

func (s *PStatementContext) WITH(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserWITH, i)
}

func (s *PStatementContext) Simple() ISimpleContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISimpleContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISimpleContext)
}

func (s *PStatementContext) Label() ILabelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILabelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILabelContext)
}

func (s *PStatementContext) AllELSIF() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserELSIF)
}

func (s *PStatementContext) ELSIF(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserELSIF, i)
}

func (s *PStatementContext) ELSE() antlr.TerminalNode {
	return s.GetToken(PlusCalParserELSE, 0)
}

func (s *PStatementContext) AllOR() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserOR)
}

func (s *PStatementContext) OR(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserOR, i)
}

func (s *PStatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PStatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) PStatement() (localctx IPStatementContext) {
	localctx = NewPStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, PlusCalParserRULE_pStatement)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(241)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserLABEL {
		{
			p.SetState(240)
			p.Label()
		}

	}
	p.SetState(293)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PlusCalParserIF:
		{
			p.SetState(243)

			var _m = p.Match(PlusCalParserIF)

			localctx.(*PStatementContext).keyword = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(244)
			p.Expression()
		}
		{
			p.SetState(245)
			p.Match(PlusCalParserTHEN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(246)
			p.PStatements()
		}
		p.SetState(254)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PlusCalParserELSIF {
			{
				p.SetState(247)
				p.Match(PlusCalParserELSIF)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(248)
				p.Expression()
			}
			{
				p.SetState(249)
				p.Match(PlusCalParserTHEN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(250)
				p.PStatements()
			}

			p.SetState(256)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(261)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == PlusCalParserELSE {
			{
				p.SetState(257)
				p.Match(PlusCalParserELSE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(259)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&105553169899820) != 0 {
				{
					p.SetState(258)
					p.PStatements()
				}

			}

		}
		{
			p.SetState(263)
			p.Match(PlusCalParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(264)
			p.Match(PlusCalParserIF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PlusCalParserWHILE:
		{
			p.SetState(266)

			var _m = p.Match(PlusCalParserWHILE)

			localctx.(*PStatementContext).keyword = _m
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
			p.Match(PlusCalParserDO)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(269)
			p.PStatements()
		}
		{
			p.SetState(270)
			p.Match(PlusCalParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(271)
			p.Match(PlusCalParserWHILE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PlusCalParserEITHER:
		{
			p.SetState(273)

			var _m = p.Match(PlusCalParserEITHER)

			localctx.(*PStatementContext).keyword = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(274)
			p.PStatements()
		}
		p.SetState(279)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PlusCalParserOR {
			{
				p.SetState(275)
				p.Match(PlusCalParserOR)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(276)
				p.PStatements()
			}

			p.SetState(281)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(282)
			p.Match(PlusCalParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(283)
			p.Match(PlusCalParserEITHER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PlusCalParserWITH:
		{
			p.SetState(285)

			var _m = p.Match(PlusCalParserWITH)

			localctx.(*PStatementContext).keyword = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(286)
			p.Bindings()
		}
		{
			p.SetState(287)
			p.Match(PlusCalParserDO)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(288)
			p.PStatements()
		}
		{
			p.SetState(289)
			p.Match(PlusCalParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(290)
			p.Match(PlusCalParserWITH)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PlusCalParserASSERT, PlusCalParserAWAIT, PlusCalParserCALL, PlusCalParserGOTO, PlusCalParserPRINT, PlusCalParserRETURN, PlusCalParserSKIP_, PlusCalParserNAME:
		{
			p.SetState(292)
			p.Simple()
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

// ICDefineContext is an interface to support dynamic dispatch.
type ICDefineContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	DEFINE() antlr.TerminalNode
	LBRACE() antlr.TerminalNode
	Definitions() IDefinitionsContext
	RBRACE() antlr.TerminalNode
	SEMICOLON() antlr.TerminalNode

	// IsCDefineContext differentiates from other interfaces.
	IsCDefineContext()
}

type CDefineContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyCDefineContext() *CDefineContext {
	var p = new(CDefineContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_cDefine
	return p
}

func InitEmptyCDefineContext(p *CDefineContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_cDefine
}

func (*CDefineContext) IsCDefineContext() {}

func NewCDefineContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CDefineContext {
	var p = new(CDefineContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_cDefine

	return p
}

func (s *CDefineContext) GetParser() antlr.Parser { return s.parser }

func (s *CDefineContext) DEFINE() antlr.TerminalNode {
	return s.GetToken(PlusCalParserDEFINE, 0)
}

func (s *CDefineContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(PlusCalParserLBRACE, 0)
}

func (s *CDefineContext) Definitions() IDefinitionsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDefinitionsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDefinitionsContext)
}

func (s *CDefineContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(PlusCalParserRBRACE, 0)
}

func (s *CDefineContext) SEMICOLON() antlr.TerminalNode {
	return s.GetToken(PlusCalParserSEMICOLON, 0)
}

func (s *CDefineContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CDefineContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) CDefine() (localctx ICDefineContext) {
	localctx = NewCDefineContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, PlusCalParserRULE_cDefine)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(295)
		p.Match(PlusCalParserDEFINE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(296)
		p.Match(PlusCalParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(297)
		p.Definitions()
	}
	{
		p.SetState(298)
		p.Match(PlusCalParserRBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(300)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSEMICOLON {
		{
			p.SetState(299)
			p.Match(PlusCalParserSEMICOLON)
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

// ICMacroContext is an interface to support dynamic dispatch.
type ICMacroContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	MACRO() antlr.TerminalNode
	Signature() ISignatureContext
	Block() IBlockContext
	AllSEMICOLON() []antlr.TerminalNode
	SEMICOLON(i int) antlr.TerminalNode

	// IsCMacroContext differentiates from other interfaces.
	IsCMacroContext()
}

type CMacroContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyCMacroContext() *CMacroContext {
	var p = new(CMacroContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_cMacro
	return p
}

func InitEmptyCMacroContext(p *CMacroContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_cMacro
}

func (*CMacroContext) IsCMacroContext() {}

func NewCMacroContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CMacroContext {
	var p = new(CMacroContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_cMacro

	return p
}

func (s *CMacroContext) GetParser() antlr.Parser { return s.parser }

func (s *CMacroContext) MACRO() antlr.TerminalNode {
	return s.GetToken(PlusCalParserMACRO, 0)
}

func (s *CMacroContext) Signature() ISignatureContext {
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

func (s *CMacroContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *CMacroContext) AllSEMICOLON() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserSEMICOLON)
}

func (s *CMacroContext) SEMICOLON(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserSEMICOLON, i)
}

func (s *CMacroContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CMacroContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) CMacro() (localctx ICMacroContext) {
	localctx = NewCMacroContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, PlusCalParserRULE_cMacro)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(302)
		p.Match(PlusCalParserMACRO)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(303)
		p.Signature()
	}
	p.SetState(305)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSEMICOLON {
		{
			p.SetState(304)
			p.Match(PlusCalParserSEMICOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(307)
		p.Block()
	}
	p.SetState(309)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSEMICOLON {
		{
			p.SetState(308)
			p.Match(PlusCalParserSEMICOLON)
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

// ICProcedureContext is an interface to support dynamic dispatch.
type ICProcedureContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	PROCEDURE() antlr.TerminalNode
	Signature() ISignatureContext
	Block() IBlockContext
	AllSEMICOLON() []antlr.TerminalNode
	SEMICOLON(i int) antlr.TerminalNode
	Variables() IVariablesContext

	// IsCProcedureContext differentiates from other interfaces.
	IsCProcedureContext()
}

type CProcedureContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyCProcedureContext() *CProcedureContext {
	var p = new(CProcedureContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_cProcedure
	return p
}

func InitEmptyCProcedureContext(p *CProcedureContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_cProcedure
}

func (*CProcedureContext) IsCProcedureContext() {}

func NewCProcedureContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CProcedureContext {
	var p = new(CProcedureContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_cProcedure

	return p
}

func (s *CProcedureContext) GetParser() antlr.Parser { return s.parser }

func (s *CProcedureContext) PROCEDURE() antlr.TerminalNode {
	return s.GetToken(PlusCalParserPROCEDURE, 0)
}

func (s *CProcedureContext) Signature() ISignatureContext {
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

func (s *CProcedureContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *CProcedureContext) AllSEMICOLON() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserSEMICOLON)
}

func (s *CProcedureContext) SEMICOLON(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserSEMICOLON, i)
}

func (s *CProcedureContext) Variables() IVariablesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVariablesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IVariablesContext)
}

func (s *CProcedureContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CProcedureContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) CProcedure() (localctx ICProcedureContext) {
	localctx = NewCProcedureContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, PlusCalParserRULE_cProcedure)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(311)
		p.Match(PlusCalParserPROCEDURE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(312)
		p.Signature()
	}
	p.SetState(314)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSEMICOLON {
		{
			p.SetState(313)
			p.Match(PlusCalParserSEMICOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(317)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserVARIABLES {
		{
			p.SetState(316)
			p.Variables()
		}

	}
	{
		p.SetState(319)
		p.Block()
	}
	p.SetState(321)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSEMICOLON {
		{
			p.SetState(320)
			p.Match(PlusCalParserSEMICOLON)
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

// ICProcessContext is an interface to support dynamic dispatch.
type ICProcessContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	PROCESS() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	Binding() IBindingContext
	RPAREN() antlr.TerminalNode
	Block() IBlockContext
	Fairness() IFairnessContext
	AllSEMICOLON() []antlr.TerminalNode
	SEMICOLON(i int) antlr.TerminalNode
	Variables() IVariablesContext

	// IsCProcessContext differentiates from other interfaces.
	IsCProcessContext()
}

type CProcessContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyCProcessContext() *CProcessContext {
	var p = new(CProcessContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_cProcess
	return p
}

func InitEmptyCProcessContext(p *CProcessContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_cProcess
}

func (*CProcessContext) IsCProcessContext() {}

func NewCProcessContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CProcessContext {
	var p = new(CProcessContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_cProcess

	return p
}

func (s *CProcessContext) GetParser() antlr.Parser { return s.parser }

func (s *CProcessContext) PROCESS() antlr.TerminalNode {
	return s.GetToken(PlusCalParserPROCESS, 0)
}

func (s *CProcessContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserLPAREN, 0)
}

func (s *CProcessContext) Binding() IBindingContext {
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

func (s *CProcessContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserRPAREN, 0)
}

func (s *CProcessContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *CProcessContext) Fairness() IFairnessContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFairnessContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFairnessContext)
}

func (s *CProcessContext) AllSEMICOLON() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserSEMICOLON)
}

func (s *CProcessContext) SEMICOLON(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserSEMICOLON, i)
}

func (s *CProcessContext) Variables() IVariablesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVariablesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IVariablesContext)
}

func (s *CProcessContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CProcessContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) CProcess() (localctx ICProcessContext) {
	localctx = NewCProcessContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, PlusCalParserRULE_cProcess)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(324)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserFAIR {
		{
			p.SetState(323)
			p.Fairness()
		}

	}
	{
		p.SetState(326)
		p.Match(PlusCalParserPROCESS)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(327)
		p.Match(PlusCalParserLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(328)
		p.Binding()
	}
	{
		p.SetState(329)
		p.Match(PlusCalParserRPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(331)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSEMICOLON {
		{
			p.SetState(330)
			p.Match(PlusCalParserSEMICOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(334)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserVARIABLES {
		{
			p.SetState(333)
			p.Variables()
		}

	}
	{
		p.SetState(336)
		p.Block()
	}
	p.SetState(338)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserSEMICOLON {
		{
			p.SetState(337)
			p.Match(PlusCalParserSEMICOLON)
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

// IBlockContext is an interface to support dynamic dispatch.
type IBlockContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBRACE() antlr.TerminalNode
	AllCStatement() []ICStatementContext
	CStatement(i int) ICStatementContext
	RBRACE() antlr.TerminalNode
	AllSEMICOLON() []antlr.TerminalNode
	SEMICOLON(i int) antlr.TerminalNode

	// IsBlockContext differentiates from other interfaces.
	IsBlockContext()
}

type BlockContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBlockContext() *BlockContext {
	var p = new(BlockContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_block
	return p
}

func InitEmptyBlockContext(p *BlockContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_block
}

func (*BlockContext) IsBlockContext() {}

func NewBlockContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BlockContext {
	var p = new(BlockContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_block

	return p
}

func (s *BlockContext) GetParser() antlr.Parser { return s.parser }

func (s *BlockContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(PlusCalParserLBRACE, 0)
}

func (s *BlockContext) AllCStatement() []ICStatementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ICStatementContext); ok {
			len++
		}
	}

	tst := make([]ICStatementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ICStatementContext); ok {
			tst[i] = t.(ICStatementContext)
			i++
		}
	}

	return tst
}

func (s *BlockContext) CStatement(i int) ICStatementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICStatementContext); ok {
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

	return t.(ICStatementContext)
}

func (s *BlockContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(PlusCalParserRBRACE, 0)
}

func (s *BlockContext) AllSEMICOLON() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserSEMICOLON)
}

func (s *BlockContext) SEMICOLON(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserSEMICOLON, i)
}

func (s *BlockContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BlockContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Block() (localctx IBlockContext) {
	localctx = NewBlockContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, PlusCalParserRULE_block)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(340)
		p.Match(PlusCalParserLBRACE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(341)
		p.CStatement()
	}
	p.SetState(346)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PlusCalParserSEMICOLON {
		{
			p.SetState(342)
			p.Match(PlusCalParserSEMICOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(343)
			p.CStatement()
		}

		p.SetState(348)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(349)
		p.Match(PlusCalParserRBRACE)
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

// ICStatementContext is an interface to support dynamic dispatch.
type ICStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKeyword returns the keyword token.
	GetKeyword() antlr.Token

	// SetKeyword sets the keyword token.
	SetKeyword(antlr.Token)

	// Getter signatures
	LPAREN() antlr.TerminalNode
	Expression() IExpressionContext
	RPAREN() antlr.TerminalNode
	AllCStatement() []ICStatementContext
	CStatement(i int) ICStatementContext
	Bindings() IBindingsContext
	Block() IBlockContext
	Simple() ISimpleContext
	Label() ILabelContext
	IF() antlr.TerminalNode
	WHILE() antlr.TerminalNode
	EITHER() antlr.TerminalNode
	WITH() antlr.TerminalNode
	ELSE() antlr.TerminalNode
	AllOR() []antlr.TerminalNode
	OR(i int) antlr.TerminalNode

	// IsCStatementContext differentiates from other interfaces.
	IsCStatementContext()
}

type CStatementContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	keyword antlr.Token
}

func NewEmptyCStatementContext() *CStatementContext {
	var p = new(CStatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_cStatement
	return p
}

func InitEmptyCStatementContext(p *CStatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_cStatement
}

func (*CStatementContext) IsCStatementContext() {}

func NewCStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CStatementContext {
	var p = new(CStatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_cStatement

	return p
}

func (s *CStatementContext) GetParser() antlr.Parser { return s.parser }

func (s *CStatementContext) GetKeyword() antlr.Token { return s.keyword }

func (s *CStatementContext) SetKeyword(v antlr.Token) { s.keyword = v }

func (s *CStatementContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserLPAREN, 0)
}

func (s *CStatementContext) Expression() IExpressionContext {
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

func (s *CStatementContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserRPAREN, 0)
}

func (s *CStatementContext) AllCStatement() []ICStatementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ICStatementContext); ok {
			len++
		}
	}

	tst := make([]ICStatementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ICStatementContext); ok {
			tst[i] = t.(ICStatementContext)
			i++
		}
	}

	return tst
}

func (s *CStatementContext) CStatement(i int) ICStatementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICStatementContext); ok {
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

	return t.(ICStatementContext)
}

func (s *CStatementContext) Bindings() IBindingsContext {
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

func (s *CStatementContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *CStatementContext) Simple() ISimpleContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISimpleContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISimpleContext)
}

func (s *CStatementContext) Label() ILabelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILabelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILabelContext)
}

func (s *CStatementContext) IF() antlr.TerminalNode {
	return s.GetToken(PlusCalParserIF, 0)
}

func (s *CStatementContext) WHILE() antlr.TerminalNode {
	return s.GetToken(PlusCalParserWHILE, 0)
}

func (s *CStatementContext) EITHER() antlr.TerminalNode {
	return s.GetToken(PlusCalParserEITHER, 0)
}

func (s *CStatementContext) WITH() antlr.TerminalNode {
	return s.GetToken(PlusCalParserWITH, 0)
}

func (s *CStatementContext) ELSE() antlr.TerminalNode {
	return s.GetToken(PlusCalParserELSE, 0)
}

func (s *CStatementContext) AllOR() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserOR)
}

func (s *CStatementContext) OR(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserOR, i)
}

func (s *CStatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CStatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) CStatement() (localctx ICStatementContext) {
	localctx = NewCStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, PlusCalParserRULE_cStatement)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(352)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == PlusCalParserLABEL {
		{
			p.SetState(351)
			p.Label()
		}

	}
	p.SetState(386)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PlusCalParserIF:
		{
			p.SetState(354)

			var _m = p.Match(PlusCalParserIF)

			localctx.(*CStatementContext).keyword = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(355)
			p.Match(PlusCalParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(356)
			p.Expression()
		}
		{
			p.SetState(357)
			p.Match(PlusCalParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(358)
			p.CStatement()
		}
		p.SetState(361)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 54, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(359)
				p.Match(PlusCalParserELSE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(360)
				p.CStatement()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case PlusCalParserWHILE:
		{
			p.SetState(363)

			var _m = p.Match(PlusCalParserWHILE)

			localctx.(*CStatementContext).keyword = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(364)
			p.Match(PlusCalParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(365)
			p.Expression()
		}
		{
			p.SetState(366)
			p.Match(PlusCalParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(367)
			p.CStatement()
		}

	case PlusCalParserEITHER:
		{
			p.SetState(369)

			var _m = p.Match(PlusCalParserEITHER)

			localctx.(*CStatementContext).keyword = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(370)
			p.CStatement()
		}
		p.SetState(375)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 55, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
		for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
			if _alt == 1 {
				{
					p.SetState(371)
					p.Match(PlusCalParserOR)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(372)
					p.CStatement()
				}

			}
			p.SetState(377)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 55, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
		}

	case PlusCalParserWITH:
		{
			p.SetState(378)

			var _m = p.Match(PlusCalParserWITH)

			localctx.(*CStatementContext).keyword = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(379)
			p.Match(PlusCalParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(380)
			p.Bindings()
		}
		{
			p.SetState(381)
			p.Match(PlusCalParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(382)
			p.CStatement()
		}

	case PlusCalParserLBRACE:
		{
			p.SetState(384)
			p.Block()
		}

	case PlusCalParserASSERT, PlusCalParserAWAIT, PlusCalParserCALL, PlusCalParserGOTO, PlusCalParserPRINT, PlusCalParserRETURN, PlusCalParserSKIP_, PlusCalParserNAME:
		{
			p.SetState(385)
			p.Simple()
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

// ISimpleContext is an interface to support dynamic dispatch.
type ISimpleContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKeyword returns the keyword token.
	GetKeyword() antlr.Token

	// SetKeyword sets the keyword token.
	SetKeyword(antlr.Token)

	// Getter signatures
	Expression() IExpressionContext
	AWAIT() antlr.TerminalNode
	PRINT() antlr.TerminalNode
	ASSERT() antlr.TerminalNode
	SKIP_() antlr.TerminalNode
	RETURN() antlr.TerminalNode
	GOTO() antlr.TerminalNode
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	LITERAL() antlr.TerminalNode
	Arguments() IArgumentsContext
	CALL() antlr.TerminalNode
	AllUpdate() []IUpdateContext
	Update(i int) IUpdateContext
	AllAND_ALSO() []antlr.TerminalNode
	AND_ALSO(i int) antlr.TerminalNode

	// IsSimpleContext differentiates from other interfaces.
	IsSimpleContext()
}

type SimpleContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	keyword antlr.Token
}

func NewEmptySimpleContext() *SimpleContext {
	var p = new(SimpleContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_simple
	return p
}

func InitEmptySimpleContext(p *SimpleContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_simple
}

func (*SimpleContext) IsSimpleContext() {}

func NewSimpleContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SimpleContext {
	var p = new(SimpleContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_simple

	return p
}

func (s *SimpleContext) GetParser() antlr.Parser { return s.parser }

func (s *SimpleContext) GetKeyword() antlr.Token { return s.keyword }

func (s *SimpleContext) SetKeyword(v antlr.Token) { s.keyword = v }

func (s *SimpleContext) Expression() IExpressionContext {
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

func (s *SimpleContext) AWAIT() antlr.TerminalNode {
	return s.GetToken(PlusCalParserAWAIT, 0)
}

func (s *SimpleContext) PRINT() antlr.TerminalNode {
	return s.GetToken(PlusCalParserPRINT, 0)
}

func (s *SimpleContext) ASSERT() antlr.TerminalNode {
	return s.GetToken(PlusCalParserASSERT, 0)
}

func (s *SimpleContext) SKIP_() antlr.TerminalNode {
	return s.GetToken(PlusCalParserSKIP_, 0)
}

func (s *SimpleContext) RETURN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserRETURN, 0)
}

func (s *SimpleContext) GOTO() antlr.TerminalNode {
	return s.GetToken(PlusCalParserGOTO, 0)
}

func (s *SimpleContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserNAME)
}

func (s *SimpleContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserNAME, i)
}

func (s *SimpleContext) LITERAL() antlr.TerminalNode {
	return s.GetToken(PlusCalParserLITERAL, 0)
}

func (s *SimpleContext) Arguments() IArgumentsContext {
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

func (s *SimpleContext) CALL() antlr.TerminalNode {
	return s.GetToken(PlusCalParserCALL, 0)
}

func (s *SimpleContext) AllUpdate() []IUpdateContext {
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

func (s *SimpleContext) Update(i int) IUpdateContext {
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

func (s *SimpleContext) AllAND_ALSO() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserAND_ALSO)
}

func (s *SimpleContext) AND_ALSO(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserAND_ALSO, i)
}

func (s *SimpleContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SimpleContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Simple() (localctx ISimpleContext) {
	localctx = NewSimpleContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, PlusCalParserRULE_simple)
	var _la int

	p.SetState(409)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PlusCalParserASSERT, PlusCalParserAWAIT, PlusCalParserPRINT:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(388)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*SimpleContext).keyword = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&131084) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*SimpleContext).keyword = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(389)
			p.Expression()
		}

	case PlusCalParserRETURN, PlusCalParserSKIP_:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(390)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*SimpleContext).keyword = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == PlusCalParserRETURN || _la == PlusCalParserSKIP_) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*SimpleContext).keyword = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case PlusCalParserGOTO:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(391)

			var _m = p.Match(PlusCalParserGOTO)

			localctx.(*SimpleContext).keyword = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(392)
			_la = p.GetTokenStream().LA(1)

			if !(_la == PlusCalParserNAME || _la == PlusCalParserLITERAL) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case PlusCalParserCALL:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(393)

			var _m = p.Match(PlusCalParserCALL)

			localctx.(*SimpleContext).keyword = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(394)
			p.Match(PlusCalParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(395)
			p.Arguments()
		}

	case PlusCalParserNAME:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(396)
			p.Match(PlusCalParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(407)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PlusCalParserLPAREN:
			{
				p.SetState(397)
				p.Arguments()
			}

		case PlusCalParserLBRACKET, PlusCalParserDOT, PlusCalParserBECOMES:
			{
				p.SetState(398)
				p.Update()
			}
			p.SetState(404)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == PlusCalParserAND_ALSO {
				{
					p.SetState(399)
					p.Match(PlusCalParserAND_ALSO)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(400)
					p.Match(PlusCalParserNAME)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(401)
					p.Update()
				}

				p.SetState(406)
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
	RPAREN() antlr.TerminalNode
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode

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
	p.RuleIndex = PlusCalParserRULE_arguments
	return p
}

func InitEmptyArgumentsContext(p *ArgumentsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_arguments
}

func (*ArgumentsContext) IsArgumentsContext() {}

func NewArgumentsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentsContext {
	var p = new(ArgumentsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_arguments

	return p
}

func (s *ArgumentsContext) GetParser() antlr.Parser { return s.parser }

func (s *ArgumentsContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserLPAREN, 0)
}

func (s *ArgumentsContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserRPAREN, 0)
}

func (s *ArgumentsContext) AllExpression() []IExpressionContext {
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

func (s *ArgumentsContext) Expression(i int) IExpressionContext {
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

func (s *ArgumentsContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserCOMMA)
}

func (s *ArgumentsContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserCOMMA, i)
}

func (s *ArgumentsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArgumentsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Arguments() (localctx IArgumentsContext) {
	localctx = NewArgumentsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, PlusCalParserRULE_arguments)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(411)
		p.Match(PlusCalParserLPAREN)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(420)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2022145026686976) != 0 {
		{
			p.SetState(412)
			p.Expression()
		}
		p.SetState(417)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == PlusCalParserCOMMA {
			{
				p.SetState(413)
				p.Match(PlusCalParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(414)
				p.Expression()
			}

			p.SetState(419)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(422)
		p.Match(PlusCalParserRPAREN)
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

// IUpdateContext is an interface to support dynamic dispatch.
type IUpdateContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Selectors() ISelectorsContext
	BECOMES() antlr.TerminalNode
	Expression() IExpressionContext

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
	p.RuleIndex = PlusCalParserRULE_update
	return p
}

func InitEmptyUpdateContext(p *UpdateContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_update
}

func (*UpdateContext) IsUpdateContext() {}

func NewUpdateContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *UpdateContext {
	var p = new(UpdateContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_update

	return p
}

func (s *UpdateContext) GetParser() antlr.Parser { return s.parser }

func (s *UpdateContext) Selectors() ISelectorsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISelectorsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISelectorsContext)
}

func (s *UpdateContext) BECOMES() antlr.TerminalNode {
	return s.GetToken(PlusCalParserBECOMES, 0)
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

func (s *UpdateContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UpdateContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Update() (localctx IUpdateContext) {
	localctx = NewUpdateContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, PlusCalParserRULE_update)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(424)
		p.Selectors()
	}
	{
		p.SetState(425)
		p.Match(PlusCalParserBECOMES)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(426)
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

// ISelectorsContext is an interface to support dynamic dispatch.
type ISelectorsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllDOT() []antlr.TerminalNode
	DOT(i int) antlr.TerminalNode
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	AllLBRACKET() []antlr.TerminalNode
	LBRACKET(i int) antlr.TerminalNode
	AllInner() []IInnerContext
	Inner(i int) IInnerContext
	AllRBRACKET() []antlr.TerminalNode
	RBRACKET(i int) antlr.TerminalNode

	// IsSelectorsContext differentiates from other interfaces.
	IsSelectorsContext()
}

type SelectorsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySelectorsContext() *SelectorsContext {
	var p = new(SelectorsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_selectors
	return p
}

func InitEmptySelectorsContext(p *SelectorsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_selectors
}

func (*SelectorsContext) IsSelectorsContext() {}

func NewSelectorsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SelectorsContext {
	var p = new(SelectorsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_selectors

	return p
}

func (s *SelectorsContext) GetParser() antlr.Parser { return s.parser }

func (s *SelectorsContext) AllDOT() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserDOT)
}

func (s *SelectorsContext) DOT(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserDOT, i)
}

func (s *SelectorsContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserNAME)
}

func (s *SelectorsContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserNAME, i)
}

func (s *SelectorsContext) AllLBRACKET() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserLBRACKET)
}

func (s *SelectorsContext) LBRACKET(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserLBRACKET, i)
}

func (s *SelectorsContext) AllInner() []IInnerContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IInnerContext); ok {
			len++
		}
	}

	tst := make([]IInnerContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IInnerContext); ok {
			tst[i] = t.(IInnerContext)
			i++
		}
	}

	return tst
}

func (s *SelectorsContext) Inner(i int) IInnerContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInnerContext); ok {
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

	return t.(IInnerContext)
}

func (s *SelectorsContext) AllRBRACKET() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserRBRACKET)
}

func (s *SelectorsContext) RBRACKET(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserRBRACKET, i)
}

func (s *SelectorsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SelectorsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Selectors() (localctx ISelectorsContext) {
	localctx = NewSelectorsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, PlusCalParserRULE_selectors)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(436)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == PlusCalParserLBRACKET || _la == PlusCalParserDOT {
		p.SetState(434)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PlusCalParserDOT:
			{
				p.SetState(428)
				p.Match(PlusCalParserDOT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(429)
				p.Match(PlusCalParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PlusCalParserLBRACKET:
			{
				p.SetState(430)
				p.Match(PlusCalParserLBRACKET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(431)
				p.Inner()
			}
			{
				p.SetState(432)
				p.Match(PlusCalParserRBRACKET)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(438)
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

// IExpressionContext is an interface to support dynamic dispatch.
type IExpressionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPiece() []IPieceContext
	Piece(i int) IPieceContext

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
	p.RuleIndex = PlusCalParserRULE_expression
	return p
}

func InitEmptyExpressionContext(p *ExpressionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_expression
}

func (*ExpressionContext) IsExpressionContext() {}

func NewExpressionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExpressionContext {
	var p = new(ExpressionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_expression

	return p
}

func (s *ExpressionContext) GetParser() antlr.Parser { return s.parser }

func (s *ExpressionContext) AllPiece() []IPieceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPieceContext); ok {
			len++
		}
	}

	tst := make([]IPieceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPieceContext); ok {
			tst[i] = t.(IPieceContext)
			i++
		}
	}

	return tst
}

func (s *ExpressionContext) Piece(i int) IPieceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPieceContext); ok {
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

	return t.(IPieceContext)
}

func (s *ExpressionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExpressionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Expression() (localctx IExpressionContext) {
	localctx = NewExpressionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 52, PlusCalParserRULE_expression)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(440)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ok := true; ok; ok = ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2022145026686976) != 0) {
		{
			p.SetState(439)
			p.Piece()
		}

		p.SetState(442)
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

// IDefinitionsContext is an interface to support dynamic dispatch.
type IDefinitionsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPiece() []IPieceContext
	Piece(i int) IPieceContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	AllCOLON() []antlr.TerminalNode
	COLON(i int) antlr.TerminalNode
	AllAND_ALSO() []antlr.TerminalNode
	AND_ALSO(i int) antlr.TerminalNode

	// IsDefinitionsContext differentiates from other interfaces.
	IsDefinitionsContext()
}

type DefinitionsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDefinitionsContext() *DefinitionsContext {
	var p = new(DefinitionsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_definitions
	return p
}

func InitEmptyDefinitionsContext(p *DefinitionsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_definitions
}

func (*DefinitionsContext) IsDefinitionsContext() {}

func NewDefinitionsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DefinitionsContext {
	var p = new(DefinitionsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_definitions

	return p
}

func (s *DefinitionsContext) GetParser() antlr.Parser { return s.parser }

func (s *DefinitionsContext) AllPiece() []IPieceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPieceContext); ok {
			len++
		}
	}

	tst := make([]IPieceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPieceContext); ok {
			tst[i] = t.(IPieceContext)
			i++
		}
	}

	return tst
}

func (s *DefinitionsContext) Piece(i int) IPieceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPieceContext); ok {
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

	return t.(IPieceContext)
}

func (s *DefinitionsContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserCOMMA)
}

func (s *DefinitionsContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserCOMMA, i)
}

func (s *DefinitionsContext) AllCOLON() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserCOLON)
}

func (s *DefinitionsContext) COLON(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserCOLON, i)
}

func (s *DefinitionsContext) AllAND_ALSO() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserAND_ALSO)
}

func (s *DefinitionsContext) AND_ALSO(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserAND_ALSO, i)
}

func (s *DefinitionsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DefinitionsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Definitions() (localctx IDefinitionsContext) {
	localctx = NewDefinitionsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 54, PlusCalParserRULE_definitions)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(450)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2022797861715968) != 0 {
		p.SetState(448)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PlusCalParserLPAREN, PlusCalParserLBRACKET, PlusCalParserLBRACE, PlusCalParserLANGLE, PlusCalParserDOT, PlusCalParserEQUALS, PlusCalParserMEMBER, PlusCalParserSIGN, PlusCalParserLET, PlusCalParserNAME, PlusCalParserLITERAL, PlusCalParserBINDER, PlusCalParserSYMBOL:
			{
				p.SetState(444)
				p.Piece()
			}

		case PlusCalParserCOMMA:
			{
				p.SetState(445)
				p.Match(PlusCalParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PlusCalParserCOLON:
			{
				p.SetState(446)
				p.Match(PlusCalParserCOLON)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PlusCalParserAND_ALSO:
			{
				p.SetState(447)
				p.Match(PlusCalParserAND_ALSO)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(452)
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

// IInnerContext is an interface to support dynamic dispatch.
type IInnerContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPiece() []IPieceContext
	Piece(i int) IPieceContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	AllCOLON() []antlr.TerminalNode
	COLON(i int) antlr.TerminalNode
	AllAND_ALSO() []antlr.TerminalNode
	AND_ALSO(i int) antlr.TerminalNode
	AllLABEL() []antlr.TerminalNode
	LABEL(i int) antlr.TerminalNode

	// IsInnerContext differentiates from other interfaces.
	IsInnerContext()
}

type InnerContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyInnerContext() *InnerContext {
	var p = new(InnerContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_inner
	return p
}

func InitEmptyInnerContext(p *InnerContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_inner
}

func (*InnerContext) IsInnerContext() {}

func NewInnerContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InnerContext {
	var p = new(InnerContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_inner

	return p
}

func (s *InnerContext) GetParser() antlr.Parser { return s.parser }

func (s *InnerContext) AllPiece() []IPieceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPieceContext); ok {
			len++
		}
	}

	tst := make([]IPieceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPieceContext); ok {
			tst[i] = t.(IPieceContext)
			i++
		}
	}

	return tst
}

func (s *InnerContext) Piece(i int) IPieceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPieceContext); ok {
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

	return t.(IPieceContext)
}

func (s *InnerContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserCOMMA)
}

func (s *InnerContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserCOMMA, i)
}

func (s *InnerContext) AllCOLON() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserCOLON)
}

func (s *InnerContext) COLON(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserCOLON, i)
}

func (s *InnerContext) AllAND_ALSO() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserAND_ALSO)
}

func (s *InnerContext) AND_ALSO(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserAND_ALSO, i)
}

func (s *InnerContext) AllLABEL() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserLABEL)
}

func (s *InnerContext) LABEL(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserLABEL, i)
}

func (s *InnerContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InnerContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Inner() (localctx IInnerContext) {
	localctx = NewInnerContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 56, PlusCalParserRULE_inner)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(460)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2093166605893632) != 0 {
		p.SetState(458)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case PlusCalParserLPAREN, PlusCalParserLBRACKET, PlusCalParserLBRACE, PlusCalParserLANGLE, PlusCalParserDOT, PlusCalParserEQUALS, PlusCalParserMEMBER, PlusCalParserSIGN, PlusCalParserLET, PlusCalParserNAME, PlusCalParserLITERAL, PlusCalParserBINDER, PlusCalParserSYMBOL:
			{
				p.SetState(453)
				p.Piece()
			}

		case PlusCalParserCOMMA:
			{
				p.SetState(454)
				p.Match(PlusCalParserCOMMA)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PlusCalParserCOLON:
			{
				p.SetState(455)
				p.Match(PlusCalParserCOLON)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PlusCalParserAND_ALSO:
			{
				p.SetState(456)
				p.Match(PlusCalParserAND_ALSO)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case PlusCalParserLABEL:
			{
				p.SetState(457)
				p.Match(PlusCalParserLABEL)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(462)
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

// IPieceContext is an interface to support dynamic dispatch.
type IPieceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	LITERAL() antlr.TerminalNode
	SYMBOL() antlr.TerminalNode
	SIGN() antlr.TerminalNode
	EQUALS() antlr.TerminalNode
	MEMBER() antlr.TerminalNode
	DOT() antlr.TerminalNode
	LPAREN() antlr.TerminalNode
	Inner() IInnerContext
	RPAREN() antlr.TerminalNode
	LBRACKET() antlr.TerminalNode
	RBRACKET() antlr.TerminalNode
	LBRACE() antlr.TerminalNode
	RBRACE() antlr.TerminalNode
	LANGLE() antlr.TerminalNode
	RANGLE() antlr.TerminalNode
	BINDER() antlr.TerminalNode
	COLON() antlr.TerminalNode
	AllPiece() []IPieceContext
	Piece(i int) IPieceContext
	AllCOMMA() []antlr.TerminalNode
	COMMA(i int) antlr.TerminalNode
	LET() antlr.TerminalNode
	Definitions() IDefinitionsContext
	IN() antlr.TerminalNode

	// IsPieceContext differentiates from other interfaces.
	IsPieceContext()
}

type PieceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPieceContext() *PieceContext {
	var p = new(PieceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_piece
	return p
}

func InitEmptyPieceContext(p *PieceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = PlusCalParserRULE_piece
}

func (*PieceContext) IsPieceContext() {}

func NewPieceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PieceContext {
	var p = new(PieceContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = PlusCalParserRULE_piece

	return p
}

func (s *PieceContext) GetParser() antlr.Parser { return s.parser }

func (s *PieceContext) NAME() antlr.TerminalNode {
	return s.GetToken(PlusCalParserNAME, 0)
}

func (s *PieceContext) LITERAL() antlr.TerminalNode {
	return s.GetToken(PlusCalParserLITERAL, 0)
}

func (s *PieceContext) SYMBOL() antlr.TerminalNode {
	return s.GetToken(PlusCalParserSYMBOL, 0)
}

func (s *PieceContext) SIGN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserSIGN, 0)
}

func (s *PieceContext) EQUALS() antlr.TerminalNode {
	return s.GetToken(PlusCalParserEQUALS, 0)
}

func (s *PieceContext) MEMBER() antlr.TerminalNode {
	return s.GetToken(PlusCalParserMEMBER, 0)
}

func (s *PieceContext) DOT() antlr.TerminalNode {
	return s.GetToken(PlusCalParserDOT, 0)
}

func (s *PieceContext) LPAREN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserLPAREN, 0)
}

func (s *PieceContext) Inner() IInnerContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInnerContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInnerContext)
}

func (s *PieceContext) RPAREN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserRPAREN, 0)
}

func (s *PieceContext) LBRACKET() antlr.TerminalNode {
	return s.GetToken(PlusCalParserLBRACKET, 0)
}

func (s *PieceContext) RBRACKET() antlr.TerminalNode {
	return s.GetToken(PlusCalParserRBRACKET, 0)
}

func (s *PieceContext) LBRACE() antlr.TerminalNode {
	return s.GetToken(PlusCalParserLBRACE, 0)
}

func (s *PieceContext) RBRACE() antlr.TerminalNode {
	return s.GetToken(PlusCalParserRBRACE, 0)
}

func (s *PieceContext) LANGLE() antlr.TerminalNode {
	return s.GetToken(PlusCalParserLANGLE, 0)
}

func (s *PieceContext) RANGLE() antlr.TerminalNode {
	return s.GetToken(PlusCalParserRANGLE, 0)
}

func (s *PieceContext) BINDER() antlr.TerminalNode {
	return s.GetToken(PlusCalParserBINDER, 0)
}

func (s *PieceContext) COLON() antlr.TerminalNode {
	return s.GetToken(PlusCalParserCOLON, 0)
}

func (s *PieceContext) AllPiece() []IPieceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPieceContext); ok {
			len++
		}
	}

	tst := make([]IPieceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPieceContext); ok {
			tst[i] = t.(IPieceContext)
			i++
		}
	}

	return tst
}

func (s *PieceContext) Piece(i int) IPieceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPieceContext); ok {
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

	return t.(IPieceContext)
}

func (s *PieceContext) AllCOMMA() []antlr.TerminalNode {
	return s.GetTokens(PlusCalParserCOMMA)
}

func (s *PieceContext) COMMA(i int) antlr.TerminalNode {
	return s.GetToken(PlusCalParserCOMMA, i)
}

func (s *PieceContext) LET() antlr.TerminalNode {
	return s.GetToken(PlusCalParserLET, 0)
}

func (s *PieceContext) Definitions() IDefinitionsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDefinitionsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDefinitionsContext)
}

func (s *PieceContext) IN() antlr.TerminalNode {
	return s.GetToken(PlusCalParserIN, 0)
}

func (s *PieceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PieceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *PlusCalParser) Piece() (localctx IPieceContext) {
	localctx = NewPieceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 58, PlusCalParserRULE_piece)
	var _la int

	p.SetState(493)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case PlusCalParserDOT, PlusCalParserEQUALS, PlusCalParserMEMBER, PlusCalParserSIGN, PlusCalParserNAME, PlusCalParserLITERAL, PlusCalParserSYMBOL:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(463)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1450393275990016) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case PlusCalParserLPAREN:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(464)
			p.Match(PlusCalParserLPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(465)
			p.Inner()
		}
		{
			p.SetState(466)
			p.Match(PlusCalParserRPAREN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PlusCalParserLBRACKET:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(468)
			p.Match(PlusCalParserLBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(469)
			p.Inner()
		}
		{
			p.SetState(470)
			p.Match(PlusCalParserRBRACKET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PlusCalParserLBRACE:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(472)
			p.Match(PlusCalParserLBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(473)
			p.Inner()
		}
		{
			p.SetState(474)
			p.Match(PlusCalParserRBRACE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PlusCalParserLANGLE:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(476)
			p.Match(PlusCalParserLANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(477)
			p.Inner()
		}
		{
			p.SetState(478)
			p.Match(PlusCalParserRANGLE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PlusCalParserBINDER:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(480)
			p.Match(PlusCalParserBINDER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(485)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2022179386425344) != 0 {
			p.SetState(483)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case PlusCalParserLPAREN, PlusCalParserLBRACKET, PlusCalParserLBRACE, PlusCalParserLANGLE, PlusCalParserDOT, PlusCalParserEQUALS, PlusCalParserMEMBER, PlusCalParserSIGN, PlusCalParserLET, PlusCalParserNAME, PlusCalParserLITERAL, PlusCalParserBINDER, PlusCalParserSYMBOL:
				{
					p.SetState(481)
					p.Piece()
				}

			case PlusCalParserCOMMA:
				{
					p.SetState(482)
					p.Match(PlusCalParserCOMMA)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

			p.SetState(487)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(488)
			p.Match(PlusCalParserCOLON)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case PlusCalParserLET:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(489)
			p.Match(PlusCalParserLET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(490)
			p.Definitions()
		}
		{
			p.SetState(491)
			p.Match(PlusCalParserIN)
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
