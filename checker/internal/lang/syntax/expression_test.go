package syntax

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func outlineOf(t *testing.T, text string) string {
	t.Helper()
	tree, _, err := ParseExpression("test", text)
	require.NoError(t, err, text)
	return outline(tree)
}

func checkOutlines(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		assert.Equal(t, want, outlineOf(t, text), text)
	}
}

func TestPrecedence(t *testing.T) {
	checkOutlines(t, map[string]string{
		`a + b * c`:              `(+ a (* b c))`,
		`a - b - c`:              `(- (- a b) c)`,
		`a + b - c`:              `(+ a (- b c))`,
		`-a * b + c`:             `(+ (-. (* a b)) c)`,
		`a - -b`:                 `(- a (-. b))`,
		`1..n-1`:                 `(.. 1 (- n 1))`,
		`~a = b /\ c => d`:       `(=> (/\ (~ (= a b)) c) d)`,
		`DOMAIN f \ {a}`:         `(\ (DOMAIN f) (set a))`,
		`a :> b @@ c :> d`:       `(@@ (:> a b) (:> c d))`,
		`f[a]'.k[b, c]`:          `(apply (apply (' (apply f a)) "k") b c)`,
		`A \X B \X C`:            `(\X A B C)`,
		`(A \X B) \X C`:          `(\X (\X A B) C)`,
		`[]<>P /\ UNCHANGED v`:   `(/\ ([] (<> P)) (UNCHANGED v))`,
		`a^+ \cdot b`:            `(\cdot (^+ a) b)`,
		`a + IF b THEN c ELSE d`: `(+ a (IF b c d))`,
		`IF a THEN b ELSE c + d`: `(IF a b (+ c d))`,
		`a /\ \A x : b \/ c`:     `(/\ a (\A (each x) (\/ b c)))`,
		`a + l :: b * c`:         `(+ a (:: l (* b c)))`,
	})
}

func TestForms(t *testing.T) {
	checkOutlines(t, map[string]string{
		`{}`:                                    `(set)`,
		`<<>>`:                                  `(tuple)`,
		`<<<<1>>, 2>>`:                          `(tuple (tuple 1) 2)`,
		`{x \in S}`:                             `(set (\in x S))`,
		`{x \in S : x \in T}`:                   `(filter (each x S) (\in x T))`,
		`{<<x, y>> \in S : x}`:                  `(filter (tuple x y S) x)`,
		`{<<x, 1>> \in S : x \in T}`:            `(image (each x T) (\in (tuple x 1) S))`,
		`{x + y : x, y \in S, z \in T}`:         `(image (each x y S) (each z T) (+ x y))`,
		`{\A x \in S : x, y}`:                   `(set (\A (each x S) x) y)`,
		`[x \in S |-> x]`:                       `(function (each x S) x)`,
		`[x \in S]_v`:                           `([]_ (\in x S) v)`,
		`[S -> T]`:                              `(-> S T)`,
		`[_a |-> 1, NEW |-> 2].NEW`:             `(apply (record _a NEW 1 2) "NEW")`,
		`[STATE : S, 2b : T]`:                   `(records STATE 2b S T)`,
		`[f EXCEPT ![a, b].k = @, !.j = 2]`:     `(EXCEPT f (! a b "k" @) (! "j" 2))`,
		`CHOOSE <<x, y>> : x`:                   `(CHOOSE (tuple x y) x)`,
		`\EE x, y : x`:                          `(\EE (each x y) x)`,
		`LET a == 1 b(x) == x IN a`:             `(LET (== a 1) (== b x) a)`,
		`LET f[x \in S] == x IN f`:              `(LET (== f (function (each x S) x)) f)`,
		`LET a == b x ++ y == x -. z == z IN a`: `(LET (== a b) (== ++ x) (== -. z) a)`,
		`<<A>>_<<x, y>>`:                        `(<<>>_ A (tuple x y))`,
		`WF_v(A) /\ SF_<<x>>(B(1))`:             `(/\ (WF v A) (SF (tuple x) (B 1)))`,
		`WF_I(1)!v(A)`:                          `(WF (! (I 1) v) A)`,
		`WF_f(1)(A)`:                            `(WF (f 1) A)`,
		`F(+, -, /\, SUBSET, LAMBDA x : x)`:     `(F + - /\ SUBSET (LAMBDA (each x) x))`,
		`-(a, b) + \o(c, d)`:                    `(+ (- a b) (\o c d))`,
		`I!+(a, b)`:                             `(! I (+ a b))`,
		`I!!!(a, b)`:                            `(! I (!! a b))`,
		`Op(a)!1!<<!>>!:!@!l(b)`:                `(! (Op a) 1 << >> : @ (l b))`,
		`1.5 + .5 + \hFF`:                       `(+ (+ 1.5 .5) \hFF)`,
		`"a\"\\\n (* \* é"`:                     `"a\"\\\n (* \\* é"`,
		`a (* b (* c *) **) + e \* d`:           `(+ a e)`,

		`CASE a -> b [] c -> []d [] OTHER -> e + f`:        `(CASE a b c ([] d) (+ e f))`,
		`CASE a -> CASE b -> c [] d -> e`:                  `(CASE a (CASE b c d e))`,
		`CASE a -> CASE b -> c [] OTHER -> d [] e -> f`:    `(CASE a (CASE b c d) e f)`,
		`CASE a -> IF b THEN c ELSE d [] e -> \E x : f(x)`: `(CASE a (IF b c d) e (\E (each x) (f x)))`,
	})
}

