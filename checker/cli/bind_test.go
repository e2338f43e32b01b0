package cli

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// tracerStub declares what bound code uses. The pool's example is compiled against the real package.
const tracerStub = `package tracer
type (Tracer struct{}; Field struct{}; Pattern struct{})
func (*Tracer) StepOfCaller(string, Field, []Field)
func Args(...any) Field
func State(string, any) Field
func Local(string, any) Field`

type stubs map[string]string

func (s stubs) Import(path string) (*types.Package, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, s[path], 0)
	if err != nil {
		return nil, err
	}
	return (&types.Config{Importer: s}).Check(path, files, []*ast.File{file}, nil)
}

// bound returns the code for a module's body, which must compile.
func bound(t *testing.T, body string) string {
	save(t, "Main.tla", module("Main", body))
	got := typed(t, "bind Main.tla --package p")
	require.Equal(t, exitOK, got.code, got.stderr)
	_, err := stubs{
		"p": got.stdout, "github.com/tracecheck/tracecheck/tracer": tracerStub, "errors": "package errors; var ErrUnsupported error",
	}.Import("p")
	require.NoError(t, err, got.stdout)
	return got.stdout
}

func TestThePoolsBoundCodeIsCurrent(t *testing.T) {
	kept, err := os.ReadFile("../../examples/pool/internal/poolspec/poolspec.go")
	require.NoError(t, err)
	assert.Equal(t, string(kept), typed(t, "bind ../../examples/pool/Pool.tla --package poolspec").stdout, "run go generate ./examples/pool")
}

func TestAnArgumentHasTheTypeOfItsSet(t *testing.T) {
	inFolder(t, nil)
	for set, want := range map[string]string{
		`Nat`: "int", `BOOLEAN`: "bool", `STRING`: "string", `SUBSET (1..3)`: "[]int", `Seq({"a"})`: "[]string",
		`[{"a"} -> SUBSET BOOLEAN]`: "map[string][]bool", `Nat \X Nat`: "[]int", `Nat \X STRING`: "[]any",
		`[id : Nat]`: "DoRecord", `[id : Nat] \cup [name : STRING]`: "any", `{m.id : m \in [id : Nat] \cup [name : STRING]}`: "int",
		`{1} \cup {"none"}`: "any", `Open`: "any", `Named`: "string", `Pairs`: "[][]int", `{}`: "any",
		`DOMAIN x`: "int", `{x[1]}`: "string", `{p \in {<<1, "a">>} : TRUE}`: "[]any", `{b : <<a, b>> \in {<<1, "a">>}}`: "string",
	} {
		code := bound(t, `CONSTANTS Open,
  \* @type: Set(NODE);
  Named,
  \* @typeAlias: pair = <<Int, Int>>;
  \* @type: Set(Seq($pair));
  Pairs
VARIABLE x
Init == x = <<>>
Do(v) == x' = Append(x, "a")
Next == \E v \in `+set+` : Do(v)`)
		assert.Contains(t, code, "Do(v "+want+", fields", set)
	}
}

func TestAVariableHasTheTypeThatTheSpecShows(t *testing.T) {
	inFolder(t, nil)
	code := bound(t, `CONSTANT Open
VARIABLES declared, \* said by TypeOK
  \* @type: Str -> { term: Int, vote_for: Str };
  annotated,
  assigned, mixed, nested, unknown
TypeOK == declared \in [Nat -> BOOLEAN]
Init == declared = Open /\ annotated = Open /\ assigned = [n \in {"a"} |-> {}] /\ mixed = 0 /\ nested = {} /\ unknown = Open
\* @type: (Int, Set(Str)) => Bool;
Set(a, b) == /\ assigned' = [assigned EXCEPT !["a"] = @ \cup {Len(<<>>)}] /\ mixed' = "none" /\ nested' = {nested}
             /\ UNCHANGED <<declared, annotated, unknown>>
Next == \E a, b \in Open : Set(a, b)`)
	for _, want := range []string{
		"// said by TypeOK\nfunc (state) Declared(value map[int]bool)", "(local) Declared(value bool)",
		"Annotated(value map[string]AnnotatedRecord)", "VoteFor string `trace:\"vote_for\"`",
		"Assigned(value map[string][]int)", "Mixed(value any)", "Nested(value [][][][][][]any)", "Unknown(value any)",
		"// Set logs a step of Set.\nfunc (steps Steps) Set(a int, b []string,",
	} {
		assert.Contains(t, code, want)
	}
}

func TestNamesAndCommentsThatGoWouldRefuse(t *testing.T) {
	inFolder(t, nil)
	code := bound(t, `VARIABLES x, X, x_like
Init == x = 0 /\ X = [a_b |-> 1, aB |-> 2] /\ x_like = 0
Keep == UNCHANGED <<x, X, x_like>>
(*********************)
(* Opens "it". */    *)
(* +build `+"\x1b"+`ignore    *)
(*********************)
open(type, string, steps, 1st) == x = 0 /\ Keep
Open ==
  \* Said in the body.
  x = 1 /\ Keep
Tracer == x = 2 /\ Keep  (* about Tracer *)
ReadByte == x = 3 /\ Keep
2b == x = 4 /\ Keep
Next == open(1, 2, 3, 4) \/ Open \/ Tracer \/ ReadByte \/ 2b`)
	for _, want := range []string{
		"// Opens \"it\". */\n// + build  ignore\nfunc (steps Steps) Open(type_ int, string_ int, steps_ int, arg4 int,",
		"// Said in the body.\nfunc (steps Steps) Open_(", "of ReadByte.\nfunc (steps Steps) ReadByte_(", `"2b":       driver.X2b,`,
		"func (steps Steps) Keep(",
	} {
		assert.Contains(t, code, want)
	}
	for _, ending := range []string{"\r\n", "\r"} {
		save(t, "saved/Main.tla", strings.ReplaceAll(textsIn(t, "Main.tla")[0], "\n", ending))
		assert.Equal(t, code, typed(t, "bind saved/Main.tla --package p").stdout)
	}
	assert.NotContains(t, code, "driver.Keep", "a part of an action is no choice of Next")
}

func TestBindReplacesOnlyItsOwnFile(t *testing.T) {
	inFolder(t, map[string]string{"mine.go": "package mine"})
	assert.Contains(t, typed(t, "bind specs/Shelf.tla --package p -o mine.go").stderr, "was not written by")
	assert.Equal(t, []string{"package mine"}, textsIn(t, "mine.go"))
	t.Setenv("GOPACKAGE", "shelf")
	for range 2 {
		assert.Equal(t, ran{}, typed(t, "bind specs/Shelf.tla -o new/shelf.go"))
	}
	assert.Contains(t, textsIn(t, "new/shelf.go")[0], "\npackage shelf\n")
	assert.Contains(t, typed(t, "bind specs/Shelf.tla --package a-b").stderr, "cannot be the name")
}
