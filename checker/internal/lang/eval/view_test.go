package eval_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tracecheck/tracecheck/checker/internal/lang/eval"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func loadWithCommunityModules(t *testing.T, body string) *spec {
	return load(t, "---- MODULE Main ----\nEXTENDS Integers, Sequences, FiniteSets, TLC, SequencesExt, FiniteSetsExt, Functions, Bags\n"+body+"\n====")
}

const loopVariables = `VARIABLES n, s, q, logs
RECURSIVE Sum(_), Down(_, _)
Sum(k) == IF k < 1 THEN 0 ELSE q[k] + Sum(k - 9)
Down(k, ignored) == IF k < 1 THEN 0 ELSE IF k = 1 THEN ignored ELSE Down(k - 2, ignored)
Get(f, key, default) == IF key \in DOMAIN f THEN f[key] ELSE default
`

// Each condition on i reads the state, or the slot c around the loop, in one of the ways that a view notes.
var loopConditions = []string{
	`q[i] > 0`, `q[i] > q[1]`, `i > 1 => q[i - 1] <= q[i] + 1`, `q[i] < n`, `q[q[i] + 1] > 0`,
	`i <= n`, `i < n`, `n >= i`, `n > i`, `i + 1 <= n`, `i \in s`, `i + 1 \in s`, `q[i] \in s`,
	`i <= Len(logs[1]) /\ logs[1][i] = q[i]`, `i \in DOMAIN logs[2] /\ logs[2][i] > 0`, `Len(q) - i > 3`,
	`\E k \in 1..2 : i \in DOMAIN logs[k] /\ logs[k][i] = 1`, `i < 9 /\ \E k \in 1..2 : logs[k][i] = 1`,
	`i < 3 /\ Len(logs[i]) % 2 = 0`, `i < 3 /\ logs[i][n \div 9 + 1] = 1`, `i < 19 /\ logs[(i % 2) + 1][i + 1] = 1`,
	`i < 9 /\ SubSeq(q, i, i + 1) = SubSeq(logs[1], i, i + 1)`, `[q EXCEPT ![2] = 1][i] = 1`, `Sum(i) > 2`,
	`(IF n > 20 THEN q ELSE [k \in DOMAIN q |-> 1])[i] = 1`, `ENABLED (n' = q[i] /\ n' > 0)`,
	`i \in DOMAIN q' /\ q'[i] = q[i]`, `i <= n'`, `i > 4 \/ UNCHANGED s`,

	`i = n`, `i + 1 = n`, `q[i] = q[n \div 9 + 1]`, `i % 3 = c`, `i < n + c`, `i \in DOMAIN logs[c] /\ logs[c][i] = c`,
	`i + 1 <= Len(logs[(i % 2) + 1])`, `Cardinality(s) >= i`, `i + 1 \in DOMAIN logs[(i % 2) + 1]`, `Get(logs[c], i + 1, 1) = 1`,
	`Get(logs, i % 3, <<1>>)[1] = 1`, `i \in n..Len(logs[1])`, `i + 1 \in s \ {k \in DOMAIN q : q[k] = 1}`,
	`i \in s \cup {n}`, `i \in (1..n) \cap s`, `{i, i + 1} \subseteq s`, `{i, 3} \ s = {}`, `s \cap {i + 1} = {}`,
	`[a |-> i, b |-> q[i]] \in [a : s, b : 1..n]`, `<<i, i + 1>> \in s \X DOMAIN logs[1]`, `<<i, 2>> \in Seq(s)`,
	`{i, 2} \in SUBSET s`, `<<i, 2>> \in [1..2 -> s]`, `{i} \in Get(<<SUBSET s, {}>>, c, {})`, `[k \in s |-> k + n][3] < i + 3 + q[1]`,
	`i \in s => [k \in s |-> Get(q, k, n)][i] > 0`, `i < 19 /\ Len(SelectSeq(SubSeq(q, 1, i), LAMBDA e : e = c)) % 2 = 0`,
	`Down(IF i < Len(logs[1]) THEN 1 ELSE 0, logs[1][i + 1]) = 1`, `Down(0, logs[1][i + 1]) + q[i] = 1`, `i > Sum(19)`,
	`\E k \in 1..2 : k = logs[c][i + 1 - 2 * (i \div 2)]`, `Get(<<"a", "bb", "ccc">>, q[i], "") = (IF n > 20 THEN "a" ELSE "bb")`,

	`\E k \in DOMAIN q : k + q[k] = i + 1`, `\E k \in DOMAIN logs[(i % 2) + 1] : k + logs[(i % 2) + 1][k] = i`,
	`\A k \in i + 1..Len(q) : q[k] # q[i] \/ k > i + 2`, `\A k \in DOMAIN q \ {i} : k + q[k] # i + q[i]`,
	`\E k \in s : k \in DOMAIN logs[c] /\ k + logs[c][k] = i + 1`, `\E k \in s : (k < Len(q) \/ i > 99) /\ k > 0 /\ k - q[k] = i`,
	`\E k \in s : i \in DOMAIN logs[1] /\ k = i + logs[1][i]`, `\E k \in DOMAIN q : q[k] = q[i] /\ k % 5 = n % 5 /\ k > i + 20`,
	`Cardinality({k \in DOMAIN q : q[k] = q[i]}) % 2 = 0`, `(CHOOSE k \in DOMAIN q : q[k] = q[i] /\ k % 4 = i % 4) = i`,
	`\A k \in DOMAIN q : IF k + q[k] = i THEN k \in s ELSE TRUE`, `\E k \in s, l \in DOMAIN q : k = i + 1 /\ l + q[l] = k`,
	`\A k \in DOMAIN q : k <= i \/ k > i + 2 \/ q[k] >= q[i]`, `i \in {k + logs[(i % 2) + 1][k] : k \in DOMAIN logs[(i % 2) + 1]}`,
	`SumFunction(logs[(i % 2) + 1]) > i`, `\E k \in s : {k, 1} = (IF i % 2 = 0 THEN {i + 1, 1} ELSE {x \in 1..2 : x > q[i]})`,
	`\E k \in s : SUBSET {k} = {{}, {i + q[i]}}`, `\E k \in DOMAIN q : <<i, i + 1, 1>>[c] = k + q[k]`,

	`\A k \in s : k <= i + 20`, `\E k \in s : k % 3 = c /\ i - 9 > k /\ i > n`, `\A k \in DOMAIN q : q[k] = 1 => ~(i > k + q[k])`,
	`\E k \in {k \in s : k < n} : k >= i`, `\A k \in DOMAIN q : k < 6 => q[k] <= q[i]`, `\A k \in DOMAIN q : k % 7 = i % 7 => q[k] = q[i]`,
	`\E k \in DOMAIN q : k % 2 = i % 2 /\ k < 9 /\ q[k] + n = q[i] + 20`, `\A k \in DOMAIN q : (k + q[k] = i + q[i]) <=> (k = i)`,
	`\A k \in DOMAIN q : k > 2 => (k + q[k] = i => k \in s) /\ k # n + i`, `i + q[i] \in {k + q[k] : k \in 1..i - 1}`,
	`Len(SelectSeq([k \in DOMAIN q |-> k + q[k]], LAMBDA e : e = i /\ \E l \in 1..2 : e + l \in s)) = 1`,
	`i < 9 /\ \A k, l \in i..i + 3 : k < l => 3 * q[k] <= 3 * q[l]`,
	`Cardinality(n..i) % 2 = 1`, `Cardinality(i..n) % 2 = 1`, `Cardinality(q[1]..q[i]) = 1`, `Cardinality(q[i]..q[1]) = 1`,
	`\E k \in n..q[i] : k % 2 = 0`,
}

