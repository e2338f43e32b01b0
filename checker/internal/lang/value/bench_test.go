package value

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

// operation is measured by the benchmark, and held to a number of allocations by the test.
type operation struct {
	name        string
	allocations float64
	run         func()
}

var (
	sink     Value
	sinkBool bool
)

func smallOperations() []operation {
	shape, field := NewShape([]string{"kind", "from", "to", "term", "index"}), NewField("term")
	kind, term := val("vote"), val("term")
	nodes := tabulated(5, func(i int) Value { return NewModelValue(fmt.Sprint("n", i)) })
	newRecord := func() Value { return shape.New([]Value{kind, nodes[0], nodes[1], NewInt(3), NewInt(7)}) }
	record, triple, some := newRecord(), tup(1, 2, 3), setOf(nodes[0], nodes[1], nodes[2])
	byNode, single := NewFunction(nodes, ints(5)), setOf(nodes[4])
	records := RecordSet(shape, lift(Strings, some, some, Nat, Nat))
	order := NewOrder(nil)
	return []operation{
		{"NewRecord", 2, func() { sink = newRecord() }},
		{"Field", 0, func() { sink = field.Get(record) }},
		{"ExceptRecord", 2, func() { sink = Except(record, term, True) }},
		{"ExceptTuple", 2, func() { sink = Except(triple, Int(2), True) }},
		{"ExceptFunction", 2, func() { sink = Except(byNode, nodes[3], True) }},
		{"Apply", 0, func() { sink = Apply(byNode, nodes[3]) }},
		{"Put", 4, func() { sink = Put(byNode, kind, True) }},
		{"Domain", 0, func() { sink = Domain(triple) }},
		{"Tabulate", 2, func() { sink = Tabulate(some, func(key Value) Value { return key }) }},
		{"NewSet", 2, func() { sink = NewSet([]Value{nodes[2], nodes[0], nodes[1]}) }},
		{"Union", 2, func() { sink = Union(some, single) }},
		{"Remove", 2, func() { sink = Remove(some, nodes[1]) }},
		{"Contains", 0, func() { sinkBool = Contains(some, nodes[4]) }},
		{"InRecordSet", 0, func() { sinkBool = Contains(records, record) }},
		{"Equal", 0, func() { sinkBool = Equal(record, byNode) }},
		{"Sorted", 0, func() { sink = order.Sorted(some)[0] }},
	}
}

func largeOperations(n int) []operation {
	messages := tabulated(n, func(i int) Value { return tup("m", i) })
	log, net, bag := NewTuple(ints(n)), NewSet(append([]Value{}, messages...)), NewFunction(messages, ints(n))
	copied, growing, queue := NewTuple(ints(n*2/3)), log, log
	fresh, piece, middle := tup("m", -1), tup(1, 2), NewInt(int64(n/2))
	grown, naturals := Add(net, fresh), SeqSet(Nat)
	turn := 0
	message := func() Value {
		turn = (turn + 1) % n
		return messages[turn]
	}
	return []operation{
		{"Append", 1, func() { growing = Append(growing, True) }},
		{"AppendAgain", 2, func() { sink = Append(copied, True) }},
		{"Queue", 2, func() { queue = SubSeq(Append(queue, True), 2, n+1) }},
		{"Prepend", 8, func() { sink = Concat(piece, log) }},
		{"At", 0, func() { sink = At(log, n/2) }},
		{"ExceptSequence", 8, func() { sink = Except(log, middle, True) }},
		{"EqualPrefixes", 2, func() { sinkBool = Equal(SubSeq(log, 1, n/2), SubSeq(copied, 1, n/2)) }},
		{"InSeq", 1, func() { sinkBool = Has(naturals, log) }},
		{"Add", 8, func() { sink = Add(net, fresh) }},
		{"Remove", 8, func() { sink = Remove(net, message()) }},
		{"Contains", 0, func() { sinkBool = Contains(net, message()) }},
		{"Diff", 0, func() { Diff(net, grown, func(key, _, _ Value) { sink = key }) }},
		{"Put", 10, func() { sink = Put(bag, fresh, True) }},
		{"ExceptFunction", 8, func() { sink = Except(bag, message(), True) }},
		{"Domain", 0, func() { sink = Domain(bag) }},
		{"IterateAll", 0, func() {
			cursor := Iterate(net)
			for v, ok := cursor.Next(); ok; v, ok = cursor.Next() {
				sink = v
			}
		}},
	}
}

func TestAllocations(t *testing.T) {
	for _, op := range append(smallOperations(), largeOperations(20_000)...) {
		assert.LessOrEqual(t, testing.AllocsPerRun(64, op.run), op.allocations, op.name)
	}
}

func benchmark(b *testing.B, operations []operation) {
	for _, op := range operations {
		b.Run(op.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				op.run()
			}
		})
	}
}

func BenchmarkSmall(b *testing.B)    { benchmark(b, smallOperations()) }
func BenchmarkThousand(b *testing.B) { benchmark(b, largeOperations(1000)) }
func BenchmarkMillion(b *testing.B)  { benchmark(b, largeOperations(1_000_000)) }
