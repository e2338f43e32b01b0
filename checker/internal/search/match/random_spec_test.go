package match

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// The random specs are put together from the pieces below. In them n is the node that acts, $P
// another node or n itself, $V a number in 0..1, and $M a message.

var (
	nodes     = []string{"a", "b", "c"}
	variables = []string{"x", "box", "rec", "queue", "net", "count", "owner"}
)

const (
	perNode  = 4 // the variables before this index are functions of the nodes
	preamble = `CONSTANT Node
VARIABLES x, box, rec, queue, net, count, owner
vars == <<x, box, rec, queue, net, count, owner>>
Msg(f, t, v) == [from |-> f, to |-> t, v |-> v]
RECURSIVE Sum(_, _)
Sum(s, i) == IF i > Len(s) THEN count ELSE s[i] + Sum(s, i + 1)
Init == /\ box = [n \in Node |-> {}] /\ rec = [n \in Node |-> [v |-> 0, seen |-> {}]]
        /\ queue = [n \in Node |-> <<>>] /\ net = {} /\ count = 0 /\ owner = {}
`
)

// A pool has pieces that keep to a node and its messages, that use what all nodes share, and that tell nodes apart.
type pool struct{ local, shared, biased []string }

var inits = pool{
	local:  []string{`x = [n \in Node |-> 0]`, `x = [n \in Node |-> 0]`, `\E s \in Node : x = [n \in Node |-> IF n = s THEN 1 ELSE 0]`},
	shared: []string{`x \in [Node -> 0..1]`},
}

var guards = pool{
	local: []string{
		`x[n] # 2`, `x[n] = $V \/ rec[n].v = 1`, `$P \notin box[n]`, `$M \in net \/ x[n] = 0`, `Len(queue[n]) < 2`,
		`Cardinality(rec[n].seen) < 2`, `x[n] = 1 => box[n] # {}`, `\A q \in box[n] : Msg(q, n, $V) \in net`, `n \in DOMAIN x`,
	},
	shared: []string{
		`x[$P] = $V`, `x[$P] # 1`, `count # 1`, `count = $V`, `$M \notin net`, `$M \in net`, `n \in box[$P]`, `n \notin rec[$P].seen`,
		`\A q \in Node : x[q] <= x[n]`, `\E q \in Node \ {n} : x[q] = 0`, `~\E o \in net : o.to = n /\ o.v = $V`, `owner \subseteq {n}`,
		`\A o \in net : o.from # n`, `Cardinality(net) < 3`, `queue[$P] # <<>>`, `Len(queue[$P]) = $V`, `Sum(queue[n], 1) # 1`,
		`IF count = 0 THEN x[n] = 0 ELSE x[$P] = 0`, `(count = 0) <=> (x[$P] = 0)`, `ENABLED (count = 0 /\ count' = x[$P])`,
		`{q \in Node : x[q] = 1} # {$P}`, `CASE x[$P] = 0 -> count = 0 [] OTHER -> TRUE`, `$V + 1 \in DOMAIN queue[$P]`,
		`\E o \in net : o.to = n`, `\E q \in box[$P] : x[q] = 0`,
	},
	biased: []string{`n # First`, `n = CHOOSE q \in Node : x[q] = x[n]`, `n # CHOOSE q \in Node : TRUE`, `ToString(n) # ToString(First)`},
}

