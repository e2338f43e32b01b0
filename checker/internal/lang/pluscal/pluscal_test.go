package pluscal

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/syntax"
)

var rewriteSamples = flag.Bool("update", false, "rewrite the translations in testdata")

func samples(t testing.TB) []string {
	paths, err := filepath.Glob("testdata/*.tla")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	return paths
}

func read(t testing.TB, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

// moduleOf puts an algorithm on line 2 of a module.
func moduleOf(algorithm string) string {
	return "---- MODULE M ----\n(* --algorithm A " + algorithm + " *)\n====\n"
}

func complete(text string) (_ *syntax.Module, warning string, err error) {
	module, err := syntax.ParseModule("M.tla", []byte(text))
	if err != nil {
		return nil, "", err
	}
	return Complete(module, func() bool { return false })
}

func translated(t *testing.T, text string) string {
	rewritten, _, err := Rewrite("M.tla", []byte(text))
	require.NoError(t, err)
	require.NotNil(t, rewritten)
	return string(rewritten)
}

// The translations in testdata are those that scripts/pcal holds to the Java translator.
func TestTranslations(t *testing.T) {
	for _, path := range samples(t) {
		want := read(t, path)
		algorithm, _, _ := strings.Cut(want, beginMarker)
		got := translated(t, strings.TrimSuffix(algorithm, "====\n")+"====\n")
		if *rewriteSamples {
			require.NoError(t, os.WriteFile(path, []byte(got), 0o644))
			continue
		}
		assert.Equal(t, want, got, path)
	}
}

var faults = map[string]string{
	`{ variable x = 0; { a: x := 1; x := 2 } }`:                                "2:49: this statement needs a label: it assigns x",
	`{ variable x = 0; { a: skip; while (x < 1) x := 1 } }`:                    "needs a label: each round of a `while`",
	`{ variable x = 0; { a: if (x = 0) goto a; x := 1 } }`:                     "needs a label: it follows a statement that holds",
	`{ variable x = 0; process (p = 1) { x := 1 } }`:                           "needs a label: it is the first of its body",
	`{ variable x = 0; { a: with (y \in {1}) { b: x := y } } }`:                "a `with` may hold no label",
	`{ variable x = 0; { with (y \in {1}) { x := y; x := 2 } } }`:              "a `with` may hold no label, but this statement needs one",
	`{ variable x = 0; { x := 1 || x := 2 } }`:                                 "x is assigned twice in one step",
	`{ variable count = 0; { cuont := 1 } }`:                                   "cuont is no variable of the algorithm; did you mean count?",
	`{ variable x = 0; { a: goto b } }`:                                        "has no label b",
	`{ variable x = 0; { a: skip; a: skip } }`:                                 "a is declared twice",
	`{ variable x = 0; { a: return } }`:                                        "`return` belongs in a procedure",
	`{ variable pc = 0; { a: skip } }`:                                         "pc cannot be declared",
	`{ variable x = 0; { call f() } }`:                                         "there is no procedure f",
	`{ procedure f(k) { return } { call f() } }`:                               "f has 1 parameters, and is called with 0 arguments",
	`{ variable x = 0; macro m() { a: skip } { m() } }`:                        "a macro may hold no label",
	`{ variable x = 0; macro m() { m() } { m() } }`:                            "no macro m is defined before this",
	`{ variable x = 0; macro m(v) { v := 1 } { m(x + 1) } }`:                   "the macro assigns to its parameter v",
	`{ variable x = 0; { x = 1 } }`:                                            "`:=` assigns, and `=` compares",
	`{ variable x = 0; { x := 1 + } }`:                                         "M.tla:2:46: expected an expression",
	"variable x = 0; begin\n x := 1\n x := 2 end algorithm":                    "M.tla:3:8: a `;` is missing after this statement",
	`variable x = 0; begin while x < 1 do x := 1 end if end algorithm`:         "expected `while`, found `if`",
	`{ variable x = 0; { skip }`:                                               "but the algorithm ends here",
	`{ variable x = 0; { skip } } PlusCal options (wf, sf)`:                    "the options wf and sf exclude each other",
	`{ variable x = 0; { skip } } PlusCal options (lable)`:                     "lable is no option",
	`variable x = 0; process p \in {1} begin a: skip end process end process;`: "expected `algorithm`",
}

func TestFaults(t *testing.T) {
	for algorithm, says := range faults {
		_, _, err := complete(moduleOf(algorithm))
		assert.ErrorContains(t, err, says, algorithm)
	}
}

func TestLimits(t *testing.T) {
	_, _, err := complete(moduleOf("{ { " + strings.Repeat("if (TRUE) ", 5*syntax.MaxNesting) + "skip } }"))
	assert.ErrorContains(t, err, "nested more deeply than the limit")

	doubling, last := "macro m(v) { skip }", "m"
	for range 40 {
		doubling += " macro " + last + "m(v) { " + last + "(v); " + last + "(v) }"
		last += "m"
	}
	_, _, err = complete(moduleOf("{ " + doubling + " { " + last + "(1) } }"))
	assert.ErrorContains(t, err, "the macros expand to more than the limit")
}

func TestOptions(t *testing.T) {
	const algorithm = `{ variable x = 0; process (p = 1) { a: x := 1; x := 2 } } PlusCal options `
	for options, holds := range map[string]string{
		"(label)":                  "Lbl_1 ==",
		"(-label, -labelRoot Tic)": "Tic1 ==",
		"(label wf)":               "WF_vars(p)",
		"(label termination)":      "WF_vars(p)",
		"(label sf)":               "SF_vars(p)",
		"(label wfNext)":           "WF_vars(Next)",
	} {
		assert.Contains(t, translated(t, moduleOf(algorithm+options)), holds, options)
	}
	assert.Contains(t, translated(t, moduleOf(algorithm+"(label)")), "Terminating")
	assert.NotContains(t, translated(t, moduleOf(algorithm+"(label noDoneDisjunct)")), "Terminating")
}

func TestAnAlgorithmMayServeAsAComment(t *testing.T) {
	module, warning, err := complete(strings.Replace(moduleOf("is only sketched here"), "====", "VARIABLE x\n====", 1))
	require.NoError(t, err)
	assert.Empty(t, warning)
	assert.Len(t, module.Units, 1)
}

func TestACallTakesTheJumpRightAfterIt(t *testing.T) {
	translation := func(body string) string {
		_, text, _ := strings.Cut(translated(t, moduleOf("{ variable x = 0; procedure f() { "+body+" } { call f() } }")), beginMarker)
		return text
	}
	assert.Equal(t, translation("if (x = 0) { call f(); return }"), translation("if (x = 0) call f(); return"))
	assert.Equal(t, translation("either skip or { call f(); return }"), translation("either skip or call f(); return"))
	for _, apart := range []string{"if (x = 0) { call f() }; return", "{ call f() }; return", "call f(); { return }"} {
		assert.Contains(t, translation(apart), "f == Lbl_1 \\/ Lbl_2", apart)
	}
}
