package eval_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// The generator writes well-typed TLA+. A type is a letter:
//
//	B Boolean      I integer          N node, one of 1..3    S set of integers
//	Q sequence     F node to integer  L node to sequence     M message    P set of messages
//
// In a template $T is an expression of type T, ?T and ?t are two new names of that type, and &T is an
// expression that may use them. A stands for an action that gives the wanted variables their values.
var templates = map[byte][]string{
	'B': {
		`$I = $I`, `$I < $I`, `$I >= $I`, `$I <= $I`, `$I > $I`, `$B /\ $B`, `$B \/ $B`, `~$B`, `$B => $B`, `$B <=> $B`,
		`$I \in $S`, `$M \in $P`, `$I \in DOMAIN $Q`, `$S \subseteq $S`, `$Q = $Q`, `$I \in {?I \in $S : &B}`,
		`$Q = SubSeq($Q, $N, $I)`, `LET ?Q == $Q IN ?Q = SubSeq(Append(?Q, $I), 1, Len(?Q) + $N - 2)`,
		`$S \subseteq 0..69`, `$P \subseteq [from : 1..3, k : 0..39]`, `\A ?I \in $S : ?I < 70`, `\A ?M \in $P : ?M.k # 7`,
		`\A ?I \in $S : ?I # $I`, `\A ?I \in $S : &B`, `\A ?N, ?n \in 1..3 : &B`, `\A ?M \in $P : &B`,
		`\A ?N, ?n \in 1..3 : \A ?I \in DOMAIN logs[?N] : ?I \in DOMAIN logs[?n] => logs[?N][?I] <= logs[?n][?I] + &I`,
		`\E ?I \in $S : &B`, `\E ?N \in 1..3 : &B`, `\E ?I \in $S : ?I = $I /\ &B`, `\E ?I \in $S : &B /\ $I = ?I + $I`,
		`\E ?I \in $S : $I - ?I = $I`, `\E ?I \in $S : ?I - $I = $I`, `\E ?I \in $S : ?I = &I`, `\E ?I \in $S : $B /\ &B`,
		`\E ?I \in $S : ?I = $I \/ ?I = $I`, `\E ?I \in $S : ?I = $I \/ &B`, `\E ?I \in $S : IF &B THEN ?I = $I ELSE ?I = $I`,
		`\E ?I \in 0..99 : ?I \in s /\ &B`, `\E ?I \in $S, ?N \in 1..3 : [from |-> ?N, k |-> ?I] = $M`,
		`\E ?M \in $P : ?M = $M`, `\E <<?N, ?I>> \in (1..3) \X $S : <<?I, ?N>> = <<&I, $N>>`,
		`\E ?I \in $S : [f EXCEPT ![$I] = @ + ?I] = $F`, `\E ?I \in $S : Append(q, ?I) = Append(q, $I)`,
		`\E ?I \in $S, ?N \in 1..3 : {[from |-> ?N, k |-> ?I % 9]} \cup msgs = msgs \cup {$M}`,
		`\E ?I \in $S : s \ {?I} = s \ {$I}`, `\E ?N \in 1..3 : [f EXCEPT ![?N] = &I] = $F`,
		`\E ?I \in $S : SetToBag(s) (+) SetToBag({?I}) = SetToBag(s) (+) SetToBag({$I})`,
		`\E ?I \in $S : (?I :> 1) @@ f = ($I :> $N) @@ f`, `\E ?I \in $S : f @@ (?I + 1 :> &I) = f @@ ($I :> 1)`,
		`\E ?I \in $S : \E ?i \in {$I, $I} : ?I = ?i`, `ENABLED $A`, `LET ?I == $I IN &B`,
	},
	'I': {
		`$I + $I`, `$I - $I`, `($I * $I) % 50`, `Len($Q)`, `Cardinality($S)`, `Cardinality($P)`, `$F[$N]`, `$M.k`, `$N`,
		`IF $B THEN $I ELSE $I`, `CASE $B -> $I [] $B -> $I [] OTHER -> $I`, `<<$I, $I>>[2]`, `LET ?I == $I IN ?I + &I`,
		`CHOOSE ?I \in $S \cup {99} : ?I = 99 \/ &B`, `[?I \in 0..9 |-> &I][$N]`, `[?I \in 0..9 |-> ?I * ?I][$N]`,
		`Sum($Q)`, `Walk($N)`, `ladder[$N]`, `Twice(LAMBDA ?I : &I, $I)`, `[?I \in Int |-> &I][$I]`,
		`LET ?x[?I \in 0..3] == IF ?I = 0 THEN $I ELSE ?x[?I - 1] + &I IN ?x[$N]`,
		`LET RECURSIVE ?x(_) ?x(?I) == IF ?I = 0 THEN $I ELSE &I + ?x(?I - 1) + &I IN ?x($N)`,
		`Cardinality({?N \in 1..3 : &B})`, `Cardinality({?I \in 0..19 : &B})`,
		`$Q[$N]`, `60 \div $I`, // these may fail
	},
	'N': {`($I % 3) + 1`, `$M.from`},
	'S': {
		`$S \cup {$I}`, `$S \ {$I}`, `$S \cup $S`, `$S \cap $S`, `{$I, $I}`, `1..$N`, `DOMAIN $Q`, `{?I \in $S : &B}`,
		`{&I : ?N \in 1..3}`, `{?M.k : ?M \in $P}`, `$S \cap {?I \in Nat : &B}`, `IF $B THEN $S ELSE $S`,
		`{logs[$N][1] + ?I : ?I \in DOMAIN logs[$N]}`, `UNION {{logs[?N][?I] + &I : ?I \in DOMAIN logs[?N]} : ?N \in 1..3}`,
	},
	'Q': {`Append($Q, $I)`, `$L[$N]`, `[$Q EXCEPT ![$N] = @ + $I]`, `SelectSeq($Q, LAMBDA ?I : &B)`, `<<$I, $I, $I>>`},
	'F': {`[$F EXCEPT ![$N] = @ + $I]`, `[$F EXCEPT ![$I] = $I]`, `[?N \in 1..3 |-> &I]`},
	'L': {`[$L EXCEPT ![$N] = Append(@, $I)]`, `[$L EXCEPT ![$N][$N] = $I]`},
	'M': {`[from |-> $N, k |-> $I]`, `[$M EXCEPT !.k = $I]`, `CHOOSE ?M \in $P : TRUE`},
	'P': {`$P \cup {$M}`, `$P \ {$M}`, `{?M \in $P : &B}`, `{?M \in $P : ?M.from = $N}`,
		`{[from |-> 2, k |-> ?I] : ?I \in $S}`, `{[from |-> ?N, k |-> ?N] : ?N \in 1..$N}`},
	'A': {
		`$B /\ $A`, `$A \/ $A`, `$A \/ $A`, `IF $B THEN $A ELSE $A`, `CASE $B -> $A [] OTHER -> $A`, `\E ?N \in 1..3 : &A`,
		`\E ?I \in {$I, $I} : &A`, `\E ?M \in msgs : ?M.k = $I /\ &A`, `\E ?I \in $S : ?I = $I /\ &A`,
		`\A ?N \in 1..2 : &A \/ &A`, `LET ?I == $I IN &A`,
	},
}

