package syntax

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

const wholeConfig = `\* every keyword
SPECIFICATION Spec  INIT Init  NEXT Next (* (* nested *) *)
SYMMETRY Perms VIEW View ALIAS Alias
INVARIANT A B INVARIANTS I!C
PROPERTY P PROPERTIES Q, R
CONSTRAINT C CONSTRAINTS
ACTION_CONSTRAINT D ACTION_CONSTRAINTS E
POSTCONDITION F POSTCONDITIONS G
CONSTANT N = -3  Nil = Nil  Name = "é\n"
CONSTANTS
  Sets = {{}, {1, TRUE}, STATE}
  Op(1, a) = FALSE
  Limit = [Other] \hFF
  Nat <- Small
  \circ <- [Other] Join
CHECK_DEADLOCK FALSE`

func show(v any) string {
	switch v := v.(type) {
	case *ConfigName:
		return v.Text
	case ConfigName:
		return v.Text
	case []ConfigName:
		return strings.Join(each(v, func(name ConfigName) string { return name.Text }), " ")
	case []ConfigValue:
		return "{" + strings.Join(each(v, func(member ConfigValue) string { return show(member) }), " ") + "}"
	}
	return fmt.Sprintf("%#v", v)
}

func TestConfig(t *testing.T) {
	for _, text := range []string{wholeConfig, "\uFEFF" + strings.NewReplacer("\n", "\r\n", "  ", "\t").Replace(wholeConfig)} {
		c, err := ParseConfig("M.cfg", []byte(text))
		require.NoError(t, err)
		assert.Equal(t, []string{"Spec", "Init", "Next", "Perms", "View", "Alias", "A B I!C", "P Q R", "C", "D E", "F G"},
			each([]any{
				c.Specification, c.Init, c.Next, c.Symmetry, c.View, c.Alias,
				c.Invariants, c.Properties, c.Constraints, c.ActionConstraints, c.Postconditions,
			}, show))
		assert.Equal(t, []string{`N{}=[]-3`, `Nil{}=[]Nil`, `Name{}=[]"é\n"`, `Sets{}=[]{{} {1 true} STATE}`, `Op{1 a}=[]false`, `Limit{}=[Other]255`},
			each(c.Assignments, func(a Assignment) string { return a.Name.Text + show(a.Args) + "=[" + a.Module + "]" + show(a.Value) }))
		assert.Equal(t, []string{`Nat<-[]Small`, `\o<-[Other]Join`},
			each(c.Overrides, func(o Override) string { return o.Name.Text + "<-[" + o.Module + "]" + o.With.Text }))
		assert.False(t, c.CheckDeadlock)
		assert.Equal(t, "M.cfg:2:15", c.Specification.At.String())
	}
}

func TestEmptyConfig(t *testing.T) {
	config, err := ParseConfig("M.cfg", nil)
	require.NoError(t, err)
	assert.Equal(t, &Config{CheckDeadlock: true}, config)
}

func TestConfigFaults(t *testing.T) {
	for text, want := range map[string]string{
		"‸SPECIFICATON Spec":                "did you mean SPECIFICATION?",
		"INIT Init ‸next Next":              "did you mean NEXT?",
		"CONSTANT N = 1\n‸INVARIENT Inv":    "did you mean INVARIANT?",
		"INIT Init ‸Another":                "expected a keyword",
		"INIT ‸NEXT Next":                   "expected a name, found `NEXT`",
		"INIT A\n‸INIT B":                   "INIT is given twice; the first is on line 1",
		"CONSTANT N ‸3":                     "expected `(` or `<-` or `=`",
		"CONSTANT N =‸":                     "found the end of the input",
		"CONSTANT N = ‸<<1>>":               "expected a number, a string, a name or a set",
		"CONSTANT N = ‸+":                   "expected a number, a string, a name or a set",
		"CONSTANT N = 1..‸3":                "define the value in a module",
		"CONSTANT N = {1, 2‸":               "expected `}`",
		"CONSTANT N = ‸9223372036854775808": "64 bits",
		"CHECK_DEADLOCK ‸no":                "TRUE or FALSE",
		"‸_RL_REWARD P":                     "not supported",
	} {
		checkFault(t, ParseConfig, text, want)
	}
}

func TestConfigNestingLimit(t *testing.T) {
	_, err := ParseConfig("M.cfg", []byte("CONSTANT N = "+strings.Repeat("{", 10_000)))
	assert.ErrorContains(t, err, "the limit of 1000 levels")
}

func FuzzConfig(f *testing.F) {
	f.Add([]byte(wholeConfig))
	f.Add([]byte("CONSTANT N = {a, \"b\"} INIT Init NEXT Next"))
	f.Fuzz(func(t *testing.T, data []byte) {
		config, err := ParseConfig("M.cfg", data)
		if err == nil {
			require.NotNil(t, config)
			return
		}
		var fault *source.Error
		require.ErrorAs(t, err, &fault)
		require.Regexp(t, `^M\.cfg:\d+:\d+: \S`, err.Error())
		require.NotContains(t, fault.Message, "expected ,")
	})
}

func TestAModuleMayHoldItsConfig(t *testing.T) {
	const text = "---- MODULE M ----\n====\n---- CONFIG Other ----\nINIT A\n====\r\n----- CONFIG M -----\r\nINIT B\r\n====\nnotes"
	config, err := ParseConfig("specs/M.tla", []byte(text))
	require.NoError(t, err)
	assert.Equal(t, "B", config.Init.Text)
	assert.Equal(t, "specs/M.tla:7:6", config.Init.At.String())
	_, err = ParseConfig("N.tla", []byte(text))
	assert.ErrorContains(t, err, "---- CONFIG N ----")
}
