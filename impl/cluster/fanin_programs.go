package cluster

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/tracecheck/tracecheck/impl/fanin"
)

type faninNodes = map[string]fanin.Component

// connect reads connections written as "from -> to".
func connect(arrows ...string) []fanin.Connection {
	connections := make([]fanin.Connection, len(arrows))
	for i, arrow := range arrows {
		connections[i].From, connections[i].To, _ = strings.Cut(arrow, " -> ")
	}
	return connections
}

// filter is a composite with the ports "in" and "out".
func filter(nodes faninNodes, arrows ...string) *fanin.Graph {
	return &fanin.Graph{Inputs: []string{"in"}, Outputs: []string{"out"}, Nodes: nodes, Connections: connect(arrows...)}
}

// faninExamples are the graphs of specs/fanin/Programs.tla.
func faninExamples() map[string]*fanin.Graph {
	return map[string]*fanin.Graph{
		"merge": {
			Nodes:       faninNodes{"left": fanin.Emit(1, 2), "right": fanin.Emit(3, 4), "print": fanin.Println()},
			Connections: connect("left.out -> print.in", "right.out -> print.in"),
		},
		"pipeline": {
			Nodes:       faninNodes{"source": fanin.Emit(1, 2, 3), "stage": fanin.Pass(), "print": fanin.Println()},
			Connections: connect("source.out -> stage.in", "stage.out -> print.in"),
		},
		"loop": {
			Nodes:       faninNodes{"source": fanin.Emit(2, 0, 0), "count": fanin.Countdown(), "print": fanin.Println()},
			Connections: connect("source.out -> count.in", "count.again -> count.in", "count.out -> print.in"),
		},
		"cross": {
			Nodes:       faninNodes{"left": fanin.Emit(1, 2), "right": fanin.Emit(3), "stage": fanin.Pass(), "print": fanin.Println()},
			Connections: connect("left.out -> stage.in", "left.out -> print.in", "right.out -> stage.in", "right.out -> print.in"),
		},
		"locks":       overTrueAndFalse(unpacedFor(twoLocks())),
		"paced-locks": overTrueAndFalse(fanin.For(twoLocks())),
	}
}

// twoLocks prints 1 for true and 0 for false.
func twoLocks() fanin.Component {
	return filter(
		faninNodes{"if": fanin.If(), "one": fanin.Lock(1), "zero": fanin.Lock(0), "print": fanin.Println()},
		"in -> if.in",
		"if.then -> one.in", "if.else -> zero.in",
		"one.out -> print.in", "zero.out -> print.in",
		"print.out -> out",
	)
}

// unpacedFor gives body the next item without waiting for its answer to the last.
func unpacedFor(body fanin.Component) fanin.Component {
	return filter(faninNodes{"items": fanin.Iterate(), "body": body}, "in -> items.in", "items.item -> body.in", "body.out -> out")
}

func overTrueAndFalse(each fanin.Component) *fanin.Graph {
	return &fanin.Graph{
		Nodes:       faninNodes{"list": fanin.Emit([]bool{true, false}), "each": each},
		Connections: connect("list.out -> each.in"),
	}
}

// mixedProgram has every shape at once, and logs about that many events. Each of
// the senders feeds both of two stages; these, a loop and the two locks feed one Println.
func mixedProgram(senders, events int, seed uint64) *fanin.Graph {
	const eventsPerNumber, eventsPerPairOfLists = 11, 42
	random := rand.New(rand.NewPCG(seed, 0))
	rounds := max(1, events/(senders*eventsPerNumber+eventsPerPairOfLists))
	emit := func(value func() any) fanin.Component {
		values := make([]any, rounds)
		for i := range values {
			values[i] = value()
		}
		return fanin.Emit(values...)
	}
	loop := filter(faninNodes{"count": fanin.Countdown()}, "in -> count.in", "count.again -> count.in", "count.out -> out")
	g := &fanin.Graph{
		Nodes: faninNodes{
			"flags":  emit(func() any { return []bool{random.IntN(2) == 0, random.IntN(2) == 0} }),
			"counts": emit(func() any { return []int{random.IntN(3), random.IntN(3)} }),
			"locks":  fanin.For(twoLocks()),
			"loop":   fanin.For(loop),
			"left":   fanin.Pass(),
			"right":  filter(faninNodes{"stage": fanin.Pass()}, "in -> stage.in", "stage.out -> out"),
			"print":  fanin.Println(),
		},
		Connections: connect(
			"flags.out -> locks.in", "counts.out -> loop.in",
			"left.out -> print.in", "right.out -> print.in", "locks.out -> print.in", "loop.out -> print.in",
		),
	}
	for i := range senders {
		name := fmt.Sprintf("s%d", i+1)
		g.Nodes[name] = emit(func() any { return random.IntN(100) })
		g.Connections = append(g.Connections, connect(name+".out -> left.in", name+".out -> right.in")...)
	}
	return g
}