// updates give a variable its next value in the forms that an event can be solved through.
var updates = map[string][]string{
	"n":    {`n' \in $S`, `\E ?I \in $S : n' = ?I + $I`, `\E ?I \in 0..4 : n' = $I - ?I`, `\E ?I \in 0..4 : n' = ?I \/ n' = &I`},
	"s":    {`s' \subseteq {$I, $I}`, `\E ?I \in 0..2 : s' = s \cup {&I}`},
	"q":    {`\E ?I \in 0..4 : q' = Append(q, ?I)`, `\E ?I, ?i \in 0..1 : q' = <<?I, &I, ?i>>`},
	"f":    {`\E ?N \in 1..3, ?I \in 0..1 : f' = [f EXCEPT ![?N] = @ + ?I]`, `\E ?I \in 0..4 : f' = [f EXCEPT ![$I] = ?I]`},
	"logs": {`\E ?I \in 0..4 : logs' = [logs EXCEPT ![$N] = Append(@, ?I)]`},
	"msgs": {`\E ?N \in 1..3 : msgs' = msgs \cup {[from |-> ?N, k |-> &I]}`},
}

const generatedPrelude = `VARIABLES n, s, q, f, logs, msgs, last
RECURSIVE Sum(_), Walk(_)
Sum(t) == IF Len(t) < 2 THEN Len(t) ELSE LET rest == Sum(SubSeq(t, 1, Len(t) \div 2)) IN rest + t[Len(t)] + rest
Walk(k) == IF k = 0 THEN n ELSE Walk(k - 1) + f[k]
ladder[k \in 0..3] == IF k = 0 THEN n ELSE ladder[k - 1] + Len(logs[k])
Twice(Op(_), v) == Op(Op(v))
`

var (
	generatedVariables = []string{"n", "s", "q", "f", "logs", "msgs"}
	typeOfVariable     = map[string]byte{"n": 'I', "s": 'S', "q": 'Q', "f": 'F', "logs": 'L', "msgs": 'P'}
	literals           = map[byte][]string{
		'B': {"TRUE", "(n > 3)", "(n % 2 = 0)", "(n \\in s)"}, 'I': {"0", "1", "2", "7", "f[1]"}, 'N': {"1", "2", "3"},
		'Q': {"logs[2]"}, 'M': {"[from |-> 1, k |-> n]"},
	}
	hole = regexp.MustCompile(`[$?&][A-Za-z]`)
)

