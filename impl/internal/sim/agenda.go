package sim

import (
	"cmp"
	"container/heap"
)

// An instant is virtual time. It is finer than a tick, so that messages
// overtake each other and the nodes' ticks do not coincide.
type instant int64

const tick instant = 1000

type entry struct {
	due   instant
	order int // breaks ties: first scheduled, first done
	do    func()
}

// An agenda is a heap of what is yet to happen.
type agenda struct {
	entries   []entry
	scheduled int
}

func (a *agenda) Len() int      { return len(a.entries) }
func (a *agenda) Swap(i, j int) { a.entries[i], a.entries[j] = a.entries[j], a.entries[i] }
func (a *agenda) Push(x any)    { a.entries = append(a.entries, x.(entry)) }

func (a *agenda) Less(i, j int) bool {
	x, y := a.entries[i], a.entries[j]
	return cmp.Or(cmp.Compare(x.due, y.due), cmp.Compare(x.order, y.order)) < 0
}

func (a *agenda) Pop() any {
	last := a.entries[len(a.entries)-1]
	a.entries = a.entries[:len(a.entries)-1]
	return last
}

func (n *Network[M]) schedule(after instant, do func()) {
	n.queue.scheduled++
	heap.Push(&n.queue, entry{n.now + after, n.queue.scheduled, do})
}

func (n *Network[M]) repeat(first, period instant, do func()) {
	var again func()
	again = func() {
		n.schedule(period, again)
		do()
	}
	n.schedule(first, again)
}