func TestSpellings(t *testing.T) {
	for plain, other := range map[string]string{
		`\A x \in Nat : \E y \in Int : x \leq y /\ ~(x # y)`: `∀ x ∈ ℕ : ∃ y ∈ ℤ : x ≤ y ∧ ¬(x ≠ y)`,
		`LET f == [x \in S |-> <<x>>] IN [S -> T]`:           `LET f ≜ [x ∈ S ↦ ⟨x⟩] IN [S → T]`,
		`[]<><<A>>_v ~> CASE a -> b [] c -> d`:               `□◇⟨A⟩_v ↝ CASE a → b □ c → d`,
		`\A x : a \cup b /\ c \oplus d`:                      `\forall x : a \union b \land c (+) d`,
	} {
		assert.Equal(t, outlineOf(t, plain), outlineOf(t, other))
	}
}

// The lexer and the table of precedence each list the operators.
func TestEveryOperatorIsAToken(t *testing.T) {
	for spelling, op := range operators {
		assert.Equal(t, "(F "+op.name+")", outlineOf(t, "F( "+spelling+" )"))
	}
}

func TestIntegers(t *testing.T) {
	for text, want := range map[string]int64{`0`: 0, `010`: 10, `\b101`: 5, `\O17`: 15, `\hfF`: 255, `-9223372036854775808`: -1 << 63} {
		got, ok := Integer(text)
		assert.True(t, ok, text)
		assert.Equal(t, want, got, text)
	}
	for _, text := range []string{`1.5`, `9223372036854775808`} {
		_, ok := Integer(text)
		assert.False(t, ok, text)
	}
}

func TestSpanIsTheWholeExpression(t *testing.T) {
	for _, text := range []string{`"é" \o f[x].k'`, `IF a THEN b ELSE (c)`, "/\\ a\n/\\ b", `LET a == 1 IN \A x : -x`, `WF_v(A)`} {
		tree, _, err := ParseExpression("test", "(* ü *)\n"+text+" \\* after")
		require.NoError(t, err)
		assert.Equal(t, text, tree.Span().Text())
	}
}

// A random tree of infix operators, written with only the parentheses that it needs, is read back as it was.
func TestChainsRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	spellings := slices.DeleteFunc(slices.Sorted(maps.Keys(operators)), func(spelling string) bool {
		name := operators[spelling].name
		return slices.Contains(strings.Fields(`~ [] <> ENABLED UNCHANGED SUBSET UNION DOMAIN -. ' ^+ ^* ^# /\ \/ \X`), name)
	})
	var generate func(depth int) (text, want string, top *operator)
	generate = func(depth int) (string, string, *operator) {
		if depth == 0 || random.IntN(4) == 0 {
			leaf := fmt.Sprint("x", random.IntN(100))
			return leaf, leaf, nil
		}
		spelling := spellings[random.IntN(len(spellings))]
		op := operators[spelling]
		left, wantLeft, leftOp := generate(depth - 1)
		right, wantRight, rightOp := generate(depth - 1)
		if leftOp != nil && leftOp.low <= op.high && (leftOp != op || !op.associative) {
			left = "(" + left + ")"
		}
		if rightOp != nil && rightOp.low <= op.high {
			right = "(" + right + ")"
		}
		return left + " " + spelling + " " + right, fmt.Sprintf("(%s %s %s)", op.name, wantLeft, wantRight), op
	}
	for range 500 {
		text, want, _ := generate(4)
		require.Equal(t, want, outlineOf(t, text), text)
	}
}