// Each loop has one of the aggregates.
var loopResults = []string{
	`{i + q[i] + n : i \in DOMAIN q}`, `{q[i] + 3 * (i \div 3) : i \in s \cap DOMAIN q}`, `[i \in DOMAIN q |-> q[i] + c]`,
	`[i \in s \ {n} |-> Get(q, i, c)]`, `UNION {{i + q[i], i + 2} : i \in DOMAIN q}`, `UNION {{k + logs[l][k] : k \in DOMAIN logs[l]} : l \in 1..2}`,
	`UNION {s, {2 * i + q[i] : i \in DOMAIN q}}`, `s \cup {i + q[i] : i \in DOMAIN q}`, `s \ {i + q[i] : i \in DOMAIN q}`,
	`DOMAIN logs[c] \cap s`, `<<{i + q[i] : i \in 1..4} \subseteq s, Cardinality(s)>>`, `SelectSeq([i \in DOMAIN q |-> i + q[i]], LAMBDA e : e \in s)`,
	`SelectSeq(logs[c], LAMBDA e : e = n % 3)`, `Range([i \in s |-> i + Get(q, i, 0)])`, `ToSet([i \in DOMAIN q |-> i + q[i]])`,
	`<<IsInjective([i \in 1..4 |-> i + q[i]]), Len(q)>>`, `SumSet(s)`, `MapThenSumSet(LAMBDA i : q[i], DOMAIN q)`, `Quantify(s, LAMBDA i : i > n)`,
	`FoldSeq(LAMBDA e, total : e * c + total, 7, q)`, `FoldLeft(LAMBDA total, e : total + e * n, 0, q)`, `FoldSet(+, 0, s)`,
	`FoldFunction(LAMBDA e, total : total + 2 * e, 0, logs[c])`, `FoldSeq(LAMBDA e, total : (total + total + e) % 97, 0, q)`,
	`<<Contains(logs[c], n), logs \in [1..2 -> Seq(s)], q \in Seq(0..n), Len(q)>>`, `{SUBSET {q[i], i} : i \in 1..3}`,
	`FoldSet(LAMBDA e, total : IF e < n THEN total + e ELSE total, 0, s)`, `FoldLeft(LAMBDA total, e : (3 * total + e + c) % 97, n, q)`,
	`FoldLeft(LAMBDA total, e : (3 * total + e + n) % 97, 0, q)`, `FoldSeq(LAMBDA e, total : IF total > 9 THEN total ELSE total + e + e, n % 3, q)`,
	`<<FoldSet(LAMBDA e, ok : ok /\ e # n + 21, TRUE, s), FoldLeft(LAMBDA some, e : (e = c /\ n > 20) \/ some, FALSE, q), Len(q)>>`,
	`FoldSet(LAMBDA e, all : all \cup {e \div 2 + j : j \in 1..c}, {n}, s)`, `ReduceSet(LAMBDA e, total : total + e * c + 1, s, n)`,
	`FoldFunctionOnSet(LAMBDA e, total : IF e = c THEN total ELSE total + e, 0, q, s \cap DOMAIN q)`, `FoldRight(LAMBDA e, total : e * n + total, q, c)`,
	`FoldRight(LAMBDA e, total : e - total, q, c)`, `<<SetToBag(s), BagCardinality([i \in s |-> n + 1]), Restrict(logs[c], s \cap 1..20)>>`,
	`<<Max(s), Min(s \ 0..n), CHOOSE x \in s : \A y \in s : y <= x, CHOOSE i \in DOMAIN q : ~\E k \in DOMAIN q : k - 9 * q[k] < i - 9 * q[i]>>`,
	`{<<i, k>> \in s \X DOMAIN q : i = k + q[k]}`, `{i + k + q[k] : i \in {0, n}, k \in DOMAIN q}`,
	`<<\E p \in s \X s \X {c} : p[1] = p[2] + p[3] + 40, {p \in s \X {c} \X s : p[1] + p[2] = p[3]}>>`,
	`[i \in 1..3 |-> SelectSeq([k \in DOMAIN q |-> <<k, q[k]>>], LAMBDA e : e[2] = i)]`,
}