var updates = map[string]pool{
	"x": {
		local: []string{
			`x' = [x EXCEPT ![n] = (@ + 1) % 3]`, `x' = [x EXCEPT ![n] = $V]`, `\E k \in 0..1 : x' = [x EXCEPT ![n] = k]`,
			`IF box[n] = {} THEN x' = [x EXCEPT ![n] = 1] ELSE UNCHANGED x`,
		},
		shared: []string{
			`x' = [x EXCEPT ![$P] = $V]`, `x' = [x EXCEPT ![n] = x[$P], ![$P] = x[n]]`, `x' = [x EXCEPT ![n] = count]`,
			`x' = [q \in Node |-> IF q = n THEN 1 ELSE x[q]]`, `x' = IF count = 0 THEN x ELSE [x EXCEPT ![n] = 2]`,
			`x' = [x EXCEPT ![n] = 1] /\ x'[$P] = 1`, `(count = 1 => x' = [x EXCEPT ![n] = 0]) /\ (count # 1 => x' = x)`,
		},
		biased: []string{`x' = [x EXCEPT ![CHOOSE q \in Node : x[q] = x[n]] = 2]`},
	},
	"box": {
		local: []string{`box' = [box EXCEPT ![n] = @ \cup {$P}]`, `box' = [box EXCEPT ![n] = box[n] \ {$P}]`, `box' = [box EXCEPT ![n] = {}]`},
		shared: []string{
			`box' = [box EXCEPT ![$P] = {n} \cup @]`, `box' = [box EXCEPT ![$P] = @ \ {n}]`, `box' = [box EXCEPT ![n] = @ \cup box[$P]]`,
			`box' = [box EXCEPT ![n] = Node \ @]`, `box' = [box EXCEPT ![$P] = @ \cup (IF @ = {} THEN {n} ELSE {})]`,
			`\E q \in box[n] : box' = [box EXCEPT ![n] = @ \ {q}]`, `box' = [box EXCEPT ![n] = box[$P] \cup {n}]`,
		},
	},
	"rec": {
		local:  []string{`rec' = [rec EXCEPT ![n].v = 1 - @]`, `rec' = [rec EXCEPT ![n] = [@ EXCEPT !.seen = @ \cup {$P}]]`},
		shared: []string{`rec' = [rec EXCEPT ![$P].seen = @ \cup {n}, ![n].v = $V]`, `rec' = [rec EXCEPT ![$P] = [v |-> $V, seen |-> {}]]`},
	},
	"queue": {
		local:  []string{`queue' = [queue EXCEPT ![n] = IF Len(@) < 2 THEN Append(@, $V) ELSE <<>>]`},
		shared: []string{`Len(queue[$P]) < 2 /\ queue' = [queue EXCEPT ![$P] = Append(@, $V)]`},
	},
	"net": {
		local: []string{`net' = net \cup {Msg(n, $P, $V)}`, `net' = net \cup {Msg(n, q, $V) : q \in Node \ {n}}`},
		shared: []string{
			`net' = net \ {$M}`, `net' = (net \ {$M}) \cup {Msg(n, $P, $V)}`, `net' = {o \in net : o.to # n}`,
			`\E o \in {o \in net : o.to = n /\ x[o.from] = 0} : net' = net \ {o}`, `net' = net \cup {Msg(n, $P, $V)} \/ net' = net`,
		},
	},
	"count": {shared: []string{`count' = (count + 1) % 3`, `count' = $V`, `count' \in {0, x[n]}`, `count' = Cardinality(net) % 3`}},
	"owner": {shared: []string{`owner' = {n}`, `owner' = owner \cup {$P}`, `owner' = owner \ {n}`, `owner' \subseteq {n}`}},
}

var safety = pool{
	local: []string{
		`[](\A n \in Node : x[n] = 2 => box[n] # {})`, `[](Cardinality({n \in Node : x[n] = 1}) < 3)`,
		`[](\A n, p \in Node : n # p /\ x[n] = 1 => x[p] # 1)`, `[](Cardinality(net) < 5)`, `[](\A o \in net : x[o.to] # 2)`,
		`[][\A n \in Node : x'[n] >= x[n]]_vars`, `[][count = 0]_x`, `[][\A n \in Node : x[n] # 1]_net`, `[](\E n \in Node : rec[n].v = 0)`,
	},
	biased: []string{`[](x[First] # 1)`, `[][rec'[First] = rec[First]]_vars`},
}

