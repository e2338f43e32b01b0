package abstract

import (
	"math/rand/v2"
	"regexp"
	"strings"
)

// The grammar of random terms, by type: Integer, Boolean, set of Numbers, Queue of integers, Function from integers to
// integers, Record, set of records (Messages), Text, and Action. The first two rules of each type end the recursion.
// $x is the innermost bound integer, and $y a new name.
var grammar = map[string][]string{
	"I": {`i`, `$x`, `0`, `1`, `2`, `j`, `$I + $I`, `$I - $I`, `$I * $I`, `Len($Q)`, `Len($T)`, `Cardinality($N)`, `Cardinality($M)`, `$Q[$I]`,
		`$F[$I]`, `f[1]`, `q[1]`, `$R.v`, `Head($Q)`, `IF $B THEN $I ELSE $I`, `CASE $B -> $I [] $B -> $I [] OTHER -> $I`, `Max($N)`, `Min($N)`,
		`CHOOSE $y \in $N : $b`, `Sum($Q, 1)`, `<<$I, $I>>[2]`, `Len(mixed)`, `Cardinality(mixed)`, `mixed[1]`},
	"B": {`i < j`, `$x = 1`, `$I = $I`, `$I # $I`, `$I < $I`, `$I <= $I`, `$I > $I`, `$I >= $I`, `$I \in $N`, `$R \in $M`, `$N \subseteq $N`, `$N = $N`,
		`$Q = $Q`, `$F = $F`, `$R = $R`, `$M = $M`, `$T = $T`, `~$B`, `$B /\ $B`, `$B \/ $B`, `$B => $B`, `$B <=> $B`, `\A $y \in $N : $b`,
		`\E $y \in $N : $b`, `\E $y \in $M : $y.v = $I`, `mixed = $Q`, `mixed = $N`, `mixed = $T`, `$I \in Nat`, `$Q = $F`},
	"N": {`s`, `{$x}`, `{}`, `{$I, $I}`, `$N \cup $N`, `$N \ $N`, `$N \cap $N`, `$I..$I`, `DOMAIN $Q`, `DOMAIN $F`, `{$y \in $N : $b}`, `{$i : $y \in $N}`,
		`{$y.v : $y \in $M}`, `IF $B THEN $N ELSE $N`, `UNION {$N, $N}`, `$R.seen`},
	"Q": {`q`, `<<$x>>`, `<<>>`, `<<$I, $I>>`, `Append($Q, $I)`, `Tail($Q)`, `$Q \o $Q`, `[$Q EXCEPT ![$I] = $I]`, `[$Q EXCEPT ![$I] = @ + 1]`,
		`SubSeq($Q, 1, $I)`, `IF $B THEN $Q ELSE $Q`, `SelectSeq($Q, LAMBDA $y : $b)`},
	"F": {`f`, `q`, `$I :> $I`, `($I :> $I) @@ $F`, `$F @@ $F`, `[$y \in $N |-> $i]`, `[$F EXCEPT ![$I] = $I]`, `[$F EXCEPT ![1] = @ + $I, ![$I] = 0]`,
		`IF $B THEN $F ELSE $F`},
	"R": {`r`, `[v |-> $x, seen |-> {}]`, `[v |-> $I, seen |-> $N]`, `[$R EXCEPT !.v = $I]`, `[$R EXCEPT !.seen = @ \cup $N]`, `CHOOSE $y \in $M : TRUE`},
	"M": {`net`, `{r}`, `{$R}`, `$M \cup {$R}`, `$M \ {$R}`, `$M \cap $M`, `{$y \in $M : $y.v > $I}`, `{[v |-> $i, seen |-> {}] : $y \in $N}`},
	"T": {`t`, `"a"`, `"b"`, `$T \o $T`, `IF $B THEN $T ELSE $T`},
}

// updates are the ways in which an action gives each variable its value.
var updates = [][]string{
	{`i' = $I`, `i' \in $N`, `\E $y \in $N : $b /\ i' = $i`, `IF $B THEN i' = $I ELSE UNCHANGED i`, `\E $y \in $M : i' = $y.v`},
	{`j' = $I`, `j' = i' + 1`, `($B /\ j' = $I) \/ UNCHANGED j`, `CASE $B -> j' = $I [] OTHER -> j' = j`, `UNCHANGED j /\ j' < $I`},
	{`s' = $N`, `s' \subseteq $N`, `s' = s \cup {$I}`, `\A $y \in {1} : s' = $N`},
	{`q' = $Q`, `q' = Append(q, $I)`, `(i < j => q' = $Q) /\ (i >= j => q' = q)`},
	{`f' = $F`, `f' = [f EXCEPT ![$I] = $I]`},
	{`r' = $R`, `r' \in $M`},
	{`net' = $M`, `net' = net \cup {$R}`},
	{`t' = $T`},
	{`mixed' = $Q`, `mixed' = $N`, `mixed' = $T`, `mixed' = $I`},
}

var variables = []string{"i", "j", "s", "q", "f", "r", "net", "t", "mixed"}

const preamble = `EXTENDS Integers, Sequences, FiniteSets, FiniteSetsExt, TLC
VARIABLES i, j, s, q, f, r, net, t, mixed
RECURSIVE Sum(_, _)
Sum(items, from) == IF from > Len(items) THEN j ELSE items[from] + Sum(items, from + 1)
Init == /\ i \in {0, 2} /\ j \in {1, 2} /\ s \in {{}, {1}, {0, 1, 2}} /\ q \in {<<>>, <<1>>, <<2, 0>>} /\ f \in {1 :> 2, 1 :> 0 @@ 3 :> 1}
        /\ r \in {[v |-> 0, seen |-> {}], [v |-> 1, seen |-> {2}]} /\ net \in {{}, {r}} /\ t \in {"a", "b"} /\ mixed \in {<<1>>}
`

type termMaker struct {
	*rand.Rand
	names int
}

var placeholder = regexp.MustCompile(`\$[A-Za-z]`)

// fill completes a rule. In it, $b and $i are a Boolean and an Integer in which $y is bound.
func (g *termMaker) fill(rule, bound string, depth int) string {
	g.names++
	fresh := "y" + strings.Repeat("_", g.names%7) + string(rune('a'+g.names/7%26)) + string(rune('a'+g.names/182%26))
	return "(" + placeholder.ReplaceAllStringFunc(rule, func(hole string) string {
		inner := bound
		switch hole {
		case "$x":
			return bound
		case "$y":
			return fresh
		case "$b", "$i":
			inner = fresh
		}
		rules := grammar[strings.ToUpper(hole[1:])]
		if depth == 0 || g.IntN(4) == 0 {
			rules = rules[:2]
		}
		return g.fill(rules[g.IntN(len(rules))], inner, max(depth-1, 0))
	}) + ")"
}

func (g *termMaker) action() string {
	var conjuncts []string
	for range g.IntN(3) {
		conjuncts = append(conjuncts, g.fill("$B", "j", 2))
	}
	for variable, ways := range updates {
		if g.IntN(4) == 0 {
			conjuncts = append(conjuncts, g.fill(ways[g.IntN(len(ways))], "j", g.IntN(3)))
		} else {
			conjuncts = append(conjuncts, "UNCHANGED "+variables[variable])
		}
	}
	return strings.Join(conjuncts, ` /\ `)
}