// Each says that f is in order on D, or nearly does.
var orderings = []string{
	`\A i, j \in D : i < j => f[i] <= f[j]`, `\A i, j \in D : i <= j => f[i] < f[j]`, `\A i, j \in D : j >= i => f[j] >= f[i]`,
	`~\E i, j \in D : i > j /\ f[i] >= f[j]`, `\A i \in D : \A j \in 1..i - 1 : f[j] <= f[i]`, `\A i \in D : \A j \in i + 1..6 : f[i] < f[j]`,
	`\E i \in D : \E j \in i..5 : f[i] > f[j]`, `\A i \in D : \A j \in 2..i : f[j] < f[i]`, `\A i \in D : \A j \in i + 2..5 : f[i] <= f[j]`,
	`\A i, j \in D : i < j => f[i] <= f[j] + 1`, `\A i, j \in D : i + 1 < j => f[i] <= f[j]`, `\A i \in D, j \in 1..6 : i < j => f[i] <= f[j]`,
	`\A i, j \in D : f[i] < f[j] => i < j`, `\A i, j \in D : i < j <=> f[i] < f[j]`, `\A i, j \in D : f[i] <= f[j] => i < j`,
	`\E i, j \in D : f[j] < f[i] /\ i < j`, `\A i, j \in D : i < j => f[i] <= f[j] /\ f[i] # f[j] - 2`,
	`\A i, j \in D : i < j /\ j # 3 => f[i] <= f[j]`, `\A i \in D : \A j \in i + 1..2 * i - 4 : f[i] <= f[j]`,
}

