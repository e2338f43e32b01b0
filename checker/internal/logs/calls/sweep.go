package calls

import (
	"container/heap"
	"errors"
	"io"
	"slices"
)

// Sweep goes through a history in the order of time. It calls begin as each call starts, and gives what that returned
// to end as the call returns. A call begins before another returns unless that one's end, with the skew, is less than
// its start. Sweep stops early if end returns false.
func Sweep[T any](h *History, begin func(*Call) T, end func(T) bool) error {
	type opened struct {
		*Call
		value T
	}
	open := &queue[*opened]{compare: func(a, b *opened) int { return byEnd(a.Call, b.Call) }}
	read := &queue[*Call]{compare: ByStart}
	var cursors []*cursor
	for i, s := range h.logs {
		read.items = append(read.items, s.held...)
		if !s.whole {
			read, done, err := s.Again()
			if err != nil {
				return err
			}
			defer done()
			cursors = append(cursors, &cursor{history: h, survey: s, log: i, read: read, stragglers: s.held})
		}
	}
	slices.SortFunc(read.items, ByStart) // a sorted slice is a heap
	for {
		if err := readOn(cursors, read); err != nil {
			return err
		}
		switch {
		case read.Len() > 0 && (open.Len() == 0 || read.items[0].Began.Compare(open.items[0].due) <= 0):
			c := heap.Pop(read).(*Call)
			if value := begin(c); c.Returned() {
				heap.Push(open, &opened{c, value})
			}
		case open.Len() == 0 || !end(heap.Pop(open).(*opened).value):
			return nil
		}
	}
}

// ByStart is the order in which calls begin.
func ByStart(a, b *Call) int {
	if a.Began == b.Began {
		return a.Index - b.Index
	}
	return a.Began.Compare(b.Began)
}

// byEnd is the order in which calls return.
func byEnd(a, b *Call) int {
	if a.Ended == b.Ended {
		return ByStart(a, b)
	}
	return a.Ended.Compare(b.Ended)
}

// readOn reads until no call that is still unread could start before all that were read.
func readOn(cursors []*cursor, read *queue[*Call]) error {
	for _, c := range cursors {
		for block := c.at / c.history.Block; c.at < c.count && block < len(c.floors); block = c.at / c.history.Block {
			if read.Len() > 0 && read.items[0].Began.Compare(c.floors[block]) < 0 {
				break
			}
			if call, err := c.next(); err != nil {
				return err
			} else if call != nil {
				heap.Push(read, call)
			}
		}
	}
	return nil
}

// A cursor reads a log again.
type cursor struct {
	*survey
	history    *History
	log, at    int
	read       Next
	stragglers []*Call // those still to come
}

// next returns nil for a straggler.
func (c *cursor) next() (*Call, error) {
	index, floor := c.first+c.at, c.floors[c.at/c.history.Block]
	c.at++
	event, err := c.read()
	if errors.Is(err, io.EOF) {
		return nil, errChanged
	} else if err != nil {
		return nil, err
	}
	if len(c.stragglers) > 0 && c.stragglers[0].Index == index {
		c.stragglers = c.stragglers[1:]
		return nil, nil
	}
	call, err := c.history.call(event, c.log, index)
	if err == nil && call.Began.Compare(floor) < 0 {
		err = errChanged
	}
	return call, err
}

var errChanged = errors.New("the history changed while it was being checked")

// A queue is a heap.Interface.
type queue[T any] struct {
	items   []T
	compare func(a, b T) int
}

func (q *queue[T]) Len() int           { return len(q.items) }
func (q *queue[T]) Less(i, j int) bool { return q.compare(q.items[i], q.items[j]) < 0 }
func (q *queue[T]) Swap(i, j int)      { q.items[i], q.items[j] = q.items[j], q.items[i] }
func (q *queue[T]) Push(item any)      { q.items = append(q.items, item.(T)) }

func (q *queue[T]) Pop() any {
	last := q.items[len(q.items)-1]
	q.items = slices.Delete(q.items, len(q.items)-1, len(q.items))
	return last
}