// A context is what an expression may use, and what an action has to do.
type context struct {
	names  map[byte][]string
	wanted []string
	primed bool // whether names holds a primed variable
}

func (c context) with(kind byte, name string) context {
	c.names = maps.Clone(c.names)
	c.names[kind] = append(slices.Clip(c.names[kind]), name)
	return c
}

type generator struct {
	*rand.Rand
	names int
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

func newContext() context {
	c := context{names: maps.Clone(literals)}
	for _, variable := range generatedVariables {
		c = c.with(typeOfVariable[variable], variable)
	}
	return c
}

func (g *generator) expression(kind byte, c context, depth int) string {
	if kind == 'A' {
		return g.action(c, depth)
	}
	if names := c.names[kind]; depth <= 0 || g.IntN(5) == 0 {
		// The innermost names come last, and are the likeliest.
		return names[max(g.IntN(len(names)), g.IntN(len(names)), g.IntN(len(names)))]
	}
	template := pick(g.Rand, templates[kind])
	if strings.HasPrefix(template, "ENABLED") {
		if c.primed {
			return g.expression(kind, c, depth)
		}
		c.wanted = []string{pick(g.Rand, generatedVariables)}
	}
	return g.fill(template, c, depth-1)
}

func (g *generator) fill(template string, outer context, depth int) string {
	inner, bound := outer, map[string]string{}
	for _, mark := range hole.FindAllString(template, -1) {
		if mark[0] == '?' && bound[mark] == "" {
			g.names++
			bound[mark] = fmt.Sprint("v", g.names)
			inner = inner.with(strings.ToUpper(mark)[1], bound[mark])
		}
	}
	return "(" + hole.ReplaceAllStringFunc(template, func(mark string) string {
		switch mark[0] {
		case '?':
			return bound[mark]
		case '&':
			return g.expression(mark[1], inner, depth)
		}
		return g.expression(mark[1], outer, depth-g.IntN(2))
	}) + ")"
}

func (g *generator) action(c context, depth int) string {
	if depth > 0 && g.IntN(3) == 0 {
		return g.fill(pick(g.Rand, templates['A']), c, depth-1)
	}
	variable, rest := c.wanted[0], c.wanted[1:]
	kind := typeOfVariable[variable]
	text := g.fill(pick(g.Rand, []string{
		pick(g.Rand, updates[variable]), variable + "' = $" + string(kind), "UNCHANGED " + variable,
	}), c, 1)
	// What follows may read the new value, alone or in a definition that is also read unprimed.
	c = c.with(kind, variable+"'")
	if c.wanted, c.primed = rest, true; kind == 'I' {
		c = c.with('I', "Square").with('I', "Square'")
	}
	if g.IntN(6) == 0 {
		text += ` /\ ` + g.expression('B', c, 2)
	}
	if len(rest) > 0 {
		text += ` /\ ` + g.action(c, depth)
	}
	return "(" + text + ")"
}

// generatedActions are the actions of a generated Next. Each takes a node and a message.
var generatedActions = []string{"Send", "Receive"}

// module writes definitions that share parts: D1 to Dcount, and Next. An action records its name
// and arguments in the variable last.
func (g *generator) module(count int) string {
	var text strings.Builder
	text.WriteString(generatedPrelude + "Square == (n * n + 1) % 11\n")
	c := newContext()
	for i := 1; i <= count; i++ {
		kind := pick(g.Rand, []byte("BBBBBIISSP"))
		fmt.Fprintf(&text, "D%d == %s\n", i, g.fill(pick(g.Rand, templates[kind]), c.wanting("n"), 2))
		if i <= 3 {
			c = c.with(kind, fmt.Sprint("D", i))
		}
	}
	for _, name := range generatedActions {
		order := slices.Clone(generatedVariables)
		g.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		fmt.Fprintf(&text, "%s(node, m) == %s /\\ UNCHANGED <<%s>> /\\ last' = <<%[1]q, node, m>>\n",
			name, g.action(c.with('N', "node").with('M', "m").wanting(order[:2]...), 2), strings.Join(order[2:], ", "))
	}
	fmt.Fprintf(&text, `Next == %s \/ %s`,
		g.fill(`\E ?N \in 1..3, ?I \in 0..1 : Send(&N, [from |-> ?N, k |-> ?I + $I])`, c, 1),
		g.fill(`\E ?M \in msgs : ?M.k % 16 = n % 16 /\ Receive(&N, ?M)`, c, 1))
	return text.String()
}

func (c context) wanting(variables ...string) context {
	c.wanted = variables
	return c
}