func TestNeighboursDecideOnlyAnOrder(t *testing.T) {
	s, random := loadWithCommunityModules(t, "VARIABLES D, f"), rand.New(rand.NewPCG(1, 2))
	domains := value.Items(s.state(`<<<<1..6, 1..3, 2..5, 4..6, {1, 3, 4, 6}, {}>>, 0>>`)[0])
	for _, text := range orderings {
		plain, reworded := s.machine(eval.Views), s.program(eval.ForceViews(1)).NewMachine(nil)
		first, second := eval.NewExpression(s.lower(text)), eval.NewExpression(s.lower(text))
		for range 300 {
			items, rising := make([]value.Value, 8), int64(0)
			for i := range items {
				rising += pick(random, []int64{-1, 0, 1, 1, 1, 1})
				items[i] = value.NewInt(rising)
			}
			state := eval.State{pick(random, domains), value.NewTuple(items)}
			want, err := plain.Holds(first, state, nil)
			require.NoError(t, err, text)
			got, err := reworded.Holds(second, state, nil)
			require.NoError(t, err, text)
			require.Equal(t, want, got, "%s in %s", text, value.Format(value.NewTuple(state)))
		}
	}
}

// A filter shows every member that is wrongly passed over. Both it and the quantifiers are held to the plain loops.
func TestViewsAgreeWithPlainLoops(t *testing.T) {
	formulas := slices.Clone(loopResults)
	for _, condition := range loopConditions {
		formulas = append(formulas, fmt.Sprintf(`<<{i \in DOMAIN q : %[1]s}, {i \in s \cap DOMAIN q : %[1]s},
			\A i \in DOMAIN q : i %% 16 # 3 \/ (%[1]s), \E i \in DOMAIN q : i %% 16 = 5 /\ (%[1]s)>>`, condition))
	}
	for seed, text := range formulas {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s, random := loadWithCommunityModules(t, loopVariables), rand.New(rand.NewPCG(uint64(seed), 2))
			formula := s.lower(`[c \in 1..2 |-> ` + text + `]`)
			machines := []*eval.Machine{s.machine(eval.Views), s.machine(0)}
			for level := range eval.Levels {
				machines = append(machines, s.program(eval.ForceViews(level+1)).NewMachine(nil))
			}
			expressions := make([]*eval.Expression, len(machines))
			for i := range expressions {
				expressions[i] = eval.NewExpression(formula)
			}
			state, results := longState(s, 31), map[value.Hash]bool{}
			var lastErr error
			for step := 0; step < *seeds+20 || len(results) <= 2 && step < 1000; step++ {
				next := nearby(random, state)
				want, plainErr := machines[0].Value(expressions[0], state, next)
				for i := 1; i < len(machines); i++ {
					if got, err := machines[i].Value(expressions[i], state, next); plainErr == nil && (err != nil || !value.Same(want, got)) {
						require.NoError(t, err, text)
						require.Equal(t, value.Format(want), value.Format(got), "machine %d: %s", i, text)
					}
				}
				if state = next; plainErr == nil {
					results[want.Hash()] = true
				} else {
					lastErr = plainErr
				}
			}
			assert.Greater(t, len(results), 2, "%s %v", text, lastErr)
		})
	}
}

func longState(s *spec, length int) eval.State {
	return s.state(fmt.Sprintf(`LET long == [i \in 1..%d |-> i %% 3] IN <<20, {i \in 0..Len(long) : i \notin {7, 9}}, long, <<long, long>>>>`, length))
}

func nearby(random *rand.Rand, state eval.State) eval.State {
	number := func(from, to int) value.Value { return value.NewInt(int64(from + random.IntN(to-from+1))) }
	edited := func(sequence value.Value) value.Value {
		length := value.Len(sequence)
		return pick(random, []value.Value{
			value.Append(sequence, number(0, 2)), value.SubSeq(sequence, 1, max(length-1, 20)),
			value.Except(sequence, number(1, length), number(0, 2)), value.Except(sequence, number(1, 4), number(0, 2)),
		})
	}
	next := slices.Clone(state)
	for range 1 + random.IntN(2) {
		switch i := random.IntN(len(next)); i {
		case 0:
			next[i] = pick(random, []value.Value{number(0, 3), number(18, 22), number(18, 22)})
		case 1:
			next[i] = pick(random, []value.Value{value.Add(next[i], number(0, 45)), value.Remove(next[i], number(4, 45))})
		case 2:
			next[i] = edited(next[i])
		default:
			key := number(1, 2)
			next[i] = value.Except(next[i], key, edited(value.Apply(next[i], key)))
		}
	}
	return next
}

