package resolve

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

func TestExtendsSharesWhatTwoPathsReach(t *testing.T) {
	module := load(t, "EXTENDS A, B\nVARIABLE m\nAXIOM TRUE\nTHEOREM FALSE"+
		"\n#### A\nEXTENDS Base\nVARIABLE a\n#### B\nEXTENDS Base\nCONSTANT b\n#### Base\nVARIABLE base\nASSUME Sound == TRUE")
	assert.Equal(t, []string{"base", "a", "m"}, names(module.Variables))
	assert.Equal(t, []string{"b"}, names(module.Constants))
	require.Len(t, module.Assumptions, 1, "an AXIOM is no assumption")
	assert.Equal(t, "Sound", module.Assumptions[0].Name)
}

func TestInstances(t *testing.T) {
	const n = "\n#### N\nEXTENDS Naturals\nCONSTANT k\nOp(x) == k\nLOCAL Private == 1"
	checkBodies(t, map[string]string{
		"I == INSTANCE N WITH k <- 1\nit == I!Op(2)" + n:                            `(I!N.Op 2)`,
		"I(p) == INSTANCE N WITH k <- p\nit == I(1)!Op(2)" + n:                      `((I 1)!N.Op 2)`,
		"INSTANCE N WITH k <- 1\nPrivate == 2\nit == Op(Private + 3)" + n:           `(!N.Op (Naturals.+ M.Private 3))`,
		"it == LET I == INSTANCE N WITH k <- 1 IN I!Op(2)" + n:                      `(LET (I!N.Op 2))`,
		"J == INSTANCE O\nit == J!I!Op(2)\n#### O\nI == INSTANCE N WITH k <- 1" + n: `(J!I!N.Op 2)`,
		"I(k) == INSTANCE N\nF(G(_, _)) == 1\nit == F(I!Op)" + n:                    `(M.F {operand1,operand2|((I param.operand1)!N.Op param.operand2)})`,
		"VARIABLE v\n---- MODULE In ----\na == v\n====\nINSTANCE In\nit == a":       `!In.a`,
		"EXTENDS After\nit == a\n====\n---- MODULE After ----\na == 1":              `After.a`,
	})
}

func TestSubstitutionsLeftOutAreNamesakes(t *testing.T) {
	instance := load(t, "VARIABLE v\nF(x) == x\nI == INSTANCE N WITH k <- {v}\n#### N\nCONSTANT F(_)\nVARIABLE k, v").Scope["I"].Symbol.(*Instance)
	with := map[string]string{}
	for decl, e := range instance.With {
		with[decl.Name] = outline(e)
	}
	assert.Equal(t, map[string]string{"F": "M.F", "k": "(set var.v)", "v": "var.v"}, with)
}

func TestFaultsInModules(t *testing.T) {
	const n = "\n#### N\nCONSTANT limit\nOpen == 1\nLOCAL Private == 1\nLOCAL INSTANCE Naturals"
	const i = "I == INSTANCE N WITH limit <- 1\n"
	checkFaults(t, map[string]string{
		"EXTENDS ‸Naturls":             "cannot find module Naturls: it is not built in, and there is no Naturls.tla in specs; did you mean Naturals?",
		"INSTANCE ‸Queu\n#### Queue\n": "did you mean Queue?",
		"EXTENDS ‸M":                   "in a cycle: M -> M",
		"EXTENDS A\n#### A\nINSTANCE B\n#### B\nEXTENDS ‸A":               "in a cycle: A -> B -> A",
		"EXTENDS A\n#### A\na == ‸b":                                      "b is not defined",
		"EXTENDS A\n#### A\na == (1 ‸2":                                   "expected `)`",
		"EXTENDS A, ‸B\n#### A\nCONSTANT x\n#### B\nVARIABLE x":           "module B brings in x, which is already defined at specs/A.tla:2:10",
		"EXTENDS N\na == ‸Private" + n:                                    "Private is not defined",
		"EXTENDS N\na == 1 ‸+ 1" + n:                                      "add Naturals to EXTENDS",
		"INSTANCE ‸N" + n:                                                 "module N needs a value for limit",
		"INSTANCE N WITH ‸limt <- 1" + n:                                  "no constant or variable limt; did you mean limit?",
		"INSTANCE N WITH limit <- 1, ‸limit <- 2" + n:                     "substituted twice",
		i + "a == ‸I" + n:                                                 "name one of its definitions",
		i + "a == I!‸Opne" + n:                                            "offers no definition Opne; did you mean Open?",
		i + "a == I!‸Private" + n:                                         "it is LOCAL there",
		i + "a == I!‸limit" + n:                                           "an instance has no constants or variables",
		i + "a == ‸I(1)!Open" + n:                                         "I takes no arguments",
		"---- MODULE A ----\n====\n---- MODULE ‸A ----\n====":             "there is a module A here already",
		"(* --algorithm a { variable x = ‸y; { skip } } *)":               "y is not defined",
		"VARIABLE y (* --algorithm a { variable x; { skip } } *) a == ‸x": "is translated only by `tracecheck pcal`",
	})
}

