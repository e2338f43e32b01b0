package syntax

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// checkFault parses text without its ‸, which marks where the fault must be reported.
func checkFault[T any](t *testing.T, parse func(string, []byte) (T, error), marked, want string) {
	t.Helper()
	before, after, _ := strings.Cut(marked, "‸")
	_, err := parse("file", []byte(before+after))
	var fault *source.Error
	if assert.ErrorAs(t, err, &fault, marked) {
		assert.Contains(t, fault.Message, want, marked)
		assert.Equal(t, len(before), fault.At.Start, "%s\n%v", marked, err)
	}
}

func TestFaultsInUnits(t *testing.T) {
	for body, want := range map[string]string{
		"a == 1 +\n‸VARIABLE x":           "expected an expression, found `VARIABLE`",
		"a ==\n‸b == 1":                   "expected an expression, found the start of a definition",
		"a == (1\n‸b == 2":                "expected `)`, found the start of a definition",
		"a == {1, 2‸]":                    "expected `}`, found `]`",
		"a == IF b THEN c\n‸d == 1":       "expected `ELSE`",
		"a == LET b == 1\n‸ASSUME b":      "expected `IN`",
		"a == 1 ‸2":                       "expected a definition or a declaration, found `2`",
		"a == [b |-> 1, c ‸: 2]":          "expected `|->`, found `:`",
		"‸a = 1":                          "a definition is written with `==`",
		"a == IF ‸b == 1 THEN 1 ELSE 2":   "`==` defines, and `=` compares",
		"a == b != ‸c":                    "inequality is written `#`",
		"a == ‸!b":                        "negation is written `~`",
		"VARIABLE x\n‸EXTENDS A":          "right after its first line",
		"VARIABLE x, ‸IF":                 "expected a name, found `IF`",
		"LOCAL ‸VARIABLE x":               "expected a definition or `INSTANCE`",
		`a == b /\ c ‸\/ d`:               "`/\\` and `\\/` have no order of precedence",
		"a == b = c ‸= d":                 "`=` and `=` have no order of precedence",
		"a == b % c ‸+ d":                 "add parentheses",
		"a == b * ‸l :: c + d":            "the label l changes",
		"a == /\\ (b\n‸)":                 "the `(` on line 2 is unfinished where its list item ends",
		"a == /\\ b +\n     ‸/\\ c":       "the `+` on line 2 is unfinished",
		"a == b ‸[] c -> d":               "belongs to no CASE",
		`a == \A x \in S, ‸y : x`:         "y needs a set",
		`a == [x \in S, ‸y |-> x]`:        "y needs a set",
		`a == CHOOSE x, ‸y \in S : x`:     "CHOOSE binds one name",
		`a == \EE x \in ‸S : x`:           "takes no set",
		`a == {x, ‸y : x \in S}`:          "only one expression",
		"a == ‸<<b, c>>_v":                "takes one action",
		`‸I[x \in S] == INSTANCE N`:       "parameters in parentheses",
		`a == ‸"b`:                        "not closed on its line",
		`a == "b‸\q"`:                     "only the escapes",
		"a == ‸\"caf\xe9\"":               "not valid UTF-8",
		"‸(* a (* b *)":                   "never closed",
		"a == 1‸;":                        "allowed only in comments and strings",
		"caf‸é == 1":                      "allowed only in comments and strings",
		"a ==‸\u00a01":                    "the invisible character U+00A0",
		"a == ‸“b”":                       "typographic quote",
		"a == ‸\xff":                      "byte 0xFF is not valid UTF-8",
		"THEOREM a\n‸<1> b":               "without a QED step",
		"THEOREM a\n<1> QED\n‸<1> QED":    "at no open level",
		"THEOREM a OBVIOUS ‸BY b":         "has a proof already",
		"THEOREM a\n<2> b\n‸<1> QED BY b": "at no open level",
	} {
		checkFault(t, ParseModule, inModule(body), want)
	}
}

func TestFaultsInFiles(t *testing.T) {
	for text, want := range map[string]string{
		"‸":                            "there is no module here",
		"‸a == 1":                      "there is no module here",
		"‸-\x00-\x00-\x00-\x00 \x00":   "UTF-16",
		"---- MODULE M ----\na == 1‸":  "the module has no end",
		"---- MODULE M\n‸a == 1\n====": "expected `----`",
	} {
		checkFault(t, ParseModule, text, want)
	}
}

func TestNestingLimit(t *testing.T) {
	for open, closing := range map[string]string{
		"(": ")", "{": "}", "<<": ">>", "f[": "]", "F(": ")", "[a |-> ": "]", `/\ `: "", "[A]_": "",
		"IF ": " THEN a ELSE b", "LET a == ": " IN a",
	} {
		nest := func(n int) string { return strings.Repeat(open, n) + "x" + strings.Repeat(closing, n) }
		_, _, err := ParseExpression("test", nest(MaxNesting-1))
		assert.NoError(t, err, open)
		_, _, err = ParseExpression("test", nest(10_000))
		assert.ErrorContains(t, err, "the limit of 1000 levels", open)
	}
	for _, body := range []string{
		strings.Repeat("---- MODULE N ----\n", 2000) + strings.Repeat("====\n", 2000),
		"THEOREM " + strings.Repeat("ASSUME ", 2000),
	} {
		_, err := ParseModule("M.tla", []byte(inModule(body)))
		assert.ErrorContains(t, err, "the limit of 1000 levels")
	}
}

func TestChainsAreNotNesting(t *testing.T) {
	for _, link := range []string{"x + ", `x /\ `, "IF x THEN y ELSE ", "~"} {
		_, _, err := ParseExpression("test", strings.Repeat(link, 10*MaxNesting)+"x")
		require.NoError(t, err, link)
	}
}

func TestSizeLimits(t *testing.T) {
	_, err := ParseModule("M.tla", make([]byte, MaxBytes+1))
	assert.ErrorContains(t, err, "the limit of 16 MiB")
	_, _, err = ParseExpression("test", strings.Repeat(",", MaxTokens+1))
	assert.ErrorContains(t, err, "the limit of 1000000 tokens")
}
