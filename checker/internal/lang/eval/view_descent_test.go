package eval_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// The parts of a recursion over x. Each list has the usual ways first, and then some that just miss being a descent.
var descents = []struct {
	argument              string
	stops, smaller, items []string
}{
	{`s`, []string{`x = {}`, `Cardinality(x) = 0`, `{} = x`, `Cardinality(x) = 1`},
		[]string{`x \ {CHOOSE e \in x : TRUE}`, `x \ {CHOOSE e \in x : TRUE}`, `x \ {CHOOSE e \in x : e + 1 \notin x}`},
		[]string{`(CHOOSE e \in x : TRUE)`, `k`, `Cardinality(x)`, `(CHOOSE e \in x : e + 1 \notin x)`}},
	{`q`, []string{`x = <<>>`, `Len(x) = 0`, `Len(x) < 2`, `Len(x) <= k`, `~(Len(x) > 1)`, `2 = Len(x)`, `Len(x) > 1`, `x = <<1>>`},
		[]string{`Tail(x)`, `SubSeq(x, 2, Len(x))`, `Front(x)`, `SubSeq(x, 1, Len(x) - 1)`, `SubSeq(x, 2, Len(x) - 1)`, `SubSeq(x, 3, Len(x))`, `Tail(q)`},
		[]string{`Head(x)`, `x[1]`, `x[2]`, `Last(x)`, `x[Len(x)]`, `x[Len(x) - 1]`, `Len(x)`, `x[0]`, `x[Len(x) + 1]`, `x[k]`}},
	{`n`, []string{`x = 0`, `x < 1`, `x <= k`, `2 > x`, `x > 7`, `x = Len(q)`, `x >= 6`, `x = 6`, `x # 3`, `x = 2 * x - 1`},
		[]string{`x - 1`, `x - 1`, `x + 1`, `x + 1`, `x - 2`, `k - 1`},
		[]string{`x`, `q[x]`, `(x * k)`, `Cardinality({e \in s : e < x})`}},
}

// How a step joins an ITEM to the REST, and the bases that go with that.
var joins = []struct{ bases, steps []string }{
	{[]string{`0`, `k`, `ITEM`}, []string{`ITEM + REST`, `REST + ITEM + k`, `IF ITEM > 1 THEN REST + 1 ELSE REST`,
		`CASE ITEM = 1 -> REST [] OTHER -> 2 + REST`, `ITEM - REST`, `REST + REST`, `IF ITEM = 1 THEN 0 ELSE REST + 1`, `IF REST > 3 THEN REST ELSE REST + ITEM`}},
	{[]string{`TRUE`, `FALSE`, `k > 1`}, []string{`ITEM # 3 /\ REST`, `REST \/ ITEM = 3`, `IF ITEM = 3 THEN FALSE ELSE REST`,
		`IF ITEM = 3 THEN TRUE ELSE REST`, `IF ITEM = 3 THEN TRUE ELSE ITEM > 0 /\ REST`, `ITEM = 3 \/ (ITEM > 0 /\ REST)`, `ITEM # 3 /\ ~REST`}},
	{[]string{`{}`, `{k}`}, []string{`{ITEM} \cup REST`, `REST \cup {j + ITEM : j \in 1..k}`, `{ITEM} \cup {j + 1 : j \in REST}`}},
}

// Each body defines F(x, k, g), which may gather its result in g.
var descentBodies = []string{
	`IF STOP THEN BASE ELSE STEP`, `IF STOP THEN BASE ELSE STEP`, `IF ~(STOP) THEN STEP ELSE BASE`, `CASE STOP -> BASE [] OTHER -> STEP`,
	`STOP \/ (STEP)`, `~(STOP) /\ (STEP)`, `~(STOP) => (STEP)`,
	`IF STOP THEN g ELSE F(LESS, k, GATHERED)`, `IF STOP THEN g ELSE F(LESS, k, GATHERED)`, `IF STOP THEN g ELSE STEP`,
	`IF STOP THEN g ELSE IF ITEM = 1 THEN F(LESS, k, g) ELSE F(LESS, k, GATHERED)`, `IF STOP THEN g ELSE IF g = BASE THEN F(LESS, k, GATHERED) ELSE F(LESS, k, g)`,
	`IF STOP THEN BASE ELSE F(LESS, k, GATHERED)`, `IF STOP THEN g ELSE F(LESS, 3 - k, GATHERED)`, `IF STOP THEN g ELSE F(x, k, GATHERED)`,
}