func TestFiles(t *testing.T) {
	loader := NewLoader(Folder{Path: "first", FS: fstest.MapFS{
		"A.tla":        {Data: []byte("---- MODULE A ----\n====")},
		"Renamed.tla":  {Data: []byte("---- MODULE Old ----\n====")},
		"Folder.tla/x": {},
	}}, folder("\n#### A\n#### B\n"))
	for name, want := range map[string]string{"Renamed": "named Old, but its file Renamed.tla", "Folder": "cannot read first/Folder.tla"} {
		_, err := loader.Load(name)
		assert.ErrorContains(t, err, want)
	}
	for name, want := range map[string]string{"A": "first/A.tla", "B": "specs/B.tla"} {
		module, err := loader.Load(name)
		require.NoError(t, err)
		assert.Equal(t, want, module.File.Path)
	}
}

func TestEveryBuiltInModuleLoads(t *testing.T) {
	loader := NewLoader()
	for _, name := range builtInNames() {
		_, err := loader.Extend(name)
		require.NoError(t, err, name)
	}
	assert.Len(t, loader.Modules(), len(builtInNames()))
}

func TestOwnCopyOfABuiltInModule(t *testing.T) {
	module := load(t, "EXTENDS Sequences\n#### Sequences\nLen(s) == 0\nMine == 1")
	assert.NotNil(t, definitionIn(module, "Len").Native)
	assert.Equal(t, "1", outline(definitionIn(module, "Mine").Body))
}

func TestOrderOfStrings(t *testing.T) {
	loader := NewLoader(folder("EXTENDS A\nfirst == <<\"late\", \"name\">>\nname == 1\n#### A\nsecond == \"early\""))
	_, err := loader.Load("M")
	require.NoError(t, err)
	assert.Equal(t, strings.Fields("M A first name second early late"), loader.Strings())
}

func FuzzLoad(f *testing.F) {
	const other = "\n#### N\nCONSTANT k, G(_)\nVARIABLE w\nOp(x) == w' = G(k)\nLOCAL P == 1"
	for _, seed := range []string{
		leveled + "I(p) == INSTANCE N WITH k <- c, w <- p, G <- LAMBDA x : x\nS == [][I(v)!Op(1)]_v /\\ WF_v(Step)",
		"EXTENDS Integers\nRECURSIVE R(_)\nR(n) == IF n < 1 THEN \"a\\n\" ELSE CASE n = 1 -> R(-n) [] OTHER -> \\h1F\nf[x, y \\in Nat] == f[x, y]",
		"a(x) == /\\ \\E y \\in {z \\in x : z} : l(y) :: <<y>>\n\t/\\ \\/ LET b == [x EXCEPT ![1].k = @] IN b\n\t   \\/ [k |-> [x -> x]]\nb == a(1)!1!l(2)!<<",
		"---- MODULE In ----\nx ++ y == {x : u \\in y} (* (* é *) *)\n====\nLOCAL INSTANCE In\nASSUME A == ∀ x ∈ {} : CHOOSE y : x ++ y",
		"THEOREM T == ASSUME NEW x \\in {} PROVE x\n<1>1. CASE x BY DEF T\n<1> DEFINE d == 1\n<1> QED OBVIOUS",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		loader := NewLoader(folder(text + other))
		module, err := loader.Load("M")
		if err == nil {
			require.True(t, slices.Contains(loader.Modules(), module))
			require.Contains(t, loader.Strings(), "M")
			return
		}
		var fault *source.Error
		require.ErrorAs(t, err, &fault)
		require.Regexp(t, `^.+\.tla:\d+:\d+: \S`, err.Error())
		require.NotContains(t, fault.Message, "expected ,")
	})
}