// Each of these holds in a state that grows by one key a step.
const growingInvariants = `
\A i \in DOMAIN log : \A j \in Len(log)..log[i].at : log[j].at > 0
keys \subseteq Nat /\ owner \in [keys -> 1..3] /\ log \in Seq([key : keys, at : 1..Len(log), by : 1..3])
\A k \in keys : owner[k] > 0
~\E k \in keys : owner[k] = 0
{owner[k] : k \in keys} \subseteq 1..3 /\ Range(owner) \subseteq 1..3
{k \in keys : owner[k] = 0} = {} /\ Quantify(keys, LAMBDA k : owner[k] = 0) = 0
Cardinality({log[i].key : i \in DOMAIN log}) = Len(log) /\ IsInjective([i \in DOMAIN log |-> log[i].key])
\A i, j \in DOMAIN log : log[i].key = log[j].key => i = j
\A i, j \in 1..Len(log) : i # j => log[i].key # log[j].key
~\E i, j \in DOMAIN log : i < j /\ log[i].key = log[j].key
\A i \in DOMAIN log : \A j \in i + 1..Len(log) : log[i].key # log[j].key
\A i \in DOMAIN log : \A j \in DOMAIN log \ {i} : log[j].key # log[i].key
\A a, b \in ToSet(log) : a.key = b.key => a = b
\A k \in keys : \E i \in DOMAIN log : log[i].key = k
\A k \in keys : Cardinality({i \in DOMAIN log : log[i].key = k}) = 1
\A k \in keys : log[CHOOSE i \in DOMAIN log : log[i].key = k].by = owner[k]
\A k \in keys : k \in {e.key : e \in Range(log)}
\A k \in keys : Contains([i \in DOMAIN log |-> log[i].key], k)
keys \subseteq {log[i].key : i \in DOMAIN log} /\ keys \ DOMAIN owner = {} /\ keys \cap DOMAIN owner = keys \cup DOMAIN owner
Len(SelectSeq(log, LAMBDA e : e.at = 0)) = 0 /\ SelectSeq(log, LAMBDA e : e.at > 0) = log
\A i \in DOMAIN log : log[i].at <= Len(log) /\ (i > 1 => log[i - 1].at < log[i].at) /\ SubSeq(log, i, i) = <<log[i]>>
\A e \in ToSet(log) : e.at <= last[e.by] /\ \E i \in DOMAIN own[e.by] : own[e.by][i] = e.key
\A e \in ToSet(log) : e.key \in Range(own[e.by])
\A n \in 1..3 : \A i \in DOMAIN own[n] : i <= Len(log) => owner[own[n][i]] = n
UNION {ToSet(own[n]) : n \in 1..3} = keys
SumSet(keys) >= 0 /\ FoldSeq(LAMBDA e, total : total + e.by, 0, log) = SumFunction(owner)
LET newest == log[Len(log)] IN \E e \in {newest} : Cardinality({i \in DOMAIN log : log[i].at >= e.at}) = 1
\A i, j \in DOMAIN log : i < j => log[i].key < log[j].key
\A i \in DOMAIN log : \A j \in 1..i - 1 : log[j].at <= log[i].at
\A i, j \in DOMAIN log : (log[i].key = log[j].key) <=> (i = j)
\A i, j \in DOMAIN log : log[i].by = log[j].by => log[i].at % 3 = log[j].at % 3
\A i \in DOMAIN log : log[i].key \notin {log[j].key : j \in 1..i - 1}
\A k \in keys : Len(SelectSeq(log, LAMBDA e : e.key = k)) = 1
(CHOOSE k \in keys : \A j \in keys : j <= k) = log[Len(log)].key
{<<i, j>> \in (DOMAIN log) \X (DOMAIN log) : i # j /\ log[i].key = log[j].key} = {}
{owner[k] + d : k \in keys, d \in 1..2} \subseteq 1..5
FoldLeft(LAMBDA all, e : all \cup {e.key}, {}, log) = keys /\ FoldSet(LAMBDA k, n : IF owner[k] = 0 THEN n + 1 ELSE n, 0, keys) = 0
FoldSet(LAMBDA k, ok : ok /\ owner[k] > 0, TRUE, keys) /\ FoldFunctionOnSet(+, 0, owner, keys) = FoldRight(LAMBDA e, n : n + e.by, log, 0)
Restrict(owner, keys) = owner /\ BagCardinality(SetToBag(keys)) = Len(log)
\A i, j \in DOMAIN log : i < j <=> log[i].at < log[j].at
SumAt(log) > 0 /\ SumUpTo(Len(log)) = SumAt(log) /\ SumFrom(log, 1, 0) = SumAt(log)
SumOf(keys) >= 0 /\ KeysOf(log) = keys
Rises(log) /\ AllPositive(log) /\ \A n \in 1..3 : ~Has(own[n], -1)
LET f[i \in 0..Len(log)] == IF i = 0 THEN 0 ELSE f[i - 1] + log[i].at IN f[Len(log)] > 0
LET f[S \in SUBSET keys] == IF S = {} THEN 0 ELSE LET k == CHOOSE k \in S : TRUE IN owner[k] + f[S \ {k}] IN f[keys] > 0
DOMAIN [k \in keys \ {log[Len(log)].key} |-> owner[k]] # keys`