func randomDescent(random *rand.Rand) (definition, call string) {
	usually := func(list []string) string { return list[min(random.IntN(len(list)), random.IntN(len(list)))] }
	shape, join := pick(random, descents), pick(random, joins)
	step, base := usually(join.steps), pick(random, join.bases)
	body := strings.NewReplacer("STEP", strings.ReplaceAll(step, "REST", "F(LESS, k, g)"), "GATHERED", strings.ReplaceAll(step, "REST", "g"),
		"BASE", "("+base+")").Replace(pick(random, descentBodies))
	body = strings.NewReplacer("STOP", usually(shape.stops), "LESS", usually(shape.smaller), "ITEM", pick(random, shape.items)).Replace(body)
	return "RECURSIVE F(_, _, _)\nF(x, k, g) == " + body, "F(" + shape.argument + ", c, " + join.bases[0] + ")"
}

func TestALoopGivesWhatItsDescentDoes(t *testing.T) {
	random, reworded := rand.New(rand.NewPCG(4, 1)), 0
	for range 1000 {
		definition, call := randomDescent(random)
		s := loadWithCommunityModules(t, "VARIABLES n, s, q, c\n"+definition)
		formula := s.lower(call)
		loop := s.program(eval.Options{}).Rewording(formula)
		if loop == nil {
			continue
		}
		reworded++
		plain, fast := s.machine(eval.AllShortcuts), s.program(eval.ForceViews(1+random.IntN(eval.Levels))).NewMachine(nil)
		recursion, alone, viewed := eval.NewExpression(formula), eval.NewExpression(loop), eval.NewExpression(formula)
		for range 8 {
			number := func(n int) value.Value { return value.NewInt(int64(random.IntN(n))) }
			items := make([]value.Value, random.IntN(8))
			for i := range items {
				items[i] = number(5)
			}
			state := eval.State{number(9), value.SetOf(items), value.TupleOf(items), value.NewInt(1 + random.Int64N(2))}
			text := definition + " in " + value.Format(value.NewTuple(state))
			got, loopErr := plain.Value(alone, state, nil)
			if loopErr != nil && random.IntN(50) > 0 {
				continue // most such recursions have no end, which takes long to find
			}
			want, err := plain.Value(recursion, state, nil)
			if err != nil {
				// Only a quantifier may be decided before the member at which the recursion fails.
				require.True(t, loopErr != nil || got.Kind() == value.BoolKind, text)
				continue
			}
			if loopErr == nil {
				require.Equal(t, value.Format(want), value.Format(got), text)
			}
			got, err = fast.Value(viewed, state, nil)
			require.NoError(t, err, text)
			require.Equal(t, value.Format(want), value.Format(got), text)
		}
	}
	assert.Greater(t, reworded, 200)
}

func TestALoopKeepsToTheDomainOfItsFunction(t *testing.T) {
	s := loadBody(t, "VARIABLE n\nf[i \\in 0..40] == IF i = 0 THEN 0 ELSE i + f[i - 1]")
	m, sum := s.machine(0), eval.NewExpression(s.lower(`f[n]`))
	got, err := m.Value(sum, s.state(`<<40>>`), nil)
	require.NoError(t, err)
	assert.Equal(t, value.NewInt(820), got)
	_, err = m.Value(sum, s.state(`<<41>>`), nil)
	assert.ErrorContains(t, err, "not in its domain")
}

func TestNearDescentsHaveNoLoop(t *testing.T) {
	for step, hasLoop := range map[string]bool{
		`x[1] + F(Tail(x))`:                                        true,
		`x[0] + F(Tail(x))`:                                        false,
		`x[Len(x) + 1] + F(Front(x))`:                              false,
		`F(Tail(x)) + F(Tail(x))`:                                  false,
		`IF x[1] = 1 THEN F(x) ELSE F(Tail(x))`:                    false,
		`IF x[1] = 1 THEN F(Tail(Tail(x))) ELSE x[1] + F(Tail(x))`: false,
	} {
		s := loadWithCommunityModules(t, "VARIABLE q\nRECURSIVE F(_)\nF(x) == IF x = <<>> THEN 0 ELSE "+step)
		assert.Equal(t, hasLoop, s.program(eval.Options{}).Rewording(s.lower(`F(q)`)) != nil, step)
	}
}