// A shape is the parameters of an action, and what its pieces may use of them.
type shape struct {
	params, ranges  string
	peers, numbers  []string
	messages, guard string
}

var shapes = []shape{
	{"n", `n \in Node`, []string{"n"}, []string{"0", "1", "x[n] % 2"}, "Msg(n, n, 0)", "TRUE"},
	{"n, p", `n \in Node, p \in Node`, []string{"p"}, []string{"0", "1", "rec[n].v"}, "Msg(p, n, 0)", "p # n"},
	{"n, m", `n \in Node, m \in net`, []string{"m.from"}, []string{"m.v", "1"}, "m", "m.to = n"},
}

// A randomSpec is a spec, and its twin whose steps say in a last variable which call they took.
type randomSpec struct {
	body, labelled, config string
	actions                []string
}

type specMaker struct {
	*rand.Rand
	shared, biased float64 // the chances of such pieces
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

func (g specMaker) piece(from pool) string {
	switch {
	case len(from.biased) > 0 && g.Float64() < g.biased:
		return pick(g.Rand, from.biased)
	case len(from.local) == 0 || len(from.shared) > 0 && g.Float64() < g.shared:
		return pick(g.Rand, from.shared)
	}
	return pick(g.Rand, from.local)
}

func (g specMaker) action(name string, s shape, sends bool) string {
	conjuncts := []string{s.guard}
	for range g.IntN(3) {
		conjuncts = append(conjuncts, g.piece(guards))
	}
	changed := []string{pick(g.Rand, variables[:perNode]), pick(g.Rand, variables[:perNode+1])}
	if sends {
		changed[1] = "net"
	}
	if g.Float64() < g.shared {
		changed[0] = pick(g.Rand, variables)
	}
	for _, variable := range variables {
		if slices.Contains(changed, variable) {
			conjuncts = append(conjuncts, g.piece(updates[variable]))
		} else {
			conjuncts = append(conjuncts, "UNCHANGED "+variable)
		}
	}
	fill := strings.NewReplacer("$P", pick(g.Rand, s.peers), "$V", "("+pick(g.Rand, s.numbers)+")", "$M", s.messages)
	return fmt.Sprintf("%s(%s) == (%s)\n", name, s.params, fill.Replace(strings.Join(conjuncts, `) /\ (`)))
}

func newRandomSpec(r *rand.Rand) randomSpec {
	g := specMaker{r, pick(r, []float64{0, 0.15, 0.4, 0.8}), pick(r, []float64{0, 0, 0.2})}
	spec := randomSpec{config: pick(r, []string{`CONSTANTS Node = {"a", "b", "c"} First = "b"`, `CONSTANTS Node = {a, b, c} First = b`})}
	text := "CONSTANT First\n" + preamble + "        /\\ " + g.piece(inits) + "\n"
	var ways, labelled []string
	for i := range 3 + r.IntN(3) {
		name, s := fmt.Sprintf("A%d", i), shapes[i%len(shapes)]
		spec.actions, text = append(spec.actions, name), text+g.action(name, s, i == 1)
		ways = append(ways, fmt.Sprintf(`(\E %s : %s(%s))`, s.ranges, name, s.params))
		labelled = append(labelled, fmt.Sprintf(`(\E %s : %s(%s) /\ call' = <<%[2]q, %[3]s>>)`, s.ranges, name, s.params))
	}
	if r.IntN(2) == 0 {
		text, spec.config = text+"Safe == "+g.piece(safety)+"\n", spec.config+" PROPERTY Safe"
	}
	spec.body = text + "Next == " + strings.Join(ways, ` \/ `) + "\nSpec == Init /\\ [][Next]_vars"
	spec.labelled = text + "VARIABLE call\nNext == " + strings.Join(labelled, ` \/ `) + "\nSpec == Init /\\ call = <<>> /\\ [][Next]_vars"
	return spec
}