func TestAnInvariantCostsWhatChanged(t *testing.T) {
	s := loadWithCommunityModules(t, `VARIABLES keys, owner, log, own, last
		RECURSIVE SumAt(_), SumUpTo(_), SumFrom(_, _, _), SumOf(_), KeysOf(_), Rises(_), AllPositive(_), Has(_, _)
		SumAt(s) == IF s = <<>> THEN 0 ELSE Head(s).at + SumAt(Tail(s))
		SumUpTo(i) == IF i = 0 THEN 0 ELSE log[i].at + SumUpTo(i - 1)
		SumFrom(s, i, sum) == IF i > Len(s) THEN sum ELSE SumFrom(s, i + 1, sum + s[i].at)
		SumOf(S) == IF S = {} THEN 0 ELSE LET x == CHOOSE y \in S : TRUE IN x + SumOf(S \ {x})
		KeysOf(s) == IF Len(s) = 0 THEN {} ELSE KeysOf(Front(s)) \cup {Last(s).key}
		Rises(s) == Len(s) < 2 \/ (s[1].at < s[2].at /\ Rises(Tail(s)))
		AllPositive(s) == s = <<>> \/ (s[Len(s)].at > 0 /\ AllPositive(SubSeq(s, 1, Len(s) - 1)))
		Has(s, x) == s # <<>> /\ (Head(s) = x \/ Has(Tail(s), x))
		Add(k, n) == <<keys \cup {k}, (k :> n) @@ owner, Append(log, [key |-> k, at |-> Len(log) + 1, by |-> n]),
			[own EXCEPT ![n] = Append(@, k)], [last EXCEPT ![n] = Len(log) + 1]>>`)
	const steps = 900
	m, step := s.machine(0), eval.NewExpression(s.lower(`Add(7 * Len(log), (Len(log) % 3) + 1)`))
	states := []eval.State{s.state(`<<{}, <<>>, <<>>, <<<<>>, <<>>, <<>>>>, <<0, 0, 0>>>>`)}
	for range steps {
		next, err := m.Value(step, states[len(states)-1], nil)
		require.NoError(t, err)
		states = append(states, value.Items(next))
	}
	for text := range strings.Lines(strings.TrimSpace(growingInvariants)) {
		m, invariant := s.machine(0), eval.NewExpression(s.lower(text))
		var halfway uint64
		for i, state := range states[1:] {
			if i == steps/2 {
				halfway = m.Effort()
			}
			holds, err := m.Holds(invariant, state, nil)
			require.NoError(t, err, text)
			require.True(t, holds, text)
		}
		// The shortest plain loop would take 150 or more.
		assert.Less(t, (m.Effort()-halfway)/(steps/2), uint64(60), text)
	}
}

func TestTheFirstEvaluationOfALargeStateUsesAJoin(t *testing.T) {
	const length = 3000
	s := loadWithCommunityModules(t, `VARIABLE log`)
	m, state := s.machine(0), s.state(fmt.Sprintf(`<<[i \in 1..%d |-> 7 * i]>>`, length))
	before := m.Effort()
	holds, err := m.Holds(eval.NewExpression(s.lower(`\A i, j \in DOMAIN log : log[i] = log[j] => i = j`)), state, nil)
	require.NoError(t, err)
	assert.True(t, holds)
	assert.Less(t, m.Effort()-before, uint64(50*length))
}
